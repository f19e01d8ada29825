//! Which impl applies to a type, and whether bounds hold.

use pxx_base::Span;
use pxx_typed::{Result, error};

use crate::Checker;
use crate::items::*;
use crate::signatures::{Anonymous, Env, angle_brackets, parameter_names};
use crate::types::{Class, Head, Ty};

const DEEPEST: u32 = 64;

pub enum Answer {
    /// With the bound that fails.
    No(Ty, TraitId),
    /// Too little is known of the types.
    Maybe,
    /// With the impl, unless the compiler knows the trait.
    Yes(Option<Env>),
}

pub struct Bound<'a> {
    pub subject: Ty,
    pub path: &'a syn::Path,
}

impl<'a> Checker<'a> {
    /// Runs what may lead back to itself.
    pub fn nested<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.instances.depth == DEEPEST {
            return error(span, "this depends on itself, or is nested too deeply");
        }
        self.instances.depth += 1;
        let result = work(self);
        self.instances.depth -= 1;
        result
    }

    /// With an unknown type for each of its parameters.
    pub fn open_impl(&mut self, id: ImplId) -> Result<(Env, Ty)> {
        let Impl { scope, source, .. } = self.items.impls[id];
        let bindings = parameter_names(&source.generics).into_iter().zip(self.fresh_for(&source.generics)).collect();
        let mut env = Env { scope, owner: Owner::Impl(id), bindings };
        let own = self.ty(&env, &source.self_ty)?;
        env.bindings.push(("Self".into(), own.clone()));
        Ok((env, own))
    }

    /// Absent if the heading of the impl does not fit.
    pub fn fit_impl(&mut self, id: ImplId, subject: &Ty, args: &[Ty]) -> Result<Option<Env>> {
        let source = self.items.impls[id].source;
        if let syn::Type::Tuple(it) = &*source.self_ty
            && it.elems.len() != self.inference.outer(subject).args.len()
        {
            return Ok(None);
        }
        let (env, own) = self.open_impl(id)?;
        if !self.inference.unify(&own, subject) {
            return Ok(None);
        }
        let own_args = match &source.trait_ {
            Some((_, path, _)) if !args.is_empty() => {
                self.qualifying_trait(&env, path, path.segments.len() - 1, &own)?.1
            }
            _ => Vec::new(),
        };
        Ok(own_args.iter().zip(args).all(|(own, given)| self.inference.unify(own, given)).then_some(env))
    }

    /// Runs a search that infers nothing.
    pub fn trial<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, stuck) = (self.inference.mark(), self.body.stuck);
        let result = work(self);
        self.inference.undo(mark);
        self.body.stuck = stuck;
        result
    }

    pub fn impl_applies(&mut self, id: ImplId, subject: &Ty, args: &[Ty], span: Span) -> Result<bool> {
        self.trial(|this| {
            let Some(env) = this.fit_impl(id, subject, args)? else { return Ok(false) };
            let bounds = this.bounds(&env, &this.items.impls[id].source.generics)?;
            Ok(!matches!(this.hold(&env, &bounds, span)?, Answer::No(..)))
        })
    }

    pub fn may_implement(&mut self, subject: &Ty, id: TraitId, args: &[Ty], span: Span) -> Result<bool> {
        self.trial(|this| Ok(!matches!(this.select(subject, id, args, span)?, Answer::No(..))))
    }

    fn known_trait(&mut self, subject: &Ty, id: TraitId, args: &[Ty]) -> Option<bool> {
        let Trait { scope, source, .. } = self.items.traits[id];
        Some(match text(&source.ident).as_str() {
            _ if !self.items.scopes[scope].is_library => return None,
            "Integer" => self.inference.class(subject) == Some(Class::Int),
            "Float" => self.inference.class(subject) == Some(Class::Float),
            "Primitive" => self.is_primitive(subject),
            "Compound" => !self.is_primitive(subject),
            "Sized" => !subject.head.is_unsized(),
            "Fn" | "FnMut" | "FnOnce" => {
                self.signature_of(subject).is_some_and(|own| self.inference.unify(&own, &args[0]))
            }
            _ => return None,
        })
    }

    /// The function type of what can be called.
    pub fn signature_of(&self, callee: &Ty) -> Option<Ty> {
        let callee = self.inference.outer(callee);
        match callee.head {
            Head::Function => Some(callee),
            Head::Closure(index) => Some(self.instances.closures[index].signature.clone()),
            Head::Ref(_) => self.signature_of(&callee.args[0]),
            _ => None,
        }
    }

    pub fn is_primitive(&self, ty: &Ty) -> bool {
        let is_number = matches!(self.inference.class(ty), Some(Class::Int | Class::Float));
        is_number
            || matches!(self.inference.outer(ty).head, Head::Bool | Head::Char | Head::Pointer(_) | Head::Function)
    }

    /// If only one impl can apply, the types are inferred from it.
    pub fn select(&mut self, subject: &Ty, id: TraitId, args: &[Ty], span: Span) -> Result<Answer> {
        let subject = self.inference.outer(subject);
        if self.inference.is_unknown(&subject) {
            return Ok(Answer::Maybe);
        } else if let Some(holds) = self.known_trait(&subject, id, args) {
            return Ok(if holds { Answer::Yes(None) } else { Answer::No(subject, id) });
        }
        self.nested(span, |this| {
            let mut fitting = Vec::new();
            for candidate in this.items.traits[id].impls.clone() {
                fitting.extend(this.trial(|this| this.fit_impl(candidate, &subject, args))?.map(|_| candidate));
            }
            if fitting.len() > 1 {
                for candidate in std::mem::take(&mut fitting) {
                    fitting.extend(this.impl_applies(candidate, &subject, args, span)?.then_some(candidate));
                }
            }
            let &[only] = &fitting[..] else {
                return Ok(if fitting.is_empty() { Answer::No(subject, id) } else { Answer::Maybe });
            };
            let (mark, env) =
                (this.inference.mark(), this.fit_impl(only, &subject, args)?.expect("it has just fitted"));
            let bounds = this.bounds(&env, &this.items.impls[only].source.generics)?;
            Ok(match this.hold(&env, &bounds, span)? {
                Answer::No(..) => {
                    this.inference.undo(mark);
                    Answer::No(subject, id)
                }
                Answer::Maybe => {
                    this.body.stuck = Some(span);
                    Answer::Yes(Some(env))
                }
                Answer::Yes(_) => Answer::Yes(Some(env)),
            })
        })
    }

    /// Absent while too little is known.
    pub fn require(&mut self, answer: Answer, span: Span) -> Result<Option<Env>> {
        match answer {
            Answer::No(subject, id) => error(
                span,
                format!("`{}` does not implement `{}`", self.show(&subject), self.items.traits[id].source.ident),
            ),
            Answer::Maybe => Ok(self.body.stuck.replace(span).and(None)),
            Answer::Yes(env) => Ok(env),
        }
    }

    pub fn project(&mut self, subject: &Ty, id: TraitId, args: &[Ty], name: &str, span: Span) -> Result<Ty> {
        let answer = self.select(subject, id, args, span)?;
        let Some(env @ Env { owner: Owner::Impl(owner), .. }) = self.require(answer, span)? else {
            return Ok(self.inference.fresh(Class::Any));
        };
        match self.items.impls[owner].items.get(name) {
            Some(&item) => self.type_item(&env, item, span),
            None => error(span, format!("the impl for `{}` has no type `{name}`", self.show(subject))),
        }
    }

    pub fn bounds(&mut self, env: &Env, generics: &'a syn::Generics) -> Result<Vec<Bound<'a>>> {
        let mut bounds = Vec::new();
        for param in generics.type_params() {
            bounds.extend(env.get(&text(&param.ident)).into_iter().flat_map(|subject| listed(subject, &param.bounds)));
        }
        for predicate in generics.where_clause.iter().flat_map(|clause| &clause.predicates) {
            if let syn::WherePredicate::Type(it) = predicate {
                bounds.extend(listed(self.ty(env, &it.bounded_ty)?, &it.bounds));
            }
        }
        Ok(bounds)
    }

    /// Those of a function, and of the impl that it is in.
    pub fn bounds_of(&mut self, env: &Env, item: ItemId) -> Result<Vec<Bound<'a>>> {
        let Item { owner, kind, .. } = self.items.all[item];
        let mut bounds = if let Owner::Impl(id) = owner {
            self.bounds(env, &self.items.impls[id].source.generics)?
        } else {
            Vec::new()
        };
        if let ItemKind::Function(signature, _) = kind {
            bounds.extend(self.bounds(env, &signature.generics)?);
            bounds.extend(anonymous_bounds(env, Anonymous::in_params(signature)));
        }
        Ok(bounds)
    }

    pub fn hold(&mut self, env: &Env, bounds: &[Bound<'a>], span: Span) -> Result<Answer> {
        let mut answer = Answer::Yes(None);
        for Bound { subject, path } in bounds {
            let (id, args) = self.qualifying_trait(env, path, path.segments.len() - 1, subject)?;
            match self.select(subject, id, &args, span)? {
                no @ Answer::No(..) => return Ok(no),
                Answer::Maybe => answer = Answer::Maybe,
                Answer::Yes(_) => {}
            }
            for arg in path.segments.last().and_then(angle_brackets).into_iter().flat_map(|given| &given.args) {
                let syn::GenericArgument::AssocType(it) = arg else { continue };
                let (wanted, own) = (self.ty(env, &it.ty)?, self.project(subject, id, &args, &text(&it.ident), span)?);
                if !self.inference.unify(&wanted, &own) {
                    return Ok(Answer::No(subject.clone(), id));
                }
            }
        }
        Ok(answer)
    }
}

fn listed<'a>(
    subject: Ty,
    bounds: impl IntoIterator<Item = &'a syn::TypeParamBound>,
) -> impl Iterator<Item = Bound<'a>> {
    bounds.into_iter().filter_map(move |bound| match bound {
        syn::TypeParamBound::Trait(it) if matches!(it.modifier, syn::TraitBoundModifier::None) => {
            Some(Bound { subject: subject.clone(), path: &it.path })
        }
        _ => None,
    })
}

pub fn anonymous_bounds<'a>(env: &Env, types: Vec<&'a syn::TypeImplTrait>) -> Vec<Bound<'a>> {
    types.into_iter().filter_map(|it| Some(listed(env.get(&Anonymous::name(it))?, &it.bounds))).flatten().collect()
}
