//! A look at a file's words and comments as they are written, with no preprocessing.

use std::ops::Range;

use crate::Switches;
use crate::lexer::is_word_byte;
use crate::token::Tok;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Word,
    Comment,
    /// A directive, a string or one symbol.
    Other,
}

/// Everything but white space, in order.
pub fn pieces(bytes: &[u8]) -> impl Iterator<Item = (Piece, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        at += bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let rest = &bytes[at..];
        let until = |from: usize, ends: fn(u8) -> bool| {
            rest[from..].iter().position(|&byte| ends(byte)).map_or(rest.len(), |found| from + found)
        };
        let through = |from: usize, end: &[u8]| {
            let found = rest[from..].windows(end.len()).position(|window| window == end);
            found.map_or(rest.len(), |found| from + found + end.len())
        };
        let (piece, length) = match rest {
            [b'{', b'$', ..] => (Piece::Other, through(1, b"}")),
            [b'(', b'*', b'$', ..] => (Piece::Other, through(2, b"*)")),
            [b'{', ..] => (Piece::Comment, braces_length(rest).unwrap_or_else(|| through(1, b"}"))),
            [b'(', b'*', ..] => (Piece::Comment, through(2, b"*)")),
            [b'/', b'/', ..] => (Piece::Comment, until(2, |byte| matches!(byte, b'\r' | b'\n'))),
            [b'\'', ..] => (Piece::Other, rest.len().min(until(1, |byte| matches!(byte, b'\'' | b'\r' | b'\n')) + 1)),
            [first, ..] if is_word_byte(*first) => (Piece::Word, until(1, |byte| !is_word_byte(byte))),
            _ => (Piece::Other, 1),
        };
        at += length;
        Some((piece, at - length..at))
    })
}

/// Comments nest in Free Pascal's modes. One that never closes that way is Delphi's.
fn braces_length(comment: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let closes = |byte: &u8| {
        depth += i32::from(*byte == b'{') - i32::from(*byte == b'}');
        depth == 0
    };
    comment.iter().position(closes).map(|last| last + 1)
}

/// Whether it can be no identifier in the default mode.
pub fn is_reserved_word(word: &str) -> bool {
    Tok::WORDS.iter().any(|(kind, known)| known.eq_ignore_ascii_case(word) && kind.is_reserved(&Switches::default()))
}

/// The identifiers, keywords and numbers of a source, those of inactive conditional parts too.
pub fn words(bytes: &[u8]) -> impl Iterator<Item = &str> {
    let ranges = pieces(bytes).filter(|(piece, _)| *piece == Piece::Word);
    ranges.map(|(_, range)| str::from_utf8(&bytes[range]).expect("a word is ASCII"))
}
