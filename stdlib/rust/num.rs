use crate::fmt::{self, Display, Formatter};
use crate::rt::{self, Float, Integer};
use crate::str::FromStr;

impl<T: Integer> T {
    pub const MIN: T = rt::least();
    pub const MAX: T = rt::greatest();
    pub const BITS: u32 = rt::bits::<T>();

    pub fn wrapping_add(self, other: T) -> T {
        rt::wrapping_add(self, other)
    }
    pub fn wrapping_sub(self, other: T) -> T {
        rt::wrapping_sub(self, other)
    }
    pub fn wrapping_mul(self, other: T) -> T {
        rt::wrapping_mul(self, other)
    }
    pub fn wrapping_neg(self) -> T {
        rt::wrapping_sub(0, self)
    }
    pub fn overflowing_add(self, other: T) -> (T, bool) {
        (self.wrapping_add(other), rt::add_overflows(self, other))
    }
    pub fn overflowing_sub(self, other: T) -> (T, bool) {
        (self.wrapping_sub(other), rt::sub_overflows(self, other))
    }
    pub fn overflowing_mul(self, other: T) -> (T, bool) {
        (self.wrapping_mul(other), rt::mul_overflows(self, other))
    }
    pub fn checked_add(self, other: T) -> Option<T> {
        (!rt::add_overflows(self, other)).then_some(self.wrapping_add(other))
    }
    pub fn checked_sub(self, other: T) -> Option<T> {
        (!rt::sub_overflows(self, other)).then_some(self.wrapping_sub(other))
    }
    pub fn checked_mul(self, other: T) -> Option<T> {
        (!rt::mul_overflows(self, other)).then_some(self.wrapping_mul(other))
    }
    pub fn checked_div(self, other: T) -> Option<T> {
        (other != 0 && !(other < 0 && other == !0 && self == T::MIN)).then(|| self / other)
    }
    pub fn saturating_add(self, other: T) -> T {
        self.checked_add(other).unwrap_or(if other < 0 { T::MIN } else { T::MAX })
    }
    pub fn saturating_sub(self, other: T) -> T {
        self.checked_sub(other).unwrap_or(if other < 0 { T::MAX } else { T::MIN })
    }
    pub fn saturating_mul(self, other: T) -> T {
        self.checked_mul(other).unwrap_or(if (self < 0) == (other < 0) { T::MAX } else { T::MIN })
    }
    pub fn abs(self) -> T {
        if self < 0 { -self } else { self }
    }
    pub fn signum(self) -> T {
        (self > 0) as T - (self < 0) as T
    }
    pub fn rem_euclid(self, other: T) -> T {
        if self % other < 0 { (self % other).wrapping_sub(-other.signum() * other) } else { self % other }
    }
    pub fn div_euclid(self, other: T) -> T {
        self / other - if self % other < 0 { other.signum() } else { 0 }
    }
    pub fn is_power_of_two(self) -> bool {
        self.count_ones() == 1
    }
    pub fn count_ones(self) -> u32 {
        (rt::popcount(self.half(0)) + rt::popcount(self.half(1))) as u32
    }
    pub fn rotate_right(self, count: u32) -> T {
        self.rotate_left(count.wrapping_neg())
    }

    /// Of its bits, with zeros above them.
    fn half(self, index: u32) -> u64 {
        if T::BITS > 64 {
            (self as u128 >> (64 * index)) as u64
        } else if index == 0 {
            self as u64 & u64::MAX >> (64 - T::BITS)
        } else {
            0
        }
    }

    pub fn leading_zeros(self) -> u32 {
        (if self.half(1) == 0 { 64 + rt::clz(self.half(0)) } else { rt::clz(self.half(1)) }) as u32 + T::BITS - 128
    }

    pub fn trailing_zeros(self) -> u32 {
        T::BITS.min(if self.half(0) == 0 { 64 + rt::ctz(self.half(1)) } else { rt::ctz(self.half(0)) } as u32)
    }

    pub fn rotate_left(self, count: u32) -> T {
        let count = count % T::BITS;
        if count == 0 { self } else { self << count | self >> (T::BITS - count) & !(!(0 as T) << count) }
    }

    pub fn pow(self, exponent: u32) -> T {
        if exponent == 0 {
            return 1;
        }
        let root = self.pow(exponent / 2);
        if exponent % 2 == 1 { root * root * self } else { root * root }
    }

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

mod c {
    extern "C" {
        pub fn floor(x: f64) -> f64;
        pub fn ceil(x: f64) -> f64;
        pub fn round(x: f64) -> f64;
        pub fn trunc(x: f64) -> f64;
        pub fn sin(x: f64) -> f64;
        pub fn cos(x: f64) -> f64;
        pub fn tan(x: f64) -> f64;
        pub fn exp(x: f64) -> f64;
        pub fn log(x: f64) -> f64;
        pub fn log2(x: f64) -> f64;
        pub fn log10(x: f64) -> f64;
        pub fn pow(x: f64, y: f64) -> f64;
        pub fn atan2(y: f64, x: f64) -> f64;
        pub fn hypot(x: f64, y: f64) -> f64;
    }
}

impl<T: Float> T {
    pub const INFINITY: T = 1.0 / 0.0;
    pub const NEG_INFINITY: T = -1.0 / 0.0;
    pub const NAN: T = f64::from_bits(0x7FF8 << 48) as T;
    pub const MIN: T = -T::MAX;
    pub const MAX: T = (if size_of::<T>() == 4 { 3.4028234663852886e38 } else { 1.7976931348623157e308f64 }) as T;
    pub const EPSILON: T = 1.0 / (1u64 << if size_of::<T>() == 4 { 23 } else { 52 }) as T;

    pub fn abs(self) -> T {
        rt::abs(self)
    }
    pub fn sqrt(self) -> T {
        rt::sqrt(self)
    }
    pub fn is_nan(self) -> bool {
        self != self
    }
    pub fn is_finite(self) -> bool {
        self.abs() < T::INFINITY
    }
    pub fn is_infinite(self) -> bool {
        self.abs() == T::INFINITY
    }
    pub fn is_sign_negative(self) -> bool {
        (self as f64).to_bits() >> 63 == 1
    }
    pub fn max(self, other: T) -> T {
        if self < other || self.is_nan() { other } else { self }
    }
    pub fn min(self, other: T) -> T {
        if self > other || self.is_nan() { other } else { self }
    }
    pub fn clamp(self, least: T, most: T) -> T {
        if self < least {
            least
        } else if self > most {
            most
        } else {
            self
        }
    }
    pub fn fract(self) -> T {
        self - self.trunc()
    }
    pub fn floor(self) -> T {
        c::floor(self as f64) as T
    }
    pub fn ceil(self) -> T {
        c::ceil(self as f64) as T
    }
    pub fn round(self) -> T {
        c::round(self as f64) as T
    }
    pub fn trunc(self) -> T {
        c::trunc(self as f64) as T
    }
    pub fn sin(self) -> T {
        c::sin(self as f64) as T
    }
    pub fn cos(self) -> T {
        c::cos(self as f64) as T
    }
    pub fn tan(self) -> T {
        c::tan(self as f64) as T
    }
    pub fn exp(self) -> T {
        c::exp(self as f64) as T
    }
    pub fn ln(self) -> T {
        c::log(self as f64) as T
    }
    pub fn log2(self) -> T {
        c::log2(self as f64) as T
    }
    pub fn log10(self) -> T {
        c::log10(self as f64) as T
    }
    pub fn powf(self, exponent: T) -> T {
        c::pow(self as f64, exponent as f64) as T
    }
    pub fn atan2(self, x: T) -> T {
        c::atan2(self as f64, x as f64) as T
    }
    pub fn hypot(self, other: T) -> T {
        c::hypot(self as f64, other as f64) as T
    }

    pub fn powi(self, exponent: i32) -> T {
        let (mut product, mut power, mut rest) = (1.0, self, (exponent as i64).abs());
        while rest > 0 {
            (product, power, rest) = (if rest % 2 == 1 { product * power } else { product }, power * power, rest / 2);
        }
        if exponent < 0 { 1.0 / product } else { product }
    }
}

impl f64 {
    pub fn to_bits(self) -> u64 {
        rt::transmute(self)
    }
    pub fn from_bits(bits: u64) -> f64 {
        rt::transmute(bits)
    }
}

impl f32 {
    pub fn to_bits(self) -> u32 {
        rt::transmute(self)
    }
    pub fn from_bits(bits: u32) -> f32 {
        rt::transmute(bits)
    }
}
