//! `pxx.lock`: the one version of each package that a workspace uses, and the hash of what was fetched.

use std::path::Path;

use semver::Version;

use crate::digest::Digest;
use crate::disk;
use crate::document::{Format, Table, any, line, list_line};
use crate::error::Result;
use crate::manifest::{self, Reference};

pub const FILE_NAME: &str = "pxx.lock";
const FORMAT: Format = Format { plural: "lock files", version: 1 };

/// Sorted by name.
#[derive(Clone, Default, PartialEq)]
pub struct Lock(pub Vec<Locked>);

#[derive(Clone, PartialEq)]
pub struct Locked {
    pub name: String,
    pub version: Version,
    /// Absent for a package that is found by its path.
    pub fetched: Option<Fetched>,
    pub dependencies: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub struct Fetched {
    /// As `Origin::locked_name`.
    pub source: String,
    pub commit: Option<String>,
    /// Of the archive.
    pub sha256: Option<Digest>,
    /// Of the files.
    pub content: Digest,
}

impl Fetched {
    pub fn is_published(&self) -> bool {
        self.source.starts_with("registry+")
    }
}

impl Lock {
    pub fn read(root: &Path) -> Result<Option<Lock>> {
        let path = root.join(FILE_NAME);
        let Some(text) = disk::read_text_if_present(&path)? else { return Ok(None) };
        let read = |top: &Table| top.tables("package").iter().map(Locked::read).collect::<Option<_>>().map(Lock);
        let outcome = FORMAT.read(&path.to_string_lossy(), &text, read);
        Ok(Some(outcome.map_err(|error| error.help("delete the lock file to have it made again"))?.0))
    }

    pub fn write(&self, root: &Path) -> Result<()> {
        let mut text = format!("# Written by pxx. Change it with `pxx update`.\n{}", FORMAT.heading());
        for package in &self.0 {
            text.extend(["\n[[package]]\n".into(), line("name", &package.name), line("version", &package.version)]);
            if let Some(Fetched { source, commit, sha256, content }) = &package.fetched {
                text += &line("source", source);
                text.extend(commit.as_ref().map(|commit| line("commit", commit)));
                text.extend(sha256.map(|sha256| line("sha256", sha256)));
                text += &line("content", content);
            }
            if !package.dependencies.is_empty() {
                text += &list_line("dependencies", &package.dependencies);
            }
        }
        disk::write(&root.join(FILE_NAME), text)
    }

    pub fn get(&self, name: &str) -> Option<&Locked> {
        self.0.iter().find(|locked| locked.name == name)
    }

    /// Without the named packages and those from their repositories, or without all if there are no names.
    pub fn without(&self, names: &[String]) -> Lock {
        let commit = |locked: &Locked| locked.fetched.as_ref()?.commit.clone();
        let commits: Vec<_> = names.iter().filter_map(|name| commit(self.get(name)?)).collect();
        let is_kept = |locked: &&Locked| {
            !names.is_empty() && !names.contains(&locked.name) && commit(locked).is_none_or(|it| !commits.contains(&it))
        };
        Lock(self.0.iter().filter(is_kept).cloned().collect())
    }

    /// A registry's version never changes, so an update must not accept one that has.
    pub fn refuse_changed_releases(&self, before: &Lock) -> Result<()> {
        for (new, old) in self.0.iter().filter_map(|new| Some((new, before.get(&new.name)?))) {
            if let (Some(now), Some(then)) = (&new.fetched, &old.fetched)
                && (new.is_published()
                    && new.version == old.version
                    && now.source == then.source
                    && now.content != then.content)
            {
                return Err(
                    format!("`{}` v{} in the registry is no longer what was locked", new.name, new.version).into()
                );
            }
        }
        Ok(())
    }

    /// A verb and a subject for each fetched package that is not as it was `before`.
    pub fn changes(&self, before: &Lock) -> Vec<(&'static str, String)> {
        let fetched = |locked: &&Locked| locked.fetched.is_some();
        let mut changes = Vec::new();
        for new in self.0.iter().filter(fetched) {
            match before.get(&new.name) {
                None => changes.push(("Adding", format!("{} {}", new.name, new.state()))),
                Some(old) if old.fetched == new.fetched => {}
                Some(old) => changes.push(("Updating", format!("{} {} -> {}", new.name, old.state(), new.state()))),
            }
        }
        let gone = before.0.iter().filter(fetched).filter(|old| self.get(&old.name).is_none());
        changes.extend(gone.map(|old| ("Removing", format!("{} {}", old.name, old.state()))));
        changes
    }
}

impl Locked {
    fn read(table: &Table) -> Option<Locked> {
        let fetched = table.text("source", any).and_then(|source| {
            let (commit, sha256) =
                (table.text("commit", Reference::check_revision), table.text("sha256", Digest::parse));
            Some(Fetched { source, commit, sha256, content: table.required_text("content", Digest::parse)? })
        });
        Some(Locked {
            dependencies: table.texts("dependencies", any),
            name: table.required_text("name", manifest::check_name)?,
            version: table.required_text("version", manifest::check_version)?,
            fetched,
        })
    }

    pub fn is_published(&self) -> bool {
        self.fetched.as_ref().is_some_and(Fetched::is_published)
    }

    fn state(&self) -> String {
        match self.fetched.as_ref().and_then(|fetched| fetched.commit.as_ref()) {
            Some(commit) => format!("v{} #{commit:.8}", self.version),
            None => format!("v{}", self.version),
        }
    }
}
