//! Statements.

mod assignment;
mod case;
mod exceptions;
mod jumps;
mod loops;

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast::{self, Hints, Ident};

pub use jumps::Flow;

use crate::checker::Checker;
use crate::expr::{Given, Operand, Role};
use crate::model::*;
use crate::names::Layer;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    pub fn statement(&mut self, id: ast::StmtId) -> StmtId {
        let node = &self.site.ast[id];
        let (span, depth) = (node.span, self.site.layers.len());
        self.switches = &self.site.ast[node.switches];
        let kind = match &node.kind {
            ast::StmtKind::Error | ast::StmtKind::Empty => StmtKind::Block(Vec::new()),
            ast::StmtKind::Block(written) => {
                let steps: Vec<_> = written.iter().map(|&step| self.statement(step)).collect();
                self.warn_of_dead_statement(written, &steps);
                // Inline variables end with their block.
                self.site.layers.truncate(depth);
                StmtKind::Block(steps)
            }
            ast::StmtKind::Expr(source) => return self.expression_statement(*source, span),
            ast::StmtKind::Assign { target, op, value } => return self.assignment(*target, *op, *value, span),
            ast::StmtKind::If { condition, then, otherwise } => {
                let (condition, then) = (self.condition(*condition), self.statement(*then));
                StmtKind::If { condition, then, otherwise: otherwise.map(|otherwise| self.statement(otherwise)) }
            }
            ast::StmtKind::Case { selector, arms, otherwise } => self.case(*selector, arms, *otherwise, span),
            ast::StmtKind::While { condition, body } => {
                StmtKind::While { condition: self.condition(*condition), body: self.loop_body(*body) }
            }
            ast::StmtKind::Repeat { body, until } => {
                StmtKind::Repeat { body: self.loop_body(*body), until: self.condition(*until) }
            }
            ast::StmtKind::For { variable, from, to, downward, body } => {
                self.counted_loop(*variable, *from, *to, *downward, *body)
            }
            ast::StmtKind::ForIn { variable, collection, body } => self.for_in(*variable, *collection, *body, span),
            ast::StmtKind::With { subject, body } => self.with(*subject, *body),
            ast::StmtKind::Goto(label) => self.goto(*label),
            ast::StmtKind::Labelled { label, body } => StmtKind::Block(vec![self.label(*label), self.statement(*body)]),
            ast::StmtKind::Raise { exception, address, frame } => self.raise(*exception, *address, *frame, span),
            ast::StmtKind::TryExcept { body, handlers, otherwise } => self.try_except(*body, handlers, *otherwise),
            ast::StmtKind::TryFinally { body, cleanup } => self.try_finally(*body, *cleanup),
            ast::StmtKind::Var { names, ty, value } => self.inline_variables(names, *ty, *value, false),
            ast::StmtKind::Const(decl) => match &self.site.ast[*decl].kind {
                ast::DeclKind::Const { name, ty, value, .. } => {
                    self.inline_variables(&[*name], *ty, Some(*value), true)
                }
                _ => StmtKind::Block(Vec::new()),
            },
            ast::StmtKind::Asm(text) => self.assembler_block(text, span),
        };
        self.stmt(kind, span)
    }

    fn expression_statement(&mut self, source: ast::ExprId, span: Span) -> StmtId {
        if self.is_fail(source) {
            return self.stmt(StmtKind::Fail, span);
        }
        let operand = self.operand_as(source, Role::Routine);
        let is_called = matches!(operand, Operand::Routines(_) | Operand::Builtin(_));
        let mut value = self.operand_value(operand, span);
        let is_call = is_called || matches!(self.kind(value), ExprKind::Call(_) | ExprKind::After(..));
        let is_written_call = matches!(self.site.ast[source].kind, ast::ExprKind::Call { .. }) && is_call;
        if self.signature(self.ty(value)).is_some() && !is_called && !is_written_call {
            value = self.call_value(value, Vec::new(), span);
        } else if !is_call
            && !self.is_error(value)
            && !matches!(self.kind(value), ExprKind::AsClass { .. } | ExprKind::AsInterface(_) | ExprKind::Constant(_))
        {
            self.error(span, "this has a value but does nothing, so it is not a statement");
        } else if self.constant_of(value).is_some()
            && !matches!(self.site.ast[source].kind, ast::ExprKind::Call { .. })
            && !self.is_error(value)
        {
            self.error(span, "a constant is not a statement");
        } else if !self.has(Switch::ExtendedSyntax)
            && !matches!(self.ty(value), TypeId::VOID | TypeId::ERROR | TypeId::BOOLEAN)
        {
            self.error(span, "under `{$X-}` the result of a function must be used");
        }
        let statement = self.evaluate(value);
        self.tree.stmts[statement].span = span;
        statement
    }

    fn with(&mut self, subject: ast::ExprId, body: ast::StmtId) -> StmtKind {
        let mut steps = Vec::new();
        let layer = match self.operand(subject) {
            Operand::Type(ty) if self.model.structure(ty).is_some() => Layer::WithType(ty),
            other => {
                let value = self.operand_value(other, self.site.ast[subject].span);
                let value = self.called_if_bare(value);
                Layer::With(match self.shape_of(value) {
                    Shape::Record | Shape::Object => {
                        self.property_reads.remove(&value);
                        self.pin(value, &mut steps)
                    }
                    // Free Pascal reads a plain variable afresh at each use.
                    Shape::Class if self.is_own_or_global(value) && self.switches.mode != pxx_syntax::Mode::MacPas => {
                        value
                    }
                    Shape::Class | Shape::Interface | Shape::ClassRef(_) => self.save(value, &mut steps),
                    _ => {
                        // Its body would only give an error for each member.
                        self.expected("a record, an object, a class or an interface", value);
                        return StmtKind::Block(steps);
                    }
                })
            }
        };
        steps.push(self.within(layer, |checker| checker.statement(body)));
        StmtKind::Block(steps)
    }

    fn is_own_or_global(&self, value: ExprId) -> bool {
        let &ExprKind::Variable(symbol) = self.kind(value) else { return false };
        !matches!(self.model.variable(symbol).storage, Storage::Frame { owner } if owner != self.frame().routine)
    }

    /// In a constructor, no declaration hides `Fail`.
    fn is_fail(&self, source: ast::ExprId) -> bool {
        matches!(self.site.ast[source].kind, ast::ExprKind::Name(name) if self.text(name.name) == "fail")
            && self.model.routine(self.frame().routine).kind == RoutineKind::Constructor
    }

    /// Opens a scope with one variable in it. The enclosing block or loop closes it.
    fn inline_variable(&mut self, ident: Ident, ty: TypeId, read_only: bool) -> SymbolId {
        let scope = self.new_scope();
        self.site.layers.push(Layer::Scope(scope));
        let storage = Storage::Frame { owner: self.frame().routine };
        let variable = self.declare(
            ident,
            SymbolKind::Variable(Variable { ty, storage, read_only, captured: false, least_align: 1 }),
            &Hints::default(),
        );
        self.frame_mut().locals.push(variable);
        variable
    }

    /// The type that a variable gets from its first value.
    fn inferred_type(&mut self, value: ExprId) -> TypeId {
        let value = self.with_plain_type(value);
        match self.shape_of(value) {
            Shape::Void | Shape::OpenArray(_) => {
                self.expected("a value that a variable can hold", value);
                TypeId::ERROR
            }
            Shape::Integer if self.int_of(value).is_some() && self.range_holds(TypeId::LONGINT, self.ty(value)) => {
                TypeId::LONGINT
            }
            Shape::Float(_) if self.constant_of(value).is_some() => TypeId::EXTENDED,
            _ => self.ty(value),
        }
    }

    fn inline_variables(
        &mut self,
        names: &[Ident],
        ty: Option<ast::TypeExprId>,
        value: Option<ast::ExprId>,
        read_only: bool,
    ) -> StmtKind {
        let (declared, value) = (ty.map(|ty| self.sized_type(ty)), value.map(|value| self.given(value)));
        let (ty, value) = match (declared, value) {
            (Some(ty), value) => (ty, value),
            (None, Some(value)) => {
                let value = self.settle(value);
                (self.inferred_type(value), Some(Given::Value(value)))
            }
            (None, None) => (self.type_error(names[0].span, "this variable needs a type or a value"), None),
        };
        let mut steps = Vec::new();
        for &ident in names {
            let variable = self.inline_variable(ident, ty, read_only);
            self.offer_for_capture(variable, ident.name);
            let place = self.variable(variable, ident.span);
            match value.clone() {
                Some(value) => steps.push(self.assign(place, value)),
                None if self.model.is_managed(ty) => {
                    steps.push(self.stmt(StmtKind::Finalize { place, count: None }, ident.span))
                }
                None => {}
            }
        }
        StmtKind::Block(steps)
    }
}
