//! The relocations of Xtensa. The only instruction that has any is `l32r`.

use object::elf;

use super::{Architecture, Fixup, ThreadPointer, UNKNOWN_RELOCATION, Use, patch};

pub const XTENSA: Architecture = Architecture {
    name: object::Architecture::Xtensa,
    elf_machine: elf::EM_XTENSA,
    elf_flags: 0,
    is_64: false,
    thread_pointer: ThreadPointer::BeforeVariables,
    base_address: 0x40_0000,
    page_size: 4096,
    code_padding: 0,
    classify: |_, _| Use::Fixed,
    relocate,
    loading: None,
};

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let origin = match (fixup.kind, &mut *place) {
        (elf::R_XTENSA_32, _) => 0,
        (elf::R_XTENSA_32_PCREL, _) => fixup.place,
        (elf::R_XTENSA_TLS_TPOFF, _) => fixup.thread_pointer,
        (elf::R_XTENSA_SLOT0_OP, [first, low, high, ..]) if *first & 15 == 1 => {
            let words = fixup.target.wrapping_sub(fixup.place.next_multiple_of(4)) as i64 / 4;
            [*low, *high] = (words as u16).to_le_bytes();
            return if words >> 16 == -1 { Ok(()) } else { Err("it is not in the 256 KB before the instruction") };
        }
        _ => return Err(UNKNOWN_RELOCATION),
    };
    // The GNU assembler leaves a part of the addend in the place.
    patch(place, |addend| addend.wrapping_add(fixup.target.wrapping_sub(origin) as u32))
}
