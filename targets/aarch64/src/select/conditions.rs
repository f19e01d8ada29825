//! Comparisons, folded into the branch or selection that depends on them.

use pxx_ir::{Binary, Cond, Inst, Overflow, Value, Values};
use smallvec::smallvec;

use super::Chooser;
use crate::instructions::{self, Alu, Cc, Extension, Instruction};
use crate::op::{Op, Test};
use crate::registers::View;

fn cc_of(cond: Cond, is_float: bool) -> Cc {
    match cond {
        // Unordered floats would count as less.
        Cond::Lt if is_float => Cc::MINUS,
        Cond::Le if is_float => Cc::HIGHER.negated(),
        Cond::Eq => Cc::EQUAL,
        Cond::Lt => Cc::LESS,
        Cond::Gt => Cc::GREATER,
        Cond::ULt => Cc::LOWER,
        Cond::UGt => Cc::HIGHER,
        _ => cc_of(cond.negated(), false).negated(),
    }
}

fn asking((instruction, sources): (Instruction, Values), cc: Cc) -> (Test, Values) {
    (Test(instruction, cc), sources)
}

fn against_zero(view: View, value: Value) -> (Instruction, Values) {
    (Alu::SUBS.immediate(view, 0).expect("zero fits"), smallvec![value])
}

impl Chooser<'_, '_> {
    pub(super) fn set(&mut self, result: Value) {
        let (test, sources) = self.comparison(result);
        self.emit(Op::Set(test), Some(result), &sources);
    }

    pub(super) fn select(&mut self, result: Value, [condition, then, otherwise]: [Value; 3]) {
        let (test, mut sources) = self.truth(condition);
        sources.insert_from_slice(0, &[then, otherwise]);
        self.emit(Op::Select(self.view(result), test), Some(result), &sources);
    }

    pub(super) fn branch(&mut self, condition: Value) {
        let (tested, when_zero) = match self.def(condition) {
            Inst::Compare(cond @ (Cond::Eq | Cond::Ne), [left, right])
                if self.is_repeatable(condition) && self.ty(left).is_int() && self.constant(right) == Some(0) =>
            {
                (left, cond == Cond::Eq)
            }
            _ => (condition, false),
        };
        if !self.is_repeatable(tested) && self.masked(tested).is_none() {
            return self.emit(Op::BranchOnZero(self.view(tested), when_zero), None, &[tested]);
        }
        let (Test(instruction, cc), sources) = self.truth(tested);
        self.emit(Op::Branch(Test(instruction, if when_zero { cc.negated() } else { cc })), None, &sources);
    }

    /// Whether it is a comparison that is best made where its answer is needed.
    fn is_repeatable(&self, value: Value) -> bool {
        match self.def(value) {
            Inst::Compare(..) => self.0.is_near(value),
            Inst::Overflows(..) => self.foldable(value).is_some(),
            _ => false,
        }
    }

    fn masked(&self, value: Value) -> Option<[Value; 2]> {
        if let Some(Inst::Binary(Binary::And, args)) = self.foldable(value) { Some(args) } else { None }
    }

    /// Whether an integer is not zero.
    fn truth(&mut self, value: Value) -> (Test, Values) {
        match self.masked(value) {
            _ if self.is_repeatable(value) => self.comparison(value),
            Some(args) => asking(self.alu(Alu::ANDS, args, true), Cc::NOT_EQUAL),
            None => asking(against_zero(self.view(value), value), Cc::NOT_EQUAL),
        }
    }

    fn comparison(&mut self, value: Value) -> (Test, Values) {
        match self.def(value) {
            Inst::Compare(cond, [left, right]) if self.ty(left).is_float() => {
                asking((instructions::compare_floats(self.view(left)), smallvec![left, right]), cc_of(cond, true))
            }
            Inst::Compare(cond, [left, right]) if self.constant(left).is_some() => {
                asking(self.alu(Alu::SUBS, [right, left], false), cc_of(cond.swapped(), false))
            }
            Inst::Compare(cond, args) => asking(self.alu(Alu::SUBS, args, false), cc_of(cond, false)),
            Inst::Overflows(Overflow::Add, args) => asking(self.alu(Alu::ADDS, args, true), Cc::OVERFLOW),
            Inst::Overflows(Overflow::UAdd, args) => asking(self.alu(Alu::ADDS, args, true), Cc::CARRY),
            Inst::Overflows(Overflow::Sub, args) => asking(self.alu(Alu::SUBS, args, false), Cc::OVERFLOW),
            Inst::Overflows(Overflow::USub, args) => asking(self.alu(Alu::SUBS, args, false), Cc::LOWER),
            Inst::Overflows(op, args) => asking(self.excess_of_product(op == Overflow::Mul, args), Cc::NOT_EQUAL),
            inst => panic!("{inst:?} is no comparison"),
        }
    }

    /// Compares the upper half of the whole product with what it would be if the lower half were enough.
    fn excess_of_product(&mut self, is_signed: bool, args: [Value; 2]) -> (Instruction, Values) {
        let view = self.view(args[0]);
        let wide =
            self.step(instructions::binary(if is_signed { Binary::MulHigh } else { Binary::UMulHigh }, view), &args);
        match (view, is_signed) {
            (View::W, true) => (Alu::SUBS.extended(Extension::Signed, 0), smallvec![wide, wide]),
            (View::W, false) => (Alu::SUBS.extended(Extension::Unsigned, 0), smallvec![wide, wide]),
            (_, true) => {
                let low = self.step(instructions::binary(Binary::Mul, view), &args);
                (Alu::SUBS.shifted(view, Binary::Sar, 63), smallvec![wide, low])
            }
            (_, false) => against_zero(view, wide),
        }
    }
}
