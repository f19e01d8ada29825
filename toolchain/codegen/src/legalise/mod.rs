//! Rewrites, IR to IR, what a target cannot select directly.

mod arithmetic;
mod switch;

use pxx_ir::{Block, Builder, Exit, Function, Inst, Type, Value, Values};

use crate::Target;

pub(crate) fn run<T: Target>(target: &T, function: Function) -> Function {
    let is_lacking = |inst: Inst| matches!(inst, Inst::Unary(op, _) if target.lacks(op));
    let (mut any_lacking, mut any_float80_param) = (false, false);
    for node in function.values.items() {
        any_lacking |= is_lacking(node.inst);
        any_float80_param |= node.ty == Type::F80 && node.inst == Inst::Param;
    }
    let mut builder = Builder::new(function);
    if any_float80_param {
        pass_float80_in_slots(&mut builder);
    }
    for block in builder.function.blocks.ids() {
        if any_lacking {
            builder.reopen(block);
            for value in std::mem::take(&mut builder.function[block].insts) {
                if is_lacking(builder.function[value]) {
                    builder.location = builder.function.values[value].location;
                    arithmetic::expand(&mut builder, value);
                    take_place_of_last(&mut builder.function, block, value);
                } else {
                    builder.function[block].insts.push(value);
                }
            }
        }
        if let Exit::Switch(..) = builder.function[block].exit {
            switch::lower(&mut builder, block);
        }
    }
    builder.finish()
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
