//! A tree of files in memory, as it comes out of an archive or a repository or goes into an archive.
//!
//! Nothing reaches the disk before all of it has been checked. A link becomes a copy of what it points to, so
//! no link is ever written, and none can lead a later file astray.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use walkdir::WalkDir;

use crate::digest::Digest;
use crate::disk;
use crate::error::{Checked, IoContext, Result};
use crate::package::{folder_of, join};

/// What each entry counts for beside its bytes, so that empty files cannot come without end.
const ENTRY_SIZE: u64 = 512;
const MOST_LINKS_IN_A_CHAIN: usize = 8;

#[derive(Clone)]
pub struct Entry {
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

/// By path, with `/` between the parts.
#[derive(Default)]
pub struct Files(pub BTreeMap<String, Entry>);

impl Files {
    /// The files below `root`, less the paths that `is_wanted` refuses.
    pub fn read(root: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Files> {
        let mut files = Files::default();
        for name in list(root, is_wanted)? {
            let path = root.join(&name);
            let is_executable = fs::metadata(&path).doing("read", &path)?.permissions().mode() & 0o100 != 0;
            files.0.insert(name, Entry { bytes: fs::read(&path).doing("read", &path)?, is_executable });
        }
        Ok(files)
    }

    pub fn content(&self) -> Digest {
        content_of(self.0.iter().map(|(path, entry)| (path.as_str(), Digest::of(&entry.bytes))))
    }

    /// What unpacking it counts.
    pub fn size(&self) -> u64 {
        self.0.values().map(|entry| entry.bytes.len() as u64 + ENTRY_SIZE).sum()
    }

    /// Most archives hold one folder, and that is what is meant.
    pub fn without_top_folder(self) -> Files {
        let top = self.0.keys().next().and_then(|first| Some(first.split_once('/')?.0.to_owned() + "/"));
        match top.filter(|top| self.0.keys().all(|path| path.starts_with(top))) {
            Some(top) => Files(self.0.into_iter().map(|(path, entry)| (path[top.len()..].into(), entry)).collect()),
            None => self,
        }
    }

    /// Makes `folder` appear whole, with `mode` for its files, unless it is there already.
    pub fn write(&self, folder: &Path, mode: u32) -> Result<()> {
        let parent = disk::parent(folder);
        let scratch = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent)).doing("write", folder)?;
        let new = scratch.path().join("new");
        fs::create_dir(&new).doing("write", folder)?;
        for (name, entry) in &self.0 {
            disk::place_file(&new.join(name), &entry.bytes, mode).doing("write", &folder.join(name))?;
        }
        fs::rename(&new, folder)
            .or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })
            .doing("write", folder)
    }
}

/// The sorted paths of the files below `root`.
pub fn list(root: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>> {
    let start = root.join(".");
    let name = |path: &Path| path.strip_prefix(&start).unwrap_or(path).to_string_lossy().into_owned();
    let mut names = Vec::new();
    for entry in WalkDir::new(&start)
        .follow_links(true)
        .min_depth(1)
        .into_iter()
        .filter_entry(|entry| is_wanted(&name(entry.path())))
    {
        let entry = entry.map_err(io::Error::from).doing("read", root)?;
        names.extend(entry.file_type().is_file().then(|| name(entry.path())));
    }
    names.sort();
    Ok(names)
}

/// The hash that a lock file holds: of a line `HASH  PATH` for each file, in the order of the paths' bytes.
pub fn content_of<'a>(files: impl Iterator<Item = (&'a str, Digest)>) -> Digest {
    Digest::of(files.map(|(path, digest)| format!("{digest}  {path}\n")).collect::<String>().as_bytes())
}

/// Gathers entries that cannot be trusted.
pub struct Unpacker {
    files: Files,
    links: Vec<(String, String)>,
    limit: u64,
    used: u64,
}

impl Unpacker {
    pub fn new(limit: u64) -> Unpacker {
        Unpacker { files: Files::default(), links: Vec::new(), limit, used: 0 }
    }

    fn spend(&mut self, bytes: usize) -> Checked<()> {
        self.used += bytes as u64 + ENTRY_SIZE;
        if self.used > self.limit {
            return Err(format!("it unpacks to more than the stated limit of {} bytes", self.limit));
        }
        Ok(())
    }

    /// A folder is made by the files in it, so its name is only checked.
    pub fn folder(&self, name: &[u8]) -> Checked<()> {
        safe_path(name).map(drop)
    }

    pub fn file(&mut self, name: &[u8], contents: impl Read) -> Checked<()> {
        let (path, mut bytes) = (safe_path(name)?, Vec::new());
        contents.take(self.limit - self.used).read_to_end(&mut bytes).map_err(|cause| format!("`{path}`: {cause}"))?;
        self.insert(path, Entry { bytes, is_executable: false })
    }

    fn insert(&mut self, path: String, entry: Entry) -> Checked<()> {
        self.spend(entry.bytes.len())?;
        if path.is_empty() {
            return Err("it has a file with no name".into());
        }
        self.files.0.insert(path, entry);
        Ok(())
    }

    /// A symbolic link's target starts from the link's folder, and a hard link's from the top.
    pub fn link(&mut self, name: &[u8], target: &[u8], is_symbolic: bool) -> Checked<()> {
        let (path, target) = (safe_path(name)?, String::from_utf8_lossy(target));
        self.spend(0)?;
        let start = if is_symbolic { folder_of(&path) } else { "" };
        let reached = target.split('/').try_fold(start.to_owned(), |at, step| match step {
            "" | "." => Some(at),
            ".." => (!at.is_empty()).then(|| folder_of(&at).into()),
            _ => Some(join(&at, step)),
        });
        match reached.filter(|_| !target.starts_with('/')) {
            Some(reached) => self.links.push((path, reached)),
            None => return Err(format!("the link `{path}` points outside it, to `{}`", target.escape_debug())),
        }
        Ok(())
    }

    /// A link to nothing, or to a folder that it is in, is left out.
    pub fn finish(mut self) -> Checked<Files> {
        let mut links = std::mem::take(&mut self.links);
        links.retain(|(path, target)| !target.is_empty() && !Path::new(path).starts_with(target));
        for _ in 0..MOST_LINKS_IN_A_CHAIN {
            for (path, target) in &links {
                let copies =
                    self.files.0.range(target.clone()..).map_while(|(name, _)| name.strip_prefix(target.as_str()));
                let rests = copies.filter(|rest| rest.is_empty() || rest.starts_with('/'));
                for rest in rests.map(String::from).collect::<Vec<_>>() {
                    if !self.files.0.contains_key(&format!("{path}{rest}")) {
                        self.insert(format!("{path}{rest}"), self.files.0[&format!("{target}{rest}")].clone())?;
                    }
                }
            }
        }
        let files = &self.files.0;
        let folders = files.keys().flat_map(|path| path.match_indices('/').map(|(end, _)| &path[..end]));
        if let Some(both) = { folders }.find(|folder| files.contains_key(*folder)) {
            return Err(format!("`{both}` is both a file and a folder in it"));
        }
        Ok(self.files)
    }
}

fn safe_path(name: &[u8]) -> Checked<String> {
    let name = String::from_utf8_lossy(name).replace('\\', "/");
    let steps: Vec<&str> = name.split('/').filter(|step| !matches!(*step, "" | ".")).collect();
    let fault = if name.starts_with('/') || name.get(1..3) == Some(":/") {
        "is absolute"
    } else if steps.contains(&"..") {
        "has `..` in it"
    } else if name.contains(['\0', '\n']) {
        "has a control character in it"
    } else {
        return Ok(steps.join("/"));
    };
    Err(format!("the path `{}` {fault}", name.escape_debug()))
}
