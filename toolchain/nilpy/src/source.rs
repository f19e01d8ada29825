//! Parses a file, and refuses the constructs that are outside the subset whatever their types.

use pxx_base::Span;
use pxx_typed::{File, Result, error, refuse};
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use crate::Checker;

/// Every later walk over the syntax is recursive.
const DEEPEST: usize = 500;

#[derive(Default)]
pub struct Syntax {
    modules: typed_arena::Arena<ast::ModModule>,
}

pub fn span(node: &impl Ranged) -> Span {
    Span { start: node.start().into(), end: node.end().into() }
}

impl<'a> Checker<'a> {
    pub fn parse_file(&mut self, file: &File) -> Result<&'a [Stmt]> {
        // A line break inside a literal is `\n`, however the file was saved.
        let is_kept = |&(at, &byte): &(usize, &u8)| byte != b'\r' || file.bytes.get(at + 1) != Some(&b'\n');
        let bytes = file.bytes.iter().enumerate().filter(is_kept).map(|(_, &byte)| byte).collect();
        let (start, text) = self.unit.add_source(&File { path: file.path.clone(), bytes })?;
        self.parse_at(start, &text)
    }

    /// The expression in an annotation such as `"Node"`.
    pub fn parse_quoted(&mut self, literal: &ast::ExprStringLiteral) -> Result<&'a Expr> {
        let place = span(literal);
        if !self.quoted.contains_key(&place) {
            let [Stmt::Expr(statement)] = self.parse_at(place.start + 1, literal.value.to_str().trim())? else {
                return error(place, "this is not a type");
            };
            self.quoted.insert(place, &statement.value);
        }
        Ok(self.quoted[&place])
    }

    /// A comment fills the room before the text, so that the parser's offsets are the unit's.
    fn parse_at(&mut self, start: u32, text: &str) -> Result<&'a [Stmt]> {
        let padded = format!("{}\n{text}", "#".repeat(start as usize - 1));
        let parsed = ruff_python_parser::parse_unchecked_source(&padded, ast::PySourceType::Python);
        let mut screen = Screen { depth: 0, verdict: Ok(()) };
        screen.visit_body(parsed.suite());
        if let Some(first) = parsed.errors().first() {
            screen.verdict = error(span(&first.location), format!("invalid syntax: {}", first.error));
        }
        if screen.verdict.is_err() {
            // It may be too deep to drop.
            std::mem::forget(parsed);
            return screen.verdict.map(|()| &[][..]);
        }
        Ok(&self.syntax.modules.alloc(parsed.into_syntax()).body)
    }
}

struct Screen {
    depth: usize,
    verdict: Result<()>,
}

impl Screen {
    fn enter(&mut self, place: Span, refused: Option<&str>, walk: impl FnOnce(&mut Self)) {
        if self.verdict.is_err() {
            return;
        }
        if let Some(construct) = refused {
            self.verdict = refuse(place, construct);
        } else if self.depth == DEEPEST {
            self.verdict = error(place, format!("this is nested more than {DEEPEST} levels deep"));
        } else {
            self.depth += 1;
            walk(self);
            self.depth -= 1;
        }
    }
}

impl Visitor<'_> for Screen {
    fn visit_stmt(&mut self, statement: &Stmt) {
        let refused = match statement {
            Stmt::FunctionDef(it) if it.is_async => Some("`async def`"),
            Stmt::FunctionDef(it) if it.parameters.kwarg.is_some() => Some("a `**` parameter"),
            Stmt::For(it) if it.is_async => Some("`async for`"),
            Stmt::With(it) if it.is_async => Some("`async with`"),
            Stmt::Try(it) if it.is_star => Some("`except*`"),
            Stmt::Match(_) => Some("`match`"),
            Stmt::ImportFrom(it) if it.level > 0 => Some("a relative import"),
            Stmt::ImportFrom(it) if it.names.iter().any(|alias| alias.name.as_str() == "*") => Some("`import *`"),
            _ => None,
        };
        self.enter(span(statement), refused, |this| visitor::walk_stmt(this, statement));
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let refused = match expr {
            Expr::Await(_) => Some("`await`"),
            Expr::BytesLiteral(_) => Some("`bytes`"),
            Expr::TString(_) => Some("a template string"),
            Expr::NumberLiteral(it) if it.value.is_complex() => Some("`complex`"),
            Expr::BinOp(it) if it.op == ast::Operator::MatMult => Some("the operator `@`"),
            Expr::Call(it) if it.arguments.keywords.iter().any(|it| it.arg.is_none()) => Some("a `**` argument"),
            _ => None,
        };
        self.enter(span(expr), refused, |this| visitor::walk_expr(this, expr));
    }

    fn visit_comprehension(&mut self, clause: &ast::Comprehension) {
        let refused = clause.is_async.then_some("`async for`");
        self.enter(span(clause), refused, |this| visitor::walk_comprehension(this, clause));
    }
}
