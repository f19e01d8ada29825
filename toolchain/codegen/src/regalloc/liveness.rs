//! Finds which values are live where, how far their next uses are, and which registers would suit them.
//!
//! What a landing pad needs is live all through the blocks that it guards. A constant is live only within a block.

use std::ops::Range;

use pxx_base::Arena;
use pxx_ir::{Block, Function, Loop, Value};

use super::{DEAD, FAR, ValueState, Wishes, slice};
use crate::code::Skeleton;
use crate::layout::Layout;
use crate::{RegSet, Role};

type States = Arena<Value, ValueState>;

/// A value, and the number of instructions from the start of a block to its first use.
pub(super) type Use = (Value, u32);

/// What goes on in a loop. Pressure is the most values live at once, by class.
#[derive(Clone, Copy, Default)]
pub(super) struct LoopLoad {
    pub own_pressure: [u32; 2],
    /// With the loops inside it.
    pub pressure: [u32; 2],
    pub call_frequency: f32,
}

#[derive(Clone, Copy)]
struct Life {
    next_use: u32,
    /// How many calls, and other instructions with reserved registers, follow its last use in the block.
    later_calls: u32,
    later_reservations: u32,
    /// For the representative of a web.
    live_members: u32,
    is_in_web: bool,
}

#[derive(Default)]
pub(super) struct Liveness {
    pool: Vec<Use>,
    /// The uses of values from other blocks.
    exposed: Arena<Block, Range<u32>>,
    live_in: Arena<Block, Range<u32>>,
    live_params: Arena<Block, Range<u32>>,
    pub loops: Arena<Loop, LoopLoad>,
    lives: Arena<Value, Life>,
    /// Those whose `next_use` may be set.
    touched: Vec<Value>,
}

/// The state of the backward walk through a block.
#[derive(Default)]
struct Walk {
    frequency: f32,
    calls: u32,
    reservations: u32,
    reserved: RegSet,
    live: [u32; 2],
    pressure: [u32; 2],
}

fn find_web(values: &mut States, mut value: Value) -> Value {
    while values[value].web != value {
        values[value].web = values[values[value].web].web;
        value = values[value].web;
    }
    value
}

impl Liveness {
    pub fn compute(
        &mut self,
        function: &Function,
        layout: &Layout,
        code: &mut Skeleton,
        values: &mut States,
        wishes: &mut Arena<Value, Wishes>,
    ) {
        self.pool.clear();
        let unborn = Life { next_use: DEAD, later_calls: 0, later_reservations: 0, live_members: 0, is_in_web: false };
        self.lives.reset(values.len(), unborn);
        for table in [&mut self.exposed, &mut self.live_in, &mut self.live_params] {
            table.reset(function.blocks.len(), 0..0);
        }
        self.loops.reset(layout.loops.all.len(), LoopLoad::default());
        self.join_webs(function, layout, values);
        layout.order.iter().for_each(|&block| self.find_exposed_uses(function, code, values, block));
        if !self.pool.is_empty() {
            let has_cycle = (layout.order.iter())
                .any(|&to| layout.cfg.preds(to).last().is_some_and(|&from| !layout.is_forward(from, to)));
            while self.spread(function, layout, code, values) && has_cycle {}
        }
        for &block in layout.order.iter().rev() {
            let walk = self.walk_block(function, layout, code, values, wishes, block);
            self.add_load(layout, block, &walk);
        }
    }

    /// Without the block's own parameters.
    pub fn live_in(&self, block: Block) -> &[Use] {
        slice(&self.pool, &self.live_in[block])
    }

    /// One for each parameter. The distance of a dead one is `DEAD`.
    pub fn params(&self, block: Block) -> &[Use] {
        slice(&self.pool, &self.live_params[block])
    }

    fn join_webs(&mut self, function: &Function, layout: &Layout, values: &mut States) {
        for edge in layout.order.iter().flat_map(|&block| function[block].exit.edges()) {
            for (&arg, &param) in edge.args.iter().zip(&function[edge.to].params) {
                if !values[arg].is_constant {
                    let (from, to) = (find_web(values, arg), find_web(values, param));
                    (values[from].web, values[arg].param) = (to, Some(param));
                    self.touched.extend([arg, param]);
                }
            }
        }
        for value in self.touched.drain(..) {
            let web = find_web(values, value);
            (values[value].web, values[value].partner) = (web, web);
            self.lives[value].is_in_web = true;
        }
    }

    #[inline]
    fn note_use(&mut self, value: Value, distance: u32) {
        let next_use = &mut self.lives[value].next_use;
        if *next_use == DEAD {
            self.touched.push(value);
        }
        *next_use = distance.min(*next_use);
    }

    fn collect_uses(&mut self) -> Range<u32> {
        let start = self.pool.len() as u32;
        for value in self.touched.drain(..) {
            self.pool.push((value, std::mem::replace(&mut self.lives[value].next_use, DEAD)));
        }
        start..self.pool.len() as u32
    }

    fn find_exposed_uses(&mut self, function: &Function, code: &Skeleton, values: &mut States, block: Block) {
        function[block].params.iter().for_each(|&param| values[param].block = block);
        let is_foreign = |state: &ValueState| state.block != block && !state.is_constant;
        for (distance, position) in (0..).zip(code.blocks[block].clone()) {
            for operand in code.operands_at(position) {
                if !operand.role.is_use() {
                    values[operand.value].block = block;
                } else if is_foreign(&values[operand.value]) {
                    self.note_use(operand.value, distance);
                }
            }
        }
        for &arg in function[block].exit.edges().iter().flat_map(|edge| &edge.args) {
            if is_foreign(&values[arg]) {
                self.note_use(arg, code.blocks[block].len() as u32);
            }
        }
        self.exposed[block] = self.collect_uses();
    }

    /// Notes the uses in and after the successors, as distances from `base`.
    fn note_later_uses(
        &mut self,
        function: &Function,
        layout: &Layout,
        block: Block,
        base: u32,
        keep: impl Fn(Value) -> bool,
    ) {
        for to in function[block].successors() {
            if self.live_in[to].is_empty() {
                continue;
            }
            let is_far = layout.leaves_loop(block, to) || layout.cold[to] && !layout.cold[block] || function[to].is_pad;
            let base = base + if is_far { FAR } else { 0 };
            for index in self.live_in[to].clone() {
                let (value, distance) = self.pool[index as usize];
                if keep(value) {
                    self.note_use(value, (base + distance).min(DEAD / 4));
                }
            }
        }
    }

    /// One backward round. Returns whether any block has more live values than before.
    fn spread(&mut self, function: &Function, layout: &Layout, code: &Skeleton, values: &States) -> bool {
        let mut grew = false;
        for &block in layout.order.iter().rev() {
            for index in self.exposed[block].clone() {
                let (value, distance) = self.pool[index as usize];
                self.note_use(value, distance);
            }
            let length = code.blocks[block].len() as u32;
            self.note_later_uses(function, layout, block, length, |value| values[value].block != block);
            let old = self.live_in[block].clone();
            if self.touched.len() == old.len() {
                for (entry, value) in self.pool[old.start as usize..].iter_mut().zip(self.touched.drain(..)) {
                    *entry = (value, std::mem::replace(&mut self.lives[value].next_use, DEAD));
                }
            } else {
                self.live_in[block] = self.collect_uses();
                grew = true;
            }
        }
        grew
    }

    #[inline]
    fn begin_life(&mut self, walk: &mut Walk, value: Value, state: &ValueState) {
        if !state.is_constant {
            (self.lives[value].later_calls, self.lives[value].later_reservations) = (walk.calls, walk.reservations);
            self.lives[state.web].live_members += 1;
            walk.live[state.class as usize] += 1;
        }
    }

    #[inline]
    fn end_life(&mut self, walk: &mut Walk, value: Value, state: &ValueState, wishes: &mut Arena<Value, Wishes>) {
        let life = self.lives[value];
        self.lives[value].next_use = DEAD;
        if life.next_use == DEAD || state.is_constant {
            return;
        }
        self.lives[state.web].live_members -= 1;
        walk.live[state.class as usize] -= 1;
        let wishes = &mut wishes[state.partner];
        wishes.call_frequency += (walk.calls - life.later_calls) as f32 * walk.frequency;
        if walk.reservations > life.later_reservations {
            wishes.avoid |= walk.reserved;
        }
    }

    fn walk_block(
        &mut self,
        function: &Function,
        layout: &Layout,
        code: &mut Skeleton,
        values: &mut States,
        wishes: &mut Arena<Value, Wishes>,
        block: Block,
    ) -> Walk {
        let positions = code.blocks[block].clone();
        let mut walk = Walk { frequency: layout.frequency[block], ..Walk::default() };
        self.note_later_uses(function, layout, block, positions.end, |_| true);
        for &arg in function[block].exit.edges().iter().flat_map(|edge| &edge.args) {
            if !values[arg].is_constant {
                self.note_use(arg, positions.end);
            }
        }
        for index in 0..self.touched.len() {
            let value = self.touched[index];
            self.begin_life(&mut walk, value, &values[value]);
        }
        for position in positions.clone().rev() {
            self.walk_instruction(&mut walk, code, values, wishes, position);
        }
        let start = self.pool.len() as u32;
        for &param in &function[block].params {
            let next_use = self.lives[param].next_use;
            self.pool.push((param, if next_use == DEAD { DEAD } else { next_use - positions.start }));
            self.end_life(&mut walk, param, &values[param], wishes);
            values[param].overlaps_web = self.lives[values[param].web].live_members > 0;
        }
        self.live_params[block] = start..self.pool.len() as u32;
        while let Some(value) = self.touched.pop() {
            self.end_life(&mut walk, value, &values[value], wishes);
        }
        walk
    }

    #[inline]
    fn walk_instruction(
        &mut self,
        walk: &mut Walk,
        code: &mut Skeleton,
        values: &mut States,
        wishes: &mut Arena<Value, Wishes>,
        position: u32,
    ) {
        walk.pressure = [walk.pressure[0].max(walk.live[0]), walk.pressure[1].max(walk.live[1])];
        let range = code.operand_range(position);
        let operands = &mut code.operands[range];
        for operand in operands.iter_mut() {
            let value = operand.value;
            operand.next_use = self.lives[value].next_use;
            if !operand.role.is_use() {
                self.end_life(walk, value, &values[value], wishes);
                values[value].overlaps_web = self.lives[values[value].web].live_members > 0;
            }
        }
        let instruction = &code.instructions[position as usize];
        if instruction.is_call {
            walk.calls += 1;
        } else if !instruction.reserved.is_empty() {
            walk.reservations += 1;
            walk.reserved |= instruction.reserved;
        }
        if let [result, source, ..] = operands
            && matches!(result.role, Role::DefOver | Role::DefOverEither)
            && source.next_use == DEAD
            && values[source.value].block == values[result.value].block
            && !values[source.value].is_constant
            && !self.lives[source.value].is_in_web
        {
            values[source.value].partner = values[result.value].partner;
        }
        for operand in operands.iter().filter(|operand| operand.role.is_use()) {
            let (value, state) = (operand.value, &values[operand.value]);
            if self.lives[value].next_use == DEAD {
                self.touched.push(value);
                self.begin_life(walk, value, state);
            }
            self.lives[value].next_use = position;
            wishes[state.partner].use_frequency += walk.frequency;
            if let Role::UseIn(reg) = operand.role {
                wishes[state.partner].reg = Some(reg);
            }
        }
    }

    fn add_load(&mut self, layout: &Layout, block: Block, walk: &Walk) {
        let Some(innermost) = layout.loops.of(block) else { return };
        let most = |old: [u32; 2]| {
            if layout.cold[block] { old } else { [0, 1].map(|class| old[class].max(walk.pressure[class])) }
        };
        self.loops[innermost].own_pressure = most(self.loops[innermost].own_pressure);
        for id in layout.loops.enclosing(innermost) {
            self.loops[id].pressure = most(self.loops[id].pressure);
            self.loops[id].call_frequency += walk.calls as f32 * walk.frequency;
        }
    }
}
