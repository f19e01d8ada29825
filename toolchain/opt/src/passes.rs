//! What runs, in which order.

use pxx_ir::{Function, verify_function};

use crate::context::Context;
use crate::{branches, inline, loops, promote, selects, simplify, split, stores, sweep, threading};

#[derive(Clone, Copy)]
pub struct Pass {
    name: &'static str,
    from_level: u8,
    /// Returns whether `then` has anything to gain.
    run: fn(&mut Context, &mut Function) -> bool,
    then: &'static [Pass],
}

const fn pass(name: &'static str, from_level: u8, run: fn(&mut Context, &mut Function) -> bool) -> Pass {
    Pass { name, from_level, run, then: &[] }
}

impl Pass {
    const fn then(self, then: &'static [Pass]) -> Pass {
        Pass { then, ..self }
    }
}

const PROMOTE: Pass = pass("promote", 1, promote::run);
const SIMPLIFY: Pass = pass("simplify", 1, simplify::run);
const BRANCHES: Pass = pass("branches", 1, branches::run);
const SWEEP: Pass = pass("sweep", 1, sweep::run);
const INLINE: Pass = pass("inline", 1, inline::run);
const CLEAN_UP: &[Pass] = &[SIMPLIFY, SWEEP, BRANCHES];
/// For a pass that restores SSA form by way of slots.
const REPAIR: &[Pass] = &[PROMOTE, SIMPLIFY, SWEEP, BRANCHES];

/// What follows inlining, which lets addresses of slots reach their loads and stores.
const SCALARS: &[Pass] = &[
    SIMPLIFY,
    SWEEP,
    BRANCHES,
    pass("split", 1, split::run),
    PROMOTE.then(CLEAN_UP),
    pass("thread", 2, threading::run).then(REPAIR),
];

/// Passes for a function that is as its front end left it, and for one that has been through them.
pub struct Stage {
    pub fresh: &'static [&'static [Pass]],
    pub prepared: &'static [&'static [Pass]],
}

/// Callees first.
pub const PREPARE: Stage = Stage { fresh: &[&[PROMOTE, INLINE], SCALARS], prepared: &[] };

/// Callees first, now with the bodies from other modules.
pub const EARLY: Stage = Stage { prepared: &[&[INLINE.then(SCALARS)]], ..PREPARE };

/// With the facts about the whole module. These make a function harder to inline or to analyse.
pub const LATE: &[Pass] = &[
    pass("split", 1, split::run),
    PROMOTE,
    pass("rotate", 2, loops::rotate).then(&[PROMOTE, BRANCHES]),
    SIMPLIFY,
    SWEEP,
    pass("hoist", 2, loops::hoist).then(&[PROMOTE, SIMPLIFY, SWEEP]),
    BRANCHES,
    pass("select", 2, selects::run).then(&[BRANCHES]),
    pass("step", 2, loops::step_counters),
    BRANCHES,
    pass("unroll", 2, loops::unroll).then(&[BRANCHES, SIMPLIFY, SWEEP, pass("split", 1, split::run).then(&[PROMOTE])]),
    pass("simplify.reduce", 1, simplify::reduce),
    pass("stores", 1, stores::run),
    SWEEP,
    pass("vectorise", 3, loops::vectorise).then(&[SIMPLIFY, SWEEP]),
    BRANCHES,
];

pub fn run(cx: &mut Context, function: &mut Function, passes: &[Pass]) {
    for pass in passes {
        if cx.options.level < pass.from_level || cx.without.is_some_and(|name| pass.name.starts_with(name)) {
            continue;
        }
        let changed = (pass.run)(cx, function);
        if cx.options.verify {
            verify_function(function, cx.symbols).unwrap_or_else(|fault| panic!("after `{}`, {fault}", pass.name));
        }
        if changed {
            run(cx, function, pass.then);
        }
    }
}
