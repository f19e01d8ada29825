//! The frame: the return address, the pushed registers, padding to 16 bytes, and then the shared layout.

use pxx_codegen::{Frame, Reg};

use super::Emitter;
use crate::encode::{Address, Size};
use crate::opcodes::{self, Alu};
use crate::registers::{RBP, RSP, SAVE_ORDER};

const USES_FRAME_POINTER: u32 = 0x40;

fn pushed(frame: &Frame) -> impl DoubleEndedIterator<Item = Reg> {
    let regs = if frame.has_frame_pointer { frame.saved.with(RBP) } else { frame.saved };
    SAVE_ORDER.into_iter().filter(move |&reg| regs.contains(reg))
}

/// With the return address.
#[inline]
fn pushed_bytes(frame: &Frame) -> u32 {
    8 * (1 + frame.saved.len() + u32::from(frame.has_frame_pointer))
}

/// From the stack pointer to the stack arguments.
#[inline]
fn depth(frame: &Frame) -> u32 {
    let bytes = pushed_bytes(frame) + frame.size;
    if frame.makes_calls || frame.size > 0 { bytes.next_multiple_of(16) } else { bytes }
}

/// Bits 0 to 5 say which of `SAVE_ORDER` were pushed, bit 6 that `rbp` finds the frame, and otherwise
/// the bits from 8 give the depth in words.
pub fn unwind_frame(frame: &Frame) -> u32 {
    let mask = (0..).zip(SAVE_ORDER).filter(|&(_, reg)| pushed(frame).any(|pushed| pushed == reg));
    let mask: u32 = mask.map(|(bit, _)| 1 << bit).sum();
    mask | if frame.has_frame_pointer { USES_FRAME_POINTER } else { (depth(frame) / 8) << 8 }
}

impl Emitter<'_, '_> {
    /// `offset` is from the bottom of the frame.
    #[inline]
    pub(super) fn in_frame(&self, offset: u32) -> Address {
        if self.frame.has_frame_pointer {
            Address::at(RBP, 16 + offset as i32 - depth(self.frame) as i32)
        } else {
            Address::at(RSP, offset as i32)
        }
    }

    pub(super) fn incoming(&self) -> Address {
        self.in_frame(depth(self.frame))
    }

    fn local_bytes(&self) -> i32 {
        (depth(self.frame) - pushed_bytes(self.frame)) as i32
    }

    pub fn prologue(&mut self) {
        for reg in pushed(self.frame) {
            self.out.push(reg);
            if reg == RBP && self.frame.has_frame_pointer {
                self.out.store(&opcodes::MOV_STORE, Size::Qword, RBP, RSP);
            }
        }
        if self.local_bytes() > 0 {
            self.out.alu_immediate(Alu::SUB, Size::Qword, RSP, self.local_bytes());
        }
    }

    pub(super) fn epilogue(&mut self) {
        if self.frame.has_frame_pointer && self.frame.saved.is_empty() {
            self.out.plain(&opcodes::LEAVE);
        } else {
            if self.frame.has_frame_pointer {
                self.out.load(&opcodes::LEA, Size::Qword, RSP, Address::at(RBP, 16 - pushed_bytes(self.frame) as i32));
            } else if self.local_bytes() > 0 {
                self.out.alu_immediate(Alu::ADD, Size::Qword, RSP, self.local_bytes());
            }
            pushed(self.frame).rev().for_each(|reg| self.out.pop(reg));
        }
        self.out.plain(&opcodes::RET);
    }
}
