//! The function being built or run: its steps, the points where control joins, and its safety checks.

use std::mem::{replace, take};

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, Label, Ty};

use crate::calls::InstanceId;
use crate::containers::Scope;
use crate::control::Target;
use crate::expressions::Hint;
use crate::syntax::Reach;
use crate::types::Type;
use crate::values::{Data, Value};
use crate::{Checker, Flow, Stop};

/// Of expressions, through calls at compile time, and of types.
const DEEPEST: u32 = 6000;

/// Rounds of loops and calls at compile time, unless `@setEvalBranchQuota` allows more.
const LEAST_QUOTA: usize = 200_000;

#[derive(Default)]
pub struct Limits {
    depth: u32,
    pub branches: usize,
    pub quota: usize,
    /// How many run-time conditions are around this point.
    pub conditions: u32,
}

#[derive(Default)]
pub struct Frame {
    /// What the types that are declared here are named after.
    pub name: String,
    pub steps: Vec<Expr>,
    joins: Vec<Join>,
    pub targets: Vec<Target>,
    pub is_comptime: bool,
    /// Inside `@TypeOf`, whose code never runs.
    pub is_probing: bool,
    pub is_unchecked: bool,
    pub instance: Option<InstanceId>,
    /// Where `return` leads in a call at compile time.
    pub exit: Option<JoinId>,
    /// The error that is being returned, for `errdefer`. At run time it is a variable that is zero until then.
    pub failure: Option<Value>,
    pub has_errdefer: bool,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// To a variable of the function itself.
    LocalStore,
    Store,
    Call(InstanceId),
}

#[derive(Clone, Copy)]
pub struct JoinId(usize);

/// The end of an expression that several ways lead to.
struct Join {
    label: Label,
    hint: Hint,
    is_comptime: bool,
    /// Each value, and the step that becomes its jump once the type of them all is known.
    exits: Vec<(Value, Expr)>,
}

/// Takes leaving for an outcome.
pub fn reached<T>(result: Flow<T>) -> Flow<Option<T>> {
    match result {
        Err(Stop::Left) => Ok(None),
        other => other.map(Some),
    }
}

impl Checker<'_> {
    pub fn emit(&mut self, step: Expr) -> Flow<()> {
        if self.frame.is_comptime {
            return self.error("this cannot be evaluated at compile time");
        }
        self.frame.steps.push(step);
        Ok(())
    }

    /// A step after which nothing runs.
    pub fn emit_last<T>(&mut self, kind: ExprKind) -> Flow<T> {
        let step = self.tree.step(kind);
        self.emit(step).and(Err(Stop::Left))
    }

    /// An error in the library is reported where the program uses it.
    pub fn at<T>(&mut self, span: Span, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let outer = self.tree.span;
        if !self.is_in_library() {
            self.tree.span = span;
        }
        let result = self.deeper(body);
        self.tree.span = outer;
        result
    }

    pub fn deeper<T>(&mut self, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if self.limits.depth == DEEPEST {
            return self.error("this is nested too deep at compile time");
        }
        self.limits.depth += 1;
        let result = body(self);
        self.limits.depth -= 1;
        result
    }

    pub fn count_branch(&mut self) -> Flow<()> {
        self.limits.branches += 1;
        let quota = self.limits.quota.saturating_add(LEAST_QUOTA);
        if self.limits.branches > quota {
            return self
                .error(format!("this takes more than {quota} branches at compile time; see `@setEvalBranchQuota`"));
        }
        Ok(())
    }

    /// Runs code at compile time, away from the function being built.
    pub fn apart<T>(&mut self, scope: Scope, name: String, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let frame = Frame { name, is_comptime: true, ..Frame::default() };
        let outer = (replace(&mut self.scope, scope), replace(&mut self.frame, frame));
        let result = body(self);
        (self.scope, self.frame) = outer;
        result
    }

    pub fn in_mode<T>(&mut self, is_comptime: bool, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let outer = replace(&mut self.frame.is_comptime, is_comptime);
        let result = body(self);
        self.frame.is_comptime = outer;
        result
    }

    /// The names that it declares end with it.
    pub fn scoped<T>(&mut self, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let outer = self.scope.clone();
        let result = body(self);
        self.scope = outer;
        result
    }

    /// The steps of some code, and its outcome if its end is reached.
    pub fn collect<T>(&mut self, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<(Vec<Expr>, Option<T>)> {
        let outer = take(&mut self.frame.steps);
        let result = body(self);
        Ok((replace(&mut self.frame.steps, outer), reached(result)?))
    }

    /// As one step, for code that may run any number of times.
    pub fn conditional<T>(&mut self, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<Expr> {
        self.limits.conditions += 1;
        let (steps, _) = self.collect(body)?;
        self.limits.conditions -= 1;
        Ok(self.tree.steps(steps))
    }

    pub fn when(&mut self, truth: &Value, body: impl FnOnce(&mut Self) -> Flow<()>) -> Flow<()> {
        self.require_defined(truth)?;
        match truth.as_truth() {
            Some(true) => body(self),
            Some(false) => Ok(()),
            None => {
                let (condition, then) = (self.consume(truth)?, self.conditional(body)?);
                let step = self.tree.when(condition, then);
                self.emit(step)
            }
        }
    }

    pub fn unless(&mut self, truth: &Value, body: impl FnOnce(&mut Self) -> Flow<()>) -> Flow<()> {
        let opposite = self.not(truth)?;
        self.when(&opposite, body)
    }

    /// Calls a function of the run time that panics, unless `is_right` holds. If it is known not to, that is an error.
    pub fn ensure_or(&mut self, is_right: &Value, message: &str, function: &str, args: Vec<Value>) -> Flow<()> {
        match is_right.as_truth() {
            Some(false) => self.error(message),
            _ if self.frame.is_unchecked => Ok(()),
            _ => self.unless(is_right, |this| this.call_runtime(function, args).map(drop)),
        }
    }

    pub fn ensure(&mut self, is_right: &Value, message: &str) -> Flow<()> {
        if is_right.as_truth() == Some(true) {
            return Ok(());
        }
        let text = self.text(message.as_bytes());
        self.ensure_or(is_right, message, "fail", vec![text])
    }

    pub fn fail<T>(&mut self, message: &str) -> Flow<T> {
        if self.frame.is_comptime {
            return self.error(message);
        }
        let text = self.text(message.as_bytes());
        self.call_runtime("fail", vec![text]).and(Err(Stop::Left))
    }

    pub fn hint_at(&self, join: JoinId) -> Hint {
        self.frame.joins[join.0].hint.clone()
    }

    pub fn leave<T>(&mut self, join: JoinId, value: Value) -> Flow<T> {
        let value = match self.frame.joins[join.0].hint {
            Hint { is_reference: true, .. } if matches!(value.data, Data::Stored { .. } | Data::Pointed { .. }) => {
                value
            }
            Hint { ty: Some(ty), .. } => self.coerce(value, ty)?,
            _ => self.load(value)?,
        };
        let (jump, join) = (self.tree.nothing(), &mut self.frame.joins[join.0]);
        join.exits.push((value, jump));
        self.frame.steps.extend((!join.is_comptime).then_some(jump));
        Err(Stop::Left)
    }

    /// The value of the body, or one that it leaves with.
    pub fn joined(&mut self, hint: &Hint, body: impl FnOnce(&mut Self, JoinId) -> Flow<Value>) -> Flow<Value> {
        let (id, label, is_comptime) = (JoinId(self.frame.joins.len()), self.tree.label(), self.frame.is_comptime);
        self.frame.joins.push(Join { label, hint: hint.clone(), is_comptime, exits: Vec::new() });
        let (steps, direct) = self.collect(|this| {
            let value = body(this, id)?;
            if this.frame.joins[id.0].exits.is_empty() { Ok(value) } else { this.leave(id, value) }
        })?;
        let join = self.frame.joins.pop().expect("it was pushed");
        if is_comptime || join.exits.is_empty() {
            self.frame.steps.extend(steps);
            return direct.or(join.exits.into_iter().next().map(|exit| exit.0)).ok_or(Stop::Left);
        }
        self.finish_join(join, steps)
    }

    fn finish_join(&mut self, Join { label, exits, .. }: Join, steps: Vec<Expr>) -> Flow<Value> {
        let values: Vec<_> = exits.iter().map(|exit| exit.0.clone()).collect();
        let mut ty = self.peer_type(&values)?;
        let is_place = |value: &Value| matches!(value.data, Data::Stored { .. } | Data::Pointed { .. });
        let joins_places = values.iter().any(is_place) && values.iter().all(|value| value.ty == ty);
        if joins_places {
            ty = self.types.pointer(Reach::One, !values.iter().all(Value::is_mutable), ty);
        }
        let known = match &values[..] {
            [only @ Value { data: Data::Known(_), .. }] => Some(only.clone()),
            _ => (ty == Type::VOID).then_some(Value::VOID),
        };
        if known.is_none() && self.is_comptime_only(ty)? {
            return self.error(format!("a value of `{}` cannot depend on run-time control flow", self.show(ty)));
        }
        for (value, jump) in exits {
            let (steps, _) = self.collect(|this| {
                let value = if joins_places { this.address_of(value)? } else { value };
                let value = if known.is_some() { Value::VOID } else { this.coerce(value, ty)? };
                let expr = this.expr(&value)?;
                this.emit_last::<()>(ExprKind::Break(label, expr))
            })?;
            self.tree.exprs[jump].kind = ExprKind::Sequence(steps, self.tree.nothing());
        }
        let layout = if known.is_some() { Ty::VOID } else { self.layout(ty)? };
        let body = self.tree.steps(steps);
        let body = self.tree.never(body, layout);
        let whole = self.tree.add(ExprKind::Labelled(label, body), layout);
        match known {
            Some(value) => self.emit(whole).map(|()| value),
            None if joins_places => self.hold(ty, whole).and_then(|pointer| self.follow(pointer)),
            None => self.hold(ty, whole),
        }
    }
}
