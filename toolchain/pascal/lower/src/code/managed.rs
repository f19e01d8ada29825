//! Counting: initialising, retaining and releasing managed values.
//!
//! A value with a few counted pointers is handled in line; any other by the run time, from its layout.

use std::rc::Rc;

use pxx_ir::Value;
use pxx_sema::model::{TypeId, TypeKind};

use super::Lowerer;
use super::place::Place;
use crate::data::{Part, PartKind};
use crate::runtime::Runtime;

const MOST_PARTS_IN_LINE: usize = 4;

impl Lowerer<'_, '_> {
    pub(super) fn counted(&self, ty: TypeId) -> Option<PartKind> {
        PartKind::counted(self.model, ty)
    }

    pub(super) fn retain(&mut self, value: Value, kind: PartKind) {
        // Nil and literals have no count.
        if !self.b.function[value].is_constant() {
            self.run(if kind == PartKind::Interface { Runtime::RetainInterface } else { Runtime::Retain }, &[value]);
        }
    }

    pub(super) fn release(&mut self, value: Value, kind: PartKind) {
        match kind {
            PartKind::String => self.run(Runtime::ReleaseString, &[value]),
            PartKind::Interface => self.run(Runtime::ReleaseInterface, &[value]),
            PartKind::Array(element) => {
                let layout = self.layout(element);
                self.run(Runtime::ReleaseArray, &[value, layout]);
            }
            PartKind::Variant | PartKind::Nested(..) => unreachable!("it is a counted pointer"),
        }
    }

    /// The address of a type's layout, or nil.
    pub(super) fn layout(&mut self, ty: TypeId) -> Value {
        let layout = self.unit.layout(ty);
        self.address_or_nil(layout)
    }

    /// Applies a routine of the run time to `count` values in a row.
    pub(super) fn for_all(&mut self, routine: Runtime, address: Value, ty: TypeId, count: Value) {
        let layout = self.layout(ty);
        self.run(routine, &[address, layout, count]);
    }

    fn parts_in_line(&mut self, ty: TypeId) -> Option<Rc<[Part]>> {
        let parts = self.unit.parts(ty);
        let is_counted = |part: &Part| !matches!(part.kind, PartKind::Variant | PartKind::Nested(..));
        (parts.len() <= MOST_PARTS_IN_LINE && parts.iter().all(is_counted)).then_some(parts)
    }

    /// Applies `in_line` to each counted pointer of a value, or else `routine` to the whole.
    fn for_parts(&mut self, address: Value, ty: TypeId, routine: Runtime, in_line: fn(&mut Self, Place, PartKind)) {
        if let Some(kind) = self.counted(ty) {
            return in_line(self, Place::at(address), kind);
        }
        if !self.model.is_managed(ty) {
            return;
        }
        if matches!(self.kind(ty), TypeKind::Variant) {
            return match routine {
                Runtime::InitializeAll => self.clear(Place::unaligned(address), ty),
                Runtime::RetainAll => self.run(Runtime::RetainVariant, &[address]),
                _ => self.run(Runtime::FinalizeVariant, &[address]),
            };
        }
        let Some(parts) = self.parts_in_line(ty) else {
            let one = self.b.word(1);
            return self.for_all(routine, address, ty, one);
        };
        let is_packed = self.model[ty].align < self.word as u32;
        for part in parts.iter() {
            let place = self.moved(Place { is_unaligned: is_packed, ..Place::at(address) }, part.offset as i64);
            in_line(self, place, part.kind);
        }
    }

    /// Makes raw memory a valid, empty value.
    pub(super) fn initialize(&mut self, address: Value, ty: TypeId) {
        self.for_parts(address, ty, Runtime::InitializeAll, |this, place, _| {
            let nil = this.b.word(0);
            this.store(place, TypeId::POINTER, nil);
        });
    }

    /// Makes a copy of a value's bytes own what they refer to.
    pub(super) fn retain_at(&mut self, address: Value, ty: TypeId) {
        self.for_parts(address, ty, Runtime::RetainAll, |this, place, kind| {
            let value = this.load(place, TypeId::POINTER);
            this.retain(value, kind);
        });
    }

    /// Releases a value whose memory is not used again.
    pub(super) fn release_at(&mut self, address: Value, ty: TypeId) {
        self.for_parts(address, ty, Runtime::FinalizeAll, |this, place, kind| {
            let value = this.load(place, TypeId::POINTER);
            this.release(value, kind);
        });
    }

    /// Releases a value, and leaves it empty.
    pub(super) fn finalize(&mut self, address: Value, ty: TypeId) {
        self.for_parts(address, ty, Runtime::FinalizeAll, |this, place, kind| {
            let nil = this.b.word(0);
            this.replace(place, nil, kind);
        });
    }

    /// Stores an owned pointer, and then releases the one that was there.
    pub(super) fn replace(&mut self, place: Place, value: Value, kind: PartKind) {
        let previous = self.load(place, TypeId::POINTER);
        self.store(place, TypeId::POINTER, value);
        self.release(previous, kind);
    }

    /// Assigns a managed aggregate. The old value is released last, so the source may be it, or lie inside it.
    pub(super) fn copy_managed(&mut self, target: Place, source: Place, ty: TypeId) {
        const LARGEST_IN_LINE: u64 = 256;
        if self.model[ty].size > LARGEST_IN_LINE || self.unit.runs_operators(ty) {
            let (to, from, layout) = (self.address(target), self.address(source), self.layout(ty));
            return self.run(Runtime::AssignManaged, &[to, from, layout]);
        }
        let (previous, address) = (self.scratch(ty), self.address(target));
        self.copy(Place::at(previous), target, ty);
        self.copy(target, source, ty);
        self.retain_at(address, ty);
        self.release_at(previous, ty);
    }
}
