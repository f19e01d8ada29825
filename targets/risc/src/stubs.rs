//! The few routines that control the stack pointer themselves.
//!
//! A context is the registers that a frame may save, in that order, then the stack pointer and the preserved floats.

use pxx_codegen::{Assembler, Reference, Reg, RegSet, STACK_END, Stub};
use pxx_ir::{Scalar, Symbol, Type};

use crate::frame::{self, saving_order};
use crate::{Address, Cpu, Risc, Saved};

impl<C: Cpu> Risc<C> {
    pub const START: Stub = Stub { name: "_start", write: start::<C> };
    pub const SAVE_CONTEXT: Stub = Stub { name: "pxx_save_context", write: save_context::<C> };
    pub const RESUME_CONTEXT: Stub = Stub { name: "pxx_resume_context", write: resume_context::<C> };
    pub const SIGNAL_RETURN: Stub = Stub { name: "pxx_signal_return", write: signal_return::<C> };
    pub const CLONE: Stub = Stub { name: "pxx_clone", write: clone::<C> };

    /// The entry point where no kernel has made a stack.
    pub fn start_bare(out: &mut Assembler, run_time_start: Symbol) {
        C::address(out, C::DESCRIPTION.stack, Reference::Symbol(out.symbol(STACK_END)), 0);
        start::<C>(out, run_time_start);
    }
}

fn argument<C: Cpu>(position: usize) -> Reg {
    C::DESCRIPTION.convention.words[position]
}

fn clear<C: Cpu>(out: &mut Assembler, reg: Reg) {
    C::constant(out, reg, Type::I32, 0);
}

fn start<C: Cpu>(out: &mut Assembler, run_time_start: Symbol) {
    let frame_pointer = C::DESCRIPTION.registers.frame_pointer;
    clear::<C>(out, frame_pointer);
    C::copy(out, argument::<C>(1), argument::<C>(0));
    C::copy(out, argument::<C>(0), C::DESCRIPTION.stack);
    C::grow_stack(out, frame_pointer);
    C::call(out, Some(run_time_start));
    C::trap(out);
}

fn context<C: Cpu>(base: Reg) -> impl Iterator<Item = (Scalar, Reg, Address)> {
    let words = saving_order::<C>().chain([C::DESCRIPTION.stack]).map(|reg| (Scalar::S32, reg));
    let all = words.chain(C::DESCRIPTION.saved_floats.iter().map(|&reg| (Scalar::F64, reg)));
    let placed = all.scan(0, |offset, (scalar, reg)| {
        Some((scalar, reg, Address::at(base, std::mem::replace(offset, *offset + scalar.bytes() as i32))))
    });
    // The context may lie below the new stack pointer, where a signal can overwrite it, so that comes last.
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by_key(|&(_, reg, _)| reg == C::DESCRIPTION.stack);
    placed.into_iter()
}

/// (context): 0.
fn save_context<C: Cpu>(out: &mut Assembler, _: Symbol) {
    context::<C>(argument::<C>(0)).for_each(|(scalar, reg, address)| C::store(out, scalar, reg, address));
    clear::<C>(out, argument::<C>(0));
    C::leave(out);
}

/// (context, result).
fn resume_context<C: Cpu>(out: &mut Assembler, _: Symbol) {
    context::<C>(argument::<C>(0)).for_each(|(scalar, reg, address)| C::load(out, scalar, reg, address));
    C::copy(out, argument::<C>(0), argument::<C>(1));
    C::leave(out);
}

fn signal_return<C: Cpu>(out: &mut Assembler, _: Symbol) {
    C::constant(out, C::DESCRIPTION.syscall[0], Type::I32, C::DESCRIPTION.signal_return_syscall.into());
    C::syscall(out);
}

/// (request): what the kernel returns. The request lies where the new stack starts, and has seven words: the number
/// of the system call, its five arguments, and the routine that the child calls with the fourth of them.
fn clone<C: Cpu>(out: &mut Assembler, _: Symbol) {
    let (description, in_parent) = (&C::DESCRIPTION, out.label());
    let saved = Saved { words: RegSet::of(&description.syscall) & description.registers.preserved, floats: 0 };
    frame::store_each::<C>(out, saved, 16);
    C::copy(out, description.scratch, argument::<C>(0));
    for (word, &reg) in (0..).zip(&description.syscall[..6]) {
        C::load(out, Scalar::S32, reg, Address::at(description.scratch, word * 4));
    }
    C::syscall(out);
    clear::<C>(out, description.scratch);
    C::jump_if_different(out, argument::<C>(0), description.scratch, in_parent);
    clear::<C>(out, description.registers.frame_pointer);
    C::load(out, Scalar::S32, argument::<C>(0), Address::at(description.stack, 16));
    C::load(out, Scalar::S32, description.link, Address::at(description.stack, 24));
    C::call(out, None);
    C::trap(out);
    out.bind(in_parent);
    frame::load_each::<C>(out, saved, 16);
}
