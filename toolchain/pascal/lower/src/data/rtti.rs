//! Run-time type information, in the packed records that unit TypInfo declares.
//!
//! Two words come before each `TTypeInfo`: the type's layout, and the address of the information itself, which is
//! what the `...Ref` fields of other types point at. A class's information is defined with its VMT; any other is
//! made by each unit that needs it, and merged by the linker.

use pxx_ir::{Linkage, Symbol};
use pxx_sema::model::{
    Accessor, Binding, Convention, Float, Ordinal, OrdinalClass, Param, ParamMode, Property, Signature, Stored, Struct,
    StructKind, SymbolKind, TypeId, TypeKind, Value, storage_range,
};
use pxx_sema::tree::Class;

use super::Target;
use super::table::Table;
use crate::passing::struct_kind;
use crate::runtime::vmt;
use crate::unit::{Unit, linkage};

/// How a property is read or written: `ptField` and its kin.
#[derive(Clone, Copy)]
enum Route {
    Field,
    Static,
    Virtual,
    Constant,
}

/// Values of `TFloatType`, which begins as `Float` does.
const COMP_TYPE: u8 = 3;
const CURRENCY_TYPE: u8 = 4;
const IS_INDEXED: u8 = 1 << 6;
const NO_DEFAULT: i64 = i32::MIN as i64;

/// `TOrdType`.
fn ordinal_type(size: u64, is_signed: bool) -> u8 {
    2 * size.clamp(1, 8).ilog2() as u8 + u8::from(!is_signed)
}

/// `TCallConv`.
fn convention(signature: &Signature) -> u8 {
    match signature.convention {
        Convention::Register => 0,
        Convention::Cdecl => 1,
        Convention::Pascal => 2,
        Convention::Stdcall => 3,
        Convention::Safecall => 4,
    }
}

impl<'a> Unit<'a> {
    pub(super) fn type_info(&mut self, ty: TypeId) -> Target {
        let symbol = self.of_type(ty, "info");
        if struct_kind(self.model, ty) != Some(StructKind::Class) && self.made.insert(symbol) {
            let mut data = self.table();
            self.type_data(ty, &mut data);
            self.define_info(symbol, Linkage::Shared, ty, data);
        }
        (symbol, 2 * i64::from(self.word()))
    }

    pub(super) fn type_name(&self, ty: TypeId) -> &'a str {
        self.model[ty].name.map_or("", |name| self.model.text(name))
    }

    fn unit_name(&self, ty: TypeId) -> &'a str {
        self.model[ty].unit.map_or("System", |name| self.model.text(name))
    }

    /// The address of a word that holds the address of a class's VMT: the first of its type data.
    pub(super) fn class_cell(&mut self, class: TypeId) -> Target {
        let (symbol, start) = self.type_info(class);
        (symbol, start + 2 + self.type_name(class).len().min(255) as i64)
    }

    fn reference(&mut self, ty: impl Into<Option<TypeId>>, table: &mut Table) {
        let ty = ty.into().filter(|&ty| ty != TypeId::VOID);
        table.pointer(ty.map(|ty| (self.type_info(ty).0, self.word().into())));
    }

    fn define_info(&mut self, symbol: Symbol, linkage: Linkage, ty: TypeId, mut data: Table) {
        let mut table = self.table();
        table.symbol(self.layout(ty));
        table.pointer((symbol, 2 * i64::from(self.word())));
        table.int(1, self.model.type_kind(ty));
        table.short_string(self.type_name(ty));
        data.relocations.iter_mut().for_each(|relocation| relocation.offset += table.len() as u64);
        table.relocations.append(&mut data.relocations);
        table.bytes.append(&mut data.bytes);
        self.define_table(symbol, linkage, table);
    }

    fn type_data(&mut self, ty: TypeId, data: &mut Table) {
        let model = self.model;
        match model[ty].kind {
            TypeKind::Error
            | TypeKind::Void
            | TypeKind::OpenArray(_)
            | TypeKind::UnicodeString
            | TypeKind::Variant
            | TypeKind::File(_) => {}
            TypeKind::Float(format) => data.int(1, format as u8),
            TypeKind::Comp => data.int(1, COMP_TYPE),
            TypeKind::Currency => data.int(1, CURRENCY_TYPE),
            TypeKind::ShortString { max } => data.int(1, max),
            TypeKind::OpenString => data.int(1, u8::MAX),
            TypeKind::AnsiString { code_page } => data.int(2, code_page),
            TypeKind::Ordinal(ref ordinal) => self.ordinal_data(ty, ordinal, data),
            TypeKind::Struct(ref structure) => self.struct_data(ty, structure, data),
            TypeKind::Procedure(ref signature, Binding::Method) => self.method_data(signature, data),
            TypeKind::Procedure(ref signature, _) => self.procedure_data(signature, data),
            TypeKind::Array(_) => self.array_data(ty, data),
            TypeKind::Pointer { target, .. } | TypeKind::ClassRef(target) => self.reference(target, data),
            TypeKind::Set { element, .. } => {
                data.int(1, ordinal_type(if model[ty].size <= 4 { model[ty].size } else { 1 }, false));
                data.word(model[ty].size);
                self.reference(element, data);
            }
            TypeKind::DynArray(element) => {
                data.word(model[element].size);
                self.reference(element, data);
                data.int(4, self.variant_tag(element));
                self.reference(Some(element).filter(|&element| model.is_managed(element)), data);
                data.short_string(self.unit_name(ty));
            }
        }
    }

    /// The `varXxx` that holds a value of the type, or -1.
    fn variant_tag(&self, ty: TypeId) -> i32 {
        match &self.model[ty].kind {
            TypeKind::Ordinal(ordinal) => match ordinal.class {
                OrdinalClass::Boolean | OrdinalClass::CBoolean => 11,
                _ => [16, 17, 2, 18, 3, 19, 20, 21][usize::from(ordinal_type(self.model[ty].size, ordinal.low < 0))],
            },
            TypeKind::Float(Float::Single) => 4,
            TypeKind::Float(Float::Double) => 5,
            TypeKind::Currency => 6,

            TypeKind::Variant => 12,
            TypeKind::Struct(structure) if structure.kind == StructKind::ComInterface => 13,
            TypeKind::AnsiString { .. } => 256,
            TypeKind::UnicodeString => 258,
            _ => -1,
        }
    }

    fn ordinal_data(&mut self, ty: TypeId, ordinal: &Ordinal, data: &mut Table) {
        let size = self.model[ty].size;
        data.int(1, ordinal_type(size, ordinal.low < 0));
        let bound_size = size.max(4);
        let (low, high) = if ordinal.class == OrdinalClass::CBoolean {
            storage_range(bound_size, true)
        } else {
            (ordinal.low, ordinal.high)
        };
        [low, high].into_iter().for_each(|bound| data.int(bound_size as usize, bound));
        match ordinal.class {
            OrdinalClass::Integer | OrdinalClass::Char | OrdinalClass::WideChar => {}
            OrdinalClass::Boolean | OrdinalClass::CBoolean => {
                data.word(0);
                ["False", "True", self.unit_name(ty), ""].into_iter().for_each(|name| data.short_string(name));
            }
            OrdinalClass::Enum => {
                self.reference(Some(ordinal.base).filter(|&base| base != ty), data);
                let members = self.model.ordinal(ordinal.base).map_or(&[][..], |base| &base.members);
                for &(name, _) in
                    members.iter().filter(|(_, value)| (ordinal.low..=ordinal.high).contains(&(*value).into()))
                {
                    data.short_string(self.model.text(name));
                }
                data.short_string(self.unit_name(ty));
                data.int(1, 0);
            }
        }
    }

    /// Inner arrays count as further dimensions.
    fn array_data(&mut self, ty: TypeId, data: &mut Table) {
        let (mut element, mut count, mut indices) = (ty, 1, Vec::new());
        while let TypeKind::Array(array) = self.model[element].kind {
            (element, count) = (array.element, count * array.len);
            indices.push(array.index);
        }
        data.word(self.model[ty].size);
        data.word(count);
        self.reference(element, data);
        data.int(1, indices.len() as u64);
        indices.into_iter().for_each(|index| self.reference(index, data));
    }

    fn struct_data(&mut self, ty: TypeId, structure: &Struct, data: &mut Table) {
        match structure.kind {
            StructKind::Class => unreachable!("a class's information is defined with its VMT"),
            StructKind::Record | StructKind::Object => {
                let (managed, mut managed_data) = (self.of_type(ty, "managed_info"), self.table());
                managed_data.word(0);
                self.field_data(ty, true, &mut managed_data);
                self.define_info(managed, Linkage::Shared, ty, managed_data);
                data.pointer((managed, 2 * i64::from(self.word())));
                self.field_data(ty, false, data);
            }
            StructKind::ComInterface | StructKind::CorbaInterface => {
                let is_com = structure.kind == StructKind::ComInterface;
                self.reference(structure.parent, data);
                data.int(
                    1,
                    u8::from(structure.guid.is_some()) | u8::from(!is_com && structure.guid_text.is_some()) << 3,
                );
                data.bytes.extend(structure.guid.unwrap_or_default());
                data.short_string(self.unit_name(ty));
                if !is_com {
                    data.short_string(structure.guid_text.map_or("", |text| self.model.text(text)));
                }
                data.int(2, 0);
            }
            StructKind::Helper => {
                self.reference(structure.parent, data);
                self.reference(structure.extends, data);
                data.int(2, 0);
                data.short_string(self.unit_name(ty));
                data.int(2, 0);
            }
        }
    }

    /// An object's parent counts as its first field.
    fn field_data(&mut self, ty: TypeId, only_managed: bool, data: &mut Table) {
        let structure = self.structure(ty);
        let own = structure.fields.iter().map(|field| (field.ty, field.offset));
        let all = structure.parent.map(|parent| (parent, 0)).into_iter().chain(own);
        let fields: Vec<_> = all.filter(|&(ty, _)| !only_managed || self.model.is_managed(ty)).collect();
        data.int(4, self.model[ty].size);
        data.int(4, fields.len() as u64);
        for (ty, offset) in fields {
            self.reference(ty, data);
            data.word(offset);
        }
    }

    /// Its `TParamFlags`, and its type or that of its elements.
    fn param_info(&self, param: &Param) -> (u16, TypeId) {
        let (var, constant, array, address, reference, out, const_ref) = (1, 2, 4, 8, 16, 32, 64);
        let mode = match param.mode {
            ParamMode::Value => 0,
            ParamMode::Const => constant,
            ParamMode::ConstRef => const_ref,
            ParamMode::Var => var,
            ParamMode::Out => out,
        };
        match &self.model[param.ty].kind {
            TypeKind::OpenArray(element) => (mode | array | reference, *element),
            TypeKind::Struct(structure) if !matches!(structure.kind, StructKind::Record | StructKind::Object) => {
                (mode | address, param.ty)
            }
            _ => (mode, param.ty),
        }
    }

    fn procedure_data(&mut self, signature: &Signature, data: &mut Table) {
        data.bytes.extend([0, convention(signature)]);
        self.reference(signature.result, data);
        data.int(1, signature.params.len() as u64);
        for param in &signature.params {
            let (flags, ty) = self.param_info(param);
            data.int(2, flags);
            self.reference(ty, data);
            data.short_string(self.model.text(param.name));
        }
    }

    /// Self is listed as the first parameter.
    fn method_data(&mut self, signature: &Signature, data: &mut Table) {
        const HIDDEN_SELF: u16 = 1 << 7 | 1 << 9;
        let declared = signature.params.iter().map(|param| (self.param_info(param), self.model.text(param.name)));
        let params: Vec<_> = [((HIDDEN_SELF, TypeId::POINTER), "$self")].into_iter().chain(declared).collect();
        data.bytes.extend([signature.result.is_some().into(), params.len() as u8]);
        for &((flags, ty), name) in &params {
            data.int(2, flags);
            data.short_string(name);
            data.short_string(if ty == TypeId::VOID { "" } else { self.type_name(ty) });
        }
        if let Some(result) = signature.result {
            data.short_string(self.type_name(result));
            self.reference(result, data);
        }
        data.int(1, convention(signature));
        params.into_iter().for_each(|((_, ty), _)| self.reference(ty, data));
    }

    pub(super) fn define_class_info(&mut self, class: &Class) -> Target {
        let (model, structure, mut data) = (self.model, self.structure(class.ty), self.table());
        data.symbol(self.vmt(class.ty));
        self.reference(structure.parent, &mut data);
        data.int(2, structure.published.len() as u64);
        data.short_string(self.unit_name(class.ty));
        data.int(2, class.properties.len() as u64);
        for &symbol in &class.properties {
            let SymbolKind::Property(property) = &model[symbol].kind else { unreachable!("it is a property") };
            let name = model.text(model[symbol].name);
            let position = structure.published.iter().position(|&other| model.text(other).eq_ignore_ascii_case(name));
            self.property_info(property, position.unwrap_or_default(), &mut data);
            data.short_string(name);
        }
        let target = self.type_info(class.ty);
        self.define_info(target.0, linkage(class.reach), class.ty, data);
        target
    }

    /// A `TPropInfo` up to its name.
    fn property_info(&mut self, property: &Property, position: usize, data: &mut Table) {
        self.reference(property.ty, data);
        let read = self.accessor(property.read, false, data);
        let write = self.accessor(property.write, false, data);
        let stored = match property.stored {
            Stored::Constant(is_stored) => self.accessor(None, is_stored, data),
            Stored::Computed(accessor) => self.accessor(Some(accessor), false, data),
        };
        let index = property.index.as_ref().map(|index| if let Value::Int(index) = index.value { index } else { 0 });
        data.int(4, index.unwrap_or(0));
        data.int(4, property.default.unwrap_or(NO_DEFAULT));
        data.int(2, position as u64);
        data.int(1, read as u8 | (write as u8) << 2 | (stored as u8) << 4 | index.map_or(0, |_| IS_INDEXED));
    }

    fn accessor(&mut self, accessor: Option<Accessor>, otherwise: bool, data: &mut Table) -> Route {
        match accessor {
            Some(Accessor::Field(field)) => {
                data.word(field.offset);
                Route::Field
            }
            Some(Accessor::Routine(routine)) if let Some(slot) = self.model.routine(routine).slot => {
                data.word((vmt::CLASS_METHODS + slot as i32) * self.word());
                Route::Virtual
            }
            Some(Accessor::Routine(routine)) => {
                data.symbol(self.link(routine));
                Route::Static
            }
            Some(Accessor::Variable(..)) | None => {
                data.word(otherwise);
                Route::Constant
            }
        }
    }
}
