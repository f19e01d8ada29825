//! The names of what was kept: the output's symbol table, for debuggers and stack traces, and the list for a map.

use object::write::elf::Sym;

use crate::headers::{encoder, section_indices};
use crate::input::{Definition, Origin};
use crate::layout::Layout;
use crate::resolve::Target;
use crate::{Item, Program, Sizes};

pub struct SymbolTable {
    /// The null symbol, the local ones, then the others.
    pub entries: Vec<u8>,
    pub first_global: u32,
    pub names: Vec<u8>,
}

impl SymbolTable {
    pub fn new(program: &Program, layout: &Layout) -> SymbolTable {
        let indices = section_indices(layout);
        let (mut entries, mut globals, mut names) = (Vec::new(), Vec::new(), vec![0]);
        let encoder = encoder(program.architecture);
        encoder.null_symbol(&mut entries);
        for (index, input) in program.inputs.iter().enumerate() {
            for symbol in &input.symbols {
                let Definition::Atom(atom, offset) = symbol.definition else { continue };
                if !program.resolved.live[index][atom as usize] || matches!(symbol.name, [] | [b'.', b'L', ..]) {
                    continue;
                }
                let entry = Sym {
                    section: Some(indices[input.atoms[atom as usize].part].into()),
                    st_name: names.len() as u32,
                    st_info: symbol.info,
                    st_other: Default::default(),
                    st_shndx: Default::default(),
                    st_value: layout.value(Target::Atom { input: index as u32, atom, offset }),
                    st_size: symbol.size,
                };
                encoder.symbol(if symbol.is_local() { &mut entries } else { &mut globals }, &entry);
                names.extend_from_slice(symbol.name);
                names.push(0);
            }
        }
        let first_global = (entries.len() as u64 / encoder.sym_size()) as u32;
        entries.append(&mut globals);
        SymbolTable { entries, first_global, names }
    }
}

/// Each atom under its first name. A section of another compiler's is split, and what has no name takes the section's.
pub fn list(program: &Program) -> Vec<Item> {
    let mut items = Vec::new();
    for (input, live) in program.inputs.iter().zip(&program.resolved.live) {
        let mut unnamed: Vec<u64> = input.atoms.iter().map(|atom| atom.size).collect();
        let mut add = |atom: usize, symbol: String, size: u64| {
            if live[atom] && size > 0 {
                let mut sizes = Sizes::default();
                sizes.add(&input.atoms[atom], size);
                items.push(Item { object: input.name.clone(), symbol, sizes });
            }
        };
        let mut seen = pxx_base::Set::default();
        for (number, symbol) in input.symbols.iter().enumerate().filter(|(_, symbol)| symbol.size > 0) {
            let Definition::Atom(atom, offset) = symbol.definition else { continue };
            if input.origin == Origin::Own || seen.insert((atom, offset)) {
                let size = symbol.size.min(unnamed[atom as usize]);
                unnamed[atom as usize] -= size;
                add(atom as usize, input.symbol_name(number), size);
            }
        }
        for (atom, size) in unnamed.into_iter().enumerate() {
            add(atom, input.atoms[atom].part.name().into(), size);
        }
    }
    items
}
