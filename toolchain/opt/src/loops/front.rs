//! Counted loops of one block, and the way into a faster loop that is put in front of one.
//!
//! The faster loop does several rounds at a time, and leaves at least one to the old loop. So nothing after that
//! changes: it still finds the old loop's values.

use pxx_ir::{Binary, Block, Builder, Cond, Edge, Exit, Function, Inst, Unary, Value};

use super::counter::step_of;
use super::only_entrance;
use crate::context::Tables;

/// A block that repeats itself while a parameter counts upwards by one.
#[derive(Clone, Copy)]
pub struct Counted {
    pub block: Block,
    /// The block and index of the one edge into it.
    pub entrance: (Block, usize),
    /// The index of the edge that goes round.
    pub back: usize,
    /// Of the counter among the parameters.
    pub position: usize,
    /// Whether there is a round in which the count is `limit`.
    is_inclusive: bool,
    limit: Value,
}

impl Counted {
    /// Those that are not cold. `tables` has the loops.
    pub fn all(tables: &Tables, function: &Function) -> Vec<Counted> {
        let find = |(id, data): (_, &pxx_ir::LoopData)| {
            let block = data.header;
            let is_plain = !tables.cold[block] && tables.cfg.preds(block).len() == 2;
            Counted::find(function, block, only_entrance(tables, function, id).filter(|_| is_plain)?)
        };
        tables.loops.all.iter().filter_map(find).collect()
    }

    fn find(function: &Function, block: Block, entrance: (Block, usize)) -> Option<Counted> {
        let data = &function[block];
        let Exit::Branch(condition, edges) = &data.exit else { return None };
        let back = edges.iter().position(|edge| edge.to == block)?;
        let Inst::Compare(cond, [tested, limit]) = function[*condition] else { return None };
        let cond = if back == 0 { cond } else { cond.negated() };
        let next = if let Inst::Unary(Unary::Truncate, wide) = function[tested] { wide } else { tested };
        let counts = |(&param, &arg): (&Value, &Value)| arg == next && step_of(function, next, param) == Some(1);
        let position = data.params.iter().zip(&edges[back].args).position(counts)?;
        let is_regular = matches!(cond, Cond::Ne | Cond::Lt | Cond::Le)
            && function.ty(next).is_int()
            && !data.params.contains(&limit)
            && !data.insts.contains(&limit);
        is_regular.then_some(Counted { block, entrance, back, position, is_inclusive: cond == Cond::Le, limit })
    }

    pub fn counter(&self, function: &Function) -> Value {
        function[self.block].params[self.position]
    }

    pub fn back_edge<'f>(&self, function: &'f Function) -> &'f Edge {
        &function[self.block].exit.edges()[self.back]
    }

    /// How often it runs, if that is a constant.
    pub fn rounds(&self, function: &Function) -> Option<i64> {
        let start = function.as_const(function[self.entrance.0].exit.edges()[self.entrance.1].args[self.position])?;
        let (limit, ty) = (function.as_const(self.limit)?, function.ty(self.limit));
        let end = limit.checked_add(self.is_inclusive.into())?;
        end.checked_sub(start).filter(|&rounds| rounds > 0 && ty.wrap(start) == start && ty.wrap(end) == end)
    }

    /// Goes on in a new block on the way in, if there is work for a loop that does `multiple` rounds at a time.
    /// Returns the edge to the old loop, and the count at which the new one must end.
    pub fn enter(&self, builder: &mut Builder, multiple: i64) -> (Edge, Value) {
        let ahead = builder.function.split_edge(self.entrance.0, self.entrance.1);
        let old_loop = builder.function[ahead].exit.edges()[0].clone();
        builder.reopen(ahead);
        builder.set_handler(builder.function[self.block].handler);
        let start = old_loop.args[self.position];
        let (ty, tested) = (builder.ty(start), builder.resize(start, builder.ty(self.limit), true));
        let [from, to] = [tested, self.limit].map(|count| builder.resize(count, ty, true));
        let is_before = builder.compare(Cond::Lt, from, to);
        require(builder, is_before, &old_loop);
        let distance = builder.binary(Binary::Sub, to, from);
        let spare_rounds = builder.binary_const(Binary::Sub, distance, i64::from(!self.is_inclusive));
        let rounds = builder.binary_const(Binary::And, spare_rounds, -multiple);
        require(builder, rounds, &old_loop);
        let end = builder.binary(Binary::Add, start, rounds);
        (old_loop, end)
    }
}

/// Goes on in a new block unless the condition is zero.
pub fn require(builder: &mut Builder, condition: Value, otherwise: &Edge) {
    let next = builder.block();
    builder.branch(condition, next, otherwise.clone());
    builder.switch_to(next);
}
