//! The relocations of i386. Each keeps its addend in the place.

use object::elf;

use super::{UNKNOWN_RELOCATION, patch};
use crate::{Architecture, Fixup, ThreadPointer};

pub const I386: Architecture = Architecture {
    elf_machine: elf::EM_386,
    elf_flags: 0,
    is_64: false,
    thread_pointer: ThreadPointer::AfterVariables,
    base_address: 0x804_8000,
    page_size: 4096,
    code_padding: 0xCC,
    relocate,
};

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let origin = match fixup.kind {
        elf::R_386_32 | elf::R_386_TLS_LDO_32 => 0,
        elf::R_386_PC32 | elf::R_386_PLT32 => fixup.place,
        elf::R_386_TLS_LE => fixup.thread_pointer,
        _ => return Err(UNKNOWN_RELOCATION),
    };
    patch(place, |addend| addend.wrapping_add(fixup.target.wrapping_sub(origin) as u32))
}
