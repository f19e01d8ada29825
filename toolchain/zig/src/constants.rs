//! Values that are known at compile time, without their types.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use rustc_apfloat::ieee::{Double, Quad, Single};
use rustc_apfloat::{Float, FloatConvert};

use crate::calls::ClosureId;
use crate::memory::Address;
use crate::syntax::Name;
use crate::types::Type;

/// The cases of an optional and of an error union.
pub const PAYLOAD: usize = 0;
pub const ERROR: usize = 1;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Const {
    Undefined,
    Void,
    Null,
    /// Also a `bool`, an enum, an error, and a pointer made from a number.
    Int(BigInt),
    /// The bits of an `f128`, which is rounded to the value's type.
    Float(u128),
    Type(Type),
    /// Also a pointer to one.
    Function(ClosureId),
    Tag(Name),
    Pointer(Address),
    /// Fields, elements without a sentinel, or the pointer and the length of a slice.
    Parts(Rc<Vec<Const>>),
    /// Each element of an array.
    Repeat(Rc<Const>),
    /// Of a union, an optional or an error union.
    Case(usize, Rc<Const>),
}

impl Const {
    pub fn int(number: impl Into<BigInt>) -> Const {
        Const::Int(number.into())
    }

    pub fn float(number: Quad) -> Const {
        Const::Float(number.to_bits())
    }

    pub fn parts(parts: Vec<Const>) -> Const {
        Const::Parts(parts.into())
    }

    pub fn as_int(&self) -> Option<&BigInt> {
        if let Const::Int(number) = self { Some(number) } else { None }
    }

    pub fn as_count(&self) -> Option<usize> {
        self.as_int()?.to_usize()
    }

    pub fn as_float(&self) -> Option<Quad> {
        match self {
            Const::Float(bits) => Some(Quad::from_bits(*bits)),
            Const::Int(number) if let Some(small) = number.to_i128() => Some(Quad::from_i128(small).value),
            Const::Int(number) => number.to_string().parse().ok(),
            _ => None,
        }
    }

    pub fn part(&self, index: usize) -> &Const {
        match self {
            Const::Parts(parts) => parts.get(index).unwrap_or(&Const::Undefined),
            Const::Repeat(part) | Const::Case(_, part) => part,
            _ => &Const::Undefined,
        }
    }

    /// As `std.meta.eql` has it.
    pub fn equals(&self, other: &Const) -> bool {
        match (self, other) {
            (Const::Float(_), _) => self.as_float() == other.as_float(),
            (Const::Parts(parts), whole) | (whole, Const::Parts(parts)) => {
                parts.iter().enumerate().all(|(index, part)| part.equals(whole.part(index)))
            }
            (Const::Repeat(left), Const::Repeat(right)) => left.equals(right),
            (Const::Case(case, left), Const::Case(same, right)) => case == same && left.equals(right),
            _ => self == other,
        }
    }
}

pub fn to_double(number: Quad) -> f64 {
    let double: Double = number.convert(&mut false).value;
    f64::from_bits(double.to_bits() as u64)
}

pub fn from_double(number: f64) -> Quad {
    Double::from_bits(number.to_bits().into()).convert(&mut false).value
}

/// To the nearest float of so many bits.
pub fn rounded(number: Quad, bits: u32) -> Quad {
    match bits {
        32 => FloatConvert::<Single>::convert(number, &mut false).value.convert(&mut false).value,
        64 => from_double(to_double(number)),
        _ => number,
    }
}

/// A finite number as an integer, and the power of two by which that is multiplied.
fn decomposed(number: Quad) -> (BigInt, i32) {
    let exponent = if number.is_zero() { 0 } else { number.ilogb() - (Quad::PRECISION as i32 - 1) };
    (number.scalbn(-exponent).to_i128(128).value.into(), exponent)
}

/// Of a finite number.
pub fn whole_part(number: Quad) -> BigInt {
    let (digits, exponent) = decomposed(number);
    if exponent < 0 { digits / (BigInt::from(1) << -exponent) } else { digits << exponent }
}

/// The fewest digits that are read back as the magnitude of a finite number, in the form `1.25e1`.
pub fn shortest_text(number: Quad) -> String {
    let (digits, exponent) = decomposed(number);
    let scale = BigInt::from(if exponent < 0 { 5 } else { 2 }).pow(exponent.unsigned_abs());
    let exact = digits.abs() * scale;
    let length = exact.to_string().len() as u32;
    let with = |count: u32| {
        let unit = BigInt::from(10).pow(length - count);
        let kept = ((&exact + &unit / 2u8) / unit).to_string();
        let power = (kept.len() as u32 - 1 + length - count) as i32 + exponent.min(0);
        format!("{}.{}e{power}", &kept[..1], &kept[1..])
    };
    (1..length)
        .map(with)
        .find(|text| text.parse::<Quad>().is_ok_and(|read| read == number.abs()))
        .unwrap_or_else(|| with(length))
}
