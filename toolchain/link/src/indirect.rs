//! Finds the references that cannot be settled with an address at link time, and what serves each of them.
//!
//! - A *slot* holds an address, for code that asks for one there. The loader fills that of an import.
//! - A *stub* jumps through a slot. It stands for an imported routine, and lets Arm code reach Thumb code.
//! - A *copy* is an executable's own room for an imported variable, which the library then uses too.
//! - A *word* is an address in data that the loader must correct.

use std::hash::Hash;

use pxx_base::Map;

use crate::input::{Origin, Rela, offset_of};
use crate::part::Part;
use crate::resolve::Target;
use crate::{Error, Kind, Program, Use};

/// Distinct items, in the order in which they were first added.
pub struct Numbered<T> {
    pub items: Vec<T>,
    numbers: Map<T, u64>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Numbered { items: Vec::new(), numbers: Map::default() }
    }
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    fn add(&mut self, item: T) {
        self.numbers.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() as u64 - 1
        });
    }

    pub fn number(&self, item: T) -> u64 {
        self.numbers[&item]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Address(Target),
    /// From the thread pointer.
    ThreadOffset(Target),
    /// A shared library starts with these two, by which it asks for its thread variables.
    Module,
    Zero,
}

pub struct Word {
    pub place: Target,
    pub target: Target,
    pub addend: i64,
}

#[derive(Default)]
pub struct Tables {
    pub slots: Numbered<Slot>,
    pub stubs: Numbered<Target>,
    /// Imports.
    pub copies: Numbered<u32>,
    pub words: Vec<Word>,
}

impl Program<'_> {
    pub fn use_of(&self, rela: &Rela, target: Target) -> Use {
        let is_odd = matches!(target, Target::Atom { offset, .. } if offset % 2 == 1);
        (self.architecture.classify)(rela.r_type, is_odd)
    }

    /// Whether all references are direct.
    pub fn is_plain(&self) -> bool {
        self.request.kind == Kind::Executable && self.request.foreign.is_empty()
    }
}

impl Tables {
    pub fn new(program: &Program) -> Result<Tables, Vec<Error>> {
        let (mut tables, mut errors) = (Tables::default(), Vec::new());
        if program.request.kind == Kind::SharedLibrary {
            [Slot::Module, Slot::Zero].into_iter().for_each(|slot| tables.slots.add(slot));
        }
        for (index, input) in program.inputs.iter().enumerate().filter(|_| !program.is_plain()) {
            for (number, atom) in (0..).zip(&input.atoms).filter(|&(number, _)| program.resolved.live[index][number]) {
                for rela in input.relocations_of(atom) {
                    let offset = (offset_of(rela) - atom.offset) as u32;
                    let place = Target::Atom { input: index as u32, atom: number as u32, offset };
                    let word = Word { place, target: program.resolved.target_of(index, rela), addend: rela.r_addend };
                    if let Err(cause) = tables.serve(program, input.origin, atom.part, rela, word) {
                        errors.push(input.cannot_refer(rela, cause));
                    }
                }
            }
        }
        errors.sort();
        errors.dedup();
        if errors.is_empty() { Ok(tables) } else { Err(errors) }
    }

    fn serve(
        &mut self,
        program: &Program,
        origin: Origin,
        part: Part,
        rela: &Rela,
        word: Word,
    ) -> Result<(), &'static str> {
        const FIXED: &str = "the code needs a fixed address, and this output has none; compile it with `-fPIC`";
        let (kind, target) = (program.request.kind, word.target);
        let is_shared = kind == Kind::SharedLibrary;
        match (program.use_of(rela, target), target) {
            (Use::Thread | Use::ThreadSlot, _) if is_shared && origin != Origin::Own => {
                return Err("not implemented: another compiler's thread variables in a shared library");
            }
            (Use::ThreadSlot, _) => self.slots.add(Slot::ThreadOffset(target)),
            (Use::Slot, _) => self.slots.add(Slot::Address(target)),
            (Use::Thread, _) | (_, Target::Nothing) => {}
            (Use::Fixed, _) if kind.is_movable() => return Err(FIXED),
            (Use::Word, _) if kind.is_movable() && part == Part::Text => return Err(FIXED),
            (Use::Word, _) if kind.is_movable() => self.words.push(word),
            (_, Target::Import(import)) if program.resolved.imports[import as usize].offer.is_variable => {
                if is_shared {
                    return Err(FIXED);
                }
                self.copies.add(import);
            }
            (Use::Veneer, _) | (_, Target::Import(_)) => {
                self.stubs.add(target);
                self.slots.add(Slot::Address(target));
            }
            _ => {}
        }
        Ok(())
    }
}
