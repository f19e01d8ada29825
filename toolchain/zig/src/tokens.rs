//! Text to tokens.

use num_bigint::BigInt;
use pxx_base::Span;
use pxx_typed::{Result, error};
use rustc_apfloat::ieee::Quad;

use crate::syntax::Kind;

/// The longer of two comes first.
const SYMBOLS: &str = "<<|= <<= >>= <<| +%= -%= *%= +|= -|= *|= ... .. .* .? => == != <= >= << >> ++ ** || \
    +% -% *% +| -| *| += -= *= /= %= &= |= ^= + - * / % & | ^ ~ ! ? = < > ( ) [ ] { } , ; : .";

const KEYWORDS: &str = "addrspace align allowzero and anyframe anytype asm break callconv catch comptime const \
    continue defer else enum errdefer error export extern fn for if inline linksection noalias noinline nosuspend \
    opaque or orelse packed pub resume return struct suspend switch test threadlocal try union unreachable var \
    volatile while";

#[derive(Clone)]
pub enum Token {
    /// A keyword or a symbol, or nothing at the end.
    Fixed(&'static str),
    /// A name or a literal.
    Operand(Kind),
    Builtin(String),
}

struct Reader<'a> {
    text: &'a str,
    base: u32,
    start: usize,
    at: usize,
}

pub fn tokens(text: &str, base: u32) -> Result<Vec<(Token, Span)>> {
    let (mut reader, mut all) = (Reader { text, base, start: 0, at: 0 }, Vec::new());
    loop {
        reader.skip_blanks();
        reader.start = reader.at;
        if reader.rest().is_empty() {
            all.push((Token::Fixed(""), reader.span()));
            return Ok(all);
        }
        all.push((reader.token()?, reader.span()));
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn span(&self) -> Span {
        Span { start: self.base + self.start as u32, end: self.base + self.at as u32 }
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_here = self.rest().starts_with(text);
        self.at += if is_here { text.len() } else { 0 };
        is_here
    }

    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let count = rest.find(|letter| !is_wanted(letter)).unwrap_or(rest.len());
        self.at += count;
        &rest[..count]
    }

    fn line(&mut self) -> &'a str {
        self.take(|letter| letter != '\n').trim_end_matches('\r')
    }

    fn skip_blanks(&mut self) {
        self.take(|letter| letter.is_ascii_whitespace());
        while self.eat("//") {
            self.line();
            self.take(|letter| letter.is_ascii_whitespace());
        }
    }

    fn token(&mut self) -> Result<Token> {
        Ok(Token::Operand(if self.rest().starts_with(|letter: char| letter.is_ascii_digit()) {
            self.number()?
        } else if self.rest().starts_with(is_in_word) {
            let word = self.take(is_in_word);
            match KEYWORDS.split(' ').find(|&keyword| keyword == word) {
                Some(keyword) => return Ok(Token::Fixed(keyword)),
                None => Kind::Name(word.into()),
            }
        } else if self.eat("@\"") {
            Kind::Name(String::from_utf8_lossy(&self.text()?).into())
        } else if self.eat("@") {
            return Ok(Token::Builtin(self.take(is_in_word).into()));
        } else if self.eat("\"") {
            Kind::Text(self.text()?)
        } else if self.eat("'") {
            let code = self.letter()?.0;
            if !self.eat("'") {
                return error(self.span(), "expected `'`");
            }
            Kind::Int(code.into())
        } else if self.rest().starts_with("\\\\") {
            let mut lines = Vec::new();
            while self.eat("\\\\") {
                lines.push(self.line());
                self.skip_blanks();
            }
            Kind::Text(lines.join("\n").into())
        } else {
            let symbol = SYMBOLS.split(' ').find(|symbol| self.eat(symbol));
            return symbol.map_or_else(|| error(self.span(), "invalid character"), |symbol| Ok(Token::Fixed(symbol)));
        }))
    }

    fn number(&mut self) -> Result<Kind> {
        let radix = [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find(|it| self.eat(it.0)).map_or(10, |it| it.1);
        let (marks, digits) = (if radix == 16 { ['p', 'P'] } else { ['e', 'E'] }, self.at);
        let mut last = self.take(is_in_word);
        if !self.rest().starts_with("..") && self.eat(".") {
            last = self.take(is_in_word);
        }
        if last.ends_with(marks) && (self.eat("-") || self.eat("+")) {
            self.take(is_in_word);
        }
        let [digits, whole] = [digits, self.start].map(|start| self.text[start..self.at].replace('_', ""));
        if let Some(number) = BigInt::parse_bytes(digits.as_bytes(), radix) {
            return Ok(Kind::Int(number));
        }
        let whole = if radix == 16 && !whole.contains(marks) { whole + "p0" } else { whole };
        whole.parse::<Quad>().map(Kind::Float).or_else(|_| error(self.span(), "invalid number"))
    }

    /// Its code, and whether that is a byte and not a character.
    fn letter(&mut self) -> Result<(u32, bool)> {
        let escapes = [("\\n", '\n'), ("\\r", '\r'), ("\\t", '\t'), ("\\\\", '\\'), ("\\'", '\''), ("\\\"", '"')];
        let found = if let Some((_, letter)) = escapes.into_iter().find(|it| self.eat(it.0)) {
            Some((letter.into(), true))
        } else if self.eat("\\x") {
            let digits = self.rest().get(..2).filter(|digits| self.eat(digits));
            digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(|code| (code, true))
        } else if self.eat("\\u{") {
            let code = u32::from_str_radix(self.take(is_in_word), 16).ok().and_then(char::from_u32);
            code.filter(|_| self.eat("}")).map(|letter| (letter.into(), false))
        } else {
            let letter = self.rest().chars().next().filter(|letter| !matches!(letter, '\n' | '\\'));
            letter.inspect(|letter| self.at += letter.len_utf8()).map(|letter| (letter.into(), false))
        };
        found.map_or_else(|| error(self.span(), "this literal has no end, or an invalid escape"), Ok)
    }

    fn text(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while !self.eat("\"") {
            match self.letter()? {
                (code, true) => bytes.push(code as u8),
                (code, false) => bytes.extend(String::from_iter(char::from_u32(code)).bytes()),
            }
        }
        Ok(bytes)
    }
}
