//! Assembles the text of `asm` blocks for x86-64 and i386.
//!
//! The result is always a routine of its own, so the optimiser and the register allocator see only a call. `words`
//! splits the text, `operand` and `statement` read it, `spelling` and `matching` find iced's form of each instruction,
//! `layout` sizes the jumps, and `frames` adds the ways in and out. What a Pascal name means is the caller's to say.

mod frames;
mod layout;
mod matching;
mod operand;
mod spelling;
mod statement;
mod words;

use pxx_base::{Diagnostic, Span};

pub use frames::{Convention, Ending, Parameter, Plan, RUNNER, block, runner};

#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// The text between comments and directives.
    pub pieces: &'a [(Box<[u8]>, Span)],
    pub is_intel: bool,
}

/// The caller's number for a type, a routine or a variable.
pub type Handle = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Symbol(Handle),
    /// A pointer that holds the symbol's address.
    Cell(Handle),
    /// A variable of the routine around a block, as an offset from that routine's link.
    Variable(Handle),
    /// The start of this code.
    Own,
}

#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// A field, or a type, which is at offset 0.
    Offset(i64),
    Memory(Target, i64),
    /// At an offset from the frame pointer or, without a frame, the stack pointer.
    Stack {
        offset: i64,
        has_frame: bool,
    },
    /// By the number that instructions have for it.
    Register(u8),
    Vector(u8),
}

#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    Constant(i64),
    Routine(Handle),
    /// `members` is the type whose fields may follow a dot.
    Value {
        place: Place,
        size: u64,
        members: Option<Handle>,
    },
}

pub trait Names {
    fn find(&mut self, name: &str, span: Span) -> Result<Meaning, Diagnostic>;
    fn find_member(&mut self, of: Handle, name: &str) -> Option<Meaning>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// 32 bits, from the field's own place.
    Relative,
    Absolute32,
    Absolute64,
}

#[derive(Clone, Copy, Debug)]
pub struct Fixup {
    pub offset: u32,
    pub field: Field,
    pub target: Target,
    pub addend: i64,
}

#[derive(Debug, Default)]
pub struct Code {
    pub bytes: Vec<u8>,
    pub align: u32,
    pub fixups: Vec<Fixup>,
    /// Where each statement starts.
    pub statements: Vec<(u32, Span)>,
    /// The word for the unwind table, unless the code keeps what an exception would need where no table can say.
    pub frame: Option<u32>,
}

type Checked<T> = Result<T, Diagnostic>;
