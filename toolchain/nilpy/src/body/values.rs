//! Who owns a value, and how one becomes a value of a wider type.
//!
//! The code of a value is a place, which only lends it, or else owns it. A callee borrows its arguments. So a value
//! from a field or an item gets a count of its own whenever other code runs before its last use.

use pxx_base::Id;
use pxx_typed::{Expr, ExprKind, Relation, Result, Ty};

use crate::Checker;
use crate::types::Type;

#[derive(Clone)]
pub struct Value {
    pub code: Expr,
    /// Never a hole itself, though its parts may be.
    pub ty: Type,
}

impl Checker<'_> {
    pub fn typed(&self, code: Expr, ty: &Type, what: &str) -> Result<Value> {
        match self.inference.shallow(ty) {
            Type::Hole(_) => self.unknown(what),
            ty => Ok(Value { code, ty }),
        }
    }

    pub fn int(&mut self, value: i64) -> Value {
        Value { code: self.tree.int(Ty::I64, value.into()), ty: Type::Int }
    }

    pub fn float(&mut self, value: f64) -> Value {
        Value { code: self.tree.float(Ty::F64, value), ty: Type::Float }
    }

    pub fn bool(&mut self, value: bool) -> Value {
        Value { code: self.tree.bool(value), ty: Type::Bool }
    }

    pub fn none(&mut self) -> Value {
        Value { code: self.tree.nothing(), ty: Type::None }
    }

    pub fn after(&mut self, steps: Vec<Expr>, value: Value) -> Value {
        Value { code: self.tree.sequence(steps, value.code), ..value }
    }

    fn is_counted(&self, code: Expr) -> bool {
        self.tree.types.needs_drop(self.tree.ty(code))
    }

    /// Code that owns the value.
    pub fn own(&mut self, value: &Value) -> Expr {
        let layout = self.layout(&value.ty);
        if self.tree.is_place(value.code) && self.tree.types.needs_drop(layout) {
            self.tree.add(ExprKind::Retain(value.code), layout)
        } else if self.tree.ty(value.code) != layout {
            self.tree.add(ExprKind::Sequence(Vec::new(), value.code), layout)
        } else {
            value.code
        }
    }

    pub fn owned(&mut self, value: Value) -> Value {
        Value { code: self.own(&value), ..value }
    }

    /// Code that owns nothing. What the value owned lasts to the end of the nearest scope.
    pub fn lend(&mut self, value: &Value) -> Expr {
        if self.is_counted(value.code) { self.tree.place(value.code) } else { value.code }
    }

    /// A step that evaluates the value and drops it.
    pub fn discard(&mut self, value: &Value) -> Expr {
        let code = self.lend(value);
        self.tree.steps(vec![code])
    }

    /// Gives up a value that `keep` has held, which must not be used again.
    pub fn release(&mut self, held: Value) -> Value {
        Value { code: self.tree.take(held.code).unwrap_or(held.code), ..held }
    }

    fn is_stable(&self, place: Expr) -> bool {
        match *self.tree.kind(place) {
            _ if self.body.stable.contains(&place) => true,
            ExprKind::Let(local, _) => self.tree.locals[local].owns,
            ExprKind::Part(whole, _) | ExprKind::Sequence(_, whole) => self.is_stable(whole),
            _ => false,
        }
    }

    fn is_exposed(&self, code: Expr) -> bool {
        self.tree.is_place(code) && self.is_counted(code) && !self.is_stable(code)
    }

    pub fn note_effect(&mut self) {
        self.body.last_effect = self.tree.exprs.len();
    }

    /// Makes the value safe from the code that has been made since its own.
    pub fn guarded(&mut self, value: Value) -> Value {
        if value.code.index() < self.body.last_effect && self.is_exposed(value.code) {
            self.owned(value)
        } else {
            value
        }
    }

    /// Evaluates a value among the steps. The result can be used many times, until other code runs.
    pub fn peek(&mut self, value: Value, steps: &mut Vec<Expr>) -> Value {
        let is_stable = !self.tree.is_place(value.code) || self.is_stable(value.code);
        let is_variable = is_stable && matches!(self.tree.kind(value.code), ExprKind::Local(_));
        if is_variable || self.tree.is_constant(value.code) && !self.is_counted(value.code) {
            return value;
        }
        let code = self.tree.hold(value.code, steps);
        self.body.stable.extend((is_stable || !self.is_counted(code)).then_some(code));

        Value { code, ..value }
    }

    /// As `peek`, to the end of the nearest scope whatever runs.
    pub fn keep(&mut self, value: Value, steps: &mut Vec<Expr>) -> Value {
        let value = if self.is_exposed(value.code) { self.owned(value) } else { value };
        self.peek(value, steps)
    }

    /// The value without what an earlier test told of it, if a call may have changed it since.
    pub fn unnarrowed(&self, value: Value) -> Value {
        self.body.wider.get(&value.code).cloned().unwrap_or(value)
    }

    /// As `unnarrowed`, if the place that it goes to takes that.
    pub fn unnarrowed_for(&self, value: Value, to: &Type) -> Value {
        let wider = self.unnarrowed(value.clone());
        if self.inference.resolved(&wider.ty) == self.inference.resolved(to) { wider } else { value }
    }

    pub fn part(&mut self, whole: &Value, index: usize, ty: &Type) -> Result<Value> {
        let layout = self.layout(ty);
        let code = self.tree.part(whole.code, index, layout);
        self.typed(code, ty, "a part of this value")
    }

    /// The value is used many times.
    pub fn parts(&mut self, tuple: &Value) -> Result<Vec<Value>> {
        tuple.ty.parts().iter().enumerate().map(|(index, ty)| self.part(tuple, index, ty)).collect()
    }

    pub fn tuple(&mut self, parts: Vec<Value>) -> Value {
        let codes = parts.iter().map(|part| self.own(part)).collect();
        let ty = Type::Tuple(parts.into_iter().map(|part| part.ty).collect());
        let layout = self.layout(&ty);
        Value { code: self.tree.record(layout, codes), ty }
    }

    /// Of a value that is used many times.
    pub fn is_none(&mut self, value: &Value) -> Expr {
        match value.ty {
            Type::Optional(_) if self.is_reference(&value.ty) => self.tree.compare_with(Relation::Eq, value.code, 0),
            Type::Optional(_) => self.tree.is_case(value.code, 0),
            _ => self.tree.bool(value.ty == Type::None),
        }
    }

    /// What is in a value that is known not to be `None`.
    pub fn payload(&mut self, value: &Value) -> Result<Value> {
        match &value.ty {
            Type::Optional(inner) if self.is_reference(inner) => self.typed(value.code, inner, "this value"),
            Type::Optional(inner) => self.part(value, 1, inner),
            _ => Ok(value.clone()),
        }
    }

    /// As `payload`, with the builtin that raises for `None`, and its message.
    pub fn unwrap(&mut self, value: Value, raiser: &str, message: &str) -> Result<Value> {
        if !matches!(value.ty, Type::Optional(_)) {
            return Ok(value);
        }
        let mut steps = Vec::new();
        let held = self.peek(value, &mut steps);
        let (is_none, failure) = (self.is_none(&held), self.raise_builtin(raiser, message)?);
        self.tree.check(is_none, failure, &mut steps);
        let inner = self.payload(&held)?;
        Ok(self.after(steps, inner))
    }

    /// One of two values, as the type that has both.
    pub fn either(&mut self, condition: Expr, then: Value, otherwise: Value) -> Result<Value> {
        let Some(ty) = self.join(&then.ty, &otherwise.ty) else {
            return self.refuse(format!(
                "a value that is either `{}` or `{}`",
                self.show(&then.ty),
                self.show(&otherwise.ty)
            ));
        };
        let (then, otherwise) = (self.convert(then, &ty)?, self.convert(otherwise, &ty)?);
        let (yes, no) = (self.own(&then), self.own(&otherwise));
        Ok(Value { code: self.tree.choose(condition, yes, no), ty: then.ty })
    }

    /// Does the work for an `int` and for a `float`, on a value that may be either.
    pub fn split_number(&mut self, number: Value, work: &dyn Fn(&mut Self, Value) -> Result<Value>) -> Result<Value> {
        let mut steps = Vec::new();
        let held = self.peek(number, &mut steps);
        let (whole, real) = (self.part(&held, 0, &Type::Int)?, self.part(&held, 1, &Type::Float)?);
        let (is_whole, then, otherwise) = (self.tree.is_case(held.code, 0), work(self, whole)?, work(self, real)?);
        let value = self.either(is_whole, then, otherwise)?;
        Ok(self.after(steps, value))
    }

    /// Of any number.
    pub fn floated(&mut self, value: Value) -> Result<Value> {
        match value.ty {
            Type::Number => self.split_number(value, &|this, value| this.floated(value)),
            _ => Ok(Value { code: self.tree.convert(value.code, Ty::F64), ty: Type::Float }),
        }
    }

    /// A `bool` as an `int`, and anything else as it is.
    pub fn promoted(&mut self, value: Value) -> Value {
        if value.ty == Type::Bool {
            Value { code: self.tree.convert(value.code, Ty::I64), ty: Type::Int }
        } else {
            value
        }
    }

    pub fn mismatch<T>(&self, wanted: &Type, found: &Type) -> Result<T> {
        let message = format!("expected `{}`, found `{}`", self.show(wanted), self.show(found));
        let help = match (self.inference.shallow(wanted), found) {
            (Type::Int, Type::Bool) => "a `bool` prints as True or False; convert it with `int()`",
            (Type::Int, Type::Number) => "a `float` can get here too; convert it with `int()`",
            (_, Type::Optional(_)) => "test it with `is not None` first",
            _ => return self.fail(message),
        };
        Err(pxx_base::Diagnostic::error(self.tree.span, message).help(help).into())
    }

    pub fn coerce(&mut self, value: Value, to: &Type) -> Result<Value> {
        if self.accepts(to, &value.ty) { self.convert(value, to) } else { self.mismatch(to, &value.ty) }
    }

    /// To a type that accepts it.
    pub fn convert(&mut self, value: Value, to: &Type) -> Result<Value> {
        let (mut steps, layout, to) = (Vec::new(), self.layout(to), self.inference.shallow(to));
        let value = self.unnarrowed_for(value, &to);
        let code = match (&value.ty, &to) {
            (_, Type::Hole(_)) => return self.unknown("this value"),
            (from, _) if self.inference.resolved(from) == self.inference.resolved(&to) => value.code,
            (Type::Never, _) => self.tree.never(value.code, layout),
            (Type::None, _) => {
                steps.push(value.code);
                self.tree.add(ExprKind::Zero, if self.is_reference(&to) { Ty::WORD } else { layout })
            }
            (Type::Int, Type::Number) => self.tree.add(ExprKind::Variant(0, value.code), layout),
            (Type::Float, Type::Number) => self.tree.add(ExprKind::Variant(1, value.code), layout),
            (from, _) if self.is_reference(from) => value.code,
            (Type::Optional(_), _) => {
                let (held, none) = (self.peek(value, &mut steps), self.tree.add(ExprKind::Zero, layout));
                let (is_none, inner) = (self.is_none(&held), self.payload(&held)?);
                let present = self.convert(inner, &to)?;
                let present = self.own(&present);
                self.tree.choose(is_none, none, present)
            }
            (_, Type::Optional(inner)) => {
                let present = self.convert(value, inner)?;
                if self.is_reference(inner) {
                    present.code
                } else {
                    let payload = self.own(&present);
                    self.tree.add(ExprKind::Variant(1, payload), layout)
                }
            }
            (Type::Tuple(_), Type::Tuple(wanted)) => {
                let held = self.peek(value, &mut steps);
                let parts = self.parts(&held)?.into_iter().zip(wanted).map(|(part, ty)| self.convert(part, ty));
                let parts = parts.collect::<Result<_>>()?;
                self.tuple(parts).code
            }
            (Type::Tuple(_), Type::Object(_, item)) => {
                let held = self.keep(value, &mut steps);
                let parts = self.parts(&held)?;
                let list = self.list_of(parts, &item[0])?;
                self.call_builtin("_frozen", vec![list])?.code
            }
            // What is left differs in holes that are still empty.
            _ => value.code,
        };
        Ok(self.after(steps, Value { code, ty: to }))
    }
}
