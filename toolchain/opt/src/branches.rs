//! Tidies control flow: drops parameters that have one value, goes past blocks that only jump, joins a block
//! to its only predecessor, and takes the handler from a block that cannot fault.

use pxx_ir::{Block, BlockData, Cfg, Edge, Exit, Function, Inst};

use crate::context::{Context, Replacements};
use crate::sweep::retain_params;

/// A cycle of empty blocks has no end to go to.
const LONGEST_SHORTCUT: usize = 8;

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    if function[Function::ENTRY].exit.edges().is_empty() {
        return false;
    }
    for block in function.blocks.ids() {
        if function[block].handler.is_some() && cannot_fault(function, &function[block]) {
            function[block].handler = None;
            cx.tables.forget_flow();
        }
    }
    cx.tables.find_order(function);
    let (cfg, replacements) = (&cx.tables.cfg, &mut cx.tables.replacements);
    // Inner loops come later in the order, and may show the parameters of outer ones to be the same.
    while drop_needless_params(function, cfg, replacements) {}
    let mut is_changed = false;
    for &block in &cfg.order {
        is_changed |= take_shortcuts(function, cfg, replacements, block);
    }
    if std::mem::take(&mut is_changed) {
        cx.tables.forget_flow();
        cx.tables.find_order(function);
    }
    let (cfg, replacements) = (&cx.tables.cfg, &mut cx.tables.replacements);
    for &block in &cfg.order {
        while absorb_successor(function, cfg, replacements, block) {
            is_changed = true;
        }
    }
    replacements.apply(function, &cfg.order);
    is_changed
}

fn drop_needless_params(function: &mut Function, cfg: &Cfg, replacements: &mut Replacements) -> bool {
    let mut is_changed = false;
    for &block in &cfg.order[1..] {
        if function[block].is_pad {
            continue;
        }
        let mut any_dropped = false;
        for (position, &param) in function[block].params.iter().enumerate() {
            let edges =
                cfg.preds(block).iter().flat_map(|&pred| function[pred].exit.edges()).filter(|edge| edge.to == block);
            let mut args = edges.map(|edge| replacements.get(edge.args[position])).filter(|&arg| arg != param);
            if let Some(only) = args.next().filter(|&first| args.all(|arg| arg == first)) {
                replacements.set(param, only);
                any_dropped = true;
            }
        }
        if any_dropped {
            retain_params(function, block, cfg.preds(block), |param| replacements.get(param) == param);
            is_changed = true;
        }
    }
    is_changed
}

/// The edge that leads on from an empty block, if nothing after that can see the block's parameters.
fn edge_past(function: &Function, cfg: &Cfg, replacements: &Replacements, edge: &Edge) -> Option<Edge> {
    let empty = &function[edge.to];
    let Exit::Jump(onward) = &empty.exit else { return None };
    if !empty.insts.is_empty() || empty.cold && !function[onward.to].cold {
        return None;
    }
    // The empty block does not dominate an earlier block, or one that an earlier block leads to.
    let is_before = |a: Block, b: Block| cfg.position(a) < cfg.position(b);
    let is_join = || cfg.preds(onward.to).iter().any(|&pred| is_before(pred, edge.to) && is_before(pred, onward.to));
    if !empty.params.is_empty() && !is_join() && is_before(edge.to, onward.to) || onward.to == edge.to {
        return None;
    }
    let passed = |arg| empty.params.iter().position(|&param| param == arg).map_or(arg, |position| edge.args[position]);
    Some(Edge { to: onward.to, args: onward.args.iter().map(|&arg| passed(replacements.get(arg))).collect() })
}

fn take_shortcuts(function: &mut Function, cfg: &Cfg, replacements: &Replacements, block: Block) -> bool {
    let mut is_changed = false;
    for index in 0..function[block].exit.edges().len() {
        for _ in 0..LONGEST_SHORTCUT {
            let Some(onward) = edge_past(function, cfg, replacements, &function[block].exit.edges()[index]) else {
                break;
            };
            function[block].exit.edges_mut()[index] = onward;
            is_changed = true;
        }
    }
    if let [first, rest @ ..] = function[block].exit.edges()
        && !rest.is_empty()
        && rest.iter().all(|edge| edge == first)
    {
        function[block].exit = Exit::Jump(first.clone());
        is_changed = true;
    }
    is_changed
}

/// Whether a handler would never be entered from the block.
fn cannot_fault(function: &Function, data: &BlockData) -> bool {
    let is_fixed = |address| matches!(function[address], Inst::SlotAddress(..));
    data.insts.iter().all(|&value| match function[value] {
        Inst::Load(_, address, _) | Inst::Store(_, [address, _], _) | Inst::Clear { address, .. } => is_fixed(address),
        Inst::Binary(op, _) if op.divides() => false,
        Inst::Copy { .. } | Inst::Call(..) | Inst::Intrinsic(..) => false,
        _ => {
            !function.ty(value).is_float()
                && function.operands(value).iter().all(|&operand| function.ty(operand).is_int())
        }
    })
}

fn absorb_successor(function: &mut Function, cfg: &Cfg, replacements: &mut Replacements, block: Block) -> bool {
    let Exit::Jump(Edge { to, .. }) = function[block].exit else { return false };
    // A pad may use the values of a block that it does not guard, so a block never takes on a handler.
    let is_compatible = function[to].handler == function[block].handler
        || function[to].handler.is_none() && cannot_fault(function, &function[to]);
    if cfg.preds(to).len() != 1 || to == block || !is_compatible {
        return false;
    }
    let next = std::mem::take(&mut function[to]);
    let data = &mut function[block];
    next.params.iter().zip(&data.exit.edges()[0].args).for_each(|(&param, &arg)| replacements.set(param, arg));
    data.insts.extend(next.insts);
    (data.exit, data.exit_location) = (next.exit, next.exit_location);
    data.cold |= next.cold && block != Function::ENTRY;
    true
}
