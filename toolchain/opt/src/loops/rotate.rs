//! Moves the test of a loop from its top to its bottom, with a copy in front.
//!
//! A round then takes one jump, and the body is known to run once the loop is entered, which hoisting needs.

use pxx_ir::{Block, Exit, Function, Inst, Value};

use super::counter::step_of;
use super::{find_loops, only_entrance};
use crate::context::Context;
use crate::copying::{copy_target, isolate};

const LARGEST_COPIED: usize = 16;

pub fn rotate(cx: &mut Context, function: &mut Function) -> bool {
    if !find_loops(cx.tables, function) {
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
        // A latch that only steps the counter belongs to the test before it.
        let tests_last = |&latch: &Block| match *tables.cfg.preds(latch) {
            [test] if function[latch].insts.len() <= 2 && test != data.header => ends_loop(latch) || ends_loop(test),
            _ => ends_loop(latch) || only_steps(function, latch),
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
    cx.tables.cfg.compute(function);
    isolate(function, &cx.tables.cfg.order, &headers);
    for entrance in entrances {
        copy_target(function, entrance, 0);
    }
    true
}

/// Whether all that a block computes is the next value of a counter.
fn only_steps(function: &Function, block: Block) -> bool {
    let mut computed = function[block].insts.iter().filter(|&&value| !matches!(function[value], Inst::Store(..)));
    let is_step =
        |&next: &Value| function.operands(next).first().is_some_and(|&count| step_of(function, next, count).is_some());
    function[block].insts.len() <= 2 && computed.next().is_some_and(is_step) && computed.next().is_none()
}
