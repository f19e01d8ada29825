use crate::rt::{Integer, Primitive};

pub trait Fn<Signature> {}
pub trait FnMut<Signature> {}
pub trait FnOnce<Signature> {}

pub trait Drop {
    fn drop(&mut self);
}
pub trait Deref {
    type Target;
    fn deref(&self) -> &Self::Target;
}
pub trait DerefMut {
    fn deref_mut(&mut self) -> &mut <Self as Deref>::Target;
}
pub trait Index<I> {
    type Output;
    fn index(&self, index: I) -> &Self::Output;
}
pub trait IndexMut<I> {
    fn index_mut(&mut self, index: I) -> &mut <Self as Index<I>>::Output;
}
pub trait Neg {
    type Output;
    fn neg(self) -> Self::Output;
}
impl<T: Primitive> Neg for T {
    type Output = T;
    fn neg(self) -> T {
        -self
    }
}
pub trait Not {
    type Output;
    fn not(self) -> Self::Output;
}
impl<T: Primitive> Not for T {
    type Output = T;
    fn not(self) -> T {
        !self
    }
}

pub trait Add<Rhs = Self> {
    type Output;
    fn add(self, other: Rhs) -> Self::Output;
}
pub trait AddAssign<Rhs = Self> {
    fn add_assign(&mut self, other: Rhs);
}
impl<T: Primitive> Add for T {
    type Output = T;
    fn add(self, other: T) -> T {
        self + other
    }
}
impl<T: Primitive> AddAssign for T {
    fn add_assign(&mut self, other: T) {
        *self += other
    }
}

pub trait Sub<Rhs = Self> {
    type Output;
    fn sub(self, other: Rhs) -> Self::Output;
}
pub trait SubAssign<Rhs = Self> {
    fn sub_assign(&mut self, other: Rhs);
}
impl<T: Primitive> Sub for T {
    type Output = T;
    fn sub(self, other: T) -> T {
        self - other
    }
}
impl<T: Primitive> SubAssign for T {
    fn sub_assign(&mut self, other: T) {
        *self -= other
    }
}

pub trait Mul<Rhs = Self> {
    type Output;
    fn mul(self, other: Rhs) -> Self::Output;
}
pub trait MulAssign<Rhs = Self> {
    fn mul_assign(&mut self, other: Rhs);
}
impl<T: Primitive> Mul for T {
    type Output = T;
    fn mul(self, other: T) -> T {
        self * other
    }
}
impl<T: Primitive> MulAssign for T {
    fn mul_assign(&mut self, other: T) {
        *self *= other
    }
}

pub trait Div<Rhs = Self> {
    type Output;
    fn div(self, other: Rhs) -> Self::Output;
}
pub trait DivAssign<Rhs = Self> {
    fn div_assign(&mut self, other: Rhs);
}
impl<T: Primitive> Div for T {
    type Output = T;
    fn div(self, other: T) -> T {
        self / other
    }
}
impl<T: Primitive> DivAssign for T {
    fn div_assign(&mut self, other: T) {
        *self /= other
    }
}

pub trait Rem<Rhs = Self> {
    type Output;
    fn rem(self, other: Rhs) -> Self::Output;
}
pub trait RemAssign<Rhs = Self> {
    fn rem_assign(&mut self, other: Rhs);
}
impl<T: Primitive> Rem for T {
    type Output = T;
    fn rem(self, other: T) -> T {
        self % other
    }
}
impl<T: Primitive> RemAssign for T {
    fn rem_assign(&mut self, other: T) {
        *self %= other
    }
}

pub trait BitAnd<Rhs = Self> {
    type Output;
    fn bitand(self, other: Rhs) -> Self::Output;
}
pub trait BitAndAssign<Rhs = Self> {
    fn bitand_assign(&mut self, other: Rhs);
}
impl<T: Primitive> BitAnd for T {
    type Output = T;
    fn bitand(self, other: T) -> T {
        self & other
    }
}
impl<T: Primitive> BitAndAssign for T {
    fn bitand_assign(&mut self, other: T) {
        *self &= other
    }
}

pub trait BitOr<Rhs = Self> {
    type Output;
    fn bitor(self, other: Rhs) -> Self::Output;
}
pub trait BitOrAssign<Rhs = Self> {
    fn bitor_assign(&mut self, other: Rhs);
}
impl<T: Primitive> BitOr for T {
    type Output = T;
    fn bitor(self, other: T) -> T {
        self | other
    }
}
impl<T: Primitive> BitOrAssign for T {
    fn bitor_assign(&mut self, other: T) {
        *self |= other
    }
}

pub trait BitXor<Rhs = Self> {
    type Output;
    fn bitxor(self, other: Rhs) -> Self::Output;
}
pub trait BitXorAssign<Rhs = Self> {
    fn bitxor_assign(&mut self, other: Rhs);
}
impl<T: Primitive> BitXor for T {
    type Output = T;
    fn bitxor(self, other: T) -> T {
        self ^ other
    }
}
impl<T: Primitive> BitXorAssign for T {
    fn bitxor_assign(&mut self, other: T) {
        *self ^= other
    }
}

pub trait Shl<Rhs = Self> {
    type Output;
    fn shl(self, other: Rhs) -> Self::Output;
}
pub trait ShlAssign<Rhs = Self> {
    fn shl_assign(&mut self, other: Rhs);
}
impl<T: Primitive> Shl for T {
    type Output = T;
    fn shl(self, other: T) -> T {
        self << other
    }
}
impl<T: Primitive> ShlAssign for T {
    fn shl_assign(&mut self, other: T) {
        *self <<= other
    }
}

pub trait Shr<Rhs = Self> {
    type Output;
    fn shr(self, other: Rhs) -> Self::Output;
}
pub trait ShrAssign<Rhs = Self> {
    fn shr_assign(&mut self, other: Rhs);
}
impl<T: Primitive> Shr for T {
    type Output = T;
    fn shr(self, other: T) -> T {
        self >> other
    }
}
impl<T: Primitive> ShrAssign for T {
    fn shr_assign(&mut self, other: T) {
        *self >>= other
    }
}

#[derive(Clone, PartialEq)]
pub struct Range<T> {
    pub start: T,
    pub end: T,
}
#[derive(Clone, PartialEq)]
pub struct RangeInclusive<T> {
    start: T,
    end: T,
    is_spent: bool,
}
pub struct RangeFrom<T> {
    pub start: T,
}
pub struct RangeTo<T> {
    pub end: T,
}
pub struct RangeToInclusive<T> {
    pub end: T,
}
pub struct RangeFull;

/// A range as its start and its end, in something of a length.
pub trait Ends {
    fn ends(self, len: usize) -> (usize, usize);
}
impl Ends for Range<usize> {
    fn ends(self, _: usize) -> (usize, usize) {
        (self.start, self.end)
    }
}
impl Ends for RangeInclusive<usize> {
    fn ends(self, _: usize) -> (usize, usize) {
        (self.start, self.end + 1)
    }
}
impl Ends for RangeFrom<usize> {
    fn ends(self, len: usize) -> (usize, usize) {
        (self.start, len)
    }
}
impl Ends for RangeTo<usize> {
    fn ends(self, _: usize) -> (usize, usize) {
        (0, self.end)
    }
}
impl Ends for RangeToInclusive<usize> {
    fn ends(self, _: usize) -> (usize, usize) {
        (0, self.end + 1)
    }
}
impl Ends for RangeFull {
    fn ends(self, len: usize) -> (usize, usize) {
        (0, len)
    }
}

trait Step {
    fn after(self) -> Self;
    fn before(self) -> Self;
}
impl<T: Integer> Step for T {
    fn after(self) -> T {
        self + 1
    }
    fn before(self) -> T {
        self - 1
    }
}
impl Step for char {
    fn after(self) -> char {
        char::from_u32(self as u32 + 1).unwrap_or('\u{E000}')
    }
    fn before(self) -> char {
        char::from_u32(self as u32 - 1).unwrap_or('\u{D7FF}')
    }
}

impl<T> Range<T> {
    pub fn is_empty(&self) -> bool {
        !(self.start < self.end)
    }
    pub fn contains(&self, value: &T) -> bool {
        self.start <= *value && *value < self.end
    }
}
impl<T> RangeInclusive<T> {
    pub fn start(&self) -> &T {
        &self.start
    }
    pub fn end(&self) -> &T {
        &self.end
    }
    pub fn is_empty(&self) -> bool {
        !self.contains(&self.start)
    }
    pub fn contains(&self, value: &T) -> bool {
        !self.is_spent && self.start <= *value && *value <= self.end
    }
}

impl<T> Iterator for Range<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let first = self.start;
        if first >= self.end {
            return None;
        }
        self.start = first.after();
        Some(first)
    }
}
impl<T> DoubleEndedIterator for Range<T> {
    fn next_back(&mut self) -> Option<T> {
        if self.start >= self.end {
            return None;
        }
        self.end = self.end.before();
        Some(self.end)
    }
}
impl<T> Iterator for RangeInclusive<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let first = self.start;
        if !self.contains(&first) {
            return None;
        }
        if first == self.end {
            self.is_spent = true
        } else {
            self.start = first.after()
        }
        Some(first)
    }
}
impl<T> DoubleEndedIterator for RangeInclusive<T> {
    fn next_back(&mut self) -> Option<T> {
        let last = self.end;
        if !self.contains(&last) {
            return None;
        }
        if last == self.start {
            self.is_spent = true
        } else {
            self.end = last.before()
        }
        Some(last)
    }
}
impl<T> Iterator for RangeFrom<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let first = self.start;
        self.start = first.after();
        Some(first)
    }
}
