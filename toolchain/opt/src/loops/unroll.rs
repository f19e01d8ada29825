//! Replaces a loop of one block that runs a few times, known in advance, by copies of that block.

use pxx_base::Map;
use pxx_ir::{Block, Exit, Function, Value};

use super::{find_loops, only_entrance};
use crate::context::Context;
use crate::copying::copy_target;
use crate::threading::evaluate;

const MOST_ROUNDS: usize = 8;
/// Of all the copies together.
const LARGEST_UNROLLED: usize = 64;

pub fn unroll(cx: &mut Context, function: &mut Function) -> bool {
    if !find_loops(cx.tables, function) {
        return false;
    }
    let (tables, limit) = (&*cx.tables, LARGEST_UNROLLED * usize::from(cx.options.level - 1));
    let mut is_changed = false;
    for (id, data) in tables.loops.all.iter().filter(|(_, data)| !tables.cold[data.header]) {
        let block = data.header;
        let Some((from, index)) = only_entrance(tables, function, id).filter(|_| tables.cfg.preds(block).len() == 2)
        else {
            continue;
        };
        let Some(back) = function[block].exit.edges().iter().position(|edge| edge.to == block) else { continue };
        let most_rounds = MOST_ROUNDS.min(limit / function[block].insts.len().max(1));
        let Some(rounds) = count_rounds(function, block, &function[from].exit.edges()[index].args, back, most_rounds)
        else {
            continue;
        };
        // The original is the last round, so what follows the loop still finds its values.
        let mut last = (from, index);
        for _ in 1..rounds {
            let copy = copy_target(function, last.0, last.1);
            function[copy].exit = Exit::Jump(function[copy].exit.edges()[back].clone());
            last = (copy, 0);
        }
        function[block].exit = Exit::Jump(function[block].exit.edges()[1 - back].clone());
        is_changed = true;
    }
    is_changed
}

fn count_rounds(function: &Function, block: Block, args: &[Value], back: usize, most: usize) -> Option<usize> {
    let Exit::Branch(condition, edges) = &function[block].exit else { return None };
    let params = &function[block].params;
    let mut known: Map<Value, i64> =
        params.iter().zip(args).filter_map(|(&param, &arg)| Some((param, function.as_const(arg)?))).collect();
    for round in 1..=most {
        let value_of = |value| evaluate(function, value, &|param| known.get(&param).copied());
        if usize::from(value_of(*condition)? == 0) != back {
            return Some(round);
        }
        known =
            params.iter().zip(&edges[back].args).filter_map(|(&param, &arg)| Some((param, value_of(arg)?))).collect();
    }
    None
}
