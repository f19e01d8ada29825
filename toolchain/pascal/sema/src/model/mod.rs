//! The types and symbols of one compilation: those the unit declares, and those it has read from headers.
//!
//! Ids mean nothing outside the compilation, and their order depends on what was looked up first.
//! What is the same everywhere is a type's `key` and a symbol's `link`.

mod builtin;
mod display;
mod symbol;
mod types;
mod value;

use std::ops::Index;

use pxx_base::{Arena, Machine, Name, Names, define_id, wire};

pub use builtin::storage_range;
pub use symbol::*;
pub use types::*;
pub use value::*;

pub(crate) const TYPE_SPACE: wire::Space = 16;
pub(crate) const SYMBOL_SPACE: wire::Space = 17;
pub(crate) const SCOPE_SPACE: wire::Space = 18;
pub(crate) const TEMPLATE_SPACE: wire::Space = 19;

define_id!(TypeId, space = TYPE_SPACE);
define_id!(SymbolId, space = SYMBOL_SPACE);
define_id!(
    /// A table of names. Only sema looks inside.
    ScopeId,
    space = SCOPE_SPACE
);
define_id!(
    /// The source of a generic. Only sema looks inside.
    TemplateId,
    space = TEMPLATE_SPACE
);

pub struct Model {
    pub machine: Machine,
    pub names: Names,
    pub types: Arena<TypeId, Type>,
    pub symbols: Arena<SymbolId, Symbol>,
}

impl Index<TypeId> for Model {
    type Output = Type;

    fn index(&self, id: TypeId) -> &Type {
        &self.types[id]
    }
}

impl Index<SymbolId> for Model {
    type Output = Symbol;

    fn index(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id]
    }
}

impl Model {
    pub fn text(&self, name: Name) -> &str {
        self.names.text(name)
    }

    pub fn pointer_bytes(&self) -> u64 {
        self.machine.pointer_bytes.into()
    }

    /// SizeInt, and the type that narrower integers are promoted to.
    pub fn native_int(&self) -> TypeId {
        if self.pointer_bytes() == 8 { TypeId::INT64 } else { TypeId::LONGINT }
    }

    pub fn native_unsigned(&self) -> TypeId {
        if self.pointer_bytes() == 8 { TypeId::QWORD } else { TypeId::LONGWORD }
    }

    pub fn ordinal(&self, ty: TypeId) -> Option<&Ordinal> {
        match &self[ty].kind {
            TypeKind::Ordinal(ordinal) => Some(ordinal),
            _ => None,
        }
    }

    pub fn structure(&self, ty: TypeId) -> Option<&Struct> {
        match &self[ty].kind {
            TypeKind::Struct(structure) => Some(structure),
            _ => None,
        }
    }

    /// Whether widening a value of the type copies its top bit.
    pub fn is_signed(&self, ty: TypeId) -> bool {
        match &self[ty].kind {
            TypeKind::Ordinal(ordinal) => ordinal.low < 0,
            kind => matches!(kind, TypeKind::Currency | TypeKind::Comp),
        }
    }

    /// The type itself, then its parent, and so on.
    pub fn ancestry(&self, ty: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::successors(Some(ty), |&ty| self.structure(ty)?.parent)
    }

    /// Whether values of the type need initialising, copying and finalising by the run-time library.
    pub fn is_managed(&self, ty: TypeId) -> bool {
        match &self[ty].kind {
            TypeKind::AnsiString { .. } | TypeKind::UnicodeString | TypeKind::DynArray(_) | TypeKind::Variant => true,
            TypeKind::Array(array) => self.is_managed(array.element),
            TypeKind::Struct(structure) => match structure.kind {
                StructKind::Record | StructKind::Object => structure.holds_managed,
                kind => kind == StructKind::ComInterface,
            },
            _ => false,
        }
    }

    /// The ordinal of the type's member of Free Pascal's TTypeKind.
    pub fn type_kind(&self, ty: TypeId) -> u8 {
        match &self[ty].kind {
            TypeKind::Error | TypeKind::Void => 0,
            TypeKind::Ordinal(ordinal) => match ordinal.class {
                OrdinalClass::Integer if self[ty].size < 8 => 1,
                OrdinalClass::Integer => 19 + u8::from(ordinal.low >= 0),
                OrdinalClass::Char => 2,
                OrdinalClass::Enum => 3,
                OrdinalClass::WideChar => 17,
                OrdinalClass::Boolean | OrdinalClass::CBoolean => 18,
            },
            TypeKind::Float(_) | TypeKind::Currency | TypeKind::Comp => 4,
            TypeKind::Set { .. } => 5,
            TypeKind::Procedure(_, Binding::Method) => 6,
            TypeKind::ShortString { .. } | TypeKind::OpenString => 7,
            TypeKind::AnsiString { .. } => 9,

            TypeKind::Variant => 11,
            TypeKind::Array(_) | TypeKind::OpenArray(_) => 12,
            TypeKind::Struct(structure) => match structure.kind {
                StructKind::Record => 13,
                StructKind::ComInterface => 14,
                StructKind::Class => 15,
                StructKind::Object => 16,
                StructKind::CorbaInterface => 22,
                StructKind::Helper => 26,
            },
            TypeKind::DynArray(_) => 21,
            TypeKind::Procedure(..) => 23,
            TypeKind::UnicodeString => 24,
            TypeKind::File(_) => 27,
            TypeKind::ClassRef(_) => 28,
            TypeKind::Pointer { .. } => 29,
        }
    }

    /// The variable that the tree names. Panics on any other symbol.
    pub fn variable_align(&self, id: SymbolId) -> u32 {
        let Variable { ty, least_align, .. } = *self.variable(id);
        self[ty].align.max(least_align.into())
    }

    pub fn variable(&self, id: SymbolId) -> &Variable {
        match &self[id].kind {
            SymbolKind::Variable(variable) => variable,
            other => panic!("not a variable: {other:?}"),
        }
    }

    /// The routine that the tree names. Panics on any other symbol.
    pub fn routine(&self, id: SymbolId) -> &Routine {
        match &self[id].kind {
            SymbolKind::Routine(routine) => routine,
            other => panic!("not a routine: {other:?}"),
        }
    }
}
