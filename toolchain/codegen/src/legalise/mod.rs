//! Rewrites, IR to IR, what a target cannot select directly.

mod abilities;
mod arithmetic;
mod floats;
mod helpers;
mod memory;
mod pairs;
mod rewriter;
mod switch;

use pxx_base::Arena;
use pxx_ir::{Block, Builder, Exit, Function, Inst, Symbol, Symbols, Type, Value, Values};

pub use abilities::{Abilities, Lack};
use rewriter::Rewriter;

/// The low and the high half of each `i64`, for a target that lacks them.
pub type Halves = Arena<Value, Option<[Value; 2]>>;

pub struct Legaliser<'a> {
    abilities: &'a Abilities,
    helpers: Vec<Symbol>,
}

impl<'a> Legaliser<'a> {
    /// Interns the names of the library's routines that it may call.
    pub fn new(abilities: &'a Abilities, symbols: &mut Symbols) -> Self {
        Legaliser { abilities, helpers: helpers::LINK_NAMES.iter().map(|name| symbols.intern(name)).collect() }
    }

    pub fn run(&self, function: Function) -> (Function, Halves) {
        let mut any_lacking = self.abilities.lacks(Lack::Int64) || self.abilities.lacks(Lack::Floats);
        let mut any_float80_param = false;
        for node in function.values.items() {
            any_lacking |= self.abilities.lack_for(&function, node.inst, node.ty).is_some();
            any_float80_param |= node.ty == Type::F80 && node.inst == Inst::Param;
        }
        let mut builder = Builder::new(function);
        if any_float80_param {
            pass_float80_in_slots(&mut builder);
        }
        for block in builder.function.blocks.ids() {
            if let Exit::Switch(..) = builder.function[block].exit {
                switch::lower(&mut builder, block);
            }
        }
        if any_lacking {
            Rewriter::run(builder, self.abilities, &self.helpers)
        } else {
            (builder.finish(), Halves::default())
        }
    }
}

/// Makes `value` the instruction that was written last, so that its users need not change.
fn take_place_of_last(function: &mut Function, block: Block, value: Value) {
    let last = function[block].insts.last_mut().expect("an instruction was written");
    let written = std::mem::replace(last, value);
    function.values[value] = function.values[written];
}

/// An `f80` never has an allocated register, so it cannot be the parameter of a block.
fn pass_float80_in_slots(builder: &mut Builder) {
    let mut slots = pxx_base::Map::default();
    for block in builder.function.blocks.ids().skip(1) {
        builder.reopen(block);
        let insts = std::mem::take(&mut builder.function[block].insts);
        for (position, param) in std::mem::take(&mut builder.function[block].params).into_iter().enumerate() {
            if builder.ty(param) == Type::F80 {
                let variable = builder.variable(Type::F80);
                slots.insert((block, position), variable);
                builder.get(variable);
                take_place_of_last(&mut builder.function, block, param);
            } else {
                builder.function[block].params.push(param);
            }
        }
        builder.function[block].insts.extend(insts);
    }
    for block in builder.function.blocks.ids() {
        for index in 0..builder.function[block].exit.edges().len() {
            let edge = builder.function[block].exit.edges()[index].clone();
            if !(0..edge.args.len()).any(|position| slots.contains_key(&(edge.to, position))) {
                continue;
            }
            let between = builder.function.split_edge(block, index);
            builder.reopen(between);
            let mut kept = Values::new();
            for (position, arg) in edge.args.into_iter().enumerate() {
                match slots.get(&(edge.to, position)) {
                    Some(&variable) => builder.set(variable, arg),
                    None => kept.push(arg),
                }
            }
            builder.jump(edge.to, &kept);
        }
    }
}
