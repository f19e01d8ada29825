//! Where the sources of dependencies come from, and where they are kept.
//!
//! Whatever its origin, a fetched package is a tree of files, known by the hash of its content. It is kept
//! read-only under that hash in the home folder, and a project may hold a copy in `vendor`.

pub mod archive;
pub mod files;
pub mod git;
pub mod registry;

use std::path::{Path, PathBuf};

use crate::digest::Digest;
use crate::disk;
use crate::error::{Error, IoContext, Result};
use crate::site::Site;
use crate::store::Store;
use files::Files;

const SOURCES_FOLDER: &str = "sources/v1";
pub const VENDOR_FOLDER: &str = "vendor";
const READ_ONLY: u32 = 0o444;

pub fn folder() -> Result<PathBuf> {
    Ok(disk::home()?.join(SOURCES_FOLDER))
}

pub fn vendored_folder(root: &Path, name: &str, content: Digest) -> PathBuf {
    root.join(VENDOR_FOLDER).join(format!("{name}-{}", content.short()))
}

/// Whether `pxx vendor` made this folder and nobody has changed it, so that deleting it loses nothing.
pub fn is_untouched_copy(folder: &Path) -> bool {
    let name = disk::file_name(folder);
    let hash = name.rsplit_once('-').map(|(_, hash)| hash).filter(|hash| hash.len() == Digest::default().short().len());
    hash.is_some_and(|hash| Files::read(folder, |_| true).is_ok_and(|files| files.content().short() == hash))
}

/// The folder with this content, if the project in `root` or the home folder has it.
pub fn find(root: &Path, name: &str, content: Digest, store: &Store) -> Result<Option<PathBuf>> {
    let vendored = vendored_folder(root, name, content);
    if vendored.is_dir() {
        return check_folder(&vendored, content, store).map(|()| Some(vendored));
    }
    Ok(Some(folder()?.join(content.to_string())).filter(|kept| kept.is_dir()))
}

pub fn keep(files: &Files, content: Digest) -> Result<PathBuf> {
    let kept = folder()?.join(content.to_string());
    if !kept.is_dir() {
        files.write(&kept, READ_ONLY)?;
    }
    Ok(kept)
}

pub fn check_folder(folder: &Path, content: Digest, store: &Store) -> Result<()> {
    let names = files::list(folder, |_| true)?;
    let hash = |name: &String| store.hash_file(&folder.join(name)).doing("read", &folder.join(name));
    let digests = names.iter().map(|name| Ok((name.as_str(), hash(name)?.0))).collect::<Result<Vec<_>>>()?;
    if files::content_of(digests.into_iter()) == content {
        return Ok(());
    }
    let error = Error::from(format!("the files in `{}` are not those that the lock file names", folder.display()));
    Err(error.help("delete that folder to have it fetched again; to change a dependency, depend on a copy by `path`"))
}

/// The bytes of a file, which must have the hash `sha256` if that is given.
pub fn download(site: &Site, name: &str, sha256: Option<Digest>, limit: u64) -> Result<Vec<u8>> {
    let bytes = site.require(name, limit)?;
    let found = Digest::of(&bytes);
    match sha256.filter(|expected| *expected != found) {
        Some(expected) => Err(wrong_hash(&site.address(name), expected, found)),
        None => Ok(bytes),
    }
}

pub fn wrong_hash(address: &str, expected: Digest, found: Digest) -> Error {
    let error = Error::from(format!("`{address}` has the wrong hash, so it was changed or cut short"));
    error.help(format!("expected {expected}")).help(format!("found    {found}"))
}

/// `limit` bounds what the archive unpacks to.
pub fn download_archive(site: &Site, name: &str, sha256: Digest, limit: u64) -> Result<Files> {
    /// A small archive is larger than what it holds.
    const SLACK: u64 = 1 << 20;
    let bytes = download(site, name, Some(sha256), limit.saturating_add(SLACK))?;
    Ok(archive::unpack(&bytes, limit).map_err(|cause| format!("cannot unpack `{}`: {cause}", site.address(name)))?)
}
