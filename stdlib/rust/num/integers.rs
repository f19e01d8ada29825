use crate::rt::{self, Integer};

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
    pub fn checked_rem(self, other: T) -> Option<T> {
        self.checked_div(other).map(|_| self % other)
    }
    pub fn checked_neg(self) -> Option<T> {
        T::checked_sub(0, self)
    }
    pub fn checked_abs(self) -> Option<T> {
        if self < 0 { self.checked_neg() } else { Some(self) }
    }
    pub fn wrapping_shl(self, count: u32) -> T {
        self << count % T::BITS
    }
    pub fn wrapping_shr(self, count: u32) -> T {
        self >> count % T::BITS
    }
    pub fn div_ceil(self, other: T) -> T {
        self / other + (self % other != 0) as T
    }
    pub fn is_multiple_of(self, other: T) -> bool {
        if other == 0 { self == 0 } else { self % other == 0 }
    }
    pub fn is_negative(self) -> bool {
        self < 0
    }
    pub fn is_positive(self) -> bool {
        self > 0
    }
    pub fn unsigned_abs(self) -> <T as Width>::Unsigned {
        self.abs_diff(0)
    }
    pub fn abs_diff(self, other: T) -> <T as Width>::Unsigned {
        self.distance(other) as <T as Width>::Unsigned
    }
    fn distance(self, other: T) -> u128 {
        (self.max(other) as u128).wrapping_sub(self.min(other) as u128)
    }
    pub fn count_zeros(self) -> u32 {
        T::BITS - self.count_ones()
    }
    pub fn next_power_of_two(self) -> T {
        if self <= 1 { 1 } else { (2 as T).pow((self - 1).ilog2() + 1) }
    }
    pub fn ilog2(self) -> u32 {
        assert!(self > 0, "argument of integer logarithm must be positive");
        T::BITS - 1 - self.leading_zeros()
    }
    pub fn ilog10(self) -> u32 {
        assert!(self > 0, "argument of integer logarithm must be positive");
        if self < 10 { 0 } else { 1 + (self / 10).ilog10() }
    }
    pub fn isqrt(self) -> T {
        assert!(self >= 0, "argument of integer square root cannot be negative");
        if self < 2 {
            return self;
        }
        let root = (self >> 2).isqrt() << 1;
        root + (root + 1 <= self / (root + 1)) as T
    }
    pub fn to_le_bytes(self) -> <T as Width>::Bytes {
        rt::transmute(self)
    }
    pub fn to_be_bytes(self) -> <T as Width>::Bytes {
        self.swap_bytes().to_le_bytes()
    }
    pub fn from_le_bytes(bytes: <T as Width>::Bytes) -> T {
        bytes.iter().rev().fold(0u128, |whole, &byte| whole << 8 | byte as u128) as T
    }
    pub fn from_be_bytes(bytes: <T as Width>::Bytes) -> T {
        T::from_le_bytes(bytes).swap_bytes()
    }
    pub fn swap_bytes(self) -> T {
        (0..T::BITS / 8).fold(0, |swapped: T, index| swapped.rotate_left(8) | (self >> 8 * index) as u8 as T)
    }
    pub fn reverse_bits(self) -> T {
        (0..T::BITS).fold(0, |reversed: T, index| reversed << 1 | self >> index & 1)
    }
    pub fn checked_pow(self, exponent: u32) -> Option<T> {
        if exponent == 0 {
            return Some(1);
        }
        let root = self.checked_pow(exponent / 2)?;
        root.checked_mul(root)?.checked_mul(if exponent % 2 == 1 { self } else { 1 })
    }
    pub fn wrapping_pow(self, exponent: u32) -> T {
        let root = if exponent < 2 { 1 } else { self.wrapping_pow(exponent / 2) };
        root.wrapping_mul(root).wrapping_mul(if exponent % 2 == 1 { self } else { 1 })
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
        self.checked_pow(exponent).unwrap_or_else(|| rt::overflow())
    }
}

/// The types that are as wide as an integer.
pub trait Width {
    type Unsigned;
    type Bytes;
}
impl Width for i8 {
    type Unsigned = u8;
    type Bytes = [u8; 1];
}
impl Width for u8 {
    type Unsigned = u8;
    type Bytes = [u8; 1];
}
impl Width for i16 {
    type Unsigned = u16;
    type Bytes = [u8; 2];
}
impl Width for u16 {
    type Unsigned = u16;
    type Bytes = [u8; 2];
}
impl Width for i32 {
    type Unsigned = u32;
    type Bytes = [u8; 4];
}
impl Width for u32 {
    type Unsigned = u32;
    type Bytes = [u8; 4];
}
impl Width for i64 {
    type Unsigned = u64;
    type Bytes = [u8; 8];
}
impl Width for u64 {
    type Unsigned = u64;
    type Bytes = [u8; 8];
}
impl Width for i128 {
    type Unsigned = u128;
    type Bytes = [u8; 16];
}
impl Width for u128 {
    type Unsigned = u128;
    type Bytes = [u8; 16];
}
impl Width for isize {
    type Unsigned = usize;
    type Bytes = [u8; size_of::<usize>()];
}
impl Width for usize {
    type Unsigned = usize;
    type Bytes = [u8; size_of::<usize>()];
}
