//! Writes the ELF relocatable.
//!
//! There is one section of each kind. Every function and datum is a sized symbol, and every reference between them
//! is a relocation against the target's own symbol, so a linker can cut the sections apart and drop what is unused.
//!
//! `pxx_unwind` holds a record of four 32-bit words for each run of code under one handler: its start, relative
//! to the record; its length; its landing pad, relative to its start, or 0; and the target's word for the frame.

use object::elf::RelocationType;
use object::write::{Object, Relocation, SectionId, Symbol as ElfSymbol, SymbolId, SymbolSection};
use object::{BinaryFormat, Endianness, RelocationFlags, SectionKind, SymbolFlags, SymbolKind, SymbolScope};
use pxx_base::{Arena, Map};
use pxx_ir::{Data, FixupKind, Function, Linkage, MachineCode, Module, Section, Slot, Symbol, debug};

use crate::assembler::{Assembled, Fixup, pool_name, table_name};
use crate::{ElfFormat, Frame, Literal, Options, Reference, Word, dwarf};

pub(crate) struct Routine {
    pub symbol: Symbol,
    pub linkage: Linkage,
    /// Beyond what the target asks of all code.
    align: u32,
    pub code: Assembled,
    /// Without one, unwinding ends here.
    pub unwind_frame: Option<u32>,
    /// For a debugger, with each slot's offset from the top of the frame.
    pub source: Option<Box<debug::Routine>>,
    pub slots: Arena<Slot, i64>,
}

impl Routine {
    pub fn new(symbol: Symbol, linkage: Linkage, code: Assembled, unwind_frame: Option<u32>) -> Routine {
        Routine { symbol, linkage, align: 1, code, unwind_frame, source: None, slots: Arena::default() }
    }

    pub fn described(self, function: Function, frame: &Frame) -> Routine {
        let offset = |slot| i64::from(frame.slot_offset(slot)) - i64::from(self.code.frame_depth);
        let slots: Vec<_> = function.slots.ids().filter(|_| function.source.is_some()).map(offset).collect();
        Routine { source: function.source, slots: slots.into(), ..self }
    }

    pub fn of_machine_code(given: &MachineCode, format: &ElfFormat, options: &Options) -> Routine {
        let fixups = given.fixups.iter().map(|&(kind, pxx_ir::Relocation { offset, target, addend })| {
            let kind = match kind {
                FixupKind::Relative32 => format.relative32,
                FixupKind::Absolute32 => format.offset32,
                FixupKind::Pointer => format.pointer,
            };
            (offset as u32, Fixup { kind, target: Reference::Symbol(target), addend })
        });
        let (bytes, lines) = (given.bytes.clone(), if options.debug_info { given.lines.clone() } else { Vec::new() });
        let code =
            Assembled { bytes, fixups: fixups.collect(), guards: vec![(0, None)], lines, ..Assembled::default() };
        Routine { align: given.align, ..Routine::new(given.symbol, given.linkage, code, given.frame) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Text,
    ReadOnly,
    Writable,
    Zeros,
    Thread,
    Unwind,
}

pub(crate) struct ElfWriter<'a> {
    pub object: Object<'static>,
    pub format: &'a ElfFormat,
    pub module: &'a Module,
    sections: Map<Part, SectionId>,
    symbols: Arena<Symbol, Option<SymbolId>>,
    literals: Map<Literal, SymbolId>,
}

pub(crate) fn write(format: &ElfFormat, module: &Module, routines: &[Routine], options: &Options) -> Vec<u8> {
    let mut writer = ElfWriter {
        object: Object::new(BinaryFormat::Elf, format.architecture, Endianness::Little),
        format,
        module,
        sections: Map::default(),
        symbols: vec![None; module.symbols.len()].into(),
        literals: Map::default(),
    };
    let e_flags = object::elf::FileFlags(format.flags);
    writer.object.flags = object::FileFlags::Elf { os_abi: object::elf::ELFOSABI_NONE, abi_version: 0, e_flags };
    let code_align = if options.optimise { format.code_align } else { format.least_code_align };
    routines.iter().for_each(|routine| writer.add_routine(routine, code_align.max(routine.align)));
    module.data.iter().for_each(|data| writer.add_data(data));
    for &(alias, target) in &module.aliases {
        let target = writer.symbol(target);
        let &ElfSymbol { value, size, kind, weak, section, .. } = writer.object.symbol(target);
        let alias = writer.symbol(alias);
        writer.define(alias, if weak { Linkage::Shared } else { Linkage::Global }, kind, section, value, size);
    }
    if options.debug_info || options.debug_frames {
        dwarf::write(&mut writer, routines);
    }
    // Tells other linkers that the stack need not be executable.
    writer.object.add_section(Vec::new(), b".note.GNU-stack".into(), SectionKind::Other);
    writer.object.write().expect("the object is well formed")
}

impl ElfWriter<'_> {
    fn section(&mut self, part: Part) -> SectionId {
        let (name, kind) = match part {
            Part::Text => (".text", SectionKind::Text),
            Part::ReadOnly => (".rodata", SectionKind::ReadOnlyData),
            Part::Writable => (".data", SectionKind::Data),
            Part::Zeros => (".bss", SectionKind::UninitializedData),
            Part::Thread => (".tbss", SectionKind::UninitializedTls),
            Part::Unwind => ("pxx_unwind", SectionKind::ReadOnlyData),
        };
        *self.sections.entry(part).or_insert_with(|| self.object.add_section(Vec::new(), name.into(), kind))
    }

    fn declare(&mut self, name: Vec<u8>) -> SymbolId {
        self.object.add_symbol(ElfSymbol {
            name,
            value: 0,
            size: 0,
            kind: SymbolKind::Unknown,
            scope: SymbolScope::Dynamic,
            weak: false,
            section: SymbolSection::Undefined,
            flags: SymbolFlags::None,
        })
    }

    pub fn symbol(&mut self, symbol: Symbol) -> SymbolId {
        let id = self.symbols[symbol].unwrap_or_else(|| self.declare(self.module.symbols.name(symbol).into()));
        *self.symbols[symbol].insert(id)
    }

    fn define(
        &mut self,
        id: SymbolId,
        linkage: Linkage,
        kind: SymbolKind,
        section: SymbolSection,
        value: u64,
        size: u64,
    ) {
        let symbol = self.object.symbol_mut(id);
        (symbol.kind, symbol.section, symbol.value, symbol.size) = (kind, section, value, size);
        symbol.scope = if linkage == Linkage::Local { SymbolScope::Compilation } else { SymbolScope::Dynamic };
        symbol.weak = linkage == Linkage::Shared;
    }

    pub fn relocate(&mut self, section: SectionId, offset: u64, r_type: RelocationType, symbol: SymbolId, addend: i64) {
        let relocation = Relocation { offset, symbol, addend, flags: RelocationFlags::Elf { r_type } };
        self.object.add_relocation(section, relocation).expect("the target's own relocation is valid");
    }

    /// Returns the symbol and the offset of local read-only bytes.
    fn add_constant(&mut self, part: Part, name: String, bytes: &[u8], align: u64) -> (SymbolId, u64) {
        let (symbol, section) = (self.declare(name.into()), self.section(part));
        let offset = self.object.append_section_data(section, bytes, align);
        self.define(
            symbol,
            Linkage::Local,
            SymbolKind::Data,
            SymbolSection::Section(section),
            offset,
            bytes.len() as u64,
        );
        (symbol, offset)
    }

    fn literal(&mut self, literal: Literal) -> SymbolId {
        if let Some(&symbol) = self.literals.get(&literal) {
            return symbol;
        }
        let bytes = &literal.bits.to_le_bytes()[..literal.bytes.into()];
        let (symbol, _) = self.add_constant(Part::ReadOnly, literal.to_string(), bytes, bytes.len() as u64);
        self.literals.insert(literal, symbol);
        symbol
    }

    fn add_table(&mut self, routine: &Routine, index: u32) -> SymbolId {
        let (targets, entry_bytes) = (&routine.code.tables[index as usize], u64::from(self.module.pointer.bytes()));
        let zeros = vec![0; targets.len() * entry_bytes as usize];
        let (symbol, start) = self.add_constant(Part::ReadOnly, table_name(routine.symbol, index), &zeros, entry_bytes);
        let (section, function) = (self.section(Part::ReadOnly), self.symbol(routine.symbol));
        for (entry, &target) in (0..).zip(targets) {
            self.relocate(section, start + entry * entry_bytes, self.format.pointer, function, target.into());
        }
        symbol
    }

    /// The relocations of its words are left to the caller.
    fn add_pool(&mut self, routine: &Routine) -> (SymbolId, u64) {
        let bytes = |word: &Word| if let Word::Constant(bits) = word { bits.to_le_bytes() } else { [0; 4] };
        let bytes: Vec<u8> = routine.code.pool.iter().flat_map(bytes).collect();
        self.add_constant(Part::Text, pool_name(routine.symbol), &bytes, 4)
    }

    fn add_routine(&mut self, routine: &Routine, align: u32) {
        let (text, symbol, code) = (self.section(Part::Text), self.symbol(routine.symbol), &routine.code);
        let padding = self.object.section(text).data().len().wrapping_neg() % align as usize;
        self.object.append_section_data(text, &vec![self.format.code_fill; padding], 1);
        let pool = (!code.pool.is_empty()).then(|| self.add_pool(routine));
        let start = self.object.append_section_data(text, &code.bytes, align.into());
        let size = code.bytes.len() as u64;
        self.define(symbol, routine.linkage, SymbolKind::Text, SymbolSection::Section(text), start, size);
        let tables: Vec<SymbolId> = (0..code.tables.len() as u32).map(|index| self.add_table(routine, index)).collect();
        let mut relocate = |offset, kind, target, addend| {
            let target = match target {
                Reference::Symbol(target) => self.symbol(target),
                Reference::Literal(index) => self.literal(code.literals[index as usize]),
                Reference::Table(index) => tables[index as usize],
                Reference::Pool => pool.expect("a word was pooled").0,
            };
            self.relocate(text, offset, kind, target, addend);
        };
        for (index, &word) in (0..).zip(&code.pool) {
            if let (Word::Relocated(kind, target, addend), Some((_, pool_start))) = (word, pool) {
                relocate(pool_start + index * 4, kind, target, addend.into());
            }
        }
        for (offset, fixup) in &code.fixups {
            relocate(start + u64::from(*offset), fixup.kind, fixup.target, fixup.addend);
        }
        if let Some(frame) = routine.unwind_frame {
            self.add_unwind_records(symbol, code, frame);
        }
    }

    fn add_unwind_records(&mut self, function: SymbolId, code: &Assembled, frame: u32) {
        let section = self.section(Part::Unwind);
        let ends = code.guards[1..].iter().map(|guard| guard.0).chain([code.bytes.len() as u32]);
        for (&(start, pad), end) in code.guards.iter().zip(ends).filter(|(guard, end)| guard.0 < *end) {
            let record = [0, end - start, pad.map_or(0, |pad| pad.wrapping_sub(start)), frame].map(u32::to_le_bytes);
            let offset = self.object.append_section_data(section, record.as_flattened(), 4);
            self.relocate(section, offset, self.format.relative32, function, start.into());
        }
    }

    fn add_data(&mut self, data: &Data) {
        let (size, align) = (data.size.max(1), data.align.into());
        let part = match data.section {
            Section::ReadOnly => Part::ReadOnly,
            Section::Writable if data.bytes.is_empty() && data.relocations.is_empty() => Part::Zeros,
            Section::Writable => Part::Writable,
            Section::Thread => Part::Thread,
        };
        let (section, symbol) = (self.section(part), self.symbol(data.symbol));
        let start = if matches!(part, Part::Zeros | Part::Thread) {
            self.object.append_section_bss(section, size, align)
        } else {
            let start = self.object.append_section_data(section, &data.bytes, align);
            self.object.append_section_data(section, &vec![0; size as usize - data.bytes.len()], 1);
            start
        };
        let kind = if part == Part::Thread { SymbolKind::Tls } else { SymbolKind::Data };
        self.define(symbol, data.linkage, kind, SymbolSection::Section(section), start, size);
        for relocation in &data.relocations {
            let target = self.symbol(relocation.target);
            self.relocate(section, start + relocation.offset, self.format.pointer, target, relocation.addend);
        }
    }
}
