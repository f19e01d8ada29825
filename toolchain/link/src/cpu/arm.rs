//! The relocations of the Arm instruction set. Each keeps its addend in the place.

use object::elf;

use super::{UNKNOWN_RELOCATION, patch};
use crate::{Architecture, Fixup, ThreadPointer};

pub const ARM: Architecture = Architecture {
    elf_machine: elf::EM_ARM,
    elf_flags: elf::EF_ARM_EABI_VER5.0 | elf::EF_ARM_ABI_FLOAT_HARD,
    is_64: false,
    thread_pointer: ThreadPointer::BeforeVariables,
    base_address: 0x1_0000,
    page_size: 4096,
    code_padding: 0,
    relocate,
};

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let (target, distance) = (fixup.target as u32, fixup.target.wrapping_sub(fixup.place) as u32);
    let move_half = |word: u32, shift: u32| {
        let half = target.wrapping_add_signed(((word >> 4 & 0xf000 | word & 0xfff) as i16).into()) >> shift;
        word & 0xfff0_f000 | (half & 0xf000) << 4 | half & 0xfff
    };
    match fixup.kind {
        elf::R_ARM_ABS32 => patch(place, |addend| addend.wrapping_add(target)),
        elf::R_ARM_REL32 => patch(place, |addend| addend.wrapping_add(distance)),
        elf::R_ARM_TLS_LE32 => {
            patch(place, |addend| addend.wrapping_add(target.wrapping_sub(fixup.thread_pointer as u32)))
        }
        elf::R_ARM_MOVW_ABS_NC => patch(place, |word| move_half(word, 0)),
        elf::R_ARM_MOVT_ABS => patch(place, |word| move_half(word, 16)),
        elf::R_ARM_CALL if (distance as i32).unsigned_abs() > (1 << 25) - 8 => Err("the program's code exceeds 32 MB"),
        elf::R_ARM_CALL => patch(place, |word| word & 0xff00_0000 | word.wrapping_add(distance >> 2) & 0xff_ffff),
        _ => Err(UNKNOWN_RELOCATION),
    }
}
