//! Calls of functions, methods and constructors.

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, Result, error};

use super::Value;
use super::paths::Meaning;
use crate::Checker;
use crate::items::*;
use crate::signatures::{Anonymous, Env};
use crate::traits::Bound;
use crate::types::{Class, Head, Ty};

pub enum Argument<'a> {
    Checked(Value),
    Written(&'a syn::Expr),
}

impl<'a> Checker<'a> {
    pub fn call(&mut self, source: &'a syn::ExprCall, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let meaning = match &*source.func {
            syn::Expr::Path(it) => self.meaning(it.qself.as_ref(), &it.path)?,
            other => Meaning::Value(self.expr(other, None)?),
        };
        let mut callee = match meaning {
            Meaning::Item(id, env) if matches!(self.items.all[id].kind, ItemKind::Function(..)) => {
                return self.call_item(id, &env, source.args.iter().map(Argument::Written).collect(), hint, span);
            }
            Meaning::Variant(ty, index) => {
                hint.map(|hint| self.inference.unify(&ty, hint));
                let types: Vec<_> = self.fields(&ty, index)?.into_iter().map(|field| field.1).collect();
                let fields = self.check_all(source, &types, span)?;
                return self.construct(&ty, index, fields.into_iter().enumerate().collect());
            }
            other => self.value_of(other, span)?,
        };
        while let Some(target) = self.built_in_target(&callee)? {
            callee = target;
        }
        let Some(signature) = self.signature_of(&callee.ty) else {
            return if self.inference.is_unknown(&callee.ty) {
                Ok(self.postponed(span))
            } else {
                error(span, format!("`{}` is not a function", self.show(&callee.ty)))
            };
        };
        let (result, params) = signature.args.split_last().expect("it has a result");
        let (mut args, tree) = (self.check_all(source, params, span)?, &mut self.unit.tree);
        if let Head::Closure(index) = self.inference.outer(&callee.ty).head {
            args.insert(0, tree.address(callee.code));
            callee.code = tree.add(ExprKind::Function(self.instances.closures[index].function), pxx_typed::Ty::WORD);
        }
        self.typed(result.clone(), ExprKind::Call(callee.code, args))
    }

    fn check_all(&mut self, source: &'a syn::ExprCall, types: &[Ty], span: Span) -> Result<Vec<Expr>> {
        check_count(source.args.len(), types.len(), span)?;
        source.args.iter().zip(types).map(|(arg, ty)| self.check(arg, ty)).collect()
    }

    pub fn method_call(&mut self, source: &'a syn::ExprMethodCall, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let (receiver, name) = (self.expr(&source.receiver, None)?, text(&source.method));
        let mut step = Some(receiver.clone());
        while let Some(place) = step {
            let ty = self.inference.outer(&place.ty);
            if self.inference.is_unknown(&ty)
                || matches!(ty.head, Head::Ref(_)) && self.inference.is_unknown(&ty.args[0])
            {
                return Ok(self.postponed(span));
            }
            for borrow in [None, Some(false), Some(true)].into_iter().skip(usize::from(ty.head.is_unsized())) {
                let passed = borrow.map_or(ty.clone(), |is_mutable| Head::Ref(is_mutable).of([ty.clone()]));
                let Some(id) = self.find_member(&name, span, |item| subject_for(item, &passed))? else { continue };
                let env =
                    self.member_env(id, &subject_for(&self.items.all[id], &passed).expect("it was found"), span)?;
                let Meaning::Item(id, env) = self.with_generics(id, env, source.turbofish.as_ref(), span)? else {
                    unreachable!("it is an item")
                };
                let first = Argument::Checked(if let Some(is_mutable) = borrow {
                    self.borrow(place, is_mutable)
                } else {
                    place
                });
                return self.call_item(
                    id,
                    &env,
                    [first].into_iter().chain(source.args.iter().map(Argument::Written)).collect(),
                    hint,
                    span,
                );
            }
            step = self.step_in(&place, span)?;
        }
        self.lacks(&receiver.ty, &name, span)
    }

    /// Of a function or a trait's method, as [`Checker::standard_item`] names it. Its types follow from the arguments.
    pub fn call_standard(&mut self, path: &str, args: Vec<Value>, span: Span) -> Result<Value> {
        let (id, counts) = (self.standard_item(path), std::mem::take(&mut self.body.counts));
        let (sites, subject) = (std::mem::take(&mut self.body.sites), self.inference.fresh(Class::Any));
        let meaning = self.member_env(id, &subject, span).and_then(|env| self.with_generics(id, env, None, span));
        (self.body.sites, self.body.counts) = (sites, counts);
        let Meaning::Item(id, env) = meaning? else { unreachable!("it is an item") };
        self.call_item(id, &env, args.into_iter().map(Argument::Checked).collect(), None, span)
    }

    /// The function type that the bounds give a type, if they do.
    pub fn callable_bound(&mut self, env: &Env, bounds: &[Bound<'a>], ty: &Ty) -> Result<Option<Ty>> {
        let ty = self.inference.outer(ty);
        if let Head::Ref(_) = ty.head {
            return self.callable_bound(env, bounds, &ty.args[0]);
        }
        let is_callable = |bound: &&Bound| {
            matches!(bound.path.segments[bound.path.segments.len() - 1].arguments, syn::PathArguments::Parenthesized(_))
        };
        let Some(bound) = bounds.iter().filter(is_callable).find(|bound| self.inference.outer(&bound.subject) == ty)
        else {
            return Ok(None);
        };
        Ok(self.qualifying_trait(env, bound.path, bound.path.segments.len() - 1, &ty)?.1.pop())
    }

    /// What `impl Trait` stands for is in the function's body.
    pub fn result_of(&mut self, id: ItemId, env: &Env, span: Span) -> Result<Ty> {
        let ItemKind::Function(signature, _) = self.items.all[id].kind else { unreachable!("it is a function") };
        if Anonymous::in_result(signature).is_empty() {
            return self.result_type(env, &signature.output);
        }
        let checked =
            self.implementation(id, env, span)?.map(|(id, env)| self.checked(id, &env, span)).transpose()?.flatten();
        Ok(checked.map_or_else(|| self.postponed(span).ty, |(ty, _)| ty))
    }

    pub fn call_item(
        &mut self,
        id: ItemId,
        env: &Env,
        args: Vec<Argument<'a>>,
        hint: Option<&Ty>,
        span: Span,
    ) -> Result<Value> {
        let ItemKind::Function(signature, body) = self.items.all[id].kind else { unreachable!("it is a function") };
        let (params, bounds) = (self.parameter_types(env, signature)?, self.bounds_of(env, id)?);
        check_count(args.len(), params.len(), span)?;
        if let Some(hint) =
            hint.filter(|hint| hint.head != Head::Callable && Anonymous::in_result(signature).is_empty())
        {
            let result = self.result_type(env, &signature.output)?;
            // A reference may yet be coerced, so it says nothing certain of the result.
            _ = !matches!(hint.head, Head::Ref(_))
                && !self.inference.is_unknown(hint)
                && self.inference.unify(&result, hint);
        }
        let mut values = Vec::new();
        for (arg, ty) in args.into_iter().zip(&params) {
            let (value, at) = match arg {
                Argument::Checked(value) => (value, span),
                Argument::Written(source) => {
                    let inner = if let syn::Expr::Reference(it) = source { &it.expr } else { source };
                    let mut hint = ty.clone();
                    if matches!(inner, syn::Expr::Closure(_)) {
                        self.hold(env, &bounds, span)?;
                        if let Some(signature) = self.callable_bound(env, &bounds, ty)? {
                            hint = Head::Callable.of([signature]);
                            hint = if std::ptr::eq(inner, source) { hint } else { Head::Ref(false).of([hint]) };
                        }
                    }
                    (self.expr(source, Some(&hint))?, self.place_of(source))
                }
            };
            values.push(self.coerce(value, ty, at)?);
        }
        let answer = self.hold(env, &bounds, span)?;
        self.require(answer, span)?;
        let (target, result) = (self.implementation(id, env, span)?, self.result_of(id, env, span)?);
        let item = self.items.all[id];
        if body.is_none()
            && item.owner == Owner::None
            && attribute(item.attributes, "inline").is_some()
            && self.items.scopes[item.scope].is_library
        {
            return self.intrinsic(&text(item.name), env, &values, result, span);
        }
        let function = target.map(|(id, env)| self.instance(id, &env, span)).transpose()?.flatten();
        let callee = self.unit.tree.add(function.map_or(ExprKind::Undefined, ExprKind::Function), pxx_typed::Ty::WORD);
        self.typed(result, ExprKind::Call(callee, values))
    }
}

fn check_count(given: usize, wanted: usize, span: Span) -> Result<()> {
    if given == wanted {
        Ok(())
    } else {
        error(span, format!("this call has {given} arguments, where {wanted} are needed"))
    }
}

/// The `Self` of a method whose receiver has this type.
fn subject_for(item: &Item, passed: &Ty) -> Option<Ty> {
    let ItemKind::Function(signature, _) = item.kind else { return None };
    let wrapper = match &*signature.receiver()?.ty {
        syn::Type::Reference(it) => Head::Ref(it.mutability.is_some()),
        syn::Type::Path(it) if it.path.segments.last()?.ident == "Box" => Head::Box,
        _ => return Some(passed.clone()),
    };
    (passed.head == wrapper).then(|| passed.args[0].clone())
}
