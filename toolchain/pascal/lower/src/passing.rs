//! How values are held, and how they travel between routines.
//!
//! A *scalar* fits one IR value. Anything else is an *aggregate*, and is handled by its address.
//! The arguments of a call are, where there are any: the address for an aggregate result, Self, the parameters,
//! and the frame of the enclosing routine.

use pxx_ir::{Abi, Aggregate, Scalar, Type};
use pxx_sema::model::{
    Binding, Convention, Float, Model, Param, ParamMode, Receiver, Routine, RoutineKind, Signature, StructKind, TypeId,
    TypeKind,
};
use smallvec::SmallVec;

/// Free Pascal passes `const` records up to this size in registers, so they cannot change during the call.
const LARGEST_CONST_COPY: u64 = 16;
/// No C convention looks at the fields of a larger struct.
const LARGEST_CLASSIFIED: u64 = 64;

pub fn pointer(model: &Model) -> Type {
    if model.pointer_bytes() == 8 { Type::I64 } else { Type::I32 }
}

#[inline]
pub fn scalar(model: &Model, ty: TypeId) -> Option<Scalar> {
    let ty = &model[ty];
    let signed = match &ty.kind {
        TypeKind::Ordinal(ordinal) => ordinal.low < 0,
        TypeKind::Float(Float::Single) => return Some(Scalar::F32),
        TypeKind::Float(Float::Double) => return Some(Scalar::F64),
        TypeKind::Float(Float::Extended) => return Some(Scalar::F80),
        TypeKind::Currency | TypeKind::Comp => true,
        TypeKind::Set { .. } if matches!(ty.size, 1 | 2 | 4 | 8) => false,
        TypeKind::Struct(structure) if !matches!(structure.kind, StructKind::Record | StructKind::Object) => false,
        TypeKind::Pointer { .. }
        | TypeKind::DynArray(_)
        | TypeKind::AnsiString { .. }
        | TypeKind::UnicodeString
        | TypeKind::ClassRef(_)
        | TypeKind::Procedure(_, Binding::Plain) => false,
        _ => return None,
    };
    Some(Scalar::int(ty.size as u32, signed))
}

pub fn struct_kind(model: &Model, ty: TypeId) -> Option<StructKind> {
    model.structure(ty).map(|structure| structure.kind)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Scalar(Scalar),
    /// The routine works on the caller's memory.
    Address,
    /// By address, and the routine makes a copy.
    Copied,
    /// As C passes a struct.
    Struct,
    /// The address, then an array's highest index or a string's greatest length.
    Open,
}

pub fn passing(model: &Model, convention: Convention, param: &Param) -> Passing {
    let ty = &model[param.ty];
    match (&ty.kind, param.mode) {
        (TypeKind::OpenArray(_) | TypeKind::OpenString, _) => Passing::Open,
        (TypeKind::Void, _) | (_, ParamMode::Var | ParamMode::Out | ParamMode::ConstRef) => Passing::Address,
        _ if let Some(scalar) = scalar(model, param.ty) => Passing::Scalar(scalar),
        _ if is_c_struct(model, convention, param.ty) => Passing::Struct,
        (_, ParamMode::Value) => Passing::Copied,
        (TypeKind::Struct(_) | TypeKind::Procedure(..), _)
            if ty.size <= LARGEST_CONST_COPY && !model.is_managed(param.ty) =>
        {
            Passing::Copied
        }
        _ => Passing::Address,
    }
}

fn is_c_struct(model: &Model, convention: Convention, ty: TypeId) -> bool {
    convention == Convention::Cdecl
        && struct_kind(model, ty) == Some(StructKind::Record)
        && model[ty].size > 0
        && !model.is_managed(ty)
}

fn c_struct(model: &Model, ty: TypeId) -> Aggregate {
    fn collect(model: &Model, ty: TypeId, offset: u64, fields: &mut Vec<(u32, Scalar)>) {
        match (&model[ty].kind, scalar(model, ty)) {
            (_, Some(scalar)) => fields.push((offset as u32, scalar)),
            (TypeKind::Struct(record), _) if record.fields.iter().all(|field| field.bits.is_none()) => {
                record.fields.iter().for_each(|field| collect(model, field.ty, offset + field.offset, fields));
            }
            (TypeKind::Array(array), _) if array.bits.is_none() && model[array.element].size > 0 => {
                let stride = model[array.element].size;
                (0..array.len).for_each(|index| collect(model, array.element, offset + index * stride, fields));
            }
            _ => fields.extend((0..model[ty].size).map(|byte| ((offset + byte) as u32, Scalar::U8))),
        }
    }
    let mut fields = Vec::new();
    if model[ty].size <= LARGEST_CLASSIFIED {
        collect(model, ty, 0, &mut fields);
    }
    let align = model.structure(ty).map_or(model[ty].align, |record| record.c_align);
    Aggregate { size: model[ty].size as u32, align, fields }
}

/// A routine as the IR sees it.
#[derive(Clone)]
pub struct Prototype {
    pub params: SmallVec<[Type; 8]>,
    pub result: Type,
    /// The first parameter is the address of an aggregate result.
    pub has_result_address: bool,
    pub abi: Abi,
}

impl Prototype {
    pub fn new(model: &Model, signature: &Signature, has_receiver: bool) -> Self {
        let (pointer, mut abi) = (pointer(model), Abi::default());
        let result = signature.result.and_then(|ty| scalar(model, ty)).map_or(Type::Void, Scalar::ty);
        let aggregate = signature.result.filter(|_| result == Type::Void);
        abi.result = aggregate.filter(|&ty| is_c_struct(model, signature.convention, ty)).map(|ty| c_struct(model, ty));
        let mut params = SmallVec::from_elem(pointer, usize::from(aggregate.is_some()) + usize::from(has_receiver));
        for param in &signature.params {
            match passing(model, signature.convention, param) {
                Passing::Scalar(scalar) => params.push(scalar.ty()),
                Passing::Address | Passing::Copied => params.push(pointer),
                Passing::Open => params.extend([pointer; 2]),
                Passing::Struct => {
                    abi.aggregates.push((params.len() as u32, c_struct(model, param.ty)));
                    params.push(pointer);
                }
            }
        }
        abi.fixed_args = signature.varargs.then_some(params.len() as u32);
        Self { params, result, has_result_address: aggregate.is_some(), abi }
    }

    /// A record among the further arguments of a variadic call travels as a struct too.
    pub fn with_arguments(mut self, model: &Model, signature: &Signature, types: impl Iterator<Item = TypeId>) -> Self {
        for (position, ty) in (self.params.len() as u32..).zip(types.skip(signature.params.len())) {
            self.abi
                .aggregates
                .extend(is_c_struct(model, Convention::Cdecl, ty).then(|| (position, c_struct(model, ty))));
        }
        self
    }

    /// A class's constructor returns Self, and an object's True; after `Fail` they return zero.
    pub fn of_routine(model: &Model, routine: &Routine) -> Self {
        let mut prototype = Self::new(model, &routine.signature, routine.receiver != Receiver::None);
        prototype.params.extend(routine.parent.map(|_| pointer(model)));
        match (routine.kind, routine.receiver) {
            (RoutineKind::Constructor, Receiver::Value(_)) => prototype.result = pointer(model),
            (RoutineKind::Constructor, Receiver::Address(ty)) if struct_kind(model, ty) == Some(StructKind::Object) => {
                prototype.result = Type::I32;
            }
            _ => {}
        }
        prototype
    }

    /// As callers see it, which under `safecall` is not as its body does.
    pub fn outward(model: &Model, routine: &Routine) -> Self {
        let mut prototype = Self::of_routine(model, routine);
        if is_safecall(routine) {
            prototype.params.drain(..usize::from(prototype.has_result_address));
            prototype.params.extend(routine.signature.result.map(|_| pointer(model)));
            (prototype.result, prototype.has_result_address) = (Type::I32, false);
        }
        prototype
    }
}

pub fn is_safecall(routine: &Routine) -> bool {
    routine.signature.convention == Convention::Safecall
        && routine.kind == RoutineKind::Plain
        && routine.parent.is_none()
}
