//! Removes the instructions and block parameters that nothing needs.

use pxx_base::Arena;
use pxx_ir::{Block, Function, Inst, Value};

use crate::context::Context;

/// Whether an integer division by this may fault.
pub fn is_risky_divisor(function: &Function, divisor: Value) -> bool {
    function.ty(divisor).is_int() && function.as_const(divisor).is_none_or(|bits| bits == 0 || bits == -1)
}

fn must_run(function: &Function, value: Value, is_guarded: bool) -> bool {
    match function[value] {
        Inst::Load(access, address, _) => {
            access.is_volatile()
                || is_guarded && !matches!(function[address], Inst::Address(..) | Inst::SlotAddress(..))
        }
        Inst::Binary(op, [_, divisor]) => op.divides() && is_risky_divisor(function, divisor),
        Inst::Store(..) | Inst::Copy { .. } | Inst::Clear { .. } | Inst::Call(..) | Inst::Intrinsic(..) => true,
        _ => false,
    }
}

#[derive(Clone, Copy, Default)]
struct Mark {
    is_needed: bool,
    /// The block and position of a parameter.
    param: Option<(Block, u32)>,
}

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    cx.tables.find_order(function);
    let cfg = &cx.tables.cfg;
    let mut marks: Arena<Value, Mark> = vec![Mark::default(); function.values.len()].into();
    let mut pending = Vec::with_capacity(function.values.len());
    for &block in &cfg.order {
        let data = &function[block];
        if block == Function::ENTRY || data.is_pad {
            pending.extend(&data.params);
        } else {
            (0..).zip(&data.params).for_each(|(position, &param)| marks[param].param = Some((block, position)));
        }
        pending.extend(data.insts.iter().filter(|&&value| must_run(function, value, data.handler.is_some())));
        pending.extend(data.exit.operand());
    }
    while let Some(value) = pending.pop() {
        if std::mem::replace(&mut marks[value].is_needed, true) {
            continue;
        }
        pending.extend(function.operands(value).iter().filter(|&&operand| !marks[operand].is_needed));
        if let Some((block, position)) = marks[value].param {
            let edges = cfg.preds(block).iter().flat_map(|&pred| function[pred].exit.edges());
            pending.extend(edges.filter(|edge| edge.to == block).map(|edge| edge.args[position as usize]));
        }
    }
    for &block in &cfg.order {
        function[block].insts.retain(|&value| marks[value].is_needed);
        if function[block].params.iter().any(|&param| !marks[param].is_needed) {
            retain_params(function, block, cfg.preds(block), |param| marks[param].is_needed);
        }
    }
    false
}

/// Drops the other parameters of a block, with their arguments.
pub fn retain_params(function: &mut Function, block: Block, preds: &[Block], keep: impl Fn(Value) -> bool) {
    let params = function[block].params.clone();
    function[block].params.retain(|param| keep(*param));
    for preds in preds.chunk_by(|a, b| a == b) {
        for edge in function[preds[0]].exit.edges_mut().iter_mut().filter(|edge| edge.to == block) {
            let mut params = params.iter();
            edge.args.retain(|_| params.next().is_some_and(|&param| keep(param)));
        }
    }
}
