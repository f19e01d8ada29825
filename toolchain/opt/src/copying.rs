//! Copies blocks, within a function or from another.

use pxx_base::{Arena, Map};
use pxx_ir::{Block, BlockData, Edge, Exit, Function, Inst, Location, Node, Slot, Value, Values};

/// Copies all that can run of `source` into `target`, with `args` for its parameters, and returns the copy of the
/// entry. Every instruction gets the `location`, if there is one.
pub fn copy_function(
    target: &mut Function,
    source: &Function,
    order: &[Block],
    args: &[Value],
    location: Option<Location>,
) -> Block {
    let mut blocks: Arena<Block, Block> = vec![Function::ENTRY; source.blocks.len()].into();
    order.iter().for_each(|&block| blocks[block] = target.blocks.push(BlockData::default()));
    let mut copier =
        Copier { source, values: vec![None; source.values.len()].into(), slots: vec![None; source.slots.len()].into() };
    source.params().iter().zip(args).for_each(|(&param, &arg)| copier.values[param] = Some(arg));
    for &block in order {
        let data = &source[block];
        for &param in data.params.iter().filter(|_| block != Function::ENTRY) {
            copier.values[param] = Some(target.add_param(blocks[block], source.ty(param)));
        }
        let insts = data.insts.iter().map(|&value| copier.copy_inst(target, value, location)).collect();
        let mut exit = data.exit.clone();
        exit.map_values(|value| copier.value(target, value));
        exit.edges_mut().iter_mut().for_each(|edge| edge.to = blocks[edge.to]);
        let params = std::mem::take(&mut target[blocks[block]].params);
        let (handler, exit_location) = (data.handler.map(|pad| blocks[pad]), location.unwrap_or(data.exit_location));
        target[blocks[block]] =
            BlockData { params, insts, exit, exit_location, handler, is_pad: data.is_pad, cold: data.cold };
    }
    blocks[Function::ENTRY]
}

struct Copier<'a> {
    source: &'a Function,
    values: Arena<Value, Option<Value>>,
    slots: Arena<Slot, Option<Slot>>,
}

impl Copier<'_> {
    fn value(&mut self, target: &mut Function, value: Value) -> Value {
        *self.values[value].get_or_insert_with(|| match self.source[value] {
            Inst::SlotAddress(slot, offset) => {
                let slot = *self.slots[slot].get_or_insert_with(|| target.slots.push(self.source.slots[slot]));
                target.slot_address(slot, offset)
            }
            constant => target.intern(constant, self.source.ty(value)),
        })
    }

    fn copy_inst(&mut self, target: &mut Function, value: Value, location: Option<Location>) -> Value {
        let mut node = self.source.values[value];
        if let Inst::Call(_, Some(abi)) = &mut node.inst {
            *abi = target.call_abis.push(self.source.call_abis[*abi].clone());
        }
        node.location = location.unwrap_or(node.location);
        let operands: Values = self.source.operands(value).iter().map(|&operand| self.value(target, operand)).collect();
        *self.values[value].insert(add_with_operands(target, node, &operands))
    }
}

fn add_with_operands(function: &mut Function, mut node: Node, operands: &[Value]) -> Value {
    if let Inst::Call(list, _) | Inst::Intrinsic(_, list) = &mut node.inst {
        *list = function.add_list(operands.iter().copied());
    }
    let copy = function.values.push(node);
    function.operands_mut(copy).copy_from_slice(operands);
    copy
}

/// Gives one edge a copy of its target to itself, and returns that. Other blocks must not use the target's values.
pub fn copy_target(function: &mut Function, from: Block, index: usize) -> Block {
    let edge = function[from].exit.edges()[index].clone();
    let mut data = function[edge.to].clone();
    let mut copies: Map<Value, Value> = data.params.drain(..).zip(edge.args).collect();
    for value in &mut data.insts {
        let operands: Values =
            function.operands(*value).iter().map(|operand| *copies.get(operand).unwrap_or(operand)).collect();
        let copy = add_with_operands(function, function.values[*value], &operands);
        copies.insert(std::mem::replace(value, copy), copy);
    }
    data.exit.map_values(|value| *copies.get(&value).unwrap_or(&value));
    let copy = function.blocks.push(data);
    function[from].exit.edges_mut()[index] = Edge::from(copy);
    copy
}

/// Makes the values of the `chosen` blocks reach other blocks through slots, so that those blocks can be copied.
/// Promotion then restores SSA form.
pub fn isolate(function: &mut Function, order: &[Block], chosen: &[Block]) {
    let mut homes: Arena<Value, Option<Block>> = vec![None; function.values.len()].into();
    for &block in chosen {
        function[block].params.iter().chain(&function[block].insts).for_each(|&value| homes[value] = Some(block));
    }
    let mut slots: Map<Value, Value> = Map::default();
    let mut stores = Vec::new();
    for &block in order {
        let mut loads: Vec<(Value, Value)> = Vec::new();
        let mut reload = |function: &mut Function, value: Value| {
            let Some(home) = homes[value].filter(|&home| home != block) else { return value };
            if let Some(&(_, load)) = loads.iter().find(|load| load.0 == value) {
                return load;
            }
            let ty = function.ty(value);
            let address = *slots.entry(value).or_insert_with(|| {
                let address = function.add_variable(ty);
                stores.push((home, Inst::Store(ty.into(), [address, value], 0)));
                address
            });
            let load = function.add_value(Inst::Load(ty.into(), address, 0), ty, Location::default());
            loads.push((value, load));
            load
        };
        for index in 0..function[block].insts.len() {
            let value = function[block].insts[index];
            for position in 0..function.operands(value).len() {
                function.operands_mut(value)[position] = reload(function, function.operands(value)[position]);
            }
        }
        let mut exit: Exit = std::mem::take(&mut function[block].exit);
        exit.map_values(|value| reload(function, value));
        function[block].exit = exit;
        if !loads.is_empty() {
            function[block].insts.splice(0..0, loads.into_iter().map(|load| load.1));
        }
    }
    for (home, store) in stores {
        function.append(home, store, pxx_ir::Type::Void);
    }
}
