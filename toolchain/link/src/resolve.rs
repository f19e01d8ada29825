//! Gives each name one definition, and marks the atoms that the entry point and the exports can reach.
//!
//! A reference is looked up when a reachable atom first makes it, so dead code may name what does not exist.

use std::collections::hash_map::Entry;

use object::elf;
use pxx_base::{Map, link_names};

use crate::input::{Definition, Input, Origin, Rela, symbol_of};
use crate::library::{Library, Offer};
use crate::part::Part;
use crate::{Error, Kind, Request};

/// An address that the linker defines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Landmark {
    /// The file's header, as it is loaded.
    Image,
    Start(Part),
    End(Part),
    /// Zeroed memory for the first thread's variables, and for the words that its thread pointer points at.
    MainThreadBlock,
    MainThreadPointer,
    /// A thread variable that lies before all others.
    FirstInThread,
    /// These mean something only with a memory map.
    DataImage,
    HeapStart,
    HeapEnd,
    StackEnd,
}

const LANDMARKS: [(&str, Landmark); 22] = [
    ("pxx_image", Landmark::Image),
    ("__dso_handle", Landmark::Image),
    ("__start_pxx_unwind", Landmark::Start(Part::Unwind)),
    ("__stop_pxx_unwind", Landmark::End(Part::Unwind)),
    ("pxx_relocations_start", Landmark::Start(Part::LoadRelocations)),
    ("pxx_relocations_end", Landmark::End(Part::LoadRelocations)),
    ("pxx_constructors_start", Landmark::Start(Part::Constructors)),
    ("pxx_constructors_end", Landmark::End(Part::Constructors)),
    ("pxx_destructors_start", Landmark::Start(Part::Destructors)),
    ("pxx_destructors_end", Landmark::End(Part::Destructors)),
    ("_GLOBAL_OFFSET_TABLE_", Landmark::Start(Part::Slots)),
    ("pxx_thread_module", Landmark::Start(Part::Slots)),
    ("pxx_first_in_thread", Landmark::FirstInThread),
    ("pxx_main_thread_block", Landmark::MainThreadBlock),
    ("pxx_main_thread_block_end", Landmark::End(Part::Bss)),
    ("pxx_main_thread", Landmark::MainThreadPointer),
    ("pxx_data_start", Landmark::Start(Part::Data)),
    ("pxx_data_end", Landmark::End(Part::Data)),
    ("pxx_data_image", Landmark::DataImage),
    ("pxx_heap_start", Landmark::HeapStart),
    ("pxx_heap_end", Landmark::HeapEnd),
    ("pxx_stack_end", Landmark::StackEnd),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    Atom {
        input: u32,
        atom: u32,
        offset: u32,
    },
    Landmark(Landmark),
    Import(u32),
    /// What a weak reference means when nothing has the name.
    Nothing,
}

pub struct Import<'a> {
    pub name: &'a [u8],
    /// Absent where it is left to the loader or to another linker.
    pub library: Option<usize>,
    pub offer: Offer<'a>,
    pub is_weak: bool,
}

#[derive(Default)]
pub struct Resolved<'a> {
    pub entry: Option<Target>,
    /// By input and atom.
    pub live: Vec<Vec<bool>>,
    /// By input and symbol: present for every symbol that a live atom refers to.
    pub targets: Vec<Vec<Option<Target>>>,
    pub imports: Vec<Import<'a>>,
    pub exports: Vec<(&'a [u8], Target)>,
}

impl Resolved<'_> {
    pub fn target_of(&self, input: usize, rela: &Rela) -> Target {
        self.targets[input][symbol_of(rela)].expect("marking resolved it")
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Strength {
    Archived,
    Weak,
    Ordinary,
}

#[derive(Clone, Copy)]
struct Global {
    target: Target,
    strength: Strength,
    is_chosen_at_load: bool,
}

struct Resolver<'a, 'r> {
    request: &'r Request<'a>,
    inputs: &'r [Input<'a>],
    libraries: &'r [Library<'a>],
    globals: Map<&'a [u8], Global>,
    resolved: Resolved<'a>,
    is_loaded: Vec<bool>,
    reached: Vec<Target>,
    errors: Vec<Error>,
}

pub fn resolve<'a>(
    request: &Request<'a>,
    inputs: &[Input<'a>],
    libraries: &[Library<'a>],
) -> Result<Resolved<'a>, Vec<Error>> {
    let live = inputs.iter().map(|input| vec![false; input.atoms.len()]).collect();
    let targets = inputs.iter().map(|input| vec![None; input.symbols.len()]).collect();
    let (resolved, is_loaded) = (Resolved { live, targets, ..Resolved::default() }, vec![false; inputs.len()]);
    let (globals, reached, errors) = Default::default();
    let mut resolver = Resolver { request, inputs, libraries, globals, resolved, is_loaded, reached, errors };
    resolver.collect_globals();
    resolver.find_roots();
    resolver.mark();
    let Resolver { mut errors, resolved, .. } = resolver;
    errors.sort();
    errors.dedup();
    if errors.is_empty() { Ok(resolved) } else { Err(errors) }
}

impl<'a> Resolver<'a, '_> {
    /// Of the strongest definitions the first is kept.
    fn collect_globals(&mut self) {
        let is_alone = self.request.kind.is_executable() && self.libraries.is_empty();
        let variant = if is_alone { link_names::ALONE } else { link_names::HOSTED };
        self.globals.reserve(self.inputs.iter().map(|input| input.atoms.len()).sum());
        for (index, input) in self.inputs.iter().enumerate() {
            for (number, symbol) in input.symbols.iter().enumerate().filter(|(_, symbol)| !symbol.is_local()) {
                let Definition::Atom(atom, offset) = symbol.definition else { continue };
                let strength = match input.origin {
                    Origin::Archive => Strength::Archived,
                    _ if symbol.is_weak() => Strength::Weak,
                    _ => Strength::Ordinary,
                };
                let target = Target::Atom { input: index as u32, atom, offset };
                let global =
                    Global { target, strength, is_chosen_at_load: symbol.info.st_type() == elf::STT_GNU_IFUNC };
                match self.globals.entry(symbol.name.strip_suffix(variant.as_bytes()).unwrap_or(symbol.name)) {
                    Entry::Vacant(entry) => _ = entry.insert(global),
                    Entry::Occupied(mut entry) if entry.get().strength < strength => _ = entry.insert(global),
                    Entry::Occupied(entry) => {
                        if let (Target::Atom { input: first, .. }, Strength::Ordinary) = (entry.get().target, strength)
                        {
                            let objects = [self.inputs[first as usize].name.clone(), input.name.clone()];
                            self.errors.push(Error::Duplicate { symbol: input.symbol_name(number), objects });
                        }
                    }
                }
            }
        }
        let is_left = |name: &str| self.request.kind == Kind::Relocatable && !name.contains("pxx_");
        for (name, landmark) in LANDMARKS.into_iter().filter(|(name, _)| !is_left(name)) {
            let global =
                Global { target: Target::Landmark(landmark), strength: Strength::Ordinary, is_chosen_at_load: false };
            self.globals.insert(name.as_bytes(), global);
        }
    }

    fn find_roots(&mut self) {
        let (request, inputs) = (self.request, self.inputs);
        if request.kind.is_executable() {
            self.resolved.entry = self.globals.get(request.entry.as_bytes()).map(|global| global.target);
            self.reached.extend(self.resolved.entry);
            self.errors.extend(self.resolved.entry.is_none().then(|| Error::NoEntry { symbol: request.entry.into() }));
        }
        for (index, input) in inputs.iter().enumerate().filter(|(_, input)| input.origin != Origin::Archive) {
            self.load(index);
            for symbol in input.symbols.iter().filter(|symbol| symbol.name.starts_with(b"$")) {
                let name = str::from_utf8(symbol.name).ok().and_then(link_names::exported);
                if let (Some(name), Definition::Atom(atom, _)) = (name, symbol.definition) {
                    let rela = &input.relocations_of(&input.atoms[atom as usize])[0];
                    self.follow(index, atom, rela);
                    self.export(name.as_bytes(), self.resolved.targets[index][symbol_of(rela)]);
                }
            }
        }
        let named = request.exports.iter().map(|&(name, symbol)| (name.as_bytes(), symbol.as_bytes()));
        let is_lacking = |name: &&&[u8]| self.libraries.iter().all(|library| !library.offers.contains_key(**name));
        let wanted = self.libraries.iter().flat_map(|library| &library.wants).filter(is_lacking);
        let wanted: Vec<_> = wanted.map(|&name| (name, name)).collect();
        for (name, symbol) in named.chain(wanted) {
            let defined = self.globals.get(symbol).filter(|global| global.strength != Strength::Archived);
            self.export(name, defined.map(|global| global.target));
        }
    }

    fn export(&mut self, name: &'a [u8], target: Option<Target>) {
        if let Some(target @ Target::Atom { .. }) = target
            && self.resolved.exports.iter().all(|export| export.0 != name)
        {
            self.resolved.exports.push((name, target));
            self.reached.push(target);
        }
    }

    /// Constructors and destructors run though nothing refers to them.
    fn load(&mut self, input: usize) {
        if !std::mem::replace(&mut self.is_loaded[input], true) {
            let hooks = (0..).zip(&self.inputs[input].atoms);
            let hooks = hooks.filter(|(_, atom)| matches!(atom.part, Part::Constructors | Part::Destructors));
            self.reached.extend(hooks.map(|(atom, _)| Target::Atom { input: input as u32, atom, offset: 0 }));
        }
    }

    fn mark(&mut self) {
        while let Some(target) = self.reached.pop() {
            let Target::Atom { input: index, atom: number, .. } = target else { continue };
            let (index, inputs) = (index as usize, self.inputs);
            if std::mem::replace(&mut self.resolved.live[index][number as usize], true) {
                continue;
            }
            let (input, atom) = (&inputs[index], &inputs[index].atoms[number as usize]);
            if atom.part == Part::Thread && !input.bytes_of(atom).is_empty() {
                let cause = "not implemented: thread variables with initial values".into();
                self.errors.push(Error::Malformed { object: input.name.clone(), cause });
            }
            input.relocations_of(atom).iter().for_each(|rela| self.follow(index, number, rela));
        }
    }

    #[inline]
    fn follow(&mut self, index: usize, from: u32, rela: &Rela) {
        let (input, number) = (&self.inputs[index], symbol_of(rela));
        if self.resolved.targets[index][number].is_some() {
            return;
        }
        let symbol = &input.symbols[number];
        // Several members of an archive may have one name, and none is loaded for what this one has itself.
        let is_in_waiting_member = |global: &Global| match global.target {
            Target::Atom { input, .. } => !self.is_loaded[input as usize],
            _ => false,
        };
        let is_own = symbol.is_local()
            || !symbol.is_weak() && input.origin != Origin::Archive
            || input.origin == Origin::Archive && self.globals.get(symbol.name).is_some_and(is_in_waiting_member);
        let (target, is_chosen_at_load) = match symbol.definition {
            Definition::Atom(atom, offset) if is_own => {
                (Some(Target::Atom { input: index as u32, atom, offset }), symbol.info.st_type() == elf::STT_GNU_IFUNC)
            }
            _ => match self.globals.get(symbol.name) {
                Some(global) => (Some(global.target), global.is_chosen_at_load),
                None => (self.import(symbol.name, symbol.is_weak()), false),
            },
        };
        if is_chosen_at_load {
            return self
                .errors
                .push(input.cannot_refer(rela, "not implemented: indirect functions in objects and archives"));
        }
        self.resolved.targets[index][number] = target;
        self.reached.extend(target);
        if let Some(Target::Atom { input, .. }) = target {
            self.load(input as usize);
        }
        if let (Some(target), true) = (target, is_own && input.origin == Origin::Archive && !symbol.is_local()) {
            self.globals.entry(symbol.name).and_modify(|global| global.target = target);
        }
        if target.is_none() {
            let (symbol, wanted_by) = (input.symbol_name(number), input.owner_of(from, rela));
            self.errors.push(Error::Undefined { symbol, object: input.name.clone(), wanted_by });
        }
    }

    fn import(&mut self, spelled: &'a [u8], is_weak: bool) -> Option<Target> {
        let name = spelled.strip_suffix(link_names::OF_HOST.as_bytes()).unwrap_or(spelled);
        let offered = (0..).zip(self.libraries).find_map(|(index, it)| Some((Some(index), *it.offers.get(name)?)));
        let is_left = match self.request.kind {
            Kind::Relocatable => link_names::may_be_imported(str::from_utf8(name).ok()?) && !name.contains(&b' '),
            Kind::SharedLibrary => name != spelled,
            _ => false,
        };
        let Some((library, offer)) = offered.or(is_left.then(Default::default)) else {
            return is_weak.then_some(Target::Nothing);
        };
        let target = Target::Import(self.resolved.imports.len() as u32);
        self.resolved.imports.push(Import { name, library, offer, is_weak });
        self.globals.insert(spelled, Global { target, strength: Strength::Archived, is_chosen_at_load: false });
        Some(target)
    }
}
