//! The types of one program. Few are chosen, so that each is used often.

use super::Generator;

pub type TypeId = usize;
pub const INTEGER: TypeId = 0;
pub const BOOLEAN: TypeId = 1;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Integer {
        bits: u32,
        is_signed: bool,
    },
    Boolean,
    Float,
    /// Of at most 12 characters if it is short, and otherwise of not many more than 60.
    Text {
        is_short: bool,
    },
    /// Of 0 to one less than this.
    Set(usize),
    Record(Vec<(String, TypeId)>),
    /// A specialised generic record with a field `Value`.
    Generic(TypeId),
    Array {
        low: i32,
        length: usize,
        element: TypeId,
    },
    /// Never empty.
    Dynamic(TypeId),
    /// Holds an integer or a string.
    Variant {
        is_text: bool,
    },
    /// Never nil. It has a field `Value` and a virtual method.
    Class {
        value: TypeId,
    },
    /// Never nil, and never changed.
    Interface {
        value: TypeId,
    },
}

#[derive(Clone)]
pub struct Type {
    pub name: String,
    pub kind: Kind,
    pub feature: &'static str,
}

/// Signed and unsigned, from 8 bits to 64.
pub const INTEGERS: [&str; 8] = ["ShortInt", "Byte", "SmallInt", "Word", "LongInt", "DWord", "Int64", "QWord"];
const SIMPLE: [&str; 7] = ["Single", "Double", "AnsiString", "ShortString", "UnicodeString", "set", "Variant"];
const COMPOSED: [&str; 6] = ["record", "generic record", "array", "dynamic array", "class", "interface"];

pub fn kind_names() -> impl Iterator<Item = &'static str> {
    INTEGERS.into_iter().chain(["Boolean"]).chain(SIMPLE).chain(COMPOSED)
}

impl Generator {
    pub(super) fn choose_types(&mut self) {
        let mut wanted = vec!["LongInt", "Boolean"];
        wanted.extend((0..self.random.between(1, 2)).map(|_| self.random.pick(&INTEGERS)));
        wanted.extend((0..self.random.between(0, 2)).map(|_| self.random.pick(&SIMPLE)));
        wanted.extend(self.random.percent(40).then_some("record"));
        wanted.extend((0..self.random.between(0, 2)).map(|_| self.random.pick(&COMPOSED)));
        for feature in wanted {
            if self.types.iter().all(|ty| ty.feature != feature) || ["record", "array"].contains(&feature) {
                let ty = self.new_type(feature);
                self.types.push(ty);
                self.support(self.types.len() - 1);
            }
        }
    }

    fn new_type(&mut self, feature: &'static str) -> Type {
        let (any, has_name) = (self.favoured_type(), !["ShortString", "set"].contains(&feature));
        let kind = match feature {
            _ if let Some(index) = INTEGERS.iter().position(|name| *name == feature) => {
                Kind::Integer { bits: 8 << (index / 2), is_signed: index.is_multiple_of(2) }
            }
            "Boolean" => Kind::Boolean,
            "Single" | "Double" => Kind::Float,
            "AnsiString" | "ShortString" | "UnicodeString" => Kind::Text { is_short: !has_name },
            "set" => Kind::Set(self.random.pick(&[8, 16, 32, 64, 100, 256])),
            "Variant" => Kind::Variant { is_text: self.random.percent(50) },
            "record" => {
                Kind::Record((0..self.random.between(2, 4)).map(|_| (self.name("F"), self.any_type())).collect())
            }
            "generic record" => Kind::Generic(any),
            "array" => {
                let length = if self.is_scalar(any) { self.random.pick(&[2, 3, 4, 8, 19]) } else { 2 };
                Kind::Array { low: self.random.pick(&[0, 0, 1, -3]), length, element: any }
            }
            "dynamic array" => Kind::Dynamic(if self.has_default(any) { any } else { INTEGER }),
            "class" => Kind::Class { value: any },
            _ => Kind::Interface { value: any },
        };
        let name = if has_name && !COMPOSED.contains(&feature) { feature.into() } else { self.name("T") };
        Type { name, kind, feature }
    }

    pub(super) fn any_type(&mut self) -> TypeId {
        self.random.below(self.types.len())
    }

    /// The later ones are the richer.
    pub(super) fn favoured_type(&mut self) -> TypeId {
        if self.types.is_empty() { INTEGER } else { self.any_type().max(self.any_type()) }
    }

    pub(super) fn type_where(&mut self, is_wanted: impl Fn(&Kind) -> bool) -> Option<TypeId> {
        let wanted: Vec<_> = (0..self.types.len()).filter(|&ty| is_wanted(&self.types[ty].kind)).collect();
        self.random.pick_any(&wanted)
    }

    pub(super) fn integer_type(&mut self) -> TypeId {
        self.type_where(|kind| matches!(kind, Kind::Integer { .. })).unwrap_or(INTEGER)
    }

    pub(super) fn is_scalar(&self, ty: TypeId) -> bool {
        matches!(self.types[ty].kind, Kind::Integer { .. } | Kind::Boolean | Kind::Float)
    }

    /// The types of the parts that lie in the value itself.
    pub(super) fn parts(&self, ty: TypeId) -> Vec<TypeId> {
        match &self.types[ty].kind {
            Kind::Record(fields) => fields.iter().map(|(_, ty)| *ty).collect(),
            Kind::Generic(element) | Kind::Array { element, .. } => vec![*element],
            _ => Vec::new(),
        }
    }

    pub(super) fn holds(&self, ty: TypeId, is_wanted: &impl Fn(&Kind) -> bool) -> bool {
        is_wanted(&self.types[ty].kind) || self.parts(ty).iter().any(|&part| self.holds(part, is_wanted))
    }

    /// Whether zeroed memory is a value that the program may use. Just those types also have `=`.
    pub(super) fn has_default(&self, ty: TypeId) -> bool {
        use Kind::*;
        !self.holds(ty, &|kind| matches!(kind, Dynamic(_) | Variant { .. } | Class { .. } | Interface { .. }))
    }
}
