//! How two integers compare, where ranges cannot say: that an index is below a length, or a pointer is not nil.
//!
//! A *relation* comes from a branch or from a loop's counter, and holds in all that its block dominates. Relations
//! are chained through extensions and through additions that cannot wrap.

use pxx_ir::{Binary, Block, Cond, Inst, Unary, Value};

use super::Simplifier;
use super::ranges::Range;

/// How many relations of one value are looked through, and how many steps one question may take.
const MOST_RELATIONS: usize = 6;
const MOST_STEPS: u32 = 16;

#[derive(Clone, Copy)]
pub struct Relation {
    block: Block,
    cond: Cond,
    other: Value,
    earlier: Option<u32>,
}

fn implies(known: Cond, asked: Cond) -> bool {
    use Cond::*;
    known == asked
        || matches!(
            (known, asked),
            (Eq, Le | Ge | ULe | UGe) | (Lt, Le | Ne) | (Gt, Ge | Ne) | (ULt, ULe | Ne) | (UGt, UGe | Ne)
        )
}

impl Simplifier<'_> {
    /// Notes that the comparison holds in the current block and all that it dominates.
    pub(super) fn relate(&mut self, value: Value, cond: Cond, other: Value) {
        let is_news = self.constant(other).is_none() || cond == Cond::Ne;
        if self.keeps_relations && is_news && !self.def(value).is_constant() {
            let index = self.tables.relations.len() as u32;
            let earlier = self.knowledge_mut(value).relation.replace(index);
            self.tables.relations.push(Relation { block: self.block, cond, other, earlier });
        }
    }

    fn relations(&self, value: Value) -> impl Iterator<Item = &Relation> {
        let at = |index: Option<u32>| index.map(|index| &self.tables.relations[index as usize]);
        std::iter::successors(at(self.knowledge(value).relation), move |relation| at(relation.earlier))
            .take(MOST_RELATIONS)
            .filter(|relation| self.cfg.dominates(relation.block, self.block))
    }

    pub(super) fn is_known_nonzero(&self, value: Value) -> bool {
        self.relations(value).any(|relation| relation.cond == Cond::Ne && self.constant(relation.other) == Some(0))
    }

    /// The outcome of a comparison of integers, if what is known here decides it.
    pub(super) fn decide_by_relations(&self, cond: Cond, left: Value, right: Value) -> Option<bool> {
        let decide =
            |known: Cond| [true, false].into_iter().find(|&it| implies(known, if it { cond } else { cond.negated() }));
        let direct = self.relations(left).filter(|relation| relation.other == right).find_map(|it| decide(it.cond));
        if direct.is_some() || self.constant(right).is_some() || self.tables.relations.is_empty() {
            return direct;
        }
        let order = |low: Value, high: Value| {
            let (base, offset) = self.exactly(high);
            let known = match self.excess(low, base, &mut { MOST_STEPS })? - offset {
                ..0 => Cond::Lt,
                0 => Cond::Le,
                _ => return None,
            };
            Some(if cond.is_unsigned() && self.range(low).is_natural() { known.unsigned() } else { known })
        };
        order(left, right).and_then(decide).or_else(|| order(right, left).map(Cond::swapped).and_then(decide))
    }

    /// A value and a number whose sum this is, with no wrapping.
    fn exact_step(&self, value: Value) -> Option<(Value, i128)> {
        match self.def(value) {
            Inst::Unary(Unary::SignExtend, narrow) => Some((narrow, 0)),
            Inst::Unary(Unary::ZeroExtend, narrow) => self.range(narrow).is_natural().then_some((narrow, 0)),
            Inst::Unary(Unary::Truncate, wide) => self.range(wide).is_within(Range::I32).then_some((wide, 0)),
            _ => {
                let (inner, addend) = self.with_constant(Binary::Add, value)?;
                let (low, high) = self.range(inner).exact(Binary::Add, Range::only(addend));
                let full = Range::full(self.ty(value));
                (low >= full.low.into() && high <= full.high.into()).then_some((inner, addend.into()))
            }
        }
    }

    fn exactly(&self, value: Value) -> (Value, i128) {
        let step =
            |&(value, offset): &(Value, i128)| self.exact_step(value).map(|(inner, more)| (inner, offset + more));
        std::iter::successors(Some((value, 0)), step).take(MOST_STEPS as usize).last().unwrap_or((value, 0))
    }

    /// The least known number by which `value` can be above `base`.
    fn excess(&self, value: Value, base: Value, steps: &mut u32) -> Option<i128> {
        if value == base {
            return Some(0);
        }
        *steps = steps.checked_sub(1)?;
        let definition = match self.def(value) {
            // Cutting a number that is too great only makes it less.
            Inst::Unary(Unary::Truncate, wide) if self.range(wide).low >= Range::I32.low => Some((wide, 0)),
            _ => self.exact_step(value),
        };
        let bounds = self.relations(value).filter_map(|&Relation { cond, other, .. }| match cond.signed() {
            _ if cond.is_unsigned() && !self.range(other).is_natural() => None,
            Cond::Lt => Some((other, -1)),
            Cond::Le | Cond::Eq => Some((other, 0)),
            _ => None,
        });
        definition
            .into_iter()
            .chain(bounds)
            .filter_map(|(bound, more)| Some(self.excess(bound, base, steps)? + more))
            .min()
    }
}
