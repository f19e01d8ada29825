//! One build: from a main file to all the units that it reaches, and their executable.
//!
//! The unit graph cannot be scanned ahead, because a `uses` may depend on a declaration. So the work is
//! *tasks*, each one step of one unit, and a task that needs another's result runs it there and then, or waits
//! for the thread that is running it. Each unit that is found joins a queue, which keeps the other threads busy.
//!
//! | file | job |
//! |---|---|
//! | `units` | which file a unit's name means |
//! | `steps` | the result of a task, from the store or from the compiler |
//! | `reader` | answers a running step's questions, and records them |
//! | `record` | what the store keeps of a result |
//! | `reasons` | why a unit is compiled |
//! | `memo`, `queue` | each task once, on several threads |
//! | `output` | the executable |

mod memo;
mod output;
mod queue;
mod reader;
mod reasons;
mod record;
mod steps;
mod units;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, Once};

use pxx_base::{Map, Severity};
use pxx_compiler::{Report, Settings, Sizes, Target, Trace};

pub use queue::STACK_SIZE;
pub use steps::current_activity;

use crate::digest::Digest;
use crate::error::{Error, IoContext, Result};
use crate::package::Package;
use crate::shell::Shell;
use crate::store::Store;
use memo::Memo;
use queue::Queue;
use record::{Product, Step, Task};
use units::{ROOT_KEY, Unit, Units};

pub enum Goal {
    Check,
    /// An executable at this path, whose folder is made if need be.
    Program(PathBuf),
    /// An executable at this path if the main file is a program. A unit is only compiled.
    Anything(PathBuf),
}

pub struct Plan {
    pub package: Package,
    /// The main file.
    pub root: String,
    pub goal: Goal,
    pub target: &'static Target,
    pub settings: Settings,
    pub trace: Trace,
    pub jobs: usize,
}

struct Build<'a> {
    plan: &'a Plan,
    shell: &'a Shell,
    store: &'a Store,
    /// The hash of this executable.
    compiler: Digest,
    units: Units<'a>,
    /// Absent after an error.
    products: Memo<Task, Option<Arc<Product>>>,
    /// The units whose last step is wanted.
    queue: Queue<Arc<str>>,
    /// What a unit's `Bodies` step leaves for its `Object` step to go on from.
    half_done: Mutex<Map<Arc<str>, steps::HalfDone>>,
    reports: Mutex<Vec<Report>>,
    store_error: Mutex<Option<String>>,
    announce: &'a (dyn Fn() + Sync),
    announced: Once,
    pool: Once,
}

/// `announce` is called before the package's first unit is compiled. Returns the sizes of an executable.
pub fn run(plan: Plan, shell: &Shell, announce: &(dyn Fn() + Sync)) -> Result<Option<Sizes>> {
    let store = Store::open()?;
    let executable = std::env::current_exe().doing("find", "pxx".as_ref())?;
    let library = Package::standard(plan.target, plan.package.language.for_library());
    let build = Build {
        plan: &plan,
        shell,
        store: &store,
        compiler: store.hash_file(&executable).doing("read", &executable)?.0,
        units: Units::new(&plan.package, &plan.root, &library),
        products: Memo::default(),
        queue: Queue::default(),
        half_done: Mutex::default(),
        reports: Mutex::default(),
        store_error: Mutex::default(),
        announce,
        announced: Once::new(),
        pool: Once::new(),
    };
    let outcome = build.compile().and_then(|()| build.write_output());
    if let Some(cause) =
        store.index.flush().err().map(|error| error.to_string()).or(build.store_error.lock().unwrap().take())
    {
        let report = Report::error(format!("cannot write to the store, so this work will be done again: {cause}"));
        shell.report(&Report { severity: Severity::Warning, ..report });
    }
    // The process is about to end, which frees all this sooner.
    std::mem::forget(build);
    outcome
}

impl Build<'_> {
    fn last_step(&self) -> Step {
        if matches!(self.plan.goal, Goal::Check) { Step::Check } else { Step::Object }
    }

    fn compile(&self) -> Result<()> {
        self.queue.add(ROOT_KEY.into());
        self.queue.drain(self.plan.jobs, |unit| {
            let product = self.demand(None, &Task { unit: unit.clone(), step: self.last_step() });
            for used in product.iter().flat_map(|product| &product.record.info.uses) {
                self.queue.add(used.as_str().into());
            }
            let (done, total) = self.queue.counts();
            self.shell.progress(done + 1, total, &unit);
        });
        self.shell.end_progress();
        self.show_reports()
    }

    /// Keeps reports for the end, when they can be put in an order that does not depend on threads.
    fn keep_reports(&self, unit: &Unit, reports: impl IntoIterator<Item = Report>) {
        let mut kept = self.reports.lock().unwrap();
        for mut report in reports.into_iter().filter(|report| unit.is_own || report.severity == Severity::Error) {
            for excerpt in report.place.iter_mut().chain(&mut report.related) {
                if unit.package.tree.is_file(&excerpt.path) {
                    excerpt.path = unit.package.tree.shown(&excerpt.path).display().to_string();
                }
            }
            kept.push(report);
        }
    }

    fn show_reports(&self) -> Result<()> {
        let mut reports = std::mem::take(&mut *self.reports.lock().unwrap());
        let place = |report: &Report| report.place.as_ref().map(|place| (place.path.clone(), place.line, place.start));
        reports.sort_by_cached_key(|report| (place(report), report.message.clone()));
        reports.dedup();
        reports.iter().for_each(|report| self.shell.report(report));
        let errors = reports.iter().filter(|report| report.severity == Severity::Error).count();
        if errors == 0 {
            return Ok(());
        }
        let (name, plural) = (&self.plan.package.name, if errors == 1 { "" } else { "s" });
        Err(Error::from(Report::error(format!("could not compile `{name}` because of {errors} error{plural}"))))
    }

    /// The threads that share the routines of one unit. They never wait for a task, so they cannot deadlock.
    fn start_pool(&self) {
        self.pool.call_once(|| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(self.plan.jobs).stack_size(queue::STACK_SIZE);
            pool.build_global().expect("a process runs one build");
        });
    }
}
