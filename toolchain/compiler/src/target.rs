//! The table of targets.

use pxx_base::Machine;

pub struct Target {
    pub name: &'static str,
    pub machine: Machine,
    /// The folders that complete the standard library, most specific first.
    pub sysroots: &'static [&'static str],
    pub(crate) compile: fn(pxx_ir::Module, &pxx_codegen::Options) -> pxx_codegen::Output,
    /// The object with the entry point, and the few routines that no source language can express.
    pub(crate) startup: fn() -> Vec<u8>,
    pub(crate) architecture: pxx_link::Architecture,
}

static TARGETS: [Target; 1] = [Target {
    name: "x86_64",
    machine: Machine::X86_64,
    sysroots: &["sysroots/linux/x86_64", "sysroots/linux", "sysroots/x86_64"],
    compile: |module, options| pxx_codegen::compile(&pxx_x86::X86_64, module, options),
    startup: || pxx_codegen::startup(&pxx_x86::X86_64),
    architecture: pxx_link::X86_64,
}];

/// Names that are reserved, and have no back end.
const UNSUPPORTED: [&str; 8] =
    ["i386", "aarch64", "arm32", "riscv32", "xtensa", "wasm32", "riscv32-bare", "xtensa-bare"];

impl Target {
    pub fn host() -> &'static Target {
        &TARGETS[0]
    }

    pub fn named(name: &str) -> Result<&'static Target, String> {
        TARGETS.iter().find(|target| target.name == name).ok_or_else(|| {
            let names = TARGETS.each_ref().map(|target| target.name).join(", ");
            let problem = if UNSUPPORTED.contains(&name) { "not implemented: target" } else { "unknown target" };
            format!("{problem} `{name}`; the targets are: {names}")
        })
    }
}
