//! `==`, `<` and their like. Numbers of any two types are compared by their exact values.

use std::cmp::Ordering;

use pxx_typed::Relation;

use crate::constants::{Const, ERROR, PAYLOAD};
use crate::expressions::Hint;
use crate::syntax::{Class, Reach};
use crate::types::{Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

const SIGNS: [(&str, Relation); 6] = [
    ("==", Relation::Eq),
    ("!=", Relation::Ne),
    ("<", Relation::Lt),
    ("<=", Relation::Le),
    (">", Relation::Gt),
    (">=", Relation::Ge),
];

pub fn relation(sign: &str) -> Option<Relation> {
    SIGNS.iter().find(|it| it.0 == sign).map(|it| it.1)
}

fn sign(relation: Relation) -> &'static str {
    SIGNS[relation as usize].0
}

fn holds(relation: Relation, order: Option<Ordering>) -> bool {
    match order {
        Some(Ordering::Less) => matches!(relation, Relation::Ne | Relation::Lt | Relation::Le),
        Some(Ordering::Equal) => matches!(relation, Relation::Eq | Relation::Le | Relation::Ge),
        Some(Ordering::Greater) => matches!(relation, Relation::Ne | Relation::Gt | Relation::Ge),
        None => relation == Relation::Ne,
    }
}

impl Checker<'_> {
    pub fn compare(&mut self, relation: Relation, left: Value, right: Value) -> Flow<Value> {
        self.require_defined(&left).and(self.require_defined(&right))?;
        if self.types.is_integer(left.ty) && self.types.is_integer(right.ty) {
            return self.compare_integers(relation, left, right);
        }
        if self.types.is_number(left.ty) && self.types.is_number(right.ty) {
            return self.compare_floats(relation, left, right);
        }
        match relation {
            Relation::Eq => self.same(left, right),
            Relation::Ne => self.same(left, right).and_then(|truth| self.not(&truth)),
            _ => self.error(format!(
                "`{}` does not take `{}` and `{}`",
                sign(relation),
                self.show(left.ty),
                self.show(right.ty)
            )),
        }
    }

    fn compare_scalars(&mut self, relation: Relation, left: &Value, right: &Value) -> Flow<Value> {
        let (left, right) = (self.expr(left)?, self.expr(right)?);
        let truth = self.tree.compare(relation, left, right);
        self.hold(Type::BOOL, truth)
    }

    fn compare_floats(&mut self, relation: Relation, left: Value, right: Value) -> Flow<Value> {
        if [&left, &right].iter().any(|value| value.known().is_none() && self.types.is_integer(value.ty)) {
            return self.refuse("comparing a run-time integer with a float");
        }
        let [left, right] = self.peers([left, right])?;
        match left.known().zip(right.known()) {
            Some((left, right)) => Ok(Value::bool(holds(relation, left.as_float().partial_cmp(&right.as_float())))),
            None => self.compare_scalars(relation, &left, &right),
        }
    }

    /// The least and the greatest that an integer may be.
    pub fn bounds(&self, value: &Value) -> (num_bigint::BigInt, num_bigint::BigInt) {
        value
            .as_int()
            .map(|known| (known.clone(), known.clone()))
            .or_else(|| self.types.range(value.ty))
            .unwrap_or_default()
    }

    fn compare_integers(&mut self, relation: Relation, left: Value, right: Value) -> Flow<Value> {
        let (a, b) = (self.bounds(&left), self.bounds(&right));
        if left.known().or(right.known()).is_some() {
            let (least, most) = (a.0.cmp(&b.1), a.1.cmp(&b.0));
            let mut orders = [Ordering::Less, Ordering::Equal, Ordering::Greater]
                .into_iter()
                .filter(|order| (least..=most).contains(order));
            let truth = holds(relation, Some(least));
            if orders.all(|order| holds(relation, Some(order)) == truth) {
                return Ok(Value::bool(truth));
            }
        }
        let ty = self.types.fitting(&a.0.min(b.0), &a.1.max(b.1));
        if let Some((65 | 129, true)) = self.types.as_int(ty) {
            return self.compare_mixed(relation, left, right);
        }
        let (left, right) = (self.convert(&left, ty)?, self.convert(&right, ty)?);
        self.compare_scalars(relation, &left, &right)
    }

    /// Of a signed integer and an unsigned one that is as wide as a register or a pair.
    fn compare_mixed(&mut self, relation: Relation, left: Value, right: Value) -> Flow<Value> {
        let is_left = self.bounds(&left).0 < 0.into();
        let (signed, unsigned) = if is_left { (&left, right.ty) } else { (&right, left.ty) };
        if self.types.as_int(unsigned).is_none_or(|it| it.1) || !self.types.holds(unsigned, &self.bounds(signed).1) {
            let [left, right] = self.peers([left, right])?;
            return self.compare_scalars(relation, &left, &right);
        }
        let is_negative = self.compare(Relation::Lt, signed.clone(), Value::int(signed.ty, 0))?;
        let settled = Value::bool(holds(relation, Some(if is_left { Ordering::Less } else { Ordering::Greater })));
        let unsettled = |this: &mut Self| {
            let (left, right) = (this.convert(&left, unsigned)?, this.convert(&right, unsigned)?);
            this.compare_scalars(relation, &left, &right)
        };
        self.either(&is_negative, &Hint::of(Type::BOOL), |_| Ok(settled), unsettled)
    }

    fn same(&mut self, left: Value, right: Value) -> Flow<Value> {
        for (one, other) in [(&left, &right), (&right, &left)] {
            match &self.types[one.ty] {
                Shape::Optional(_) if other.ty == Type::NULL => {
                    return self.has_payload(one).and_then(|it| self.not(&it));
                }
                Shape::Fallible { .. } if self.types.is_errors(other.ty) => {
                    let known = one.known().map(|_| self.has_payload(one)).transpose()?;
                    let code = self.part(one, ERROR)?;
                    return if known.is_some_and(|it| it.as_truth() == Some(true)) {
                        Ok(Value::bool(false))
                    } else {
                        self.equal(&code, other)
                    };
                }
                Shape::Errors(_) if self.types.is_errors(other.ty) => return self.equal(one, other),
                _ if self.declared_class(one.ty) == Some(Class::Union)
                    && self.class(other.ty) != Some(Class::Union) =>
                {
                    return self.active_tag(one).and_then(|tag| self.same(tag, other.clone()));
                }
                _ if other.ty == Type::NULL && one.ty != Type::NULL => return self.expected("an optional", one.ty),
                _ => {}
            }
        }
        let [left, right] = self.peers([left, right])?;
        let ty = if let Shape::Optional(_) = self.types[left.ty] { self.part_type(left.ty, PAYLOAD)? } else { left.ty };
        match &self.types[ty] {
            Shape::Pointer(pointer) if pointer.reach == Reach::Slice => {}
            Shape::Array(_) | Shape::Optional(_) | Shape::Fallible { .. } => {}
            _ if matches!(self.class(ty), Some(Class::Struct | Class::Union)) => {}
            _ => return self.equal(&left, &right),
        }
        self.error(format!("`==` does not take `{}`; see `std.meta.eql` and `std.mem.eql`", self.show(left.ty)))
    }

    /// Of values of one type, part by part.
    pub fn equal(&mut self, left: &Value, right: &Value) -> Flow<Value> {
        match left.known().zip(right.known()) {
            // The same address may be written in several ways, such as that of an array and of its first element.
            Some((a @ Const::Pointer(_), b @ Const::Pointer(_))) if a != b && !self.frame.is_comptime => {}
            Some((a, b)) => return Ok(Value::bool(a.equals(b))),
            None => {}
        }
        let (a, b) = (self.expr(left)?, self.expr(right)?);
        if self.tree.types.scalar(self.tree.ty(a)).is_some() {
            return self.compare_scalars(Relation::Eq, left, right);
        }
        let truth = self.tree.equal(a, b);
        self.hold(Type::BOOL, truth)
    }
}
