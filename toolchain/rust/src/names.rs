//! What a path means, as far as modules and enums lead.

use pxx_typed::{Result, error, refuse};

use crate::Checker;
use crate::items::*;

/// The searches that are under way, so that imports may form a cycle.
type Searches = Vec<(ScopeId, String, bool)>;

impl<'a> Checker<'a> {
    fn in_scope(&self, scope: ScopeId, name: &str, is_type: bool, searches: &mut Searches) -> Option<Def<'a>> {
        let (Scope { names, imports, .. }, search) = (&self.items.scopes[scope], (scope, name.to_owned(), is_type));
        if let Some(&def) = names.get(&(name.into(), is_type)) {
            return Some(def);
        } else if imports.is_empty() || searches.contains(&search) {
            return None;
        }
        searches.push(search);
        let mut named = imports.iter().filter(|(alias, _)| alias.as_deref() == Some(name));
        let found = named.find_map(|(_, path)| self.follow_all(scope, path, is_type, searches)).or_else(|| {
            let mut globs = imports.iter().filter(|(alias, _)| alias.is_none());
            globs.find_map(|(_, path)| {
                self.member(self.follow_all(scope, path, true, searches)?, name, is_type, searches)
            })
        });
        searches.pop();
        found
    }

    fn module_of(&self, scope: ScopeId) -> ScopeId {
        let Scope { is_inner, parent, .. } = self.items.scopes[scope];
        parent.filter(|_| is_inner).map_or(scope, |parent| self.module_of(parent))
    }

    fn member(&self, of: Def<'a>, name: &str, is_type: bool, searches: &mut Searches) -> Option<Def<'a>> {
        match of {
            Def::Module(module) if name == "super" => {
                Some(Def::Module(self.module_of(self.items.scopes[module].parent?)))
            }
            Def::Module(module) => self.in_scope(module, name, is_type, searches),
            Def::Adt(adt) => self.variant_named(adt, name).map(|index| Def::Variant(adt, index)),
            _ => None,
        }
    }

    pub fn variant_named(&self, adt: AdtId, name: &str) -> Option<usize> {
        let Adt { variants, is_enum, .. } = &self.items.adts[adt];
        variants.iter().position(|variant| *is_enum && text(variant.name) == name)
    }

    fn visible(&self, scope: ScopeId, name: &str, is_type: bool, searches: &mut Searches) -> Option<Def<'a>> {
        let scopes = &self.items.scopes;
        match name {
            "self" => Some(Def::Module(self.module_of(scope))).filter(|_| is_type),
            "super" => self.member(Def::Module(self.module_of(scope)), name, true, searches),
            "crate" => std::iter::successors(Some(scope), |&scope| scopes[scope].parent).last().map(Def::Module),
            "std" | "core" if is_type => Some(Def::Module(STD)),
            _ => {
                let mut around = std::iter::successors(Some(scope), |&scope| {
                    scopes[scope].parent.filter(|_| scopes[scope].is_inner)
                });
                let found = around.find_map(|scope| self.in_scope(scope, name, is_type, searches));
                found.or_else(|| self.member(scopes[STD].names[&("prelude".into(), true)], name, is_type, searches))
            }
        }
    }

    /// The last definition on the way, and how many names lead to it.
    fn follow(
        &self,
        scope: ScopeId,
        path: &[&syn::Ident],
        is_type: bool,
        searches: &mut Searches,
    ) -> Option<(Def<'a>, usize)> {
        let mut def = self.visible(scope, &text(path.first()?), is_type || path.len() > 1, searches)?;
        for (index, name) in path.iter().enumerate().skip(1) {
            match self.member(def, &text(name), is_type || index + 1 < path.len(), searches) {
                Some(next) => def = next,
                None => return Some((def, index)),
            }
        }
        Some((def, path.len()))
    }

    fn follow_all(
        &self,
        scope: ScopeId,
        path: &[&syn::Ident],
        is_type: bool,
        searches: &mut Searches,
    ) -> Option<Def<'a>> {
        self.follow(scope, path, is_type, searches).filter(|&(_, count)| count == path.len()).map(|(def, _)| def)
    }

    pub fn find(&self, scope: ScopeId, name: &syn::Ident, is_type: bool) -> Option<Def<'a>> {
        self.visible(scope, &text(name), is_type, &mut Vec::new())
    }

    /// The names that are left belong to a type or a trait.
    pub fn resolve(&self, scope: ScopeId, path: &[&syn::Ident], is_type: bool) -> Result<(Def<'a>, usize)> {
        let found = self.follow(scope, path, is_type, &mut Vec::new());
        let (count, is_standard) = match found {
            Some((Def::Module(module), count)) if count < path.len() => (count, self.items.scopes[module].is_library),
            Some(found) => return Ok(found),
            None => (0, false),
        };
        let (span, name) = (
            self.span(scope, path[count].span()),
            Vec::from_iter(path[..=count].iter().map(|name| text(name))).join("::"),
        );
        if is_standard { refuse(span, format!("`{name}`")) } else { error(span, format!("cannot find `{name}`")) }
    }

    pub fn check_imports(&self, scope: ScopeId) -> Result<()> {
        for (_, path) in &self.items.scopes[scope].imports {
            let (_, count) = self.resolve(scope, path, false).or_else(|_| self.resolve(scope, path, true))?;
            if let Some(name) = path.get(count) {
                return error(self.span(scope, name.span()), format!("cannot find `{name}`"));
            }
        }
        Ok(())
    }

    pub fn trait_named(&self, scope: ScopeId, path: &syn::Path) -> Result<TraitId> {
        let names = names_of(path);
        match self.resolve(scope, &names, true)? {
            (Def::Trait(id), count) if count == names.len() => Ok(id),
            _ => error(self.whole(scope, path), "this is not a trait"),
        }
    }

    /// By its path under `std`.
    fn standard(&self, path: &str, is_type: bool) -> Def<'a> {
        let (module, name) = path.split_once("::").expect("it is in a module");
        let module = self.items.scopes[STD].names[&(module.into(), true)];
        self.member(module, name, is_type, &mut Vec::new()).expect("the library has it")
    }

    pub fn standard_trait(&self, path: &str) -> TraitId {
        if let Def::Trait(id) = self.standard(path, true) { id } else { unreachable!("it is a trait") }
    }

    pub fn standard_adt(&self, path: &str) -> AdtId {
        if let Def::Adt(id) = self.standard(path, true) { id } else { unreachable!("it is a struct or an enum") }
    }

    /// A function, or a trait's member after a dot.
    pub fn standard_item(&self, path: &str) -> ItemId {
        match path.split_once('.') {
            Some((owner, name)) => self.items.traits[self.standard_trait(owner)].items[name],
            None if let Def::Item(id) = self.standard(path, false) => id,
            None => unreachable!("it is a function"),
        }
    }
}

pub fn names_of(path: &syn::Path) -> Vec<&syn::Ident> {
    path.segments.iter().map(|segment| &segment.ident).collect()
}
