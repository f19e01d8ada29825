//! All of the output but its sections' contents: the file header, segments, symbol table and section headers.

use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, ProgramHeader, SectionHeader};
use object::{LittleEndian, elf};

use crate::input::LE;
use crate::layout::{Layout, OutputSection};
use crate::part::{ByPart, Part};
use crate::symbols::SymbolTable;
use crate::{Architecture, Program};

pub fn encoder(architecture: &Architecture) -> Encoder<LittleEndian> {
    Encoder::new(LE, architecture.is_64, architecture.elf_machine)
}

pub fn headers_size(program: &Program) -> u64 {
    let (encoder, count) = (encoder(program.architecture), segments(program, &Layout::default(), 0).len());
    encoder.file_header_size() + count as u64 * encoder.program_header_size()
}

/// 0 for a section that is empty, and so left out.
pub fn section_indices(layout: &Layout) -> ByPart<u16> {
    let mut indices = ByPart::default();
    for (index, part) in present(layout).enumerate() {
        indices[part] = index as u16 + 1;
    }
    indices
}

fn present(layout: &Layout) -> impl Iterator<Item = Part> {
    Part::all().filter(|&part| layout.sections[part].size > 0)
}

/// The whole file, with zeros where the sections' contents go.
pub fn frame(program: &Program, layout: &Layout, symbols: &SymbolTable) -> Vec<u8> {
    let (architecture, encoder) = (program.architecture, encoder(program.architecture));
    let mut trailer = Trailer::new(layout.file_size);
    present(layout).for_each(|part| describe(program, layout, part, &mut trailer));
    let names_index = trailer.headers.len() as u32 + 1;
    let table = trailer.append(".symtab", elf::SHT_SYMTAB, &symbols.entries, 8);
    (table.sh_link, table.sh_info, table.sh_entsize) = (names_index, symbols.first_global, encoder.sym_size());
    trailer.append(".strtab", elf::SHT_STRTAB, &symbols.names, 1);
    let e_shoff = trailer.finish(encoder);

    let header = FileHeader {
        e_type: if program.request.kind.is_movable() { elf::ET_DYN } else { elf::ET_EXEC },
        e_machine: architecture.elf_machine,
        e_entry: program.resolved.entry.map_or(0, |entry| layout.value(entry)),
        e_flags: elf::FileFlags(architecture.elf_flags),
        ..FileHeader::default()
    };
    let section_num = trailer.headers.len() as u32;
    let segments = segments(program, layout, headers_size(program) - encoder.file_header_size());
    let (e_phoff, segment_num) = (encoder.file_header_size(), segments.len() as u32);
    let places = FileHeaderLayout { e_phoff, segment_num, e_shoff, section_num, shstrtab_index: section_num - 1 };
    let mut headers = Vec::new();
    encoder.file_header(&mut headers, &header, &places).expect("there are few sections and segments");
    segments.iter().for_each(|segment| encoder.program_header(&mut headers, segment));
    let mut file = vec![0; layout.file_size as usize + trailer.bytes.len()];
    file[..headers.len()].copy_from_slice(&headers);
    file[layout.file_size as usize..].copy_from_slice(&trailer.bytes);
    file
}

fn describe(program: &Program, layout: &Layout, part: Part, trailer: &mut Trailer) {
    let (is_64, encoder) = (program.architecture.is_64, encoder(program.architecture));
    let (name, kind) = match part {
        Part::LoadRelocations if !is_64 => (".rel.dyn", elf::SHT_REL),
        _ => (part.name(), part.kind()),
    };
    let header = trailer.describe(name, kind, layout.sections[part]);
    let [symbols, names] = [Part::DynamicSymbols, Part::DynamicNames].map(|part| section_indices(layout)[part].into());
    header.sh_flags = part.flags();
    (header.sh_link, header.sh_info, header.sh_entsize) = match part {
        Part::Hashes => (symbols, 0, 4),
        Part::DynamicSymbols => (names, 1, encoder.sym_size()),
        Part::Versions => (symbols, 0, 2),
        Part::NeededVersions => (names, program.count_of_versioned_libraries() as u32, 0),
        Part::LoadRelocations => (symbols, 0, encoder.rel_size(is_64)),
        Part::Dynamic => (names, 0, encoder.dyn_size()),
        _ => (0, 0, 0),
    };
}

/// `own_size` is that of these headers. Their number does not depend on the layout.
fn segments(program: &Program, layout: &Layout, own_size: u64) -> Vec<ProgramHeader> {
    let segment = |p_type, flags, start: OutputSection, p_filesz, p_memsz, p_align| ProgramHeader {
        p_type,
        p_flags: elf::PF_R | flags,
        p_offset: start.file_offset,
        p_vaddr: start.address,
        p_paddr: start.address,
        p_filesz,
        p_memsz,
        p_align,
    };
    let [unwind, text, data, thread, bss] =
        [Part::Unwind, Part::Text, Part::Data, Part::Thread, Part::Bss].map(|part| layout.sections[part]);
    let file_start = OutputSection { address: layout.base_address, ..OutputSection::default() };
    let (read_only, page) = (unwind.file_offset + unwind.size, program.architecture.page_size);
    let [stubs, writable] = [Part::Stubs, Part::Constructors].map(|part| layout.sections[part]);
    let span = |from: OutputSection, to: OutputSection| to.address + to.size - from.address;
    let loaded = match layout.bare {
        None => [
            segment(elf::PT_LOAD, elf::PF_R, file_start, read_only, read_only, page),
            segment(elf::PT_LOAD, elf::PF_X, text, span(text, stubs), span(text, stubs), page),
            segment(elf::PT_LOAD, elf::PF_W, writable, span(writable, data), span(writable, bss), page),
        ],
        // Start-up clears `.bss` itself.
        Some(bare) => {
            let constants = layout.sections[Part::ReadOnly];
            let size = read_only - constants.file_offset;
            let variables = segment(elf::PT_LOAD, elf::PF_W, data, data.size, data.size, 1);
            let mut loaded = [
                segment(elf::PT_LOAD, elf::PF_X, text, text.size, text.size, 1),
                segment(elf::PT_LOAD, elf::PF_R, constants, size, size, 1),
                ProgramHeader { p_paddr: bare.data_image, ..variables },
            ];
            loaded.sort_by_key(|segment| segment.p_vaddr);
            loaded
        }
    };
    let whole = |p_type, flags, part| {
        let section: OutputSection = layout.sections[part];
        segment(p_type, flags, section, section.size, section.size, section.align)
    };
    let mut all = Vec::new();
    if program.has_loader() && program.request.kind.is_executable() {
        let file_offset = encoder(program.architecture).file_header_size();
        let own = OutputSection { address: layout.base_address + file_offset, file_offset, ..file_start };
        all.extend([
            segment(elf::PT_PHDR, elf::PF_R, own, own_size, own_size, 4),
            whole(elf::PT_INTERP, elf::PF_R, Part::Loader),
        ]);
    }
    all.extend(loaded);
    all.extend(program.is_dynamic().then(|| whole(elf::PT_DYNAMIC, elf::PF_W, Part::Dynamic)));
    all.push(segment(elf::PT_TLS, elf::PF_R, thread, 0, thread.size, thread.align));
    all.push(segment(elf::PT_GNU_STACK, elf::PF_W, OutputSection::default(), 0, 0, 16));
    if program.has_loader() {
        let size = data.address - writable.address;
        all.push(segment(elf::PT_GNU_RELRO, elf::PF_R, writable, size, size, 1));
    }
    all
}

/// What follows the sections' contents in the file.
struct Trailer {
    file_offset: u64,
    bytes: Vec<u8>,
    headers: Vec<SectionHeader>,
    names: Vec<u8>,
}

impl Trailer {
    fn new(file_offset: u64) -> Trailer {
        let mut trailer = Trailer { file_offset, bytes: vec![], headers: vec![], names: vec![] };
        trailer.describe("", elf::SHT_NULL, OutputSection::default());
        trailer
    }

    fn describe(&mut self, name: &str, kind: elf::SectionType, section: OutputSection) -> &mut SectionHeader {
        let header = SectionHeader {
            sh_name: self.names.len() as u32,
            sh_type: kind,
            sh_addr: section.address,
            sh_offset: section.file_offset,
            sh_size: section.size,
            sh_addralign: section.align,
            ..SectionHeader::default()
        };
        self.names.extend_from_slice(name.as_bytes());
        self.names.push(0);
        self.headers.push_mut(header)
    }

    fn append(&mut self, name: &str, kind: elf::SectionType, bytes: &[u8], align: u64) -> &mut SectionHeader {
        let file_offset = self.align(align);
        self.bytes.extend_from_slice(bytes);
        self.describe(name, kind, OutputSection { address: 0, file_offset, size: bytes.len() as u64, align })
    }

    fn align(&mut self, align: u64) -> u64 {
        let offset = (self.file_offset + self.bytes.len() as u64).next_multiple_of(align);
        self.bytes.resize((offset - self.file_offset) as usize, 0);
        offset
    }

    /// Adds the sections' names and headers, and returns where the headers are.
    fn finish(&mut self, encoder: Encoder<LittleEndian>) -> u64 {
        const NAME: &str = ".shstrtab";
        self.append(NAME, elf::SHT_STRTAB, &[&self.names, NAME.as_bytes(), &[0]].concat(), 1);
        let offset = self.align(8);
        self.headers.iter().for_each(|header| encoder.section_header(&mut self.bytes, header));
        offset
    }
}
