//! The keys that say how sources are compiled. A package has them, and so may a target and a dependency's entry.

use crate::document::{Table, any};
use crate::error::Checked;
use crate::package::{Language, LanguageFlag};

#[derive(Clone, Default)]
pub struct Layout {
    pub language: Language,
    /// Folders of units. `FOLDER/**` also means every folder below it.
    pub sources: Vec<String>,
    pub includes: Vec<String>,
    /// A name may hold one `*`.
    pub c_files: Vec<String>,
}

impl Layout {
    pub fn read(table: &Table) -> Layout {
        let mut flags = Vec::from_iter(table.text("mode", LanguageFlag::mode));
        flags.extend(table.texts("defines", LanguageFlag::define));
        flags.extend(table.texts("flags", check_flag));
        Layout {
            language: Language(flags),
            sources: table.texts("sources", any),
            includes: table.texts("includes", any),
            c_files: table.texts("c-files", any),
        }
    }

    /// The mode and the source folders of `other` win, and the rest adds up.
    pub fn overlay(&mut self, other: &Layout) {
        self.language.0.extend_from_slice(&other.language.0);
        self.includes.extend_from_slice(&other.includes);
        self.c_files.extend_from_slice(&other.c_files);
        if !other.sources.is_empty() {
            self.sources.clone_from(&other.sources);
        }
    }
}

pub fn check_flag(text: &str) -> Checked<LanguageFlag> {
    let flag = text.strip_prefix('-').ok_or_else(|| "it must start with `-`".to_owned());
    flag.and_then(LanguageFlag::parse).map_err(|cause| format!("cannot use `{text}`: {cause}"))
}

/// A path that stays inside the folder that it starts from.
pub fn check_inside(path: &str) -> Checked<String> {
    if path.starts_with('/') || path.split('/').any(|step| step == "..") {
        return Err(format!("`{path}` must be a relative path with no `..`"));
    }
    Ok(path.trim_start_matches("./").trim_end_matches('/').into())
}
