//! Types as memory has them. A record is laid out as in C, so other languages can share it.

use std::cell::{Cell, OnceCell};
use std::ops::{Index, IndexMut};

use pxx_base::{Arena, Machine, Map, define_id};
use pxx_ir::Scalar;

use crate::tree::FunctionId;

define_id!(Ty);

impl Ty {
    pub const VOID: Ty = Ty::at(0);
    pub const BOOL: Ty = Ty::at(1);
    /// An address, or an unsigned number of its size.
    pub const WORD: Ty = Ty::at(2);
    pub const I32: Ty = Ty::at(3);
    pub const I64: Ty = Ty::at(4);
    pub const F32: Ty = Ty::at(5);
    pub const F64: Ty = Ty::at(6);
    /// An address, then a count.
    pub const SLICE: Ty = Ty::at(7);
}

#[derive(Clone)]
pub enum Kind {
    /// Of up to 64 bits, or of 128.
    Int {
        bits: u32,
        is_signed: bool,
    },
    Float {
        bits: u32,
    },
    /// The only pointer to a value on the heap.
    Owner(Ty),
    Record(Vec<(String, Ty)>),
    Array(Ty, u64),
    /// A tag, then the payload of the case that has that tag.
    Variants {
        tag: Ty,
        cases: Vec<(i64, Ty)>,
    },
}

/// Functions that take a scalar itself, and the address of anything else.
#[derive(Clone, Copy, Default)]
pub struct Hooks {
    /// Runs before the parts are dropped.
    pub drop: Option<FunctionId>,
    pub retain: Option<FunctionId>,
    /// Takes two addresses, also of scalars, and replaces the comparison of the parts.
    pub equal: Option<FunctionId>,
}

pub struct Type {
    pub name: String,
    pub kind: Kind,
    pub hooks: Hooks,
    layout: OnceCell<Layout>,
    is_being_laid_out: Cell<bool>,
}

#[derive(Default)]
struct Layout {
    size: u64,
    align: u32,
    /// Of each field, or the one of every payload.
    offsets: Vec<u64>,
    holds_itself: bool,
}

/// A type may be declared before its parts are known, so it is laid out when its size is first asked for.
pub struct Types {
    pub machine: Machine,
    all: Arena<Ty, Type>,
    ints: Map<(u32, bool), Ty>,
}

impl Index<Ty> for Types {
    type Output = Type;

    fn index(&self, ty: Ty) -> &Type {
        &self.all[ty]
    }
}

impl IndexMut<Ty> for Types {
    fn index_mut(&mut self, ty: Ty) -> &mut Type {
        &mut self.all[ty]
    }
}

impl Types {
    pub fn new(machine: Machine) -> Types {
        let mut types = Types { machine, all: Arena::default(), ints: Map::default() };
        types.declare("void");
        types.add("bool", Kind::Int { bits: 1, is_signed: false });
        types.int(types.word_bits(), false);
        types.int(32, true);
        types.int(64, true);
        types.add("f32", Kind::Float { bits: 32 });
        types.add("f64", Kind::Float { bits: 64 });
        types.add("slice", Kind::Record(vec![("ptr".into(), Ty::WORD), ("len".into(), Ty::WORD)]));
        types
    }

    pub fn word_bits(&self) -> u32 {
        u32::from(self.machine.pointer_bytes) * 8
    }

    pub fn add(&mut self, name: impl Into<String>, kind: Kind) -> Ty {
        let (hooks, layout, is_being_laid_out) = Default::default();
        self.all.push(Type { name: name.into(), kind, hooks, layout, is_being_laid_out })
    }

    /// An empty record, until it is given its kind.
    pub fn declare(&mut self, name: impl Into<String>) -> Ty {
        self.add(name, Kind::Record(Vec::new()))
    }

    pub fn int(&mut self, bits: u32, is_signed: bool) -> Ty {
        if let Some(&ty) = self.ints.get(&(bits, is_signed)) {
            return ty;
        }
        let ty = self.add(format!("{}{bits}", if is_signed { 'i' } else { 'u' }), Kind::Int { bits, is_signed });
        self.ints.insert((bits, is_signed), ty);
        ty
    }

    /// The bits of an integer type, and whether it is signed.
    pub fn as_int(&self, ty: Ty) -> Option<(u32, bool)> {
        if let Kind::Int { bits, is_signed } = self[ty].kind { Some((bits, is_signed)) } else { None }
    }

    pub fn is_float(&self, ty: Ty) -> bool {
        matches!(self[ty].kind, Kind::Float { .. })
    }

    pub fn is_signed(&self, ty: Ty) -> bool {
        self.as_int(ty).is_some_and(|(_, is_signed)| is_signed)
    }

    pub fn is_wide(&self, ty: Ty) -> bool {
        self.as_int(ty).is_some_and(|(bits, _)| bits > 64)
    }

    /// The bits of the least and the greatest value of an integer type.
    pub fn limits(&self, ty: Ty) -> (i128, i128) {
        match self.as_int(ty) {
            Some((bits @ 1.., true)) => (-1 << (bits - 1), !(-1 << (bits - 1))),
            Some((bits @ 1.., false)) => (0, (u128::MAX >> (128 - bits)) as i128),
            _ => (0, 0),
        }
    }

    /// The low bits of a number, extended as the type says.
    pub fn wrap(&self, ty: Ty, value: i128) -> i128 {
        match self.as_int(ty) {
            Some((bits @ 1.., true)) => value << (128 - bits) >> (128 - bits),
            Some(_) => value & self.limits(ty).1,
            None => value,
        }
    }

    pub fn scalar(&self, ty: Ty) -> Option<Scalar> {
        match self[ty].kind {
            Kind::Int { bits: bits @ ..=64, is_signed } => {
                Some(Scalar::int(bits.div_ceil(8).next_power_of_two(), is_signed))
            }
            Kind::Float { bits } => Some(if bits == 32 { Scalar::F32 } else { Scalar::F64 }),
            Kind::Owner(_) => self.scalar(Ty::WORD),
            _ => None,
        }
    }

    pub fn size(&self, ty: Ty) -> u64 {
        self.layout(ty).size
    }

    pub fn align(&self, ty: Ty) -> u32 {
        self.layout(ty).align
    }

    pub fn offset(&self, ty: Ty, field: usize) -> u64 {
        self.layout(ty).offsets[field]
    }

    /// Whether it has no size, as it contains itself or a type that does.
    pub fn holds_itself(&self, ty: Ty) -> bool {
        self[ty].is_being_laid_out.get() || self.layout(ty).holds_itself
    }

    /// The types that lie directly in it.
    pub fn parts(&self, ty: Ty) -> Vec<Ty> {
        match &self[ty].kind {
            Kind::Record(fields) => fields.iter().map(|field| field.1).collect(),
            Kind::Variants { cases, .. } => cases.iter().map(|case| case.1).collect(),
            &Kind::Array(element, _) => vec![element],
            _ => Vec::new(),
        }
    }

    pub fn needs_drop(&self, ty: Ty) -> bool {
        let owns = self[ty].hooks.drop.is_some() || matches!(self[ty].kind, Kind::Owner(_));
        owns || self.parts(ty).into_iter().any(|part| self.needs_drop(part))
    }

    fn layout(&self, ty: Ty) -> &Layout {
        self[ty].layout.get_or_init(|| {
            self[ty].is_being_laid_out.set(true);
            let holds_itself = self.parts(ty).into_iter().any(|part| self.holds_itself(part));
            self[ty].is_being_laid_out.set(false);
            if holds_itself { Layout { holds_itself, align: 1, ..Layout::default() } } else { self.lay_out(ty) }
        })
    }

    fn lay_out(&self, ty: Ty) -> Layout {
        let plain = |size, align| Layout { size, align, ..Layout::default() };
        let in_a_row = |parts: Vec<(u64, u32)>| {
            let mut layout = plain(0, 1);
            for (size, align) in parts {
                let offset = layout.size.next_multiple_of(align.into());
                layout.offsets.push(offset);
                (layout.size, layout.align) = (offset.saturating_add(size).min(1 << 62), layout.align.max(align));
            }
            Layout { size: layout.size.next_multiple_of(layout.align.into()), ..layout }
        };
        let measures = || self.parts(ty).into_iter().map(|part| (self.size(part), self.align(part)));
        match (&self[ty].kind, self.scalar(ty).map(Scalar::bytes)) {
            (_, Some(8)) => plain(8, self.machine.c_align_of_8_bytes.into()),
            (_, Some(bytes)) => plain(bytes.into(), bytes),
            (&Kind::Array(element, count), _) => {
                plain(self.size(element).saturating_mul(count).min(1 << 62), self.align(element))
            }
            (Kind::Record(_), _) => in_a_row(measures().collect()),
            (&Kind::Variants { tag, .. }, _) => {
                let largest = measures().fold((0, 1), |most, part| (most.0.max(part.0), most.1.max(part.1)));
                in_a_row(vec![(self.size(tag), self.align(tag)), largest])
            }
            _ => plain(16, 16),
        }
    }
}
