//! Unrolls loops of one block: wholly where they run a few times, known in advance, and otherwise in part.

use pxx_base::Map;
use pxx_ir::{Block, BlockData, Cond, Edge, Exit, Function, Inst, Type, Value};

use super::front::Counted;
use super::only_entrance;
use crate::context::{Context, with_builder};
use crate::copying::copy_target;
use crate::threading::evaluate;

const MOST_ROUNDS: usize = 8;
/// Of all the copies together.
const LARGEST_UNROLLED: usize = 64;
const LARGEST_PARTLY_UNROLLED: usize = 24;
/// For a loop that hands values from one parameter to the next, whose moves go when it is unrolled.
const LARGEST_SHIFTING: usize = 256;
/// Where the count is not known.
const USUAL_FACTOR: usize = 4;

pub fn unroll(cx: &mut Context, function: &mut Function) -> bool {
    if !cx.tables.find_loops(function) {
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
        add_rounds(function, (from, index), back, rounds - 1);
        function[block].exit = Exit::Jump(function[block].exit.edges()[1 - back].clone());
        is_changed = true;
    }
    is_changed
}

/// Puts copies of a loop's block, with no test, on an edge that leads to it. Returns the last.
fn add_rounds(function: &mut Function, mut edge: (Block, usize), back: usize, count: usize) -> Block {
    for _ in 0..count {
        let copy = copy_target(function, edge.0, edge.1);
        function[copy].exit = Exit::Jump(function[copy].exit.edges()[back].clone());
        edge = (copy, 0);
    }
    edge.0
}

/// A count that is not known costs a second loop, so that is left to level 3.
pub fn unroll_partly(cx: &mut Context, function: &mut Function) -> bool {
    if !cx.tables.find_loops(function) {
        return false;
    }
    let mut is_changed = false;
    for counted in Counted::all(cx.tables, function) {
        let data = &function[counted.block];
        if data.insts.iter().any(|&value| matches!(function[value], Inst::Call(..) | Inst::Intrinsic(..))) {
            continue;
        }
        let is_shifting = counted.back_edge(function).args.iter().any(|arg| data.params.contains(arg));
        let limit = usize::from(cx.options.level - 1) * LARGEST_PARTLY_UNROLLED;
        let most = if is_shifting { LARGEST_SHIFTING } else { limit } / data.insts.len();
        let divides = |&factor: &usize| {
            factor <= most && counted.rounds(function).is_some_and(|rounds| rounds % factor as i64 == 0)
        };
        if let Some(factor) = [8, 4, 2].into_iter().find(divides) {
            repeat_within(function, &counted, factor);
        } else if cx.options.level >= 3 && most >= USUAL_FACTOR {
            repeat_in_front(function, &counted);
        } else {
            continue;
        }
        is_changed = true;
    }
    is_changed
}

/// A new block with parameters like those of a loop's, which it only hands on to that.
fn add_header(function: &mut Function, block: Block) -> Block {
    let BlockData { exit_location, handler, .. } = function[block];
    let header = function.blocks.push(BlockData { exit_location, handler, ..BlockData::default() });
    let args =
        function[block].params.clone().iter().map(|&param| function.add_param(header, function.ty(param))).collect();
    function[header].exit = Exit::Jump(Edge { to: block, args });
    header
}

fn repeat_within(function: &mut Function, counted: &Counted, factor: usize) {
    let header = add_header(function, counted.block);
    add_rounds(function, (header, 0), counted.back, factor - 1);
    // The copies were made while the block still led to itself.
    for (from, index) in [counted.entrance, (counted.block, counted.back)] {
        function[from].exit.edges_mut()[index].to = header;
    }
}

fn repeat_in_front(function: &mut Function, counted: &Counted) {
    let header = add_header(function, counted.block);
    let end = with_builder(function, |builder| {
        let (old_loop, end) = counted.enter(builder, USUAL_FACTOR as i64);
        builder.jump(header, &old_loop.args);
        end
    });
    let last = add_rounds(function, (header, 0), counted.back, USUAL_FACTOR);
    let old_loop = function[last].exit.edges()[0].clone();
    let goes_on = function.append(last, Inst::Compare(Cond::Ne, [old_loop.args[counted.position], end]), Type::I32);
    function[last].exit = Exit::Branch(goes_on, [Edge { to: header, args: old_loop.args.clone() }, old_loop]);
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
