//! Values known at compile time.

use std::sync::Arc;

use pxx_base::Wire;
use rustc_apfloat::ieee::{Double, Single, X87DoubleExtended};
use rustc_apfloat::{Float as _, FloatConvert};

use super::{Float, TypeId};

#[derive(Clone, Debug, PartialEq, Wire)]
pub struct Constant {
    pub value: Value,
    pub ty: TypeId,
}

#[derive(Clone, Debug, PartialEq, Wire)]
pub enum Value {
    /// An ordinal, an address, or the Int64 inside a Currency or Comp. 0 is also the nil of
    /// every type that is one pointer.
    Int(i128),
    Real(Real),
    /// Of a ShortString, an AnsiString or a PChar type. An AnsiString's code page is that of its type.
    Text(Arc<[u8]>),
    /// Of a UnicodeString or PWideChar type.
    Wide(Box<[u16]>),
    Set(Members),
}

/// A number in the 80-bit format, which holds every Single and Double exactly. A constant is already
/// rounded to its type. Two more bits say on which side a literal's exact value lies, so that it is rounded only once.
#[derive(Clone, Copy, Debug, PartialEq, Wire)]
pub struct Real(u128);

impl Real {
    const IS_LARGER: u128 = 1 << 80;
    const IS_SMALLER: u128 = 1 << 81;
    const SIGN: u128 = 1 << 79;

    /// The same, standing for an exact value that is a little further from zero, or a little nearer.
    pub fn inexact(self, is_larger: bool) -> Real {
        Real(self.0 | if is_larger { Real::IS_LARGER } else { Real::IS_SMALLER })
    }

    pub fn negated(self) -> Real {
        Real(self.0 ^ Real::SIGN)
    }

    /// With its last bit set if it is not exact, and so never halfway between two numbers of a shorter format.
    fn odd(self) -> X87DoubleExtended {
        let (number, outward) = (self.get(), self.0 & Real::IS_LARGER != 0);
        match self.0 & (Real::IS_LARGER | Real::IS_SMALLER) {
            side if side == 0 || self.0 & 1 == 1 => number,
            _ if outward == number.is_negative() => number.next_down().value,
            _ => number.next_up().value,
        }
    }

    /// The encoding in `format`, in the low bits.
    pub fn bits(self, format: Float) -> u128 {
        match format {
            Float::Single => convert::<_, Single>(self.odd()).to_bits(),
            Float::Double => convert::<_, Double>(self.odd()).to_bits(),
            Float::Extended => self.0 & (Real::IS_LARGER - 1),
        }
    }

    pub fn from_bits(bits: u128, format: Float) -> Real {
        match format {
            Float::Single => Real::new(convert(Single::from_bits(bits))),
            Float::Double => Real::new(convert(Double::from_bits(bits))),
            Float::Extended => Real(bits),
        }
    }

    pub fn new(number: X87DoubleExtended) -> Real {
        Real(number.to_bits())
    }

    pub fn get(self) -> X87DoubleExtended {
        X87DoubleExtended::from_bits(self.bits(Float::Extended))
    }

    pub fn rounded(self, format: Float) -> Real {
        Real::from_bits(self.bits(format), format)
    }
}

fn convert<A: FloatConvert<B>, B: rustc_apfloat::Float>(number: A) -> B {
    number.convert(&mut false).value
}

/// Bit `n` stands for the member with ordinal `n`, whatever the layout of the set's type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Wire)]
pub struct Members(pub [u8; 32]);

impl Members {
    pub fn contains(&self, member: i128) -> bool {
        (0..256).contains(&member) && self.0[member as usize / 8] >> (member % 8) & 1 == 1
    }

    pub fn insert(&mut self, member: u8) {
        self.0[usize::from(member / 8)] |= 1 << (member % 8);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u8> {
        (0..=u8::MAX).filter(|&member| self.contains(member.into()))
    }

    /// The bytes of a set type that has `size` bytes and starts at the member `first`.
    pub fn stored(&self, first: u32, size: u64) -> impl Iterator<Item = u8> {
        self.0.into_iter().skip(first as usize / 8).chain(std::iter::repeat(0)).take(size as usize)
    }

    pub fn combine(&self, other: &Members, operation: impl Fn(u8, u8) -> u8) -> Members {
        Members(std::array::from_fn(|index| operation(self.0[index], other.0[index])))
    }
}
