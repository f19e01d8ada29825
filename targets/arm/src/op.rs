//! The selected instructions, less their register operands, which come results first.

use pxx_ir::{Intrinsic, Symbol};

use crate::encode::Condition;
use crate::forms::{Access, Alu, Form, Shift};

/// The last operand of an [`Alu`] instruction.
#[derive(Clone, Copy)]
pub enum Flexible {
    Immediate(u32),
    Operand,
    Shifted(Shift, u32),
    /// By the operand after it.
    ShiftedByOperand(Shift),
}

#[derive(Clone, Copy)]
pub enum Op {
    /// One instruction whose operands are all registers.
    Form(&'static Form),
    Alu(Alu, Flexible),
    /// Adds or subtracts pairs. The two results, then the operands of the lower halves and of the upper ones.
    Carrying(Alu, [Flexible; 2]),
    /// The upper half of a product.
    MultiplyHigh(&'static Form),
    /// The lowest bit and the width of an unsigned field.
    Extract(u32, u32),
    /// The result, a quotient that it replaces, the dividend and the divisor. Dividing the lowest integer by -1
    /// must wrap, and the float unit saturates.
    WrapQuotient,
    /// The register, the base, and an index that is shifted left.
    Indexed(Access, u32),
    ThreadAddress(Symbol),
    FloatControl,
    /// The old value, a temporary, then the intrinsic's arguments.
    Atomic(Intrinsic),
}

#[derive(Clone, Copy)]
pub struct Test {
    pub condition: Condition,
    pub setter: Setter,
}

/// What sets the flags.
#[derive(Clone, Copy)]
pub enum Setter {
    Alu(Alu, Flexible),
    /// Subtracts the lower halves, then the upper ones.
    Pair([Flexible; 2]),
    Floats(&'static Form),
}
