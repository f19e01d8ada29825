//! Orders the blocks, and estimates how often each runs.
//!
//! Ensures: a block comes after all that lead to it by forward edges, a loop's blocks are together, and the
//! likeliest successor comes first where those rules allow.

use pxx_base::{Arena, Id};
use pxx_ir::{Block, Cfg, Cond, Exit, Function, Inst, Loop, Loops};
use smallvec::SmallVec;

/// How many times a loop is taken to run.
const TRIPS: f32 = 8.0;
const COLD_ODDS: f32 = 0.001;
/// That a selector is within its jump table.
const TABLE_ODDS: f32 = 8.0;
const EQUAL_ODDS: f32 = 0.6;
const FREQUENCY_RANGE: (f32, f32) = (1e-12, 1e12);

#[derive(Default)]
pub(crate) struct Layout {
    pub cfg: Cfg,
    pub loops: Loops,
    pub order: Vec<Block>,
    /// Runs for each run of the function.
    pub frequency: Arena<Block, f32>,
    pub cold: Arena<Block, bool>,
    /// The sum of the odds of a block's edges.
    total_odds: Arena<Block, f32>,
    unplaced_preds: Arena<Block, u32>,
    /// The blocks that could come next: outside every loop, then for each loop.
    ready: Vec<Vec<Block>>,
}

impl Layout {
    pub fn compute(&mut self, function: &Function) {
        self.cfg.compute_with_dominators(function);
        self.loops.compute(&self.cfg);
        self.cfg.find_cold(function, &mut self.cold);
        self.estimate_frequencies(function);
        self.place_blocks(function);
    }

    pub fn is_forward(&self, from: Block, to: Block) -> bool {
        self.cfg.position(from) < self.cfg.position(to)
    }

    pub fn leaves_loop(&self, from: Block, to: Block) -> bool {
        self.loops.of(from).is_some_and(|inner| !self.loops.contains(inner, to))
    }

    fn odds(&self, function: &Function, from: Block, index: usize) -> f32 {
        let exit = &function[from].exit;
        let to = exit.edges()[index].to;
        match *exit {
            _ if self.cold[to] => COLD_ODDS,
            _ if self.leaves_loop(from, to) => 1.0 / (TRIPS - 1.0),
            Exit::Branch(..) if matches!(function[to].exit, Exit::Switch(..)) && function[to].insts.len() <= 1 => {
                TABLE_ODDS
            }
            Exit::Branch(condition, _) => match (function[condition], index) {
                (Inst::Compare(Cond::Eq, _), 0) | (Inst::Compare(Cond::Ne, _), 1) => EQUAL_ODDS,
                _ => 1.0,
            },
            _ => 1.0,
        }
    }

    pub fn edge_frequency(&self, function: &Function, from: Block, index: usize) -> f32 {
        self.frequency[from] * self.odds(function, from, index) / self.total_odds[from]
    }

    fn estimate_frequencies(&mut self, function: &Function) {
        self.frequency.reset(function.blocks.len(), 0.0);
        self.total_odds.reset(function.blocks.len(), 0.0);
        self.frequency[Function::ENTRY] = 1.0;
        for &block in &self.cfg.order {
            let trips = if self.loops.headed_by(block).is_some() { TRIPS } else { 1.0 };
            let entered = if function[block].is_pad { COLD_ODDS } else { self.frequency[block] };
            self.frequency[block] = (entered * trips).clamp(FREQUENCY_RANGE.0, FREQUENCY_RANGE.1);
            let edges = function[block].exit.edges();
            self.total_odds[block] = (0..edges.len()).map(|index| self.odds(function, block, index)).sum();
            for (index, edge) in edges.iter().enumerate() {
                if self.is_forward(block, edge.to) {
                    self.frequency[edge.to] += self.edge_frequency(function, block, index);
                }
            }
        }
    }

    fn place_blocks(&mut self, function: &Function) {
        self.unplaced_preds.reset(function.blocks.len(), 0);
        for &block in &self.cfg.order {
            let forward = self.cfg.preds(block).iter().filter(|&&pred| self.is_forward(pred, block));
            self.unplaced_preds[block] = forward.count() as u32;
        }
        let queue = |id: Option<Loop>| id.map_or(0, |id| id.index() + 1);
        self.ready.resize(self.ready.len().max(self.loops.all.len() + 1), Vec::new());
        self.ready[0].push(Function::ENTRY);
        self.order.clear();
        let mut current = None;
        loop {
            let Some(block) = self.ready[queue(current)].pop() else {
                let Some(finished) = current else { return };
                current = self.loops.all[finished].parent;
                continue;
            };
            self.order.push(block);
            current = self.loops.of(block);
            let mut next: SmallVec<[Block; 4]> = function[block].successors().rev().collect();
            if let Exit::Branch(..) = function[block].exit
                && self.odds(function, block, 1) * EQUAL_ODDS > self.odds(function, block, 0)
            {
                let last = next.len() - 1;
                next.swap(last, last - 1);
            }
            for to in next {
                if self.is_forward(block, to) {
                    self.unplaced_preds[to] -= 1;
                    if self.unplaced_preds[to] == 0 {
                        let around = self.loops.headed_by(to).map_or(self.loops.of(to), |id| self.loops.all[id].parent);
                        self.ready[queue(around)].push(to);
                    }
                }
            }
        }
    }
}
