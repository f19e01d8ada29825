//! Blocks, conditions, loops and the ways out of them. Temporaries end where Rust 2024 ends them.

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, Label, Relation, Result, error, refuse};

use super::calls::Argument;
use super::{Exit, Value};
use crate::Checker;
use crate::items::text;
use crate::types::{Class, Head, Ty};

/// Whether the temporaries of a `let` last as long as its variables.
fn extends(source: &syn::Expr) -> bool {
    match source {
        syn::Expr::Reference(_) => true,
        syn::Expr::Paren(it) => extends(&it.expr),
        syn::Expr::Cast(it) => extends(&it.expr),
        syn::Expr::Tuple(it) => it.elems.iter().any(extends),
        syn::Expr::Array(it) => it.elems.iter().any(extends),
        syn::Expr::Struct(it) => it.fields.iter().any(|field| extends(&field.expr)),
        syn::Expr::Call(it) => {
            matches!(&*it.func, syn::Expr::Path(path) if path.path.is_ident("Some")) && it.args.iter().any(extends)
        }
        _ => false,
    }
}

/// The arms of an `if` or a `match`.
struct Arms {
    ty: Ty,
    done: Label,
    steps: Vec<Expr>,
    may_end: bool,
}

impl<'a> Checker<'a> {
    fn is_never(&self, ty: &Ty) -> bool {
        self.inference.outer(ty).head == Head::Never
    }

    fn never(&mut self, kind: ExprKind) -> Value {
        Value::new(Head::Never.ty(), self.unit.tree.step(kind))
    }

    pub fn block(&mut self, source: &'a syn::Block, hint: Option<&Ty>) -> Result<Value> {
        let (outside, mut steps, mut diverges, mut result) = (self.body.variables.len(), Vec::new(), false, None);
        for (index, statement) in source.stmts.iter().enumerate() {
            let (expr, has_value) = match statement {
                syn::Stmt::Item(_) => continue,
                syn::Stmt::Local(it) => {
                    if self.is_wanted(self.body.env.scope, &it.attrs)? {
                        diverges |= self.local(it, &mut steps)?;
                    }
                    continue;
                }
                syn::Stmt::Expr(it, end) => (it, end.is_none()),
                syn::Stmt::Macro(it) if self.is_wanted(self.body.env.scope, &it.attrs)? => {
                    (self.expand(&it.mac)?, it.semi_token.is_none())
                }
                syn::Stmt::Macro(_) => continue,
            };
            let is_last = has_value && index + 1 == source.stmts.len();
            let (value, tree) = (self.owned(expr, hint.filter(|_| is_last))?, &mut self.unit.tree);
            if is_last {
                result = Some(Value { code: if extends(expr) { value.code } else { tree.scope(value.code) }, ..value });
            } else {
                let kept = if tree.types.needs_drop(tree.ty(value.code)) { tree.place(value.code) } else { value.code };
                let step = tree.steps(vec![kept]);
                steps.push(tree.scope(step));
                diverges |= self.is_never(&value.ty);
            }
        }
        self.body.variables.truncate(outside);
        let tree = &mut self.unit.tree;
        let result =
            result.unwrap_or_else(|| Value::new(if diverges { Head::Never } else { Head::Tuple }.ty(), tree.nothing()));
        let is_bare = steps.is_empty() && !tree.is_place(result.code);
        let code = tree.sequence(steps, result.code);
        Ok(Value::new(result.ty, if is_bare { code } else { tree.scope(code) }))
    }

    /// Returns whether its value is never reached.
    fn local(&mut self, source: &'a syn::Local, steps: &mut Vec<Expr>) -> Result<bool> {
        let span = self.at(source.let_token.span);
        self.unit.tree.span = span;
        let (pattern, written) = if let syn::Pat::Type(it) = &source.pat {
            (&*it.pat, Some(self.written(&it.ty)?))
        } else {
            (&source.pat, None)
        };
        let (name, ty) = (self.plain_name(pattern), written.clone().unwrap_or_else(|| self.site(span, Class::Any)));
        let Some(init) = &source.init else {
            let Some(name) = name else { return refuse(span, "a pattern in a `let` without a value") };
            return self
                .add_variable(&name, &ty)
                .map(|local| steps.push(self.unit.tree.declare(local)))
                .map(|()| false);
        };
        let (mut value, at) = (self.expr(&init.expr, written.as_ref())?, self.place_of(&init.expr));
        let diverges = self.is_never(&value.ty);
        if name.is_some() || !self.inference.unify(&value.ty, &ty) {
            value = Value::new(ty.clone(), self.coerce(value, &ty, at)?);
        }
        if let Some(name) = name {
            let (local, tree) = (self.add_variable(&name, &ty)?, &mut self.unit.tree);
            let code = if extends(&init.expr) { value.code } else { tree.scope(value.code) };
            steps.push(tree.bind(local, code));
            return Ok(diverges);
        }
        let otherwise =
            init.diverge.as_ref().map(|(_, otherwise)| self.check(otherwise, &Head::Never.ty())).transpose()?;
        let (failed, mut inner) = (self.unit.tree.label(), Vec::new());
        let place = Value { code: self.unit.tree.pin(value.code, &mut inner), ..value };
        let matched = self.match_pattern(pattern, &place, None, failed)?;
        if otherwise.is_none() {
            self.require_exhaustive(&ty, vec![matched.shape], self.around(pattern))?;
        }
        let (done, tree) = (self.unit.tree.label(), &mut self.unit.tree);
        steps.extend(matched.declarations);
        if matched.borrows || extends(&init.expr) {
            steps.append(&mut inner);
        }
        inner.extend([matched.test, tree.leave(done)]);
        let (attempt, end) =
            (tree.labelled(failed, inner), otherwise.unwrap_or_else(|| tree.step(ExprKind::Unreachable)));
        steps.push(tree.labelled(done, vec![attempt, end]));
        Ok(diverges)
    }

    /// Adds the steps of a condition, which leave for `failed` unless it holds.
    pub fn condition(&mut self, source: &'a syn::Expr, failed: Label, steps: &mut Vec<Expr>) -> Result<()> {
        match source {
            syn::Expr::Binary(it) if matches!(it.op, syn::BinOp::And(_)) => {
                [&it.left, &it.right].into_iter().try_for_each(|part| self.condition(part, failed, steps))
            }
            syn::Expr::Let(it) => {
                let value = self.expr(&it.expr, None)?;
                let place = Value { code: self.unit.tree.pin(value.code, steps), ..value };
                self.match_pattern(&it.pat, &place, None, failed)
                    .map(|matched| steps.extend(matched.declarations.into_iter().chain([matched.test])))
            }
            _ => {
                let (truth, tree) = (self.check(source, &Head::Bool.ty())?, &mut self.unit.tree);
                let truth = tree.scope(truth);
                steps.push(tree.leave_unless(truth, failed));
                Ok(())
            }
        }
    }

    fn arms(&mut self, hint: Option<&Ty>, span: Span) -> Arms {
        let ty = self.site(span, Class::Any);
        hint.map(|hint| self.inference.unify(&ty, hint));
        Arms { ty, done: self.unit.tree.label(), steps: Vec::new(), may_end: false }
    }

    /// The steps lead to the value, or leave for `failed`.
    fn add_arm(
        &mut self,
        arms: &mut Arms,
        failed: Label,
        mut steps: Vec<Expr>,
        value: Value,
        span: Span,
    ) -> Result<()> {
        let diverges = self.is_never(&value.ty);
        let code = if diverges {
            self.unit.tree.never(value.code, pxx_typed::Ty::VOID)
        } else {
            self.coerce(value, &arms.ty, span)?
        };
        let (code, tree) = (self.unit.tree.scope(code), &mut self.unit.tree);
        steps.push(if diverges { code } else { tree.step(ExprKind::Break(arms.done, code)) });
        arms.steps.push(tree.labelled(failed, steps));
        arms.may_end |= !diverges;
        Ok(())
    }

    fn join(&mut self, arms: Arms) -> Result<Value> {
        let ty = if arms.may_end { arms.ty } else { Head::Never.ty() };
        let (end, tree) = (self.typed(ty.clone(), ExprKind::Unreachable)?, &mut self.unit.tree);
        let body = tree.sequence(arms.steps, end.code);
        self.typed(ty, ExprKind::Labelled(arms.done, body))
    }

    fn if_else(&mut self, source: &'a syn::ExprIf, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let (mut arms, failed, mut steps, outside) =
            (self.arms(hint, span), self.unit.tree.label(), Vec::new(), self.body.variables.len());
        self.condition(&source.cond, failed, &mut steps)?;
        let then = self.block(&source.then_branch, Some(&arms.ty))?;
        self.add_arm(&mut arms, failed, steps, then, span)?;
        self.body.variables.truncate(outside);
        let (otherwise, at) = match &source.else_branch {
            Some((token, otherwise)) => (self.expr(otherwise, Some(&arms.ty))?, self.at(token.span)),
            None => (Value::new(Head::Tuple.ty(), self.unit.tree.nothing()), span),
        };
        self.add_arm(&mut arms, failed, Vec::new(), otherwise, at)?;
        self.join(arms)
    }

    fn match_arms(&mut self, source: &'a syn::ExprMatch, hint: Option<&Ty>, span: Span) -> Result<Value> {
        let (mut arms, mut shapes, value) = (self.arms(hint, span), Vec::new(), self.expr(&source.expr, None)?);
        let place = Value { code: self.unit.tree.pin(value.code, &mut arms.steps), ..value };
        for arm in &source.arms {
            if !self.is_wanted(self.body.env.scope, &arm.attrs)? {
                continue;
            }
            let (failed, outside, guard) =
                (self.unit.tree.label(), self.body.variables.len(), arm.guard.as_ref().map(|(_, guard)| &**guard));
            let matched = self.match_pattern(&arm.pat, &place, guard, failed)?;
            shapes.extend(guard.is_none().then_some(matched.shape));
            let value = self.expr(&arm.body, Some(&arms.ty))?;
            self.add_arm(
                &mut arms,
                failed,
                [matched.declarations, vec![matched.test]].concat(),
                value,
                self.place_of(&arm.body),
            )?;
            self.body.variables.truncate(outside);
        }
        self.require_exhaustive(&place.ty, shapes, span)?;
        self.join(arms)
    }

    /// Checks the body of a loop. Also returns whether a `break` leaves it.
    fn round(&mut self, name: Option<&syn::Label>, body: &'a syn::Block, label: Label, ty: Ty) -> Result<(Expr, bool)> {
        let (name, next_round) = (name.map(|label| text(&label.name.ident)), self.unit.tree.label());
        self.frame().exits.push(Exit { name, label, next_round: Some(next_round), ty, is_used: false });
        let value = self.block(body, Some(&Head::Tuple.ty()))?;
        let code = self.coerce(value, &Head::Tuple.ty(), self.at(body.brace_token.span.close()))?;
        Ok((self.unit.tree.labelled(next_round, vec![code]), self.frame().exits.pop().is_some_and(|exit| exit.is_used)))
    }

    /// Over a range of integers it counts, and over anything else it calls `next`.
    fn for_loop(&mut self, source: &'a syn::ExprForLoop, span: Span) -> Result<Value> {
        let (value, done, outside) =
            (self.expr(&source.expr, None)?, self.unit.tree.label(), self.body.variables.len());
        let (ty, mut steps, mut round, mut last) =
            (self.inference.outer(&value.ty), Vec::new(), Vec::new(), Vec::new());
        let is_range = |name| {
            ty.head == Head::Adt(self.standard_adt(name)) && self.inference.class(&ty.args[0]) == Some(Class::Int)
        };
        let item = if let syn::Expr::Range(range) = &*source.expr
            && (is_range("ops::Range") || is_range("ops::RangeInclusive"))
        {
            let (ExprKind::Record(ends), tree) = (self.unit.tree.kind(value.code).clone(), &mut self.unit.tree) else {
                unreachable!("it is a literal")
            };
            let (counter, end) = (tree.hold(ends[0].1, &mut steps), tree.once(ends[1].1, &mut steps));
            if let syn::RangeLimits::Closed(_) = range.limits {
                let (has_any, has_more) =
                    (tree.compare(Relation::Le, counter, end), tree.compare(Relation::Lt, counter, end));
                steps.push(tree.leave_unless(has_any, done));
                last.push(tree.leave_unless(has_more, done));
            } else {
                let is_inside = tree.compare(Relation::Lt, counter, end);
                round.push(tree.leave_unless(is_inside, done));
            }
            last.push(tree.increment(counter, 1));
            Value::new(ty.args[0].clone(), tree.hold(counter, &mut round))
        } else {
            let iterator = self.call_standard("iter::IntoIterator.into_iter", vec![value], span)?;
            let place = Value { code: self.unit.tree.hold(iterator.code, &mut steps), ..iterator };
            let reference = self.borrow(place, true);
            let next = self.call_standard("iter::Iterator.next", vec![reference], span)?;
            let next = Value { code: self.unit.tree.hold(next.code, &mut round), ..next };
            let is_some = self.unit.tree.is_case(next.code, 1);
            round.push(self.unit.tree.leave_unless(is_some, done));
            self.parts(&next, 1)?.remove(0).1
        };
        self.bind_always(&source.pat, &item, &mut round)?;
        round.push(self.round(source.label.as_ref(), &source.body, done, Head::Tuple.ty())?.0);
        self.body.variables.truncate(outside);
        steps.push(self.unit.tree.repeat([round, last].concat()));
        Ok(Value::new(Head::Tuple.ty(), self.unit.tree.labelled(done, steps)))
    }

    fn exit(&mut self, name: Option<&syn::Lifetime>, span: Span) -> Result<&mut Exit> {
        let name = name.map(|name| text(&name.ident));
        let found = self
            .frame()
            .exits
            .iter_mut()
            .rfind(|exit| if name.is_some() { exit.name == name } else { exit.next_round.is_some() });
        found.map_or_else(|| error(span, "there is no such loop around this"), Ok)
    }

    fn value_or_unit(&mut self, source: Option<&'a syn::Expr>, ty: &Ty, span: Span) -> Result<Expr> {
        let nothing = Value::new(Head::Tuple.ty(), self.unit.tree.nothing());
        let code = if let Some(source) = source { self.check(source, ty)? } else { self.coerce(nothing, ty, span)? };
        Ok(self.unit.tree.scope(code))
    }

    fn question(&mut self, source: &'a syn::ExprTry) -> Result<Value> {
        let (value, span, mut steps) =
            (self.owned(&source.expr, None)?, self.at(source.question_token.span), Vec::new());
        let (ty, result) = (self.inference.outer(&value.ty), self.frame().result.clone());
        let good = match ty.head {
            _ if self.inference.is_unknown(&ty) => return Ok(self.postponed(span)),
            Head::Adt(adt) if adt == self.standard_adt("option::Option") => 1,
            Head::Adt(adt) if adt == self.standard_adt("result::Result") => 0,
            _ => return error(span, format!("`?` does not apply to `{}`", self.show(&ty))),
        };
        let own = ty.head.of(Vec::from_iter(ty.args.iter().map(|_| self.site(span, Class::Any))));
        if !self.inference.unify(&own, &result) {
            return error(
                span,
                format!("`?` on `{}` in a function that returns `{}`", self.show(&ty), self.show(&result)),
            );
        }
        let place = Value { code: self.unit.tree.hold(value.code, &mut steps), ..value };
        let mut fields = Vec::new();
        for (_, cause) in self.parts(&place, 1 - good)? {
            let (from, env) = (self.standard_item("convert::From.from"), self.standard_trait("convert::From"));
            let env = self.trait_env(env, &own.args[1], vec![cause.ty.clone()]);
            fields.push((0, self.call_item(from, &env, vec![Argument::Checked(cause)], None, span)?.code));
        }
        let (early, (_, payload)) = (self.construct(&own, 1 - good, fields)?, self.parts(&place, good)?.remove(0));
        let (code, tree) = (self.consume(&payload, span)?, &mut self.unit.tree);
        let (fails, leave) = (tree.is_case(place.code, 1 - good), tree.step(ExprKind::Return(early.code)));
        steps.push(tree.when(fails, leave));
        Ok(Value::new(payload.ty, tree.sequence(steps, code)))
    }

    pub fn flow(&mut self, source: &'a syn::Expr, hint: Option<&Ty>, span: Span) -> Result<Value> {
        match source {
            syn::Expr::If(it) => self.if_else(it, hint, span),
            syn::Expr::Match(it) => self.match_arms(it, hint, span),
            syn::Expr::ForLoop(it) => self.for_loop(it, span),
            syn::Expr::Try(it) => self.question(it),
            syn::Expr::While(it) => {
                let (done, outside, mut steps) = (self.unit.tree.label(), self.body.variables.len(), Vec::new());
                self.condition(&it.cond, done, &mut steps)?;
                steps.push(self.round(it.label.as_ref(), &it.body, done, Head::Tuple.ty())?.0);
                self.body.variables.truncate(outside);
                let repeated = self.unit.tree.repeat(steps);
                Ok(Value::new(Head::Tuple.ty(), self.unit.tree.labelled(done, vec![repeated])))
            }
            syn::Expr::Loop(it) => {
                let arms = self.arms(hint, span);
                let (round, may_end) = self.round(it.label.as_ref(), &it.body, arms.done, arms.ty.clone())?;
                let steps = vec![self.unit.tree.repeat(vec![round])];
                self.join(Arms { steps, may_end, ..arms })
            }
            syn::Expr::Block(it) => {
                let (mut arms, name) = (self.arms(hint, span), it.label.as_ref().map(|label| text(&label.name.ident)));
                self.frame().exits.push(Exit {
                    name,
                    label: arms.done,
                    next_round: None,
                    ty: arms.ty.clone(),
                    is_used: false,
                });
                let (value, unused) = (self.block(&it.block, Some(&arms.ty))?, self.unit.tree.label());
                arms.may_end = self.frame().exits.pop().is_some_and(|exit| exit.is_used);
                self.add_arm(&mut arms, unused, Vec::new(), value, span)?;
                self.join(arms)
            }
            syn::Expr::Break(it) => {
                let exit = self.exit(it.label.as_ref(), span)?;
                exit.is_used = true;
                let (label, ty) = (exit.label, exit.ty.clone());
                self.value_or_unit(it.expr.as_deref(), &ty, span).map(|value| self.never(ExprKind::Break(label, value)))
            }
            syn::Expr::Continue(it) => {
                let Some(label) = self.exit(it.label.as_ref(), span)?.next_round else {
                    return error(span, "this label is not of a loop");
                };
                Ok(Value::new(Head::Never.ty(), self.unit.tree.leave(label)))
            }
            syn::Expr::Return(it) => {
                let ty = self.frame().result.clone();
                self.value_or_unit(it.expr.as_deref(), &ty, span).map(|value| self.never(ExprKind::Return(value)))
            }
            _ => refuse(span, "this kind of expression"),
        }
    }
}
