//! Folds address arithmetic into loads and stores.

use pxx_codegen::Role;
use pxx_ir::{Binary, Inst, Scalar, Type, Value};

use super::Chooser;
use crate::encode::Transfer;
use crate::instructions::Extension;
use crate::op::{Anchor, Memory, Op};

/// An address whose operands have not been given to an instruction yet.
#[derive(Clone, Copy)]
pub(super) struct Place {
    memory: Memory,
    operands: [Option<Value>; 2],
}

impl Place {
    pub fn at(anchor: Anchor, displacement: u32) -> Place {
        Place { memory: Memory { anchor, displacement: displacement as i32 }, operands: [None; 2] }
    }

    pub fn moved(self, bytes: u32) -> Place {
        Place {
            memory: Memory { displacement: self.memory.displacement.wrapping_add_unsigned(bytes), ..self.memory },
            ..self
        }
    }
}

/// The sum, if a transfer of any size has a form for it.
fn near_sum(offset: i32, bytes: i64) -> Option<i32> {
    Some(bytes.checked_add(offset.into()).filter(|sum| (-256..4096).contains(sum))? as i32)
}

impl Chooser<'_, '_> {
    pub(super) fn place(&mut self, address: Value, offset: i32) -> Place {
        let (base, displacement) = match self.def(address) {
            Inst::SlotAddress(slot, start) if let Some(sum) = start.checked_add(offset) => {
                return Place::at(Anchor::Slot(slot), sum as u32);
            }
            // One register then serves all the fields of a variable.
            Inst::Address(symbol, start) if let Some(sum) = near_sum(offset, start.into()) => {
                (self.0.function.intern(Inst::Address(symbol, 0), Type::I64), sum)
            }
            Inst::Binary(Binary::Add, [base, bytes])
                if let Some(sum) = self.constant(bytes).and_then(|bytes| near_sum(offset, bytes))
                    && self.0.is_near(address) =>
            {
                (base, sum)
            }
            _ => (address, offset),
        };
        Place { operands: [Some(base), None], ..Place::at(Anchor::Operand, displacement as u32) }
    }

    pub(super) fn indexed_place(&mut self, address: Value, offset: i32, scalar: Scalar) -> Place {
        let Inst::Binary(Binary::Add, [left, right]) = self.def(address) else { return self.place(address, offset) };
        if offset != 0 || self.constant(right).is_some() || !self.0.is_near(address) {
            return self.place(address, offset);
        }
        let scale = scalar.bytes().ilog2() as u8;
        let choices = [(left, right), (right, left)].map(|(base, index)| (base, self.index(index, scale)));
        let is_folded = |&(_, (_, extension, count)): &(_, _)| {
            count == scale && count > 0 || count == 0 && extension != Extension::None
        };
        let (base, (index, extension, count)) =
            choices.into_iter().find(is_folded).unwrap_or((left, (right, Extension::None, 0)));
        Place { operands: [Some(base), Some(index)], ..Place::at(Anchor::Indexed(extension, count > 0), 0) }
    }

    /// Gives the place's operands to the next instruction.
    #[inline]
    pub(super) fn use_place(&mut self, place: Place) -> Memory {
        place.operands.into_iter().flatten().for_each(|value| self.0.operand(value, Role::Use));
        place.memory
    }

    pub(super) fn load(&mut self, result: Value, scalar: Scalar, place: Place) {
        self.0.operand(result, Role::Def);
        let memory = self.use_place(place);
        self.0.emit(Op::Transfer(Transfer::load(scalar, self.view(result)), memory));
    }

    pub(super) fn store(&mut self, scalar: Scalar, place: Place, stored: Value) {
        if self.constant(stored) == Some(0) {
            let memory = self.use_place(place);
            return self.0.emit(Op::StoreZero(Transfer::store(Scalar::int(scalar.bytes(), false)), memory));
        }
        self.0.operand(stored, Role::Use);
        let memory = self.use_place(place);
        self.0.emit(Op::Transfer(Transfer::store(scalar), memory));
    }

    pub(super) fn address_of(&mut self, result: Value, place: Place) {
        self.0.operand(result, Role::Def);
        let memory = self.use_place(place);
        self.0.emit(Op::AddressOf(memory));
    }

    pub(super) fn copy(&mut self, target: Place, source: Place, bytes: u32) {
        let (target, source) = (self.use_place(target), self.use_place(source));
        self.0.emit(Op::Copy(target, source, bytes));
    }
}
