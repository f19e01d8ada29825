//! Type expressions.

use pxx_base::Wire;

use super::{DeclId, ExprId, Heading, Ident, TypeExprId};

#[derive(Clone, Debug, Wire)]
pub enum TypeKind {
    Error,
    /// A `Name`, `Member` or `Specialize` expression.
    Named(ExprId),
    /// `type T`, or `type AnsiString(code_page)`.
    Distinct {
        base: TypeExprId,
        code_page: Option<ExprId>,
    },
    Subrange {
        low: ExprId,
        high: ExprId,
    },
    Enum(Box<[(Ident, Option<ExprId>)]>),
    /// `string`, or `string[length]`.
    String(Option<ExprId>),
    Pointer(TypeExprId),
    Set {
        packing: Packing,
        element: TypeExprId,
    },
    /// With no `indices`: a dynamic array, or as a parameter's type an open one.
    Array {
        packing: Packing,
        indices: Box<[TypeExprId]>,
        element: TypeExprId,
    },
    ArrayOfConst,
    /// `file`, or `file of T`.
    File(Option<TypeExprId>),
    /// `class of T`.
    ClassOf(TypeExprId),
    Routine {
        heading: Box<Heading>,
        flavour: RoutineFlavour,
    },
    /// `class;` or `interface;`, completed later in the same section.
    Forward(StructKind),
    Struct(Box<Struct>),
}

/// As written: `{$bitpacking on}` does not turn `Packed` into `Bitpacked` here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub enum Packing {
    #[default]
    Unpacked,
    Packed,
    Bitpacked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum RoutineFlavour {
    Plain,
    OfObject,
    /// `is nested`, and a routine heading among parameters.
    Nested,
    /// `reference to`.
    Reference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum StructKind {
    Record,
    Object,
    Class,
    Interface,
    DispInterface,
    ClassHelper,
    RecordHelper,
    TypeHelper,
}

/// Any type that has members.
#[derive(Clone, Debug, Wire)]
pub struct Struct {
    pub kind: StructKind,
    pub packing: Packing,
    pub is_abstract: bool,
    pub is_sealed: bool,
    /// The list in parentheses: the ancestor and the interfaces.
    pub parents: Box<[TypeExprId]>,
    /// The type after a helper's `for`.
    pub extends: Option<TypeExprId>,
    pub guid: Option<ExprId>,
    /// In source order, with `Visibility` markers between them and a `Variants` part last.
    pub members: Box<[DeclId]>,
}
