//! The sections that objects may have. Each becomes the output section of the same name.

use std::ops::{Index, IndexMut};

use object::elf;

/// In the order of the output file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    ReadOnly,
    Unwind,
    Text,
    Data,
    Thread,
    Bss,
    DebugAbbrev,
    DebugInfo,
    DebugLine,
    DebugFrame,
    DebugRanges,
    DebugLocations,
    DebugStrings,
}

use Part::*;

const NAMES: [(Part, &str); 13] = [
    (ReadOnly, ".rodata"),
    (Unwind, "pxx_unwind"),
    (Text, ".text"),
    (Data, ".data"),
    (Thread, ".tbss"),
    (Bss, ".bss"),
    (DebugAbbrev, ".debug_abbrev"),
    (DebugInfo, ".debug_info"),
    (DebugLine, ".debug_line"),
    (DebugFrame, ".debug_frame"),
    (DebugRanges, ".debug_ranges"),
    (DebugLocations, ".debug_loc"),
    (DebugStrings, ".debug_str"),
];

/// The unwind table is records of this size, each kept with the routine that its one relocation names.
pub const UNWIND_RECORD: u64 = 16;

impl Part {
    pub fn all() -> impl Iterator<Item = Part> {
        NAMES.iter().map(|&(part, _)| part)
    }

    pub fn named(name: &[u8]) -> Option<Part> {
        Part::all().find(|part| part.name().as_bytes() == name)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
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
            ReadOnly | Unwind => elf::SHF_ALLOC,
            Text => elf::SHF_ALLOC | elf::SHF_EXECINSTR,
            Data | Bss => elf::SHF_ALLOC | elf::SHF_WRITE,
            Thread => elf::SHF_ALLOC | elf::SHF_WRITE | elf::SHF_TLS,
            _ => elf::SectionFlags(0),
        }
    }
}

#[derive(Clone, Default)]
pub struct ByPart<T>([T; NAMES.len()]);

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
