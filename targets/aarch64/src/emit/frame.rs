//! The frame, from the top: `x29` and `x30`, the saved registers in pairs, and then the shared layout.

use pxx_codegen::{Frame, FrameRule, Reg};
use smallvec::SmallVec;

use super::Emitter;
use crate::instructions::RET;
use crate::registers::{FRAME, LINK, SAVED, SCRATCH, SP, ZERO};

const SAVES_LINK: u32 = 1 << 10;
const USES_FRAME_POINTER: u32 = 1 << 11;

fn saves_link(frame: &Frame) -> bool {
    frame.makes_calls || frame.has_frame_pointer || frame.saved.contains(FRAME)
}

/// In the order of pushing. A later register lies at a lower address.
fn pairs(frame: &Frame) -> SmallVec<[[Reg; 2]; 6]> {
    let mut saved = (frame.saved & SAVED).iter();
    let others = std::iter::from_fn(|| saved.next().map(|high| [saved.next().unwrap_or(ZERO), high]));
    saves_link(frame).then_some([FRAME, LINK]).into_iter().chain(others).collect()
}

fn pushed_bytes(frame: &Frame) -> i64 {
    16 * i64::from(u32::from(saves_link(frame)) + (frame.saved & SAVED).len().div_ceil(2))
}

/// From the stack pointer to the stack arguments.
fn depth(frame: &Frame) -> i64 {
    pushed_bytes(frame) + i64::from(frame.size)
}

/// Bits 0 to 9 say which of `x19` to `x28` were pushed, bit 10 that `x29` and `x30` were, bit 11 that `x29` finds
/// the frame, and otherwise the bits from 12 give the depth in units of 16 bytes.
pub fn unwind_frame(frame: &Frame) -> u32 {
    let saved = ((frame.saved & SAVED).0 >> 19) as u32 | if saves_link(frame) { SAVES_LINK } else { 0 };
    saved | if frame.has_frame_pointer { USES_FRAME_POINTER } else { ((depth(frame) / 16) as u32) << 12 }
}

impl Emitter<'_, '_> {
    /// A base and an offset for what lies `offset` above the bottom of the frame.
    #[inline]
    pub(super) fn in_frame(&self, offset: u32) -> (Reg, i64) {
        if self.frame.has_frame_pointer {
            (FRAME, 16 + i64::from(offset) - depth(self.frame))
        } else {
            (SP, offset.into())
        }
    }

    pub(super) fn incoming(&self) -> (Reg, i64) {
        self.in_frame(depth(self.frame) as u32)
    }

    pub fn prologue(&mut self) {
        self.out.0.frame_depth = depth(self.frame) as u32;
        for (count, pair) in (1..).zip(pairs(self.frame)) {
            self.out.push(pair);
            if count == 1 || !self.frame.has_frame_pointer {
                self.out.0.note(FrameRule::Top(SP, 16 * count));
            }
            for (reg, below) in pair.into_iter().zip([16 * count, 16 * count - 8]).filter(|&(reg, _)| reg != ZERO) {
                self.out.0.note(FrameRule::Saved(reg, below));
            }
            if pair[0] == FRAME && self.frame.has_frame_pointer {
                self.out.copy(FRAME, SP);
                self.out.0.note(FrameRule::Top(FRAME, 16));
            }
        }
        self.out.add(SP, SP, -i64::from(self.frame.size), SCRATCH[0]);
        if !self.frame.has_frame_pointer {
            self.out.0.note(FrameRule::Top(SP, self.out.0.frame_depth));
        }
    }

    pub(super) fn epilogue(&mut self) {
        let (base, offset) = self.in_frame(self.frame.size);
        self.out.0.note(FrameRule::Remember);
        self.out.add(SP, base, offset, SCRATCH[0]);
        for (index, pair) in pairs(self.frame).into_iter().enumerate().rev() {
            self.out.0.note(FrameRule::Top(SP, 16 * (index as u32 + 1)));
            self.out.pop(pair);
        }
        self.out.0.note(FrameRule::Top(SP, 0));
        self.out.plain(RET);
        self.out.0.note(FrameRule::Restore);
    }
}
