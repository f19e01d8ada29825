//! Folds constants, rewrites by algebra and by the ranges of values, numbers values, and forwards loads.
//!
//! One walk in reverse postorder rebuilds each block. A rule makes new instructions through [`Simplifier::make`],
//! so they are simplified and numbered in their turn; what they replace is left for the sweep.

mod algebra;
mod comparisons;
mod division;
mod exits;
mod memory;
mod ranges;
mod relations;
mod widths;

use pxx_base::{Arena, Map};
use pxx_ir::{Binary, Block, Cfg, Cond, Data, Function, Inst, Location, Type, Unary, Value};

use crate::alias::Aliases;
use crate::context::{Context, Replacements};
use crate::facts::Facts;
use ranges::Range;

#[derive(Default)]
pub struct Tables {
    pub aliases: Aliases,
    /// The latest value computed by each instruction, and its block. The number is the float epoch, or 0.
    numbers: Map<(Inst, Type, u32), (Value, Block)>,
    knowledge: Arena<Value, Knowledge>,
    refinements: Vec<ranges::Refinement>,
    relations: Vec<relations::Relation>,
    memory: memory::Memory,
    is_reached: Arena<Block, bool>,
    spare: Vec<Value>,
}

#[derive(Clone, Copy, Default)]
struct Knowledge {
    /// Wherever the value is defined.
    range: Option<Range>,
    /// The indices of its latest refinement and relation.
    refinement: Option<u32>,
    relation: Option<u32>,
}

struct Simplifier<'a> {
    function: &'a mut Function,
    cfg: &'a Cfg,
    facts: &'a Facts,
    data: &'a [Data],
    tables: &'a mut Tables,
    replacements: &'a mut Replacements,
    /// Whether to make the changes that hide what an operation means from other passes.
    reduces_strength: bool,
    keeps_relations: bool,
    block: Block,
    location: Location,
    /// Changes wherever the rounding mode might have, so that no float result is reused across that.
    float_epoch: u32,
    is_flow_changed: bool,
}

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    simplify(cx, function, false)
}

/// The same, and also turns divisions by constants into multiplications.
pub fn reduce(cx: &mut Context, function: &mut Function) -> bool {
    simplify(cx, function, true)
}

fn simplify(cx: &mut Context, function: &mut Function, reduces_strength: bool) -> bool {
    cx.tables.find_dominators(function);
    let (cfg, tables, replacements) = (&cx.tables.cfg, &mut cx.tables.simplify, &mut cx.tables.replacements);
    tables.aliases.compute(function, &cfg.order);
    // Clearing costs the table's capacity, which one huge function would leave behind for all the small ones.
    tables.numbers.clear();
    tables.numbers.shrink_to(function.values.len() * 4);
    tables.knowledge.reset(function.values.len(), Knowledge::default());
    tables.refinements.clear();
    tables.relations.clear();
    tables.memory.reset(function.blocks.len());
    tables.is_reached.reset(function.blocks.len(), false);
    tables.is_reached[Function::ENTRY] = true;
    let (facts, data, block, location) = (cx.facts, cx.data, Function::ENTRY, Location::default());
    let mut simplifier = Simplifier {
        function,
        cfg,
        facts,
        data,
        tables,
        replacements,
        reduces_strength,
        keeps_relations: cx.without != Some("relations"),
        block,
        location,
        float_epoch: 1,
        is_flow_changed: false,
    };
    cfg.order.iter().for_each(|&block| simplifier.visit_block(block));
    let is_flow_changed = simplifier.is_flow_changed;
    replacements.clear();
    if is_flow_changed {
        cx.tables.forget_flow();
    }
    false
}

impl Simplifier<'_> {
    fn visit_block(&mut self, block: Block) {
        self.block = block;
        let is_header =
            self.cfg.preds(block).last().is_some_and(|&last| self.cfg.position(last) >= self.cfg.position(block));
        let is_entered_sideways =
            || self.cfg.preds(block).iter().any(|&pred| !self.is_done(pred) && !self.cfg.dominates(block, pred));
        if !(self.tables.is_reached[block] || is_header && is_entered_sideways()) {
            return;
        }
        self.tables.is_reached[block] = true;
        self.float_epoch += u32::from(is_header);
        let is_plain = !is_header && !self.function[block].is_pad;
        self.learn_from_edges(is_plain);
        self.recall_memory(is_plain);
        let mut insts = std::mem::replace(&mut self.function[block].insts, std::mem::take(&mut self.tables.spare));
        for value in insts.drain(..) {
            self.visit(value);
        }
        self.tables.spare = insts;
        self.simplify_exit();
        self.function[block].successors().for_each(|to| self.tables.is_reached[to] = true);
        self.tables.memory.leave(block);
    }

    fn is_done(&self, block: Block) -> bool {
        self.cfg.position(block) < self.cfg.position(self.block)
    }

    /// What to use for an old operand here.
    #[inline]
    fn current(&mut self, value: Value) -> Value {
        let value = self.replacements.get(value);
        self.known_constant(value).unwrap_or(value)
    }

    fn visit(&mut self, value: Value) {
        for position in 0..self.function.operands(value).len() {
            self.function.operands_mut(value)[position] = self.current(self.function.operands(value)[position]);
        }
        let node = self.function.values[value];
        self.location = node.location;
        let replacement = match node.inst {
            Inst::Load(..) => self.visit_load(value),
            Inst::Store(..) | Inst::Copy { .. } | Inst::Clear { .. } => return self.visit_write(value),
            Inst::Call(..) | Inst::Intrinsic(..) => {
                self.float_epoch += 1;
                return self.visit_write(value);
            }
            inst => self.rewrite(inst, node.ty).unwrap_or_else(|| self.number(inst, node.ty, Some(value))),
        };
        if replacement != value {
            self.replacements.set(value, replacement);
        }
    }

    fn rewrite(&mut self, inst: Inst, ty: Type) -> Option<Value> {
        match inst {
            Inst::Unary(op, arg) => self.rewrite_unary(op, arg, ty),
            Inst::Binary(op, [left, right]) => self.rewrite_binary(op, left, right),
            Inst::Compare(cond, [left, right]) => self.rewrite_compare(cond, left, right),
            Inst::Overflows(op, [left, right]) => self.rewrite_overflows(op, left, right),
            Inst::Select(args) => self.rewrite_select(args),
            _ => None,
        }
    }

    /// An earlier value that is the same, or else this one, now in the block.
    fn number(&mut self, inst: Inst, ty: Type, existing: Option<Value>) -> Value {
        let rounds = ty.is_float() || matches!(inst, Inst::Unary(Unary::RoundToInt, _));
        let entry = self.tables.numbers.entry((inst, ty, if rounds { self.float_epoch } else { 0 }));
        if let std::collections::hash_map::Entry::Occupied(known) = &entry
            && self.cfg.dominates(known.get().1, self.block)
        {
            let known = known.get().0;
            return self.known_constant(known).unwrap_or(known);
        }
        let value = existing.unwrap_or_else(|| self.function.add_value(inst, ty, self.location));
        entry.insert_entry((value, self.block));
        self.place(value);
        match self.knowledge(value).range {
            Some(range) if range.low == range.high && !matches!(inst, Inst::Binary(op, _) if op.divides()) => {
                self.int(ty, range.low)
            }
            _ => value,
        }
    }

    fn place(&mut self, value: Value) {
        self.function[self.block].insts.push(value);
        if self.ty(value).is_int() {
            let range = self.range_from_operands(value);
            self.knowledge_mut(value).range = Some(range);
        }
    }

    #[inline]
    fn knowledge(&self, value: Value) -> Knowledge {
        self.tables.knowledge.items().get(pxx_base::Id::index(value)).copied().unwrap_or_default()
    }

    #[inline]
    fn knowledge_mut(&mut self, value: Value) -> &mut Knowledge {
        self.tables.knowledge.extend_to(value, Knowledge::default());
        &mut self.tables.knowledge[value]
    }

    fn make(&mut self, inst: Inst, ty: Type) -> Value {
        self.rewrite(inst, ty).unwrap_or_else(|| self.number(inst, ty, None))
    }

    #[inline]
    fn ty(&self, value: Value) -> Type {
        self.function.ty(value)
    }

    #[inline]
    fn def(&self, value: Value) -> Inst {
        self.function[value]
    }

    #[inline]
    fn constant(&self, value: Value) -> Option<i64> {
        self.function.as_const(value)
    }

    /// The operands of `value` if it is this operation with a constant on the right.
    #[inline]
    fn with_constant(&self, op: Binary, value: Value) -> Option<(Value, i64)> {
        match self.def(value) {
            Inst::Binary(found, [left, right]) if found == op => Some((left, self.constant(right)?)),
            _ => None,
        }
    }

    fn int(&mut self, ty: Type, bits: i64) -> Value {
        self.function.constant(ty, bits)
    }

    fn unary(&mut self, op: Unary, arg: Value, ty: Type) -> Value {
        self.make(Inst::Unary(op, arg), ty)
    }

    fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.make(Inst::Binary(op, [left, right]), self.ty(left))
    }

    fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value {
        let right = self.int(if op.shifts() { Type::I32 } else { self.ty(left) }, right);
        self.binary(op, left, right)
    }

    fn compare(&mut self, cond: Cond, left: Value, right: Value) -> Value {
        self.make(Inst::Compare(cond, [left, right]), Type::I32)
    }

    fn resize(&mut self, value: Value, to: Type, signed: bool) -> Value {
        match to {
            _ if self.ty(value) == to => value,
            Type::I32 => self.unary(Unary::Truncate, value, to),
            _ => self.unary(if signed { Unary::SignExtend } else { Unary::ZeroExtend }, value, to),
        }
    }
}
