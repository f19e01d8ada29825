//! Reads the TOML files that users keep: manifests, locks, pins, registry indexes and release records.
//!
//! Every error and warning points at its key, and reading goes on after one. A table warns of the keys that
//! nobody asked it for when it is dropped, so the code that reads a format is the only list of its keys.

use std::cell::RefCell;
use std::ops::Range;

use pxx_base::{Diagnostic, Severity, Sources, Span, nearest};
use pxx_compiler::{Excerpt, Report};
use toml_edit::{Document, Item, Key, TableLike};

use crate::error::{Checked, Error, Result};

/// A kind of file, and the newest version of it. A file that names no version has the first.
pub struct Format {
    pub plural: &'static str,
    pub version: i64,
}

impl Format {
    /// Returns the value and the warnings. `read` may give nothing only after an error.
    pub fn read<T>(&self, path: &str, text: &str, read: impl FnOnce(&Table) -> Option<T>) -> Result<(T, Vec<Report>)> {
        let mut sources = Sources::default();
        let file = sources.add(path.into(), text.as_bytes().into());
        let reader = Reader { base: sources.files[file].base, sources, found: RefCell::default() };
        let value = match Document::parse(text) {
            Ok(document) => self.read_top(&reader, document.as_table(), read),
            Err(error) => reader.refuse(error.span(), error.message()),
        };
        let mut found = reader.found.take();
        found.sort_by_key(|diagnostic| diagnostic.span.start);
        let reports: Vec<_> = found.into_iter().map(|diagnostic| Report::new(diagnostic, &reader.sources)).collect();
        match value.filter(|_| reports.iter().all(|report| report.severity != Severity::Error)) {
            Some(value) => Ok((value, reports)),
            None => Err(Error::Input(reports)),
        }
    }

    fn read_top<T>(&self, reader: &Reader, top: &dyn TableLike, read: impl FnOnce(&Table) -> Option<T>) -> Option<T> {
        if let Some((key, _)) = top.get_key_value("format").filter(|(_, item)| item.as_integer() != Some(self.version))
        {
            let message = format!("this pxx reads {} of format {} only", self.plural, self.version);
            return reader.refuse(key.span(), &message);
        }
        read(&Table { reader, table: top, name: "the file".into(), place: None, asked: vec!["format"].into() })
    }

    /// The first line of a file that pxx writes.
    pub fn heading(&self) -> String {
        format!("format = {}\n", self.version)
    }
}

/// A line `key = "text"`.
pub fn line(key: &str, text: impl ToString) -> String {
    format!("{} = {}\n", Key::new(key), toml_edit::Value::from(text.to_string()))
}

/// A line `key = ["text", ...]`.
pub fn list_line(key: &str, texts: &[String]) -> String {
    format!("{} = {}\n", Key::new(key), toml_edit::Array::from_iter(texts))
}

struct Reader {
    sources: Sources,
    base: u32,
    found: RefCell<Vec<Diagnostic>>,
}

impl Reader {
    fn refuse<T>(&self, range: Option<Range<usize>>, message: &str) -> Option<T> {
        self.found.borrow_mut().push(Diagnostic::error(self.span(range), message));
        None
    }

    fn span(&self, range: Option<Range<usize>>) -> Span {
        let range = range.unwrap_or_default();
        Span { start: self.base + range.start as u32, end: self.base + range.end as u32 }
    }
}

pub struct Table<'a> {
    reader: &'a Reader,
    table: &'a dyn TableLike,
    name: String,
    place: Option<Range<usize>>,
    asked: RefCell<Vec<&'a str>>,
}

impl<'a> Table<'a> {
    pub fn get(&self, name: &'a str) -> Option<Value<'a>> {
        self.asked.borrow_mut().push(name);
        self.table.get_key_value(name).map(|(key, item)| Value { reader: self.reader, key, item })
    }

    pub fn require(&self, name: &'a str) -> Option<Value<'a>> {
        self.get(name).or_else(|| self.refuse(&format!("{} has no `{name}`", self.name)))
    }

    /// For a table whose keys are the user's names.
    pub fn values(&self) -> Vec<Value<'a>> {
        self.table.iter().filter_map(|(name, _)| self.get(name)).collect()
    }

    pub fn table(&self, name: &'a str) -> Option<Table<'a>> {
        self.get(name)?.table()
    }

    /// The values of the table `name`, if there is one.
    pub fn values_of(&self, name: &'a str) -> Vec<Value<'a>> {
        self.table(name).map(|table| table.values()).unwrap_or_default()
    }

    pub fn tables(&self, name: &'a str) -> Vec<Table<'a>> {
        self.get(name).and_then(|value| value.tables()).unwrap_or_default()
    }

    pub fn text<T>(&self, name: &'a str, check: impl Fn(&str) -> Checked<T>) -> Option<T> {
        self.get(name)?.text(check)
    }

    pub fn required_text<T>(&self, name: &'a str, check: impl Fn(&str) -> Checked<T>) -> Option<T> {
        self.require(name)?.text(check)
    }

    /// Empty if there is no such key.
    pub fn texts<T>(&self, name: &'a str, check: impl Fn(&str) -> Checked<T>) -> Vec<T> {
        self.get(name).and_then(|value| value.texts(check)).unwrap_or_default()
    }

    pub fn flag(&self, name: &'a str) -> Option<bool> {
        let value = self.get(name)?;
        value.item.as_bool().or_else(|| value.expected("`true` or `false`"))
    }

    pub fn number(&self, name: &'a str) -> Option<u64> {
        self.get(name)?.number(u64::MAX)
    }

    pub fn refuse<T>(&self, message: &str) -> Option<T> {
        self.reader.refuse(self.place.clone(), message)
    }
}

impl Drop for Table<'_> {
    fn drop(&mut self) {
        let known = self.asked.borrow();
        for (name, _) in self.table.iter().filter(|(name, _)| !known.contains(name)) {
            let span = self.reader.span(self.table.key(name).and_then(Key::span));
            let mut warning = Diagnostic::warning(span, format!("unknown key `{name}`"));
            warning.help.extend(nearest(name, known.iter().copied()).map(|near| format!("did you mean `{near}`?")));
            self.reader.found.borrow_mut().push(warning);
        }
    }
}

/// The check that any text passes.
pub fn any(text: &str) -> Checked<String> {
    Ok(text.into())
}

pub struct Value<'a> {
    reader: &'a Reader,
    key: &'a Key,
    pub item: &'a Item,
}

impl<'a> Value<'a> {
    pub fn name(&self) -> &'a str {
        self.key.get()
    }

    /// The key's line, for an error that is found later.
    pub fn place(&self) -> Option<Excerpt> {
        Report::new(Diagnostic::error(self.reader.span(self.key.span()), ""), &self.reader.sources).place
    }

    pub fn accept<T>(&self, checked: Checked<T>) -> Option<T> {
        checked.map_or_else(|message| self.reader.refuse(self.key.span(), &message), Some)
    }

    pub fn warn(&self, message: String) {
        self.reader.found.borrow_mut().push(Diagnostic::warning(self.reader.span(self.key.span()), message));
    }

    fn expected<T>(&self, kind: &str) -> Option<T> {
        self.accept(Err(format!("`{}` must be {kind}", self.name())))
    }

    pub fn text<T>(&self, check: impl Fn(&str) -> Checked<T>) -> Option<T> {
        self.accept(check(self.item.as_str().or_else(|| self.expected("a string"))?))
    }

    pub fn texts<T>(&self, check: impl Fn(&str) -> Checked<T>) -> Option<Vec<T>> {
        let texts: Option<Vec<_>> = self.item.as_array().and_then(|all| all.iter().map(|one| one.as_str()).collect());
        self.accept(texts.or_else(|| self.expected("an array of strings"))?.into_iter().map(check).collect())
    }

    pub fn number(&self, most: u64) -> Option<u64> {
        let number = self.item.as_integer().and_then(|number| number.try_into().ok()).filter(|number| *number <= most);
        let limit = if most == u64::MAX { String::new() } else { format!(" to {most}") };
        number.or_else(|| self.expected(&format!("a whole number from 0{limit}")))
    }

    pub fn table(&self) -> Option<Table<'a>> {
        let table = self.item.as_table_like().or_else(|| self.expected("a table"))?;
        Some(self.wrap(table, self.key.span()))
    }

    fn tables(&self) -> Option<Vec<Table<'a>>> {
        if let Some(tables) = self.item.as_array_of_tables() {
            return Some(tables.iter().map(|table| self.wrap(table, table.span())).collect());
        }
        let inline = |value: &'a toml_edit::Value| Some(self.wrap(value.as_inline_table()?, value.span()));
        let tables = self.item.as_array().and_then(|array| array.iter().map(inline).collect());
        tables.or_else(|| self.expected(&format!("an array of tables, each headed `[[{}]]`", self.name())))
    }

    fn wrap(&self, table: &'a dyn TableLike, place: Option<Range<usize>>) -> Table<'a> {
        Table { reader: self.reader, table, name: format!("`[{}]`", self.name()), place, asked: RefCell::default() }
    }
}
