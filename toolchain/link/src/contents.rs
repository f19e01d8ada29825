//! Copies and relocates what was kept. Each input writes its own slices of the output, in parallel.

use rayon::prelude::*;

use crate::input::{Definition, Input, Rela, offset_of, symbol_of};
use crate::layout::{Layout, live_unwind_records};
use crate::part::{ByPart, Part, UNWIND_RECORD};
use crate::resolve::{Resolved, Target};
use crate::{Architecture, Error, Fixup};

pub fn write(
    architecture: &Architecture,
    inputs: &[Input],
    resolved: &Resolved,
    layout: &Layout,
    file: &mut [u8],
) -> Result<(), Vec<Error>> {
    let written = split(layout, file).into_par_iter().enumerate().map(|(index, slices)| {
        let mut writer = Writer { architecture, resolved, layout, input: &inputs[index], index, slices };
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
    architecture: &'a Architecture,
    resolved: &'a Resolved,
    layout: &'a Layout,
    input: &'a Input<'a>,
    index: usize,
    slices: ByPart<&'a mut [u8]>,
}

impl Writer<'_> {
    fn atoms(&mut self) -> Result<(), Error> {
        let (input, placement) = (self.input, &self.layout.placements[self.index]);
        self.slices[Part::Text].fill(self.architecture.code_padding);
        for (number, atom) in input.atoms.iter().enumerate() {
            if !self.resolved.live[self.index][number] || !atom.part.is_in_file() {
                continue;
            }
            let at = placement.atoms[number].1 - placement.ranges[atom.part].start;
            self.copy(atom.part, atom.offset, at, atom.size);
            for rela in input.relocations_of(atom) {
                let target = self.resolved.targets[self.index][symbol_of(rela)].expect("marking resolved it");
                self.relocate(atom.part, at + offset_of(rela) - atom.offset, rela, Some(self.layout.value(target)))?;
            }
        }
        Ok(())
    }

    fn unwind_records(&mut self) -> Result<(), Error> {
        for (number, (rela, atom)) in live_unwind_records(self.input, &self.resolved.live[self.index]).enumerate() {
            let at = number as u64 * UNWIND_RECORD;
            self.copy(Part::Unwind, offset_of(rela), at, UNWIND_RECORD);
            self.relocate(Part::Unwind, at, rela, Some(self.own_value(atom)))?;
        }
        Ok(())
    }

    /// Debuggers ignore the description of a routine at address 0, which is where a dropped one is put.
    fn debug_sections(&mut self) -> Result<(), Error> {
        let (input, placement) = (self.input, &self.layout.placements[self.index]);
        for part in Part::all().filter(|part| part.is_debug()) {
            self.slices[part].copy_from_slice(input.sections[part].bytes);
            for rela in input.sections[part].relocations.iter() {
                let value = match input.symbols[symbol_of(rela)].definition {
                    Definition::Debug(part, offset) => Some(placement.ranges[part].start + offset),
                    Definition::Atom(atom) if self.resolved.live[self.index][atom as usize] => {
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
        self.layout.value(Target::Atom { input: self.index as u32, atom })
    }

    fn copy(&mut self, part: Part, from: u64, to: u64, size: u64) {
        let bytes = &self.input.sections[part].bytes[from as usize..][..size as usize];
        self.slices[part][to as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    /// `at` is an offset in this input's slice of `part`.
    fn relocate(&mut self, part: Part, at: u64, rela: &Rela, value: Option<u64>) -> Result<(), Error> {
        let fixup = Fixup {
            kind: rela.r_type,
            target: value.map_or(0, |value| value.wrapping_add_signed(rela.r_addend)),
            place: self.layout.sections[part].address + self.layout.placements[self.index].ranges[part].start + at,
            thread_pointer: self.layout.thread_pointer,
        };
        (self.architecture.relocate)(&mut self.slices[part][at as usize..], fixup).map_err(|cause| Error::Relocation {
            symbol: self.input.symbol_name(symbol_of(rela)),
            object: self.input.name.into(),
            cause,
        })
    }
}
