//! Jumps within a function. A branch that cannot reach skips a jump instead, and the longest jump reaches anywhere.
//!
//! A jump's kind is its 32-bit instruction with no distance.

use pxx_codegen::{Assembler, JumpEncoding, Label, Reg};
use pxx_ir::Cond;

use crate::encode::{AUIPC, JALR, fits, scatter, split};
use crate::registers::{SCRATCH, name, number};

const JAL: u32 = 0x6f;
const BRANCH: u32 = 0x63;
const OPPOSITE: u32 = 1 << 12;

pub const JUMPS: JumpEncoding =
    JumpEncoding { size, write, pad: |code, bytes| code.extend([1, 0].repeat(bytes as usize / 2)) };

pub fn jump(out: &mut Assembler, to: Label) {
    out.jump("j", JAL, to);
}

pub fn branch(out: &mut Assembler, cond: Cond, left: Reg, right: Reg, to: Label) {
    let (mnemonic, function) = match cond {
        Cond::Eq => ("beq", 0),
        Cond::Ne => ("bne", 1),
        Cond::Lt => ("blt", 4),
        Cond::Ge => ("bge", 5),
        Cond::ULt => ("bltu", 6),
        Cond::UGe => ("bgeu", 7),
        _ => panic!("no branch tests {cond:?}"),
    };
    let text = if out.is_listing() { format!("{mnemonic} {}, {},", name(left), name(right)) } else { String::new() };
    out.jump(&text, BRANCH | function << 12 | number(left) << 15 | number(right) << 20, to);
}

/// The short form of a test for zero, with no distance.
fn short_branch(kind: u32) -> Option<u32> {
    let (function, left, right) = (kind >> 12 & 7, kind >> 15 & 31, kind >> 20);
    (function < 2 && right == 0 && (8..16).contains(&left)).then(|| 0xc001 | function << 13 | (left - 8) << 7)
}

fn size(kind: u32, distance: i64) -> u32 {
    let reaches = |skipped: i64, bits| i32::try_from(distance - skipped).is_ok_and(|distance| fits(distance, bits));
    match kind {
        JAL if reaches(0, 12) => 2,
        JAL if reaches(0, 21) => 4,
        JAL => 8,
        _ if reaches(0, 9) && short_branch(kind).is_some() => 2,
        _ if reaches(0, 13) => 4,
        _ if reaches(4, 21) => 8,
        _ => 12,
    }
}

fn write(code: &mut Vec<u8>, kind: u32, size: u32, distance: i64) {
    let offset = distance as i32;
    let bits = match (kind, size) {
        (JAL, 2) => 0xa001 | scatter(offset, 12, &[11, 4, 9, 8, 10, 6, 7, 3, 2, 1, 5]),
        (JAL, 4) => {
            let bits = offset as u32;
            JAL | (bits >> 20 & 1) << 31 | (bits & 0x7fe) << 20 | (bits & 0x800) << 9 | bits & 0xf_f000
        }
        (JAL, _) => {
            let (upper, lower) = split(offset);
            code.extend((AUIPC | number(SCRATCH) << 7 | upper as u32).to_le_bytes());
            JALR | number(SCRATCH) << 15 | (lower as u32) << 20
        }
        (_, 2) => {
            let short = short_branch(kind).expect("the size says so");
            short | scatter(offset, 12, &[8, 4, 3]) | scatter(offset, 6, &[7, 6, 2, 1, 5])
        }
        (_, 4) => kind | scatter(offset, 31, &[12, 10, 9, 8, 7, 6, 5]) | scatter(offset, 11, &[4, 3, 2, 1, 11]),
        _ => {
            write(code, kind ^ OPPOSITE, 4, size.into());
            return write(code, JAL, size - 4, distance - 4);
        }
    };
    code.extend(&bits.to_le_bytes()[..size.min(4) as usize]);
}
