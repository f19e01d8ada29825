//! The registers, numbered from `x8`: the allocator hands out low numbers first, and short instructions reach `x8`
//! to `x15`.

use pxx_codegen::{Reg, RegSet, Registers};

const fn x(number: u8) -> Reg {
    Reg((number + 24) % 32)
}

pub const ZERO: Reg = x(0);
pub const RA: Reg = x(1);
pub const SP: Reg = x(2);
const GP: Reg = x(3);
pub const TP: Reg = x(4);
pub const A0: Reg = x(10);
pub const SCRATCH: Reg = x(31);
/// A jump through a table needs a second one.
pub const TABLE_SCRATCH: Reg = x(30);

pub const ARGUMENTS: [Reg; 8] = [x(10), x(11), x(12), x(13), x(14), x(15), x(16), x(17)];
pub const SAVED: [Reg; 12] = [x(8), x(9), x(18), x(19), x(20), x(21), x(22), x(23), x(24), x(25), x(26), x(27)];

pub const REGISTERS: Registers = Registers {
    allocatable: RegSet(0xffff_ffff & !RegSet::of(&[ZERO, RA, SP, GP, TP, SCRATCH, TABLE_SCRATCH]).0),
    floats: RegSet::EMPTY,
    preserved: RegSet::of(&SAVED),
    frame_pointer: SAVED[0],
    landing: A0,
};

/// As an instruction has it.
#[inline]
pub const fn number(reg: Reg) -> u32 {
    (reg.0 as u32 + 8) % 32
}

/// As a short instruction has it, if it can.
#[inline]
pub fn short_number(reg: Reg) -> Option<u32> {
    (reg.0 < 8).then_some(reg.0.into())
}

#[inline]
pub fn name(reg: Reg) -> &'static str {
    const NAMES: [&str; 32] = [
        "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7",
        "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
    ];
    NAMES[number(reg) as usize]
}
