//! What every stage of the toolchain shares: arenas, names, sources, diagnostics and a binary encoding.
//!
//! Knows no source language and no instruction set, and does no I/O.

extern crate self as pxx_base;

mod arena;
mod diagnostic;
pub mod link_names;
mod machine;
mod names;
mod source;
mod spelling;
pub mod wire;

pub use arena::{Arena, Id};
pub use diagnostic::{Diagnostic, Diagnostics, Label, Severity};
pub use machine::{Machine, Platform};
pub use names::{Name, Names};
pub use pxx_derive::Wire;
pub use rustc_hash::{FxHashMap as Map, FxHashSet as Set};
pub use source::{FileId, Place, SourceFile, Sources, Span};
pub use spelling::nearest;
pub use wire::Wire;
