//! Sequences whose length is known at run time: dynamic and open arrays, and the characters of strings.

use pxx_ir::{Access, Binary, Cond, Region, Value};
use pxx_sema::model::{TypeId, TypeKind};
use pxx_sema::tree::{Conversion, ExprId, ExprKind};

use super::Lowerer;
use super::place::{Place, Use};
use crate::data::PartKind;
use crate::runtime::{Runtime, header};

pub struct Elements {
    /// The element with the index `low`.
    pub start: Place,
    pub low: i64,
    pub size: u64,
    extent: Extent,
}

enum Extent {
    High(Value),
    /// In the header before `start`.
    Counted {
        is_string: bool,
    },
}

impl Lowerer<'_, '_> {
    /// Of an array, a string, or what a pointer points at.
    pub(super) fn elements(&mut self, id: ExprId, purpose: Use) -> Elements {
        let model = self.model;
        let (start, low, element, extent) = match *self.kind(self.ty(id)) {
            TypeKind::Array(array) => {
                let high = self.b.word(array.low.wrapping_add(array.len as i64).wrapping_sub(1));
                (self.place(id, purpose), array.low, array.element, Extent::High(high))
            }
            TypeKind::OpenArray(element) => {
                let (address, high) = self.open(id, purpose);
                (Place::at(address), 0, element, Extent::High(high))
            }
            TypeKind::ShortString { .. } | TypeKind::OpenString => {
                let (address, max) = self.open(id, purpose);
                (Place::at(address), 0, TypeId::CHAR, Extent::High(max))
            }
            TypeKind::DynArray(element) => {
                (self.counted_start(id, None), 0, element, Extent::Counted { is_string: false })
            }
            TypeKind::AnsiString { .. } => {
                (self.counted_start(id, Some(purpose)), 1, TypeId::CHAR, Extent::Counted { is_string: true })
            }
            TypeKind::UnicodeString => {
                (self.counted_start(id, Some(purpose)), 1, TypeId::WIDECHAR, Extent::Counted { is_string: true })
            }
            TypeKind::Pointer { target, .. } => {
                let high = self.b.word(i64::MAX >> (64 - 8 * self.word) >> 1);
                (Place::at(self.value(id)), 0, target, Extent::High(high))
            }
            ref other => unreachable!("{other:?} has no elements"),
        };
        Elements { start, low, size: model[element].size, extent }
    }

    fn counted_start(&mut self, id: ExprId, string_use: Option<Use>) -> Place {
        // A cast can make any memory look like an array.
        let is_cast = matches!(self.expr(id).kind,
            ExprKind::Convert(Conversion::Reinterpret, operand) if self.counted(self.ty(operand)).is_none());
        let pointer = match string_use {
            Some(Use::Write) if self.is_place(id) => self.unique_string(id),
            _ => self.value(id),
        };
        Place::at(pointer).within(if is_cast { Region::Any } else { Region::Element })
    }

    pub(super) fn element_count(&mut self, elements: &Elements) -> Value {
        let high = self.high(elements);
        if elements.low == 1 { high } else { self.b.binary_const(Binary::Add, high, 1i64.wrapping_sub(elements.low)) }
    }

    fn high(&mut self, elements: &Elements) -> Value {
        match elements.extent {
            Extent::High(high) => high,
            Extent::Counted { is_string } => {
                let present = self.or_empty(elements.start.base, is_string);
                self.header_word(present, header::EXTENT)
            }
        }
    }

    /// A counted pointer, or for nil one that has a header too.
    pub(super) fn or_empty(&mut self, pointer: Value, is_string: bool) -> Value {
        let empty = self.unit.empty(if is_string { 0 } else { -1 });
        let (empty, is_present) = (self.address_of(empty), self.b.compare_const(Cond::Ne, pointer, 0));
        self.b.select(is_present, pointer, empty)
    }

    pub(super) fn header_word(&mut self, pointer: Value, word: i32) -> Value {
        self.b.load(Access::from(self.pointer).within(Region::Header), pointer, word * self.word)
    }

    pub(super) fn length(&mut self, id: ExprId) -> Value {
        if matches!(self.kind(self.ty(id)), TypeKind::OpenString) {
            return self.open(id, Use::Read).1;
        }
        let elements = self.elements(id, Use::Read);
        self.element_count(&elements)
    }

    /// The address and the highest index of an open array, or of a short string.
    pub(super) fn open(&mut self, id: ExprId, purpose: Use) -> (Value, Value) {
        let expr = self.expr(id);
        match (&expr.kind, self.kind(expr.ty)) {
            (&ExprKind::Variable(variable), TypeKind::OpenArray(_) | TypeKind::OpenString) => {
                let home = self.home(variable);
                (home.address, home.high.unwrap_or_else(|| self.b.word(u8::MAX.into())))
            }
            (ExprKind::After(statements, value), _) => {
                self.statements_inside(statements);
                self.open(*value, purpose)
            }
            (_, &TypeKind::ShortString { max }) => (self.address_for(id, purpose), self.b.word(max.into())),
            (_, TypeKind::OpenString) => (self.address_for(id, purpose), self.b.word(u8::MAX.into())),
            (ExprKind::ArrayOf(items), &TypeKind::OpenArray(element)) => {
                (self.items(items, element), self.b.word(items.len() as i64 - 1))
            }
            (ExprKind::Zero, _) => (self.b.word(0), self.b.word(-1)),
            (&ExprKind::Slice { base, first, last }, _) => {
                let (elements, (first, last)) = (self.elements(base, purpose), self.operands(first, last));
                let start = self.indexed(elements.start, first, elements.low, elements.size);
                (self.address(start), self.b.binary(Binary::Sub, last, first))
            }
            (&ExprKind::Convert(Conversion::ToOpenArray, operand), &TypeKind::OpenArray(element)) => {
                if self.depth(self.ty(operand)) <= self.depth(element) && !self.is_text_of(operand, element) {
                    return (self.address_for(operand, purpose), self.b.word(0));
                }
                let (address, count) = self.contents(operand, purpose);
                (address, self.b.binary_const(Binary::Sub, count, 1))
            }
            (&ExprKind::Convert(Conversion::Reinterpret, operand), _) => self.open(operand, purpose),
            (kind, _) => unreachable!("{kind:?} is no open array"),
        }
    }

    /// How many arrays deep a type is. It tells an array from one of its elements.
    fn depth(&self, ty: TypeId) -> usize {
        let element = |&ty: &TypeId| match *self.kind(ty) {
            TypeKind::Array(array) => Some(array.element),
            TypeKind::DynArray(element) | TypeKind::OpenArray(element) => Some(element),
            _ => None,
        };
        std::iter::successors(Some(ty), element).take(usize::from(u8::MAX)).count()
    }

    fn is_text_of(&self, id: ExprId, element: TypeId) -> bool {
        self.counted(self.ty(id)) == Some(PartKind::String) && self.model.ordinal(element).is_some()
    }

    /// The address and the count of the elements.
    fn contents(&mut self, id: ExprId, purpose: Use) -> (Value, Value) {
        let elements = self.elements(id, purpose);
        (self.address(elements.start), self.element_count(&elements))
    }

    /// Puts values in a row, where they are borrowed. Returns the address of the first.
    fn items(&mut self, items: &[ExprId], element: TypeId) -> Value {
        if items.is_empty() {
            return self.b.word(0);
        }
        let size = self.small(self.model[element].size * items.len() as u64);
        let row = self.b.slot(size, self.model[element].align);
        self.fill_row(Place::at(row), items, element);
        row
    }

    pub(super) fn fill_row(&mut self, row: Place, items: &[ExprId], element: TypeId) {
        // A call could free what an earlier item has borrowed.
        let calls_first = self.model.is_managed(element);
        for is_first_pass in [true, false] {
            for (position, &item) in items.iter().enumerate() {
                if is_first_pass == (!calls_first || self.calls(item)) {
                    let place = self.moved(row, (position as u64 * self.model[element].size) as i64);
                    self.put(place, element, item);
                }
            }
        }
    }

    /// Consumes an owned array, and yields one that has `count` more elements, copied from `items`.
    pub(super) fn extend_array(&mut self, array: Value, items: Value, count: Value, element: TypeId) -> Value {
        let (size, layout) = (self.b.word(self.model[element].size as i64), self.layout(element));
        self.call_runtime(Runtime::ExtendArray, &[array, items, count, size, layout], self.pointer)
    }

    /// The address and count of the elements of any array, without making one where they are listed.
    pub(super) fn array_contents(&mut self, id: ExprId, element: TypeId) -> (Value, Value) {
        match self.expr(id).kind {
            ExprKind::ArrayOf(ref items) => (self.items(items, element), self.b.word(items.len() as i64)),
            ExprKind::Convert(Conversion::ToDynArray, operand) => self.array_contents(operand, element),
            _ => self.contents(id, Use::Read),
        }
    }

    /// A new, owned array with the elements of all `parts`.
    pub(super) fn join_arrays(&mut self, parts: &[ExprId], element: TypeId) -> Value {
        let parts = self.in_order(parts, |this, part| this.array_contents(part, element));
        let nil = self.b.word(0);
        parts.into_iter().fold(nil, |array, (items, count)| self.extend_array(array, items, count, element))
    }

    pub(super) fn set_length(&mut self, array: ExprId, lengths: &[ExprId]) {
        let lengths = self.in_order(lengths, Self::value);
        let place = self.place(array, Use::Write);
        self.resize(place, self.ty(array), &lengths);
    }

    fn resize(&mut self, place: Place, ty: TypeId, lengths: &[Value]) {
        let (&TypeKind::DynArray(element), &[length, ref inner @ ..]) = (self.kind(ty), lengths) else {
            unreachable!("each length belongs to a dynamic array");
        };
        let (size, layout) = (self.model[element].size, self.layout(element));
        let args = [self.load(place, ty), length, self.b.word(size as i64), layout];
        let resized = self.call_runtime(Runtime::ResizeArray, &args, self.pointer);
        self.store(place, ty, resized);
        if !inner.is_empty() {
            self.repeat(length, |this, index| {
                let row = this.indexed(Place::at(resized).within(Region::Element), index, 0, size);
                this.resize(row, element, inner);
            });
        }
    }
}
