//! What a CPU family supplies: registers, selection and encodings.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use object::elf::RelocationType;
use pxx_base::Machine;
use pxx_ir::{Block, Function, Symbol, Type, Value};

use crate::{Abilities, Assembler, Frame, Label, Move, Operand, Reference, Selector};

/// A register, numbered from 0 to 63 across both classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegSet(pub u64);

impl RegSet {
    pub const EMPTY: RegSet = RegSet(0);

    pub const fn of(regs: &[Reg]) -> RegSet {
        match regs {
            [] => RegSet::EMPTY,
            [first, rest @ ..] => RegSet(1 << first.0 | RegSet::of(rest).0),
        }
    }

    #[inline]
    pub fn contains(self, reg: Reg) -> bool {
        self.0 >> reg.0 & 1 != 0
    }

    #[inline]
    pub fn with(self, reg: Reg) -> RegSet {
        RegSet(self.0 | 1 << reg.0)
    }

    #[inline]
    pub fn without(self, reg: Reg) -> RegSet {
        RegSet(self.0 & !(1 << reg.0))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn first(self) -> Option<Reg> {
        (self.0 != 0).then(|| Reg(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Reg> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// The members that are in `wish` too, unless there are none.
    #[inline]
    pub fn preferring(self, wish: RegSet) -> RegSet {
        if (self & wish).is_empty() { self } else { self & wish }
    }
}

impl BitOr for RegSet {
    type Output = RegSet;

    #[inline]
    fn bitor(self, other: RegSet) -> RegSet {
        RegSet(self.0 | other.0)
    }
}

impl BitOrAssign for RegSet {
    #[inline]
    fn bitor_assign(&mut self, other: RegSet) {
        self.0 |= other.0;
    }
}

impl BitAnd for RegSet {
    type Output = RegSet;

    #[inline]
    fn bitand(self, other: RegSet) -> RegSet {
        RegSet(self.0 & other.0)
    }
}

impl Sub for RegSet {
    type Output = RegSet;

    #[inline]
    fn sub(self, other: RegSet) -> RegSet {
        RegSet(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    #[default]
    Int,
    Float,
}

impl Class {
    #[inline]
    pub fn of(ty: Type) -> Class {
        if ty.is_float() || ty.is_vector() { Class::Float } else { Class::Int }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Registers {
    /// Lower numbers are handed out first.
    pub allocatable: RegSet,
    pub floats: RegSet,
    /// What a call leaves alone.
    pub preserved: RegSet,
    pub frame_pointer: Reg,
    /// Where the unwinder puts the parameter of a landing pad.
    pub landing: Reg,
}

impl Registers {
    #[inline]
    pub fn of_class(&self, class: Class) -> RegSet {
        match class {
            Class::Int => self.allocatable - self.floats,
            Class::Float => self.allocatable & self.floats,
        }
    }
}

pub struct ElfFormat {
    pub architecture: object::Architecture,
    /// The file header's `e_flags`.
    pub flags: u32,
    /// The relocations for a whole pointer, for 32 bits of an offset, and for 32 bits relative to their own place.
    pub pointer: RelocationType,
    pub offset32: RelocationType,
    pub relative32: RelocationType,
    /// Of optimised functions and of their hot loops.
    pub code_align: u32,
    pub least_code_align: u32,
    /// What lies between functions.
    pub code_fill: u8,
    pub debug: crate::DebugRegisters,
}

/// How jumps within a function are encoded. A jump's `kind` is the target's own, and distances are from its start.
pub struct JumpEncoding {
    /// Grows with the distance.
    pub size: fn(kind: u32, distance: i64) -> u32,
    pub write: fn(code: &mut Vec<u8>, kind: u32, size: u32, distance: i64),
    /// Appends instructions that do nothing.
    pub pad: fn(code: &mut Vec<u8>, bytes: u32),
}

/// A routine that cannot be written in the IR.
pub struct Stub {
    pub name: &'static str,
    /// Is given the symbol of the run-time library's start routine.
    pub write: fn(&mut Assembler, Symbol),
}

pub trait Target: Sync {
    /// A machine instruction or a short sequence, less its register operands. Nothing but those operands, memory and
    /// registers that are never allocated may carry a value from one to the next, as moves come between them.
    type Op: Copy + Send;

    fn machine(&self) -> &Machine;
    fn registers(&self) -> &Registers;
    fn elf_format(&self) -> &ElfFormat;
    fn jump_encoding(&self) -> &JumpEncoding;
    fn stubs(&self) -> &[Stub];

    fn abilities(&self) -> &Abilities;
    /// Whether slots are addressed from the stack pointer even beside a frame pointer, unless the frame grows.
    fn prefers_stack_pointer(&self) -> bool {
        false
    }
    /// The operand whose register already holds this value, as for a truncation.
    fn same_register(&self, function: &Function, value: Value) -> Option<Value>;

    /// Defines the function's parameters.
    fn select_entry(&self, selector: &mut Selector<Self::Op>);
    fn select(&self, selector: &mut Selector<Self::Op>, value: Value);
    /// For any exit but a jump. The last instruction is the exit itself. The selector of a `Switch` is
    /// pointer-sized, and its cases cover every value that it can have, from zero up.
    fn select_exit(&self, selector: &mut Selector<Self::Op>, block: Block);

    fn emit_prologue(&self, assembler: &mut Assembler, frame: &Frame);
    fn emit(&self, assembler: &mut Assembler, frame: &Frame, op: &Self::Op, operands: &[Operand]);
    /// The exit of a `Branch`: goes to the label if the condition's truth is `when`.
    fn emit_branch(
        &self,
        assembler: &mut Assembler,
        frame: &Frame,
        exit: (&Self::Op, &[Operand]),
        when: bool,
        to: Label,
    );
    /// The exit of a `Switch`.
    fn emit_switch(&self, assembler: &mut Assembler, operands: &[Operand], table: Reference);
    fn emit_jump(&self, assembler: &mut Assembler, to: Label);
    /// Between any two places, in memory too.
    fn emit_move(&self, assembler: &mut Assembler, frame: &Frame, function: &Function, step: Move);
    /// The last word of the function's records in the unwind table.
    fn unwind_frame(&self, frame: &Frame) -> u32;
}
