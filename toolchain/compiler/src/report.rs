//! A diagnostic with its source lines copied in, so that it can be stored and shown without the sources.

use pxx_base::{Diagnostic, Severity, Sources, Span, Wire};

#[derive(Clone, Debug, PartialEq, Eq, Wire)]
pub struct Report {
    pub severity: Severity,
    pub message: String,
    pub place: Option<Excerpt>,
    pub related: Vec<Excerpt>,
    pub help: Vec<String>,
}

/// One line of source, and the part of it that is meant.
#[derive(Clone, Debug, PartialEq, Eq, Wire)]
pub struct Excerpt {
    /// Relative to the package.
    pub path: String,
    pub line: u32,
    /// Without its line ending. Bytes that are not UTF-8 are replaced.
    pub text: String,
    /// Byte offsets in `text`.
    pub start: usize,
    pub end: usize,
    pub label: String,
}

impl Report {
    pub fn new(diagnostic: Diagnostic, sources: &Sources) -> Report {
        let related =
            diagnostic.secondary.into_iter().filter_map(|label| Excerpt::new(label.span, label.text, sources));
        Report {
            severity: diagnostic.severity,
            message: diagnostic.message,
            place: Excerpt::new(diagnostic.span, String::new(), sources),
            related: related.collect(),
            help: diagnostic.help,
        }
    }

    /// An error that has no place in a source.
    pub fn error(message: impl Into<String>) -> Report {
        Report { severity: Severity::Error, message: message.into(), place: None, related: vec![], help: vec![] }
    }

    pub fn help(mut self, text: impl Into<String>) -> Report {
        self.help.push(text.into());
        self
    }
}

impl Excerpt {
    pub(crate) fn new(span: Span, label: String, sources: &Sources) -> Option<Excerpt> {
        let place = sources.place(span.start)?;
        let file = &sources.files[place.file];
        let whole = file.bytes[file.line_range(place.line)].trim_ascii_end();
        let line = whole.strip_prefix("\u{feff}".as_bytes()).unwrap_or(whole);
        let start = (place.column as usize - 1).saturating_sub(whole.len() - line.len()).min(line.len());
        let end = (start + span.end.saturating_sub(span.start) as usize).min(line.len());
        let [before, marked, after] = [&line[..start], &line[start..end], &line[end..]].map(String::from_utf8_lossy);
        Some(Excerpt {
            path: file.path.to_string(),
            line: place.line,
            text: format!("{before}{marked}{after}"),
            start: before.len(),
            end: before.len() + marked.len(),
            label,
        })
    }

    /// In characters, from 1.
    pub fn column(&self) -> usize {
        self.text[..self.start].chars().count() + 1
    }
}
