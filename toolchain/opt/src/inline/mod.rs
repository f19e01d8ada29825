//! Replaces calls by copies of their callees, as [`cost`] decides.
//!
//! A callee has been optimised already, so its size is what inlining it would really add. Only the calls in a body
//! from another module are looked at again, as that module could not inline from a third.

mod cost;
mod library;
mod lines;

use std::fmt::Write;

use pxx_base::Arena;
use pxx_ir::{Block, BlockData, Cfg, Edge, Exit, Function, Symbol, Type, Value, Values};

pub use cost::{Profile, call_fits, may_shrink_enough};
pub use library::{export, import};

use crate::context::Context;
use crate::copying::copy_function;
use cost::{Body, Site};

/// How many bodies from other modules may lie within one another.
const DEEPEST: u32 = 3;

pub struct Callees<'a> {
    pub own: &'a [Function],
    pub imported: &'a [Function],
    pub profiles: &'a Arena<Symbol, Profile>,
}

/// A block to look through, and what is known of its place.
#[derive(Clone, Copy)]
struct Pending {
    block: Block,
    is_in_loop: bool,
    is_cold: bool,
    depth: u32,
}

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    let has_body = |symbol: Symbol| cx.options.trace_inlining || cx.callees.profiles[symbol].body.is_some();
    if function.calls_returning_twice() || !crate::schedule::mentioned_symbols(function).any(has_body) {
        return false;
    }
    cx.tables.find_loops(function);
    let tables = &cx.tables;
    let pending = |&block: &Block| Pending {
        block,
        is_in_loop: tables.loops.of(block).is_some(),
        is_cold: tables.cold[block],
        depth: 0,
    };
    let mut pending: Vec<Pending> = tables.cfg.order.iter().map(pending).collect();
    // Loops spend the budget first.
    pending.sort_by_key(|place| tables.loops.depth(place.block));
    let mut inliner =
        Inliner { budget: cost::growth_budget(function), pending, cfg: Cfg::default(), is_changed: false };
    while let Some(place) = inliner.pending.pop() {
        inliner.inline_within(cx, function, place);
    }
    inliner.is_changed
}

/// Inlines a small recursive function into itself, once.
pub fn run_on_itself(cx: &mut Context, function: &mut Function) -> bool {
    let is_recursive = function.callees().any(|callee| callee == function.symbol);
    if !is_recursive || !Profile::of(function).may_hold_itself(function, cx.options.level) {
        return false;
    }
    cx.tables.find_order(function);
    let (original, mut cfg) = (function.clone(), Cfg::default());
    for &block in &cx.tables.cfg.order {
        for (index, &call) in original[block].insts.iter().enumerate().rev() {
            if original.callee(call) == Some(original.symbol) && call_fits(&original, call, &original) {
                splice(function, &mut cfg, (block, index), &original);
            }
        }
    }
    true
}

struct Inliner {
    budget: u32,
    pending: Vec<Pending>,
    cfg: Cfg,
    is_changed: bool,
}

impl Inliner {
    /// Works from the end of the block, so that each instruction is moved to a new block at most once.
    fn inline_within(&mut self, cx: &mut Context, function: &mut Function, place: Pending) {
        for index in (0..function[place.block].insts.len()).rev() {
            let call = function[place.block].insts[index];
            let Some(symbol) = function.callee(call) else { continue };
            let profile = &cx.callees.profiles[symbol];
            let (callee, is_imported) = match profile.body {
                Some(Body::Own(index)) => (&cx.callees.own[index], false),
                Some(Body::Imported(index)) => (&cx.callees.imported[index], true),
                None => {
                    trace(cx, function, call, "declined", profile.why_absent());
                    continue;
                }
            };
            let site = Site {
                caller: function,
                call,
                is_in_loop: place.is_in_loop,
                is_cold: place.is_cold,
                budget: self.budget,
            };
            match profile.judge(callee, &site, cx.options.level) {
                Ok(reason) => trace(cx, function, call, "inlined", reason),
                Err(reason) => {
                    trace(cx, function, call, "declined", reason);
                    continue;
                }
            }
            self.budget = self.budget.saturating_sub(profile.size);
            self.is_changed = true;
            let first = splice(function, &mut self.cfg, (place.block, index), callee);
            if is_imported && place.depth < DEEPEST {
                for block in function.blocks.ids().skip(first) {
                    let is_cold = place.is_cold || function[block].cold || function[block].exit == Exit::Unreachable;
                    self.pending.push(Pending { block, is_cold, depth: place.depth + 1, ..place });
                }
            }
        }
    }
}

/// Returns the index of the first of the blocks that were copied.
fn splice(function: &mut Function, cfg: &mut Cfg, (block, index): (Block, usize), callee: &Function) -> usize {
    let insts = function[block].insts.split_off(index + 1);
    let call = function[block].insts.pop().expect("the call is at the index");
    let (args, location): (Values, _) = (function.operands(call)[1..].into(), function.values[call].location);
    let data = &mut function[block];
    let (exit, handler) = (std::mem::take(&mut data.exit), data.handler);
    let mut rest =
        BlockData { insts, exit, exit_location: data.exit_location, handler, cold: data.cold, ..BlockData::default() };
    // The call becomes the parameter that receives the result, so its users need not change.
    if function.ty(call) != Type::Void {
        function[call] = pxx_ir::Inst::Param;
        rest.params.push(call);
    }
    let (takes_result, rest) = (!rest.params.is_empty(), function.blocks.push(rest));
    let first = function.blocks.len();
    cfg.compute(callee);
    let copy = |function: &mut Function, location| copy_function(function, callee, &cfg.order, &args, location);
    let entry = lines::around_copy(function, callee, location, copy);
    (function[block].exit, function[block].exit_location) = (Exit::Jump(entry.into()), location);
    for data in &mut function.blocks.items_mut()[first..] {
        data.handler = data.handler.or(handler);
        if let Exit::Return(result) = data.exit {
            data.exit = Exit::Jump(Edge { to: rest, args: result.filter(|_| takes_result).into_iter().collect() });
        }
    }
    first
}

fn trace(cx: &mut Context, caller: &Function, call: Value, verdict: &str, reason: impl std::fmt::Display) {
    if let (true, Some(callee)) = (cx.options.trace_inlining, caller.callee(call)) {
        let (callee, line) = (cx.symbols.name(callee), caller.values[call].location.line);
        let caller = cx.symbols.name(caller.symbol);
        writeln!(cx.trace, "a.inline: {verdict} {callee} in {caller} at line {line}: {reason}")
            .expect("a string takes any text");
    }
}
