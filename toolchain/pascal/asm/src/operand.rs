//! Reads operands. In both syntaxes an address is a sum of registers, a constant and at most one symbol.

use iced_x86::Register;
use pxx_base::{Diagnostic, Map, Span};

use crate::spelling::{general_register, register_named, size_named};
use crate::words::{Kind, Token};
use crate::{Checked, Handle, Meaning, Names, Place, Target};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Label(usize),
    Target(Target),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sum {
    pub constant: i64,
    pub base: Option<Register>,
    pub index: Option<(Register, u32)>,
    pub anchor: Option<Anchor>,
    /// A label that is subtracted.
    pub origin: Option<usize>,
    pub segment: Option<Register>,
    /// As written, and as a variable's or a field's type has it.
    pub size: Option<u64>,
    pub implied_size: Option<u64>,
    pub members: Option<Handle>,
    pub is_memory: bool,
    pub is_immediate: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Register(Register),
    Memory(Sum),
    Immediate(Sum),
    /// A label or a routine, with nothing to say whether it is meant to be read.
    Code(Sum),
}

pub struct Reader<'a> {
    pub tokens: &'a [Token],
    /// Of the last token that was taken.
    pub span: Span,
    pub is_intel: bool,
    pub word: u64,
    pub labels: &'a Map<String, usize>,
    pub names: &'a mut dyn Names,
}

/// From the loosest.
const OPERATORS: [&[&str]; 4] =
    [&["or", "xor", "|", "^"], &["and", "&"], &["+", "-"], &["*", "/", "mod", "shl", "shr", "<", ">"]];

impl Sum {
    pub fn number(constant: i64) -> Sum {
        Sum { constant, ..Sum::default() }
    }

    fn has_registers(&self) -> bool {
        self.base.is_some() || self.index.is_some()
    }

    pub fn as_number(&self) -> Option<i64> {
        (!self.has_registers() && self.anchor.is_none() && self.origin.is_none()).then_some(self.constant)
    }

    /// The right side says what is meant, if it has a type.
    fn plus(self, right: Sum) -> Option<Sum> {
        let one = |left: bool, right: bool| (!(left && right)).then_some(());
        one(self.anchor.is_some(), right.anchor.is_some()).and(one(self.origin.is_some(), right.origin.is_some()))?;
        let mut bases = self.base.into_iter().chain(right.base);
        let base = bases.next();
        let mut indices = self.index.into_iter().chain(right.index).chain(bases.map(|second| (second, 1)));
        let sum = Sum {
            constant: self.constant.wrapping_add(right.constant),
            base,
            index: indices.next(),
            anchor: self.anchor.or(right.anchor),
            origin: self.origin.or(right.origin),
            segment: self.segment.or(right.segment),
            size: self.size.or(right.size),
            implied_size: right.implied_size.or(self.implied_size),
            members: right.members.or(self.members),
            is_memory: self.is_memory || right.is_memory,
            is_immediate: self.is_immediate || right.is_immediate,
        };
        indices.next().is_none().then_some(sum)
    }

    fn scaled(self, factor: i64) -> Option<Sum> {
        let is_register = self.index.is_none() && self.anchor.is_none() && self.constant == 0;
        let index = self.base.filter(|_| is_register && matches!(factor, 1 | 2 | 4 | 8))?;
        Some(Sum { index: Some((index, factor as u32)), ..Sum::default() })
    }

    fn combined(self, operator: &str, right: Sum) -> Option<Sum> {
        let value = match (operator, self.as_number(), right.as_number()) {
            ("+", ..) => return self.plus(right),
            ("-", _, Some(right)) => return self.plus(Sum::number(right.wrapping_neg())),
            ("-", ..) if let (Some(Anchor::Label(label)), false) = (right.anchor, right.has_registers()) => {
                return self.plus(Sum { origin: Some(label), ..Sum::number(right.constant.wrapping_neg()) });
            }
            ("*", None, Some(factor)) => return self.scaled(factor),
            ("*", Some(factor), None) => return right.scaled(factor),
            (_, Some(left), Some(right)) => match operator {
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right)?,
                "mod" => left.checked_rem(right)?,
                "shl" | "<" => left.checked_shl(right.try_into().ok()?)?,
                "shr" | ">" => left.cast_unsigned().checked_shr(right.try_into().ok()?)?.cast_signed(),
                "and" | "&" => left & right,
                "or" | "|" => left | right,
                _ => left ^ right,
            },
            _ => return None,
        };
        Some(Sum { is_immediate: self.is_immediate, ..Sum::number(value) })
    }
}

impl Reader<'_> {
    pub fn error<T>(&self, message: impl Into<String>) -> Checked<T> {
        Err(Diagnostic::error(self.span, message))
    }

    pub fn next(&mut self) -> Option<Kind> {
        let token = self.tokens.split_off_first()?;
        self.span = token.span;
        Some(token.kind.clone())
    }

    fn is_at(&self, distance: usize, text: &str) -> bool {
        self.tokens.get(distance).is_some_and(|token| match &token.kind {
            Kind::Word(word) => word == text,
            Kind::Sign(sign) => text.as_bytes() == [*sign],
            _ => false,
        })
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.is_at(0, text) && self.next().is_some()
    }

    fn expect(&mut self, text: &str) -> Checked<()> {
        if self.eat(text) { Ok(()) } else { self.error(format!("expected `{text}` after this")) }
    }

    /// Items with commas between them, up to the end of the statement.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        let mut items = Vec::new();
        while !self.tokens.is_empty() {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn operand(&mut self) -> Checked<Operand> {
        let (is_immediate, is_indirect) = (!self.is_intel && self.eat("$"), !self.is_intel && self.eat("*"));
        let sum = self.sum()?;
        let is_code = matches!(sum.anchor, Some(Anchor::Label(_) | Anchor::Target(Target::Symbol(_))));
        Ok(match sum {
            _ if (is_immediate || sum.is_immediate) && !sum.has_registers() => Operand::Immediate(sum),
            _ if is_immediate => return self.error("an immediate operand cannot have a register or a local variable"),
            Sum { base: Some(register), index: None, constant: 0, anchor: None, is_memory: false, .. } => {
                Operand::Register(register)
            }
            _ if sum.is_memory || is_indirect || is_code && sum.size.is_some() => Operand::Memory(sum),
            _ if sum.has_registers() => return self.error("an address with a register needs brackets"),
            _ if is_code => Operand::Code(sum),
            _ if self.is_intel => Operand::Immediate(sum),
            _ => Operand::Memory(sum),
        })
    }

    pub fn sum(&mut self) -> Checked<Sum> {
        self.binary(0)
    }

    fn binary(&mut self, level: usize) -> Checked<Sum> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.eat(operator)) {
            if matches!(*operator, "<" | ">") {
                self.expect(operator)?;
            }
            let right = self.binary(level + 1)?;
            left = self.valid(left.combined(operator, right))?;
        }
        // In AT&T syntax the registers follow the whole displacement.
        if level == 0 && !self.is_intel && self.eat("(") {
            let registers = self.parenthesised()?;
            left = self.valid(left.plus(registers))?;
        }
        Ok(left)
    }

    fn valid(&self, sum: Option<Sum>) -> Checked<Sum> {
        sum.map_or_else(|| self.error("this is neither a constant nor an address that an instruction can have"), Ok)
    }

    fn unary(&mut self) -> Checked<Sum> {
        for (sign, operator, left) in [("-", "-", 0), ("+", "+", 0), ("not", "xor", -1), ("~", "xor", -1)] {
            if self.eat(sign) {
                let value = self.unary()?;
                return self.valid(Sum::number(left).combined(operator, value));
            }
        }
        if self.eat("type") || self.eat("sizeof") {
            let size = self.unary()?.implied_size;
            return size.map_or_else(|| self.error("this has no size"), |size| Ok(Sum::number(size as i64)));
        }
        if self.is_intel && self.eat("offset") {
            return Ok(Sum { is_immediate: true, is_memory: false, ..self.unary()? });
        }
        if self.is_intel && ["short", "near", "rel"].iter().any(|word| self.eat(word)) {
            self.eat("ptr");
            return self.unary();
        }
        if let Some(Token { kind: Kind::Word(word), .. }) = self.tokens.first()
            && let Some(size) =
                size_named(word).filter(|_| self.is_intel && (self.is_at(1, "ptr") || self.is_at(1, "[")))
        {
            self.next();
            self.eat("ptr");
            return Ok(Sum { size: Some(size), ..self.unary()? });
        }
        let first = self.primary()?;
        self.postfix(first)
    }

    fn postfix(&mut self, mut sum: Sum) -> Checked<Sum> {
        loop {
            let more = if self.is_intel && self.eat("[") {
                Sum { implied_size: None, ..self.bracketed()? }
            } else if self.is_intel && sum.members.is_some() && self.eat("(") {
                let cast = self.parenthesised()?;
                Sum { implied_size: None, members: None, ..cast }
            } else if self.eat(".") {
                let Some(Kind::Word(name)) = self.next() else { return self.error("expected a field's name") };
                let member = sum.members.and_then(|of| self.names.find_member(of, name.trim_start_matches('&')));
                let meaning = member.map_or_else(|| self.names.find(&name, self.span), Ok)?;
                let (Meaning::Value { place: Place::Offset(_), .. } | Meaning::Constant(_)) = meaning else {
                    return self.error(format!("`{name}` is no field of what comes before it"));
                };
                Sum { is_memory: sum.has_registers(), ..self.meant(meaning)? }
            } else if self.eat("@") || self.eat("wrt") {
                sum = self.through_table(sum)?;
                continue;
            } else {
                return Ok(sum);
            };
            sum = self.valid(sum.plus(more))?;
        }
    }

    /// `@GOTPCREL`, `@PLT`, and their Intel forms `wrt ..gotpcrel` and `wrt ..plt`.
    fn through_table(&mut self, sum: Sum) -> Checked<Sum> {
        while self.eat(".") {}
        match (self.next(), sum.anchor) {
            (Some(Kind::Word(word)), _) if word == "plt" => Ok(sum),
            (Some(Kind::Word(word)), Some(Anchor::Target(Target::Symbol(symbol)))) if word == "gotpcrel" => {
                Ok(Sum { anchor: Some(Anchor::Target(Target::Cell(symbol))), implied_size: None, ..sum })
            }
            _ => Err(Diagnostic::not_implemented(self.span, "this kind of reference to a symbol")),
        }
    }

    fn bracketed(&mut self) -> Checked<Sum> {
        let inside = self.sum()?;
        self.expect("]")?;
        let is_register =
            inside.base.is_some() && inside.constant == 0 && !inside.is_memory && inside.members.is_some();
        Ok(Sum {
            is_memory: true,
            is_immediate: false,
            implied_size: inside.implied_size.filter(|_| !is_register),
            ..inside
        })
    }

    /// In AT&T syntax it may be `(base, index, scale)`.
    fn parenthesised(&mut self) -> Checked<Sum> {
        let mut inside = if self.is_at(0, ",") { Sum::default() } else { self.sum()? };
        if !self.is_intel && self.eat(",") {
            let index = self.sum()?;
            let scale = if self.eat(",") { self.sum()?.as_number() } else { Some(1) };
            inside = self.valid(scale.and_then(|scale| inside.plus(index.scaled(scale)?)))?;
        }
        self.expect(")")?;
        Ok(Sum { is_memory: inside.is_memory || !self.is_intel && inside.has_registers(), ..inside })
    }

    fn primary(&mut self) -> Checked<Sum> {
        match self.next() {
            Some(Kind::Number(value)) => Ok(Sum::number(value)),
            Some(Kind::Text(bytes)) if bytes.len() <= 8 => {
                Ok(Sum::number(bytes.iter().fold(0, |value, &byte| value << 8 | i64::from(byte))))
            }
            Some(Kind::Sign(b'(')) => self.parenthesised(),
            Some(Kind::Sign(b'[')) if self.is_intel => self.bracketed(),
            Some(Kind::Word(word)) => self.named(&word),
            _ => self.error("expected an operand"),
        }
    }

    fn named(&mut self, word: &str) -> Checked<Sum> {
        let register = if self.is_intel { Some(word) } else { word.strip_prefix('%') }.and_then(register_named);
        match register.filter(|&register| self.word == 8 || !self.is_intel || crate::spelling::exists_on_i386(register))
        {
            Some(segment) if segment.is_segment_register() && self.eat(":") => {
                Ok(Sum { segment: Some(segment), is_memory: true, ..self.binary(2)? })
            }
            Some(Register::ST0) if self.eat("(") => match self.parenthesised()?.as_number() {
                Some(number @ 0..8) => Ok(Sum { base: Some(Register::ST0 + number as u32), ..Sum::default() }),
                _ => self.error("the x87 has the registers 0 to 7"),
            },
            Some(register) => Ok(Sum { base: Some(register), ..Sum::default() }),
            None if let Some(&label) = self.labels.get(word) => {
                Ok(Sum { anchor: Some(Anchor::Label(label)), ..Sum::default() })
            }
            None => {
                let name = match word {
                    "@result" | "__result" => "result",
                    "__self" => "self",
                    _ if word.starts_with(['@', '.']) => {
                        return self.error(format!("this block has no label `{word}`"));
                    }
                    _ if word.starts_with('%') => return self.error(format!("there is no register `{word}`")),
                    _ => word.trim_start_matches('&'),
                };
                let meaning = self.names.find(name, self.span)?;
                self.meant(meaning)
            }
        }
    }

    fn meant(&self, meaning: Meaning) -> Checked<Sum> {
        let (place, size, members) = match meaning {
            Meaning::Constant(value) => return Ok(Sum::number(value)),
            Meaning::Routine(routine) => {
                return Ok(Sum { anchor: Some(Anchor::Target(Target::Symbol(routine))), ..Sum::default() });
            }
            Meaning::Value { place, size, members } => (place, size, members),
        };
        let (sum, pointer) =
            (Sum { implied_size: Some(size), members, ..Sum::default() }, |number| general_register(number, self.word));
        Ok(match place {
            Place::Offset(constant) => Sum { constant, ..sum },
            Place::Memory(target, constant) => {
                let base = matches!(target, Target::Variable(_)).then(|| pointer(5));
                Sum { constant, base, anchor: Some(Anchor::Target(target)), is_memory: true, ..sum }
            }
            Place::Stack { offset, has_frame } => {
                Sum { constant: offset, base: Some(pointer(4 + u8::from(has_frame))), is_memory: true, ..sum }
            }
            Place::Register(number) => Sum { base: Some(general_register(number, size)), ..sum },
            Place::Vector(number) => Sum { base: Some(Register::XMM0 + u32::from(number)), ..sum },
        })
    }
}
