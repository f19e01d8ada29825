//! Reads `pxx.toml`. Each error and warning points at its key.

use std::ops::Range;
use std::path::Path;

use pxx_base::{Diagnostic, Diagnostics, Sources, Span, nearest};
use pxx_compiler::Report;
use toml_edit::{Document, Item, Key, TableLike};

use crate::error::{Error, IoContext, Result};
use crate::package::{Language, LanguageFlag};

pub const FILE_NAME: &str = "pxx.toml";
/// What a manifest has when it names none.
const FORMAT: i64 = 1;
const TOP_KEYS: [&str; 2] = ["format", "package"];
const PACKAGE_KEYS: [&str; 4] = ["name", "version", "mode", "defines"];

pub struct Manifest {
    pub name: String,
    pub version: String,
    pub language: Language,
    pub warnings: Vec<Report>,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Manifest> {
        let text = std::fs::read_to_string(path).doing("read", path)?;
        let mut sources = Sources::default();
        let file = sources.add(path.to_string_lossy().into(), text.as_bytes().into());
        let mut reader = Reader { base: sources.files[file].base, diagnostics: Diagnostics::default() };
        let manifest = reader.manifest(&text).filter(|_| !reader.diagnostics.has_errors());
        reader.diagnostics.list.sort_by_key(|diagnostic| diagnostic.span.start);
        let reports = reader.diagnostics.list.into_iter().map(|diagnostic| Report::new(diagnostic, &sources)).collect();
        match manifest {
            Some(manifest) => Ok(Manifest { warnings: reports, ..manifest }),
            None => Err(Error::Input(reports)),
        }
    }
}

/// A name becomes a file name under `target`, so it must be nothing more than that.
pub fn check_name(name: &str) -> std::result::Result<String, String> {
    let is_allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    if name.is_empty() || name.starts_with('-') || !name.chars().all(is_allowed) {
        return Err(format!("`{name}` is not a package name: use letters, digits, `-` and `_`, and no `-` first"));
    }
    Ok(name.into())
}

fn check_version(version: &str) -> std::result::Result<String, String> {
    match semver::Version::parse(version) {
        Ok(_) => Ok(version.into()),
        Err(_) => Err(format!("`{version}` is not a version such as `1.0.0`")),
    }
}

type Check<T> = fn(&str) -> std::result::Result<T, String>;

struct Reader {
    base: u32,
    diagnostics: Diagnostics,
}

impl Reader {
    fn manifest(&mut self, text: &str) -> Option<Manifest> {
        let document = match Document::parse(text) {
            Ok(document) => document,
            Err(error) => return self.refuse(error.span(), error.message()),
        };
        let top = document.as_table();
        if let Some((key, _)) = top.get_key_value("format").filter(|(_, item)| item.as_integer() != Some(FORMAT)) {
            return self.refuse(key.span(), &format!("this pxx reads manifests of format {FORMAT} only"));
        }
        self.warn_of_unknown_keys(top, &TOP_KEYS);
        let Some((heading, item)) = top.get_key_value("package") else {
            return self.refuse(None, "the manifest has no `[package]` table");
        };
        let package = item.as_table_like().or_else(|| self.refuse(heading.span(), "`package` must be a table"))?;
        self.warn_of_unknown_keys(package, &PACKAGE_KEYS);
        let name = self.required(package, heading, "name", check_name);
        let version = self.required(package, heading, "version", check_version);
        let mode = package.get_key_value("mode").and_then(|entry| self.string(entry, LanguageFlag::mode));
        let defines = package.get_key_value("defines").and_then(|entry| self.strings(entry, LanguageFlag::define));
        let language = Language(mode.into_iter().chain(defines.unwrap_or_default()).collect());
        Some(Manifest { name: name?, version: version?, language, warnings: Vec::new() })
    }

    fn required<T>(&mut self, table: &dyn TableLike, heading: &Key, name: &str, check: Check<T>) -> Option<T> {
        match table.get_key_value(name) {
            Some(entry) => self.string(entry, check),
            None => self.refuse(heading.span(), &format!("`[{}]` has no `{name}`", heading.get())),
        }
    }

    fn string<T>(&mut self, (key, item): (&Key, &Item), check: Check<T>) -> Option<T> {
        let text = item.as_str().ok_or_else(|| format!("`{}` must be a string", key.get()));
        text.and_then(check).map_or_else(|message| self.refuse(key.span(), &message), Some)
    }

    fn strings<T>(&mut self, (key, item): (&Key, &Item), check: Check<T>) -> Option<Vec<T>> {
        let texts =
            item.as_array().and_then(|array| array.iter().map(|value| value.as_str()).collect::<Option<Vec<_>>>());
        let texts = texts.ok_or_else(|| format!("`{}` must be an array of strings", key.get()));
        let values = texts.and_then(|texts| texts.into_iter().map(check).collect());
        values.map_or_else(|message| self.refuse(key.span(), &message), Some)
    }

    fn warn_of_unknown_keys(&mut self, table: &dyn TableLike, known: &[&str]) {
        for (name, _) in table.iter().filter(|(name, _)| !known.contains(name)) {
            let span = self.span(table.key(name).and_then(Key::span));
            let mut warning = Diagnostic::warning(span, format!("unknown key `{name}`"));
            warning.help.extend(nearest(name, known.iter().copied()).map(|near| format!("did you mean `{near}`?")));
            self.diagnostics.report(warning);
        }
    }

    fn refuse<T>(&mut self, range: Option<Range<usize>>, message: &str) -> Option<T> {
        self.diagnostics.report(Diagnostic::error(self.span(range), message));
        None
    }

    fn span(&self, range: Option<Range<usize>>) -> Span {
        let range = range.unwrap_or_default();
        Span { start: self.base + range.start as u32, end: self.base + range.end as u32 }
    }
}
