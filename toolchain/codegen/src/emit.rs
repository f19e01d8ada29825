//! Writes out allocated code: blocks in order with the cold ones last, the allocator's moves, and jumps.
//!
//! No edge was split beforehand. The moves of a branch's edge go in line if it is the likelier one, and otherwise
//! into a detour after the function's blocks. A jump back to a short loop header that dispatches through a table
//! becomes a copy of it, so that each arm of an interpreter has its own indirect jump to be predicted.

use pxx_base::{Arena, Map};
use pxx_ir::{Block, Edge, Exit, Function};

use crate::assembler::Assembled;
use crate::code::Code;
use crate::layout::Layout;
use crate::regalloc::Allocation;
use crate::{Assembler, ElfFormat, Frame, Label, Move, Options, Reference, Target};

/// The most instructions that a dispatch may have, and the most copies of one.
const LONGEST_DISPATCH: usize = 14;
const MOST_DISPATCHES: usize = 300;
/// The most registers that a return may restore and still be copied.
const MOST_RESTORED: u32 = 2;

/// An edge as it is emitted.
#[derive(Clone, Copy)]
struct Way<'a> {
    moves: &'a [Move],
    to: Block,
}

pub(crate) struct Emitter<'a, T: Target> {
    pub target: &'a T,
    pub function: &'a Function,
    pub layout: &'a Layout,
    pub code: &'a Code<T::Op>,
    pub allocation: &'a Allocation,
    pub frame: &'a Frame,
    pub options: &'a Options,
}

struct Writer<'a, T: Target> {
    cx: Emitter<'a, T>,
    assembler: Assembler<'a>,
    /// Where a jump to each block really goes, past blocks that only jump.
    destinations: Arena<Block, Block>,
    detours: Vec<(Label, Way<'a>)>,
    tables: Map<Block, Reference>,
}

impl<'a, T: Target> Emitter<'a, T> {
    pub fn run(self, assembler: Assembler<'a>) -> Assembled {
        let mut writer = Writer {
            destinations: self.find_destinations(),
            cx: self,
            assembler,
            detours: Vec::new(),
            tables: Map::default(),
        };
        writer.write_function();
        writer.assembler.finish(writer.cx.target.jump_encoding())
    }

    fn only_jumps_to(&self, block: Block) -> Option<Block> {
        let Exit::Jump(edge) = &self.function[block].exit else { return None };
        let positions = self.code.skeleton.blocks[block].clone();
        let is_empty = positions.len() == 1
            && self.allocation.edits_from(positions.start).first().is_none_or(|edit| edit.position() >= positions.end)
            && self.allocation.edge_moves(block, 0).is_empty();
        (is_empty && block != Function::ENTRY && !self.function[block].is_pad).then_some(edge.to)
    }

    fn find_destinations(&self) -> Arena<Block, Block> {
        let mut destinations = Arena::from(self.function.blocks.ids().collect::<Vec<_>>());
        for &block in self.layout.order.iter().rev() {
            match self.only_jumps_to(block) {
                Some(to) if self.layout.is_forward(block, to) => destinations[block] = destinations[to],
                Some(to) if self.only_jumps_to(to).is_none() => destinations[block] = to,
                _ => {}
            }
        }
        destinations
    }
}

impl<'a, T: Target> Writer<'a, T> {
    fn write_function(&mut self) {
        let Emitter { target, function, layout, frame, options, .. } = self.cx;
        let mut order: Vec<Block> =
            layout.order.iter().copied().filter(|&block| self.destinations[block] == block).collect();
        order.sort_by_key(|&block| layout.cold[block]);
        if options.debug_info {
            self.assembler.line(function.location);
        }
        target.emit_prologue(&mut self.assembler, frame);
        for (index, &block) in order.iter().enumerate() {
            let is_hot_loop = layout.loops.headed_by(block).is_some_and(|id| layout.loops.all[id].is_innermost);
            let &ElfFormat { code_align, least_code_align, .. } = target.elf_format();
            if options.optimise && is_hot_loop && !layout.cold[block] && code_align > least_code_align {
                self.assembler.align(code_align);
            }
            self.assembler.bind(block.into());
            self.assembler.guard(function[block].handler.map(Label::from));
            self.write_block(block, order.get(index + 1).copied());
        }
        for (label, way) in std::mem::take(&mut self.detours) {
            self.assembler.bind(label);
            self.follow(way, None);
        }
    }

    fn write_block(&mut self, block: Block, next: Option<Block>) {
        let Emitter { target, function, code, allocation, frame, options, .. } = self.cx;
        let positions = code.skeleton.blocks[block].clone();
        let mut edits = allocation.edits_from(positions.start).iter().peekable();
        for position in positions.clone() {
            if options.debug_info && code.ops[position as usize].is_some() {
                self.assembler.line(code.skeleton.instructions[position as usize].location);
            }
            while let Some(edit) = edits.next_if(|edit| edit.position() == position) {
                target.emit_move(&mut self.assembler, frame, function, edit.step);
            }
            let is_edge = position + 1 == positions.end && !function[block].exit.edges().is_empty();
            if let (Some(op), false) = (&code.ops[position as usize], is_edge) {
                target.emit(&mut self.assembler, frame, op, code.skeleton.operands_at(position));
            }
        }
        match &function[block].exit {
            Exit::Jump(_) => match (self.way(block, 0), self.dispatch_after(block)) {
                (way, Some(table)) => {
                    self.follow(way, Some(way.to));
                    self.write_block(way.to, Some(table));
                    self.write_block(table, None);
                }
                (way, None) if Some(way.to) != next && self.is_short_return(block, way.to) => {
                    self.follow(way, Some(way.to));
                    self.write_block(way.to, None);
                }
                (way, None) => self.follow(way, next),
            },
            Exit::Branch(..) => self.write_branch(block, next),
            Exit::Switch(_, cases, edges) => {
                if !self.tables.contains_key(&block) {
                    let labels: Vec<Label> =
                        (0..edges.len()).map(|index| self.label_for(self.way(block, index))).collect();
                    let targets =
                        cases.iter().flat_map(|case| (case.low..=case.high).map(|_| labels[case.edge as usize]));
                    self.tables.insert(block, self.assembler.table(targets.collect()));
                }
                target.emit_switch(
                    &mut self.assembler,
                    code.skeleton.operands_at(positions.end - 1),
                    self.tables[&block],
                );
            }
            Exit::Return(_) | Exit::Unreachable => {}
        }
    }

    /// Whether a copy of `to` is hardly longer than a jump to it.
    fn is_short_return(&self, from: Block, to: Block) -> bool {
        let Emitter { function, layout, code, frame, options, .. } = self.cx;
        let is_bare = matches!(function[to].exit, Exit::Return(_)) && code.skeleton.blocks[to].len() == 1;
        options.optimise && is_bare && !layout.cold[from] && frame.saved.len() <= MOST_RESTORED
    }

    /// The block with the table, if `from` jumps back to a header that tests a range and then goes there.
    fn dispatch_after(&self, from: Block) -> Option<Block> {
        let Emitter { function, layout, code, options, .. } = self.cx;
        let header = self.way(from, 0).to;
        let Exit::Branch(_, [Edge { to: table, .. }, _]) = function[header].exit else { return None };
        let Exit::Switch(_, _, arms) = &function[table].exit else { return None };
        let length = code.skeleton.blocks[header].len() + code.skeleton.blocks[table].len();
        let is_short = length <= LONGEST_DISPATCH && arms.len() <= MOST_DISPATCHES;
        let is_alike = [header, table].iter().all(|&block| function[block].handler == function[from].handler);
        (options.optimise && !layout.is_forward(from, header) && !layout.cold[from] && is_short && is_alike)
            .then_some(table)
    }

    fn write_branch(&mut self, block: Block, next: Option<Block>) {
        let Emitter { target, function, layout, code, frame, .. } = self.cx;
        let ways = [self.way(block, 0), self.way(block, 1)];
        let frequencies = [0, 1].map(|index| layout.edge_frequency(function, block, index));
        let cost_with_in_line = |in_line: usize| {
            let other = 1 - in_line;
            let jumps_in_line = f32::from(Some(ways[in_line].to) != next);
            let jumps_of_other = if ways[other].moves.is_empty() { 0.75 } else { 1.75 };
            frequencies[in_line] * jumps_in_line + frequencies[other] * jumps_of_other
        };
        let in_line = match ways.iter().position(|way| Some(way.to) == next) {
            Some(falls) if ways[1 - falls].moves.is_empty() => falls,
            _ => usize::from(cost_with_in_line(1) <= cost_with_in_line(0)),
        };
        let position = code.skeleton.blocks[block].end - 1;
        let op = code.ops[position as usize].as_ref().expect("a branch was selected");
        let label = self.label_for(ways[1 - in_line]);
        target.emit_branch(&mut self.assembler, frame, (op, code.skeleton.operands_at(position)), in_line == 1, label);
        self.follow(ways[in_line], next);
    }

    fn way(&self, from: Block, index: usize) -> Way<'a> {
        let to = self.destinations[self.cx.function[from].exit.edges()[index].to];
        Way { moves: self.cx.allocation.edge_moves(from, index), to }
    }

    fn label_for(&mut self, way: Way<'a>) -> Label {
        if way.moves.is_empty() {
            return way.to.into();
        }
        let label = self.assembler.label();
        self.detours.push((label, way));
        label
    }

    fn follow(&mut self, way: Way, next: Option<Block>) {
        let Emitter { target, function, frame, .. } = self.cx;
        way.moves.iter().for_each(|&step| target.emit_move(&mut self.assembler, frame, function, step));
        if Some(way.to) != next {
            target.emit_jump(&mut self.assembler, way.to.into());
        }
    }
}
