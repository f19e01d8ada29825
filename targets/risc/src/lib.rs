//! What 32-bit load-store CPUs with a link register share: the C convention, frames, addressing, moves and stubs.
//!
//! A CPU implements [`Cpu`]: it selects its own arithmetic, and writes a dozen kinds of instruction for any offset or
//! constant. [`Risc`] makes a [`Target`] of that.
//!
//! - One scratch register is never allocated, and holds nothing from one [`Op`] to the next.
//! - Nor is the link register. A function that has saved it may use it as a second scratch register.

mod abi;
mod calls;
mod emit;
mod frame;
mod op;
mod select;
mod stubs;

use pxx_base::Machine;
use pxx_codegen::{
    Abilities, Assembler, ElfFormat, Frame, JumpEncoding, Label, Move, Operand, Reference, Reg, Registers, Selector,
    Stub, Target,
};
use pxx_ir::{Block, Function, Scalar, Symbol, Type, Value};

pub use abi::Convention;
pub use emit::Operands;
pub use frame::Saved;
pub use op::{Address, Input, Op, Source};
pub use select::Chooser;

pub struct Description {
    pub registers: Registers,
    pub stack: Reg,
    pub link: Reg,
    pub scratch: Reg,
    /// The preserved integer registers as a frame holds them from its top down. The frame pointer is the first.
    pub saved: &'static [Reg],
    /// The preserved float registers. A frame saves these from the first up to the last that it uses.
    pub saved_floats: &'static [Reg],
    /// The largest frame that a prologue should make in one step.
    pub short_frame: u32,
    pub convention: Convention,
    /// Where Linux takes the number of a system call and its arguments. It answers where a function would.
    pub syscall: [Reg; 7],
    pub signal_return_syscall: i32,
    pub elf: ElfFormat,
    pub jumps: JumpEncoding,
}

pub trait Cpu: Sized + Sync {
    /// Its own instructions, less their register operands.
    type Op: Copy + Send;
    /// What a branch or a conditional move depends on, likewise.
    type Test: Copy + Send;

    const DESCRIPTION: Description;

    /// Returns false to leave the instruction to the shared rules, which know accesses to memory, calls,
    /// comparisons, selections and the intrinsics about the stack.
    fn select(chooser: &mut Chooser<Self>, value: Value) -> bool;
    /// Adds the operands that tell whether `condition` is not zero.
    fn test(chooser: &mut Chooser<Self>, condition: Value) -> Self::Test;

    fn emit(out: &mut Assembler, op: Self::Op, operands: &mut Operands);
    fn branch(out: &mut Assembler, test: Self::Test, operands: &mut Operands, when: bool, to: Label);

    fn load(out: &mut Assembler, scalar: Scalar, to: Reg, from: Address);
    fn store(out: &mut Assembler, scalar: Scalar, from: Reg, to: Address);
    fn copy(out: &mut Assembler, to: Reg, from: Reg);
    /// Writes `to` only once, as it may be the stack pointer.
    fn add_constant(out: &mut Assembler, to: Reg, from: Reg, amount: i32);
    fn constant(out: &mut Assembler, to: Reg, ty: Type, bits: i64);
    fn address(out: &mut Assembler, to: Reg, target: Reference, offset: i32);
    /// Lowers the stack pointer by at least `bytes`, to a multiple of 16.
    fn grow_stack(out: &mut Assembler, bytes: Reg);

    fn jump(out: &mut Assembler, to: Label);
    fn jump_if_different(out: &mut Assembler, left: Reg, right: Reg, to: Label);
    fn jump_by_table(out: &mut Assembler, index: Reg, table: Reference);
    /// Without a symbol, calls the address in the link register.
    fn call(out: &mut Assembler, callee: Option<Symbol>);
    fn leave(out: &mut Assembler);
    fn syscall(out: &mut Assembler);
    fn trap(out: &mut Assembler);

    /// An immediate is 0 or 1.
    fn move_if(out: &mut Assembler, test: Self::Test, operands: &mut Operands, when: bool, to: Reg, from: Input) {
        let skip = out.label();
        Self::branch(out, test, operands, !when, skip);
        match from {
            Input::Reg(from) => Self::copy(out, to, from),
            Input::Immediate(bits) => Self::constant(out, to, Type::I32, bits.into()),
        }
        out.bind(skip);
    }

    /// How far `save` moves the stack pointer, in a frame of `depth` bytes.
    fn first_step(saved: Saved, depth: u32) -> u32 {
        if depth <= Self::DESCRIPTION.short_frame { depth } else { saved.bytes().next_multiple_of(16) }
    }

    fn save(out: &mut Assembler, saved: Saved, step: u32) {
        frame::store_each::<Self>(out, saved, step);
    }

    /// Undoes `save`, and returns.
    fn restore(out: &mut Assembler, saved: Saved, step: u32) {
        frame::load_each::<Self>(out, saved, step);
    }
}

pub struct Risc<C> {
    pub cpu: C,
    pub machine: Machine,
    pub abilities: Abilities,
    pub stubs: &'static [Stub],
}

impl<C: Cpu> Target for Risc<C> {
    type Op = Op<C::Op, C::Test>;

    fn machine(&self) -> &Machine {
        &self.machine
    }

    fn registers(&self) -> &Registers {
        const { &C::DESCRIPTION.registers }
    }

    fn elf_format(&self) -> &ElfFormat {
        const { &C::DESCRIPTION.elf }
    }

    fn jump_encoding(&self) -> &JumpEncoding {
        const { &C::DESCRIPTION.jumps }
    }

    fn stubs(&self) -> &[Stub] {
        self.stubs
    }

    fn abilities(&self) -> &Abilities {
        &self.abilities
    }

    fn prefers_stack_pointer(&self) -> bool {
        true
    }

    fn same_register(&self, _: &Function, _: Value) -> Option<Value> {
        None
    }

    fn select_entry(&self, selector: &mut Selector<Self::Op>) {
        Chooser::<C>(selector).entry();
    }

    fn select(&self, selector: &mut Selector<Self::Op>, value: Value) {
        Chooser::<C>(selector).select(value);
    }

    fn select_exit(&self, selector: &mut Selector<Self::Op>, block: Block) {
        Chooser::<C>(selector).exit(block);
    }

    fn emit_prologue(&self, assembler: &mut Assembler, frame: &Frame) {
        frame::prologue::<C>(assembler, frame);
    }

    fn emit(&self, assembler: &mut Assembler, frame: &Frame, op: &Self::Op, operands: &[Operand]) {
        emit::op::<C>(assembler, frame, *op, &mut Operands::new(operands));
    }

    fn emit_branch(&self, assembler: &mut Assembler, _: &Frame, exit: (&Self::Op, &[Operand]), when: bool, to: Label) {
        let &Op::Branch(test) = exit.0 else { panic!("a branch has a test") };
        C::branch(assembler, test, &mut Operands::new(exit.1), when, to);
    }

    fn emit_switch(&self, assembler: &mut Assembler, operands: &[Operand], table: Reference) {
        C::jump_by_table(assembler, Operands::new(operands).reg(), table);
    }

    fn emit_jump(&self, assembler: &mut Assembler, to: Label) {
        C::jump(assembler, to);
    }

    fn emit_move(&self, assembler: &mut Assembler, frame: &Frame, function: &Function, step: Move) {
        emit::step::<C>(assembler, frame, function, step);
    }

    fn unwind_frame(&self, frame: &Frame) -> u32 {
        frame::unwind_word::<C>(frame)
    }
}
