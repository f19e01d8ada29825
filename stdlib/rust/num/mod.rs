//! Numbers from text, and the errors of conversions.

mod floats;
mod integers;

use crate::fmt::{self, Display, Formatter};
use crate::rt::{self, Float, Integer};
use crate::str::FromStr;

impl<T: Integer> T {
    pub fn from_str_radix(text: &str, radix: u32) -> Result<T, ParseIntError> {
        let (fail, is_negative) = (|kind| ParseIntError { kind }, T::MIN < 0 && text.starts_with('-'));
        let (digits, mut value): (&str, T) = (if is_negative || text.starts_with('+') { &text[1..] } else { text }, 0);
        if digits.is_empty() {
            return Err(fail(if text.is_empty() { IntErrorKind::Empty } else { IntErrorKind::InvalidDigit }));
        }
        for letter in digits.chars() {
            let digit = letter.to_digit(radix).ok_or(fail(IntErrorKind::InvalidDigit))? as T;
            let next = value
                .checked_mul(radix as T)
                .and_then(|it| if is_negative { it.checked_sub(digit) } else { it.checked_add(digit) });
            value =
                next.ok_or(fail(if is_negative { IntErrorKind::NegOverflow } else { IntErrorKind::PosOverflow }))?;
        }
        Ok(value)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum IntErrorKind {
    Empty,
    InvalidDigit,
    PosOverflow,
    NegOverflow,
}
#[derive(Clone, Debug, PartialEq)]
pub struct ParseIntError {
    kind: IntErrorKind,
}
#[derive(Clone, Debug, PartialEq)]
enum FloatErrorKind {
    Empty,
    Invalid,
}
#[derive(Clone, Debug, PartialEq)]
pub struct ParseFloatError {
    kind: FloatErrorKind,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TryFromIntError(());

impl Display for ParseIntError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self.kind {
            IntErrorKind::Empty => "cannot parse integer from empty string",
            IntErrorKind::InvalidDigit => "invalid digit found in string",
            IntErrorKind::PosOverflow => "number too large to fit in target type",
            IntErrorKind::NegOverflow => "number too small to fit in target type",
        })
    }
}

impl Display for ParseFloatError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(if self.kind == FloatErrorKind::Empty {
            "cannot parse float from empty string"
        } else {
            "invalid float literal"
        })
    }
}

impl<T: Integer> FromStr for T {
    type Err = ParseIntError;
    fn from_str(text: &str) -> Result<T, ParseIntError> {
        T::from_str_radix(text, 10)
    }
}

fn is_decimal(text: &str) -> bool {
    let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    are_digits(&(whole.to_string() + fraction)) && are_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))
}

impl<T: Float> FromStr for T {
    type Err = ParseFloatError;
    fn from_str(text: &str) -> Result<T, ParseFloatError> {
        let rest = text.strip_prefix(['+', '-']).unwrap_or(text).to_ascii_lowercase();
        let size = match rest.as_str() {
            "inf" | "infinity" => T::INFINITY,
            "nan" => T::NAN,
            _ if is_decimal(&rest) => rt::pxx_values_parse_real(rest.as_ptr(), rest.len(), size_of::<T>() == 4) as T,
            _ => {
                return Err(ParseFloatError {
                    kind: if text.is_empty() { FloatErrorKind::Empty } else { FloatErrorKind::Invalid },
                });
            }
        };
        Ok(if text.starts_with('-') { -size } else { size })
    }
}
