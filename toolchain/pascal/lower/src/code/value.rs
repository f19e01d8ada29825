//! Scalar expressions: which kind goes where, constants, and conversions.

use std::mem::discriminant;

use pxx_ir::{Binary, Cond, Scalar, Type, Unary, Value};
use pxx_sema::model::{self, Binding, TypeId, TypeKind};
use pxx_sema::tree::{Conversion, ExprId, ExprKind};
use smallvec::SmallVec;

use super::Lowerer;
use super::place::Use;
use crate::data::PartKind;
use crate::runtime::Runtime;

impl Lowerer<'_, '_> {
    /// An integer narrower than 32 bits is extended as its type is signed.
    pub(super) fn value(&mut self, id: ExprId) -> Value {
        let expr = self.expr(id);
        match expr.kind {
            ExprKind::Constant(ref value) => self.constant(value, expr.ty),
            ExprKind::Variable(_) | ExprKind::Field { .. } | ExprKind::Index { .. } | ExprKind::Deref(_) => {
                let place = self.place(id, Use::Read);
                self.load(place, expr.ty)
            }
            _ if self.makes_reference(id) => {
                let value = self.owned(id);
                self.hold(value, expr.ty);
                value
            }
            ExprKind::Zero => self.b.zero(self.scalar(expr.ty).ty()),
            ExprKind::Address(ref address) => {
                let target = self.unit.target(address);
                self.address_of(target)
            }
            ExprKind::AddressOf(operand) => self.escaping(true, |this| this.address_for(operand, Use::Read)),
            ExprKind::Offset { pointer, bytes } => {
                let (pointer, bytes) = self.operands(pointer, bytes);
                self.b.binary(Binary::Add, pointer, bytes)
            }
            ExprKind::Convert(conversion, operand) => self.convert(conversion, operand, expr.ty),
            ExprKind::Binary { .. } | ExprKind::SetOf(_) if self.is_set(expr.ty) => self.small_set(id),
            ExprKind::Unary(op, operand) => self.unary(op, operand, expr.ty),
            ExprKind::Binary { op, left, right, overflow_check } => {
                self.binary(op, left, right, overflow_check, expr.ty)
            }
            ExprKind::Compare(..) | ExprKind::AndAlso(..) | ExprKind::OrElse(..) | ExprKind::In { .. } => {
                let truth = self.truth(id);
                self.b.resize(truth, self.scalar(expr.ty).ty(), false)
            }
            ExprKind::Length(operand) => self.length(operand),
            ExprKind::Call(ref call) => self.call(call, None),
            ExprKind::Bind { callee, receiver } => self.bound(callee, receiver, Binding::Plain)[0],
            ExprKind::IsClass { value, target } => self.is_class(value, target),
            ExprKind::AsClass { value, target } => self.escaping(true, |this| this.as_class(value, target)),
            ExprKind::IsInterface { value, target } => self.is_interface(value, target),
            ExprKind::AsInterface(value) => self.as_interface(value, expr.ty),
            ExprKind::After(ref statements, value) => {
                self.statements_inside(statements);
                self.value(value)
            }
            ref other => unreachable!("{other:?} is not a scalar"),
        }
    }

    /// Whether evaluating an expression yields a counted pointer that nothing owns yet.
    #[inline]
    pub(super) fn makes_reference(&self, id: ExprId) -> bool {
        let expr = self.expr(id);
        let is_maker = match expr.kind {
            ExprKind::Call(_) | ExprKind::Concat(_) | ExprKind::ArrayOf(_) | ExprKind::AsInterface(_) => true,
            ExprKind::Convert(Conversion::ToDynArray, _) => true,
            ExprKind::Convert(Conversion::ToInterface, instance) => self.is_delegated(self.ty(instance), expr.ty),
            _ => false,
        };
        is_maker && self.counted(expr.ty).is_some()
    }

    /// A counted pointer that the caller must store or release.
    pub(super) fn owned(&mut self, id: ExprId) -> Value {
        let expr = self.expr(id);
        let kind = self.counted(expr.ty).expect("only counted pointers are owned");
        match (&expr.kind, kind) {
            (ExprKind::Call(call), _) => self.call(call, None),
            (ExprKind::Concat(parts), PartKind::Array(element)) => self.join_arrays(parts, element),
            (ExprKind::Concat(parts), _) => self.join_strings(parts, expr.ty),
            (ExprKind::ArrayOf(_) | ExprKind::Convert(Conversion::ToDynArray, _), PartKind::Array(element)) => {
                self.join_arrays(&[id], element)
            }
            (&ExprKind::AsInterface(value), _) => self.as_interface(value, expr.ty),
            (&ExprKind::Convert(Conversion::ToInterface, instance), _) if self.makes_reference(id) => {
                self.convert(Conversion::ToInterface, instance, expr.ty)
            }
            (&ExprKind::Convert(Conversion::Reinterpret | Conversion::Resize, operand), _)
                if self.counted(self.ty(operand)).is_some_and(|other| discriminant(&other) == discriminant(&kind)) =>
            {
                self.owned(operand)
            }
            (ExprKind::After(statements, value), _) => {
                self.statements_inside(statements);
                self.owned(*value)
            }
            _ => {
                let value = self.value(id);
                self.retain(value, kind);
                value
            }
        }
    }

    /// Evaluates two operands. As in Free Pascal, a variable that needs no conversion is read after a call beside it.
    #[inline]
    pub(super) fn both<T>(&mut self, left: ExprId, right: ExprId, evaluate: fn(&mut Self, ExprId) -> T) -> (T, T) {
        let is_variable = matches!(self.expr(left).kind, ExprKind::Variable(_) | ExprKind::Field { .. });
        if is_variable && self.calls(right) && !self.calls(left) {
            let right = evaluate(self, right);
            return (evaluate(self, left), right);
        }
        (evaluate(self, left), evaluate(self, right))
    }

    pub(super) fn operands(&mut self, left: ExprId, right: ExprId) -> (Value, Value) {
        self.both(left, right, Self::value)
    }

    /// Evaluates from left to right those that make calls, and then the others.
    pub(super) fn in_order<T>(
        &mut self,
        list: &[ExprId],
        evaluate: impl Fn(&mut Self, ExprId) -> T,
    ) -> SmallVec<[T; 4]> {
        let early: SmallVec<[_; 4]> = list.iter().map(|&id| self.calls(id).then(|| evaluate(self, id))).collect();
        early.into_iter().zip(list).map(|(early, &id)| early.unwrap_or_else(|| evaluate(self, id))).collect()
    }

    pub(super) fn constant(&mut self, value: &model::Value, ty: TypeId) -> Value {
        let scalar = self.scalar(ty);
        match (value, self.kind(ty)) {
            (&model::Value::Int(value), _) => self.b.int(scalar.ty(), scalar.extend(value as i64)),
            (model::Value::Real(real), &TypeKind::Float(format)) => self.b.float(scalar.ty(), real.bits(format)),
            (model::Value::Set(members), &TypeKind::Set { first, .. }) => {
                let bytes = members.stored(first, scalar.bytes().into()).zip((0..).step_by(8));
                self.b.int(scalar.ty(), bytes.fold(0, |bits, (byte, shift)| bits | i64::from(byte) << shift))
            }
            (model::Value::Text(text), _) if text.is_empty() && self.counted(ty).is_some() => self.b.word(0),
            (model::Value::Wide(text), _) if text.is_empty() && self.counted(ty).is_some() => self.b.word(0),
            _ => {
                let target = self.unit.string(value, ty);
                self.address_of(target)
            }
        }
    }

    fn convert(&mut self, conversion: Conversion, operand: ExprId, ty: TypeId) -> Value {
        let (from, to) = (self.ty(operand), self.scalar(ty));
        match conversion {
            Conversion::Reinterpret => {
                let is_escaping = self.model.is_managed(from) && !self.model.is_managed(ty);
                if is_escaping {
                    self.escaping(true, |this| this.reinterpret(operand, ty))
                } else {
                    self.reinterpret(operand, ty)
                }
            }
            Conversion::Resize | Conversion::ResizeChecked => {
                let is_escaping = self.counted(from).is_some();
                let value =
                    if is_escaping { self.escaping(true, |this| this.value(operand)) } else { self.value(operand) };
                if conversion == Conversion::ResizeChecked {
                    self.check_range(value, from, ty);
                }
                self.resize_integer(value, self.scalar(from), self.model.is_signed(from), to)
            }
            Conversion::IntToFloat => {
                let (value, scalar) = (self.value(operand), self.scalar(from));
                match (scalar, self.model.is_signed(from)) {
                    (Scalar::I64 | Scalar::U32, false) => self.b.convert(Unary::UnsignedToFloat, value, to.ty()),
                    _ => self.b.convert(Unary::SignedToFloat, value, to.ty()),
                }
            }
            Conversion::FloatToFloat => {
                let value = self.value(operand);
                if self.b.ty(value) == to.ty() { value } else { self.b.convert(Unary::FloatToFloat, value, to.ty()) }
            }
            Conversion::Set => {
                let converted = self.converted_set(operand, ty);
                self.load(converted, ty)
            }
            Conversion::ToInterface => {
                let instance = self.value(operand);
                self.interface_of(instance, from, ty)
            }
            Conversion::ToCharPointer => {
                let string = self.escaping(true, |this| this.value(operand));
                self.or_empty(string, true)
            }
            Conversion::ToOpenArray | Conversion::ToDynArray => {
                unreachable!("{conversion:?} yields no borrowed scalar")
            }
        }
    }

    pub(super) fn resize_integer(&mut self, value: Value, from: Scalar, is_signed: bool, to: Scalar) -> Value {
        let keeps_every_value = from == to || from.bytes() < to.bytes() && (to.is_signed() || !is_signed);
        match self.b.function.as_const(value) {
            Some(bits) if to.bytes() < 4 => self.b.int(Type::I32, to.extend(bits)),
            _ if to.bytes() >= 4 || keeps_every_value => self.b.resize(value, to.ty(), is_signed),
            _ => self.b.narrow(value, to),
        }
    }

    pub(super) fn reinterpret(&mut self, operand: ExprId, ty: TypeId) -> Value {
        let to = self.scalar(ty);
        let from = crate::passing::scalar(self.model, self.ty(operand)).filter(|from| {
            let are_integers = from.ty().is_int() && to.ty().is_int();
            from.bytes() == to.bytes() || are_integers && (from.bytes() > to.bytes() || !self.is_place(operand))
        });
        let Some(from) = from else {
            let place = self.reinterpreted(operand, ty, Use::Read);
            return self.load(place, ty);
        };
        let value = self.value(operand);
        match (from.ty().is_int(), to.ty().is_int()) {
            (true, true) => self.resize_integer(value, from, from.is_signed(), to),
            (false, false) => value,
            _ => self.b.convert(Unary::Bitcast, value, to.ty()),
        }
    }

    /// Reports run-time error 201 unless `value`, of the type `from`, lies in the range of `to`.
    fn check_range(&mut self, value: Value, from: TypeId, to: TypeId) {
        let Some(range) = self.model.ordinal(to) else { return };
        let (least, most) = model::storage_range(self.model[from].size, self.model.is_signed(from));
        let (low, high) = (range.low.max(least), range.high.min(most));
        if (low, high) != (least, most) {
            let is_outside = self.range_test(value, low, high, false);
            self.fail_if(is_outside, Runtime::RangeError);
        }
    }

    /// Whether `value` lies inside, or else outside, a range that its type can hold.
    pub(super) fn range_test(&mut self, value: Value, low: i128, high: i128, inside: bool) -> Value {
        let holds = |cond: Cond| if inside { cond } else { cond.negated() };
        if low > high {
            return self.b.int(Type::I32, (!inside).into());
        }
        if low == high {
            return self.b.compare_const(holds(Cond::Eq), value, low as i64);
        }
        let distance = if low == 0 { value } else { self.b.binary_const(Binary::Sub, value, low as i64) };
        self.b.compare_const(holds(Cond::ULe), distance, (high - low) as i64)
    }
}
