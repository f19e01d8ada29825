//! Reads one relocatable and finds its atoms. Only relocations are copied, into one form for every kind of ELF.

use object::read::elf::{Crel, FileHeader, SectionHeader, SectionTable, Sym};
use object::{LittleEndian, elf};

use crate::part::{ByPart, Part};
use crate::{Architecture, Error, Object};

pub const LE: LittleEndian = LittleEndian;
pub type Rela = Crel;
type Parsed<T> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Default)]
pub struct Section<'a> {
    pub bytes: &'a [u8],
    pub align: u64,
    /// By offset, unless this is a debug section.
    pub relocations: Vec<Rela>,
}

pub struct Atom {
    pub part: Part,
    pub offset: u64,
    pub size: u64,
    /// The first of its symbols.
    pub symbol: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Definition {
    Atom(u32),
    /// An offset in a debug section.
    Debug(Part, u64),
    None,
}

pub struct Symbol<'a> {
    pub name: &'a [u8],
    pub info: elf::SymbolInfo,
    pub definition: Definition,
}

impl Symbol<'_> {
    pub fn is_local(&self) -> bool {
        self.info.st_bind() == elf::STB_LOCAL
    }

    pub fn is_shared(&self) -> bool {
        self.info.st_bind() == elf::STB_WEAK
    }
}

pub struct Input<'a> {
    pub name: &'a str,
    pub sections: ByPart<Section<'a>>,
    pub symbols: Vec<Symbol<'a>>,
    /// By part, then by offset.
    pub atoms: Vec<Atom>,
}

impl<'a> Input<'a> {
    pub fn parse(architecture: &Architecture, object: Object<'a>) -> Result<Self, Error> {
        let mut input = Input { name: object.name, sections: ByPart::default(), symbols: vec![], atoms: vec![] };
        let read = match architecture.is_64 {
            true => input.read::<elf::FileHeader64<_>>(architecture, object.bytes),
            false => input.read::<elf::FileHeader32<_>>(architecture, object.bytes),
        };
        match read {
            Ok(()) => Ok(input),
            Err(cause) => Err(Error::Malformed { object: object.name.into(), cause: cause.to_string() }),
        }
    }

    fn read<Header: FileHeader<Endian = LittleEndian>>(
        &mut self,
        architecture: &Architecture,
        bytes: &'a [u8],
    ) -> Parsed<()> {
        let header = Header::parse(bytes)?;
        if header.e_type(LE) != elf::ET_REL || header.e_machine(LE) != architecture.elf_machine {
            return Err("it is not a relocatable object for this target".into());
        }
        let table = header.sections(LE, bytes)?;
        let parts = self.read_sections(&table, bytes)?;
        let symbols = table.symbols(LE, bytes, elf::SHT_SYMTAB)?;
        let mut sized = Vec::with_capacity(symbols.len());
        self.symbols.reserve_exact(symbols.len());
        for (index, symbol) in symbols.enumerate() {
            let section = symbols.symbol_section(LE, symbol, index)?;
            let (offset, size) = (symbol.st_value(LE).into(), symbol.st_size(LE).into());
            let mut definition = Definition::None;
            match section.and_then(|section| *parts.get(section.0)?) {
                Some(part) if part.is_debug() => definition = Definition::Debug(part, offset),
                Some(part) if part.has_atoms() && size > 0 => {
                    sized.push(Atom { part, offset, size, symbol: index.0 as u32 });
                }
                _ => {}
            }
            self.symbols.push(Symbol { name: symbols.symbol_name(LE, symbol)?, info: symbol.st_info(), definition });
        }
        self.merge_aliases(sized)
    }

    /// Returns the part of each section, by index.
    fn read_sections<Header: FileHeader<Endian = LittleEndian>>(
        &mut self,
        table: &SectionTable<'a, Header>,
        bytes: &'a [u8],
    ) -> Parsed<Vec<Option<Part>>> {
        let mut parts = Vec::with_capacity(table.len());
        for section in table.iter() {
            let name = table.section_name(LE, section)?;
            let part = Part::named(name);
            if let Some(part) = part {
                self.sections[part].bytes = section.data(LE, bytes)?;
                self.sections[part].align = section.sh_addralign(LE).into().max(1);
            } else if section.sh_flags(LE).contains(elf::SHF_ALLOC) && section.sh_size(LE).into() > 0 {
                return Err(format!("not implemented: the section `{}`", String::from_utf8_lossy(name)).into());
            }
            parts.push(part);
        }
        for section in table.iter() {
            let mut relocations: Vec<Rela> = match (section.rela(LE, bytes)?, section.rel(LE, bytes)?) {
                (Some((all, _)), _) => all.iter().map(|rela| Crel::from_rela(rela, LE, false)).collect(),
                (_, Some((all, _))) => all.iter().map(|rel| Crel::from_rel(rel, LE)).collect(),
                _ => continue,
            };
            let Some(&Some(part)) = parts.get(section.sh_info(LE) as usize) else { continue };
            if !part.is_debug() {
                relocations.sort_by_key(offset_of);
            }
            self.sections[part].relocations = relocations;
        }
        Ok(parts)
    }

    fn merge_aliases(&mut self, mut sized: Vec<Atom>) -> Parsed<()> {
        sized.sort_by_key(|atom| (atom.part, atom.offset));
        self.atoms.reserve_exact(sized.len());
        for atom in sized {
            let symbol = atom.symbol as usize;
            let room = self.sections[atom.part].bytes.len() as u64;
            if atom.part.is_in_file() && atom.offset.saturating_add(atom.size) > room {
                return Err("a symbol lies outside its section".into());
            }
            if self.atoms.last().is_none_or(|last| (last.part, last.offset) != (atom.part, atom.offset)) {
                self.atoms.push(atom);
            }
            self.symbols[symbol].definition = Definition::Atom(self.atoms.len() as u32 - 1);
        }
        Ok(())
    }

    pub fn relocations_of(&self, atom: &Atom) -> &[Rela] {
        let all = &self.sections[atom.part].relocations;
        let rest = &all[all.partition_point(|rela| offset_of(rela) < atom.offset)..];
        &rest[..rest.iter().take_while(|rela| offset_of(rela) < atom.offset + atom.size).count()]
    }

    /// An object cannot say more of an atom's alignment than its offset shows.
    pub fn alignment_of(&self, atom: &Atom) -> u64 {
        1 << (atom.offset | self.sections[atom.part].align).trailing_zeros()
    }

    pub fn symbol_name(&self, symbol: usize) -> String {
        String::from_utf8_lossy(self.symbols[symbol].name).into_owned()
    }
}

pub fn offset_of(rela: &Rela) -> u64 {
    rela.r_offset
}

pub fn symbol_of(rela: &Rela) -> usize {
    rela.r_sym as usize
}
