//! Joining, appending to and assigning strings.
//!
//! The run time joins counted strings only, so a character or short string among them is given a header on the
//! stack, with the count of a constant.

use pxx_ir::{Cond, Scalar, Type, Value};
use pxx_sema::model::{self, CODE_PAGE_DEFAULT, TypeId, TypeKind};
use pxx_sema::tree::{Conversion, ExprId, ExprKind};

use super::Lowerer;
use super::place::{Place, Use};
use crate::data::encoding;
use crate::runtime::{CODE_PAGE_UTF16, Runtime, header};

impl Lowerer<'_, '_> {
    fn code_page(&self, ty: TypeId) -> u16 {
        match *self.kind(ty) {
            TypeKind::AnsiString { code_page } => code_page,
            _ => CODE_PAGE_UTF16,
        }
    }

    /// Makes the string at a place unique, and yields it.
    pub(super) fn unique_string(&mut self, id: ExprId) -> Value {
        let (place, ty) = (self.place(id, Use::Write), self.ty(id));
        let string = self.load(place, ty);
        let present = self.or_empty(string, true);
        let count = self.header_word(present, header::COUNT);
        let (is_shared, shared, next) = (self.b.compare_const(Cond::Ne, count, 1), self.b.cold_block(), self.b.block());
        let unique = self.b.block_param(next, self.pointer);
        self.b.branch(is_shared, shared, pxx_ir::Edge { to: next, args: [string][..].into() });
        self.b.switch_to(shared);
        let copy = self.call_runtime(Runtime::UniqueString, &[string], self.pointer);
        self.store(place, ty, copy);
        self.b.jump(next, &[copy]);
        self.b.switch_to(next);
        unique
    }

    fn is_character(&self, id: ExprId) -> bool {
        self.model.ordinal(self.ty(id)).is_some()
    }

    /// A part of a concatenation, as a borrowed counted string.
    fn string_part(&mut self, id: ExprId) -> Value {
        let ty = self.ty(id);
        if self.counted(ty).is_some() {
            return self.value(id);
        }
        let header_bytes = -header::ENCODING * self.word;
        if !self.is_character(id) {
            let args = [self.b.slot(header_bytes as u32 + 256, self.word as u32), self.address_for(id, Use::Read)];
            return self.call_runtime(Runtime::ViewShort, &args, self.pointer);
        }
        let width = self.model[ty].size as usize;
        let code_page = if width == 1 { CODE_PAGE_DEFAULT } else { CODE_PAGE_UTF16 };
        if let Some(code) = self.as_int(id) {
            let literal = self.unit.counted_string(&code.to_le_bytes()[..width], code_page);
            return self.address_of(literal);
        }
        let (character, view) = (self.value(id), self.b.slot((header_bytes + self.word) as u32, self.word as u32));
        let view = self.b.offset(view, header_bytes.into());
        for (word, value) in [(header::ENCODING, encoding(code_page).into()), (header::COUNT, -1), (header::EXTENT, 1)]
        {
            let value = self.b.word(value);
            self.b.store(self.pointer, view, word * self.word, value);
        }
        self.b.store(Scalar::U32, view, 0, character);
        view
    }

    /// The address and count of a list of `parts`.
    fn string_parts(&mut self, parts: &[ExprId]) -> [Value; 2] {
        let list = self.b.slot(parts.len() as u32 * self.word as u32, self.word as u32);
        for (part, position) in self.in_order(parts, Self::string_part).into_iter().zip(0..) {
            self.b.store(self.pointer, list, position * self.word, part);
        }
        [list, self.b.word(parts.len() as i64)]
    }

    /// A new, owned string.
    pub(super) fn join_strings(&mut self, parts: &[ExprId], ty: TypeId) -> Value {
        let ([list, count], code_page) = (self.string_parts(parts), self.b.int(Type::I32, self.code_page(ty).into()));
        self.call_runtime(Runtime::Concat, &[list, count, code_page], self.pointer)
    }

    /// `target := target + parts`, in the string's own memory where it can be.
    pub(super) fn append_strings(&mut self, target: ExprId, parts: &[ExprId], ty: TypeId) {
        let code_page = self.code_page(ty);
        let (routine, added): (_, pxx_ir::Values) = match *parts {
            [only] if self.is_character(only) && code_page == CODE_PAGE_DEFAULT => {
                (Runtime::AppendChar, [self.value(only)][..].into())
            }
            [only] => (Runtime::AppendString, [self.string_part(only)][..].into()),
            _ => (Runtime::Append, self.string_parts(parts)[..].into()),
        };
        let place = self.place(target, Use::Write);
        let (string, code_page) = (self.load(place, ty), self.b.int(Type::I32, code_page.into()));
        let args: pxx_ir::Values = [string].into_iter().chain(added).chain([code_page]).collect();
        let longer = self.call_runtime(routine, &args, self.pointer);
        self.store(place, ty, longer);
    }

    /// A character, or the address of a short string.
    fn short_part(&mut self, id: ExprId) -> (Runtime, Value) {
        match self.is_character(id) {
            true => (Runtime::AppendShortChar, self.value(id)),
            false => (Runtime::AppendShort, self.address_for(id, Use::Read)),
        }
    }

    /// Joins `parts` in memory that none of them lies in.
    pub(super) fn join_short(&mut self, target: Value, max: Value, parts: &[ExprId]) {
        let (parts, zero) = (self.in_order(parts, Self::short_part), self.b.int(Type::I32, 0));
        self.b.store(Scalar::U8, target, 0, zero);
        parts.into_iter().for_each(|(routine, part)| self.run(routine, &[target, max, part]));
    }

    pub(super) fn assign_short(&mut self, target: ExprId, value: ExprId) {
        if let ExprKind::Concat(parts) = &self.expr(value).kind
            && let [first, added] = parts[..]
            && self.is_same_string(target, first)
        {
            let ((routine, added), (address, max)) = (self.short_part(added), self.open(target, Use::Write));
            return self.run(routine, &[address, max, added]);
        }
        let source = self.address_for(value, Use::Read);
        let (address, max) = self.open(target, Use::Write);
        self.copy_short(address, max, source, value);
    }

    /// Copies the short string `value`, which is at `source`, as far as it fits.
    pub(super) fn copy_short(&mut self, target: Value, max: Value, source: Value, value: ExprId) {
        match (&self.expr(value).kind, self.b.function.as_const(max)) {
            (ExprKind::Constant(model::Value::Text(text)), Some(max)) if text.len() as i64 <= max => {
                self.b.copy(target, source, text.len() as u32 + 1, 1);
            }
            _ => self.run(Runtime::AssignShort, &[target, max, source]),
        }
    }

    /// Whether `part`, the first of a concatenation, is the place `target` itself.
    pub(super) fn is_same_string(&self, target: ExprId, part: ExprId) -> bool {
        match self.expr(part).kind {
            _ if self.unit.effects.are_same(target, part) => true,
            ExprKind::Convert(Conversion::Reinterpret, inner) if self.counted(self.ty(inner)).is_some() => {
                self.is_same_string(target, inner)
            }
            _ => false,
        }
    }

    pub(super) fn short_concatenation(&mut self, target: Place, ty: TypeId, parts: &[ExprId]) {
        let (address, max) = (self.address(target), self.b.word(self.model[ty].size as i64 - 1));
        self.join_short(address, max, parts);
    }
}
