//! The typed tree that the Rust, NilPy and Zig front ends build, and its lowering to IR.
//!
//! The tree has no generics and no implicit conversions. It knows where values live, who owns them, and what must
//! happen when a scope is left, so a front end only checks its language and says what each construct means.

mod build;
mod folding;
mod interface;
mod lower;
mod tree;
mod types;

use std::sync::Arc;

use pxx_base::{Diagnostic, Machine, Sources, Span};

pub use interface::{Constant, Member, Passed, Routine, as_pascal};
pub use lower::{Lowered, Options, lower};
pub use pxx_ir::Inlining;
pub use tree::*;
pub use types::{Hooks, Kind, Ty, Types};

/// The first error of a function ends its checking.
pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

pub fn error<T>(span: Span, message: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(span, message).into())
}

/// `construct` is outside the subset.
pub fn refuse<T>(span: Span, construct: impl AsRef<str>) -> Result<T> {
    Err(Diagnostic::not_implemented(span, construct.as_ref()).into())
}

#[derive(Clone)]
pub struct File {
    pub path: Arc<str>,
    pub bytes: Arc<[u8]>,
}

pub trait Host {
    /// The file at a path from the folder of the file `from`.
    fn file(&mut self, path: &str, from: &str) -> Option<File>;

    /// A file of the standard library, by its path under `stdlib`.
    fn library_file(&mut self, path: &str) -> Option<File>;

    /// Has the unit of this name, in any language, linked and initialised before this one.
    fn use_unit(&mut self, name: &str, span: Span) -> Result<()>;

    /// What a name stands for in such a unit. Empty if it has none.
    fn members(&mut self, unit: &str, name: &str, span: Span) -> Result<Vec<Member>>;
}

pub struct Input<'a> {
    /// The host's name for this unit, which is unique in a program.
    pub key: &'a str,
    pub file: File,
    pub machine: Machine,
    /// Whether it is the program, and not a unit that something uses.
    pub is_program: bool,
}

/// What a front end makes of a file and of those that it names.
pub struct Unit {
    pub tree: Tree,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
    /// Each takes and returns nothing.
    pub main: Option<FunctionId>,
    pub initialization: Option<FunctionId>,
    pub finalization: Option<FunctionId>,
    /// What other languages may call.
    pub exports: Vec<(FunctionId, Routine)>,
}

impl Unit {
    pub fn new(machine: Machine) -> Unit {
        let (sources, diagnostics, exports) = Default::default();
        Unit {
            tree: Tree::new(machine),
            sources,
            diagnostics,
            main: None,
            initialization: None,
            finalization: None,
            exports,
        }
    }

    /// A generic function may give the same error for several sets of types.
    pub fn report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.diagnostics.extend((!self.diagnostics.contains(&error)).then_some(*error))).ok()
    }

    /// Returns the position of the file's text, and the text without a byte order mark.
    pub fn add_source(&mut self, file: &File) -> Result<(u32, String)> {
        let id = self.sources.add(file.path.clone(), file.bytes.clone());
        let base = self.sources.files[id].base;
        match std::str::from_utf8(&file.bytes) {
            Ok(whole) => {
                let text = whole.strip_prefix('\u{feff}').unwrap_or(whole);
                Ok((base + (whole.len() - text.len()) as u32, text.into()))
            }
            Err(cause) => {
                let start = base + cause.valid_up_to() as u32;
                error(Span { start, end: start + 1 }, "this file is not UTF-8")
            }
        }
    }
}
