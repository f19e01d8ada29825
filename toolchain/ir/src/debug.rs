//! What a debugger is told of the source. None of it affects the code.

use std::sync::Arc;

use pxx_base::{Arena, Wire, define_id};

use crate::{Location, Slot, Symbol};

define_id!(TypeId);

#[derive(Clone, Copy, Debug, Default)]
pub enum Language {
    #[default]
    C,
    Pascal,
}

#[derive(Clone, Debug, Default)]
pub struct Description {
    pub language: Language,
    pub types: Arena<TypeId, Type>,
    pub globals: Vec<Variable>,
}

#[derive(Clone, Debug)]
pub struct Type {
    pub name: Option<String>,
    pub size: u64,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Signed,
    Unsigned,
    Boolean,
    Character,
    Float,
    Enumeration(Vec<(String, i64)>),
    /// To nothing in particular, without a type.
    Pointer(Option<TypeId>),
    /// What a pointer to a routine points at.
    Code,
    Record(Vec<Member>),
    Array {
        element: TypeId,
        low: i64,
        high: i64,
    },
    /// A pointer that is null for no elements. Their highest index, from 0, is the word before the first.
    CountedArray(TypeId),
    /// Elements from 0, whose highest index is a word elsewhere.
    BoundedArray(TypeId, Place),
    /// Bit 0 is the member `low`.
    Set {
        element: TypeId,
        low: i64,
        high: i64,
    },
}

#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    pub ty: TypeId,
    pub offset: u64,
    /// The first bit from that offset, and the width.
    pub bits: Option<(u8, u8)>,
}

#[derive(Clone, Debug)]
pub enum Place {
    Data(Symbol),
    /// At an offset in a slot. Each further offset is from the pointer that is found there.
    Frame(Slot, u64, Vec<u64>),
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub ty: TypeId,
    /// Absent where the optimiser may keep it anywhere.
    pub place: Option<Place>,
    pub is_parameter: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Routine {
    pub name: Arc<str>,
    pub result: Option<TypeId>,
    pub variables: Vec<Variable>,
    /// [`Location::inlined`] counts these from 1. A call comes before those inside it.
    pub inlined: Vec<Inlined>,
}

#[derive(Clone, Debug, Wire)]
pub struct Inlined {
    pub name: Arc<str>,
    pub call: Location,
}

impl Routine {
    /// Notes that `callee` is inlined at `call`, and returns what to add to the `inlined` of its locations.
    pub fn inline(&mut self, callee: &Routine, call: Location) -> u32 {
        self.inlined.push(Inlined { name: callee.name.clone(), call });
        let shift = self.inlined.len() as u32;
        self.inlined
            .extend(callee.inlined.iter().map(|inner| Inlined { call: inner.call.within(shift), ..inner.clone() }));
        shift
    }
}

impl Location {
    pub fn within(self, shift: u32) -> Location {
        Location { inlined: self.inlined + shift, ..self }
    }
}
