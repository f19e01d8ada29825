//! `a[i]`, `p^` and `@x`.

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast;

use super::{Given, Operand, PropertyUse, Role, Subject};
use crate::checker::Checker;
use crate::model::*;
use crate::names::DEFAULT_PROPERTY;
use crate::shape::{Derived, Shape};
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn index(&mut self, base: ast::ExprId, mut indices: &[ast::ExprId], role: Role, span: Span) -> Operand {
        let mut operand = self.operand_as(base, if role == Role::Target { role } else { Role::Value });
        while let Some((&first, rest)) = indices.split_first() {
            let (subject, ty) = match operand {
                Operand::Property(property)
                    if property.args.is_empty() && !self.property_of(&property).params.is_empty() =>
                {
                    let (own, rest) = indices.split_at(self.property_of(&property).params.len().min(indices.len()));
                    let args = own.iter().map(|&index| self.given(index)).collect();
                    (operand, indices) = (Operand::Property(PropertyUse { args, ..property }), rest);
                    continue;
                }
                Operand::Type(ty) => (Subject::Type(ty), ty),
                other => {
                    let value = self.operand_value(other, self.site.ast[base].span);
                    let value = self.called_if_bare(value);
                    (Subject::Value(value), self.ty(value))
                }
            };
            let has_members = self.model.structure(ty).is_some() || matches!(self.shape(ty), Shape::ClassRef(_));
            operand = match (has_members.then(|| self.find_marked(ty, DEFAULT_PROPERTY)).flatten(), subject) {
                (Some(marked), _) => Operand::Property(PropertyUse {
                    symbol: self.redeclared(marked, ty),
                    subject,
                    args: Vec::new(),
                    span,
                }),
                (None, Subject::Value(value)) if self.shape(ty) == Shape::Variant => {
                    return self.variant_element(value, indices, span);
                }
                // Under `@`, a character of a constant string is a place, and not another constant.
                (None, Subject::Value(value))
                    if role == Role::Routine && matches!(self.constant_of(value), Some(Value::Text(_))) =>
                {
                    indices = rest;
                    let (characters, index) = (self.coerce(value, TypeId::CHAR_POINTER), self.index_of(value, first));
                    let offset = self.binary_with(Binary::Sub, index, 1);
                    let address = self.advance(characters, offset);
                    Operand::Value(self.deref(address, TypeId::CHAR))
                }
                (None, Subject::Value(value)) => {
                    indices = rest;
                    Operand::Value(self.index_value(value, first, span))
                }
                _ if ty == TypeId::ERROR => return Operand::Value(self.failed(span)),
                _ => return Operand::Value(self.fail(span, "a type cannot be indexed")),
            };
        }
        operand
    }

    /// A descendant may declare the default property again, without saying `default`.
    fn redeclared(&mut self, marked: SymbolId, ty: TypeId) -> SymbolId {
        let name = self.folded(self.model[marked].name);
        let count = |symbol: SymbolId, checker: &Self| match &checker.model[symbol].kind {
            SymbolKind::Property(property) => Some((property.params.len(), property.ty)),
            _ => None,
        };
        self.find_member(ty, name).filter(|&nearer| count(nearer, self) == count(marked, self)).unwrap_or(marked)
    }

    fn index_value(&mut self, base: ExprId, source: ast::ExprId, span: Span) -> ExprId {
        let base = match self.shape_of(base) {
            Shape::Pointer(target) if self.has(Switch::AutoDeref) && self.shape(target).element().is_some() => {
                self.deref(base, target)
            }
            Shape::Char if self.constant_of(base).is_some() => self.coerce(base, TypeId::ANSISTRING),
            _ => base,
        };
        if let ast::ExprKind::Range { low, high } = self.site.ast[source].kind {
            let (first, last) = (self.index_of(base, low), self.index_of(base, high));
            return self.slice(base, first, last, span);
        }
        let index = self.index_of(base, source);
        let (ty, range_check) = (self.ty(base), self.has(Switch::RangeChecks));
        let element = match self.shape(ty) {
            _ if self.is_error(index) => return index,
            Shape::Array(element) | Shape::DynArray(element) | Shape::OpenArray(element) => element,
            Shape::Short => TypeId::CHAR,
            Shape::Ansi(_) | Shape::Unicode => match self.constant_character(base, index) {
                Some(character) => return character,
                None => self.char_of(ty),
            },
            Shape::Pointer(target) if self.allows_arithmetic(ty) => {
                let address = self.advance(base, index);
                return self.node(ExprKind::Deref(address), target, span);
            }
            _ => return self.expected("an array, a string or a pointer before `[`", base),
        };
        self.node(ExprKind::Index { base, index, range_check }, element, span)
    }

    /// An index for `base`, as a native integer.
    fn index_of(&mut self, base: ExprId, source: ast::ExprId) -> ExprId {
        let array = self.array(self.ty(base));
        let index = match array {
            Some(array) if self.shape(array.index) != Shape::Integer => self.value_as(source, self.base(array.index)),
            _ if self.is_error(base) => self.value(source),
            _ => {
                let index = self.value(source);
                // Beyond the native range it wraps, as the address would.
                if self.shape_of(index) == Shape::Integer { index } else { self.coerce(index, self.model.native_int()) }
            }
        };
        if self.is_error(index) || !self.shape_of(index).is_ordinal() {
            return self.failed(self.span(index));
        }
        if let (Some(array), Some(value)) = (array, self.int_of(index)) {
            self.check_constant_range(value, array.index, self.span(index));
        }
        if let (Shape::Short, Some(value)) = (self.shape_of(base), self.int_of(index)) {
            self.check_constant_range(value, TypeId::BYTE, self.span(index));
        }
        // What is too wide for an address must be checked before it is cut to one.
        let native = self.model.native_int();
        let is_wide = self.int_of(index).is_none() && !self.range_holds(native, self.ty(index));
        let index = match self.shape_of(base) {
            Shape::Pointer(_) => index,
            _ if is_wide && self.has(Switch::RangeChecks) => {
                self.convert_ordinal(index, array.map_or(native, |array| array.index))
            }
            _ => index,
        };
        let index = self.as_native(index);
        let counts_from_zero =
            self.has(Switch::ZeroBasedStrings) && matches!(self.shape_of(base), Shape::Ansi(_) | Shape::Unicode);
        if counts_from_zero { self.binary_with(Binary::Add, index, 1) } else { index }
    }

    fn constant_character(&mut self, string: ExprId, index: ExprId) -> Option<ExprId> {
        let position = usize::try_from(self.int_of(index)? - 1).ok()?;
        let code = match self.constant_of(string)? {
            Value::Text(text) => (*text.get(position)?).into(),
            Value::Wide(text) => (*text.get(position)?).into(),
            _ => return None,
        };
        Some(self.typed_int(code, self.char_of(self.ty(string)), self.span(string)))
    }

    pub fn slice(&mut self, base: ExprId, first: ExprId, last: ExprId, span: Span) -> ExprId {
        let element = match self.shape_of(base) {
            Shape::Array(element) | Shape::DynArray(element) | Shape::OpenArray(element) | Shape::Pointer(element) => {
                element
            }
            shape if shape.is_string() => self.char_of(self.ty(base)),
            _ => return self.expected("an array to take a part of", base),
        };
        if self.array(self.ty(base)).is_some_and(|array| array.bits.is_some()) {
            return self.fail(span, "a part of a bitpacked array has no address");
        }
        let ty = self.derived(Derived::OpenArray, element);
        self.node(ExprKind::Slice { base, first, last }, ty, span)
    }

    pub(super) fn allows_arithmetic(&self, pointer: TypeId) -> bool {
        self.has(Switch::PointerMath)
            || matches!(self.model[pointer].kind, TypeKind::Pointer { arithmetic: true, .. })
            || self.char_inside(pointer).is_some()
    }

    /// The bytes from one element behind a pointer to the next.
    pub fn stride(&self, pointer: TypeId) -> u64 {
        match self.shape(pointer) {
            Shape::Pointer(TypeId::VOID) | Shape::Nil => 1,
            Shape::Pointer(target) => self.size(target),
            _ => 1,
        }
    }

    /// A pointer moved by a count of elements.
    pub fn advance(&mut self, pointer: ExprId, count: ExprId) -> ExprId {
        let count = self.as_native(count);
        let bytes = self.binary_with(Binary::Mul, count, self.stride(self.ty(pointer)));
        let (ty, span) = (self.ty(pointer), self.span(pointer).to(self.span(count)));
        match (self.int_of(pointer), self.int_of(bytes)) {
            (Some(address), Some(bytes)) => self.wrapped(address + bytes, ty, span),
            _ => self.node(ExprKind::Offset { pointer, bytes }, ty, span),
        }
    }

    pub(super) fn dereference(&mut self, source: ast::ExprId, role: Role, span: Span) -> ExprId {
        let operand = self.operand_as(source, if role == Role::Target { role } else { Role::Value });
        let pointer = match operand {
            // `SizeOf(PNode^)`
            Operand::Type(ty) if self.is_unevaluated => self.typed_int(0, ty, span),
            other => self.operand_value(other, span),
        };
        let pointer = self.called_if_bare(pointer);
        match self.shape_of(pointer) {
            Shape::Pointer(target) => self.node(ExprKind::Deref(pointer), target, span),
            Shape::Nil => self.node(ExprKind::Deref(pointer), TypeId::VOID, span),
            Shape::File(File::Text) if self.has(Switch::IsoIo) => {
                let buffer = self.call_system("PxxBufferVariable", &[pointer], span);
                self.deref(buffer, TypeId::CHAR)
            }
            Shape::File(_) if self.has(Switch::IsoIo) => {
                self.refuse(span, "the buffer variable of a typed file");
                self.failed(span)
            }
            _ => self.expected("a pointer before `^`", pointer),
        }
    }

    /// `@source`
    pub fn address_given(&mut self, source: ast::ExprId, span: Span) -> Given {
        if let ast::ExprKind::Address(inner) = self.site.ast[source].kind {
            if !self.calls_bare_values() {
                return Given::Value(
                    self.fail(span, "an address has no address; `@@` belongs to the modes tp and delphi"),
                );
            }
            let variable = self.uncalled(inner, Role::Value);
            return Given::Value(self.pointer_to(variable, span));
        }
        let place = match self.operand_as(source, Role::Routine) {
            Operand::Routines(group) => return Given::Routine { group, is_addressed: true },
            other => self.operand_value(other, span),
        };
        Given::Value(match self.shape_of(place) {
            Shape::Procedure(_) if self.calls_bare_values() => self.code_pointer(place),
            _ => self.pointer_to(place, span),
        })
    }

    pub fn pointer_to(&mut self, place: ExprId, span: Span) -> ExprId {
        let mut place = place;
        if self.constant_of(place).is_some() && matches!(self.shape_of(place), Shape::Ansi(_)) {
            // A resource string.
            let data = self.data_of(place);
            let constant = self.hidden_constant(TypeId::ANSISTRING, data);
            place = self.variable(constant, span);
        }
        if !self.require_address(place) {
            return self.failed(span);
        }
        let target = match self.shape_of(place) {
            Shape::Array(element) if self.shape(element).is_char() && self.has(Switch::TypedAddress) => element,
            _ => self.ty(place),
        };
        let ty = if self.has(Switch::TypedAddress) && target != TypeId::VOID {
            self.derived(Derived::Pointer, target)
        } else {
            TypeId::POINTER
        };
        match self.fixed_place(place) {
            Some((None, address)) => self.wrapped(address.into(), ty, span),
            _ => self.node(ExprKind::AddressOf(place), ty, span),
        }
    }
}
