//! The selected instructions that every CPU has. Register operands are listed apart, results first.

use pxx_codegen::Reg;
use pxx_ir::{Scalar, Slot, Symbol};

#[derive(Clone, Copy)]
pub enum Op<Own, Test> {
    Own(Own),
    Nothing,
    Trap,
    Load(Scalar, Memory),
    /// The value, then the address.
    Store(Scalar, Memory),
    AddressOf(Memory),
    /// Three temporaries, then the target and the source. Copies at least one byte, and one at a time.
    CopyBytes(Memory, Memory, u32),
    /// Yields 1 if the test holds, and otherwise 0.
    Set(Test),
    /// The result, the two choices, and the operands of the test.
    Select(Test),
    GrowStack,
    Syscall,
    /// Without a symbol, the link register holds the address.
    Call(Option<Symbol>),
    Return,
    Branch(Test),
}

#[derive(Clone, Copy)]
pub enum Anchor {
    /// The next operand.
    Operand,
    Slot(Slot),
    /// The arguments on the stack: the function's own, and those of its calls.
    Incoming,
    Outgoing,
    /// What the stack last grew by.
    Allocated,
}

#[derive(Clone, Copy)]
pub struct Memory {
    pub anchor: Anchor,
    pub offset: i32,
}

#[derive(Clone, Copy)]
pub struct Address {
    pub base: Reg,
    pub offset: i32,
}

impl Address {
    pub fn at(base: Reg, offset: i32) -> Address {
        Address { base, offset }
    }
}

#[derive(Clone, Copy)]
pub enum Source {
    Operand,
    Immediate(i32),
}

/// A [`Source`] with its operand.
#[derive(Clone, Copy)]
pub enum Input {
    Reg(Reg),
    Immediate(i32),
}
