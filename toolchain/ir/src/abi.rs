//! What a call needs to say beyond the types of its arguments and result.
//!
//! Every call follows the platform's C convention. An integer narrower than 32 bits travels as an `i32`; C code
//! may leave its upper bits undefined, so a front end extends what it receives from C.

use pxx_base::{Wire, define_id};

use crate::Scalar;

define_id!(AbiId);

#[derive(Clone, Debug, Default, PartialEq, Wire)]
pub struct Abi {
    /// For a variadic routine, the number of arguments before the `...`.
    pub fixed_args: Option<u32>,
    /// Like `setjmp`. The caller's slots then stay in memory.
    pub returns_twice: bool,
    /// Arguments that are C structs passed by value, by position. The caller gives the address of the struct,
    /// and the callee receives the address of its own copy.
    pub aggregates: Vec<(u32, Aggregate)>,
    /// The result is a C struct. The first argument is the address to put it at, and the result type is `Void`.
    pub result: Option<Aggregate>,
}

#[derive(Clone, Debug, PartialEq, Wire)]
pub struct Aggregate {
    pub size: u32,
    pub align: u32,
    /// Every scalar inside, with its offset. May be left empty above 64 bytes.
    pub fields: Vec<(u32, Scalar)>,
}

impl Abi {
    pub fn aggregate(&self, position: usize) -> Option<&Aggregate> {
        self.aggregates.iter().find(|(at, _)| *at as usize == position).map(|(_, aggregate)| aggregate)
    }
}
