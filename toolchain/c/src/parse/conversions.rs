//! Conversions, which are folded on constants.

use pxx_base::Span;
use pxx_ir::{Cond, Scalar};

use super::{Parsed, Parser};
use crate::constant;
use crate::tree::*;
use crate::types::{Kind, Length, Ty};

impl Parser<'_> {
    /// `ty` is a scalar type.
    pub(super) fn format(&self, ty: Ty) -> Scalar {
        self.types.scalar(ty).expect("it is a scalar")
    }

    pub(super) fn wrong_type<T>(&mut self, wanted: &str, value: ExprId) -> Parsed<T> {
        self.fail(self.span_of(value), format!("expected {wanted}, found `{}`", self.types.describe(self.ty(value))))
    }

    /// An array or a function becomes its address.
    pub(super) fn rvalue(&mut self, value: ExprId) -> ExprId {
        match *self.types.kind(self.ty(value)) {
            Kind::Array(element, _) => self.address_as(value, element),
            Kind::Function(_) => self.address_as(value, self.ty(value)),
            _ => value,
        }
    }

    pub(super) fn address_as(&mut self, place: ExprId, target: Ty) -> ExprId {
        let (pointer, span) = (self.types.pointer_to(target), self.span_of(place));
        match self.fixed_address(place) {
            Some(address) => self.int(address, pointer, span),
            None => self.node(ExprKind::AddressOf(place), pointer, span),
        }
    }

    /// For the `&((T *)0)->member` of a home-made `offsetof`.
    fn fixed_address(&self, place: ExprId) -> Option<i64> {
        match *self.kind(place) {
            ExprKind::Deref(pointer) => self.int_of(pointer),
            ExprKind::Member(whole, position) => Some(self.fixed_address(whole)?.wrapping_add(position.offset as i64)),
            _ => None,
        }
    }

    pub(super) fn bit_width(&self, value: ExprId) -> Option<u32> {
        match *self.kind(value) {
            ExprKind::Member(_, position) => position.bits.map(|bits| bits.width),
            ExprKind::Assign(place, _) | ExprKind::Update { place, .. } | ExprKind::After(_, place) => {
                self.bit_width(place)
            }
            _ => None,
        }
    }

    pub(super) fn promoted_type(&self, value: ExprId) -> Ty {
        let ty = self.ty(value).plain();
        let is_narrow = ty.order() < Ty::INT.order() || self.bit_width(value).is_some_and(|width| width < 32);
        if self.types.is_integer(ty) && is_narrow { Ty::INT } else { ty }
    }

    pub(super) fn promoted(&mut self, value: ExprId) -> ExprId {
        let value = self.rvalue(value);
        self.convert(value, self.promoted_type(value))
    }

    /// The type as which one is passed where there is no prototype for it.
    pub(super) fn promoted_argument(&self, ty: Ty) -> Ty {
        match ty.plain() {
            Ty::FLOAT => Ty::DOUBLE,
            ty if self.types.is_integer(ty) && ty.order() < Ty::INT.order() => Ty::INT,
            ty => ty,
        }
    }

    /// Promotes it, and requires an integer.
    pub(super) fn integer(&mut self, value: ExprId) -> Parsed<ExprId> {
        if self.types.is_integer(self.ty(value)) {
            Ok(self.promoted(value))
        } else {
            self.wrong_type("an integer", value)
        }
    }

    /// The type in which two promoted arithmetic types meet.
    pub(super) fn common_type(&self, a: Ty, b: Ty) -> Ty {
        let (lesser, greater) = if a.order() < b.order() { (a, b) } else { (b, a) };
        let loses_values = self.types.is_integer(greater)
            && !self.types.is_signed(lesser)
            && self.types.size(lesser) == self.types.size(greater);
        if loses_values { greater.unsigned() } else { greater.plain() }
    }

    /// An `int` that is 1 unless the value is zero.
    pub(super) fn truth(&mut self, value: ExprId) -> Parsed<ExprId> {
        let value = self.promoted(value);
        if self.types.scalar(self.ty(value)).is_none() {
            return self.wrong_type("a number or a pointer", value);
        }
        if matches!(self.kind(value), ExprKind::Compare(..) | ExprKind::And(..) | ExprKind::Or(..)) {
            return Ok(value);
        }
        let zero = self.int(0, Ty::INT, self.span_of(value));
        let zero = self.convert(zero, self.ty(value));
        Ok(self.compare(Cond::Ne, value, zero))
    }

    /// The conversion must be one that a cast allows.
    pub(super) fn convert(&mut self, value: ExprId, to: Ty) -> ExprId {
        let (from, to, span) = (self.ty(value).plain(), to.plain(), self.span_of(value));
        if from == to {
            return value;
        }
        let kind = match (self.kind(value), self.types.is_float(to)) {
            _ if to == Ty::VOID => ExprKind::Convert(value),
            (&ExprKind::Int(value), false) => ExprKind::Int(self.types.wrap(to, value)),
            (&ExprKind::Int(value), true) => {
                let exact = if self.types.is_signed(from) { i128::from(value) } else { (value as u64).into() };
                ExprKind::Float(constant::float_of(exact, self.format(to)))
            }
            (&ExprKind::Float(bits), true) => {
                ExprKind::Float(constant::change_format(bits, self.format(from), self.format(to)))
            }
            (&ExprKind::Float(bits), false) if to == Ty::BOOL => {
                ExprKind::Int(constant::compare_floats(Cond::Ne, bits, 0, self.format(from)).into())
            }
            (&ExprKind::Float(bits), false) => {
                ExprKind::Int(self.types.wrap(to, constant::truncate(bits, self.format(from))))
            }
            _ => ExprKind::Convert(value),
        };
        self.node(kind, to, span)
    }

    pub(super) fn cast(&mut self, value: ExprId, to: Ty) -> Parsed<ExprId> {
        let (value, to) = (self.rvalue(value), to.plain());
        let (from, types) = (self.ty(value).plain(), &self.types);
        let are_scalars = types.scalar(from).is_some() && types.scalar(to).is_some();
        let mixes = |a: Ty, b: Ty| types.is_float(a) && types.target(b).is_some();
        if !(to == Ty::VOID || from == to || are_scalars && !mixes(from, to) && !mixes(to, from)) {
            return self.fail(
                self.span_of(value),
                format!("`{}` cannot be cast to `{}`", types.describe(from), types.describe(to)),
            );
        }
        // What is cast is no longer a place, nor a bit-field.
        Ok(match from == to && are_scalars && (self.is_place(value) || self.bit_width(value).is_some()) {
            true => self.node(ExprKind::Convert(value), to, self.span_of(value)),
            false => self.convert(value, to),
        })
    }

    pub(super) fn is_null(&self, value: ExprId) -> bool {
        self.int_of(value) == Some(0) && self.types.target(self.ty(value)).is_none_or(|target| target == Ty::VOID)
    }

    /// Converts as an assignment does. Pointers that do not match get a warning, as old code has many.
    pub(super) fn assignable(&mut self, value: ExprId, to: Ty) -> Parsed<ExprId> {
        let (value, to) = (self.rvalue(value), to.plain());
        let (from, types) = (self.ty(value).plain(), &self.types);
        let is_sound = match (types.target(from).map(Ty::plain), types.target(to).map(Ty::plain)) {
            _ if from == to && !matches!(types.kind(to), Kind::Void | Kind::Array(..))
                || types.is_arithmetic(from) && types.is_arithmetic(to) =>
            {
                true
            }
            (Some(a), Some(b)) => {
                let differ_in_sign = types.is_integer(a) && types.is_integer(b) && types.size(a) == types.size(b);
                a == Ty::VOID
                    || b == Ty::VOID
                    || types.are_compatible(a, b)
                    || differ_in_sign
                    || types.are_compatible(types.innermost(a).plain(), types.innermost(b).plain())
            }
            (Some(_), None) if types.is_integer(to) => to == Ty::BOOL,
            (None, Some(_)) if types.is_integer(from) => self.is_null(value),
            _ => return self.wrong_type(&format!("`{}`", types.describe(to)), value),
        };
        if !is_sound {
            self.warn(
                self.span_of(value),
                format!("`{}` becomes `{}` without a cast", self.types.describe(from), self.types.describe(to)),
            );
        }
        Ok(self.convert(value, to))
    }

    /// As in GNU C, `void` and a function count as one byte.
    pub(super) fn size_of(&mut self, ty: Ty, span: Span) -> Parsed<ExprId> {
        let size = match *self.types.kind(ty) {
            Kind::Array(_, Length::Variable(size)) => return Ok(self.local(size, span)),
            Kind::Void | Kind::Function(_) => 1,
            _ => self.fixed_size(ty, span)?,
        };
        Ok(self.int(size as i64, self.types.size_t(), span))
    }
}
