//! Blocks, loops and branches, and the paths that exceptions and long jumps take.
//!
//! The graph has a node for each block, and a last one for leaving the function with something pending.

use pxx_base::Id;
use pxx_ir::{Block, Edge, Exit, Inst, Type, Value};
use pxx_link::wasm::{Link, PENDING, STACK_POINTER, Signature, at_offset};
use wasm_encoder::BlockType;

use super::Writer;
use crate::flow::{self, Node, Shape, Step};

/// How to branch to a node from where the code is now.
#[derive(Clone, Copy, Default)]
struct Label {
    /// Of the `block` or `loop`, from the outermost.
    level: u32,
    /// What to tell the dispatch, if it is one of several entries of a loop.
    entry: Option<u32>,
}

#[derive(Default)]
pub(super) struct Labels {
    of_nodes: Vec<Label>,
    level: u32,
    /// The local that dispatches read.
    choice: Option<u32>,
}

/// The words of a `Jmp_Buf`.
pub(super) mod jump_buffer {
    pub const FRAME: u64 = 0;
    pub const RESUMPTION: u64 = 4;
    pub const VALUE: u64 = 8;
}

impl Writer<'_> {
    fn unwinding(&self) -> Node {
        self.function.blocks.len()
    }

    fn handler_of(&self, block: Block) -> Node {
        self.function[block].handler.map_or(self.unwinding(), Id::index)
    }

    fn successors(&self, block: Block) -> Vec<Node> {
        let data = &self.function[block];
        let calls = data.insts.iter().any(|&value| matches!(self.function[value], Inst::Call(..)));
        let edges = data.exit.edges().iter().map(|edge| edge.to.index());
        edges.chain(calls.then(|| self.handler_of(block))).chain(data.is_pad.then(|| self.unwinding())).collect()
    }

    pub(super) fn body(&mut self) {
        let mut graph: Vec<_> = self.function.blocks.ids().map(|block| self.successors(block)).collect();
        graph.push(self.resumptions.iter().map(|(_, block)| block.index()).collect());
        self.labels.of_nodes = vec![Label::default(); graph.len()];
        self.sequence(&flow::arrange(&graph), &[]);
        self.code().unreachable().end();
    }

    fn open_block(&mut self) -> u32 {
        self.code().block(BlockType::Empty);
        self.enter()
    }

    fn enter(&mut self) -> u32 {
        self.labels.level += 1;
        self.labels.level
    }

    fn close(&mut self) {
        self.code().end();
        self.labels.level -= 1;
    }

    fn aim(&mut self, entries: &[Node], level: u32) {
        for (number, &node) in (0..).zip(entries) {
            self.labels.of_nodes[node] = Label { level, entry: (entries.len() > 1).then_some(number) };
        }
    }

    /// `entries` are those of the loop whose body this is. Only its dispatch leaves their blocks.
    fn sequence(&mut self, steps: &[Step], entries: &[Node]) {
        for (index, step) in steps.iter().enumerate() {
            if step.has_block && index > 0 {
                self.close();
            }
            let mut dispatch = vec![0; if index == 0 && entries.len() > 1 { entries.len() } else { 0 }];
            for &later in &step.opens {
                let level = self.open_block();
                match entries.iter().position(|&entry| entry == steps[later].entries()[0]) {
                    Some(number) => dispatch[number] = level,
                    None => self.aim(steps[later].entries(), level),
                }
            }
            if !dispatch.is_empty() {
                let choice = self.choice();
                self.code().local_get(choice);
                self.branch_by_table(&dispatch);
                self.close();
            }
            let next = match steps.get(index + 1).map(Step::entries) {
                Some(&[next]) if !entries.contains(&next) => Some(next),
                _ => None,
            };
            match &step.shape {
                Shape::Node(node) if *node == self.unwinding() => self.unwind(),
                Shape::Node(node) => self.block(Block::at(*node), next),
                Shape::Loop { entries, body } => {
                    self.code().loop_(BlockType::Empty);
                    let level = self.enter();
                    self.aim(entries, level);
                    self.sequence(body, entries);
                    self.close();
                }
            }
        }
    }

    fn choice(&mut self) -> u32 {
        let local = self.labels.choice.unwrap_or_else(|| self.new_local(Type::I32));
        *self.labels.choice.insert(local)
    }

    fn branch_by_table(&mut self, levels: &[u32]) {
        let depths: Vec<u32> = levels.iter().map(|level| self.labels.level - level).collect();
        let (&last, others) = depths.split_last().expect("a table has an entry");
        self.code().br_table(others.iter().copied(), last);
    }

    /// Tells the dispatch, if there is one, and returns the depth to branch to.
    fn prepare_branch(&mut self, to: Node) -> u32 {
        let Label { level, entry } = self.labels.of_nodes[to];
        if let Some(entry) = entry {
            let choice = self.choice();
            self.code().i32_const(entry as i32).local_set(choice);
        }
        self.labels.level - level
    }

    fn branch(&mut self, to: Node) {
        let depth = self.prepare_branch(to);
        self.code().br(depth);
    }

    /// The condition is on the operand stack.
    fn branch_if(&mut self, to: Node) {
        let depth = self.prepare_branch(to);
        self.code().br_if(depth);
    }

    fn follow(&mut self, edge: &Edge, next: Option<Node>) {
        self.push_all(&edge.args);
        self.function[edge.to].params.iter().rev().for_each(|&param| self.set(param));
        if Some(edge.to.index()) != next {
            self.branch(edge.to.index());
        }
    }

    fn block(&mut self, block: Block, next: Option<Node>) {
        self.block = block;
        if self.function[block].is_pad {
            self.land(self.function[block].params[0]);
        }
        let dying = self.instructions(block);
        match &self.function[block].exit {
            Exit::Unreachable => _ = self.code().unreachable(),
            Exit::Return(result) => {
                result.iter().for_each(|&result| self.push(result));
                self.epilogue();
                self.code().return_();
            }
            Exit::Jump(edge) => self.follow(edge, next),
            Exit::Branch(condition, edges) => self.two_ways(*condition, edges, next),
            Exit::Switch(index, cases, edges) => {
                let entries = cases.iter().flat_map(|case| (case.low..=case.high).map(|_| case.edge as usize));
                self.many_ways(*index, entries, edges);
            }
        }
        dying.into_iter().for_each(|value| self.release(value));
    }

    fn two_ways(&mut self, condition: Value, [first, second]: &[Edge; 2], next: Option<Node>) {
        let is_negated = Some(first.to.index()) == next || !first.args.is_empty() && second.args.is_empty();
        let (taken, other) = if is_negated { (second, first) } else { (first, second) };
        self.push(condition);
        match (self.function.ty(condition), is_negated) {
            (Type::I64, true) => _ = self.code().i64_eqz(),
            (Type::I64, false) => _ = self.code().i64_const(0).i64_ne(),
            (_, true) => _ = self.code().i32_eqz(),
            (_, false) => {}
        }
        if taken.args.is_empty() {
            self.branch_if(taken.to.index());
        } else {
            self.code().if_(BlockType::Empty);
            self.enter();
            self.follow(taken, None);
            self.close();
        }
        self.follow(other, next);
    }

    /// An edge that has more to do than branch gets a `block` of its own.
    fn many_ways(&mut self, index: Value, entries: impl Iterator<Item = usize>, edges: &[Edge]) {
        let (mut levels, mut detours) = (Vec::new(), Vec::new());
        for edge in edges {
            levels.push(match self.labels.of_nodes[edge.to.index()] {
                Label { level, entry: None } if edge.args.is_empty() => level,
                _ => {
                    detours.push(edge);
                    self.open_block()
                }
            });
        }
        self.push(index);
        self.branch_by_table(&entries.map(|edge| levels[edge]).collect::<Vec<_>>());
        for edge in detours.into_iter().rev() {
            self.close();
            self.follow(edge, None);
        }
    }

    pub(super) fn leave_if_raised(&mut self) {
        self.code().global_get(PENDING);
        self.branch_if(self.handler_of(self.block));
    }

    /// What is pending stops here, and the stack is this function's again.
    fn take_pending(&mut self) {
        let bottom = self.frame.bottom;
        self.code().i32_const(0).global_set(PENDING).local_get(bottom).global_set(STACK_POINTER);
    }

    fn land(&mut self, exception: Value) {
        self.code().global_get(PENDING).i32_const(1).i32_and();
        self.branch_if(self.unwinding());
        let (exception, frame) = (self.local(exception), self.frame.base);
        self.code().global_get(PENDING).local_tee(exception).local_get(frame);
        self.take_pending();
        self.link(Link::Call(self.land.index() as u32, Signature { params: vec![Type::I32; 2], result: None }));
    }

    /// Ends a long jump that is bound for this frame. Otherwise returns, and leaves the stack to whoever stops.
    fn unwind(&mut self) {
        let frame = self.frame.base;
        for (number, (call, block)) in (0..).zip(self.resumptions.clone()) {
            let field = |this: &mut Self, offset| {
                _ = this.code().global_get(PENDING).i32_const(1).i32_xor().i32_load(at_offset(offset))
            };
            self.code().global_get(PENDING).i32_const(1).i32_and();
            field(self, jump_buffer::FRAME);
            self.code().local_get(frame).i32_eq().i32_and();
            field(self, jump_buffer::RESUMPTION);
            self.code().i32_const(number).i32_eq().i32_and().if_(BlockType::Empty);
            self.enter();
            field(self, jump_buffer::VALUE);
            self.set(call);
            self.take_pending();
            self.branch(block.index());
            self.close();
        }
        if self.function.result != Type::Void {
            self.constant(self.function.result, 0);
        }
        self.code().return_();
    }
}
