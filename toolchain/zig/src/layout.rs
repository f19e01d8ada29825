//! Types and constants as the typed tree has them.
//!
//! An optional is its payload and a flag, unless a null pointer can stand for `null`. An error union is its payload
//! and a code. A payload that is absent is zeros, so that equal values have equal parts.

use std::cmp::Reverse;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use pxx_typed::{Expr, ExprKind, Kind, Ty};

use crate::constants::{Const, ERROR, PAYLOAD, to_double};
use crate::syntax::{Class, Reach};
use crate::types::{Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow};

/// The low 128 bits.
pub fn bits_of(number: &BigInt) -> i128 {
    (number & BigInt::from(u128::MAX)).to_u128().unwrap_or_default() as i128
}

impl Checker<'_> {
    pub fn layout(&mut self, ty: Type) -> Flow<Ty> {
        match self.types.layouts.get(&ty).copied() {
            Some(Some(layout)) => return Ok(layout),
            Some(None) => return self.error(format!("`{}` contains itself", self.show(ty))),
            None if self.is_comptime_only(ty)? => {
                return self.error(format!("a value of `{}` must be known at compile time", self.show(ty)));
            }
            None => self.types.layouts.insert(ty, None),
        };
        let layout = self.deeper(|this| this.lay_out(ty))?;
        self.types.layouts.insert(ty, Some(layout));
        Ok(layout)
    }

    fn lay_out(&mut self, ty: Type) -> Flow<Ty> {
        let kind = match self.types[ty].clone() {
            Shape::Simple { .. } => return Ok(if ty == Type::BOOL { Ty::BOOL } else { Ty::VOID }),
            Shape::Int { bits: 129.., .. } => return self.refuse("an integer of more than 128 bits at run time"),
            Shape::Int { bits, is_signed, .. } => return Ok(self.tree.types.int(bits, is_signed)),
            Shape::Float(bits) => return Ok(if bits == 32 { Ty::F32 } else { Ty::F64 }),
            Shape::Pointer(pointer) if pointer.reach == Reach::Slice => return Ok(Ty::SLICE),
            Shape::Pointer(_) | Shape::Function { .. } => return Ok(Ty::WORD),
            Shape::Errors(_) => return Ok(self.tree.types.int(16, false)),
            Shape::Array(it) => {
                Kind::Array(self.layout(it.element)?, it.count as u64 + u64::from(it.sentinel.is_some()))
            }
            Shape::Optional(payload) if self.is_nullable_pointer(ty) => return self.layout(payload),
            Shape::Optional(payload) => {
                Kind::Record(vec![("payload".into(), self.layout(payload)?), ("some".into(), Ty::BOOL)])
            }
            Shape::Fallible { errors, payload } => {
                // The set makes no difference, so a value can be taken for one of a wider set.
                if errors != Type::ANYERROR {
                    let widest = self.types.intern(Shape::Fallible { errors: Type::ANYERROR, payload });
                    return self.layout(widest);
                }
                Kind::Record(vec![("payload".into(), self.layout(payload)?), ("error".into(), self.layout(errors)?)])
            }
            _ if self.class(ty) == Some(Class::Enum) => return self.tag_type(ty).and_then(|tag| self.layout(tag)),
            _ if self.class(ty) == Some(Class::Union) => self.lay_out_union(ty)?,
            _ => self.lay_out_struct(ty)?,
        };
        Ok(self.tree.types.add(self.show(ty), kind))
    }

    fn lay_out_union(&mut self, ty: Type) -> Flow<Kind> {
        let (tag, mut cases) = (self.tag_type(ty)?, Vec::new());
        for (field, name) in self.fields(ty)?.iter().zip(self.fields(tag)?.iter()) {
            let number = name.fixed.as_ref().and_then(Const::as_int).map_or(0, bits_of);
            cases.push((number as i64, self.layout(field.ty)?));
        }
        Ok(Kind::Variants { tag: self.layout(tag)?, cases })
    }

    /// As in Zig, the most aligned fields come first.
    fn lay_out_struct(&mut self, ty: Type) -> Flow<Kind> {
        let mut parts = Vec::new();
        for (index, field) in self.fields(ty)?.iter().enumerate() {
            parts.push((
                index,
                field.name.to_string(),
                if field.fixed.is_some() { Ty::VOID } else { self.layout(field.ty)? },
            ));
        }
        if self.declared_class(ty) != Some(Class::ExternStruct) {
            parts.sort_by_key(|part| Reverse(self.tree.types.align(part.2)));
        }
        let mut slots = vec![0; parts.len()];
        parts.iter().enumerate().for_each(|(slot, part)| slots[part.0] = slot);
        self.types.slots.insert(ty, slots);
        Ok(Kind::Record(parts.into_iter().map(|(_, name, layout)| (name, layout)).collect()))
    }

    pub fn is_nullable_pointer(&self, ty: Type) -> bool {
        matches!(self.types[ty], Shape::Optional(payload) if self.types.as_pointer(payload).is_some())
    }

    pub fn size(&mut self, ty: Type) -> Flow<u64> {
        let layout = self.layout(ty)?;
        Ok(self.tree.types.size(layout))
    }

    pub fn slot(&mut self, ty: Type, index: usize) -> Flow<usize> {
        self.layout(ty)?;
        Ok(self.types.slots.get(&ty).map_or(index, |slots| slots[index]))
    }

    pub fn offset(&mut self, ty: Type, index: usize) -> Flow<u64> {
        let (layout, slot) = (self.layout(ty)?, self.slot(ty, index)?);
        let types = &self.tree.types;
        Ok(match types[layout].kind {
            _ if self.is_nullable_pointer(ty) => 0,
            Kind::Array(element, _) => types.size(element).wrapping_mul(index as u64),
            Kind::Variants { .. } => types.offset(layout, 1),
            _ => types.offset(layout, slot),
        })
    }

    pub fn part_type(&mut self, ty: Type, index: usize) -> Flow<Type> {
        Ok(match self.types[ty].clone() {
            Shape::Array(array) => array.element,
            Shape::Pointer(slice) if index == 0 => {
                self.types.intern(Shape::Pointer(crate::types::Pointer { reach: Reach::Many, ..slice }))
            }
            Shape::Pointer(_) => Type::USIZE,
            Shape::Fallible { errors, .. } if index == ERROR => errors,
            Shape::Optional(payload) | Shape::Fallible { payload, .. } => payload,
            _ => self.fields(ty)?[index].ty,
        })
    }

    pub fn assemble(&mut self, ty: Type, parts: &[Value]) -> Flow<Expr> {
        let layout = self.layout(ty)?;
        let kind = if let Some(array) = self.types.as_array(ty) {
            let sentinel = array.sentinel.map(|sentinel| Value::new(array.element, sentinel));
            ExprKind::Array(parts.iter().chain(&sentinel).map(|part| self.expr(part)).collect::<Flow<_>>()?)
        } else {
            let mut fields = Vec::new();
            for (index, part) in parts.iter().enumerate() {
                if !matches!(&self.types[ty], Shape::Anonymous { fields, .. } if fields[index].fixed.is_some()) {
                    fields.push((self.slot(ty, index)?, self.expr(part)?));
                }
            }
            ExprKind::Record(fields)
        };
        Ok(self.tree.add(kind, layout))
    }

    pub fn assemble_case(&mut self, ty: Type, case: usize, part: &Value) -> Flow<Expr> {
        let (layout, expr) = (self.layout(ty)?, self.expr(part)?);
        let fields = match self.types[ty] {
            _ if self.is_nullable_pointer(ty) => return Ok(expr),
            Shape::Optional(_) => vec![expr, self.tree.bool(true)],
            Shape::Fallible { errors, .. } if case == PAYLOAD => vec![expr, self.constant(errors, &Const::Null)?],
            Shape::Fallible { payload, .. } => vec![self.constant(payload, &Const::Null)?, expr],
            _ => return Ok(self.tree.add(ExprKind::Variant(case, expr), layout)),
        };
        Ok(self.tree.record(layout, fields))
    }

    /// `Const::Null` is zeros in any type.
    pub fn constant(&mut self, ty: Type, constant: &Const) -> Flow<Expr> {
        let (layout, array) = (self.layout(ty)?, self.types.as_array(ty));
        let kind = match constant {
            Const::Int(number) => return Ok(self.tree.int(layout, bits_of(number))),
            Const::Float(_) => ExprKind::Float(constant.as_float().map_or(0.0, to_double)),
            Const::Null => ExprKind::Zero,
            Const::Pointer(address) => return self.locate(address),
            Const::Function(closure) => ExprKind::Function(self.function_address(*closure)?),
            Const::Case(case, part) => {
                let part = Value::new(self.part_type(ty, *case)?, Const::clone(part));
                return self.assemble_case(ty, *case, &part);
            }
            Const::Repeat(part)
                if let Some(array) =
                    array.as_ref().filter(|it| it.sentinel.as_ref().is_none_or(|it| it == &**part)) =>
            {
                ExprKind::Repeat(self.constant(array.element, part)?)
            }
            Const::Parts(_) | Const::Repeat(_) => {
                let count =
                    if let Const::Parts(parts) = constant { parts.len() } else { array.map_or(0, |it| it.count) };
                let part = |index| Ok(Value::new(self.part_type(ty, index)?, constant.part(index).clone()));
                let parts = (0..count).map(part).collect::<Flow<Vec<_>>>()?;
                return self.assemble(ty, &parts);
            }
            Const::Undefined | Const::Void | Const::Type(_) | Const::Tag(_) => ExprKind::Undefined,
        };
        Ok(self.tree.add(kind, layout))
    }
}
