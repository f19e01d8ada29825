//! Questions about types, and the types that expressions need but no declaration names.

use pxx_base::Name;
use pxx_syntax::Switch;

use crate::checker::Checker;
use crate::model::*;

/// What the rules of the language tell apart in a type. Unlike a [`TypeKind`] it borrows nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Error,
    Void,
    Integer,
    Boolean,
    CBoolean,
    Char,
    WideChar,
    Enum,
    Float(Float),
    Currency,
    Comp,
    Nil,
    Pointer(TypeId),
    Set(TypeId),
    Array(TypeId),
    DynArray(TypeId),
    OpenArray(TypeId),
    Short,
    Ansi(u16),
    Unicode,
    Variant,
    Record,
    Object,
    Class,
    Interface,
    Helper,
    ClassRef(TypeId),
    Procedure(Binding),
    File(File),
}

impl Shape {
    pub fn is_ordinal(self) -> bool {
        self.is_boolean() || self.is_char() || matches!(self, Shape::Integer | Shape::Enum)
    }

    pub fn is_boolean(self) -> bool {
        matches!(self, Shape::Boolean | Shape::CBoolean)
    }

    pub fn is_char(self) -> bool {
        matches!(self, Shape::Char | Shape::WideChar)
    }

    pub fn is_real(self) -> bool {
        matches!(self, Shape::Float(_) | Shape::Currency | Shape::Comp)
    }

    pub fn is_number(self) -> bool {
        self == Shape::Integer || self.is_real()
    }

    pub fn is_string(self) -> bool {
        matches!(self, Shape::Short | Shape::Ansi(_) | Shape::Unicode)
    }

    pub fn is_pointer(self) -> bool {
        matches!(self, Shape::Pointer(_) | Shape::Nil)
    }

    /// Whether `nil` is a value, held in one pointer.
    pub fn is_reference(self) -> bool {
        use Shape::*;
        matches!(self, Nil | Pointer(_) | Class | Interface | ClassRef(_) | DynArray(_) | Procedure(Binding::Plain))
    }

    /// Of any kind of array.
    pub fn element(self) -> Option<TypeId> {
        match self {
            Shape::Array(element) | Shape::DynArray(element) | Shape::OpenArray(element) => Some(element),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Derived {
    Pointer,
    OpenArray,
    DynArray,
    ClassRef,
    /// Holds every value of the element type up to 255.
    Set,
}

impl Checker<'_> {
    pub fn shape(&self, ty: TypeId) -> Shape {
        match &self.model[ty].kind {
            TypeKind::Error => Shape::Error,
            TypeKind::Void => Shape::Void,
            TypeKind::Ordinal(ordinal) => match ordinal.class {
                OrdinalClass::Integer => Shape::Integer,
                OrdinalClass::Boolean => Shape::Boolean,
                OrdinalClass::CBoolean => Shape::CBoolean,
                OrdinalClass::Char => Shape::Char,
                OrdinalClass::WideChar => Shape::WideChar,
                OrdinalClass::Enum => Shape::Enum,
            },
            TypeKind::Float(float) => Shape::Float(*float),
            TypeKind::Currency => Shape::Currency,
            TypeKind::Comp => Shape::Comp,
            TypeKind::Pointer { .. } if ty == TypeId::NIL => Shape::Nil,
            TypeKind::Pointer { target, .. } => Shape::Pointer(*target),
            TypeKind::Set { element, .. } => Shape::Set(*element),
            TypeKind::Array(array) => Shape::Array(array.element),
            TypeKind::DynArray(element) => Shape::DynArray(*element),
            TypeKind::OpenArray(element) => Shape::OpenArray(*element),
            TypeKind::ShortString { .. } | TypeKind::OpenString => Shape::Short,
            TypeKind::AnsiString { code_page } => Shape::Ansi(*code_page),
            TypeKind::UnicodeString => Shape::Unicode,
            TypeKind::Variant => Shape::Variant,
            TypeKind::Struct(structure) => match structure.kind {
                StructKind::Record => Shape::Record,
                StructKind::Object => Shape::Object,
                StructKind::Class => Shape::Class,
                StructKind::ComInterface | StructKind::CorbaInterface => Shape::Interface,
                StructKind::Helper => Shape::Helper,
            },
            TypeKind::ClassRef(class) => Shape::ClassRef(*class),
            TypeKind::Procedure(_, binding) => Shape::Procedure(*binding),
            TypeKind::File(file) => Shape::File(*file),
        }
    }

    pub fn size(&self, ty: TypeId) -> u64 {
        self.model[ty].size
    }

    /// The least and greatest value of an ordinal type.
    pub fn range(&self, ty: TypeId) -> (i128, i128) {
        self.model.ordinal(ty).map_or((0, 0), |ordinal| (ordinal.low, ordinal.high))
    }

    pub fn range_holds(&self, outer: TypeId, inner: TypeId) -> bool {
        let (outer, inner) = (self.range(outer), self.range(inner));
        outer.0 <= inner.0 && inner.1 <= outer.1
    }

    pub fn base(&self, ty: TypeId) -> TypeId {
        self.model.ordinal(ty).map_or(ty, |ordinal| ordinal.base)
    }

    pub fn array(&self, ty: TypeId) -> Option<Array> {
        match self.model[ty].kind {
            TypeKind::Array(array) => Some(array),
            _ => None,
        }
    }

    /// Of a procedural or `reference to` type.
    pub fn signature(&self, ty: TypeId) -> Option<&Signature> {
        match &self.model[ty].kind {
            TypeKind::Procedure(signature, _) => Some(signature),
            TypeKind::Struct(reference) => Some(&self.model.routine(reference.invoke?).signature),
            _ => None,
        }
    }

    /// Panics on a type with no members.
    pub fn structure(&self, ty: TypeId) -> &Struct {
        self.model.structure(ty).expect("the type has members")
    }

    pub fn structure_mut(&mut self, ty: TypeId) -> &mut Struct {
        match &mut self.model.types[ty].kind {
            TypeKind::Struct(structure) => structure,
            _ => panic!("the type has members"),
        }
    }

    pub fn is_com_interface(&self, ty: TypeId) -> bool {
        self.model.structure(ty).is_some_and(|structure| structure.kind == StructKind::ComInterface)
    }

    /// Char or WideChar, for a pointer to one or a static or open array of them.
    pub fn char_inside(&self, ty: TypeId) -> Option<Shape> {
        match self.shape(ty) {
            Shape::Pointer(inner) | Shape::Array(inner) | Shape::OpenArray(inner) => {
                Some(self.shape(inner)).filter(|shape| shape.is_char())
            }
            _ => None,
        }
    }

    /// The type of a string's characters.
    pub fn char_of(&self, string: TypeId) -> TypeId {
        if self.shape(string) == Shape::Unicode { TypeId::WIDECHAR } else { TypeId::CHAR }
    }

    /// What the keyword `string` means here.
    pub fn default_string(&self) -> TypeId {
        match (self.has(Switch::LongStrings), self.has(Switch::UnicodeStrings)) {
            (false, _) => TypeId::SHORTSTRING,
            (true, false) => TypeId::ANSISTRING,
            (true, true) => TypeId::UNICODESTRING,
        }
    }

    /// The generations between a type and its ancestor.
    pub fn descent(&self, ty: TypeId, ancestor: TypeId) -> Option<usize> {
        let members = self.model.structure(ancestor)?.members;
        self.model.ancestry(ty).position(|ty| self.model.structure(ty).is_some_and(|own| own.members == members))
    }

    /// Whether a variable of one type can stand for a variable of the other.
    pub fn same_type(&self, a: TypeId, b: TypeId) -> bool {
        use TypeKind::*;
        self.model[a].key == self.model[b].key
            || match (&self.model[a].kind, &self.model[b].kind) {
                (Error, _) | (_, Error) => true,
                (Ordinal(x), Ordinal(y)) => {
                    (x.class, x.low, x.high, self.size(a)) == (y.class, y.low, y.high, self.size(b))
                        && (x.class != OrdinalClass::Enum || x.base == y.base)
                }
                (Float(x), Float(y)) => x == y,
                (Currency, Currency) | (Comp, Comp) | (UnicodeString, UnicodeString) | (Variant, Variant) => true,
                (Pointer { target: x, .. }, Pointer { target: y, .. }) => {
                    x == y || (*x != a && *y != b && self.same_type(*x, *y))
                }
                (Set { element: x, first }, Set { element: y, first: other }) => {
                    (first, self.size(a)) == (other, self.size(b)) && self.same_type(*x, *y)
                }
                (Array(x), Array(y)) => {
                    (x.low, x.len, x.bits) == (y.low, y.len, y.bits) && self.same_type(x.element, y.element)
                }
                (DynArray(x), DynArray(y)) | (OpenArray(x), OpenArray(y)) | (ClassRef(x), ClassRef(y)) => {
                    self.same_type(*x, *y)
                }
                (ShortString { max: x }, ShortString { max: y }) => x == y,
                (AnsiString { code_page: x }, AnsiString { code_page: y }) => x == y,
                (Struct(x), Struct(y)) => x.members == y.members,
                (Procedure(x, binding), Procedure(y, other)) => binding == other && self.same_signature(x, y),
                (File(crate::model::File::Typed(x)), File(crate::model::File::Typed(y))) => self.same_type(*x, *y),
                (File(x), File(y)) => x == y,
                _ => false,
            }
    }

    pub fn same_params(&self, a: &[Param], b: &[Param]) -> bool {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.mode == b.mode && self.same_type(a.ty, b.ty))
    }

    pub fn same_result(&self, a: &Signature, b: &Signature) -> bool {
        match (a.result, b.result) {
            (Some(a), Some(b)) => self.same_type(a, b),
            (a, b) => a == b,
        }
    }

    pub fn same_signature(&self, a: &Signature, b: &Signature) -> bool {
        a.convention == b.convention && self.same_result(a, b) && self.same_params(&a.params, &b.params)
    }

    /// A new type of this site, with the name that it is being declared under.
    pub fn new_type(&mut self, name: Option<Name>, kind: TypeKind, size: u64, align: u32) -> TypeId {
        let last = name.map_or("$type", |name| self.text(name)).to_owned();
        let key = match self.generics.next_key.take_if(|(specialised, _)| Some(*specialised) == name) {
            Some((_, key)) => key,
            None => self.unique_name(&last),
        };
        let (unit, shared) = (Some(self.units[self.site.unit].name), self.site.shared);
        let id = self.model.types.push(Type { kind, name, key, unit, size, align, shared });
        if shared {
            self.shared_types.insert(key, id);
        }
        id
    }

    /// A new type that is one pointer.
    pub fn new_word_type(&mut self, name: Option<Name>, kind: TypeKind) -> TypeId {
        let word = self.model.pointer_bytes();
        self.new_type(name, kind, word, word as u32)
    }

    pub fn derived(&mut self, how: Derived, from: TypeId) -> TypeId {
        if let Some(&known) = self.derived_types.get(&(how, from)) {
            return known;
        }
        let word = self.model.pointer_bytes();
        let (stem, kind, size) = match how {
            Derived::Pointer => ("^", TypeKind::Pointer { target: from, arithmetic: true }, word),
            Derived::OpenArray => ("open$", TypeKind::OpenArray(from), 2 * word),
            Derived::DynArray => ("array$", TypeKind::DynArray(from), word),
            Derived::ClassRef => ("class$", TypeKind::ClassRef(from), word),
            Derived::Set => {
                ("set$", TypeKind::Set { element: from, first: 0 }, if self.range(from).1 < 32 { 4 } else { 32 })
            }
        };
        let key = self.intern(&format!("{stem}{}", self.text(self.model[from].key)));
        let ty = Type { kind, name: None, key, unit: None, size, align: size.min(word) as u32, shared: true };
        let id = *self.shared_types.entry(key).or_insert_with(|| self.model.types.push(ty));
        self.derived_types.insert((how, from), id);
        id
    }

    pub fn ansi_string_in(&mut self, code_page: u16) -> TypeId {
        let (key, kind) = (self.intern(&format!("string${code_page}")), TypeKind::AnsiString { code_page });
        let ty = Type { kind, key, name: None, shared: true, ..self.model[TypeId::ANSISTRING].clone() };
        *self.shared_types.entry(key).or_insert_with(|| self.model.types.push(ty))
    }
}

/// The built-in integer type of a size and signedness.
pub fn integer_type(size: u64, signed: bool) -> TypeId {
    let (with_sign, without) = match size {
        1 => (TypeId::SHORTINT, TypeId::BYTE),
        2 => (TypeId::SMALLINT, TypeId::WORD),
        4 => (TypeId::LONGINT, TypeId::LONGWORD),
        _ => (TypeId::INT64, TypeId::QWORD),
    };
    if signed { with_sign } else { without }
}

/// The smallest built-in integer type that holds `low..=high`, signed where both would do.
pub fn smallest_integer(low: i128, high: i128) -> Option<TypeId> {
    let choices = [1, 2, 4, 8].into_iter().flat_map(|size| [(size, true), (size, false)]);
    let mut fitting = choices.filter(|&(size, signed)| {
        let (least, greatest) = storage_range(size, signed);
        least <= low && high <= greatest
    });
    fitting.next().map(|(size, signed)| integer_type(size, signed))
}

/// `value` as `size` bytes hold it.
pub fn wrap(value: i128, size: u64, signed: bool) -> i128 {
    let unused = 128 - 8 * size.clamp(1, 16) as u32;
    if signed { value << unused >> unused } else { ((value as u128) << unused >> unused) as i128 }
}
