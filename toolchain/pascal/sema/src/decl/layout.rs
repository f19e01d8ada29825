//! Where fields lie, by Free Pascal's rules.

use pxx_syntax::ast::Packing;
use pxx_syntax::{RecordAlignment, Switch};

use crate::checker::Checker;
use crate::model::{Bits, TypeId};

/// The fields placed so far.
#[derive(Clone, Copy)]
pub struct Layout {
    pub end_bit: u128,
    /// What the whole asks of its own place. Even a packed record asks for what its fields happen to have.
    pub align: u32,
    /// No field is aligned to more.
    limit: u32,
    is_c: bool,
    is_bitpacked: bool,
}

impl Layout {
    pub fn end(&self) -> u64 {
        self.end_bit.div_ceil(8) as u64
    }

    /// With the padding at the end.
    pub fn size(&self) -> u64 {
        self.end().next_multiple_of(self.c_align().into())
    }

    pub fn c_align(&self) -> u32 {
        self.align.min(self.limit)
    }

    /// Moves on to the next place for something that asks for `align`.
    pub fn align_to(&mut self, align: u32) -> u64 {
        let offset = self.end().next_multiple_of(align.min(self.limit).into());
        self.end_bit = u128::from(offset) * 8;
        self.align = self.align.max(align.min(1 << offset.trailing_zeros().min(16)));
        offset
    }

    /// The same rules, for trying fields from offset 0.
    pub fn restarted(self) -> Layout {
        Layout { end_bit: 0, align: 1, ..self }
    }

    pub fn is_bitpacked(&self) -> bool {
        self.is_bitpacked
    }
}

/// The bytes that are read at once for an element of a bitpacked array.
pub fn load_unit(bits: u8) -> u64 {
    match bits {
        1 | 2 | 4 | 8 => 1,
        3 | 5..=7 | 9 | 10 | 12 | 16 => 2,
        11 | 13..=15 | 17..=26 | 28 | 32 => 4,
        _ => 8,
    }
}

impl Checker<'_> {
    pub(super) fn new_layout(&self, packing: Packing, start: u64, align: u32) -> Layout {
        let limit = match self.switches.record_alignment {
            _ if packing != Packing::Unpacked => 1,
            RecordAlignment::AtMost(bytes) => bytes.into(),
            RecordAlignment::Natural | RecordAlignment::C => 16,
        };
        let is_c = self.switches.record_alignment == RecordAlignment::C;
        Layout { end_bit: u128::from(start) * 8, align, limit, is_c, is_bitpacked: self.is_bitpacked(packing) }
    }

    pub(super) fn is_bitpacked(&self, packing: Packing) -> bool {
        packing == Packing::Bitpacked || packing == Packing::Packed && self.has(Switch::BitPacking)
    }

    /// The bits that an ordinal type needs.
    pub(super) fn packed_bits(&self, ty: TypeId) -> Option<u8> {
        let ordinal = self.model.ordinal(ty)?;
        if self.shape(ty).is_boolean() {
            return Some(1);
        }
        let magnitude = 128 - ordinal.high.max(!ordinal.low).max(0).leading_zeros();
        Some((magnitude + u32::from(ordinal.low < 0)).clamp(1, 64) as u8)
    }

    pub(super) fn place_field(&self, layout: &mut Layout, ty: TypeId) -> (u64, Option<Bits>) {
        let size = self.size(ty);
        if let Some(width) = self.packed_bits(ty).filter(|_| layout.is_bitpacked) {
            let (offset, shift) = ((layout.end_bit / 8) as u64, (layout.end_bit % 8) as u8);
            layout.end_bit += u128::from(width);
            let is_whole = shift == 0 && u64::from(width) == 8 * size;
            return (offset, (!is_whole).then_some(Bits { shift, width }));
        }
        let align = match self.model[ty].align {
            8 if layout.is_c => self.model.machine.c_align_of_8_bytes.into(),
            _ if layout.is_bitpacked => 1,
            natural => natural.max(self.switches.least_field_alignment.into()),
        };
        let offset = layout.align_to(align);
        layout.end_bit += u128::from(size) * 8;
        (offset, None)
    }
}
