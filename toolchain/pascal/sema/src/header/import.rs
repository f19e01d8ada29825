//! Reads from headers, one name at a time.
//!
//! A type or symbol brings along all the types and symbols that it mentions, so the model never has holes.
//! Scopes and generics stay stored until they are searched or specialised.

use std::sync::Arc;

use pxx_base::wire::{NAME_SPACE, Reader, Renumber, Space, decode};
use pxx_base::{Id, Name, Span, Wire};

use super::table::{SCOPE_ROW_WORDS, entry, entry_count, name_hash, word};
use super::{Home, Preface, SPACES, UNIT_SPACE, table_of};
use crate::checker::Checker;
use crate::decl::Template;
use crate::model::*;
use crate::names::{Scope, Unit, UnitId};

/// A header, and the ids that its entries have been given.
#[derive(Default)]
pub struct Stored {
    bytes: Arc<[u8]>,
    ids: [Vec<Option<u32>>; SPACES.len()],
    pub uses: Vec<String>,
}

impl Stored {
    pub(super) fn know_all(&mut self, ids: [Vec<u32>; SPACES.len()]) {
        self.ids = ids.map(|ids| ids.into_iter().map(Some).collect());
    }
}

fn stored_entry(header: &[u8], space: Space, number: u32) -> &[u8] {
    entry(entry(header, table_of(space)), number as usize)
}

fn stored_text(header: &[u8], space: Space, number: u32) -> &str {
    str::from_utf8(stored_entry(header, space, number)).expect("it was written from text")
}

/// The rows of a scope, behind the one byte that says it is at home here.
fn scope_rows(header: &[u8], number: u32) -> &[[u8; 4 * SCOPE_ROW_WORDS]] {
    stored_entry(header, SCOPE_SPACE, number)[1..].as_chunks().0
}

struct Loader<'c, 'a> {
    checker: &'c mut Checker<'a>,
    /// Whose numbers are being read.
    unit: UnitId,
    /// Types and symbols that have an id, and are yet to be decoded.
    waiting: Vec<(UnitId, Space, u32, u32)>,
}

impl Renumber for Loader<'_, '_> {
    fn renumber(&mut self, space: Space, number: u32) -> u32 {
        let first = if space == TYPE_SPACE { TypeId::BUILTIN_COUNT as u32 } else { 0 };
        if number < first { number } else { self.id(self.unit, space, number - first) }
    }
}

impl Loader<'_, '_> {
    fn id(&mut self, unit: UnitId, space: Space, number: u32) -> u32 {
        let stored = &self.checker.units[unit].stored;
        if let Some(id) = stored.ids[table_of(space)][number as usize] {
            return id;
        }
        let header = stored.bytes.clone();
        let id = match space {
            NAME_SPACE => self.checker.intern(stored_text(&header, space, number)).index() as u32,
            UNIT_SPACE => {
                let found = self.checker.unit_by_key(stored_text(&header, space, number), Span::NONE);
                found.expect("the header was made from that unit's").index() as u32
            }
            _ => match decode(stored_entry(&header, space, number)) {
                Home::Here => self.reserve(unit, space, number),
                Home::There { unit: home, number } => {
                    let home = UnitId::new(self.id(unit, UNIT_SPACE, home) as usize);
                    self.id(home, space, number)
                }
                Home::Anywhere(key) => {
                    let key = Name::new(self.id(unit, NAME_SPACE, key) as usize);
                    let known = self.checker.shared_types.get(&key).map(|ty| ty.index() as u32);
                    let id = known.unwrap_or_else(|| self.reserve(unit, space, number));
                    self.checker.shared_types.insert(key, TypeId::new(id as usize));
                    id
                }
            },
        };
        self.checker.units[unit].stored.ids[table_of(space)][number as usize] = Some(id);
        id
    }

    fn reserve(&mut self, unit: UnitId, space: Space, number: u32) -> u32 {
        let checker = &mut *self.checker;
        let id = match space {
            TYPE_SPACE => checker.model.types.push(checker.model[TypeId::ERROR].clone()).index(),
            SYMBOL_SPACE => checker.new_symbol(checker.site.prefix, SymbolKind::Builtin(0), Span::NONE).index(),
            SCOPE_SPACE => checker.scopes.push(Scope { stored: Some((unit, number)), ..Scope::default() }).index(),
            _ => checker.generics.templates.push(None).index(),
        } as u32;
        checker.origins.insert((space, id), (unit, number));
        if matches!(space, TYPE_SPACE | SYMBOL_SPACE) {
            self.waiting.push((unit, space, number, id));
        }
        id
    }

    fn read<T: Wire>(&mut self, unit: UnitId, space: Space, number: u32) -> T {
        let header = self.checker.units[unit].stored.bytes.clone();
        self.unit = unit;
        <(Home, T)>::get(&mut Reader::new(stored_entry(&header, space, number), Some(self))).1
    }

    fn finish(mut self) {
        while let Some((unit, space, number, id)) = self.waiting.pop() {
            if space == TYPE_SPACE {
                self.checker.model.types[TypeId::new(id as usize)] = self.read(unit, space, number);
            } else {
                self.checker.model.symbols[SymbolId::new(id as usize)] = self.read(unit, space, number);
            }
        }
    }
}

impl<'a> Checker<'a> {
    fn load<T>(&mut self, unit: UnitId, work: impl FnOnce(&mut Loader<'_, 'a>) -> T) -> T {
        let mut loader = Loader { checker: self, unit, waiting: Vec::new() };
        let result = work(&mut loader);
        loader.finish();
        result
    }

    pub fn open_header(&mut self, key: Name, bytes: Arc<[u8]>) -> UnitId {
        let preface: Preface = decode(entry(&bytes, SPACES.len()));
        self.sees_helpers |= preface.has_helpers;
        self.set_file_sizes(preface.file_sizes[0], preface.file_sizes[1]);
        let ids = std::array::from_fn(|table| vec![None; entry_count(entry(&bytes, table))]);
        let (name, stored) = (self.intern(&preface.name), Stored { bytes, ids, uses: preface.uses });
        let unit = self.units.push(Unit { key, name, scope: self.scopes.next_id(), stored });
        self.load(unit, |loader| loader.renumber(SCOPE_SPACE, 0));
        unit
    }

    pub fn load_name(&mut self, scope: ScopeId, (unit, number): (UnitId, u32), name: Name) -> Option<SymbolId> {
        let (header, text) = (&self.units[unit].stored.bytes, self.text(name));
        let (rows, hash) = (scope_rows(header, number), name_hash(text));
        let mut alike =
            rows[rows.partition_point(|row| word(row, 0) < hash)..].iter().take_while(|row| word(*row, 0) == hash);
        let number = word(alike.find(|row| stored_entry(header, NAME_SPACE, word(*row, 1)) == text.as_bytes())?, 2);
        let symbol = SymbolId::new(self.load(unit, |loader| loader.renumber(SYMBOL_SPACE, number)) as usize);
        self.scopes[scope].symbols.insert(name, symbol);
        Some(symbol)
    }

    pub fn load_scope(&mut self, scope: ScopeId) {
        let Some((unit, number)) = self.scopes[scope].stored.take() else { return };
        let header = self.units[unit].stored.bytes.clone();
        self.load(unit, |loader| {
            for row in scope_rows(&header, number) {
                let name = Name::new(loader.renumber(NAME_SPACE, word(row, 1)) as usize);
                let symbol = SymbolId::new(loader.renumber(SYMBOL_SPACE, word(row, 2)) as usize);
                loader.checker.scopes[scope].symbols.insert(name, symbol);
            }
        });
    }

    pub fn template(&mut self, id: TemplateId) -> Template<'a> {
        if let Some(template) = &self.generics.templates[id] {
            return template.clone();
        }
        let (home, number) = self.origins[&(TEMPLATE_SPACE, id.index() as u32)];
        let (unit, (place, source)): (_, (_, Arc<[u8]>)) = self.load(home, |loader| {
            let (unit, rest) = loader.read::<(u32, _)>(home, TEMPLATE_SPACE, number);
            (UnitId::new(loader.renumber(UNIT_SPACE, unit) as usize), rest)
        });
        let (ast, decl) = self.read_snippet(&source);
        self.generics.templates[id].insert(Template { unit, place, ast, decl }).clone()
    }
}
