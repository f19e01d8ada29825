//! Copies and relocates what was kept. Each input writes its own slices of the output, in parallel.

use rayon::prelude::*;

use crate::indirect::{Slot, Tables};
use crate::input::{Definition, Input, Rela, offset_of, symbol_of};
use crate::layout::{Layout, live_unwind_records};
use crate::part::{ByPart, Part, UNWIND_RECORD};
use crate::resolve::Target;
use crate::{Error, Fixup, Program, Use, dynamic};

pub fn write(program: &Program, layout: &Layout, tables: &Tables, file: &mut [u8]) -> Result<(), Vec<Error>> {
    for (part, bytes) in dynamic::generate(program, layout, tables) {
        file[layout.sections[part].file_offset as usize..][..bytes.len()].copy_from_slice(&bytes);
    }
    let written = split(layout, file).into_par_iter().enumerate().map(|(index, slices)| {
        let mut writer = Writer { program, layout, tables, input: &program.inputs[index], index, slices };
        writer.atoms()?;
        writer.unwind_records()?;
        writer.debug_sections()
    });
    let errors: Vec<Error> = written.filter_map(Result::err).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

fn split<'a>(layout: &Layout, mut rest: &'a mut [u8]) -> Vec<ByPart<&'a mut [u8]>> {
    let mut slices: Vec<ByPart<&mut [u8]>> = layout.placements.iter().map(|_| ByPart::default()).collect();
    let file_size = rest.len();
    for part in Part::all().filter(|part| part.is_in_file()) {
        let gap = layout.sections[part].file_offset as usize - (file_size - rest.len());
        rest = &mut rest[gap..];
        for (placement, slices) in layout.placements.iter().zip(&mut slices) {
            let range = &placement.ranges[part];
            (slices[part], rest) = rest.split_at_mut((range.end - range.start) as usize);
        }
    }
    slices
}

struct Writer<'a> {
    program: &'a Program<'a>,
    layout: &'a Layout,
    tables: &'a Tables,
    input: &'a Input<'a>,
    index: usize,
    slices: ByPart<&'a mut [u8]>,
}

impl Writer<'_> {
    fn atoms(&mut self) -> Result<(), Error> {
        let (input, placement) = (self.input, &self.layout.placements[self.index]);
        self.slices[Part::Text].fill(self.program.architecture.code_padding);
        for (number, atom) in input.atoms.iter().enumerate() {
            if !self.program.resolved.live[self.index][number] || !atom.part.is_in_file() {
                continue;
            }
            let at = placement.atoms[number].1 - placement.ranges[atom.part].start;
            self.copy(atom.part, at, input.bytes_of(atom));
            for rela in input.relocations_of(atom) {
                self.relocate(atom.part, at + offset_of(rela) - atom.offset, rela, Some(self.value_for(rela)))?;
            }
        }
        Ok(())
    }

    /// The address of the relocation's target, or of what serves for it.
    #[inline]
    fn value_for(&self, rela: &Rela) -> u64 {
        let Writer { program, layout, tables, .. } = *self;
        let target = program.resolved.target_of(self.index, rela);
        if program.is_plain() {
            return layout.value(target);
        }
        match (program.use_of(rela, target), target) {
            (Use::Slot, _) => layout.slot_address(program, tables, Slot::Address(target)),
            (Use::ThreadSlot, _) => layout.slot_address(program, tables, Slot::ThreadOffset(target)),
            (Use::Veneer, Target::Atom { .. }) => layout.stub_address(program, tables, target),
            (Use::Word, Target::Import(_)) if program.request.kind.is_movable() => 0,
            _ => layout.value(target),
        }
    }

    fn unwind_records(&mut self) -> Result<(), Error> {
        let (input, live) = (self.input, &self.program.resolved.live[self.index]);
        for (number, (rela, atom)) in live_unwind_records(input, live).enumerate() {
            let at = number as u64 * UNWIND_RECORD;
            self.copy(
                Part::Unwind,
                at,
                &input.table(Part::Unwind).bytes[offset_of(rela) as usize..][..UNWIND_RECORD as usize],
            );
            self.relocate(Part::Unwind, at, rela, Some(self.own_value(atom)))?;
        }
        Ok(())
    }

    /// Debuggers ignore the description of a routine at address 0, which is where a dropped one is put.
    fn debug_sections(&mut self) -> Result<(), Error> {
        let (input, placement) = (self.input, &self.layout.placements[self.index]);
        for part in Part::all().filter(|part| part.is_debug()) {
            self.slices[part].copy_from_slice(input.table(part).bytes);
            for rela in input.table(part).relocations.iter() {
                let value = match input.symbols[symbol_of(rela)].definition {
                    Definition::Debug(part, offset) => Some(placement.ranges[part].start + offset),
                    Definition::Atom(atom, _) if self.program.resolved.live[self.index][atom as usize] => {
                        Some(self.own_value(atom))
                    }
                    _ => None,
                };
                self.relocate(part, offset_of(rela), rela, value)?;
            }
        }
        Ok(())
    }

    fn own_value(&self, atom: u32) -> u64 {
        self.layout.value(Target::Atom { input: self.index as u32, atom, offset: 0 })
    }

    fn copy(&mut self, part: Part, at: u64, bytes: &[u8]) {
        self.slices[part][at as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    /// `at` is an offset in this input's slice of `part`.
    fn relocate(&mut self, part: Part, at: u64, rela: &Rela, value: Option<u64>) -> Result<(), Error> {
        let (before, place) = self.slices[part].split_at_mut(at as usize);
        let fixup = Fixup {
            kind: rela.r_type,
            target: value.map_or(0, |value| value.wrapping_add_signed(rela.r_addend)),
            place: self.layout.sections[part].address + self.layout.placements[self.index].ranges[part].start + at,
            thread_pointer: self.layout.thread_pointer,
            slots: self.layout.sections[Part::Slots].address,
            previous_byte: before.last().copied().unwrap_or(0),
        };
        (self.program.architecture.relocate)(place, fixup).map_err(|cause| self.input.cannot_refer(rela, cause))
    }
}
