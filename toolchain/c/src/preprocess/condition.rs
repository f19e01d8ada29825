//! The expression of `#if`, in integers of 64 bits.

use pxx_base::Span;

use super::Preprocessor;
use crate::lexer::{Kind, Token};
use crate::literals;
use crate::parse::{MAX_DEPTH, is_builtin, is_known_attribute, precedence};

#[derive(Clone, Copy)]
struct Number {
    bits: i64,
    is_unsigned: bool,
}

impl From<bool> for Number {
    fn from(truth: bool) -> Number {
        Number { bits: truth.into(), is_unsigned: false }
    }
}

impl<'a> Preprocessor<'a, '_> {
    pub(super) fn condition(&mut self, span: Span, tokens: &[Token<'a>]) -> bool {
        let tokens = self.within(tokens, |this| this.answer_questions());
        let mut reader = Reader { rest: &tokens, char_is_signed: self.char_is_signed, depth: 0 };
        let value = reader.expression(0, true).and_then(|value| reader.expect("").map(|()| value));
        value.map_err(|message| self.error(span, message)).is_ok_and(|value| value.bits != 0)
    }

    /// Expands macros, and puts 0 or 1 for `defined` and its kin.
    fn answer_questions(&mut self) -> Vec<Token<'a>> {
        let mut answered = Vec::new();
        loop {
            let token = self.next_expanded();
            if token.kind == Kind::End {
                return answered;
            }
            if !matches!(token.text, "defined" | "__has_include" | "__has_builtin" | "__has_attribute") {
                answered.push(token);
                continue;
            }
            let mut operand = vec![self.next_unexpanded()];
            if operand[0].text == "(" {
                operand = std::iter::repeat_with(|| self.next_unexpanded())
                    .take_while(|token| !matches!(token.text, ")" | ""))
                    .collect();
            }
            let name = operand.first().map_or("", |name| name.text);
            let holds = match token.text {
                "__has_include" => matches!(self.find_header(&operand), Some((_, Ok(_)))),
                "__has_builtin" => is_builtin(name),
                "__has_attribute" => is_known_attribute(name),
                _ => self.macro_name(token.span, &operand).is_some_and(|name| self.is_defined(name.text)),
            };
            answered.push(Token::new(Kind::Number, if holds { "1" } else { "0" }, token.span));
        }
    }
}

struct Reader<'t, 'a> {
    rest: &'t [Token<'a>],
    char_is_signed: bool,
    depth: usize,
}

impl<'a> Reader<'_, 'a> {
    fn peek(&self) -> &'a str {
        self.rest.first().map_or("", |token| token.text)
    }

    fn expect(&mut self, text: &str) -> Result<(), String> {
        if self.peek() != text {
            return Err(format!("this condition cannot go on with `{}`", self.peek()));
        }
        self.rest.split_off_first();
        Ok(())
    }

    /// Operators that bind at least as tightly as `least`. Only a part that `is_live` can divide by zero.
    fn expression(&mut self, least: u8, is_live: bool) -> Result<Number, String> {
        let mut left = self.operand(is_live)?;
        while let Some(level) = precedence(self.peek()).filter(|&level| level >= least) {
            let op = self.peek();
            self.expect(op)?;
            let is_decided = op == "&&" && left.bits == 0 || op == "||" && left.bits != 0;
            let right = self.expression(level + 1, is_live && !is_decided)?;
            if matches!(op, "/" | "%") && right.bits == 0 && is_live {
                return Err("this condition divides by zero".into());
            }
            left = operate(op, left, right);
        }
        if least > 0 || self.expect("?").is_err() {
            return Ok(left);
        }
        let then = self.expression(0, is_live && left.bits != 0)?;
        self.expect(":")?;
        let otherwise = self.expression(0, is_live && left.bits == 0)?;
        Ok(Number {
            is_unsigned: then.is_unsigned || otherwise.is_unsigned,
            ..if left.bits != 0 { then } else { otherwise }
        })
    }

    fn operand(&mut self, is_live: bool) -> Result<Number, String> {
        let token = self.rest.split_off_first().ok_or("this condition ends too early")?;
        self.depth += 1;
        let value = match (token.kind, token.text) {
            _ if self.depth > MAX_DEPTH => return Err("this condition is nested too deeply".into()),
            (Kind::Word, _) => false.into(),
            (Kind::Char, text) => Number { bits: literals::character(text, self.char_is_signed)?, is_unsigned: false },
            (Kind::Number, text) => {
                let literal = literals::integer(text)?;
                Number { bits: literal.value as i64, is_unsigned: literal.is_unsigned || (literal.value as i64) < 0 }
            }
            (_, "(") => self.expression(0, is_live).and_then(|value| self.expect(")").map(|()| value))?,
            (_, "!") => (self.operand(is_live)?.bits == 0).into(),
            (_, "~") => operate("^", self.operand(is_live)?, Number { bits: -1, is_unsigned: false }),
            (_, sign @ ("+" | "-")) => operate(sign, false.into(), self.operand(is_live)?),
            (_, text) => return Err(format!("expected a number in this condition, found `{text}`")),
        };
        self.depth -= 1;
        Ok(value)
    }
}

fn operate(op: &str, left: Number, right: Number) -> Number {
    let is_unsigned = left.is_unsigned || right.is_unsigned && !matches!(op, "<<" | ">>");
    let [a, b] =
        [left, right].map(|Number { bits, .. }| if is_unsigned { i128::from(bits as u64) } else { bits.into() });
    let bits = match op {
        "+" => a + b,
        "-" => a - b,
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b).unwrap_or(0),
        "%" => a.checked_rem(b).unwrap_or(0),
        "<<" => a << b.clamp(0, 64),
        ">>" => a >> b.clamp(0, 64),
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "&&" => return (a != 0 && b != 0).into(),
        "||" => return (a != 0 || b != 0).into(),
        "==" => return (a == b).into(),
        "!=" => return (a != b).into(),
        "<" => return (a < b).into(),
        "<=" => return (a <= b).into(),
        ">" => return (a > b).into(),
        _ => return (a >= b).into(),
    };
    Number { bits: bits as i64, is_unsigned }
}
