//! The registers, numbered as instructions encode them; `xmm0` is 16.

use pxx_codegen::{Reg, RegSet, Registers};

pub const RAX: Reg = Reg(0);
pub const RCX: Reg = Reg(1);
pub const RDX: Reg = Reg(2);
pub const RBX: Reg = Reg(3);
pub const RSP: Reg = Reg(4);
pub const RBP: Reg = Reg(5);
pub const RSI: Reg = Reg(6);
pub const RDI: Reg = Reg(7);
pub const R8: Reg = Reg(8);
pub const R9: Reg = Reg(9);
pub const R10: Reg = Reg(10);
pub const R11: Reg = Reg(11);

pub const fn xmm(number: u8) -> Reg {
    Reg(16 + number)
}

/// Never allocated: it carries copies from memory to memory.
pub const SCRATCH: Reg = xmm(15);

/// The preserved registers, in the order in which a prologue pushes them.
pub const SAVE_ORDER: [Reg; 6] = [RBP, RBX, Reg(12), Reg(13), Reg(14), Reg(15)];

pub const REGISTERS: Registers = Registers {
    allocatable: RegSet(0xffff_ffff & !RegSet::of(&[RSP, SCRATCH]).0),
    floats: RegSet(0xffff_0000),
    preserved: RegSet::of(&SAVE_ORDER),
    frame_pointer: RBP,
    landing: RAX,
};

pub const CALL_CLOBBERS: RegSet = RegSet(REGISTERS.allocatable.0 & !REGISTERS.preserved.0);

#[inline]
pub fn is_xmm(reg: Reg) -> bool {
    REGISTERS.floats.contains(reg)
}
