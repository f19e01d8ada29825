//! Selected instructions. Each takes its register operands in the order that its comment gives.

use pxx_ir::{Intrinsic, Slot, Symbol};

use crate::encode::Transfer;
use crate::instructions::{Cc, Extension, Instruction, Plain};
use crate::registers::View;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// The next operand.
    Operand,
    /// The next two, and whether the second is scaled. There is then no displacement.
    Indexed(Extension, bool),
    Slot(Slot),
    /// The function's own stack arguments, and those of its calls.
    Incoming,
    Outgoing,
    /// Just above the arguments of calls.
    Allocated,
}

#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub anchor: Anchor,
    pub displacement: i32,
}

/// An instruction that sets the flags from all the operands that are left, and the condition to ask of them.
#[derive(Clone, Copy, Debug)]
pub struct Test(pub Instruction, pub Cc);

#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// Only has operands in fixed registers.
    Nothing,
    Plain(Plain),
    /// Result, sources.
    Compute(Instruction),
    /// The same, with zero as the first source.
    ComputeFromZero(Instruction),
    /// The value, address.
    Transfer(Transfer, Memory),
    StoreZero(Transfer, Memory),
    /// Result, address.
    AddressOf(Memory),
    /// Result, the test's operands.
    Set(Test),
    /// Result, value if so, value if not, the test's operands.
    Select(View, Test),
    /// Target, source.
    Copy(Memory, Memory, u32),
    Clear(Memory, u32),
    /// Target, source, count.
    CopyBytes,
    /// Target, a vector of the byte, count.
    FillBytes,
    /// Result, and a vector whose bytes are each 0 or 255.
    ByteMask,
    /// Result, and the intrinsic's arguments.
    Atomic(Intrinsic, View),
    /// Result.
    ThreadAddress(Symbol),
    GetFloatControl,
    SetFloatControl,
    /// A size that is a multiple of 16.
    GrowStack,
    Call(Option<Symbol>),
    Branch(Test),
    /// The condition holds if the operand's being zero is this.
    BranchOnZero(View, bool),
    /// The index.
    Switch,
    Return,
}
