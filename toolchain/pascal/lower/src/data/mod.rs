//! Everything that is data in the object: variables, constants, literals and the tables that describe types.

mod layout;
mod literal;
mod rtti;
mod table;
mod vmt;

use pxx_ir::{Relocation, Section, Symbol};
use pxx_sema::model::Storage;
use pxx_sema::tree::{Address, Data, Global};

pub use self::layout::{Part, PartKind};
pub use self::literal::{Literal, encoding};
use crate::unit::{Unit, linkage};

/// A symbol and an offset.
pub type Target = (Symbol, i64);

impl Unit<'_> {
    pub fn define_global(&mut self, global: &Global) {
        let (model, symbol) = (self.model, self.link(global.variable));
        let variable = model.variable(global.variable);
        let (bytes, relocations) = match &global.initial {
            Some(data) => (data.bytes.clone(), self.relocations(data, 0)),
            None => Default::default(),
        };
        let size = model[variable.ty].size.max(bytes.len() as u64);
        if self.options.trace_data && global.initial.is_some() {
            let name = model.text(model[global.variable].name);
            eprintln!("a.constdata: {name} is data: {size} bytes, {} addresses", relocations.len());
        }
        let section =
            if matches!(variable.storage, Storage::Thread { .. }) { Section::Thread } else { Section::Writable };
        // Assembler code for x86 counts on Free Pascal's placing of whatever could hold a vector.
        let for_vectors = if model.machine.has_float80 && size >= 16 && section == Section::Writable { 16 } else { 1 };
        let (linkage, align) = (linkage(global.reach), model.variable_align(global.variable).max(for_vectors));
        self.module.data.push(pxx_ir::Data { symbol, linkage, section, size: size.max(1), align, bytes, relocations });
        self.add_aliases(&global.aliases, symbol);
    }

    /// Those of `data`, placed at `start`.
    fn relocations(&mut self, data: &Data, start: u64) -> Vec<Relocation> {
        let relocations = data.addresses.iter().map(|(offset, address)| {
            let (target, addend) = self.target(address);
            Relocation { offset: start + offset, target, addend }
        });
        relocations.collect()
    }

    pub fn target(&mut self, address: &Address) -> Target {
        match *address {
            Address::Variable(variable, offset) => (self.link(variable), offset),
            Address::Routine(routine) => (self.link(routine), 0),
            Address::Vmt(ty) => (self.vmt(ty), 0),
            Address::TypeInfo(ty) => self.type_info(ty),
            Address::String(ref value, ty) => self.string(value, ty),
            Address::DynArray { ty, len, ref elements } => self.constant_array(ty, len, elements),
        }
    }
}
