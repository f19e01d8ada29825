//! Which implicit conversions exist, and how good each is when overloads compete.

use pxx_syntax::Switch;

use super::Given;
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::{ExprId, ExprKind};

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Exact,
    /// Nothing can be lost.
    Equal,
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Operator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub level: Level,
    pub distance: u128,
}

impl From<Level> for Cost {
    fn from(level: Level) -> Cost {
        Cost { level, distance: 0 }
    }
}

impl Level {
    pub(super) fn at(self, distance: impl TryInto<u128>) -> Cost {
        Cost { level: self, distance: distance.try_into().unwrap_or_default() }
    }
}

impl Checker<'_> {
    /// Whether values of two ordinal types can be compared or assigned.
    pub fn ordinals_mix(&self, a: TypeId, b: TypeId) -> bool {
        match (self.shape(a), self.shape(b)) {
            (Shape::Enum, Shape::Enum) => self.base(a) == self.base(b),
            (a, b) => {
                a.is_ordinal() && (a == b || a.is_boolean() && b.is_boolean()) || a == Shape::Error || b == Shape::Error
            }
        }
    }

    pub fn given_cost(&mut self, given: &Given, to: TypeId) -> Option<Cost> {
        let value = match given {
            &Given::Value(value) => match self.builtin_cost(value, to) {
                Some(cost) if !self.is_bare_call(value) || self.signature(to).is_some() => return Some(cost),
                _ if self.is_bare_call(value) => {
                    let result = self.called_if_bare(value);
                    return self.builtin_cost(result, to).map(|cost| cost.max(Level::Equal.at(1)));
                }
                _ => value,
            },
            Given::Routine { group, .. } if self.routine_fitting(group, to).is_some() => {
                // A procedural type is preferred to a reference, which has to wrap the routine.
                return Some(Level::Equal.at(self.shape(to) == Shape::Interface));
            }
            Given::Routine { is_addressed: true, .. } => {
                let takes_code =
                    self.shape(to) == Shape::Procedure(Binding::Plain) && self.has(Switch::PointerToProcVar);
                return (takes_code || matches!(self.shape(to), Shape::Pointer(_))).then_some(Level::Second.into());
            }
            Given::Routine { group, .. } => {
                self.best_overload(&group.candidates, &[]).ok()?;
                self.call_group(group, Vec::new(), group.span)
            }
            Given::List(items, _) => {
                return self
                    .list_cost(items, to)
                    .or_else(|| self.conversion_operator(given, to, false).map(|_| Level::Operator.into()));
            }
        };
        self.builtin_cost(value, to).or_else(|| {
            let operator = self.conversion_operator(&Given::Value(value), to, false)?;
            Some(Level::Operator.at(self.model.routine(operator).signature.result != Some(to)))
        })
    }

    pub(super) fn list_cost(&mut self, items: &[super::Item], to: TypeId) -> Option<Cost> {
        let has_range = items.iter().any(|item| item.last.is_some());
        let (element, least) = match self.shape(to) {
            Shape::Set(element) => (self.base(element), Level::First),
            _ if has_range => return None,
            Shape::OpenArray(element) if self.is_system_type(element, "TVarRec") => {
                return Some(Level::Second.at(1_u128 << 70));
            }
            Shape::OpenArray(element) => (element, Level::First),
            Shape::DynArray(element) => (element, Level::Second),
            Shape::Array(element) if self.array(to)?.len == items.len() as u64 => (element, Level::Third),
            _ => return None,
        };
        let mut worst = Cost::from(Level::Exact);
        for item in items {
            worst = worst.max(self.given_cost(&item.value, element)?);
        }
        let is_set = matches!(self.shape(to), Shape::Set(_));
        let distance = if is_set { 0 } else { 1 + worst.distance + worst.level as u128 };
        Some(least.max(worst.level).at(distance))
    }

    /// For a `var` or `out` parameter.
    pub fn variable_cost(&mut self, value: ExprId, to: TypeId) -> Option<Cost> {
        let from = self.ty(value);
        let fits = match (self.shape(from), self.shape(to)) {
            _ if from == to => return Some(Level::Exact.into()),
            (_, Shape::Void) => return Some(Level::Sixth.into()),
            _ if self.same_type(from, to) => return Some(Level::Equal.into()),
            (Shape::Short, Shape::Short) => {
                to == TypeId::OPENSTRING || from == TypeId::OPENSTRING || !self.has(Switch::VarStringChecks)
            }
            (Shape::Ansi(_), Shape::Ansi(CODE_PAGE_RAW)) => return Some(Level::Equal.at(1)),
            (Shape::Ansi(_), Shape::Ansi(_)) => true,
            (Shape::Pointer(a), Shape::Pointer(b)) => {
                a == TypeId::VOID || b == TypeId::VOID || self.descent(a, b).is_some()
            }
            (Shape::DynArray(_), Shape::Pointer(TypeId::VOID)) => self.switches.is_delphi(),
            (Shape::Object, Shape::Object) => self.descent(from, to).is_some(),
            (Shape::File(File::Typed(_)), Shape::File(File::Typed(TypeId::VOID))) => return Some(Level::Equal.into()),
            (Shape::File(File::Typed(_)), Shape::File(File::Untyped)) => true,
            (Shape::Integer, Shape::Integer) => {
                self.base(from) == self.base(to) && (self.range_holds(to, from) || !self.switches.is_delphi())
            }
            (Shape::Set(a), Shape::Set(b)) => self.size(from) == self.size(to) && self.ordinals_mix(a, b),
            (Shape::Enum | Shape::Char, _) => self.size(from) == self.size(to) && self.ordinals_mix(from, to),
            (_, Shape::OpenArray(element)) => {
                return self.open_array_cost(value, element).filter(|_| self.constant_of(value).is_none());
            }
            _ => false,
        };
        fits.then_some(Level::First.into())
    }

    /// Without overloaded operators.
    pub fn builtin_cost(&mut self, value: ExprId, to: TypeId) -> Option<Cost> {
        let from = self.ty(value);
        let level = match (self.shape(from), self.shape(to)) {
            (Shape::Void, _) => return None,
            _ if from == to => Level::Exact,
            (Shape::Error, _) | (_, Shape::Error) => Level::Equal,
            (Shape::Integer, Shape::Integer) => return Some(self.integer_cost(value, to)),
            (Shape::Variant, Shape::Variant) => Level::Equal,
            (Shape::Variant, _) | (_, Shape::Variant) if let Some(cost) = self.variant_cost(from, to) => {
                return Some(cost);
            }
            (_, Shape::OpenArray(element)) => return self.open_array_cost(value, element),
            _ if let Some(cost) = self.text_cost(value, to) => return Some(cost),
            (a, b) if a.is_ordinal() && self.ordinals_mix(from, to) => {
                if a == b {
                    Level::Equal
                } else {
                    Level::First
                }
            }
            (a, b) if a.is_number() && b.is_real() => return Some(real_cost(a, b)),
            (Shape::Set(a), Shape::Set(b)) if a == TypeId::VOID || self.ordinals_mix(a, b) => {
                if self.same_type(from, to) { Level::Equal } else { Level::First }
            }
            _ if self.same_type(from, to) && from != TypeId::NIL => Level::Equal,
            (Shape::Nil, Shape::Pointer(TypeId::VOID)) => Level::Equal,
            (Shape::Nil, Shape::DynArray(_)) => Level::Second,
            (Shape::Nil, _) if self.shape(to).is_pointer() && self.char_inside(to) == Some(Shape::WideChar) => {
                return Some(Level::First.at(1));
            }
            (Shape::Nil, Shape::Interface) if self.signature(to).is_some() => return Some(Level::First.at(1)),
            (Shape::Nil, b) if b.is_reference() || matches!(b, Shape::Procedure(_)) => Level::First,
            (source @ (Shape::Interface | Shape::Procedure(Binding::Plain | Binding::Method)), Shape::Interface)
                if self.signature(from).zip(self.signature(to)).is_some_and(|(a, b)| self.same_signature(a, b)) =>
            {
                if source == Shape::Interface {
                    Level::Equal
                } else {
                    Level::Second
                }
            }
            (Shape::Class, Shape::Class) | (Shape::Object, Shape::Object) | (Shape::Interface, Shape::Interface) => {
                return Some(Level::First.at(self.descent(from, to)?));
            }
            (Shape::ClassRef(a), Shape::ClassRef(b)) => return Some(Level::First.at(self.descent(a, b)?)),
            (Shape::Class, Shape::Interface) => return self.listed_interface(from, to).map(|_| Level::Second.into()),
            (Shape::Interface, Shape::Record)
                if self.is_system_type(to, "TGuid") && self.structure(from).guid.is_some() =>
            {
                Level::Third
            }
            (Shape::Array(a), Shape::Pointer(b))
                if self.is_zero_based(from) && self.same_type(a, b) && self.is_place(value) =>
            {
                Level::Second
            }
            (Shape::Array(a) | Shape::OpenArray(a), Shape::DynArray(b)) if self.same_type(a, b) => Level::Third,
            (a, b) => return Some(self.pointer_level(value, a, b)?.at(!matches!(b, Shape::Pointer(_)))),
        };
        Some(level.into())
    }

    fn pointer_level(&self, value: ExprId, from: Shape, to: Shape) -> Option<Level> {
        let is_untyped = from == Shape::Pointer(TypeId::VOID);
        match (from, to) {
            (Shape::Pointer(_), Shape::Pointer(TypeId::VOID)) => Some(Level::Second),
            (_, Shape::Pointer(target)) if is_untyped => {
                Some(if self.shape(target) == Shape::WideChar { Level::Third } else { Level::Second })
            }
            (Shape::Pointer(a), Shape::Pointer(b)) => {
                let is_first_element = matches!(self.kind(value), ExprKind::AddressOf(_))
                    && self.shape(a).element().is_some_and(|element| self.same_type(element, b));
                (self.descent(a, b).is_some() || is_first_element).then_some(Level::First)
            }
            (
                Shape::Class | Shape::Interface | Shape::ClassRef(_) | Shape::DynArray(_),
                Shape::Pointer(TypeId::VOID),
            ) => Some(Level::Third),
            (Shape::Procedure(Binding::Plain), Shape::Pointer(TypeId::VOID)) => Some(Level::Second),
            (_, Shape::Class | Shape::ClassRef(_) | Shape::Interface) if is_untyped && self.switches.is_delphi() => {
                Some(Level::Second)
            }
            (_, Shape::DynArray(_)) if is_untyped => Some(Level::Third),
            (_, Shape::Procedure(Binding::Plain)) if is_untyped && self.has(Switch::PointerToProcVar) => {
                Some(Level::Second)
            }
            (Shape::Integer, Shape::Pointer(_)) if self.int_of(value) == Some(0) && self.switches.is_delphi() => {
                Some(Level::Fifth)
            }
            _ => None,
        }
    }

    /// The interface that a class lists and that is, or descends from, the wanted one.
    pub(super) fn listed_interface(&self, class: TypeId, wanted: TypeId) -> Option<TypeId> {
        self.lists_interface(class, wanted).then_some(wanted)
    }

    fn integer_cost(&self, value: ExprId, to: TypeId) -> Cost {
        let (from, target) = (self.range(self.ty(value)), self.range(to));
        let distance =
            from.0.abs_diff(target.0) + from.1.abs_diff(target.1) + u128::from((from.0 < 0) != (target.0 < 0));
        match self.int_of(value) {
            _ if self.range_holds(to, self.ty(value)) => Level::Equal.at(distance),
            Some(value) if (target.0..=target.1).contains(&value) => Level::First.at(distance),
            _ => Level::Third.at(distance),
        }
    }

    fn open_array_cost(&mut self, value: ExprId, element: TypeId) -> Option<Cost> {
        let from = self.ty(value);
        let level = match self.shape(from) {
            Shape::OpenArray(own) if self.same_type(own, element) => Level::Equal,
            Shape::DynArray(own) if self.same_type(own, element) => Level::First,
            Shape::OpenArray(own) | Shape::DynArray(own)
                if matches!((self.shape(own), self.shape(element)), (Shape::Ansi(_), Shape::Ansi(_))) =>
            {
                Level::Second
            }
            Shape::Array(own) if self.same_type(own, element) && self.array(from)?.bits.is_none() => Level::First,
            shape
                if self.shape(element) == Shape::Ansi(CODE_PAGE_RAW)
                    && shape.element().is_some_and(|own| matches!(self.shape(own), Shape::Ansi(_))) =>
            {
                Level::Second
            }
            Shape::Set(TypeId::VOID) => Level::First,
            Shape::Ansi(_) | Shape::Unicode if self.constant_of(value).is_some() && self.shape(element).is_char() => {
                Level::Fourth
            }
            Shape::Nil if self.switches.is_delphi() => Level::Fifth,
            _ if self.same_type(from, element) => Level::Fourth,
            Shape::Integer if self.shape(element) == Shape::Integer && self.constant_of(value).is_some() => {
                Level::Fourth
            }
            _ => return None,
        };
        Some(level.into())
    }
}

fn real_cost(from: Shape, to: Shape) -> Cost {
    let precision = |shape| match shape {
        Shape::Float(Float::Single) => 1_u8,
        Shape::Float(Float::Double) => 2,
        Shape::Float(Float::Extended) => 4,
        Shape::Currency => 5,
        _ => 6,
    };
    let (have, want) = (precision(from), precision(to));
    match (from, to) {
        (Shape::Integer, _) => Level::Fourth.at(want),
        _ if from == to => Level::Equal.into(),
        (Shape::Float(_), Shape::Float(_)) if want > have => Level::Equal.at(want - have),
        (Shape::Float(_), Shape::Float(_)) => Level::Equal.at(16 * (have - want)),
        (_, Shape::Float(_)) => Level::First.at(4 - want),
        _ => Level::Second.at(want),
    }
}
