//! The sections that no input has: slots and stubs, and what the loader reads.
//!
//! Every import is bound when the output is loaded, to the version that its library had by default at link time.

use object::elf;
use object::write::elf::{Rel, Sym, Vernaux, Verneed};

use crate::headers::{encoder, section_indices};
use crate::indirect::{Slot, Tables};
use crate::layout::Layout;
use crate::part::{ByPart, Part};
use crate::resolve::Target;
use crate::{Kind, Loading, Program};

/// The lower ones mean a symbol with no version.
const FIRST_VERSION: u16 = 2;

struct Symbol<'a> {
    name: &'a [u8],
    /// The library, and the version's name.
    version: Option<(usize, &'a [u8])>,
    info: elf::SymbolInfo,
    /// Absent for an import that has no copy.
    place: Option<(Part, u64)>,
    size: u64,
}

struct Writer<'a> {
    program: &'a Program<'a>,
    layout: &'a Layout,
    tables: &'a Tables,
    sections: ByPart<Vec<u8>>,
}

impl<'a> Program<'a> {
    pub fn loading(&self) -> &Loading {
        self.architecture.loading.as_ref().expect("only such a CPU has libraries, stubs or movable output")
    }

    pub fn has_loader(&self) -> bool {
        !self.libraries.is_empty() || self.request.kind == Kind::SharedLibrary
    }

    /// Without a loader, start-up reads the relocations itself.
    pub fn is_dynamic(&self) -> bool {
        self.has_loader() || self.request.kind.is_movable()
    }

    /// Each with its library, and sorted.
    pub fn needed_versions(&self, symbols: impl Iterator<Item = Option<(usize, &'a [u8])>>) -> Vec<(usize, &'a [u8])> {
        let mut versions: Vec<_> = symbols.flatten().collect();
        versions.sort_unstable();
        versions.dedup();
        versions
    }

    pub fn count_of_versioned_libraries(&self) -> usize {
        let versions = self.needed_versions(self.resolved.imports.iter().map(|it| it.library.zip(it.offer.version)));
        versions.chunk_by(|a, b| a.0 == b.0).count()
    }
}

pub fn generate(program: &Program, layout: &Layout, tables: &Tables) -> Vec<(Part, Vec<u8>)> {
    let mut writer = Writer { program, layout, tables, sections: ByPart::default() };
    writer.slots_and_stubs();
    if program.is_dynamic() {
        writer.sections[Part::DynamicNames].push(0);
        let symbols = writer.symbols();
        writer.symbol_table(&symbols);
        writer.versions(&symbols);
        writer.relocations();
        writer.directory();
    }
    let all = Part::all().map(|part| (part, std::mem::take(&mut writer.sections[part])));
    all.filter(|(_, bytes)| !bytes.is_empty()).collect()
}

impl<'a> Writer<'a> {
    fn slots_and_stubs(&mut self) {
        let Writer { program, layout, tables, .. } = *self;
        for &slot in &tables.slots.items {
            let value = match slot {
                Slot::Address(Target::Import(_)) | Slot::Module | Slot::Zero => 0,
                Slot::Address(target) => layout.value(target),
                Slot::ThreadOffset(target) => layout.value(target).wrapping_sub(layout.thread_pointer),
            };
            self.sections[Part::Slots].extend(&value.to_le_bytes()[..program.architecture.word() as usize]);
        }
        for &target in &tables.stubs.items {
            let (entry, slot) = (
                layout.stub_address(program, tables, target),
                layout.slot_address(program, tables, Slot::Address(target)),
            );
            (program.loading().write_stub)(&mut self.sections[Part::Stubs], entry, slot);
        }
    }

    fn name(&mut self, name: &[u8]) -> u32 {
        let names = &mut self.sections[Part::DynamicNames];
        let start = names.len() as u32;
        names.extend(name.iter().chain([&0]));
        start
    }

    /// The imports come first, in their order. A copy goes by every name that its library has for the variable.
    fn symbols(&self) -> Vec<Symbol<'a>> {
        let Writer { program, layout, tables, .. } = *self;
        let info = |is_weak, kind| elf::SymbolInfo::new(if is_weak { elf::STB_WEAK } else { elf::STB_GLOBAL }, kind);
        let imports = program.resolved.imports.iter().map(|import| Symbol {
            name: import.name,
            version: import.library.zip(import.offer.version),
            info: info(import.is_weak, if import.offer.is_variable { elf::STT_OBJECT } else { elf::STT_FUNC }),
            place: None,
            size: 0,
        });
        let mut symbols: Vec<Symbol> = imports.collect();
        for &number in &tables.copies.items {
            let import = &program.resolved.imports[number as usize];
            let index = import.library.expect("a variable is some library's");
            let (library, place) = (&program.libraries[index], Some((Part::Bss, layout.value(Target::Import(number)))));
            for name in library.names_at(import.offer.address) {
                let (version, size) = (Some(index).zip(library.offers[name].version), import.offer.size);
                let copy = Symbol { name, version, info: info(false, elf::STT_OBJECT), place, size };
                match symbols.iter_mut().find(|symbol| symbol.name == name) {
                    Some(symbol) => *symbol = copy,
                    None => symbols.push(copy),
                }
            }
        }
        for &(name, target) in &program.resolved.exports {
            let Target::Atom { input, atom, offset } = target else { continue };
            let atom = &program.inputs[input as usize].atoms[atom as usize];
            let kind = match atom.part {
                Part::Text => elf::STT_FUNC,
                Part::Thread => elf::STT_TLS,
                _ => elf::STT_OBJECT,
            };
            let (place, size) = (Some((atom.part, layout.value(target))), atom.size.saturating_sub(offset.into()));
            symbols.push(Symbol { name, version: None, info: info(false, kind), place, size });
        }
        symbols
    }

    fn symbol_table(&mut self, symbols: &[Symbol]) {
        let (encoder, indices) = (encoder(self.program.architecture), section_indices(self.layout));
        encoder.null_symbol(&mut self.sections[Part::DynamicSymbols]);
        for symbol in symbols {
            let entry = Sym {
                section: symbol.place.map(|(part, _)| indices[part].into()),
                st_name: self.name(symbol.name),
                st_info: symbol.info,
                st_other: Default::default(),
                st_shndx: Default::default(),
                st_value: symbol.place.map_or(0, |(_, value)| value),
                st_size: symbol.size,
            };
            encoder.symbol(&mut self.sections[Part::DynamicSymbols], &entry);
        }
        let count = symbols.len() as u32 + 1;
        let hash = |number: u32| Some(elf::hash(symbols[number.checked_sub(1)? as usize].name));
        encoder.hash_table(&mut self.sections[Part::Hashes], count, count, hash);
    }

    fn versions(&mut self, symbols: &[Symbol<'a>]) {
        let (program, encoder) = (self.program, encoder(self.program.architecture));
        let versions = program.needed_versions(symbols.iter().map(|symbol| symbol.version));
        let number = |version| versions.binary_search(&version).map_or(0, |at| at as u16 + FIRST_VERSION);
        if !versions.is_empty() {
            let numbers = [0].into_iter().chain(symbols.iter().map(|symbol| symbol.version.map_or(1, number)));
            self.sections[Part::Versions].extend(numbers.flat_map(u16::to_le_bytes));
        }
        let mut libraries = versions.chunk_by(|a, b| a.0 == b.0).peekable();
        while let Some(of_library) = libraries.next() {
            let file = self.name(program.libraries[of_library[0].0].name);
            let need = Verneed { version: 1, aux_count: of_library.len() as u16, file };
            encoder.gnu_verneed(&mut self.sections[Part::NeededVersions], libraries.peek().is_some(), &need);
            for (position, &version) in (1..).zip(of_library) {
                let (index, hash) = (elf::VersionIndex(number(version)), elf::hash(version.1));
                let entry = Vernaux { flags: elf::VersionFlags(0), index, name: self.name(version.1), hash };
                encoder.gnu_vernaux(&mut self.sections[Part::NeededVersions], position < of_library.len(), &entry);
            }
        }
    }

    /// A place also holds its addend, which is all that 32-bit CPUs have.
    fn relocations(&mut self) {
        let Writer { program, layout, tables, .. } = *self;
        let (loading, encoder) = (program.loading(), encoder(program.architecture));
        let mut add = |r_offset, r_type, r_sym, r_addend| {
            let relocation = Rel { r_offset, r_sym, r_type, r_addend };
            encoder.relocation(&mut self.sections[Part::LoadRelocations], program.architecture.is_64, &relocation);
        };
        for word in &tables.words {
            match word.target {
                Target::Import(import) => add(layout.value(word.place), loading.word, import + 1, word.addend),
                own => add(layout.value(word.place), loading.relative, 0, layout.value(own) as i64 + word.addend),
            }
        }
        for &slot in &tables.slots.items {
            let place = layout.slot_address(program, tables, slot);
            match slot {
                Slot::Address(Target::Import(import)) => add(place, loading.slot, import + 1, 0),
                Slot::Address(own) if own != Target::Nothing && program.request.kind.is_movable() => {
                    add(place, loading.relative, 0, layout.value(own) as i64)
                }
                Slot::Module => add(place, loading.module, 0, 0),
                _ => {}
            }
        }
        for &import in &tables.copies.items {
            add(layout.value(Target::Import(import)), loading.copy, import + 1, 0);
        }
    }

    fn directory(&mut self) {
        let Writer { program, layout, .. } = *self;
        let (encoder, is_64) = (encoder(program.architecture), program.architecture.is_64);
        let mut entries = Vec::new();
        let mut needed: Vec<&[u8]> = Vec::new();
        for (index, library) in program.libraries.iter().enumerate() {
            let is_used = program.resolved.imports.iter().any(|import| import.library == Some(index));
            if (is_used || !library.is_optional) && !needed.contains(&library.name) {
                needed.push(library.name);
                entries.push((elf::DT_NEEDED, self.name(library.name).into()));
            }
        }
        if program.request.kind == Kind::SharedLibrary {
            entries.push((elf::DT_SONAME, self.name(program.request.own_name.as_bytes()).into()));
        } else {
            entries.push((elf::DT_DEBUG, 0));
            if program.has_loader() {
                self.sections[Part::Loader].extend(program.loading().loader.bytes().chain([0]));
            }
        }
        let [relocations, relocations_size, relocation_size] = if is_64 {
            [elf::DT_RELA, elf::DT_RELASZ, elf::DT_RELAENT]
        } else {
            [elf::DT_REL, elf::DT_RELSZ, elf::DT_RELENT]
        };
        let size = |part| layout.sections[part].size.max(self.sections[part].len() as u64);
        for (part, tag, more) in [
            (Part::Hashes, elf::DT_HASH, None),
            (Part::DynamicSymbols, elf::DT_SYMTAB, Some((elf::DT_SYMENT, encoder.sym_size()))),
            (Part::DynamicNames, elf::DT_STRTAB, Some((elf::DT_STRSZ, size(Part::DynamicNames)))),
            (Part::Versions, elf::DT_VERSYM, None),
            (
                Part::NeededVersions,
                elf::DT_VERNEED,
                Some((elf::DT_VERNEEDNUM, program.count_of_versioned_libraries() as u64)),
            ),
            (Part::LoadRelocations, relocations, Some((relocations_size, size(Part::LoadRelocations)))),
            (Part::Constructors, elf::DT_INIT_ARRAY, Some((elf::DT_INIT_ARRAYSZ, size(Part::Constructors)))),
            (Part::Destructors, elf::DT_FINI_ARRAY, Some((elf::DT_FINI_ARRAYSZ, size(Part::Destructors)))),
        ] {
            if size(part) > 0 {
                entries.extend([(tag, layout.sections[part].address)].into_iter().chain(more));
            }
        }
        let flags = elf::DF_1_NOW.0 | if program.request.kind == Kind::Movable { elf::DF_1_PIE.0 } else { 0 };
        entries.extend([(relocation_size, encoder.rel_size(is_64)), (elf::DT_FLAGS_1, flags), (elf::DT_NULL, 0)]);
        for (tag, value) in entries {
            // A value that does not fit is refused with the layout.
            let value = if is_64 { value } else { value & u64::from(u32::MAX) };
            encoder.dynamic(&mut self.sections[Part::Dynamic], tag, value).expect("the value fits");
        }
    }
}
