//! The code of one routine.
//!
//! An expression is lowered by what is wanted of it: `value` for a scalar, `owned` for a counted pointer that the
//! caller must store or release, `place` for memory, `build` for an aggregate made in given memory, `open` for an
//! open array, and `branch` for a condition. A counted `value` is borrowed: it stays valid for the statement.

mod aggregate;
mod arithmetic;
mod arrays;
mod assembly;
mod assign;
mod call;
mod classes;
mod compare;
mod describing;
mod exceptions;
mod managed;
mod place;
mod routine;
mod safecall;
mod sets;
mod statement;
mod strings;
mod temporaries;
mod thunk;
mod value;
mod variables;

use pxx_base::{Diagnostic, Map, Span};
use pxx_ir::{Binary, Block, Builder, Cond, Edge, Function, Scalar, Symbol, Type, Value};
use pxx_sema::model::{Model, SymbolId, TypeId, TypeKind};
use pxx_sema::tree::{Expr, ExprId, ExprKind, Tree};

pub use self::routine::define_routine;
pub use self::thunk::{define_delegate, define_thunk};
use crate::data::Target;
use crate::passing::scalar;
use crate::runtime::Runtime;
use crate::unit::Unit;

/// The largest value that can be copied or kept in a frame.
const LARGEST_VALUE: u64 = i32::MAX as u64;

struct Lowerer<'a, 'u> {
    unit: &'u mut Unit<'a>,
    model: &'a Model,
    tree: &'a Tree,
    b: Builder,
    /// The bytes of a pointer.
    word: i32,
    pointer: Type,
    /// Of the statement at hand.
    span: Span,
    variables: variables::Variables,
    temporaries: temporaries::Temporaries,
    /// The `try` statements and handlers around the code at hand, outermost first.
    scopes: Vec<exceptions::Scope>,
    loops: Vec<statement::Loop>,
    labels: Map<SymbolId, Block>,
    exit: Option<routine::Exit<'a>>,
}

impl<'a, 'u> Lowerer<'a, 'u> {
    fn new(unit: &'u mut Unit<'a>, function: Function) -> Self {
        Self {
            model: unit.model,
            tree: unit.tree,
            word: unit.word(),
            pointer: function.pointer,
            b: Builder::new(function),
            unit,
            span: Span::NONE,
            variables: Default::default(),
            temporaries: Default::default(),
            scopes: Vec::new(),
            loops: Vec::new(),
            labels: Map::default(),
            exit: None,
        }
    }

    fn finish(self) {
        self.unit.module.functions.push(self.b.finish());
    }

    #[inline]
    fn expr(&self, id: ExprId) -> &'a Expr {
        &self.tree.exprs[id]
    }

    #[inline]
    fn ty(&self, id: ExprId) -> TypeId {
        self.tree.exprs[id].ty
    }

    #[inline]
    fn kind(&self, ty: TypeId) -> &'a TypeKind {
        &self.model[ty].kind
    }

    /// Of a type that is known to be a scalar.
    #[inline]
    fn scalar(&self, ty: TypeId) -> Scalar {
        scalar(self.model, ty).unwrap_or_else(|| panic!("{:?} is not a scalar", self.model[ty]))
    }

    fn is_scalar(&self, ty: TypeId) -> bool {
        scalar(self.model, ty).is_some()
    }

    fn calls(&mut self, expr: ExprId) -> bool {
        self.unit.effects.calls(expr)
    }

    fn as_int(&self, expr: ExprId) -> Option<i128> {
        match self.expr(expr).kind {
            ExprKind::Constant(pxx_sema::model::Value::Int(value)) => Some(value),
            _ => None,
        }
    }

    fn locate(&mut self, span: Span) {
        if let Some(location) = self.unit.location(span) {
            (self.span, self.b.location) = (span, location);
        }
    }

    fn address_of(&mut self, (symbol, offset): Target) -> Value {
        let start = self.b.address(symbol, 0);
        self.b.offset(start, offset)
    }

    fn address_or_nil(&mut self, symbol: Option<Symbol>) -> Value {
        match symbol {
            Some(symbol) => self.b.address(symbol, 0),
            None => self.b.word(0),
        }
    }

    fn call_runtime(&mut self, routine: Runtime, args: &[Value], result: Type) -> Value {
        let symbol = self.unit.runtime(routine);
        self.b.call(symbol, args, result)
    }

    fn run(&mut self, routine: Runtime, args: &[Value]) {
        self.call_runtime(routine, args, Type::Void);
    }

    /// Calls a routine that does not return.
    fn leave_by(&mut self, routine: Runtime, args: &[Value]) {
        self.run(routine, args);
        self.b.unreachable();
    }

    /// Reports a run-time error where `condition` holds.
    fn fail_if(&mut self, condition: Value, error: Runtime) {
        let (failure, next) = (self.b.cold_block(), self.b.block());
        self.b.branch(condition, failure, next);
        self.b.switch_to(failure);
        self.leave_by(error, &[]);
        self.b.switch_to(next);
    }

    /// Runs `then` unless `condition` is zero.
    fn when(&mut self, condition: Value, then: impl FnOnce(&mut Self)) {
        let (taken, next) = (self.b.block(), self.b.block());
        self.b.branch(condition, taken, next);
        self.b.switch_to(taken);
        then(self);
        self.b.continue_at(next);
    }

    /// What `compute` yields, or zero where `pointer` is nil.
    fn unless_nil(&mut self, pointer: Value, ty: Type, compute: impl FnOnce(&mut Self) -> Value) -> Value {
        let (present, next, zero) = (self.b.block(), self.b.block(), self.b.zero(ty));
        let result = self.b.block_param(next, ty);
        self.b.branch(pointer, present, Edge { to: next, args: [zero][..].into() });
        self.b.switch_to(present);
        let computed = compute(self);
        self.b.jump(next, &[computed]);
        self.b.switch_to(next);
        result
    }

    /// Runs `body` for each native integer from 0 up to, but without, `count`.
    fn repeat(&mut self, count: Value, body: impl FnOnce(&mut Self, Value)) {
        let (index, end) = self.b.start_loop(count);
        body(self, index);
        self.b.end_loop(end);
    }

    /// A size that the IR can copy or put in a frame.
    fn small(&mut self, size: u64) -> u32 {
        if size <= LARGEST_VALUE {
            return size as u32;
        }
        let message = format!("a value of {size} bytes is too large to be copied or to be a local variable");
        self.unit.errors.push(Diagnostic::error(self.span, message));
        0
    }
}
