//! Runs a counted loop of one block over a vector of its arrays' elements at a time, in a new loop in front.
//!
//! Every access must step by one element, and all elements have one size. Each lane does just what its round did, so
//! floats come out the same. The only values carried from round to round are integer sums, extremes and the like,
//! whose order does not matter. Where two accesses might overlap, their distance is tested on the way in.

mod plan;
mod write;

use pxx_base::Set;
use pxx_ir::{Block, Exit, Function};

use super::front::Counted;
use crate::context::{Context, with_builder};
use plan::Plan;

/// How many blocks a landing pad may lead to and still be looked through.
const LARGEST_CLEAN_UP: usize = 64;

/// Whether the function ends once this pad is entered, so that it cannot go on with a vector half stored.
fn only_cleans_up(function: &Function, pad: Block) -> bool {
    let (mut seen, mut pending) = (Set::default(), vec![pad]);
    while let Some(block) = pending.pop() {
        if matches!(function[block].exit, Exit::Return(_)) || seen.len() > LARGEST_CLEAN_UP {
            return false;
        }
        pending.extend(function[block].successors().filter(|&to| seen.insert(to)));
    }
    true
}

pub fn vectorise(cx: &mut Context, function: &mut Function) -> bool {
    if cx.options.vectors.ty.is_none() || !cx.tables.find_loops(function) {
        return false;
    }
    cx.tables.simplify.aliases.compute(function, &cx.tables.cfg.order);
    let plan = |counted: Counted| {
        let is_unwatched = function[counted.block].handler.is_none_or(|pad| only_cleans_up(function, pad));
        let mut plan = Plan::new(function, counted, cx.options.vectors).filter(|_| is_unwatched)?;
        plan.find_overlaps(function, &cx.tables.simplify.aliases, cx.facts).then_some(plan)
    };
    let plans: Vec<Plan> = Counted::all(cx.tables, function).into_iter().filter_map(plan).collect();
    plans.iter().for_each(|plan| with_builder(function, |builder| write::write(builder, plan)));
    !plans.is_empty()
}
