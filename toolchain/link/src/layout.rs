//! Gives every live atom and every output section its address and its place in the file.
//!
//! There are three segments: read-only, executable and writable. Each starts on a new page in memory but
//! straight after the last in the file, so a small program makes a small file.

use std::ops::Range;

use crate::headers::headers_size;
use crate::input::{Definition, Input, Rela, symbol_of};
use crate::memory::Bare;
use crate::part::{ByPart, Part, UNWIND_RECORD};
use crate::resolve::{Landmark, Resolved, Target};
use crate::{Architecture, Error, MemoryMap, Sizes, ThreadPointer};

/// The alignment of a thread's variables, and the room on either side of them.
const THREAD_ALIGN: u64 = 64;

#[derive(Clone, Copy, Default)]
pub struct OutputSection {
    pub address: u64,
    pub file_offset: u64,
    pub size: u64,
    pub align: u64,
}

/// Where one input's bytes go, as offsets in the output sections.
pub struct Placement {
    /// Each starts where that of the previous input ends.
    pub ranges: ByPart<Range<u64>>,
    /// Means nothing for an atom that is dropped.
    pub atoms: Vec<(Part, u64)>,
}

pub struct Layout {
    pub sections: ByPart<OutputSection>,
    pub placements: Vec<Placement>,
    pub sizes: Sizes,
    /// Of the headers and all of `sections`.
    pub file_size: u64,
    /// From the start of a thread's variables.
    pub thread_pointer: u64,
    pub bare: Option<Bare>,
}

impl Layout {
    pub fn new(
        architecture: &Architecture,
        memory: Option<&MemoryMap>,
        inputs: &[Input],
        resolved: &Resolved,
    ) -> Result<Layout, Error> {
        let mut layout = Layout {
            sections: ByPart::default(),
            placements: vec![],
            sizes: Sizes::default(),
            file_size: 0,
            thread_pointer: 0,
            bare: None,
        };
        layout.placements = inputs.iter().zip(&resolved.live).map(|(input, live)| layout.place(input, live)).collect();
        layout.reserve_main_thread(architecture);
        layout.append(Part::ReadOnly, 0, 4);
        layout.assign_addresses(architecture);
        layout.bare = memory.map(|memory| memory.assign_addresses(&mut layout.sections)).transpose()?;
        if !architecture.is_64 && layout.value(Target::Landmark(Landmark::MainThreadBlockEnd)) > 1 << 32 {
            return Err(Error::Memory { cause: "the program's code and variables exceed 4 GB".into() });
        }
        Ok(layout)
    }

    fn place(&mut self, input: &Input, live: &[bool]) -> Placement {
        let before = self.sections.clone();
        let mut atoms = Vec::with_capacity(live.len());
        for (atom, &is_live) in input.atoms.iter().zip(live) {
            let mut offset = 0;
            if is_live {
                offset = self.append(atom.part, atom.size, input.alignment_of(atom));
                *match atom.part {
                    Part::Text => &mut self.sizes.code,
                    Part::Bss | Part::Thread => &mut self.sizes.bss,
                    _ => &mut self.sizes.data,
                } += atom.size;
            }
            atoms.push((atom.part, offset));
        }
        self.append(Part::Unwind, live_unwind_records(input, live).count() as u64 * UNWIND_RECORD, 4);
        let mut ranges = ByPart::default();
        for part in Part::all() {
            if part.is_debug() {
                self.append(part, input.sections[part].bytes.len() as u64, 1);
            }
            ranges[part] = before[part].size..self.sections[part].size;
        }
        Placement { ranges, atoms }
    }

    fn append(&mut self, part: Part, size: u64, align: u64) -> u64 {
        let section = &mut self.sections[part];
        let offset = section.size.next_multiple_of(align);
        section.size = offset + size;
        section.align = section.align.max(align);
        offset
    }

    /// At the end of `.bss`, so that start-up needs no allocation.
    fn reserve_main_thread(&mut self, architecture: &Architecture) {
        let block = self.append(Part::Thread, 0, THREAD_ALIGN);
        self.append(Part::Bss, block + 2 * THREAD_ALIGN, THREAD_ALIGN);
        self.thread_pointer = match architecture.thread_pointer {
            ThreadPointer::AfterVariables => block,
            ThreadPointer::AtVariables => 0,
            ThreadPointer::BeforeVariables => THREAD_ALIGN.wrapping_neg(),
        };
    }

    fn assign_addresses(&mut self, architecture: &Architecture) {
        let mut offset = headers_size(architecture);
        let mut base = architecture.base_address;
        for part in Part::all() {
            let section = &mut self.sections[part];
            if matches!(part, Part::Text | Part::Data) {
                base += architecture.page_size;
            }
            section.align = section.align.max(1);
            section.file_offset = offset.next_multiple_of(section.align);
            if !part.is_debug() {
                section.address = base + section.file_offset;
            }
            if part.is_in_file() {
                offset = section.file_offset + section.size;
            }
        }
        self.file_size = offset;
    }

    /// An address, or for a thread variable its offset in the thread's block.
    pub fn value(&self, target: Target) -> u64 {
        let end = |part: Part| self.sections[part].address + self.sections[part].size;
        let thread_variables = end(Part::Bss) - THREAD_ALIGN - self.sections[Part::Thread].size;
        let bare = || self.bare.unwrap_or_default();
        match target {
            Target::Atom { input, atom } => match self.placements[input as usize].atoms[atom as usize] {
                (Part::Thread, offset) => offset,
                (part, offset) => self.sections[part].address + offset,
            },
            Target::Landmark(Landmark::UnwindStart) => self.sections[Part::Unwind].address,
            Target::Landmark(Landmark::UnwindEnd) => end(Part::Unwind),
            Target::Landmark(Landmark::DataStart) => self.sections[Part::Data].address,
            Target::Landmark(Landmark::DataEnd) => end(Part::Data),
            Target::Landmark(Landmark::DataImage) => bare().data_image,
            Target::Landmark(Landmark::HeapStart) => bare().heap_start,
            Target::Landmark(Landmark::HeapEnd) => bare().heap_end,
            Target::Landmark(Landmark::StackEnd) => bare().stack_end,
            Target::Landmark(Landmark::MainThreadBlock) => thread_variables - THREAD_ALIGN,
            Target::Landmark(Landmark::MainThreadBlockEnd) => end(Part::Bss),
            Target::Landmark(Landmark::MainThreadPointer) => thread_variables.wrapping_add(self.thread_pointer),
        }
    }
}

/// The relocation of each unwind record that is kept, and the atom that the record describes.
pub fn live_unwind_records<'a>(input: &'a Input, live: &'a [bool]) -> impl Iterator<Item = (&'a Rela, u32)> {
    input.sections[Part::Unwind].relocations.iter().filter_map(|rela| match input.symbols[symbol_of(rela)].definition {
        Definition::Atom(atom) if live[atom as usize] => Some((rela, atom)),
        _ => None,
    })
}
