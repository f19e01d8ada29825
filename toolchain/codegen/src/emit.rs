//! Writes out allocated code: blocks in order with the cold ones last, the allocator's moves, and jumps.
//!
//! No edge was split beforehand. The moves of a branch's edge go in line if it is the likelier one, and otherwise
//! into a detour after the function's blocks.

use pxx_base::Arena;
use pxx_ir::{Block, Exit, Function};

use crate::assembler::Assembled;
use crate::code::Code;
use crate::layout::Layout;
use crate::regalloc::Allocation;
use crate::{Assembler, Frame, Label, Move, Options, Target};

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
}

impl<'a, T: Target> Emitter<'a, T> {
    pub fn run(self, assembler: Assembler<'a>) -> Assembled {
        let mut writer = Writer { destinations: self.find_destinations(), cx: self, assembler, detours: Vec::new() };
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
            if options.optimise && is_hot_loop && !layout.cold[block] {
                self.assembler.align(target.elf_format().code_align);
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
            Exit::Jump(_) => self.follow(self.way(block, 0), next),
            Exit::Branch(..) => self.write_branch(block, next),
            Exit::Switch(_, cases, edges) => {
                let labels: Vec<Label> = (0..edges.len()).map(|index| self.label_for(self.way(block, index))).collect();
                let targets = cases.iter().flat_map(|case| (case.low..=case.high).map(|_| labels[case.edge as usize]));
                target.emit_switch(
                    &mut self.assembler,
                    code.skeleton.operands_at(positions.end - 1),
                    targets.collect(),
                );
            }
            Exit::Return(_) | Exit::Unreachable => {}
        }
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
