//! The result of a task: one from a cache whose facts still hold, or else the compiler's.

use std::cell::RefCell;
use std::sync::Arc;

use pxx_base::{Severity, wire};
use pxx_compiler::{Input, Outcome, Prepared, Report, Settings, Trace, UnitInfo};
use serde_json::json;

use super::reader::Reader;
use super::record::{Bodies, Fact, Inputs, Product, Record, Step, Task};
use super::reuse::Status;
use super::units::Unit;
use super::{Build, timings};
use crate::digest::Digest;
use crate::package::File;

thread_local! {
    static COMPILING: RefCell<Option<Arc<str>>> = const { RefCell::new(None) };
}

/// For the report of a bug: what this thread is doing, as words to follow a noun.
pub fn current_activity() -> String {
    COMPILING.with_borrow(|path| path.as_ref().map(|path| format!(" while compiling `{path}`")).unwrap_or_default())
}

pub struct HalfDone {
    prepared: Prepared,
    facts: Vec<Fact>,
    warnings: Vec<Report>,
}

impl Build<'_> {
    /// For a step that cannot be part of a cycle. Absent after an error, which has been kept.
    pub(super) fn demand(&self, asker: Option<&Task>, task: &Task) -> Option<Arc<Product>> {
        self.try_demand(asker, task).expect("only headers need each other")
    }

    pub(super) fn try_demand(&self, asker: Option<&Task>, task: &Task) -> Result<Option<Arc<Product>>, Vec<Task>> {
        let produce = || self.produce(task, true).map(Arc::new);
        self.session.clocked(&task.unit, timings::WAITING, || self.products.get(asker, task, produce))
    }

    pub(super) fn produce(&self, task: &Task, may_reuse: bool) -> Option<Product> {
        self.session
            .clocked(&task.unit, "store", || self.reuse_or_compile(&self.units.get(&task.unit), task, may_reuse))
    }

    fn reuse_or_compile(&self, unit: &Unit, task: &Task, may_reuse: bool) -> Option<Product> {
        let session = self.session;
        let file = self.or_report(unit, unit.package.tree.open(&unit.path, &session.store))?;
        let inputs = self.inputs(unit, task.step, &file);
        // A trace is of a compilation, so there has to be one.
        let is_traced = unit.is_own && session.trace.prints();
        let (product, status) = match (may_reuse && !is_traced).then(|| self.find_result(unit, task, &inputs)).flatten()
        {
            Some(found) if !session.verifies_cache => found,
            found => {
                let product = self.compile_step(unit, task, &file, &inputs)?;
                found.inspect(|(kept, status)| self.compare(unit, kept, *status, &product));
                (product, Status::Compiled)
            }
        };
        if task.step == self.last_step() {
            self.half_done.lock().unwrap().remove(&task.unit);
            self.keep_reports(unit, product.record.warnings.iter().cloned());
            if session.shell.is_json && (session.is_news(Digest::of_value(&inputs)) || status == Status::Compiled) {
                let (package, name) = (&unit.package.name, &product.record.info.name);
                session
                    .shell
                    .message(|| json!({"reason": "unit", "package": package, "unit": name, "status": status.word()}));
            }
        }
        Some(product)
    }

    fn compare(&self, unit: &Unit, kept: &Product, status: Status, made: &Product) {
        let essence = |product: &Product| (product.record.blob, wire::encode(&product.record.info));
        if essence(kept) != essence(made) {
            let place = if status == Status::Remote { "the shared cache" } else { "the store" };
            let path = unit.package.tree.shown(&unit.path);
            let report = Report::error(format!("what {place} had for `{}` is not what it compiles to", path.display()));
            self.keep_reports(
                unit,
                [report.help("the store now has the new result, and so has a shared cache that is written")],
            );
        }
    }

    fn or_report<T>(&self, unit: &Unit, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.keep_reports(unit, [Report::error(message)])).ok()
    }

    fn settings(&self, unit: &Unit) -> Settings {
        // A debugger could not show the source of an embedded unit.
        let hides_source = self.plan.settings.debug_info && unit.package.tree.is_embedded();
        // Soft float stands in for instructions, and is six times as slow when it is not optimised.
        let least_level = if &*unit.key == "system" && !self.plan.target.has_fpu { 2 } else { 0 };
        let asked = Settings { hides_source, level: self.plan.settings.level.max(least_level), ..self.plan.settings };
        if unit.is_own { asked } else { Settings { listing: false, without: None, ..asked } }
    }

    pub(super) fn inputs(&self, unit: &Unit, step: Step, file: &File) -> Inputs {
        let settings =
            if matches!(step, Step::Bodies | Step::Object) { self.settings(unit) } else { Settings::default() };
        let (language, target) = (unit.package.language.digest(), self.plan.target.name);
        Inputs {
            identity: Digest::of_parts(&[
                &self.session.compiler.0,
                &[step as u8],
                unit.key.as_bytes(),
                unit.path.as_bytes(),
            ]),
            source: file.digest,
            options: Digest::of_parts(&[&language.0, target.as_bytes(), &wire::encode(&settings)]),
        }
    }

    fn compile_step(&self, unit: &Unit, task: &Task, file: &File, inputs: &Inputs) -> Option<Product> {
        let session = self.session;
        session.store.index.end_reading();
        if let Some(title) = unit.package.title.as_ref().filter(|title| session.is_news(Digest::of_value(*title))) {
            let verb = match self.last_step() {
                Step::Check => "Checking",
                Step::Outline => "Documenting",
                _ => "Compiling",
            };
            session.shell.status(verb, title);
        }
        if task.step == self.last_step() && session.shell.is_verbose {
            self.explain(unit, task, inputs);
        }
        session.start_pool();
        let input = Input {
            key: unit.key.to_string(),
            path: unit.path.clone(),
            bytes: self.or_report(unit, unit.package.tree.read(file))?,
            options: unit.package.language.options(self.plan.target.machine),
        };
        let mut reader = Reader::new(self, unit, task);
        let outer = COMPILING.replace(Some(unit.path.clone()));
        let made = session.clocked(&task.unit, task.step.phase(), || self.run_step(unit, task, &input, &mut reader));
        COMPILING.set(outer);
        let (record, bytes) = made.filter(|_| !reader.is_blocked)?;
        let record = Record { facts: reader.facts, blob: Digest::of(&bytes), ..record };
        self.keep_result(inputs, &record, &bytes);
        if task.step == self.last_step() {
            self.remember_for_explaining(unit, inputs, &record.facts);
        }
        Some(Product { bytes: Some(Arc::from(bytes)).into(), ..Product::new(task, record) })
    }

    fn run_step(&self, unit: &Unit, task: &Task, input: &Input, reader: &mut Reader) -> Option<(Record, Vec<u8>)> {
        let blob_only = |(bytes, _)| (Record::default(), bytes);
        match task.step {
            Step::Header => self.accept(unit, pxx_compiler::header(input, reader), reader).map(blob_only),
            Step::Templates => self.accept(unit, pxx_compiler::templates(input, reader), reader).map(blob_only),
            Step::Outline => {
                let (outline, _) = self.accept(unit, pxx_compiler::outline(input, reader), reader)?;
                let info = UnitInfo { name: outline.name.clone(), ..UnitInfo::default() };
                Some((Record { info, ..Record::default() }, wire::encode(&outline)))
            }
            Step::Check => {
                let (info, warnings) = self.accept(unit, pxx_compiler::check(input, reader), reader)?;
                Some((Record { info, warnings, ..Record::default() }, Vec::new()))
            }
            Step::Bodies => {
                let (mut prepared, warnings) = self.prepare(unit, input, reader)?;
                let bodies: Bodies = prepared.bodies.drain(..).map(|(name, body)| (name, body.into())).collect();
                let half_done = HalfDone { prepared, facts: reader.facts.clone(), warnings };
                self.half_done.lock().unwrap().insert(task.unit.clone(), half_done);
                // Its object is the next best thing to do: that frees the memory of its IR.
                self.discover(task.unit.clone());
                self.queue.hurry(task.unit.clone());
                Some((Record::default(), wire::encode(&bodies)))
            }
            Step::Object => {
                let (prepared, warnings) = self.resume_or_prepare(unit, task, input, reader)?;
                let info = prepared.info.clone();
                let (object, listing) = prepared.finish(self.plan.target, reader);
                Some((Record { info, warnings, listing, ..Record::default() }, object))
            }
        }
    }

    fn prepare(&self, unit: &Unit, input: &Input, reader: &mut Reader) -> Option<(Prepared, Vec<Report>)> {
        let all @ Trace { time, stopwatch, .. } = self.session.trace;
        let trace = if unit.is_own { all } else { Trace { time, stopwatch, ..Trace::default() } };
        self.accept(unit, pxx_compiler::prepare(input, reader, self.settings(unit), trace), reader)
    }

    /// An optimised unit is checked and lowered once, by its `Bodies` step, whoever asks first.
    fn resume_or_prepare(
        &self,
        unit: &Unit,
        task: &Task,
        input: &Input,
        reader: &mut Reader,
    ) -> Option<(Prepared, Vec<Report>)> {
        if self.plan.settings.level > 0 {
            self.demand(Some(task), &Task { step: Step::Bodies, ..task.clone() })?;
        }
        let half_done = self.half_done.lock().unwrap().remove(&task.unit);
        let Some(HalfDone { prepared, facts, warnings }) = half_done else { return self.prepare(unit, input, reader) };
        reader.facts = facts;
        Some((prepared, warnings))
    }

    /// The value and its warnings. Without a value the reports are kept, unless they only follow from another unit's.
    fn accept<T>(&self, unit: &Unit, outcome: Outcome<T>, reader: &Reader) -> Option<(T, Vec<Report>)> {
        let Outcome { value, reports } = outcome;
        match value {
            Some(value) => return Some((value, reports)),
            None if reader.is_blocked => {}
            None => {
                assert!(reports.iter().any(|report| report.severity == Severity::Error), "a step failed silently");
                self.keep_reports(unit, reports);
            }
        }
        None
    }
}
