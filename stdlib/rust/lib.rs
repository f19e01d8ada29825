//! The part of Rust's standard library that pxx has.
//!
//! Only pxx compiles this. It checks a generic function for each set of types, so bounds stand only where they choose an
//! impl or infer a type. `Integer`, `Float` and `Primitive` are traits that the compiler knows, and impls can be for all
//! their types at once.

pub mod boxed;
pub mod char;
pub mod cmp;
pub mod fmt;
pub mod iter;
pub mod num;
pub mod ops;
pub mod option;
pub mod result;
pub mod rt;
pub mod slice;
pub mod str;
pub mod string;
pub mod vec;

pub mod prelude {
    pub use crate::boxed::Box;
    pub use crate::clone::Clone;
    pub use crate::cmp::{Eq, Ord, PartialEq, PartialOrd};
    pub use crate::convert::{AsRef, From, Into, TryFrom, TryInto};
    pub use crate::default::Default;
    pub use crate::iter::{DoubleEndedIterator, ExactSizeIterator, FromIterator, IntoIterator, Iterator};
    pub use crate::marker::{Copy, Sized};
    pub use crate::mem::{drop, size_of, size_of_val};
    pub use crate::ops::{Drop, Fn, FnMut, FnOnce};
    pub use crate::option::Option::{self, None, Some};
    pub use crate::result::Result::{self, Err, Ok};
    pub use crate::string::{String, ToString};
    pub use crate::vec::Vec;
}

pub mod marker {
    use crate::rt::Primitive;

    pub trait Copy {}
    pub trait Sized {}
    impl<T: Primitive> Copy for T {}
    impl<T> Copy for &T {}
    impl<T: Copy, const N: usize> Copy for [T; N] {}
}

pub mod clone {
    use crate::rt::Primitive;

    pub trait Clone {
        fn clone(&self) -> Self;
    }
    impl<T: Primitive> Clone for T {
        fn clone(&self) -> T {
            *self
        }
    }
    impl<T> Clone for &T {
        fn clone(&self) -> Self {
            *self
        }
    }
    impl<T: Clone, const N: usize> Clone for [T; N] {
        fn clone(&self) -> Self {
            crate::array::from_fn(|index| T::clone(&self[index]))
        }
    }
}

pub mod array {
    pub fn from_fn<T, const N: usize, F: FnMut(usize) -> T>(mut each: F) -> [T; N] {
        let mut items = Vec::with_capacity(N);
        for index in 0..N {
            items.push(each(index));
        }
        items.len = 0;
        crate::rt::read(items.at(0) as *const [T; N])
    }

    impl<T, const N: usize> [T; N] {
        pub fn map<U, F: FnMut(T) -> U>(self, mut change: F) -> [U; N] {
            let mut items = self.into_iter();
            from_fn(|_| change(items.next().unwrap()))
        }
        pub fn as_slice(&self) -> &[T] {
            self
        }
    }
}

pub mod default {
    pub trait Default {
        fn default() -> Self;
    }
    impl<T: crate::rt::Primitive> Default for T {
        fn default() -> T {
            crate::rt::transmute(0u128)
        }
    }
    impl<T: Default, const N: usize> Default for [T; N] {
        fn default() -> Self {
            crate::array::from_fn(|_| T::default())
        }
    }
}

pub mod convert {
    use crate::rt::{self, Integer, Primitive};

    pub trait From<T> {
        fn from(value: T) -> Self;
    }
    pub trait AsRef<T> {
        fn as_ref(&self) -> &T;
    }
    pub trait Into<T> {
        fn into(self) -> T;
    }
    pub trait TryFrom<T> {
        type Error;
        fn try_from(value: T) -> Result<Self, Self::Error>;
    }
    pub trait TryInto<T> {
        type Error;
        fn try_into(self) -> Result<T, Self::Error>;
    }

    impl<T: rt::Compound> From<T> for T {
        fn from(value: T) -> T {
            value
        }
    }
    impl<T: Primitive, U: Primitive> From<T> for U {
        fn from(value: T) -> U {
            value as U
        }
    }
    impl<T, U: From<T>> Into<U> for T {
        fn into(self) -> U {
            U::from(self)
        }
    }
    impl<T: Integer, U: Integer> TryFrom<T> for U {
        type Error = crate::num::TryFromIntError;
        fn try_from(value: T) -> Result<U, Self::Error> {
            let converted = value as U;
            if converted as T == value && (converted < 0) == (value < 0) {
                Ok(converted)
            } else {
                Err(crate::num::TryFromIntError(()))
            }
        }
    }
    impl<T, U: TryFrom<T>> TryInto<U> for T {
        type Error = <U as TryFrom<T>>::Error;
        fn try_into(self) -> Result<U, Self::Error> {
            U::try_from(self)
        }
    }
}

pub mod mem {
    use crate::rt;
    pub use crate::rt::{size_of, transmute};

    pub fn drop<T>(_value: T) {}
    pub fn size_of_val<T: Sized>(_value: &T) -> usize {
        size_of::<T>()
    }
    pub fn forget<T>(value: T) {
        rt::transmute::<T, ()>(value)
    }
    pub fn take<T: Default>(place: &mut T) -> T {
        replace(place, T::default())
    }
    pub fn swap<T>(a: &mut T, b: &mut T) {
        rt::write(b, replace(a, rt::read(b)))
    }
    pub fn replace<T>(place: &mut T, value: T) -> T {
        let old = rt::read(place);
        rt::write(place, value);
        old
    }
}

pub mod ptr {
    pub fn eq<T: Sized>(a: *const T, b: *const T) -> bool {
        a as usize == b as usize
    }
}

pub mod error {
    pub trait Error {}
}

pub mod process {
    pub trait Termination {
        fn report(self);
    }
    impl Termination for () {
        fn report(self) {}
    }
    impl<E: crate::fmt::Debug> Termination for Result<(), E> {
        fn report(self) {
            if let Err(cause) = self {
                eprintln!("Error: {cause:?}");
                crate::rt::pxx_values_panic(1);
            }
        }
    }

    pub fn finish<T: Termination>(main: fn() -> T) {
        main().report()
    }
    pub fn exit(status: i32) -> ! {
        crate::rt::pxx_c_exit(status)
    }
}

pub mod f64 {
    pub mod consts {
        pub const PI: f64 = 3.141592653589793;
        pub const TAU: f64 = 2.0 * PI;
        pub const E: f64 = 2.718281828459045;
        pub const FRAC_PI_2: f64 = PI / 2.0;
        pub const FRAC_PI_4: f64 = PI / 4.0;
        pub const LN_2: f64 = 0.6931471805599453;
        pub const LN_10: f64 = 2.302585092994046;
        pub const SQRT_2: f64 = 1.4142135623730951;
    }
}

pub mod f32 {
    pub mod consts {
        pub const PI: f32 = crate::f64::consts::PI as f32;
    }
}
