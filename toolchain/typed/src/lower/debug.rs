//! Describes types and variables for a debugger, as C has them.

use pxx_base::Id;
use pxx_ir::debug::{self, Member, Place, Shape};
use pxx_ir::{Inst, Symbol};

use super::Output;
use super::function::Lowerer;
use crate::tree::*;
use crate::types::{Kind, Ty};

impl Output<'_> {
    pub(super) fn describe_global(&mut self, global: &GlobalData, symbol: Symbol) {
        let (name, ty, place) = (global.name.clone(), self.describe(global.ty), Some(Place::Data(symbol)));
        self.module.description.globals.push(debug::Variable { name, ty, place, is_parameter: false });
    }

    fn describe(&mut self, ty: Ty) -> debug::TypeId {
        if let Some(&known) = self.descriptions.get(&ty) {
            return known;
        }
        let (types, name) = (self.types, Some(self.types[ty].name.clone()));
        // A type may own a value of its own type.
        let id = self.module.description.types.push(debug::Type { name, size: types.size(ty), shape: Shape::Code });
        self.descriptions.insert(ty, id);
        let mut member = |name: String, ty, offset| Member { name, ty: self.describe(ty), offset, bits: None };
        let shape = match types[ty].kind {
            _ if ty == Ty::BOOL => Shape::Boolean,
            Kind::Int { is_signed: true, .. } => Shape::Signed,
            Kind::Int { .. } => Shape::Unsigned,
            Kind::Float { .. } => Shape::Float,
            Kind::Owner(target) => Shape::Pointer(Some(self.describe(target))),
            Kind::Array(element, count) => {
                Shape::Array { element: self.describe(element), low: 0, high: count as i64 - 1 }
            }
            Kind::Record(ref fields) => Shape::Record(
                fields
                    .iter()
                    .enumerate()
                    .map(|(index, (name, part))| member(name.clone(), *part, types.offset(ty, index)))
                    .collect(),
            ),
            Kind::Variants { tag, ref cases } => {
                let mut members = vec![member("tag".into(), tag, 0)];
                let filled = cases.iter().filter(|case| types.size(case.1) > 0);
                members.extend(
                    filled.map(|&(value, payload)| member(format!("case{value}"), payload, types.offset(ty, 1))),
                );
                Shape::Record(members)
            }
        };
        self.module.description.types[id].shape = shape;
        id
    }
}

impl Lowerer<'_, '_> {
    pub(super) fn describe(&mut self, function: &Function) {
        let mut locals: Vec<_> = self.locals.iter().map(|(&local, &address)| (local, address)).collect();
        locals.sort_by_key(|&(local, _)| local.index());
        let mut variables = Vec::new();
        for (local, address) in locals {
            let LocalData { name: Some(name), ty, .. } = &self.tree.locals[local] else { continue };
            let place = match self.b.function[address] {
                Inst::SlotAddress(slot, _) if self.output.options.keeps_variables => {
                    Some(Place::Frame(slot, 0, Vec::new()))
                }
                _ => None,
            };
            let is_parameter = function.params.contains(&local);
            variables.push(debug::Variable {
                name: name.to_string(),
                ty: self.output.describe(*ty),
                place,
                is_parameter,
            });
        }
        let result = (self.types.size(function.result) > 0).then(|| self.output.describe(function.result));
        let name = function.name.as_str().into();
        self.b.function.source = Some(Box::new(debug::Routine { name, result, variables, inlined: Vec::new() }));
    }
}
