//! The steps from one source file to its object.

use std::sync::Arc;

use pxx_base::{Diagnostic, Sources, Wire};
use pxx_sema::tree::Unit;

use crate::foreign::Foreign;
use crate::{Input, Library, Outline, Report, Settings, Target, Trace, c, cpu, typed};

/// The units that have the routines whose link names start so. Only a program that refers to one has that unit.
const SUPPLIERS: [(&str, &str); 2] = [(pxx_sema::ELEMENTARY_PREFIX, "pxxelementary"), ("pxx_loader_", "dynlibs")];

/// What a compilation may ask.
pub trait Host: pxx_sema::Host {
    /// `from` is the including file, for `#include "name"`. The error says where it looked.
    fn source_file(&mut self, name: &str, from: Option<&str>) -> Result<pxx_c::File, String>;

    /// As a `from`, this is beside the standard library's folders.
    fn library_folder(&self) -> String;

    /// Whether the unit is the one that is built, and not one that it uses.
    fn is_program(&self) -> bool;

    /// Whether the unit is part of the standard library.
    fn is_standard(&self) -> bool;
}

#[derive(Clone, Copy)]
pub enum Language {
    Pascal,
    C,
    CHeader,
    Typed(typed::FrontEnd),
}

impl Language {
    /// The extensions of the files, other than Pascal's, that `uses` can name.
    pub const FOREIGN_UNITS: [&str; 5] = ["h", "rs", "zig", "npy", "py"];

    /// By its extension.
    pub fn of(path: &str) -> Language {
        match path.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "c" => Language::C,
            "h" => Language::CHeader,
            "rs" => Language::Typed(pxx_rust::check),
            "npy" | "py" => Language::Typed(pxx_nilpy::check),
            "zig" => Language::Typed(pxx_zig::check),
            _ => Language::Pascal,
        }
    }
}

pub struct Outcome<T> {
    /// Absent exactly where there is an error among the reports.
    pub value: Option<T>,
    pub reports: Vec<Report>,
}

impl<T> Outcome<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        Outcome { value: self.value.map(change), reports: self.reports }
    }

    pub(crate) fn and_then<U>(self, next: impl FnOnce(T) -> Outcome<U>) -> Outcome<U> {
        let Outcome { value, reports } = self.value.map_or(Outcome { value: None, reports: Vec::new() }, next);
        Outcome { value, reports: [self.reports, reports].concat() }
    }

    pub(crate) fn new(value: Option<T>, diagnostics: Vec<Diagnostic>, sources: &Sources) -> Self {
        Outcome { value, reports: diagnostics.into_iter().map(|diagnostic| Report::new(diagnostic, sources)).collect() }
    }
}

/// What the link step must know of a unit.
#[derive(Clone, Debug, Default, Wire)]
pub struct UnitInfo {
    /// As spelled.
    pub name: String,
    /// A library is a program too.
    pub is_program: bool,
    pub is_library: bool,
    pub foreign: Foreign,
    /// The keys of the units that are initialised before this one.
    pub uses: Vec<String>,
    pub initialization: Option<String>,
    pub finalization: Option<String>,
}

impl From<Unit> for UnitInfo {
    fn from(unit: Unit) -> Self {
        UnitInfo {
            name: unit.name,
            is_program: unit.is_program,
            is_library: unit.is_library,
            foreign: Foreign::default(),
            uses: [unit.interface_uses, unit.implementation_uses].concat(),
            initialization: unit.initialization,
            finalization: unit.finalization,
        }
    }
}

/// What other units can see of a unit.
pub fn header(input: &Input, host: &mut dyn Host) -> Outcome<Vec<u8>> {
    match Language::of(&input.path) {
        Language::Pascal => {
            let outcome = pxx_sema::header(input, host);
            Outcome::new(outcome.value, outcome.diagnostics, &outcome.sources)
        }
        Language::CHeader => c::header_as_pascal(input, host).and_then(|(pascal, _)| header(&pascal, host)),
        Language::Typed(front_end) => typed::as_pascal(front_end, input, host).and_then(|pascal| header(&pascal, host)),
        Language::C => {
            let report = Report::error(format!("`uses` cannot name `{}`", input.path)).help("name its header");
            Outcome { value: None, reports: vec![report] }
        }
    }
}

/// What other units specialise a unit's generics from.
pub fn templates(input: &Input, host: &mut dyn Host) -> Outcome<Vec<u8>> {
    let outcome = pxx_sema::templates(input, host);
    Outcome::new(outcome.value, outcome.diagnostics, &outcome.sources)
}

/// What a reference shows of a unit.
pub fn outline(input: &Input, host: &mut dyn Host) -> Outcome<Outline> {
    let outcome = pxx_sema::outline(input, host);
    Outcome::new(outcome.value, outcome.diagnostics, &outcome.sources)
}

/// Finds a unit's errors, and makes no code.
pub fn check(input: &Input, host: &mut dyn Host) -> Outcome<UnitInfo> {
    if !matches!(Language::of(&input.path), Language::Pascal) {
        return lower(input, host, Settings::default(), Trace::default()).map(|lowered| lowered.info);
    }
    let outcome = pxx_sema::check(input, host);
    Outcome::new(outcome.value.map(|checked| checked.unit.into()), outcome.diagnostics, &outcome.sources)
}

/// A unit that is optimised as far as it can be without the code of other units.
pub struct Prepared {
    pub info: UnitInfo,
    /// The routines that other units may inline, sorted by link name.
    pub bodies: Vec<(Arc<str>, Vec<u8>)>,
    module: pxx_ir::Module,
    settings: Settings,
    trace: Trace,
}

pub(crate) struct Lowered {
    pub module: pxx_ir::Module,
    pub info: UnitInfo,
}

fn lower(input: &Input, host: &mut dyn Host, settings: Settings, trace: Trace) -> Outcome<Lowered> {
    match Language::of(&input.path) {
        Language::Pascal => lower_pascal(input, host, settings, trace),
        Language::Typed(front_end) => {
            trace.timed(&input.key, "check", || typed::lower(front_end, input, host, settings))
        }
        Language::C => trace.timed(&input.key, "check", || c::lower(input, host, settings)),
        Language::CHeader => c::header_as_pascal(input, host).and_then(|(pascal, uses)| {
            lower_pascal(&pascal, host, settings, trace).map(|mut lowered| {
                lowered.info.uses.extend(uses);
                lowered
            })
        }),
    }
}

fn lower_pascal(input: &Input, host: &mut dyn Host, settings: Settings, trace: Trace) -> Outcome<Lowered> {
    let key = &input.key;
    let pxx_sema::Outcome { value, sources, mut diagnostics } =
        trace.timed(key, "check", || pxx_sema::check(input, host));
    let lowered = value.and_then(|checked| {
        let system_key = &host.standard_unit("system");
        let (keeps_variables, describes_source) = (settings.level == 0, settings.describes_source());
        let options = pxx_lower::Options {
            key,
            system_key,
            optimise: settings.level >= 2,
            trace_data: trace.constant_data,
            keeps_variables,
            describes_source,
        };
        let lowered = trace.timed(key, "lower", || pxx_lower::lower(&checked, &sources, &options));
        let module = lowered.map_err(|errors| diagnostics.extend(errors)).ok()?;
        let foreign = Foreign::of(&checked, &sources, &module);
        Some(Lowered { module, info: UnitInfo { foreign, ..checked.unit.into() } })
    });
    Outcome::new(lowered, diagnostics, &sources)
}

pub fn prepare(input: &Input, host: &mut dyn Host, settings: Settings, trace: Trace) -> Outcome<Prepared> {
    lower(input, host, settings, trace).map(|Lowered { mut module, mut info }| {
        print_ir(trace, "lowered", &module);
        for (prefix, unit) in SUPPLIERS {
            if module.symbols.names().any(|name| name.starts_with(prefix)) {
                info.uses.push(host.standard_unit(unit));
            }
        }
        let bodies = trace.timed(&input.key, "prepare", || {
            optimiser(&optimiser_options(settings, trace), settings).prepare(&mut module)
        });
        Prepared { info, bodies, module, settings, trace }
    })
}

impl Prepared {
    /// Returns the object, and the listing if one was asked for.
    pub fn finish(self, target: &Target, library: &mut dyn Library) -> (Vec<u8>, String) {
        let Prepared { mut module, settings, trace, .. } = self;
        let key = module.name.clone();
        let options =
            pxx_opt::Options { vectors: cpu::vectors(target, settings.cpu), ..optimiser_options(settings, trace) };
        trace.timed(&key, "optimise", || optimiser(&options, settings).optimise(&mut module, library));
        print_ir(trace, "optimised", &module);
        let output =
            trace.timed(&key, "generate", || cpu::generate(target, settings.cpu, module, &generator_options(settings)));
        (output.object, output.listing)
    }
}

fn optimiser(options: &pxx_opt::Options, settings: Settings) -> pxx_opt::Optimiser<'_> {
    let mut optimiser = pxx_opt::Optimiser::new(options);
    optimiser.without = settings.without.map(crate::Pass::name);
    optimiser
}

fn optimiser_options(settings: Settings, trace: Trace) -> pxx_opt::Options {
    pxx_opt::Options {
        level: settings.level,
        trace_inlining: trace.inlining,
        verify: cfg!(debug_assertions),
        ..Default::default()
    }
}

pub(crate) fn generator_options(settings: Settings) -> pxx_codegen::Options {
    pxx_codegen::Options {
        optimise: settings.level > 0,
        debug_info: settings.describes_source(),
        debug_frames: settings.debug_info,
        addressing: settings.addressing,
        listing: settings.listing,
    }
}

fn print_ir(trace: Trace, stage: &str, module: &pxx_ir::Module) {
    if trace.ir {
        eprintln!("; {}, {stage}\n{module}", module.name);
    }
}
