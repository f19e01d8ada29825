//! Links ELF relocatables into a static executable. [`wasm`] does the same for WebAssembly.
//!
//! The unit of linking is the *atom*: the bytes of one sized symbol. Objects refer to an atom only through a
//! relocation against its symbol, so whatever the entry point cannot reach is dropped without the cost of a
//! section for each routine.
//!
//! Each phase only reads the earlier ones: `input` finds the atoms, `resolve` gives each name one definition
//! and marks what is reachable, `layout` assigns addresses, and `contents`, `symbols` and `headers` write.
//! The output depends on the order of the objects and on nothing else.

mod contents;
mod cpu;
mod headers;
mod input;
mod layout;
mod memory;
mod part;
mod resolve;
mod symbols;
#[cfg(test)]
mod tests;
pub mod wasm;

use std::fmt;

use pxx_base::link_names;
use rayon::prelude::*;

pub use cpu::*;
pub use memory::{MemoryMap, Region};

/// What the linker must know of a CPU.
pub struct Architecture {
    pub elf_machine: object::elf::Machine,
    pub elf_flags: u32,
    pub is_64: bool,
    pub thread_pointer: ThreadPointer,
    pub base_address: u64,
    pub page_size: u64,
    /// Fills the gaps between routines, and traps if it is run.
    pub code_padding: u8,
    /// Patches the start of `place`. The error says what is wrong with the relocation.
    pub relocate: fn(place: &mut [u8], Fixup) -> Result<(), &'static str>,
}

/// Where a thread pointer points, in the CPU's ABI.
#[derive(Clone, Copy)]
pub enum ThreadPointer {
    AfterVariables,
    AtVariables,
    /// At a control block of up to 64 bytes, which the variables follow.
    BeforeVariables,
}

/// A relocation whose addresses are known.
#[derive(Clone, Copy)]
pub struct Fixup {
    pub kind: object::elf::RelocationType,
    /// The symbol's value plus the addend. For a thread variable, an offset among the thread's variables.
    /// A REL relocation's addend is not included: it is still in the place.
    pub target: u64,
    pub place: u64,
    /// From the start of the thread's variables, and wrapped if it is negative.
    pub thread_pointer: u64,
}

#[derive(Clone, Copy)]
pub struct Object<'a> {
    /// For errors.
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// The bytes of the atoms that were kept, without padding and tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, pxx_base::Wire)]
pub struct Sizes {
    pub code: u64,
    pub data: u64,
    pub bss: u64,
}

pub struct Executable {
    pub bytes: Vec<u8>,
    pub sizes: Sizes,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Error {
    Malformed { object: String, cause: String },
    Undefined { symbol: String, object: String, wanted_by: String },
    Duplicate { symbol: String, objects: [String; 2] },
    Relocation { symbol: String, object: String, cause: &'static str },
    NoEntry { symbol: String },
    TooLarge { symbol: String },
    Memory { cause: String },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Malformed { object, cause } => write!(f, "cannot link `{object}`: {cause}"),
            Error::Undefined { symbol, object, wanted_by } if let Some(feature) = link_names::lacking(symbol) => {
                write!(f, "this target has no {feature}, which `{wanted_by}` in `{object}` needs")
            }
            Error::TooLarge { symbol } => write!(f, "with `{symbol}`, the program's variables exceed 2 GB"),
            Error::Undefined { symbol, object, wanted_by } => {
                write!(f, "undefined symbol `{symbol}`, used by `{wanted_by}` in `{object}`")
            }
            Error::Duplicate { symbol, objects: [first, second] } => {
                write!(f, "symbol `{symbol}` is defined in both `{first}` and `{second}`")
            }
            Error::Relocation { symbol, object, cause } => {
                write!(f, "cannot refer to `{symbol}` from `{object}`: {cause}")
            }
            Error::Memory { cause } => f.write_str(cause),
            Error::NoEntry { symbol } => write!(f, "the entry point `{symbol}` is not defined"),
        }
    }
}

/// `memory` is for a machine that has no operating system to load the program.
pub fn link(
    architecture: &Architecture,
    memory: Option<&MemoryMap>,
    objects: &[Object],
    entry: &str,
) -> Result<Executable, Vec<Error>> {
    let parsed: Vec<_> = objects.par_iter().map(|&object| input::Input::parse(architecture, object)).collect();
    let inputs = parsed.into_iter().collect::<Result<Vec<_>, _>>().map_err(|error| vec![error])?;
    let resolved = resolve::resolve(&inputs, entry)?;
    let layout = layout::Layout::new(architecture, memory, &inputs, &resolved).map_err(|error| vec![error])?;
    let symbols = symbols::SymbolTable::new(architecture, &inputs, &resolved, &layout);
    let mut bytes = headers::frame(architecture, &layout, &symbols, layout.value(resolved.entry));
    contents::write(architecture, &inputs, &resolved, &layout, &mut bytes)?;
    Ok(Executable { bytes, sizes: layout.sizes })
}
