//! Gives every live atom and every output section its address and its place in the file.
//!
//! There are three segments: read-only, executable and writable. Each starts on a new page in memory but
//! straight after the last in the file, so a small program makes a small file.

use std::ops::Range;

use crate::headers::headers_size;
use crate::indirect::{Slot, Tables};
use crate::input::{Atom, Definition, Input, Rela, symbol_of};
use crate::memory::Bare;
use crate::part::{ByPart, Part, UNWIND_RECORD};
use crate::resolve::{Landmark, Target};
use crate::{Architecture, Error, Program, Sizes, ThreadPointer, dynamic};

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

#[derive(Default)]
pub struct Layout {
    pub sections: ByPart<OutputSection>,
    pub placements: Vec<Placement>,
    /// The stub or the copy that stands for each import.
    imports: Vec<Option<(Part, u64)>>,
    pub sizes: Sizes,
    pub base_address: u64,
    /// Of the headers and all of `sections`.
    pub file_size: u64,
    /// From the start of a thread's variables.
    pub thread_pointer: u64,
    pub bare: Option<Bare>,
}

impl Sizes {
    pub(crate) fn add(&mut self, atom: &Atom, size: u64) {
        *match atom.part {
            Part::Text => &mut self.code,
            Part::Bss | Part::Thread => &mut self.bss,
            _ => &mut self.data,
        } += size;
    }
}

impl Layout {
    /// With offsets in the sections, and no addresses yet.
    pub fn of_atoms(program: &Program) -> Layout {
        let mut layout = Layout { imports: vec![None; program.resolved.imports.len()], ..Layout::default() };
        let inputs = program.inputs.iter().zip(&program.resolved.live);
        layout.placements = inputs.map(|(input, live)| layout.place(input, live)).collect();
        layout
    }

    pub fn complete(&mut self, program: &Program, tables: &Tables) -> Result<(), Error> {
        let architecture = program.architecture;
        self.place_imports(program, tables);
        self.reserve_main_thread(architecture);
        self.append(Part::ReadOnly, 0, 4);
        // Their sizes do not depend on addresses.
        for (part, bytes) in dynamic::generate(program, self, tables) {
            self.append(part, bytes.len() as u64, if bytes.is_empty() { 1 } else { architecture.word() });
        }
        self.assign_addresses(program);
        if let Some(memory) = program.request.memory {
            if [Part::Constructors, Part::Destructors].iter().any(|&part| self.sections[part].size > 0) {
                return Err(Error::Memory { cause: "not implemented: C constructors on a bare target".into() });
            }
            self.bare = Some(memory.assign_addresses(&mut self.sections)?);
        }
        if !architecture.is_64 && self.value(Target::Landmark(Landmark::End(Part::Bss))) > 1 << 32 {
            return Err(Error::Memory { cause: "the program's code and variables exceed 4 GB".into() });
        }
        Ok(())
    }

    fn place(&mut self, input: &Input, live: &[bool]) -> Placement {
        let before = self.sections.clone();
        let mut atoms = Vec::with_capacity(live.len());
        for (atom, &is_live) in input.atoms.iter().zip(live) {
            let mut offset = 0;
            if is_live {
                offset = self.append(atom.part, atom.size, atom.align);
                self.sizes.add(atom, atom.size);
            }
            atoms.push((atom.part, offset));
        }
        self.append(Part::Unwind, live_unwind_records(input, live).count() as u64 * UNWIND_RECORD, 4);
        let mut ranges = ByPart::default();
        for part in Part::all() {
            if part.is_debug() {
                self.append(part, input.table(part).bytes.len() as u64, 1);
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

    fn place_imports(&mut self, program: &Program, tables: &Tables) {
        for &target in &tables.stubs.items {
            if let Target::Import(import) = target {
                self.imports[import as usize] = Some((Part::Stubs, stub_offset(program, tables, target)));
            }
        }
        let mut copies = pxx_base::Map::default();
        for &number in &tables.copies.items {
            let import = &program.resolved.imports[number as usize];
            let align = 1 << (import.offer.address | 64).trailing_zeros();
            let copy = copies.entry((import.library, import.offer.address));
            let offset = *copy.or_insert_with(|| self.append(Part::Bss, import.offer.size, align));
            self.imports[number as usize] = Some((Part::Bss, offset));
        }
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

    fn assign_addresses(&mut self, program: &Program) {
        let page_size = program.architecture.page_size;
        self.base_address = if program.request.kind.is_movable() { 0 } else { program.architecture.base_address };
        let (mut offset, mut base) = (headers_size(program), self.base_address);
        for part in Part::all() {
            let section = &mut self.sections[part];
            if matches!(part, Part::Text | Part::Constructors) {
                base += page_size;
            }
            // The loader makes the whole pages before the variables read-only.
            if part == Part::Data && program.has_loader() {
                offset = offset.next_multiple_of(page_size);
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
    #[inline]
    pub fn value(&self, target: Target) -> u64 {
        match target {
            Target::Atom { input, atom, offset } => {
                self.address(self.placements[input as usize].atoms[atom as usize]) + u64::from(offset)
            }
            Target::Import(import) => self.imports[import as usize].map_or(0, |place| self.address(place)),
            Target::Landmark(landmark) => self.landmark(landmark),
            Target::Nothing => 0,
        }
    }

    fn address(&self, (part, offset): (Part, u64)) -> u64 {
        if part == Part::Thread { offset } else { self.sections[part].address + offset }
    }

    fn landmark(&self, landmark: Landmark) -> u64 {
        let end = |part: Part| self.sections[part].address + self.sections[part].size;
        let thread_variables = || end(Part::Bss) - THREAD_ALIGN - self.sections[Part::Thread].size;
        let bare = self.bare.unwrap_or_default();
        match landmark {
            Landmark::Image => self.base_address,
            Landmark::Start(part) => self.sections[part].address,
            Landmark::End(part) => end(part),
            Landmark::FirstInThread => 0,
            Landmark::DataImage => bare.data_image,
            Landmark::HeapStart => bare.heap_start,
            Landmark::HeapEnd => bare.heap_end,
            Landmark::StackEnd => bare.stack_end,
            Landmark::MainThreadBlock => thread_variables() - THREAD_ALIGN,
            Landmark::MainThreadPointer => thread_variables().wrapping_add(self.thread_pointer),
        }
    }

    pub fn slot_address(&self, program: &Program, tables: &Tables, slot: Slot) -> u64 {
        self.sections[Part::Slots].address + tables.slots.number(slot) * program.architecture.word()
    }

    pub fn stub_address(&self, program: &Program, tables: &Tables, target: Target) -> u64 {
        self.sections[Part::Stubs].address + stub_offset(program, tables, target)
    }
}

/// Of the place where it is entered.
fn stub_offset(program: &Program, tables: &Tables, target: Target) -> u64 {
    tables.stubs.number(target) * program.loading().stub_size + program.loading().stub_entry
}

/// The relocation of each unwind record that is kept, and the atom that the record describes.
pub fn live_unwind_records<'a>(input: &'a Input, live: &'a [bool]) -> impl Iterator<Item = (&'a Rela, u32)> {
    input.table(Part::Unwind).relocations.iter().filter_map(|rela| match input.symbols[symbol_of(rela)].definition {
        Definition::Atom(atom, _) if live[atom as usize] => Some((rela, atom)),
        _ => None,
    })
}
