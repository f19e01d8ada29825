//! Arithmetic. An integer is kept extended to its register. One of 128 bits lies in memory, and the run time works on it.

use pxx_ir::{Binary, Cond, Overflow, Type, Unary, Value};

use super::function::Lowerer;
use crate::tree::*;
use crate::types::Ty;

impl Lowerer<'_, '_> {
    pub fn float(&mut self, ty: Type, value: f64) -> Value {
        self.b.float(ty, if ty == Type::F32 { (value as f32).to_bits().into() } else { value.to_bits().into() })
    }

    fn wrap(&mut self, value: Value, ty: Ty) -> Value {
        let Some((bits, is_signed)) = self.types.as_int(ty) else { return value };
        match (self.b.ty(value).bits() - bits, self.types.scalar(ty)) {
            (0, _) => value,
            (_, Some(scalar)) if scalar.bytes() * 8 == bits => self.b.narrow(value, scalar),
            _ if !is_signed => self.b.binary_const(Binary::And, value, self.types.limits(ty).1 as i64),
            (spare, _) => {
                let raised = self.b.binary_const(Binary::Shl, value, spare.into());
                self.b.binary_const(Binary::Sar, raised, spare.into())
            }
        }
    }

    /// Absent for an expression of another kind.
    pub fn number(&mut self, expr: Expr) -> Option<Value> {
        let (tree, ty) = (self.tree, self.tree.ty(expr));
        Some(match *tree.kind(expr) {
            ExprKind::Primitive(name, operand) => {
                let value = self.value(operand);
                self.b.primitive(name, &[value], self.output.passed(ty)).expect("the IR has it")
            }
            ExprKind::Binary(op, left, right) => {
                let (left, right) = (self.value(left), self.count_or_value(right));
                let value = self.b.binary(self.operation(op, ty), left, right);
                if matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Shl) { self.wrap(value, ty) } else { value }
            }
            ExprKind::Checked(op, left, right, failure) => {
                let (left, right) = (self.value(left), self.value(right));
                let overflows = self.overflows(op, ty, left, right);
                self.fail_if(overflows, failure);
                // After the check, so that the result can take the register of an operand.
                self.b.binary(self.operation(op, ty), left, right)
            }
            ExprKind::Overflows(op, left, right) => {
                let (ty, left, right) = (tree.ty(left), self.value(left), self.value(right));
                self.overflows(op, ty, left, right)
            }
            ExprKind::Compare(relation, left, right) => self.compare(relation, left, right),
            ExprKind::Convert(operand) => {
                let value = self.value(operand);
                self.convert(value, tree.ty(operand), ty)
            }
            _ => return None,
        })
    }

    /// Only the count of a shift can be wide where the result is not.
    fn count_or_value(&mut self, expr: Expr) -> Value {
        let value = self.value(expr);
        if self.types.is_wide(self.tree.ty(expr)) { self.b.load(Type::I32, value, 0) } else { value }
    }

    fn operation(&self, op: Op, ty: Ty) -> Binary {
        match (op, self.types.is_signed(ty) || self.types.is_float(ty)) {
            (Op::Add, _) => Binary::Add,
            (Op::Sub, _) => Binary::Sub,
            (Op::Mul, _) => Binary::Mul,
            (Op::Div, true) => Binary::Div,
            (Op::Div, false) => Binary::UDiv,
            (Op::Rem, true) => Binary::Rem,
            (Op::Rem, false) => Binary::URem,
            (Op::And, _) => Binary::And,
            (Op::Or, _) => Binary::Or,
            (Op::Xor, _) => Binary::Xor,
            (Op::Shl, _) => Binary::Shl,
            (Op::Shr, true) => Binary::Sar,
            (Op::Shr, false) => Binary::Shr,
        }
    }

    fn fail_if(&mut self, condition: Value, failure: Expr) {
        let (fail, next) = (self.b.cold_block(), self.b.block());
        self.b.branch(condition, fail, next);
        self.b.switch_to(fail);
        let unused = self.slot(self.tree.ty(failure));
        self.scoped(failure, unused);
        self.b.unreachable();
        self.b.switch_to(next);
    }

    /// A wide left operand becomes the result.
    fn overflows(&mut self, op: Op, ty: Ty, left: Value, right: Value) -> Value {
        let (bits, is_signed) = self.types.as_int(ty).expect("it is an integer");
        if bits > 64 {
            return self.operate_wide(op, ty, left, right);
        }
        let checks = match op {
            Op::Add => [Overflow::UAdd, Overflow::Add],
            Op::Sub => [Overflow::USub, Overflow::Sub],
            _ => [Overflow::UMul, Overflow::Mul],
        };
        let width = self.b.ty(left).bits();
        let in_register = (2 * bits > width).then(|| self.b.overflows(checks[usize::from(is_signed)], left, right));
        let in_type = (bits < width).then(|| {
            let value = self.b.binary(self.operation(op, ty), left, right);
            let wrapped = self.wrap(value, ty);
            self.b.compare(Cond::Ne, wrapped, value)
        });
        let overflows = in_register.into_iter().chain(in_type).reduce(|a, b| self.b.binary(Binary::Or, a, b));
        overflows.expect("one of the two applies")
    }

    fn compare(&mut self, relation: Relation, left: Expr, right: Expr) -> Value {
        let (ty, left, right) = (self.tree.ty(left), self.value(left), self.value(right));
        let cond = [Cond::Eq, Cond::Ne, Cond::Lt, Cond::Le, Cond::Gt, Cond::Ge][relation as usize];
        if self.types.is_wide(ty) {
            let is_signed = self.b.int(Type::I32, self.types.is_signed(ty).into());
            let order = self.b.call(
                self.output.library("pxx_values_compare", "pxxvalues"),
                &[left, right, is_signed],
                Type::I32,
            );
            return self.b.compare_const(cond, order, 0);
        }
        self.b.compare(
            if self.types.is_signed(ty) || self.types.is_float(ty) { cond } else { cond.unsigned() },
            left,
            right,
        )
    }

    fn convert(&mut self, value: Value, from: Ty, to: Ty) -> Value {
        let (types, result) = (self.types, self.output.passed(to));
        let is_signed = types.is_signed(from);
        match (types.is_float(from), types.is_float(to)) {
            (true, true) => self.b.convert(Unary::FloatToFloat, value, result),
            (true, false) => self.truncate(value, to),
            (false, true) if types.is_wide(from) => {
                let is_signed = self.b.int(Type::I32, is_signed.into());
                let double =
                    self.b.call(self.output.library("pxx_values_to_real", "pxxvalues"), &[value, is_signed], Type::F64);
                if to == Ty::F64 { double } else { self.convert(double, Ty::F64, to) }
            }
            (false, true) => {
                self.b.convert(if is_signed { Unary::SignedToFloat } else { Unary::UnsignedToFloat }, value, result)
            }
            (false, false) => {
                let value = if types.is_wide(from) { self.b.load(Type::I64, value, 0) } else { value };
                let value = self.b.resize(value, result, is_signed);
                self.wrap(value, to)
            }
        }
    }

    fn truncate(&mut self, value: Value, to: Ty) -> Value {
        let (float, ty, (least, most)) = (self.b.ty(value), self.output.passed(to), self.types.limits(to));
        let (result, done) = (self.b.variable(ty), self.b.block());
        let finish_if = |this: &mut Self, cond, bound: Value, answer: &dyn Fn(&mut Self) -> Value| {
            let (holds, then, next) = (this.b.compare(cond, value, bound), this.b.block(), this.b.block());
            this.b.branch(holds, then, next);
            this.b.switch_to(then);
            let answer = answer(this);
            this.b.set(result, answer);
            this.b.jump(done, &[]);
            this.b.switch_to(next);
        };
        let [lowest, beyond, half] =
            [least as f64, (most + 1) as f64, 2f64.powi(63)].map(|bound| self.float(float, bound));
        finish_if(self, Cond::Ne, value, &|this| this.b.zero(ty));
        finish_if(self, Cond::Le, lowest, &|this| this.b.int(ty, least as i64));
        finish_if(self, Cond::Ge, beyond, &|this| this.b.int(ty, most as i64));
        if most > i64::MAX.into() {
            finish_if(self, Cond::Ge, half, &|this| {
                let rest = this.b.binary(Binary::Sub, value, half);
                let rest = this.b.convert(Unary::FloatToInt, rest, ty);
                this.b.binary_const(Binary::Xor, rest, i64::MIN)
            });
        }
        let whole =
            self.b.convert(Unary::FloatToInt, value, if most > i32::MAX.into() { Type::I64 } else { Type::I32 });
        let whole = self.b.resize(whole, ty, true);
        self.b.set(result, whole);
        self.b.continue_at(done);
        self.b.get(result)
    }

    /// Changes the left operand, and yields whether that overflowed.
    fn operate_wide(&mut self, op: Op, ty: Ty, left: Value, right: Value) -> Value {
        let [op, is_signed] = [op as i64, self.types.is_signed(ty).into()].map(|number| self.b.int(Type::I32, number));
        self.b.call(self.output.library("pxx_values_operate", "pxxvalues"), &[op, left, right, is_signed], Type::I32)
    }

    fn widen(&mut self, operand: Expr, to: Ty, target: Value) {
        let (from, value) = (self.tree.ty(operand), self.value(operand));
        if self.types.is_wide(from) {
            self.put(target, to, value);
        } else if self.types.is_float(from) {
            let double = if from == Ty::F64 { value } else { self.convert(value, from, Ty::F64) };
            let is_signed = self.b.int(Type::I32, self.types.is_signed(to).into());
            self.b.call(
                self.output.library("pxx_values_from_real", "pxxvalues"),
                &[double, target, is_signed],
                Type::Void,
            );
        } else {
            let low = self.b.resize(value, Type::I64, self.types.is_signed(from));
            let high = if self.types.is_signed(from) {
                self.b.binary_const(Binary::Sar, low, 63)
            } else {
                self.b.zero(Type::I64)
            };
            self.b.store(Type::I64, target, 0, low);
            self.b.store(Type::I64, target, 8, high);
        }
    }

    pub fn build_wide(&mut self, expr: Expr, target: Value) {
        let ty = self.tree.ty(expr);
        match *self.tree.kind(expr) {
            ExprKind::Convert(operand) => self.widen(operand, ty, target),
            ExprKind::Checked(op, left, right, failure) => {
                let (left, right) = (self.value(left), self.value(right));
                let overflows = self.overflows(op, ty, left, right);
                self.fail_if(overflows, failure);
                self.put(target, ty, left);
            }
            ExprKind::Binary(op, left, right) => {
                let other = self.slot(ty);
                self.build(left, target);
                self.widen(right, ty, other);
                self.operate_wide(op, ty, target, other);
            }
            _ => unreachable!("it is arithmetic"),
        }
    }
}
