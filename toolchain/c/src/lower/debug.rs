//! Describes types and variables for a debugger.

use pxx_ir::debug::{self, Member, Place, Shape};
use pxx_ir::{Inst, Value};

use super::Unit;
use super::function::Lowerer;
use crate::tree::*;
use crate::types::{Kind, Length, Ty};

impl Unit<'_, '_> {
    pub fn describe_global(&mut self, id: GlobalId) {
        let global = &self.tree.globals[id];
        let Some(name) = global.name else { return };
        let place = (!global.is_thread_local).then(|| Place::Data(self.symbol(id)));
        let variable = debug::Variable { name: name.into(), ty: self.describe(global.ty), place, is_parameter: false };
        self.module.description.globals.push(variable);
    }

    fn describe(&mut self, ty: Ty) -> debug::TypeId {
        let (ty, types) = (ty.plain(), self.types);
        if let Some(&known) = self.descriptions.get(&ty) {
            return known;
        }
        let name = match *types.kind(ty) {
            Kind::Integer(name, _) | Kind::Float(name, _) => Some(name),
            Kind::Record(id) => types.records[id].tag,
            _ => None,
        };
        // A struct may contain pointers to itself.
        let described =
            debug::Type { name: name.map(String::from), size: types.size(ty).unwrap_or(0), shape: Shape::Code };
        let id = self.module.description.types.push(described);
        self.descriptions.insert(ty, id);
        self.module.description.types[id].shape = match *types.kind(ty) {
            _ if ty == Ty::BOOL => Shape::Boolean,
            _ if ty == Ty::CHAR => Shape::Character,
            Kind::Integer(..) if types.is_signed(ty) => Shape::Signed,
            Kind::Integer(..) => Shape::Unsigned,
            Kind::Float(..) => Shape::Float,
            Kind::Pointer(target) => Shape::Pointer((target.plain() != Ty::VOID).then(|| self.describe(target))),
            Kind::Array(element, length) => {
                let count = if let Length::Fixed(count) = length { count as i64 } else { 0 };
                Shape::Array { element: self.describe(element), low: 0, high: count - 1 }
            }
            Kind::Record(record) => {
                let members = types.records[record].fields.iter().map(|field| Member {
                    name: field.name.unwrap_or_default().into(),
                    ty: self.describe(field.ty),
                    offset: field.position.offset,
                    bits: field.position.bits.map(|bits| (bits.shift as u8, bits.width as u8)),
                });
                Shape::Record(members.collect())
            }
            Kind::Void | Kind::Function(_) => Shape::Code,
        };
        id
    }
}

impl Lowerer<'_, '_, '_> {
    /// Where nothing is optimised, puts the address of each struct that is passed into a slot. It does so with or without a
    /// debugger, as the code must be the same.
    pub fn keep_parameter(&mut self, local: LocalId, address: Value) {
        if self.unit.input.keeps_variables {
            let variable = self.b.variable(self.types.word());
            self.b.set(variable, address);
            self.kept.insert(local, variable.address);
        }
    }

    pub fn describe_function(&mut self, name: &str, result: Ty, body: &Body) {
        let mut locals: Vec<_> = self.locals.iter().map(|(&local, &address)| (local, address)).collect();
        locals.sort_by_key(|&(local, _)| pxx_base::Id::index(local));
        let mut variables = Vec::new();
        for (local, address) in locals {
            let Local { name: Some(name), ty, .. } = self.tree.locals[local] else { continue };
            let kept = self.kept.get(&local).copied();
            let steps = Vec::from_iter((kept.is_some() || self.has_variable_size(local)).then_some(0));
            let place = match self.b.function[kept.unwrap_or(address)] {
                Inst::SlotAddress(slot, _) if self.unit.input.keeps_variables => Some(Place::Frame(slot, 0, steps)),
                _ => None,
            };
            let is_parameter = body.params.iter().any(|&(param, _)| param == local);
            variables.push(debug::Variable { name: name.into(), ty: self.unit.describe(ty), place, is_parameter });
        }
        let result = (result.plain() != Ty::VOID).then(|| self.unit.describe(result));
        self.b.function.source =
            Some(Box::new(debug::Routine { name: name.into(), result, variables, inlined: Vec::new() }));
    }
}
