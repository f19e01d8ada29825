//! Statements.

use pxx_base::Diagnostic;

use super::{Parser, Start, starts_declaration};
use crate::ast::{BinaryOp, CaseArm, ExprId, ExprKind, Handler, Ident, LoopVariable, StmtId, StmtKind};
use crate::token::Tok;
use crate::{Mode, Switch};

/// Whether a list of statements ends here, rightly or because its `end` is missing.
fn ends_statements(kind: Tok) -> bool {
    matches!(kind, Tok::End | Tok::Until | Tok::Except | Tok::Finally)
        || starts_declaration(kind) && !matches!(kind, Tok::Var | Tok::Const)
}

fn starts_statement(kind: Tok) -> bool {
    use Tok::*;
    matches!(kind, Ident | Begin | If | Case | While | Repeat | For | With | Goto | Try | Raise | Inherited | Asm)
        || matches!(kind, Var | Const)
}

impl Parser<'_> {
    /// `begin ... end`.
    pub(super) fn block(&mut self) -> StmtId {
        let start = self.start();
        self.expect(Tok::Begin);
        let statements = self.statement_list();
        self.close_block(start, Tok::End);
        self.stmt_node(start, StmtKind::Block(statements))
    }

    fn close_block(&mut self, start: Start, closer: Tok) {
        if !self.eat(closer) {
            let error = self.unexpected(&closer.describe()).secondary(start.span, "to close this");
            self.syntax_error(error);
        }
    }

    /// A `Block` of the statements up to a closing keyword, which is left unread.
    pub(super) fn statements(&mut self, start: Start) -> StmtId {
        let statements = self.statement_list();
        self.stmt_node(start, StmtKind::Block(statements))
    }

    fn statement_list(&mut self) -> Box<[StmtId]> {
        let first = self.stmts.len();
        while !ends_statements(self.kind()) {
            if self.eat(Tok::Semicolon) {
                continue;
            }
            if self.at(Tok::Else) {
                let error = Diagnostic::error(self.skip().span, "`else` without `if`");
                self.syntax_error(error.help("a `;` before `else` ends the `if` statement"));
                continue;
            }
            let statement = self.statement();
            self.stmts.push(statement);
            self.end_statement();
        }
        self.stmts.drain(first..).collect()
    }

    #[inline]
    fn end_statement(&mut self) {
        if self.eat(Tok::Semicolon) || ends_statements(self.kind()) {
            return;
        }
        let follows_error = self.is_recovering;
        self.missing(Tok::Semicolon);
        if follows_error || !starts_statement(self.kind()) {
            self.skip_until(|kind| kind == Tok::Semicolon || kind != Tok::Ident && starts_statement(kind));
        } else if self.begins_line() {
            self.built().mended_errors += 1;
        }
    }

    fn begins_line(&mut self) -> bool {
        let ends = [self.previous.start, self.token().span.start];
        let [before, here] = ends.map(|at| self.source.context.sources.place(at).map(|place| place.line));
        before != here
    }

    fn statement(&mut self) -> StmtId {
        if self.at(Tok::Begin) {
            return self.nested(Self::block);
        }
        let start = self.start();
        let kind = self.nested(|parser| parser.statement_kind(start));
        self.stmt_node(start, kind)
    }

    fn statement_kind(&mut self, start: Start) -> StmtKind {
        match self.kind() {
            Tok::If => {
                self.bump();
                let condition = self.expression_before(Tok::Then);
                StmtKind::If {
                    condition,
                    then: self.statement(),
                    otherwise: self.eat(Tok::Else).then(|| self.statement()),
                }
            }
            Tok::While => {
                self.bump();
                StmtKind::While { condition: self.expression_before(Tok::Do), body: self.statement() }
            }
            Tok::Repeat => {
                self.bump();
                let body = self.statements(start);
                self.close_block(start, Tok::Until);
                StmtKind::Repeat { body, until: self.expression() }
            }
            Tok::For => self.for_statement(),
            Tok::Case => self.case_statement(start),
            Tok::With => self.with_statement(),
            Tok::Try => self.try_statement(start),
            Tok::Raise => self.raise_statement(),
            Tok::Goto => {
                self.require(Switch::Goto, "`goto` is", "goto on");
                self.bump();
                self.label().map_or(StmtKind::Error, StmtKind::Goto)
            }
            Tok::Asm => self.assembler(),
            Tok::Var => {
                self.bump();
                let (names, ty) = (self.idents(), self.eat(Tok::Colon).then(|| self.type_expr()));
                if ty.is_none() && !self.at(Tok::Assign) {
                    self.expected("`:` or `:=`");
                    return StmtKind::Error;
                }
                StmtKind::Var { names, ty, value: self.eat(Tok::Assign).then(|| self.expression()) }
            }
            Tok::Const => {
                self.bump();
                if self.kind() == Tok::Ident {
                    return StmtKind::Const(self.constant());
                }
                self.expected("an identifier");
                StmtKind::Error
            }
            Tok::Integer if self.peek(1).kind == Tok::Colon => {
                let label = self.label();
                label.map_or(StmtKind::Error, |label| self.labelled(label))
            }
            Tok::Return | Tok::Ident if self.at_mac_jump() => self.mac_jump(start),
            kind if ends_statements(kind) || matches!(kind, Tok::Semicolon | Tok::Else | Tok::Otherwise) => {
                StmtKind::Empty
            }
            _ => self.simple_statement(),
        }
    }

    fn expression_before(&mut self, keyword: Tok) -> ExprId {
        let expr = self.expression();
        if !self.expect(keyword) && !starts_statement(self.kind()) {
            self.close(keyword);
        }
        expr
    }

    fn simple_statement(&mut self) -> StmtKind {
        let target = self.expression();
        let op = match self.kind() {
            Tok::Assign => None,
            Tok::PlusAssign => Some(BinaryOp::Add),
            Tok::MinusAssign => Some(BinaryOp::Subtract),
            Tok::StarAssign => Some(BinaryOp::Multiply),
            Tok::SlashAssign => Some(BinaryOp::Divide),
            next => {
                return match self.ast()[target].kind {
                    ExprKind::Error => StmtKind::Error,
                    ExprKind::Name(label) if next == Tok::Colon => self.labelled(label),
                    ExprKind::Binary { op: BinaryOp::Equal, .. } => {
                        let error = Diagnostic::error(self.ast()[target].span, "a comparison is not a statement");
                        self.source.report(error.help("assign with `:=`"));
                        StmtKind::Error
                    }
                    _ => StmtKind::Expr(target),
                };
            }
        };
        if op.is_some() {
            self.require(Switch::COperators, "C-like operators are", "coperators on");
        }
        self.bump();
        StmtKind::Assign { target, op, value: self.expression() }
    }

    fn labelled(&mut self, label: Ident) -> StmtKind {
        self.bump();
        StmtKind::Labelled { label, body: self.statement() }
    }

    fn at_mac_jump(&mut self) -> bool {
        matches!(self.word(), Tok::Return | Tok::Leave | Tok::Cycle) && self.switches().mode == Mode::MacPas
    }

    /// MacPas's words for Exit, Break and Continue.
    fn mac_jump(&mut self, start: Start) -> StmtKind {
        let word = self.bump().word;
        let name = self.source.context.names.intern(match word {
            Tok::Leave => "break",
            Tok::Cycle => "continue",
            _ => "exit",
        });
        let callee = self.expr_node(start, ExprKind::Name(Ident { name, span: start.span }));
        if word != Tok::Return || self.at_end_of_statement() {
            return StmtKind::Expr(callee);
        }
        let arguments = [self.expression()].into();
        StmtKind::Expr(self.expr_node(start, ExprKind::Call { callee, arguments }))
    }

    fn at_end_of_statement(&mut self) -> bool {
        ends_statements(self.kind()) || matches!(self.kind(), Tok::Semicolon | Tok::Else | Tok::Otherwise)
    }

    fn for_statement(&mut self) -> StmtKind {
        self.bump();
        let variable = if self.eat(Tok::Var) {
            let Some(name) = self.ident() else { return StmtKind::Error };
            LoopVariable::Inline { name, ty: self.eat(Tok::Colon).then(|| self.type_expr()) }
        } else {
            LoopVariable::Existing(self.factor())
        };
        if self.eat(Tok::In) {
            return StmtKind::ForIn { variable, collection: self.expression_before(Tok::Do), body: self.statement() };
        }
        if !self.expect(Tok::Assign) && self.at(Tok::Equal) {
            self.skip();
        }
        let (from, downward) = (self.expression(), self.eat(Tok::Downto));
        if !downward && !self.eat(Tok::To) {
            self.expected("`to` or `downto`");
        }
        StmtKind::For { variable, from, downward, to: self.expression_before(Tok::Do), body: self.statement() }
    }

    fn case_statement(&mut self, start: Start) -> StmtKind {
        self.bump();
        let selector = self.expression_before(Tok::Of);
        let mut arms = Vec::new();
        let at_default = |parser: &mut Self| matches!(parser.word(), Tok::Else | Tok::Otherwise);
        loop {
            arms.push(CaseArm { labels: self.case_labels(), body: self.statement() });
            if !at_default(self) && !ends_statements(self.kind()) && !self.expect(Tok::Semicolon) {
                self.skip_until(|kind| kind == Tok::Semicolon);
            }
            while self.eat(Tok::Semicolon) {}
            if at_default(self) || super::is_landmark(self.kind()) {
                break;
            }
        }
        let otherwise = at_default(self).then(|| self.keyword_and_statements());
        self.close_block(start, Tok::End);
        StmtKind::Case { selector, arms: arms.into(), otherwise }
    }

    fn keyword_and_statements(&mut self) -> StmtId {
        let start = self.start();
        self.bump();
        self.statements(start)
    }

    /// From `with`, or from a comma between its subjects.
    fn with_statement(&mut self) -> StmtKind {
        self.bump();
        let subject = self.expression();
        if self.at(Tok::Comma) {
            let (start, inner) = (self.start(), self.nested(Self::with_statement));
            return StmtKind::With { subject, body: self.stmt_node(start, inner) };
        }
        self.close(Tok::Do);
        StmtKind::With { subject, body: self.statement() }
    }

    fn try_statement(&mut self, start: Start) -> StmtKind {
        let body = self.keyword_and_statements();
        let kind = match self.kind() {
            Tok::Finally => StmtKind::TryFinally { body, cleanup: self.keyword_and_statements() },
            Tok::Except => self.except_part(body),
            _ => {
                self.expected("`except` or `finally`");
                StmtKind::Error
            }
        };
        self.close_block(start, Tok::End);
        kind
    }

    fn except_part(&mut self, body: StmtId) -> StmtKind {
        let start = self.start();
        self.bump();
        let mut handlers = Vec::new();
        while self.at(Tok::On) && self.peek(1).kind == Tok::Ident {
            let first = self.bump().span;
            let name = (self.peek(1).kind == Tok::Colon).then(|| (self.any_word(), self.bump()).0);
            let class = self.type_name();
            let span = first.to(self.previous);
            self.close(Tok::Do);
            handlers.push(Handler { name, class, body: self.statement(), span });
            if !self.at(Tok::Else) {
                self.end_statement();
            }
            while self.eat(Tok::Semicolon) {}
        }
        let otherwise = match handlers.is_empty() {
            true => Some(self.statements(start)),
            false => self.at(Tok::Else).then(|| self.keyword_and_statements()),
        };
        StmtKind::TryExcept { body, handlers: handlers.into(), otherwise }
    }

    fn raise_statement(&mut self) -> StmtKind {
        self.bump();
        let exception = (!self.at_end_of_statement()).then(|| self.expression());
        let address = self.eat(Tok::At).then(|| self.expression());
        StmtKind::Raise { exception, address, frame: self.eat(Tok::Comma).then(|| self.expression()) }
    }

    pub(super) fn assembler_block(&mut self) -> StmtId {
        let (start, kind) = (self.start(), self.assembler());
        self.stmt_node(start, kind)
    }

    fn assembler(&mut self) -> StmtKind {
        self.bump();
        self.ahead.clear();
        let text;
        (text, self.token) = self.source.assembler();
        self.expect(Tok::End);
        // The registers that the block changes.
        if self.at(Tok::LeftBracket) {
            self.factor();
        }
        StmtKind::Asm(Box::new(text))
    }
}
