//! Rules for comparisons and overflow checks.

use pxx_ir::{Binary, Cond, Inst, Overflow, Type, Unary, Value, doubles_around};

use super::Simplifier;
use super::ranges::Range;

impl Simplifier<'_> {
    fn truth(&mut self, holds: bool) -> Value {
        self.int(Type::I32, holds.into())
    }

    pub(super) fn rewrite_compare(&mut self, cond: Cond, left: Value, right: Value) -> Option<Value> {
        let ty = self.ty(left);
        if ty == Type::F80 {
            return self
                .compare_as_doubles(cond, left, right)
                .or_else(|| self.compare_as_doubles(cond.swapped(), right, left));
        } else if ty.is_float() {
            let holds = cond.evaluate(ty, self.constant(left)?, self.constant(right)?)?;
            return Some(self.truth(holds));
        }
        let (a, b) = (self.range(left), self.range(right));
        let is_equality = matches!(cond, Cond::Eq | Cond::Ne);
        let decided = match (self.def(left), self.def(right)) {
            (Inst::Const(left), Inst::Const(right)) => Some(cond.holds(left, right)),
            _ if left == right => Some(cond.holds(0, 0)),
            (Inst::Address(..) | Inst::SlotAddress(..), Inst::Const(0)) if is_equality => Some(cond == Cond::Ne),
            _ => a.decide(cond, b).or_else(|| self.decide_by_relations(cond, left, right)),
        };
        Some(match (decided, self.constant(left), self.constant(right)) {
            (Some(holds), ..) => self.truth(holds),
            (_, Some(_), _) => self.compare(cond.swapped(), right, left),
            (.., Some(constant)) if is_equality && ty == Type::I32 && a == Range::TRUTH => {
                self.binary_const(Binary::Xor, left, i64::from((cond == Cond::Eq) == (constant == 0)))
            }
            (.., Some(0)) if is_equality && let Inst::Binary(Binary::Sub | Binary::Xor, [x, y]) = self.def(left) => {
                self.compare(cond, x, y)
            }
            _ if cond.is_unsigned() && a.is_natural() && b.is_natural() => self.compare(cond.signed(), left, right),
            _ if ty == Type::I64 => return self.compare_narrowly(cond, left, right),
            _ => return None,
        })
    }

    /// Compares a widened float with another, or with a constant, which is rounded so that the outcome stays.
    fn compare_as_doubles(&mut self, cond: Cond, left: Value, right: Value) -> Option<Value> {
        let Inst::Unary(Unary::FloatToFloat, left) = self.def(left) else { return None };
        let right = match (self.def(right), cond) {
            (Inst::Unary(Unary::FloatToFloat, right), _) => right,
            (Inst::Const80(high, low), _) => {
                let (below, above) = doubles_around(high, low)?;
                let bits = match cond {
                    Cond::Lt | Cond::Ge => above,
                    Cond::Le | Cond::Gt => below,
                    _ => (below == above).then_some(below)?,
                };
                self.int(Type::F64, bits as i64)
            }
            _ => return None,
        };
        let [left, right] = [left, right].map(|value| {
            if self.ty(value) == Type::F64 { value } else { self.unary(Unary::FloatToFloat, value, Type::F64) }
        });
        Some(self.compare(cond, left, right))
    }

    fn compare_narrowly(&mut self, cond: Cond, left: Value, right: Value) -> Option<Value> {
        let both = self.range(left).union(self.range(right));
        let is_extended = |value| matches!(self.def(value), Inst::Unary(Unary::SignExtend | Unary::ZeroExtend, _));
        let gains = is_extended(left) || is_extended(right);
        let cond = if both.is_within(Range::I32) { cond } else { cond.unsigned() };
        (gains && (both.is_within(Range::I32) || both.is_within(Range::U32))).then(|| {
            let (left, right) = (self.truncate(left), self.truncate(right));
            self.compare(cond, left, right)
        })
    }

    pub(super) fn rewrite_overflows(&mut self, op: Overflow, left: Value, right: Value) -> Option<Value> {
        let ty = self.ty(left);
        if let (Some(left), Some(right)) = (self.constant(left), self.constant(right)) {
            return Some(self.truth(op.evaluate(ty, left, right)));
        }
        let (a, b, full) = (self.range(left), self.range(right), Range::full(ty));
        let (low, high) = match op {
            Overflow::Add | Overflow::UAdd => a.exact(Binary::Add, b),
            Overflow::Sub | Overflow::USub => a.exact(Binary::Sub, b),
            Overflow::Mul | Overflow::UMul => a.exact(Binary::Mul, b),
        };
        let is_signed = matches!(op, Overflow::Add | Overflow::Sub | Overflow::Mul);
        let least = if is_signed { full.low } else { 0 };
        if a.low.min(b.low) >= least && low >= least.into() && high <= full.high.into() {
            return Some(self.truth(false));
        }
        match (op, self.constant(left), self.constant(right)) {
            (Overflow::USub, ..) => Some(self.compare(Cond::ULt, left, right)),
            (Overflow::Sub, _, None) => None,
            (_, _, Some(constant)) => self.passes_limit(op, left, constant),
            (_, Some(constant), _) => self.passes_limit(op, right, constant),
            (Overflow::UAdd, ..) => {
                let sum = self.binary(Binary::Add, left, right);
                Some(self.compare(Cond::ULt, sum, right))
            }
            _ => None,
        }
    }

    /// An overflow with a constant as one comparison, which is cheaper, and which other comparisons may decide.
    fn passes_limit(&mut self, op: Overflow, value: Value, constant: i64) -> Option<Value> {
        let (ty, full) = (self.ty(value), Range::full(self.ty(value)));
        let all_ones = full.high as u64 * 2 + 1;
        let (cond, limit) = match op {
            Overflow::UAdd => (Cond::UGt, !constant),
            Overflow::UMul => (Cond::UGt, all_ones.checked_div(constant as u64 & all_ones)? as i64),
            Overflow::Add if constant >= 0 => (Cond::Gt, full.high - constant),
            Overflow::Add => (Cond::Lt, full.low - constant),
            Overflow::Sub if constant >= 0 => (Cond::Lt, full.low + constant),
            Overflow::Sub => (Cond::Gt, full.high + constant),
            Overflow::Mul if constant > 0 && self.range(value).is_natural() => (Cond::Gt, full.high / constant),
            _ => return None,
        };
        let limit = self.int(ty, limit);
        Some(self.compare(cond, value, limit))
    }
}
