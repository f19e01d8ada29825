//! Which comments of a file belong to a declaration: those directly above it, or else the one that ends its line.

use std::ops::Range;

use crate::skim::{Piece, pieces};

/// Words that open a section, and so may stand between a declaration and its comment.
const SECTION_WORDS: [&str; 6] = ["type", "const", "var", "class", "threadvar", "resourcestring"];

pub struct Comments<'a> {
    bytes: &'a [u8],
    pieces: Vec<(Piece, Range<usize>)>,
}

impl<'a> Comments<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        let mut pieces: Vec<_> = pieces(bytes).collect();
        if bytes.starts_with("\u{feff}".as_bytes()) {
            pieces.drain(.."\u{feff}".len());
        }
        Comments { bytes, pieces }
    }

    fn index_at(&self, position: usize) -> usize {
        self.pieces.partition_point(|(_, range)| range.start < position)
    }

    fn is_comment(&self, index: usize) -> bool {
        self.pieces.get(index).is_some_and(|(piece, _)| *piece == Piece::Comment)
    }

    fn is_section_word(&self, index: usize) -> bool {
        let word = &self.bytes[self.pieces[index].1.clone()];
        SECTION_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
    }

    /// The file's ends count as a blank line.
    fn breaks_before(&self, index: usize) -> usize {
        let (Some(previous), Some((_, range))) = (index.checked_sub(1), self.pieces.get(index)) else { return 2 };
        self.bytes[self.pieces[previous].1.end..range.start].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// The first of the comments that stand on lines of their own just before the piece `index`.
    fn run_before(&self, index: usize) -> usize {
        let joins = |next: &usize| {
            self.is_comment(next - 1) && self.breaks_before(*next) < 2 && self.breaks_before(next - 1) > 0
        };
        (1..=index).rev().take_while(joins).last().map_or(index, |next| next - 1)
    }

    /// The comment at the top, if a blank line keeps it from any declaration.
    pub fn opening(&self) -> Option<String> {
        let end = (1..=self.pieces.len()).find(|&next| self.breaks_before(next) > 1)?;
        (0..end).all(|index| self.is_comment(index)).then(|| self.prose(0..end))
    }

    /// The last comments before the `unit` whose name is at `position`.
    pub fn of_heading(&self, position: usize) -> String {
        let last = (0..self.index_at(position)).rfind(|&index| self.is_comment(index));
        last.map(|last| self.prose(self.run_before(last)..last + 1)).unwrap_or_default()
    }

    pub fn of_declaration(&self, range: Range<usize>) -> String {
        let mut first = self.index_at(range.start);
        while first > 0 && self.is_section_word(first - 1) && self.breaks_before(first) < 2 {
            first -= 1;
        }
        let above = self.run_before(first);
        if above < first {
            return self.prose(above..first);
        }
        let mut rest_of_line = (self.index_at(range.end)..).take_while(|&index| self.breaks_before(index) == 0);
        rest_of_line.find(|&index| self.is_comment(index)).map(|index| self.prose(index..index + 1)).unwrap_or_default()
    }

    /// `range` ends at a type's first member. Leaves out what leads up to that member.
    pub fn heading(&self, range: Range<usize>) -> Range<usize> {
        let is_heading = |&index: &usize| {
            !self.is_comment(index) && (!self.is_section_word(index) || self.breaks_before(index) == 0)
        };
        let last = (self.index_at(range.start)..self.index_at(range.end)).rfind(is_heading);
        range.start..last.map_or(range.end, |last| self.pieces[last].1.end)
    }

    /// The text of `range`, moved left by the indentation of its first line.
    pub fn declaration(&self, range: Range<usize>) -> String {
        let line = self.bytes[..range.start].rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let margin = line.len() - line.trim_ascii_start().len();
        let text = String::from_utf8_lossy(&self.bytes[range]);
        text.lines().map(|line| outdent(line, margin)).collect::<Vec<_>>().join("\n")
    }

    fn prose(&self, comments: Range<usize>) -> String {
        let mut lines = Vec::new();
        for (_, range) in &self.pieces[comments] {
            let text = String::from_utf8_lossy(&self.bytes[range.clone()]);
            let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
            let text = inside("{", "}").or(inside("(*", "*)")).unwrap_or(text.trim_start_matches('/'));
            lines.extend(text.trim_matches('*').split('\n').map(|line| line.trim().to_owned()));
        }
        lines.join("\n").trim().into()
    }
}

fn outdent(line: &str, margin: usize) -> &str {
    &line[margin.min(line.len() - line.trim_ascii_start().len())..]
}
