//! Sends an edge straight on through a small block whose branch its constant arguments decide.
//!
//! This is what turns an inlined Boolean function, or a short-circuit expression, back into plain jumps.

use pxx_ir::{Block, Edge, Exit, Function, Inst, Value};

use crate::context::Context;
use crate::copying::{copy_target, isolate};

const LARGEST_COPIED: usize = 4;
const DEEPEST_CONDITION: u32 = 3;

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    let cfg = &mut cx.tables.cfg;
    cfg.compute(function);
    let mut decided: Vec<(Block, usize, usize)> = Vec::new();
    let mut chosen = Vec::new();
    for &block in &cfg.order {
        let data = &function[block];
        let Exit::Branch(condition, _) = data.exit else { continue };
        let is_header = || cfg.preds(block).iter().any(|&pred| cfg.position(pred) >= cfg.position(block));
        if data.params.is_empty() || data.is_pad || data.insts.len() > LARGEST_COPIED || is_header() {
            continue;
        }
        let before = decided.len();
        // The edges of a block that is copied must not name values from a copy that was made for that block alone.
        for preds in cfg.preds(block).chunk_by(|a, b| a == b).filter(|preds| !chosen.contains(&preds[0])) {
            for (index, edge) in function[preds[0]].exit.edges().iter().enumerate().filter(|(_, edge)| edge.to == block)
            {
                let truth = evaluate(function, edge, condition, DEEPEST_CONDITION);
                decided.extend(truth.map(|truth| (preds[0], index, usize::from(truth == 0))));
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

/// The constant that `value` is when its block is entered by `edge`.
fn evaluate(function: &Function, edge: &Edge, value: Value, depth: u32) -> Option<i64> {
    let operand = |operand| evaluate(function, edge, operand, depth.checked_sub(1)?);
    match function[value] {
        Inst::Const(bits) => Some(bits),
        Inst::Param => function.as_const(edge.args[function[edge.to].params.iter().position(|&param| param == value)?]),
        Inst::Unary(op, arg) if function.ty(value).is_int() => {
            op.evaluate(function.ty(arg), function.ty(value), operand(arg)?)
        }
        Inst::Binary(op, [left, right]) => op.evaluate(function.ty(value), operand(left)?, operand(right)?),
        Inst::Compare(cond, [left, right]) => {
            cond.evaluate(function.ty(left), operand(left)?, operand(right)?).map(i64::from)
        }
        _ => None,
    }
}
