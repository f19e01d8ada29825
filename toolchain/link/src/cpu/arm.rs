//! The relocations of the Arm and Thumb instruction sets. Each keeps its addend in the place.
//!
//! The address of Thumb code is odd. A call changes to its target's instruction set, and a jump needs a stub for that.

use object::elf;

use super::{Architecture, Fixup, Loading, ThreadPointer, UNKNOWN_RELOCATION, Use, patch};

pub const ARM: Architecture = Architecture {
    name: object::Architecture::Arm,
    elf_machine: elf::EM_ARM,
    elf_flags: elf::EF_ARM_EABI_VER5.0 | elf::EF_ARM_ABI_FLOAT_HARD,
    is_64: false,
    thread_pointer: ThreadPointer::BeforeVariables,
    base_address: 0x1_0000,
    page_size: 4096,
    code_padding: 0,
    classify,
    relocate,
    loading: Some(Loading {
        loader: "/lib/ld-linux-armhf.so.3",
        word: elf::R_ARM_ABS32,
        slot: elf::R_ARM_GLOB_DAT,
        relative: elf::R_ARM_RELATIVE,
        copy: elf::R_ARM_COPY,
        module: elf::R_ARM_TLS_DTPMOD32,
        stub_size: 20,
        stub_entry: THUMB_ENTRY as u64,
        write_stub,
    }),
};

/// Thumb code enters a stub this many bytes early.
const THUMB_ENTRY: u32 = 4;
const THUMB_CALL: elf::RelocationType = elf::R_ARM_THM_PC22;

/// `bx pc` for Thumb code, then `ldr ip`, `add ip, pc, ip`, `ldr pc, [ip]`, and the distance.
fn write_stub(code: &mut Vec<u8>, entry: u64, slot: u64) {
    let words = [0x46c0_4778, 0xe59f_c004, 0xe08f_c00c, 0xe59c_f000, slot.wrapping_sub(entry + 12) as u32];
    code.extend(words.map(u32::to_le_bytes).as_flattened());
}

fn classify(kind: elf::RelocationType, is_thumb: bool) -> Use {
    match kind {
        elf::R_ARM_ABS32 | elf::R_ARM_TARGET1 => Use::Word,
        elf::R_ARM_MOVW_ABS_NC | elf::R_ARM_MOVT_ABS | elf::R_ARM_THM_MOVW_ABS_NC | elf::R_ARM_THM_MOVT_ABS => {
            Use::Fixed
        }
        elf::R_ARM_GOT32 | elf::R_ARM_GOT_PREL => Use::Slot,
        elf::R_ARM_TLS_LE32 => Use::Thread,
        elf::R_ARM_TLS_IE32 => Use::ThreadSlot,
        elf::R_ARM_JUMP24 if is_thumb => Use::Veneer,
        elf::R_ARM_THM_JUMP24 if !is_thumb => Use::Veneer,
        _ => Use::Relative,
    }
}

fn relocate(place: &mut [u8], fixup: Fixup) -> Result<(), &'static str> {
    let (target, distance) = (fixup.target as u32, fixup.target.wrapping_sub(fixup.place) as u32);
    let mut add = |value: u32| patch(place, |addend| addend.wrapping_add(value));
    match fixup.kind {
        elf::R_ARM_ABS32 | elf::R_ARM_TARGET1 => add(target),
        elf::R_ARM_REL32 | elf::R_ARM_GOTPC | elf::R_ARM_GOT_PREL | elf::R_ARM_TLS_IE32 => add(distance),
        elf::R_ARM_GOT32 | elf::R_ARM_GOTOFF => add(target.wrapping_sub(fixup.slots as u32)),
        elf::R_ARM_TLS_LE32 => add(target.wrapping_sub(fixup.thread_pointer as u32)),
        elf::R_ARM_MOVW_ABS_NC => patch(place, |word| move_half(word, target, 0)),
        elf::R_ARM_MOVT_ABS => patch(place, |word| move_half(word, target, 16)),
        elf::R_ARM_MOVW_PREL_NC => patch(place, |word| move_half(word, distance, 0)),
        elf::R_ARM_MOVT_PREL => patch(place, |word| move_half(word, distance, 16)),
        elf::R_ARM_THM_MOVW_ABS_NC => patch(place, |word| thumb_move_half(word, target, 0)),
        elf::R_ARM_THM_MOVT_ABS => patch(place, |word| thumb_move_half(word, target, 16)),
        elf::R_ARM_CALL | elf::R_ARM_JUMP24 => match (distance as i32).unsigned_abs() {
            0x1ff_fff0.. => Err("the program's code exceeds 32 MB"),
            _ => patch(place, |word| branch(word, distance)),
        },
        THUMB_CALL | elf::R_ARM_THM_JUMP24 => match (distance as i32).unsigned_abs() {
            0xff_fff0.. => Err("it is more than 16 MB from the Thumb code"),
            _ => patch(place, |word| thumb_branch(word, fixup)),
        },
        _ => Err(UNKNOWN_RELOCATION),
    }
}

fn move_half(word: u32, value: u32, shift: u32) -> u32 {
    let half = value.wrapping_add_signed(((word >> 4 & 0xf000 | word & 0xfff) as i16).into()) >> shift;
    word & 0xfff0_f000 | (half & 0xf000) << 4 | half & 0xfff
}

fn thumb_move_half(word: u32, value: u32, shift: u32) -> u32 {
    let addend = (word & 15) << 12 | (word >> 10 & 1) << 11 | (word >> 28 & 7) << 8 | word >> 16 & 0xff;
    let half = value.wrapping_add_signed((addend as i16).into()) >> shift;
    word & 0x8f00_fbf0 | half >> 12 & 15 | (half >> 11 & 1) << 10 | (half >> 8 & 7) << 28 | (half & 0xff) << 16
}

/// A call of Thumb code becomes `blx`.
fn branch(word: u32, distance: u32) -> u32 {
    let field = word.wrapping_add(distance >> 2) & 0xff_ffff;
    if distance & 1 == 0 { word & 0xff00_0000 | field } else { 0xfa00_0000 | (distance & 2) << 23 | field }
}

/// The first halfword is the lower half of `word`. A call of Arm code becomes `blx`, which counts from a whole word.
fn thumb_branch(word: u32, fixup: Fixup) -> u32 {
    const KEEPS_THUMB: u32 = 1 << 28;
    let sign = word >> 10 & 1;
    let high = |bit: u32| (word >> bit ^ sign ^ 1) & 1;
    let addend = (sign << 24).wrapping_neg()
        | high(29) << 23
        | high(27) << 22
        | (word & 0x3ff) << 12
        | (word >> 16 & 0x7ff) << 1;
    let (target, place) = (fixup.target as u32, fixup.place as u32);
    let (distance, mode) = match fixup.kind {
        _ if target & 1 == 1 => (target.wrapping_sub(place), KEEPS_THUMB),
        THUMB_CALL => (target.wrapping_sub(place & !3), 0),
        _ => (target.wrapping_sub(THUMB_ENTRY + place), KEEPS_THUMB),
    };
    let offset = distance.wrapping_add(addend);
    let sign = offset >> 31;
    let high = |bit: u32| (offset >> bit ^ sign ^ 1) & 1;
    word & 0xc000_f800
        | mode
        | sign << 10
        | offset >> 12 & 0x3ff
        | high(23) << 29
        | high(22) << 27
        | (offset >> 1 & 0x7ff) << 16
}
