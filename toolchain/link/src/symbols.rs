//! The output's symbol table: the names of the atoms that were kept, for debuggers and profilers.

use object::write::elf::Sym;

use crate::Architecture;
use crate::headers::{encoder, section_indices};
use crate::input::{Definition, Input};
use crate::layout::Layout;
use crate::resolve::{Resolved, Target};

pub struct SymbolTable {
    /// The null symbol, the local ones, then the others.
    pub entries: Vec<u8>,
    pub first_global: u32,
    pub names: Vec<u8>,
}

impl SymbolTable {
    pub fn new(architecture: &Architecture, inputs: &[Input], resolved: &Resolved, layout: &Layout) -> SymbolTable {
        let indices = section_indices(layout);
        let (mut entries, mut globals, mut names) = (Vec::new(), Vec::new(), vec![0]);
        let encoder = encoder(architecture);
        encoder.null_symbol(&mut entries);
        for (index, input) in inputs.iter().enumerate() {
            for symbol in &input.symbols {
                let Definition::Atom(number) = symbol.definition else { continue };
                if !resolved.live[index][number as usize] || symbol.name.starts_with(b".L") {
                    continue;
                }
                let atom = &input.atoms[number as usize];
                let entry = Sym {
                    section: Some(indices[atom.part].into()),
                    st_name: names.len() as u32,
                    st_info: symbol.info,
                    st_other: Default::default(),
                    st_shndx: Default::default(),
                    st_value: layout.value(Target::Atom { input: index as u32, atom: number }),
                    st_size: atom.size,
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
