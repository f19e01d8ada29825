//! The relocations of AArch64.

use object::elf;

use super::{Architecture, Fixup, Loading, ThreadPointer, UNKNOWN_RELOCATION, Use, patch, store64};

pub const AARCH64: Architecture = Architecture {
    name: object::Architecture::Aarch64,
    elf_machine: elf::EM_AARCH64,
    elf_flags: 0,
    is_64: true,
    thread_pointer: ThreadPointer::BeforeVariables,
    base_address: 0x40_0000,
    // The largest that a kernel may use.
    page_size: 0x1_0000,
    code_padding: 0,
    classify,
    relocate,
    loading: Some(Loading {
        loader: "/lib/ld-linux-aarch64.so.1",
        word: elf::R_AARCH64_ABS64,
        slot: elf::R_AARCH64_GLOB_DAT,
        relative: elf::R_AARCH64_RELATIVE,
        copy: elf::R_AARCH64_COPY,
        module: elf::R_AARCH64_TLS_DTPMOD,
        stub_size: 12,
        stub_entry: 0,
        write_stub,
    }),
};

/// `adrp x16`, `ldr x17` and `br x17`.
fn write_stub(code: &mut Vec<u8>, stub: u64, slot: u64) {
    let pages = (slot >> 12).wrapping_sub(stub >> 12) as u32 & 0x1f_ffff;
    let words = [0x9000_0010 | split_pages(pages), 0xf940_0211 | (slot as u32 & 0xff8) << 7, 0xd61f_0220];
    code.extend(words.map(u32::to_le_bytes).as_flattened());
}

fn split_pages(pages: u32) -> u32 {
    (pages & 3) << 29 | pages >> 2 << 5
}

fn classify(kind: elf::RelocationType, _: bool) -> Use {
    match kind {
        elf::R_AARCH64_ABS64 => Use::Word,
        elf::R_AARCH64_ABS32 => Use::Fixed,
        elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_LD64_GOT_LO12_NC | elf::R_AARCH64_LD64_GOTPAGE_LO15 => Use::Slot,
        elf::R_AARCH64_TLSLE_ADD_TPREL_HI12 | elf::R_AARCH64_TLSLE_ADD_TPREL_LO12_NC => Use::Thread,
        elf::R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 | elf::R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC => Use::ThreadSlot,
        _ => Use::Relative,
    }
}

fn signed(value: u64, bits: u32, excess: &'static str) -> Result<u32, &'static str> {
    let fits = matches!(value as i64 >> (bits - 1), -1 | 0);
    if fits { Ok((value & ((1 << bits) - 1)) as u32) } else { Err(excess) }
}

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    const TOO_LARGE: &str = "the program's code and variables exceed 2 GB";
    const TOO_FAR: &str = "it is out of the instruction's reach";
    let Fixup { target, .. } = fixup;
    let (distance, in_thread) = (target.wrapping_sub(fixup.place), target.wrapping_sub(fixup.thread_pointer));
    let low_bits = |scale: u32| match target as u32 & 0xfff {
        low if low % (1 << scale) == 0 => Ok(low >> scale << 10),
        _ => Err("it is not aligned as the instruction needs"),
    };
    let field = match fixup.kind {
        elf::R_AARCH64_ABS64 => return store64(place, target),
        elf::R_AARCH64_PREL64 => return store64(place, distance),
        elf::R_AARCH64_ABS32 => u32::try_from(target).map_err(|_| TOO_LARGE)?,
        elf::R_AARCH64_PREL32 => signed(distance, 32, TOO_LARGE)?,
        elf::R_AARCH64_CALL26 | elf::R_AARCH64_JUMP26 => {
            signed(distance, 28, "the program's code exceeds 128 MB")? >> 2
        }
        elf::R_AARCH64_CONDBR19 | elf::R_AARCH64_LD_PREL_LO19 => signed(distance, 21, TOO_FAR)? >> 2 << 5,
        elf::R_AARCH64_ADR_PREL_LO21 => split_pages(signed(distance, 21, TOO_FAR)?),
        elf::R_AARCH64_ADR_PREL_PG_HI21 | elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21 => {
            split_pages(signed((target >> 12).wrapping_sub(fixup.place >> 12), 21, TOO_LARGE)?)
        }
        elf::R_AARCH64_LD64_GOTPAGE_LO15 => signed(target - (fixup.slots & !0xfff), 16, TOO_FAR)? >> 3 << 10,
        elf::R_AARCH64_LD64_GOT_LO12_NC | elf::R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC => low_bits(3)?,
        elf::R_AARCH64_ADD_ABS_LO12_NC | elf::R_AARCH64_LDST8_ABS_LO12_NC => low_bits(0)?,
        elf::R_AARCH64_LDST16_ABS_LO12_NC => low_bits(1)?,
        elf::R_AARCH64_LDST32_ABS_LO12_NC => low_bits(2)?,
        elf::R_AARCH64_LDST64_ABS_LO12_NC => low_bits(3)?,
        elf::R_AARCH64_LDST128_ABS_LO12_NC => low_bits(4)?,
        elf::R_AARCH64_TLSLE_ADD_TPREL_HI12 => signed(in_thread, 25, "the thread variables exceed 16 MB")? >> 12 << 10,
        elf::R_AARCH64_TLSLE_ADD_TPREL_LO12_NC => (in_thread as u32 & 0xfff) << 10,
        _ => return Err(UNKNOWN_RELOCATION),
    };
    patch(place, |word| word | field)
}
