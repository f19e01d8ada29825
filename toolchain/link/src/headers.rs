//! All of the output but its sections' contents: the file header, segments, symbol table and section headers.

use object::pod::{bytes_of, bytes_of_slice};
use object::{LittleEndian, U16, U32, U64, elf};

use crate::Architecture;
use crate::input::LE;
use crate::layout::{Layout, OutputSection};
use crate::part::{ByPart, Part};
use crate::symbols::SymbolTable;

type FileHeader = elf::FileHeader64<LittleEndian>;
type Segment = elf::ProgramHeader64<LittleEndian>;
type SectionHeader = elf::SectionHeader64<LittleEndian>;

const SEGMENTS: usize = 5;
pub const HEADERS_SIZE: u64 = (size_of::<FileHeader>() + SEGMENTS * size_of::<Segment>()) as u64;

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
    let mut trailer = Trailer::new(layout.file_size);
    for part in present(layout) {
        let kind = if part.is_in_file() { elf::SHT_PROGBITS } else { elf::SHT_NOBITS };
        trailer.describe(part.name(), kind, layout.sections[part]).sh_flags.set(LE, part.flags());
    }
    let names_index = trailer.headers.len() as u32 + 1;
    let table = trailer.append(".symtab", elf::SHT_SYMTAB, bytes_of_slice(&symbols.entries), 8);
    table.sh_link.set(LE, names_index);
    table.sh_info.set(LE, symbols.first_global);
    table.sh_entsize.set(LE, size_of_val(&symbols.entries[0]) as u64);
    trailer.append(".strtab", elf::SHT_STRTAB, &symbols.names, 1);
    let headers_offset = trailer.finish();

    let header = file_header(architecture, entry, headers_offset, trailer.headers.len() as u16);
    let mut file = vec![0; layout.file_size as usize + trailer.bytes.len()];
    let headers = [bytes_of(&header), bytes_of_slice(&segments(architecture, layout))].concat();
    file[..headers.len()].copy_from_slice(&headers);
    file[layout.file_size as usize..].copy_from_slice(&trailer.bytes);
    file
}

fn file_header(architecture: &Architecture, entry: u64, sections_offset: u64, sections: u16) -> FileHeader {
    FileHeader {
        e_ident: elf::Ident {
            magic: elf::ELFMAG,
            class: elf::ELFCLASS64,
            data: elf::ELFDATA2LSB,
            version: elf::EV_CURRENT,
            os_abi: elf::ELFOSABI_NONE,
            abi_version: 0,
            padding: [0; 7],
        },
        e_type: U16::new(LE, elf::ET_EXEC),
        e_machine: U16::new(LE, architecture.elf_machine),
        e_version: U32::new(LE, elf::EV_CURRENT.0.into()),
        e_entry: U64::new(LE, entry),
        e_phoff: U64::new(LE, size_of::<FileHeader>() as u64),
        e_shoff: U64::new(LE, sections_offset),
        e_flags: U32::new(LE, elf::FileFlags(0)),
        e_ehsize: U16::new(LE, size_of::<FileHeader>() as u16),
        e_phentsize: U16::new(LE, size_of::<Segment>() as u16),
        e_phnum: U16::new(LE, SEGMENTS as u16),
        e_shentsize: U16::new(LE, size_of::<SectionHeader>() as u16),
        e_shnum: U16::new(LE, sections),
        e_shstrndx: U16::new(LE, elf::SymbolSection(sections - 1)),
    }
}

fn segments(architecture: &Architecture, layout: &Layout) -> [Segment; SEGMENTS] {
    let segment = |kind, flags, start: OutputSection, file_size, memory_size, align| Segment {
        p_type: U32::new(LE, kind),
        p_flags: U32::new(LE, elf::PF_R | flags),
        p_offset: U64::new(LE, start.file_offset),
        p_vaddr: U64::new(LE, start.address),
        p_paddr: U64::new(LE, start.address),
        p_filesz: U64::new(LE, file_size),
        p_memsz: U64::new(LE, memory_size),
        p_align: U64::new(LE, align),
    };
    let [unwind, text, data, thread, bss] =
        [Part::Unwind, Part::Text, Part::Data, Part::Thread, Part::Bss].map(|part| layout.sections[part]);
    let file_start = OutputSection { address: architecture.base_address, ..OutputSection::default() };
    let (read_only, page) = (unwind.file_offset + unwind.size, architecture.page_size);
    [
        segment(elf::PT_LOAD, elf::PF_R, file_start, read_only, read_only, page),
        segment(elf::PT_LOAD, elf::PF_X, text, text.size, text.size, page),
        segment(elf::PT_LOAD, elf::PF_W, data, data.size, bss.address + bss.size - data.address, page),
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
            sh_name: U32::new(LE, self.names.len() as u32),
            sh_type: U32::new(LE, kind),
            sh_flags: U64::new(LE, elf::SectionFlags(0)),
            sh_addr: U64::new(LE, section.address),
            sh_offset: U64::new(LE, section.file_offset),
            sh_size: U64::new(LE, section.size),
            sh_link: U32::new(LE, 0),
            sh_info: U32::new(LE, 0),
            sh_addralign: U64::new(LE, section.align),
            sh_entsize: U64::new(LE, 0),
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
    fn finish(&mut self) -> u64 {
        const NAME: &str = ".shstrtab";
        self.append(NAME, elf::SHT_STRTAB, &[&self.names, NAME.as_bytes(), &[0]].concat(), 1);
        let offset = self.align(8);
        self.bytes.extend_from_slice(bytes_of_slice(&self.headers));
        offset
    }
}
