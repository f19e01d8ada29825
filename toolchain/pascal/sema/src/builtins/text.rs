//! Str and Val, and the `value:width:decimals` that Write shares.

use pxx_base::Span;
use pxx_syntax::ast;

use crate::checker::Checker;
use crate::expr::Given;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    /// The members of an enumeration, as System's routines read them: `0 Red,1 Green,`.
    pub(super) fn enum_names(&mut self, ty: TypeId, span: Span) -> ExprId {
        let members = self.model.ordinal(self.base(ty)).map_or(&[][..], |ordinal| &ordinal.members);
        let names: String =
            members.iter().map(|&(name, value)| format!("{} {},", value as i32, self.text(name))).collect();
        self.constant(Value::Text(names.as_bytes().into()), TypeId::CHAR_POINTER, span)
    }

    /// The arguments that format one value, and the suffix of the routine that takes them.
    pub(super) fn formatted(&mut self, source: ast::ExprId) -> (&'static str, Vec<ExprId>) {
        let span = self.site.ast[source].span;
        let (value, width, decimals) = match self.site.ast[source].kind {
            ast::ExprKind::Formatted { value, width, decimals } => (value, Some(width), decimals),
            _ => (source, None, None),
        };
        let value = self.value(value);
        let (ty, shape) = (self.ty(value), self.shape_of(value));
        let (suffix, mut args) = match shape {
            Shape::Integer => (
                "",
                vec![
                    self.resize(value, if self.range_holds(TypeId::INT64, ty) { TypeId::INT64 } else { TypeId::QWORD }),
                ],
            ),
            Shape::Boolean | Shape::CBoolean => ("", vec![self.convert(value, TypeId::BOOLEAN)]),
            Shape::Enum => ("Enum", vec![self.resize(value, TypeId::LONGINT), self.enum_names(ty, span)]),
            Shape::Array(element) | Shape::OpenArray(element) if self.shape(element) == Shape::Char => {
                ("Chars", vec![value, self.boolean(self.is_zero_based(ty), span)])
            }
            Shape::Variant | Shape::Array(_) | Shape::OpenArray(_) if shape == Shape::Variant || self.is_text(ty) => {
                ("", vec![self.as_string(value)])
            }
            // As a long string it might need converting, which brings the heap into every program.
            _ if ty == TypeId::TEXT_LITERAL
                && matches!(self.constant_of(value), Some(crate::model::Value::Text(text)) if text.is_ascii() && text.len() < 256) =>
            {
                ("", vec![self.convert(value, TypeId::SHORTSTRING)])
            }
            _ if shape.is_real() || self.is_text(ty) => ("", vec![self.with_long_type(value)]),
            _ => ("", vec![self.expected("a value that can be written as text", value)]),
        };
        if let Some(decimals) = decimals.filter(|_| !shape.is_real() && shape != Shape::Error) {
            self.error(self.site.ast[decimals].span, "only a real number has decimals");
        }
        let iso_width = match shape {
            Shape::Integer => {
                if self.size(ty) < 8 {
                    11
                } else {
                    20
                }
            }
            Shape::Boolean => 5,
            _ => -1,
        };
        let default = if self.has(pxx_syntax::Switch::IsoIo) { iso_width } else { -1 };
        for (part, default) in [(width, default), (decimals, -1)].into_iter().take(if shape.is_real() { 2 } else { 1 })
        {
            args.push(match part {
                Some(part) => self.native_argument(part),
                None => self.native(default, span),
            });
        }
        (suffix, args)
    }

    pub(super) fn format_into(&mut self, source: ast::ExprId, target: ast::ExprId, span: Span) -> ExprId {
        let ((suffix, args), target) = (self.formatted(source), self.variable_argument(target));
        if self.is_text(self.ty(args[0])) {
            return self.expected("a number, a Boolean or an enumeration's member", args[0]);
        }
        if !self.shape_of(target).is_string() && !matches!(self.shape_of(target), Shape::Array(_)) {
            return self.expected("a string variable", target);
        }
        let text = self.call_system(&format!("PxxStr{suffix}"), &args, span);
        let steps = vec![self.assign(target, Given::Value(text))];
        self.effect(steps, span)
    }

    pub(super) fn parse_into(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let (text, target) = (self.value(args[0]), self.variable_argument(args[1]));
        let text = if self.shape_of(text) == Shape::Short { text } else { self.coerce(text, TypeId::ANSISTRING) };
        let (ty, code) = (self.ty(target), self.temporary(self.model.native_int(), span));
        let value = match self.shape(ty) {
            Shape::Integer => {
                let routine = if self.model.is_signed(ty) { "PxxValSigned" } else { "PxxValUnsigned" };
                let size = self.native(self.size(ty), span);
                self.call_system(routine, &[text, size, code], span)
            }
            Shape::Enum => {
                let names = self.enum_names(ty, span);
                self.call_system("PxxValEnum", &[text, names, code], span)
            }
            Shape::Currency => self.call_system("PxxValCurrency", &[text, code], span),
            Shape::Float(_) | Shape::Comp => {
                let precision = self.precision(ty, span);
                self.call_system("PxxValReal", &[text, precision, code], span)
            }
            _ => return self.expected("a variable for a number or an enumeration's member", target),
        };
        let mut steps = vec![self.store_read(target, value)];
        if let Some(&position) = args.get(2) {
            let position = self.variable_argument(position);
            if self.shape_of(position) != Shape::Integer {
                return self.expected("an integer variable", position);
            }
            let code = self.resize(code, self.ty(position));
            steps.push(self.store(position, code));
        }
        self.effect(steps, span)
    }

    /// Stores what was read from text, which for an ordinal is a plain integer.
    pub(super) fn store_read(&mut self, target: ExprId, value: ExprId) -> StmtId {
        let ty = self.ty(target);
        let value = if self.shape(ty) == Shape::Enum && !self.is_error(value) {
            self.convert_ordinal(value, ty)
        } else {
            self.coerce(value, ty)
        };
        self.store(target, value)
    }
}
