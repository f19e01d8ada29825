//! The back end for x86-64 and i386, with SSE2 for `f32` and `f64` and the x87 for `f80`.
//!
//! - The upper half of a register that holds an `i32` is undefined.
//! - The flags never outlive one [`Op`](op::Op), so a move may change them.
//! - An `f80` lives in a slot, and is on the x87 stack only within one expression.
//! - Registers go by their 64-bit names on i386 too.
//! - On x86-64, code and data lie in the lowest 2 GB, so an address fits an instruction, unless the code is movable.

mod abi;
mod emit;
mod encode;
mod op;
mod opcodes;
mod registers;
mod select;
mod stubs;
mod vex;

use object::elf;
use pxx_base::Machine;
use pxx_codegen::{
    Abilities, Assembler, ElfFormat, Frame, JumpEncoding, Label, Lack, Move, Operand, Reference, Registers, Selector,
    Stub, Target,
};
use pxx_ir::{Block, Function, Value};

use emit::Emitter;
use encode::{Encoder, Size};
use op::Op;
use select::Chooser;

pub struct X86 {
    machine: Machine,
    word: Size,
    elf_format: ElfFormat,
    abilities: Abilities,
    stubs: &'static [Stub],
}

pub const X86_64: X86 = X86 {
    machine: Machine::X86_64,
    word: Size::Qword,
    elf_format: ElfFormat {
        architecture: object::Architecture::X86_64,
        flags: 0,
        pointer: elf::R_X86_64_64,
        offset32: elf::R_X86_64_32,
        relative32: elf::R_X86_64_PC32,
        code_align: 16,
        least_code_align: 1,
        code_fill: 0xcc,
        debug: pxx_codegen::DebugRegisters {
            number: |reg| [0, 2, 1, 3, 7, 6, 4, 5].get(usize::from(reg.0)).copied().unwrap_or(reg.0.into()),
            stack: registers::RSP,
            return_address: 16,
            pushed_by_call: 8,
        },
    },
    abilities: Abilities::lacking(&[Lack::CountOnes, Lack::UnsignedToFloat]),
    stubs: stubs::x86_64::STUBS,
};

/// From x86-64-v2 on. Wider vectors need no other back end, as only the optimiser makes them.
pub const X86_64_V2: X86 = X86 { abilities: Abilities::lacking(&[Lack::UnsignedToFloat]), ..X86_64 };

pub const I386: X86 = X86 {
    machine: Machine::I386,
    word: Size::Dword,
    elf_format: ElfFormat {
        architecture: object::Architecture::I386,
        pointer: elf::R_386_32,
        offset32: elf::R_386_32,
        relative32: elf::R_386_PC32,
        debug: pxx_codegen::DebugRegisters {
            number: |reg| reg.0.into(),
            stack: registers::RSP,
            return_address: 8,
            pushed_by_call: 4,
        },
        ..X86_64.elf_format
    },
    abilities: X86_64.abilities.without(&[Lack::Int64]),
    stubs: stubs::i386::STUBS,
};

impl Target for X86 {
    type Op = Op;

    fn machine(&self) -> &Machine {
        &self.machine
    }

    fn registers(&self) -> &Registers {
        registers::registers(self.word)
    }

    fn elf_format(&self) -> &ElfFormat {
        &self.elf_format
    }

    fn jump_encoding(&self) -> &JumpEncoding {
        &encode::JUMPS
    }

    fn stubs(&self) -> &[Stub] {
        self.stubs
    }

    fn abilities(&self) -> &Abilities {
        &self.abilities
    }

    #[inline]
    fn same_register(&self, function: &Function, value: Value) -> Option<Value> {
        pxx_codegen::resized_in_place(function, value)
    }

    fn select_entry(&self, selector: &mut Selector<Op>) {
        Chooser(selector).entry();
    }

    fn select(&self, selector: &mut Selector<Op>, value: Value) {
        Chooser(selector).inst(value);
    }

    fn select_exit(&self, selector: &mut Selector<Op>, block: Block) {
        Chooser(selector).exit(block);
    }

    fn emit_prologue(&self, assembler: &mut Assembler, frame: &Frame) {
        Emitter::new(Encoder(assembler, self.word), frame, &[]).prologue();
    }

    fn emit(&self, assembler: &mut Assembler, frame: &Frame, op: &Op, operands: &[Operand]) {
        Emitter::new(Encoder(assembler, self.word), frame, operands).op(op);
    }

    fn emit_branch(&self, assembler: &mut Assembler, frame: &Frame, exit: (&Op, &[Operand]), when: bool, to: Label) {
        Emitter::new(Encoder(assembler, self.word), frame, exit.1).branch(exit.0, when, to);
    }

    fn emit_switch(&self, assembler: &mut Assembler, operands: &[Operand], table: Reference) {
        Emitter::new(Encoder(assembler, self.word), &Frame::default(), operands).switch(table);
    }

    fn emit_jump(&self, assembler: &mut Assembler, to: Label) {
        Encoder(assembler, self.word).jump(to);
    }

    fn emit_move(&self, assembler: &mut Assembler, frame: &Frame, function: &Function, step: Move) {
        Emitter::new(Encoder(assembler, self.word), frame, &[]).step(function, step);
    }

    fn unwind_frame(&self, frame: &Frame) -> u32 {
        emit::unwind_frame(frame, self.word)
    }
}
