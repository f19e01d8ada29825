//! The few routines that control the stack pointer or the thread pointer themselves.

pub mod i386;
pub mod x86_64;

use pxx_codegen::Reg;

use crate::encode::{Address, Encoder};
use crate::opcodes::{JMP, LEA, MOV_LOAD, MOV_STORE, RET};
use crate::registers::{RAX, RDX, RSP};

/// A context is `regs`, the stack pointer, and the address to go on at. Returns 0.
fn save_context(out: &mut Encoder, context: Reg, regs: &[Reg]) {
    let (size, word) = (out.word(), |index: usize| index as i32 * out.word().bytes() as i32);
    let (above_return, words) = (Address::at(RSP, word(1)), (0..regs.len() + 2).map(word).collect::<Vec<_>>());
    for (&offset, &reg) in words.iter().zip(regs) {
        out.store(&MOV_STORE, size, Address::at(context, offset), reg);
    }
    for (&offset, (opcode, from)) in
        words[regs.len()..].iter().zip([(LEA, above_return), (MOV_LOAD, Address::at(RSP, 0))])
    {
        out.load(&opcode, size, RAX, from);
        out.store(&MOV_STORE, size, Address::at(context, offset), RAX);
    }
    out.zero(RAX);
    out.plain(&RET);
}

fn resume_context(out: &mut Encoder, context: Reg, regs: &[Reg]) {
    let size = out.word();
    // The context may lie below the new stack pointer, where a signal can overwrite it, so that is loaded last.
    let rest = [(regs.len() + 1, RDX), (regs.len(), RSP)];
    for (index, reg) in regs.iter().copied().enumerate().chain(rest) {
        out.load(&MOV_LOAD, size, reg, Address::at(context, index as i32 * size.bytes() as i32));
    }
    out.unary(&JMP, size, RDX);
}
