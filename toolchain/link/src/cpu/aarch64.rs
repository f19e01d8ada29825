//! The relocations of AArch64.

use object::elf;

use super::{UNKNOWN_RELOCATION, patch};
use crate::{Architecture, Fixup, ThreadPointer};

pub const AARCH64: Architecture = Architecture {
    elf_machine: elf::EM_AARCH64,
    elf_flags: 0,
    is_64: true,
    thread_pointer: ThreadPointer::BeforeVariables,
    base_address: 0x40_0000,
    // The largest that a kernel may use.
    page_size: 0x1_0000,
    code_padding: 0,
    relocate,
};

fn signed(value: u64, bits: u32, excess: &'static str) -> Result<u32, &'static str> {
    let fits = matches!(value as i64 >> (bits - 1), -1 | 0);
    if fits { Ok((value & ((1 << bits) - 1)) as u32) } else { Err(excess) }
}

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    const TOO_LARGE: &str = "the program's code and variables exceed 2 GB";
    let Fixup { target, .. } = fixup;
    let (distance, in_thread) = (target.wrapping_sub(fixup.place), target.wrapping_sub(fixup.thread_pointer));
    let low_bits = |scale: u32| match target as u32 & 0xfff {
        low if low % (1 << scale) == 0 => Ok(low >> scale << 10),
        _ => Err("it is not aligned as the instruction needs"),
    };
    let field = match fixup.kind {
        elf::R_AARCH64_ABS64 => {
            place[..8].copy_from_slice(&target.to_le_bytes());
            return Ok(());
        }
        elf::R_AARCH64_ABS32 => u32::try_from(target).map_err(|_| TOO_LARGE)?,
        elf::R_AARCH64_PREL32 => signed(distance, 32, TOO_LARGE)?,
        elf::R_AARCH64_CALL26 | elf::R_AARCH64_JUMP26 => {
            signed(distance, 28, "the program's code exceeds 128 MB")? >> 2
        }
        elf::R_AARCH64_ADR_PREL_PG_HI21 => {
            let pages = signed((target >> 12).wrapping_sub(fixup.place >> 12), 21, TOO_LARGE)?;
            (pages & 3) << 29 | pages >> 2 << 5
        }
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
