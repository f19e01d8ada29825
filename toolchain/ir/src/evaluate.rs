//! What operations yield on constants, which are given and returned as [`Inst::Const`](crate::Inst::Const) holds them.
//!
//! The answer is `None` where the machine would fault or raise a float exception, and where a float result is
//! inexact, as the program may have changed the rounding mode.

use crate::{Binary, Cond, Overflow, Type, Unary};

/// Without `f80`, whose constants are not of this form.
fn to_float(ty: Type, bits: i64) -> Option<f64> {
    let float = if ty == Type::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) };
    (!float.is_nan()).then_some(float)
}

fn from_float(ty: Type, float: f64) -> Option<i64> {
    let single = float as f32;
    match ty {
        Type::F32 if f64::from(single) == float && !single.is_subnormal() => Some(ty.wrap(single.to_bits().into())),
        Type::F64 if !float.is_nan() && !float.is_subnormal() => Some(float.to_bits() as i64),
        _ => None,
    }
}

fn int_to_float(ty: Type, int: i128) -> Option<i64> {
    from_float(ty, int as f64).filter(|_| int as f64 as i128 == int)
}

fn float_to_int(ty: Type, whole: f64) -> Option<i64> {
    (whole.abs() < 2f64.powi(ty.bits() as i32 - 1)).then_some(whole as i64)
}

impl Unary {
    pub fn evaluate(self, from: Type, to: Type, bits: i64) -> Option<i64> {
        let (unsigned, sign) = (from.unsigned(bits), 1 << (from.bits() - 1));
        let result = match self {
            Unary::Neg if from.is_float() => bits ^ sign,
            Unary::Neg => bits.wrapping_neg(),
            Unary::Not => !bits,
            Unary::Abs => bits & !sign,
            Unary::Sqrt => {
                let square = to_float(from, bits)?;
                from_float(to, square.sqrt()).filter(|_| is_product(square, square.sqrt(), square.sqrt()))?
            }
            Unary::Extend8 => (bits as i8).into(),
            Unary::Extend16 => (bits as i16).into(),
            Unary::SignExtend | Unary::Truncate | Unary::Bitcast => bits,
            Unary::ZeroExtend => unsigned as i64,
            Unary::SignedToFloat => int_to_float(to, bits.into())?,
            Unary::UnsignedToFloat => int_to_float(to, unsigned.into())?,
            Unary::FloatToInt => float_to_int(to, to_float(from, bits)?.trunc())?,
            Unary::RoundToInt => float_to_int(to, to_float(from, bits).filter(|float| float.fract() == 0.0)?)?,
            Unary::FloatToFloat => from_float(to, to_float(from, bits)?)?,
            Unary::LeadingZeros => (unsigned.leading_zeros() - (64 - from.bits())).into(),
            Unary::TrailingZeros => unsigned.trailing_zeros().min(from.bits()).into(),
            Unary::CountOnes => unsigned.count_ones().into(),
            Unary::SwapBytes => (unsigned.swap_bytes() >> (64 - from.bits())) as i64,
        };
        Some(to.wrap(result))
    }
}

/// Whether `product` is exactly `a` times `b`, and far from where the test itself would underflow.
fn is_product(product: f64, a: f64, b: f64) -> bool {
    let is_moderate = |x: f64| (1e-200..1e200).contains(&x.abs());
    is_moderate(product) && a.mul_add(b, -product) == 0.0
}

impl Binary {
    pub fn evaluate(self, ty: Type, left: i64, right: i64) -> Option<i64> {
        if ty.is_float() {
            return from_float(ty, self.evaluate_exactly(to_float(ty, left)?, to_float(ty, right)?)?);
        }
        let (a, b, bits) = (ty.unsigned(left), ty.unsigned(right), ty.bits());
        let count = right as u32 % bits;
        let result = match self {
            Binary::Add => left.wrapping_add(right),
            Binary::Sub => left.wrapping_sub(right),
            Binary::Mul => left.wrapping_mul(right),
            Binary::Div | Binary::Rem if right == -1 && left == ty.wrap(1 << (bits - 1)) => return None,
            Binary::Div => left.checked_div(right)?,
            Binary::Rem => left.checked_rem(right)?,
            Binary::UDiv => a.checked_div(b)? as i64,
            Binary::URem => a.checked_rem(b)? as i64,
            Binary::MulHigh => ((i128::from(left) * i128::from(right)) >> bits) as i64,
            Binary::UMulHigh => ((u128::from(a) * u128::from(b)) >> bits) as i64,
            Binary::And => left & right,
            Binary::Or => left | right,
            Binary::Xor => left ^ right,
            Binary::Shl => left << count,
            Binary::Shr => (a >> count) as i64,
            Binary::Sar => left >> count,
            Binary::Rol => (a << count | a >> ((bits - count) % bits)) as i64,
            Binary::Ror => (a >> count | a << ((bits - count) % bits)) as i64,
        };
        Some(ty.wrap(result))
    }

    fn evaluate_exactly(self, a: f64, b: f64) -> Option<f64> {
        match self {
            // The sign of a zero sum depends on the rounding mode.
            Binary::Add => Some(a + b).filter(|&sum| sum != 0.0 && sum - a == b && sum - b == a),
            Binary::Sub => Binary::Add.evaluate_exactly(a, -b),
            Binary::Mul => Some(a * b).filter(|&product| is_product(product, a, b)),
            _ => Some(a / b).filter(|&quotient| is_product(a, quotient, b)),
        }
    }
}

impl Cond {
    pub fn evaluate(self, ty: Type, left: i64, right: i64) -> Option<bool> {
        if ty.is_int() {
            return Some(self.holds(left, right));
        }
        let order = to_float(ty, left)?.partial_cmp(&to_float(ty, right)?)?;
        Some(self.holds(order as i64, 0))
    }
}

impl Overflow {
    pub fn evaluate(self, ty: Type, left: i64, right: i64) -> bool {
        let is_signed = matches!(self, Overflow::Add | Overflow::Sub | Overflow::Mul);
        let widen = |bits: i64| if is_signed { i128::from(ty.wrap(bits)) } else { i128::from(ty.unsigned(bits)) };
        let exact = match self {
            Overflow::Add | Overflow::UAdd => widen(left) + widen(right),
            Overflow::Sub | Overflow::USub => widen(left) - widen(right),
            Overflow::Mul | Overflow::UMul => widen(left).saturating_mul(widen(right)),
        };
        widen(exact as i64) != exact
    }
}

/// The bits of the nearest `f64`s that are not above and not below an `f80`, if it is zero or they are normal.
pub fn doubles_around(sign_and_exponent: u16, significand: u64) -> Option<(u64, u64)> {
    let (sign, exponent) = (u64::from(sign_and_exponent >> 15) << 63, sign_and_exponent & 0x7fff);
    if (exponent, significand) == (0, 0) {
        return Some((sign, sign));
    }
    let exponent =
        exponent.checked_sub(16383 - 1023).filter(|biased| (1..2046).contains(biased) && significand >> 63 == 1)?;
    let inner = sign | u64::from(exponent) << 52 | significand << 1 >> 12;
    let outer = inner + u64::from(significand & 0x7ff != 0);
    Some(if sign == 0 { (inner, outer) } else { (outer, inner) })
}
