//! The source files of one compilation, laid end to end so that a position is one `u32`.
//!
//! Source is bytes: no encoding is assumed.

use std::sync::{Arc, OnceLock};

use crate::wire::{POSITION_SPACE, Reader, Wire, Writer};
use crate::{Arena, Id, define_id};

define_id!(FileId);

/// The bytes from `start` up to `end`. The default span is no place at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub const NONE: Span = Span { start: 0, end: 0 };

    /// From the start of `self` to the end of `last`; just `self` where `last` comes earlier, as in a macro.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end.max(self.end) }
    }
}

impl Wire for Span {
    fn put(&self, writer: &mut Writer) {
        let start = writer.renumber(POSITION_SPACE, self.start);
        (start, self.end - self.start).put(writer);
    }

    fn get(reader: &mut Reader) -> Self {
        let (start, len) = <(u32, u32)>::get(reader);
        let start = reader.renumber(POSITION_SPACE, start);
        Span { start, end: start + len }
    }
}

pub struct SourceFile {
    /// Relative to the package, with `/` separators: it appears in output.
    pub path: Arc<str>,
    pub bytes: Arc<[u8]>,
    /// The position of the first byte.
    pub base: u32,
    /// 1, unless this is an excerpt.
    pub first_line: u32,
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = &self.bytes;
            let ends_line = |at: usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
            std::iter::once(0).chain((0..bytes.len()).filter(|&at| ends_line(at)).map(|at| at as u32 + 1)).collect()
        })
    }

    /// The byte offsets of `line` in this file, with its line ending.
    pub fn line_range(&self, line: u32) -> std::ops::Range<usize> {
        let (starts, index) = (self.line_starts(), (line - self.first_line) as usize);
        starts[index] as usize..starts.get(index + 1).map_or(self.bytes.len(), |&end| end as usize)
    }
}

/// Lines and columns count from 1; a column counts bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: FileId,
    pub line: u32,
    pub column: u32,
}

#[derive(Default)]
pub struct Sources {
    pub files: Arena<FileId, SourceFile>,
}

impl Sources {
    pub fn add(&mut self, path: Arc<str>, bytes: Arc<[u8]>) -> FileId {
        self.add_excerpt(path, bytes, 1)
    }

    /// Adds whole lines of a file, the first of which has the number `first_line`.
    pub fn add_excerpt(&mut self, path: Arc<str>, bytes: Arc<[u8]>, first_line: u32) -> FileId {
        // The gap keeps position 0 free, and gives the end of each file a position of its own.
        let base = self.files.items().last().map_or(0, |last| last.base + last.bytes.len() as u32) + 1;
        self.files.push(SourceFile { path, bytes, base, first_line, line_starts: OnceLock::new() })
    }

    pub fn file_at(&self, position: u32) -> Option<FileId> {
        self.files.items().partition_point(|file| file.base <= position).checked_sub(1).map(FileId::new)
    }

    pub fn place(&self, position: u32) -> Option<Place> {
        let id = self.file_at(position)?;
        let file = &self.files[id];
        let (offset, starts) = (position - file.base, file.line_starts());
        let index = starts.partition_point(|&start| start <= offset) - 1;
        Some(Place { file: id, line: file.first_line + index as u32, column: offset - starts[index] + 1 })
    }

    /// The bytes of `span`, cut at the end of the file that it starts in.
    pub fn bytes(&self, span: Span) -> &[u8] {
        let Some(id) = self.file_at(span.start) else { return &[] };
        let file = &self.files[id];
        let offset = |position: u32| ((position - file.base) as usize).min(file.bytes.len());
        &file.bytes[offset(span.start)..offset(span.end)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_ending_counts_once() {
        let mut sources = Sources::default();
        sources.add("first.pas".into(), b"one".as_slice().into());
        let file = sources.add_excerpt("second.inc".into(), b"a\r\nb\rc\n de".as_slice().into(), 10);
        let position = sources.files[file].base + 9;
        assert_eq!(sources.place(position), Some(Place { file, line: 13, column: 3 }));
        assert_eq!(sources.bytes(Span { start: position, end: position + 5 }), b"e");
        assert_eq!(sources.place(Span::NONE.start), None);
    }
}
