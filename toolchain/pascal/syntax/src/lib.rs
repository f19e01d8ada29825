//! Object Pascal source to a syntax tree: the lexer, the preprocessor and the parser.
//!
//! Knows no types and does no I/O: include files and the facts that `{$if}` asks for come from a [`Host`].
//! A parse always yields a tree, with `Error` nodes where it reported a diagnostic.

pub mod ast;
mod code_page;
mod host;
mod lexer;
mod outline;
mod parser;
mod preprocess;
mod skim;
mod switches;
mod token;

use pxx_base::FileId;

pub use code_page::SingleByte;
pub use host::{Context, Define, Extent, Host, Include, OpenRoutine, Options, Parsed, SoFar, Value};
pub use outline::{Entry, EntryKind, Outline};
pub use skim::{is_reserved_word, words};
pub use switches::{CODE_PAGE_UTF8, Mode, RecordAlignment, Switch, Switches, Warning};

/// Parses `file`, which is in `context.sources`.
pub fn parse(context: &mut Context, file: FileId, options: &Options, extent: Extent, host: &mut dyn Host) -> Parsed {
    parser::parse(preprocess::Preprocessor::new(context, file, options, host), extent)
}
