//! Types, with their layout on the target.

use pxx_base::{Name, Wire};

use super::{ScopeId, Signature, SymbolId, TypeId};

#[derive(Clone, Debug, Wire)]
pub struct Type {
    pub kind: TypeKind,
    /// As declared, if it was.
    pub name: Option<Name>,
    /// Unique in the program and the same in every unit: the stem of link names such as the type's RTTI and VMT.
    pub key: Name,
    /// The unit that declares it, as spelled there.
    pub unit: Option<Name>,
    pub size: u64,
    pub align: u32,
    /// Part of a specialisation, so several units may each define it.
    pub shared: bool,
}

#[derive(Clone, Debug, Wire)]
pub enum TypeKind {
    /// Stands where an error was reported. A checked unit has none.
    Error,
    /// No value: the result of a procedure, an untyped parameter, or what `Pointer` points at.
    Void,
    Ordinal(Box<Ordinal>),
    Float(Float),
    /// An Int64 that counts ten-thousandths. Sema expresses its arithmetic in integers and floats.
    Currency,
    /// An Int64 that acts as a real. Sema expresses its arithmetic in floats.
    Comp,
    Pointer {
        target: TypeId,
        /// Whether `+` and `[]` apply even where `{$pointermath}` is off.
        arithmetic: bool,
    },
    /// Member `n` is bit `n - first`, counted from the lowest bit of the first byte. `first` is a multiple of 8.
    Set {
        element: TypeId,
        first: u32,
    },
    Array(Array),
    DynArray(TypeId),
    /// Only a parameter or an argument has this type: the address of the first element, and the highest index.
    OpenArray(TypeId),
    /// A length byte and `max` characters.
    ShortString {
        max: u8,
    },
    /// A `var` or `out` ShortString parameter whose `max` is passed with it.
    OpenString,
    AnsiString {
        code_page: u16,
    },
    /// UnicodeString and WideString.
    UnicodeString,
    /// Free Pascal's TVarData: a Word tag, then the value from offset 8. All zeros is Unassigned.
    Variant,
    Struct(Box<Struct>),
    /// `class of`: the address of a VMT.
    ClassRef(TypeId),
    Procedure(Box<Signature>, Binding),
    File(File),
}

pub const CODE_PAGE_DEFAULT: u16 = 0;
pub const CODE_PAGE_UTF8: u16 = 65001;
pub const CODE_PAGE_RAW: u16 = 0xFFFF;

/// Signed exactly where `low` is negative.
#[derive(Clone, Debug, Wire)]
pub struct Ordinal {
    pub class: OrdinalClass,
    pub low: i128,
    pub high: i128,
    /// The type that this is a subrange or a copy of, or else itself.
    pub base: TypeId,
    /// An enumeration's members with their values. Only its `base` lists them.
    pub members: Vec<(Name, i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum OrdinalClass {
    Integer,
    /// 0 or 1.
    Boolean,
    /// ByteBool and its kin: false is 0, and true is stored as all ones. Sema tests them against zero.
    CBoolean,
    Char,
    WideChar,
    Enum,
}

/// Where the target has no 80-bit format, the type Extended is a `Double`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Wire)]
pub enum Float {
    Single,
    Double,
    Extended,
}

#[derive(Clone, Copy, Debug, Wire)]
pub struct Array {
    pub index: TypeId,
    pub element: TypeId,
    pub low: i64,
    pub len: u64,
    /// The width of each element of a bitpacked array.
    pub bits: Option<u8>,
}

/// What a procedural value holds after the address of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum Binding {
    Plain,
    /// `of object`: Self, which a call passes as a method's receiver.
    Method,
    /// `is nested`: the enclosing frame. A routine that is not nested can be bound too.
    Nested,
}

/// Plain bytes to the compiler: the library's TextRec or FileRec.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum File {
    Text,
    Untyped,
    Typed(TypeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum StructKind {
    Record,
    /// An old-style object: a record that can inherit, and have a VMT.
    Object,
    /// A pointer to an instance, which starts with the address of its VMT.
    Class,
    /// A counted pointer to a pointer to a table of methods.
    ComInterface,
    /// The same, uncounted.
    CorbaInterface,
    /// Has no values.
    Helper,
}

#[derive(Clone, Debug, Wire)]
pub struct Struct {
    pub kind: StructKind,
    pub parent: Option<TypeId>,
    pub members: ScopeId,
    /// In order of declaration, without those of the parent.
    pub fields: Vec<Field>,
    /// Of the fields, which for a class is not the size of the type.
    pub instance_size: u64,
    pub instance_align: u32,
    /// What C would give it, which for a packed one is less.
    pub c_align: u32,
    /// Whether fields overlap, through `case`.
    pub has_variant_part: bool,
    /// Each `case`, outermost first.
    pub variant_parts: Vec<VariantPart>,
    /// Whether a field, inherited or not, is managed, or there are management operators.
    pub holds_managed: bool,
    /// Where an object keeps the address of its VMT, if it has one.
    pub vmt_offset: Option<u64>,
    /// The virtual methods, or an interface's methods, with the parent's.
    pub slot_count: u32,
    /// The slots that this type adds or overrides, with the link name of the code; none where abstract.
    pub slots: Vec<(u32, Option<Name>)>,
    /// The interfaces that this class lists, and where in an instance each has its table pointer, unless delegated.
    pub interfaces: Vec<(TypeId, Option<u64>)>,
    /// An interface's GUID, laid out as TGuid.
    pub guid: Option<[u8; 16]>,
    /// The text between an interface's brackets, which identifies a CORBA interface.
    pub guid_text: Option<Name>,
    pub management: Management,
    /// The one method of a `reference to` type.
    pub invoke: Option<SymbolId>,
    /// The type that a helper extends.
    pub extends: Option<TypeId>,
    pub is_abstract: bool,
    pub is_sealed: bool,
    /// Declared under `{$M+}`, or descended from such a class.
    pub publishes: bool,
    /// The names of all published properties, the inherited ones first. A redeclared one keeps its place.
    pub published: Vec<Name>,
    /// False from a forward declaration until the end of the full one.
    pub complete: bool,
}

#[derive(Clone, Debug, Wire)]
pub struct VariantPart {
    /// Its place among the fields, if it has a name.
    pub tag: Option<u32>,
    /// The part that this is nested in, and the labels of the arm there.
    pub outer: Option<u32>,
    pub labels: Vec<(i128, i128)>,
}

/// The link names of a record's management operators. Each takes the address of the record;
/// `copy` takes the source's and then the destination's.
#[derive(Clone, Copy, Debug, Default, Wire)]
pub struct Management {
    pub initialize: Option<Name>,
    pub finalize: Option<Name>,
    pub add_ref: Option<Name>,
    pub copy: Option<Name>,
}

#[derive(Clone, Copy, Debug, Wire)]
pub struct Field {
    /// As spelled.
    pub name: Name,
    pub ty: TypeId,
    pub offset: u64,
    pub bits: Option<Bits>,
}

/// An ordinal in a bitpacked record: `width` bits, from bit `shift` (0 to 7) of the byte at its offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub struct Bits {
    pub shift: u8,
    pub width: u8,
}
