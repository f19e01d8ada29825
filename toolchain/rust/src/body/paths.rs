//! What a path in an expression or a pattern stands for, and the search for a member of a type.

use pxx_base::Span;
use pxx_typed::{ExprKind, Result, error, refuse};

use super::Value;
use crate::Checker;
use crate::items::*;
use crate::names::names_of;
use crate::signatures::{Env, angle_brackets, own_parameters, parameter_names};
use crate::types::{Class, Head, Ty, USIZE};

pub enum Meaning {
    Value(Value),
    Item(ItemId, Env),
    Variant(Ty, usize),
}

impl<'a> Checker<'a> {
    pub fn meaning(&mut self, qself: Option<&'a syn::QSelf>, path: &'a syn::Path) -> Result<Meaning> {
        let (env, names, last) = (self.body.env.clone(), names_of(path), &path.segments[path.segments.len() - 1]);
        let (name, span, count) = (text(&last.ident), self.at(last.ident.span()), names.len());
        let subject = match qself {
            Some(qself) => self.ty(&env, &qself.ty)?,
            None if count == 1
                && let Some(value) = self.variable(&name)? =>
            {
                return Ok(Meaning::Value(value));
            }
            None if count == 1
                && let Some(ty) = env.get(&name) =>
            {
                return match self.inference.outer(&ty).head {
                    Head::Number(value) => self.typed(USIZE.ty(), ExprKind::Int(value)).map(Meaning::Value),
                    Head::Adt(adt) if !self.items.adts[adt].is_enum => {
                        Ok(Meaning::Variant(self.inference.outer(&ty), 0))
                    }
                    _ => error(span, format!("`{name}` is not a value")),
                };
            }
            None if count > 1 && env.get(&text(names[0])).is_some() => self.path_type(&env, path, count - 1)?,
            None => match self.resolve(env.scope, &names, false) {
                Ok((Def::Item(id), _)) => {
                    return self.with_generics(id, Env::new(self.items.all[id].scope), angle_brackets(last), span);
                }
                Ok((Def::Variant(adt, index), _)) => {
                    let segment = path.segments.iter().rfind(|segment| !segment.arguments.is_none()).unwrap_or(last);
                    return Ok(Meaning::Variant(self.adt_type(&env, adt, segment)?, index));
                }
                Ok((Def::Trait(id), _)) if let Some(&item) = self.items.traits[id].items.get(&name) => {
                    let subject = self.site(span, Class::Any);
                    let env = self.member_env(item, &subject, span)?;
                    return self.with_generics(item, env, angle_brackets(last), span);
                }
                Err(cause) if count == 1 || Head::primitive(&text(names[count - 2])).is_none() => return Err(cause),
                _ if count > 1
                    && let Some(head) = Head::primitive(&text(names[count - 2])) =>
                {
                    head.ty()
                }
                _ => self.path_type(&env, path, (count - 1).max(1))?,
            },
        };
        let subject = self.inference.outer(&subject);
        if let Some(position) = qself.and_then(|qself| qself.position.checked_sub(1)) {
            let (id, args) = self.qualifying_trait(&env, path, position, &subject)?;
            let Some(&item) = self.items.traits[id].items.get(&name) else {
                return error(span, format!("this trait has no member `{name}`"));
            };
            return self.with_generics(item, self.trait_env(id, &subject, args), angle_brackets(last), span);
        } else if let Head::Adt(adt) = subject.head
            && let Some(index) = self.variant_named(adt, &name)
        {
            return Ok(Meaning::Variant(subject, index));
        } else if self.inference.is_unknown(&subject) {
            return Ok(Meaning::Value(self.postponed(span)));
        }
        let Some(item) = self.find_member(&name, span, |_| Some(subject.clone()))? else {
            return self.lacks(&subject, &name, span);
        };
        let env = self.member_env(item, &subject, span)?;
        self.with_generics(item, env, angle_brackets(last), span)
    }

    /// The standard library has only a part of Rust's.
    pub fn lacks<T>(&self, ty: &Ty, name: &str, span: Span) -> Result<T> {
        let ty = self.inference.outer(ty);
        match ty.head {
            Head::Ref(_) => self.lacks(&ty.args[0], name, span),
            Head::Adt(adt) if !self.items.scopes[self.items.adts[adt].scope].is_library => {
                error(span, format!("`{}` has no `{name}`", self.show(&ty)))
            }
            _ => refuse(span, format!("`{name}` of `{}`", self.show(&ty))),
        }
    }

    /// `subject` gives the `Self` that an item would have. A bound of the present function comes first, then a type's own
    /// members, then those of traits.
    pub fn find_member(
        &mut self,
        name: &str,
        span: Span,
        subject: impl Fn(&Item) -> Option<Ty>,
    ) -> Result<Option<ItemId>> {
        let mut found: Option<(u8, ItemId)> = None;
        for id in self.items.members.get(name).cloned().unwrap_or_default() {
            let Some(subject) = subject(&self.items.all[id]) else { continue };
            let (rank, applies) = match self.items.all[id].owner {
                Owner::Impl(owner) => (1, self.impl_applies(owner, &subject, &[], span)?),
                Owner::Trait(owner) if self.body.bounds.contains(&(self.inference.resolved(&subject), owner)) => {
                    (0, true)
                }
                Owner::Trait(owner) => {
                    let args = self.fresh_for(&self.items.traits[owner].source.generics);
                    (2, self.may_implement(&subject, owner, &args, span)?)
                }
                Owner::None => continue,
            };
            found = if applies && found.is_none_or(|best| rank < best.0) { Some((rank, id)) } else { found };
        }
        Ok(found.map(|(_, id)| id))
    }

    pub fn trait_env(&self, id: TraitId, subject: &Ty, args: Vec<Ty>) -> Env {
        let Trait { scope, source, .. } = self.items.traits[id];
        let bindings =
            parameter_names(&source.generics).into_iter().zip(args).chain([("Self".into(), subject.clone())]).collect();
        Env { scope, owner: Owner::Trait(id), bindings }
    }

    pub fn member_env(&mut self, item: ItemId, subject: &Ty, span: Span) -> Result<Env> {
        match self.items.all[item].owner {
            Owner::Trait(id) => {
                let args = parameter_names(&self.items.traits[id].source.generics)
                    .iter()
                    .map(|_| self.site(span, Class::Any))
                    .collect();
                Ok(self.trait_env(id, subject, args))
            }
            Owner::Impl(id) => Ok(self.fit_impl(id, subject, &[])?.expect("it was found for this type")),
            Owner::None => Ok(Env::new(self.items.all[item].scope)),
        }
    }

    pub fn with_generics(
        &mut self,
        id: ItemId,
        mut env: Env,
        given: Option<&'a syn::AngleBracketedGenericArguments>,
        span: Span,
    ) -> Result<Meaning> {
        let (names, given) =
            (own_parameters(&self.items.all[id]), self.given_arguments(&self.body.env.clone(), given)?);
        if given.len() > names.len() {
            return error(span, format!("`{}` takes {} generic arguments", self.items.all[id].name, names.len()));
        }
        for (index, name) in names.into_iter().enumerate() {
            env.bindings.push((name, given.get(index).cloned().unwrap_or_else(|| self.site(span, Class::Any))));
        }
        Ok(Meaning::Item(id, Env { scope: self.items.all[id].scope, ..env }))
    }

    /// The struct or variant of a literal or pattern with braces.
    pub fn shape(&mut self, path: &'a syn::Path) -> Result<(Ty, usize)> {
        let (env, count) = (self.body.env.clone(), path.segments.len());
        if count > 1 || matches!(self.find(env.scope, &path.segments[0].ident, true), Some(Def::Variant(..))) {
            let is_type = matches!(self.resolve(env.scope, &names_of(path), true), Ok((Def::Adt(_) | Def::Alias(..), used)) if used == count);
            if !is_type && let Meaning::Variant(ty, index) = self.meaning(None, path)? {
                return Ok((ty, index));
            }
        }
        let ty = self.path_type(&env, path, count)?;
        match self.inference.outer(&ty) {
            ty @ Ty { head: Head::Adt(adt), .. } if !self.items.adts[adt].is_enum => Ok((ty, 0)),
            ty => error(self.around(path), format!("`{}` is not a struct", self.show(&ty))),
        }
    }

    pub fn path(&mut self, source: &'a syn::ExprPath, hint: Option<&Ty>) -> Result<Value> {
        let (meaning, span) = (self.meaning(source.qself.as_ref(), &source.path)?, self.unit.tree.span);
        let value = self.value_of(meaning, span)?;
        hint.filter(|hint| hint.head != Head::Callable && matches!(value.ty.head, Head::Adt(_)))
            .map(|hint| self.inference.unify(&value.ty, hint));
        Ok(value)
    }

    pub fn value_of(&mut self, meaning: Meaning, span: Span) -> Result<Value> {
        match meaning {
            Meaning::Value(value) => Ok(value),
            Meaning::Item(id, env) => self.item_value(id, env, span),
            Meaning::Variant(ty, index) if self.fields(&ty, index)?.is_empty() => {
                self.construct(&ty, index, Vec::new())
            }
            Meaning::Variant(ty, index) => {
                let types: Vec<_> = self.fields(&ty, index)?.into_iter().map(|field| field.1).collect();
                let layouts = types.iter().map(|ty| self.layout(ty)).collect::<Result<Vec<_>>>()?;
                let tree = &mut self.unit.tree;
                let params: Vec<_> = layouts.into_iter().map(|layout| tree.variable(None, layout, false)).collect();
                let fields = params.iter().map(|&param| tree.local(param)).enumerate().collect();
                let (body, tree) = (self.construct(&ty, index, fields)?.code, &mut self.unit.tree);
                let function = tree.helper("construct", &[], tree.ty(body), |_, _| body);
                tree.functions[function].params = params;
                self.typed(Head::Function.of([types, vec![ty]].concat()), ExprKind::Function(function))
            }
        }
    }

    pub fn item_value(&mut self, id: ItemId, env: Env, span: Span) -> Result<Value> {
        let target = self.implementation(id, &env, span)?;
        let ItemKind::Function(signature, _) = self.items.all[id].kind else {
            return if let Some((id, env)) = target { self.constant(id, &env, span) } else { Ok(self.postponed(span)) };
        };
        let ty =
            Head::Function.of([self.parameter_types(&env, signature)?, vec![self.result_of(id, &env, span)?]].concat());
        let function = target.map(|(id, env)| self.instance(id, &env, span)).transpose()?.flatten();
        self.typed(ty, function.map_or(ExprKind::Undefined, ExprKind::Function))
    }

    /// The member of the impl, for that of a trait. Absent while too little is known.
    pub fn implementation(&mut self, id: ItemId, env: &Env, span: Span) -> Result<Option<(ItemId, Env)>> {
        let item = self.items.all[id];
        let (Owner::Trait(owner), Some(subject)) = (item.owner, env.get("Self")) else {
            return Ok(Some((id, env.clone())));
        };
        let answer = self.select(&subject, owner, &self.args_in(env, owner), span)?;
        let Some(mut own @ Env { owner: Owner::Impl(found), .. }) = self.require(answer, span)? else {
            return Ok(None);
        };
        let Some(&member) = self.items.impls[found].items.get(&text(item.name)) else {
            return Ok(Some((id, env.clone())));
        };
        let types = own_parameters(&item).into_iter().filter_map(|name| env.get(&name));
        own.bindings.extend(own_parameters(&self.items.all[member]).into_iter().zip(types));
        Ok(Some((member, Env { scope: self.items.all[member].scope, ..own })))
    }
}
