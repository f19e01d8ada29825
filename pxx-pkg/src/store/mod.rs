//! The content-addressed store, which every project of a user shares.
//!
//! Blobs are files named by their SHA-256 and written by rename. The index says which results a step has had,
//! and keeps small notes. Everything is checked against its hash when it is read, and what is damaged or
//! missing is a miss, so any number of processes may use the store, and any part of it may be deleted.

mod index;
mod stamps;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use pxx_compiler::Report;

pub use index::Index;
pub use stamps::Stamp;

use crate::digest::Digest;
use crate::error::{IoContext, Result, cannot};

/// A change of layout or schema takes a new folder, so that different releases can share a home.
const STORE_FOLDER: &str = "store/v1";

pub struct Store {
    blobs: PathBuf,
    pub index: Index,
}

/// The folder of all state: `PXX_HOME`, or `pxx` in the user's cache folder.
pub fn home() -> Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let home = variable("PXX_HOME").or_else(|| Some(cache()?.join("pxx")));
    Ok(home.ok_or_else(|| Report::error("cannot find your home folder").help("set PXX_HOME to a folder for pxx"))?)
}

impl Store {
    pub fn open() -> Result<Store> {
        let folder = home()?.join(STORE_FOLDER);
        let (blobs, index) = (folder.join("blobs"), folder.join("index.sqlite"));
        fs::create_dir_all(&blobs).doing("create the store", &folder)?;
        let index = Index::open(&index).map_err(|cause| Report::error(cannot("open", &index, &cause)))?;
        Ok(Store { blobs, index })
    }

    fn blob_path(&self, digest: Digest) -> PathBuf {
        let name = digest.to_string();
        self.blobs.join(&name[..1]).join(name)
    }

    pub fn read_blob(&self, digest: Digest) -> Option<Vec<u8>> {
        fs::read(self.blob_path(digest)).ok().filter(|bytes| Digest::of(bytes) == digest)
    }

    pub fn write_blob(&self, digest: Digest, bytes: &[u8]) -> io::Result<()> {
        let path = self.blob_path(digest);
        if fs::read(&path).is_ok_and(|present| present == bytes) {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(&self.blobs))?;
        replace_file(&path, bytes, 0o666)
    }
}

/// A reader of `path` sees the old bytes or the new, and never a part. `mode` is narrowed by the umask.
pub fn replace_file(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    // A rename would put a file in the place of a device such as /dev/null.
    if fs::metadata(path).is_ok_and(|present| !present.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().permissions(fs::Permissions::from_mode(mode)).tempfile_in(folder)?;
    file.write_all(bytes)?;
    Ok(file.persist(path).map(drop)?)
}
