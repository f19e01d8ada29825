//! The expressions of `{$if}`, evaluated as they are read.
//!
//! The side of `and` or `or` that cannot matter is read but not evaluated, so that
//! `declared(X) and (X > 1)` is no error.

use std::cmp::Ordering;

use pxx_base::{Diagnostic, Span};

use super::directive::Directive;
use super::settings::letter_switch;
use super::{MOST_INPUTS, Preprocessor, Symbol};
use crate::ast::{ExprId, ExprKind, Ident, Node, Text, TypeKind};
use crate::lexer::{Input, Lexer};
use crate::token::{Tok, Token};
use crate::{Mode, Value};

type Outcome<T = Value> = Result<T, Diagnostic>;

const COMPARING: u8 = 1;

impl Preprocessor<'_> {
    pub(super) fn condition(&mut self, directive: &mut Directive) -> bool {
        let Some(value) = self.evaluate(directive) else { return false };
        truth(&value).unwrap_or_else(|| {
            self.error(directive.span, "a condition must be Boolean");
            false
        })
    }

    pub(super) fn evaluate(&mut self, directive: &mut Directive) -> Option<Value> {
        let mut reader = Reader::new(self, directive.rest.clone(), 0);
        let value = reader.binary(COMPARING).and_then(|value| reader.unknown.take().map_or(Ok(value), Err));
        value.map_err(|error| self.report(error)).ok()
    }
}

struct Reader<'a, 'b> {
    source: &'a mut Preprocessor<'b>,
    input: Input,
    token: Token,
    is_evaluating: bool,
    /// Of macros and parentheses.
    depth: usize,
    /// A name that is no constant stands for its own text, which is good only for comparing with another.
    /// This is the error for any other use.
    unknown: Option<Diagnostic>,
}

impl<'a, 'b> Reader<'a, 'b> {
    fn new(source: &'a mut Preprocessor<'b>, input: Input, depth: usize) -> Self {
        let token = Token::new(Tok::Unread, Span::NONE);
        let mut reader = Self { source, input, token, is_evaluating: true, depth, unknown: None };
        reader.bump();
        reader
    }

    fn bump(&mut self) -> Token {
        let Preprocessor { switches, context, words, literals, .. } = self.source;
        let next = Lexer { input: &mut self.input, switches, context, words, literals }.next();
        std::mem::replace(&mut self.token, next)
    }

    fn eat(&mut self, kind: Tok) -> bool {
        self.token.kind == kind && self.bump().kind == kind
    }

    fn expect(&mut self, kind: Tok) -> Outcome<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.expected(&kind.describe())) }
    }

    fn expected(&self, what: &str) -> Diagnostic {
        Diagnostic::error(self.token.span, format!("expected {what} in this condition"))
    }

    fn word(&mut self) -> Outcome<Ident> {
        if !self.token.kind.is_word() {
            return Err(self.expected("a name"));
        }
        let token = self.bump();
        Ok(Ident { name: token.name, span: token.span })
    }

    fn binary(&mut self, least: u8) -> Outcome {
        let mut left = self.operand()?;
        loop {
            let level = match self.token.kind {
                Tok::Equal | Tok::NotEqual | Tok::Less | Tok::LessEqual | Tok::Greater | Tok::GreaterEqual => COMPARING,
                Tok::In => COMPARING,
                Tok::Plus | Tok::Minus | Tok::Or | Tok::Xor => 2,
                Tok::Star | Tok::Slash | Tok::Div | Tok::Mod | Tok::And | Tok::Shl | Tok::Shr => 3,
                _ => 0,
            };
            if level < least {
                return Ok(left);
            }
            let (operator, was_evaluating) = (self.bump(), self.is_evaluating);
            let is_decided =
                matches!((operator.kind, &left), (Tok::And, Value::Boolean(false)) | (Tok::Or, Value::Boolean(true)));
            self.is_evaluating &= !is_decided;
            let right = self.binary(level + 1)?;
            if self.is_evaluating {
                let unknown = self.unknown.take();
                left = apply(operator.kind, &left, &right).ok_or_else(|| {
                    let message = format!("{} does not apply to these values", operator.kind.describe());
                    unknown.unwrap_or(Diagnostic::error(operator.span, message))
                })?;
            }
            self.is_evaluating = was_evaluating;
        }
    }

    fn operand(&mut self) -> Outcome {
        if self.depth > 4 * MOST_INPUTS {
            return Err(Diagnostic::error(self.token.span, "this condition nests without end"));
        }
        self.depth += 1;
        let value = if self.token.kind == Tok::Ident { self.named() } else { self.unnamed() };
        self.depth -= 1;
        value
    }

    fn unnamed(&mut self) -> Outcome {
        let token = self.bump();
        let invalid = || Diagnostic::error(token.span, "expected a value in this condition");
        Ok(match token.kind {
            Tok::Integer if token.radix == 10 => Value::Integer(token.value.into()),
            Tok::Integer => Value::Integer((token.value as i64).into()),
            Tok::Real => {
                let digits = String::from_utf8_lossy(self.source.context.sources.bytes(token.span));
                Value::Real(digits.parse().map_err(|_| invalid())?)
            }
            Tok::Text => match self.source.take_literal(token) {
                Text::Bytes(bytes) => Value::String(bytes.into()),
                Text::Wide(units) => Value::String(String::from_utf16_lossy(&units).into_bytes()),
            },
            Tok::LeftParen => {
                let value = self.binary(COMPARING)?;
                self.expect(Tok::RightParen)?;
                value
            }
            Tok::LeftBracket => {
                let mut members = Vec::new();
                while !self.eat(Tok::RightBracket) {
                    members.push(self.binary(COMPARING)?);
                    self.eat(Tok::Comma);
                }
                Value::Set(members)
            }
            Tok::Not | Tok::Minus | Tok::Plus => match (token.kind, self.operand()?) {
                (_, value) if !self.is_evaluating => value,
                (Tok::Not, value) => match (truth(&value), value) {
                    (Some(truth), _) => Value::Boolean(!truth),
                    (None, Value::Integer(value)) => Value::Integer(!value),
                    _ => return Err(self.unknown.take().unwrap_or_else(invalid)),
                },
                (sign, value) => apply(sign, &Value::Integer(0), &value).ok_or_else(invalid)?,
            },
            _ => return Err(invalid()),
        })
    }

    fn named(&mut self) -> Outcome {
        let first = self.word()?;
        let is_mac = self.source.switches.mode == Mode::MacPas;
        match self.source.context.names.text(first.name) {
            "true" => return Ok(Value::Boolean(true)),
            "false" => return Ok(Value::Boolean(false)),
            "defined" => return self.is_defined().map(Value::Boolean),
            "undefined" if is_mac => return self.is_defined().map(|is_defined| Value::Boolean(!is_defined)),
            "declared" => return self.is_declared().map(Value::Boolean),
            "option" if is_mac => {
                self.expect(Tok::LeftParen)?;
                let letter = self.word()?;
                self.expect(Tok::RightParen)?;
                let switch = letter_switch(self.source.context.names.text(letter.name));
                return Ok(Value::Boolean(switch.is_some_and(|switch| self.source.switches.has(switch))));
            }
            _ => {}
        }
        if let Some(text) = self.source.macro_text(first.name).filter(|_| self.is_evaluating) {
            let mut inner = Reader::new(self.source, text, self.depth);
            let value = inner.binary(COMPARING);
            self.unknown = inner.unknown.or(self.unknown.take());
            return value;
        }
        if let Some(Symbol::Variable(value)) = self.source.symbols.get(&first.name) {
            return Ok(value.clone());
        }
        let operand = self.designator(first)?;
        if !self.is_evaluating {
            return Ok(Value::Boolean(false));
        }
        let Preprocessor { host, context, tree, .. } = self.source;
        host.evaluate(context, tree.so_far(), operand).or_else(|why| {
            let error = Diagnostic::error(tree.ast[operand].span, why);
            if !matches!(tree.ast[operand].kind, ExprKind::Name(_)) {
                return Err(error);
            }
            self.unknown = Some(error);
            Ok(Value::String(context.names.text(first.name).to_ascii_uppercase().into_bytes()))
        })
    }

    fn is_defined(&mut self) -> Outcome<bool> {
        let has_parentheses = self.eat(Tok::LeftParen);
        let symbol = self.word()?;
        if has_parentheses {
            self.expect(Tok::RightParen)?;
        }
        Ok(self.source.symbols.contains_key(&symbol.name))
    }

    fn is_declared(&mut self) -> Outcome<bool> {
        self.expect(Tok::LeftParen)?;
        let mut path = vec![self.word()?];
        while self.eat(Tok::Dot) {
            path.push(self.word()?);
        }
        let mut arity = usize::from(self.eat(Tok::NotEqual));
        if self.eat(Tok::Less) {
            arity = 1;
            while self.eat(Tok::Comma) {
                arity += 1;
            }
            self.expect(Tok::Greater)?;
        }
        self.expect(Tok::RightParen)?;
        let Preprocessor { host, context, tree, .. } = self.source;
        Ok(self.is_evaluating && tree.has_names && host.declared(context, tree.so_far(), &path, arity))
    }

    /// A dotted name, perhaps applied to another, for the host to evaluate.
    fn designator(&mut self, first: Ident) -> Outcome<ExprId> {
        let mut base = self.node(ExprKind::Name(first), first.span);
        while self.eat(Tok::Dot) {
            let name = self.word()?;
            base = self.node(ExprKind::Member { base, name }, first.span.to(name.span));
        }
        if !self.eat(Tok::LeftParen) {
            return Ok(base);
        }
        let argument = if self.token.kind == Tok::String {
            let (span, switches) = (self.bump().span, self.source.switches_id);
            let ty = self.source.tree.ast.types.push(Node { kind: TypeKind::String(None), span, switches });
            self.node(ExprKind::Type(ty), span)
        } else if self.token.kind == Tok::Integer {
            let token = self.bump();
            self.node(ExprKind::Integer { value: token.value, radix: token.radix }, token.span)
        } else {
            let name = self.word()?;
            self.designator(name)?
        };
        let span = first.span.to(self.token.span);
        self.expect(Tok::RightParen)?;
        Ok(self.node(ExprKind::Call { callee: base, arguments: [argument].into() }, span))
    }

    fn node(&mut self, kind: ExprKind, span: Span) -> ExprId {
        self.source.tree.ast.exprs.push(Node { kind, span, switches: self.source.switches_id })
    }
}

/// The integers 0 and 1 count as Boolean.
fn truth(value: &Value) -> Option<bool> {
    match *value {
        Value::Boolean(value) => Some(value),
        Value::Integer(value @ (0 | 1)) => Some(value == 1),
        _ => None,
    }
}

fn real(value: &Value) -> Option<f64> {
    match *value {
        Value::Integer(value) => Some(value as f64),
        Value::Real(value) => Some(value),
        _ => None,
    }
}

fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Some(left.cmp(right)),
        (Value::String(left), Value::String(right)) => Some(left.cmp(right)),
        (Value::Boolean(_), _) | (_, Value::Boolean(_)) => Some(truth(left)?.cmp(&truth(right)?)),
        _ => real(left)?.partial_cmp(&real(right)?),
    }
}

fn apply(operator: Tok, left: &Value, right: &Value) -> Option<Value> {
    let comparison = |holds: fn(Ordering) -> bool| compare(left, right).map(|order| Value::Boolean(holds(order)));
    match (operator, left, right) {
        (Tok::Equal, ..) => comparison(Ordering::is_eq),
        (Tok::NotEqual, ..) => comparison(Ordering::is_ne),
        (Tok::Less, ..) => comparison(Ordering::is_lt),
        (Tok::LessEqual, ..) => comparison(Ordering::is_le),
        (Tok::Greater, ..) => comparison(Ordering::is_gt),
        (Tok::GreaterEqual, ..) => comparison(Ordering::is_ge),
        (Tok::In, _, Value::Set(members)) => Some(Value::Boolean(members.contains(left))),
        (Tok::Plus, Value::String(left), Value::String(right)) => Some(Value::String([&left[..], right].concat())),
        (_, &Value::Integer(left), &Value::Integer(right)) if operator != Tok::Slash => {
            Some(Value::Integer(match operator {
                Tok::Plus => left.checked_add(right)?,
                Tok::Minus => left.checked_sub(right)?,
                Tok::Star => left.checked_mul(right)?,
                Tok::Div => left.checked_div(right)?,
                Tok::Mod => left.checked_rem(right)?,
                Tok::And => left & right,
                Tok::Or => left | right,
                Tok::Xor => left ^ right,
                Tok::Shl => left.checked_shl(right.try_into().ok()?)?,
                Tok::Shr => left.checked_shr(right.try_into().ok()?)?,
                _ => return None,
            }))
        }
        (Tok::And, ..) => Some(Value::Boolean(truth(left)? & truth(right)?)),
        (Tok::Or, ..) => Some(Value::Boolean(truth(left)? | truth(right)?)),
        (Tok::Xor, ..) => Some(Value::Boolean(truth(left)? ^ truth(right)?)),
        (Tok::Plus, ..) => Some(Value::Real(real(left)? + real(right)?)),
        (Tok::Minus, ..) => Some(Value::Real(real(left)? - real(right)?)),
        (Tok::Star, ..) => Some(Value::Real(real(left)? * real(right)?)),
        (Tok::Slash, ..) => Some(Value::Real(real(left)? / real(right)?)),
        _ => None,
    }
}
