//! The conversions that need no cast, and the one type that several values can all take.

use std::collections::BTreeSet;

use pxx_typed::ExprKind;
use rustc_apfloat::Float;

use crate::constants::{Const, ERROR, PAYLOAD, whole_part};
use crate::expressions::Hint;
use crate::syntax::{Class, Reach};
use crate::types::{Errors, Pointer, Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

impl Checker<'_> {
    pub fn coerce(&mut self, value: Value, to: Type) -> Flow<Value> {
        let (from, value) = (value.ty, self.load(value)?);
        if from == to || from == Type::UNDEFINED || self.is_alike(from, to)? {
            return Ok(value.retyped(to));
        }
        match self.converted(value, to)? {
            Some(value) => Ok(value),
            None => self.expected(&format!("`{}`", self.show(to)), from),
        }
    }

    /// Whether the bits of any `from` are the same value as a `to`.
    fn is_alike(&mut self, from: Type, to: Type) -> Flow<bool> {
        Ok(match (self.types[from].clone(), self.types[to].clone()) {
            _ if from == to => true,
            (Shape::Int { .. }, Shape::Int { .. }) => self.types.as_int(from) == self.types.as_int(to),
            (Shape::Errors(_), Shape::Errors(Errors::Any)) => true,
            (Shape::Errors(_), Shape::Errors(Errors::Inferred(instance))) => {
                self.functions.instances[instance].error_sets.insert(from);
                true
            }
            (Shape::Errors(_), Shape::Errors(Errors::Listed(all))) => {
                self.error_codes(from)?.is_some_and(|own| own.is_subset(&all))
            }
            (Shape::Optional(a), Shape::Optional(b)) => self.is_alike(a, b)?,
            (Shape::Fallible { errors: own, payload: a }, Shape::Fallible { errors, payload: b }) => {
                self.is_alike(a, b)? && self.is_alike(own, errors)?
            }
            (Shape::Array(a), Shape::Array(b)) => {
                a.count == b.count && a.sentinel == b.sentinel && self.is_alike(a.element, b.element)?
            }
            (Shape::Pointer(a), Shape::Pointer(b)) => a.reach == b.reach && self.points_alike(&a, &b)?,
            (Shape::Function { params: own, result: a }, Shape::Function { params, result: b }) => {
                let mut is_alike = own.len() == params.len() && self.is_alike(a, b)?;
                for (own, given) in own.into_iter().zip(params) {
                    is_alike &= self.is_alike(given, own)?;
                }
                is_alike
            }
            _ => false,
        })
    }

    fn points_alike(&mut self, from: &Pointer, to: &Pointer) -> Flow<bool> {
        let keeps_promises = (to.is_const || !from.is_const) && (to.sentinel.is_none() || to.sentinel == from.sentinel);
        Ok(keeps_promises && self.is_alike(from.to, to.to)? && (to.is_const || self.is_alike(to.to, from.to)?))
    }

    fn converted(&mut self, value: Value, to: Type) -> Flow<Option<Value>> {
        let from = value.ty;
        Ok(Some(match (self.types[from].clone(), self.types[to].clone()) {
            _ if self.types.is_number(from) && self.types.is_number(to) => return self.converted_number(&value, to),
            (_, Shape::Optional(_)) if from == Type::NULL => Value::new(to, Const::Null),
            (Shape::Optional(_), Shape::Optional(inner)) if !self.is_alike(from, inner)? => {
                self.rewrapped(&value, to)?
            }
            (Shape::Fallible { .. }, Shape::Fallible { .. }) => self.rewrapped(&value, to)?,
            (Shape::Errors(_), Shape::Fallible { errors, .. }) => {
                self.coerce(value, errors).and_then(|it| self.in_case(to, ERROR, it))?
            }
            (_, Shape::Optional(payload) | Shape::Fallible { payload, .. }) => {
                self.coerce(value, payload).and_then(|it| self.in_case(to, PAYLOAD, it))?
            }
            (Shape::Errors(_), Shape::Errors(Errors::Listed(all)))
                if value.as_count().is_some_and(|code| all.contains(&code)) =>
            {
                value.retyped(to)
            }
            (Shape::Pointer(own), Shape::Pointer(wanted)) => return self.converted_pointer(value, &own, &wanted, to),
            (_, Shape::Pointer(_)) if self.types.is_function(from) => {
                self.address_of(value).and_then(|it| self.coerce(it, to))?
            }
            (
                Shape::Array(_) | Shape::Anonymous { is_tuple: true, .. },
                Shape::Array(_) | Shape::Anonymous { is_tuple: true, .. },
            ) => {
                return self.converted_elements(value, to);
            }
            _ => return self.converted_tag(value, to),
        }))
    }

    fn converted_number(&mut self, value: &Value, to: Type) -> Flow<Option<Value>> {
        let Some(constant) = value.known() else {
            let widens = match (&self.types[value.ty], &self.types[to]) {
                (Shape::Float(own), Shape::Float(wanted)) => own <= wanted,
                (Shape::Int { .. }, Shape::Int { .. }) => self.types.covers(to, value.ty),
                _ => false,
            };
            return widens.then(|| self.convert(value, to)).transpose();
        };
        let is_exact = match (constant, self.types.is_float(to)) {
            (Const::Undefined, _) => return Ok(Some(value.retyped(to))),
            (Const::Int(number), false) => self.types.holds(to, number),
            (_, false) => {
                constant.as_float().is_some_and(|it| it.is_integer() && self.types.holds(to, &whole_part(it)))
            }
            (_, true) => {
                let (own, new) = (constant.as_float(), self.convert(value, to)?.known().and_then(Const::as_float));
                value.ty == Type::COMPTIME_FLOAT || own == new || own.is_some_and(Float::is_nan)
            }
        };
        if !is_exact {
            let shown = constant
                .as_int()
                .map_or_else(|| constant.as_float().unwrap_or_default().to_string(), ToString::to_string);
            return self.error(format!("`{}` cannot represent {shown}", self.show(to)));
        }
        self.convert(value, to).map(Some)
    }

    /// From one optional or error union to another.
    fn rewrapped(&mut self, value: &Value, to: Type) -> Flow<Value> {
        let (truth, is_optional) = (self.has_payload(value)?, matches!(self.types[to], Shape::Optional(_)));
        let then = |this: &mut Self| this.part(value, PAYLOAD).and_then(|payload| this.coerce(payload, to));
        let otherwise = |this: &mut Self| match is_optional {
            true => Ok(Value::new(to, Const::Null)),
            false => this.part(value, ERROR).and_then(|error| this.coerce(error, to)),
        };
        self.either(&truth, &Hint::of(to), then, otherwise)
    }

    fn converted_pointer(&mut self, value: Value, own: &Pointer, wanted: &Pointer, to: Type) -> Flow<Option<Value>> {
        let keeps_const = wanted.is_const || !own.is_const;
        let array = self.types.as_array(own.to).filter(|_| own.reach == Reach::One);
        let fits = match (own.reach, wanted.reach, array) {
            (Reach::One | Reach::Many, Reach::One, _) if wanted.to == Type::OPAQUE => keeps_const,
            (_, Reach::One, Some(array)) => {
                keeps_const && self.types.array(array.element, array.count, None) == wanted.to
            }
            (_, reach, Some(array)) => {
                let is_const = own.is_const && array.count > 0;
                let fits = self
                    .points_alike(&Pointer { reach, is_const, to: array.element, sentinel: array.sentinel }, wanted)?;
                if fits && reach == Reach::Slice {
                    let first = value.retyped(self.part_type(to, 0)?);
                    return self.aggregate(to, vec![first, Value::count(array.count)]).map(Some);
                }
                fits
            }
            (Reach::One, Reach::Slice | Reach::Many, _) if self.types.is_tuple(own.to) => {
                let count = self.fields(own.to)?.len();
                let (tuple, array) = (self.follow(value)?, self.types.array(wanted.to, count, wanted.sentinel.clone()));
                let pointer = self.coerce(tuple, array).and_then(|array| self.address_of(array))?;
                return self.coerce(pointer, to).map(Some);
            }
            (Reach::One, Reach::One, _) => keeps_const && self.types.array(own.to, 1, None) == wanted.to,
            (Reach::Slice, Reach::Many, _) if own.sentinel.is_some() && self.points_alike(own, wanted)? => {
                return Ok(Some(self.part(&value, 0)?.retyped(to)));
            }
            _ => false,
        };
        Ok(fits.then(|| value.retyped(to)))
    }

    fn converted_elements(&mut self, value: Value, to: Type) -> Flow<Option<Value>> {
        let (count, parts) = (self.length(&Value::new(to, Const::Undefined))?, self.elements(value)?);
        if count.as_count() != Some(parts.len()) {
            return Ok(None);
        }
        let part = |(index, part)| self.part_type(to, index).and_then(|ty| self.coerce(part, ty));
        let parts = parts.into_iter().enumerate().map(part).collect::<Flow<_>>()?;
        self.aggregate(to, parts).map(Some)
    }

    /// Among enum literals, enums and unions.
    fn converted_tag(&mut self, value: Value, to: Type) -> Flow<Option<Value>> {
        Ok(Some(match (value.known(), self.class(to)) {
            (Some(Const::Tag(name)), Some(class @ (Class::Enum | Class::Union))) => {
                let (index, tag) =
                    (self.require_field(to, name)?, if class == Class::Enum { to } else { self.tag_type(to)? });
                self.enum_value(tag, index).and_then(|value| self.coerce(value, to))?
            }
            (_, Some(Class::Enum))
                if self.declared_class(value.ty) == Some(Class::Union) && self.tag_type(value.ty)? == to =>
            {
                self.active_tag(&value)?
            }
            (known, Some(Class::Union)) if self.tag_type(to)? == value.ty => {
                let (names, fields) = (self.fields(value.ty)?, self.fields(to)?);
                let case = known.and_then(|known| names.iter().position(|name| name.fixed.as_ref() == Some(known)));
                let is_possible = |&(index, _): &(usize, _)| case.is_none_or(|case| case == index);
                if let Some((_, field)) = fields.iter().enumerate().filter(is_possible).find(|it| it.1.ty != Type::VOID)
                {
                    return self.error(format!("the field `{}` needs a value", field.name));
                }
                match case {
                    Some(case) => self.in_case(to, case, Value::VOID)?,
                    None => {
                        let (tag, layout) = (ExprKind::Record(vec![(0, self.expr(&value)?)]), self.layout(to)?);
                        Value::runtime(to, self.tree.add(tag, layout))
                    }
                }
            }
            _ => return Ok(None),
        }))
    }

    /// Absent for any error, which is also what a function has while its own set is being inferred.
    pub fn error_codes(&mut self, ty: Type) -> Flow<Option<BTreeSet<usize>>> {
        let (mut codes, mut sets, mut next) = (BTreeSet::new(), vec![ty], 0);
        while let Some(&set) = sets.get(next) {
            match self.types[set].clone() {
                Shape::Errors(Errors::Listed(own)) => codes.extend(own),
                Shape::Errors(Errors::Inferred(instance)) if self.define(instance)? => {
                    let new: Vec<_> =
                        self.functions.instances[instance].error_sets.iter().filter(|it| !sets.contains(it)).collect();
                    sets.extend(new);
                }
                _ => return Ok(None),
            }
            next += 1;
        }
        Ok(Some(codes))
    }

    pub fn merge_errors(&mut self, left: Type, right: Type) -> Flow<Type> {
        if left == right {
            return Ok(left);
        }
        let both = self.error_codes(left)?.zip(self.error_codes(right)?);
        Ok(both.map_or(Type::ANYERROR, |(left, right)| self.types.error_set(&left | &right)))
    }

    pub fn peers<const COUNT: usize>(&mut self, mut values: [Value; COUNT]) -> Flow<[Value; COUNT]> {
        let ty = self.peer_type(&values)?;
        for value in &mut values {
            self.require_defined(value)?;
            *value = self.coerce(value.clone(), ty)?;
        }
        Ok(values)
    }

    pub fn peer_type(&mut self, values: &[Value]) -> Flow<Type> {
        let has_known = values.iter().any(|value| value.known().is_some());
        values.iter().try_fold(Type::UNDEFINED, |ty, value| match self.peer(ty, value.ty, has_known)? {
            Some(ty) => Ok(ty),
            None => self.error(format!("`{}` and `{}` have no common type", self.show(ty), self.show(value.ty))),
        })
    }

    fn peer(&mut self, left: Type, right: Type, has_known: bool) -> Flow<Option<Type>> {
        if left == right {
            return Ok(Some(left));
        }
        let split = |ty: Type| match self.types[ty] {
            Shape::Fallible { errors, payload } => (Some(errors), payload),
            Shape::Errors(_) => (Some(ty), Type::UNDEFINED),
            _ => (None, ty),
        };
        if let ((a @ Some(_), left), (b, right)) | ((a, left), (b @ Some(_), right)) = (split(left), split(right)) {
            let errors = self.merge_errors(a.or(b).unwrap_or(Type::ANYERROR), b.or(a).unwrap_or(Type::ANYERROR))?;
            let fallible = |payload| Shape::Fallible { errors, payload };
            return Ok(self
                .peer(left, right, has_known)?
                .map(|it| if it == Type::UNDEFINED { errors } else { self.types.intern(fallible(it)) }));
        }
        let inner = |ty: Type| if ty == Type::NULL { Some(Type::UNDEFINED) } else { self.types.payload(ty) };
        if let (a @ Some(_), b) | (a, b @ Some(_)) = (inner(left), inner(right)) {
            let payload = self.peer(a.unwrap_or(left), b.unwrap_or(right), has_known)?;
            return Ok(payload
                .map(|it| if it == Type::UNDEFINED { Type::NULL } else { self.types.intern(Shape::Optional(it)) }));
        }
        for (one, other) in [(left, right), (right, left)] {
            if self.absorbs(one, other)? {
                return Ok(Some(one));
            }
        }
        Ok(match (self.types[left].clone(), self.types[right].clone()) {
            (Shape::Int { bits: own, .. }, Shape::Int { bits, .. }) if has_known => {
                Some(if bits > own { right } else { left })
            }
            (Shape::Pointer(a), Shape::Pointer(b)) => self.peer_pointer(a, b)?,
            _ => None,
        })
    }

    fn absorbs(&mut self, one: Type, other: Type) -> Flow<bool> {
        Ok(match (&self.types[one], &self.types[other]) {
            _ if other == Type::UNDEFINED => true,
            _ if other == Type::COMPTIME_INT => self.types.is_number(one),
            (Shape::Int { alias: None, .. }, Shape::Int { alias: Some(_), .. }) if self.types.covers(other, one) => {
                false
            }
            (Shape::Int { .. }, Shape::Int { .. }) => self.types.covers(one, other),
            (Shape::Float(own), Shape::Float(bits)) => own >= bits,
            (Shape::Float(_), _) => self.types.is_number(other),
            (Shape::Array(_), Shape::Anonymous { .. }) => true,
            (Shape::Pointer(_), Shape::Function { .. }) => true,
            (Shape::Anonymous { fields, is_tuple: true }, Shape::Anonymous { .. }) => {
                fields.iter().all(|it| it.fixed.is_none())
            }
            _ if other == Type::ENUM_LITERAL => matches!(self.class(one), Some(Class::Enum | Class::Union)),
            _ => self.class(one) == Some(Class::Union) && self.tag_type(one)? == other,
        })
    }

    fn peer_pointer(&mut self, left: Pointer, right: Pointer) -> Flow<Option<Type>> {
        let is_const = left.is_const || right.is_const;
        if left.reach == Reach::One && right.reach == Reach::One && left.to == right.to {
            return Ok(Some(self.types.pointer(Reach::One, is_const, left.to)));
        }
        let as_slice = |pointer: &Pointer, other: &Pointer| match (pointer.reach, &self.types[pointer.to]) {
            (Reach::One, Shape::Array(array)) => {
                let is_const = pointer.is_const && array.count > 0;
                Pointer { reach: Reach::Slice, is_const, to: array.element, sentinel: array.sentinel.clone() }
            }
            (Reach::One, Shape::Anonymous { is_tuple: true, .. }) => other.clone(),
            _ => pointer.clone(),
        };
        let (left, right) = (as_slice(&left, &as_slice(&right, &left)), as_slice(&right, &as_slice(&left, &right)));
        let sentinel = left.sentinel.clone().filter(|_| left.sentinel == right.sentinel);
        let both = Pointer { is_const: left.is_const || right.is_const, sentinel, ..left };
        Ok((left.reach == right.reach && self.is_alike(right.to, left.to)?)
            .then(|| self.types.intern(Shape::Pointer(both))))
    }
}
