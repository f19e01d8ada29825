//! Changes to a module's own functions and data.

use pxx_base::{Arena, Map};
use pxx_ir::{Cfg, Function, Inst, Linkage, MAIN, Module, Scalar, Section, Symbol, Value};

use crate::context::{Replacements, with_builder};
use crate::facts::Facts;

/// The largest data that is worth a slot.
const LARGEST_LOCALISED: u64 = 64;

/// Visits each use of a value in the blocks that can run.
fn for_each_use(function: &Function, cfg: &mut Cfg, mut visit: impl FnMut(Value)) {
    cfg.compute(function);
    for &block in &cfg.order {
        for &value in &function[block].insts {
            function.operands(value).iter().for_each(|&operand| visit(operand));
        }
        function[block].exit.for_each_value(&mut visit);
    }
}

fn for_each_used_symbol(function: &Function, cfg: &mut Cfg, mut visit: impl FnMut(Symbol)) {
    for_each_use(function, cfg, |value| {
        if let Inst::Address(symbol, _) = function[value] {
            visit(symbol);
        }
    });
}

/// Makes the functions name each definition by its first name.
pub fn resolve_aliases(module: &mut Module) {
    let targets: Map<Symbol, Symbol> = module.aliases.iter().copied().collect();
    for function in module.functions.iter_mut().filter(|_| !targets.is_empty()) {
        let mut replacements = Replacements::default();
        for value in function.values.ids() {
            match function[value] {
                Inst::Address(alias, offset) if let Some(&target) = targets.get(&alias) => {
                    replacements.set(value, function.intern(Inst::Address(target, offset), function.pointer));
                }
                Inst::ThreadAddress(alias) if let Some(&target) = targets.get(&alias) => {
                    function[value] = Inst::ThreadAddress(target)
                }
                _ => {}
            }
        }
        replacements.apply(function, &function.blocks.ids().collect::<Vec<_>>());
    }
}

/// Drops the local functions that nothing refers to, as all their calls were inlined.
pub fn drop_unused_functions(module: &mut Module) {
    let mut unseen: Arena<Symbol, Option<&Function>> = vec![None; module.symbols.len()].into();
    module.functions.iter().for_each(|function| unseen[function.symbol] = Some(function));
    let exported =
        module.functions.iter().filter(|function| function.linkage != Linkage::Local).map(|function| function.symbol);
    let pointed_at = module.data.iter().flat_map(|data| &data.relocations).map(|relocation| relocation.target);
    let mut pending: Vec<Symbol> =
        exported.chain(pointed_at).chain(module.aliases.iter().map(|alias| alias.1)).collect();
    let mut cfg = Cfg::default();
    while let Some(symbol) = pending.pop() {
        if let Some(function) = unseen[symbol].take() {
            for_each_used_symbol(function, &mut cfg, |symbol| pending.push(symbol));
        }
    }
    let is_unused: Arena<Symbol, bool> = unseen.items().iter().map(Option::is_some).collect::<Vec<_>>().into();
    module.functions.retain(|function| !is_unused[function.symbol]);
}

/// Moves small private variables that only the main program uses into its frame, as it runs only once.
pub fn localise(module: &mut Module, facts: &Facts) {
    let main = module.symbols.find(MAIN);
    let Some(index) = module.functions.iter().position(|function| Some(function.symbol) == main) else { return };
    let (mut cfg, mut is_shared) = (Cfg::default(), Arena::from(vec![false; module.symbols.len()]));
    for function in module.functions.iter().filter(|function| Some(function.symbol) != main) {
        for_each_used_symbol(function, &mut cfg, |symbol| is_shared[symbol] = true);
    }
    if is_shared[module.functions[index].symbol] || module.functions[index].calls_returning_twice() {
        return;
    }
    let movable = module.data.iter().filter(|data| {
        let is_plain =
            data.section == Section::Writable && data.relocations.is_empty() && data.size <= LARGEST_LOCALISED;
        is_plain && facts.is_private(data.symbol) && !facts.is_constant(data.symbol) && !is_shared[data.symbol]
    });
    with_builder(&mut module.functions[index], |builder| {
        let old_entry = std::mem::take(&mut builder.function[Function::ENTRY].insts);
        let mut slots = Map::default();
        for data in movable {
            let slot = *slots.entry(data.symbol).or_insert(builder.slot(data.size as u32, data.align));
            builder.clear(slot, data.size as u32, data.align);
            for (offset, &byte) in (0..).zip(&data.bytes).filter(|(_, byte)| **byte != 0) {
                let byte = builder.word(byte.into());
                builder.store(Scalar::U8, slot, offset, byte);
            }
        }
        builder.function[Function::ENTRY].insts.extend(old_entry);
        let mut replacements = Replacements::default();
        for value in builder.function.values.ids() {
            if let Inst::Address(symbol, offset) = builder.function[value]
                && let Some(&slot) = slots.get(&symbol)
            {
                replacements.set(value, builder.offset(slot, offset.into()));
            }
        }
        cfg.compute(&builder.function);
        replacements.apply(&mut builder.function, &cfg.order);
    });
}
