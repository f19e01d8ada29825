//! The relocations of i386. Each keeps its addend in the place.

use object::elf;

use super::x86_64::JUMP_THROUGH;
use super::{Architecture, Fixup, Loading, ThreadPointer, UNKNOWN_RELOCATION, Use, patch};

pub const I386: Architecture = Architecture {
    name: object::Architecture::I386,
    elf_machine: elf::EM_386,
    elf_flags: 0,
    is_64: false,
    thread_pointer: ThreadPointer::AfterVariables,
    base_address: 0x804_8000,
    page_size: 4096,
    code_padding: 0xCC,
    classify,
    relocate,
    loading: Some(Loading {
        loader: "/lib/ld-linux.so.2",
        word: elf::R_386_32,
        slot: elf::R_386_GLOB_DAT,
        relative: elf::R_386_RELATIVE,
        copy: elf::R_386_COPY,
        module: elf::R_386_TLS_DTPMOD32,
        stub_size: 6,
        stub_entry: 0,
        write_stub: |code, _, slot| code.extend(JUMP_THROUGH.iter().chain(&slot.to_le_bytes()[..4])),
    }),
};

fn classify(kind: elf::RelocationType, _: bool) -> Use {
    match kind {
        elf::R_386_32 => Use::Word,
        elf::R_386_GOT32 | elf::R_386_GOT32X => Use::Slot,
        elf::R_386_TLS_LE => Use::Thread,
        elf::R_386_TLS_IE | elf::R_386_TLS_GOTIE => Use::ThreadSlot,
        _ => Use::Relative,
    }
}

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let has_no_base = fixup.previous_byte & 0xc7 == 5;
    let origin = match fixup.kind {
        elf::R_386_32 | elf::R_386_TLS_IE => 0,
        elf::R_386_GOT32X if has_no_base => 0,
        elf::R_386_GOT32 | elf::R_386_GOT32X | elf::R_386_GOTOFF | elf::R_386_TLS_GOTIE => fixup.slots,
        elf::R_386_PC32 | elf::R_386_PLT32 | elf::R_386_GOTPC => fixup.place,
        elf::R_386_TLS_LE => fixup.thread_pointer,
        _ => return Err(UNKNOWN_RELOCATION),
    };
    patch(place, |addend| addend.wrapping_add(fixup.target.wrapping_sub(origin) as u32))
}
