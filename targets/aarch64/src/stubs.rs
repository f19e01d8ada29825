//! The few routines that control the stack pointer or the thread pointer themselves.
//!
//! A context is thirteen words: x19 to x29, the address to go on at, and sp.

use pxx_codegen::{Assembler, Reg, Stub};
use pxx_ir::Symbol;

use crate::encode::{Address, Encoder, Transfer};
use crate::instructions::{CALL_REGISTER, RET, SYSCALL, THREAD_POINTER, UNDEFINED};
use crate::registers::{FRAME, SCRATCH, SP, View, X0, X8};

pub const STUBS: &[Stub] = &[
    Stub { name: "_start", write: start },
    Stub { name: "pxx_save_context", write: save_context },
    Stub { name: "pxx_resume_context", write: resume_context },
    Stub { name: "pxx_signal_return", write: signal_return },
    Stub { name: "pxx_set_thread_pointer", write: set_thread_pointer },
    Stub { name: "pxx_clone", write: clone },
];

const SYS_RT_SIGRETURN: u64 = 139;
const SYS_CLONE: u64 = 220;

fn start(assembler: &mut Assembler, run_time_start: Symbol) {
    let mut out = Encoder(assembler);
    out.constant(FRAME, 0);
    out.copy(Reg(1), X0);
    out.copy(X0, SP);
    out.call(run_time_start);
    out.plain(UNDEFINED);
}

/// The stack pointer goes by way of a scratch register.
fn transfer_context(out: &mut Encoder, is_load: bool) {
    for (word, reg) in (0..).zip((19..=30).map(Reg).chain([SCRATCH[0]])) {
        out.transfer(Transfer::whole(is_load, reg, 8), reg, Address::Offset(X0, word * 8));
    }
}

/// (context): 0.
fn save_context(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler);
    out.copy(SCRATCH[0], SP);
    transfer_context(&mut out, false);
    out.constant(X0, 0);
    out.plain(RET);
}

/// (context, result).
fn resume_context(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler);
    transfer_context(&mut out, true);
    out.copy(SP, SCRATCH[0]);
    out.copy(X0, Reg(1));
    out.plain(RET);
}

fn signal_return(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler);
    out.constant(X8, SYS_RT_SIGRETURN);
    out.plain(SYSCALL);
}

fn set_thread_pointer(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler);
    out.write_special(THREAD_POINTER, X0);
    out.plain(RET);
}

/// (flags, stack, parent's id, child's id, thread pointer, entry): what the kernel returns.
/// The child calls `entry` with the thread pointer.
fn clone(assembler: &mut Assembler, _: Symbol) {
    let in_child = assembler.label();
    let mut out = Encoder(assembler);
    // The kernel takes the thread pointer before the child's id.
    for (to, from) in [(X8, Reg(3)), (Reg(3), Reg(4)), (Reg(4), X8)] {
        out.copy(to, from);
    }
    out.constant(X8, SYS_CLONE);
    out.plain(SYSCALL);
    out.jump_on_zero(View::X, X0, true, in_child);
    out.plain(RET);
    out.0.bind(in_child);
    out.constant(FRAME, 0);
    out.copy(X0, Reg(3));
    out.through(CALL_REGISTER, Reg(5));
    out.plain(UNDEFINED);
}
