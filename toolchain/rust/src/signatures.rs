//! The types that the source spells, given what the generic parameters stand for.

use pxx_base::Span;
use pxx_typed::{Result, error, refuse};
use quote::ToTokens;
use syn::visit::Visit;

use crate::Checker;
use crate::items::*;
use crate::names::names_of;
use crate::types::{Class, Head, Ty};

#[derive(Clone)]
pub struct Env {
    pub scope: ScopeId,
    pub owner: Owner,
    /// `Self` and the generic parameters. An `impl Trait` has its position for a name.
    pub bindings: Vec<(String, Ty)>,
}

impl Env {
    pub fn new(scope: ScopeId) -> Env {
        Env { scope, owner: Owner::None, bindings: Vec::new() }
    }

    pub fn get(&self, name: &str) -> Option<Ty> {
        self.bindings.iter().rev().find(|binding| binding.0 == name).map(|binding| binding.1.clone())
    }
}

impl Default for Env {
    fn default() -> Env {
        Env::new(STD)
    }
}

#[derive(Default)]
pub struct Anonymous<'a>(pub Vec<&'a syn::TypeImplTrait>);

impl<'a> Visit<'a> for Anonymous<'a> {
    fn visit_type_impl_trait(&mut self, found: &'a syn::TypeImplTrait) {
        self.0.push(found);
        syn::visit::visit_type_impl_trait(self, found);
    }
}

impl<'a> Anonymous<'a> {
    pub fn in_params(signature: &'a syn::Signature) -> Vec<&'a syn::TypeImplTrait> {
        let mut found = Anonymous::default();
        signature.inputs.iter().for_each(|input| found.visit_fn_arg(input));
        found.0
    }

    pub fn in_result(signature: &'a syn::Signature) -> Vec<&'a syn::TypeImplTrait> {
        let mut found = Anonymous::default();
        found.visit_return_type(&signature.output);
        found.0
    }

    pub fn name(found: &syn::TypeImplTrait) -> String {
        found.impl_token.span.byte_range().start.to_string()
    }
}

pub fn parameter_names(generics: &syn::Generics) -> Vec<String> {
    let names = generics.params.iter().filter_map(|param| match param {
        syn::GenericParam::Type(param) => Some(text(&param.ident)),
        syn::GenericParam::Const(param) => Some(text(&param.ident)),
        syn::GenericParam::Lifetime(_) => None,
    });
    names.collect()
}

/// Of its generic parameters, named or not.
pub fn own_parameters(item: &Item) -> Vec<String> {
    let ItemKind::Function(signature, _) = item.kind else { return Vec::new() };
    [parameter_names(&signature.generics), Anonymous::in_params(signature).into_iter().map(Anonymous::name).collect()]
        .concat()
}

impl<'a> Checker<'a> {
    pub fn adt_env(&self, adt: AdtId, ty: &Ty) -> Env {
        let Adt { scope, generics, .. } = self.items.adts[adt];
        let params = parameter_names(generics).into_iter().zip(ty.args.iter().cloned());
        Env { bindings: params.chain([("Self".into(), ty.clone())]).collect(), ..Env::new(scope) }
    }

    /// Of a tuple, a struct or a variant.
    pub fn fields(&mut self, ty: &Ty, variant: usize) -> Result<Vec<(String, Ty)>> {
        let Head::Adt(adt) = ty.head else {
            return Ok(ty.args.iter().enumerate().map(|(index, ty)| (index.to_string(), ty.clone())).collect());
        };
        let (env, fields) = (self.adt_env(adt, ty), self.items.adts[adt].variants[variant].fields);
        let field = |(index, field): (usize, &'a syn::Field)| {
            Ok((field.ident.as_ref().map_or(index.to_string(), text), self.ty(&env, &field.ty)?))
        };
        fields.iter().enumerate().map(field).collect()
    }

    pub fn result_type(&mut self, env: &Env, result: &'a syn::ReturnType) -> Result<Ty> {
        if let syn::ReturnType::Type(_, ty) = result { self.ty(env, ty) } else { Ok(Head::Tuple.ty()) }
    }

    pub fn parameter_types(&mut self, env: &Env, signature: &'a syn::Signature) -> Result<Vec<Ty>> {
        let each = |input: &'a syn::FnArg| match input {
            syn::FnArg::Receiver(it) => self.ty(env, &it.ty),
            syn::FnArg::Typed(it) => self.ty(env, &it.ty),
        };
        signature.inputs.iter().map(each).collect()
    }

    pub fn ty(&mut self, env: &Env, source: &'a syn::Type) -> Result<Ty> {
        Ok(match source {
            syn::Type::Paren(it) => self.ty(env, &it.elem)?,
            syn::Type::Never(_) => Head::Never.ty(),
            syn::Type::Infer(it) => self.site(self.span(env.scope, it.underscore_token.span), Class::Any),
            syn::Type::Reference(it) => Head::Ref(it.mutability.is_some()).of([self.ty(env, &it.elem)?]),
            syn::Type::Ptr(it) => Head::Pointer(it.mutability.is_some()).of([self.ty(env, &it.elem)?]),
            syn::Type::Slice(it) => Head::Slice.of([self.ty(env, &it.elem)?]),
            syn::Type::Array(it) => Head::Array.of([self.ty(env, &it.elem)?, self.number(env, &it.len)?]),
            syn::Type::Tuple(it) => {
                Head::Tuple.of(it.elems.iter().map(|part| self.ty(env, part)).collect::<Result<Vec<_>>>()?)
            }
            syn::Type::BareFn(it) => {
                let params = it.inputs.iter().map(|input| self.ty(env, &input.ty)).collect::<Result<Vec<_>>>()?;
                Head::Function.of([params, vec![self.result_type(env, &it.output)?]].concat())
            }
            syn::Type::ImplTrait(it) if let Some(ty) = env.get(&Anonymous::name(it)) => ty,
            syn::Type::Path(syn::TypePath { qself: Some(qself), path }) => {
                let (subject, name) = (self.ty(env, &qself.ty)?, &path.segments[path.segments.len() - 1].ident);
                let Some(position) = qself.position.checked_sub(1) else {
                    return self.associated_type(env, &subject, name);
                };
                let (id, args) = self.qualifying_trait(env, path, position, &subject)?;
                self.project(&subject, id, &args, &text(name), self.span(env.scope, name.span()))?
            }
            syn::Type::Path(it) => self.path_type(env, &it.path, it.path.segments.len())?,
            syn::Type::TraitObject(_) => return refuse(self.whole(env.scope, source), "`dyn` trait objects"),
            _ => return refuse(self.whole(env.scope, source), "this kind of type"),
        })
    }

    /// The trait that a path names up to a segment, and its arguments.
    pub fn qualifying_trait(
        &mut self,
        env: &Env,
        path: &'a syn::Path,
        position: usize,
        subject: &Ty,
    ) -> Result<(TraitId, Vec<Ty>)> {
        let (Def::Trait(id), _) = self.resolve(env.scope, &names_of(path)[..=position], true)? else {
            return error(self.whole(env.scope, path), "this is not a trait");
        };
        Ok((id, self.trait_args(env, id, &path.segments[position], subject)?))
    }

    /// The type that the first `count` segments of a path name.
    pub fn path_type(&mut self, env: &Env, path: &'a syn::Path, count: usize) -> Result<Ty> {
        let names = &names_of(path)[..count];
        let (first, span) = (text(names[0]), self.span(env.scope, names[count - 1].span()));
        let is_hidden = || matches!(self.find(env.scope, names[0], true), Some(Def::Adt(_) | Def::Alias(..)));
        let (mut ty, used) =
            match env.get(&first).or_else(|| Head::primitive(&first).filter(|_| !is_hidden()).map(Head::ty)) {
                Some(ty) => (ty, 1),
                None => match self.resolve(env.scope, names, true)? {
                    (Def::Adt(adt), used) => (self.adt_type(env, adt, &path.segments[used - 1])?, used),
                    (Def::Alias(alias, scope), used) => {
                        let args = self.arguments(env, &path.segments[used - 1], &alias.generics, Env::new(scope))?;
                        let env = Env {
                            bindings: parameter_names(&alias.generics).into_iter().zip(args).collect(),
                            ..Env::new(scope)
                        };
                        (self.nested(span, |this| this.ty(&env, &alias.ty))?, used)
                    }
                    _ => return error(span, format!("`{}` is not a type", names[count - 1])),
                },
            };
        for (index, name) in names.iter().enumerate().skip(used) {
            ty = match if index == 1 { self.bound_with(env, names[0], name)? } else { None } {
                Some(bound) => {
                    let (id, args) = self.qualifying_trait(env, bound, bound.segments.len() - 1, &ty)?;
                    self.project(&ty, id, &args, &text(name), span)?
                }
                None => self.associated_type(env, &ty, name)?,
            };
        }
        Ok(ty)
    }

    pub fn adt_type(&mut self, env: &Env, adt: AdtId, segment: &'a syn::PathSegment) -> Result<Ty> {
        let Adt { scope, generics, ref name, .. } = self.items.adts[adt];
        let head = if name == "Box" && self.items.scopes[scope].is_library { Head::Box } else { Head::Adt(adt) };
        Ok(head.of(self.arguments(env, segment, generics, Env::new(scope))?))
    }

    pub fn given_arguments(
        &mut self,
        env: &Env,
        given: Option<&'a syn::AngleBracketedGenericArguments>,
    ) -> Result<Vec<Ty>> {
        let each = |arg: &'a syn::GenericArgument| match arg {
            syn::GenericArgument::Type(syn::Type::Path(it)) if let Some(item) = self.constant_named(env, &it.path) => {
                Some(self.number_of_item(item, self.whole(env.scope, it)))
            }
            syn::GenericArgument::Type(ty) => Some(self.ty(env, ty)),
            syn::GenericArgument::Const(value) => Some(self.number(env, value)),
            _ => None,
        };
        given.into_iter().flat_map(|given| &given.args).filter_map(each).collect()
    }

    fn constant_named(&self, env: &Env, path: &syn::Path) -> Option<ItemId> {
        let name = path
            .get_ident()
            .filter(|name| env.get(&text(name)).is_none() && self.find(env.scope, name, true).is_none())?;
        if let Def::Item(item) = self.find(env.scope, name, false)? { Some(item) } else { None }
    }

    /// Those that are left out have their defaults, or are inferred.
    pub fn arguments(
        &mut self,
        env: &Env,
        segment: &'a syn::PathSegment,
        generics: &'a syn::Generics,
        mut own: Env,
    ) -> Result<Vec<Ty>> {
        let (names, span) = (parameter_names(generics), self.span(env.scope, segment.ident.span()));
        let mut args = self.given_arguments(env, angle_brackets(segment))?;
        if args.len() > names.len() {
            return error(span, format!("`{}` takes {} generic arguments", segment.ident, names.len()));
        }
        own.bindings.extend(names.iter().cloned().zip(args.iter().cloned()));
        for name in &names[args.len()..] {
            let default =
                generics.type_params().find(|param| param.ident == name).and_then(|param| param.default.as_ref());
            let ty = if let Some(default) = default { self.ty(&own, default)? } else { self.site(span, Class::Any) };
            own.bindings.push((name.clone(), ty.clone()));
            args.push(ty);
        }
        Ok(args)
    }

    /// Those of a closure trait are the tuple of its parameters.
    pub fn trait_args(
        &mut self,
        env: &Env,
        id: TraitId,
        segment: &'a syn::PathSegment,
        subject: &Ty,
    ) -> Result<Vec<Ty>> {
        if let syn::PathArguments::Parenthesized(it) = &segment.arguments {
            let params = it.inputs.iter().map(|input| self.ty(env, input)).collect::<Result<Vec<_>>>()?;
            return Ok(vec![Head::Function.of([params, vec![self.result_type(env, &it.output)?]].concat())]);
        }
        let Trait { scope, source, .. } = self.items.traits[id];
        self.arguments(
            env,
            segment,
            &source.generics,
            Env { bindings: vec![("Self".into(), subject.clone())], ..Env::new(scope) },
        )
    }

    /// For `T::Output`, the bound of `T` that has this type. Many traits have one of that name.
    fn bound_with(&self, env: &Env, parameter: &syn::Ident, name: &syn::Ident) -> Result<Option<&'a syn::Path>> {
        let (here, base) = (self.span(env.scope, parameter.span()).start, self.items.scopes[env.scope].base);
        let functions = self.items.all.iter().filter_map(|(_, item)| match item.kind {
            ItemKind::Function(signature, _) => Some((item.scope, &signature.generics)),
            _ => None,
        });
        let all = functions.chain(self.items.impls.iter().map(|(_, it)| (it.scope, &it.source.generics)));
        let declarations = all.filter(|it| self.items.scopes[it.0].base == base).filter_map(|(scope, generics)| {
            let own = generics.type_params().find(|own| own.ident == *parameter)?;
            Some((self.span(scope, own.ident.span()).start, own, generics)).filter(|it| it.0 <= here)
        });
        let Some((_, own, generics)) = declarations.max_by_key(|it| it.0) else { return Ok(None) };
        let later = generics.where_clause.iter().flat_map(|clause| &clause.predicates).filter_map(|it| match it {
            syn::WherePredicate::Type(syn::PredicateType { bounded_ty: syn::Type::Path(ty), bounds, .. }) => {
                ty.path.is_ident(parameter).then_some(bounds)
            }
            _ => None,
        });
        for bound in own.bounds.iter().chain(later.flatten()) {
            if let syn::TypeParamBound::Trait(it) = bound
                && let (Def::Trait(id), _) = self.resolve(env.scope, &names_of(&it.path), true)?
                && self.items.traits[id].items.contains_key(&text(name))
            {
                return Ok(Some(&it.path));
            }
        }
        Ok(None)
    }

    fn associated_type(&mut self, env: &Env, subject: &Ty, name: &syn::Ident) -> Result<Ty> {
        let (key, span) = (text(name), self.span(env.scope, name.span()));
        if env.get("Self").as_ref() == Some(subject) {
            match env.owner {
                Owner::Impl(id) if let Some(&item) = self.items.impls[id].items.get(&key) => {
                    return self.type_item(env, item, span);
                }
                Owner::Trait(id) if self.items.traits[id].items.contains_key(&key) => {
                    return self.project(subject, id, &self.args_in(env, id), &key, span);
                }
                _ => {}
            }
        }
        for item in self.items.members.get(&key).cloned().unwrap_or_default() {
            let Item { owner: Owner::Trait(id), kind: ItemKind::Type(_), .. } = self.items.all[item] else { continue };
            let args = self.fresh_for(&self.items.traits[id].source.generics);
            if self.may_implement(subject, id, &args, span)? {
                return self.project(subject, id, &args, &key, span);
            }
        }
        error(span, format!("`{}` has no associated type `{name}`", self.show(subject)))
    }

    pub fn type_item(&mut self, env: &Env, item: ItemId, span: Span) -> Result<Ty> {
        let Item { kind: ItemKind::Type(Some(ty)), scope, .. } = self.items.all[item] else {
            return error(span, "this is not a type");
        };
        self.nested(span, |this| this.ty(&Env { scope, ..env.clone() }, ty))
    }

    pub fn args_in(&self, env: &Env, id: TraitId) -> Vec<Ty> {
        parameter_names(&self.items.traits[id].source.generics).iter().filter_map(|name| env.get(name)).collect()
    }

    pub fn fresh_for(&mut self, generics: &syn::Generics) -> Vec<Ty> {
        parameter_names(generics).iter().map(|_| self.inference.fresh(Class::Any)).collect()
    }

    /// The length of an array, or the value of a `const` parameter.
    pub fn number(&mut self, env: &Env, source: &'a syn::Expr) -> Result<Ty> {
        match source {
            syn::Expr::Path(it) if let Some(ty) = env.get(&it.path.to_token_stream().to_string()) => Ok(ty),
            syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(it), .. }) if let Ok(value) = it.base10_parse() => {
                Ok(Head::Number(value).ty())
            }
            _ => Ok(Head::Number(self.evaluate(env, source, &crate::types::USIZE.ty())?).ty()),
        }
    }
}

pub fn angle_brackets(segment: &syn::PathSegment) -> Option<&syn::AngleBracketedGenericArguments> {
    if let syn::PathArguments::AngleBracketed(given) = &segment.arguments { Some(given) } else { None }
}
