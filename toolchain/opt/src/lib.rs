//! The optimiser: IR to IR, knowing no source language and no instruction set.
//!
//! A module goes through [`prepare`], which depends on no other module and yields the bodies that others may
//! inline, and then through [`optimise`]. [`passes`] has the table of what they run.
//!
//! No pass changes a bit of any result. A float operation is never reassociated or speculated. An unused
//! operation that could fault is dropped, unless it is a division or a handler in its own function guards it.

mod alias;
mod branches;
mod context;
mod copying;
mod facts;
mod globals;
mod inline;
mod loops;
mod passes;
mod promote;
mod recursion;
mod schedule;
mod selects;
mod simplify;
mod split;
mod stores;
mod sweep;
mod threading;

use std::sync::Arc;

use pxx_ir::Module;

use facts::Facts;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// 0 changes nothing, 1 inlines only what is tiny or asks for it and leaves loops alone, and 3 inlines more.
    pub level: u8,
    /// Says on standard error what was inlined, what was declined, and why.
    pub trace_inlining: bool,
    /// Runs the verifier after every pass.
    pub verify: bool,
    pub vectors: Vectors,
}

/// What the target can do with vectors. The default is nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vectors {
    /// The widest.
    pub ty: Option<pxx_ir::Type>,
    /// Whether it multiplies lanes of 32-bit integers.
    pub multiplies_words: bool,
}

/// The bodies that other modules' [`prepare`] yielded.
pub trait Library {
    fn body(&mut self, home: &str, name: &str) -> Option<Arc<[u8]>>;
}

pub use passes::names as pass_names;

/// Optimises the small functions, and returns those that other modules may inline, sorted by name.
pub fn prepare(module: &mut Module, options: &Options) -> Vec<(Arc<str>, Vec<u8>)> {
    Optimiser::new(options).prepare(module)
}

pub fn optimise(module: &mut Module, options: &Options, library: &mut dyn Library) {
    Optimiser::new(options).optimise(module, library);
}

/// The same two steps, for tests that leave a pass out or read the trace.
pub struct Optimiser<'a> {
    options: &'a Options,
    /// The passes whose names start with this are not run.
    pub without: Option<&'a str>,
    pub trace: String,
}

impl<'a> Optimiser<'a> {
    pub fn new(options: &'a Options) -> Self {
        Optimiser { options, without: None, trace: String::new() }
    }

    pub fn prepare(&mut self, module: &mut Module) -> Vec<(Arc<str>, Vec<u8>)> {
        if self.options.level == 0 {
            return Vec::new();
        }
        globals::resolve_aliases(module);
        self.run_upwards(module, &[], &passes::PREPARE, inline::may_shrink_enough);
        inline::export(module)
    }

    pub fn optimise(&mut self, module: &mut Module, library: &mut dyn Library) {
        if self.options.level == 0 {
            return;
        }
        let imported = inline::import(module, library);
        self.run_upwards(module, &imported, &passes::EARLY, |_| true);
        globals::drop_unused_functions(module);
        let facts = Facts::of_whole_module(module);
        if self.without != Some("localise") {
            globals::localise(module, &facts);
        }
        self.run_everywhere(module, &facts, passes::LATE);
    }
}
