//! Splits assembler text into statements of tokens.

use pxx_base::{Diagnostic, Span};

use crate::{Checked, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// In lower case, with any `@`, `%`, `&` or `.` that starts it.
    Word(String),
    Number(i64),
    Text(Vec<u8>),
    Sign(u8),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn statements(source: Source) -> Checked<Vec<Vec<Token>>> {
    let mut statements = vec![Vec::<Token>::new()];
    for (text, whole) in source.pieces {
        let mut at = 0;
        while let Some(&first) = text.get(at) {
            let tokens = statements.last_mut().expect("there is always one");
            if matches!(first, b'\n' | b'\r' | b';') {
                statements.push(Vec::new());
            } else if !first.is_ascii_whitespace() {
                let follows_value = at > 0 && (is_word_byte(text[at - 1]) || b")]".contains(&text[at - 1]));
                let (kind, length) = token(&text[at..], source.is_intel, follows_value);
                let start = whole.start + at as u32;
                let span = if *whole == Span::NONE { Span::NONE } else { Span { start, end: start + length as u32 } };
                tokens.push(Token { kind: kind.map_err(|message| Diagnostic::error(span, message))?, span });
                at += length - 1;
            }
            at += 1;
        }
    }
    statements.retain(|tokens| !tokens.is_empty());
    Ok(statements)
}

fn token(rest: &[u8], is_intel: bool, follows_value: bool) -> (Result<Kind, &'static str>, usize) {
    let word = |from: usize, also: u8| {
        let length = from + rest[from..].iter().take_while(|&&byte| is_word_byte(byte) || byte == also).count();
        (String::from_utf8_lossy(&rest[..length]).to_ascii_lowercase(), length)
    };
    let starts_word = rest.get(1).is_some_and(|&next| is_word_byte(next));
    let (text, length) = match rest[0] {
        quote @ (b'\'' | b'"') => return text(rest, quote, !is_intel && quote == b'"'),
        b'0'..=b'9' => word(1, b'_'),
        b'$' if is_intel && starts_word => word(1, b'_'),
        b'@' if is_intel => word(1, b'@'),
        b'%' | b'&' if starts_word && is_intel == (rest[0] == b'&') => word(1, b'_'),
        b'.' if starts_word && !follows_value && !is_intel => word(1, b'_'),
        first if is_word_byte(first) => word(1, b'_'),
        sign => return (Ok(Kind::Sign(sign)), 1),
    };
    match rest[0] {
        b'0'..=b'9' | b'$' => (number(&text, is_intel).map(Kind::Number).ok_or("this is no number of 64 bits"), length),
        _ => (Ok(Kind::Word(text)), length),
    }
}

fn number(text: &str, is_intel: bool) -> Option<i64> {
    let (digits, radix) = match text.as_bytes() {
        [b'$', ..] => (&text[1..], 16),
        [b'0', b'x', ..] => (&text[2..], 16),
        [.., b'h'] if is_intel => (&text[..text.len() - 1], 16),
        [.., b'b'] if is_intel => (&text[..text.len() - 1], 2),
        [.., b'o' | b'q'] if is_intel => (&text[..text.len() - 1], 8),
        [b'0', b'b', ..] => (&text[2..], 2),
        [b'0', ..] if !is_intel => (text, 8),
        _ => (text, 10),
    };
    u64::from_str_radix(digits, radix).ok().map(u64::cast_signed)
}

fn text(rest: &[u8], quote: u8, has_escapes: bool) -> (Result<Kind, &'static str>, usize) {
    let (mut bytes, mut at) = (Vec::new(), 1);
    loop {
        let (byte, length) = match rest[at..] {
            [] | [b'\n' | b'\r', ..] => return (Err("this text is never closed"), at),
            [first, second, ..] if first == quote && second == quote => (quote, 2),
            [first, ..] if first == quote => return (Ok(Kind::Text(bytes)), at + 1),
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', ..] if has_escapes => {
                ((a - b'0') << 6 | (b - b'0') << 3 | (c - b'0'), 4)
            }
            [b'\\', escape, ..] if has_escapes => {
                match b"n\nt\tr\r0\0\\\\\"\"".chunks(2).find(|pair| pair[0] == escape) {
                    Some(pair) => (pair[1], 2),
                    None => return (Err("this text has an unknown escape"), at + 2),
                }
            }
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        at += length;
    }
}
