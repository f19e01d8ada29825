//! Turns a `Switch` into a binary search whose leaves are comparisons, bit tests or jump tables.
//!
//! Ensures: a `Switch` that remains has a pointer-sized selector, which its cases cover from zero up.

use pxx_base::Map;
use pxx_ir::{Binary, Block, Builder, Case, Cond, Edge, Exit, Value};

const MOST_COMPARISONS: usize = 3;
const TABLE_ENTRIES_PER_CASE: u64 = 10;

struct Search {
    selector: Value,
    edges: Vec<Edge>,
}

pub(super) fn lower(builder: &mut Builder, block: Block) {
    let Exit::Switch(selector, mut cases, edges) = std::mem::take(&mut builder.function[block].exit) else { return };
    cases.retain(|case| edges[case.edge as usize] != edges[0]);
    cases.dedup_by(|next, case| {
        let joins = case.edge == next.edge && case.high + 1 == next.low;
        if joins {
            case.high = next.high;
        }
        joins
    });
    builder.reopen(block);
    Search { selector, edges }.decide(builder, &cases);
}

impl Search {
    fn decide(&self, builder: &mut Builder, cases: &[Case]) {
        let (Some(first), Some(last)) = (cases.first(), cases.last()) else {
            return builder.jump(self.edges[0].to, &self.edges[0].args);
        };
        let span = last.high.abs_diff(first.low);
        let one_target = cases.iter().all(|case| case.edge == first.edge);
        if cases.len() > 2 && one_target && span < builder.function.pointer.bits().into() {
            let index = self.index_within(builder, first.low, last.high);
            self.test_bit(builder, index, cases);
        } else if cases.len() <= MOST_COMPARISONS {
            let (_, inside) = self.range_test(builder, first.low, first.high);
            let rest = builder.block();
            builder.branch(inside, self.edges[first.edge as usize].clone(), rest);
            builder.switch_to(rest);
            self.decide(builder, &cases[1..]);
        } else if span < cases.len() as u64 * TABLE_ENTRIES_PER_CASE {
            let index = self.index_within(builder, first.low, last.high);
            self.jump_by_table(builder, index, cases);
        } else {
            let (lower, upper) = cases.split_at(cases.len() / 2);
            let is_lower = builder.compare_const(Cond::Lt, self.selector, upper[0].low);
            let halves = [(builder.block(), lower), (builder.block(), upper)];
            builder.branch(is_lower, halves[0].0, halves[1].0);
            for (block, half) in halves {
                builder.switch_to(block);
                self.decide(builder, half);
            }
        }
    }

    /// The selector's distance from `low`, and whether it lies in the range.
    fn range_test(&self, builder: &mut Builder, low: i64, high: i64) -> (Value, Value) {
        if low == high {
            return (self.selector, builder.compare_const(Cond::Eq, self.selector, low));
        }
        let index =
            if low == 0 { self.selector } else { builder.binary_const(Binary::Add, self.selector, low.wrapping_neg()) };
        (index, builder.compare_const(Cond::ULe, index, high.wrapping_sub(low)))
    }

    /// Leaves for the default outside the range.
    fn index_within(&self, builder: &mut Builder, low: i64, high: i64) -> Value {
        let (index, inside) = self.range_test(builder, low, high);
        let next = builder.block();
        builder.branch(inside, next, self.edges[0].clone());
        builder.switch_to(next);
        index
    }

    fn test_bit(&self, builder: &mut Builder, index: Value, cases: &[Case]) {
        let members = cases.iter().flat_map(|case| case.low..=case.high);
        let mask = builder.word(members.fold(0, |mask, member| mask | 1 << (member - cases[0].low)));
        let shifted = builder.binary(Binary::Shr, mask, index);
        let bit = builder.binary_const(Binary::And, shifted, 1);
        builder.branch(bit, self.edges[cases[0].edge as usize].clone(), self.edges[0].clone());
    }

    fn jump_by_table(&self, builder: &mut Builder, index: Value, cases: &[Case]) {
        let index = builder.resize(index, builder.function.pointer, false);
        let (mut edges, mut renumbered, mut table) = (Vec::new(), Map::default(), Vec::new());
        let mut add = |low: i64, high: i64, old: u32| {
            let edge = *renumbered.entry(old).or_insert_with(|| {
                edges.push(self.edges[old as usize].clone());
                edges.len() as u32 - 1
            });
            table.push(Case { low, high, edge });
        };
        let mut next = 0;
        for case in cases {
            let (low, high) = (case.low - cases[0].low, case.high - cases[0].low);
            if next < low {
                add(next, low - 1, 0);
            }
            add(low, high, case.edge);
            next = high + 1;
        }
        let block = builder.current().expect("the range was just tested");
        builder.unreachable();
        builder.function[block].exit = Exit::Switch(index, table, edges);
    }
}
