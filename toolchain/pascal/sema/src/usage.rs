//! Warns of locals that are never used or are read before they have a value, of statements that cannot run, and of
//! text that may lose characters.
//!
//! It goes by the order of the text, not by the flow, and keeps quiet wherever the two could differ.

use pxx_base::{Map, Set, Span};
use pxx_syntax::{Warning, ast};

use crate::checker::Checker;
use crate::expr::Given;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

/// Where in the text a local is first read, and where it first may get a value.
#[derive(Clone, Copy)]
struct Mentions {
    read: Option<Span>,
    set_at: u32,
}

impl Checker<'_> {
    pub fn warn_of_local_faults(&mut self, block: Span) {
        let frame = self.frame();
        if frame.declared.is_empty() || self.site.shared || self.diagnostics.has_errors() {
            return;
        }
        let (declared, mentions) = (frame.declared.clone(), self.mentions());
        for local in declared {
            let (Variable { ty, captured, .. }, span) = (*self.model.variable(local), self.model[local].span);
            let is_scalar = self.model.structure(ty).is_none_or(|own| own.kind == StructKind::Class);
            match mentions.get(&local) {
                // Such a variable may be there for its management operators.
                None if self.model.is_managed(ty) && !is_scalar => {}
                None => self.warn_about(Warning::Unused, span, format!("`{}` is never used", self.name_of(local))),
                Some(&Mentions { read: Some(read), set_at })
                    if (block.start..set_at).contains(&read.start)
                        && is_scalar
                        && !captured
                        && !self.model.is_managed(ty)
                        && !self.may_come_round(read, set_at) =>
                {
                    let message = format!("`{}` is read before it is given a value", self.name_of(local));
                    self.warn_about(Warning::Uninitialized, read, message);
                }
                Some(_) => {}
            }
        }
    }

    fn mentions(&self) -> Map<SymbolId, Mentions> {
        let (first_expr, first_stmt) = self.frame().first_nodes;
        let (mut read, mut set_at) = (Set::default(), Map::default());
        let exprs = &self.tree.exprs.items()[first_expr..];
        for expr in exprs {
            match expr.kind {
                ExprKind::Binary { left, right, .. }
                | ExprKind::Compare(_, left, right)
                | ExprKind::AndAlso(left, right)
                | ExprKind::OrElse(left, right) => read.extend([left, right]),
                ExprKind::Convert(Conversion::Resize | Conversion::ResizeChecked | Conversion::IntToFloat, operand)
                | ExprKind::Unary(_, operand)
                | ExprKind::Deref(operand)
                | ExprKind::Index { index: operand, .. } => _ = read.insert(operand),
                ExprKind::Call(ref call) => {
                    let (Callee::Direct(routine) | Callee::Virtual(routine)) = call.callee else { continue };
                    let passed = call.args.iter().zip(&self.model.routine(routine).signature.params);
                    read.extend(passed.filter(|(_, param)| param.mode == ParamMode::Value).map(|(&arg, _)| arg));
                }
                _ => {}
            }
        }
        for stmt in &self.tree.stmts.items()[first_stmt..] {
            match stmt.kind {
                StmtKind::Assign { place, value } => {
                    read.insert(value);
                    set_at.insert(place, stmt.span.end.max(self.span(value).end));
                }
                StmtKind::For { counter, .. } => _ = set_at.insert(counter, 0),
                StmtKind::If { condition, .. } | StmtKind::While { condition, .. } => _ = read.insert(condition),
                _ => {}
            }
        }
        let mut mentions = Map::default();
        for (index, expr) in exprs.iter().enumerate() {
            let (ExprKind::Variable(symbol), id) = (&expr.kind, ExprId::at(first_expr + index)) else { continue };
            let first = mentions.entry(*symbol).or_insert(Mentions { read: None, set_at: u32::MAX });
            if read.contains(&id) && !set_at.contains_key(&id) {
                first.read.get_or_insert(expr.span);
            } else {
                first.set_at = first.set_at.min(set_at.get(&id).copied().unwrap_or(expr.span.start));
            }
        }
        mentions
    }

    /// Whether a loop or a jump could bring the later assignment before the read.
    fn may_come_round(&self, read: Span, set_at: u32) -> bool {
        self.tree.stmts.items()[self.frame().first_nodes.1..].iter().any(|stmt| match stmt.kind {
            StmtKind::Label(_) => true,
            StmtKind::While { .. } | StmtKind::Repeat { .. } | StmtKind::For { .. } => {
                stmt.span.start <= read.start && set_at <= stmt.span.end
            }
            _ => false,
        })
    }

    pub fn warn_of_narrowed_text(&mut self, given: &Given, to: TypeId) {
        if let &Given::Value(value) = given
            && self.shape_of(value) == Shape::Unicode
            && matches!(self.shape(to), Shape::Short | Shape::Ansi(CODE_PAGE_DEFAULT))
            && self.constant_of(value).is_none()
        {
            let message = format!("characters may be lost as this becomes `{}`", self.describe(to));
            self.warn_about(Warning::ImplicitStringCast, self.span(value), message);
        }
    }

    /// `checked` are the statements of a block that was written as `written`.
    pub fn warn_of_dead_statement(&mut self, written: &[ast::StmtId], checked: &[StmtId]) {
        let Some(last) = checked.iter().position(|&step| self.always_leaves(step)) else { return };
        if let Some(next) = written.get(last + 1).map(|&next| &self.site.ast[next])
            && matches!(next.kind, ast::StmtKind::Assign { .. } | ast::StmtKind::Expr(_) | ast::StmtKind::If { .. })
        {
            self.warn_about(Warning::Unreachable, next.span, "this statement can never run");
        }
    }

    fn always_leaves(&self, step: StmtId) -> bool {
        match &self.tree.stmts[step].kind {
            StmtKind::Exit | StmtKind::Break | StmtKind::Continue | StmtKind::Raise { .. } | StmtKind::Reraise => true,
            StmtKind::Block(steps) => steps.last().is_some_and(|&last| self.always_leaves(last)),
            &StmtKind::Expr(value) if let ExprKind::After(steps, _) = self.kind(value) => {
                steps.last().is_some_and(|&last| self.always_leaves(last))
            }
            _ => false,
        }
    }
}
