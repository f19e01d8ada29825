//! Register allocation in one forward pass over SSA.
//!
//! [`liveness`] finds how far each value is from its next use. [`scan`] then walks each block with the contents of
//! the registers, loading what an instruction needs and evicting what is needed last. [`entry`] chooses what the
//! registers hold where a block starts, which for a loop is what the loop uses most. [`edges`] finally adds the
//! moves that make each edge agree with its target.
//!
//! A value is in at most one register, and in its spill slot too unless that register is *dirty*. As a value never
//! changes, its store can be anywhere between its definition and its eviction: [`spills`] picks the cheapest place.
//! A constant is never stored. Nothing is in a register where a landing pad starts.
//!
//! Cost: linear in the instructions, plus the blocks times the values that are live across them.

mod edges;
mod entry;
mod liveness;
mod moves;
mod scan;
mod spills;

use std::ops::Range;

use pxx_base::Arena;
use pxx_ir::{Block, Function, Type, Value};

use crate::code::Skeleton;
use crate::layout::Layout;
use crate::{Class, Move, Place, Reg, RegSet, Registers};

/// The next use of a value that has none.
const DEAD: u32 = u32::MAX;
/// Added to the distance of a use beyond the end of a loop, or on a cold path.
const FAR: u32 = 1 << 18;

/// When a move happens among those before one instruction.
#[derive(Clone, Copy)]
enum Phase {
    AfterDefinitions,
    Loading,
    AfterLoading,
}

/// A move before an instruction.
#[derive(Clone, Copy)]
pub(crate) struct Edit {
    time: u32,
    pub step: Move,
    /// This stores a value, and is left out if that is stored where it is defined.
    spilled: Option<Value>,
}

impl Edit {
    fn new(position: u32, phase: Phase, step: Move, spilled: Option<Value>) -> Edit {
        Edit { time: position << 2 | phase as u32, step, spilled }
    }

    #[inline]
    pub fn position(&self) -> u32 {
        self.time >> 2
    }
}

/// With the places in the operands, the allocator's whole result.
#[derive(Default)]
pub(crate) struct Allocation {
    pub used: RegSet,
    pub spill_slots: u32,
    edits: Vec<Edit>,
    first_edge: Arena<Block, u32>,
    edges: Vec<Range<u32>>,
    edge_moves: Vec<Move>,
}

impl Allocation {
    fn new_spill(&mut self, ty: Type) -> Place {
        let index = self.spill_slots;
        self.spill_slots += if ty.is_vector() { ty.bytes() / 8 } else { 1 };
        if ty.is_vector() { Place::VectorSpill(index) } else { Place::Spill(index) }
    }

    pub fn edits_from(&self, position: u32) -> &[Edit] {
        &self.edits[self.edits.partition_point(|edit| edit.position() < position)..]
    }

    pub fn edge_moves(&self, from: Block, index: usize) -> &[Move] {
        slice(&self.edge_moves, &self.edges[self.first_edge[from] as usize + index])
    }
}

fn slice<'a, T>(pool: &'a [T], range: &Range<u32>) -> &'a [T] {
    &pool[range.start as usize..range.end as usize]
}

#[derive(Clone, Copy)]
struct ValueState {
    class: Class,
    is_constant: bool,
    reg: Option<Reg>,
    next_use: u32,
    block: Block,
    /// The parameters and arguments that edges connect form a web, and this is its representative.
    web: Value,
    /// The value whose `Wishes` this one shares: its web, or the result of the instruction that overwrites it.
    partner: Value,
    /// A parameter that it is the argument for.
    param: Option<Value>,
    /// Another value of its web is live where it is defined, so it cannot use the web's spill slot.
    overlaps_web: bool,
    /// Its register and the next position, just after its definition.
    defined: Option<(Reg, u32)>,
    /// How often it would be stored if that waited for its evictions.
    eviction_frequency: f32,
    own_slot: Option<Place>,
    web_slot: Option<Place>,
    /// The block at whose end a store was last put, ahead of a loop.
    stored_ahead: Option<Block>,
}

/// What makes one register better than another for a value and its partners.
#[derive(Clone, Copy, Default)]
struct Wishes {
    reg: Option<Reg>,
    /// What instructions other than calls need while it is live.
    avoid: RegSet,
    use_frequency: f32,
    /// How often it lives across a call.
    call_frequency: f32,
}

/// A value in a register, where a block starts or ends.
#[derive(Clone, Copy)]
struct Held {
    value: Value,
    reg: Reg,
    dirty: bool,
}

#[derive(Clone, Default)]
struct BlockState {
    /// Into `Allocator::held`.
    entry: Range<u32>,
    exit: Range<u32>,
    entry_regs: RegSet,
    is_done: bool,
}

#[derive(Default)]
pub(crate) struct Allocator {
    liveness: liveness::Liveness,
    values: Arena<Value, ValueState>,
    wishes: Arena<Value, Wishes>,
    blocks: Arena<Block, BlockState>,
    held: Vec<Held>,
    /// Those that need a store somewhere.
    evicted: Vec<Value>,
    result: Allocation,
}

/// One run of the allocator.
struct Pass<'a> {
    function: &'a Function,
    layout: &'a Layout,
    registers: &'a Registers,
    code: &'a mut Skeleton,
    liveness: &'a liveness::Liveness,
    values: &'a mut Arena<Value, ValueState>,
    wishes: &'a mut Arena<Value, Wishes>,
    blocks: &'a mut Arena<Block, BlockState>,
    held: &'a mut Vec<Held>,
    evicted: &'a mut Vec<Value>,
    result: &'a mut Allocation,
    holders: [Value; 64],
    occupied: RegSet,
    dirty: RegSet,
    /// What the innermost loop holds at its header, and will want back.
    loop_regs: RegSet,
    block: Block,
    position: u32,
}

impl Allocator {
    pub fn run(
        &mut self,
        function: &Function,
        layout: &Layout,
        registers: &Registers,
        code: &mut Skeleton,
    ) -> &Allocation {
        self.reset(function);
        self.liveness.compute(function, layout, code, &mut self.values, &mut self.wishes);
        let mut pass = Pass {
            function,
            layout,
            registers,
            code,
            liveness: &self.liveness,
            values: &mut self.values,
            wishes: &mut self.wishes,
            blocks: &mut self.blocks,
            held: &mut self.held,
            evicted: &mut self.evicted,
            result: &mut self.result,
            holders: [Value::at(0); 64],
            occupied: RegSet::EMPTY,
            dirty: RegSet::EMPTY,
            loop_regs: RegSet::EMPTY,
            block: Function::ENTRY,
            position: 0,
        };
        for &block in &layout.order {
            pass.enter_block(block);
            pass.scan_block();
        }
        let edge_stores = pass.request_edge_stores();
        pass.place_stores();
        pass.connect_edges(&edge_stores);
        &self.result
    }

    fn reset(&mut self, function: &Function) {
        self.values.clear();
        for (value, node) in function.values.iter() {
            self.values.push(ValueState {
                class: Class::of(node.ty),
                is_constant: node.inst.is_constant(),
                reg: None,
                next_use: DEAD,
                block: Function::ENTRY,
                web: value,
                partner: value,
                param: None,
                overlaps_web: false,
                defined: None,
                eviction_frequency: 0.0,
                own_slot: None,
                web_slot: None,
                stored_ahead: None,
            });
        }
        self.wishes.reset(function.values.len(), Wishes::default());
        self.blocks.reset(function.blocks.len(), BlockState::default());
        self.held.clear();
        self.evicted.clear();
        let result = &mut self.result;
        (result.used, result.spill_slots) = (RegSet::EMPTY, 0);
        result.edits.clear();
        result.edges.clear();
        result.edge_moves.clear();
        result.first_edge.reset(function.blocks.len(), 0);
    }
}

impl Pass<'_> {
    #[inline]
    fn assign(&mut self, value: Value, reg: Reg, dirty: bool) {
        self.holders[reg.0 as usize] = value;
        self.values[value].reg = Some(reg);
        self.occupied = self.occupied.with(reg);
        self.dirty = if dirty { self.dirty.with(reg) } else { self.dirty.without(reg) };
        self.result.used = self.result.used.with(reg);
    }

    #[inline]
    fn holder(&self, reg: Reg) -> Value {
        self.holders[reg.0 as usize]
    }

    #[inline]
    fn release(&mut self, reg: Reg) {
        let value = self.holder(reg);
        self.values[value].reg = None;
        self.occupied = self.occupied.without(reg);
    }

    #[inline]
    fn wishes_of(&self, value: Value) -> &Wishes {
        &self.wishes[self.values[value].partner]
    }

    #[inline]
    fn class_regs(&self, value: Value) -> RegSet {
        self.registers.of_class(self.values[value].class)
    }

    /// Where a value is when it is in no register.
    fn memory_place(&mut self, value: Value) -> Place {
        let state = self.values[value];
        let slot = match state.overlaps_web {
            _ if state.is_constant => return Place::Constant(value),
            true => &mut self.values[value].own_slot,
            false => &mut self.values[state.web].web_slot,
        };
        *slot.get_or_insert_with(|| self.result.new_spill(self.function.ty(value)))
    }

    #[inline]
    fn moving(&self, value: Value, to: Place, from: Place) -> Move {
        Move { to, from, is_wide: self.function.ty(value) == Type::V256 }
    }

    /// The move that stores a value from a register.
    fn storing(&mut self, value: Value, reg: Reg) -> Move {
        let to = self.memory_place(value);
        self.moving(value, to, Place::Reg(reg))
    }

    fn place_of(&mut self, value: Value) -> Place {
        self.values[value].reg.map_or_else(|| self.memory_place(value), Place::Reg)
    }

    fn save_registers(&mut self) -> Range<u32> {
        let start = self.held.len() as u32;
        for reg in self.occupied.iter() {
            self.held.push(Held { value: self.holder(reg), reg, dirty: self.dirty.contains(reg) });
        }
        start..self.held.len() as u32
    }

    fn held_at_exit(&self, block: Block, value: Value) -> Option<Held> {
        slice(self.held, &self.blocks[block].exit).iter().find(|held| held.value == value).copied()
    }

    fn held_at_entry(&self, block: Block, value: Value) -> Option<Held> {
        slice(self.held, &self.blocks[block].entry).iter().find(|held| held.value == value).copied()
    }
}
