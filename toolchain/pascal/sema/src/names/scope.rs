//! Scopes, and the search through those that surround the code.

use pxx_base::{Diagnostic, Map, Name, Span, Wire, nearest};
use pxx_syntax::Warning;
use pxx_syntax::ast::{Hints, Ident};

use super::UnitId;
use crate::checker::Checker;
use crate::model::*;
use crate::tree::ExprId;

/// Symbols by their names in lower case. A name with `<`, or a generic's with its arity, is beyond the program's reach.
#[derive(Default)]
pub struct Scope {
    pub symbols: Map<Name, SymbolId>,
    /// The table in a header that holds the names not yet asked for.
    pub stored: Option<(UnitId, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub enum Layer {
    Scope(ScopeId),
    /// Inside a type's declaration, or a method of it that has no Self.
    Type(TypeId),
    Method {
        owner: TypeId,
        receiver: SymbolId,
    },
    /// The subject has no side effects, and means the same throughout the statement.
    With(ExprId),
    /// `with` on the name of a type.
    WithType(TypeId),
}

#[derive(Clone, Copy)]
pub struct Found {
    pub symbol: SymbolId,
    /// Counts the used units and then the layers. A search can go on below it.
    pub depth: usize,
    /// Absent for a used unit.
    pub layer: Option<Layer>,
}

impl Checker<'_> {
    pub fn new_scope(&mut self) -> ScopeId {
        self.scopes.push(Scope::default())
    }

    #[inline]
    pub fn find_in(&mut self, scope: ScopeId, name: Name) -> Option<SymbolId> {
        let table = &self.scopes[scope];
        match (table.symbols.get(&name), table.stored) {
            (Some(&symbol), _) => Some(symbol),
            (None, Some(stored)) => self.load_name(scope, stored, name),
            (None, None) => None,
        }
    }

    /// All of a scope, with every overload, in an order that depends only on the names.
    pub fn symbols_of(&mut self, scope: ScopeId) -> Vec<SymbolId> {
        self.load_scope(scope);
        let mut named: Vec<_> =
            self.scopes[scope].symbols.iter().map(|(&name, &last)| (self.text(name), last)).collect();
        named.sort_unstable();
        named.into_iter().flat_map(|(_, last)| self.overloads(last)).collect()
    }

    /// `last`, and the routines of its name declared before it in its scope.
    pub fn overloads(&self, last: SymbolId) -> impl Iterator<Item = SymbolId> {
        std::iter::successors(Some(last), |&symbol| self.model[symbol].overloads)
    }

    pub fn lookup(&mut self, name: Name) -> Option<Found> {
        self.lookup_below(name, usize::MAX)
    }

    pub fn lookup_below(&mut self, name: Name, depth: usize) -> Option<Found> {
        let unit_count = self.imports[self.site.imports].units.len();
        for index in (0..self.site.layers.len().min(depth.saturating_sub(unit_count))).rev() {
            let layer = self.site.layers[index];
            let symbol = match layer {
                Layer::Scope(scope) => self.find_in(scope, name),
                Layer::Type(owner) | Layer::WithType(owner) | Layer::Method { owner, .. } => {
                    self.find_member(owner, name)
                }
                Layer::With(subject) => self.find_member(self.ty(subject), name),
            };
            if let Some(symbol) = symbol {
                return Some(Found { symbol, depth: unit_count + index, layer: Some(layer) });
            }
        }
        let (symbol, depth) = self.find_imported(name, depth.min(unit_count))?;
        Some(Found { symbol, depth, layer: None })
    }

    /// The type whose members are being declared, or else the scope of the routine or unit.
    pub fn declaring(&self) -> (ScopeId, Option<TypeId>) {
        let innermost = self.site.layers.iter().rev().find_map(|layer| match *layer {
            Layer::Scope(scope) => Some((scope, None)),
            Layer::Type(owner) => Some((self.structure(owner).members, Some(owner))),
            _ => None,
        });
        innermost.expect("a unit has a scope")
    }

    /// Makes the symbol for a declaration, without entering it in the scope.
    pub fn declared_symbol(&mut self, ident: Ident, kind: SymbolKind, hints: &Hints) -> SymbolId {
        let name = self.spelling(ident);
        let symbol = self.new_symbol(name, kind, ident.span);
        self.model.symbols[symbol].hint = self.hint_text(hints);
        if let (_, Some(owner)) = self.declaring() {
            self.model.symbols[symbol].owner = Some(owner);
            self.model.symbols[symbol].visibility = self.unfinished.visibility;
        }
        symbol
    }

    pub fn declare(&mut self, ident: Ident, kind: SymbolKind, hints: &Hints) -> SymbolId {
        let symbol = self.declared_symbol(ident, kind, hints);
        self.enter(self.declaring().0, ident.name, symbol);
        symbol
    }

    pub fn enter(&mut self, scope: ScopeId, name: Name, symbol: SymbolId) {
        if let Some(earlier) = self.scopes[scope].symbols.insert(name, symbol) {
            self.report_duplicate(symbol, earlier);
        }
    }

    /// Enters a routine or generic routine in front of those of its name.
    pub fn enter_overload(&mut self, scope: ScopeId, name: Name, symbol: SymbolId) {
        if let Some(earlier) = self.scopes[scope].symbols.insert(name, symbol) {
            match self.model[earlier].kind {
                SymbolKind::Routine(_) | SymbolKind::GenericRoutine(_) => {
                    self.model.symbols[symbol].overloads = Some(earlier)
                }
                // Unit System adds overloads to no built-in routine, so this is a slip there too.
                _ => self.report_duplicate(symbol, earlier),
            }
        }
    }

    pub fn report_duplicate(&mut self, symbol: SymbolId, earlier: SymbolId) {
        let error =
            Diagnostic::error(self.model[symbol].span, format!("`{}` is already declared", self.name_of(symbol)));
        self.report(error.secondary(self.model[earlier].span, "first declared here"));
    }

    /// The name under which a generic with `arity` type parameters is entered.
    pub fn with_arity(&mut self, name: Name, arity: usize) -> Name {
        if arity == 0 { name } else { self.intern(&format!("{}`{arity}", self.text(name))) }
    }

    pub fn report_unknown(&mut self, ident: Ident, arity: usize) {
        if self.lacks_unit {
            return;
        }
        let name = self.spelled(ident);
        let other_arity = (0..8).find(|&other| {
            let name = self.with_arity(ident.name, other);
            other != arity && self.lookup(name).is_some()
        });
        let error = match other_arity {
            Some(0) => Diagnostic::error(ident.span, format!("`{name}` is not generic")),
            Some(count) => {
                Diagnostic::error(ident.span, format!("`{name}` is a generic that takes {count} type argument(s)"))
            }
            None => {
                let mut scopes: Vec<_> =
                    self.imports[self.site.imports].units.iter().map(|&unit| self.units[unit].scope).collect();
                for layer in self.site.layers.clone() {
                    match layer {
                        Layer::Scope(scope) => scopes.push(scope),
                        Layer::Type(ty) | Layer::WithType(ty) | Layer::Method { owner: ty, .. } => {
                            scopes.extend(self.member_scopes(ty))
                        }
                        Layer::With(subject) => scopes.extend(self.member_scopes(self.ty(subject))),
                    }
                }
                self.suggest(Diagnostic::error(ident.span, format!("`{name}` is not declared")), &name, &scopes)
            }
        };
        self.report(error);
    }

    /// Adds the nearest name of the scopes as help.
    pub fn suggest(&mut self, error: Diagnostic, name: &str, scopes: &[ScopeId]) -> Diagnostic {
        // Reading whole headers is slow, and one mistake often explains the rest.
        if self.diagnostics.list.len() > 20 {
            return error;
        }
        let symbols: Vec<_> = scopes.iter().flat_map(|&scope| self.symbols_of(scope)).collect();
        match nearest(name, symbols.iter().map(|&symbol| self.text(self.model[symbol].name))) {
            Some(near) if !near.eq_ignore_ascii_case(name) => error.help(format!("did you mean `{near}`?")),
            _ => error,
        }
    }

    fn hint_text(&mut self, hints: &Hints) -> Option<Name> {
        let marks = [hints.deprecated, hints.platform, hints.library, hints.experimental, hints.unimplemented];
        let (_, text) = HINTS[marks.iter().position(|&marked| marked)?];
        let reason = hints.message.and_then(|message| self.constant_text(message));
        Some(self.intern(&reason.map_or(text.to_owned(), |reason| format!("{text}: {reason}"))))
    }

    /// Warns of a hint directive on a symbol that the program names.
    #[inline]
    pub fn note_use(&mut self, symbol: SymbolId, span: Span) {
        let Some(hint) = self.model[symbol].hint else { return };
        let hint = self.text(hint).to_owned();
        let inside_hinted = self.frames.iter().any(|frame| self.model[frame.routine].hint.is_some());
        if let Some(&(warning, _)) = HINTS.iter().find(|(_, text)| hint.starts_with(text) && !inside_hinted) {
            self.warn_about(warning, span, format!("`{}` {hint}", self.name_of(symbol)));
        }
    }

    /// For `{$if declared()}`.
    pub fn is_declared(&mut self, path: &[Ident], arity: usize) -> bool {
        let Some((&last, qualifiers)) = path.split_last() else { return false };
        let name = self.with_arity(last.name, arity);
        if self.unit_named(path).is_some() {
            return true;
        }
        if let Some(unit) = self.unit_named(qualifiers) {
            return self.find_in(self.units[unit].scope, name).is_some();
        }
        let Some((first, inner)) = qualifiers.split_first() else { return self.lookup(name).is_some() };
        let mut symbol = self.lookup(first.name).map(|found| found.symbol);
        for name in inner.iter().map(|ident| ident.name).chain([name]) {
            symbol = match symbol.map(|symbol| &self.model[symbol].kind) {
                Some(&SymbolKind::Type(ty)) => self.find_member(ty, name),
                _ => None,
            };
        }
        symbol.is_some()
    }

    /// A symbol of unit System that the language itself relies on.
    pub fn system_symbol(&mut self, name: &str, span: Span) -> Option<SymbolId> {
        let folded = self.model.names.fold(name);
        let symbol = self.find_in(self.units[self.system].scope, folded);
        if symbol.is_none() && !self.lacks_unit {
            self.refuse(span, &format!("this needs `{name}`, which unit System does not declare"));
        }
        symbol
    }

    pub fn system_type(&mut self, name: &str, span: Span) -> TypeId {
        match self.system_symbol(name, span).map(|symbol| &self.model[symbol].kind) {
            Some(&SymbolKind::Type(ty)) => ty,
            _ => TypeId::ERROR,
        }
    }

    pub fn is_system_type(&self, ty: TypeId, name: &str) -> bool {
        let ty = &self.model[ty];
        ty.unit == Some(self.units[self.system].name)
            && ty.name.is_some_and(|own| self.text(own).eq_ignore_ascii_case(name))
    }
}

const HINTS: [(Warning, &str); 5] = [
    (Warning::Deprecated, "is deprecated"),
    (Warning::Platform, "is not portable"),
    (Warning::Library, "belongs to a library"),
    (Warning::Experimental, "is experimental"),
    (Warning::Unimplemented, "is marked as unimplemented"),
];
