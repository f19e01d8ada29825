//! Loop parameters that step by one towards a limit, and so never wrap.

use pxx_ir::{Binary, Block, Cfg, Cond, Exit, Function, Inst, Value};

/// How many dominators are searched for the test that bounds a counter.
const DEEPEST_SEARCH: usize = 8;

/// In every round it is `start`, or lies between that and `limit`.
#[derive(Clone, Copy)]
pub struct Counter {
    pub start: Value,
    pub limit: Value,
    pub next: Value,
    /// 1 or -1.
    pub step: i64,
    /// The last round has the count just before the limit.
    pub stops_short: bool,
    /// It is known not to start beyond the limit, which does not change.
    pub starts_within: bool,
}

/// The comparison that holds when `from` is left for `to`.
pub fn condition_of(function: &Function, from: Block, to: Block) -> Option<(Cond, [Value; 2])> {
    let Exit::Branch(condition, [then, otherwise]) = &function[from].exit else { return None };
    let Inst::Compare(cond, args) = function[*condition] else { return None };
    (then.to != otherwise.to && function.ty(args[0]).is_int())
        .then(|| (if then.to == to { cond } else { cond.negated() }, args))
}

/// Comparisons that hold on the edge from `from` to `to`, made no earlier than in `stop`, each in both its orders.
fn conditions_before<'a>(
    function: &'a Function,
    cfg: &'a Cfg,
    (from, to): (Block, Block),
    stop: Block,
) -> impl Iterator<Item = (Cond, [Value; 2])> {
    let chain = std::iter::successors(Some(from), move |&block| (block != stop).then(|| cfg.idom(block)));
    let edges = chain.take(DEEPEST_SEARCH).filter_map(move |block| match *cfg.preds(block) {
        [pred] if block != stop && !function[block].is_pad => Some((pred, block)),
        _ => None,
    });
    let conditions = [(from, to)].into_iter().chain(edges).filter_map(|(from, to)| condition_of(function, from, to));
    conditions.flat_map(|(cond, [left, right])| [(cond, [left, right]), (cond.swapped(), [right, left])])
}

pub fn step_of(function: &Function, next: Value, counter: Value) -> Option<i64> {
    let Inst::Binary(Binary::Add, [left, right]) = function[next] else { return None };
    function.as_const(right).filter(|step| left == counter && matches!(step, 1 | -1))
}

/// The conditions that a count has yet to reach a limit, and that it has not passed it.
pub fn directions(step: i64) -> (Cond, Cond) {
    if step == 1 { (Cond::Lt, Cond::Le) } else { (Cond::Gt, Cond::Ge) }
}

/// Whether a value is a constant that can take one more step.
pub fn has_room(function: &Function, limit: Value, step: i64) -> bool {
    function
        .as_const(limit)
        .and_then(|bits| bits.checked_add(step))
        .is_some_and(|beyond| function.ty(limit).wrap(beyond) == beyond)
}

impl Counter {
    /// The parameter at `position`, if the header has one way in and one way back.
    pub fn find(function: &Function, cfg: &Cfg, header: Block, position: usize) -> Option<Counter> {
        let &[entrance, latch] = cfg.preds(header) else { return None };
        let arg_from =
            |pred: Block| Some(function[pred].exit.edges().iter().find(|edge| edge.to == header)?.args[position]);
        let (param, start, next) = (function[header].params[position], arg_from(entrance)?, arg_from(latch)?);
        let step = step_of(function, next, param).filter(|_| cfg.dominates(header, latch))?;
        let (before, up_to) = directions(step);
        let starts = |wanted: Cond, limit: Value| match (function.as_const(start), function.as_const(limit)) {
            (Some(start), Some(limit)) => wanted.holds(start, limit),
            _ => conditions_before(function, cfg, (entrance, header), Function::ENTRY)
                .any(|(cond, args)| args == [start, limit] && (cond == wanted || cond == before)),
        };
        conditions_before(function, cfg, (latch, header), header).find_map(|(cond, [tested, limit])| {
            let is_bounded = match cond {
                _ if tested == param => cond == before || cond == Cond::Ne && starts(up_to, limit),
                _ if tested != next => false,
                // It was within the limit before the step too, so the step did not wrap.
                _ if cond == up_to => has_room(function, limit, step) && starts(up_to, limit),
                _ => (cond == before || cond == Cond::Ne) && starts(before, limit),
            };
            let stops_short = tested == next && cond != up_to;
            is_bounded.then(|| Counter { start, limit, next, step, stops_short, starts_within: starts(up_to, limit) })
        })
    }
}
