//! Expressions, with the forms that only a typed constant's value may take.

use pxx_base::Wire;

use super::{DeclId, ExprId, Ident, TypeExprId};

#[derive(Clone, Debug, Wire)]
pub enum ExprKind {
    Error,
    /// With a radix other than 10, the 64 bits are a signed number. A decimal too large for them is a `Real`.
    Integer {
        value: u64,
        radix: u8,
    },
    /// Digits, with an optional fraction and exponent.
    Real(Box<str>),
    /// Also a character: a string of one element.
    String(Text),
    Nil,
    Name(Ident),
    /// `base.name`, where `base` may be a value, a type or (part of) a unit's name.
    Member {
        base: ExprId,
        name: Ident,
    },
    /// `specialize G<A, B>`, or Delphi's `G<A, B>`. `generic` is a `Name`, `Member` or `Inherited`.
    Specialize {
        generic: ExprId,
        arguments: Box<[TypeExprId]>,
    },
    /// `inherited` alone, or with a method's name.
    Inherited(Option<Ident>),
    /// A type that is spelled with a keyword, as in `string(p)` and `SizeOf(file)`.
    Type(TypeExprId),
    /// Also a cast.
    Call {
        callee: ExprId,
        arguments: Box<[ExprId]>,
    },
    Index {
        base: ExprId,
        indices: Box<[ExprId]>,
    },
    Deref(ExprId),
    /// `@operand`; `@@p` is two of these. A numeric label is a `Name`.
    Address(ExprId),
    Unary {
        op: UnaryOp,
        operand: ExprId,
    },
    /// The node's switches are those at the operator.
    Binary {
        op: BinaryOp,
        left: ExprId,
        right: ExprId,
    },
    /// `[a, b..c]`: a set or an array.
    Brackets(Box<[ExprId]>),
    /// `low..high`: only directly in `Brackets`, a case label, or the indices of `Index`.
    Range {
        low: ExprId,
        high: ExprId,
    },
    /// `value:width:decimals`: only as an argument of `Call`.
    Formatted {
        value: ExprId,
        width: ExprId,
        decimals: Option<ExprId>,
    },
    /// `(a)`. In a typed constant, also an array of one element.
    Paren(ExprId),
    /// `()` or `(a, b)`, never of one element: only in a typed constant.
    List(Box<[ExprId]>),
    /// `(x: 1; y: 2)`: only in a typed constant.
    Fields(Box<[(Ident, ExprId)]>),
    /// An anonymous routine: a `Routine` declaration with an empty path and a body.
    Routine(DeclId),
}

/// The value of a string literal.
#[derive(Clone, Debug, PartialEq, Eq, Wire)]
pub enum Text {
    Bytes(Box<[u8]>),
    /// It has a `#` code above 255 (or of more than two hex digits), or non-ASCII text in a UTF-8 source.
    Wide(Box<[u16]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum UnaryOp {
    Plus,
    Minus,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Wire)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    /// `/`
    Divide,
    Div,
    Mod,
    /// `**`
    Power,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    /// `><`
    SymmetricDifference,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    In,
    Is,
    As,
}

impl UnaryOp {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Not => "not",
        }
    }
}

impl BinaryOp {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Div => "div",
            Self::Mod => "mod",
            Self::Power => "**",
            Self::And => "and",
            Self::Or => "or",
            Self::Xor => "xor",
            Self::Shl => "shl",
            Self::Shr => "shr",
            Self::SymmetricDifference => "><",
            Self::Equal => "=",
            Self::NotEqual => "<>",
            Self::Less => "<",
            Self::LessEqual => "<=",
            Self::Greater => ">",
            Self::GreaterEqual => ">=",
            Self::In => "in",
            Self::Is => "is",
            Self::As => "as",
        }
    }
}
