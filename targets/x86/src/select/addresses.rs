//! Folds address arithmetic into base, index, scale and displacement.

use pxx_ir::{Binary, Inst, Value};

use super::Chooser;
use crate::op::{Anchor, Memory};

/// Larger displacements stay out of an instruction, as a slot's offset or a symbol's address is yet to be added.
const LARGEST_DISPLACEMENT: i64 = 1 << 28;

/// An address whose operands have not been given to an instruction yet.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub anchor: Anchor,
    pub base: Option<Value>,
    pub index: Option<(Value, u8)>,
    pub displacement: i32,
}

impl Place {
    pub fn at(anchor: Anchor, displacement: u32) -> Place {
        Place { anchor, base: None, index: None, displacement: displacement as i32 }
    }

    pub fn plus(self, bytes: i32) -> Place {
        Place { displacement: self.displacement.wrapping_add(bytes), ..self }
    }

    fn moved(self, bytes: i64) -> Option<Place> {
        let sum = bytes
            .checked_add(self.displacement.into())
            .filter(|sum| sum.unsigned_abs() < LARGEST_DISPLACEMENT as u64)?;
        Some(Place { displacement: sum as i32, ..self })
    }

    fn with_register(self, value: Value) -> Option<Place> {
        match (self.base, self.index) {
            (None, _) if !matches!(self.anchor, Anchor::Slot(_)) => Some(Place { base: Some(value), ..self }),
            (_, None) => Some(Place { index: Some((value, 0)), ..self }),
            _ => None,
        }
    }

    fn with_anchor(self, anchor: Anchor) -> Option<Place> {
        let anchored = Place { anchor, ..self };
        match (self.anchor, anchor, self.base) {
            (Anchor::Nothing, Anchor::Slot(_), Some(base)) => Place { base: None, ..anchored }.with_register(base),
            (Anchor::Nothing, ..) => Some(anchored),
            _ => None,
        }
    }
}

impl Chooser<'_, '_> {
    pub(super) fn place(&self, address: Value, offset: i32) -> Place {
        let start = Place::at(Anchor::Nothing, offset as u32);
        self.add_term(start, address, 3).unwrap_or(Place { base: Some(address), ..start })
    }

    /// Gives the place's operands to the next instruction.
    #[inline]
    pub(super) fn use_place(&mut self, place: Place) -> Memory {
        for value in place.base.into_iter().chain(place.index.map(|index| index.0)) {
            self.reg(value);
        }
        let Place { anchor, displacement, .. } = place;
        Memory { anchor, has_base: place.base.is_some(), index: place.index.map(|index| index.1), displacement }
    }

    #[inline]
    pub(super) fn memory(&mut self, address: Value, offset: i32) -> Memory {
        self.use_place(self.place(address, offset))
    }

    /// The sum of two values as an address, if that takes in more than a plain addition would.
    pub(super) fn sum_as_place(&self, [left, right]: [Value; 2]) -> Option<Place> {
        let is_compound = |value| match self.def(value) {
            Inst::Address(..) | Inst::SlotAddress(..) => true,
            Inst::Binary(..) => self.0.has_one_user(value) && self.scaled(value).is_some(),
            _ => false,
        };
        if !is_compound(left) && !is_compound(right) {
            return None;
        }
        let depth = |value| u32::from(is_compound(value));
        self.add_term(self.add_term(Place::at(Anchor::Nothing, 0), left, depth(left))?, right, depth(right))
    }

    fn scaled(&self, value: Value) -> Option<(Value, u8)> {
        let Inst::Binary(op, [index, factor]) = self.def(value) else { return None };
        let scale = match (op, self.small(factor)?) {
            (Binary::Shl, count @ 1..=3) => count as u8,
            (Binary::Mul, factor @ (1 | 2 | 4 | 8)) => factor.ilog2() as u8,
            _ => return None,
        };
        (self.0.is_near(value) && !self.def(index).is_constant()).then_some((index, scale))
    }

    fn add_term(&self, place: Place, value: Value, depth: u32) -> Option<Place> {
        let folded = match self.def(value) {
            Inst::Const(bytes) => place.moved(bytes),
            // An address from `rip` has no other register.
            Inst::Address(..) if depth < 3 && self.0.is_movable() => None,
            Inst::Address(symbol, offset) => {
                place.with_anchor(Anchor::Symbol(symbol)).and_then(|place| place.moved(offset.into()))
            }
            Inst::SlotAddress(slot, offset) => {
                place.with_anchor(Anchor::Slot(slot)).and_then(|place| place.moved(offset.into()))
            }
            _ if depth == 0 => None,
            Inst::ThreadAddress(symbol) if depth == 3 => place.with_anchor(Anchor::Thread(symbol)),
            Inst::Binary(Binary::Add, [left, right])
                if self.ty(value) == self.0.function.pointer && self.0.is_near(value) =>
            {
                let both = |depth| self.add_term(self.add_term(place, left, depth)?, right, depth);
                both(depth - 1).or_else(|| both(0))
            }
            _ if place.index.is_none() => self.scaled(value).map(|index| Place { index: Some(index), ..place }),
            _ => None,
        };
        folded.or_else(|| place.with_register(value))
    }
}
