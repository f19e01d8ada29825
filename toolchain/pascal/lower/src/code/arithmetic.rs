//! Operators on numbers and Booleans.

use pxx_ir::{self as ir, Cond, Overflow, Type, Value};
use pxx_sema::model::{OrdinalClass, TypeId};
use pxx_sema::tree::{Binary, ExprId, Unary};

use super::Lowerer;
use crate::runtime::Runtime;

impl Lowerer<'_, '_> {
    pub(super) fn is_boolean(&self, ty: TypeId) -> bool {
        self.model.ordinal(ty).is_some_and(|ordinal| ordinal.class == OrdinalClass::Boolean)
    }

    pub(super) fn unary(&mut self, op: Unary, operand: ExprId, ty: TypeId) -> Value {
        let (value, scalar) = (self.value(operand), self.scalar(ty));
        let result = match op {
            Unary::Not if self.is_boolean(ty) => {
                let is_false = self.b.compare_const(Cond::Eq, value, 0);
                return self.b.resize(is_false, scalar.ty(), false);
            }
            Unary::Not => self.b.unary(ir::Unary::Not, value),
            Unary::Negate => self.b.unary(ir::Unary::Neg, value),
            Unary::Abs if scalar.ty().is_float() => self.b.unary(ir::Unary::Abs, value),
            Unary::Abs if self.model.is_signed(ty) => {
                let (is_negative, negated) =
                    (self.b.compare_const(Cond::Lt, value, 0), self.b.unary(ir::Unary::Neg, value));
                self.b.select(is_negative, negated, value)
            }
            Unary::Abs => value,
            Unary::Sqrt => self.b.unary(ir::Unary::Sqrt, value),
            Unary::Trunc => self.b.convert(ir::Unary::FloatToInt, value, Type::I64),
            Unary::Round => self.b.convert(ir::Unary::RoundToInt, value, Type::I64),
        };
        if scalar.bytes() < 4 { self.b.narrow(result, scalar) } else { result }
    }

    pub(super) fn binary(&mut self, op: Binary, left: ExprId, right: ExprId, is_checked: bool, ty: TypeId) -> Value {
        let ((left, right), scalar) = (self.operands(left, right), self.scalar(ty));
        let is_signed = self.model.is_signed(ty) || scalar.ty().is_float();
        let by_sign = |signed, unsigned| Some(if is_signed { signed } else { unsigned });
        let (operation, overflow) = match op {
            Binary::Add => (ir::Binary::Add, by_sign(Overflow::Add, Overflow::UAdd)),
            Binary::Sub => (ir::Binary::Sub, by_sign(Overflow::Sub, Overflow::USub)),
            Binary::Mul => (ir::Binary::Mul, by_sign(Overflow::Mul, Overflow::UMul)),
            Binary::Div => (if is_signed { ir::Binary::Div } else { ir::Binary::UDiv }, None),
            Binary::Mod => (if is_signed { ir::Binary::Rem } else { ir::Binary::URem }, None),
            Binary::And => (ir::Binary::And, None),
            Binary::Or => (ir::Binary::Or, None),
            Binary::Xor => (ir::Binary::Xor, None),
            Binary::Shl => (ir::Binary::Shl, None),
            Binary::Shr => (ir::Binary::Shr, None),
        };
        let overflow = overflow.filter(|_| is_checked && scalar.ty().is_int());
        if scalar.bytes() < 4 {
            let exact = self.b.binary(operation, left, right);
            if matches!(op, Binary::And | Binary::Or | Binary::Xor) {
                return exact;
            }
            let result = self.b.narrow(exact, scalar);
            if overflow.is_some() {
                let is_changed = self.b.compare(Cond::Ne, result, exact);
                self.fail_if(is_changed, Runtime::OverflowError);
            }
            return result;
        }
        if let Some(overflow) = overflow {
            let overflows = self.b.overflows(overflow, left, right);
            self.fail_if(overflows, Runtime::OverflowError);
        }
        self.b.binary(operation, left, right)
    }
}
