//! The relocations of RV32. Nothing is relaxed, so code keeps its size.

use object::elf;

use super::{UNKNOWN_RELOCATION, patch};
use crate::{Architecture, Fixup, ThreadPointer};

pub const RISCV32: Architecture = Architecture {
    elf_machine: elf::EM_RISCV,
    elf_flags: elf::EF_RISCV_RVC.0,
    is_64: false,
    thread_pointer: ThreadPointer::AtVariables,
    base_address: 0x1_0000,
    page_size: 4096,
    code_padding: 0,
    relocate,
};

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let (target, distance) = (fixup.target as u32, fixup.target.wrapping_sub(fixup.place) as u32);
    // The lower twelve bits are signed.
    let upper = |value: u32| value.wrapping_add(0x800) & !0xfff;
    let field = match fixup.kind {
        elf::R_RISCV_32 => target,
        elf::R_RISCV_32_PCREL => distance,
        elf::R_RISCV_HI20 | elf::R_RISCV_TPREL_HI20 => upper(target),
        elf::R_RISCV_LO12_I | elf::R_RISCV_TPREL_LO12_I => target << 20,
        elf::R_RISCV_LO12_S => (target & 31) << 7 | target >> 5 << 25,
        elf::R_RISCV_CALL_PLT => {
            patch(place.get_mut(4..).unwrap_or_default(), |jump| jump | distance << 20)?;
            upper(distance)
        }
        _ => return Err(UNKNOWN_RELOCATION),
    };
    patch(place, |word| word | field)
}
