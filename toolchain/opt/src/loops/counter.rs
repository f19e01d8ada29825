//! Loop parameters that step by one towards a limit, and so never wrap.

use pxx_ir::{Binary, Block, Cfg, Cond, Edge, Exit, Function, Inst, Location, Type, Unary, Value};

use super::{find_homes, find_loops};
use crate::context::Context;

/// How many dominators are searched for the test that bounds a counter.
const DEEPEST_SEARCH: usize = 8;

/// In every round it lies between `start` and `limit`, or is `start`.
pub struct Counter {
    pub start: Value,
    pub limit: Value,
    pub next: Value,
    /// 1 or -1.
    pub step: i64,
    /// It stops on meeting the limit, so all this holds only if it does not start beyond that.
    pub needs_guard: bool,
    /// A branch before the loop makes sure of it.
    pub is_guarded: bool,
}

/// The comparison that holds when `from` is left for `to`.
fn condition_of(function: &Function, from: Block, to: Block) -> Option<(Cond, [Value; 2])> {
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

fn step_of(function: &Function, next: Value, counter: Value) -> Option<i64> {
    let Inst::Binary(Binary::Add, [left, right]) = function[next] else { return None };
    function.as_const(right).filter(|step| left == counter && matches!(step, 1 | -1))
}

/// Whether `latch` does nothing but step a parameter of the header that the header has just tested for equality.
pub fn is_final_step(function: &Function, latch: Block, header: Block) -> bool {
    let is_stepped =
        |param| function[latch].insts.first().is_some_and(|&next| step_of(function, next, param).is_some());
    function[latch].insts.len() <= 2
        && matches!(condition_of(function, header, latch), Some((Cond::Ne, [param, _])) if is_stepped(param))
}

impl Counter {
    /// The parameter at `position`, if the header has one way in and one way back.
    pub fn find(function: &Function, cfg: &Cfg, header: Block, position: usize) -> Option<Counter> {
        let &[entrance, latch] = cfg.preds(header) else { return None };
        let arg_from =
            |pred: Block| Some(function[pred].exit.edges().iter().find(|edge| edge.to == header)?.args[position]);
        let (param, start, next) = (function[header].params[position], arg_from(entrance)?, arg_from(latch)?);
        let step = step_of(function, next, param).filter(|_| cfg.dominates(header, latch))?;
        let (before, up_to) = if step == 1 { (Cond::Lt, Cond::Le) } else { (Cond::Gt, Cond::Ge) };
        let mut counter = Counter { start, limit: start, next, step, needs_guard: false, is_guarded: false };
        let guarded_by = |limit: Value, conds: &[Cond]| {
            let by_constants = function
                .as_const(start)
                .zip(function.as_const(limit))
                .map(|(start, limit)| conds[0].holds(start, limit));
            let mut guards = conditions_before(function, cfg, (entrance, header), Function::ENTRY);
            by_constants.unwrap_or_else(|| guards.any(|(cond, args)| args == [start, limit] && conds.contains(&cond)))
        };
        let inner_limit = |value: Value| {
            function.as_const(value).is_some_and(|bits| {
                function.ty(value).wrap(bits.wrapping_add(step)) == bits.wrapping_add(step)
                    && bits.checked_add(step).is_some()
            })
        };
        for (cond, [tested, limit]) in conditions_before(function, cfg, (latch, header), header) {
            counter.limit = limit;
            if tested == param && cond == before {
                return Some(counter);
            } else if tested == next
                && (cond == before && guarded_by(limit, &[before])
                    || cond == up_to && inner_limit(limit) && guarded_by(limit, &[up_to, before]))
            {
                // It was within the limit before the step too, so the step did not wrap.
                return Some(counter);
            } else if tested == param && cond == Cond::Ne && is_fixed_before(function, cfg, limit, header) {
                return Some(Counter { needs_guard: true, is_guarded: guarded_by(limit, &[up_to, before]), ..counter });
            }
        }
        None
    }

    /// What must hold between the start and the limit.
    pub fn guard(&self) -> Cond {
        if self.step == 1 { Cond::Le } else { Cond::Ge }
    }
}

/// Whether a value is a constant, or is compared by a branch that dominates the loop, and so never changes in it.
fn is_fixed_before(function: &Function, cfg: &Cfg, value: Value, header: Block) -> bool {
    let entrance = cfg.preds(header)[0];
    function.as_const(value).is_some()
        || conditions_before(function, cfg, (entrance, header), Function::ENTRY).any(|(_, args)| args[1] == value)
}

fn edge_to(function: &mut Function, from: Block, to: Block) -> &mut Edge {
    function[from].exit.edges_mut().iter_mut().find(|edge| edge.to == to).expect("a predecessor has an edge")
}

/// Makes a 32-bit counter that is extended in its loop a 64-bit one.
pub fn widen(cx: &mut Context, function: &mut Function) -> bool {
    if function.pointer != Type::I64 || !find_loops(cx.tables, function) {
        return false;
    }
    let (cfg, loops, replacements) = (&cx.tables.cfg, &cx.tables.loops, &mut cx.tables.replacements);
    let mut extensions: Vec<(Value, Value)> = (cfg.order.iter().flat_map(|&block| &function[block].insts))
        .filter_map(|&value| match function[value] {
            Inst::Unary(Unary::SignExtend | Unary::ZeroExtend, narrow) if function[narrow] == Inst::Param => {
                Some((narrow, value))
            }
            _ => None,
        })
        .collect();
    extensions.sort();
    let homes = find_homes(function, &cfg.order);
    for header in
        loops.all.items().iter().map(|data| data.header).filter(|&header| !function[header].is_pad).collect::<Vec<_>>()
    {
        for position in 0..function[header].params.len() {
            let narrow = function[header].params[position];
            let uses = &extensions[extensions.partition_point(|use_| use_.0 < narrow)
                ..extensions.partition_point(|use_| use_.0 <= narrow)];
            let Some(counter) = Counter::find(function, cfg, header, position).filter(|_| !uses.is_empty()) else {
                continue;
            };
            if counter.needs_guard && !counter.is_guarded {
                continue;
            }
            let (&[entrance, latch], Some(home)) = (cfg.preds(header), homes[counter.next]) else { continue };
            let wide = function.add_value(Inst::Param, Type::I64, Location::default());
            function[header].params[position] = wide;
            function[narrow] = Inst::Unary(Unary::Truncate, wide);
            function[header].insts.insert(0, narrow);
            let start = function.append(entrance, Inst::Unary(Unary::SignExtend, counter.start), Type::I64);
            let step = function.constant(Type::I64, counter.step);
            let next = function.add_value(
                Inst::Binary(Binary::Add, [wide, step]),
                Type::I64,
                function.values[counter.next].location,
            );
            let at =
                function[home].insts.iter().position(|&value| value == counter.next).expect("a value is in its block");
            function[home].insts.insert(at, next);
            function[counter.next] = Inst::Unary(Unary::Truncate, next);
            edge_to(function, entrance, header).args[position] = start;
            edge_to(function, latch, header).args[position] = next;
            let lowest = function.as_const(if counter.step == 1 { counter.start } else { counter.limit });
            let is_natural = lowest.is_some_and(|lowest| lowest >= 0)
                && function.as_const(counter.start).is_none_or(|start| start >= 0)
                && (counter.step == 1 || counter.needs_guard);
            for &(_, extended) in uses {
                if is_natural || function[extended] == Inst::Unary(Unary::SignExtend, narrow) {
                    replacements.set(extended, wide);
                }
            }
        }
    }
    replacements.apply(function, &cfg.order);
    false
}

/// Turns "leave if the counter is the limit, else step it and go round" into a step and then one branch.
pub fn count_first(cx: &mut Context, function: &mut Function) -> bool {
    if !find_loops(cx.tables, function) {
        return false;
    }
    let (cfg, loops) = (&cx.tables.cfg, &cx.tables.loops);
    let homes = find_homes(function, &cfg.order);
    for (id, data) in loops.all.iter() {
        let (&[entrance, latch], false) = (cfg.preds(data.header), function[data.header].is_pad) else { continue };
        let (&[test], Exit::Jump(_)) = (cfg.preds(latch), &function[latch].exit) else { continue };
        let Some((Cond::Ne, [counter, limit])) = condition_of(function, test, latch) else { continue };
        let whole = if let Inst::Unary(Unary::Truncate, wide) = function[counter] { wide } else { counter };
        let (&[next, ..], true) = (&function[latch].insts[..], function[latch].params.is_empty()) else { continue };
        let only_steps =
            function[latch].insts[1..].iter().all(|&value| function[value] == Inst::Unary(Unary::Truncate, next));
        let is_invariant = homes
            .items()
            .get(pxx_base::Id::index(limit))
            .is_some_and(|home| home.is_none_or(|home| !loops.contains(id, home)));
        let (Some(step), true) =
            (step_of(function, next, whole), only_steps && is_invariant && loops.contains(id, latch))
        else {
            continue;
        };
        let (ty, steps) = (function.ty(limit), std::mem::take(&mut function[latch].insts));
        let step = function.constant(ty, step);
        let beyond = function.append(entrance, Inst::Binary(Binary::Add, [limit, step]), ty);
        function[test].insts.extend(steps);
        let stepped =
            if whole == counter { next } else { function.append(test, Inst::Unary(Unary::Truncate, next), ty) };
        let goes_on = function.append(test, Inst::Compare(Cond::Ne, [stepped, beyond]), Type::I32);
        let Some(mut out) = function[test].exit.edges().iter().find(|edge| edge.to != latch).cloned() else { continue };
        out.args.iter_mut().filter(|arg| **arg == counter).for_each(|arg| *arg = limit);
        function[test].exit = Exit::Branch(goes_on, [latch.into(), out]);
    }
    false
}
