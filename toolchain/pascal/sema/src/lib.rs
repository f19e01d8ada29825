//! Checks Pascal, and yields a typed tree in which every conversion is explicit.
//!
//! Knows a target only as a [`Machine`](pxx_base::Machine), and reaches files and other units only through a host.

pub mod model;
pub mod tree;

mod api;

pub use api::{Host, Input, Outcome, Unavailable, check, header, templates};
