//! Arithmetic on constants, with the result that the target would have.

use pxx_ir::{Binary, Cond, Scalar};
use rustc_apfloat::ieee::{Double, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round};

/// Evaluates `$work` with `$format` as the type of floats that `$scalar` is.
macro_rules! in_format {
    ($scalar:expr, $format:ident => $work:expr) => {
        match $scalar {
            Scalar::F32 => {
                type $format = Single;
                $work
            }
            Scalar::F64 => {
                type $format = Double;
                $work
            }
            _ => {
                type $format = X87DoubleExtended;
                $work
            }
        }
    };
}

/// Both are extended to 64 bits as their sign says. Absent where the result is not defined.
pub fn integers(op: Binary, a: i64, b: i64, width: u32) -> Option<i64> {
    let count = u32::try_from(b).ok().filter(|&count| count < width);
    Some(match op {
        Binary::Add => a.wrapping_add(b),
        Binary::Sub => a.wrapping_sub(b),
        Binary::Mul => a.wrapping_mul(b),
        Binary::Div => a.checked_div(b)?,
        Binary::Rem => a.checked_rem(b)?,
        Binary::UDiv => (a as u64).checked_div(b as u64)? as i64,
        Binary::URem => (a as u64).checked_rem(b as u64)? as i64,
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        Binary::Shl => a << count?,
        Binary::Sar => a >> count?,
        Binary::Shr => (a as u64 >> count?) as i64,
        _ => return None,
    })
}

pub fn floats(op: Binary, a: u128, b: u128, format: Scalar) -> u128 {
    in_format!(format, F => {
        let (a, b) = (F::from_bits(a), F::from_bits(b));
        match op {
            Binary::Add => a + b,
            Binary::Sub => a - b,
            Binary::Mul => a * b,
            _ => a / b,
        }
        .value
        .to_bits()
    })
}

pub fn compare_floats(cond: Cond, a: u128, b: u128, format: Scalar) -> bool {
    let order = in_format!(format, F => F::from_bits(a).partial_cmp(&F::from_bits(b)));
    order.map_or(cond == Cond::Ne, |order| cond.holds(order as i64, 0))
}

pub fn parse_float(text: &str, format: Scalar) -> Option<u128> {
    in_format!(format, F => F::from_str_r(text, Round::NearestTiesToEven).ok().map(|parsed| parsed.value.to_bits()))
}

pub fn change_format(bits: u128, from: Scalar, to: Scalar) -> u128 {
    in_format!(from, From => in_format!(to, To => FloatConvert::<To>::convert(From::from_bits(bits), &mut false).value.to_bits()))
}

pub fn float_of(value: i128, format: Scalar) -> u128 {
    in_format!(format, F => F::from_i128(value).value.to_bits())
}

pub fn truncate(bits: u128, format: Scalar) -> i64 {
    in_format!(format, F => F::from_bits(bits).to_i128(128).value as i64)
}
