//! The files of a package, on disk or embedded in this executable.
//!
//! Each folder is listed once and each file hashed once, so one build sees one state of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::{fs, io};

use pxx_base::Map;

use crate::digest::Digest;
use crate::error::cannot;
use crate::store::Store;

static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

#[derive(Default)]
pub struct Tree {
    /// As the user would write it, and empty for the working directory. Absent for the embedded tree.
    root: Option<PathBuf>,
    listings: Mutex<Map<String, Arc<[String]>>>,
    files: Mutex<Map<String, Arc<File>>>,
}

pub struct File {
    pub path: Arc<str>,
    /// The default for an embedded file, which the compiler's own hash covers.
    pub digest: Digest,
    bytes: OnceLock<Arc<[u8]>>,
}

impl Tree {
    /// The standard library and the sysroots. `PXX_LIBRARY` names a checkout to read them from.
    pub fn standard() -> Tree {
        Tree { root: crate::disk::variable("PXX_LIBRARY").map(PathBuf::from), ..Tree::default() }
    }

    pub fn on_disk(root: PathBuf) -> Tree {
        Tree { root: Some(root), ..Tree::default() }
    }

    pub fn is_embedded(&self) -> bool {
        self.root.is_none()
    }

    /// Where `path` is from the working directory.
    pub fn shown(&self, path: &str) -> PathBuf {
        let root = self.root.as_deref().unwrap_or(Path::new(""));
        match (root.as_os_str().is_empty(), path) {
            (true, "") => ".".into(),
            (false, "") => root.into(),
            _ => root.join(path),
        }
    }

    /// The names in a folder, sorted. One that cannot be read is empty.
    pub fn list(&self, folder: &str) -> Arc<[String]> {
        let read = || -> BTreeSet<String> {
            if self.is_embedded() {
                let inside = EMBEDDED.iter().filter_map(|(path, _)| path.strip_prefix(folder)?.strip_prefix('/'));
                return inside.filter_map(|rest| rest.split('/').next()).map(String::from).collect();
            }
            let entries = fs::read_dir(self.shown(folder)).into_iter().flatten().flatten();
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
        };
        self.listings.lock().unwrap().entry(folder.into()).or_insert_with(|| read().into_iter().collect()).clone()
    }

    /// Follows `name` from `folder` as a program from any platform means it: with either slash, and in any
    /// letter case where there is no exact match.
    pub fn find(&self, folder: &str, name: &str) -> Option<String> {
        let mut path = if name.starts_with('/') { "/" } else { folder }.to_owned();
        for step in name.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")) {
            // On disk the system follows `..`, as the folder before it may be a link.
            if step == ".." && self.is_embedded() {
                path = folder_of(&path).to_owned();
                continue;
            }
            let names = self.list(&path);
            let is_exact = step == ".." || names.binary_search_by(|name| name.as_str().cmp(step)).is_ok();
            let step = if is_exact { step } else { names.iter().find(|name| name.eq_ignore_ascii_case(step))? };
            path = join(&path, step);
        }
        Some(path)
    }

    pub fn is_file(&self, path: &str) -> bool {
        if self.is_embedded() { embedded_bytes(path).is_some() } else { self.shown(path).is_file() }
    }

    /// The text of a file, for a first look. One that cannot be read is empty.
    pub fn peek(&self, path: &str) -> Vec<u8> {
        if self.is_embedded() { embedded_bytes(path).map(Vec::from) } else { fs::read(self.shown(path)).ok() }
            .unwrap_or_default()
    }

    pub fn is_unit(&self, path: &str) -> bool {
        self.starts_with_word(path, "unit")
    }

    pub fn is_library(&self, path: &str) -> bool {
        self.starts_with_word(path, "library")
    }

    fn starts_with_word(&self, path: &str, wanted: &str) -> bool {
        pxx_compiler::words(&self.peek(path)).next().is_some_and(|word| word.eq_ignore_ascii_case(wanted))
    }

    /// Adds a file that is on no disk.
    pub fn generate(&self, path: &str, text: &str) {
        let file = File {
            path: path.into(),
            digest: Digest::of(text.as_bytes()),
            bytes: Arc::<[u8]>::from(text.as_bytes()).into(),
        };
        self.files.lock().unwrap().insert(path.into(), Arc::new(file));
    }

    /// The paths and hashes of the files on disk that builds have opened.
    pub fn opened(&self) -> Vec<(String, Digest)> {
        let files = self.files.lock().unwrap();
        files.iter().filter(|_| !self.is_embedded()).map(|(path, file)| (path.clone(), file.digest)).collect()
    }

    pub fn open(&self, path: &str, store: &Store) -> Result<Arc<File>, String> {
        if let Some(file) = self.files.lock().unwrap().get(path) {
            return Ok(file.clone());
        }
        let (digest, bytes) = match self.root {
            Some(_) => store.hash_file(&self.shown(path)).map_err(|cause| self.unreadable(path, &cause))?,
            None => (Digest::default(), None),
        };
        let bytes = bytes.map_or_else(OnceLock::new, |bytes| OnceLock::from(Arc::from(bytes)));
        let file = Arc::new(File { path: path.into(), digest, bytes });
        Ok(self.files.lock().unwrap().entry(path.into()).or_insert(file).clone())
    }

    /// The bytes that have the file's digest. A result made from any others would be stored under a wrong key.
    pub fn read(&self, file: &File) -> Result<Arc<[u8]>, String> {
        if let Some(bytes) = file.bytes.get() {
            return Ok(bytes.clone());
        }
        let bytes = match self.root {
            None => embedded_bytes(&file.path).map(Arc::from).ok_or_else(|| io::ErrorKind::NotFound.into()),
            Some(_) => fs::read(self.shown(&file.path)).and_then(|bytes| match Digest::of(&bytes) == file.digest {
                true => Ok(bytes.into()),
                false => Err(io::Error::other("it changed during the build")),
            }),
        };
        let bytes = bytes.map_err(|cause| self.unreadable(&file.path, &cause))?;
        Ok(file.bytes.get_or_init(|| bytes).clone())
    }

    fn unreadable(&self, path: &str, cause: &io::Error) -> String {
        cannot("read", &self.shown(path), cause)
    }
}

fn embedded_bytes(path: &str) -> Option<&'static [u8]> {
    EMBEDDED.iter().find(|(known, _)| *known == path).map(|(_, bytes)| *bytes)
}

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{}/{name}", folder.trim_end_matches('/')) }
}

/// The name without its extension, if that is one of `extensions` in any letter case.
pub fn stem_with<'a>(name: &'a str, extensions: &[&str]) -> Option<&'a str> {
    let (stem, found) = name.rsplit_once('.')?;
    extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)).then_some(stem)
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}
