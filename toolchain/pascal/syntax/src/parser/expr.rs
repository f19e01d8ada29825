//! Expressions, and the values of typed constants.

use pxx_base::Span;

use super::{Parser, Start};
use crate::ast::{BinaryOp, ExprId, ExprKind, TypeKind, UnaryOp};
use crate::token::Tok;
use crate::{Mode, Switch};

/// How tightly an operator binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Level {
    Comparing,
    Adding,
    Multiplying,
    Power,
    Operand,
}

impl Level {
    fn tighter(self) -> Self {
        match self {
            Self::Comparing => Self::Adding,
            Self::Adding => Self::Multiplying,
            Self::Multiplying => Self::Power,
            Self::Power | Self::Operand => Self::Operand,
        }
    }
}

/// Generated code joins many strings in one expression.
const MOST_OPERATORS: u32 = 50_000;

impl Parser<'_> {
    /// A chain is read by a loop, but makes a tree as deep as it is long.
    #[inline]
    fn lengthen_chain(&mut self, links: &mut u32, most: u32) {
        *links += 1;
        if *links > most {
            self.give_up(format!("this expression chains more than {most} operations"));
        }
    }

    #[inline]
    pub(super) fn expression(&mut self) -> ExprId {
        self.operators(Level::Comparing)
    }

    /// An expression whose operators bind at least as tightly as `least`.
    #[inline]
    pub(super) fn operators(&mut self, least: Level) -> ExprId {
        let (first, left) = (self.token().span, self.factor());
        self.operators_after(first, left, least)
    }

    pub(super) fn operators_after(&mut self, first: Span, mut left: ExprId, least: Level) -> ExprId {
        let mut links = 0;
        while let Some((op, level)) = self.binary_operator().filter(|&(_, level)| level >= least) {
            let switches = self.bump().switches;
            let right = self.operators(level.tighter());
            left = self.expr_node(Start { span: first, switches }, ExprKind::Binary { op, left, right });
            self.lengthen_chain(&mut links, MOST_OPERATORS);
        }
        left
    }

    #[inline]
    pub(super) fn binary_operator(&mut self) -> Option<(BinaryOp, Level)> {
        Some(match self.kind() {
            Tok::Equal => (BinaryOp::Equal, Level::Comparing),
            Tok::NotEqual => (BinaryOp::NotEqual, Level::Comparing),
            Tok::Less => (BinaryOp::Less, Level::Comparing),
            Tok::LessEqual => (BinaryOp::LessEqual, Level::Comparing),
            Tok::Greater => (BinaryOp::Greater, Level::Comparing),
            Tok::GreaterEqual => (BinaryOp::GreaterEqual, Level::Comparing),
            Tok::In => (BinaryOp::In, Level::Comparing),
            Tok::Plus => (BinaryOp::Add, Level::Adding),
            Tok::Minus => (BinaryOp::Subtract, Level::Adding),
            Tok::Or => (BinaryOp::Or, Level::Adding),
            Tok::Xor => (BinaryOp::Xor, Level::Adding),
            Tok::Star => (BinaryOp::Multiply, Level::Multiplying),
            Tok::Slash => (BinaryOp::Divide, Level::Multiplying),
            Tok::Div => (BinaryOp::Div, Level::Multiplying),
            Tok::Mod => (BinaryOp::Mod, Level::Multiplying),
            Tok::And => (BinaryOp::And, Level::Multiplying),
            Tok::Shl | Tok::LessLess => (BinaryOp::Shl, Level::Multiplying),
            Tok::Shr | Tok::GreaterGreater => (BinaryOp::Shr, Level::Multiplying),
            Tok::GreaterLess => (BinaryOp::SymmetricDifference, Level::Multiplying),
            Tok::Is => (BinaryOp::Is, Level::Multiplying),
            Tok::As => (BinaryOp::As, Level::Multiplying),
            Tok::StarStar => (BinaryOp::Power, Level::Power),
            Tok::Bar if self.switches().mode == Mode::MacPas => (BinaryOp::Or, Level::Adding),
            Tok::Ampersand if self.switches().mode == Mode::MacPas => (BinaryOp::And, Level::Multiplying),
            _ => return None,
        })
    }

    /// An operand with its prefixes and suffixes.
    pub(super) fn factor(&mut self) -> ExprId {
        self.nested(|parser| {
            let start = parser.start();
            let operand = match parser.kind() {
                Tok::Ident => parser.name(start),
                Tok::Not | Tok::Minus | Tok::Plus | Tok::AtSign => return parser.prefixed(start),
                _ => {
                    let kind = parser.primary(start);
                    parser.expr_node(start, kind)
                }
            };
            parser.suffixes(start, operand)
        })
    }

    #[inline]
    pub(super) fn name(&mut self, start: Start) -> ExprId {
        let is_marked = self.at_specialize() && self.eat(Tok::Specialize);
        let kind = self.ident().map_or(ExprKind::Error, ExprKind::Name);
        let name = self.expr_node(start, kind);
        if is_marked { self.marked_specialization(start, name) } else { name }
    }

    fn prefixed(&mut self, start: Start) -> ExprId {
        let kind = match self.bump().kind {
            Tok::AtSign if self.kind() == Tok::Integer => {
                let label_start = self.start();
                let label = self.label().map_or(ExprKind::Error, ExprKind::Name);
                ExprKind::Address(self.expr_node(label_start, label))
            }
            Tok::AtSign => ExprKind::Address(self.factor()),
            Tok::Not => ExprKind::Unary { op: UnaryOp::Not, operand: self.factor() },
            // A helper applies to the negative number.
            Tok::Minus if self.kind() == Tok::Integer && self.peek(1).kind == Tok::Dot => {
                let digits = self.primary(start);
                let operand = self.expr_node(start, digits);
                let number = self.expr_node(start, ExprKind::Unary { op: UnaryOp::Minus, operand });
                return self.suffixes(start, number);
            }
            sign => {
                let level = if self.has(Switch::IsoUnaryMinus) { Level::Multiplying } else { Level::Power };
                let op = if sign == Tok::Minus { UnaryOp::Minus } else { UnaryOp::Plus };
                ExprKind::Unary { op, operand: self.operators(level) }
            }
        };
        self.expr_node(start, kind)
    }

    fn primary(&mut self, start: Start) -> ExprKind {
        match self.kind() {
            Tok::Integer => {
                let token = self.bump();
                ExprKind::Integer { value: token.value, radix: token.radix }
            }
            Tok::Real => {
                let span = self.bump().span;
                let digits = String::from_utf8_lossy(self.source.context.sources.bytes(span));
                ExprKind::Real(digits.trim_end_matches('.').replace(".e", "e").replace(".E", "e").into())
            }
            Tok::Text => {
                let token = self.bump();
                ExprKind::String(self.source.take_literal(token))
            }
            Tok::Caret if self.ahead.is_empty() => {
                self.token = self.source.control_string();
                self.primary(start)
            }
            Tok::Nil => {
                self.bump();
                ExprKind::Nil
            }
            Tok::LeftParen => {
                self.bump();
                let inner = self.expression();
                self.close(Tok::RightParen);
                ExprKind::Paren(inner)
            }
            Tok::LeftBracket => ExprKind::Brackets(self.list(Tok::RightBracket, Self::value_or_range)),
            Tok::Inherited => self.inherited(start),
            Tok::String | Tok::File => {
                let kind = if self.bump().kind == Tok::String { TypeKind::String(None) } else { TypeKind::File(None) };
                ExprKind::Type(self.type_node(start, kind))
            }
            Tok::Procedure | Tok::Function if self.peek(1).kind != Tok::Ident => self.anonymous_routine(),
            _ => {
                self.expected("an expression");
                ExprKind::Error
            }
        }
    }

    fn inherited(&mut self, start: Start) -> ExprKind {
        self.bump();
        let is_marked = self.at_specialize() && self.eat(Tok::Specialize);
        let inherited = ExprKind::Inherited((self.kind() == Tok::Ident).then(|| self.any_word()));
        if !is_marked {
            return inherited;
        }
        let generic = self.expr_node(start, inherited);
        let specialized = self.specialization(start, generic);
        self.ast()[specialized].kind.clone()
    }

    #[inline]
    pub(super) fn suffixes(&mut self, first: Start, mut base: ExprId) -> ExprId {
        let mut links = 0;
        loop {
            self.lengthen_chain(&mut links, super::DEEPEST_NESTING);
            let start = Start { span: first.span, switches: self.token().switches };
            let kind = match self.kind() {
                Tok::Dot => {
                    self.bump();
                    base = self.member(start, base);
                    continue;
                }
                Tok::LeftParen => {
                    ExprKind::Call { callee: base, arguments: self.list(Tok::RightParen, Self::argument) }
                }
                Tok::LeftBracket => {
                    self.bump();
                    let indices = self.expressions(Self::value_or_range);
                    self.close(Tok::RightBracket);
                    ExprKind::Index { base, indices }
                }
                Tok::Caret => {
                    self.bump();
                    ExprKind::Deref(base)
                }
                Tok::Less if self.can_be_generic(base) && self.at_type_arguments() => {
                    base = self.specialization(start, base);
                    continue;
                }
                _ => return base,
            };
            base = self.expr_node(start, kind);
        }
    }

    fn can_be_generic(&mut self, expr: ExprId) -> bool {
        matches!(self.ast()[expr].kind, ExprKind::Name(_) | ExprKind::Member { .. } | ExprKind::Inherited(Some(_)))
    }

    /// What follows a dot.
    pub(super) fn member(&mut self, start: Start, base: ExprId) -> ExprId {
        let is_marked = self.at_specialize() && self.eat(Tok::Specialize);
        let kind = self.member_name().map_or(ExprKind::Error, |name| ExprKind::Member { base, name });
        let member = self.expr_node(start, kind);
        if is_marked { self.specialization(start, member) } else { member }
    }

    /// From the opening bracket at hand to `closer`.
    #[inline]
    fn list(&mut self, closer: Tok, item: fn(&mut Self) -> ExprId) -> Box<[ExprId]> {
        self.bump();
        let items = if self.at(closer) { Box::default() } else { self.expressions(item) };
        self.close(closer);
        items
    }

    #[inline]
    fn expressions(&mut self, item: fn(&mut Self) -> ExprId) -> Box<[ExprId]> {
        let first = self.exprs.len();
        loop {
            let expr = item(self);
            self.exprs.push(expr);
            if !self.eat(Tok::Comma) {
                return self.exprs.drain(first..).collect();
            }
        }
    }

    fn argument(&mut self) -> ExprId {
        let (start, value) = (self.start(), self.expression());
        if !self.eat(Tok::Colon) {
            return value;
        }
        let (width, decimals) = (self.expression(), self.eat(Tok::Colon).then(|| self.expression()));
        self.expr_node(start, ExprKind::Formatted { value, width, decimals })
    }

    fn value_or_range(&mut self) -> ExprId {
        let (start, low) = (self.start(), self.expression());
        if !self.eat(Tok::DotDot) {
            return low;
        }
        let high = self.expression();
        self.expr_node(start, ExprKind::Range { low, high })
    }

    /// The labels of a `case` arm, and their colon.
    pub(super) fn case_labels(&mut self) -> Box<[ExprId]> {
        let labels = self.expressions(Self::value_or_range);
        self.close(Tok::Colon);
        labels
    }

    /// The value of a typed constant or an initialised variable.
    pub(super) fn initial_value(&mut self) -> ExprId {
        let start = self.start();
        if !self.eat(Tok::LeftParen) {
            return self.expression();
        }
        let kind = self.nested(|parser| match parser.kind() {
            Tok::RightParen => ExprKind::List(Box::default()),
            Tok::Ident if parser.peek(1).kind == Tok::Colon => parser.field_values(),
            _ => match parser.expressions(Self::initial_value) {
                items if items.len() == 1 => ExprKind::Paren(items[0]),
                items => ExprKind::List(items),
            },
        });
        self.close(Tok::RightParen);
        let is_operand = matches!(kind, ExprKind::Paren(_));
        let value = self.expr_node(start, kind);
        if !is_operand {
            return value;
        }
        let operand = self.suffixes(start, value);
        self.operators_after(start.span, operand, Level::Comparing)
    }

    fn field_values(&mut self) -> ExprKind {
        let mut fields = Vec::new();
        while self.kind() == Tok::Ident {
            let name = self.any_word();
            self.expect(Tok::Colon);
            fields.push((name, self.initial_value()));
            if !self.at(Tok::RightParen) && !self.expect(Tok::Semicolon) && self.at(Tok::Comma) {
                self.skip();
            }
        }
        ExprKind::Fields(fields.into())
    }
}
