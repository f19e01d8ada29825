//! Rules for unary and binary operations. A constant goes to the right.

use pxx_ir::{Binary, Inst, Type, Unary, Value};

use super::Simplifier;
use super::ranges::Range;

/// The `f80` that is exactly this `f64`, unless that is subnormal or not finite.
fn widen_to_80(float: f64) -> Option<Inst> {
    let (bits, sign) = (float.to_bits(), u16::from(float.is_sign_negative()) << 15);
    let exponent = (bits >> 52 & 0x7ff) as u16 + (16383 - 1023);
    if float == 0.0 {
        Some(Inst::Const80(sign, 0))
    } else {
        float.is_normal().then_some(Inst::Const80(sign | exponent, 1 << 63 | bits << 11))
    }
}

impl Simplifier<'_> {
    pub(super) fn rewrite_unary(&mut self, op: Unary, arg: Value, ty: Type) -> Option<Value> {
        use Unary::*;
        let from = self.ty(arg);
        if let Some(bits) = self.constant(arg) {
            if ty == Type::F80 {
                let double = if from == Type::F64 { bits } else { op.evaluate(from, Type::F64, bits)? };
                return Some(self.function.intern(widen_to_80(f64::from_bits(double as u64))?, ty));
            }
            return op.evaluate(from, ty, bits).map(|bits| self.int(ty, bits));
        }
        let fits = |bits: u32| self.range(arg).is_within(Range { low: -1 << (bits - 1), high: !(-1 << (bits - 1)) });
        Some(match (op, self.def(arg)) {
            (Truncate, _) => return self.narrow(arg),
            (Neg, Inst::Unary(Neg, inner))
            | (Not, Inst::Unary(Not, inner))
            | (Bitcast, Inst::Unary(Bitcast, inner)) => inner,
            (Extend8, _) if fits(8) => arg,
            (Extend16, _) if fits(16) => arg,
            (SignExtend, Inst::Unary(Truncate, wide)) if self.range(wide).is_within(Range::I32) => wide,
            (ZeroExtend, Inst::Unary(Truncate, wide)) if self.range(wide).is_within(Range::U32) => wide,
            // A parameter may be a counter, whose sign extension goes when it is widened.
            (SignExtend, def)
                if self.general_range(arg).is_natural() && (def != Inst::Param || self.reduces_strength) =>
            {
                self.unary(ZeroExtend, arg, ty)
            }
            (SignedToFloat, Inst::Unary(SignExtend, narrow)) => self.unary(op, narrow, ty),
            (UnsignedToFloat, _) if self.range(arg).is_natural() => self.unary(SignedToFloat, arg, ty),
            // The inner conversion is exact, so the outer one can start from its operand.
            (FloatToFloat | FloatToInt | RoundToInt, Inst::Unary(FloatToFloat, inner))
                if self.ty(inner).bytes() < from.bytes() =>
            {
                if self.ty(inner) == ty {
                    inner
                } else {
                    self.unary(op, inner, ty)
                }
            }
            (FloatToFloat, Inst::Unary(SignedToFloat, int)) if from.bytes() > self.ty(int).bytes() => {
                self.unary(SignedToFloat, int, ty)
            }
            _ => return None,
        })
    }

    pub(super) fn rewrite_binary(&mut self, op: Binary, left: Value, right: Value) -> Option<Value> {
        let ty = self.ty(left);
        match (self.constant(left), self.constant(right)) {
            (Some(left), Some(right)) => op.evaluate(ty, left, right).map(|bits| self.int(ty, bits)),
            _ if ty.is_float() => self.rewrite_float(op, left, right),
            (Some(_), None) if op.commutes() => Some(self.binary(op, right, left)),
            (_, Some(constant)) if let Some(value) = self.rewrite_with_constant(op, left, constant) => Some(value),
            _ if op.divides() => self.rewrite_division(op, left, right),
            _ => self.rewrite_integers(op, left, right).or_else(|| self.shrink(op, left, right)),
        }
    }

    /// Dividing by a power of two is multiplying by its exact reciprocal.
    fn rewrite_float(&mut self, op: Binary, left: Value, right: Value) -> Option<Value> {
        let ty = self.ty(left);
        let divisor = self.constant(right).filter(|_| op == Binary::Div)?;
        let reciprocal = Binary::Div.evaluate(ty, Unary::SignedToFloat.evaluate(Type::I32, ty, 1)?, divisor)?;
        Some(self.binary_const(Binary::Mul, left, reciprocal))
    }

    fn rewrite_with_constant(&mut self, op: Binary, left: Value, constant: i64) -> Option<Value> {
        use Binary::*;
        let ty = self.ty(left);
        let (bits, range) = (i64::from(ty.bits()), self.range(left));
        let moved = |offset: i32| {
            i32::try_from(constant.checked_add(offset.into())?).ok().filter(|sum| sum.unsigned_abs() < 1 << 28)
        };
        Some(match (op, constant, self.def(left)) {
            (Shl | Shr | Sar | Rol | Ror, ..) if !(0..bits).contains(&constant) => {
                self.binary_const(op, left, constant & (bits - 1))
            }
            (Add | Or | Xor | Shl | Shr | Sar | Rol | Ror, 0, _) | (Mul | Div | UDiv, 1, _) | (And, -1, _) => left,
            (Mul | And, 0, _) | (Rem | URem, 1, _) => self.int(ty, 0),
            (Or, -1, _) => self.int(ty, -1),
            (Xor, -1, _) => self.unary(Unary::Not, left, ty),
            (Mul, -1, _) => self.unary(Unary::Neg, left, ty),
            (Sub, ..) => self.binary_const(Add, left, constant.wrapping_neg()),
            (Add, _, Inst::Address(symbol, offset)) => self.function.intern(Inst::Address(symbol, moved(offset)?), ty),
            (Add, _, Inst::SlotAddress(slot, offset)) => self.function.slot_address(slot, moved(offset)?),
            (Add | Mul | And | Or | Xor, ..) if let Some((inner, first)) = self.with_constant(op, left) => {
                self.binary_const(op, inner, op.evaluate(ty, first, constant)?)
            }
            (Shl | Shr, ..)
                if let Some((inner, first)) = self.with_constant(op, left)
                    && first + constant < bits =>
            {
                self.binary_const(op, inner, first + constant)
            }
            (Mul, 2.., _) if constant.count_ones() == 1 => self.binary_const(Shl, left, constant.ilog2().into()),
            (And, ..) if range.is_natural() && range.mask() & !constant == 0 => left,
            (Sar, ..) if range.is_natural() => self.binary_const(Shr, left, constant),
            (Xor, 1, Inst::Compare(cond, [a, b])) if self.ty(a).is_int() => self.compare(cond.negated(), a, b),
            _ => return None,
        })
    }

    fn rewrite_integers(&mut self, op: Binary, left: Value, right: Value) -> Option<Value> {
        use Binary::*;
        let ty = self.ty(left);
        let count_mask = i64::from(ty.bits()) - 1;
        Some(match op {
            Sub | Xor if left == right => self.int(ty, 0),
            And | Or if left == right => left,
            Sub if self.constant(left) == Some(0) => self.unary(Unary::Neg, right, ty),
            Sub if let Inst::Binary(Add, [a, b]) = self.def(left)
                && (a == right || b == right) =>
            {
                if a == right {
                    b
                } else {
                    a
                }
            }
            Add if let Inst::Unary(Unary::Neg, negated) = self.def(right) => self.binary(Sub, left, negated),
            Or | Xor
                if let Some((value, count)) = self.rotation(left, right).or_else(|| self.rotation(right, left)) =>
            {
                self.binary_const(Rol, value, count)
            }
            Or | Xor if let Some(value) = self.merge_masked(op, left, right) => value,
            Shl | Shr | Sar | Rol | Ror
                if let Some((count, mask)) = self.with_constant(And, right)
                    && !mask & count_mask == 0 =>
            {
                self.binary(op, left, count)
            }
            _ => return None,
        })
    }

    /// Joins two conjunctions that have one mask, or a mask and its opposite, with one operation fewer.
    fn merge_masked(&mut self, op: Binary, left: Value, right: Value) -> Option<Value> {
        let (Inst::Binary(Binary::And, [a, b]), Inst::Binary(Binary::And, [c, d])) = (self.def(left), self.def(right))
        else {
            return None;
        };
        for [mask, chosen, other_mask, other] in [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]] {
            if mask == other_mask {
                let both = self.binary(op, chosen, other);
                return Some(self.binary(Binary::And, both, mask));
            } else if self.def(other_mask) == Inst::Unary(Unary::Not, mask) {
                let difference = self.binary(Binary::Xor, chosen, other);
                let changes = self.binary(Binary::And, difference, mask);
                return Some(self.binary(Binary::Xor, changes, other));
            }
        }
        None
    }

    /// The value and count, if these are the two halves of a rotation to the left.
    fn rotation(&self, high: Value, low: Value) -> Option<(Value, i64)> {
        let (value, count) = self.with_constant(Binary::Shl, high)?;
        (self.with_constant(Binary::Shr, low)? == (value, i64::from(self.ty(value).bits()) - count))
            .then_some((value, count))
    }

    pub(super) fn rewrite_select(&mut self, [condition, then, otherwise]: [Value; 3]) -> Option<Value> {
        let ty = self.ty(then);
        Some(match (self.constant(condition), self.constant(then), self.constant(otherwise)) {
            (Some(truth), ..) => {
                if truth != 0 {
                    then
                } else {
                    otherwise
                }
            }
            _ if then == otherwise => then,
            (_, Some(1), Some(0)) => self.resize(condition, ty, false),
            (_, Some(0), Some(1)) => {
                let opposite = self.binary_const(Binary::Xor, condition, 1);
                self.resize(opposite, ty, false)
            }
            _ if self.with_constant(Binary::Add, then) == Some((otherwise, 1)) => {
                let step = self.resize(condition, ty, false);
                self.binary(Binary::Add, otherwise, step)
            }
            _ => return None,
        })
    }
}
