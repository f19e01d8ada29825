//! The sections of the output.

use std::ops::{Index, IndexMut};

use object::elf;

/// In the order of the output file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Loader,
    Hashes,
    DynamicSymbols,
    DynamicNames,
    Versions,
    NeededVersions,
    LoadRelocations,
    ReadOnly,
    Unwind,
    Text,
    Stubs,
    Constructors,
    Destructors,
    /// Constants that hold addresses, where those are known only when the output is loaded.
    Relocated,
    Dynamic,
    Slots,
    Data,
    Thread,
    Bss,
    DebugAbbrev,
    DebugInfo,
    DebugLine,
    DebugFrame,
    DebugRanges,
}

use Part::*;

const PARTS: [(Part, &str, elf::SectionType); 24] = [
    (Loader, ".interp", elf::SHT_PROGBITS),
    (Hashes, ".hash", elf::SHT_HASH),
    (DynamicSymbols, ".dynsym", elf::SHT_DYNSYM),
    (DynamicNames, ".dynstr", elf::SHT_STRTAB),
    (Versions, ".gnu.version", elf::SHT_GNU_VERSYM),
    (NeededVersions, ".gnu.version_r", elf::SHT_GNU_VERNEED),
    (LoadRelocations, ".rela.dyn", elf::SHT_RELA),
    (ReadOnly, ".rodata", elf::SHT_PROGBITS),
    (Unwind, "pxx_unwind", elf::SHT_PROGBITS),
    (Text, ".text", elf::SHT_PROGBITS),
    (Stubs, ".plt", elf::SHT_PROGBITS),
    (Constructors, ".init_array", elf::SHT_INIT_ARRAY),
    (Destructors, ".fini_array", elf::SHT_FINI_ARRAY),
    (Relocated, ".data.rel.ro", elf::SHT_PROGBITS),
    (Dynamic, ".dynamic", elf::SHT_DYNAMIC),
    (Slots, ".got", elf::SHT_PROGBITS),
    (Data, ".data", elf::SHT_PROGBITS),
    (Thread, ".tbss", elf::SHT_NOBITS),
    (Bss, ".bss", elf::SHT_NOBITS),
    (DebugAbbrev, ".debug_abbrev", elf::SHT_PROGBITS),
    (DebugInfo, ".debug_info", elf::SHT_PROGBITS),
    (DebugLine, ".debug_line", elf::SHT_PROGBITS),
    (DebugFrame, ".debug_frame", elf::SHT_PROGBITS),
    (DebugRanges, ".debug_ranges", elf::SHT_PROGBITS),
];

/// The unwind table is records of this size, each kept with the routine that its one relocation names.
pub const UNWIND_RECORD: u64 = 16;

impl Part {
    pub fn all() -> impl Iterator<Item = Part> {
        PARTS.iter().map(|&(part, ..)| part)
    }

    pub fn named(name: &[u8]) -> Option<Part> {
        Part::all().find(|part| part.name().as_bytes() == name)
    }

    pub fn name(self) -> &'static str {
        PARTS[self as usize].1
    }

    pub fn kind(self) -> elf::SectionType {
        PARTS[self as usize].2
    }

    /// Such a section is not loaded, and is copied whole.
    pub fn is_debug(self) -> bool {
        self >= DebugAbbrev
    }

    pub fn has_atoms(self) -> bool {
        !self.is_debug() && self != Unwind
    }

    pub fn is_in_file(self) -> bool {
        !matches!(self, Thread | Bss)
    }

    pub fn flags(self) -> elf::SectionFlags {
        match self {
            Text | Stubs => elf::SHF_ALLOC | elf::SHF_EXECINSTR,
            Thread => elf::SHF_ALLOC | elf::SHF_WRITE | elf::SHF_TLS,
            _ if self.is_debug() => elf::SectionFlags(0),
            _ if self < Text => elf::SHF_ALLOC,
            _ => elf::SHF_ALLOC | elf::SHF_WRITE,
        }
    }
}

#[derive(Clone, Default)]
pub struct ByPart<T>([T; PARTS.len()]);

impl<T> Index<Part> for ByPart<T> {
    type Output = T;

    fn index(&self, part: Part) -> &T {
        &self.0[part as usize]
    }
}

impl<T> IndexMut<Part> for ByPart<T> {
    fn index_mut(&mut self, part: Part) -> &mut T {
        &mut self.0[part as usize]
    }
}
