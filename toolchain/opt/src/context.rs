//! What a pass is given beside its function.

use pxx_base::{Arena, Id};
use pxx_ir::{Block, Cfg, Data, Function, Loops, Symbols, Value};

use crate::Options;
use crate::facts::Facts;
use crate::inline::Callees;

/// Tables that a thread keeps from one function to the next. A pass computes those that it needs.
#[derive(Default)]
pub struct Tables {
    pub cfg: Cfg,
    pub loops: Loops,
    pub cold: Arena<Block, bool>,
    pub replacements: Replacements,
    pub simplify: crate::simplify::Tables,
}

pub struct Context<'a> {
    pub options: &'a Options,
    pub without: Option<&'a str>,
    pub symbols: &'a Symbols,
    pub data: &'a [Data],
    pub facts: &'a Facts,
    pub callees: &'a Callees<'a>,
    pub tables: &'a mut Tables,
    pub trace: String,
}

impl Tables {
    /// Finds the dominators, loops and cold blocks.
    pub fn analyse(&mut self, function: &Function) {
        self.cfg.compute_with_dominators(function);
        self.loops.compute(&self.cfg);
        self.cfg.find_cold(function, &mut self.cold);
    }
}

/// Values that stand for others, until one walk rewrites all their uses.
#[derive(Default)]
pub struct Replacements(Vec<Option<Value>>);

impl Replacements {
    pub fn set(&mut self, old: Value, new: Value) {
        if self.0.len() <= old.index() {
            self.0.resize(old.index() + 64, None);
        }
        self.0[old.index()] = Some(new);
    }

    #[inline]
    pub fn get(&self, mut value: Value) -> Value {
        while let Some(&Some(next)) = self.0.get(value.index()) {
            value = next;
        }
        value
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Rewrites the uses in these blocks, and forgets the replacements.
    pub fn apply(&mut self, function: &mut Function, blocks: &[Block]) {
        if self.0.is_empty() {
            return;
        }
        for &block in blocks {
            for index in 0..function[block].insts.len() {
                let value = function[block].insts[index];
                function.operands_mut(value).iter_mut().for_each(|operand| *operand = self.get(*operand));
            }
            function[block].exit.map_values(|value| self.get(value));
        }
        self.clear();
    }
}

/// Lets a pass write instructions with a [`Builder`](pxx_ir::Builder).
pub fn with_builder<R>(function: &mut Function, write: impl FnOnce(&mut pxx_ir::Builder) -> R) -> R {
    let mut builder = pxx_ir::Builder::new(std::mem::replace(function, function.hollow()));
    let result = write(&mut builder);
    *function = builder.finish();
    result
}
