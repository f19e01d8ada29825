//! DWARF 4 for one object: a compilation unit with its functions, and a line table with a sequence for each.

use gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, FileId, LineProgram, LineString, RelocateWriter, Relocation,
    RelocationTarget, Sections,
};
use gimli::{Encoding, Format, LineEncoding, LittleEndian};
use object::SectionKind;
use pxx_base::{Id, Map};
use pxx_ir::{Module, Symbol};

use crate::elf::{ElfWriter, Routine};

#[derive(Clone)]
struct DebugSection {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for DebugSection {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

pub(crate) fn write(writer: &mut ElfWriter, routines: &[Routine]) {
    let Some(mut unit) = describe(writer.module, routines) else { return };
    let mut sections = Sections::new(DebugSection { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
    unit.write(&mut sections).expect("the description is well formed");
    let mut written = Vec::new();
    let listed = sections.for_each_mut(|id, section| {
        if !section.bytes.slice().is_empty() {
            let elf_section = writer.object.add_section(Vec::new(), id.name().into(), SectionKind::Debug);
            writer.object.set_section_data(elf_section, section.bytes.take(), 1);
            written.push((id, elf_section, std::mem::take(&mut section.relocations)));
        }
        Ok::<(), std::convert::Infallible>(())
    });
    let Ok(()) = listed;
    let elf_sections: Map<_, _> = written.iter().map(|&(id, section, _)| (id, section)).collect();
    for (_, section, relocations) in written {
        for Relocation { offset, target, addend, .. } in relocations {
            let (kind, symbol) = match target {
                RelocationTarget::Symbol(index) => (writer.format.pointer, writer.symbol(Symbol::at(index))),
                RelocationTarget::Section(id) => {
                    (writer.format.offset32, writer.object.section_symbol(elf_sections[&id]))
                }
            };
            writer.relocate(section, offset as u64, kind, symbol, addend);
        }
    }
}

/// `None` if no function has a line.
fn describe(module: &Module, routines: &[Routine]) -> Option<DwarfUnit> {
    let encoding = Encoding { format: Format::Dwarf32, version: 4, address_size: module.pointer.bytes() as u8 };
    let text = |text: &str| LineString::String(text.into());
    let (_, first_line) = routines.iter().find_map(|routine| routine.code.lines.first())?;
    let main_file = &module.files[first_line.file as usize];
    let mut lines = LineProgram::new(encoding, LineEncoding::default(), text("."), None, text(main_file), None);
    let directory = lines.default_directory();
    let files: Vec<FileId> = module.files.iter().map(|path| lines.add_file(text(path), directory, None)).collect();
    let mut dwarf = DwarfUnit::new(encoding);
    let root = dwarf.unit.root();
    let entry = dwarf.unit.get_mut(root);
    entry.set(gimli::DW_AT_producer, AttributeValue::String(b"pxx".into()));
    entry.set(gimli::DW_AT_name, AttributeValue::String(main_file.as_str().into()));
    entry.set(gimli::DW_AT_comp_dir, AttributeValue::String(b".".into()));
    for routine in routines.iter().filter(|routine| !routine.code.lines.is_empty()) {
        let (start, size) =
            (Address::Symbol { symbol: routine.symbol.index(), addend: 0 }, routine.code.bytes.len() as u64);
        let id = dwarf.unit.add(root, gimli::DW_TAG_subprogram);
        let entry = dwarf.unit.get_mut(id);
        entry.set(gimli::DW_AT_name, AttributeValue::String(module.symbols.name(routine.symbol).into()));
        entry.set(gimli::DW_AT_decl_line, AttributeValue::Udata(routine.line.line.into()));
        entry.set(gimli::DW_AT_low_pc, AttributeValue::Address(start));
        entry.set(gimli::DW_AT_high_pc, AttributeValue::Udata(size));
        lines.begin_sequence(Some(start));
        for &(offset, location) in &routine.code.lines {
            let row = lines.row();
            (row.address_offset, row.file, row.line) =
                (offset.into(), files[location.file as usize], location.line.into());
            lines.generate_row();
        }
        lines.end_sequence(size);
    }
    dwarf.unit.line_program = lines;
    Some(dwarf)
}
