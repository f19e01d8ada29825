//! Replaces a branch around a little integer arithmetic by selections, which cannot be mispredicted.

use pxx_ir::{Binary, Block, Cfg, Edge, Exit, Function, Inst, Unary, Value};

use crate::context::Context;

/// The most instructions, selections included, that are worth running on both paths.
const BUDGET: usize = 4;

fn is_cheap(function: &Function, value: Value) -> bool {
    let is_simple = match function[value] {
        Inst::Binary(op, _) => !op.divides() && !matches!(op, Binary::MulHigh | Binary::UMulHigh),
        Inst::Unary(op, arg) => function.ty(arg).is_int() && op != Unary::CountOnes,
        Inst::Compare(_, [left, _]) => function.ty(left).is_int(),
        _ => false,
    };
    is_simple && function.ty(value).is_int()
}

/// The edge by which one side of a branch gets to the join, and the block that it passes through.
fn arm<'a>(function: &'a Function, cfg: &Cfg, edge: &'a Edge) -> (&'a Edge, Option<Block>) {
    let data = &function[edge.to];
    let is_own = cfg.preds(edge.to).len() == 1 && data.params.is_empty() && !data.cold;
    match &data.exit {
        Exit::Jump(onward) if is_own && data.insts.iter().all(|&value| is_cheap(function, value)) => {
            (onward, Some(edge.to))
        }
        _ => (edge, None),
    }
}

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    cx.tables.find_order(function);
    let cfg = &cx.tables.cfg;
    let mut is_changed = false;
    for &block in cfg.order.iter().rev() {
        let Exit::Branch(condition, edges) = &function[block].exit else { continue };
        let [(then, first), (otherwise, second)] = [0, 1].map(|side| arm(function, cfg, &edges[side]));
        if then.to != otherwise.to || !matches!(function[*condition], Inst::Compare(..)) {
            continue;
        }
        let differing = || then.args.iter().zip(&otherwise.args).filter(|(a, b)| a != b);
        let moved: Vec<Value> = first.into_iter().chain(second).flat_map(|arm| function[arm].insts.clone()).collect();
        if moved.len() + differing().count() > BUDGET || differing().any(|(&arg, _)| !function.ty(arg).is_int()) {
            continue;
        }
        let (condition, mut joined, others) = (*condition, then.clone(), otherwise.args.clone());
        function[block].insts.extend(moved);
        for (arg, other) in joined.args.iter_mut().zip(others).filter(|(arg, other)| *arg != other) {
            *arg = function.append(block, Inst::Select([condition, *arg, other]), function.ty(other));
        }
        function[block].exit = Exit::Jump(joined);
        is_changed = true;
    }
    is_changed
}
