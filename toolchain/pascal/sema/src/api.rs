//! The three results of a source file, each a pure function of the file and of what the [`Host`] answers.
//!
//! None depends on itself. A header needs only the headers of the units in its interface's `uses`. Templates
//! and the checked tree need headers, and the tree needs the templates of the generics that it specialises.

use std::sync::Arc;

use pxx_base::{Diagnostic, Sources};
use pxx_syntax::ast::{Module, ModuleKind};
use pxx_syntax::{Context, Extent, Include, Options, Outline};

use crate::checker::Checker;
use crate::conditions::Conditions;
use crate::tree::Checked;

pub struct Input {
    /// The host's name for this unit: unique in a program, and the first part of its link names.
    pub key: String,
    /// As `SourceFile::path`.
    pub path: Arc<str>,
    pub bytes: Arc<[u8]>,
    pub options: Options,
}

impl Input {
    /// This unit as Pascal sees it, given the text that declares the same things.
    pub fn with_pascal(&self, text: String) -> Input {
        let options = Options { machine: self.options.machine, switches: Default::default(), defines: Vec::new() };
        Input {
            key: self.key.clone(),
            path: format!("{}.pas", self.path).into(),
            bytes: text.into_bytes().into(),
            options,
        }
    }
}

/// Why a unit cannot be had. It is reported at the unit's name in the `uses` clause.
#[derive(Clone, Debug)]
pub struct Unavailable {
    pub message: String,
    pub help: Vec<String>,
}

pub trait Host {
    /// As [`pxx_syntax::Host::include`].
    fn include(&mut self, name: &str, from: &str, directories: &[String]) -> Result<Include, String>;

    /// As [`pxx_syntax::Host::source_date`].
    fn source_date(&mut self) -> Option<u32>;

    /// The key of the unit that `uses name`, or `uses name in 'path'`, means in this file. `name` is as spelled.
    /// Every unit of a clause is found before the first header is asked for, so a host can start on them here.
    fn find_unit(&mut self, name: &str, path: Option<&str>) -> Result<String, Unavailable>;

    /// The key of `system` or `objpas`, which no package shadows.
    fn standard_unit(&mut self, name: &str) -> String;

    /// What [`header`] gives for a unit, which may be one that another header mentions. Never this unit's own.
    /// A cycle among interface sections is the host's to find.
    fn header(&mut self, key: &str) -> Result<Arc<[u8]>, Unavailable>;

    /// What [`templates`] gives for a unit. Only [`check`] asks, and only where it specialises a generic of that unit.
    fn templates(&mut self, key: &str) -> Result<Arc<[u8]>, Unavailable>;
}

pub struct Outcome<T> {
    /// Absent exactly where there is an error among the diagnostics.
    pub value: Option<T>,
    pub sources: Sources,
    /// In the order of the source.
    pub diagnostics: Vec<Diagnostic>,
}

/// What other units can see of a unit. [`check`] repeats its warnings.
pub fn header(input: &Input, host: &mut dyn Host) -> Outcome<Vec<u8>> {
    let (header, checked) = run(input, host, Extent::Interface, |checker, module| {
        if module.kind != ModuleKind::Unit {
            let span = module.name.first().map_or(module.end, |name| name.span);
            checker.error(span, "this file is a program, so it cannot be used as a unit");
        }
        checker.interface(module);
        checker.export_header()
    });
    checked.map(|_| header)
}

/// The bodies of a unit's generic routines and of its generic types' methods.
pub fn templates(input: &Input, host: &mut dyn Host) -> Outcome<Vec<u8>> {
    let (templates, checked) = run(input, host, Extent::Whole, |checker, module| checker.export_templates(module));
    checked.map(|_| templates)
}

/// A unit's interface as text. It is parsed, and not checked.
pub fn outline(input: &Input, host: &mut dyn Host) -> Outcome<Outline> {
    let mut context = Context::default();
    let file = context.sources.add(input.path.clone(), input.bytes.clone());
    let host = &mut Conditions { input, host };
    let parsed = pxx_syntax::parse(&mut context, file, &input.options, Extent::Interface, host);
    let Context { sources, diagnostics, .. } = context;
    let value = (!diagnostics.has_errors()).then(|| Outline::of(&parsed.ast, &parsed.module, &sources));
    Outcome { value, sources, diagnostics: diagnostics.list }
}

/// Checks a whole program or unit.
pub fn check(input: &Input, host: &mut dyn Host) -> Outcome<Checked> {
    run(input, host, Extent::Whole, |checker, module| checker.module(module)).1
}

/// What a name stands for in the interface of a unit that `input` uses: each overload of a routine, or one symbol.
pub fn find_used(input: &Input, host: &mut dyn Host, name: &str) -> Outcome<(Checked, Vec<crate::model::SymbolId>)> {
    let (found, checked) = run(input, host, Extent::Interface, |checker, module| {
        checker.interface(module);
        let name = checker.model.names.fold(name);
        let last = *checker.imports[checker.site.imports].units.last()?;
        checker.find_in(checker.units[last].scope, name)
    });
    checked.map(|checked| {
        let symbols = std::iter::successors(found, |&symbol| checked.model[symbol].overloads).collect();
        (checked, symbols)
    })
}

impl<T> Outcome<T> {
    fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        Outcome { value: self.value.map(change), sources: self.sources, diagnostics: self.diagnostics }
    }
}

fn run<T>(
    input: &Input,
    host: &mut dyn Host,
    extent: Extent,
    work: impl FnOnce(&mut Checker, &Module) -> T,
) -> (T, Outcome<Checked>) {
    let mut context = Context::default();
    let file = context.sources.add(input.path.clone(), input.bytes.clone());
    let parsed = pxx_syntax::parse(&mut context, file, &input.options, extent, &mut Conditions { input, host });
    let imported = typed_arena::Arena::new();
    let mut checker = Checker::new(input, host, context, &parsed.ast, &parsed.module.switches, &imported);
    let result = work(&mut checker, &parsed.module);
    (result, checker.finish())
}
