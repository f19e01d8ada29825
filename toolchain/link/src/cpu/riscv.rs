//! The relocations of RV32. Nothing is relaxed, so code keeps its size.

use object::elf;

use super::{Architecture, Fixup, ThreadPointer, UNKNOWN_RELOCATION, Use, patch};

pub const RISCV32: Architecture = Architecture {
    name: object::Architecture::Riscv32,
    elf_machine: elf::EM_RISCV,
    elf_flags: elf::EF_RISCV_RVC.0,
    is_64: false,
    thread_pointer: ThreadPointer::AtVariables,
    base_address: 0x1_0000,
    page_size: 4096,
    code_padding: 0,
    classify: |_, _| Use::Fixed,
    relocate,
    loading: None,
};

/// Moves bits of `value` to where an instruction has them: from each place, so many, to the other.
fn scatter(value: u32, fields: &[(u32, u32, u32)]) -> u32 {
    fields.iter().map(|&(from, count, to)| (value >> from & ((1 << count) - 1)) << to).sum()
}

/// Replaces the distance of a jump of so many bytes, which has `bits` for it.
fn jump(
    place: &mut [u8],
    bytes: usize,
    distance: u32,
    bits: u32,
    fields: &[(u32, u32, u32)],
) -> Result<(), &'static str> {
    if !matches!(distance as i32 >> (bits - 1), -1 | 0) {
        return Err("it is out of the instruction's reach");
    }
    let (mask, field) = (scatter(u32::MAX, fields).to_le_bytes(), scatter(distance, fields).to_le_bytes());
    for (index, byte) in place.get_mut(..bytes).ok_or(super::OUTSIDE)?.iter_mut().enumerate() {
        *byte = *byte & !mask[index] | field[index];
    }
    Ok(())
}

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let (target, distance) = (fixup.target as u32, fixup.target.wrapping_sub(fixup.place) as u32);
    // The lower twelve bits are signed.
    let upper = |value: u32| value.wrapping_add(0x800) & !0xfff;
    let (kept, field) = match fixup.kind {
        elf::R_RISCV_32 => (0, target),
        elf::R_RISCV_32_PCREL => (0, distance),
        elf::R_RISCV_HI20 | elf::R_RISCV_TPREL_HI20 => (0xfff, upper(target)),
        elf::R_RISCV_LO12_I | elf::R_RISCV_TPREL_LO12_I => (0xf_ffff, target << 20),
        elf::R_RISCV_LO12_S => (0x1ff_f07f, (target & 31) << 7 | target >> 5 << 25),
        elf::R_RISCV_BRANCH => return jump(place, 4, distance, 13, &[(12, 1, 31), (5, 6, 25), (1, 4, 8), (11, 1, 7)]),
        elf::R_RISCV_JAL => return jump(place, 4, distance, 21, &[(20, 1, 31), (1, 10, 21), (11, 1, 20), (12, 8, 12)]),
        elf::R_RISCV_RVC_BRANCH => {
            return jump(place, 2, distance, 9, &[(8, 1, 12), (3, 2, 10), (6, 2, 5), (1, 2, 3), (5, 1, 2)]);
        }
        elf::R_RISCV_RVC_JUMP => {
            let fields = [(11, 1, 12), (4, 1, 11), (8, 2, 9), (10, 1, 8), (6, 1, 7), (7, 1, 6), (1, 3, 3), (5, 1, 2)];
            return jump(place, 2, distance, 12, &fields);
        }
        elf::R_RISCV_CALL | elf::R_RISCV_CALL_PLT => {
            patch(place.get_mut(4..).unwrap_or_default(), |jump| jump & 0xf_ffff | distance << 20)?;
            (0xfff, upper(distance))
        }
        _ => return Err(UNKNOWN_RELOCATION),
    };
    patch(place, |word| word & kept | field)
}
