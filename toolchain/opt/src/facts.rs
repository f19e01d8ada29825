//! What is known of a module as a whole: which data is constant or private, and what each function may write.

use pxx_base::{Arena, Id};
use pxx_ir::{Cfg, Data, Exit, Function, Inst, Linkage, Module, Region, Scalar, Section, Symbol};

use crate::alias::{Aliases, Clobber, Root};

/// What a call may have changed when it returns.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Writes {
    /// Named data, by the symbol's number modulo 64.
    symbols: u64,
    /// A bit for each `Region` that is written through a pointer.
    regions: u8,
    /// Some of the named data may have pointers to it.
    public_data: bool,
}

impl Writes {
    pub const EVERYTHING: Writes = Writes { symbols: u64::MAX, regions: u8::MAX, public_data: true };

    pub fn names(self, symbol: Symbol) -> bool {
        self.symbols >> (symbol.index() % 64) & 1 != 0
    }

    pub fn within(self, region: Region) -> bool {
        self.regions >> region as u8 & 1 != 0
    }

    pub fn anywhere(self) -> bool {
        self.within(Region::Any)
    }

    pub fn is_visible_by_pointer(self) -> bool {
        self.regions != 0 || self.public_data
    }

    fn add(&mut self, other: Writes) {
        self.symbols |= other.symbols;
        self.regions |= other.regions;
        self.public_data |= other.public_data;
    }
}

#[derive(Clone, Copy)]
struct SymbolFacts {
    data: Option<usize>,
    is_constant: bool,
    /// Only this module names it, and its address never escapes.
    is_private: bool,
    writes: Writes,
}

pub struct Facts(Arena<Symbol, SymbolFacts>);

/// What constant data holds at some offset.
pub enum Contents {
    Bits(i64),
    Address(Symbol, i32),
}

impl Facts {
    /// Only what the definitions of data say.
    pub fn of_data(module: &Module) -> Facts {
        let unknown = SymbolFacts { data: None, is_constant: false, is_private: false, writes: Writes::EVERYTHING };
        let mut facts = Facts(vec![unknown; module.symbols.len()].into());
        for (index, data) in module.data.iter().enumerate() {
            facts.0[data.symbol] =
                SymbolFacts { data: Some(index), is_constant: data.section == Section::ReadOnly, ..unknown };
        }
        facts
    }

    pub fn of_whole_module(module: &Module) -> Facts {
        let mut facts = Facts::of_data(module);
        module.data.iter().for_each(|data| facts.0[data.symbol].is_private = data.linkage == Linkage::Local);
        let pointed_at = module.data.iter().flat_map(|data| &data.relocations).map(|relocation| relocation.target);
        pointed_at
            .chain(module.aliases.iter().map(|alias| alias.1))
            .for_each(|symbol| facts.0[symbol].is_private = false);
        let (mut cfg, mut aliases) = (Cfg::default(), Aliases::default());
        let mut is_written: Arena<Symbol, bool> = vec![false; module.symbols.len()].into();
        let mut summaries = Vec::new();
        for function in &module.functions {
            cfg.compute(function);
            aliases.compute_with(function, &cfg.order, |symbol| facts.0[symbol].is_private = false);
            summaries.push(facts.summarise(function, &cfg, &aliases, &mut is_written));
        }
        for (symbol, known) in is_written.ids().zip(facts.0.items_mut()) {
            known.is_constant |= known.is_private && !is_written[symbol];
        }
        facts.spread_writes(module, &summaries);
        facts
    }

    fn summarise(
        &self,
        function: &Function,
        cfg: &Cfg,
        aliases: &Aliases,
        is_written: &mut Arena<Symbol, bool>,
    ) -> Summary {
        let mut summary = Summary::default();
        for block in cfg.order.iter().map(|&block| &function[block]) {
            // What is done on the way to an exception is seen only by a landing pad, which assumes nothing.
            let returns = block.exit != Exit::Unreachable || block.handler.is_some();
            for &value in &block.insts {
                match (aliases.clobber(function, self, value), function.callee(value)) {
                    (Some(Clobber::Extent(extent)), _) => match extent.root {
                        Some(Root::Slot(_)) => {}
                        Some(Root::Symbol(symbol)) => {
                            is_written[symbol] = true;
                            summary.symbols.push(symbol);
                        }
                        None => summary.writes.regions |= 1 << extent.region as u8,
                    },
                    (_, Some(callee)) if returns => summary.callees.push(callee),
                    (Some(Clobber::Call(_)), None) if returns => summary.writes = Writes::EVERYTHING,
                    _ => {}
                }
            }
        }
        summary
    }

    fn spread_writes(&mut self, module: &Module, summaries: &[Summary]) {
        // Another module's copy of a shared function is optimised differently, but writes the same.
        for (function, summary) in module.functions.iter().zip(summaries) {
            let mut writes = summary.writes;
            for &symbol in &summary.symbols {
                writes.add(Writes {
                    symbols: 1 << (symbol.index() % 64),
                    regions: 0,
                    public_data: !self.is_private(symbol),
                });
            }
            self.0[function.symbol].writes = writes;
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (function, summary) in module.functions.iter().zip(summaries) {
                let mut writes = self.writes(function.symbol);
                summary.callees.iter().for_each(|&callee| writes.add(self.writes(callee)));
                changed |= std::mem::replace(&mut self.0[function.symbol].writes, writes) != writes;
            }
        }
    }

    #[inline]
    pub fn is_private(&self, symbol: Symbol) -> bool {
        self.0[symbol].is_private
    }

    pub fn is_constant(&self, symbol: Symbol) -> bool {
        self.0[symbol].is_constant
    }

    #[inline]
    pub fn writes(&self, callee: Symbol) -> Writes {
        self.0[callee].writes
    }

    /// What a load from a constant address yields, if the data is constant.
    pub fn contents(
        &self,
        data: &[Data],
        pointer_bytes: u32,
        address: Inst,
        offset: i32,
        scalar: Scalar,
    ) -> Option<Contents> {
        let Inst::Address(symbol, start) = address else { return None };
        let data = &data[self.0[symbol].data.filter(|_| self.is_constant(symbol) && scalar.bytes() <= 8)?];
        let start = u64::try_from(i64::from(start) + i64::from(offset)).ok()?;
        let end = Some(start + u64::from(scalar.bytes())).filter(|&end| end <= data.size)?;
        match data.relocations.iter().find(|link| link.offset < end && start < link.offset + u64::from(pointer_bytes)) {
            Some(link) if link.offset == start && scalar.bytes() == pointer_bytes && scalar.ty().is_int() => {
                Some(Contents::Address(link.target, link.addend.try_into().ok()?))
            }
            Some(_) => None,
            None => {
                let byte = |at: u64| i64::from(data.bytes.get(at as usize).copied().unwrap_or(0));
                Some(Contents::Bits(scalar.extend((start..end).rev().fold(0, |bits, at| bits << 8 | byte(at)))))
            }
        }
    }
}

/// What one function does itself.
#[derive(Default)]
struct Summary {
    writes: Writes,
    symbols: Vec<Symbol>,
    callees: Vec<Symbol>,
}
