//! Turns slots that hold one scalar, and whose address is only loaded from and stored to, into values.
//!
//! A block gets a parameter only where two definitions meet and a load can see them. A landing pad loads what it
//! needs from the slot, and then the stores to that slot stay, although its other loads go.
//!
//! Cost: one walk, and then for each slot the dominance frontiers of its stores and the paths up from its loads.

use pxx_base::{Arena, Id};
use pxx_ir::{Block, Builder, Cfg, Function, Inst, Location, Scalar, Slot, Type, Value};
use smallvec::SmallVec;

use crate::context::{Context, Replacements, with_builder};

#[derive(Clone, Copy, PartialEq)]
enum Usage {
    Unused,
    /// How it is loaded, if it is, or else stored.
    Whole {
        scalar: Scalar,
        is_loaded: bool,
    },
    Other,
}

#[derive(Clone, Default)]
struct Variable {
    /// The last value stored in each block that has a store.
    definitions: SmallVec<[(Block, Value); 2]>,
    /// The loads that come before any store in their block.
    exposed: SmallVec<[(Block, Value); 2]>,
    is_read_by_pad: bool,
}

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    if function.slots.items().iter().all(|slot| slot.size == 0) || function.calls_returning_twice() {
        return false;
    }
    cx.tables.find_order(function);
    let usages = find_usages(function, &cx.tables.cfg.order);
    for slot in usages.ids().filter(|&slot| usages[slot] == Usage::Unused) {
        function.slots[slot].size = 0;
    }
    if !usages.items().iter().any(|usage| matches!(usage, Usage::Whole { .. })) {
        return false;
    }
    cx.tables.find_dominators(function);
    let (cfg, replacements) = (&cx.tables.cfg, &mut cx.tables.replacements);
    let mut variables: Arena<Slot, Variable> = vec![Variable::default(); usages.len()].into();
    with_builder(function, |builder| {
        cfg.order.iter().for_each(|&block| forward_within(builder, block, &usages, &mut variables, replacements));
    });
    let mut connector = Connector::new(function, cfg);
    for (slot, &usage) in usages.iter() {
        if let Usage::Whole { scalar, .. } = usage {
            variables[slot].is_read_by_pad = connector.connect(function, slot, scalar, &variables[slot], replacements);
            if !variables[slot].is_read_by_pad {
                function.slots[slot].size = 0;
            }
        }
    }
    for &block in &cfg.order {
        let mut insts = std::mem::take(&mut function[block].insts);
        insts.retain(|&value| match function[value] {
            Inst::Store(_, [address, _], _) if let Inst::SlotAddress(slot, _) = function[address] => {
                function.slots[slot].size > 0
            }
            _ => true,
        });
        function[block].insts = insts;
    }
    replacements.apply(function, &cfg.order);
    true
}

fn find_usages(function: &Function, order: &[Block]) -> Arena<Slot, Usage> {
    let mut usages: Arena<Slot, Usage> = vec![Usage::Unused; function.slots.len()].into();
    let mut note = |address: Value, access: Option<(Scalar, bool)>| {
        let Inst::SlotAddress(slot, start) = function[address] else { return };
        usages[slot] = match (usages[slot], access.filter(|access| start == 0 && access.0 != Scalar::F80)) {
            (Usage::Unused, Some((scalar, is_loaded))) => Usage::Whole { scalar, is_loaded },
            (Usage::Whole { scalar: old, is_loaded }, Some((new, loads)))
                if (old.bytes(), old.ty()) == (new.bytes(), new.ty()) =>
            {
                Usage::Whole { scalar: if is_loaded { old } else { new }, is_loaded: is_loaded || loads }
            }
            _ => Usage::Other,
        };
    };
    for &block in order {
        for &value in &function[block].insts {
            match function[value] {
                Inst::Load(access, address, 0) if !access.is_volatile() => note(address, Some((access.scalar, true))),
                Inst::Store(access, [address, stored], 0) if !access.is_volatile() => {
                    note(address, Some((access.scalar, false)));
                    note(stored, None);
                }
                _ => function.operands(value).iter().for_each(|&operand| note(operand, None)),
            }
        }
        function[block].exit.for_each_value(|value| note(value, None));
    }
    usages
}

/// Takes the loads out of a block. A variable's value is what a load of its own scalar would yield.
fn forward_within(
    builder: &mut Builder,
    block: Block,
    usages: &Arena<Slot, Usage>,
    variables: &mut Arena<Slot, Variable>,
    replacements: &mut Replacements,
) {
    builder.reopen(block);
    let insts = std::mem::take(&mut builder.function[block].insts);
    builder.function[block].insts.reserve(insts.len());
    for value in insts {
        let node = builder.function.values[value];
        let (Inst::Load(access, address, _) | Inst::Store(access, [address, _], _)) = node.inst else {
            builder.function[block].insts.push(value);
            continue;
        };
        let (variable, scalar) = match builder.function[address] {
            Inst::SlotAddress(slot, _) if let Usage::Whole { scalar, .. } = usages[slot] => {
                (&mut variables[slot], scalar)
            }
            _ => {
                builder.function[block].insts.push(value);
                continue;
            }
        };
        builder.location = node.location;
        if let Inst::Store(_, [_, stored], _) = node.inst {
            builder.function[block].insts.push(value);
            let held = if scalar.ty().is_int() { builder.narrow(stored, scalar) } else { stored };
            if variable.definitions.last().is_some_and(|last| last.0 == block) {
                variable.definitions.pop();
            }
            variable.definitions.push((block, held));
            continue;
        }
        let is_plain = node.ty == scalar.ty() && (access.scalar == scalar || scalar.bytes() >= 4);
        let known =
            [variable.definitions.last(), variable.exposed.last()].into_iter().flatten().find(|known| known.0 == block);
        let mut held = known.map(|known| known.1).unwrap_or_else(|| {
            let stand_in =
                if is_plain { value } else { builder.function.add_value(Inst::Param, scalar.ty(), node.location) };
            variable.exposed.push((block, stand_in));
            stand_in
        });
        if !is_plain {
            held = builder.narrow(held, access.scalar);
            held = builder.resize(held, node.ty, access.scalar.is_signed());
        }
        if held != value {
            replacements.set(value, held);
        }
    }
}

/// What is known of a block for one variable.
#[derive(Clone, Copy, Default)]
struct Knowledge {
    /// One more than the index of the slot that this is about.
    stamp: usize,
    at_start: Option<Value>,
    at_end: Option<Value>,
    is_meeting: bool,
}

struct Connector<'a> {
    cfg: &'a Cfg,
    frontiers: Arena<Block, SmallVec<[Block; 4]>>,
    /// Where a path from a landing pad meets another. Each pad defines every variable.
    meets_pad: Arena<Block, bool>,
    is_read_by_pad: bool,
    knowledge: Arena<Block, Knowledge>,
    stamp: usize,
    pending: Vec<Block>,
    path: Vec<Block>,
}

impl<'a> Connector<'a> {
    fn new(function: &Function, cfg: &'a Cfg) -> Self {
        let mut frontiers: Arena<Block, SmallVec<[Block; 4]>> = vec![SmallVec::new(); function.blocks.len()].into();
        for &join in cfg.order.iter().filter(|&&block| cfg.preds(block).len() > 1 && !function[block].is_pad) {
            for &pred in cfg.preds(join) {
                let mut block = pred;
                while block != cfg.idom(join) && frontiers[block].last() != Some(&join) {
                    frontiers[block].push(join);
                    block = cfg.idom(block);
                }
            }
        }
        let mut meets_pad: Arena<Block, bool> = vec![false; function.blocks.len()].into();
        let mut pending: Vec<Block> = cfg.order.iter().copied().filter(|&block| function[block].is_pad).collect();
        while let Some(block) = pending.pop() {
            pending.extend(frontiers[block].iter().filter(|&&join| !std::mem::replace(&mut meets_pad[join], true)));
        }
        let knowledge = vec![Knowledge::default(); function.blocks.len()].into();
        Connector { cfg, frontiers, meets_pad, is_read_by_pad: false, knowledge, stamp: 0, pending, path: Vec::new() }
    }

    fn at(&mut self, block: Block) -> &mut Knowledge {
        if self.knowledge[block].stamp != self.stamp {
            self.knowledge[block] =
                Knowledge { stamp: self.stamp, is_meeting: self.meets_pad[block], ..Knowledge::default() };
        }
        &mut self.knowledge[block]
    }

    /// Replaces the exposed loads. Returns whether a landing pad now loads from the slot.
    fn connect(
        &mut self,
        function: &mut Function,
        slot: Slot,
        scalar: Scalar,
        variable: &Variable,
        replacements: &mut Replacements,
    ) -> bool {
        if variable.exposed.is_empty() {
            return false;
        }
        self.stamp = slot.index() + 1;
        for &(block, value) in &variable.definitions {
            self.at(block).at_end = Some(value);
        }
        self.pending.extend(variable.definitions.iter().map(|definition| definition.0));
        while let Some(block) = self.pending.pop() {
            for index in 0..self.frontiers[block].len() {
                let join = self.frontiers[block][index];
                if !std::mem::replace(&mut self.at(join).is_meeting, true) {
                    self.pending.push(join);
                }
            }
        }
        for &(block, load) in &variable.exposed {
            replacements.set(load, self.value_at_start(function, slot, scalar, block));
        }
        while let Some(join) = self.pending.pop() {
            for preds in self.cfg.preds(join).chunk_by(|a, b| a == b) {
                let arg =
                    self.at(preds[0]).at_end.unwrap_or_else(|| self.value_at_start(function, slot, scalar, preds[0]));
                let edges = function[preds[0]].exit.edges_mut();
                edges.iter_mut().filter(|edge| edge.to == join).for_each(|edge| edge.args.push(arg));
            }
        }
        std::mem::take(&mut self.is_read_by_pad)
    }

    /// A block that gets a parameter is left in `pending`, to be given its arguments.
    fn value_at_start(&mut self, function: &mut Function, slot: Slot, scalar: Scalar, mut block: Block) -> Value {
        let ty: Type = scalar.ty();
        let value = loop {
            let known = *self.at(block);
            self.path.push(block);
            if let Some(value) = known.at_start {
                break value;
            } else if function[block].is_pad {
                let load = Inst::Load(scalar.into(), function.slot_address(slot, 0), 0);
                let load = function.add_value(load, ty, Location::default());
                function[block].insts.insert(0, load);
                self.is_read_by_pad = true;
                break load;
            } else if known.is_meeting {
                self.pending.push(block);
                break function.add_param(block, ty);
            } else if block == Function::ENTRY {
                break function.zero(ty);
            }
            block = self.cfg.idom(block);
            if let Some(value) = self.at(block).at_end {
                break value;
            }
        };
        self.path.drain(..).for_each(|block| self.knowledge[block].at_start = Some(value));
        value
    }
}
