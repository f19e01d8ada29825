//! The output's symbol table: the names of the atoms that were kept, for debuggers and profilers.

use object::{LittleEndian, U16, U32, U64, elf};

use crate::headers::section_indices;
use crate::input::{Definition, Input, LE};
use crate::layout::Layout;
use crate::resolve::{Resolved, Target};

pub struct SymbolTable {
    /// The null symbol, the local ones, then the others.
    pub entries: Vec<elf::Sym64<LittleEndian>>,
    pub first_global: u32,
    pub names: Vec<u8>,
}

impl SymbolTable {
    pub fn new(inputs: &[Input], resolved: &Resolved, layout: &Layout) -> SymbolTable {
        let indices = section_indices(layout);
        let (mut entries, mut globals, mut names) = (vec![elf::Sym64::default()], Vec::new(), vec![0]);
        for (index, input) in inputs.iter().enumerate() {
            for symbol in &input.symbols {
                let Definition::Atom(number) = symbol.definition else { continue };
                if !resolved.live[index][number as usize] || symbol.name.starts_with(b".L") {
                    continue;
                }
                let atom = &input.atoms[number as usize];
                if symbol.is_local() { &mut entries } else { &mut globals }.push(elf::Sym64 {
                    st_name: U32::new(LE, names.len() as u32),
                    st_info: symbol.info,
                    st_other: Default::default(),
                    st_shndx: U16::new(LE, elf::SymbolSection(indices[atom.part])),
                    st_value: U64::new(LE, layout.value(Target::Atom { input: index as u32, atom: number })),
                    st_size: U64::new(LE, atom.size),
                });
                names.extend_from_slice(symbol.name);
                names.push(0);
            }
        }
        let first_global = entries.len() as u32;
        entries.append(&mut globals);
        SymbolTable { entries, first_global, names }
    }
}
