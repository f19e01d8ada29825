//! The frame. From its top down: the link register, the other saved registers, padding, and the shared layout.
//!
//! A frame pointer points at the caller's, which the return address follows.

use pxx_codegen::{Assembler, Frame, FrameRule, Reg, RegSet};
use pxx_ir::Scalar;

use crate::{Address, Cpu};

/// The unwind table gives sizes below 4 MB. Beyond this, for locals or for arguments, a frame pointer takes over.
pub const LARGEST_PLAIN_PART: u32 = 1 << 20;
const HAS_FRAME_POINTER: u32 = 1 << 13;
const DEPTH_SHIFT: u32 = 14;

#[derive(Clone, Copy)]
pub struct Saved {
    /// With the link register, if that is saved.
    pub words: RegSet,
    /// How many of the preserved float registers.
    pub floats: u32,
}

impl Saved {
    #[inline]
    fn by<C: Cpu>(frame: &Frame) -> Saved {
        let description = &C::DESCRIPTION;
        let mut words = frame.saved - description.registers.floats;
        if frame.has_frame_pointer {
            words = words.with(description.registers.frame_pointer);
        }
        if frame.makes_calls || frame.has_frame_pointer || frame.has_spills {
            words = words.with(description.link);
        }
        let last_float = description.saved_floats.iter().rposition(|&reg| frame.saved.contains(reg));
        Saved { words, floats: last_float.map_or(0, |last| last as u32 + 1) }
    }

    pub fn bytes(self) -> u32 {
        self.words.len() * 4 + self.floats * 8
    }
}

/// All the integer registers that a frame may save, from its top down.
pub fn saving_order<C: Cpu>() -> impl Iterator<Item = Reg> {
    [C::DESCRIPTION.link].into_iter().chain(C::DESCRIPTION.saved.iter().copied())
}

fn places<C: Cpu>(saved: Saved, step: u32) -> impl Iterator<Item = (Reg, Address)> {
    let regs = saving_order::<C>().filter(move |&reg| saved.words.contains(reg));
    regs.zip(1..).map(move |(reg, count)| (reg, Address::at(C::DESCRIPTION.stack, step as i32 - 4 * count)))
}

fn move_stack<C: Cpu>(out: &mut Assembler, amount: i32) {
    if amount != 0 {
        C::add_constant(out, C::DESCRIPTION.stack, C::DESCRIPTION.stack, amount);
    }
}

pub fn store_each<C: Cpu>(out: &mut Assembler, saved: Saved, step: u32) {
    move_stack::<C>(out, -(step as i32));
    out.note(FrameRule::Top(C::DESCRIPTION.stack, step));
    places::<C>(saved, step).for_each(|(reg, address)| C::store(out, Scalar::S32, reg, address));
}

pub fn load_each<C: Cpu>(out: &mut Assembler, saved: Saved, step: u32) {
    places::<C>(saved, step).for_each(|(reg, address)| C::load(out, Scalar::S32, reg, address));
    move_stack::<C>(out, step as i32);
    out.note(FrameRule::Top(C::DESCRIPTION.stack, 0));
    C::leave(out);
}

/// From the stack pointer to the stack arguments.
#[inline]
pub fn depth<C: Cpu>(frame: &Frame) -> u32 {
    (Saved::by::<C>(frame).bytes() + frame.size).next_multiple_of(16)
}

/// `offset` is from the bottom of the frame.
#[inline]
pub fn address_in<C: Cpu>(frame: &Frame, offset: i32) -> Address {
    match frame.grows {
        true => Address::at(C::DESCRIPTION.registers.frame_pointer, offset + 8 - depth::<C>(frame) as i32),
        false => Address::at(C::DESCRIPTION.stack, offset),
    }
}

pub fn prologue<C: Cpu>(out: &mut Assembler, frame: &Frame) {
    let (saved, depth) = (Saved::by::<C>(frame), depth::<C>(frame));
    let step = C::first_step(saved, depth);
    C::save(out, saved, step);
    note_saved::<C>(out, saved, step);
    if frame.has_frame_pointer {
        C::add_constant(out, C::DESCRIPTION.registers.frame_pointer, C::DESCRIPTION.stack, step as i32 - 8);
        out.note(FrameRule::Top(C::DESCRIPTION.registers.frame_pointer, 8));
    }
    move_stack::<C>(out, step as i32 - depth as i32);
    if !frame.has_frame_pointer {
        out.note(FrameRule::Top(C::DESCRIPTION.stack, depth));
    }
    out.frame_depth = depth;
}

fn note_saved<C: Cpu>(out: &mut Assembler, saved: Saved, step: u32) {
    out.note(FrameRule::Top(C::DESCRIPTION.stack, step));
    places::<C>(saved, 0).for_each(|(reg, address)| out.note(FrameRule::Saved(reg, address.offset.unsigned_abs())));
    for (index, &reg) in (0..saved.floats).zip(C::DESCRIPTION.saved_floats) {
        out.note(FrameRule::Saved(reg, saved.bytes() - 8 * index));
    }
}

pub fn epilogue<C: Cpu>(out: &mut Assembler, frame: &Frame) {
    let (saved, depth) = (Saved::by::<C>(frame), depth::<C>(frame));
    let step = C::first_step(saved, depth);
    out.note(FrameRule::Remember);
    if frame.grows {
        C::add_constant(out, C::DESCRIPTION.stack, C::DESCRIPTION.registers.frame_pointer, 8 - step as i32);
    } else {
        move_stack::<C>(out, (depth - step) as i32);
    }
    out.note(FrameRule::Top(C::DESCRIPTION.stack, step));
    C::restore(out, saved, step);
    out.note(FrameRule::Restore);
}

/// A bit for each register in the order of saving, then the count of floats. Bit 13 says that the frame pointer
/// finds the frame, and otherwise the bits above give the depth in units of 16 bytes.
pub fn unwind_word<C: Cpu>(frame: &Frame) -> u32 {
    let saved = Saved::by::<C>(frame);
    let mask: u32 = saving_order::<C>().zip(0..).map(|(reg, bit)| u32::from(saved.words.contains(reg)) << bit).sum();
    let extent = if frame.has_frame_pointer { HAS_FRAME_POINTER } else { (depth::<C>(frame) / 16) << DEPTH_SHIFT };
    mask | saved.floats << (1 + C::DESCRIPTION.saved.len()) | extent
}
