//! A checked unit. Every conversion is a node, and pointer arithmetic counts in bytes.

use pxx_base::{Arena, Span, define_id};
use pxx_ir::{Binary, Cond, Inlining, Unary};

use crate::data::Image;
use crate::records::Position;
use crate::types::Ty;

define_id!(ExprId);
define_id!(StmtId);
define_id!(LocalId);
define_id!(GlobalId);
define_id!(LabelId);

#[derive(Default)]
pub struct Tree<'a> {
    pub exprs: Arena<ExprId, Expr>,
    pub stmts: Arena<StmtId, Stmt>,
    pub locals: Arena<LocalId, Local<'a>>,
    pub globals: Arena<GlobalId, Global<'a>>,
}

pub struct Local<'a> {
    /// Absent for a hidden one.
    pub name: Option<&'a str>,
    pub ty: Ty,
    pub least_align: u32,
    pub span: Span,
}

/// A function, or data that is not in a frame.
pub struct Global<'a> {
    /// Absent for a literal.
    pub name: Option<&'a str>,
    pub ty: Ty,
    pub span: Span,
    pub reach: Reach,
    pub attributes: Attributes,
    pub is_thread_local: bool,
    pub definition: Definition,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// A literal, or a static variable of a function. Its name may not be the only one.
    Block,
    Unit,
    /// So far declared only as `inline`, so other units may define it too.
    Inline,
    Program,
}

pub enum Definition {
    Absent,
    /// Zeros, unless a later declaration has a value.
    Tentative,
    Data(Image),
    Code(Box<Body>),
}

#[derive(Clone, Default)]
pub struct Attributes {
    pub is_packed: bool,
    pub least_align: u32,
    pub is_weak: bool,
    pub never_returns: bool,
    pub is_constructor: bool,
    pub is_destructor: bool,
    pub inlining: Option<Inlining>,
    /// From `asm("name")`.
    pub link_name: Option<String>,
}

impl Attributes {
    pub fn merge(&mut self, other: &Attributes) {
        self.is_packed |= other.is_packed;
        self.least_align = self.least_align.max(other.least_align);
        self.is_weak |= other.is_weak;
        self.never_returns |= other.never_returns;
        self.is_constructor |= other.is_constructor;
        self.is_destructor |= other.is_destructor;
        self.inlining = other.inlining.filter(|_| self.inlining != Some(Inlining::Never)).or(self.inlining);
        self.link_name = other.link_name.clone().or(self.link_name.take());
    }
}

pub struct Body {
    /// Each with the type that it is passed as. A variadic function's last holds the address of the rest.
    pub params: Vec<(LocalId, Ty)>,
    pub code: StmtId,
    /// Those whose address is taken. The address is the position here, from 1.
    pub computed_labels: Vec<LabelId>,
    pub calls_setjmp: bool,
    pub end: Span,
}

#[derive(Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Ty,
    pub span: Span,
}

/// `Local`, `Global` and `Deref` are places, and so are `Member` and `After` of a place.
#[derive(Clone)]
pub enum ExprKind {
    /// Of an integer or a pointer type, as `Types::wrap` leaves it.
    Int(i64),
    /// The bits, in the format of the type.
    Float(u128),
    Local(LocalId),
    Global(GlobalId),
    Deref(ExprId),
    Member(ExprId, Position),
    AddressOf(ExprId),
    Convert(ExprId),
    Unary(Unary, ExprId),
    /// The operator already has the sign of the operands.
    Binary(Binary, ExprId, ExprId),
    Compare(Cond, ExprId, ExprId),
    And(ExprId, ExprId),
    Or(ExprId, ExprId),
    Choose(ExprId, ExprId, ExprId),
    Assign(ExprId, ExprId),
    /// Evaluates `operand`, then stores `value`, in which `Old` and `Operand` stand for what they name.
    Update {
        place: ExprId,
        operand: ExprId,
        value: ExprId,
        yields_old: bool,
    },
    Old,
    Operand,
    Call(ExprId, Box<[ExprId]>),
    Builtin(Builtin, Box<[ExprId]>),
    After(StmtId, ExprId),
}

#[derive(Clone, Copy)]
pub enum Builtin {
    Allocate,
    Unreachable,
    Fence,
    SetJump,
    /// (left, right, address of the result)
    Overflows(Binary, pxx_ir::Overflow),
    /// (target, source), of this many bytes.
    Copy(u32),
    Clear(u32),
}

pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

pub enum StmtKind {
    Block(Vec<StmtId>),
    Expr(ExprId),
    /// Zeroes a local.
    Clear(LocalId),
    /// Finds room for a local whose size is known only now.
    Reserve(LocalId, ExprId),
    If(ExprId, StmtId, Option<StmtId>),
    /// `break` and `continue` are jumps to labels.
    Loop {
        condition: Option<ExprId>,
        body: StmtId,
        tests_first: bool,
    },
    /// Jumps to the label of the range that holds the value, or else to the last label.
    Switch(ExprId, Vec<(i64, i64, LabelId)>, LabelId),
    Label(LabelId),
    Goto(LabelId),
    ComputedGoto(ExprId),
    Return(Option<ExprId>),
}
