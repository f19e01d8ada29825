//! Remembers the hashes of files, so that an unchanged file is not read again.
//!
//! A stamp only decides whether to hash. It includes the time of the last change of any kind, which unlike the
//! modification time cannot be set back.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use super::Store;
use crate::digest::Digest;

/// Two changes this close together may leave the same stamp, on the coarsest file systems.
const CLOCK_RESOLUTION: Duration = Duration::from_secs(2);

pub struct Stamp(fs::Metadata);

impl Stamp {
    pub fn of(path: &Path) -> io::Result<Stamp> {
        fs::metadata(path).map(Stamp)
    }

    pub fn digest(&self) -> Digest {
        let file = &self.0;
        let times = [file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec()].map(i64::to_le_bytes);
        let identity = [file.dev(), file.ino(), file.size()].map(u64::to_le_bytes);
        Digest::of_parts(&[times.as_flattened(), identity.as_flattened()])
    }

    fn is_settled(&self) -> bool {
        let changed = SystemTime::UNIX_EPOCH + Duration::new(self.0.ctime().max(0) as u64, self.0.ctime_nsec() as u32);
        self.0.is_file() && changed.elapsed().is_ok_and(|age| age > CLOCK_RESOLUTION)
    }
}

impl Store {
    /// The hash of a file, and its bytes if they had to be read.
    pub fn hash_file(&self, path: &Path) -> io::Result<(Digest, Option<Vec<u8>>)> {
        let stamp = Stamp::of(path)?;
        let key = Digest::of_parts(&[b"file", &stamp.0.dev().to_le_bytes(), &stamp.0.ino().to_le_bytes()]);
        let is_settled = stamp.is_settled();
        let note = is_settled.then(|| self.index.note(key)).flatten();
        if let Some(known) = note.and_then(|note| note.strip_prefix(&stamp.digest().0)?.try_into().ok()) {
            return Ok((Digest(known), None));
        }
        let bytes = fs::read(path)?;
        let digest = Digest::of(&bytes);
        if is_settled {
            self.index.set_note(key, [stamp.digest().0, digest.0].concat());
        }
        Ok((digest, Some(bytes)))
    }
}
