//! Blocks, and the statements that neither loop nor catch.

use pxx_typed::{Expr, Result};
use ruff_python_ast::{self as ast, Stmt};

use super::flow::Flow;
use super::routines::Piece;
use super::variables::Name;
use crate::Checker;
use crate::bindings::name_of;
use crate::modules::Def;
use crate::signatures::is_literal;
use crate::source::span;
use crate::types::Type;

/// A lambda learns its parameters from the call that it is in, and that call its result from the lambda.
const MOST_TRIES: usize = 4;

impl<'a> Checker<'a> {
    /// What cannot be reached is not checked, so the library can test the types of templates.
    pub fn block(&mut self, body: &'a [Stmt]) -> Expr {
        if self.flow().is_dead {
            return self.tree.nothing();
        }
        let mut pieces = Vec::new();
        for statement in body {
            if !self.flow().is_dead {
                pieces
                    .push(self.piece(|this| this.at(span(statement), |this| this.statement_with_recovery(statement))));
            }
        }
        self.join_pieces(pieces)
    }

    fn statement_with_recovery(&mut self, statement: &'a Stmt) -> Expr {
        let is_simple = matches!(statement, Stmt::Assign(_) | Stmt::AnnAssign(_) | Stmt::Expr(_) | Stmt::Return(_));
        let (error, failures, names) = (self.body.error.clone(), self.body.failures, self.current().names.len());
        let (flow, mut tries) = (self.flow().clone(), if is_simple { MOST_TRIES } else { 1 });
        loop {
            let (progress, result) = (self.inference.progress(), self.statement(statement));
            self.current().names.truncate(names);
            let code = self.note(result);
            tries -= 1;
            if tries > 0 && self.body.failures > failures && self.inference.progress() > progress {
                (self.body.error, self.body.failures, *self.flow()) = (error.clone(), failures, flow.clone());
                continue;
            }
            let Some(code) = code else {
                *self.flow() = if matches!(statement, Stmt::Return(_) | Stmt::Raise(_)) { Flow::dead() } else { flow };
                return self.tree.nothing();
            };
            return self.tree.scope(code);
        }
    }

    fn statement(&mut self, statement: &'a Stmt) -> Result<Expr> {
        let is_at_top = self.body.is_module && self.body.routines.len() == 1;
        if is_at_top && self.defines_type(statement) {
            return Ok(self.tree.nothing());
        }
        match statement {
            Stmt::Expr(it) => self.expression_statement(&it.value),
            Stmt::Assign(it) => self.assignment(&it.targets, &it.value),
            Stmt::AnnAssign(it) => self.annotated_assignment(it),
            Stmt::AugAssign(it) => self.augmented_assignment(it),
            Stmt::Delete(it) => self.all(&it.targets, Self::delete),
            Stmt::If(it) => Ok(self.if_statement(it)),
            Stmt::While(it) => self.while_statement(it),
            Stmt::For(it) => self.for_statement(it),
            Stmt::Break(_) | Stmt::Continue(_) => self.leave_loop(statement.is_break_stmt()),
            Stmt::Return(_) if is_at_top => self.fail("`return` outside a function"),
            Stmt::Return(_) if self.current().finally.is_some() => self.refuse("`return` in a `finally` part"),
            Stmt::Return(it) => match &it.value {
                Some(value) => {
                    self.expression(value).and_then(|result| self.at(span(&**value), |this| this.return_value(result)))
                }
                None => {
                    let none = self.none();
                    self.return_value(none)
                }
            },
            Stmt::Raise(it) => self.raise_statement(it),
            Stmt::Assert(it) => self.assertion(it),
            Stmt::Try(it) => self.try_statement(it),
            Stmt::With(it) => self.with_statement(&it.items, &it.body),
            Stmt::FunctionDef(it) if is_at_top => self.evaluate_defaults(it),
            Stmt::FunctionDef(it) => self.define_nested(it).map(|()| self.tree.nothing()),
            Stmt::ClassDef(it) if is_at_top => self.class_statement(it),
            Stmt::ClassDef(_) => self.refuse("a class inside a function"),
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.import_statement(statement, is_at_top),
            Stmt::Pass(_) | Stmt::Global(_) | Stmt::Nonlocal(_) => Ok(self.tree.nothing()),
            _ => self.refuse("this statement"),
        }
    }

    pub fn all<T>(&mut self, nodes: &'a [T], mut work: impl FnMut(&mut Self, &'a T) -> Result<Expr>) -> Result<Expr> {
        let steps = nodes.iter().map(|node| work(self, node)).collect::<Result<_>>()?;
        Ok(self.tree.steps(steps))
    }

    fn defines_type(&self, statement: &'a Stmt) -> bool {
        let name = self.type_definition(self.body.module, statement).map(|it| it.0);
        matches!(name.and_then(|name| self.lookup(self.body.module, name)), Some(Def::Alias(..) | Def::TypeVariable))
    }

    fn import_statement(&mut self, statement: &Stmt, is_at_top: bool) -> Result<Expr> {
        let aliases = match statement {
            Stmt::Import(it) => &it.names,
            _ => &statement.as_import_from_stmt().expect("it is an import").names,
        };
        if !is_at_top
            || aliases.iter().any(|it| self.lookup(self.body.module, it.asname.as_ref().unwrap_or(&it.name)).is_none())
        {
            return self.refuse("`import` inside a function, a loop or `try`");
        }
        let imports = self.modules[self.body.module].imports.clone().into_iter();
        let steps = imports.filter(|it| it.0 == span(statement)).map(|(_, module)| self.run_module(module)).collect();
        Ok(self.tree.steps(steps))
    }

    fn expression_statement(&mut self, expr: &'a ast::Expr) -> Result<Expr> {
        match expr {
            ast::Expr::Yield(it) => {
                let value = self.optional_expression(it.value.as_deref())?;
                self.yield_value(value)
            }
            ast::Expr::YieldFrom(it) => self.yield_all(&it.value),
            _ if expr.is_literal_expr() => Ok(self.tree.nothing()),
            _ => {
                let value = self.expression(expr)?;
                self.flow().is_dead |= value.ty == Type::Never;
                Ok(self.discard(&value))
            }
        }
    }

    fn if_statement(&mut self, statement: &'a ast::StmtIf) -> Expr {
        let others = statement.elif_else_clauses.iter().map(|it| (it.test.as_ref(), &it.body[..]));
        let (mut after, mut arms, done) = (Flow::dead(), Vec::new(), self.tree.label());
        for (test, body) in [(Some(&*statement.test), &statement.body[..])].into_iter().chain(others) {
            if self.flow().is_dead {
                break;
            }
            let (code, no) = match test {
                Some(test) => self.branch(test),
                None => (self.tree.bool(true), Flow::dead()),
            };
            let (then, yields): Piece = self.piece(|this| this.block(body));
            let end = std::mem::replace(self.flow(), no);
            let leave =
                if end.is_dead { self.tree.step(pxx_typed::ExprKind::Unreachable) } else { self.tree.leave(done) };
            after = self.merged(after, end);
            let (is_due, then) = (self.resumed_test(code, &yields), self.tree.steps(vec![then, leave]));
            arms.push(self.tree.when(is_due, then));
        }
        self.merge_into_flow(after);
        self.tree.labelled(done, arms)
    }

    /// CPython evaluates a default once, where the function is defined.
    fn evaluate_defaults(&mut self, function: &'a ast::StmtFunctionDef) -> Result<Expr> {
        let mut steps = Vec::new();
        for default in function.parameters.iter().filter_map(|param| param.default()).filter(|it| !is_literal(it)) {
            let (id, value) = (self.default_variable(self.body.module, span(default)), self.expression(default)?);
            steps.push(self.write_variable(id, None, value)?);
        }
        Ok(self.tree.steps(steps))
    }

    fn class_statement(&mut self, source: &'a ast::StmtClassDef) -> Result<Expr> {
        let Some(Def::Class(class)) = self.lookup(self.body.module, &source.name) else {
            unreachable!("it is declared")
        };
        let mut steps = Vec::new();
        for statement in &source.body {
            let (target, annotation, value) = match statement {
                Stmt::Assign(it) => (&it.targets[0], None, &it.value),
                Stmt::AnnAssign(ast::StmtAnnAssign { target, annotation, value: Some(value), .. }) => {
                    (&**target, Some(&**annotation), value)
                }
                _ => continue,
            };
            let name = name_of(target).expect("other targets are refused");
            let Some(&id) = self.classes[class].attributes.get(name) else { continue };
            let written = annotation
                .and_then(|it| self.unqualified(self.body.module, it))
                .filter(|_| self.classes[class].generics.is_empty());
            let version = written.map(|it| self.written_type(it)).transpose()?.map(|ty| self.annotate(id, ty));
            let value = self.expression(value)?;
            steps.push(self.at(span(statement), |this| this.write_variable(id, version, value))?);
            self.current().names.push((name, Name::Defined(Def::Variable(id))));
        }
        for decl in self.classes[class].methods.values().flatten().copied().collect::<Vec<_>>() {
            steps.push(self.evaluate_defaults(self.decls[decl].source)?);
        }
        Ok(self.tree.steps(steps))
    }
}
