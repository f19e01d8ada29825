//! Turns a checked Pascal unit into an IR module.
//!
//! This is the one place where reference counting, checks, aggregate copy and comparison, and exception handling
//! are expanded. It knows a target only by its sizes. What it calls and the tables that it lays out are declared
//! in `stdlib/system/runtime`, and described in the book's page on the run time.

mod borrowing;
mod code;
mod data;
mod debug;
mod dispatch;
mod effects;
mod frames;
mod passing;
mod runtime;
mod unit;

use pxx_base::{Diagnostic, Sources};
use pxx_ir::Module;
use pxx_sema::tree::Checked;

pub struct Options<'a> {
    /// The host's key for this unit.
    pub key: &'a str,
    /// The host's key for System, which has the run-time routines.
    pub system_key: &'a str,
    /// Leaves out counting that no program can see, and calls directly the virtual methods that it can foresee.
    pub optimise: bool,
    /// Names each typed constant and initialised variable on standard error.
    pub trace_data: bool,
    /// No optimiser follows, so every variable can be given a place in its frame.
    pub keeps_variables: bool,
    /// Adds what a debugger needs. The code stays the same.
    pub describes_source: bool,
}

/// Fails only for what the IR cannot express, such as a frame of several gigabytes.
pub fn lower(checked: &Checked, sources: &Sources, options: &Options) -> Result<Module, Vec<Diagnostic>> {
    let mut unit = unit::Unit::new(checked, sources, options);
    for global in &checked.tree.globals {
        unit.define_global(global);
    }
    for class in &checked.tree.classes {
        unit.define_class(class);
    }
    for body in &checked.tree.bodies {
        code::define_routine(&mut unit, body);
    }
    checked.tree.assembly.iter().for_each(|assembly| unit.define_assembly(assembly));
    if options.describes_source {
        unit.describe_globals();
    }
    if unit.errors.is_empty() { Ok(unit.module) } else { Err(unit.errors) }
}
