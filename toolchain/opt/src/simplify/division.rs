//! Integer division: narrowed where the operands allow, and by a constant turned into a multiplication.
//!
//! For a divisor `d` and dividends below `2^n`, `m = ceil(2^p / d)` gives `x / d = x * m >> p` whenever the
//! excess `m * d - 2^p` is at most `2^(p - n)`. The least such `p` is used.

use pxx_ir::{Binary, Type, Unary, Value};

use super::Simplifier;
use super::ranges::Range;

/// The multiplier, and the shift from `least_shift` up.
fn reciprocal(divisor: u64, dividend_bits: u32, least_shift: u32) -> (u128, u32) {
    let divisor = u128::from(divisor);
    let candidates = (least_shift.max(dividend_bits)..128).map(|shift| ((1u128 << shift).div_ceil(divisor), shift));
    let mut fitting =
        candidates.filter(|&(multiplier, shift)| multiplier * divisor - (1 << shift) <= 1 << (shift - dividend_bits));
    fitting.next().expect("the divisor is below 2^63")
}

impl Simplifier<'_> {
    pub(super) fn rewrite_division(&mut self, op: Binary, left: Value, right: Value) -> Option<Value> {
        let (ty, a, b) = (self.ty(left), self.range(left), self.range(right));
        let (is_signed, is_remainder) =
            (matches!(op, Binary::Div | Binary::Rem), matches!(op, Binary::Rem | Binary::URem));
        if is_signed && a.is_natural() && b.is_natural() {
            return Some(self.binary(if is_remainder { Binary::URem } else { Binary::UDiv }, left, right));
        }
        let fits_signed = a.union(b).is_within(Range::I32) && !(a.contains(i32::MIN.into()) && b.contains(-1));
        if ty == Type::I64 && if is_signed { fits_signed } else { a.union(b).is_within(Range::U32) } {
            let (left, right) = (self.truncate(left), self.truncate(right));
            let narrow = self.binary(op, left, right);
            return Some(self.resize(narrow, ty, is_signed));
        }
        let divisor = self.constant(right).filter(|&divisor| divisor > 1)?;
        if !is_signed && divisor.count_ones() == 1 {
            let (op, operand) =
                if is_remainder { (Binary::And, divisor - 1) } else { (Binary::Shr, divisor.ilog2().into()) };
            return Some(self.binary_const(op, left, operand));
        }
        if !self.reduces_strength {
            return None;
        }
        let quotient =
            if is_signed { self.signed_quotient(left, divisor) } else { self.unsigned_quotient(left, divisor as u64) };
        let result = if is_remainder {
            let multiple = self.binary_const(Binary::Mul, quotient, divisor);
            self.binary(Binary::Sub, left, multiple)
        } else {
            quotient
        };
        self.refine(result, a.after(op, b, ty));
        Some(result)
    }

    /// Whether a product twice as wide as the value fits a register.
    fn has_room(&self, value: Value) -> bool {
        self.ty(value) == Type::I32 && self.function.pointer == Type::I64
    }

    fn unsigned_quotient(&mut self, dividend: Value, divisor: u64) -> Value {
        let (ty, range) = (self.ty(dividend), self.range(dividend));
        let dividend_bits = if range.is_natural() { range.mask().count_ones() } else { ty.bits() };
        let (multiplier, shift) = reciprocal(divisor, dividend_bits, 0);
        if self.function.pointer == Type::I64 && multiplier >> (64 - dividend_bits) == 0 && shift < 64 {
            let wide = self.resize(dividend, Type::I64, false);
            let product = self.binary_const(Binary::Mul, wide, multiplier as i64);
            let quotient = self.binary_const(Binary::Shr, product, shift.into());
            return self.resize(quotient, ty, false);
        }
        if self.has_room(dividend) {
            let wide = self.resize(dividend, Type::I64, false);
            let quotient = self.binary_const(Binary::UMulHigh, wide, reciprocal(divisor, 32, 64).0 as i64);
            return self.truncate(quotient);
        }
        let (multiplier, shift) = reciprocal(divisor, dividend_bits, ty.bits());
        let high = self.binary_const(Binary::UMulHigh, dividend, multiplier as i64);
        if multiplier >> ty.bits() == 0 {
            return self.binary_const(Binary::Shr, high, (shift - ty.bits()).into());
        }
        // The multiplier has one bit too many, so the dividend is added, halved first so as not to overflow.
        let difference = self.binary(Binary::Sub, dividend, high);
        let half = self.binary_const(Binary::Shr, difference, 1);
        let sum = self.binary(Binary::Add, half, high);
        self.binary_const(Binary::Shr, sum, (shift - ty.bits() - 1).into())
    }

    fn signed_quotient(&mut self, dividend: Value, divisor: i64) -> Value {
        let (ty, bits) = (self.ty(dividend), self.ty(dividend).bits());
        if divisor.count_ones() == 1 {
            let sign =
                if divisor == 2 { dividend } else { self.binary_const(Binary::Sar, dividend, i64::from(bits) - 1) };
            let bias = self.binary_const(Binary::Shr, sign, (bits - divisor.ilog2()).into());
            let biased = self.binary(Binary::Add, dividend, bias);
            return self.binary_const(Binary::Sar, biased, divisor.ilog2().into());
        }
        let (multiplier, shift) = reciprocal(divisor as u64, bits - 1, bits);
        let floor = if self.has_room(dividend) {
            let wide = self.unary(Unary::SignExtend, dividend, Type::I64);
            let product = self.binary_const(Binary::Mul, wide, multiplier as i64);
            let floor = self.binary_const(Binary::Sar, product, shift.into());
            self.truncate(floor)
        } else {
            let mut high = self.binary_const(Binary::MulHigh, dividend, multiplier as i64);
            if ty.wrap(multiplier as i64) < 0 {
                high = self.binary(Binary::Add, high, dividend);
            }
            self.binary_const(Binary::Sar, high, (shift - bits).into())
        };
        let sign = self.binary_const(Binary::Sar, dividend, i64::from(bits) - 1);
        self.binary(Binary::Sub, floor, sign)
    }
}
