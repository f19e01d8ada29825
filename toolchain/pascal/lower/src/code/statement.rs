//! Statements, but for those that deal with exceptions.

use pxx_ir::{Binary, Block, Cond, Value};
use pxx_sema::model::{SymbolId, TypeKind};
use pxx_sema::tree::{CaseArm, ExprId, ExprKind, StmtId, StmtKind};

use super::Lowerer;
use super::place::Use;
use crate::runtime::Runtime;

#[derive(Clone, Copy)]
pub struct Loop {
    next_round: Block,
    end: Block,
    /// How many scopes are around it.
    depth: usize,
}

impl Lowerer<'_, '_> {
    pub(super) fn statement(&mut self, id: StmtId) {
        let (statement, mark) = (&self.tree.stmts[id], self.mark());
        if let StmtKind::Block(statements) = &statement.kind {
            return statements.iter().for_each(|&statement| self.statement(statement));
        }
        self.locate(statement.span);
        match statement.kind {
            StmtKind::Block(_) => {}
            StmtKind::Expr(expr) => self.discard(expr),
            StmtKind::Assign { place, value } if self.hand_over(id, place, value) => {}
            StmtKind::Assign { place, value } => self.assign(place, value),
            StmtKind::If { condition, then, otherwise } => self.if_statement(condition, then, otherwise),
            StmtKind::While { condition, body } => self.while_loop(condition, body),
            StmtKind::Repeat { body, until } => self.repeat_loop(body, until),
            StmtKind::For { counter, first, last, downward, body } => {
                self.for_loop(counter, first, last, downward, body)
            }
            StmtKind::Case { selector, ref arms, otherwise } => self.case_statement(selector, arms, otherwise),
            StmtKind::Break | StmtKind::Continue => {
                let &Loop { next_round, end, depth } = self.loops.last().expect("sema allows these only in loops");
                self.jump_out(depth, if matches!(statement.kind, StmtKind::Break) { end } else { next_round });
            }
            StmtKind::Exit => self.leave_routine(false),
            StmtKind::Fail => self.leave_routine(true),
            StmtKind::Goto(label) => {
                let (depth, block) = (self.depth_of_label(label), self.label_block(label));
                self.jump_out(depth, block);
            }
            StmtKind::Label(label) => {
                let block = self.label_block(label);
                self.b.continue_at(block);
            }
            StmtKind::TryFinally { body, cleanup } => self.try_finally(body, cleanup),
            StmtKind::TryExcept { body, ref handlers, otherwise } => self.try_except(body, handlers, otherwise),
            StmtKind::Raise { exception, address, frame } => self.raise(exception, address, frame),
            StmtKind::Reraise => self.reraise(),
            StmtKind::Assembly(block) => self.run_assembly(block),
            StmtKind::SetMember { set, element, present } => self.set_member(set, element, present),
            StmtKind::SetLength { array, ref lengths } => self.set_length(array, lengths),
            StmtKind::Initialize { place, count } => self.manage(place, count, true),
            StmtKind::Finalize { place, count } => self.manage(place, count, false),
        }
        self.end_temporaries(mark);
    }

    /// The statements of an `After` expression.
    pub(super) fn statements_inside(&mut self, statements: &[StmtId]) {
        self.escaping(false, |this| statements.iter().for_each(|&statement| this.statement(statement)));
    }

    fn discard(&mut self, id: ExprId) {
        match &self.expr(id).kind {
            ExprKind::Call(call) if matches!(self.kind(self.ty(id)), TypeKind::Void) => _ = self.call(call, None),
            ExprKind::After(statements, value) => {
                self.statements_inside(statements);
                self.discard(*value);
            }
            _ if self.is_scalar(self.ty(id)) => _ = self.value(id),
            _ => _ = self.place(id, Use::Read),
        }
    }

    /// Evaluates unmanaged scalars, and is done with their temporaries.
    pub(super) fn settled<T>(&mut self, evaluate: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, values) = (self.mark(), evaluate(self));
        self.end_temporaries(mark);
        values
    }

    /// Branches on a condition, and goes on where it holds.
    fn enter_if(&mut self, condition: ExprId, otherwise: Block) {
        let (mark, holds, fails) = (self.mark(), self.b.block(), self.b.block());
        self.branch(condition, holds, fails);
        self.b.switch_to(fails);
        self.release_since(mark);
        self.b.jump(otherwise, &[]);
        self.b.switch_to(holds);
        self.end_temporaries(mark);
    }

    fn if_statement(&mut self, condition: ExprId, then: StmtId, otherwise: Option<StmtId>) {
        let (mark, holds, fails) = (self.mark(), self.b.block(), self.b.block());
        self.branch(condition, holds, fails);
        let end = if otherwise.is_some() || self.must_release_since(mark) { self.b.block() } else { fails };
        self.b.switch_to(fails);
        self.release_since(mark);
        let after_release = self.b.current().expect("releasing goes on");
        self.b.switch_to(holds);
        self.end_temporaries(mark);
        self.statement(then);
        self.b.jump(end, &[]);
        if end != fails {
            self.b.switch_to(after_release);
            otherwise.into_iter().for_each(|otherwise| self.statement(otherwise));
            self.b.jump(end, &[]);
        }
        self.b.switch_to(end);
    }

    fn loop_body(&mut self, body: StmtId, next_round: Block, end: Block) {
        self.loops.push(Loop { next_round, end, depth: self.scopes.len() });
        let (span, location) = (self.span, self.b.location);
        self.statement(body);
        (self.span, self.b.location) = (span, location);
        self.loops.pop();
    }

    fn while_loop(&mut self, condition: ExprId, body: StmtId) {
        let (test, end) = (self.b.block(), self.b.block());
        self.b.continue_at(test);
        self.enter_if(condition, end);
        self.loop_body(body, test, end);
        self.b.jump(test, &[]);
        self.b.switch_to(end);
    }

    fn repeat_loop(&mut self, body: StmtId, until: ExprId) {
        let (start, test, end) = (self.b.block(), self.b.block(), self.b.block());
        self.b.continue_at(start);
        self.loop_body(body, test, end);
        self.b.continue_at(test);
        self.locate(self.expr(until).span);
        self.enter_if(until, start);
        self.b.continue_at(end);
    }

    /// The counter is compared before it is stepped, so it never leaves its type.
    fn for_loop(&mut self, counter: ExprId, first: ExprId, last: ExprId, downward: bool, body: StmtId) {
        let (first, last) = self.settled(|this| (this.value(first), this.value(last)));
        let (ty, place) = (self.ty(counter), self.place(counter, Use::Write));
        let is_signed = self.model.is_signed(ty);
        let compare = |this: &mut Self, upward: Cond, value: Value| {
            let cond = if downward { upward.swapped() } else { upward };
            this.b.compare(if is_signed { cond } else { cond.unsigned() }, value, last)
        };
        let [enter, start, test, step, end] = std::array::from_fn(|_| self.b.block());
        let runs = compare(self, Cond::Le, first);
        self.b.branch(runs, enter, end);
        self.b.switch_to(enter);
        self.store(place, ty, first);
        self.b.continue_at(start);
        self.loop_body(body, test, end);
        self.b.continue_at(test);
        let current = self.load(place, ty);
        let goes_on = compare(self, Cond::Lt, current);
        self.b.branch(goes_on, step, end);
        self.b.switch_to(step);
        let following = self.b.binary_const(Binary::Add, current, if downward { -1 } else { 1 });
        self.store(place, ty, following);
        self.b.jump(start, &[]);
        self.b.switch_to(end);
    }

    fn case_statement(&mut self, selector: ExprId, arms: &[CaseArm], otherwise: Option<StmtId>) {
        let (value, end) = (self.settled(|this| this.value(selector)), self.b.block());
        let blocks: Vec<Block> = arms.iter().map(|_| self.b.block()).collect();
        let default = if otherwise.is_some() { self.b.block() } else { end };
        let ranges = arms
            .iter()
            .zip(&blocks)
            .flat_map(|(arm, &block)| arm.ranges.iter().map(move |&(low, high)| (low as i64, high as i64, block)));
        self.b.switch(value, &ranges.collect::<Vec<_>>(), default);
        for (body, block) in arms.iter().map(|arm| arm.body).zip(blocks).chain(otherwise.map(|body| (body, default))) {
            self.b.switch_to(block);
            self.statement(body);
            self.b.jump(end, &[]);
        }
        self.b.switch_to(end);
    }

    fn label_block(&mut self, label: SymbolId) -> Block {
        *self.labels.entry(label).or_insert_with(|| self.b.block())
    }

    /// The built-in routines Initialize and Finalize.
    fn manage(&mut self, place: ExprId, count: Option<ExprId>, is_initialize: bool) {
        let (mut ty, mut count) = (self.ty(place), count.map(|count| self.value(count)));
        if let TypeKind::OpenArray(element) = *self.kind(ty) {
            (ty, count) = (element, Some(self.length(place)));
        }
        let address = self.address_for(place, Use::Write);
        match count.filter(|_| self.model.is_managed(ty)) {
            Some(count) => {
                let routine = if is_initialize { Runtime::InitializeAll } else { Runtime::FinalizeAll };
                let count = self.b.resize(count, self.pointer, true);
                self.for_all(routine, address, ty, count);
            }
            None if is_initialize => self.initialize(address, ty),
            None => self.finalize(address, ty),
        }
    }
}
