//! Gives each name one definition, and gathers what the exports reach.

use std::collections::hash_map::Entry;

use pxx_base::{Map, link_names};
use pxx_ir::Linkage;

use super::{Datum, Link, Object, Routine, Signature};
use crate::Error;

/// What the glue calls: (exception) for one that no pad took, and () for a call of an address that is no routine's.
pub const UNHANDLED: &str = "pxx_unhandled";
pub const BAD_CALL: &str = "pxx_access_error";
const COMMAND_START: &str = "pxx_start";

#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Routine(&'a Routine),
    Datum(&'a Datum),
    /// With the signature of its first call.
    Import(Option<&'a Signature>),
}

pub struct Item<'a> {
    pub name: &'a str,
    pub object: usize,
    pub definition: Definition<'a>,
    is_shared: bool,
    is_live: bool,
}

pub struct Program<'a> {
    objects: &'a [(&'a str, Object)],
    pub items: Vec<Item<'a>>,
    /// In the order in which they were reached.
    pub live: Vec<usize>,
    pub exports: Vec<(&'a str, usize)>,
    /// By object and symbol: present for every local definition, and for all that a live item refers to.
    targets: Vec<Vec<Option<usize>>>,
    globals: Map<&'a str, usize>,
    /// What no object defines is then imported.
    is_partial: bool,
    errors: Vec<Error>,
}

impl<'a> Program<'a> {
    pub fn reached_by_exports(objects: &'a [(&'a str, Object)]) -> Result<Self, Vec<Error>> {
        let mut program = Program::new(objects, false);
        for index in 0..program.items.len() {
            let Item { name, object, definition: Definition::Datum(datum), .. } = program.items[index] else {
                continue;
            };
            if let (Some(name), [address]) = (link_names::exported(name), &datum.addresses[..]) {
                let routine = program.refer(object, address.symbol, name);
                program.exports.extend(routine.map(|routine| (name, routine)));
            }
        }
        let is_library = program.exports.iter().any(|export| export.0 == link_names::LIBRARY_START);
        for name in [COMMAND_START, UNHANDLED, BAD_CALL].into_iter().skip(is_library.into()) {
            let routine = program.named(name).ok_or_else(|| vec![Error::NoEntry { symbol: name.into() }])?;
            program.reach(routine);
            program.exports.extend((name == COMMAND_START).then_some(("_start", routine)));
        }
        program.follow_references();
        program.errors.sort();
        program.errors.dedup();
        if program.errors.is_empty() { Ok(program) } else { Err(program.errors) }
    }

    pub fn whole(objects: &'a [(&'a str, Object)]) -> Self {
        let mut program = Program::new(objects, true);
        (0..program.items.len()).for_each(|item| program.reach(item));
        program.follow_references();
        program
    }

    fn new(objects: &'a [(&'a str, Object)], is_partial: bool) -> Self {
        let targets = objects.iter().map(|(_, object)| vec![None; object.names.len()]).collect();
        let (items, live, exports, globals, errors) = Default::default();
        let mut program = Program { objects, items, live, exports, targets, globals, is_partial, errors };
        for (index, (_, object)) in objects.iter().enumerate() {
            let routines =
                object.routines.iter().map(|routine| (routine.symbol, routine.linkage, Definition::Routine(routine)));
            let data = object.data.iter().map(|datum| (datum.symbol, datum.linkage, Definition::Datum(datum)));
            let mut defined = vec![0; object.names.len()];
            for (symbol, linkage, definition) in routines.chain(data) {
                let (name, item, is_shared) =
                    (&object.names[symbol as usize], program.items.len(), linkage == Linkage::Shared);
                program.items.push(Item { name, object: index, definition, is_shared, is_live: false });
                defined[symbol as usize] = item;
                match linkage {
                    Linkage::Local => program.targets[index][symbol as usize] = Some(item),
                    _ => program.define(name, item),
                }
            }
            for &(alias, target) in &object.aliases {
                program.define(&object.names[alias as usize], defined[target as usize]);
            }
        }
        program
    }

    /// Of shared definitions the first is kept, and any gives way to an ordinary one.
    fn define(&mut self, name: &'a str, item: usize) {
        match self.globals.entry(name) {
            Entry::Vacant(entry) => drop(entry.insert(item)),
            Entry::Occupied(_) if self.items[item].is_shared => {}
            Entry::Occupied(mut entry) => {
                let first = entry.insert(item);
                if !self.items[first].is_shared {
                    let objects = [first, item].map(|item| self.objects[self.items[item].object].0.into());
                    self.errors
                        .push(Error::Duplicate { symbol: link_names::exported(name).unwrap_or(name).into(), objects });
                }
            }
        }
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.globals.get(name).copied()
    }

    pub fn target(&self, object: usize, symbol: u32) -> usize {
        self.targets[object][symbol as usize].expect("marking resolved it")
    }

    fn reach(&mut self, item: usize) {
        if !std::mem::replace(&mut self.items[item].is_live, true) {
            self.live.push(item);
        }
    }

    fn refer(&mut self, object: usize, symbol: u32, wanted_by: &str) -> Option<usize> {
        let name = self.objects[object].1.names[symbol as usize].as_str();
        let item = match self.targets[object][symbol as usize].or_else(|| self.named(name)) {
            Some(item) => item,
            None if self.is_partial || link_names::imported(name).is_some() => {
                self.items.push(Item {
                    name,
                    object,
                    definition: Definition::Import(None),
                    is_shared: false,
                    is_live: false,
                });
                *self.globals.entry(name).or_insert(self.items.len() - 1)
            }
            None => {
                let object = self.objects[object].0.into();
                self.errors.push(Error::Undefined { symbol: name.into(), object, wanted_by: wanted_by.into() });
                return None;
            }
        };
        self.targets[object][symbol as usize] = Some(item);
        self.reach(item);
        Some(item)
    }

    fn follow_references(&mut self) {
        let mut done = 0;
        while let Some(&item) = self.live.get(done) {
            done += 1;
            let Item { name, object, definition, .. } = self.items[item];
            match definition {
                Definition::Routine(routine) => {
                    routine.links.iter().for_each(|(_, link)| self.follow(object, link, name))
                }
                Definition::Datum(datum) => {
                    datum.addresses.iter().for_each(|address| _ = self.refer(object, address.symbol, name))
                }
                Definition::Import(_) => {}
            }
        }
        for item in
            self.items.iter().filter(|item| !self.is_partial && matches!(item.definition, Definition::Import(None)))
        {
            let (symbol, object) = (item.name.replace(link_names::SEPARATOR, "."), self.objects[item.object].0.into());
            let cause = "not implemented: the address of an imported routine that is never called by name";
            self.errors.push(Error::Relocation { symbol, object, cause });
        }
    }

    fn follow(&mut self, object: usize, link: &'a Link, wanted_by: &str) {
        match link {
            Link::Address(symbol, _) => _ = self.refer(object, *symbol, wanted_by),
            Link::Call(symbol, signature) => {
                let callee = self.refer(object, *symbol, wanted_by).map(|callee| &mut self.items[callee]);
                match callee.map(|callee| (callee.name, &mut callee.definition)) {
                    Some((_, Definition::Import(known))) => drop(known.get_or_insert(signature)),
                    Some((name, Definition::Datum(_))) => {
                        let (symbol, object) = (name.into(), self.objects[object].0.into());
                        self.errors.push(Error::Relocation {
                            symbol,
                            object,
                            cause: "it is called, and is no routine",
                        });
                    }
                    _ => {}
                }
            }
            Link::CallIndirect(_) => {}
        }
    }

    /// Only routines and imports have one.
    pub fn signature(&self, item: usize) -> Option<&'a Signature> {
        match self.items[item].definition {
            Definition::Routine(routine) => Some(&routine.signature),
            Definition::Import(signature) => signature,
            Definition::Datum(_) => None,
        }
    }

    pub fn routines(&self) -> impl Iterator<Item = (usize, &'a Routine)> {
        self.live.iter().filter_map(|&item| match self.items[item].definition {
            Definition::Routine(routine) => Some((item, routine)),
            _ => None,
        })
    }

    pub fn data(&self) -> impl Iterator<Item = (usize, &'a Datum)> {
        self.live.iter().filter_map(|&item| match self.items[item].definition {
            Definition::Datum(datum) => Some((item, datum)),
            _ => None,
        })
    }

    pub fn imports(&self) -> impl Iterator<Item = (usize, &'a Signature)> {
        self.live.iter().filter_map(|&item| match self.items[item].definition {
            Definition::Import(signature) => Some((item, signature?)),
            _ => None,
        })
    }
}
