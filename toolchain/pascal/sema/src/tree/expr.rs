//! Typed expressions.
//!
//! A *place* is a `Variable` or a `Deref`, an `Index` of a dynamic array or counted string, or a `Field`,
//! `Index` or `Reinterpret` of a place. Those three also apply to other values, and so do `AddressOf` and
//! arguments passed by address: the value is then put in a temporary. Temporaries, managed ones too, last
//! at least until the end of the statement of the source.
//!
//! A node without side effects can have several parents, and is evaluated at each.

use pxx_base::Span;

use super::{Address, ExprId, StmtId};
use crate::model::{Bits, Members, SymbolId, TypeId, Value};

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: TypeId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Constant(Value),
    /// All bytes zero, of any type.
    Zero,
    Address(Box<Address>),
    /// For a `var` parameter, the caller's variable.
    Variable(SymbolId),
    /// The bytes of `base` from `offset`, seen as this node's type. A field of a class instance has
    /// a `Deref` of the instance, typed Void, as its base.
    Field {
        base: ExprId,
        offset: u64,
        bits: Option<Bits>,
    },
    /// `base` is any array or string, and `index` a native integer, not yet less the lowest index, which is
    /// 1 for a counted string and 0 for a short one. A counted string that is written to becomes unique first.
    Index {
        base: ExprId,
        index: ExprId,
        range_check: bool,
    },
    /// The operand is of any type that is one pointer.
    Deref(ExprId),
    AddressOf(ExprId),
    /// A pointer moved by a native integer of bytes.
    Offset {
        pointer: ExprId,
        bytes: ExprId,
    },
    Convert(Conversion, ExprId),
    Unary(Unary, ExprId),
    /// Both operands have this node's type, except that the count of a shift is any integer.
    /// On integers, `overflow_check` asks for run-time error 215.
    Binary {
        op: Binary,
        left: ExprId,
        right: ExprId,
        overflow_check: bool,
    },
    /// The operands have one type: an ordinal, a float, a type that is one pointer (compared as an unsigned
    /// address), a set (`Le` and `Ge` test for a subset), or for `Eq` and `Ne` a record or static array,
    /// compared field by field with no overloaded operator.
    Compare(Compare, ExprId, ExprId),
    /// `left and right` and `left or right` on Booleans, with `right` evaluated only when needed.
    AndAlso(ExprId, ExprId),
    OrElse(ExprId, ExprId),
    /// `element` is any ordinal, and may lie outside the set's range.
    In {
        element: ExprId,
        set: ExprId,
    },
    /// Of a set type: constant members, and members or ranges known at run time.
    SetOf(Box<(Members, Vec<MemberOrRange>)>),
    /// Of a static, dynamic or open array type: its elements.
    ArrayOf(Vec<ExprId>),
    /// Of an open array type: the elements from `first` to `last` of an array, a string or what a pointer points at.
    Slice {
        base: ExprId,
        first: ExprId,
        last: ExprId,
    },
    /// A value of two words, each any scalar no wider than a pointer: a TVarRec, or a method pointer.
    Words(ExprId, ExprId),
    /// Of a string or dynamic array type, and so is each part. A part of a string can be a character of its
    /// width, an AnsiString of any code page, or a ShortString of any size.
    Concat(Vec<ExprId>),
    /// The native integer count of elements in a dynamic or open array or a counted string.
    /// Of an OpenString, its `max`.
    Length(ExprId),
    Call(Box<Call>),
    /// Of a procedural type with a `Method` or `Nested` binding, or of type Pointer for the code alone.
    Bind {
        callee: Callee,
        receiver: Option<ExprId>,
    },
    /// `value` is an instance, a class reference or a COM interface, and may be nil. `target` is a class reference.
    IsClass {
        value: ExprId,
        target: ExprId,
    },
    /// The same test, yielding the instance or reference, or nil for nil; failure is run-time error 219.
    AsClass {
        value: ExprId,
        target: ExprId,
    },
    /// Whether an instance or COM interface supports an interface.
    IsInterface {
        value: ExprId,
        target: TypeId,
    },
    /// The same for this node's type, yielding the interface, or nil for nil; failure is run-time error 219.
    AsInterface(ExprId),
    /// Runs statements, then yields the value, which may be a place.
    After(Vec<StmtId>, ExprId),
}

/// From the operand's type to the node's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// The same bytes, which for a place may be fewer or more. No count changes: a managed
    /// operand keeps its owner.
    Reinterpret,
    /// Between ordinals and types that are one pointer: extends as the operand is signed, or truncates.
    Resize,
    /// The same, with run-time error 201 for a value outside the type's `low..high`.
    ResizeChecked,
    IntToFloat,
    FloatToFloat,
    /// Between sets of different layouts. Members that do not fit are lost.
    Set,
    /// From a static, dynamic or open array, or from a variable of the element's type.
    ToOpenArray,
    /// From a static or open array: a new dynamic array with its elements.
    ToDynArray,
    /// From an instance or nil, to an interface that its class or an ancestor lists in `interfaces`.
    ToInterface,
    /// From a counted string: its characters, or the address of a zero if it is empty.
    ToCharPointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    /// Of an integer or a float.
    Negate,
    Abs,
    /// Logical on a Boolean, bitwise on an integer.
    Not,
    Sqrt,
    /// From a float to Int64.
    Trunc,
    /// From a float to Int64, by the current rounding mode.
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    /// On integers and floats. On sets: union, difference and intersection.
    Add,
    Sub,
    Mul,
    /// On integers, truncating, with run-time error 200 for a zero divisor; and on floats.
    Div,
    Mod,
    /// On integers and Booleans. `Xor` also on sets.
    And,
    Or,
    Xor,
    /// On 32-bit and 64-bit integers. The count is taken modulo the width, and `Shr` always shifts in zeros.
    Shl,
    Shr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compare {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub callee: Callee,
    /// As the routine's [`Receiver`](crate::model::Receiver) asks, unless `lifecycle` says otherwise.
    pub receiver: Option<ExprId>,
    /// One for each parameter, of its type, and then any variadic ones, already promoted. Exceptions: anything
    /// for an untyped parameter; a ShortString of any size for another or an OpenString; and for `var` and
    /// `out` a place of a compatible type.
    pub args: Vec<ExprId>,
    pub lifecycle: Lifecycle,
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    Direct(SymbolId),
    /// By the routine's `slot`, in the table of the receiver: an instance, an object, a class reference or an interface.
    Virtual(SymbolId),
    /// A value of a procedural type.
    Value(ExprId),
}

/// What a call of a constructor or destructor does besides running its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifecycle {
    /// Nothing: any other routine, an `inherited` call, or a record's constructor. A class's constructor still
    /// yields its Self, and an object's yields False if it reached `Fail`.
    None,
    /// The receiver is a class reference: NewInstance, the body, AfterConstruction; destruction if that raises.
    /// Yields the instance, or nil after `Fail`.
    Create,
    /// BeforeDestruction, the body, FreeInstance.
    Destroy,
    /// An object's constructor first stores the VMT of this type. Yields False if it reached `Fail`.
    Initialize(TypeId),
    /// No receiver: allocates an object of this type and constructs it. Yields its address, or nil after `Fail`.
    New(TypeId),
    /// An object's destructor, after which its managed fields are finalised and its memory is freed.
    Dispose,
}

/// A member of a set, or the first and last of a range of them.
pub type MemberOrRange = (ExprId, Option<ExprId>);
