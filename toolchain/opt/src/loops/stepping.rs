//! Makes a loop's counter cheap: as wide as an address, and tested after its step.

use pxx_base::{Id, Set};
use pxx_ir::{Binary, Block, Cond, Edge, Exit, Function, Inst, Location, Type, Unary, Value};

use super::counter::{Counter, condition_of, directions, has_room};
use super::{find_homes, find_loops};
use crate::context::{Context, Replacements};

fn edge_to(function: &mut Function, from: Block, to: Block) -> &mut Edge {
    function[from].exit.edges_mut().iter_mut().find(|edge| edge.to == to).expect("a predecessor has an edge")
}

/// A loop with one way in and one way back.
#[derive(Clone, Copy)]
struct Shape {
    entrance: Block,
    header: Block,
    latch: Block,
    /// The block that decides whether to go round, if the latch only steps a counter after it.
    test: Option<Block>,
}

pub fn step_counters(cx: &mut Context, function: &mut Function) -> bool {
    if !find_loops(cx.tables, function) {
        return false;
    }
    let (cfg, loops, replacements) = (&cx.tables.cfg, &cx.tables.loops, &mut cx.tables.replacements);
    let homes = find_homes(function, &cfg.order);
    let mut extensions: Vec<(Value, Value)> = (cfg.order.iter().flat_map(|&block| &function[block].insts))
        .filter_map(|&value| match function[value] {
            Inst::Unary(Unary::SignExtend | Unary::ZeroExtend, narrow) => Some((narrow, value)),
            _ => None,
        })
        .collect();
    extensions.sort();
    let extended: Set<Value> = extensions.iter().map(|extension| extension.0).collect();
    for (id, data) in loops.all.iter() {
        let (&[entrance, latch], header) = (cfg.preds(data.header), data.header) else { continue };
        let only_steps = function[latch].insts.len() == 1
            && function[latch].params.is_empty()
            && function[latch].exit.edges().len() == 1;
        let test = Some(cfg.preds(latch)[0]).filter(|_| only_steps && cfg.preds(latch).len() == 1);
        let shape = Shape { entrance, header, latch, test };
        for position in 0..function[header].params.len() {
            let Some(counter) = Counter::find(function, cfg, header, position) else { continue };
            let param = function[header].params[position];
            let is_invariant = homes
                .items()
                .get(counter.limit.index())
                .is_some_and(|home| home.is_none_or(|home| !loops.contains(id, home)));
            let is_tested_first =
                is_invariant && test.is_some_and(|test| is_final_test(function, test, latch, param, &counter));
            let needs_room =
                is_tested_first && !counter.starts_within && !has_room(function, counter.limit, counter.step);
            let is_widened = function.pointer == Type::I64
                && function.ty(param) == Type::I32
                && (extended.contains(&param) || needs_room);
            if is_tested_first && (is_widened || !needs_room) {
                step_before_test(function, shape, param, &counter, is_widened);
            }
            if let (true, Some(home)) = (is_widened, homes[counter.next]) {
                let home = if is_tested_first { test.unwrap_or(home) } else { home };
                let (wide, wide_next) = widen(function, shape, position, &counter, home);
                let range = extensions.partition_point(|found| found.0 < param)
                    ..extensions.partition_point(|found| found.0 <= param);
                replace_extensions(function, &counter, &extensions[range], wide, replacements);
                if is_tested_first {
                    test_wide(function, shape, &counter, wide_next);
                }
            }
        }
    }
    replacements.apply(function, &cfg.order);
    false
}

/// Whether `test` goes on to the step in `latch` just when the counter has not reached its limit.
fn is_final_test(function: &Function, test: Block, latch: Block, param: Value, counter: &Counter) -> bool {
    let goes_on = |cond: Cond| cond == Cond::Ne || cond == directions(counter.step).0;
    let is_test = |(cond, args): (Cond, [Value; 2])| args == [param, counter.limit] && goes_on(cond);
    function[latch].insts == [counter.next] && condition_of(function, test, latch).is_some_and(is_test)
}

fn set_test(function: &mut Function, shape: Shape, cond: Cond, args: [Value; 2]) {
    let Some(test) = shape.test else { return };
    let Some(out) = function[test].exit.edges().iter().find(|edge| edge.to != shape.latch).cloned() else { return };
    let goes_on = function.append(test, Inst::Compare(cond, args), Type::I32);
    function[test].exit = Exit::Branch(goes_on, [shape.latch.into(), out]);
}

/// Leaves the latch empty, so that a round takes one jump. With `is_widened`, `test_wide` makes the new test.
fn step_before_test(function: &mut Function, shape: Shape, param: Value, counter: &Counter, is_widened: bool) {
    let Some(test) = shape.test else { return };
    function[shape.latch].insts.clear();
    function[test].insts.push(counter.next);
    if counter.starts_within {
        let out = function[test].exit.edges_mut().iter_mut().filter(|edge| edge.to != shape.latch);
        out.flat_map(|edge| &mut edge.args).filter(|arg| **arg == param).for_each(|arg| *arg = counter.limit);
    }
    if has_room(function, counter.limit, counter.step) && !is_widened {
        set_test(function, shape, directions(counter.step).1, [counter.next, counter.limit]);
    } else if !is_widened {
        let (ty, step) = (function.ty(param), function.constant(function.ty(param), counter.step));
        let beyond = function.append(shape.entrance, Inst::Binary(Binary::Add, [counter.limit, step]), ty);
        set_test(function, shape, Cond::Ne, [counter.next, beyond]);
    }
}

fn test_wide(function: &mut Function, shape: Shape, counter: &Counter, wide_next: Value) {
    let limit = function.append(shape.entrance, Inst::Unary(Unary::SignExtend, counter.limit), Type::I64);
    set_test(function, shape, directions(counter.step).1, [wide_next, limit]);
}

/// Makes the counter and its step, which is in `home`, truncations of new ones. Returns those.
fn widen(function: &mut Function, shape: Shape, position: usize, counter: &Counter, home: Block) -> (Value, Value) {
    let wide = function.add_value(Inst::Param, Type::I64, Location::default());
    let narrow = std::mem::replace(&mut function[shape.header].params[position], wide);
    function[narrow] = Inst::Unary(Unary::Truncate, wide);
    function[shape.header].insts.insert(0, narrow);
    let start = function.append(shape.entrance, Inst::Unary(Unary::SignExtend, counter.start), Type::I64);
    let (step, location) = (function.constant(Type::I64, counter.step), function.values[counter.next].location);
    let next = function.add_value(Inst::Binary(Binary::Add, [wide, step]), Type::I64, location);
    let at = function[home].insts.iter().position(|&value| value == counter.next).expect("a value is in its block");
    function[home].insts.insert(at, next);
    function[counter.next] = Inst::Unary(Unary::Truncate, next);
    edge_to(function, shape.entrance, shape.header).args[position] = start;
    edge_to(function, shape.latch, shape.header).args[position] = next;
    (wide, next)
}

fn replace_extensions(
    function: &Function,
    counter: &Counter,
    extensions: &[(Value, Value)],
    wide: Value,
    replacements: &mut Replacements,
) {
    let is_natural = |value| function.as_const(value).is_some_and(|bits| bits >= 0);
    let stays_natural =
        if counter.step == 1 { is_natural(counter.start) } else { is_natural(counter.limit) && counter.starts_within };
    for &(narrow, extended) in extensions {
        if stays_natural || function[extended] == Inst::Unary(Unary::SignExtend, narrow) {
            replacements.set(extended, wide);
        }
    }
}
