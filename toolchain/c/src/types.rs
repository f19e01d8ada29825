//! C's types. Each is interned, so two are the same exactly where their ids are.

use std::rc::Rc;

use pxx_base::{Arena, Machine, Map, define_id};
use pxx_ir::{Scalar, Type};

use crate::records::Record;
use crate::tree::LocalId;

define_id!(TypeId);
define_id!(RecordId);

/// A type with its qualifiers. Those of an array are its element's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ty {
    id: TypeId,
    pub qualifiers: Qualifiers,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Qualifiers {
    pub is_const: bool,
    pub is_volatile: bool,
}

impl Ty {
    pub const VOID: Ty = Ty::at(0);
    pub const BOOL: Ty = Ty::at(1);
    pub const CHAR: Ty = Ty::at(2);
    pub const SCHAR: Ty = Ty::at(3);
    pub const UCHAR: Ty = Ty::at(4);
    pub const SHORT: Ty = Ty::at(5);
    pub const USHORT: Ty = Ty::at(6);
    pub const INT: Ty = Ty::at(7);
    pub const UINT: Ty = Ty::at(8);
    pub const LONG: Ty = Ty::at(9);
    pub const ULONG: Ty = Ty::at(10);
    pub const LLONG: Ty = Ty::at(11);
    pub const ULLONG: Ty = Ty::at(12);
    pub const FLOAT: Ty = Ty::at(13);
    pub const DOUBLE: Ty = Ty::at(14);
    pub const LDOUBLE: Ty = Ty::at(15);

    const fn at(index: usize) -> Ty {
        Ty { id: TypeId::at(index), qualifiers: Qualifiers { is_const: false, is_volatile: false } }
    }

    pub fn plain(self) -> Ty {
        Ty { qualifiers: Qualifiers::default(), ..self }
    }

    /// Among arithmetic types, the later of two holds at least as much. An unsigned one follows its signed one.
    pub fn order(self) -> usize {
        pxx_base::Id::index(self.id)
    }

    /// For `int` and the wider integers.
    pub fn unsigned(self) -> Ty {
        Ty::at(self.order().next_multiple_of(2))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Kind {
    Void,
    Integer(&'static str, Scalar),
    Float(&'static str, Scalar),
    Pointer(Ty),
    Array(Ty, Length),
    Function(Rc<Signature>),
    Record(RecordId),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Length {
    Fixed(u64),
    Unknown,
    /// The local holds the array's size in bytes.
    Variable(LocalId),
}

#[derive(PartialEq, Eq, Hash)]
pub struct Signature {
    pub result: Ty,
    /// Absent without a prototype.
    pub params: Option<Vec<Ty>>,
    pub is_variadic: bool,
}

pub struct Types<'a> {
    pub machine: Machine,
    pub records: Arena<RecordId, Record<'a>>,
    kinds: Arena<TypeId, Kind>,
    ids: Map<Kind, TypeId>,
}

impl<'a> Types<'a> {
    pub fn new(machine: Machine) -> Self {
        let long = u32::from(machine.pointer_bytes);
        let integers = [
            ("_Bool", 1, false),
            ("char", 1, machine.c_char_is_signed),
            ("signed char", 1, true),
            ("unsigned char", 1, false),
            ("short", 2, true),
            ("unsigned short", 2, false),
            ("int", 4, true),
            ("unsigned int", 4, false),
            ("long", long, true),
            ("unsigned long", long, false),
            ("long long", 8, true),
            ("unsigned long long", 8, false),
        ];
        let mut kinds = vec![Kind::Void];
        kinds.extend(integers.map(|(name, bytes, is_signed)| Kind::Integer(name, Scalar::int(bytes, is_signed))));
        let widest = if machine.has_float80 { Scalar::F80 } else { Scalar::F64 };
        kinds.extend(
            [("float", Scalar::F32), ("double", Scalar::F64), ("long double", widest)]
                .map(|(name, scalar)| Kind::Float(name, scalar)),
        );
        Types { machine, records: Arena::default(), kinds: kinds.into(), ids: Map::default() }
    }

    pub fn kind(&self, ty: Ty) -> &Kind {
        &self.kinds[ty.id]
    }

    pub fn intern(&mut self, kind: Kind) -> Ty {
        Ty { id: *self.ids.entry(kind).or_insert_with_key(|kind| self.kinds.push(kind.clone())), ..Ty::VOID }
    }

    pub fn pointer_to(&mut self, target: Ty) -> Ty {
        self.intern(Kind::Pointer(target))
    }

    pub fn qualified(&mut self, ty: Ty, more: Qualifiers) -> Ty {
        if more == Qualifiers::default() {
            return ty;
        }
        if let Kind::Array(element, length) = *self.kind(ty) {
            let element = self.qualified(element, more);
            return self.intern(Kind::Array(element, length));
        }
        let Qualifiers { is_const, is_volatile } = ty.qualifiers;
        Ty {
            qualifiers: Qualifiers {
                is_const: is_const || more.is_const,
                is_volatile: is_volatile || more.is_volatile,
            },
            ..ty
        }
    }

    pub fn ptrdiff(&self) -> Ty {
        if self.machine.pointer_bytes == 8 { Ty::LONG } else { Ty::INT }
    }

    pub fn size_t(&self) -> Ty {
        self.ptrdiff().unsigned()
    }

    pub fn is_integer(&self, ty: Ty) -> bool {
        matches!(self.kind(ty), Kind::Integer(..))
    }

    pub fn is_float(&self, ty: Ty) -> bool {
        matches!(self.kind(ty), Kind::Float(..))
    }

    pub fn is_arithmetic(&self, ty: Ty) -> bool {
        self.is_integer(ty) || self.is_float(ty)
    }

    pub fn is_signed(&self, ty: Ty) -> bool {
        matches!(self.kind(ty), Kind::Integer(name, scalar) if scalar.is_signed() || name.starts_with("long"))
    }

    pub fn target(&self, pointer: Ty) -> Option<Ty> {
        if let Kind::Pointer(target) = *self.kind(pointer) { Some(target) } else { None }
    }

    pub fn signature(&self, function: Ty) -> Option<Rc<Signature>> {
        if let Kind::Function(signature) = self.kind(function) { Some(signature.clone()) } else { None }
    }

    pub fn record(&self, ty: Ty) -> Option<&Record<'a>> {
        if let Kind::Record(record) = *self.kind(ty) { Some(&self.records[record]) } else { None }
    }

    pub fn is_aggregate(&self, ty: Ty) -> bool {
        matches!(self.kind(ty), Kind::Array(..) | Kind::Record(_))
    }

    /// The element of an array of any depth, or else the type itself.
    pub fn innermost(&self, ty: Ty) -> Ty {
        if let Kind::Array(element, _) = *self.kind(ty) { self.innermost(element) } else { ty }
    }

    pub fn scalar(&self, ty: Ty) -> Option<Scalar> {
        match *self.kind(ty) {
            Kind::Integer(_, scalar) | Kind::Float(_, scalar) => Some(scalar),
            Kind::Pointer(_) => self.scalar(self.size_t()),
            _ => None,
        }
    }

    pub fn word(&self) -> Type {
        if self.machine.pointer_bytes == 8 { Type::I64 } else { Type::I32 }
    }

    /// Absent where the type is incomplete, or its size is known only at run time.
    pub fn size(&self, ty: Ty) -> Option<u64> {
        match *self.kind(ty) {
            Kind::Array(element, Length::Fixed(count)) => self.size(element)?.checked_mul(count),
            Kind::Record(record) => self.records[record].size,
            _ => self.scalar(ty).map(|scalar| u64::from(scalar.bytes().next_multiple_of(self.align(ty)))),
        }
    }

    pub fn align(&self, ty: Ty) -> u32 {
        match (self.kind(ty), self.scalar(ty)) {
            (&Kind::Array(element, _), _) => self.align(element),
            (&Kind::Record(record), _) => self.records[record].align,
            (_, Some(Scalar::F80)) if self.machine.pointer_bytes == 8 => 16,
            (_, Some(scalar)) if scalar.bytes() >= 8 => self.machine.c_align_of_8_bytes.into(),
            (_, scalar) => scalar.map_or(1, Scalar::bytes),
        }
    }

    /// An integer as the type holds it: extended to 64 bits as its sign says.
    pub fn wrap(&self, ty: Ty, value: i64) -> i64 {
        if ty.plain() == Ty::BOOL {
            (value != 0).into()
        } else {
            self.scalar(ty).map_or(value, |scalar| scalar.extend(value))
        }
    }

    pub fn are_compatible(&self, a: Ty, b: Ty) -> bool {
        a.qualifiers == b.qualifiers
            && match (self.kind(a), self.kind(b)) {
                _ if a == b => true,
                (&Kind::Pointer(a), &Kind::Pointer(b)) => self.are_compatible(a, b),
                (Kind::Array(_, Length::Fixed(a)), Kind::Array(_, Length::Fixed(b))) if a != b => false,
                (&Kind::Array(a, _), &Kind::Array(b, _)) => self.are_compatible(a, b),
                (Kind::Function(a), Kind::Function(b)) => {
                    let are_alike = |(a, b): (&Vec<Ty>, &Vec<Ty>)| {
                        a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.are_compatible(a, b))
                    };
                    self.are_compatible(a.result, b.result)
                        && a.is_variadic == b.is_variadic
                        && a.params.as_ref().zip(b.params.as_ref()).is_none_or(are_alike)
                }
                _ => false,
            }
    }

    /// As C writes it.
    pub fn describe(&self, ty: Ty) -> String {
        self.declare(ty, String::new()).trim().into()
    }

    fn declare(&self, ty: Ty, inner: String) -> String {
        let qualifiers = [(ty.qualifiers.is_const, "const "), (ty.qualifiers.is_volatile, "volatile ")];
        let qualifiers: String = qualifiers.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect();
        let guarded = if inner.starts_with('*') { format!("({inner})") } else { inner.clone() };
        match self.kind(ty) {
            Kind::Void => format!("{qualifiers}void {inner}"),
            Kind::Integer(name, _) | Kind::Float(name, _) => format!("{qualifiers}{name} {inner}"),
            &Kind::Record(record) => {
                let Record { is_union, tag, .. } = self.records[record];
                format!("{qualifiers}{} {} {inner}", if is_union { "union" } else { "struct" }, tag.unwrap_or("{...}"))
            }
            &Kind::Pointer(target) => self.declare(target, format!("*{qualifiers}{inner}")),
            &Kind::Array(element, Length::Fixed(count)) => self.declare(element, format!("{guarded}[{count}]")),
            &Kind::Array(element, _) => self.declare(element, format!("{guarded}[]")),
            Kind::Function(signature) => {
                let params = signature.params.iter().flatten().map(|&param| self.describe(param));
                let params: Vec<_> = params.chain(signature.is_variadic.then(|| "...".into())).collect();
                self.declare(signature.result, format!("{guarded}({})", params.join(", ")))
            }
        }
    }
}
