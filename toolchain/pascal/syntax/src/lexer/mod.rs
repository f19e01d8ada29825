//! Bytes to tokens, within one file or macro. Comments are skipped; a directive is one token.

mod literal;
mod words;

use std::sync::Arc;

use pxx_base::{Diagnostic, FileId, Sources, Span};

pub use self::words::Words;
use crate::ast::Text;
use crate::token::{Tok, Token};
use crate::{Context, Switch, Switches};

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";
const VERTICAL_TAB: u8 = 0x0B;
const FORM_FEED: u8 = 0x0C;
const CTRL_Z: u8 = 0x1A;

const IS_WORD_BYTE: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 256 {
        table[byte] = (byte as u8).is_ascii_alphanumeric() || byte as u8 == b'_';
        byte += 1;
    }
    table
};

pub fn is_word_byte(byte: u8) -> bool {
    IS_WORD_BYTE[usize::from(byte)]
}

fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

/// A stretch of one source file, and how far it has been read.
#[derive(Clone)]
pub struct Input {
    pub file: FileId,
    bytes: Arc<[u8]>,
    base: u32,
    at: usize,
    end: usize,
    pub has_bom: bool,
}

impl Input {
    pub fn of_file(sources: &Sources, file: FileId) -> Self {
        let source = &sources.files[file];
        let has_bom = source.bytes.starts_with(UTF8_BOM);
        let at = if has_bom { UTF8_BOM.len() } else { 0 };
        Self { file, bytes: source.bytes.clone(), base: source.base, at, end: source.bytes.len(), has_bom }
    }

    /// The part of this input's file that `span` covers.
    pub fn part(&self, span: Span) -> Self {
        Self { at: (span.start - self.base) as usize, end: (span.end - self.base) as usize, ..self.clone() }
    }

    /// What has not been read.
    pub fn rest(&self) -> &[u8] {
        &self.bytes[self.at..self.end]
    }

    pub fn rest_span(&self) -> Span {
        Span { start: self.base + self.at as u32, end: self.base + self.end as u32 }
    }

    pub fn skip(&mut self, count: usize) {
        self.at += count;
    }

    pub fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) -> &[u8] {
        let start = self.at;
        self.at += self.rest().iter().take_while(|&&byte| wanted(byte)).count();
        &self.bytes[start..self.at]
    }

    /// The byte `ahead` places on, or 0 past the end.
    #[inline]
    pub fn peek(&self, ahead: usize) -> u8 {
        if self.at + ahead < self.end { self.bytes[self.at + ahead] } else { 0 }
    }

    #[inline]
    fn span_from(&self, start: usize) -> Span {
        Span { start: self.base + start as u32, end: self.base + self.at as u32 }
    }
}

/// Reads from an [`Input`] under the switches of the moment.
pub struct Lexer<'a> {
    pub input: &'a mut Input,
    pub switches: &'a Switches,
    pub context: &'a mut Context,
    pub words: &'a mut Words,
    pub literals: &'a mut Vec<Text>,
}

impl Lexer<'_> {
    /// Reads the next token if it is a word or one of the commonest symbols. Small enough to be inlined, so that
    /// the token is written once, in its final place.
    #[inline(always)]
    pub fn next_if_common(&mut self) -> Option<Token> {
        self.input.skip_while(|byte| matches!(byte, b' ' | b'\n' | b'\r' | b'\t'));
        let (start, first) = (self.input.at, self.input.peek(0));
        let kind = match first {
            _ if starts_word(first) => return Some(self.word()),
            b';' => Tok::Semicolon,
            b',' => Tok::Comma,
            b')' => Tok::RightParen,
            b'[' => Tok::LeftBracket,
            b']' => Tok::RightBracket,
            b'=' => Tok::Equal,
            b'(' if !matches!(self.input.peek(1), b'*' | b'.') => Tok::LeftParen,
            _ => return None,
        };
        self.input.at += 1;
        Some(Token::new(kind, self.input.span_from(start)))
    }

    /// The span of a `Directive` is its text, without the `$` and the brackets.
    pub fn next(&mut self) -> Token {
        loop {
            if let Some(token) = self.next_if_common() {
                return token;
            }
            let start = self.input.at;
            let (kind, len) = match (self.input.peek(0), self.input.peek(1)) {
                _ if self.input.rest().is_empty() => (Tok::Eof, 0),
                (0 | VERTICAL_TAB | FORM_FEED | CTRL_Z, _) => {
                    self.input.at += 1;
                    continue;
                }
                (b'{', _) | (b'(', b'*') | (b'/', b'/') => match self.comment() {
                    Some(directive) => return directive,
                    None => continue,
                },
                (b'0'..=b'9' | b'$' | b'%', _) | (b'&', b'0'..=b'7') => return self.number(),
                (b'\'' | b'#', _) => return self.string(),
                (b'&', next) if starts_word(next) => {
                    self.input.at += 1;
                    return Token { kind: Tok::Ident, word: Tok::Ident, ..self.word() };
                }
                (b':', b'=') => (Tok::Assign, 2),
                (b':', _) => (Tok::Colon, 1),
                (b'(', b'.') => (Tok::LeftBracket, 2),
                (b'.', b'.') if self.input.peek(2) == b'.' => (Tok::Ellipsis, 3),
                (b'.', b'.') => (Tok::DotDot, 2),
                (b'.', b')') => (Tok::RightBracket, 2),
                (b'.', _) => (Tok::Dot, 1),
                (b'+', b'=') => (Tok::PlusAssign, 2),
                (b'+', _) => (Tok::Plus, 1),
                (b'-', b'=') => (Tok::MinusAssign, 2),
                (b'-', _) => (Tok::Minus, 1),
                (b'*', b'=') => (Tok::StarAssign, 2),
                (b'*', b'*') => (Tok::StarStar, 2),
                (b'*', _) => (Tok::Star, 1),
                (b'/', b'=') => (Tok::SlashAssign, 2),
                (b'/', _) => (Tok::Slash, 1),
                (b'<', b'>') => (Tok::NotEqual, 2),
                (b'<', b'=') => (Tok::LessEqual, 2),
                (b'<', b'<') => (Tok::LessLess, 2),
                (b'<', _) => (Tok::Less, 1),
                (b'>', b'=') => (Tok::GreaterEqual, 2),
                (b'>', b'>') => (Tok::GreaterGreater, 2),
                (b'>', b'<') => (Tok::GreaterLess, 2),
                (b'>', _) => (Tok::Greater, 1),
                (b'^', _) => (Tok::Caret, 1),
                (b'@', _) => (Tok::AtSign, 1),
                (b'&', _) => (Tok::Ampersand, 1),
                (b'|', _) => (Tok::Bar, 1),
                _ => {
                    self.stray_character();
                    continue;
                }
            };
            self.input.at += len;
            return Token::new(kind, self.input.span_from(start));
        }
    }

    #[inline(always)]
    fn word(&mut self) -> Token {
        let (start, rest) = (self.input.at, self.input.rest());
        let len = rest.iter().position(|&byte| !is_word_byte(byte)).unwrap_or(rest.len());
        let (name, word) = self.words.look_up(&mut self.context.names, rest, len);
        self.input.at += len;
        let kind = if word.is_reserved(self.switches) { word } else { Tok::Ident };
        Token { word, name, ..Token::new(kind, self.input.span_from(start)) }
    }

    /// Skips the comment that starts here, and returns it if it is a directive.
    fn comment(&mut self) -> Option<Token> {
        let (open, close): (&[u8], &[u8]) = match self.input.peek(0) {
            b'{' => (b"{", b"}"),
            b'(' => (b"(*", b"*)"),
            _ => {
                self.input.skip_while(|byte| byte != b'\n' && byte != b'\r');
                return None;
            }
        };
        let start = self.input.at;
        self.input.at += open.len();
        let opening = self.input.span_from(start);
        let is_directive = self.input.peek(0) == b'$';
        let nests = self.switches.has(Switch::NestedComments);
        let mut depth = 1;
        while depth > 0 {
            self.input.skip_while(|byte| byte != close[0] && byte != open[0]);
            let rest = self.input.rest();
            if rest.is_empty() {
                let mut error = Diagnostic::error(opening, "this comment is never closed");
                if depth > 1 {
                    error = error.help("comments nest in this mode, so each opening inside it needs its own end");
                }
                self.context.diagnostics.report(error);
                return None;
            } else if rest.starts_with(close) {
                (depth, self.input.at) = (depth - 1, self.input.at + close.len());
            } else if nests && rest.starts_with(open) && !rest.starts_with(b"(*)") {
                (depth, self.input.at) = (depth + 1, self.input.at + open.len());
            } else {
                self.input.at += 1;
            }
        }
        let end = self.input.span_from(start).end - close.len() as u32;
        is_directive.then(|| Token::new(Tok::Directive, Span { start: opening.end + 1, end }))
    }

    /// Skips text that need not be Pascal, up to the next directive or the end of the input.
    pub fn next_directive(&mut self) -> Token {
        loop {
            self.input.skip_while(|byte| !matches!(byte, b'{' | b'(' | b'/' | b'\''));
            match (self.input.peek(0), self.input.peek(1)) {
                (0, _) => return Token::new(Tok::Eof, self.input.rest_span()),
                (b'{', _) | (b'(', b'*') | (b'/', b'/') => {
                    if let Some(directive) = self.comment() {
                        return directive;
                    }
                }
                (b'\'', _) => self.skip_quoted(b'\''),
                _ => self.input.at += 1,
            }
        }
    }

    /// Collects assembler text up to its `end`, or up to a directive.
    pub fn next_in_assembler(&mut self, pieces: &mut Vec<(Box<[u8]>, Span)>) -> Token {
        let mut keep = |input: &Input, start: usize, end: usize| {
            let span = Span { start: input.base + start as u32, end: input.base + end as u32 };
            pieces.push((input.bytes[start..end].into(), span));
        };
        let mut start = self.input.at;
        loop {
            self.input.skip_while(|byte| !is_word_byte(byte) && !b"{(/'\"@.".contains(&byte));
            let at = self.input.at;
            match (self.input.peek(0), self.input.peek(1)) {
                (0, _) => {
                    keep(self.input, start, at);
                    return Token::new(Tok::Eof, self.input.rest_span());
                }
                (b'{', _) | (b'(', b'*') | (b'/', b'/') => {
                    keep(self.input, start, at);
                    if let Some(directive) = self.comment() {
                        return directive;
                    }
                    start = self.input.at;
                }
                (quote @ (b'\'' | b'"'), _) => self.skip_quoted(quote),
                (first, _) if starts_word(first) => match self.word() {
                    token if token.kind == Tok::End => {
                        keep(self.input, start, at);
                        return token;
                    }
                    _ => {}
                },
                // A label such as `@end` does not end the block.
                (b'@' | b'.' | b'0'..=b'9', _) => {
                    self.input.at += 1;
                    self.input.skip_while(is_word_byte);
                }
                _ => self.input.at += 1,
            }
        }
    }

    fn skip_quoted(&mut self, quote: u8) {
        self.input.at += 1;
        self.input.skip_while(|byte| byte != quote && byte != b'\n' && byte != b'\r');
        self.input.at += usize::from(self.input.peek(0) == quote);
    }

    #[cold]
    fn stray_character(&mut self) {
        let (start, byte) = (self.input.at, self.input.peek(0));
        self.input.at += 1;
        let error = if start == 0 && matches!((byte, self.input.peek(0)), (0xFF, 0xFE) | (0xFE, 0xFF)) {
            let span = self.input.span_from(start);
            self.input.at = self.input.end;
            Diagnostic::error(span, "this file is in UTF-16").help("save it as UTF-8")
        } else if byte.is_ascii_graphic() {
            let error = Diagnostic::error(self.input.span_from(start), format!("stray `{}`", char::from(byte)));
            if byte == b'"' { error.help("strings stand in single quotes") } else { error }
        } else {
            self.input.skip_while(|byte| !byte.is_ascii());
            Diagnostic::error(self.input.span_from(start), format!("stray byte ${byte:02X}"))
                .help("outside strings and comments, source is printable ASCII")
        };
        self.context.diagnostics.report(error);
    }

    fn error(&mut self, start: usize, message: &str) {
        self.context.diagnostics.report(Diagnostic::error(self.input.span_from(start), message));
    }
}
