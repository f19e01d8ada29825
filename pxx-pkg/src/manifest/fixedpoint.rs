//! `[fixedpoint]`: how a package that is a compiler compiles itself.

use crate::digest::Digest;
use crate::document::{Table, any};

/// The placeholders of `arguments` and `output`.
pub const OUTPUT: &str = "{output}";
pub const FOLDER: &str = "{folder}";

#[derive(Clone)]
pub struct FixedpointKeys {
    pub bin: Option<String>,
    pub arguments: Vec<String>,
    /// Where a stage leaves the next.
    pub output: String,
    pub sha256: Option<Digest>,
}

impl FixedpointKeys {
    pub fn read(table: &Table) -> Option<FixedpointKeys> {
        let (bin, sha256) = (table.text("bin", any), table.text("sha256", Digest::parse));
        let (output, arguments) = (table.text("output", any), table.require("arguments")?.texts(any)?);
        if output.is_none() && !arguments.iter().any(|argument| argument.contains(OUTPUT)) {
            return table
                .refuse("nothing says where the next stage is: use `{output}` in `arguments`, or set `output`");
        }
        Some(FixedpointKeys { bin, arguments, output: output.unwrap_or(OUTPUT.into()), sha256 })
    }
}
