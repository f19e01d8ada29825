//! One build: from a main file to all the units that it reaches, and their executable.
//!
//! The unit graph cannot be scanned ahead, because a `uses` may depend on a declaration. So the work is
//! *tasks*, each one step of one unit, and a task that needs another's result runs it there and then, or waits
//! for the thread that is running it. Each unit that is found joins a queue, which keeps the other threads busy.
//!
//! | file | job |
//! |---|---|
//! | `units`, `c_files` | which file a unit's name or a header's means |
//! | `steps`, `reuse` | the result of a task, from the compiler or from a cache |
//! | `reader` | answers a running step's questions, and records them |
//! | `record` | what the store keeps of a result |
//! | `reasons` | why a unit is compiled |
//! | `memo`, `queue` | each task once, on several threads |
//! | `output`, `foreign` | the executable, and the objects and libraries that it is linked with |
//! | `session`, `timings` | what the builds of one command share, and where their time went |

mod c_files;
mod foreign;
mod memo;
mod output;
mod queue;
mod reader;
mod reasons;
mod record;
mod reuse;
mod session;
mod steps;
mod threads;
mod timings;
mod units;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use pxx_base::{Map, Severity, wire};
use pxx_compiler::{Outline, Report, Settings, Sizes, Target};

pub use output::conventional_path;
pub use session::{Choices, Session};
pub use steps::current_activity;
pub use threads::stack_size;

use crate::error::{Error, Result};
use crate::package::{Language, Package};
use memo::Memo;
use queue::Queue;
use record::{Product, Step, Task};
use units::{ROOT_KEY, Unit, Units};

pub enum Start {
    /// The main file, in the first package.
    File(String),
    /// Units by name, as the first package would use them.
    Units(Vec<String>),
}

pub enum Goal {
    Check,
    /// The outlines of the units that the build starts from.
    Outlines,
    /// Objects in the store, and no more.
    Objects,
    /// An executable at this path, whose folder is made if need be.
    Program(PathBuf),
    /// An executable at this path if the main file is a program. A unit is only compiled.
    Anything(PathBuf),
}

pub struct Plan {
    /// The first is the one that is built.
    pub packages: Vec<Package>,
    /// That of the standard library.
    pub library_language: Language,
    pub start: Start,
    pub goal: Goal,
    pub target: &'static Target,
    pub settings: Settings,
    pub linking: pxx_compiler::Linking,
}

#[derive(Default)]
pub struct Built {
    pub sizes: Option<Sizes>,
    pub outlines: Vec<Outline>,
}

struct Build<'a> {
    plan: &'a Plan,
    session: &'a Session<'a>,
    units: Units<'a>,
    /// Absent after an error.
    products: Memo<Task, Option<Arc<Product>>>,
    /// The units whose last step is wanted.
    queue: Queue<Arc<str>>,
    /// What a unit's `Bodies` step leaves for its `Object` step to go on from.
    half_done: Mutex<Map<Arc<str>, steps::HalfDone>>,
    reports: Mutex<Vec<Report>>,
}

impl Session<'_> {
    pub fn build(&self, plan: &Plan) -> Result<Built> {
        let library = Package::standard(self.library.clone(), plan.target, plan.library_language.clone());
        let root = if let Start::File(path) = &plan.start { path } else { "" };
        let build = Build {
            plan,
            session: self,
            units: Units::new(&plan.packages, root, &library),
            products: Memo::default(),
            queue: Queue::default(),
            half_done: Mutex::default(),
            reports: Mutex::default(),
        };
        let outcome = build.run();
        self.store.note_use(build.products.values().iter().flatten().map(|product| product.record.blob).collect());
        self.flush();
        *self.spent_products.lock().unwrap() = build.products;
        outcome
    }
}

impl Build<'_> {
    fn last_step(&self) -> Step {
        match self.plan.goal {
            Goal::Check => Step::Check,
            Goal::Outlines => Step::Outline,
            _ => Step::Object,
        }
    }

    fn run(&self) -> Result<Built> {
        let starts = match &self.plan.start {
            Start::File(_) => vec![ROOT_KEY.into()],
            Start::Units(names) => {
                let keys = names.iter().map(|name| self.units.find(&self.units.root, name, None));
                let keys = keys.collect::<std::result::Result<Vec<_>, _>>();
                keys.map_err(|cause| Report { help: cause.help, ..Report::error(cause.message) })?
            }
        };
        starts.iter().for_each(|key| self.discover(key.clone()));
        if !matches!(self.plan.goal, Goal::Outlines) {
            self.units.listed_c_files().into_iter().for_each(|key| self.discover(key));
        }
        self.compile()?;
        let outline = |unit: &Arc<str>| {
            let product = self.demand(None, &Task { unit: unit.clone(), step: Step::Outline })?;
            Some(wire::decode(&self.bytes(&product)?))
        };
        Ok(match self.plan.goal {
            Goal::Outlines => Built { outlines: starts.iter().filter_map(outline).collect(), sizes: None },
            _ => Built { sizes: self.write_output()?, outlines: Vec::new() },
        })
    }

    fn compile(&self) -> Result<()> {
        let shell = self.session.shell;
        if self.session.remote.is_none() {
            self.session.store.index.begin_reading();
        }
        self.queue.drain(self.session.jobs, |unit| {
            let product = self.demand(None, &Task { unit: unit.clone(), step: self.last_step() });
            for used in product.iter().flat_map(|product| &product.record.info.uses) {
                self.discover(used.as_str().into());
            }
            let (done, total) = self.queue.counts();
            shell.progress(done + 1, total, &unit);
        });
        self.session.store.index.end_reading();
        shell.end_progress();
        self.show_reports()
    }

    /// Keeps reports for the end, when they can be put in an order that does not depend on threads.
    fn keep_reports(&self, unit: &Unit, reports: impl IntoIterator<Item = Report>) {
        let mut kept = self.reports.lock().unwrap();
        let is_shown = |report: &Report| unit.package.shows_warnings || report.severity == Severity::Error;
        for mut report in reports.into_iter().filter(is_shown) {
            for excerpt in report.place.iter_mut().chain(&mut report.related) {
                // A generic's text is in the package that declares it.
                let mut trees = [unit.package].into_iter().chain(&self.plan.packages).map(|package| &package.tree);
                if let Some(tree) = trees.find(|tree| tree.is_file(&excerpt.path)) {
                    excerpt.path = tree.shown(&excerpt.path).display().to_string();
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
        reports.iter().for_each(|report| self.session.report_once(report));
        let errors = reports.iter().filter(|report| report.severity == Severity::Error).count();
        if errors == 0 {
            return Ok(());
        }
        let (name, plural) = (&self.plan.packages[0].name, if errors == 1 { "" } else { "s" });
        Err(Error::from(format!("could not compile `{name}` because of {errors} error{plural}")))
    }
}
