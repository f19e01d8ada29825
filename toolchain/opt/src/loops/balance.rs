//! Reorders integer sums and the like in innermost loops, so that what is ready last is added last.
//!
//! A round cannot end before its longest chain from one round's parameters to the next, so terms that come from the
//! counter or from outside are combined off that chain.

use pxx_base::Arena;
use pxx_ir::{Binary, Block, Function, Inst, Value};
use smallvec::SmallVec;

use super::counter::step_of;
use crate::context::Context;

const MOST_TERMS: usize = 8;

#[derive(Clone, Copy, Default)]
struct Usage {
    users: u32,
    /// How many instructions after a parameter of the loop it is ready. 0 if it waits for none but the counter.
    delay: u32,
    block: Option<Block>,
    is_address: bool,
    /// It is an operand of the same operation, in the same block.
    is_partial: bool,
}

fn associative(function: &Function, value: Value) -> Option<(Binary, [Value; 2])> {
    let Inst::Binary(op @ (Binary::Add | Binary::And | Binary::Or | Binary::Xor), args) = function[value] else {
        return None;
    };
    function.ty(value).is_int().then_some((op, args))
}

pub fn balance(cx: &mut Context, function: &mut Function) -> bool {
    if !cx.tables.find_loops(function) {
        return false;
    }
    let (cfg, loops) = (&cx.tables.cfg, &cx.tables.loops);
    let mut usages: Arena<Value, Usage> = vec![Usage::default(); function.values.len()].into();
    for &block in &cfg.order {
        for &value in &function[block].insts {
            usages[value].block = Some(block);
            let op = associative(function, value).map(|found| found.0);
            for (position, &operand) in function.operands(value).iter().enumerate() {
                let usage = &mut usages[operand];
                usage.users += 1;
                usage.is_address |= position == 0 && matches!(function[value], Inst::Load(..) | Inst::Store(..));
                usage.is_partial = op.is_some()
                    && usage.block == Some(block)
                    && associative(function, operand).map(|found| found.0) == op;
            }
        }
        function[block].exit.for_each_value(|value| usages[value].users += 1);
    }
    for &block in &cfg.order {
        let Some(data) = loops.of(block).map(|id| loops.all[id]).filter(|data| data.is_innermost) else { continue };
        for (position, &param) in function[block].params.iter().enumerate() {
            let edges =
                cfg.preds(block).iter().flat_map(|&pred| function[pred].exit.edges()).filter(|edge| edge.to == block);
            let is_counter = block == data.header
                && edges.into_iter().any(|edge| step_of(function, edge.args[position], param).is_some());
            usages[param].delay = u32::from(!is_counter);
        }
        balance_block(function, &mut usages, block);
    }
    false
}

fn balance_block(function: &mut Function, usages: &mut Arena<Value, Usage>, block: Block) {
    let is_inner = |usage: Usage| usage.is_partial && usage.users == 1;
    for value in std::mem::take(&mut function[block].insts) {
        let latest = function.operands(value).iter().map(|&operand| usages[operand].delay).max().unwrap_or(0);
        usages[value].delay = latest + u32::from(latest > 0);
        if let Some((op, args)) =
            associative(function, value).filter(|_| !is_inner(usages[value]) && !usages[value].is_address)
        {
            let mut terms: SmallVec<[Value; MOST_TERMS]> = args[..].into();
            while let Some(index) =
                terms.iter().position(|&term| is_inner(usages[term])).filter(|_| terms.len() < MOST_TERMS)
            {
                let parts =
                    associative(function, terms.remove(index)).expect("a partial result is of the same operation").1;
                terms.insert_from_slice(index, &parts);
            }
            terms.sort_by_key(|&term| usages[term].delay);
            let after = |sum: u32, term: &Value| sum.max(usages[*term].delay) + u32::from(usages[*term].delay > 0);
            let delay = terms[1..].iter().fold(usages[terms[0]].delay, after);
            if let (true, Some(last)) = (delay < usages[value].delay, terms.pop()) {
                let node = function.values[value];
                let mut sum = terms[0];
                for &term in &terms[1..] {
                    sum = function.add_value(Inst::Binary(op, [sum, term]), node.ty, node.location);
                    usages.push(Usage::default());
                    function[block].insts.push(sum);
                }
                (function[value], usages[value].delay) = (Inst::Binary(op, [sum, last]), delay);
            }
        }
        function[block].insts.push(value);
    }
}
