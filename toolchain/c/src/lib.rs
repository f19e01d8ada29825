//! C17 to IR: a preprocessor, a parser that builds a typed tree in one pass, and lowering.
//!
//! Knows a target only as a [`Machine`], and reaches files only through a [`Host`].

mod constant;
mod data;
mod lexer;
mod literals;
mod lower;
mod parse;
mod pascal;
mod preprocess;
mod records;
mod tree;
mod types;

use std::sync::Arc;

use pxx_base::{Diagnostic, Diagnostics, Machine, Sources, Span};

use parse::Parser;
use preprocess::Preprocessor;

pub struct Input<'a> {
    /// The host's name for this unit: unique in a program, and the first part of its private link names.
    pub key: &'a str,
    pub file: File,
    pub machine: Machine,
    /// Each macro with its text, or with none to undefine it.
    pub defines: Vec<(String, Option<String>)>,
    /// Whether it is part of the C library, whose definitions give way to a program's own.
    pub is_library: bool,
    /// Whether variables stay in the frame, where a debugger finds them.
    pub keeps_variables: bool,
    pub describes_source: bool,
}

#[derive(Clone)]
pub struct File {
    pub path: Arc<str>,
    pub bytes: Arc<[u8]>,
    /// Whether it is a header of the C library.
    pub is_standard: bool,
}

pub trait Host {
    /// `from` is the including file, for `#include "name"`. The error says where it looked.
    fn include(&mut self, name: &str, from: Option<&str>) -> Result<File, String>;

    /// The seconds that `__DATE__` and `__TIME__` stand for.
    fn source_date(&mut self) -> Option<u32>;
}

/// What `#pragma pxx uses` names: a file, which is in quotes, or a Pascal unit.
pub struct Use {
    pub name: String,
    pub is_file: bool,
    pub span: Span,
}

pub struct Outcome<T> {
    /// Absent exactly where there is an error among the diagnostics.
    pub value: Option<T>,
    pub uses: Vec<Use>,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

pub struct Compiled {
    pub module: pxx_ir::Module,
    /// Whether it defines `main`.
    pub is_program: bool,
    /// The link names of the routines that run its constructors and its destructors.
    pub initialization: Option<String>,
    pub finalization: Option<String>,
}

pub fn compile(input: &Input, host: &mut dyn Host) -> Outcome<Compiled> {
    run(input, host, false, |parser, _, sources| {
        lower::lower(input, &parser.tree, &parser.types, sources, &mut parser.diagnostics)
    })
}

/// The source of a Pascal unit with this name that declares what a header does.
pub fn as_pascal(input: &Input, host: &mut dyn Host, name: &str, is_reserved: fn(&str) -> bool) -> Outcome<String> {
    run(input, host, true, |parser, header, _| pascal::translate(parser, header, name, is_reserved))
}

fn run<T>(
    input: &Input,
    host: &mut dyn Host,
    is_header: bool,
    finish: impl for<'a> FnOnce(&mut Parser<'a>, preprocess::Offered<'a>, &Sources) -> T,
) -> Outcome<T> {
    let texts = typed_arena::Arena::new();
    let mut preprocessor = Preprocessor::new(input, host, &texts);
    let tokens = preprocessor.run();
    let offered = if is_header { preprocessor.offered(input) } else { Default::default() };
    let Preprocessor { sources, diagnostics, uses, .. } = preprocessor;
    let mut parser = Parser::new(tokens, input.machine, diagnostics);
    if !parser.diagnostics.has_errors() {
        parser.translation_unit();
    }
    let value = (!parser.diagnostics.has_errors()).then(|| finish(&mut parser, offered, &sources));
    let diagnostics: Diagnostics = parser.diagnostics;
    Outcome { value: value.filter(|_| !diagnostics.has_errors()), uses, sources, diagnostics: diagnostics.list }
}
