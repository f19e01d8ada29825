//! Writes what was kept as one relocatable, in which only the exports are global.
//!
//! Every reference stays a relocation, against a local symbol at its target, so that no addend has to change.

use object::write::{Object, Relocation, SectionId, Symbol, SymbolId, SymbolSection};
use object::{
    BinaryFormat, Endianness, RelocationFlags, SectionFlags, SectionKind, SymbolFlags, SymbolKind, SymbolScope, elf,
};
use pxx_base::Map;

use crate::Program;
use crate::input::{Definition, Rela, offset_of, symbol_of};
use crate::layout::{Layout, live_unwind_records};
use crate::part::{ByPart, Part, UNWIND_RECORD};
use crate::resolve::{Landmark, Target};

/// A C program's own takes its place.
const MAIN: &[u8] = b"main";

struct Writer<'a> {
    program: &'a Program<'a>,
    layout: &'a Layout,
    object: Object<'static>,
    sections: ByPart<Option<SectionId>>,
    symbols: Map<Target, SymbolId>,
}

pub fn write(program: &Program, layout: &Layout) -> Vec<u8> {
    let mut object = Object::new(BinaryFormat::Elf, program.architecture.name, Endianness::Little);
    let e_flags = elf::FileFlags(program.architecture.elf_flags);
    object.flags = object::FileFlags::Elf { os_abi: elf::ELFOSABI_NONE, abi_version: 0, e_flags };
    let mut writer = Writer { program, layout, object, sections: ByPart::default(), symbols: Map::default() };
    Part::all().filter(|&part| layout.sections[part].size > 0).for_each(|part| writer.add_section(part));
    (0..program.inputs.len()).for_each(|input| writer.add_symbols(input));
    (0..program.inputs.len()).for_each(|input| writer.add_contents(input));
    for &(name, target) in &program.resolved.exports {
        let local = writer.symbol(target);
        let &Symbol { value, size, kind, section, .. } = writer.object.symbol(local);
        let (scope, weak, flags) = (SymbolScope::Dynamic, name == MAIN, SymbolFlags::None);
        writer.object.add_symbol(Symbol { name: name.into(), value, size, kind, scope, weak, section, flags });
    }
    writer.object.add_section(Vec::new(), b".note.GNU-stack".into(), SectionKind::Other);
    writer.object.write().expect("the object is well formed")
}

impl Writer<'_> {
    fn add_section(&mut self, part: Part) {
        let kind = if part.is_in_file() { SectionKind::Data } else { SectionKind::UninitializedData };
        let (id, placed) = (self.object.add_section(Vec::new(), part.name().into(), kind), self.layout.sections[part]);
        let section = self.object.section_mut(id);
        section.flags = SectionFlags::Elf { sh_type: part.kind(), sh_flags: part.flags() };
        match part.is_in_file() {
            true => section.set_data(vec![0; placed.size as usize], placed.align),
            false => _ = section.append_bss(placed.size, placed.align),
        }
        self.sections[part] = Some(id);
    }

    fn define(&mut self, name: &[u8], (part, value): (Part, u64), size: u64, is_routine: bool) -> SymbolId {
        let kind = match part {
            Part::Thread => SymbolKind::Tls,
            Part::Text if is_routine => SymbolKind::Text,
            _ if size == 0 => SymbolKind::Label,
            _ => SymbolKind::Data,
        };
        let section = self.sections[part].map_or(SymbolSection::Absolute, SymbolSection::Section);
        let (scope, flags) = (SymbolScope::Compilation, SymbolFlags::None);
        self.object.add_symbol(Symbol { name: name.into(), value, size, kind, scope, weak: false, section, flags })
    }

    fn leave_undefined(&mut self, name: &[u8], weak: bool) -> SymbolId {
        let (kind, scope, section, flags) =
            (SymbolKind::Unknown, SymbolScope::Dynamic, SymbolSection::Undefined, SymbolFlags::None);
        self.object.add_symbol(Symbol { name: name.into(), value: 0, size: 0, kind, scope, weak, section, flags })
    }

    /// Where names share a place, a routine's stands for it, as only that tells Thumb code from Arm code.
    fn add_symbols(&mut self, index: usize) {
        for symbol in &self.program.inputs[index].symbols {
            let Definition::Atom(atom, offset) = symbol.definition else { continue };
            if self.program.resolved.live[index][atom as usize] {
                let (part, start) = self.layout.placements[index].atoms[atom as usize];
                let name = if symbol.name.is_empty() { b".Lsection" } else { symbol.name };
                let is_routine = symbol.info.st_type() == elf::STT_FUNC;
                let id = self.define(name, (part, start + u64::from(offset)), symbol.size, is_routine);
                let known = self.symbols.entry(Target::Atom { input: index as u32, atom, offset }).or_insert(id);
                if is_routine {
                    *known = id;
                }
            }
        }
    }

    fn symbol(&mut self, target: Target) -> SymbolId {
        if let Some(&known) = self.symbols.get(&target) {
            return known;
        }
        let id = match target {
            Target::Import(import) => {
                let import = &self.program.resolved.imports[import as usize];
                self.leave_undefined(import.name, import.is_weak)
            }
            Target::Landmark(Landmark::Start(part)) => self.define(b".Lstart", (part, 0), 0, false),
            Target::Landmark(Landmark::End(part)) => {
                self.define(b".Lend", (part, self.layout.sections[part].size), 0, false)
            }
            Target::Landmark(Landmark::Image) => self.leave_undefined(b"__ehdr_start", true),
            _ => unreachable!("an atom has a symbol, and the other landmarks serve a program that is alone"),
        };
        *self.symbols.entry(target).or_insert(id)
    }

    fn copy(&mut self, part: Part, at: u64, bytes: &[u8]) {
        if let Some(section) = self.sections[part].filter(|_| !bytes.is_empty()) {
            self.object.section_mut(section).data_mut()[at as usize..][..bytes.len()].copy_from_slice(bytes);
        }
    }

    fn relocate(&mut self, part: Part, offset: u64, rela: &Rela, symbol: SymbolId) {
        let relocation =
            Relocation { offset, symbol, addend: rela.r_addend, flags: RelocationFlags::Elf { r_type: rela.r_type } };
        let section = self.sections[part].expect("a relocation lies in some bytes");
        self.object.add_relocation(section, relocation).expect("the relocation was read from an object");
    }

    fn add_contents(&mut self, index: usize) {
        let Writer { program, layout, .. } = *self;
        let (input, live, placement) =
            (&program.inputs[index], &program.resolved.live[index], &layout.placements[index]);
        let own = |atom| Target::Atom { input: index as u32, atom, offset: 0 };
        for (number, atom) in input.atoms.iter().enumerate().filter(|&(number, _)| live[number]) {
            let (part, at) = placement.atoms[number];
            self.copy(part, at, input.bytes_of(atom));
            for rela in input.relocations_of(atom) {
                let symbol = self.symbol(program.resolved.target_of(index, rela));
                self.relocate(part, at + offset_of(rela) - atom.offset, rela, symbol);
            }
        }
        let places = placement.ranges[Part::Unwind].clone().step_by(UNWIND_RECORD as usize);
        for ((rela, atom), at) in live_unwind_records(input, live).zip(places) {
            self.copy(
                Part::Unwind,
                at,
                &input.table(Part::Unwind).bytes[offset_of(rela) as usize..][..UNWIND_RECORD as usize],
            );
            self.relocate(Part::Unwind, at, rela, self.symbols[&own(atom)]);
        }
        let mut starts = Map::default();
        for part in Part::all().filter(|part| part.is_debug()) {
            self.copy(part, placement.ranges[part].start, input.table(part).bytes);
            for rela in &input.table(part).relocations {
                let symbol = match input.symbols[symbol_of(rela)].definition {
                    Definition::Debug(part, offset) => *starts.entry((part, offset)).or_insert_with(|| {
                        self.define(b".Ldebug", (part, placement.ranges[part].start + offset), 0, false)
                    }),
                    Definition::Atom(atom, _) if live[atom as usize] => self.symbols[&own(atom)],
                    _ => continue,
                };
                self.relocate(part, placement.ranges[part].start + offset_of(rela), rela, symbol);
            }
        }
    }
}
