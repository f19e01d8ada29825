//! Selected instructions: all that the register allocator sees of a target.
//!
//! Operands name IR values, and blocks, their parameters and edges stay those of the IR.

use std::ops::Range;

use pxx_base::Arena;
use pxx_ir::{Block, Location, Value};

use crate::{Reg, RegSet};

/// An operand with no register of its own choosing stays clear of the instruction's fixed and clobbered ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Use,
    /// In a register or a spill slot.
    UseAny,
    UseIn(Reg),
    /// Written after every use was read.
    Def,
    DefIn(Reg),
    /// Operand 0 of a two-address instruction. It shares a register with no use but operand 1, and the
    /// target copies that into it if they differ.
    DefOver,
    /// The same, with operand 1 or 2.
    DefOverEither,
    /// Shares a register with no other operand.
    DefEarly,
}

impl Role {
    #[inline]
    pub fn is_use(self) -> bool {
        matches!(self, Role::Use | Role::UseAny | Role::UseIn(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Reg(Reg),
    /// Room for the widest register that is no vector, by its index among the spills.
    Spill(u32),
    /// Room for a vector, from that index.
    VectorSpill(u32),
    /// A constant of the IR, which is made anew where it is needed.
    Constant(Value),
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: Place,
    pub from: Place,
    /// It carries a `v256`.
    pub is_wide: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub value: Value,
    pub role: Role,
    /// Set by the allocator.
    pub place: Place,
    /// The position of the value's next use after this instruction.
    pub(crate) next_use: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Instruction {
    pub operands: Range<u32>,
    pub clobbers: RegSet,
    /// The clobbered registers and those of fixed operands.
    pub reserved: RegSet,
    pub is_call: bool,
    pub location: Location,
}

/// The part of the code that does not depend on the target. A position is an index into `instructions`.
#[derive(Default)]
pub(crate) struct Skeleton {
    pub instructions: Vec<Instruction>,
    pub operands: Vec<Operand>,
    /// Never empty: the last instruction of a block is its exit.
    pub blocks: Arena<Block, Range<u32>>,
}

impl Skeleton {
    #[inline]
    pub fn operand_range(&self, position: u32) -> Range<usize> {
        let Range { start, end } = self.instructions[position as usize].operands;
        start as usize..end as usize
    }

    #[inline]
    pub fn operands_at(&self, position: u32) -> &[Operand] {
        &self.operands[self.operand_range(position)]
    }
}

pub(crate) struct Code<Op> {
    pub skeleton: Skeleton,
    /// One for each instruction. A jump has none.
    pub ops: Vec<Option<Op>>,
}

impl<Op> Default for Code<Op> {
    fn default() -> Self {
        Code { skeleton: Skeleton::default(), ops: Vec::new() }
    }
}
