//! Bytes to preprocessing tokens. Nothing here is an error, as the text may be in a part that `#if` skips.

use pxx_base::Span;

/// Owns the text of all tokens.
pub type Texts = typed_arena::Arena<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Char,
    String,
    Mark,
    /// A stray character, or a quote or comment that never ends.
    Stray,
    End,
    /// Where the expansion of the macro with this text ends. Only the preprocessor sees one.
    EndOfMacro,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Each byte of the source is the character of its number.
    pub text: &'a str,
    pub span: Span,
    pub starts_line: bool,
    pub follows_space: bool,
    /// It named a macro inside that macro's expansion, and so never expands.
    pub is_inert: bool,
    /// The `#pragma pack` in force, or 0.
    pub pack: u8,
}

impl<'a> Token<'a> {
    pub fn new(kind: Kind, text: &'a str, span: Span) -> Self {
        Token { kind, text, span, starts_line: false, follows_space: false, is_inert: false, pack: 0 }
    }
}

const MARKS: [&str; 29] = [
    "%:%:", "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "*=", "/=", "%=",
    "+=", "-=", "&=", "^=", "|=", "##", "<:", ":>", "<%", "%>", "%:",
];

/// Joins continued lines. Also returns the places from which on the text and the bytes are out of step, in each.
fn splice(bytes: &[u8]) -> (String, Vec<(usize, usize)>) {
    let mut at = if bytes.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 };
    let (mut text, mut origins) = (String::with_capacity(bytes.len()), vec![(0, at)]);
    while at < bytes.len() {
        let skipped = match bytes[at..] {
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', b'\n', ..] => 2,
            [0x1A] => 1,
            _ => 0,
        };
        if skipped == 0 {
            text.push(bytes[at].into());
        }
        if skipped > 0 || !bytes[at].is_ascii() {
            origins.push((text.len(), at + skipped.max(1)));
        }
        at += skipped.max(1);
    }
    (text, origins)
}

/// `base` is the position of the first byte. The last token is `End`.
pub fn lex_file<'a>(bytes: &[u8], base: u32, texts: &'a Texts) -> Vec<Token<'a>> {
    let (text, origins) = splice(bytes);
    let (mut tokens, mut step) = (lex(texts.alloc(text)), 0);
    let mut position = |at: u32| {
        while origins.get(step + 1).is_some_and(|next| next.0 <= at as usize) {
            step += 1;
        }
        base + at + origins[step].1 as u32 - origins[step].0 as u32
    };
    for token in &mut tokens {
        token.span = Span { start: position(token.span.start), end: position(token.span.end) };
    }
    tokens
}

/// The spans are offsets in `text`.
pub fn lex(text: &str) -> Vec<Token<'_>> {
    let (bytes, mut tokens) = (text.as_bytes(), Vec::with_capacity(text.len() / 6));
    let (mut at, mut starts_line, mut follows_space) = (0, true, false);
    loop {
        let blank = match bytes[at..] {
            [b'\n', ..] => {
                starts_line = true;
                1
            }
            [b' ' | b'\t' | b'\r' | 0x0B | 0x0C, ..] => 1,
            [b'/', b'/', ..] => text[at..].find('\n').unwrap_or(text.len() - at),
            [b'/', b'*', ..] => text[at + 2..].find("*/").map_or(0, |end| end + 4),
            _ => 0,
        };
        if blank > 0 {
            (at, follows_space) = (at + blank, true);
            continue;
        }
        let (kind, len) = measure(&text[at..]);
        let spelled = match &text[at..at + len] {
            "<:" => "[",
            ":>" => "]",
            "<%" => "{",
            "%>" => "}",
            "%:" => "#",
            "%:%:" => "##",
            other => other,
        };
        let token = Token::new(kind, spelled, Span { start: at as u32, end: (at + len) as u32 });
        tokens.push(Token { starts_line: starts_line || kind == Kind::End, follows_space, ..token });
        if kind == Kind::End {
            return tokens;
        }
        (at, starts_line, follows_space) = (at + len, false, false);
    }
}

fn measure(text: &str) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..);
    let run = |belongs: &dyn Fn(usize) -> bool| (1..bytes.len()).find(|&at| !belongs(at)).unwrap_or(bytes.len());
    match bytes {
        [] => (Kind::End, 0),
        [b'/', b'*', ..] => (Kind::Stray, 2),
        [b'"' | b'\'', ..] => quoted(bytes, 0),
        [b'L' | b'u' | b'U', b'"' | b'\'', ..] => quoted(bytes, 1),
        [b'u', b'8', b'"', ..] => quoted(bytes, 2),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let is_sign = |at: usize| matches!((bytes[at - 1] | 32, bytes[at]), (b'e' | b'p', b'+' | b'-'));
            (Kind::Number, run(&|at| is_letter(bytes[at]) || bytes[at] == b'.' || is_sign(at)))
        }
        &[first, ..] if is_letter(first) => (Kind::Word, run(&|at| is_letter(bytes[at]))),
        [b'(' | b')' | b',' | b';' | b'{' | b'}' | b'[' | b']' | b'~' | b'?', ..] => (Kind::Mark, 1),
        [first, ..] if b"<>=!&|+-*/%^.#:".contains(first) => {
            (Kind::Mark, MARKS.iter().find(|mark| text.starts_with(**mark)).map_or(1, |mark| mark.len()))
        }
        _ => (Kind::Stray, 1),
    }
}

fn quoted(bytes: &[u8], opening: usize) -> (Kind, usize) {
    let (quote, mut at) = (bytes[opening], opening + 1);
    while let Some(&byte) = bytes.get(at).filter(|&&byte| byte != b'\n') {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == quote {
            return (if quote == b'"' { Kind::String } else { Kind::Char }, at);
        }
    }
    (Kind::Stray, opening + 1)
}

/// The bytes that a token's text stands for.
pub fn bytes_of(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

/// A token's text as a person reads it.
pub fn readable(text: &str) -> String {
    String::from_utf8_lossy(&bytes_of(text)).into()
}
