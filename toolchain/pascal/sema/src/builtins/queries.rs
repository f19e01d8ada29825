//! The built-in routines that ask about a type, or about a value's type.

use pxx_base::Span;
use pxx_syntax::{Switch, ast};

use super::Builtin;
use crate::checker::Checker;
use crate::expr::{Operand, Role};
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    /// A type, or a value's type with the value. The value is evaluated only if the caller uses it.
    pub(super) fn type_argument(&mut self, source: ast::ExprId, may_evaluate: bool) -> (TypeId, Option<ExprId>) {
        let outer = std::mem::replace(&mut self.is_unevaluated, !may_evaluate);
        let result = match self.operand(source) {
            Operand::Type(ty) => (ty, None),
            other => {
                let value = self.operand_value(other, self.site.ast[source].span);
                (self.ty(value), Some(value))
            }
        };
        self.is_unevaluated = outer;
        result
    }

    /// The same, for an answer that depends on the value only where `needs_value` says so of its type.
    pub(super) fn sized_argument(
        &mut self,
        source: ast::ExprId,
        needs_value: impl Fn(&Self, TypeId) -> bool,
    ) -> (TypeId, Option<ExprId>) {
        let (errors, (ty, value)) = (self.diagnostics.list.len(), self.type_argument(source, false));
        if value.is_none() || !needs_value(self, ty) {
            return (ty, value);
        }
        self.withdraw_reports(errors, source);
        self.type_argument(source, true)
    }

    /// Before `source` is checked again. What it caused elsewhere stays, as a generic is specialised only once.
    pub(super) fn withdraw_reports(&mut self, first: usize, source: ast::ExprId) {
        let Span { start, end } = self.site.ast[source].span;
        let newer = self.diagnostics.list.split_off(first);
        self.diagnostics.list.extend(newer.into_iter().filter(|report| !(start..end).contains(&report.span.start)));
    }

    pub(super) fn size_of(&mut self, source: ast::ExprId, in_bits: bool, span: Span) -> ExprId {
        let has_vmt =
            |checker: &Self, ty| checker.shape(ty) == Shape::Object && checker.structure(ty).vmt_offset.is_some();
        let (ty, value) = self.sized_argument(source, |checker, ty| {
            has_vmt(checker, ty) || matches!(checker.shape(ty), Shape::OpenArray(_))
        });
        let (native, scale) = (self.model.native_int(), if in_bits { 8 } else { 1 });
        let bytes = match (self.shape(ty), value.map(|value| (value, self.kind(value).clone()))) {
            (Shape::Error, _) => return self.failed(span),
            (Shape::Record, None) if !self.structure(ty).complete => {
                return self.fail(span, "the size of this record is not known yet");
            }
            (_, Some((_, ExprKind::Field { bits: Some(bits), .. }))) if in_bits => {
                return self.native(bits.width, span);
            }
            (_, Some((_, ExprKind::Index { base, .. })))
                if in_bits && let Some(Array { bits: Some(bits), .. }) = self.array(self.ty(base)) =>
            {
                return self.native(bits, span);
            }
            (Shape::OpenArray(element), Some((value, _))) => {
                let length = self.length_of(value, span);
                self.binary_with(Binary::Mul, length, self.size(element))
            }
            (Shape::Short, Some((value, _))) if ty == TypeId::OPENSTRING => {
                let max = self.node(ExprKind::Length(value), native, span);
                self.binary_with(Binary::Add, max, 1)
            }
            // Through a pointer or a `var` parameter it may be a descendant. A VMT starts with the size.
            (Shape::Object, Some((value, kind))) if has_vmt(self, ty) && self.may_be_descendant(&kind) => {
                let vmt = self.object_vmt(value);
                self.deref(vmt, native)
            }
            (_, Some((value, ExprKind::Constant(Value::Text(_))))) if ty == TypeId::TEXT_LITERAL => {
                self.length_of(value, span)
            }
            _ => self.native(self.size(ty), span),
        };
        self.binary_with(Binary::Mul, bytes, scale)
    }

    fn may_be_descendant(&self, kind: &ExprKind) -> bool {
        match kind {
            ExprKind::Variable(symbol) => {
                self.frames.iter().any(|frame| frame.receiver == Some(*symbol) || frame.params.contains(symbol))
            }
            _ => matches!(kind, ExprKind::Deref(_)),
        }
    }

    fn object_vmt(&mut self, object: ExprId) -> ExprId {
        let offset = self.structure(self.ty(object)).vmt_offset.unwrap_or_default();
        self.field(object, offset, TypeId::POINTER)
    }

    pub(super) fn vmt_of(&mut self, source: ast::ExprId, span: Span) -> ExprId {
        let (ty, value) = self.type_argument(source, true);
        match (self.shape(ty), value) {
            (Shape::Error, _) => self.failed(span),
            (Shape::Object, _) if self.structure(ty).vmt_offset.is_none() => self.fail(span, "this object has no VMT"),
            (Shape::Object | Shape::Class, None) => self.address(Address::Vmt(ty), TypeId::POINTER, span),
            (Shape::Object, Some(object)) => self.object_vmt(object),
            (Shape::Class, Some(instance)) => self.deref(instance, TypeId::POINTER),
            (Shape::ClassRef(_), Some(class)) => self.reinterpret(class, TypeId::POINTER),
            _ => self.fail(span, "`TypeOf` needs an object or a class"),
        }
    }

    /// Low and High.
    pub(super) fn bound(&mut self, source: ast::ExprId, is_high: bool, span: Span) -> ExprId {
        let varies = |checker: &Self, ty| {
            is_high
                && matches!(
                    checker.shape(ty),
                    Shape::DynArray(_) | Shape::OpenArray(_) | Shape::Ansi(_) | Shape::Unicode | Shape::Procedure(_)
                )
        };
        let (ty, value) = self.sized_argument(source, varies);
        let first_character = i128::from(!self.has(Switch::ZeroBasedStrings));
        let ordinal = match (self.shape(ty), value) {
            (Shape::Error, _) => return self.failed(span),
            (Shape::Set(element), _) if element != TypeId::VOID => element,
            (Shape::Array(_), _) => self.array(ty).map_or(ty, |array| array.index),
            (Shape::CBoolean, _) => return self.typed_int(-i128::from(is_high), ty, span),
            (shape, _) if shape.is_ordinal() => ty,
            (Shape::Short | Shape::DynArray(_) | Shape::OpenArray(_), _) if !is_high => return self.int(0, span),
            (Shape::Ansi(_) | Shape::Unicode, _) if !is_high => return self.int(first_character, span),
            (Shape::Short, Some(value)) if ty == TypeId::OPENSTRING => {
                return self.node(ExprKind::Length(value), self.model.native_int(), span);
            }
            (Shape::Short, _) => return self.typed_int(i128::from(self.size(ty)) - 1, TypeId::BYTE, span),
            (shape @ (Shape::DynArray(_) | Shape::OpenArray(_) | Shape::Ansi(_) | Shape::Unicode), Some(value)) => {
                let length = self.length_of(value, span);
                return self.binary_with(Binary::Sub, length, if shape.is_string() { 1 - first_character } else { 1 });
            }
            _ => return self.fail(span, format!("`{}` has no bounds", self.describe(ty))),
        };
        let (low, high) = self.range(ordinal);
        let value = if is_high { high } else { low };
        match self.shape(ordinal) {
            Shape::Integer if ordinal != ty => self.int(value, span),
            _ => self.typed_int(value, ordinal, span),
        }
    }

    pub(super) fn default_value(&mut self, source: ast::ExprId, span: Span) -> ExprId {
        let (ty, None) = self.type_argument(source, false) else { return self.fail(span, "`Default` needs a type") };
        match self.shape(ty) {
            Shape::Helper => self.fail(span, "a helper has no values"),
            _ if self.holds_file(ty) && !self.site.shared && !self.switches.is_delphi() => {
                self.fail(span, "a file has no default value")
            }
            Shape::Float(_) | Shape::Short | Shape::Ansi(_) | Shape::Unicode | Shape::Set(_) => {
                let empty = match self.shape(ty) {
                    Shape::Float(_) => self.int(0, span),
                    Shape::Set(_) => self.constant(Value::Set(Members::default()), TypeId::EMPTY_SET, span),
                    _ => self.literal(b"", span),
                };
                self.convert(empty, ty)
            }
            shape if shape.is_ordinal() || shape.is_reference() || shape.is_real() => self.typed_int(0, ty, span),
            _ => self.node(ExprKind::Zero, ty, span),
        }
    }

    pub fn holds_file(&self, ty: TypeId) -> bool {
        match self.shape(ty) {
            Shape::File(_) => true,
            Shape::Array(element) => self.holds_file(element),
            Shape::Record | Shape::Object => self.structure(ty).fields.iter().any(|field| self.holds_file(field.ty)),
            _ => false,
        }
    }

    pub fn type_info(&mut self, ty: TypeId, span: Span) -> ExprId {
        self.address(Address::TypeInfo(ty), TypeId::POINTER, span)
    }

    pub(super) fn type_query(&mut self, builtin: Builtin, source: ast::ExprId, span: Span) -> ExprId {
        let ty = match self.type_argument(source, false) {
            (_, Some(value)) => {
                let value = self.with_plain_type(value);
                self.ty(value)
            }
            (ty, None) => ty,
        };
        match builtin {
            _ if ty == TypeId::ERROR => self.failed(span),
            Builtin::IsManagedType => self.boolean(self.model.is_managed(ty), span),
            Builtin::GetTypeKind => {
                let kinds = self.system_type("TTypeKind", span);
                self.typed_int(self.model.type_kind(ty).into(), kinds, span)
            }
            _ if self.has_gaps(ty) && !self.site.shared => {
                self.fail(span, "an enumeration with gaps has no type information")
            }
            _ => self.type_info(ty, span),
        }
    }

    pub(super) fn assigned(&mut self, source: ast::ExprId) -> ExprId {
        let value = self.uncalled(source, Role::Value);
        let pointer = match self.shape_of(value) {
            Shape::Procedure(_) => self.code_pointer(value),
            shape if shape.is_reference() => self.reinterpret(value, TypeId::POINTER),
            _ => return self.expected("a pointer, an instance or a procedural value", value),
        };
        self.compare_with(Compare::Ne, pointer, 0)
    }
}
