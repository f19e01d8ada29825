//! Tokens to a typed tree, in one pass, as a name's meaning decides how C is read. This file has the cursor and scopes.
//!
//! A routine that fails has reported why. Reading goes on after the statement or declaration that held the fault.

mod attributes;
mod builtins;
mod conversions;
mod declarations;
mod declarators;
mod expressions;
mod initialisers;
mod operators;
mod specifiers;
mod statements;

use pxx_base::{Diagnostic, Diagnostics, Machine, Map, Span};

pub use attributes::is_known_attribute;
pub use builtins::{VARIADIC_STEP, is_builtin};
pub use expressions::precedence;

use crate::lexer::{Kind, Token, readable};
use crate::tree::*;
use crate::types::{Ty, Types};

/// Of expressions, statements, declarators and initialisers inside each other.
pub const MAX_DEPTH: usize = 1000;
const MAX_ERRORS: usize = 50;

/// The fault has been reported.
pub struct Failed;
pub type Parsed<T> = Result<T, Failed>;

#[derive(Clone, Copy)]
pub enum Binding {
    Type(Ty),
    Local(LocalId),
    Global(GlobalId),
    Constant(i64, Ty),
}

#[derive(Default)]
pub struct Scope<'a> {
    pub names: Map<&'a str, (Binding, Span)>,
    /// Each with the keyword that declared it.
    pub tags: Map<&'a str, (Ty, &'a str, Span)>,
}

pub struct Parser<'a> {
    pub tree: Tree<'a>,
    pub types: Types<'a>,
    pub diagnostics: Diagnostics,
    /// The first is the file's.
    pub scopes: Vec<Scope<'a>>,
    tokens: Vec<Token<'a>>,
    at: usize,
    depth: usize,
    /// What has a name outside the function that declares it.
    linked: Map<&'a str, GlobalId>,
    strings: Map<(Vec<u8>, Ty), GlobalId>,
    /// Statements that compute the sizes of the types just read, and have yet to be placed.
    sizing: Vec<StmtId>,
    function: Option<statements::OpenFunction<'a>>,
    label_count: usize,
}

impl<'a> Parser<'a> {
    /// The last token is `End`.
    pub fn new(tokens: Vec<Token<'a>>, machine: Machine, diagnostics: Diagnostics) -> Self {
        let (tree, linked, strings, sizing) = Default::default();
        let (types, scopes) = (Types::new(machine), vec![Scope::default()]);
        let mut parser = Parser {
            tree,
            types,
            diagnostics,
            scopes,
            tokens,
            at: 0,
            depth: 0,
            linked,
            strings,
            sizing,
            function: None,
            label_count: 0,
        };
        let list = parser.types.pointer_to(Ty::CHAR);
        parser.scope().names.insert("__builtin_va_list", (Binding::Type(list), Span::NONE));
        parser
    }

    pub fn translation_unit(&mut self) {
        while self.peek().kind != Kind::End {
            self.recovering(|parser| parser.declaration(true).map(drop));
        }
        self.complete_tentative_definitions();
    }

    /// The value of these tokens alone, if they are an expression. Nothing is reported.
    pub fn try_expression(&mut self, mut tokens: Vec<Token<'a>>) -> Option<ExprId> {
        tokens.push(Token::new(Kind::End, "", Span::NONE));
        (self.tokens, self.at, self.depth) = (tokens, 0, 0);
        let reported = self.diagnostics.list.len();
        let value = self.expression().ok().filter(|_| self.peek().kind == Kind::End);
        self.diagnostics.list.truncate(reported);
        value
    }

    /// After a fault, goes on past the `;` or the braces that end what `read` began.
    fn recovering<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let (start, scopes, depth) = (self.at, self.scopes.len(), self.depth);
        if let Ok(value) = read(self) {
            return Some(value);
        }
        self.scopes.truncate(scopes);
        let (failed_at, mut nesting) = (self.at, 0);
        (self.at, self.depth) = (start, depth);
        while self.peek().kind != Kind::End && !(self.is("}") && nesting <= 0 && self.at > start) {
            let text = self.next().text;
            nesting += i32::from(matches!(text, "{" | "(")) - i32::from(matches!(text, "}" | ")"));
            if matches!(text, ";" | "}") && nesting <= 0 && self.at > failed_at && !self.is("else") {
                break;
            }
        }
        if self.diagnostics.list.len() > MAX_ERRORS {
            self.at = self.tokens.len() - 1;
        }
        None
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            return self.fail(self.span(), format!("this is nested more than {MAX_DEPTH} deep"));
        }
        self.depth += 1;
        let value = read(self)?;
        self.depth -= 1;
        Ok(value)
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.at]
    }

    fn peek_at(&self, ahead: usize) -> Token<'a> {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    fn span(&self) -> Span {
        self.tokens[self.at].span
    }

    fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    fn is(&self, text: &str) -> bool {
        self.tokens[self.at].text == text
    }

    fn accept(&mut self, text: &str) -> bool {
        let is_there = self.is(text);
        self.at += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.accept(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn expected<T>(&mut self, what: &str) -> Parsed<T> {
        let found =
            if self.is("") { "the end of the file".into() } else { format!("`{}`", readable(self.peek().text)) };
        self.fail(self.span(), format!("expected {what}, found {found}"))
    }

    fn at_name(&self) -> bool {
        self.peek().kind == Kind::Word && !specifiers::is_keyword(self.peek().text)
    }

    fn name(&mut self) -> Parsed<Token<'a>> {
        if self.at_name() { Ok(self.next()) } else { self.expected("a name") }
    }

    fn parenthesised<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect("(")?;
        let value = read(self)?;
        self.expect(")").map(|()| value)
    }

    fn report<T>(&mut self, diagnostic: Diagnostic) -> Parsed<T> {
        self.diagnostics.report(diagnostic);
        Err(Failed)
    }

    fn fail<T>(&mut self, span: Span, message: impl Into<String>) -> Parsed<T> {
        self.report(Diagnostic::error(span, message))
    }

    fn refuse<T>(&mut self, span: Span, construct: &str) -> Parsed<T> {
        self.report(Diagnostic::not_implemented(span, construct))
    }

    fn warn(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.report(Diagnostic::warning(span, message));
    }

    fn scope(&mut self) -> &mut Scope<'a> {
        self.scopes.last_mut().expect("the file's scope stays")
    }

    fn scoped<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.scopes.push(Scope::default());
        let value = read(self)?;
        self.scopes.pop();
        Ok(value)
    }

    fn lookup(&self, name: &str) -> Option<Binding> {
        self.scopes.iter().rev().find_map(|scope| scope.names.get(name)).map(|&(binding, _)| binding)
    }

    fn bind(&mut self, name: Token<'a>, binding: Binding) -> Parsed<()> {
        let (before, span) = *self.scope().names.entry(name.text).or_insert((binding, name.span));
        match (before, binding) {
            (Binding::Type(a), Binding::Type(b)) if self.types.are_compatible(a, b) => Ok(()),
            (Binding::Global(a), Binding::Global(b)) if a == b => Ok(()),
            (Binding::Local(a), Binding::Local(b)) if a == b => Ok(()),
            (Binding::Constant(a, _), Binding::Constant(b, _)) if a == b && span == name.span => Ok(()),
            _ => self.report(
                Diagnostic::error(name.span, format!("`{}` is already declared", name.text))
                    .secondary(span, "declared here"),
            ),
        }
    }

    fn node(&mut self, kind: ExprKind, ty: Ty, span: Span) -> ExprId {
        self.tree.exprs.push(Expr { kind, ty, span })
    }

    fn int(&mut self, value: i64, ty: Ty, span: Span) -> ExprId {
        self.node(ExprKind::Int(self.types.wrap(ty, value)), ty, span)
    }

    fn stmt(&mut self, kind: StmtKind, span: Span) -> StmtId {
        self.tree.stmts.push(Stmt { kind, span })
    }

    fn evaluate(&mut self, value: ExprId) -> StmtId {
        self.stmt(StmtKind::Expr(value), self.span_of(value))
    }

    fn ty(&self, value: ExprId) -> Ty {
        self.tree.exprs[value].ty
    }

    fn kind(&self, value: ExprId) -> &ExprKind {
        &self.tree.exprs[value].kind
    }

    fn span_of(&self, value: ExprId) -> Span {
        self.tree.exprs[value].span
    }

    fn int_of(&self, value: ExprId) -> Option<i64> {
        if let ExprKind::Int(value) = *self.kind(value) { Some(value) } else { None }
    }

    fn new_local(&mut self, name: Option<&'a str>, ty: Ty, span: Span) -> LocalId {
        self.tree.locals.push(Local { name, ty, least_align: 1, span })
    }

    fn local(&mut self, local: LocalId, span: Span) -> ExprId {
        self.node(ExprKind::Local(local), self.tree.locals[local].ty, span)
    }

    fn global(&mut self, global: GlobalId, span: Span) -> ExprId {
        self.node(ExprKind::Global(global), self.tree.globals[global].ty, span)
    }

    fn new_global(
        &mut self,
        name: Option<&'a str>,
        ty: Ty,
        reach: Reach,
        definition: Definition,
        span: Span,
    ) -> GlobalId {
        self.tree.globals.push(Global {
            name,
            ty,
            span,
            reach,
            attributes: Attributes::default(),
            is_thread_local: false,
            definition,
        })
    }
}
