//! The AArch64 back end, for ARMv8.0.
//!
//! - The upper half of a register that holds an `i32` is undefined.
//! - The flags never outlive one [`Op`](op::Op).
//! - `x16` to `x18`, `v30` and `v31` are never allocated, so any offset or constant can be built in them.
//! - `v8` to `v15` are not used, as a call preserves only half of each.

mod abi;
mod emit;
mod encode;
mod instructions;
mod op;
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

pub struct Aarch64;

impl Target for Aarch64 {
    type Op = Op;

    fn machine(&self) -> &Machine {
        &Machine::AARCH64
    }

    fn registers(&self) -> &Registers {
        &registers::REGISTERS
    }

    fn elf_format(&self) -> &ElfFormat {
        &ElfFormat {
            architecture: object::Architecture::Aarch64,
            flags: 0,
            pointer: elf::R_AARCH64_ABS64,
            offset32: elf::R_AARCH64_ABS32,
            relative32: elf::R_AARCH64_PREL32,
            code_align: 8,
            least_code_align: 4,
            code_fill: 0,
            debug: pxx_codegen::DebugRegisters {
                number: |reg| reg.0.into(),
                stack: registers::SP,
                return_address: 30,
                pushed_by_call: 0,
            },
        }
    }

    fn jump_encoding(&self) -> &JumpEncoding {
        &encode::JUMPS
    }

    fn stubs(&self) -> &[Stub] {
        stubs::STUBS
    }

    fn abilities(&self) -> &Abilities {
        &const { Abilities::lacking(&[Lack::CountOnes, Lack::DivisionFault]) }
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
