//! Jumps within a function. A branch that cannot reach skips a jump instead, and the longest jump reaches anywhere.
//!
//! A jump's kind is its instruction with no distance. Distances in instructions count from four bytes after them.

use pxx_codegen::{Assembler, JumpEncoding, Label, Reg};
use pxx_ir::Cond;

use crate::encode::{
    ADD, ADD_BYTE, ADD_SECOND_BYTE, JUMP_TO, LOAD_WORD, R, S, STORE_WORD, T, append, field, move_twelve_bits,
    shift_left, split,
};
use crate::{LINK, SCRATCH, SP};

const JUMP: u32 = 0x06;
const CALL: u32 = 0x05;
const FAR_JUMP_BYTES: u32 = 35;
pub const LONGEST: u32 = FAR_JUMP_BYTES + 3;

/// The constants that a branch can compare with, by their codes. For unsigned tests the first two differ.
const SIGNED_CONSTANTS: [i32; 16] = [-1, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64, 128, 256];
const FIRST_UNSIGNED_CONSTANTS: [i32; 2] = [32768, 65536];

/// Padding is never run.
pub const JUMPS: JumpEncoding =
    JumpEncoding { size, write, pad: |code, bytes| code.resize(code.len() + bytes as usize, 0) };

/// A condition is one for less, for greater or equal, or for equality.
#[derive(Clone, Copy)]
pub enum Test {
    Registers(Cond),
    /// Of a signed condition.
    Zero(Cond),
    Constant(Cond, i32),
    /// Whether the bit is set, or clear.
    Bit(u32, bool),
}

pub fn code_of_constant(cond: Cond, value: i32) -> Option<u32> {
    let first = if cond.is_unsigned() { &FIRST_UNSIGNED_CONSTANTS } else { &SIGNED_CONSTANTS[..2] };
    first.iter().chain(&SIGNED_CONSTANTS[2..]).position(|&constant| constant == value).map(|code| code as u32)
}

/// The stem of the mnemonic, then the bits for two registers and for a constant.
fn forms(cond: Cond) -> (&'static str, u32, u32) {
    match cond {
        Cond::Eq => ("beq", 0x1007, 0x26),
        Cond::Ne => ("bne", 0x9007, 0x66),
        Cond::Lt => ("blt", 0x2007, 0xa6),
        Cond::Ge => ("bge", 0xa007, 0xe6),
        Cond::ULt => ("bltu", 0x3007, 0xb6),
        Cond::UGe => ("bgeu", 0xb007, 0xf6),
        _ => panic!("no branch tests {cond:?}"),
    }
}

impl Test {
    pub const DIFFERENT: Test = Test::Registers(Cond::Ne);

    pub fn has_right(self) -> bool {
        matches!(self, Test::Registers(_))
    }

    pub fn branch(self, out: &mut Assembler, left: Reg, right: Option<Reg>, when: bool, to: Label) {
        let forms = |cond: Cond| forms(if when { cond } else { cond.negated() });
        let right = right.unwrap_or(left);
        let (stem, suffix, bits, last) = match self {
            Test::Registers(cond) => (forms(cond).0, "", forms(cond).1 | field(right, T), Some(("a", right.0.into()))),
            Test::Zero(cond) => (forms(cond).0, "z", forms(cond).2 - 0x10, None),
            Test::Constant(cond, value) => {
                let code = code_of_constant(cond, value).expect("selection tried it");
                (forms(cond).0, "i", forms(cond).2 | code << R, Some(("", value)))
            }
            Test::Bit(bit, is_set) => {
                let (stem, bits) = if is_set == when { ("bbs", 0xe007) } else { ("bbc", 0x6007) };
                (stem, "i", bits | (bit & 15) << T | bit >> 4 << R, Some(("", bit as i32)))
            }
        };
        let text = match last {
            _ if !out.is_listing() => String::new(),
            Some((prefix, last)) => format!("{stem}{suffix} a{}, {prefix}{last},", left.0),
            None => format!("{stem}{suffix} a{},", left.0),
        };
        out.jump(&text, bits | field(left, S), to);
    }
}

pub fn jump(out: &mut Assembler, to: Label) {
    out.jump("j", JUMP, to);
}

/// How many bits, at the top of the instruction, hold its distance.
fn distance_bits(kind: u32) -> u32 {
    match kind & 0x3f {
        JUMP => 18,
        0x16 => 12,
        _ => 8,
    }
}

fn size(kind: u32, distance: i64) -> u32 {
    match kind {
        _ if matches!((distance - 4) >> (distance_bits(kind) - 1), -1 | 0) => 3,
        JUMP => FAR_JUMP_BYTES,
        _ => 3 + size(JUMP, distance - 3),
    }
}

fn write(code: &mut Vec<u8>, kind: u32, size: u32, distance: i64) {
    match (kind, size) {
        (_, 3) => append(code, kind | ((distance - 4) as u32) << (24 - distance_bits(kind))),
        (JUMP, _) => write_far_jump(code, distance),
        _ => {
            write(code, kind ^ if kind & 1 == 0 { 0x40 } else { 0x8000 }, 3, size.into());
            write(code, JUMP, size - 3, distance - 3);
        }
    }
}

/// Only a call can tell where the code is, so the link register is put aside for a moment.
fn write_far_jump(code: &mut Vec<u8>, distance: i64) {
    let start = code.len();
    append(code, ADD_BYTE.bits(SP, SP, -16));
    append(code, STORE_WORD.bits(LINK, SP, 0));
    // It goes to the first multiple of four that lies after it.
    let crosses = u32::from(code.len() % 4 > 1);
    append(code, CALL | crosses << 6);
    let (upper, lowest) = split((distance - (code.len() - start) as i64) as i32);
    let (highest, second) = split(upper >> 8);
    code.resize(code.len().next_multiple_of(4), 0);
    for bits in [
        move_twelve_bits(SCRATCH, highest >> 8),
        shift_left([SCRATCH; 2], 16),
        ADD_SECOND_BYTE.bits(SCRATCH, SCRATCH, second),
        ADD_BYTE.bits(SCRATCH, SCRATCH, lowest),
        ADD.bits(&[SCRATCH, SCRATCH, LINK]),
        LOAD_WORD.bits(LINK, SP, 0),
        ADD_BYTE.bits(SP, SP, 16),
        JUMP_TO.bits(&[SCRATCH]),
    ] {
        append(code, bits);
    }
    code.resize(start + FAR_JUMP_BYTES as usize, 0);
}
