//! The relocations of x86-64.

use object::elf;

use super::{Architecture, Fixup, Loading, ThreadPointer, UNKNOWN_RELOCATION, Use, patch, store64};

pub const X86_64: Architecture = Architecture {
    name: object::Architecture::X86_64,
    elf_machine: elf::EM_X86_64,
    elf_flags: 0,
    is_64: true,
    thread_pointer: ThreadPointer::AfterVariables,
    base_address: 0x40_0000,
    page_size: 4096,
    code_padding: 0xCC,
    classify,
    relocate,
    loading: Some(Loading {
        loader: "/lib64/ld-linux-x86-64.so.2",
        word: elf::R_X86_64_64,
        slot: elf::R_X86_64_GLOB_DAT,
        relative: elf::R_X86_64_RELATIVE,
        copy: elf::R_X86_64_COPY,
        module: elf::R_X86_64_DTPMOD64,
        stub_size: 6,
        stub_entry: 0,
        write_stub: |code, stub, slot| {
            code.extend(JUMP_THROUGH.iter().chain(&slot.wrapping_sub(stub + 6).to_le_bytes()[..4]))
        },
    }),
};

pub const JUMP_THROUGH: [u8; 2] = [0xff, 0x25];

fn classify(kind: elf::RelocationType, _: bool) -> Use {
    match kind {
        elf::R_X86_64_64 => Use::Word,
        elf::R_X86_64_32 | elf::R_X86_64_32S => Use::Fixed,
        elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX => Use::Slot,
        elf::R_X86_64_TPOFF32 => Use::Thread,
        elf::R_X86_64_GOTTPOFF => Use::ThreadSlot,
        _ => Use::Relative,
    }
}

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let (signed, distance) =
        (|value: u64| i32::try_from(value as i64).map(i32::cast_unsigned), fixup.target.wrapping_sub(fixup.place));
    let field = match fixup.kind {
        elf::R_X86_64_64 => return store64(place, fixup.target),
        elf::R_X86_64_PC64 => return store64(place, distance),
        elf::R_X86_64_32 => u32::try_from(fixup.target),
        elf::R_X86_64_32S => signed(fixup.target),
        elf::R_X86_64_PC32 | elf::R_X86_64_PLT32 => signed(distance),
        elf::R_X86_64_TPOFF32 => signed(fixup.target.wrapping_sub(fixup.thread_pointer)),
        kind if matches!(classify(kind, false), Use::Slot | Use::ThreadSlot) => signed(distance),
        _ => return Err(UNKNOWN_RELOCATION),
    };
    let field = field.map_err(|_| "the program's code and variables exceed 2 GB")?;
    patch(place, |_| field)
}
