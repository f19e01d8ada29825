//! The bodies of a unit's generics. They are kept out of its header so that editing one rebuilds only the units
//! that specialise it.

use std::sync::Arc;

use pxx_base::wire::{decode, encode};
use pxx_base::{Span, Wire};
use pxx_syntax::ast::{DeclKind, Module};

use crate::checker::Checker;
use crate::decl::{GenericBody, Source};
use crate::names::UnitId;

#[derive(Wire)]
struct Templates {
    /// The keys of the units in the implementation's `uses`.
    uses: Vec<String>,
    /// The path of each body, and its snippet.
    bodies: Vec<(String, Arc<[u8]>)>,
}

impl Checker<'_> {
    pub fn export_templates(&mut self, module: &Module) -> Vec<u8> {
        let uses = self.find_units(&module.implementation.uses).into_iter().map(|(key, _)| key).collect();
        let ast = self.site.ast;
        let bodies = module.implementation.decls.iter().filter_map(|&decl| match &ast[decl].kind {
            DeclKind::Routine(routine) if routine.body.is_some() => {
                Some((self.generic_path(&routine.path)?, self.write_snippet(ast, decl).into()))
            }
            _ => None,
        });
        encode(&Templates { uses, bodies: bodies.collect() })
    }

    /// Adds a unit's bodies to those known, and returns the keys of its implementation's `uses`.
    pub fn import_templates(&mut self, unit: UnitId, span: Span) -> Vec<String> {
        let key = self.text(self.units[unit].key).to_owned();
        let templates: Templates = match self.host.templates(&key) {
            Ok(bytes) => decode(&bytes),
            Err(why) => {
                self.report_unavailable(why, span);
                return Vec::new();
            }
        };
        let body = |(path, bytes)| GenericBody { unit, path, source: Source::Stored(bytes) };
        self.generics.bodies.extend(templates.bodies.into_iter().map(body));
        templates.uses
    }
}
