//! Links ELF relocatables into an executable, a shared library or one relocatable. [`wasm`] links WebAssembly.
//!
//! The unit of linking is the *atom*: in our own objects the bytes of one sized symbol, and in those of other
//! compilers a section. Our objects refer to an atom only through a relocation against its symbol, so whatever the
//! entry point cannot reach is dropped without the cost of a section for each routine.
//!
//! Each phase only reads the earlier ones: `input` finds the atoms, `resolve` gives each name one definition
//! and marks what is reachable, `indirect` finds what cannot be addressed directly, `layout` assigns addresses, and
//! `contents`, `dynamic`, `symbols` and `headers` write. The output depends on the order of the inputs and on their
//! contents, and on nothing else.

mod contents;
mod cpu;
mod dynamic;
mod error;
mod headers;
mod indirect;
mod input;
mod layout;
mod library;
mod memory;
mod part;
mod relocatable;
mod resolve;
mod symbols;
#[cfg(test)]
mod tests;
pub mod wasm;

pub use cpu::*;
pub use error::Error;
pub use library::is_shared_library;
pub use memory::{MemoryMap, Region};

#[derive(Clone, Copy)]
pub struct Object<'a> {
    /// For errors.
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// An object, an archive or a shared library from another compiler.
#[derive(Clone, Copy)]
pub struct Foreign<'a> {
    pub file: Object<'a>,
    /// A shared library that the output needs only if it imports from it.
    pub is_optional: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Executable,
    /// An executable that runs at any address.
    Movable,
    SharedLibrary,
    /// For another linker, which is left whatever is undefined.
    Relocatable,
}

impl Kind {
    pub fn is_executable(self) -> bool {
        matches!(self, Kind::Executable | Kind::Movable)
    }

    fn is_movable(self) -> bool {
        self != Kind::Executable
    }
}

#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub kind: Kind,
    pub objects: &'a [Object<'a>],
    pub foreign: &'a [Foreign<'a>],
    /// For a machine that has no operating system to load the program.
    pub memory: Option<&'a MemoryMap>,
    /// Of an executable.
    pub entry: &'a str,
    /// Names for the output to offer, each with the global symbol that it means. The objects may name more.
    pub exports: &'a [(&'a str, &'a str)],
    /// What a shared library calls itself.
    pub own_name: &'a str,
    pub lists_contents: bool,
}

/// The bytes of the atoms that were kept, without padding and tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, pxx_base::Wire)]
pub struct Sizes {
    pub code: u64,
    pub data: u64,
    pub bss: u64,
}

/// A routine or variable of the output.
pub struct Item {
    pub object: String,
    pub symbol: String,
    pub sizes: Sizes,
}

pub struct Executable {
    pub bytes: Vec<u8>,
    pub sizes: Sizes,
    /// Empty unless it was asked for.
    pub contents: Vec<Item>,
}

/// What every phase after `resolve` reads.
struct Program<'a> {
    architecture: &'a Architecture,
    request: &'a Request<'a>,
    inputs: &'a [input::Input<'a>],
    libraries: &'a [library::Library<'a>],
    resolved: &'a resolve::Resolved<'a>,
}

pub fn link(architecture: &Architecture, request: &Request) -> Result<Executable, Vec<Error>> {
    let (inputs, libraries) = input::read_all(architecture, request).map_err(|error| vec![error])?;
    let resolved = resolve::resolve(request, &inputs, &libraries)?;
    let program = Program { architecture, request, inputs: &inputs, libraries: &libraries, resolved: &resolved };
    let mut layout = layout::Layout::of_atoms(&program);
    let bytes = match request.kind {
        Kind::Relocatable => relocatable::write(&program, &layout),
        _ => write_loadable(&program, &mut layout)?,
    };
    let contents = if request.lists_contents { symbols::list(&program) } else { Vec::new() };
    Ok(Executable { bytes, sizes: layout.sizes, contents })
}

fn write_loadable(program: &Program, layout: &mut layout::Layout) -> Result<Vec<u8>, Vec<Error>> {
    let tables = indirect::Tables::new(program)?;
    layout.complete(program, &tables).map_err(|error| vec![error])?;
    let mut bytes = headers::frame(program, layout, &symbols::SymbolTable::new(program, layout));
    contents::write(program, layout, &tables, &mut bytes)?;
    Ok(bytes)
}
