//! The relocations of x86-64.

use object::elf;

use super::UNKNOWN_RELOCATION;
use crate::{Architecture, Fixup, ThreadPointer};

pub const X86_64: Architecture = Architecture {
    elf_machine: elf::EM_X86_64,
    elf_flags: 0,
    is_64: true,
    thread_pointer: ThreadPointer::AfterVariables,
    base_address: 0x40_0000,
    page_size: 4096,
    code_padding: 0xCC,
    relocate,
};

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let signed = |value: u64| i32::try_from(value as i64).map(i32::to_le_bytes);
    let field = match fixup.kind {
        elf::R_X86_64_64 => {
            place[..8].copy_from_slice(&fixup.target.to_le_bytes());
            return Ok(());
        }
        elf::R_X86_64_32 | elf::R_X86_64_DTPOFF32 => u32::try_from(fixup.target).map(u32::to_le_bytes),
        elf::R_X86_64_32S => signed(fixup.target),
        elf::R_X86_64_PC32 | elf::R_X86_64_PLT32 => signed(fixup.target.wrapping_sub(fixup.place)),
        elf::R_X86_64_TPOFF32 => signed(fixup.target.wrapping_sub(fixup.thread_pointer)),
        _ => return Err(UNKNOWN_RELOCATION),
    };
    place[..4].copy_from_slice(&field.map_err(|_| "the program's code and variables exceed 2 GB")?);
    Ok(())
}
