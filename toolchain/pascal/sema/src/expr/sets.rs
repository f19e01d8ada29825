//! Sets: constructors, operators and `in`.

use pxx_base::Span;
use pxx_syntax::ast::BinaryOp;

use super::operators::comparison;
use super::{Given, Item};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::{Derived, Shape};
use crate::tree::*;

impl Checker<'_> {
    /// The type that holds every set of an ordinal type's kind.
    fn widest_set(&mut self, element: TypeId) -> TypeId {
        let element = match self.shape(element) {
            Shape::Integer => TypeId::BYTE,
            Shape::WideChar => TypeId::CHAR,
            Shape::CBoolean => TypeId::BOOLEAN,
            _ => self.base(element),
        };
        self.derived(Derived::Set, element)
    }

    fn settle_items(&mut self, items: Vec<Item>) -> Vec<(ExprId, Option<ExprId>)> {
        items.into_iter().map(|item| (self.settle(item.value), item.last)).collect()
    }

    /// A constructor as a set of the wanted type, or of the kind of its first member.
    pub(super) fn set_from(&mut self, items: Vec<Item>, wanted: Option<TypeId>, span: Span) -> ExprId {
        let items = self.settle_items(items);
        let Some(&(first, _)) = items.first() else {
            return self.constant(Value::Set(Members::default()), wanted.unwrap_or(TypeId::EMPTY_SET), span);
        };
        let ty = match wanted {
            Some(wanted) => wanted,
            None if self.shape_of(first).is_ordinal() => self.widest_set(self.ty(first)),
            None => return self.expected("an ordinal as the member of a set", first),
        };
        let Shape::Set(element) = self.shape(ty) else { return self.failed(span) };
        let (mut members, mut computed) = (Members::default(), Vec::new());
        for (first, last) in items {
            let (first, last) = (self.set_member(first, element), last.map(|last| self.set_member(last, element)));
            match (self.int_of(first), self.int_of(last.unwrap_or(first))) {
                (Some(low), Some(high)) => {
                    if last.is_none() && members.contains(low) {
                        self.error(self.span(first), "this member is already in the set");
                    }
                    (low.max(0)..=high.min(255)).for_each(|member| members.insert(member as u8));
                }
                _ => computed.push((first, last)),
            }
        }
        let kind = if computed.is_empty() {
            ExprKind::Constant(Value::Set(members))
        } else {
            ExprKind::SetOf(Box::new((members, computed)))
        };
        self.node(kind, ty, span)
    }

    fn set_member(&mut self, value: ExprId, element: TypeId) -> ExprId {
        match self.int_of(value) {
            Some(constant) if !(0..256).contains(&constant) && self.shape_of(value).is_ordinal() => {
                self.fail(self.span(value), format!("a set holds ordinals from 0 to 255, and this is {constant}"))
            }
            // The member keeps its width, so that a value outside the set is left out rather than wrapped into it.
            None if self.shape_of(value) == Shape::Integer
                && self.shape(element) == Shape::Integer
                && !self.has(pxx_syntax::Switch::RangeChecks) =>
            {
                value
            }
            _ => self.coerce(value, element),
        }
    }

    pub fn convert_set(&mut self, value: ExprId, to: TypeId) -> ExprId {
        let layout = |ty: TypeId| match self.model[ty].kind {
            TypeKind::Set { first, .. } => (first, self.size(ty)),
            _ => (0, 0),
        };
        let (from, span) = (layout(self.ty(value)), self.span(value));
        match self.kind(value).clone() {
            ExprKind::Constant(Value::Set(members)) => {
                let (first, size) = layout(to);
                let mut kept = Members::default();
                members
                    .iter()
                    .filter(|&member| (first.into()..u64::from(first) + 8 * size).contains(&member.into()))
                    .for_each(|member| kept.insert(member));
                self.constant(Value::Set(kept), to, span)
            }
            kind @ ExprKind::SetOf(_) => self.node(kind, to, span),
            _ if from == layout(to) => self.reinterpret(value, to),
            _ => self.conversion(Conversion::Set, value, to),
        }
    }

    /// Whether a set of the type can hold all that `value` might.
    fn set_holds(&self, ty: TypeId, value: ExprId) -> bool {
        let (Shape::Set(outer), Shape::Set(inner)) = (self.shape(ty), self.shape_of(value)) else { return false };
        let (low, high) = self.range(outer);
        match self.constant_of(value) {
            _ if outer == TypeId::VOID => false,
            Some(Value::Set(members)) => members.iter().all(|member| (low..=high).contains(&member.into())),
            _ => self.range_holds(outer, inner),
        }
    }

    pub(super) fn set_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        let (Shape::Set(a), Shape::Set(b)) = (self.shape_of(left), self.shape_of(right)) else { return None };
        if a != TypeId::VOID && b != TypeId::VOID && !self.ordinals_mix(a, b) {
            return None;
        }
        // A variable's own type comes first, as a constant's is the widest.
        let (first, second) = if self.constant_of(left).is_some() { (right, left) } else { (left, right) };
        let ty = match (self.ty(first), self.ty(second)) {
            (ty, other) if ty == other || self.set_holds(ty, second) => ty,
            (_, ty) if self.set_holds(ty, first) => ty,
            _ => self.widest_set(a),
        };
        let (left, right) = (self.convert_set(left, ty), self.convert_set(right, ty));
        let constants = match (self.constant_of(left), self.constant_of(right)) {
            (Some(&Value::Set(left)), Some(&Value::Set(right))) => Some((left, right)),
            _ => None,
        };
        let (binary, combine): (_, fn(u8, u8) -> u8) = match op {
            BinaryOp::Add => (Binary::Add, |a, b| a | b),
            BinaryOp::Subtract => (Binary::Sub, |a, b| a & !b),
            BinaryOp::Multiply => (Binary::Mul, |a, b| a & b),
            BinaryOp::SymmetricDifference => (Binary::Xor, |a, b| a ^ b),
            _ => {
                let compare = comparison(op).filter(|compare| !matches!(compare, Compare::Lt | Compare::Gt))?;
                let Some((a, b)) = constants else { return Some(self.compare(compare, left, right)) };
                let common = a.combine(&b, |a, b| a & b);
                let holds = match compare {
                    Compare::Le => common == a,
                    Compare::Ge => common == b,
                    _ => (a == b) == (compare == Compare::Eq),
                };
                return Some(self.boolean(holds, span));
            }
        };
        Some(match constants {
            Some((a, b)) => self.constant(Value::Set(a.combine(&b, combine)), ty, span),
            None => self.node(ExprKind::Binary { op: binary, left, right, overflow_check: false }, ty, span),
        })
    }

    pub(super) fn membership(&mut self, element: ExprId, set: ExprId, span: Span) -> Option<ExprId> {
        let Shape::Set(member) = self.shape_of(set) else { return None };
        let shape = self.shape_of(element);
        let element = match shape {
            Shape::Variant if member != TypeId::VOID => self.coerce(element, self.base(member)),
            Shape::CBoolean => self.convert(element, TypeId::BOOLEAN),
            _ => element,
        };
        let fits = member == TypeId::VOID && shape.is_ordinal()
            || self.ordinals_mix(self.ty(element), member)
            || shape.is_char() && self.shape(member).is_char();
        fits.then(|| match (self.int_of(element), self.constant_of(set)) {
            (Some(element), Some(Value::Set(members))) => self.boolean(members.contains(element), span),
            _ => self.node(ExprKind::In { element, set }, TypeId::BOOLEAN, span),
        })
    }

    /// `element in [...]`. Unless the list is a constant set, this compares and builds no set.
    pub(super) fn is_among(&mut self, element: ExprId, items: Vec<Item>, span: Span, list: Span) -> ExprId {
        let items = self.settle_items(items);
        let bounds = || items.iter().flat_map(|&(first, last)| [first, last.unwrap_or(first)]);
        let is_constant = bounds().all(|bound| self.int_of(bound).is_some_and(|value| (0..256).contains(&value)));
        if is_constant || !self.shape_of(element).is_ordinal() || !bounds().all(|bound| self.is_pure(bound)) {
            let items = items.into_iter().map(|(first, last)| Item { value: Given::Value(first), last }).collect();
            let set = self.set_from(items, None, list);
            return self.operate(BinaryOp::In, Given::Value(element), Given::Value(set), span);
        }
        let mut steps = Vec::new();
        let element = self.stabilise(element, &mut steps);
        let mut result = self.boolean(false, span);
        for (first, last) in items {
            let test = self.is_between(element, first, last);
            if self.is_error(test) {
                return test;
            }
            result = self.or_else(result, test);
        }
        self.after(steps, result)
    }

    /// Whether a value without side effects equals `first`, or lies from there to `last`.
    pub fn is_between(&mut self, value: ExprId, first: ExprId, last: Option<ExprId>) -> ExprId {
        let Some(last) = last else { return self.operate_on(BinaryOp::Equal, value, first) };
        let (above, below) =
            (self.operate_on(BinaryOp::GreaterEqual, value, first), self.operate_on(BinaryOp::LessEqual, value, last));
        self.operate_on(BinaryOp::And, above, below)
    }
}
