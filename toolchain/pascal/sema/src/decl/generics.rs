//! Generics. A generic is kept as source, and a specialisation checks that source again with its type
//! parameters bound, at the site where it was written.
//!
//! Declarations are specialised at once, and bodies at the end of the unit. The same arguments give the same
//! keys and link names in every unit, so the linker keeps one copy.

use std::sync::Arc;

use pxx_base::{Arena, Map, Name, Span, Wire};
use pxx_syntax::ast::{self, Ast, Constraint, DeclId, DeclKind, GenericParam, PathPart, TypeDecl};

use crate::checker::{Checker, Site};
use crate::model::*;
use crate::names::{Imports, ImportsId, Layer, OWN_UNIT, UnitId};
use crate::shape::Shape;

/// A specialisation that keeps asking for larger ones would never end.
const MAX_KEY_BYTES: usize = 8000;
/// Nor would one that asks for two new ones each time, long before a key is too large.
const MOST_SPECIALISATIONS: usize = 50_000;

#[derive(Clone)]
pub struct Template<'a> {
    pub unit: UnitId,
    pub place: Place,
    pub ast: &'a Ast,
    pub decl: DeclId,
}

#[derive(Clone, Wire)]
pub struct Place {
    key: Name,
    /// How its bodies' names start: `touter.tlist`1`.
    path: String,
    layers: Vec<Layer>,
}

/// The body of a generic routine, or of a method of a generic type.
pub struct GenericBody<'a> {
    pub unit: UnitId,
    pub path: String,
    pub source: Source<'a>,
}

pub enum Source<'a> {
    Stored(Arc<[u8]>),
    Parsed(&'a Ast, DeclId),
}

/// A specialisation whose bodies are yet to be checked.
struct Job<'a> {
    site: Site<'a>,
    template: Template<'a>,
    subject: Subject,
    span: Span,
}

#[derive(Clone, Copy)]
enum Subject {
    Type(TypeId),
    Routine(SymbolId),
}

#[derive(Default)]
pub struct Generics<'a> {
    /// Absent while it is still in a header.
    pub templates: Arena<TemplateId, Option<Template<'a>>>,
    pub bodies: Vec<GenericBody<'a>>,
    /// The name of the type being specialised, and its key.
    pub next_key: Option<(Name, Name)>,
    /// Where the unit's own source asked for the specialisation being checked.
    pub requested_at: Option<Span>,
    /// Outside Delphi's mode, a method's body names its generic type without the parameters. These are their counts.
    bare_names: Map<Name, usize>,
    /// The path of each generic type that is being or has been specialised.
    paths: Map<TypeId, String>,
    routines: Map<Name, SymbolId>,
    /// Specialised routines that have only been candidates for a call so far.
    unused: Map<SymbolId, Job<'a>>,
    jobs: Vec<Job<'a>>,
    keys: pxx_base::Set<Name>,
    /// A limit has been passed, so nothing more is specialised.
    is_endless: bool,
    /// What each unit's interface uses, and (with true) what its implementation does.
    imports: Map<(UnitId, bool), ImportsId>,
}

impl Generics<'_> {
    pub fn new(ast: &Ast) -> Self {
        let bare_names = ast.decls.items().iter().filter_map(|decl| match &decl.kind {
            DeclKind::Type(generic) if !generic.generics.is_empty() && !ast[decl.switches].is_delphi() => {
                Some((generic.name.name, generic.generics.len()))
            }
            _ => None,
        });
        Generics { bare_names: bare_names.collect(), ..Generics::default() }
    }

    pub fn is_unused(&self, routine: SymbolId) -> bool {
        self.unused.contains_key(&routine)
    }

    #[inline]
    pub fn note_use(&mut self, routine: SymbolId) {
        self.jobs.extend(self.unused.remove(&routine));
    }
}

impl<'a> Checker<'a> {
    fn path_part(&self, name: Name, arity: usize) -> String {
        if arity == 0 { self.text(name).to_owned() } else { format!("{}`{arity}", self.text(name)) }
    }

    /// The path of a routine's name, if any part of it is generic.
    pub fn generic_path(&self, path: &[PathPart]) -> Option<String> {
        let arity = |(index, part): (usize, &PathPart)| match self.generics.bare_names.get(&part.name.name) {
            Some(&arity) if part.generics.is_empty() && index + 1 < path.len() => arity,
            _ => part.generics.len(),
        };
        let parts = path.iter().enumerate().map(|(index, part)| self.path_part(part.name.name, arity((index, part))));
        path.iter().enumerate().any(|part| arity(part) > 0).then(|| parts.collect::<Vec<_>>().join("."))
    }

    fn new_template(&mut self, decl: DeclId, ident: ast::Ident, arity: usize) -> TemplateId {
        let mut path = String::new();
        for layer in &self.site.layers {
            if let Layer::Type(owner) = *layer {
                match self.generics.paths.get(&owner) {
                    Some(generic) => path.clone_from(generic),
                    None => path += &self.describe(owner).to_ascii_lowercase(),
                }
                path.push('.');
            }
        }
        path += &self.path_part(ident.name, arity);
        let spelled = self.spelled(ident);
        let place = Place { key: self.unique_name(&spelled), path, layers: self.site.layers.clone() };
        self.generics.templates.push(Some(Template { unit: self.site.unit, place, ast: self.site.ast, decl }))
    }

    pub(super) fn declare_generic_type(&mut self, id: DeclId, decl: &TypeDecl) {
        if matches!(self.site.ast[decl.ty].kind, ast::TypeKind::Forward(_)) {
            return self.error(decl.name.span, "a generic cannot be announced");
        }
        self.declare_inner_enumerations(decl.ty);
        let template = self.new_template(id, decl.name, decl.generics.len());
        let symbol = self.declared_symbol(decl.name, SymbolKind::GenericType(template), &decl.hints);
        let name = self.with_arity(decl.name.name, decl.generics.len());
        self.enter(self.declaring().0, name, symbol);
    }

    /// An enumeration without a name in a generic array or record belongs to the scope around the generic, and all
    /// specialisations share it.
    fn declare_inner_enumerations(&mut self, ty: ast::TypeExprId) {
        match &self.site.ast[ty].kind {
            ast::TypeKind::Enum(_) => _ = self.type_of(ty),
            ast::TypeKind::Array { element, .. } | ast::TypeKind::Set { element, .. } => {
                self.declare_inner_enumerations(*element)
            }
            ast::TypeKind::Struct(record) if record.kind == ast::StructKind::Record => {
                self.declare_enumerations_among(&record.members)
            }
            _ => {}
        }
    }

    fn declare_enumerations_among(&mut self, members: &[DeclId]) {
        for &member in members {
            match &self.site.ast[member].kind {
                DeclKind::Var(fields) => self.declare_inner_enumerations(fields.ty),
                DeclKind::Variants(variants) => {
                    self.declare_inner_enumerations(variants.tag_type);
                    variants.arms.iter().for_each(|arm| self.declare_enumerations_among(&arm.members));
                }
                _ => {}
            }
        }
    }

    pub(super) fn declare_generic_routine(&mut self, id: DeclId, source: &ast::Routine) {
        let PathPart { name: ident, generics } = &source.path[0];
        let template = self.new_template(id, *ident, generics.len());
        let symbol = self.declared_symbol(*ident, SymbolKind::GenericRoutine(template), &source.heading.hints);
        let name = self.with_arity(ident.name, generics.len());
        self.enter_overload(self.declaring().0, name, symbol);
    }

    /// A declaration outside any type whose name has type parameters.
    pub(super) fn generic_routine_or_body(&mut self, id: DeclId, source: &ast::Routine, path: String) {
        let (ast, first) = (self.site.ast, &source.path[0]);
        if self.frames.len() > 1 {
            return self.error(first.name.span, "a generic routine cannot be nested");
        }
        let name = self.with_arity(first.name.name, first.generics.len());
        let earlier = self.find_in(self.declaring().0, name);
        if source.path.len() > 1 && earlier.is_none() && !self.generics.bare_names.contains_key(&name) {
            self.report_unknown(first.name, first.generics.len());
        }
        let is_announced = earlier.is_some_and(|last| {
            self.overloads(last).any(|symbol| {
                let SymbolKind::GenericRoutine(template) = self.model[symbol].kind else { return false };
                let decl = self.generics.templates[template].as_ref().map(|template| &ast[template.decl].kind);
                matches!(decl, Some(DeclKind::Routine(other)) if other.body.is_none() && other.heading.params.len() == source.heading.params.len())
            })
        });
        if source.path.len() == 1 && !(is_announced && source.body.is_some()) {
            self.declare_generic_routine(id, source);
        } else {
            self.generics.bodies.push(GenericBody { unit: self.site.unit, path, source: Source::Parsed(ast, id) });
        }
    }

    fn imports_of(&mut self, unit: UnitId, with_implementation: bool, span: Span) -> ImportsId {
        if unit == OWN_UNIT {
            return ImportsId::at(0);
        }
        if let Some(&known) = self.generics.imports.get(&(unit, with_implementation)) {
            return known;
        }
        let imports = self.imports.push(Imports::default());
        self.add_qualifier(imports, unit, self.units[unit].name);
        let mut keys = self.units[unit].stored.uses.clone();
        if with_implementation {
            keys.extend(self.import_templates(unit, span));
        }
        for key in keys {
            if let Some(used) = self.unit_by_key(&key, span) {
                self.add_import(imports, used);
            }
        }
        self.generics.imports.insert((unit, with_implementation), imports);
        imports
    }

    /// The key of a specialisation, unless it has grown without end.
    fn specialised_key(&mut self, template: &Template, arguments: &[TypeId], span: Span) -> Option<Name> {
        let keys: Vec<_> = arguments.iter().map(|&ty| self.text(self.model[ty].key)).collect();
        let key = format!("{}<{}>", self.text(template.place.key), keys.join(","));
        if self.generics.is_endless || arguments.contains(&TypeId::ERROR) {
            return None;
        }
        if key.len() > MAX_KEY_BYTES || self.generics.keys.len() >= MOST_SPECIALISATIONS {
            self.generics.is_endless = true;
            self.error(span, "this specialisation needs ever larger ones, without end");
            return None;
        }
        let key = self.intern(&key);
        self.generics.keys.insert(key);
        Some(key)
    }

    /// Runs `work` at the generic's site, with the type parameters bound in the innermost scope.
    fn specialising<T>(
        &mut self,
        template: &Template<'a>,
        key: Name,
        params: &[GenericParam],
        arguments: &[TypeId],
        span: Span,
        work: impl FnOnce(&mut Self, ScopeId) -> T,
    ) -> T {
        let (imports, scope) = (self.imports_of(template.unit, false, span), self.new_scope());
        for (param, &argument) in params.iter().zip(arguments) {
            let name = self.spelling(param.name);
            let symbol = self.new_symbol(name, SymbolKind::Type(argument), param.name.span);
            self.enter(scope, param.name.name, symbol);
        }
        let layers = [&template.place.layers[..], &[Layer::Scope(scope)]].concat();
        let site = Site {
            ast: template.ast,
            unit: template.unit,
            imports,
            layers,
            prefix: key,
            shared: true,
            has_anonymous_routines: false,
        };
        let (frames, references) = (self.frames.split_off(1), self.unfinished.references.len());
        let outer_request = self.generics.requested_at;
        let result = self.at_site(site, |checker| {
            checker.switches = &template.ast[template.ast[template.decl].switches];
            checker.generics.requested_at = outer_request.or(Some(span));
            let result = work(checker, scope);
            checker.resolve_references(references, true);
            checker.generics.requested_at = outer_request;
            params
                .iter()
                .zip(arguments)
                .for_each(|(param, &argument)| checker.check_constraints(param, argument, span));
            result
        });
        self.frames.extend(frames);
        result
    }

    fn check_constraints(&mut self, param: &GenericParam, argument: TypeId, span: Span) {
        let shape = self.shape(argument);
        // Of a type that is only announced, nothing but the root of its kind is known.
        let is_announced = self.model.structure(argument).is_some_and(|structure| !structure.complete);
        for &constraint in &param.constraints {
            let (holds, wanted) = match constraint {
                Constraint::Class | Constraint::Constructor => (shape == Shape::Class, "a class".to_owned()),
                Constraint::Record => {
                    (shape == Shape::Record || shape.is_ordinal() || shape.is_real(), "a record".to_owned())
                }
                Constraint::Type(bound) => {
                    let bound = self.type_of(bound);
                    let holds = bound == TypeId::ERROR
                        || self.descent(argument, bound).is_some()
                        || shape == Shape::Class && self.lists_interface(argument, bound);
                    let is_root = self.shape(bound) == shape
                        && self.model.structure(bound).is_some_and(|root| root.parent.is_none());
                    (holds || is_announced && is_root, format!("a kind of `{}`", self.describe(bound)))
                }
            };
            if !holds {
                self.error(span, format!("`{}` is not {wanted}, which this generic requires", self.describe(argument)));
            }
        }
    }

    pub fn specialise_type(&mut self, id: TemplateId, arguments: &[TypeId], span: Span) -> TypeId {
        let template = self.template(id);
        let DeclKind::Type(decl) = &template.ast[template.decl].kind else {
            unreachable!("the symbol is a generic type")
        };
        let Some(key) = self.specialised_key(&template, arguments, span) else { return TypeId::ERROR };
        if let Some(&known) = self.shared_types.get(&key) {
            return known;
        }
        let qualified = |&ty: &TypeId| match self.model[ty].unit {
            _ if ty.is_builtin() => format!("System.{}", self.describe(ty)),
            Some(unit) => format!("{}.{}", self.text(unit), self.describe(ty)),
            None => self.describe(ty),
        };
        let listed = arguments.iter().map(qualified).collect::<Vec<_>>().join(",");
        let name = format!("{}<{listed}>", self.spelled(decl.name));
        let name = self.intern(&name);
        let ty = self.specialising(&template, key, &decl.generics, arguments, span, |checker, scope| {
            checker.generics.next_key = Some((name, key));
            let node = &template.ast[decl.ty];
            let ast::TypeKind::Struct(structure) = &node.kind else { return checker.named_type(decl.ty, Some(name)) };
            let ty = checker.new_struct(Some(name), structure.kind);
            checker.generics.paths.insert(ty, template.place.path.clone());
            // Inside itself, a generic's bare name is the specialisation, unless a plain type has that name.
            if !checker.switches.is_delphi() || checker.lookup(decl.name.name).is_none() {
                let symbol = checker.new_symbol(name, SymbolKind::Type(ty), decl.name.span);
                checker.scopes[scope].symbols.insert(decl.name.name, symbol);
            }
            checker.fill_struct(ty, structure, node.span);
            let span = checker.generics.requested_at.unwrap_or(span);
            checker.generics.jobs.push(Job {
                site: checker.site.clone(),
                template: template.clone(),
                subject: Subject::Type(ty),
                span,
            });
            ty
        });
        self.shared_types.insert(key, ty);
        ty
    }

    pub fn specialise_routine(&mut self, generic: SymbolId, arguments: &[TypeId], span: Span) -> Option<SymbolId> {
        let SymbolKind::GenericRoutine(id) = self.model[generic].kind else { return None };
        let template = self.template(id);
        let DeclKind::Routine(source) = &template.ast[template.decl].kind else {
            unreachable!("the symbol is a generic routine")
        };
        let key = self.specialised_key(&template, arguments, span)?;
        if let Some(&known) = self.generics.routines.get(&key) {
            return Some(known);
        }
        let symbol = self.specialising(&template, key, &source.path[0].generics, arguments, span, |checker, _| {
            let signature = checker.heading_signature(&source.heading);
            // The routine belongs to what is around its type parameters.
            let parameters = checker.site.layers.pop();
            let symbol = checker.new_routine(source, signature, key);
            checker.site.layers.extend(parameters);
            let span = checker.generics.requested_at.unwrap_or(span);
            let job =
                Job { site: checker.site.clone(), template: template.clone(), subject: Subject::Routine(symbol), span };
            checker.generics.unused.insert(symbol, job);
            symbol
        });
        self.model.symbols[symbol].visibility = self.model[generic].visibility;
        self.generics.routines.insert(key, symbol);
        Some(symbol)
    }

    pub(super) fn specialise_bodies(&mut self) {
        while !self.generics.jobs.is_empty() && !self.diagnostics.has_errors() {
            for job in std::mem::take(&mut self.generics.jobs) {
                self.generics.requested_at = Some(job.span);
                let imports = self.imports_of(job.template.unit, true, job.span);
                for (ast, decl) in self.bodies_of(&job.template) {
                    let has_anonymous_routines = if job.template.unit == OWN_UNIT {
                        self.site.has_anonymous_routines
                    } else {
                        super::has_anonymous_routines(ast)
                    };
                    self.at_site(Site { ast, imports, has_anonymous_routines, ..job.site.clone() }, |checker| {
                        checker.specialise_body(&job, decl)
                    });
                }
            }
        }
        self.generics.requested_at = None;
    }

    fn bodies_of(&mut self, template: &Template<'a>) -> Vec<(&'a Ast, DeclId)> {
        if matches!(&template.ast[template.decl].kind, DeclKind::Routine(routine) if routine.body.is_some()) {
            return vec![(template.ast, template.decl)];
        }
        let mut found = Vec::new();
        for index in 0..self.generics.bodies.len() {
            let body = &self.generics.bodies[index];
            let rest = body.path.strip_prefix(&template.place.path).filter(|_| body.unit == template.unit);
            if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.') && !rest.contains('`')) {
                let (ast, decl) = match &body.source {
                    Source::Parsed(ast, decl) => (*ast, *decl),
                    Source::Stored(bytes) => self.read_snippet(&bytes.clone()),
                };
                self.generics.bodies[index].source = Source::Parsed(ast, decl);
                found.push((ast, decl));
            }
        }
        found
    }

    fn specialise_body(&mut self, job: &Job<'a>, decl: DeclId) {
        let node = &self.site.ast[decl];
        let DeclKind::Routine(source) = &node.kind else { unreachable!("only routines have bodies") };
        self.switches = &self.site.ast[node.switches];
        let parts = job.template.place.path.split('.').count();
        let symbol = match job.subject {
            Subject::Type(ty) if parts < source.path.len() => self.routine_for(source, Some((parts, ty))),
            Subject::Type(_) => None,
            Subject::Routine(symbol) => {
                let signature = self.heading_signature(&source.heading);
                self.announcement(symbol, source, &signature)
            }
        };
        if let Some(symbol) = symbol {
            self.define_routine(symbol, source, decl);
        }
    }
}
