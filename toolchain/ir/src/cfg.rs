//! The shape of a function's control flow: an order of its blocks, predecessors, dominators and loops.
//!
//! An exception may leave a block before any of its instructions has run, so a block does not dominate its own
//! landing pad. Every table is kept from one function to the next.

use pxx_base::{Arena, Id, define_id};

use crate::{Block, Exit, Function};

const UNREACHED: u32 = u32::MAX;

#[derive(Default)]
pub struct Cfg {
    /// The reachable blocks in reverse postorder. The first edge of an exit tends to come first.
    pub order: Vec<Block>,
    position: Arena<Block, u32>,
    pred_starts: Vec<u32>,
    preds: Vec<Block>,
    idom: Arena<Block, Block>,
    /// A block's number in a preorder of the dominator tree, and the size of its subtree.
    subtree: Arena<Block, (u32, u32)>,
    stack: Vec<(Block, u32)>,
    /// The join whose dominator was being sought when a block was last climbed through.
    climbed_for: Arena<Block, Block>,
}

impl Cfg {
    /// Finds the order and the predecessors.
    pub fn compute(&mut self, function: &Function) {
        self.find_order(function);
        self.pred_starts.clear();
        self.pred_starts.resize(function.blocks.len() + 1, 0);
        for &block in &self.order {
            function[block].successors().for_each(|to| self.pred_starts[to.index()] += 1);
        }
        let mut end = 0;
        for start in &mut self.pred_starts {
            end += *start;
            *start = end;
        }
        self.preds.clear();
        self.preds.resize(end as usize, Function::ENTRY);
        for &block in self.order.iter().rev() {
            for to in function[block].successors() {
                self.pred_starts[to.index()] -= 1;
                self.preds[self.pred_starts[to.index()] as usize] = block;
            }
        }
    }

    fn find_order(&mut self, function: &Function) {
        self.position.reset(function.blocks.len(), UNREACHED);
        self.order.clear();
        let unvisited = |block: Block| (block, function[block].exit.edges().len() as u32 + 1);
        self.stack.push(unvisited(Function::ENTRY));
        self.position[Function::ENTRY] = 0;
        while let Some((block, left)) = self.stack.last_mut() {
            if *left == 0 {
                self.order.push(*block);
                self.stack.pop();
                continue;
            }
            *left -= 1;
            let data = &function[*block];
            let next = data.exit.edges().get(*left as usize).map(|edge| edge.to).or(data.handler);
            if let Some(next) = next.filter(|&next| self.position[next] == UNREACHED) {
                self.position[next] = 0;
                self.stack.push(unvisited(next));
            }
        }
        self.order.reverse();
        for (position, &block) in self.order.iter().enumerate() {
            self.position[block] = position as u32;
        }
    }

    /// Finds the dominators too.
    pub fn compute_with_dominators(&mut self, function: &Function) {
        self.compute(function);
        self.add_dominators(function);
    }

    /// Follows `compute`.
    pub fn add_dominators(&mut self, function: &Function) {
        self.idom.reset(function.blocks.len(), Function::ENTRY);
        // The first round ignores back edges, and is exact unless one of them enters a loop from the side.
        self.refine_dominators(function, true);
        self.number_subtrees();
        let natural = |&block: &Block| {
            self.preds(block)
                .iter()
                .all(|&pred| self.position[pred] < self.position[block] || self.dominates(block, pred))
        };
        if !self.order.iter().all(natural) {
            while self.refine_dominators(function, false) {}
            self.number_subtrees();
        }
    }

    fn refine_dominators(&mut self, function: &Function, forward_only: bool) -> bool {
        let mut changed = false;
        self.climbed_for.reset(function.blocks.len(), Function::ENTRY);
        for position in 1..self.order.len() {
            let block = self.order[position];
            let mut common = None;
            for index in (0..self.preds(block).len()).rev() {
                let pred = self.preds(block)[index];
                if !forward_only || self.position[pred] < position as u32 {
                    let pred = if function[block].is_pad { self.idom[pred] } else { pred };
                    common = Some(common.map_or(pred, |common| self.meet(block, common, pred)));
                }
            }
            let common = common.expect("a reachable block has an earlier predecessor");
            changed |= std::mem::replace(&mut self.idom[block], common) != common;
        }
        changed
    }

    /// The common dominator of `common` and a further predecessor of `join`. No block is climbed through twice for
    /// one join, as all that were are below `common`.
    fn meet(&mut self, join: Block, mut common: Block, mut other: Block) -> Block {
        while common != other {
            if self.position[common] > self.position[other] {
                common = self.idom[common];
            } else if std::mem::replace(&mut self.climbed_for[other], join) == join {
                break;
            } else {
                other = self.idom[other];
            }
        }
        common
    }

    fn number_subtrees(&mut self) {
        self.subtree.reset(self.idom.len(), (0, 1));
        for &block in self.order[1..].iter().rev() {
            // For now, the first number is the distance from the end of the parent's range.
            let size = self.subtree[block].1;
            self.subtree[self.idom[block]].1 += size;
            self.subtree[block].0 = self.subtree[self.idom[block]].1 - 1;
        }
        for &block in &self.order[1..] {
            let (start, size) = self.subtree[self.idom[block]];
            self.subtree[block].0 = start + size - self.subtree[block].0;
        }
    }

    /// Marks the blocks that seldom run: those that say so or never end, and those with only such blocks before
    /// or after them.
    pub fn find_cold(&self, function: &Function, cold: &mut Arena<Block, bool>) {
        cold.reset(function.blocks.len(), false);
        for &block in self.order[1..].iter().rev() {
            let data = &function[block];
            let leads_to_cold = data.exit.edges().iter().all(|edge| cold[edge.to]);
            cold[block] = data.cold || leads_to_cold && !matches!(data.exit, Exit::Return(_));
        }
        for &block in &self.order[1..] {
            let earlier = |pred: &&Block| self.position[**pred] < self.position[block];
            cold[block] = cold[block] || self.preds(block).iter().filter(earlier).all(|&pred| cold[pred]);
        }
    }

    pub fn common_dominator(&self, mut a: Block, mut b: Block) -> Block {
        while a != b {
            if self.position[a] > self.position[b] { a = self.idom[a] } else { b = self.idom[b] }
        }
        a
    }

    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.position[block] != UNREACHED
    }

    /// The block's index in `order`.
    #[inline]
    pub fn position(&self, block: Block) -> u32 {
        self.position[block]
    }

    /// One for each edge, sorted as `order` is. Those of a landing pad are the blocks that it guards.
    #[inline]
    pub fn preds(&self, block: Block) -> &[Block] {
        &self.preds[self.pred_starts[block.index()] as usize..self.pred_starts[block.index() + 1] as usize]
    }

    /// The immediate dominator. The entry is its own.
    #[inline]
    pub fn idom(&self, block: Block) -> Block {
        self.idom[block]
    }

    /// A block dominates itself.
    #[inline]
    pub fn dominates(&self, a: Block, b: Block) -> bool {
        let (start, size) = self.subtree[a];
        self.subtree[b].0.wrapping_sub(start) < size
    }
}

define_id!(Loop);

#[derive(Clone, Copy, Debug)]
pub struct LoopData {
    pub header: Block,
    pub parent: Option<Loop>,
    /// 1 for an outermost loop.
    pub depth: u32,
    pub is_innermost: bool,
}

/// The natural loops. A cycle that has several entries is not one.
#[derive(Default)]
pub struct Loops {
    /// A loop comes before those around it.
    pub all: Arena<Loop, LoopData>,
    innermost: Arena<Block, Option<Loop>>,
    pending: Vec<Block>,
}

impl Loops {
    /// `cfg` has its dominators.
    pub fn compute(&mut self, cfg: &Cfg) {
        self.all.clear();
        self.innermost.reset(cfg.position.len(), None);
        for &header in cfg.order.iter().rev() {
            self.pending.extend(cfg.preds(header).iter().filter(|&&pred| cfg.dominates(header, pred)));
            if self.pending.is_empty() {
                continue;
            }
            let this = self.all.push(LoopData { header, parent: None, depth: 1, is_innermost: true });
            self.innermost[header] = Some(this);
            while let Some(block) = self.pending.pop() {
                let entry = match self.innermost[block].and_then(|inner| self.enclosing(inner).last()) {
                    Some(outermost) if outermost == this => continue,
                    Some(inner) => {
                        self.all[inner].parent = Some(this);
                        self.all[this].is_innermost = false;
                        self.all[inner].header
                    }
                    None => {
                        self.innermost[block] = Some(this);
                        block
                    }
                };
                self.pending.extend(cfg.preds(entry));
            }
        }
        for id in self.all.ids().rev() {
            self.all[id].depth = self.all[id].parent.map_or(1, |parent| self.all[parent].depth + 1);
        }
    }

    /// The innermost loop that holds the block.
    #[inline]
    pub fn of(&self, block: Block) -> Option<Loop> {
        self.innermost[block]
    }

    pub fn depth(&self, block: Block) -> u32 {
        self.of(block).map_or(0, |id| self.all[id].depth)
    }

    /// The loop that the block is the header of.
    pub fn headed_by(&self, block: Block) -> Option<Loop> {
        self.of(block).filter(|&id| self.all[id].header == block)
    }

    /// A loop and those around it, from the inside out.
    pub fn enclosing(&self, id: Loop) -> impl Iterator<Item = Loop> {
        std::iter::successors(Some(id), |&id| self.all[id].parent)
    }

    pub fn contains(&self, id: Loop, block: Block) -> bool {
        self.of(block).is_some_and(|inner| self.enclosing(inner).any(|outer| outer == id))
    }
}
