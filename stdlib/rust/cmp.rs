use self::Ordering::*;
use crate::rt::Primitive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ordering {
    Less = -1,
    Equal = 0,
    Greater = 1,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reverse<T>(pub T);

impl<T: PartialOrd> PartialOrd for Reverse<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        PartialOrd::partial_cmp(&other.0, &self.0)
    }
}
impl<T: Ord> Ord for Reverse<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        Ord::cmp(&other.0, &self.0)
    }
}

impl Ordering {
    pub fn is_lt(self) -> bool {
        self == Less
    }
    pub fn is_eq(self) -> bool {
        self == Equal
    }
    pub fn is_gt(self) -> bool {
        self == Greater
    }
    pub fn reverse(self) -> Ordering {
        crate::rt::transmute(-(self as i8))
    }
    pub fn then(self, other: Ordering) -> Ordering {
        if self == Equal { other } else { self }
    }
    pub fn then_with<F: FnOnce() -> Ordering>(self, other: F) -> Ordering {
        if self == Equal { other() } else { self }
    }
}

pub trait PartialEq<Rhs = Self> {
    fn eq(&self, other: &Rhs) -> bool;
    fn ne(&self, other: &Rhs) -> bool {
        !(*self == *other)
    }
}

pub trait Eq {}

pub trait PartialOrd<Rhs = Self> {
    fn partial_cmp(&self, other: &Rhs) -> Option<Ordering>;
    fn lt(&self, other: &Rhs) -> bool {
        matches!(PartialOrd::partial_cmp(self, other), Some(Less))
    }
    fn le(&self, other: &Rhs) -> bool {
        matches!(PartialOrd::partial_cmp(self, other), Some(Less | Equal))
    }
    fn gt(&self, other: &Rhs) -> bool {
        matches!(PartialOrd::partial_cmp(self, other), Some(Greater))
    }
    fn ge(&self, other: &Rhs) -> bool {
        matches!(PartialOrd::partial_cmp(self, other), Some(Greater | Equal))
    }
}

pub trait Ord {
    fn cmp(&self, other: &Self) -> Ordering;
    fn max(self, other: Self) -> Self {
        if other < self { self } else { other }
    }
    fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
    fn clamp(self, least: Self, most: Self) -> Self {
        assert!(least <= most);
        max(min(self, most), least)
    }
}

pub fn max<T: Ord>(a: T, b: T) -> T {
    Ord::max(a, b)
}
pub fn min<T: Ord>(a: T, b: T) -> T {
    Ord::min(a, b)
}

impl<T: Primitive> PartialEq for T {
    fn eq(&self, other: &T) -> bool {
        *self == *other
    }
}
impl<T: Primitive> Eq for T {}
impl<T: Primitive> PartialOrd for T {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        if *self == *self && *other == *other { Some(Ord::cmp(self, other)) } else { None }
    }
}
impl<T: Primitive> Ord for T {
    fn cmp(&self, other: &T) -> Ordering {
        if *self < *other {
            Less
        } else if *self == *other {
            Equal
        } else {
            Greater
        }
    }
}

impl<A: PartialEq<B>, B> PartialEq<&B> for &A {
    fn eq(&self, other: &&B) -> bool {
        **self == **other
    }
}
impl<A: PartialEq<B>, B> PartialEq<&mut B> for &mut A {
    fn eq(&self, other: &&mut B) -> bool {
        **self == **other
    }
}
impl<T: Eq> Eq for &T {}
impl<T: PartialOrd> PartialOrd for &T {
    fn partial_cmp(&self, other: &&T) -> Option<Ordering> {
        PartialOrd::partial_cmp(*self, *other)
    }
}
impl<T: Ord> Ord for &T {
    fn cmp(&self, other: &&T) -> Ordering {
        Ord::cmp(*self, *other)
    }
}
