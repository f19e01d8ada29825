//! The units of a compilation, and `uses` clauses.

use pxx_base::{Diagnostic, Id, Map, Name, Span, define_id};
use pxx_syntax::Switch;
use pxx_syntax::ast::{Ident, UsedUnit};

use crate::api::Unavailable;
use crate::checker::Checker;
use crate::header::Stored;
use crate::model::{ScopeId, SymbolId};

define_id!(UnitId);
define_id!(ImportsId);

/// The unit or program being compiled.
pub const OWN_UNIT: UnitId = UnitId::at(0);

pub struct Unit {
    pub key: Name,
    /// As its heading spells it.
    pub name: Name,
    pub scope: ScopeId,
    pub stored: Stored,
}

impl Unit {
    pub fn own(key: Name, scope: ScopeId) -> Unit {
        Unit { key, name: key, scope, stored: Stored::default() }
    }
}

/// The units that some code uses. A later one hides an earlier.
#[derive(Clone, Default)]
pub struct Imports {
    pub units: Vec<UnitId>,
    /// What a search of all of them gave.
    known: Map<Name, Option<(SymbolId, usize)>>,
    /// The parts of each name that can qualify an identifier, in lower case.
    qualifiers: Vec<(Vec<Name>, UnitId)>,
}

impl Checker<'_> {
    /// Searches the first `count` used units.
    pub fn find_imported(&mut self, name: Name, count: usize) -> Option<(SymbolId, usize)> {
        let imports = self.site.imports;
        let is_whole = count == self.imports[imports].units.len();
        if is_whole && let Some(&known) = self.imports[imports].known.get(&name) {
            return known;
        }
        let found = (0..count).rev().find_map(|index| {
            let scope = self.units[self.imports[imports].units[index]].scope;
            Some((self.find_in(scope, name)?, index))
        });
        if is_whole {
            self.imports[imports].known.insert(name, found);
        }
        found
    }

    pub fn add_import(&mut self, imports: ImportsId, unit: UnitId) {
        self.imports[imports].units.push(unit);
        self.imports[imports].known.clear();
        self.add_qualifier(imports, unit, self.units[unit].name);
    }

    pub fn add_qualifier(&mut self, imports: ImportsId, unit: UnitId, name: Name) {
        let dotted = self.text(name).to_ascii_lowercase();
        let parts = dotted.split('.').map(|part| self.intern(part)).collect();
        self.imports[imports].qualifiers.push((parts, unit));
    }

    /// Whether the name of some unit starts with `name`.
    #[inline]
    pub fn starts_unit_name(&self, name: Name) -> bool {
        self.imports[self.site.imports].qualifiers.iter().any(|(parts, _)| parts[0] == name)
    }

    pub fn unit_named(&self, path: &[Ident]) -> Option<UnitId> {
        let mut qualifiers = self.imports[self.site.imports].qualifiers.iter().rev();
        qualifiers.find(|(parts, _)| parts.iter().eq(path.iter().map(|ident| &ident.name))).map(|&(_, unit)| unit)
    }

    pub fn dotted_name(&mut self, parts: &[Ident]) -> String {
        parts.iter().map(|&part| self.spelled(part)).collect::<Vec<_>>().join(".")
    }

    /// Uses System, and the units that the mode adds to it. Returns their keys.
    pub fn use_standard_units(&mut self, span: Span) -> Vec<String> {
        let mut keys = Vec::new();
        let second = [(Switch::IsoIo, "iso7185"), (Switch::ObjPas, "objpas")].into_iter();
        let second = second.filter(|&(switch, _)| self.has(switch)).map(|(_, name)| name).next();
        for name in ["system"].into_iter().chain(second).chain(self.has(Switch::UnicodeStrings).then_some("uuchar")) {
            let key = self.host.standard_unit(name);
            if key == self.text(self.units[OWN_UNIT].key) {
                if name == "system" {
                    self.declare_builtins();
                }
                break;
            }
            if let Some(unit) = self.unit_by_key(&key, span) {
                self.add_import(self.site.imports, unit);
                self.system = if keys.is_empty() { unit } else { self.system };
            }
            keys.push(key);
        }
        keys
    }

    /// The host's key for each unit of a clause that it can find.
    pub fn find_units<'u>(&mut self, uses: &'u [UsedUnit]) -> Vec<(String, &'u UsedUnit)> {
        let mut found = Vec::new();
        for used in uses {
            let name = self.dotted_name(&used.name);
            match self.host.find_unit(&name, used.path.as_deref()) {
                Ok(key) => found.push((key, used)),
                Err(why) => self.report_unavailable(why, used.span),
            }
        }
        found
    }

    /// Returns the keys of the units.
    pub fn use_units(&mut self, uses: &[UsedUnit]) -> Vec<String> {
        let mut keys = Vec::new();
        for (key, used) in self.find_units(uses) {
            let Some(unit) = self.unit_by_key(&key, used.span) else { continue };
            let name = self.dotted_name(&used.name);
            if unit == OWN_UNIT {
                self.error(used.span, format!("`{name}` cannot use itself"));
            } else if self.imports[self.site.imports].units.contains(&unit) {
                self.error(used.span, format!("unit `{name}` is already in use here"));
            } else {
                if !name.eq_ignore_ascii_case(self.text(self.units[unit].name)) && used.path.is_none() {
                    let message =
                        format!("the file for `{name}` holds the unit `{}`", self.text(self.units[unit].name));
                    self.error(used.span, message);
                }
                self.add_import(self.site.imports, unit);
                let written = self.intern(&name);
                if used.path.is_some() {
                    self.add_qualifier(self.site.imports, unit, written);
                }
                keys.push(key);
            }
        }
        keys
    }

    /// Loads a unit's header the first time that it is wanted.
    pub fn unit_by_key(&mut self, key: &str, span: Span) -> Option<UnitId> {
        let name = self.intern(key);
        if let Some(index) = self.units.items().iter().position(|unit| unit.key == name) {
            return Some(UnitId::new(index));
        }
        match self.host.header(key) {
            Ok(bytes) => Some(self.open_header(name, bytes)),
            Err(why) => {
                self.report_unavailable(why, span);
                None
            }
        }
    }

    pub fn report_unavailable(&mut self, why: Unavailable, span: Span) {
        self.lacks_unit = true;
        self.report(Diagnostic { help: why.help, ..Diagnostic::error(span, why.message) });
    }
}
