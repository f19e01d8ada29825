//! Moves the test of a loop from its top to its bottom, with a copy in front.
//!
//! A round then takes one jump, and the body is known to run once the loop is entered, which hoisting needs.

use pxx_ir::{Block, Exit, Function, Inst, Value};

use super::counter::{condition_of, step_of};
use super::only_entrance;
use crate::context::Context;
use crate::copying::{copy_target, isolate};

const LARGEST_COPIED: usize = 16;

pub fn rotate(cx: &mut Context, function: &mut Function) -> bool {
    if !cx.tables.find_loops(function) {
        return false;
    }
    let tables = &*cx.tables;
    let mut chosen = Vec::new();
    for (id, data) in tables.loops.all.iter() {
        let header = &function[data.header];
        let ends_loop = |block: Block| {
            let is_way_out = |to: Block| !tables.loops.contains(id, to) && !tables.cold[to];
            matches!(&function[block].exit, Exit::Branch(_, edges) if edges.iter().any(|edge| is_way_out(edge.to)))
        };
        let tests_last = |&latch: &Block| {
            ends_loop(latch) || matches!(*tables.cfg.preds(latch), [test] if steps_after(function, test, latch))
        };
        let mut latches = tables.cfg.preds(data.header).iter().filter(|&&pred| tables.cfg.dominates(data.header, pred));
        let is_small = header.insts.len() <= LARGEST_COPIED
            && !header.insts.iter().any(|&value| matches!(function[value], Inst::Call(..)));
        if is_small && ends_loop(data.header) && !tables.cold[data.header] && !latches.all(tests_last) {
            chosen.extend(only_entrance(tables, function, id).map(|entrance| (data.header, entrance)));
        }
    }
    if chosen.is_empty() {
        return false;
    }
    let headers: Vec<Block> = chosen.iter().map(|choice| choice.0).collect();
    // The edge may leave a header that is copied too, and both copies must then share one way in.
    let entrances: Vec<Block> = chosen.iter().map(|&(_, (from, index))| function.split_edge(from, index)).collect();
    cx.tables.forget_flow();
    cx.tables.find_order(function);
    isolate(function, &cx.tables.cfg.order, &headers);
    for entrance in entrances {
        copy_target(function, entrance, 0);
    }
    true
}

/// Whether all that `latch` computes is the next value of a counter that `test` has just compared.
fn steps_after(function: &Function, test: Block, latch: Block) -> bool {
    let Some((_, [count, _])) = condition_of(function, test, latch) else { return false };
    let is_step = |&next: &Value| step_of(function, next, count).is_some();
    function[latch].insts.len() <= 3 && function[latch].insts.iter().any(is_step)
}
