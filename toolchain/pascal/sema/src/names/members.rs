//! The members of a type: its helper's, its own and its ancestors', as far as the code may see them.

use pxx_base::{Diagnostic, Name};
use pxx_syntax::Switch;
use pxx_syntax::ast::Ident;
use smallvec::SmallVec;

use super::Layer;
use crate::checker::Checker;
use crate::model::*;

/// The names under which directives mark a member.
pub const DEFAULT_PROPERTY: &str = "<default>";
pub const MOVE_NEXT: &str = "<movenext>";
pub const CURRENT: &str = "<current>";

type Scopes = SmallVec<[ScopeId; 8]>;

impl Checker<'_> {
    /// The name under which the helpers of a type are entered, so that they follow the usual rules of scope.
    pub fn helper_name(&mut self, ty: TypeId) -> Name {
        let key = self.model[ty].key;
        self.helper_names.get(&key).copied().unwrap_or_else(|| {
            let name = self.intern(&format!("<helper {}>", self.text(key)));
            self.helper_names.insert(key, name);
            name
        })
    }

    /// The helpers in force for exactly this type, nearest first.
    fn helpers(&mut self, ty: TypeId) -> SmallVec<[TypeId; 2]> {
        let mut helpers = SmallVec::new();
        let name = self.helper_name(ty);
        // Members are left out: searching them would ask for helpers again.
        let having =
            self.find_imported(name, self.imports[self.site.imports].units.len()).map_or(0, |found| found.1 + 1);
        let mut scopes: Scopes =
            self.imports[self.site.imports].units[..having].iter().map(|&unit| self.units[unit].scope).collect();
        scopes.extend(self.site.layers.iter().filter_map(|layer| match *layer {
            Layer::Scope(scope) => Some(scope),
            Layer::Type(owner) | Layer::Method { owner, .. } => self.model.structure(owner).map(|own| own.members),
            _ => None,
        }));
        for scope in scopes.into_iter().rev() {
            let Some(last) = self.find_in(scope, name) else { continue };
            for symbol in self.overloads(last) {
                if let SymbolKind::Type(helper) = self.model[symbol].kind {
                    helpers.push(helper);
                }
            }
            if !self.has(Switch::MultiHelpers) {
                helpers.truncate(1);
                break;
            }
        }
        helpers
    }

    /// Where the members of a type are, nearest first.
    pub fn member_scopes(&mut self, ty: TypeId) -> Scopes {
        let mut scopes = Scopes::new();
        let own = |checker: &Self, ty| checker.model.structure(ty).map(|structure| structure.members);
        let ty = match self.model[ty].kind {
            TypeKind::ClassRef(class) => class,
            _ => ty,
        };
        let extends = self.model.structure(ty).and_then(|structure| structure.extends);
        if extends.is_some() {
            scopes.extend(self.model.ancestry(ty).filter_map(|helper| own(self, helper)));
        }
        let mut next = Some(extends.unwrap_or(ty));
        while let Some(ty) = next {
            if self.sees_helpers && Some(ty) != extends {
                for helper in self.helpers(ty) {
                    scopes.extend(self.model.ancestry(helper).filter_map(|helper| own(self, helper)));
                }
            }
            scopes.extend(own(self, ty));
            next = self.model.structure(ty).and_then(|structure| structure.parent);
        }
        scopes
    }

    pub fn find_member(&mut self, ty: TypeId, name: Name) -> Option<SymbolId> {
        self.member_scopes(ty).into_iter().find_map(|scope| self.visible_in(scope, name, ty))
    }

    /// Free Pascal declares a specialisation in the unit that uses it, and so lets that unit name its protected members.
    pub fn protected_in_specialisation(&mut self, ty: TypeId, name: Name) -> Option<SymbolId> {
        let member = self.find_inherited(ty, name).filter(|_| self.model[ty].shared)?;
        (self.model[member].visibility == Visibility::Protected).then_some(member)
    }

    pub fn find_marked(&mut self, ty: TypeId, mark: &str) -> Option<SymbolId> {
        let name = self.intern(mark);
        self.find_member(ty, name)
    }

    /// The member of one scope, if it or one of its overloads can be seen through a value of type `through`.
    pub fn visible_in(&mut self, scope: ScopeId, name: Name, through: TypeId) -> Option<SymbolId> {
        let last = self.find_in(scope, name)?;
        self.overloads(last).any(|symbol| self.is_visible(symbol, through)).then_some(last)
    }

    /// A member of a type or its ancestors, whoever may see it.
    pub fn find_inherited(&mut self, ty: TypeId, name: Name) -> Option<SymbolId> {
        let scopes: Scopes = self.model.ancestry(ty).filter_map(|ty| Some(self.model.structure(ty)?.members)).collect();
        scopes.into_iter().find_map(|scope| self.find_in(scope, name))
    }

    /// Whether the code is in the type's declaration, or in one of its methods.
    pub fn is_inside(&self, ty: TypeId) -> bool {
        self.site
            .layers
            .iter()
            .any(|layer| matches!(*layer, Layer::Type(owner) | Layer::Method { owner, .. } if owner == ty))
    }

    pub fn is_visible(&self, symbol: SymbolId, through: TypeId) -> bool {
        let Symbol { owner: Some(owner), visibility, .. } = self.model[symbol] else { return true };
        if visibility >= Visibility::Public {
            return true;
        }
        let through = match self.model[through].kind {
            TypeKind::ClassRef(class) => class,
            TypeKind::Struct(ref helper) => helper.extends.unwrap_or(through),
            _ => through,
        };
        let unit = Some(self.units[self.site.unit].name);
        let is_here = |ty: TypeId| self.model[ty].unit == unit;
        let mut enclosing = self.site.layers.iter().filter_map(|layer| match *layer {
            Layer::Type(ty) | Layer::Method { owner: ty, .. } => Some(ty),
            _ => None,
        });
        let inherits = |ty: TypeId| {
            let extended = self.model.structure(ty).and_then(|structure| structure.extends);
            let sees = |ty| {
                self.descent(ty, owner).is_some()
                    && (self.descent(through, ty).is_some() || self.descent(ty, through).is_some())
            };
            sees(ty)
                || extended.is_some_and(sees)
                || self.structure(owner).extends.is_some() && self.descent(ty, owner).is_some()
        };
        match visibility {
            Visibility::StrictPrivate => enclosing.any(|ty| ty == owner),
            Visibility::Private => is_here(owner),
            Visibility::StrictProtected => enclosing.any(inherits),
            _ => {
                let mut heirs = self.model.ancestry(through).take_while(|&ty| ty != owner);
                is_here(owner) || heirs.any(is_here) || enclosing.any(inherits)
            }
        }
    }

    pub fn report_no_member(&mut self, ty: TypeId, ident: Ident) {
        if ty == TypeId::ERROR {
            return;
        }
        let (name, scopes) = (self.spelled(ident), self.member_scopes(ty));
        let error = match scopes.iter().find_map(|&scope| self.find_in(scope, ident.name)) {
            Some(hidden) => {
                let word = if self.model[hidden].visibility <= Visibility::Private { "private" } else { "protected" };
                Diagnostic::error(ident.span, format!("`{name}` is {word} in `{}`", self.describe(ty)))
            }
            None => {
                let error = Diagnostic::error(ident.span, format!("`{}` has no member `{name}`", self.describe(ty)));
                self.suggest(error, &name, &scopes)
            }
        };
        self.report(error);
    }
}
