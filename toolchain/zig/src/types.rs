//! Zig's types. Equal shapes are one type.

use std::collections::BTreeSet;
use std::ops::Index;
use std::rc::Rc;

use num_bigint::BigInt;
use pxx_base::{Arena, Map, define_id};
use pxx_typed::Ty;

use crate::calls::InstanceId;
use crate::constants::Const;
use crate::containers::ContainerId;
use crate::syntax::{Name, Reach};
use crate::{Checker, Flow};

define_id!(Type);

/// In the order of `SIMPLE`, and then of `Types::new`.
impl Type {
    pub const VOID: Type = Type::at(0);
    pub const BOOL: Type = Type::at(1);
    pub const NORETURN: Type = Type::at(2);
    pub const TYPE: Type = Type::at(3);
    pub const COMPTIME_INT: Type = Type::at(4);
    pub const COMPTIME_FLOAT: Type = Type::at(5);
    pub const NULL: Type = Type::at(6);
    pub const UNDEFINED: Type = Type::at(7);
    pub const ENUM_LITERAL: Type = Type::at(8);
    pub const OPAQUE: Type = Type::at(9);
    pub const GENERIC: Type = Type::at(10);
    pub const USIZE: Type = Type::at(11);
    pub const U8: Type = Type::at(12);
    pub const ANYERROR: Type = Type::at(13);
    pub const TEXT: Type = Type::at(14);
}

/// The name of each, and its case of `std.builtin.Type`.
const SIMPLE: [(&str, &str); 11] = [
    ("void", "void"),
    ("bool", "bool"),
    ("noreturn", "noreturn"),
    ("type", "type"),
    ("comptime_int", "comptime_int"),
    ("comptime_float", "comptime_float"),
    ("@TypeOf(null)", "null"),
    ("@TypeOf(undefined)", "undefined"),
    ("@Type(.enum_literal)", "enum_literal"),
    ("anyopaque", "opaque"),
    ("generic function", "fn"),
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    Simple {
        name: &'static str,
        case: &'static str,
    },
    /// `usize` and C's types have an alias, which makes them types of their own.
    Int {
        bits: u32,
        is_signed: bool,
        alias: Option<Name>,
    },
    Float(u32),
    Pointer(Pointer),
    Array(Array),
    Optional(Type),
    Errors(Errors),
    Fallible {
        errors: Type,
        payload: Type,
    },
    Function {
        params: Vec<Type>,
        result: Type,
    },
    /// A tuple, or the type of a struct literal that was given none.
    Anonymous {
        fields: Rc<[Field]>,
        is_tuple: bool,
    },
    Container(ContainerId),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub reach: Reach,
    pub is_const: bool,
    pub to: Type,
    pub sentinel: Option<Const>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Array {
    pub element: Type,
    pub count: usize,
    pub sentinel: Option<Const>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Errors {
    Any,
    Listed(BTreeSet<usize>),
    Inferred(InstanceId),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Field {
    pub name: Name,
    pub ty: Type,
    /// The number of an enum's field, or the value of a `comptime` field, which takes no room.
    pub fixed: Option<Const>,
}

#[derive(Default)]
pub struct Types {
    shapes: Arena<Type, Shape>,
    by_shape: Map<Shape, Type>,
    /// Absent while it is being laid out.
    pub layouts: Map<Type, Option<Ty>>,
    /// Where each field of a struct is among those of its layout.
    pub slots: Map<Type, Vec<usize>>,
    comptime_only: Map<Type, bool>,
    /// The code of an error is one more than its position.
    pub errors: Vec<Name>,
}

impl Index<Type> for Types {
    type Output = Shape;

    fn index(&self, ty: Type) -> &Shape {
        &self.shapes[ty]
    }
}

impl Types {
    pub fn new(word_bits: u32) -> Types {
        let mut types = Types::default();
        for (name, case) in SIMPLE {
            types.intern(Shape::Simple { name, case });
        }
        types.intern(Shape::Int { bits: word_bits, is_signed: false, alias: Some("usize".into()) });
        types.int(8, false);
        types.intern(Shape::Errors(Errors::Any));
        types.pointer(Reach::Slice, true, Type::U8);
        types
    }

    pub fn intern(&mut self, shape: Shape) -> Type {
        *self.by_shape.entry(shape).or_insert_with_key(|shape| self.shapes.push(shape.clone()))
    }

    pub fn int(&mut self, bits: u32, is_signed: bool) -> Type {
        self.intern(Shape::Int { bits, is_signed, alias: None })
    }

    /// The smallest integer type that has both numbers.
    pub fn fitting(&mut self, least: &BigInt, most: &BigInt) -> Type {
        let is_signed = *least < BigInt::ZERO;
        let bits = |number: &BigInt| if *number < BigInt::ZERO { (!number).bits() } else { number.bits() };
        self.int(bits(least).max(bits(most)) as u32 + u32::from(is_signed), is_signed)
    }

    pub fn pointer(&mut self, reach: Reach, is_const: bool, to: Type) -> Type {
        self.intern(Shape::Pointer(Pointer { reach, is_const, to, sentinel: None }))
    }

    pub fn array(&mut self, element: Type, count: usize, sentinel: Option<Const>) -> Type {
        self.intern(Shape::Array(Array { element, count, sentinel }))
    }

    pub fn tuple(&mut self, parts: impl Iterator<Item = (Type, Option<Const>)>) -> Type {
        let fields =
            parts.zip(0..).map(|((ty, fixed), index): (_, u32)| Field { name: index.to_string().into(), ty, fixed });
        self.intern(Shape::Anonymous { fields: fields.collect(), is_tuple: true })
    }

    pub fn error_code(&mut self, name: &Name) -> usize {
        1 + self.errors.iter().position(|known| known == name).unwrap_or_else(|| {
            self.errors.push(name.clone());
            self.errors.len() - 1
        })
    }

    pub fn error_set(&mut self, codes: impl IntoIterator<Item = usize>) -> Type {
        self.intern(Shape::Errors(Errors::Listed(codes.into_iter().collect())))
    }

    pub fn as_int(&self, ty: Type) -> Option<(u32, bool)> {
        if let Shape::Int { bits, is_signed, .. } = self[ty] { Some((bits, is_signed)) } else { None }
    }

    pub fn as_pointer(&self, ty: Type) -> Option<Pointer> {
        if let Shape::Pointer(pointer) = &self[ty] { Some(pointer.clone()) } else { None }
    }

    pub fn as_array(&self, ty: Type) -> Option<Array> {
        if let Shape::Array(array) = &self[ty] { Some(array.clone()) } else { None }
    }

    /// What a single-item pointer points to.
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        self.as_pointer(ty).filter(|pointer| pointer.reach == Reach::One).map(|pointer| pointer.to)
    }

    pub fn is_integer(&self, ty: Type) -> bool {
        ty == Type::COMPTIME_INT || self.as_int(ty).is_some()
    }

    pub fn is_float(&self, ty: Type) -> bool {
        ty == Type::COMPTIME_FLOAT || matches!(self[ty], Shape::Float(_))
    }

    pub fn is_number(&self, ty: Type) -> bool {
        self.is_integer(ty) || self.is_float(ty)
    }

    pub fn is_errors(&self, ty: Type) -> bool {
        matches!(self[ty], Shape::Errors(_))
    }

    pub fn is_function(&self, ty: Type) -> bool {
        ty == Type::GENERIC || matches!(self[ty], Shape::Function { .. })
    }

    pub fn is_tuple(&self, ty: Type) -> bool {
        matches!(self[ty], Shape::Anonymous { is_tuple: true, .. })
    }

    /// The payload of an optional or of an error union.
    pub fn payload(&self, ty: Type) -> Option<Type> {
        if let Shape::Optional(payload) | Shape::Fallible { payload, .. } = self[ty] { Some(payload) } else { None }
    }

    /// Without any optionals and error unions around it.
    pub fn core(&self, ty: Type) -> Type {
        self.payload(ty).map_or(ty, |payload| self.core(payload))
    }

    /// The least and the greatest value of an integer type.
    pub fn range(&self, ty: Type) -> Option<(BigInt, BigInt)> {
        let (bits, is_signed) = self.as_int(ty)?;
        let beyond = BigInt::from(1) << bits.saturating_sub(is_signed.into());
        Some((if is_signed && bits > 0 { -&beyond } else { BigInt::ZERO }, beyond - 1))
    }

    pub fn holds(&self, ty: Type, number: &BigInt) -> bool {
        self.range(ty).is_none_or(|(least, most)| (least..=most).contains(number))
    }

    /// Whether every value of the integer type `inner` is one of `outer`.
    pub fn covers(&self, outer: Type, inner: Type) -> bool {
        self.range(inner).is_some_and(|(least, most)| self.holds(outer, &least) && self.holds(outer, &most))
    }

    pub fn wrap(&self, ty: Type, number: BigInt) -> BigInt {
        let Some((least, most)) = self.range(ty) else { return number };
        ((number - &least) & (most - &least)) + least
    }
}

impl Checker<'_> {
    /// The type that a name such as `u8` always stands for.
    pub fn primitive(&mut self, name: &Name) -> Flow<Option<Type>> {
        let word = self.tree.types.word_bits();
        let aliased = |bits, is_signed| Shape::Int { bits, is_signed, alias: Some(name.clone()) };
        let shape = match &**name {
            "anyerror" => Shape::Errors(Errors::Any),
            "f32" => Shape::Float(32),
            "f64" => Shape::Float(64),
            "f16" | "f80" | "f128" | "c_longdouble" => return self.refuse(format!("`{name}`")),
            "usize" | "c_ulong" => aliased(word, false),
            "isize" | "c_long" => aliased(word, true),
            "c_char" => aliased(8, self.tree.types.machine.c_char_is_signed),
            "c_short" | "c_ushort" => aliased(16, &**name == "c_short"),
            "c_int" | "c_uint" => aliased(32, &**name == "c_int"),
            "c_longlong" | "c_ulonglong" => aliased(64, &**name == "c_longlong"),
            _ => match name.strip_prefix(['i', 'u']).and_then(|digits| digits.parse::<u16>().ok()) {
                Some(bits) => Shape::Int { bits: bits.into(), is_signed: name.starts_with('i'), alias: None },
                None => match SIMPLE.into_iter().find(|simple| simple.0 == &**name) {
                    Some((name, case)) => Shape::Simple { name, case },
                    None => return Ok(None),
                },
            },
        };
        Ok(Some(self.types.intern(shape)))
    }

    /// Whether its values exist only at compile time.
    pub fn is_comptime_only(&mut self, ty: Type) -> Flow<bool> {
        if let Some(&known) = self.types.comptime_only.get(&ty) {
            return Ok(known);
        }
        let parts = match self.types[ty].clone() {
            Shape::Simple { .. } => return Ok(![Type::VOID, Type::BOOL, Type::NORETURN, Type::OPAQUE].contains(&ty)),
            Shape::Function { .. } => return Ok(true),
            Shape::Int { .. } | Shape::Float(_) | Shape::Errors(_) => return Ok(false),
            Shape::Pointer(pointer) if matches!(self.types[pointer.to], Shape::Function { .. }) => return Ok(false),
            Shape::Container(_) if self.is_incomplete(ty) => return Ok(false),
            Shape::Pointer(Pointer { to: part, .. })
            | Shape::Array(Array { element: part, .. })
            | Shape::Optional(part)
            | Shape::Fallible { payload: part, .. } => return self.deeper(|this| this.is_comptime_only(part)),
            Shape::Anonymous { .. } | Shape::Container(_) => self.fields(ty)?,
        };
        self.types.comptime_only.insert(ty, false);
        for field in parts.iter().filter(|field| field.fixed.is_none()) {
            if self.deeper(|this| this.is_comptime_only(field.ty))? {
                self.types.comptime_only.insert(ty, true);
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn show(&self, ty: Type) -> String {
        let ending = |sentinel: &Option<Const>, ty| {
            sentinel.as_ref().map_or(String::new(), |it| format!(":{}", self.show_constant(ty, it)))
        };
        match &self.types[ty] {
            Shape::Simple { name, .. } => name.to_string(),
            Shape::Int { alias: Some(alias), .. } => alias.to_string(),
            Shape::Int { bits, is_signed, .. } => format!("{}{bits}", if *is_signed { 'i' } else { 'u' }),
            Shape::Float(bits) => format!("f{bits}"),
            Shape::Pointer(Pointer { reach, is_const, to, sentinel }) => {
                let start = match reach {
                    Reach::One => "*".into(),
                    Reach::Many => format!("[*{}]", ending(sentinel, *to)),
                    Reach::Slice => format!("[{}]", ending(sentinel, *to)),
                };
                format!("{start}{}{}", if *is_const { "const " } else { "" }, self.show(*to))
            }
            Shape::Array(it) => format!("[{}{}]{}", it.count, ending(&it.sentinel, it.element), self.show(it.element)),
            Shape::Optional(payload) => format!("?{}", self.show(*payload)),
            Shape::Errors(Errors::Any) => "anyerror".into(),
            Shape::Errors(Errors::Inferred(instance)) => format!(
                "@typeInfo(@typeInfo(@TypeOf({})).@\"fn\".return_type.?).error_union.error_set",
                self.functions.instances[*instance].name
            ),
            Shape::Errors(Errors::Listed(codes)) => {
                let mut names: Vec<_> = codes.iter().map(|code| &*self.types.errors[code - 1]).collect();
                names.sort_unstable();
                format!("error{{{}}}", names.join(","))
            }
            Shape::Fallible { errors, payload } => format!("{}!{}", self.show(*errors), self.show(*payload)),
            Shape::Function { params, result } => {
                let params: Vec<_> = params.iter().map(|&param| self.show(param)).collect();
                format!("fn ({}) {}", params.join(", "), self.show(*result))
            }
            Shape::Anonymous { fields, .. } if fields.is_empty() => "@TypeOf(.{})".into(),
            Shape::Anonymous { fields, is_tuple } => {
                let show = |field: &Field| {
                    let name = if *is_tuple { String::new() } else { format!("{}: ", field.name) };
                    let plain = name + &self.show(field.ty);
                    let fixed = field
                        .fixed
                        .as_ref()
                        .map(|it| format!("comptime {plain} = {}", self.show_constant(field.ty, it)));
                    fixed.unwrap_or(plain)
                };
                format!("struct {{ {} }}", fields.iter().map(show).collect::<Vec<_>>().join(", "))
            }
            Shape::Container(id) => self.containers[*id].name.clone(),
        }
    }

    /// As in the name of a type.
    pub fn show_constant(&self, ty: Type, constant: &Const) -> String {
        match constant {
            Const::Int(truth) if ty == Type::BOOL => (*truth != BigInt::ZERO).to_string(),
            Const::Int(number) => self.enum_name(ty, constant).map_or(number.to_string(), |name| format!(".{name}")),
            Const::Type(ty) => self.show(*ty),
            Const::Tag(name) => format!(".{name}"),
            Const::Null => "null".into(),
            _ => "...".into(),
        }
    }
}
