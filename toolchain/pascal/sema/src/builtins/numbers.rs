//! The built-in routines on numbers, ordinals and sets.

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, BinaryOp, Operator};

use super::Builtin;
use crate::checker::Checker;
use crate::expr::{Given, Group};
use crate::model::*;
use crate::shape::{Shape, integer_type};
use crate::tree::*;

impl Checker<'_> {
    /// `builtin` is one of [`Builtin::OF_NUMBERS`].
    pub(super) fn number_function(&mut self, builtin: Builtin, value: ExprId, span: Span) -> ExprId {
        match builtin {
            Builtin::Abs => self.absolute_value(value, span),
            Builtin::Sqr => self.square(value, span),
            Builtin::Sqrt => self.real_function(Unary::Sqrt, value, span),
            Builtin::Trunc => self.real_function(Unary::Trunc, value, span),
            Builtin::Round => self.real_function(Unary::Round, value, span),
            Builtin::Odd => self.odd(value),
            _ => self.chr(value),
        }
    }

    /// A call of the built-in function that the routines of `group` overload, unless one of them fits better.
    pub(super) fn overloaded_number_function(&mut self, group: &Group, args: &[Given], span: Span) -> Option<ExprId> {
        let &[Given::Value(value)] = args else { return None };
        let name = self.text(self.model[*group.candidates.first()?].name);
        let is_named = |builtin: &&Builtin| Builtin::ALL[**builtin as usize].0.eq_ignore_ascii_case(name);
        let &builtin = Builtin::OF_NUMBERS.iter().find(is_named)?;
        let overloads = |&symbol: &SymbolId| match &self.model[symbol] {
            Symbol { kind: SymbolKind::Routine(routine), owner: None, .. } => routine.flags.overload,
            _ => false,
        };
        let (shape, is_of_integers) = (self.shape_of(value), matches!(builtin, Builtin::Odd | Builtin::Chr));
        if !(shape == Shape::Integer || shape.is_real() && !is_of_integers) || !group.candidates.iter().all(overloads) {
            return None;
        }
        let own_is_better = self.best_overload(&group.candidates, args).is_ok_and(|routine| {
            let param = self.model.routine(routine).signature.params[0].ty;
            let is_of_reals = matches!(builtin, Builtin::Sqrt | Builtin::Trunc | Builtin::Round);
            match self.shape(param) {
                Shape::Integer => is_of_reals || self.size(param) <= self.size(self.ty(value)).max(4),
                other => other == shape || shape.is_real() && other.is_real() && self.size(param) >= 8,
            }
        });
        (!own_is_better).then(|| self.number_function(builtin, value, span))
    }

    /// A Variant or a record with a conversion counts as a real.
    fn number_argument(&mut self, value: ExprId) -> ExprId {
        match self.shape_of(value) {
            Shape::Integer => value,
            shape if shape.is_real() && self.constant_of(value).is_none() || shape == Shape::Currency => value,
            _ => self.coerce(value, TypeId::EXTENDED),
        }
    }

    /// The type in which Abs and Sqr treat an integer.
    fn at_least_longint(&self, ty: TypeId) -> TypeId {
        [TypeId::LONGINT, TypeId::INT64].into_iter().find(|&wide| self.range_holds(wide, ty)).unwrap_or(TypeId::QWORD)
    }

    fn absolute_value(&mut self, value: ExprId, span: Span) -> ExprId {
        let value = self.number_argument(value);
        match (self.shape_of(value), self.int_of(value)) {
            (Shape::Error, _) => value,
            (Shape::Integer, Some(constant)) => self.int(constant.abs(), span),
            (Shape::Integer, None) => {
                let is_signed = self.model.is_signed(self.ty(value));
                let value = self.resize(value, self.at_least_longint(self.ty(value)));
                if is_signed { self.node(ExprKind::Unary(Unary::Abs, value), self.ty(value), span) } else { value }
            }
            _ => self.real_unary(Unary::Abs, value, span),
        }
    }

    fn square(&mut self, value: ExprId, span: Span) -> ExprId {
        let (value, mut steps) = (self.number_argument(value), Vec::new());
        let value = self.stabilise(value, &mut steps);
        let square = match self.shape_of(value) {
            Shape::Integer if self.int_of(value).is_none() => {
                let ty = if self.range_holds(TypeId::LONGINT, self.ty(value)) {
                    TypeId::LONGINT
                } else {
                    integer_type(8, self.model.is_signed(self.ty(value)))
                };
                let (wide, overflow_check) = (self.resize(value, ty), self.has(Switch::OverflowChecks));
                self.node(ExprKind::Binary { op: Binary::Mul, left: wide, right: wide, overflow_check }, ty, span)
            }
            _ => self.operate_on(BinaryOp::Multiply, value, value),
        };
        self.after(steps, square)
    }

    fn real_function(&mut self, op: Unary, value: ExprId, span: Span) -> ExprId {
        let value = self.number_argument(value);
        match self.shape_of(value) {
            Shape::Error => value,
            Shape::Integer if op != Unary::Sqrt => self.resize(value, TypeId::INT64),
            Shape::Integer => {
                let wide = self.convert_real(value, TypeId::EXTENDED);
                self.real_unary(op, wide, span)
            }
            _ => self.real_unary(op, value, span),
        }
    }

    fn integer_argument(&mut self, value: ExprId) -> ExprId {
        if self.shape_of(value) == Shape::Integer { value } else { self.coerce(value, TypeId::INT64) }
    }

    fn odd(&mut self, value: ExprId) -> ExprId {
        let value = self.integer_argument(value);
        let one = self.int(1, self.span(value));
        let bit = self.operate_on(BinaryOp::And, value, one);
        self.operate_on(BinaryOp::Equal, bit, one)
    }

    fn chr(&mut self, value: ExprId) -> ExprId {
        let value = self.integer_argument(value);
        if self.is_error(value) {
            return value;
        }
        let code = self.convert_ordinal(value, TypeId::BYTE);
        self.resize(code, TypeId::CHAR)
    }

    pub(super) fn ord(&mut self, source: ast::ExprId) -> ExprId {
        let value = self.value(source);
        let ty = self.ty(value);
        match self.shape(ty) {
            Shape::Integer => value,
            Shape::Enum if self.size(ty) == 4 || self.int_of(value).is_some() => self.resize(value, TypeId::LONGINT),
            shape if shape.is_ordinal() => self.resize(value, integer_type(self.size(ty), self.model.is_signed(ty))),
            Shape::Pointer(_) if self.switches.mode == pxx_syntax::Mode::MacPas => {
                self.resize(value, self.model.native_unsigned())
            }
            _ => self.expected("an ordinal", value),
        }
    }

    /// An ordinal moved by a count of steps, checked as the switches ask.
    pub fn stepped(&mut self, value: ExprId, count: ExprId, upward: bool) -> ExprId {
        let ty = self.ty(value);
        let op = if upward { BinaryOp::Add } else { BinaryOp::Subtract };
        let number = self.resize(value, integer_type(self.size(ty), self.model.is_signed(ty)));
        if self.has(Switch::RangeChecks) || self.has(Switch::OverflowChecks) || self.int_of(value).is_some() {
            let result = self.operate_on(op, number, count);
            return self.convert_ordinal(result, ty);
        }
        let count = self.resize(count, self.ty(number));
        let result = self.binary(if upward { Binary::Add } else { Binary::Sub }, number, count);
        self.resize(result, ty)
    }

    pub(super) fn neighbour(&mut self, source: ast::ExprId, upward: bool, span: Span) -> ExprId {
        let (value, one) = (self.value(source), self.int(1, span));
        match (self.shape_of(value), self.int_of(value)) {
            (Shape::Integer, Some(constant)) => self.int(if upward { constant + 1 } else { constant - 1 }, span),
            (Shape::Enum, _) if self.has_gaps(self.base(self.ty(value))) && !self.switches.is_delphi() => {
                self.fail(span, "an enumeration with gaps has no successors or predecessors")
            }
            (shape, _) if shape.is_ordinal() => self.stepped(value, one, upward),
            (Shape::Pointer(_), _) => self.moved(value, one, upward),
            _ => self.expected("an ordinal", value),
        }
    }

    fn moved(&mut self, pointer: ExprId, count: ExprId, upward: bool) -> ExprId {
        let (zero, count) = (self.native(0, self.span(count)), self.as_native(count));
        let count = if upward { count } else { self.binary(Binary::Sub, zero, count) };
        self.advance(pointer, count)
    }

    /// Inc and Dec.
    pub(super) fn step(&mut self, args: &[ast::ExprId], upward: bool, span: Span) -> ExprId {
        let (place, mut steps) = (self.variable_argument(args[0]), Vec::new());
        let count = match args.get(1) {
            Some(&count) => {
                let count = self.value(count);
                self.integer_argument(count)
            }
            None => self.int(1, span),
        };
        if self.is_error(place) || self.is_error(count) {
            return self.failed(span);
        }
        // The count may change the variable, or what selects it, so it goes first.
        let count = if self.is_pure(count) { count } else { self.save(count, &mut steps) };
        let place = self.stabilise(place, &mut steps);
        let value = match self.shape_of(place) {
            shape if shape.is_ordinal() => self.stepped(place, count, upward),
            Shape::Pointer(_) => self.moved(place, count, upward),
            Shape::Variant => self.operate_on(if upward { BinaryOp::Add } else { BinaryOp::Subtract }, place, count),
            _ => {
                match self.overloaded(if upward { Operator::Inc } else { Operator::Dec }, &[Given::Value(place)], span)
                {
                    Some(value) if args.len() == 1 => self.coerce(value, self.ty(place)),
                    _ => return self.expected("an ordinal or a pointer", place),
                }
            }
        };
        steps.push(self.store(place, value));
        self.effect(steps, span)
    }

    pub(super) fn set_member_statement(&mut self, args: &[ast::ExprId], present: bool, span: Span) -> ExprId {
        let set = self.variable_argument(args[0]);
        let Shape::Set(element) = self.shape_of(set) else { return self.expected("a set", set) };
        let element = self.value_as(args[1], element);
        let steps = vec![self.stmt(StmtKind::SetMember { set, element, present }, span)];
        self.effect(steps, span)
    }
}
