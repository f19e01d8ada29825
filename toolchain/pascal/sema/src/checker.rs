//! The state of one compilation. Each other module adds the methods of its own part of the language.

use pxx_base::{Arena, Diagnostic, Diagnostics, Map, Name, Set, Severity, Sources, Span};
use pxx_syntax::ast::{Ast, Ident};
use pxx_syntax::{Context, Switch, Switches, Warning};

use crate::api::{Host, Input, Outcome};
use crate::decl::{Frame, Generics, Unfinished, has_anonymous_routines};
use crate::header::Origins;
use crate::model::*;
use crate::names::{Imports, ImportsId, Layer, Scope, Unit, UnitId};
use crate::shape::Derived;
use crate::tree::{self, Checked, ExprId, Tree};

/// Where the code being checked was written. Specialising a generic moves to the generic's site and back.
#[derive(Clone)]
pub struct Site<'a> {
    pub ast: &'a Ast,
    pub unit: UnitId,
    pub imports: ImportsId,
    /// Outermost first.
    pub layers: Vec<Layer>,
    /// What the keys and link names of declarations start with.
    pub prefix: Name,
    /// Inside a specialisation.
    pub shared: bool,
    /// Whether `ast` has any.
    pub has_anonymous_routines: bool,
}

pub struct Checker<'a> {
    pub model: Model,
    pub tree: Tree,
    pub summary: tree::Unit,
    pub sources: Sources,
    pub diagnostics: Diagnostics,
    pub host: &'a mut dyn Host,
    /// Keeps the source of other units' generics alive.
    pub imported_asts: &'a typed_arena::Arena<Ast>,
    pub site: Site<'a>,
    /// Those of the node being checked.
    pub switches: &'a Switches,
    pub scopes: Arena<ScopeId, Scope>,
    pub units: Arena<UnitId, Unit>,
    pub imports: Arena<ImportsId, Imports>,
    pub system: UnitId,
    pub origins: Origins,
    pub generics: Generics<'a>,
    pub unfinished: Unfinished,
    /// The open routines, outermost first. The first takes the hidden variables of constant expressions.
    pub frames: Vec<Frame>,
    pub in_interface: bool,
    /// An enumeration's earlier members count as integers in the values of its later ones.
    pub in_enum_values: bool,
    /// Only the type of the expression matters, as in `SizeOf`.
    pub is_unevaluated: bool,
    /// The expression must be a constant, so all that can be is folded.
    pub wants_constant: bool,
    pub sees_helpers: bool,
    /// By the key of a type, the name of its helpers.
    pub helper_names: Map<Name, Name>,
    /// A used unit is missing, so unknown names are no news.
    pub lacks_unit: bool,
    /// Types that any unit may define, by key.
    pub shared_types: Map<Name, TypeId>,
    pub derived_types: Map<(Derived, TypeId), TypeId>,
    /// How often each key or link name has been asked for.
    pub name_counts: Map<Name, u32>,
    /// Fields and variables reached through a property, which are not places to the program.
    pub property_reads: Set<ExprId>,
    /// The constant that holds each interface's GUID.
    pub guids: Map<TypeId, SymbolId>,
}

impl<'a> Checker<'a> {
    pub fn new(
        input: &Input,
        host: &'a mut dyn Host,
        context: Context,
        ast: &'a Ast,
        switches: &'a Switches,
        imported_asts: &'a typed_arena::Arena<Ast>,
    ) -> Self {
        let mut model = Model::new(input.options.machine, context.names);
        let key = model.names.intern(&input.key);
        let (mut scopes, mut units, mut imports) = (Arena::default(), Arena::default(), Arena::default());
        let scope = scopes.push(Scope::default());
        let unit = units.push(Unit::own(key, scope));
        let layers = vec![Layer::Scope(scope)];
        let site = Site {
            ast,
            unit,
            imports: imports.push(Imports::default()),
            layers,
            prefix: key,
            shared: false,
            has_anonymous_routines: has_anonymous_routines(ast),
        };
        let mut checker = Checker {
            model,
            tree: Tree::default(),
            summary: tree::Unit::default(),
            sources: context.sources,
            diagnostics: context.diagnostics,
            host,
            imported_asts,
            site,
            switches,
            scopes,
            units,
            imports,
            system: unit,
            origins: Origins::default(),
            generics: Generics::new(ast),
            unfinished: Unfinished::default(),
            frames: Vec::new(),
            in_interface: false,
            in_enum_values: false,
            is_unevaluated: false,
            wants_constant: false,
            sees_helpers: false,
            helper_names: Map::default(),
            lacks_unit: false,
            shared_types: Map::default(),
            derived_types: Map::default(),
            name_counts: Map::default(),
            property_reads: Set::default(),
            guids: Map::default(),
        };
        let constants = checker.hidden_routine("constants", key);
        checker.frames.push(Frame::new(constants));
        checker
    }

    pub fn finish(self) -> Outcome<Checked> {
        let failed = self.diagnostics.has_errors();
        let mut diagnostics = self.diagnostics.list;
        diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        diagnostics.dedup_by(|later, first| later.span == first.span && later.message == first.message);
        let checked = Checked { model: self.model, tree: self.tree, unit: self.summary };
        Outcome { value: (!failed).then_some(checked), sources: self.sources, diagnostics }
    }

    #[inline]
    pub fn has(&self, switch: Switch) -> bool {
        self.switches.has(switch)
    }

    pub fn text(&self, name: Name) -> &str {
        self.model.text(name)
    }

    pub fn intern(&mut self, text: &str) -> Name {
        self.model.names.intern(text)
    }

    pub fn folded(&mut self, name: Name) -> Name {
        let text = self.text(name).to_ascii_lowercase();
        self.intern(&text)
    }

    /// The identifier in the letter case of the source.
    pub fn spelling(&mut self, ident: Ident) -> Name {
        match str::from_utf8(self.sources.bytes(ident.span)) {
            Ok(text) if text.eq_ignore_ascii_case(self.model.text(ident.name)) => self.model.names.intern(text),
            _ => ident.name,
        }
    }

    pub fn spelled(&mut self, ident: Ident) -> String {
        let name = self.spelling(ident);
        self.text(name).to_owned()
    }

    pub fn name_of(&self, symbol: SymbolId) -> String {
        self.text(self.model[symbol].name).to_owned()
    }

    /// A key or link name under the site's prefix. Overloads and anonymous types are told apart by a count.
    pub fn unique_name(&mut self, last: &str) -> Name {
        let text = format!("{}.{last}", self.text(self.site.prefix));
        let name = self.intern(&text);
        let count = self.name_counts.entry(name).or_default();
        *count += 1;
        match *count {
            1 => name,
            count => self.intern(&format!("{text}${count}")),
        }
    }

    pub fn describe(&self, ty: TypeId) -> String {
        self.model.describe(ty)
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        let diagnostic = match self.generics.requested_at {
            Some(span) => diagnostic.secondary(span, "in the specialisation made here"),
            None => diagnostic,
        };
        self.diagnostics.report(diagnostic);
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    pub fn warn(&mut self, span: Span, message: impl Into<String>) {
        if self.has(Switch::Warnings) && !self.site.shared {
            self.report(Diagnostic::warning(span, message));
        }
    }

    /// A warning that `{$warn}` can silence, or make an error.
    pub fn warn_about(&mut self, warning: Warning, span: Span, message: impl Into<String>) {
        if self.switches.warns(warning) && !self.site.shared {
            let severity = if self.switches.is_error(warning) { Severity::Error } else { Severity::Warning };
            self.report(Diagnostic::new(severity, span, message));
        }
    }

    pub fn refuse(&mut self, span: Span, construct: &str) {
        self.report(Diagnostic::not_implemented(span, construct));
    }

    /// Runs `work` at another site.
    pub fn at_site<T>(&mut self, site: Site<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, switches) = (std::mem::replace(&mut self.site, site), self.switches);
        let result = work(self);
        (self.site, self.switches) = (outer, switches);
        result
    }

    /// Runs `work` with one more layer of names.
    pub fn within<T>(&mut self, layer: Layer, work: impl FnOnce(&mut Self) -> T) -> T {
        self.site.layers.push(layer);
        let result = work(self);
        self.site.layers.pop();
        result
    }
}
