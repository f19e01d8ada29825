//! The x86-64 back end, with SSE2 for `f32` and `f64` and the x87 for `f80`.
//!
//! - The upper half of a register that holds an `i32` is undefined.
//! - The flags never outlive one [`Op`](op::Op), so a move may change them.
//! - An `f80` lives in a slot, and is on the x87 stack only within one expression.
//! - Code and data lie in the lowest 2 GB, so an address fits an instruction.

mod abi;
mod emit;
mod encode;
mod op;
mod opcodes;
mod registers;
mod select;
mod stubs;

use object::elf;
use pxx_base::Machine;
use pxx_codegen::{
    Abilities, Assembler, ElfFormat, Frame, JumpEncoding, Label, Lack, Move, Operand, Reference, Registers, Selector,
    Stub, Target,
};
use pxx_ir::{Block, Function, Value};

use emit::Emitter;
use op::Op;
use select::Chooser;

pub struct X86;

pub const X86_64: X86 = X86;

impl Target for X86 {
    type Op = Op;

    fn machine(&self) -> &Machine {
        &Machine::X86_64
    }

    fn registers(&self) -> &Registers {
        &registers::REGISTERS
    }

    fn elf_format(&self) -> &ElfFormat {
        &ElfFormat {
            architecture: object::Architecture::X86_64,
            flags: 0,
            pointer: elf::R_X86_64_64,
            offset32: elf::R_X86_64_32,
            relative32: elf::R_X86_64_PC32,
            code_align: 16,
            least_code_align: 1,
            code_fill: 0xcc,
        }
    }

    fn jump_encoding(&self) -> &JumpEncoding {
        &encode::JUMPS
    }

    fn stubs(&self) -> &[Stub] {
        stubs::STUBS
    }

    fn abilities(&self) -> &Abilities {
        &const { Abilities::lacking(&[Lack::CountOnes, Lack::UnsignedToFloat]) }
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
        Emitter::new(assembler, frame, &[]).prologue();
    }

    fn emit(&self, assembler: &mut Assembler, frame: &Frame, op: &Op, operands: &[Operand]) {
        Emitter::new(assembler, frame, operands).op(op);
    }

    fn emit_branch(&self, assembler: &mut Assembler, frame: &Frame, exit: (&Op, &[Operand]), when: bool, to: Label) {
        Emitter::new(assembler, frame, exit.1).branch(exit.0, when, to);
    }

    fn emit_switch(&self, assembler: &mut Assembler, operands: &[Operand], table: Reference) {
        Emitter::new(assembler, &Frame::default(), operands).switch(table);
    }

    fn emit_jump(&self, assembler: &mut Assembler, to: Label) {
        encode::Encoder(assembler).jump(to);
    }

    fn emit_move(&self, assembler: &mut Assembler, frame: &Frame, function: &Function, step: Move) {
        Emitter::new(assembler, frame, &[]).step(function, step);
    }

    fn unwind_frame(&self, frame: &Frame) -> u32 {
        emit::unwind_frame(frame)
    }
}
