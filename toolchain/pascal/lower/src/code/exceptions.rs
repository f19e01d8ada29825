//! `try`, `raise`, and jumps that leave them.
//!
//! Entering a `try` costs nothing: its blocks only name a landing pad. A pad receives the run time's record of the
//! exception, whose first word is the raised instance.
//!
//! The code of a `finally` part exists once. Each way into it sets a number, by which its end goes on.

use pxx_ir::{Block, Type, Value, Variable};
use pxx_sema::model::{SymbolId, TypeId};
use pxx_sema::tree::{ExprId, Handler, StmtId, StmtKind, Tree};

use super::Lowerer;
use super::place::Place;
use crate::runtime::Runtime;

/// The ways into a `finally` part that every one has. Jumps are numbered after them.
const BY_FALLING_THROUGH: i64 = 0;
const BY_EXCEPTION: i64 = 1;

/// Code that cannot be left without doing something.
pub enum Scope {
    /// The body of a `try ... finally`.
    Protected {
        cleanup: Block,
        way_in: Variable,
        /// The depth and the block that each jump out of it is bound for.
        jumps: Vec<(usize, Block)>,
    },
    /// An `except` part, and the landing pad around its `try` statement.
    Handling { exception: Value, outer: Option<Block> },
}

impl Lowerer<'_, '_> {
    /// Jumps to a block that has only the first `depth` scopes around it.
    pub(super) fn jump_out(&mut self, depth: usize, target: Block) {
        let (handler, mut to) = (self.b.handler(), target);
        for position in (depth..self.scopes.len()).rev() {
            match &mut self.scopes[position] {
                &mut Scope::Handling { exception, outer } => {
                    self.b.set_handler(outer);
                    self.run(Runtime::EndHandler, &[exception]);
                }
                Scope::Protected { cleanup, way_in, jumps } => {
                    let known = jumps.iter().position(|&jump| jump == (depth, target));
                    let number = known.unwrap_or(jumps.len());
                    jumps.extend(known.is_none().then_some((depth, target)));
                    let number = self.b.int(Type::I32, BY_EXCEPTION + 1 + number as i64);
                    self.b.set(*way_in, number);
                    to = *cleanup;
                    break;
                }
            }
        }
        self.b.jump(to, &[]);
        self.b.set_handler(handler);
    }

    pub(super) fn depth_of_label(&self, label: SymbolId) -> usize {
        let body = self.exit.as_ref().filter(|_| !self.scopes.is_empty()).map(|exit| exit.body.code);
        body.and_then(|code| scopes_around(self.tree, code, label)).unwrap_or(0)
    }

    pub(super) fn try_finally(&mut self, body: StmtId, cleanup_code: StmtId) {
        let ((pad, raised), cleanup) = (self.b.landing_pad(), self.b.block());
        let (way_in, exception) = (self.b.variable(Type::I32), self.b.variable(self.pointer));
        let enter = |this: &mut Self, way| {
            let number = this.b.int(Type::I32, way);
            this.b.set(way_in, number);
            this.b.jump(cleanup, &[]);
        };
        // Without a first value, the optimiser would trace the variable back through the whole routine.
        let nil = self.b.word(0);
        self.b.set(exception, nil);
        let outer = self.b.set_handler(Some(pad));
        self.scopes.push(Scope::Protected { cleanup, way_in, jumps: Vec::new() });
        self.statement(body);
        let Some(Scope::Protected { jumps, .. }) = self.scopes.pop() else { unreachable!("scopes nest") };
        enter(self, BY_FALLING_THROUGH);
        self.b.set_handler(outer);

        self.b.switch_to(pad);
        self.b.set(exception, raised);
        self.release_idle_temporaries();
        enter(self, BY_EXCEPTION);

        self.b.switch_to(cleanup);
        self.statement(cleanup_code);
        let (way, next, resume) = (self.b.get(way_in), self.b.block(), self.b.cold_block());
        let onward: Vec<Block> = jumps.iter().map(|_| self.b.block()).collect();
        let ways = [resume].into_iter().chain(onward.iter().copied()).zip(BY_EXCEPTION..);
        match onward[..] {
            [] => self.b.branch(way, resume, next),
            _ => self.b.switch(way, &ways.map(|(block, way)| (way, way, block)).collect::<Vec<_>>(), next),
        }
        self.b.switch_to(resume);
        let exception = self.b.get(exception);
        self.leave_by(Runtime::Resume, &[exception]);
        for (block, (depth, target)) in onward.into_iter().zip(jumps) {
            self.b.switch_to(block);
            self.jump_out(depth, target);
        }
        self.b.switch_to(next);
    }

    pub(super) fn try_except(&mut self, body: StmtId, handlers: &[Handler], otherwise: Option<StmtId>) {
        let ((pad, exception), end) = (self.b.landing_pad(), self.b.block());
        let outer = self.b.set_handler(Some(pad));
        self.statement(body);
        self.b.jump(end, &[]);
        self.b.set_handler(outer);

        self.b.switch_to(pad);
        self.release_idle_temporaries();
        let (instance, (interrupted, later)) = (self.b.load(self.pointer, exception, 0), self.b.landing_pad());
        let handle = |this: &mut Self, code| {
            this.b.set_handler(Some(interrupted));
            this.scopes.push(Scope::Handling { exception, outer });
            this.statement(code);
            this.jump_out(this.scopes.len() - 1, end);
            this.scopes.pop();
            this.b.set_handler(outer);
        };
        for handler in handlers {
            let (target, taken, passed) =
                (self.b.address(self.unit.vmt(handler.class), 0), self.b.block(), self.b.block());
            let fits = self.unless_nil(instance, Type::I32, |this| {
                let class = this.class_of(instance);
                this.call_runtime(Runtime::Inherits, &[class, target], Type::I32)
            });
            self.b.branch(fits, taken, passed);
            self.b.switch_to(taken);
            if let Some(variable) = handler.variable {
                let place = Place::at(self.home(variable).address);
                self.store(place, TypeId::POINTER, instance);
            }
            handle(self, handler.body);
            self.b.switch_to(passed);
        }
        match otherwise {
            Some(code) => handle(self, code),
            None => self.leave_by(Runtime::Resume, &[exception]),
        }

        self.b.switch_to(interrupted);
        self.run(Runtime::EndHandler, &[exception]);
        self.leave_by(Runtime::Resume, &[later]);
        self.b.switch_to(end);
    }

    pub(super) fn raise(&mut self, exception: ExprId, address: Option<ExprId>, frame: Option<ExprId>) {
        let args = self.settled(|this| {
            [Some(exception), address, frame]
                .map(|part| part.map(|part| this.value(part)).unwrap_or_else(|| this.b.word(0)))
        });
        self.leave_by(Runtime::Raise, &args);
    }

    pub(super) fn reraise(&mut self) {
        let handled = self.scopes.iter().rev().find_map(|scope| match *scope {
            Scope::Handling { exception, .. } => Some(exception),
            Scope::Protected { .. } => None,
        });
        self.leave_by(Runtime::Reraise, &[handled.expect("sema allows `raise` alone only in a handler")]);
    }
}

/// How many scopes inside `code` are around a label, if it is there.
fn scopes_around(tree: &Tree, code: StmtId, label: SymbolId) -> Option<usize> {
    let search = |code: &StmtId| scopes_around(tree, *code, label);
    match &tree.stmts[code].kind {
        StmtKind::Label(other) => (*other == label).then_some(0),
        StmtKind::Block(statements) => statements.iter().find_map(search),
        StmtKind::If { then, otherwise, .. } => [then].into_iter().chain(otherwise).find_map(search),
        StmtKind::While { body, .. } | StmtKind::Repeat { body, .. } | StmtKind::For { body, .. } => search(body),
        StmtKind::Case { arms, otherwise, .. } => arms.iter().map(|arm| &arm.body).chain(otherwise).find_map(search),
        StmtKind::TryFinally { body, cleanup } => search(body).map(|depth| depth + 1).or_else(|| search(cleanup)),
        StmtKind::TryExcept { body, handlers, otherwise } => search(body).or_else(|| {
            handlers.iter().map(|handler| &handler.body).chain(otherwise).find_map(search).map(|depth| depth + 1)
        }),
        _ => None,
    }
}
