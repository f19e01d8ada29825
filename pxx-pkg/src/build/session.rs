//! What the builds of one command share: the store, the shared cache, and what has been said already.

use std::num::NonZero;
use std::sync::{Arc, Mutex, Once};

use pxx_base::Set;
use pxx_compiler::{Report, Trace};

use super::memo::Memo;
use super::record::{Product, Task};
use super::{stack_size, threads, timings};
use crate::digest::Digest;
use crate::disk::variable;
use crate::error::{Error, Result, warning};
use crate::package::Tree;
use crate::remote::Remote;
use crate::shell::Shell;
use crate::store::{self, Store};

#[derive(Clone, Copy, Default)]
pub struct Choices {
    pub jobs: Option<NonZero<usize>>,
    /// Whether to compile what the store has too, and compare.
    pub verifies_cache: bool,
    pub shows_timings: bool,
    pub is_offline: bool,
}

pub struct Session<'a> {
    pub shell: &'a Shell,
    pub store: Store,
    /// The hash of this executable.
    pub compiler: Digest,
    pub library: Arc<Tree>,
    pub remote: Option<Arc<Remote>>,
    pub jobs: usize,
    /// The only time that a program can be told, in seconds since 1970.
    pub source_date: Option<u32>,
    pub(super) trace: Trace,
    pub(super) verifies_cache: bool,
    size_limit: u64,
    said: Mutex<Set<Digest>>,
    pub(super) store_error: Mutex<Option<String>>,
    /// Those of the last build. The end of the process frees them sooner than dropping would.
    pub(super) spent_products: Mutex<Memo<Task, Option<Arc<Product>>>>,
}

impl<'a> Session<'a> {
    pub fn new(shell: &'a Shell, store: Store, choices: Choices) -> Result<Self> {
        let trace = Trace::parse(&variable("PXXDBG").unwrap_or_default());
        let trace = trace.map_err(|cause| Error::usage(format!("PXXDBG: {cause}")))?;
        let seconds = |text: String| {
            text.parse()
                .map_err(|_| Error::usage(format!("SOURCE_DATE_EPOCH: `{text}` is not a number of seconds since 1970")))
        };
        Ok(Session {
            shell,
            compiler: store.hash_compiler()?,
            library: Arc::new(Tree::standard()),
            remote: Remote::from_environment(&store.blobs, choices.is_offline)?,
            jobs: choices
                .jobs
                .or_else(|| std::thread::available_parallelism().ok())
                .map_or(1, NonZero::get)
                .min(threads::most_jobs()),
            source_date: variable("SOURCE_DATE_EPOCH").map(seconds).transpose()?,
            trace: Trace { stopwatch: choices.shows_timings.then_some(timings::measure), ..trace },
            verifies_cache: choices.verifies_cache,
            size_limit: store::size_limit()?,
            said: Mutex::default(),
            store_error: Mutex::default(),
            spent_products: Mutex::default(),
            store,
        })
    }

    /// Runs the builds of `work`, then completes the uploads and tidies the store, whether they failed or not.
    pub fn conduct<T>(self, work: impl FnOnce(&Session) -> Result<T>) -> Result<T> {
        let outcome = work(&self);
        if let Some(cause) =
            self.remote.as_ref().and_then(|remote| self.clocked("", "shared cache", || remote.finish()))
        {
            self.shell.report(&warning(format!("the shared cache could not be used in full: {cause}")));
        }
        let tidied = self.store.stay_within(self.size_limit);
        self.flush();
        if let Some(cause) = self.store_error.lock().unwrap().take() {
            self.shell.report(&warning(format!("cannot write to the store, so this work will be done again: {cause}")));
        }
        if self.trace.stopwatch.is_some() {
            timings::show(self.shell);
        }
        std::mem::forget(self);
        outcome.and_then(|value| tidied.map(|()| value))
    }

    pub(super) fn flush(&self) {
        if let Err(cause) = self.clocked("", "store", || self.store.index.flush()) {
            *self.store_error.lock().unwrap() = Some(cause.to_string());
        }
    }

    /// Counts the time of `work` for `--timings`.
    pub fn clocked<T>(&self, unit: &str, phase: &str, work: impl FnOnce() -> T) -> T {
        Trace { stopwatch: self.trace.stopwatch, ..Trace::default() }.timed(unit, phase, work)
    }

    /// True only once for a subject, which several builds may meet.
    pub(super) fn is_news(&self, subject: Digest) -> bool {
        self.said.lock().unwrap().insert(subject)
    }

    pub(super) fn report_once(&self, report: &Report) {
        if self.is_news(Digest::of_value(report)) {
            self.shell.report(report);
        }
    }

    /// The threads that share the routines of one unit. They never wait for a task, so they cannot deadlock.
    pub(super) fn start_pool(&self) {
        static POOL: Once = Once::new();
        POOL.call_once(|| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs).stack_size(stack_size());
            pool.build_global().expect("nothing else starts the pool");
        });
    }
}
