//! Strength reduction: a multiple of a loop's counter becomes a parameter of its own, which grows by an addition.
//!
//! Integers wrap, so this needs no bounds. A factor that an address or a shift takes for free is left alone.

use pxx_base::{Arena, Id};
use pxx_ir::{Binary, Block, Function, Inst, Loop, Loops, Value};

use super::find_homes;
use crate::context::Context;

/// Each takes a register.
const MOST_REDUCED: usize = 3;

/// `(counter + offset) * factor`, where the counter is the header's parameter at `position`.
struct Multiple {
    value: Value,
    position: usize,
    step: Value,
    offset: Option<Value>,
    factor: Value,
}

/// A loop with one way in and one way back.
struct Round<'a> {
    loops: &'a Loops,
    homes: &'a Arena<Value, Option<Block>>,
    id: Loop,
    entrance: Block,
    header: Block,
    latch: Block,
}

pub fn reduce_strides(cx: &mut Context, function: &mut Function) -> bool {
    if !cx.tables.find_loops(function) {
        return false;
    }
    let (cfg, loops, replacements) = (&cx.tables.cfg, &cx.tables.loops, &mut cx.tables.replacements);
    let homes = &find_homes(function, &cfg.order);
    let mut found = Vec::new();
    for (id, data) in loops.all.iter().filter(|(_, data)| data.is_innermost && !cx.tables.cold[data.header]) {
        let (&[entrance, latch], header) = (cfg.preds(data.header), data.header) else { continue };
        let round = Round { loops, homes, id, entrance, header, latch };
        let regular = std::iter::successors(Some(latch), |&block| (block != header).then(|| cfg.idom(block)));
        let insts = regular.flat_map(|block| &function[block].insts);
        if !function[header].is_pad && !insts.clone().any(|&value| matches!(function[value], Inst::Call(..))) {
            let multiples = insts.filter_map(|&value| round.as_multiple(function, value));
            found.push((multiples.take(MOST_REDUCED).collect::<Vec<_>>(), round));
        }
    }
    let mut is_changed = false;
    for (multiples, round) in &found {
        for multiple in multiples {
            replacements.set(multiple.value, round.add_param(function, multiple));
            is_changed = true;
        }
    }
    replacements.apply(function, &cfg.order);
    is_changed
}

impl Round<'_> {
    fn is_invariant(&self, value: Value) -> bool {
        self.homes.items()[value.index()].is_none_or(|home| !self.loops.contains(self.id, home))
    }

    fn edge_index(&self, function: &Function, from: Block) -> usize {
        function[from].exit.edges().iter().position(|edge| edge.to == self.header).expect("a predecessor has an edge")
    }

    fn arg_from(&self, function: &Function, from: Block, position: usize) -> Value {
        function[from].exit.edges()[self.edge_index(function, from)].args[position]
    }

    /// The operand that changes and the one that does not, if the value is this operation on such a pair.
    fn split(&self, function: &Function, op: Binary, value: Value) -> Option<(Value, Value)> {
        let Inst::Binary(found, [left, right]) = function[value] else { return None };
        let pairs = [(left, right), (right, left)];
        pairs.into_iter().find(|pair| found == op && function.ty(value).is_int() && self.is_invariant(pair.1))
    }

    fn as_multiple(&self, function: &Function, value: Value) -> Option<Multiple> {
        let (index, factor) = self.split(function, Binary::Mul, value)?;
        let (counter, offset) =
            self.split(function, Binary::Add, index).map_or((index, None), |sum| (sum.0, Some(sum.1)));
        let position = function[self.header].params.iter().position(|&param| param == counter)?;
        let (stepped, step) = self.split(function, Binary::Add, self.arg_from(function, self.latch, position))?;
        let is_free = matches!(function.as_const(factor), Some(2..=5 | 8 | 9));
        (stepped == counter && !is_free).then_some(Multiple { value, position, step, offset, factor })
    }

    fn add_param(&self, function: &mut Function, multiple: &Multiple) -> Value {
        let ty = function.ty(multiple.value);
        let first = self.arg_from(function, self.entrance, multiple.position);
        let mut ahead = |op: Binary, left, right| match (op, function.as_const(left), function.as_const(right)) {
            (_, Some(left), Some(right)) if let Some(bits) = op.evaluate(ty, left, right) => {
                function.constant(ty, bits)
            }
            (Binary::Add, Some(0), _) | (Binary::Mul, Some(1), _) => right,
            (Binary::Mul, Some(0), _) => left,
            _ => function.append(self.entrance, Inst::Binary(op, [left, right]), ty),
        };
        let index = multiple.offset.map_or(first, |offset| ahead(Binary::Add, first, offset));
        let [start, stride] = [index, multiple.step].map(|value| ahead(Binary::Mul, value, multiple.factor));
        let param = function.add_param(self.header, ty);
        let next = function.append(self.latch, Inst::Binary(Binary::Add, [param, stride]), ty);
        for (from, arg) in [(self.entrance, start), (self.latch, next)] {
            let index = self.edge_index(function, from);
            function[from].exit.edges_mut()[index].args.push(arg);
        }
        param
    }
}
