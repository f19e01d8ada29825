//! The frame: the return address, the pushed registers, padding to 16 bytes, and then the shared layout.

use pxx_codegen::{Frame, FrameRule, Reg};

use super::Emitter;
use crate::encode::{Address, Size};
use crate::opcodes::{self, Alu, Plain};
use crate::registers::{RBP, RSP, save_order};

const USES_FRAME_POINTER: u32 = 0x40;

fn pushed(frame: &Frame, word: Size) -> impl DoubleEndedIterator<Item = Reg> {
    let regs = if frame.has_frame_pointer { frame.saved.with(RBP) } else { frame.saved };
    save_order(word).iter().copied().filter(move |&reg| regs.contains(reg))
}

/// With the return address.
#[inline]
fn pushed_bytes(frame: &Frame, word: Size) -> u32 {
    word.bytes() * (1 + frame.saved.len() + u32::from(frame.has_frame_pointer))
}

/// From the stack pointer to the stack arguments.
#[inline]
fn depth(frame: &Frame, word: Size) -> u32 {
    let bytes = pushed_bytes(frame, word) + frame.size;
    if frame.makes_calls || frame.size > 0 { bytes.next_multiple_of(16) } else { bytes }
}

/// Bits 0 to 5 say which of `save_order` were pushed, bit 6 that `rbp` finds the frame, and otherwise
/// the bits from 8 give the depth in words.
pub fn unwind_frame(frame: &Frame, word: Size) -> u32 {
    let mask = (0..).zip(save_order(word)).filter(|&(_, &reg)| pushed(frame, word).any(|pushed| pushed == reg));
    let mask: u32 = mask.map(|(bit, _)| 1 << bit).sum();
    mask | if frame.has_frame_pointer { USES_FRAME_POINTER } else { (depth(frame, word) / word.bytes()) << 8 }
}

impl Emitter<'_, '_> {
    /// `offset` is from the bottom of the frame.
    #[inline]
    pub(super) fn in_frame(&self, offset: u32) -> Address {
        if self.frame.has_frame_pointer {
            Address::at(RBP, self.link_bytes() + offset as i32 - depth(self.frame, self.out.word()) as i32)
        } else {
            Address::at(RSP, offset as i32)
        }
    }

    pub(super) fn incoming(&self) -> Address {
        self.in_frame(depth(self.frame, self.out.word()))
    }

    /// The caller's frame pointer and the return address.
    fn link_bytes(&self) -> i32 {
        2 * self.out.word().bytes() as i32
    }

    fn local_bytes(&self) -> i32 {
        (depth(self.frame, self.out.word()) - pushed_bytes(self.frame, self.out.word())) as i32
    }

    pub fn prologue(&mut self) {
        let word = self.out.word().bytes();
        self.out.0.frame_depth = depth(self.frame, self.out.word());
        for (count, reg) in (2..).zip(pushed(self.frame, self.out.word())) {
            self.out.push(reg);
            if reg == RBP || !self.frame.has_frame_pointer {
                self.out.0.note(FrameRule::Top(RSP, count * word));
            }
            self.out.0.note(FrameRule::Saved(reg, count * word));
            if reg == RBP && self.frame.has_frame_pointer {
                self.out.store(&opcodes::MOV_STORE, self.out.word(), RBP, RSP);
                self.out.0.note(FrameRule::Top(RBP, 2 * word));
            }
        }
        if self.local_bytes() > 0 {
            self.out.alu_immediate(Alu::SUB, self.out.word(), RSP, self.local_bytes());
            if !self.frame.has_frame_pointer {
                self.out.0.note(FrameRule::Top(RSP, self.out.0.frame_depth));
            }
        }
    }

    pub(super) fn epilogue(&mut self, instruction: &Plain) {
        let word = self.out.word().bytes();
        self.out.0.note(FrameRule::Remember);
        if self.frame.has_frame_pointer && self.frame.saved.is_empty() {
            self.out.plain(&opcodes::LEAVE);
        } else {
            if self.frame.has_frame_pointer {
                self.out.load(
                    &opcodes::LEA,
                    self.out.word(),
                    RSP,
                    Address::at(RBP, self.link_bytes() - pushed_bytes(self.frame, self.out.word()) as i32),
                );
            } else if self.local_bytes() > 0 {
                self.out.alu_immediate(Alu::ADD, self.out.word(), RSP, self.local_bytes());
            }
            for (count, reg) in (0..).zip(pushed(self.frame, self.out.word()).rev()) {
                self.out.0.note(FrameRule::Top(RSP, pushed_bytes(self.frame, self.out.word()) - count * word));
                self.out.pop(reg);
            }
        }
        self.out.0.note(FrameRule::Top(RSP, word));
        self.out.plain(instruction);
        self.out.0.note(FrameRule::Restore);
    }
}
