//! Writes a header: everything that the unit's scope reaches, numbered as it is first met.

use std::sync::Arc;

use pxx_base::wire::{NAME_SPACE, Renumber, Space, Writer, encode};
use pxx_base::{Id, Map, Name, Wire};

use super::table::{TableWriter, name_hash};
use super::{Home, Preface, SPACES, UNIT_SPACE, table_of};
use crate::checker::Checker;
use crate::model::*;
use crate::names::{OWN_UNIT, UnitId};

#[derive(Default)]
struct Numbering {
    numbers: Map<(Space, u32), u32>,
    /// For each table, the ids in the order of their numbers.
    ids: [Vec<u32>; SPACES.len()],
}

impl Renumber for Numbering {
    fn renumber(&mut self, space: Space, id: u32) -> u32 {
        let first = if space == TYPE_SPACE { TypeId::BUILTIN_COUNT as u32 } else { 0 };
        if id < first {
            return id;
        }
        let ids = &mut self.ids[table_of(space)];
        let number = self.numbers.entry((space, id)).or_insert_with(|| {
            ids.push(id);
            ids.len() as u32 - 1
        });
        first + *number
    }
}

impl Checker<'_> {
    /// Call this when the interface has been checked, and no more.
    pub fn export_header(&mut self) -> Vec<u8> {
        let mut numbering = Numbering::default();
        numbering.renumber(SCOPE_SPACE, self.units[OWN_UNIT].scope.index() as u32);
        let mut tables: [TableWriter; SPACES.len()] = Default::default();
        let mut entry = Vec::new();
        while let Some(table) = (0..SPACES.len()).find(|&table| tables[table].len() < numbering.ids[table].len()) {
            entry.clear();
            self.write_entry(SPACES[table], numbering.ids[table][tables[table].len()], &mut numbering, &mut entry);
            tables[table].push(&entry);
        }
        self.units[OWN_UNIT].stored.know_all(numbering.ids);

        let preface = Preface {
            name: self.summary.name.clone(),
            uses: self.summary.interface_uses.clone(),
            has_helpers: self.sees_helpers,
            file_sizes: [self.size(TypeId::TEXT), self.size(TypeId::FILE)],
        };
        let mut header = TableWriter::default();
        tables.into_iter().for_each(|table| header.push(&table.finish()));
        header.push(&encode(&preface));
        header.finish()
    }

    fn write_entry(&self, space: Space, id: u32, numbering: &mut Numbering, entry: &mut Vec<u8>) {
        let index = id as usize;
        match space {
            NAME_SPACE => return entry.extend(self.text(Name::new(index)).bytes()),
            UNIT_SPACE => return entry.extend(self.text(self.units[UnitId::new(index)].key).bytes()),
            _ => {}
        }
        let home = match self.origins.get(&(space, id)) {
            Some(&(unit, number)) => Home::There { unit: numbering.renumber(UNIT_SPACE, unit.index() as u32), number },
            None if space == TYPE_SPACE && self.model[TypeId::new(index)].shared => {
                Home::Anywhere(numbering.renumber(NAME_SPACE, self.model[TypeId::new(index)].key.index() as u32))
            }
            None => Home::Here,
        };
        home.put(&mut Writer::new(entry, None));
        match space {
            _ if matches!(home, Home::There { .. }) => {}
            TYPE_SPACE => self.model[TypeId::new(index)].put(&mut Writer::new(entry, Some(numbering))),
            SYMBOL_SPACE => self.model[SymbolId::new(index)].put(&mut Writer::new(entry, Some(numbering))),
            SCOPE_SPACE => self.write_scope(ScopeId::new(index), numbering, entry),
            _ => {
                let template = self.generics.templates[TemplateId::new(index)].as_ref().expect("it has no other home");
                let unit = numbering.renumber(UNIT_SPACE, template.unit.index() as u32);
                let source: Arc<[u8]> = self.write_snippet(template.ast, template.decl).into();
                (unit, (template.place.clone(), source)).put(&mut Writer::new(entry, Some(numbering)));
            }
        }
    }

    fn write_scope(&self, scope: ScopeId, numbering: &mut Numbering, entry: &mut Vec<u8>) {
        let row = |(&name, &symbol): (&Name, &SymbolId)| (name_hash(self.text(name)), self.text(name), name, symbol);
        let mut rows: Vec<_> = self.scopes[scope].symbols.iter().map(row).collect();
        rows.sort_unstable();
        for (hash, _, name, symbol) in rows {
            let name = numbering.renumber(NAME_SPACE, name.index() as u32);
            let symbol = numbering.renumber(SYMBOL_SPACE, symbol.index() as u32);
            entry.extend([hash, name, symbol].into_iter().flat_map(u32::to_le_bytes));
        }
    }
}
