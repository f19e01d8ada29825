//! The stubs of i386.

use pxx_codegen::{Assembler, Reg, Stub};
use pxx_ir::Symbol;

use crate::encode::{Address, Encoder, Size::Dword};
use crate::opcodes::{Alu, CALL, Cc, INT_80, LOAD_GS, MOV_LOAD, MOV_STORE, RET, TEST, UD2};
use crate::registers::{RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP};

pub const STUBS: &[Stub] = &[
    Stub { name: "_start", write: start },
    Stub { name: "pxx_save_context", write: save_context },
    Stub { name: "pxx_resume_context", write: resume_context },
    Stub { name: "pxx_signal_return", write: signal_return },
    Stub { name: "pxx_set_thread_segment", write: set_thread_segment },
    Stub { name: "pxx_clone", write: clone },
];

const CONTEXT_REGS: [Reg; 4] = [RBX, RSI, RDI, RBP];
const SYS_CLONE: i64 = 120;
const SYS_RT_SIGRETURN: i64 = 173;

/// Loads consecutive arguments, the first of which lies `offset` above the stack pointer.
fn load_arguments(out: &mut Encoder, offset: i32, regs: &[Reg]) {
    (0..).zip(regs).for_each(|(index, &reg)| out.load(&MOV_LOAD, Dword, reg, Address::at(RSP, offset + 4 * index)));
}

fn start(assembler: &mut Assembler, run_time_start: Symbol) {
    let mut out = Encoder(assembler, Dword);
    out.zero(RBP);
    out.store(&MOV_STORE, Dword, RAX, RSP);
    out.alu_immediate(Alu::AND, Dword, RSP, -16);
    out.alu_immediate(Alu::SUB, Dword, RSP, 8);
    out.push(RDX);
    out.push(RAX);
    out.call(run_time_start);
    out.plain(&UD2);
}

/// (context): 0.
fn save_context(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler, Dword);
    load_arguments(&mut out, 4, &[RCX]);
    super::save_context(&mut out, RCX, &CONTEXT_REGS);
}

/// (context, result).
fn resume_context(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler, Dword);
    load_arguments(&mut out, 4, &[RCX, RAX]);
    super::resume_context(&mut out, RCX, &CONTEXT_REGS);
}

fn signal_return(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler, Dword);
    out.constant(RAX, SYS_RT_SIGRETURN);
    out.plain(&INT_80);
}

/// (selector).
fn set_thread_segment(assembler: &mut Assembler, _: Symbol) {
    let mut out = Encoder(assembler, Dword);
    load_arguments(&mut out, 4, &[RAX]);
    out.plain(&LOAD_GS);
    out.plain(&RET);
}

/// (flags, stack, parent's id, segment, child's id): what the kernel returns.
/// The child takes an address from its stack and calls that.
fn clone(assembler: &mut Assembler, _: Symbol) {
    let (in_child, saved) = (assembler.label(), [RBX, RSI, RDI]);
    let mut out = Encoder(assembler, Dword);
    saved.into_iter().for_each(|reg| out.push(reg));
    load_arguments(&mut out, 16, &[RBX, RCX, RDX, RSI, RDI]);
    out.constant(RAX, SYS_CLONE);
    out.plain(&INT_80);
    out.store(&TEST, Dword, RAX, RAX);
    out.jump_if(Cc::EQUAL, in_child);
    saved.into_iter().rev().for_each(|reg| out.pop(reg));
    out.plain(&RET);
    out.0.bind(in_child);
    out.zero(RBP);
    out.pop(RAX);
    out.unary(&CALL, Dword, RAX);
    out.plain(&UD2);
}
