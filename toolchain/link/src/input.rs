//! Reads the relocatables and finds their atoms. Only relocations are copied, into one form for every kind of ELF.

use object::read::archive::ArchiveFile;
use object::read::elf::{Crel, FileHeader, SectionHeader, SectionTable, Sym};
use object::{LittleEndian, elf};
use rayon::prelude::*;

use crate::library::{Library, is_shared_library};
use crate::part::{ByPart, Part};
use crate::{Architecture, Error, Request};

pub const LE: LittleEndian = LittleEndian;
pub type Rela = Crel;
pub type Parsed<T> = Result<T, Box<dyn std::error::Error>>;

/// The run-time library's pointers to what starts and ends it where it has no entry point.
const HOOKS: [(&[u8], Part); 2] = [(b"pxx_constructor", Part::Constructors), (b"pxx_destructor", Part::Destructors)];

#[derive(Clone, Default)]
pub struct Section<'a> {
    pub bytes: &'a [u8],
    part: Option<Part>,
    size: u64,
    align: u64,
    is_grouped: bool,
    /// By offset, unless this is a debug section.
    pub relocations: Vec<Rela>,
}

pub struct Atom {
    pub part: Part,
    pub section: u32,
    pub offset: u64,
    pub size: u64,
    pub align: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Definition {
    /// With an offset in the atom, which is odd for Thumb code.
    Atom(u32, u32),
    /// An offset in a debug section.
    Debug(Part, u64),
    None,
}

pub struct Symbol<'a> {
    pub name: &'a [u8],
    pub info: elf::SymbolInfo,
    pub size: u64,
    pub definition: Definition,
}

impl Symbol<'_> {
    pub fn is_local(&self) -> bool {
        self.info.st_bind() == elf::STB_LOCAL
    }

    pub fn is_weak(&self) -> bool {
        self.info.st_bind() == elf::STB_WEAK
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Own,
    Foreign,
    /// It counts only once something refers to it.
    Archive,
}

pub struct Input<'a> {
    pub name: String,
    pub origin: Origin,
    sections: Vec<Section<'a>>,
    /// The section of each part that has no atoms, or 0.
    tables: ByPart<u32>,
    pub symbols: Vec<Symbol<'a>>,
    /// By section, then by offset.
    pub atoms: Vec<Atom>,
}

pub fn read_all<'a>(
    architecture: &Architecture,
    request: &Request<'a>,
) -> Result<(Vec<Input<'a>>, Vec<Library<'a>>), Error> {
    let mut files: Vec<_> = request.objects.iter().map(|it| (it.name.to_owned(), Origin::Own, it.bytes)).collect();
    let mut libraries = Vec::new();
    for &foreign in request.foreign {
        let (name, bytes) = (foreign.file.name, foreign.file.bytes);
        if is_shared_library(bytes) {
            libraries.push(Library::parse(architecture, foreign).map_err(malformed(name))?);
        } else if let Ok(archive) = ArchiveFile::parse(bytes) {
            files.extend(members(&archive, name, bytes).map_err(malformed(name))?);
        } else {
            files.push((name.into(), Origin::Foreign, bytes));
        }
    }
    if !request.kind.is_executable() {
        // The constructors of others must run before the units start.
        files.sort_by_key(|&(_, origin, _)| origin == Origin::Own);
    }
    let parse = |(name, origin, bytes): (String, _, _)| {
        let (sections, tables, symbols, atoms) = Default::default();
        let mut input = Input { name, origin, sections, tables, symbols, atoms };
        let read = match architecture.is_64 {
            true => input.read::<elf::FileHeader64<_>>(architecture, bytes),
            false => input.read::<elf::FileHeader32<_>>(architecture, bytes),
        };
        read.map_err(malformed(&input.name))?;
        input.choose_parts(request);
        Ok(input)
    };
    let parsed: Vec<_> = files.into_par_iter().map(parse).collect();
    Ok((parsed.into_iter().collect::<Result<_, _>>()?, libraries))
}

fn malformed(name: &str) -> impl FnOnce(Box<dyn std::error::Error>) -> Error {
    move |cause| Error::Malformed { object: name.into(), cause: cause.to_string() }
}

fn members<'a>(archive: &ArchiveFile<'a>, name: &str, bytes: &'a [u8]) -> Parsed<Vec<(String, Origin, &'a [u8])>> {
    if archive.is_thin() {
        return Err("not implemented: thin archives".into());
    }
    let mut members = Vec::new();
    for member in archive.members() {
        let member = member?;
        let name = format!("{name}({})", String::from_utf8_lossy(member.name()));
        members.push((name, Origin::Archive, member.data(bytes)?));
    }
    Ok(members)
}

fn foreign_part(kind: elf::SectionType, flags: elf::SectionFlags) -> Option<Part> {
    flags.contains(elf::SHF_ALLOC).then_some(match kind {
        _ if flags.contains(elf::SHF_TLS) => Part::Thread,
        elf::SHT_INIT_ARRAY | elf::SHT_PREINIT_ARRAY => Part::Constructors,
        elf::SHT_FINI_ARRAY => Part::Destructors,
        elf::SHT_NOBITS => Part::Bss,
        _ if flags.contains(elf::SHF_EXECINSTR) => Part::Text,
        _ if flags.contains(elf::SHF_WRITE) => Part::Data,
        _ => Part::ReadOnly,
    })
}

impl<'a> Input<'a> {
    fn read<Header: FileHeader<Endian = LittleEndian>>(
        &mut self,
        architecture: &Architecture,
        bytes: &'a [u8],
    ) -> Parsed<()> {
        let fits =
            |header: &&Header| header.e_type(LE) == elf::ET_REL && header.e_machine(LE) == architecture.elf_machine;
        let header = Header::parse(bytes).ok().filter(fits).ok_or("it is not a relocatable object for this target")?;
        let table = header.sections(LE, bytes)?;
        let symbols = table.symbols(LE, bytes, elf::SHT_SYMTAB)?;
        self.read_sections(&table, bytes, symbols.len())?;
        let mut placed = Vec::with_capacity(symbols.len());
        self.symbols.reserve_exact(symbols.len());
        for (index, symbol) in symbols.enumerate() {
            let number = symbols.symbol_section(LE, symbol, index)?.map_or(0, |section| section.0);
            let section = self.sections.get(number).ok_or("a symbol lies in no section")?;
            let (offset, size, mut info) = (symbol.st_value(LE).into(), symbol.st_size(LE).into(), symbol.st_info());
            if info.st_bind() != elf::STB_LOCAL && (section.is_grouped || symbol.is_common(LE)) {
                info = elf::SymbolInfo::new(elf::STB_WEAK, info.st_type());
            }
            let mut definition = Definition::None;
            match section.part {
                Some(part) if part.is_debug() => definition = Definition::Debug(part, offset),
                Some(part) if part.has_atoms() => placed.push((number as u32, offset, index.0)),
                _ if symbol.is_common(LE) => {
                    definition = Definition::Atom(self.atoms.len() as u32, 0);
                    self.atoms.push(Atom { part: Part::Bss, section: 0, offset: 0, size, align: offset.max(1) });
                }
                _ => {}
            }
            self.symbols.push(Symbol { name: symbols.symbol_name(LE, symbol)?, info, size, definition });
        }
        placed.sort_unstable();
        if self.origin == Origin::Own {
            self.split_by_symbols(&placed)
        } else {
            self.split_by_sections(&placed)
        }
        Ok(())
    }

    fn read_sections<Header: FileHeader<Endian = LittleEndian>>(
        &mut self,
        table: &SectionTable<'a, Header>,
        bytes: &'a [u8],
        symbol_count: usize,
    ) -> Parsed<()> {
        for (number, section) in (0..).zip(table.iter()) {
            let (name, flags) = (table.section_name(LE, section)?, section.sh_flags(LE));
            if name.starts_with(b".gnu.lto_.opts") && symbol_count < 4 {
                return Err("it has no machine code, as it was compiled with `-flto`".into());
            }
            let part =
                if self.origin == Origin::Own { Part::named(name) } else { foreign_part(section.sh_type(LE), flags) };
            if let Some(part) = part {
                self.tables[part] = number;
            }
            self.sections.push(Section {
                bytes: if part.is_some() { section.data(LE, bytes)? } else { &[] },
                part,
                size: section.sh_size(LE).into(),
                align: section.sh_addralign(LE).into().max(1),
                is_grouped: flags.contains(elf::SHF_GROUP),
                relocations: Vec::new(),
            });
        }
        if self.sections.is_empty() {
            return Err("it has no sections".into());
        }
        for section in table.iter() {
            let mut relocations: Vec<Rela> = match (section.rela(LE, bytes)?, section.rel(LE, bytes)?) {
                (Some((all, _)), _) => all.iter().map(|rela| Crel::from_rela(rela, LE, false)).collect(),
                (_, Some((all, _))) => all.iter().map(|rel| Crel::from_rel(rel, LE)).collect(),
                _ => continue,
            };
            let Some(section) = self.sections.get_mut(section.sh_info(LE) as usize) else { continue };
            if section.part.is_some_and(|part| !part.is_debug()) {
                // One with no symbol only marks an instruction.
                relocations.retain(|rela| symbol_of(rela) != 0);
                relocations.sort_by_key(offset_of);
            }
            if relocations.iter().any(|rela| symbol_of(rela) >= symbol_count) {
                return Err("a relocation names no symbol".into());
            }
            section.relocations = relocations;
        }
        Ok(())
    }

    /// An object cannot say more of an atom's alignment than its offset shows.
    fn split_by_symbols(&mut self, placed: &[(u32, u64, usize)]) {
        self.atoms.reserve_exact(placed.len());
        for &(section, offset, symbol) in placed {
            let (Section { part, align, .. }, size) = (&self.sections[section as usize], self.symbols[symbol].size);
            let Some(part) = part.filter(|_| size > 0) else { continue };
            if self.atoms.last().is_none_or(|last| (last.section, last.offset) != (section, offset)) {
                self.atoms.push(Atom { part, section, offset, size, align: 1 << (offset | align).trailing_zeros() });
            }
            self.symbols[symbol].definition = Definition::Atom(self.atoms.len() as u32 - 1, 0);
        }
    }

    fn split_by_sections(&mut self, placed: &[(u32, u64, usize)]) {
        let mut placed = placed.iter().peekable();
        for (section, &Section { part, size, align, .. }) in (0..).zip(&self.sections) {
            let Some(part) = part else { continue };
            while let Some(&(_, offset, symbol)) = placed.next_if(|next| next.0 == section) {
                self.symbols[symbol].definition = Definition::Atom(self.atoms.len() as u32, offset as u32);
            }
            self.atoms.push(Atom { part, section, offset: 0, size, align });
        }
    }

    /// Moves the atoms whose part depends on the kind of output.
    fn choose_parts(&mut self, request: &Request) {
        for symbol in self.symbols.iter().filter(|_| !request.kind.is_executable()) {
            let hook = HOOKS.iter().find(|hook| hook.0 == symbol.name);
            if let (Some(&(_, part)), Definition::Atom(atom, _)) = (hook, symbol.definition) {
                let atom = &mut self.atoms[atom as usize];
                (atom.part, atom.align) = (part, atom.size);
            }
        }
        for index in (0..self.atoms.len()).filter(|_| request.kind.is_movable()) {
            if self.atoms[index].part == Part::ReadOnly && !self.relocations_of(&self.atoms[index]).is_empty() {
                self.atoms[index].part = Part::Relocated;
            }
        }
    }

    /// The unwind table, or a debug section. It may be empty.
    pub fn table(&self, part: Part) -> &Section<'a> {
        &self.sections[self.tables[part] as usize]
    }

    /// Empty for an atom that is all zeros.
    pub fn bytes_of(&self, atom: &Atom) -> &'a [u8] {
        let all = self.sections[atom.section as usize].bytes;
        all.get(atom.offset as usize..(atom.offset + atom.size) as usize).unwrap_or_default()
    }

    pub fn relocations_of(&self, atom: &Atom) -> &[Rela] {
        let all = &self.sections[atom.section as usize].relocations;
        let rest = &all[all.partition_point(|rela| offset_of(rela) < atom.offset)..];
        &rest[..rest.iter().take_while(|rela| offset_of(rela) < atom.offset + atom.size).count()]
    }

    /// The routine or variable that has this relocation. A pool of constants belongs to the routine after it.
    pub fn owner_of(&self, atom: u32, rela: &Rela) -> String {
        let at = offset_of(rela) - self.atoms[atom as usize].offset;
        let covers = |symbol: &&Symbol| match symbol.definition {
            Definition::Atom(own, start) => own == atom && (0..symbol.size).contains(&at.wrapping_sub(start.into())),
            _ => false,
        };
        let follows = |symbol: &&Symbol| symbol.definition == Definition::Atom(atom + 1, 0);
        let owner = match self.symbols.iter().find(covers) {
            Some(pool) if pool.name.starts_with(b".Lpool") => self.symbols.iter().find(follows),
            owner => owner,
        };
        String::from_utf8_lossy(owner.map_or(self.atoms[atom as usize].part.name().as_bytes(), |it| it.name)).into()
    }

    pub fn symbol_name(&self, symbol: usize) -> String {
        String::from_utf8_lossy(self.symbols[symbol].name).into_owned()
    }

    pub fn cannot_refer(&self, rela: &Rela, cause: &'static str) -> Error {
        let symbol = match self.symbols[symbol_of(rela)] {
            Symbol { name: [], definition: Definition::Atom(atom, _), .. } => {
                self.atoms[atom as usize].part.name().into()
            }
            _ => self.symbol_name(symbol_of(rela)),
        };
        Error::Relocation { symbol, object: self.name.clone(), cause }
    }
}

pub fn offset_of(rela: &Rela) -> u64 {
    rela.r_offset
}

pub fn symbol_of(rela: &Rela) -> usize {
    rela.r_sym as usize
}
