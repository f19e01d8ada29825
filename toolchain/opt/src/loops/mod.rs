//! Passes over natural loops.

mod balance;
mod counter;
mod front;
mod hoist;
mod rotate;
mod stepping;
mod strides;
mod unroll;
mod vectorise;

use pxx_base::Arena;
use pxx_ir::{Block, Function, Loop, Value};

pub use balance::balance;
pub use counter::Counter;
pub use hoist::hoist;
pub use rotate::rotate;
pub use stepping::step_counters;
pub use strides::reduce_strides;
pub use unroll::{unroll, unroll_partly};
pub use vectorise::vectorise;

use crate::context::{Context, Tables};

/// Only opens the way to the other passes.
pub fn has_loop(cx: &mut Context, function: &mut Function) -> bool {
    cx.tables.find_loops(function)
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
