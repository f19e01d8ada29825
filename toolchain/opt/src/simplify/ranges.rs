//! The least and greatest value that an integer can have, read as signed.
//!
//! A branch *refines* what is known of its operands in the blocks that its edge dominates.

use pxx_ir::{Binary, Block, Cond, Inst, Region, Scalar, Type, Unary, Value};

use super::Simplifier;

/// How many refinements of one value are looked through for one that holds here.
const MOST_REFINEMENTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

#[derive(Clone, Copy)]
pub struct Refinement {
    block: Block,
    range: Range,
    earlier: Option<u32>,
}

impl Range {
    pub const I32: Range = Range { low: i32::MIN as i64, high: i32::MAX as i64 };
    pub const U32: Range = Range { low: 0, high: u32::MAX as i64 };
    pub const TRUTH: Range = Range { low: 0, high: 1 };

    pub fn full(ty: Type) -> Range {
        if ty == Type::I32 { Range::I32 } else { Range { low: i64::MIN, high: i64::MAX } }
    }

    pub fn only(value: i64) -> Range {
        Range { low: value, high: value }
    }

    fn of_scalar(scalar: Scalar, ty: Type) -> Range {
        let values = 1i128 << (scalar.bytes() * 8);
        if scalar.is_signed() {
            Range::fitting(ty, -values / 2, values / 2 - 1)
        } else {
            Range::fitting(ty, 0, values - 1)
        }
    }

    /// The full range if the type would wrap.
    fn fitting(ty: Type, low: i128, high: i128) -> Range {
        let full = Range::full(ty);
        if low >= full.low.into() && high <= full.high.into() {
            Range { low: low as i64, high: high as i64 }
        } else {
            full
        }
    }

    pub fn is_within(self, other: Range) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    pub fn contains(self, value: i64) -> bool {
        Range::only(value).is_within(self)
    }

    pub fn is_natural(self) -> bool {
        self.low >= 0
    }

    pub fn union(self, other: Range) -> Range {
        Range { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// Every bit that a value of a natural range may have.
    pub fn mask(self) -> i64 {
        u64::MAX.unbounded_shr(self.high.leading_zeros()) as i64
    }

    /// The exact bounds of a sum, difference or product.
    pub fn exact(self, op: Binary, other: Range) -> (i128, i128) {
        let [a, b, c, d] = [self.low, self.high, other.low, other.high].map(i128::from);
        match op {
            Binary::Add => (a + c, b + d),
            Binary::Sub => (a - d, b - c),
            _ => ((a * c).min(a * d).min(b * c).min(b * d), (a * c).max(a * d).max(b * c).max(b * d)),
        }
    }

    pub fn after(self, op: Binary, right: Range, ty: Type) -> Range {
        let natural = |high: i64| Range { low: 0, high };
        let count = (right.low == right.high).then_some(right.low as u32 % ty.bits());
        let both_natural = self.is_natural() && right.is_natural();
        match (op, count) {
            (Binary::Add | Binary::Sub | Binary::Mul, _) => {
                let (low, high) = self.exact(op, right);
                Range::fitting(ty, low, high)
            }
            (Binary::And, _) if both_natural => natural(self.high.min(right.high)),
            (Binary::And, _) if right.is_natural() => natural(right.high),
            (Binary::And, _) if self.is_natural() => natural(self.high),
            (Binary::Or | Binary::Xor, _) if both_natural => natural(self.mask() | right.mask()),
            (Binary::And | Binary::Or | Binary::Xor, _) if self.union(right).is_within(Range::I32) => Range::I32,
            (Binary::Shl, Some(count)) => {
                Range::fitting(ty, i128::from(self.low) << count, i128::from(self.high) << count)
            }
            (Binary::Sar, Some(count)) => Range { low: self.low >> count, high: self.high >> count },
            (Binary::Shr, Some(count)) if self.is_natural() => {
                Range { low: self.low >> count, high: self.high >> count }
            }
            (Binary::Shr, Some(count @ 1..)) => natural((ty.unsigned(-1) >> count) as i64),
            (Binary::Div | Binary::UDiv, _) if both_natural => natural(self.high / right.low.max(1)),
            (Binary::Shr | Binary::Sar | Binary::UDiv, _) if self.is_natural() => natural(self.high),
            (Binary::Div, _) if right.low > 0 => {
                Range { low: (self.low / right.low).min(0), high: (self.high / right.low).max(0) }
            }
            (Binary::UDiv, _) if right.low > 1 => natural((ty.unsigned(-1) / right.low as u64) as i64),
            (Binary::Rem | Binary::URem, _) if both_natural => natural(self.high.min((right.high - 1).max(0))),
            (Binary::URem, _) if right.low > 0 => natural(right.high - 1),
            (Binary::Rem, _) if right.low > 0 => Range { low: 1 - right.high, high: right.high - 1 },
            (Binary::Rem, _) => Range { low: self.low.min(0), high: self.high.max(0) },
            _ => Range::full(ty),
        }
    }

    /// The part for which the comparison with `other` can hold, unless there is none.
    fn where_holds(self, cond: Cond, other: Range) -> Option<Range> {
        let (low, high) = match cond {
            Cond::Eq => (other.low, other.high),
            Cond::Ne if other == Range::only(self.low) => (self.low.checked_add(1)?, self.high),
            Cond::Ne if other == Range::only(self.high) => (self.low, self.high.checked_sub(1)?),
            Cond::Lt => (self.low, other.high.checked_sub(1)?),
            Cond::Le => (self.low, other.high),
            Cond::Gt => (other.low.checked_add(1)?, self.high),
            Cond::Ge => (other.low, self.high),
            Cond::ULt if other.is_natural() => (0, other.high - 1),
            Cond::ULe if other.is_natural() => (0, other.high),
            Cond::UGt if other.is_natural() && self.is_natural() => (other.low.checked_add(1)?, self.high),
            Cond::UGe if other.is_natural() && self.is_natural() => (other.low, self.high),
            _ => (self.low, self.high),
        };
        Some(Range { low: low.max(self.low), high: high.min(self.high) }).filter(|range| range.low <= range.high)
    }

    /// The outcome of a comparison, if it is always the same.
    pub fn decide(self, cond: Cond, other: Range) -> Option<bool> {
        [false, true]
            .into_iter()
            .find(|&outcome| self.where_holds(if outcome { cond.negated() } else { cond }, other).is_none())
    }
}

impl Simplifier<'_> {
    #[inline]
    fn refinement(&self, value: Value) -> Option<&Refinement> {
        let at = |index: Option<u32>| index.map(|index| &self.tables.refinements[index as usize]);
        std::iter::successors(at(self.knowledge(value).refinement), |refinement| at(refinement.earlier))
            .take(MOST_REFINEMENTS)
            .find(|refinement| self.cfg.dominates(refinement.block, self.block))
    }

    /// What holds wherever the value is defined.
    #[inline]
    pub(super) fn general_range(&self, value: Value) -> Range {
        match self.constant(value) {
            Some(bits) => Range::only(bits),
            None => self.knowledge(value).range.unwrap_or_else(|| Range::full(self.ty(value))),
        }
    }

    /// What holds in the current block.
    #[inline]
    pub(super) fn range(&self, value: Value) -> Range {
        self.refinement(value).map_or_else(|| self.general_range(value), |refinement| refinement.range)
    }

    #[inline]
    pub(super) fn known_constant(&mut self, value: Value) -> Option<Value> {
        let range = self.refinement(value)?.range;
        (range.low == range.high).then(|| self.int(self.ty(value), range.low))
    }

    pub(super) fn refine(&mut self, value: Value, range: Range) {
        if !self.def(value).is_constant() && range != self.range(value) {
            let index = self.tables.refinements.len() as u32;
            let earlier = self.knowledge_mut(value).refinement.replace(index);
            self.tables.refinements.push(Refinement { block: self.block, range, earlier });
            // A test for a range adds a constant, so that one comparison will do.
            if let Some((inner, addend)) = self.with_constant(Binary::Add, value) {
                let before = range.after(Binary::Sub, Range::only(addend), self.ty(value));
                self.range(inner).where_holds(Cond::Eq, before).into_iter().for_each(|range| self.refine(inner, range));
            }
        }
    }

    /// Notes that an integer is zero, or is not, in the current block and all that it dominates.
    pub(super) fn assume(&mut self, condition: Value, is_true: bool) {
        let cond = if is_true { Cond::Ne } else { Cond::Eq };
        if let Some(range) = self.range(condition).where_holds(cond, Range::only(0)) {
            self.refine(condition, range);
        }
        let Inst::Compare(cond, [left, right]) = self.def(condition) else {
            let zero = self.int(self.ty(condition), 0);
            return self.relate(condition, cond, zero);
        };
        if self.ty(left).is_int() {
            let cond = if is_true { cond } else { cond.negated() };
            for (value, cond, other) in [(left, cond, right), (right, cond.swapped(), left)] {
                if let Some(range) = self.range(value).where_holds(cond, self.range(other)) {
                    self.refine(value, range);
                }
                self.relate(value, cond, other);
            }
        }
    }

    pub(super) fn range_from_operands(&self, value: Value) -> Range {
        let ty = self.ty(value);
        match self.def(value) {
            Inst::Load(access, ..) if access.region == Region::Header && access.scalar.bytes() == ty.bytes() => {
                Range { low: -1, high: Range::full(ty).high - 1 }
            }
            Inst::Load(access, ..) => Range::of_scalar(access.scalar, ty),
            Inst::Compare(..) | Inst::Overflows(..) => Range::TRUTH,
            Inst::Select([_, then, otherwise]) => self.range(then).union(self.range(otherwise)),
            Inst::Binary(op, [left, right]) => self.range(left).after(op, self.range(right), ty),
            Inst::Unary(op, arg) if self.ty(arg).is_int() => {
                let range = self.range(arg);
                match op {
                    Unary::SignExtend => range,
                    Unary::ZeroExtend if range.is_natural() => range,
                    Unary::ZeroExtend => Range::U32,
                    Unary::Truncate if range.is_within(Range::I32) => range,
                    Unary::Extend8 => Range::of_scalar(Scalar::S8, ty),
                    Unary::Extend16 => Range::of_scalar(Scalar::S16, ty),
                    Unary::Neg => Range::only(0).after(Binary::Sub, range, ty),
                    Unary::LeadingZeros | Unary::TrailingZeros | Unary::CountOnes => {
                        Range { low: 0, high: ty.bits().into() }
                    }
                    _ => Range::full(ty),
                }
            }
            _ => Range::full(ty),
        }
    }
}
