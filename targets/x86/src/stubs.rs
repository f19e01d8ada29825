//! The few routines that control the stack pointer themselves.
//!
//! A context is eight words: rbx, rbp, r12 to r15, rsp and rip.

use pxx_codegen::{Assembler, Reg, Stub};
use pxx_ir::Symbol;

use crate::encode::{Address, Encoder, Size::Qword};
use crate::opcodes::{Alu, CALL, Cc, JMP, LEA, MOV_LOAD, MOV_STORE, RET, SYSCALL, TEST, UD2};
use crate::registers::{R8, R9, R10, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP};

pub const STUBS: &[Stub] = &[
    Stub { name: "_start", write: start },
    Stub { name: "pxx_save_context", write: save_context },
    Stub { name: "pxx_resume_context", write: resume_context },
    Stub { name: "pxx_signal_return", write: signal_return },
    Stub { name: "pxx_clone", write: clone },
];

const CONTEXT_REGS: [Reg; 6] = [RBX, RBP, Reg(12), Reg(13), Reg(14), Reg(15)];
const CONTEXT_STACK: i32 = 48;
const CONTEXT_CODE: i32 = 56;
const SYS_RT_SIGRETURN: i64 = 15;
const SYS_CLONE: i64 = 56;

fn start(assembler: &mut Assembler, run_time_start: Symbol) {
    let mut out = Encoder(assembler);
    out.zero(RBP);
    out.store(&MOV_STORE, Qword, RDI, RSP);
    out.alu_immediate(Alu::AND, Qword, RSP, -16);
    out.call(run_time_start);
    out.plain(&UD2);
}

/// (context): 0.
fn save_context(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler);
    for (word, reg) in (0..).zip(CONTEXT_REGS) {
        out.store(&MOV_STORE, Qword, Address::at(RDI, word * 8), reg);
    }
    out.load(&LEA, Qword, RAX, Address::at(RSP, 8));
    out.store(&MOV_STORE, Qword, Address::at(RDI, CONTEXT_STACK), RAX);
    out.load(&MOV_LOAD, Qword, RAX, Address::at(RSP, 0));
    out.store(&MOV_STORE, Qword, Address::at(RDI, CONTEXT_CODE), RAX);
    out.zero(RAX);
    out.plain(&RET);
}

/// (context, result).
fn resume_context(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler);
    out.store(&MOV_STORE, Qword, RAX, RSI);
    for (word, reg) in (0..).zip(CONTEXT_REGS) {
        out.load(&MOV_LOAD, Qword, reg, Address::at(RDI, word * 8));
    }
    // The context may lie below the new stack pointer, where a signal can overwrite it.
    out.load(&MOV_LOAD, Qword, RDX, Address::at(RDI, CONTEXT_CODE));
    out.load(&MOV_LOAD, Qword, RSP, Address::at(RDI, CONTEXT_STACK));
    out.unary(&JMP, Qword, RDX);
}

fn signal_return(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler);
    out.constant(RAX, SYS_RT_SIGRETURN);
    out.plain(&SYSCALL);
}

/// (flags, stack, parent's id, child's id, thread block, entry): what the kernel returns.
/// The child calls `entry` with the thread block.
fn clone(assembler: &mut Assembler, _: Symbol) {
    let in_child = assembler.label();
    let mut out = Encoder(assembler);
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
