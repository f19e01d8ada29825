//! Reading and writing properties.

use pxx_base::Span;

use super::{Given, Group, Subject};
use crate::checker::Checker;
use crate::model::*;
use crate::tree::*;

#[derive(Clone)]
pub struct PropertyUse {
    pub symbol: SymbolId,
    pub subject: Subject,
    pub args: Vec<Given>,
    pub span: Span,
}

impl Checker<'_> {
    pub fn property_of(&self, used: &PropertyUse) -> &Property {
        match &self.model[used.symbol].kind {
            SymbolKind::Property(property) => property,
            _ => panic!("not a property"),
        }
    }

    pub fn read_property(&mut self, used: PropertyUse) -> ExprId {
        let Property { read, ty, .. } = *self.property_of(&used);
        let value = match read {
            _ if self.is_unevaluated || ty == TypeId::ERROR => return self.node(ExprKind::Zero, ty, used.span),
            None => {
                return self.fail(used.span, format!("the property `{}` cannot be read", self.name_of(used.symbol)));
            }
            Some(Accessor::Routine(getter)) => self.call_accessor(getter, used, None),
            Some(stored) => self.accessor_place(stored, &used),
        };
        let value = if self.is_error(value) { value } else { self.reinterpret(value, ty) };
        self.property_reads.insert(value);
        value
    }

    pub fn write_property(&mut self, used: PropertyUse, value: Given) -> ExprId {
        let Property { write, ty, .. } = *self.property_of(&used);
        match write {
            _ if ty == TypeId::ERROR => self.failed(used.span),
            None => self.fail(used.span, format!("the property `{}` is read-only", self.name_of(used.symbol))),
            Some(Accessor::Routine(setter)) => self.call_accessor(setter, used, Some(value)),
            Some(stored) => {
                let place = self.accessor_place(stored, &used);
                let assignment = self.assign(place, value);
                self.effect(vec![assignment], used.span)
            }
        }
    }

    fn accessor_place(&mut self, accessor: Accessor, used: &PropertyUse) -> ExprId {
        match accessor {
            Accessor::Field(field) => self.field_of(used.subject, field, used.span),
            Accessor::Variable(variable, offset) => {
                let (whole, ty) = (self.variable(variable, used.span), self.property_of(used).ty);
                if offset == 0 && self.ty(whole) == ty { whole } else { self.field(whole, offset, ty) }
            }
            Accessor::Routine(_) => unreachable!("the callers call routines"),
        }
    }

    fn call_accessor(&mut self, routine: SymbolId, mut used: PropertyUse, value: Option<Given>) -> ExprId {
        let property = self.property_of(&used).clone();
        if property.params.iter().skip(used.args.len()).any(|param| param.default.is_none()) {
            let message =
                format!("the property `{}` needs {} index(es)", self.name_of(used.symbol), property.params.len());
            return self.fail(used.span, message);
        }
        let has_indices = !property.params.is_empty();
        let defaults = property.params.into_iter().skip(used.args.len()).filter_map(|param| param.default);
        for Constant { value, ty } in defaults.chain(property.index) {
            used.args.push(Given::Value(self.constant(value, ty, used.span)));
        }
        used.args.extend(value);
        let mut group = Group { candidates: [routine].as_slice().into(), subject: used.subject, span: used.span };
        // An index of another type goes to an overload of the accessor.
        if let Some(owner) = self.model[routine].owner.filter(|_| has_indices) {
            let name = self.folded(self.model[routine].name);
            let last = self.find_in(self.structure(owner).members, name).unwrap_or(routine);
            let others = self.overloads(last).filter(|&other| other != routine);
            group.candidates.extend(others.filter(|&other| matches!(self.model[other].kind, SymbolKind::Routine(_))));
        }
        self.call_group(&group, used.args, used.span)
    }
}
