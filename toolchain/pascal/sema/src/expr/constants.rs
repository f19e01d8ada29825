//! Literals, and expressions that must be known at compile time.

use pxx_base::Span;
use pxx_syntax::ast;

use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::{Conversion, ExprId, ExprKind};

impl Checker<'_> {
    /// A literal of one character is a character, which converts to a string.
    pub(super) fn string_literal(&mut self, text: &ast::Text, span: Span) -> ExprId {
        let is_unicode = self.has(pxx_syntax::Switch::UnicodeStrings);
        match text {
            ast::Text::Bytes(text) => match text[..] {
                [only] => self.typed_int(only.into(), if is_unicode { TypeId::WIDECHAR } else { TypeId::CHAR }, span),
                _ => self.literal(text, span),
            },
            ast::Text::Wide(text) => match text[..] {
                [only] => self.typed_int(only.into(), TypeId::WIDECHAR, span),
                _ => self.constant(Value::Wide(text.clone()), TypeId::WIDE_LITERAL, span),
            },
        }
    }

    pub fn require_constant(&mut self, value: ExprId) -> Option<Constant> {
        let ty = self.ty(value);
        match self.kind(value) {
            _ if ty == TypeId::ERROR => None,
            ExprKind::Constant(value) => Some(Constant { value: value.clone(), ty }),
            // A raw string keeps the type of its text, for the code page.
            &ExprKind::Convert(Conversion::Reinterpret, text) if self.shape(ty).is_string() => {
                self.require_constant(text)
            }
            // What `nil` and `[]` have become, which a later conversion makes again.
            ExprKind::Zero if matches!(self.shape(ty), Shape::Procedure(_)) => {
                Some(Constant { value: Value::Int(0), ty: TypeId::NIL })
            }
            ExprKind::ArrayOf(elements) if elements.is_empty() => {
                Some(Constant { value: Value::Set(Members::default()), ty: TypeId::EMPTY_SET })
            }
            _ => {
                self.error(self.span(value), "expected a constant, and this is known only when the program runs");
                None
            }
        }
    }

    pub fn wanting_constant<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.wants_constant, true);
        let result = check(self);
        self.wants_constant = outer;
        result
    }

    pub fn constant_expression(&mut self, source: ast::ExprId) -> Option<Constant> {
        let value = self.wanting_constant(|checker| checker.value(source));
        self.require_constant(value)
    }

    pub fn constant_of_type(&mut self, source: ast::ExprId, ty: TypeId) -> Option<Constant> {
        let value = self.wanting_constant(|checker| checker.value_as(source, ty));
        self.require_constant(value)
    }

    pub fn constant_ordinal(&mut self, source: ast::ExprId) -> Option<(i128, TypeId)> {
        let value = self.wanting_constant(|checker| checker.value(source));
        if !self.shape_of(value).is_ordinal() {
            self.expected("an ordinal constant", value);
            return None;
        }
        self.require_constant(value)?;
        Some((self.int_of(value)?, self.ty(value)))
    }

    pub fn constant_integer(&mut self, source: ast::ExprId) -> Option<i128> {
        match self.constant_of_type(source, TypeId::INT64)?.value {
            Value::Int(value) => Some(value),
            _ => None,
        }
    }

    /// An ordinal, or a range of them.
    pub fn constant_range(&mut self, source: ast::ExprId) -> Option<(i128, i128)> {
        let (low, high) = self.site.ast.bounds(source);
        Some((self.constant_ordinal(low)?.0, self.constant_ordinal(high)?.0))
    }

    pub fn constant_text(&mut self, source: ast::ExprId) -> Option<String> {
        match self.constant_of_type(source, TypeId::ANSISTRING)?.value {
            Value::Text(text) => Some(String::from_utf8_lossy(&text).into_owned()),
            _ => None,
        }
    }
}

pub trait Bounds {
    /// The two ends of `low..high`, or one value twice.
    fn bounds(&self, source: ast::ExprId) -> (ast::ExprId, ast::ExprId);
}

impl Bounds for ast::Ast {
    fn bounds(&self, source: ast::ExprId) -> (ast::ExprId, ast::ExprId) {
        match self[source].kind {
            ast::ExprKind::Range { low, high } => (low, high),
            _ => (source, source),
        }
    }
}
