//! Passes over natural loops.

mod counter;
mod hoist;
mod rotate;
mod stepping;
mod unroll;
mod vectorise;

use pxx_base::Arena;
use pxx_ir::{Block, Function, Loop, Value};

pub use counter::Counter;
pub use hoist::hoist;
pub use rotate::rotate;
pub use stepping::step_counters;
pub use unroll::unroll;
pub use vectorise::vectorise;

use crate::context::Tables;

/// Analyses the function, unless it has no loop.
fn find_loops(tables: &mut Tables, function: &Function) -> bool {
    let cfg = &mut tables.cfg;
    cfg.compute(function);
    if !cfg
        .order
        .iter()
        .any(|&block| cfg.preds(block).last().is_some_and(|&last| cfg.position(last) >= cfg.position(block)))
    {
        return false;
    }
    cfg.add_dominators(function);
    tables.loops.compute(cfg);
    cfg.find_cold(function, &mut tables.cold);
    true
}

/// The block and index of the one edge into a loop.
fn only_entrance(tables: &Tables, function: &Function, id: Loop) -> Option<(Block, usize)> {
    let header = tables.loops.all[id].header;
    let mut outside = tables.cfg.preds(header).iter().filter(|&&pred| !tables.cfg.dominates(header, pred));
    let pred = *outside.next().filter(|_| outside.next().is_none() && !function[header].is_pad)?;
    Some((pred, function[pred].exit.edges().iter().position(|edge| edge.to == header)?))
}

/// The block of each value. A constant has none.
fn find_homes(function: &Function, order: &[Block]) -> Arena<Value, Option<Block>> {
    let mut homes: Arena<Value, Option<Block>> = vec![None; function.values.len()].into();
    for &block in order {
        function[block].params.iter().chain(&function[block].insts).for_each(|&value| homes[value] = Some(block));
    }
    homes
}
