//! Carries out implicit conversions.

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast::Operator;

use super::costs::Cost;
use super::{Given, Group, Subject};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    /// Converts implicitly, or reports that it cannot.
    pub fn coerce(&mut self, value: ExprId, to: TypeId) -> ExprId {
        if self.ty(value) == to && to != TypeId::VOID {
            return value;
        }
        if self.builtin_cost(value, to).is_some() {
            return self.convert(value, to);
        }
        match self.conversion_operator(&Given::Value(value), to, false) {
            Some(operator) => self.convert_by(operator, Given::Value(value), to),
            None => self.expected(&format!("`{}`", self.describe(to)), value),
        }
    }

    /// The conversion must have a built-in cost.
    pub fn convert(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let (from, span) = (self.ty(value), self.span(value));
        match (self.shape(from), self.shape(to)) {
            _ if from == to => value,
            (Shape::Error, _) | (_, Shape::Error) => self.failed(span),
            (Shape::Integer, Shape::Integer) => self.convert_ordinal(value, to),
            (Shape::Variant, Shape::Variant) => self.reinterpret(value, to),
            (Shape::Variant, _) | (_, Shape::Variant) if self.variant_cost(from, to).is_some() => {
                self.convert_variant(value, to)
            }
            (_, Shape::OpenArray(element)) => self.convert_to_open_array(value, element, to),
            _ if self.text_cost(value, to).is_some() => self.convert_text(value, to),
            (a, b) if a.is_boolean() && b.is_boolean() => self.convert_boolean(value, to),
            (a, b) if a.is_ordinal() && b.is_ordinal() => self.convert_ordinal(value, to),
            (_, b) if b.is_real() => self.convert_real(value, to),
            (Shape::Set(_), Shape::Set(_)) => self.convert_set(value, to),
            (Shape::Nil, Shape::Procedure(Binding::Method | Binding::Nested)) => self.node(ExprKind::Zero, to, span),
            (Shape::Nil | Shape::Integer, _) => self.resize(value, to),
            (Shape::Class, Shape::Interface) => self.conversion(Conversion::ToInterface, value, to),
            (Shape::Procedure(_), Shape::Interface) => self.reference_to(value, to),
            (Shape::Array(_), Shape::Pointer(_)) => self.node(ExprKind::AddressOf(value), to, span),
            (Shape::Interface, Shape::Record) => self.type_value(from, span),
            (Shape::Array(_) | Shape::OpenArray(_), Shape::DynArray(_)) => {
                self.conversion(Conversion::ToDynArray, value, to)
            }
            _ => self.reinterpret(value, to),
        }
    }

    pub fn convert_ordinal(&mut self, value: ExprId, to: TypeId) -> ExprId {
        match self.int_of(value) {
            Some(constant) => self.check_constant_range(constant, to, self.span(value)),
            None if self.has(Switch::RangeChecks) && !self.range_holds(to, self.ty(value)) => {
                return self.conversion(Conversion::ResizeChecked, value, to);
            }
            None => {}
        }
        self.resize(value, to)
    }

    /// An error where ranges are checked, and otherwise a warning.
    pub fn check_constant_range(&mut self, value: i128, ty: TypeId, span: Span) {
        let (low, high) = self.range(ty);
        if (low..=high).contains(&value) || self.is_unevaluated {
            return;
        }
        let message = format!("{value} is outside the range of `{}`, which is {low}..{high}", self.describe(ty));
        // Delphi takes the bits of a constant that fits the size of its type.
        let bits = 8 * self.size(ty) as u32;
        let is_bit_pattern = self.shape(ty) == Shape::Integer && (-(1 << (bits - 1))..1 << bits).contains(&value);
        if self.has(Switch::RangeChecks)
            || self.switches.is_delphi() && !is_bit_pattern
            || self.shape(ty) == Shape::Enum && !self.switches.is_delphi()
        {
            self.error(span, message);
        } else {
            self.warn(span, message);
        }
    }

    /// Any ordinal as a Boolean of any kind.
    pub fn convert_boolean(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let truth = match (self.shape_of(value), self.shape(to)) {
            (Shape::Boolean, _) => value,
            (Shape::CBoolean, Shape::CBoolean) if self.size(to) >= self.size(self.ty(value)) => {
                return self.resize(value, to);
            }
            _ => self.compare_with(Compare::Ne, value, 0),
        };
        let widened = self.resize(truth, to);
        match (self.shape(to), self.int_of(widened)) {
            (Shape::CBoolean, Some(truth)) => self.typed_int(-truth, to, self.span(value)),
            (Shape::CBoolean, None) => self.node(ExprKind::Unary(Unary::Negate, widened), to, self.span(value)),
            _ => widened,
        }
    }

    fn convert_to_open_array(&mut self, value: ExprId, element: TypeId, to: TypeId) -> ExprId {
        let span = self.span(value);
        let is_element = self.same_type(self.ty(value), element)
            && !self.shape_of(value).element().is_some_and(|own| self.same_type(own, element));
        let elements = match self.constant_of(value).cloned() {
            _ if matches!(self.shape_of(value), Shape::OpenArray(_)) => return self.reinterpret(value, to),
            Some(_) if matches!(self.shape_of(value), Shape::Set(TypeId::VOID) | Shape::Nil) => Vec::new(),
            Some(Value::Text(text)) if self.shape(element).is_char() => {
                text.iter().map(|&code| self.typed_int(code.into(), element, span)).collect()
            }
            Some(Value::Wide(text)) if self.shape(element).is_char() => {
                text.iter().map(|&code| self.wrapped(code.into(), element, span)).collect()
            }
            Some(_) if !matches!(self.shape_of(value), Shape::DynArray(_)) => vec![self.coerce(value, element)],
            _ if is_element && !self.is_place(value) => vec![value],
            _ => return self.conversion(Conversion::ToOpenArray, value, to),
        };
        self.node(ExprKind::ArrayOf(elements), to, span)
    }

    /// The overloaded `:=`, or for a cast first `explicit`, that best takes the value to the type.
    pub fn conversion_operator(&mut self, given: &Given, to: TypeId, is_explicit: bool) -> Option<SymbolId> {
        let mut types = vec![to];
        if let Given::Value(value) = given {
            types.push(self.ty(*value));
        }
        let operators: &[Operator] =
            if is_explicit { &[Operator::Explicit, Operator::Implicit] } else { &[Operator::Implicit] };
        let mut best: Option<((Cost, Cost), SymbolId)> = None;
        for &operator in operators {
            for candidate in self.operators_for(operator, &types) {
                let Signature { params, result: Some(result), .. } = &self.model.routine(candidate).signature else {
                    continue;
                };
                let (result, Some(param)) = (*result, params.first().map(|param| param.ty)) else { continue };
                let argument = match given {
                    Given::Value(value) => self.builtin_cost(*value, param),
                    Given::List(items, _) => self.list_cost(items, param),
                    Given::Routine { .. } => None,
                };
                // Only one side may need a further conversion, and that must keep the kind of value.
                let keeps_kind =
                    self.same_type(result, to) || self.descent(result, to).is_some() || self.is_like(result, to);
                // Among short strings, an explicit operator must fit exactly, and the longest implicit one is preferred.
                let are_short = self.shape(result) == Shape::Short && self.shape(to) == Shape::Short;
                if are_short && operator == Operator::Explicit && self.size(result) != self.size(to) {
                    continue;
                }
                let wanted = if are_short && operator == Operator::Implicit { TypeId::SHORTSTRING } else { to };
                let sample = self.node(ExprKind::Zero, result, Span::NONE);
                if let Some(costs) = self.builtin_cost(sample, wanted).filter(|_| keeps_kind).zip(argument)
                    && best.is_none_or(|(least, _)| costs < least)
                {
                    best = Some((costs, candidate));
                }
            }
        }
        best.map(|(_, operator)| operator)
    }

    fn is_like(&self, a: TypeId, b: TypeId) -> bool {
        match (self.shape(a), self.shape(b)) {
            (Shape::Integer, Shape::Integer)
            | (Shape::Float(_), Shape::Float(_))
            | (Shape::Ansi(_), Shape::Ansi(_)) => true,
            (Shape::Short, Shape::Short) => a == TypeId::SHORTSTRING,
            _ => false,
        }
    }

    pub fn convert_by(&mut self, operator: SymbolId, given: Given, to: TypeId) -> ExprId {
        let span = self.given_span(&given);
        let group = Group { candidates: [operator].as_slice().into(), subject: Subject::None, span };
        let result = self.call_group(&group, vec![given], span);
        self.convert(result, to)
    }
}
