//! Comparisons, folded into the branch or selection that depends on them.

use pxx_codegen::{RegSet, Role};
use pxx_ir::{Binary, Cond, Inst, Overflow, Type, Unary, Value};

use super::Chooser;
use crate::encode::Size;
use crate::op::{Flags, Op, Source, Test};
use crate::opcodes::Cc;
use crate::registers::{RAX, RDX};

fn cc_of(cond: Cond) -> Cc {
    match cond {
        Cond::Eq => Cc::EQUAL,
        Cond::Lt => Cc::LESS,
        Cond::Gt => Cc::GREATER,
        Cond::ULt => Cc::BELOW,
        Cond::UGt => Cc::ABOVE,
        _ => cc_of(cond.negated()).negated(),
    }
}

fn test(flags: Flags, cc: Cc) -> Test {
    Test { flags, cc, minds_parity: false }
}

impl Chooser<'_, '_> {
    pub(super) fn set(&mut self, result: Value) {
        let test = self.comparison(result, true);
        // Both need a low byte at once.
        let is_fixed = test.minds_parity && self.is_i386();
        if test.minds_parity {
            self.temporary(Type::I32, if is_fixed { Role::DefIn(RDX) } else { Role::DefEarly });
        }
        self.0.operand(result, if is_fixed { Role::DefIn(RAX) } else { Role::Def });
        self.0.emit(Op::Set(test));
    }

    pub(super) fn select(&mut self, result: Value, [condition, then, otherwise]: [Value; 3]) {
        self.0.operand(result, Role::DefOverEither);
        self.any(otherwise);
        self.any(then);
        let needs_more_than_flags = match self.def(condition) {
            Inst::Compare(cond, [left, _]) => match self.ty(left) {
                Type::F32 | Type::F64 => matches!(cond, Cond::Eq | Cond::Ne),
                ty => ty == Type::F80,
            },
            inst => matches!(inst, Inst::Overflows(..)),
        };
        let test = if needs_more_than_flags { self.plain_truth(condition) } else { self.truth(condition) };
        self.0.emit(Op::Select(self.size(result), test));
    }

    /// Whether an integer is not zero.
    pub(super) fn truth(&mut self, value: Value) -> Test {
        let is_own = self.0.can_absorb(value);
        match self.def(value) {
            Inst::Compare(..) | Inst::Overflows(..) if is_own => self.comparison(value, true),
            Inst::Compare(_, [left, _]) if self.ty(left).is_int() && self.0.is_near(value) => {
                self.comparison(value, false)
            }
            _ => self.nonzero(value, true),
        }
    }

    fn plain_truth(&mut self, value: Value) -> Test {
        test(Flags::Compare(self.size(value), self.any(value), Source::Immediate(0)), Cc::NOT_EQUAL)
    }

    fn nonzero(&mut self, value: Value, may_load: bool) -> Test {
        let size = self.size(value);
        match self.def(value) {
            _ if !may_load || !self.0.can_absorb(value) => self.plain_truth(value),
            Inst::Load(access, address, offset) => {
                let memory = Source::Memory(self.memory(address, offset));
                test(Flags::Compare(Size::of_bytes(access.scalar.bytes()), memory, Source::Immediate(0)), Cc::NOT_EQUAL)
            }
            Inst::Binary(Binary::And, args) if let Some((bits, number)) = self.bit_test(args) => {
                self.reg(bits);
                self.reg(number);
                test(Flags::Bit(self.size(bits)), Cc::BELOW)
            }
            Inst::Binary(Binary::And, [left, right]) => {
                test(Flags::Test(size, self.rm(left), self.reg_or_immediate(right)), Cc::NOT_EQUAL)
            }
            _ => self.plain_truth(value),
        }
    }

    /// The word and the number of the bit, if the conjunction picks one bit by a variable.
    fn bit_test(&self, [left, right]: [Value; 2]) -> Option<(Value, Value)> {
        let is_one = |value| self.small(value) == Some(1);
        let shifted = if let Inst::Unary(Unary::Truncate, wide) = self.def(left) { wide } else { left };
        let found = match (self.def(shifted), self.def(left), self.def(right)) {
            (Inst::Binary(Binary::Shr, [bits, number]), ..) if is_one(right) => (bits, number),
            (_, Inst::Binary(Binary::Shl, [one, number]), _) if is_one(one) => (right, number),
            (.., Inst::Binary(Binary::Shl, [one, number])) if is_one(one) => (left, number),
            _ => return None,
        };
        self.small(found.1).is_none().then_some(found)
    }

    /// Unless `may_load`, the comparison is made elsewhere too, so it cannot take over its operands' work.
    fn comparison(&mut self, value: Value, may_load: bool) -> Test {
        match self.def(value) {
            Inst::Compare(cond, args) if self.ty(args[0]).is_float() => self.compare_floats(cond, args),
            Inst::Compare(cond, args) => self.compare_ints(cond, args, may_load),
            Inst::Overflows(op, args) => self.overflows(op, args),
            inst => panic!("{inst:?} is no comparison"),
        }
    }

    fn compare_ints(&mut self, cond: Cond, [left, right]: [Value; 2], may_load: bool) -> Test {
        if self.small(left).is_some() && self.small(right).is_none() {
            return self.compare_ints(cond.swapped(), [right, left], may_load);
        }
        let size = self.size(left);
        let flags = match (self.def(left), self.small(right)) {
            (_, Some(0)) if matches!(cond, Cond::Eq | Cond::Ne) => {
                let nonzero = self.nonzero(left, may_load);
                return test(nonzero.flags, if cond == Cond::Ne { nonzero.cc } else { nonzero.cc.negated() });
            }
            (Inst::Load(access, address, offset), Some(constant))
                if may_load
                    && self.0.can_absorb(left)
                    && access.scalar.bytes() < self.ty(left).bytes()
                    && access.scalar.extend(constant.into()) == constant.into() =>
            {
                let memory = Source::Memory(self.memory(address, offset));
                let flags = Flags::Compare(Size::of_bytes(access.scalar.bytes()), memory, Source::Immediate(constant));
                return test(flags, cc_of(if access.scalar.is_signed() { cond } else { cond.unsigned() }));
            }
            (_, Some(constant)) if !may_load => Flags::Compare(size, self.any(left), Source::Immediate(constant)),
            (_, Some(constant)) => Flags::Compare(size, self.rm(left), Source::Immediate(constant)),
            _ if !may_load => Flags::Compare(size, self.reg(left), self.any(right)),
            _ if self.is_foldable_load(left) => Flags::Compare(size, self.rm(left), self.reg(right)),
            _ => Flags::Compare(size, self.reg(left), self.rm(right)),
        };
        test(flags, cc_of(cond))
    }

    fn compare_floats(&mut self, cond: Cond, [left, right]: [Value; 2]) -> Test {
        // Unordered operands set the carry, so only "above" is false for them.
        if matches!(cond, Cond::Lt | Cond::Le) {
            return self.compare_floats(cond.swapped(), [right, left]);
        }
        let flags = if self.ty(left) == Type::F80 {
            self.push_float80(right);
            self.push_float80(left);
            Flags::X87
        } else {
            self.reg(left);
            Flags::Float(self.size(left), self.rm(right))
        };
        Test { flags, cc: cc_of(cond.unsigned()), minds_parity: matches!(cond, Cond::Eq | Cond::Ne) }
    }

    fn overflows(&mut self, op: Overflow, [left, right]: [Value; 2]) -> Test {
        let size = self.size(left);
        let cc = if matches!(op, Overflow::UAdd | Overflow::USub) { Cc::BELOW } else { Cc::OVERFLOW };
        let flags = match op {
            Overflow::Sub | Overflow::USub => {
                return test(Flags::Compare(size, self.reg(left), self.rm_or_immediate(right)), cc);
            }
            Overflow::UMul => {
                self.0.operand(left, Role::UseIn(RAX));
                self.0.clobber(RegSet::of(&[RAX, RDX]));
                Flags::UnsignedMultiply(size)
            }
            Overflow::Add | Overflow::UAdd | Overflow::Mul => {
                self.temporary(self.ty(left), Role::DefEarly);
                self.any(left);
                if op == Overflow::Mul { Flags::SignedMultiply(size) } else { Flags::Add(size) }
            }
        };
        self.any(right);
        test(flags, cc)
    }
}
