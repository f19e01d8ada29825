//! The content-addressed store, which every project of a user shares.
//!
//! Blobs are files named by their SHA-256 and written by rename. The index says which results a step has had,
//! and keeps small notes. Everything is checked against its hash when it is read, and what is damaged or
//! missing is a miss, so any number of processes may use the store, and any part of it may be deleted.

mod index;
mod stamps;
mod upkeep;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, io};

pub use index::Index;
pub use stamps::Stamp;
pub use upkeep::{Tally, size_limit};

use crate::digest::Digest;
use crate::disk;
use crate::error::{IoContext, Result, cannot};

/// A change of layout or schema takes a new folder, so that different releases can share a home.
const STORE_FOLDER: &str = "store/v2";
const INDEX_FILE: &str = "index.sqlite";

pub struct Store {
    pub folder: PathBuf,
    pub blobs: Blobs,
    pub index: Index,
}

impl Store {
    pub fn open() -> Result<Store> {
        Store::open_in(&disk::home()?)
    }

    pub fn open_in(home: &Path) -> Result<Store> {
        let folder = home.join(STORE_FOLDER);
        let (blobs, index) = (folder.join("blobs"), folder.join(INDEX_FILE));
        // A store that cannot be made is reported with the first result that cannot be kept.
        fs::create_dir_all(&blobs).ok();
        let index = Index::open(&index).map_err(|cause| cannot("open", &index, &cause))?;
        Ok(Store { folder, blobs: Blobs { folder: blobs, added: Arc::default() }, index })
    }

    /// Where `pxx run FILE` keeps its executables.
    pub fn run_folder(&self) -> PathBuf {
        self.folder.join("run")
    }

    /// The hash of the running executable.
    pub fn hash_compiler(&self) -> Result<Digest> {
        let executable = std::env::current_exe().doing("find", "pxx".as_ref())?;
        Ok(self.hash_file(&executable).doing("read", &executable)?.0)
    }
}

#[derive(Clone)]
pub struct Blobs {
    folder: PathBuf,
    /// The bytes that this process wrote.
    added: Arc<AtomicU64>,
}

impl Blobs {
    fn path(&self, digest: Digest) -> PathBuf {
        let name = digest.to_string();
        self.folder.join(&name[..1]).join(name)
    }

    pub fn read(&self, digest: Digest) -> Option<Vec<u8>> {
        fs::read(self.path(digest)).ok().filter(|bytes| Digest::of(bytes) == digest)
    }

    pub fn write(&self, digest: Digest, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(digest);
        if fs::read(&path).is_ok_and(|present| present == bytes) {
            return Ok(());
        }
        self.added.fetch_add(bytes.len() as u64, Ordering::Relaxed);
        disk::place_file(&path, bytes, disk::PLAIN)
    }
}
