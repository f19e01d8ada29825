//! The registers, numbered as instructions encode them; `xmm0` is 16.

use pxx_codegen::{Reg, RegSet, Registers};

use crate::encode::Size;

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
pub const fn scratch(word: Size) -> Reg {
    if matches!(word, Size::Qword) { xmm(15) } else { xmm(7) }
}

/// The preserved registers, in the order in which a prologue pushes them.
pub const fn save_order(word: Size) -> &'static [Reg] {
    if matches!(word, Size::Qword) { &[RBP, RBX, Reg(12), Reg(13), Reg(14), Reg(15)] } else { &[RBP, RBX, RSI, RDI] }
}

const fn describe(word: Size, all: u64) -> Registers {
    Registers {
        allocatable: RegSet(all & !RegSet::of(&[RSP, scratch(word)]).0),
        floats: RegSet(0xffff_0000),
        preserved: RegSet::of(save_order(word)),
        frame_pointer: RBP,
        landing: RAX,
    }
}

#[inline]
pub fn registers(word: Size) -> &'static Registers {
    if word == Size::Qword {
        &const { describe(Size::Qword, 0xffff_ffff) }
    } else {
        &const { describe(Size::Dword, 0x00ff_00ff) }
    }
}

#[inline]
pub fn is_xmm(reg: Reg) -> bool {
    reg.0 >= xmm(0).0
}
