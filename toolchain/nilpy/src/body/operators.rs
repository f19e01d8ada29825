//! Arithmetic. What is more than one checked instruction is a method in the library.

use pxx_typed::{Op, Relation, Result};
use ruff_python_ast::{Operator, UnaryOp};

use super::Value;
use crate::Checker;
use crate::types::Type;

impl Checker<'_> {
    pub fn unary(&mut self, op: UnaryOp, value: Value) -> Result<Value> {
        let value = self.promoted(value);
        match (op, &value.ty) {
            (_, Type::Number) => self.split_number(value, &|this, value| this.unary(op, value)),
            (UnaryOp::UAdd, Type::Int | Type::Float) => Ok(value),
            (UnaryOp::USub, Type::Float) => Ok(Value { code: self.tree.negate(value.code), ..value }),
            (UnaryOp::Invert, Type::Int) => Ok(Value { code: self.tree.invert(value.code), ..value }),
            (UnaryOp::USub, Type::Int) => {
                let zero = self.int(0);
                self.binary(Operator::Sub, zero, value)
            }
            (UnaryOp::UAdd, _) => self.call_special(value, "__pos__", Vec::new()),
            (UnaryOp::USub, _) => self.call_special(value, "__neg__", Vec::new()),
            _ => self.call_special(value, "__invert__", Vec::new()),
        }
    }

    /// For `+=` and its like.
    pub fn update(&mut self, op: Operator, left: Value, right: Value) -> Result<Value> {
        let name = op.in_place_dunder();
        if self.has_method(&left.ty, name) {
            self.call_special(left, name, vec![right])
        } else {
            self.binary(op, left, right)
        }
    }

    /// Does the work for each kind of number that the two may be.
    pub fn split_pair(
        &mut self,
        left: Value,
        right: Value,
        work: &dyn Fn(&mut Self, Value, Value) -> Result<Value>,
    ) -> Result<Value> {
        let mut steps = Vec::new();
        let (left, right) = (self.peek(left, &mut steps), self.peek(right, &mut steps));
        let value = if left.ty == Type::Number {
            self.split_number(left, &|this, left| work(this, left, right.clone()))?
        } else {
            self.split_number(right, &|this, right| work(this, left.clone(), right))?
        };
        Ok(self.after(steps, value))
    }

    pub fn binary(&mut self, op: Operator, left: Value, right: Value) -> Result<Value> {
        if left.ty.is_numeric() && right.ty.is_numeric() {
            return self.arithmetic(op, left, right);
        }
        let is_reflected = self.has_method(&right.ty, op.reflected_dunder());
        let prefers_right = is_reflected && (left.ty.is_numeric() || left.ty == Type::Str && op != Operator::Mod);
        if self.has_method(&left.ty, op.dunder()) && !prefers_right && !left.ty.is_numeric() {
            let before = self.show(&right.ty);
            if !matches!(right.ty, Type::Optional(_) | Type::None)
                || op == Operator::Mod
                || matches!(left.ty, Type::Object(..))
            {
                return match (&left.ty, &right.ty) {
                    (Type::Tuple(_), Type::Tuple(_)) if op == Operator::Add => self.join_tuples(left, right),
                    (Type::Str, other) if op == Operator::Add && *other != Type::Str => {
                        self.fail(format!("there is no `+` for `str` and `{before}`"))
                    }
                    _ => self.call_special(left, op.dunder(), vec![right]),
                };
            }
        } else if is_reflected {
            let mut steps = Vec::new();
            let left = self.keep(left, &mut steps);
            let value = self.call_special(right, op.reflected_dunder(), vec![left])?;
            return Ok(self.after(steps, value));
        }
        self.no_operator(op.as_str(), &left.ty, &right.ty)
    }

    pub fn no_operator<T>(&self, sign: &str, left: &Type, right: &Type) -> Result<T> {
        let message = format!("there is no `{sign}` for `{}` and `{}`", self.show(left), self.show(right));
        let mut error = pxx_base::Diagnostic::error(self.tree.span, message);
        let may_be_none = [left, right].iter().any(|ty| matches!(ty, Type::Optional(_)));
        error.help.extend(may_be_none.then(|| "test it with `is not None` first".into()));
        Err(error.into())
    }

    fn join_tuples(&mut self, left: Value, right: Value) -> Result<Value> {
        let mut steps = Vec::new();
        let (left, right) = (self.peek(left, &mut steps), self.peek(right, &mut steps));
        let parts = [self.parts(&left)?, self.parts(&right)?].concat();
        let whole = self.tuple(parts);
        Ok(self.after(steps, whole))
    }

    fn arithmetic(&mut self, op: Operator, left: Value, right: Value) -> Result<Value> {
        let plain = match op {
            Operator::Add => Some(Op::Add),
            Operator::Sub => Some(Op::Sub),
            Operator::Mult => Some(Op::Mul),
            Operator::BitAnd => Some(Op::And),
            Operator::BitOr => Some(Op::Or),
            Operator::BitXor => Some(Op::Xor),
            _ => None,
        };
        let is_bitwise =
            matches!(op, Operator::BitAnd | Operator::BitOr | Operator::BitXor | Operator::LShift | Operator::RShift);
        if let (Some(op), true, Type::Bool, Type::Bool) = (plain, is_bitwise, &left.ty, &right.ty) {
            return Ok(Value { code: self.tree.binary(op, left.code, right.code), ..left });
        }
        let (left, right) = (self.promoted(left), self.promoted(right));
        let (a, b) = (self.tree.as_int(left.code), self.tree.as_int(right.code));
        let is_fraction = op == Operator::Pow && b.is_some_and(|exponent| exponent < 0);
        match (&left.ty, &right.ty, plain) {
            (Type::Int, Type::Int, Some(op)) if is_bitwise => {
                Ok(Value { code: self.tree.binary(op, left.code, right.code), ..left })
            }
            (Type::Int, Type::Int, Some(op)) => {
                let failure = self.call_builtin("_overflow", Vec::new())?;
                Ok(Value { code: self.tree.checked(op, left.code, right.code, failure.code), ..left })
            }
            (Type::Int, Type::Int, _) if !is_fraction => {
                match a.zip(b).and_then(|(a, b)| folded(op, a as i64, b as i64)) {
                    Some(value) => Ok(self.int(value)),
                    None => self.call_special(left, op.dunder(), vec![right]),
                }
            }
            _ if is_bitwise => self.no_operator(op.as_str(), &left.ty, &right.ty),
            (Type::Number, Type::Int | Type::Number, _) | (Type::Int, Type::Number, _) => {
                self.split_pair(left, right, &|this, left, right| this.arithmetic(op, left, right))
            }
            _ => {
                let (left, right) = (self.floated(left)?, self.floated(right)?);
                let is_safe_division =
                    op == Operator::Div && self.tree.as_float(right.code).is_some_and(|by| by != 0.0);
                match plain.or(is_safe_division.then_some(Op::Div)) {
                    Some(op) => Ok(Value { code: self.tree.binary(op, left.code, right.code), ..left }),
                    None => self.call_special(left, op.dunder(), vec![right]),
                }
            }
        }
    }

    /// Exact also between an `int` and a `float`.
    pub fn compare_numbers(&mut self, relation: Relation, left: Value, right: Value) -> Result<Value> {
        let (left, right) = (self.promoted(left), self.promoted(right));
        let is_exact = |this: &Self, value: &Value| {
            value.ty == Type::Float || this.tree.as_int(value.code).is_some_and(|it| it.abs() < 1 << 53)
        };
        let (left, right) = match (&left.ty, &right.ty) {
            (Type::Number, _) | (_, Type::Number) => {
                return self.split_pair(left, right, &|this, left, right| this.compare_numbers(relation, left, right));
            }
            (Type::Int, Type::Int) => (left, right),
            _ if is_exact(self, &left) && is_exact(self, &right) => (self.floated(left)?, self.floated(right)?),
            _ => (self.call_builtin("_difference", vec![left, right])?, self.float(0.0)),
        };
        Ok(Value { code: self.tree.compare(relation, left.code, right.code), ty: Type::Bool })
    }
}

/// So that `10**9 + 7` and `1 << 20` are constants.
fn folded(op: Operator, left: i64, right: i64) -> Option<i64> {
    match op {
        Operator::Pow => left.checked_pow(right.try_into().ok()?),
        Operator::LShift => left.checked_mul(2i64.checked_pow(right.try_into().ok()?)?),
        Operator::FloorDiv if right > 0 => Some(left.div_euclid(right)),
        _ => None,
    }
}
