//! Does 64-bit arithmetic on extended operands in 32 bits, where the bits that are used come out the same.

use pxx_ir::{Binary, Inst, Type, Unary, Value};

use super::Simplifier;
use super::ranges::Range;

/// How far below a truncation an extension is looked for.
const DEEPEST: u32 = 5;

impl Simplifier<'_> {
    /// The operands, if the low half of the result depends only on their low halves.
    fn low_half_operands(&self, value: Value) -> Option<(Binary, [Value; 2])> {
        use Binary::*;
        let Inst::Binary(op, [left, right]) = self.def(value) else { return None };
        let count_is_small = || self.general_range(right).is_within(Range { low: 0, high: 31 });
        let is_closed = match op {
            Add | Sub | Mul | And | Or | Xor => true,
            Shl => count_is_small(),
            Shr => count_is_small() && self.general_range(left).is_within(Range::U32),
            Sar => count_is_small() && self.general_range(left).is_within(Range::I32),
            _ => false,
        };
        is_closed.then_some((op, [left, right]))
    }

    /// Whether computing only the low half would save an extension.
    pub(super) fn gains_by_narrowing(&self, value: Value) -> bool {
        self.reaches_extension(value, DEEPEST)
    }

    fn reaches_extension(&self, value: Value, depth: u32) -> bool {
        match self.def(value) {
            Inst::Unary(Unary::SignExtend | Unary::ZeroExtend, _) => true,
            _ if depth == 0 || self.ty(value) != Type::I64 => false,
            Inst::Unary(Unary::Neg | Unary::Not, arg) => self.reaches_extension(arg, depth - 1),
            _ => self
                .low_half_operands(value)
                .is_some_and(|(_, args)| args.into_iter().any(|arg| self.reaches_extension(arg, depth - 1))),
        }
    }

    pub(super) fn truncate(&mut self, value: Value) -> Value {
        self.resize(value, Type::I32, false)
    }

    /// The rule for a truncation.
    pub(super) fn narrow(&mut self, value: Value) -> Option<Value> {
        if let Some((inner, 0xffff_ffff)) = self.with_constant(Binary::And, value) {
            return Some(self.truncate(inner));
        }
        Some(match self.def(value) {
            Inst::Unary(Unary::SignExtend | Unary::ZeroExtend, narrow) => narrow,
            _ if !self.gains_by_narrowing(value) => return None,
            Inst::Unary(op, arg) => {
                let arg = self.truncate(arg);
                self.unary(op, arg, Type::I32)
            }
            _ => {
                let (op, args) = self.low_half_operands(value)?;
                let [left, right] = args.map(|arg| self.truncate(arg));
                self.binary(op, left, right)
            }
        })
    }

    /// The rule for a 64-bit operation whose result is known to be an extension.
    pub(super) fn shrink(&mut self, op: Binary, left: Value, right: Value) -> Option<Value> {
        let extension = |value| match self.def(value) {
            Inst::Unary(op @ (Unary::SignExtend | Unary::ZeroExtend), _) => Some(op == Unary::SignExtend),
            _ => None,
        };
        if self.ty(left) != Type::I64 {
            return None;
        }
        let (a, b) = (self.range(left), self.range(right));
        let is_plain = |value| extension(value).is_some() || self.constant(value).is_some();
        let is_signed = match op {
            Binary::And if is_plain(right) && b.is_within(Range::U32) && self.gains_by_narrowing(left) => false,
            Binary::And | Binary::Or | Binary::Xor if extension(left).is_some() && is_plain(right) => {
                [Range::U32, Range::I32].iter().position(|&range| a.union(b).is_within(range))? == 1
            }
            Binary::Shr if extension(left) == Some(false) && b.is_within(Range { low: 0, high: 31 }) => false,
            _ => return None,
        };
        let (left, right) = (self.truncate(left), self.truncate(right));
        let narrow = self.binary(op, left, right);
        Some(self.resize(narrow, Type::I64, is_signed))
    }
}
