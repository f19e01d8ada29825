//! What runs, in which order.

use pxx_ir::{Function, MAIN, verify_function};

use crate::context::Context;
use crate::{branches, inline, loops, promote, recursion, selects, simplify, split, stores, sweep, threading};

type Run = fn(&mut Context, &mut Function) -> bool;

#[derive(Clone, Copy)]
pub struct Pass {
    name: &'static str,
    from_level: u8,
    /// Returns whether `then` has anything to gain.
    run: Run,
    /// When `run` returns true, it has changed the control flow.
    changes_flow: bool,
    then: &'static [Pass],
}

const fn pass(name: &'static str, from_level: u8, run: Run) -> Pass {
    Pass { name, from_level, run, changes_flow: false, then: &[] }
}

const fn flow_pass(name: &'static str, from_level: u8, run: Run) -> Pass {
    Pass { changes_flow: true, ..pass(name, from_level, run) }
}

impl Pass {
    const fn then(self, then: &'static [Pass]) -> Pass {
        Pass { then, ..self }
    }
}

const PROMOTE: Pass = pass("promote", 1, promote::run);
const SPLIT: Pass = pass("split", 1, split::run);
const SIMPLIFY: Pass = pass("simplify", 1, simplify::run);
const SWEEP: Pass = pass("sweep", 1, sweep::run);
const BRANCHES: Pass = flow_pass("branches", 1, branches::run);
const INLINE: Pass = flow_pass("inline", 1, inline::run);
const CLEAN_UP: &[Pass] = &[SIMPLIFY, SWEEP, BRANCHES];
/// For a pass that restores SSA form by way of slots.
const REPAIR: &[Pass] = &[PROMOTE, SIMPLIFY, SWEEP, BRANCHES];

/// What follows inlining, which lets addresses of slots reach their loads and stores.
const SCALARS: &[Pass] =
    &[SIMPLIFY, SWEEP, BRANCHES, SPLIT, PROMOTE.then(CLEAN_UP), flow_pass("thread", 2, threading::run).then(REPAIR)];

/// Passes for a function that is as its front end left it, and for one that has been through them.
pub struct Stage {
    pub fresh: &'static [&'static [Pass]],
    pub prepared: &'static [&'static [Pass]],
}

/// Callees first.
pub const PREPARE: Stage = Stage {
    fresh: &[&[PROMOTE, INLINE], SCALARS, &[flow_pass("tail", 2, recursion::run).then(CLEAN_UP)]],
    prepared: &[],
};

/// Callees first, now with the bodies from other modules.
pub const EARLY: Stage = Stage { prepared: &[&[INLINE.then(SCALARS)]], ..PREPARE };

/// With the facts about the whole module. These make a function harder to inline or to analyse.
pub const LATE: &[Pass] = &[
    pass("main", 1, is_main).then(&[SPLIT, PROMOTE]),
    flow_pass("inline.itself", 2, inline::run_on_itself).then(CLEAN_UP),
    pass("loops", 2, loops::has_loop).then(LOOPS),
    pass("simplify.reduce", 1, simplify::reduce),
    pass("stores", 1, stores::run),
    SWEEP,
    BRANCHES,
    SELECT,
    flow_pass("vectorise", 3, loops::vectorise).then(CLEAN_UP),
    pass("balance", 2, loops::balance),
    flow_pass("unroll.partly", 2, loops::unroll_partly).then(CLEAN_UP),
    pass("strides", 2, loops::reduce_strides).then(&[SWEEP]),
];

const SELECT: Pass = flow_pass("select", 2, selects::run).then(&[BRANCHES]);

const LOOPS: &[Pass] = &[
    flow_pass("rotate", 2, loops::rotate).then(&[PROMOTE, BRANCHES]),
    SIMPLIFY,
    SWEEP,
    pass("hoist", 2, loops::hoist).then(&[PROMOTE, SIMPLIFY, SWEEP]),
    BRANCHES,
    SELECT,
    flow_pass("step", 2, loops::step_counters).then(&[BRANCHES]),
    flow_pass("unroll", 2, loops::unroll).then(&[BRANCHES, SIMPLIFY, SWEEP, SPLIT.then(&[PROMOTE])]),
];

/// Sorted. The variants of a pass, such as `unroll.partly`, go by its name.
pub fn names() -> Vec<&'static str> {
    let (mut waiting, mut names) = ([PREPARE.fresh, &[LATE]].concat().concat(), vec!["localise"]);
    while let Some(pass) = waiting.pop() {
        names.extend(pass.name.split('.').next());
        waiting.extend(pass.then);
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// The main program has just been given slots for its variables.
fn is_main(cx: &mut Context, function: &mut Function) -> bool {
    cx.symbols.name(function.symbol) == MAIN
}

pub fn run(cx: &mut Context, function: &mut Function, passes: &[Pass]) {
    for pass in passes {
        if cx.options.level < pass.from_level || cx.without.is_some_and(|name| pass.name.starts_with(name)) {
            continue;
        }
        let changed = (pass.run)(cx, function);
        if changed && pass.changes_flow {
            cx.tables.forget_flow();
        }
        if cx.options.verify {
            assert!(cx.tables.agree_with(function), "`{}` changed the control flow unannounced", pass.name);
            verify_function(function, cx.symbols).unwrap_or_else(|fault| panic!("after `{}`, {fault}", pass.name));
        }
        if changed {
            run(cx, function, pass.then);
        }
    }
}
