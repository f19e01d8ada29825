//! DWARF 4 for one object: `frames` says how to find a routine's caller, and `source` what the code was made from.

mod frames;
mod source;
mod types;

use gimli::write::{Address, EndianVec, RelocateWriter, Relocation, RelocationTarget, Sections};
use gimli::{Encoding, Format, LittleEndian};
use object::SectionKind;
use pxx_base::{Id, Map};
use pxx_ir::Symbol;

pub use frames::{DebugRegisters, FrameRule};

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

fn address_of(symbol: Symbol) -> Address {
    Address::Symbol { symbol: symbol.index(), addend: 0 }
}

pub(crate) fn write(writer: &mut ElfWriter, routines: &[Routine]) {
    let encoding = Encoding { format: Format::Dwarf32, version: 4, address_size: writer.module.pointer.bytes() as u8 };
    let mut sections = Sections::new(DebugSection { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
    if let Some(mut unit) = source::describe(writer.module, routines, encoding) {
        unit.write(&mut sections).expect("the description is well formed");
    }
    let frames = frames::describe(&writer.format.debug, routines, encoding);
    frames.write_debug_frame(&mut sections.debug_frame).expect("the frames are well formed");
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
