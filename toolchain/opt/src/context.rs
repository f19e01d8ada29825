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
    known: Known,
    pub loops: Loops,
    pub cold: Arena<Block, bool>,
    pub replacements: Replacements,
    pub simplify: crate::simplify::Tables,
}

/// How much of the analysis of control flow is up to date.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Known {
    #[default]
    Nothing,
    Order,
    Dominators,
    Loops,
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
    /// To be called by whatever changes an edge, a handler or what is cold.
    pub fn forget_flow(&mut self) {
        self.known = Known::Nothing;
    }

    pub fn find_order(&mut self, function: &Function) {
        if self.known < Known::Order {
            self.cfg.compute(function);
            self.known = Known::Order;
        }
    }

    pub fn find_dominators(&mut self, function: &Function) {
        self.find_order(function);
        if self.known < Known::Dominators {
            self.cfg.add_dominators(function);
            self.known = Known::Dominators;
        }
    }

    /// Finds the cold blocks too. Returns whether there is a loop.
    pub fn find_loops(&mut self, function: &Function) -> bool {
        self.find_dominators(function);
        if self.known < Known::Loops {
            self.loops.compute(&self.cfg);
            self.cfg.find_cold(function, &mut self.cold);
            self.known = Known::Loops;
        }
        !self.loops.all.is_empty()
    }

    /// Whether what is taken to be up to date is so.
    pub fn agree_with(&self, function: &Function) -> bool {
        let mut fresh = Cfg::default();
        fresh.compute(function);
        let same_preds = |&block: &Block| fresh.preds(block) == self.cfg.preds(block);
        self.known == Known::Nothing || fresh.order == self.cfg.order && fresh.order.iter().all(same_preds)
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
