//! Which parts of a type are managed, for generated code and, as a `TPxxLayout`, for the run time.

use std::rc::Rc;

use pxx_ir::{Linkage, Symbol};
use pxx_sema::model::{Management, Model, StructKind, TypeId, TypeKind};

use crate::unit::Unit;

/// In the order of `TPxxPartKind`.
#[derive(Clone, Copy, PartialEq)]
pub enum PartKind {
    String,
    /// With the type of its elements.
    Array(TypeId),
    Interface,
    Variant,
    /// So many values of a type that has a layout of its own.
    Nested(TypeId, u64),
}

#[derive(Clone, Copy)]
pub struct Part {
    pub offset: u64,
    pub kind: PartKind,
}

impl PartKind {
    /// Of a type that is one counted pointer.
    pub fn counted(model: &Model, ty: TypeId) -> Option<Self> {
        match &model[ty].kind {
            TypeKind::AnsiString { .. } | TypeKind::UnicodeString => Some(Self::String),
            TypeKind::DynArray(element) => Some(Self::Array(*element)),
            TypeKind::Struct(structure) if structure.kind == StructKind::ComInterface => Some(Self::Interface),
            _ => None,
        }
    }
}

fn management(model: &Model, ty: TypeId) -> Management {
    model.structure(ty).map(|structure| structure.management).unwrap_or_default()
}

fn has_operators(model: &Model, ty: TypeId) -> bool {
    let Management { initialize, finalize, add_ref, copy } = management(model, ty);
    initialize.or(finalize).or(add_ref).or(copy).is_some()
}

fn add_value(model: &Model, ty: TypeId, offset: u64, parts: &mut Vec<Part>) {
    let kind = match &model[ty].kind {
        _ if !model.is_managed(ty) => return,
        _ if let Some(counted) = PartKind::counted(model, ty) => counted,
        TypeKind::Variant => PartKind::Variant,
        TypeKind::Array(array) => PartKind::Nested(array.element, array.len),
        _ if has_operators(model, ty) => PartKind::Nested(ty, 1),
        _ => return add_fields(model, ty, offset, parts),
    };
    parts.push(Part { offset, kind });
}

fn add_fields(model: &Model, ty: TypeId, offset: u64, parts: &mut Vec<Part>) {
    let Some(structure) = model.structure(ty) else { return };
    structure.parent.into_iter().for_each(|parent| add_fields(model, parent, offset, parts));
    structure.fields.iter().for_each(|field| add_value(model, field.ty, offset + field.offset, parts));
}

impl Unit<'_> {
    /// The managed parts of a value, through nested records.
    pub fn parts(&mut self, ty: TypeId) -> Rc<[Part]> {
        let model = self.model;
        let parts = self.parts.entry(ty).or_insert_with(|| {
            let mut parts = Vec::new();
            add_value(model, ty, 0, &mut parts);
            parts.into()
        });
        parts.clone()
    }

    /// Whether a value holds, in its own bytes, a record with management operators.
    pub fn runs_operators(&mut self, ty: TypeId) -> bool {
        has_operators(self.model, ty)
            || self
                .parts(ty)
                .iter()
                .any(|part| matches!(part.kind, PartKind::Nested(inner, _) if self.runs_operators(inner)))
    }

    /// Whether a program is likely to notice when a value is released.
    pub fn has_visible_release(&mut self, ty: TypeId) -> bool {
        has_operators(self.model, ty)
            || self.parts(ty).iter().any(|part| match part.kind {
                PartKind::Nested(inner, _) => self.has_visible_release(inner),
                kind => kind == PartKind::Interface,
            })
    }

    /// Absent where the type is not managed.
    pub fn layout(&mut self, ty: TypeId) -> Option<Symbol> {
        if !self.model.is_managed(ty) {
            return None;
        }
        let is_string = PartKind::counted(self.model, ty) == Some(PartKind::String);
        let symbol = self.of_type(if is_string { TypeId::ANSISTRING } else { ty }, "layout");
        if self.made.insert(symbol) {
            let mut parts = Vec::new();
            let add = if has_operators(self.model, ty) { add_fields } else { add_value };
            add(self.model, ty, 0, &mut parts);
            self.define_layout(symbol, ty, &parts);
        }
        Some(symbol)
    }

    /// The layout of the fields of a class's instances, if any is managed.
    pub(super) fn instance_layout(&mut self, class: TypeId) -> Option<Symbol> {
        let mut parts = Vec::new();
        add_fields(self.model, class, 0, &mut parts);
        (!parts.is_empty()).then(|| {
            let symbol = self.of_type(class, "fields");
            self.define_layout(symbol, class, &parts)
        })
    }

    fn define_layout(&mut self, symbol: Symbol, ty: TypeId, parts: &[Part]) -> Symbol {
        let mut table = self.table();
        let runs_operators = has_operators(self.model, ty)
            || parts.iter().any(|part| matches!(part.kind, PartKind::Nested(inner, _) if self.runs_operators(inner)));
        table.word(self.model[ty].size);
        table.word(runs_operators);
        let Management { initialize, finalize, add_ref, copy } = management(self.model, ty);
        for operator in [initialize, finalize, add_ref, copy] {
            table.symbol(operator.map(|link| self.named(link)));
        }
        table.word(parts.len() as u64);
        for part in parts {
            let (tag, inner, number) = match part.kind {
                PartKind::String => (0, None, 0),
                PartKind::Array(element) => (1, self.layout(element), self.model[element].size),
                PartKind::Interface => (2, None, 0),
                PartKind::Variant => (3, None, 0),
                PartKind::Nested(inner, count) => (4, self.layout(inner), count),
            };
            table.word(part.offset);
            table.symbol(inner);
            table.word(number);
            table.word(tag);
        }
        self.define_table(symbol, Linkage::Shared, table)
    }
}
