//! The stubs of x86-64.

use pxx_codegen::{Assembler, Reg, Stub};
use pxx_ir::Symbol;

use crate::encode::{Encoder, Size::Qword};
use crate::opcodes::{Alu, CALL, Cc, MOV_STORE, RET, SYSCALL, TEST, UD2};
use crate::registers::{R8, R9, R10, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP};

pub const STUBS: &[Stub] = &[
    Stub { name: "_start", write: start },
    Stub { name: "pxx_save_context", write: save_context },
    Stub { name: "pxx_resume_context", write: resume_context },
    Stub { name: "pxx_signal_return", write: signal_return },
    Stub { name: "pxx_clone", write: clone },
];

const CONTEXT_REGS: [Reg; 6] = [RBX, RBP, Reg(12), Reg(13), Reg(14), Reg(15)];
const SYS_RT_SIGRETURN: i64 = 15;
const SYS_CLONE: i64 = 56;

fn start(assembler: &mut Assembler, run_time_start: Symbol) {
    let mut out = Encoder(assembler, Qword);
    out.zero(RBP);
    out.store(&MOV_STORE, Qword, RDI, RSP);
    out.store(&MOV_STORE, Qword, RSI, RDX);
    out.alu_immediate(Alu::AND, Qword, RSP, -16);
    out.call(run_time_start);
    out.plain(&UD2);
}

/// (context): 0.
fn save_context(assembler: &mut Assembler, _: Symbol) {
    super::save_context(&mut Encoder(assembler, Qword), RDI, &CONTEXT_REGS);
}

/// (context, result).
fn resume_context(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler, Qword);
    out.store(&MOV_STORE, Qword, RAX, RSI);
    super::resume_context(&mut out, RDI, &CONTEXT_REGS);
}

fn signal_return(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler, Qword);
    out.constant(RAX, SYS_RT_SIGRETURN);
    out.plain(&SYSCALL);
}

/// (flags, stack, parent's id, child's id, thread block, entry): what the kernel returns.
/// The child calls `entry` with the thread block.
fn clone(assembler: &mut Assembler, _: Symbol) {
    let in_child = assembler.label();
    let mut out = Encoder(assembler, Qword);
    out.store(&MOV_STORE, Qword, R10, RCX);
    out.constant(RAX, SYS_CLONE);
    out.plain(&SYSCALL);
    out.store(&TEST, Qword, RAX, RAX);
    out.jump_if(Cc::EQUAL, in_child);
    out.plain(&RET);
    out.0.bind(in_child);
    out.zero(RBP);
    out.store(&MOV_STORE, Qword, RDI, R8);
    out.unary(&CALL, Qword, R9);
    out.plain(&UD2);
}
