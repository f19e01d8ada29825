//! Operators on numbers. On known values they are exact, and what would panic at run time is an error.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};
use pxx_typed::{Expr, ExprKind, Op, Relation};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use crate::constants::{Const, rounded};
use crate::expressions::Hint;
use crate::syntax::{Node, Reach};
use crate::types::{Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

const OVERFLOW: &str = "integer overflow";

/// Of a `comptime_int`.
const MOST_BITS: u64 = 1 << 20;

fn exact(op: Op, left: &BigInt, right: &BigInt) -> BigInt {
    match op {
        Op::Add => left + right,
        Op::Sub => left - right,
        Op::Mul => left * right,
        Op::Div => left / right,
        Op::Rem => left % right,
        Op::And => left & right,
        Op::Or => left | right,
        Op::Xor => left ^ right,
        Op::Shl => left << right.to_u64().unwrap_or_default().min(MOST_BITS + 1),
        Op::Shr => left >> right.to_u64().unwrap_or(u64::MAX),
    }
}

pub fn operation(sign: &str) -> Op {
    match &sign[..1] {
        "+" => Op::Add,
        "-" => Op::Sub,
        "*" => Op::Mul,
        "/" => Op::Div,
        "%" => Op::Rem,
        "&" => Op::And,
        "|" => Op::Or,
        "^" => Op::Xor,
        "<" => Op::Shl,
        _ => Op::Shr,
    }
}

impl Checker<'_> {
    pub fn require_int(&self, value: &Value) -> Flow<BigInt> {
        self.require_defined(value)?;
        value.as_int().cloned().map_or_else(|| self.error("this number is not known at compile time"), Ok)
    }

    pub fn float(&self, ty: Type, number: Quad) -> Value {
        let bits = if let Shape::Float(bits) = self.types[ty] { bits } else { 128 };
        Value::new(ty, Const::float(rounded(number, bits)))
    }

    /// The tree computes an integer of 65 to 127 bits as one of 128.
    pub fn wrapped(&mut self, value: Expr) -> Expr {
        let Some((bits @ 65..128, _)) = self.tree.types.as_int(self.tree.ty(value)) else { return value };
        let spare = self.tree.word((128 - bits).into());
        let raised = self.tree.binary(Op::Shl, value, spare);
        self.tree.binary(Op::Shr, raised, spare)
    }

    /// On numbers of one type, with no check. Integers wrap.
    pub fn operate(&mut self, op: Op, left: &Value, right: &Value) -> Flow<Value> {
        let ty = left.ty;
        if let Some((a, b)) = left.as_int().zip(right.as_int()) {
            let number = self.types.wrap(ty, exact(op, a, b));
            return if number.bits() > MOST_BITS {
                self.refuse(format!("an integer of more than {MOST_BITS} bits"))
            } else {
                Ok(Value::int(ty, number))
            };
        }
        if let Some((a, b)) = left.known().and_then(Const::as_float).zip(right.known().and_then(Const::as_float)) {
            let number = match op {
                Op::Add => a + b,
                Op::Sub => a - b,
                Op::Mul => a * b,
                Op::Div => a / b,
                _ => a % b,
            };
            return Ok(self.float(ty, number.value));
        }
        let (left, right) = (self.expr(left)?, self.expr(right)?);
        let result = self.tree.binary(op, left, right);
        let result = self.wrapped(result);
        self.hold(ty, result)
    }

    /// Whether a sum, a difference or a product of integers does not fit their type.
    pub fn overflows(&mut self, op: Op, left: &Value, right: &Value) -> Flow<Value> {
        if let Some((a, b)) = left.as_int().zip(right.as_int()) {
            return Ok(Value::bool(!self.types.holds(left.ty, &exact(op, a, b))));
        }
        let (a, b) = (self.expr(left)?, self.expr(right)?);
        let mut truth = self.tree.add(ExprKind::Overflows(op, a, b), pxx_typed::Ty::BOOL);
        let raw = self.tree.binary(op, a, b);
        if let wrapped = self.wrapped(raw)
            && wrapped != raw
        {
            let differs = self.tree.compare(Relation::Ne, raw, wrapped);
            truth = self.tree.or(truth, differs);
        }
        self.hold(Type::BOOL, truth)
    }

    fn checked(&mut self, op: Op, left: &Value, right: &Value) -> Flow<Value> {
        let is_odd = matches!(self.types.as_int(left.ty), Some((65..128, _)));
        if is_odd || left.known().and(right.known()).is_some() {
            let overflows = self.overflows(op, left, right)?;
            let fits = self.not(&overflows)?;
            self.ensure(&fits, OVERFLOW)?;
        } else if !self.frame.is_unchecked {
            let (a, b, failure) = (self.expr(left)?, self.expr(right)?, self.failure(OVERFLOW)?);
            let result = self.tree.checked(op, a, b, failure);
            return self.hold(left.ty, result);
        }
        self.operate(op, left, right)
    }

    fn failure(&mut self, message: &str) -> Flow<Expr> {
        self.conditional(|this| this.fail::<()>(message))
    }

    /// The quotient towards zero, or its remainder.
    pub fn divide(&mut self, op: Op, left: &Value, right: &Value) -> Flow<Value> {
        let is_float = self.types.is_float(left.ty);
        let is_zero = right.known().and_then(Const::as_float).is_some_and(Float::is_zero);
        if is_zero && (!is_float || left.ty == Type::COMPTIME_FLOAT) {
            return self.error("division by zero");
        }
        if let Some((a, b)) = left.as_int().zip(right.as_int()) {
            self.ensure(&Value::bool(self.types.holds(left.ty, &exact(op, a, b))), OVERFLOW)?;
        } else if !is_float && !self.frame.is_unchecked {
            let operands = (self.expr(left)?, self.expr(right)?);
            let (by_zero, overflow) = (self.failure("division by zero")?, self.failure(OVERFLOW)?);
            let result = self.tree.divide(op, operands, by_zero, overflow);
            return self.hold(left.ty, result);
        }
        self.operate(op, left, right)
    }

    pub fn arithmetic(&mut self, sign: &str, left: Value, right: Value) -> Flow<Value> {
        let op = operation(sign);
        if self.types.as_pointer(left.ty).is_some_and(|it| it.reach == Reach::Many) && matches!(sign, "+" | "-") {
            if op == Op::Sub && self.types.as_pointer(right.ty).is_some_and(|it| it.reach != Reach::Slice) {
                return self.distance(&left, &right);
            }
            let count = self.coerce(right, Type::USIZE)?;
            return self.advance(op, &left, &count);
        }
        if sign == "<<|" {
            return self.call_builtin("saturatingShift", vec![left, right]);
        }
        let may_be_negative = [&left, &right].iter().any(|value| match value.known() {
            Some(constant) => constant.as_float().is_some_and(Float::is_negative),
            None => self.types.as_int(value.ty).is_none_or(|(_, is_signed)| is_signed),
        });
        let [left, right] = self.peers([left, right])?;
        let (ty, is_bitwise) = (left.ty, matches!(op, Op::And | Op::Or | Op::Xor));
        let (is_integer, is_known) = (self.types.is_integer(ty), left.known().and(right.known()).is_some());
        let is_float = self.types.is_float(ty) && !is_bitwise && sign.len() == 1;
        if !(is_integer || is_float || is_bitwise && ty == Type::BOOL) {
            return self.error(format!("`{sign}` does not take `{}`", self.show(ty)));
        }
        match sign {
            "%" if may_be_negative => self.error("signed integers and floats need `@rem` or `@mod`"),
            "/" if is_integer && !is_known && self.types.as_int(ty).is_some_and(|it| it.1) => {
                self.error("signed integers need `@divTrunc`, `@divFloor` or `@divExact`")
            }
            "/" | "%" => self.divide(op, &left, &right),
            "+" | "-" | "*" if is_integer => self.checked(op, &left, &right),
            "+|" | "-|" | "*|" if ty != Type::COMPTIME_INT => {
                let name = ["saturatingAdd", "saturatingSub", "saturatingMul"][op as usize];
                self.call_builtin(name, vec![left, right])
            }
            _ => self.operate(op, &left, &right),
        }
    }

    /// Evaluates the count of a shift of a value of this type.
    pub fn shift_count(&mut self, ty: Type, node: &Node) -> Flow<Value> {
        let Some((bits, _)) = self.types.as_int(ty) else {
            if ty != Type::COMPTIME_INT {
                return self.expected("an integer", ty);
            }
            return match self.value(node, &Hint::of(ty))? {
                count if count.as_int().is_some_and(|count| !count.is_negative()) => Ok(count),
                _ => self.error("a `comptime_int` is shifted by a known count only; give it a type with `@as`"),
            };
        };
        let count = self.types.fitting(&BigInt::zero(), &bits.saturating_sub(1).into());
        let count = self.typed(node, count)?;
        let is_small = self.compare(Relation::Lt, count.clone(), Value::int(Type::COMPTIME_INT, bits.max(1)))?;
        self.ensure(&is_small, "shift amount is greater than the type size")?;
        Ok(count)
    }

    pub fn shift(&mut self, sign: &str, left: Value, right: &Node) -> Flow<Value> {
        let count = self.shift_count(left.ty, right)?;
        let count = self.convert(&count, left.ty)?;
        self.operate(operation(sign), &left, &count)
    }

    pub fn not(&mut self, truth: &Value) -> Flow<Value> {
        self.require_defined(truth)?;
        if let Some(known) = truth.as_truth() {
            return Ok(Value::bool(!known));
        }
        let truth = self.consume(truth)?;
        let opposite = self.tree.not(truth);
        self.hold(Type::BOOL, opposite)
    }

    pub fn prefix(&mut self, sign: &str, value: Value) -> Flow<Value> {
        self.require_defined(&value)?;
        let (ty, int) = (value.ty, self.types.as_int(value.ty));
        match sign {
            "!" | "~" if ty == Type::BOOL => self.not(&value),
            "~" if int.is_some() => self.operate(Op::Xor, &value, &Value::int(ty, self.types.wrap(ty, (-1).into()))),
            "-%" if self.types.is_integer(ty) => self.operate(Op::Sub, &Value::int(ty, 0), &value),
            "-" if self.types.is_integer(ty) && int.is_none_or(|it| it.1) => {
                self.checked(Op::Sub, &Value::int(ty, 0), &value)
            }
            "-" if let Some(number) = value.known().and_then(Const::as_float).filter(|_| self.types.is_float(ty)) => {
                Ok(self.float(ty, -number))
            }
            "-" if self.types.is_float(ty) => {
                let value = self.expr(&value)?;
                Ok(Value::runtime(ty, self.tree.negate(value)))
            }
            _ => self.error(format!("`{sign}` does not take `{}`", self.show(ty))),
        }
    }
}
