//! The syntax tree. Types and statements are expressions too.

use std::rc::Rc;

use num_bigint::BigInt;
use pxx_base::Span;
use rustc_apfloat::ieee::Quad;

pub type Name = Rc<str>;
pub type Node = Rc<Spanned>;

pub struct Spanned {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reach {
    One,
    Many,
    Slice,
}

#[derive(Clone)]
pub enum Kind {
    Int(BigInt),
    Float(Quad),
    Text(Vec<u8>),
    Name(Name),
    /// `.name`
    Tag(Name),
    Error(Name),
    Unreachable,
    Builtin(String, Vec<Node>),
    Call(Node, Vec<Node>),
    Field(Node, Name),
    Index(Node, Node),
    Slice {
        of: Node,
        start: Node,
        end: Option<Node>,
        sentinel: Option<Node>,
    },
    Range(Node, Option<Node>),
    Unary(&'static str, Node),
    Binary(&'static str, Node, Node),
    /// The operator is what comes before `=`.
    Assign(&'static str, Node, Node),
    /// `orelse` or `catch`.
    Fallback(&'static str, Node, Branch),
    Literal(Option<Node>, Vec<Item>),
    Block(Option<Name>, Vec<Node>),
    If(Node, Branch, Option<Branch>),
    While(Loop, Node, Option<Node>),
    For(Loop, Vec<Node>),
    Switch(Option<Name>, Node, Vec<Prong>),
    Break(Option<Name>, Option<Node>),
    Continue(Option<Name>, Option<Node>),
    Return(Option<Node>),
    Defer {
        is_for_errors: bool,
        action: Branch,
    },
    Declare(Variable, Node),
    Destructure(Vec<Receiver>, Node),
    Pointer {
        reach: Reach,
        is_const: bool,
        sentinel: Option<Node>,
        to: Node,
    },
    Array {
        count: Node,
        sentinel: Option<Node>,
        element: Node,
    },
    Fallible(Node, Node),
    ErrorSet(Vec<Name>),
    Container(Rc<Container>),
    Function(Rc<Function>),
}

/// In a literal, with the name of its field.
pub type Item = (Option<Name>, Node);

#[derive(Clone)]
pub enum Receiver {
    New(Variable),
    Place(Node),
}

#[derive(Clone)]
pub struct Capture {
    pub name: Name,
    pub is_pointer: bool,
}

#[derive(Clone)]
pub struct Branch {
    pub captures: Vec<Capture>,
    pub body: Node,
}

#[derive(Clone)]
pub struct Prong {
    pub is_inline: bool,
    /// Empty for `else`.
    pub items: Vec<Node>,
    pub branch: Branch,
}

#[derive(Clone)]
pub struct Loop {
    pub label: Option<Name>,
    pub is_inline: bool,
    pub body: Branch,
    pub otherwise: Option<Branch>,
}

#[derive(Clone)]
pub struct Variable {
    pub name: Name,
    pub is_const: bool,
    pub is_comptime: bool,
    pub ty: Option<Node>,
}

pub struct Declaration {
    pub variable: Variable,
    pub is_public: bool,
    pub value: Node,
}

pub struct Field {
    /// Absent in a tuple.
    pub name: Option<Name>,
    pub ty: Option<Node>,
    pub value: Option<Node>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Class {
    #[default]
    Struct,
    ExternStruct,
    Enum,
    Union,
    BareUnion,
}

#[derive(Default)]
pub struct Container {
    pub class: Class,
    /// What stands in parentheses after `enum` or `union`.
    pub tag: Option<Node>,
    /// Whether that is a union's enum, and not the integer type of an enum.
    pub names_enum: bool,
    pub fields: Vec<Field>,
    /// Whether it is an enum that ends with `_`.
    pub is_open: bool,
    pub declarations: Vec<Declaration>,
    pub comptime_blocks: Vec<Node>,
    /// All names in its text, among which are those that it captures.
    pub mentions: Vec<Name>,
}

pub struct Parameter {
    pub name: Name,
    pub is_comptime: bool,
    /// Absent for `anytype`.
    pub ty: Option<Node>,
}

#[derive(PartialEq)]
pub enum Linkage {
    Own,
    Inline,
    NoInline,
    Export,
    Extern(Option<String>),
}

/// Without a name it is a type.
pub struct Function {
    pub name: Option<Name>,
    pub linkage: Linkage,
    pub params: Vec<Parameter>,
    pub infers_errors: bool,
    pub result: Node,
    pub body: Option<Node>,
}

impl Function {
    pub fn is_generic(&self) -> bool {
        self.params.iter().any(|param| param.is_comptime || param.ty.is_none())
    }
}

impl Spanned {
    /// Whether it is `_`.
    pub fn is_blank(&self) -> bool {
        matches!(&self.kind, Kind::Name(name) if &**name == "_")
    }
}
