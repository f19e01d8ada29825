use crate::rt::{self, Float};

mod c {
    extern "C" {
        pub fn floor(x: f64) -> f64;
        pub fn ceil(x: f64) -> f64;
        pub fn round(x: f64) -> f64;
        pub fn trunc(x: f64) -> f64;
        pub fn sin(x: f64) -> f64;
        pub fn cos(x: f64) -> f64;
        pub fn tan(x: f64) -> f64;
        pub fn asin(x: f64) -> f64;
        pub fn acos(x: f64) -> f64;
        pub fn atan(x: f64) -> f64;
        pub fn tanh(x: f64) -> f64;
        pub fn fmod(x: f64, y: f64) -> f64;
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
    pub fn asin(self) -> T {
        c::asin(self as f64) as T
    }
    pub fn acos(self) -> T {
        c::acos(self as f64) as T
    }
    pub fn atan(self) -> T {
        c::atan(self as f64) as T
    }
    pub fn tanh(self) -> T {
        c::tanh(self as f64) as T
    }
    pub fn rem_euclid(self, other: T) -> T {
        let rest = c::fmod(self as f64, other as f64) as T;
        if rest < 0.0 { rest + other.abs() } else { rest }
    }
    pub fn signum(self) -> T {
        if self.is_nan() { self } else { (1 - 2 * self.is_sign_negative() as i32) as T }
    }
    pub fn recip(self) -> T {
        1.0 / self
    }
    pub fn to_radians(self) -> T {
        self * (crate::f64::consts::PI as T / 180.0)
    }
    pub fn to_degrees(self) -> T {
        self * (180.0 / crate::f64::consts::PI) as T
    }
    pub fn total_cmp(&self, other: &T) -> crate::cmp::Ordering {
        let rank = |bits: u64| if bits >> 63 == 1 { !bits } else { bits | 1 << 63 };
        rank((*self as f64).to_bits()).cmp(&rank((*other as f64).to_bits()))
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
