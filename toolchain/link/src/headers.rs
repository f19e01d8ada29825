//! All of the output but its sections' contents: the file header, segments, symbol table and section headers.

use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, ProgramHeader, SectionHeader};
use object::{LittleEndian, elf};

use crate::Architecture;
use crate::input::LE;
use crate::layout::{Layout, OutputSection};
use crate::part::{ByPart, Part};
use crate::symbols::SymbolTable;

const SEGMENTS: usize = 5;

pub fn encoder(architecture: &Architecture) -> Encoder<LittleEndian> {
    Encoder::new(LE, architecture.is_64, architecture.elf_machine)
}

pub fn headers_size(architecture: &Architecture) -> u64 {
    let encoder = encoder(architecture);
    encoder.file_header_size() + SEGMENTS as u64 * encoder.program_header_size()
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
pub fn frame(architecture: &Architecture, layout: &Layout, symbols: &SymbolTable, entry: u64) -> Vec<u8> {
    let encoder = encoder(architecture);
    let mut trailer = Trailer::new(layout.file_size);
    for part in present(layout) {
        let kind = if part.is_in_file() { elf::SHT_PROGBITS } else { elf::SHT_NOBITS };
        trailer.describe(part.name(), kind, layout.sections[part]).sh_flags = part.flags();
    }
    let names_index = trailer.headers.len() as u32 + 1;
    let table = trailer.append(".symtab", elf::SHT_SYMTAB, &symbols.entries, 8);
    (table.sh_link, table.sh_info, table.sh_entsize) = (names_index, symbols.first_global, encoder.sym_size());
    trailer.append(".strtab", elf::SHT_STRTAB, &symbols.names, 1);
    let e_shoff = trailer.finish(encoder);

    let header = FileHeader {
        e_type: elf::ET_EXEC,
        e_machine: architecture.elf_machine,
        e_entry: entry,
        e_flags: elf::FileFlags(architecture.elf_flags),
        ..FileHeader::default()
    };
    let section_num = trailer.headers.len() as u32;
    let (e_phoff, segment_num) = (encoder.file_header_size(), SEGMENTS as u32);
    let places = FileHeaderLayout { e_phoff, segment_num, e_shoff, section_num, shstrtab_index: section_num - 1 };
    let mut headers = Vec::new();
    encoder.file_header(&mut headers, &header, &places).expect("there are few sections and segments");
    segments(architecture, layout).iter().for_each(|segment| encoder.program_header(&mut headers, segment));
    let mut file = vec![0; layout.file_size as usize + trailer.bytes.len()];
    file[..headers.len()].copy_from_slice(&headers);
    file[layout.file_size as usize..].copy_from_slice(&trailer.bytes);
    file
}

fn segments(architecture: &Architecture, layout: &Layout) -> [ProgramHeader; SEGMENTS] {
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
    let file_start = OutputSection { address: architecture.base_address, ..OutputSection::default() };
    let (read_only, page) = (unwind.file_offset + unwind.size, architecture.page_size);
    let [first, second, third] = match layout.bare {
        None => [
            segment(elf::PT_LOAD, elf::PF_R, file_start, read_only, read_only, page),
            segment(elf::PT_LOAD, elf::PF_X, text, text.size, text.size, page),
            segment(elf::PT_LOAD, elf::PF_W, data, data.size, bss.address + bss.size - data.address, page),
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
    [
        first,
        second,
        third,
        segment(elf::PT_TLS, elf::PF_R, thread, 0, thread.size, thread.align),
        segment(elf::PT_GNU_STACK, elf::PF_W, OutputSection::default(), 0, 0, 16),
    ]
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
