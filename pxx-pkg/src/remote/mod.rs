//! The shared cache: a folder, or a server that speaks Bazel's HTTP cache protocol.
//!
//! All transfers run on threads of their own, which are never joined. The build asks ahead of need, and waits
//! out of one allowance of time, which only a useful transfer adds to. When that runs out, or a transfer fails,
//! the cache is left alone for the rest of the process. Whatever goes wrong is one warning, and then a miss.

mod entry;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use pxx_base::Map;

use crate::digest::Digest;
use crate::disk::variable;
use crate::error::{Checked, Error, Result};
use crate::site::{MOST_CONNECTIONS, Site};
use crate::store::Blobs;
use entry::Offer;

const VARIABLE: &str = "PXX_REMOTE_CACHE";
const DEFAULT_ALLOWANCE: Duration = Duration::from_secs(5);
const REWARD: Duration = Duration::from_millis(50);
const MOST_OFFERS: usize = 8;
const LARGEST_ENTRY: u64 = 64 << 20;
const LARGEST_BLOB: u64 = 1 << 30;

pub struct Remote {
    site: Site,
    blobs: Blobs,
    state: Mutex<State>,
    has_jobs: Condvar,
    has_results: Condvar,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Job>,
    running: usize,
    workers: usize,
    /// A value is absent while it is on its way.
    entries: Map<Digest, Option<Vec<Offer>>>,
    blobs: Map<Digest, Option<Option<Arc<[u8]>>>>,
    allowance: Duration,
    waiters: u32,
    is_off: bool,
    may_write: bool,
    complaint: Option<String>,
}

enum Job {
    /// `with_blob` goes on to fetch the blob of the newest record.
    Entry {
        key: Digest,
        with_blob: bool,
    },
    Blob(Digest),
    /// Unless `is_new`, only if the cache lacks the record.
    Upload {
        key: Digest,
        record: Vec<u8>,
        blob: Digest,
        is_new: bool,
    },
}

impl Remote {
    pub fn from_environment(blobs: &Blobs, is_offline: bool) -> Result<Option<Arc<Remote>>> {
        let Some(place) = variable(VARIABLE) else { return Ok(None) };
        let wrong = |name, cause: &dyn std::fmt::Display| Error::usage(format!("{VARIABLE}{name}: {cause}"));
        let site = Site::new(&place, Path::new(""), Some(VARIABLE)).map_err(|cause| wrong("", &cause))?;
        let seconds = |text: String| text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let allowance = variable("PXX_REMOTE_CACHE_TIMEOUT").map_or(Some(DEFAULT_ALLOWANCE), seconds);
        let state = State {
            allowance: allowance.ok_or_else(|| wrong("_TIMEOUT", &"it must be a number of seconds"))?,
            may_write: variable("PXX_REMOTE_CACHE_WRITE").as_deref() == Some("1"),
            ..State::default()
        };
        let (has_jobs, has_results) = Default::default();
        let remote = Remote { site, blobs: blobs.clone(), state: Mutex::new(state), has_jobs, has_results };
        Ok((!is_offline || !remote.site.is_server()).then(|| Arc::new(remote)))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn start(self: &Arc<Self>, state: &mut State, job: Job) {
        match job {
            _ if state.is_off => return,
            Job::Entry { key, .. } if state.entries.contains_key(&key) => return,
            Job::Blob(digest) if state.blobs.contains_key(&digest) => return,
            Job::Upload { .. } if !state.may_write => return,
            Job::Entry { key, .. } => _ = state.entries.insert(key, None),
            Job::Blob(digest) => _ = state.blobs.insert(digest, None),
            Job::Upload { .. } => {}
        }
        // The build may be waiting for a download, and is never waiting for an upload.
        let first_upload = state.jobs.partition_point(|queued| !matches!(queued, Job::Upload { .. }));
        state.jobs.insert(if matches!(job, Job::Upload { .. }) { state.jobs.len() } else { first_upload }, job);
        if state.workers < MOST_CONNECTIONS.min(state.running + state.jobs.len()) {
            let remote = self.clone();
            state.workers += 1;
            std::thread::spawn(move || remote.serve());
        }
        self.has_jobs.notify_one();
    }

    pub fn ask_ahead(self: &Arc<Self>, key: Digest, with_blob: bool) {
        self.start(&mut self.state(), Job::Entry { key, with_blob });
    }

    /// The newest first.
    pub fn records(self: &Arc<Self>, key: Digest) -> Vec<Vec<u8>> {
        self.ask_ahead(key, false);
        let offers = self.wait(|state| state.entries.get(&key)?.clone());
        offers.unwrap_or_default().into_iter().map(|offer| offer.record).collect()
    }

    /// It is in the local store too, by then.
    pub fn blob(self: &Arc<Self>, digest: Digest) -> Option<Arc<[u8]>> {
        self.start(&mut self.state(), Job::Blob(digest));
        self.wait(|state| state.blobs.get(&digest)?.clone())?
    }

    /// Shares a result whose blob is in the local store.
    pub fn share(self: &Arc<Self>, key: Digest, record: Vec<u8>, blob: Digest, is_new: bool) {
        self.start(&mut self.state(), Job::Upload { key, record, blob, is_new });
    }

    /// Waits for the uploads, and returns what went wrong first.
    pub fn finish(&self) -> Option<String> {
        self.wait(|state| (!state.may_write || state.jobs.is_empty() && state.running == 0).then_some(()));
        self.state().complaint.take()
    }

    fn wait<T>(&self, result: impl Fn(&State) -> Option<T>) -> Option<T> {
        let mut state = self.state();
        loop {
            match result(&state) {
                None if state.is_off => return None,
                None if state.allowance.is_zero() => self.give_up(&mut state, format!("`{}` is too slow", self.site)),
                None => {
                    let (started, allowance) = (Instant::now(), state.allowance);
                    state.waiters += 1;
                    let share = state.waiters;
                    let timeout;
                    (state, timeout) = self.has_results.wait_timeout(state, allowance).unwrap();
                    // Threads that wait side by side spend the same seconds.
                    let spent =
                        if timeout.timed_out() { allowance } else { started.elapsed() / share.max(state.waiters) };
                    state.allowance = state.allowance.saturating_sub(spent);
                    state.waiters -= 1;
                }
                found => return found,
            }
        }
    }

    fn give_up(&self, state: &mut State, cause: String) {
        state.complaint.get_or_insert(cause);
        state.is_off = true;
        state.jobs.clear();
        self.has_results.notify_all();
    }

    fn serve(self: Arc<Self>) {
        loop {
            let mut state = self.has_jobs.wait_while(self.state(), |state| state.jobs.is_empty()).unwrap();
            let job = state.jobs.pop_front().expect("the wait ends with a job");
            state.running += 1;
            drop(state);
            let outcome = self.perform(job);
            let mut state = self.state();
            state.running -= 1;
            match outcome {
                Ok(was_useful) => state.allowance += REWARD * u32::from(was_useful),
                Err(cause) => self.give_up(&mut state, cause),
            }
            self.has_results.notify_all();
        }
    }

    /// Returns whether it was of use.
    fn perform(self: &Arc<Self>, job: Job) -> Checked<bool> {
        match job {
            Job::Entry { key, with_blob } => {
                let offers = self.get_entry(key)?;
                let (newest, mut state) = (offers.first().map(|offer| offer.blob), self.state());
                state.entries.insert(key, Some(offers));
                newest.filter(|_| with_blob).into_iter().for_each(|blob| self.start(&mut state, Job::Blob(blob)));
                Ok(newest.is_some())
            }
            Job::Blob(digest) => {
                let bytes = self.blobs.read(digest).map_or_else(|| self.get_blob(digest), |bytes| Ok(Some(bytes)))?;
                let was_found = bytes.is_some();
                self.state().blobs.insert(digest, Some(bytes.map(Arc::from)));
                Ok(was_found)
            }
            Job::Upload { key, record, blob, is_new } => self.upload(key, record, blob, is_new),
        }
    }

    /// Reading goes on, so that a build that may write can mend it.
    fn note_damage(&self, name: &str) {
        self.state().complaint.get_or_insert(format!("`{}` is damaged", self.site.address(name)));
    }

    fn get_entry(&self, key: Digest) -> Checked<Vec<Offer>> {
        let name = format!("ac/{key}");
        let Some(message) = self.site.get(&name, LARGEST_ENTRY)? else { return Ok(Vec::new()) };
        Ok(entry::decode(key, &message).ok_or_else(|| self.note_damage(&name)).unwrap_or_default())
    }

    fn get_blob(&self, digest: Digest) -> Checked<Option<Vec<u8>>> {
        let name = format!("cas/{digest}");
        let Some(bytes) = self.site.get(&name, LARGEST_BLOB)? else { return Ok(None) };
        if Digest::of(&bytes) != digest {
            self.note_damage(&name);
            return Ok(None);
        }
        // A store that cannot be written is reported when the index is.
        self.blobs.write(digest, &bytes).ok();
        Ok(Some(bytes))
    }

    fn upload(&self, key: Digest, record: Vec<u8>, blob: Digest, is_new: bool) -> Checked<bool> {
        let known = self.state().entries.get(&key).cloned().flatten();
        let mut offers = known.map_or_else(|| self.get_entry(key), Ok)?;
        if !self.state().may_write || !is_new && offers.iter().any(|offer| offer.record == record) {
            return Ok(true);
        }
        let Some(bytes) = self.blobs.read(blob) else { return Ok(false) };
        offers.retain(|offer| offer.record != record);
        offers.insert(0, Offer { record, blob, size: bytes.len() as u64 });
        offers.truncate(MOST_OFFERS);
        let written = self.site.put(&format!("cas/{blob}"), &bytes);
        let written = written.and_then(|()| self.site.put(&format!("ac/{key}"), &entry::encode(key, &offers)));
        let mut state = self.state();
        match written {
            Ok(()) => _ = state.entries.insert(key, Some(offers)),
            Err(cause) => {
                state.may_write = false;
                state.complaint.get_or_insert(cause);
            }
        }
        Ok(state.may_write)
    }
}
