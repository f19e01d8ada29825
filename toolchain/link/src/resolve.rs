//! Gives each name one definition, and marks the atoms that the entry point can reach.
//!
//! A reference is looked up when a reachable atom first makes it, so dead code may name what does not exist.

use std::collections::hash_map::Entry;

use pxx_base::Map;

use crate::Error;
use crate::input::{Definition, Input, symbol_of};

/// An address that the linker defines.
#[derive(Clone, Copy, PartialEq)]
pub enum Landmark {
    UnwindStart,
    UnwindEnd,
    /// Zeroed memory for the first thread's variables, and for the words that its thread pointer points at.
    MainThreadBlock,
    MainThreadBlockEnd,
    MainThreadPointer,
    DataStart,
    DataEnd,
    /// These mean something only with a memory map.
    DataImage,
    HeapStart,
    HeapEnd,
    StackEnd,
}

const LANDMARKS: [(&str, Landmark); 11] = [
    ("__start_pxx_unwind", Landmark::UnwindStart),
    ("__stop_pxx_unwind", Landmark::UnwindEnd),
    ("pxx_main_thread_block", Landmark::MainThreadBlock),
    ("pxx_main_thread_block_end", Landmark::MainThreadBlockEnd),
    ("pxx_main_thread", Landmark::MainThreadPointer),
    ("pxx_data_start", Landmark::DataStart),
    ("pxx_data_end", Landmark::DataEnd),
    ("pxx_data_image", Landmark::DataImage),
    ("pxx_heap_start", Landmark::HeapStart),
    ("pxx_heap_end", Landmark::HeapEnd),
    ("pxx_stack_end", Landmark::StackEnd),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Atom { input: u32, atom: u32 },
    Landmark(Landmark),
}

pub struct Resolved {
    pub entry: Target,
    /// By input and atom.
    pub live: Vec<Vec<bool>>,
    /// By input and symbol: present for every symbol that a live atom refers to.
    pub targets: Vec<Vec<Option<Target>>>,
}

#[derive(Clone, Copy)]
struct Global {
    target: Target,
    is_shared: bool,
}

pub fn resolve(inputs: &[Input], entry: &str) -> Result<Resolved, Vec<Error>> {
    let mut errors = Vec::new();
    let globals = collect_globals(inputs, &mut errors);
    let entry = globals.get(entry.as_bytes()).ok_or_else(|| vec![Error::NoEntry { symbol: entry.into() }])?.target;
    let mut live: Vec<_> = inputs.iter().map(|input| vec![false; input.atoms.len()]).collect();
    let mut targets: Vec<_> = inputs.iter().map(|input| vec![None; input.symbols.len()]).collect();
    let mut reached = vec![entry];
    while let Some(target) = reached.pop() {
        let Target::Atom { input: index, atom } = target else { continue };
        if std::mem::replace(&mut live[index as usize][atom as usize], true) {
            continue;
        }
        let input = &inputs[index as usize];
        let atom = &input.atoms[atom as usize];
        for number in input.relocations_of(atom).iter().map(symbol_of) {
            let (symbol, target) = (&input.symbols[number], &mut targets[index as usize][number]);
            if target.is_some() {
                continue;
            }
            *target = match symbol.definition {
                Definition::Atom(atom) if !symbol.is_shared() => Some(Target::Atom { input: index, atom }),
                _ => globals.get(symbol.name).map(|global| global.target),
            };
            reached.extend(*target);
            if target.is_none() {
                let wanted_by = input.symbol_name(atom.symbol as usize);
                errors.push(Error::Undefined {
                    symbol: input.symbol_name(number),
                    object: input.name.into(),
                    wanted_by,
                });
            }
        }
    }
    errors.sort();
    errors.dedup();
    if errors.is_empty() { Ok(Resolved { entry, live, targets }) } else { Err(errors) }
}

/// Of shared definitions the first is kept, and any gives way to an ordinary one.
fn collect_globals<'a>(inputs: &[Input<'a>], errors: &mut Vec<Error>) -> Map<&'a [u8], Global> {
    let mut globals = Map::default();
    globals.reserve(inputs.iter().map(|input| input.atoms.len()).sum());
    for (index, input) in inputs.iter().enumerate() {
        for (number, symbol) in input.symbols.iter().enumerate().filter(|(_, symbol)| !symbol.is_local()) {
            let Definition::Atom(atom) = symbol.definition else { continue };
            let global = Global { target: Target::Atom { input: index as u32, atom }, is_shared: symbol.is_shared() };
            match globals.entry(symbol.name) {
                Entry::Vacant(entry) => drop(entry.insert(global)),
                Entry::Occupied(_) if global.is_shared => {}
                Entry::Occupied(mut entry) => {
                    if let Global { target: Target::Atom { input: first, .. }, is_shared: false } = entry.insert(global)
                    {
                        let objects = [inputs[first as usize].name.into(), input.name.into()];
                        errors.push(Error::Duplicate { symbol: input.symbol_name(number), objects });
                    }
                }
            }
        }
    }
    for (name, landmark) in LANDMARKS {
        globals.insert(name.as_bytes(), Global { target: Target::Landmark(landmark), is_shared: false });
    }
    globals
}
