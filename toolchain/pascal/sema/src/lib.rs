//! Checks Pascal, and yields a typed tree in which every conversion is explicit.
//!
//! Knows a target only as a [`Machine`](pxx_base::Machine), and reaches files and other units only through a host.
//! Pascal declares before use, so one walk of the source resolves names, lays out types and builds the tree.

pub mod model;
pub mod tree;

mod api;
mod build;
mod builtins;
mod checker;
mod conditions;
mod decl;
mod expr;
mod header;
mod names;
mod shape;
mod stmt;
mod usage;

pub use api::{Host, Input, Outcome, Unavailable, check, find_used, header, outline, templates};
pub use builtins::real_functions::ELEMENTARY_PREFIX;
