//! Assignment.
//!
//! A managed value is retained before the old one is released, so no case needs a test for aliasing.

use pxx_sema::model::{TypeId, TypeKind};
use pxx_sema::tree::{Conversion, ExprId, ExprKind, StmtId};

use super::Lowerer;
use super::place::{Place, Use};
use crate::data::PartKind;

impl Lowerer<'_, '_> {
    pub(super) fn assign(&mut self, target: ExprId, value: ExprId) {
        let ty = self.ty(target);
        if let Some(kind) = self.counted(ty) {
            return self.assign_counted(target, value, kind);
        }
        if self.is_scalar(ty) {
            let (place, value) = self.sides(target, |this| this.value(value));
            return self.store(place, ty, value);
        }
        if self.can_build_in_place(target, value) {
            let place = self.place(target, Use::Write);
            return self.build(value, place);
        }
        if matches!(self.kind(ty), TypeKind::ShortString { .. } | TypeKind::OpenString) {
            return self.assign_short(target, value);
        }
        if self.model.is_managed(ty) {
            return self.assign_managed(target, value, ty);
        }
        let (place, source) = self.sides(target, |this| this.place(value, Use::Read));
        self.copy(place, source, ty);
    }

    /// Lowers the assignment of a variable that is not used again by moving its count, if that is what this is.
    pub(super) fn hand_over(&mut self, statement: StmtId, target: ExprId, value: ExprId) -> bool {
        let (ty, ExprKind::Variable(variable)) = (self.ty(value), &self.expr(value).kind) else { return false };
        let Some(kind) = self.counted(ty).filter(|_| self.is_unshared(*variable)) else { return false };
        let source = self.home(*variable).address;
        let is_last = self.exit.as_ref().is_some_and(|exit| exit.can_hand_over(statement, source));
        if !is_last || !self.unit.is_released_silently(ty) || self.unit.effects.may_mention(target, *variable) {
            return false;
        }
        let (place, nil) = (self.place(target, Use::Write), self.b.word(0));
        let (value, previous) = (self.load(Place::at(source), ty), self.load(place, ty));
        self.store(place, ty, value);
        self.store(Place::at(source), ty, nil);
        self.release(previous, kind);
        true
    }

    /// As in Free Pascal, the target is found first only if that takes a call.
    #[inline]
    fn sides<T>(&mut self, target: ExprId, evaluate: impl FnOnce(&mut Self) -> T) -> (Place, T) {
        if self.calls(target) {
            return (self.place(target, Use::Write), evaluate(self));
        }
        let value = evaluate(self);
        (self.place(target, Use::Write), value)
    }

    fn can_build_in_place(&mut self, target: ExprId, value: ExprId) -> bool {
        let ty = self.ty(target);
        if self.model.is_managed(ty) || self.model[ty].size != self.model[self.ty(value)].size {
            return false;
        }
        match self.expr(value).kind {
            ExprKind::Zero => !matches!(self.kind(ty), TypeKind::OpenString),
            // A handler must find the old value if the call raises.
            ExprKind::Call(_) | ExprKind::Concat(_) if self.b.handler().is_none() && !self.calls(target) => {
                let variable = self.unit.effects.root(target).filter(|&variable| self.is_unshared(variable));
                variable.is_some_and(|variable| !self.unit.effects.may_mention(value, variable))
            }
            _ => false,
        }
    }

    fn assign_counted(&mut self, target: ExprId, value: ExprId, kind: PartKind) {
        if self.append_in_place(target, value, kind) {
            return;
        }
        let (place, value) = if self.can_raise(target) {
            // Until it is stored, the value must have an owner that an exception releases.
            let value = self.value(value);
            let place = self.place(target, Use::Write);
            self.retain(value, kind);
            (place, value)
        } else {
            self.sides(target, |this| this.owned(value))
        };
        self.replace(place, value, kind);
    }

    fn can_raise(&mut self, place: ExprId) -> bool {
        match self.expr(place).kind {
            ExprKind::Index { range_check: true, .. } => true,
            ExprKind::Index { base, index, .. } => self.calls(index) || self.can_raise(base),
            ExprKind::Field { base, .. } | ExprKind::Deref(base) => self.can_raise(base),
            _ => self.calls(place),
        }
    }

    /// Lowers `x := x + ...` without copying `x`, if that is what this is.
    fn append_in_place(&mut self, target: ExprId, value: ExprId, kind: PartKind) -> bool {
        let expr = self.expr(value);
        match (&expr.kind, kind) {
            (&ExprKind::Convert(Conversion::Reinterpret, inner), _) if self.counted(self.ty(inner)) == Some(kind) => {
                return self.append_in_place(target, inner, kind);
            }
            (ExprKind::Concat(parts), PartKind::String) if parts.len() > 1 && self.is_same_string(target, parts[0]) => {
                self.append_strings(target, &parts[1..], expr.ty);
            }
            (ExprKind::Concat(parts), PartKind::Array(element))
                if parts.len() == 2 && self.unit.effects.are_same(target, parts[0]) =>
            {
                let ((items, count), place) = (self.array_contents(parts[1], element), self.place(target, Use::Write));
                let array = self.load(place, expr.ty);
                let longer = self.extend_array(array, items, count, element);
                self.store(place, expr.ty, longer);
            }
            _ => return false,
        }
        true
    }

    fn assign_managed(&mut self, target: ExprId, value: ExprId, ty: TypeId) {
        let source = self.place(value, Use::Read);
        let place = self.place(target, Use::Write);
        if !matches!(self.expr(value).kind, ExprKind::Call(_)) || self.unit.runs_operators(ty) {
            return self.copy_managed(place, source, ty);
        }
        // A function's result hands over its counts.
        let (address, result) = (self.address(place), self.address(source));
        self.finalize(address, ty);
        self.copy(place, source, ty);
        self.initialize(result, ty);
    }
}
