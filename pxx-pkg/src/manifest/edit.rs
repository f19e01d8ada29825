//! Changes a manifest, and keeps its comments, its layout, its line ends and its BOM.

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

const BOM: &str = "\u{feff}";
/// A new origin replaces all of these.
const ORIGIN_KEYS: [&str; 9] = ["version", "path", "git", "branch", "tag", "rev", "url", "sha256", "registry"];

pub struct Editor {
    document: DocumentMut,
    has_bom: bool,
    has_crlf: bool,
}

impl Editor {
    /// `text` has been read as a manifest.
    pub fn new(text: &str) -> Editor {
        let document = text.trim_start_matches(BOM).parse().expect("a manifest is TOML");
        Editor { document, has_bom: text.starts_with(BOM), has_crlf: text.contains("\r\n") }
    }

    pub fn text(&self) -> String {
        let text = self.document.to_string();
        let text = if self.has_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text };
        if self.has_bom { format!("{BOM}{text}") } else { text }
    }

    fn table(&mut self, path: &[&str]) -> &mut dyn TableLike {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for key in path {
            let mut new = Table::new();
            new.set_implicit(true);
            table = table.entry(key).or_insert(Item::Table(new)).as_table_like_mut().expect("the manifest was read");
        }
        table
    }

    /// Sets `keys` in the entry `name` of the table at `path`. An entry that is there keeps its other keys.
    pub fn set(&mut self, path: &[&str], name: &str, keys: InlineTable) {
        let table = self.table(path);
        let has_origin = ORIGIN_KEYS.iter().any(|key| keys.contains_key(key));
        let Some(entry) = table.get_mut(name) else {
            table.insert(name, Item::Value(shortest(keys)));
            return;
        };
        if let Some(version) = entry.as_value_mut().filter(|value| value.is_str()) {
            let mut all = InlineTable::new();
            all.extend(version.as_str().filter(|_| !has_origin).map(|version| ("version", version)));
            all.extend(keys);
            return replace(version, shortest(all));
        }
        let old = entry.as_table_like_mut().expect("the manifest was read");
        for key in ORIGIN_KEYS.iter().filter(|key| has_origin && !keys.contains_key(key)) {
            old.remove(key);
        }
        for (key, value) in keys {
            match old.get_mut(&key).and_then(Item::as_value_mut) {
                Some(present) => replace(present, value),
                None => _ = old.insert(&key, Item::Value(value)),
            }
        }
        entry.as_inline_table_mut().map(InlineTable::fmt);
    }

    pub fn set_text(&mut self, path: &[&str], name: &str, text: &str) {
        let table = self.table(path);
        match table.get_mut(name).and_then(Item::as_value_mut) {
            Some(present) => replace(present, text.into()),
            None => _ = table.insert(name, toml_edit::value(text)),
        }
    }

    pub fn remove(&mut self, path: &[&str], name: &str) {
        self.table(path).remove(name);
    }

    /// Takes a dependency that is gone out of the lists of `[features]`.
    pub fn remove_from_features(&mut self, name: &str) {
        let Some(features) = self.document.get_mut("features").and_then(Item::as_table_like_mut) else { return };
        let is_feature = features.contains_key(name);
        let names_it = |entry: &str| match entry.split_once('/') {
            Some((dependency, _)) => dependency.trim_end_matches('?') == name,
            None => entry.strip_prefix("dep:") == Some(name) || entry == name && !is_feature,
        };
        for (_, list) in features.iter_mut() {
            list.as_array_mut().into_iter().for_each(|list| list.retain(|entry| !entry.as_str().is_some_and(names_it)));
        }
    }
}

/// A lone version needs no table.
fn shortest(keys: InlineTable) -> Value {
    keys.get("version").filter(|_| keys.len() == 1).cloned().unwrap_or(keys.into())
}

/// Keeps the comment after the value.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}
