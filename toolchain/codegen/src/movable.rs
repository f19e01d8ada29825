//! Prepares a module for code that runs at any address, IR to IR. A target then addresses everything from the code.
//!
//! - What a shared library may define is too far for that, so its address is read from a pointer beside the module's
//!   constants, which the loader fills. A call needs none, as the linker gives it a stub.
//! - A shared library's thread variables are wherever the loader has put them. The linker treats them as an
//!   executable's, and the run-time library's `pxx_thread_shift` says how far that is off.

use pxx_base::{Map, Set, link_names};
use pxx_ir::{Binary, Data, Function, Inst, Linkage, Location, Module, Relocation, Section, Symbol, Symbols, Value};

const THREAD_SHIFT: &str = "pxx_thread_shift";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, pxx_base::Wire)]
pub enum Addressing {
    /// In an executable that is loaded where it was linked.
    #[default]
    Fixed,
    Movable,
    /// Movable, and in a shared library.
    Shared,
}

struct Mover<'a> {
    symbols: &'a mut Symbols,
    defined: Set<Symbol>,
    /// Each symbol's pointer, and the same in order.
    pointers: Map<Symbol, Symbol>,
    order: Vec<Symbol>,
    /// The instructions of the block at hand, so far.
    insts: Vec<Value>,
}

pub fn prepare(module: &mut Module, addressing: Addressing) {
    if addressing == Addressing::Fixed {
        return;
    }
    let functions = module.functions.iter().map(|function| function.symbol);
    let defined =
        functions.chain(module.data.iter().map(|data| data.symbol)).chain(module.aliases.iter().map(|it| it.0));
    let shift = module.symbols.intern(THREAD_SHIFT);
    let shifter = module.aliases.iter().find(|alias| alias.0 == shift).map(|alias| alias.1);
    let (pointers, order, insts) = Default::default();
    let mut mover = Mover { defined: defined.collect(), symbols: &mut module.symbols, pointers, order, insts };
    for function in &mut module.functions {
        mover.function(
            function,
            (addressing == Addressing::Shared && Some(function.symbol) != shifter).then_some(shift),
        );
    }
    let (linkage, section, align) = (Linkage::Local, Section::ReadOnly, module.pointer.bytes());
    module.data.extend(mover.order.iter().map(|&target| {
        let (symbol, relocations) = (mover.pointers[&target], vec![Relocation { offset: 0, target, addend: 0 }]);
        Data { symbol, linkage, section, size: align.into(), align, bytes: Vec::new(), relocations }
    }));
}

impl Mover<'_> {
    fn function(&mut self, function: &mut Function, thread_shift: Option<Symbol>) {
        for block in function.blocks.ids() {
            for value in std::mem::take(&mut function[block].insts) {
                let location = function.values[value].location;
                for position in usize::from(matches!(function[value], Inst::Call(..)))..function.operands(value).len() {
                    function.operands_mut(value)[position] =
                        self.reach(function, function.operands(value)[position], location);
                }
                if let (unshifted @ Inst::ThreadAddress(_), Some(shift)) = (function[value], thread_shift) {
                    let callee = function.intern(Inst::Address(shift, 0), function.pointer);
                    let call = Inst::Call(function.add_list([callee]), None);
                    function[value] =
                        Inst::Binary(Binary::Add, [call, unshifted].map(|inst| self.add(function, inst, location)));
                }
                self.insts.push(value);
            }
            let (mut exit, location) = (std::mem::take(&mut function[block].exit), function[block].exit_location);
            exit.map_values(|value| self.reach(function, value, location));
            (function[block].exit, function[block].insts) = (exit, std::mem::take(&mut self.insts));
        }
    }

    fn add(&mut self, function: &mut Function, inst: Inst, location: Location) -> Value {
        *self.insts.push_mut(function.add_value(inst, function.pointer, location))
    }

    fn reach(&mut self, function: &mut Function, value: Value, location: Location) -> Value {
        let Inst::Address(symbol, offset) = function[value] else { return value };
        if self.defined.contains(&symbol) || !link_names::may_be_imported(self.symbols.name(symbol)) {
            return value;
        }
        let pointer = *self.pointers.entry(symbol).or_insert_with(|| {
            self.order.push(symbol);
            self.symbols.intern(&format!(".Lpointer{}", self.order.len()))
        });
        let pointer = function.intern(Inst::Address(pointer, 0), function.pointer);
        let address = self.add(function, Inst::Load(function.pointer.into(), pointer, 0), location);
        let sum = Inst::Binary(Binary::Add, [address, function.constant(function.pointer, offset.into())]);
        if offset == 0 { address } else { self.add(function, sum, location) }
    }
}
