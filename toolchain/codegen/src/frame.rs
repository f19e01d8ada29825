//! Lays out a function's part of the stack.
//!
//! From the stack pointer up: outgoing arguments, then spills and slots. What lies above is the target's affair.
//! The smallest things lie nearest to the register that addresses them, as short offsets encode best.

use pxx_base::Arena;
use pxx_ir::{Function, Slot};

use crate::regalloc::Allocation;
use crate::{RegSet, Target};

const STACK_ALIGN: u32 = 16;

/// What selection found that the frame must provide.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    pub makes_calls: bool,
    pub frame_pointer: bool,
    pub grows: bool,
    pub outgoing_bytes: u32,
    pub scratch: Option<Slot>,
}

#[derive(Default)]
pub struct Frame {
    /// The preserved registers that the function changes, the frame pointer aside.
    pub saved: RegSet,
    pub has_frame_pointer: bool,
    /// The stack pointer moves after the prologue.
    pub grows: bool,
    pub makes_calls: bool,
    pub has_spills: bool,
    /// These two are multiples of 16, and the second includes the first.
    pub outgoing_bytes: u32,
    pub size: u32,
    spills: u32,
    spill_bytes: u32,
    slots: Arena<Slot, u32>,
}

impl Frame {
    pub(crate) fn new<T: Target>(target: &T, function: &Function, needs: Needs, allocation: &Allocation) -> Frame {
        let (saved, spill_slots) = (allocation.used & target.registers().preserved, allocation.spill_slots);
        let spill_bytes = if target.registers().floats.is_empty() { function.pointer.bytes() } else { 8 };
        let is_from_top = needs.grows || needs.frame_pointer && !target.prefers_stack_pointer();
        let outgoing_bytes = needs.outgoing_bytes.next_multiple_of(STACK_ALIGN);
        let mut by_size: Vec<Slot> = function.slots.ids().filter(|&slot| function.slots[slot].size > 0).collect();
        by_size.sort_by_key(|&slot| function.slots[slot].size);
        let mut slots = Arena::from(vec![0; function.slots.len()]);
        let mut used = spill_slots * spill_bytes;
        for &slot in &by_size {
            let (size, align) = (function.slots[slot].size, function.slots[slot].align.clamp(1, STACK_ALIGN));
            slots[slot] = used.next_multiple_of(align);
            used = slots[slot].saturating_add(size.next_multiple_of(align));
            if is_from_top {
                slots[slot] = used;
            }
        }
        let size = outgoing_bytes + used.next_multiple_of(STACK_ALIGN);
        for offset in slots.items_mut() {
            *offset = if is_from_top { size - *offset } else { outgoing_bytes + *offset };
        }
        let spills = if is_from_top { size - spill_slots * spill_bytes } else { outgoing_bytes };
        let Needs { frame_pointer: has_frame_pointer, grows, makes_calls, .. } = needs;
        let has_spills = spill_slots > 0;
        Frame {
            saved,
            has_frame_pointer,
            grows,
            makes_calls,
            has_spills,
            outgoing_bytes,
            size,
            spills,
            spill_bytes,
            slots,
        }
    }

    /// From the bottom of the frame.
    #[inline]
    pub fn slot_offset(&self, slot: Slot) -> u32 {
        self.slots[slot]
    }

    #[inline]
    pub fn spill_offset(&self, spill: u32) -> u32 {
        self.spills + spill * self.spill_bytes
    }
}
