//! Sends an edge straight on through a small block whose branch or switch its constant arguments decide.
//!
//! This is what turns an inlined Boolean function, or a short-circuit expression, back into plain jumps.

use pxx_ir::{Block, Exit, Function, Inst, Value};

use crate::context::Context;
use crate::copying::{copy_target, isolate};

const LARGEST_COPIED: usize = 4;
const MOST_EDGES: usize = 16;
const DEEPEST_CONDITION: u32 = 3;

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    cx.tables.find_order(function);
    let cfg = &cx.tables.cfg;
    let mut decided: Vec<(Block, usize, usize)> = Vec::new();
    let mut chosen = Vec::new();
    for &block in &cfg.order {
        let data = &function[block];
        let (Exit::Branch(condition, _) | Exit::Switch(condition, ..)) = data.exit else { continue };
        let is_header = || cfg.preds(block).iter().any(|&pred| cfg.position(pred) >= cfg.position(block));
        if data.params.is_empty()
            || data.is_pad
            || data.insts.len() > LARGEST_COPIED
            || data.exit.edges().len() > MOST_EDGES
            || is_header()
        {
            continue;
        }
        let before = decided.len();
        // The edges of a block that is copied must not name values from a copy that was made for that block alone.
        for preds in cfg.preds(block).chunk_by(|a, b| a == b).filter(|preds| !chosen.contains(&preds[0])) {
            for (index, edge) in function[preds[0]].exit.edges().iter().enumerate().filter(|(_, edge)| edge.to == block)
            {
                let arg = |param| function.as_const(edge.args[data.params.iter().position(|&other| other == param)?]);
                let truth = evaluate(function, condition, &arg);
                decided.extend(truth.map(|truth| (preds[0], index, taken_edge(&data.exit, truth))));
            }
        }
        if decided.len() > before {
            chosen.push(block);
        }
    }
    if chosen.is_empty() {
        return false;
    }
    isolate(function, &cfg.order, &chosen);
    for (pred, index, taken) in decided {
        let copy = copy_target(function, pred, index);
        function[copy].exit = Exit::Jump(function[copy].exit.edges()[taken].clone());
    }
    true
}

fn taken_edge(exit: &Exit, operand: i64) -> usize {
    let Exit::Switch(_, cases, _) = exit else { return usize::from(operand == 0) };
    cases.iter().find(|case| (case.low..=case.high).contains(&operand)).map_or(0, |case| case.edge as usize)
}

/// The constant that an integer is, given those that some parameters are.
pub fn evaluate(function: &Function, value: Value, param: &dyn Fn(Value) -> Option<i64>) -> Option<i64> {
    evaluate_within(function, value, param, DEEPEST_CONDITION)
}

fn evaluate_within(function: &Function, value: Value, param: &dyn Fn(Value) -> Option<i64>, depth: u32) -> Option<i64> {
    let (ty, operand) =
        (function.ty(value), |operand| evaluate_within(function, operand, param, depth.checked_sub(1)?));
    match function[value] {
        _ if !ty.is_int() => None,
        Inst::Const(bits) => Some(bits),
        Inst::Param => param(value),
        Inst::Unary(op, arg) => op.evaluate(function.ty(arg), ty, operand(arg)?),
        Inst::Binary(op, [left, right]) => op.evaluate(ty, operand(left)?, operand(right)?),
        Inst::Compare(cond, [left, right]) => Some(cond.holds(operand(left)?, operand(right)?).into()),
        _ => None,
    }
}
