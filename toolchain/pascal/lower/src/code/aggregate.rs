//! Aggregate values that are no place: results, constants and constructors.

use pxx_ir::Region;
use pxx_sema::model::{self, Binding, TypeId, TypeKind};
use pxx_sema::tree::{Conversion, ExprId, ExprKind};

use super::Lowerer;
use super::place::{Place, Use};

impl Lowerer<'_, '_> {
    /// Puts the value somewhere, for the rest of the statement.
    pub(super) fn aggregate(&mut self, id: ExprId) -> Place {
        let expr = self.expr(id);
        let target = match (&expr.kind, self.kind(expr.ty)) {
            (_, TypeKind::OpenArray(_)) => return Place::at(self.open(id, Use::Read).0),
            (&ExprKind::Convert(Conversion::Set, operand), _) => return self.converted_set(operand, expr.ty),
            (ExprKind::Constant(model::Value::Set(members)), &TypeKind::Set { first, .. }) => {
                let ty = &self.model[expr.ty];
                let literal = self.unit.literal(members.stored(first, ty.size).collect(), ty.align);
                return Place::at(self.b.address(literal, 0)).within(Region::Constant);
            }
            (ExprKind::Constant(text @ (model::Value::Text(_) | model::Value::Wide(_))), _) => {
                let literal = self.unit.string(text, expr.ty);
                return Place::at(self.address_of(literal));
            }
            (ExprKind::Call(_), _) => self.result_temporary(expr.ty),
            _ => self.scratch(expr.ty),
        };
        self.build(id, Place::at(target));
        Place::at(target)
    }

    /// Makes the value in memory that its operands cannot see. Only a call's result owns what it refers to.
    pub(super) fn build(&mut self, id: ExprId, target: Place) {
        let expr = self.expr(id);
        match (&expr.kind, self.kind(expr.ty)) {
            (ExprKind::Zero | ExprKind::Constant(model::Value::Int(0)), _) => self.clear(target, expr.ty),
            (ExprKind::Call(call), _) => {
                let address = self.address(target);
                self.call(call, Some(address));
            }
            (ExprKind::Binary { .. } | ExprKind::SetOf(_), _) => self.build_set(id, target),
            (ExprKind::Concat(parts), _) => self.short_concatenation(target, expr.ty, parts),
            (ExprKind::ArrayOf(items), TypeKind::Array(array)) if array.bits.is_none() => {
                self.fill_row(target, items, array.element);
            }
            (ExprKind::ArrayOf(items), TypeKind::Array(array)) => {
                for (&item, index) in items.iter().zip(array.low..) {
                    let index = self.b.word(index);
                    let place = self.array_element(target, array, index);
                    self.put(place, array.element, item);
                }
            }
            (&ExprKind::Words(first, second), _) => {
                for (word, offset) in [(first, 0), (second, self.word)] {
                    let value = self.borrowed_word(word);
                    let place = self.moved(target, offset.into());
                    self.store(place, TypeId::POINTER, value);
                }
            }
            (&ExprKind::Bind { callee, receiver }, kind) => {
                let binding = if let TypeKind::Procedure(_, binding) = *kind { binding } else { Binding::Method };
                for (value, offset) in self.bound(callee, receiver, binding).into_iter().zip([0, self.word]) {
                    let place = self.moved(target, offset.into());
                    self.store(place, TypeId::POINTER, value);
                }
            }
            (ExprKind::Constant(_) | ExprKind::Convert(Conversion::Set | Conversion::Reinterpret, _), _)
            | (ExprKind::Variable(_) | ExprKind::Deref(_) | ExprKind::Field { .. } | ExprKind::Index { .. }, _)
            | (ExprKind::After(..), _) => {
                let source = self.place(id, Use::Read);
                self.copy(target, source, expr.ty);
            }
            (other, _) => unreachable!("{other:?} is not an aggregate"),
        }
    }

    /// A scalar as a whole word. What it points into is needed only for the statement, as in an `array of const`.
    fn borrowed_word(&mut self, id: ExprId) -> pxx_ir::Value {
        let value = match self.expr(id).kind {
            ExprKind::Convert(Conversion::Reinterpret, operand) if self.counted(self.ty(operand)).is_some() => {
                self.value(operand)
            }
            ExprKind::AddressOf(operand) => self.address_for(operand, Use::Read),
            _ => self.value(id),
        };
        self.b.resize(value, self.pointer, self.model.is_signed(self.ty(id)))
    }

    /// Writes a value into raw memory of the type `ty`, which only borrows it.
    pub(super) fn put(&mut self, target: Place, ty: TypeId, id: ExprId) {
        if self.is_scalar(ty) {
            let value = self.value(id);
            self.store(target, ty, value);
        } else if let TypeKind::ShortString { max } = *self.kind(ty) {
            let (source, target, max) =
                (self.address_for(id, Use::Read), self.address(target), self.b.word(max.into()));
            self.copy_short(target, max, source, id);
        } else if self.model.is_managed(ty) {
            let source = self.place(id, Use::Read);
            self.copy(target, source, ty);
        } else {
            self.build(id, target);
        }
    }
}
