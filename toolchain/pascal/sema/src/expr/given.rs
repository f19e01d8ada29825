//! Values that take their final form from the type that is wanted.

use pxx_base::Span;
use pxx_syntax::{Switch, ast};

use super::{Group, Operand};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::{Derived, Shape};
use crate::tree::*;

#[derive(Clone)]
pub enum Given {
    Value(ExprId),
    /// A routine's name. Without `@` it is called, unless a procedural value is wanted.
    Routine {
        group: Group,
        is_addressed: bool,
    },
    /// In brackets: a set or an array.
    List(Vec<Item>, Span),
}

#[derive(Clone)]
pub struct Item {
    pub value: Given,
    /// The end of a range.
    pub last: Option<ExprId>,
}

impl Checker<'_> {
    /// Whether a procedural value is called, and a routine assigned, with no `()` or `@`.
    pub fn calls_bare_values(&self) -> bool {
        self.has(Switch::ClassicProcVars) || self.has(Switch::MacProcVars)
    }

    pub fn given(&mut self, id: ast::ExprId) -> Given {
        let node = &self.site.ast[id];
        match &node.kind {
            ast::ExprKind::Paren(inner) => self.given(*inner),
            ast::ExprKind::Address(operand) => {
                let outer = std::mem::replace(&mut self.switches, &self.site.ast[node.switches]);
                let given = self.address_given(*operand, node.span);
                self.switches = outer;
                given
            }
            ast::ExprKind::Brackets(items) => {
                Given::List(items.iter().map(|&item| self.item(item)).collect(), node.span)
            }
            _ => match self.operand(id) {
                Operand::Routines(group) if self.calls_bare_values() => Given::Routine { group, is_addressed: false },
                other => Given::Value(self.operand_value(other, node.span)),
            },
        }
    }

    fn item(&mut self, id: ast::ExprId) -> Item {
        match self.site.ast[id].kind {
            ast::ExprKind::Range { low, high } => {
                Item { value: Given::Value(self.value(low)), last: Some(self.value(high)) }
            }
            _ => Item { value: self.given(id), last: None },
        }
    }

    pub fn given_span(&self, given: &Given) -> Span {
        match given {
            Given::Value(value) => self.span(*value),
            Given::Routine { group, .. } => group.span,
            Given::List(_, span) => *span,
        }
    }

    pub fn describe_given(&self, given: &Given) -> String {
        match given {
            Given::Value(value) => self.describe(self.ty(*value)),
            Given::Routine { group, .. } => format!("@{}", self.name_of(group.candidates[0])),
            Given::List(..) => "[...]".to_owned(),
        }
    }

    /// The value where no type is wanted.
    pub fn settle(&mut self, given: Given) -> ExprId {
        let value = self.settle_quietly(given);
        self.called_if_bare(value)
    }

    /// The same, but a procedural value is not called.
    pub fn settle_quietly(&mut self, given: Given) -> ExprId {
        match given {
            Given::Value(value) => value,
            Given::Routine { group, is_addressed: true } => self.routine_address(&group),
            Given::Routine { group, .. } => self.call_group(&group, Vec::new(), group.span),
            Given::List(items, span) => self.set_from(items, None, span),
        }
    }

    pub fn is_bare_call(&self, value: ExprId) -> bool {
        let is_function = |signature: &Signature| {
            signature.result.is_some() && signature.params.iter().all(|param| param.default.is_some())
        };
        let is_result = matches!(
            self.kind(value),
            ExprKind::Call(_)
                | ExprKind::Bind { .. }
                | ExprKind::Address(_)
                | ExprKind::Convert(Conversion::ToInterface, _)
        );
        self.signature(self.ty(value)).is_some_and(is_function) && self.calls_bare_values() && !is_result
    }

    pub fn called_if_bare(&mut self, value: ExprId) -> ExprId {
        if self.is_bare_call(value) { self.call_value(value, Vec::new(), self.span(value)) } else { value }
    }

    /// Gives a literal the type that a variable would have for it.
    pub fn with_plain_type(&mut self, value: ExprId) -> ExprId {
        match self.ty(value) {
            TypeId::TEXT_LITERAL => self.coerce(value, self.default_string()),
            TypeId::WIDE_LITERAL => self.coerce(value, TypeId::UNICODESTRING),
            TypeId::NIL => self.reinterpret(value, TypeId::POINTER),
            _ => value,
        }
    }

    pub fn coerce_given(&mut self, given: Given, to: TypeId) -> ExprId {
        let value = match (given, self.shape(to)) {
            (given, Shape::Error) => return self.failed(self.given_span(&given)),
            (Given::Routine { group, is_addressed }, _) if self.signature(to).is_some() => {
                return self.routine_as(&group, is_addressed, to);
            }
            (Given::Routine { group, is_addressed: true }, Shape::Pointer(_)) => {
                let code = self.routine_code(&group);
                return self.reinterpret(code, to);
            }
            (Given::List(items, span), Shape::Set(_)) => self.set_from(items, Some(to), span),
            (Given::List(items, span), Shape::Array(_) | Shape::DynArray(_) | Shape::OpenArray(_)) => {
                return self.array_from(items, to, span);
            }
            (given @ Given::List(..), Shape::Record | Shape::Object | Shape::Class) => {
                match self.conversion_operator(&given, to, false) {
                    Some(operator) => return self.convert_by(operator, given, to),
                    None => self.settle(given),
                }
            }
            (Given::Value(value), Shape::Procedure(_) | Shape::Interface) if self.builtin_cost(value, to).is_some() => {
                value
            }
            (given, _) => self.settle(given),
        };
        self.coerce(value, to)
    }

    pub fn array_from(&mut self, items: Vec<Item>, to: TypeId, span: Span) -> ExprId {
        let element = self.shape(to).element().expect("the caller saw an array");
        if let Some(range) = items.iter().find_map(|item| item.last) {
            return self.fail(self.span(range), "the elements of an array cannot be given as a range");
        }
        if let Some(array) = self.array(to).filter(|array| array.len != items.len() as u64) {
            return self.fail(span, format!("the array has {} elements, and {} are given", array.len, items.len()));
        }
        if items.is_empty() && matches!(self.shape(to), Shape::DynArray(_)) {
            return self.typed_int(0, to, span);
        }
        let is_variadic = self.is_system_type(element, "TVarRec");
        let elements = items.into_iter().map(|item| {
            if !is_variadic {
                return self.coerce_given(item.value, element);
            }
            let value = self.settle(item.value);
            self.var_rec(value, element)
        });
        let elements = elements.collect();
        self.node(ExprKind::ArrayOf(elements), to, span)
    }

    /// A list as an open array of the type that suits its first element.
    pub fn open_array_from(&mut self, mut items: Vec<Item>, span: Span) -> ExprId {
        let mut element = TypeId::LONGINT;
        for (index, item) in items.iter_mut().enumerate() {
            let value = self.settle(item.value.clone());
            let value = self.with_plain_type(value);
            if index == 0 && self.shape_of(value) != Shape::Integer || self.size(self.ty(value)) > self.size(element) {
                element = self.ty(value);
            }
            item.value = Given::Value(value);
        }
        let ty = self.derived(Derived::OpenArray, element);
        self.array_from(items, ty, span)
    }

    /// One element of an `array of const`: the tag of a TVarRec, and its value or the address of that.
    fn var_rec(&mut self, value: ExprId, record: TypeId) -> ExprId {
        let ty = self.ty(value);
        let is_wide = self.size(ty) > 4;
        let (tag, stored, by_address) = match (self.shape(ty), self.char_inside(ty)) {
            (Shape::Error, _) => return value,
            (Shape::Record, _) if ty == record => return value,
            (Shape::Integer, _) if is_wide && self.model.is_signed(ty) => (16, TypeId::INT64, true),
            (Shape::Integer, _) if is_wide => (17, TypeId::QWORD, true),
            (Shape::Integer | Shape::Enum, _) => {
                let (tag, value) = (self.native(0, self.span(value)), self.resize(value, TypeId::LONGINT));
                return self.node(ExprKind::Words(tag, value), record, self.span(value));
            }
            (Shape::Boolean | Shape::CBoolean, _) => (1, TypeId::BOOLEAN, false),
            (Shape::Char, _) => (2, ty, false),
            (Shape::Float(_) | Shape::Comp, _) => (3, TypeId::EXTENDED, true),
            (Shape::Short, _) => (4, ty, true),
            (Shape::Pointer(_), Some(Shape::Char)) => (6, ty, false),
            (Shape::Pointer(_), Some(_)) => (10, ty, false),
            (Shape::Pointer(_) | Shape::Nil | Shape::Procedure(Binding::Plain), _) => (5, ty, false),
            (Shape::Class, _) => (7, ty, false),
            (Shape::ClassRef(_), _) => (8, ty, false),
            (Shape::WideChar, _) => (9, ty, false),
            (Shape::Array(_), Some(Shape::Char)) if self.is_zero_based(ty) => (6, TypeId::CHAR_POINTER, false),
            (Shape::Array(_), Some(Shape::Char)) => (11, TypeId::ANSISTRING, false),
            (Shape::Ansi(_), _) => (11, ty, false),
            (Shape::Currency, _) => (12, ty, true),
            (Shape::Variant, _) => (13, ty, true),
            (Shape::Interface, _) => (14, ty, false),
            (Shape::Unicode, _) if ty == TypeId::WIDESTRING => (15, ty, false),
            (Shape::Unicode, _) | (Shape::Array(_), Some(_)) => (18, TypeId::UNICODESTRING, false),
            _ => return self.expected("a value that an `array of const` can hold", value),
        };
        let (span, value) = (self.span(value), self.coerce(value, stored));
        let payload = match by_address {
            true => self.address_of(value),
            false if self.model.is_managed(stored) => self.conversion(Conversion::Reinterpret, value, TypeId::POINTER),
            false => value,
        };
        let tag = self.native(tag, span);
        self.node(ExprKind::Words(tag, payload), record, span)
    }
}
