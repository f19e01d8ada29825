//! Tokens to a tree, by recursive descent. This file has the token cursor and error recovery.
//!
//! A token is read only when it is looked at, never just because the one before it was consumed: the directives
//! between them may ask about the declaration that has just ended.
//!
//! After an error nothing more is reported until an expected token has been found, and every loop either
//! consumes a token or ends.

mod decl;
mod directive;
mod expr;
mod generic;
mod member;
mod module;
mod routine;
mod stmt;
mod types;

use std::collections::VecDeque;

use pxx_base::{Diagnostic, Span};

use crate::ast::{
    Ast, DeclId, DeclKind, ExprId, ExprKind, Ident, Node, StmtId, StmtKind, SwitchesId, TypeExprId, TypeKind,
};
use crate::preprocess::Preprocessor;
use crate::token::{Tok, Token};
use crate::{Extent, Parsed, Switch, Switches};

/// Later stages recurse over the tree, so its depth must be bounded.
const DEEPEST_NESTING: u32 = 2000;

pub fn parse(source: Preprocessor, extent: Extent) -> Parsed {
    let mut parser = Parser {
        source,
        token: Token::new(Tok::Unread, Span::NONE),
        ahead: VecDeque::new(),
        previous: Span::NONE,
        is_recovering: false,
        depth: 0,
        in_interface: false,
        members: None,
        exprs: Vec::new(),
        stmts: Vec::new(),
    };
    parser.module(extent);
    let tree = parser.source.tree;
    Parsed { ast: tree.ast, module: tree.module }
}

struct Parser<'a> {
    source: Preprocessor<'a>,
    /// `Unread` until it is looked at.
    token: Token,
    ahead: VecDeque<Token>,
    previous: Span,
    is_recovering: bool,
    depth: u32,
    in_interface: bool,
    /// Those of the record or class being parsed.
    members: Option<Vec<DeclId>>,
    /// The unfinished lists, end to end, so that each finished one is allocated once.
    exprs: Vec<ExprId>,
    stmts: Vec<StmtId>,
}

/// Where a node begins.
#[derive(Clone, Copy)]
struct Start {
    span: Span,
    switches: SwitchesId,
}

impl Parser<'_> {
    #[inline(always)]
    fn token(&mut self) -> &Token {
        if self.token.kind == Tok::Unread {
            self.read();
        }
        &self.token
    }

    #[inline(never)]
    fn read(&mut self) {
        match self.ahead.pop_front() {
            Some(token) => self.token = token,
            None => self.source.read(&mut self.token),
        }
    }

    #[inline(always)]
    fn kind(&mut self) -> Tok {
        self.token().kind
    }

    #[inline(always)]
    fn word(&mut self) -> Tok {
        self.token().word
    }

    /// The token `distance` places after the current one.
    #[inline(never)]
    fn peek(&mut self, distance: usize) -> Token {
        self.token();
        while self.ahead.len() < distance {
            let token = self.source.next();
            self.ahead.push_back(token);
        }
        self.ahead[distance - 1]
    }

    /// Whether the current token is the symbol or word `wanted`, reserved or not.
    #[inline(always)]
    fn at(&mut self, wanted: Tok) -> bool {
        self.word() == wanted
    }

    /// Consumes a token that was not expected.
    #[inline]
    fn skip(&mut self) -> Token {
        let token = *self.token();
        self.previous = token.span;
        if token.kind != Tok::Eof {
            self.token.kind = Tok::Unread;
        }
        token
    }

    #[inline]
    fn bump(&mut self) -> Token {
        self.is_recovering = false;
        self.skip()
    }

    #[inline]
    fn eat(&mut self, wanted: Tok) -> bool {
        let found = self.at(wanted);
        if found {
            self.bump();
        }
        found
    }

    #[inline]
    fn expect(&mut self, wanted: Tok) -> bool {
        let found = self.eat(wanted);
        if !found {
            self.missing(wanted);
        }
        found
    }

    /// Expects the token that closes a construct, and after an error looks for it within the statement.
    #[inline]
    fn close(&mut self, wanted: Tok) {
        if !self.expect(wanted) {
            self.skip_until(|kind| kind == wanted || matches!(kind, Tok::Semicolon | Tok::Then | Tok::Do));
            self.eat(wanted);
        }
    }

    /// Expects the `;` that ends a declaration. Where it is missing, the next one may well begin here.
    fn end_declaration(&mut self) {
        if self.expect(Tok::Semicolon) {
            return;
        }
        if self.kind() != Tok::Ident || !matches!(self.peek(1).kind, Tok::Equal | Tok::Colon | Tok::Comma) {
            self.skip_until(|kind| kind == Tok::Semicolon);
            self.eat(Tok::Semicolon);
        }
    }

    /// Skips up to a wanted token, or to one that no error should swallow.
    #[cold]
    fn skip_until(&mut self, wanted: impl Fn(Tok) -> bool) {
        while !wanted(self.kind()) && !is_landmark(self.kind()) {
            self.skip();
        }
    }

    fn ident(&mut self) -> Option<Ident> {
        if self.kind() == Tok::Ident {
            return Some(self.any_word());
        }
        self.expected("an identifier");
        None
    }

    /// Consumes the current token, which is a word.
    fn any_word(&mut self) -> Ident {
        let token = self.bump();
        Ident { name: token.name, span: token.span }
    }

    /// A name after a dot, where reserved words are allowed.
    fn member_name(&mut self) -> Option<Ident> {
        let kind = self.kind();
        let is_attached = self.token.span.start == self.previous.end;
        if kind.is_word() && (is_attached || !is_landmark(kind)) { Some(self.any_word()) } else { self.ident() }
    }

    fn idents(&mut self) -> Box<[Ident]> {
        self.separated(Tok::Comma, Self::ident)
    }

    fn separated<T>(&mut self, separator: Tok, mut item: impl FnMut(&mut Self) -> Option<T>) -> Box<[T]> {
        let mut items = Vec::with_capacity(1);
        loop {
            items.extend(item(self));
            if !self.eat(separator) {
                return items.into();
            }
        }
    }

    #[cold]
    fn missing(&mut self, wanted: Tok) {
        let mut error = self.unexpected(&wanted.describe());
        if wanted == Tok::Semicolon {
            error = error.secondary(self.previous, "add `;` after this");
        }
        self.syntax_error(error);
    }

    #[cold]
    fn expected(&mut self, what: &str) {
        let error = self.unexpected(what);
        self.syntax_error(error);
    }

    fn unexpected(&mut self, wanted: &str) -> Diagnostic {
        let token = *self.token();
        let found = match token.kind {
            Tok::Eof | Tok::Text => token.kind.describe(),
            _ => format!("`{}`", String::from_utf8_lossy(self.source.context.sources.bytes(token.span))),
        };
        let span = if token.kind == Tok::Eof && self.previous != Span::NONE { self.previous } else { token.span };
        Diagnostic::error(span, format!("expected {wanted}, found {found}"))
    }

    fn syntax_error(&mut self, error: Diagnostic) {
        if !std::mem::replace(&mut self.is_recovering, true) {
            self.source.report(error);
        }
    }

    /// Reports a construct that was understood, but is not allowed.
    #[cold]
    fn forbid(&mut self, span: Span, message: &str) {
        self.source.report(Diagnostic::error(span, message));
    }

    /// Reports `construct`, which begins at the current token, unless `switch` is on.
    fn require(&mut self, switch: Switch, construct: &str, directive: &str) {
        if !self.has(switch) {
            let error = Diagnostic::error(self.token().span, format!("{construct} not allowed in this mode"));
            self.source.report(error.help(format!("add `{{${directive}}}`")));
        }
    }

    /// Runs `parse` one level deeper. Past the limit, gives up on the file.
    #[inline]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            self.give_up(format!("the source nests more than {DEEPEST_NESTING} deep"));
        }
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    #[cold]
    fn give_up(&mut self, message: String) {
        let span = self.token().span;
        self.syntax_error(Diagnostic::error(span, message));
        (self.token.kind, self.token.word) = (Tok::Eof, Tok::Eof);
    }

    fn switches(&mut self) -> &Switches {
        let id = self.token().switches;
        &self.source.tree.ast[id]
    }

    fn has(&mut self, switch: Switch) -> bool {
        self.switches().has(switch)
    }

    #[inline]
    fn ast(&mut self) -> &mut Ast {
        &mut self.source.tree.ast
    }

    #[inline]
    fn start(&mut self) -> Start {
        let token = self.token();
        Start { span: token.span, switches: token.switches }
    }

    /// A node from `start` to the last token consumed.
    #[inline]
    fn node<Kind>(&self, start: Start, kind: Kind) -> Node<Kind> {
        Node { kind, span: start.span.to(self.previous), switches: start.switches }
    }

    #[inline]
    fn expr_node(&mut self, start: Start, kind: ExprKind) -> ExprId {
        let node = self.node(start, kind);
        self.ast().exprs.push(node)
    }

    #[inline]
    fn stmt_node(&mut self, start: Start, kind: StmtKind) -> StmtId {
        let node = self.node(start, kind);
        self.ast().stmts.push(node)
    }

    fn type_node(&mut self, start: Start, kind: TypeKind) -> TypeExprId {
        let node = self.node(start, kind);
        self.ast().types.push(node)
    }

    fn decl_node(&mut self, start: Start, kind: DeclKind) -> DeclId {
        let node = self.node(start, kind);
        self.ast().decls.push(node)
    }

    /// Makes a declaration, and adds it to the innermost list.
    fn declare(&mut self, start: Start, kind: DeclKind) -> DeclId {
        let decl = self.decl_node(start, kind);
        self.add_to_list(decl);
        decl
    }

    fn add_to_list(&mut self, decl: DeclId) {
        let tree = &mut self.source.tree;
        match (&mut self.members, tree.open.last_mut()) {
            (Some(members), _) => members.push(decl),
            (None, Some(routine)) => routine.decls.push(decl),
            (None, None) if self.in_interface => tree.module.interface.decls.push(decl),
            (None, None) => tree.module.implementation.decls.push(decl),
        }
    }
}

/// The tokens that recovery never skips.
fn is_landmark(kind: Tok) -> bool {
    matches!(kind, Tok::Begin | Tok::End | Tok::Until | Tok::Except | Tok::Finally) || starts_declaration(kind)
}

fn starts_declaration(kind: Tok) -> bool {
    use Tok::*;
    matches!(kind, Var | Const | Type | Procedure | Function | Constructor | Destructor | Label | ResourceString)
        || matches!(kind, Implementation | Initialization | Finalization | Eof)
}
