//! What a scope binds, as far as its syntax tells.

use std::collections::{BTreeMap, BTreeSet};

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};

#[derive(Default)]
pub struct Bindings<'a> {
    /// How many places assign to each name.
    pub assigned: BTreeMap<&'a str, u32>,
    pub functions: Vec<&'a ast::StmtFunctionDef>,
    /// What this scope declares `global`, and `nonlocal`.
    pub globals: BTreeSet<&'a str>,
    pub nonlocals: BTreeSet<&'a str>,
    /// What the scopes in it declare so.
    pub inner_globals: BTreeSet<&'a str>,
    pub inner_nonlocals: BTreeSet<&'a str>,
    /// The targets of `:=`, which change in the middle of an expression.
    pub named: BTreeSet<&'a str>,
    pub yields: bool,
}

impl<'a> Bindings<'a> {
    pub fn of(body: &'a [Stmt]) -> Self {
        let mut bindings = Bindings::default();
        bindings.visit_body(body);
        bindings
    }

    pub fn of_expression(expr: &'a Expr) -> Self {
        let mut bindings = Bindings::default();
        bindings.visit_expr(expr);
        bindings
    }

    pub fn assign(&mut self, name: &'a str) {
        *self.assigned.entry(name).or_default() += 1;
    }

    fn add_inner(&mut self, body: &'a [Stmt]) {
        let inner = Bindings::of(body);
        self.inner_globals.extend(inner.globals.into_iter().chain(inner.inner_globals));
        self.inner_nonlocals.extend(inner.nonlocals.into_iter().chain(inner.inner_nonlocals));
    }
}

impl<'a> Visitor<'a> for Bindings<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.functions.push(function);
                self.add_inner(&function.body);
            }
            Stmt::ClassDef(class) => self.add_inner(&class.body),
            Stmt::Global(it) => self.globals.extend(it.names.iter().map(|name| name.as_str())),
            Stmt::Nonlocal(it) => self.nonlocals.extend(it.names.iter().map(|name| name.as_str())),
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Name(name) if name.ctx.is_store() => self.assign(name.id.as_str()),
            Expr::Named(it) => self.named.extend(name_of(&it.target)),
            Expr::Yield(_) | Expr::YieldFrom(_) => self.yields = true,
            Expr::Lambda(_) => return,
            _ => {}
        }
        visitor::walk_expr(self, expr);
    }

    fn visit_comprehension(&mut self, clause: &'a ast::Comprehension) {
        std::iter::once(&clause.iter).chain(&clause.ifs).for_each(|expr| self.visit_expr(expr));
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|name| self.assign(name.as_str()));
        visitor::walk_except_handler(self, handler);
    }
}

pub fn name_of(expr: &Expr) -> Option<&str> {
    expr.as_name_expr().map(|name| name.id.as_str())
}

/// Shows everything in the statements to `on_statement` and `on_expression`. The latter says whether to look inside.
pub struct Walk<S, E> {
    pub on_statement: S,
    pub on_expression: E,
}

impl<'a, S: FnMut(&'a Stmt), E: FnMut(&'a Expr) -> bool> Visitor<'a> for Walk<S, E> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        (self.on_statement)(statement);
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        if (self.on_expression)(expr) {
            visitor::walk_expr(self, expr);
        }
    }
}

pub fn has_expression<'a>(body: &'a [Stmt], is_wanted: impl Fn(&'a Expr) -> bool) -> bool {
    let mut is_found = false;
    let on_expression = |expr| {
        is_found |= is_wanted(expr);
        !is_found
    };
    Walk { on_statement: |_| {}, on_expression }.visit_body(body);
    is_found
}

pub fn has_statement<'a>(body: &'a [Stmt], is_wanted: impl Fn(&'a Stmt) -> bool) -> bool {
    let mut is_found = false;
    Walk { on_statement: |statement| is_found |= is_wanted(statement), on_expression: |_| false }.visit_body(body);
    is_found
}
