//! Describes types and global variables for a debugger, in the forms that gdb prints well.
//!
//! - A long string is a pointer to its characters, and a class a pointer to a record with the inherited fields too.
//! - gdb gives every element of an array the bounds of the first, so inside an array a dynamic array is a pointer.

use pxx_ir::debug::{self, Language, Member, Place, Shape};
use pxx_sema::model::{Binding, OrdinalClass, Storage, StructKind, SymbolId, TypeId, TypeKind};

use crate::unit::Unit;

impl Unit<'_> {
    pub fn describe_globals(&mut self) {
        self.module.description.language = Language::Pascal;
        for global in &self.tree.globals {
            let variable = self.model.variable(global.variable);
            let Some(name) = self.visible_name(global.variable) else { continue };
            let place =
                matches!(variable.storage, Storage::Global { .. }).then(|| Place::Data(self.link(global.variable)));
            let ty = self.describe(variable.ty, false);
            self.module.description.globals.push(debug::Variable { name, ty, place, is_parameter: false });
        }
    }

    /// Absent for a variable that the compiler has made.
    pub fn visible_name(&self, variable: SymbolId) -> Option<String> {
        Some(self.model.text(self.model[variable].name)).filter(|name| !name.contains(['$', '.'])).map(String::from)
    }

    pub fn add_description(&mut self, name: Option<String>, size: u64, shape: Shape) -> debug::TypeId {
        self.module.description.types.push(debug::Type { name, size, shape })
    }

    pub fn describe(&mut self, ty: TypeId, is_in_array: bool) -> debug::TypeId {
        let key = (ty, is_in_array && self.holds_dynamic_array(ty));
        if let Some(&known) = self.descriptions.get(&key) {
            return known;
        }
        let name = self.model[ty].name.map(|_| self.model.describe(ty));
        // A type may contain pointers to itself.
        let id = self.add_description(name, self.model[ty].size, Shape::Unsigned);
        self.descriptions.insert(key, id);
        self.module.description.types[id].shape = self.shape_of(ty, key.1);
        id
    }

    fn holds_dynamic_array(&self, ty: TypeId) -> bool {
        match &self.model[ty].kind {
            TypeKind::DynArray(_) => true,
            TypeKind::Struct(it) if matches!(it.kind, StructKind::Record | StructKind::Object) && it.holds_managed => {
                it.fields.iter().map(|field| field.ty).chain(it.parent).any(|part| self.holds_dynamic_array(part))
            }
            _ => false,
        }
    }

    fn shape_of(&mut self, ty: TypeId, is_in_array: bool) -> Shape {
        let (model, word) = (self.model, self.word() as u64);
        let member = |name: &str, ty, offset| Member { name: name.into(), ty, offset, bits: None };
        match &model[ty].kind {
            TypeKind::Ordinal(ordinal) => match ordinal.class {
                OrdinalClass::Integer if ordinal.low < 0 => Shape::Signed,
                OrdinalClass::Integer => Shape::Unsigned,
                OrdinalClass::Boolean | OrdinalClass::CBoolean => Shape::Boolean,
                OrdinalClass::Char | OrdinalClass::WideChar => Shape::Character,
                OrdinalClass::Enum => {
                    let members = &model.ordinal(ordinal.base).expect("its base is an ordinal").members;
                    Shape::Enumeration(members.iter().map(|&(name, value)| (model.text(name).into(), value)).collect())
                }
            },
            TypeKind::Float(_) => Shape::Float,
            TypeKind::Currency | TypeKind::Comp => Shape::Signed,
            &TypeKind::Pointer { target, .. } => {
                Shape::Pointer((target != TypeId::VOID).then(|| self.describe(target, false)))
            }
            TypeKind::AnsiString { .. } => Shape::Pointer(Some(self.describe(TypeId::CHAR, false))),
            TypeKind::UnicodeString => Shape::Pointer(Some(self.describe(TypeId::WIDECHAR, false))),
            &TypeKind::Set { element, first } => {
                let high = model.ordinal(element).map_or(0, |ordinal| ordinal.high as i64);
                Shape::Set { element: self.describe(element, false), low: first.into(), high }
            }
            TypeKind::Array(array) if array.bits.is_none() => {
                let high = array.low.wrapping_add_unsigned(array.len).wrapping_sub(1);
                Shape::Array { element: self.describe(array.element, true), low: array.low, high }
            }
            &TypeKind::DynArray(element) if is_in_array => Shape::Pointer(Some(self.describe(element, true))),
            &TypeKind::DynArray(element) => Shape::CountedArray(self.describe(element, true)),
            TypeKind::ShortString { .. } | TypeKind::OpenString => {
                let high = if let TypeKind::ShortString { max } = model[ty].kind { max } else { u8::MAX };
                let characters =
                    Shape::Array { element: self.describe(TypeId::CHAR, false), low: 1, high: high.into() };
                let characters = self.add_description(None, high.into(), characters);
                Shape::Record(vec![
                    member("length", self.describe(TypeId::BYTE, false), 0),
                    member("st", characters, 1),
                ])
            }
            TypeKind::Struct(it) if it.kind == StructKind::Class => {
                let (name, fields) = (Some(model.describe(ty)), self.fields_of(ty, false));
                Shape::Pointer(Some(self.add_description(name, it.instance_size, fields)))
            }
            TypeKind::Struct(it) if matches!(it.kind, StructKind::Record | StructKind::Object) => {
                self.fields_of(ty, is_in_array)
            }
            TypeKind::Struct(_) | TypeKind::ClassRef(_) => Shape::Pointer(None),
            TypeKind::Procedure(_, binding) => {
                let code = Shape::Pointer(Some(self.add_description(None, 0, Shape::Code)));
                if *binding == Binding::Plain {
                    return code;
                }
                let code = self.add_description(None, word, code);
                Shape::Record(vec![
                    member("Code", code, 0),
                    member("Data", self.describe(TypeId::POINTER, false), word),
                ])
            }
            TypeKind::Variant => {
                let [tag, whole, real] =
                    [TypeId::WORD, TypeId::INT64, TypeId::DOUBLE].map(|ty| self.describe(ty, false));
                Shape::Record(vec![member("VType", tag, 0), member("VInt64", whole, 8), member("VDouble", real, 8)])
            }
            _ => Shape::Array { element: self.describe(TypeId::BYTE, false), low: 0, high: model[ty].size as i64 - 1 },
        }
    }

    fn fields_of(&mut self, ty: TypeId, is_in_array: bool) -> Shape {
        let model = self.model;
        let ancestry: Vec<_> = model.ancestry(ty).filter_map(|ty| model.structure(ty)).collect();
        let fields = ancestry.iter().rev().flat_map(|structure| &structure.fields).map(|field| Member {
            name: model.text(field.name).into(),
            ty: self.describe(field.ty, is_in_array),
            offset: field.offset,
            bits: field.bits.map(|bits| (bits.shift, bits.width)),
        });
        Shape::Record(fields.collect())
    }
}
