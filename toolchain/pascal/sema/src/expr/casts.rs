//! Explicit casts, and the operators `is` and `as`.

use pxx_base::Span;
use pxx_syntax::{Switch, ast};

use super::{Given, Operand, Role};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn cast_call(&mut self, to: TypeId, arguments: &[ast::ExprId], role: Role, span: Span) -> ExprId {
        let &[source] = arguments else { return self.fail(span, "a cast takes exactly one value") };
        let given = if role == Role::Target { Given::Value(self.uncalled(source, role)) } else { self.given(source) };
        let value = match (given, self.shape(to)) {
            (Given::Value(value), Shape::Procedure(_) | Shape::Record) => value,
            // Turbo Pascal can assign to the first bytes of a variable.
            (Given::Value(value), _)
                if role == Role::Target
                    && self.switches.mode == pxx_syntax::Mode::Tp
                    && self.shape(to).is_ordinal()
                    && self.size(to) < self.size(self.ty(value)) =>
            {
                return self.conversion(Conversion::Reinterpret, value, to);
            }
            (Given::Value(value), _) if role == Role::Target => value,
            (Given::Routine { group, is_addressed }, Shape::Procedure(_) | Shape::Interface)
                if self.routine_fitting(&group, to).is_some() =>
            {
                return self.routine_as(&group, is_addressed, to);
            }
            (Given::Routine { group, is_addressed: false }, Shape::Procedure(_) | Shape::Record)
                if self
                    .best_overload(&group.candidates, &[])
                    .ok()
                    .is_none_or(|routine| self.model.routine(routine).signature.result.is_none()) =>
            {
                self.bound_routine(&group)
            }
            (Given::Routine { group, is_addressed: true }, Shape::Procedure(Binding::Method) | Shape::Record) => {
                self.bound_routine(&group)
            }
            (given @ Given::List(..), Shape::Set(_) | Shape::DynArray(_)) => return self.coerce_given(given, to),
            (given @ Given::List(..), Shape::Record)
                if let Some(operator) = self.conversion_operator(&given, to, true) =>
            {
                return self.convert_by(operator, given, to);
            }
            (given, _) => self.settle(given),
        };
        let cast = self.cast(value, to);
        if cast != value {
            self.tree.exprs[cast].span = span;
        }
        cast
    }

    pub fn cast(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let (from, span) = (self.ty(value), self.span(value));
        let (source, target) = (self.shape(from), self.shape(to));
        let is_same_size = self.size(from) == self.size(to);
        let is_scalar = |shape: Shape| shape.is_ordinal() || shape.is_reference();
        let is_counted = |shape: Shape| matches!(shape, Shape::Ansi(_) | Shape::Unicode);
        match (source, target) {
            _ if from == to => return value,
            (Shape::Error, _) | (_, Shape::Error) => return self.failed(span),
            (Shape::Void, _) if self.is_place(value) => return self.conversion(Conversion::Reinterpret, value, to),
            (Shape::Char | Shape::WideChar, _)
                if self.text_cost(value, to).is_some() && (source != target || !target.is_char()) =>
            {
                return self.convert_text(value, to);
            }
            (_, Shape::Boolean | Shape::CBoolean) if source.is_boolean() && source != target => {
                return self.convert_boolean(value, to);
            }
            (_, Shape::CBoolean)
                if is_scalar(source) && self.size(from) > self.size(to) && self.int_of(value).is_none() =>
            {
                return self.convert_boolean(value, to);
            }
            (Shape::Class | Shape::Procedure(_), Shape::Interface) if self.builtin_cost(value, to).is_some() => {
                return self.convert(value, to);
            }
            (Shape::Interface, Shape::Class) if self.switches.is_delphi() && self.is_com_interface(from) => {
                let target = self.class_reference(to, span);
                return self.node(ExprKind::AsClass { value, target }, to, span);
            }
            (Shape::Class, Shape::Class) if self.has(Switch::ObjectChecks) && self.descent(from, to).is_none() => {
                let target = self.class_reference(to, span);
                return self.node(ExprKind::AsClass { value, target }, to, span);
            }
            _ => {}
        }
        let has_members = self.model.structure(from).is_some() || self.model.structure(to).is_some();
        let is_builtin = is_scalar(source) && is_scalar(target)
            || self.builtin_cost(value, to).is_some() && !(has_members && source == Shape::Variant);
        if !is_builtin && let Some(operator) = self.conversion_operator(&Given::Value(value), to, true) {
            return self.convert_by(operator, Given::Value(value), to);
        }
        match (source, target) {
            _ if is_scalar(source) && is_scalar(target) && is_same_size => self.reinterpret(value, to),
            (Shape::Class, _) | (_, Shape::Class) | (Shape::Char, Shape::Pointer(_))
                if !self.switches.is_delphi() && self.int_of(value).is_none() && !is_same_size =>
            {
                self.refuse_cast(value, to)
            }
            _ if is_scalar(source) && is_scalar(target) => self.resize(value, to),
            (Shape::Set(_), Shape::Set(_)) if self.constant_of(value).is_some() || !is_same_size => {
                self.convert_set(value, to)
            }
            (Shape::Array(_), Shape::Array(_)) | (Shape::Short, Shape::Short) | (Shape::Set(_), Shape::Set(_))
                if is_same_size && self.constant_of(value).is_none() =>
            {
                self.reinterpret(value, to)
            }
            (Shape::Short, Shape::Short) if self.constant_of(value).is_none() => self.cut_short(value, to),
            // In Delphi's mode a cast never turns an integer into the float of the same value.
            (Shape::Integer, Shape::Float(Float::Single | Float::Double))
                if self.switches.is_delphi() && (is_same_size || self.int_of(value).is_some()) =>
            {
                let bits = self.resize(value, crate::shape::integer_type(self.size(to), true));
                self.conversion(Conversion::Reinterpret, bits, to)
            }
            _ if self.builtin_cost(value, to).is_some() => self.convert(value, to),
            (Shape::Ansi(_) | Shape::Unicode, Shape::Pointer(_)) if self.char_inside(to).is_some() => {
                self.convert_to_characters(value, to)
            }
            (Shape::Ansi(_), Shape::Integer) if let Some(code) = self.four_character_code(value, to) => code,
            _ if is_counted(source) && is_scalar(target) || is_scalar(source) && is_counted(target) => {
                let value = self.with_long_type(value);
                let word = self.conversion(Conversion::Reinterpret, value, TypeId::POINTER);
                if is_same_size { self.conversion(Conversion::Reinterpret, value, to) } else { self.resize(word, to) }
            }
            (Shape::Procedure(_), Shape::Pointer(_) | Shape::Procedure(Binding::Plain)) => {
                let code = self.code_pointer(value);
                self.reinterpret(code, to)
            }
            (Shape::Set(_), _)
                if target.is_ordinal()
                    && is_same_size
                    && let Some(bits) = self.constant_set_bits(value) =>
            {
                self.wrapped(bits, to, span)
            }
            (Shape::Object, Shape::Object) if self.descent(to, from).is_some() => {
                self.conversion(Conversion::Reinterpret, value, to)
            }
            (Shape::OpenArray(_), Shape::Array(_) | Shape::Record) => {
                let address = self.address_of(value);
                self.deref(address, to)
            }
            (Shape::Integer, Shape::Record | Shape::Array(_) | Shape::Set(_))
                if self.int_of(value).is_some() && [1, 2, 4, 8].contains(&self.size(to)) =>
            {
                let sized = self.resize(value, crate::shape::integer_type(self.size(to), false));
                self.conversion(Conversion::Reinterpret, sized, to)
            }
            (Shape::Void | Shape::OpenArray(_), _) | (_, Shape::Helper) => self.refuse_cast(value, to),
            (Shape::Currency | Shape::Comp, _) if is_same_size => self.reinterpret(value, to),
            _ if is_same_size => self.conversion(Conversion::Reinterpret, value, to),
            _ => self.refuse_cast(value, to),
        }
    }

    fn refuse_cast(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let from = self.ty(value);
        let message = format!(
            "`{}` ({} bytes) cannot be cast to `{}` ({} bytes)",
            self.describe(from),
            self.size(from),
            self.describe(to),
            self.size(to)
        );
        self.fail(self.span(value), message)
    }

    /// `LongWord('abcd')`, with the first character highest.
    fn four_character_code(&mut self, value: ExprId, to: TypeId) -> Option<ExprId> {
        let Some(Value::Text(text)) = self.constant_of(value) else { return None };
        let code = u32::from_be_bytes(text[..].try_into().ok().filter(|_| self.size(to) == 4)?);
        Some(self.wrapped(code.into(), to, self.span(value)))
    }

    fn constant_set_bits(&self, value: ExprId) -> Option<i128> {
        let (Some(Value::Set(members)), &TypeKind::Set { first, .. }) =
            (self.constant_of(value), &self.model[self.ty(value)].kind)
        else {
            return None;
        };
        Some(members.stored(first, 8).enumerate().map(|(index, byte)| i128::from(byte) << (8 * index)).sum())
    }

    /// `value is target`, or `value as target`.
    pub(super) fn type_test(&mut self, value: ExprId, target: ast::ExprId, converts: bool, span: Span) -> ExprId {
        let source = self.shape_of(value);
        let is_instance = source == Shape::Class || self.is_com_interface(self.ty(value));
        let target = match self.operand(target) {
            Operand::Type(interface) if self.shape(interface) == Shape::Interface => {
                let Struct { guid, guid_text, .. } = *self.structure(interface);
                return match (is_instance, converts) {
                    (false, _) => self.expected("a class instance or a COM interface", value),
                    _ if guid.is_none() && (guid_text.is_none() || self.is_com_interface(interface)) => {
                        self.fail(span, format!("`{}` has no GUID to ask for", self.describe(interface)))
                    }
                    (_, true) => self.node(ExprKind::AsInterface(value), interface, span),
                    (_, false) => self.node(ExprKind::IsInterface { value, target: interface }, TypeId::BOOLEAN, span),
                };
            }
            other => self.operand_value(other, self.site.ast[target].span),
        };
        let Shape::ClassRef(class) = self.shape_of(target) else {
            return self.expected("a class or an interface", target);
        };
        let (own, result) = match source {
            Shape::ClassRef(own) if converts => (Some(own), self.ty(target)),
            Shape::Class => (Some(self.ty(value)), class),
            _ if is_instance => (None, class),
            _ => return self.expected("a class instance or a COM interface", value),
        };
        if let Some(own) = own.filter(|&own| self.descent(own, class).is_none() && self.descent(class, own).is_none()) {
            return self.fail(span, format!("`{}` and `{}` are not related", self.describe(own), self.describe(class)));
        }
        match converts {
            true => self.node(ExprKind::AsClass { value, target }, result, span),
            false => self.node(ExprKind::IsClass { value, target }, TypeId::BOOLEAN, span),
        }
    }
}
