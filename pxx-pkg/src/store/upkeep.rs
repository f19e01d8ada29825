//! Measures the store, checks it, and keeps it within its size limit by dropping what was used longest ago.
//!
//! To mark each blob that a build uses would slow a build that has nothing to do. So a build lists its blobs in
//! one file under `uses`, named by its own hash, and a build that uses the same blobs only touches that file.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::SystemTime;

use pxx_base::{Map, Set, wire};
use walkdir::WalkDir;

use super::{INDEX_FILE, Store};
use crate::digest::Digest;
use crate::disk;
use crate::error::{Error, IoContext, Result, cannot};

const DEFAULT_LIMIT: u64 = 5 << 30;
/// The store is measured again when this part of its limit has been added.
const GROWTH_DIVISOR: u64 = 10;

pub fn size_limit() -> Result<u64> {
    let limit = disk::variable("PXX_CACHE_LIMIT").map_or(Ok(DEFAULT_LIMIT), |text| disk::parse_size(&text));
    limit.map_err(|cause| Error::usage(format!("PXX_CACHE_LIMIT: {cause}")))
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub files: u64,
    pub bytes: u64,
}

impl Tally {
    pub fn of(folder: &Path) -> Tally {
        Tally::sum(&files_in(folder))
    }

    fn sum(files: &[Kept]) -> Tally {
        Tally { files: files.len() as u64, bytes: files.iter().map(|file| file.size).sum() }
    }
}

struct Kept {
    path: PathBuf,
    size: u64,
    used: SystemTime,
}

impl Kept {
    /// Absent for a file that is no blob.
    fn digest(&self) -> Option<Digest> {
        Digest::parse(&disk::file_name(&self.path)).ok()
    }

    fn remove(&self) -> Result<()> {
        disk::if_present(fs::remove_file(&self.path)).doing("remove", &self.path).map(drop)
    }

    fn listed_blobs(&self) -> Vec<Digest> {
        fs::read(&self.path).unwrap_or_default().as_chunks().0.iter().copied().map(Digest).collect()
    }
}

fn files_in(folder: &Path) -> Vec<Kept> {
    let kept = |entry: walkdir::DirEntry| {
        let facts = entry.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Kept { path: entry.into_path(), size: facts.len(), used: facts.modified().ok()? })
    };
    WalkDir::new(folder).into_iter().flatten().filter_map(kept).collect()
}

impl Store {
    fn uses_folder(&self) -> PathBuf {
        self.folder.join("uses")
    }

    /// A use that cannot be noted only makes its blobs look older.
    pub fn note_use(&self, mut blobs: Vec<Digest>) {
        blobs.sort_unstable();
        let list: Vec<u8> = blobs.iter().flat_map(|digest| digest.0).collect();
        let path = self.uses_folder().join(Digest::of(&list).to_string());
        let touch = || fs::File::open(&path)?.set_modified(SystemTime::now());
        touch().or_else(|_| disk::place_file(&path, &list, disk::PLAIN).and_then(|()| touch())).ok();
    }

    /// What the limit is for: blobs, and the executables of `pxx run FILE`.
    fn results(&self) -> Vec<Kept> {
        [&self.blobs.folder, &self.run_folder()].into_iter().flat_map(|folder| files_in(folder)).collect()
    }

    /// Those of the results and of the index.
    pub fn tallies(&self) -> [Tally; 2] {
        let of_index = files_in(&self.folder.join(INDEX_FILE)).into_iter().chain(files_in(&self.uses_folder()));
        [Tally::sum(&self.results()), Tally::sum(&of_index.collect::<Vec<_>>())]
    }

    /// Collects garbage if enough has been added since the last time.
    pub fn stay_within(&self, limit: u64) -> Result<()> {
        let added = self.blobs.added.swap(0, Ordering::Relaxed);
        if added == 0 {
            return Ok(());
        }
        let key = Digest::of(b"added since the store was measured");
        let mut growth = added + self.index.note(key).map_or(0, |note| wire::decode::<u64>(&note));
        if growth > limit / GROWTH_DIVISOR {
            self.collect_garbage(limit)?;
            growth = 0;
        }
        self.index.set_note(key, wire::encode(&growth));
        Ok(())
    }

    /// Returns what was removed.
    pub fn collect_garbage(&self, limit: u64) -> Result<Tally> {
        let (mut results, uses) = (self.results(), files_in(&self.uses_folder()));
        let mut excess = Tally::sum(&results).bytes.saturating_sub(limit);
        if excess == 0 {
            return Ok(Tally::default());
        }
        let mut last_use = Map::<Digest, SystemTime>::default();
        for (blob, used) in uses.iter().flat_map(|list| list.listed_blobs().into_iter().map(|blob| (blob, list.used))) {
            last_use.entry(blob).and_modify(|last| *last = used.max(*last)).or_insert(used);
        }
        for result in &mut results {
            result.used =
                result.digest().and_then(|blob| last_use.get(&blob)).map_or(result.used, |last| result.used.max(*last));
        }
        results.sort_by_key(|result| result.used);
        let count = results.iter().take_while(|result| {
            let is_needed = excess > 0;
            excess = excess.saturating_sub(result.size);
            is_needed
        });
        let (old, kept) = results.split_at(count.count());
        old.iter().try_for_each(Kept::remove)?;
        let is_outdated = |list: &&Kept| kept.first().is_none_or(|oldest| list.used < oldest.used);
        uses.iter().filter(is_outdated).try_for_each(Kept::remove)?;
        self.forget_all_but(kept)?;
        Ok(Tally::sum(old))
    }

    /// Hashes every blob again, and removes the damaged ones. Returns how many are sound, and the others' paths.
    pub fn verify(&self) -> Result<(usize, Vec<PathBuf>)> {
        let blobs = files_in(&self.blobs.folder).into_iter().filter(|file| file.digest().is_some());
        let (sound, damaged): (Vec<_>, Vec<_>) =
            blobs.partition(|file| file.digest().and_then(|blob| self.blobs.read(blob)).is_some());
        damaged.iter().try_for_each(Kept::remove)?;
        if !damaged.is_empty() {
            self.forget_all_but(&sound)?;
        }
        Ok((sound.len(), damaged.into_iter().map(|file| file.path).collect()))
    }

    fn forget_all_but(&self, kept: &[Kept]) -> Result<()> {
        let blobs: Set<_> = kept.iter().filter_map(Kept::digest).collect();
        Ok(self.index.retain(&blobs).map_err(|cause| cannot("write", &self.folder.join(INDEX_FILE), &cause))?)
    }
}
