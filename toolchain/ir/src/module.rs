//! A unit of compilation: symbols, and the functions and data that define some of them.

use std::ops::Index;
use std::sync::Arc;

use pxx_base::wire::{FIRST_FREE_SPACE, Space};
use pxx_base::{Arena, Machine, Map, define_id};

use crate::{Function, Type, named_enum};

/// The IR is encoded apart from what a front end encodes, so it shares no space with one.
pub const SYMBOL_SPACE: Space = FIRST_FREE_SPACE;

/// The main program: a function that runs at most once.
pub const MAIN: &str = "pxx_main";

define_id!(Symbol, space = SYMBOL_SPACE);

named_enum! {
    Linkage {
        /// Only this module names it. Its name must still be unique in the program, as it becomes `Global`
        /// if a function that other modules may inline refers to it.
        Local = "local",
        Global = "global",
        /// Several modules may define it alike, and the linker keeps one.
        Shared = "shared",
    }
}

#[derive(Clone, Debug)]
pub struct SymbolData {
    pub name: Arc<str>,
    /// The key of the other module that defines it, if that is known. Its body can then be asked for.
    pub home: Option<Arc<str>>,
}

#[derive(Clone, Debug, Default)]
pub struct Symbols {
    all: Arena<Symbol, SymbolData>,
    by_name: Map<Arc<str>, Symbol>,
}

impl Symbols {
    pub fn intern(&mut self, name: &str) -> Symbol {
        if let Some(symbol) = self.find(name) {
            return symbol;
        }
        let name: Arc<str> = name.into();
        let symbol = self.all.push(SymbolData { name: name.clone(), home: None });
        self.by_name.insert(name, symbol);
        symbol
    }

    /// Interns a symbol that the module with the key `home` defines.
    pub fn import(&mut self, name: &str, home: &str) -> Symbol {
        let symbol = self.intern(name);
        self.all[symbol].home.get_or_insert_with(|| home.into());
        symbol
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.by_name.get(name).copied()
    }

    /// In no particular order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(|name| &**name)
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        &self.all[symbol].name
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}

impl Index<Symbol> for Symbols {
    type Output = SymbolData;

    fn index(&self, symbol: Symbol) -> &SymbolData {
        &self.all[symbol]
    }
}

named_enum! {
    Section {
        ReadOnly = "readonly",
        Writable = "writable",
        /// One copy for each thread, which starts as zeros.
        Thread = "thread",
    }
}

/// The pointer at `offset` holds the address of `target` plus `addend`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relocation {
    pub offset: u64,
    pub target: Symbol,
    pub addend: i64,
}

#[derive(Clone, Debug)]
pub struct Data {
    pub symbol: Symbol,
    pub linkage: Linkage,
    pub section: Section,
    pub size: u64,
    pub align: u32,
    /// The rest, up to `size`, is zeros. Writable data with no bytes and no relocations takes no room in a file.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
}

#[derive(Clone, Copy, Debug)]
pub enum FixupKind {
    /// From the place itself.
    Relative32,
    Absolute32,
    Pointer,
}

/// A function that is already assembled. The optimiser does not see what it refers to, so some data must do so too.
#[derive(Clone, Debug)]
pub struct MachineCode {
    pub symbol: Symbol,
    pub linkage: Linkage,
    pub align: u32,
    pub bytes: Vec<u8>,
    pub fixups: Vec<(FixupKind, Relocation)>,
    pub lines: Vec<(u32, crate::Location)>,
    /// The target's word for the unwind table. Without one, unwinding ends here.
    pub frame: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Module {
    /// The key by which other modules know this one.
    pub name: String,
    pub pointer: Type,
    pub symbols: Symbols,
    pub functions: Vec<Function>,
    pub machine_code: Vec<MachineCode>,
    pub data: Vec<Data>,
    /// A further, global name, and the function or data of this module that it stands for.
    pub aliases: Vec<(Symbol, Symbol)>,
    /// The paths that a [`Location`](crate::Location) refers to.
    pub files: Vec<String>,
    pub description: crate::debug::Description,
}

impl Module {
    pub fn new(name: &str, machine: &Machine) -> Module {
        Module {
            name: name.into(),
            pointer: if machine.pointer_bytes == 8 { Type::I64 } else { Type::I32 },
            symbols: Symbols::default(),
            functions: Vec::new(),
            data: Vec::new(),
            aliases: Vec::new(),
            files: Vec::new(),
            machine_code: Vec::new(),
            description: Default::default(),
        }
    }
}
