//! Turns a function's last call of itself into a jump, also where its result is only added to or multiplied.
//!
//! Such terms are gathered in a parameter of the new loop. Integers wrap, so their order does not matter.

use pxx_ir::{Abi, Binary, Block, BlockData, Edge, Exit, Function, Inst, Value, Values};

use crate::context::Context;

/// A block that ends in a call of its own function, and perhaps one operation on the result.
struct Tail {
    block: Block,
    call: Value,
    term: Option<(Binary, Value)>,
}

/// What is returned at once after a block, if the function ends there.
fn returned(function: &Function, block: Block) -> Option<Option<Value>> {
    match &function[block].exit {
        &Exit::Return(result) => Some(result),
        Exit::Jump(Edge { to, args }) => {
            let BlockData { exit: Exit::Return(result), insts, params, .. } = &function[*to] else { return None };
            let passed = |value| params.iter().position(|&param| param == value).map_or(value, |at| args[at]);
            insts.is_empty().then(|| result.map(passed))
        }
        _ => None,
    }
}

fn as_tail(function: &Function, block: Block) -> Option<Tail> {
    let (result, data) = (returned(function, block)?, &function[block]);
    let (call, term) = match data.insts[..] {
        [.., call, last]
            if let Inst::Binary(op @ (Binary::Add | Binary::Mul), [left, right]) = function[last]
                && function.ty(last).is_int()
                && (left == call) != (right == call) =>
        {
            (call, Some((op, if left == call { right } else { left })))
        }
        [.., call] => (call, None),
        [] => return None,
    };
    let is_tail = function.callee(call) == Some(function.symbol)
        && crate::inline::call_fits(function, call, function)
        && result.is_none_or(|result| data.insts.last() == Some(&result))
        && data.handler.is_none();
    is_tail.then_some(Tail { block, call, term: term.filter(|_| result.is_some()) })
}

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    cx.tables.find_order(function);
    let (cfg, aliases) = (&cx.tables.cfg, &mut cx.tables.simplify.aliases);
    let mut tails: Vec<Tail> = cfg.order[1..].iter().filter_map(|&block| as_tail(function, block)).collect();
    let op = tails.iter().find_map(|tail| Some(tail.term?.0));
    tails.retain(|tail| tail.term.is_none_or(|term| Some(term.0) == op));
    if tails.is_empty() || function.abi != Abi::default() || function.calls_returning_twice() {
        return false;
    }
    aliases.compute(function, &cfg.order);
    let looks_at_frame = |node: &pxx_ir::Node| matches!(node.inst, Inst::Intrinsic(it, _) if it.needs_own_frame());
    if function.slots.ids().any(|slot| aliases.escapes(slot)) || function.values.items().iter().any(looks_at_frame) {
        return false;
    }

    let header = add_header(function);
    let gathered = op.map(|op| {
        let neutral = function.constant(function.result, (op == Binary::Mul).into());
        function[Function::ENTRY].exit.edges_mut()[0].args.push(neutral);
        (op, function.add_param(header, function.result))
    });
    for Tail { block, call, term } in tails {
        let mut args: Values = function.operands(call)[1..].into();
        while function[block].insts.pop() != Some(call) {}
        args.extend(gathered.map(|(op, gathered)| match term {
            Some((_, term)) => function.append(block, Inst::Binary(op, [gathered, term]), function.result),
            None => gathered,
        }));
        function[block].exit = Exit::Jump(Edge { to: header, args });
    }
    for block in function.blocks.ids() {
        if let (&Exit::Return(Some(result)), Some((op, gathered))) = (&function[block].exit, gathered) {
            let total = function.append(block, Inst::Binary(op, [gathered, result]), function.result);
            function[block].exit = Exit::Return(Some(total));
        }
    }
    true
}

/// Moves all that the entry has to a new block, which can be jumped to.
fn add_header(function: &mut Function) -> Block {
    let body = std::mem::take(&mut function[Function::ENTRY]);
    let args = body.params.iter().map(|&param| function.add_param(Function::ENTRY, function.ty(param))).collect();
    let header = function.blocks.push(body);
    function[Function::ENTRY].exit = Exit::Jump(Edge { to: header, args });
    header
}
