//! Numbers and strings.

use super::{Lexer, starts_word};
use crate::CODE_PAGE_UTF8;
use crate::ast::Text;
use crate::token::{Tok, Token};

/// A string literal as its pieces are read. It turns wide at the first piece that needs it.
#[derive(Default)]
struct Pieces {
    bytes: Vec<u8>,
    wide: Option<Vec<u16>>,
}

impl Pieces {
    fn widen(&mut self) -> &mut Vec<u16> {
        self.wide.get_or_insert_with(|| self.bytes.iter().map(|&byte| byte.into()).collect())
    }

    fn push_bytes(&mut self, bytes: &[u8]) {
        match &mut self.wide {
            Some(wide) => wide.extend(bytes.iter().map(|&byte| u16::from(byte))),
            None => self.bytes.extend_from_slice(bytes),
        }
    }
}

impl Lexer<'_> {
    pub(super) fn number(&mut self) -> Token {
        let start = self.input.at;
        let (radix, value) = self.digits();
        let has_fraction = radix == 10 && self.fraction();
        let has_exponent = radix == 10 && self.exponent();
        if has_fraction || has_exponent || radix == 10 && value.is_none() {
            return Token::new(Tok::Real, self.input.span_from(start));
        }
        if value.is_none() {
            self.error(start, "this number does not fit in 64 bits");
        }
        Token { radix, value: value.unwrap_or(0), ..Token::new(Tok::Integer, self.input.span_from(start)) }
    }

    /// Reads an integer with its prefix. Returns the radix, and the value unless it overflows.
    fn digits(&mut self) -> (u8, Option<u64>) {
        let start = self.input.at;
        let radix = match self.input.peek(0) {
            b'$' => 16,
            b'&' => 8,
            b'%' => 2,
            _ => 10,
        };
        self.input.at += usize::from(radix != 10);
        let (first, mut value) = (self.input.at, Some(0u64));
        while let Some(digit) = char::from(self.input.peek(0)).to_digit(radix) {
            value = value.and_then(|value| value.checked_mul(radix.into())?.checked_add(digit.into()));
            self.input.at += 1;
        }
        if self.input.at == first {
            self.error(start, "expected the digits of a number");
        }
        (radix as u8, value)
    }

    /// `1.` is a real, but `1..2`, `(.1.)` and `1.ToString` begin with an integer.
    fn fraction(&mut self) -> bool {
        let next = self.input.peek(1);
        if self.input.peek(0) != b'.' || matches!(next, b'.' | b')') || starts_word(next) && !self.is_exponent(1) {
            return false;
        }
        self.input.at += 1;
        self.input.skip_while(|byte| byte.is_ascii_digit());
        true
    }

    fn is_exponent(&self, at: usize) -> bool {
        let sign = usize::from(matches!(self.input.peek(at + 1), b'+' | b'-'));
        self.input.peek(at).eq_ignore_ascii_case(&b'e') && self.input.peek(at + 1 + sign).is_ascii_digit()
    }

    fn exponent(&mut self) -> bool {
        let found = self.is_exponent(0);
        if found {
            self.input.at += 2;
            self.input.skip_while(|byte| byte.is_ascii_digit());
        }
        found
    }

    /// Reads the string that starts with the `^` just read, which only the parser can tell from a pointer's.
    pub fn control_string(&mut self) -> Token {
        self.input.at = self.input.at.saturating_sub(1);
        self.string()
    }

    pub(super) fn string(&mut self) -> Token {
        let (start, mut pieces) = (self.input.at, Pieces::default());
        loop {
            match (self.input.peek(0), self.input.peek(1)) {
                (b'\'', _) => self.quoted(&mut pieces),
                (b'#', _) => self.character_code(&mut pieces),
                (b'^', control @ 1..) => {
                    pieces.push_bytes(&[control.to_ascii_uppercase() ^ 0x40]);
                    self.input.at += 2;
                }
                _ => break,
            }
        }
        self.literals.push(match pieces.wide {
            Some(wide) => Text::Wide(wide.into()),
            None => Text::Bytes(pieces.bytes.into()),
        });
        Token { value: self.literals.len() as u64 - 1, ..Token::new(Tok::Text, self.input.span_from(start)) }
    }

    fn quoted(&mut self, pieces: &mut Pieces) {
        let start = self.input.at;
        let is_utf8 = self.input.has_bom || self.switches.code_page == Some(CODE_PAGE_UTF8);
        self.input.at += 1;
        let run = self.input.skip_while(|byte| !matches!(byte, b'\'' | b'\n' | b'\r'));
        if !is_utf8 || run.is_ascii() {
            pieces.push_bytes(run);
        } else if let Ok(text) = str::from_utf8(run) {
            pieces.widen().extend(text.encode_utf16());
        } else {
            self.error(start, "this string is not valid UTF-8, which the file's BOM or code page promises");
        }
        if self.input.peek(0) != b'\'' {
            return self.error(start, "this string is not closed on its line");
        }
        self.input.at += 1;
        if self.input.peek(0) == b'\'' {
            pieces.push_bytes(b"'");
        }
    }

    fn character_code(&mut self, pieces: &mut Pieces) {
        let start = self.input.at;
        self.input.at += 1;
        let (radix, code) = self.digits();
        let is_long_hex = radix == 16 && self.input.at - start > "#$FF".len();
        match code {
            Some(code @ 0..=0xFF) if !is_long_hex => pieces.push_bytes(&[code as u8]),
            Some(code @ 0..=0xFFFF) => pieces.widen().push(code as u16),
            _ => match code.and_then(|code| char::from_u32(code.try_into().ok()?)) {
                Some(character) => pieces.widen().extend_from_slice(character.encode_utf16(&mut [0; 2])),
                None => self.error(start, "no character has this code"),
            },
        }
    }
}
