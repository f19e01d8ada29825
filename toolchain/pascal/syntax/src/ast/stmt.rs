//! Statements.

use pxx_base::{Span, Wire};

use super::{BinaryOp, DeclId, ExprId, Ident, StmtId, TypeExprId};

#[derive(Clone, Debug, Wire)]
pub enum StmtKind {
    Error,
    Empty,
    /// `begin ... end`, and any other list of statements. Empty statements are left out.
    Block(Box<[StmtId]>),
    Expr(ExprId),
    /// `:=`, or with `op` one of `+= -= *= /=`.
    Assign {
        target: ExprId,
        op: Option<BinaryOp>,
        value: ExprId,
    },
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    Case {
        selector: ExprId,
        arms: Box<[CaseArm]>,
        otherwise: Option<StmtId>,
    },
    While {
        condition: ExprId,
        body: StmtId,
    },
    Repeat {
        body: StmtId,
        until: ExprId,
    },
    For {
        variable: LoopVariable,
        from: ExprId,
        to: ExprId,
        downward: bool,
        body: StmtId,
    },
    ForIn {
        variable: LoopVariable,
        collection: ExprId,
        body: StmtId,
    },
    /// `with a, b do` is two of these.
    With {
        subject: ExprId,
        body: StmtId,
    },
    Goto(Ident),
    Labelled {
        label: Ident,
        body: StmtId,
    },
    /// `raise exception at address, frame`.
    Raise {
        exception: Option<ExprId>,
        address: Option<ExprId>,
        frame: Option<ExprId>,
    },
    /// With no `on` clause, the whole `except` part is `otherwise`.
    TryExcept {
        body: StmtId,
        handlers: Box<[Handler]>,
        otherwise: Option<StmtId>,
    },
    TryFinally {
        body: StmtId,
        cleanup: StmtId,
    },
    /// Delphi's inline `var a, b: T := value`, in scope to the end of the enclosing `Block`.
    Var {
        names: Box<[Ident]>,
        ty: Option<TypeExprId>,
        value: Option<ExprId>,
    },
    /// Delphi's inline `const`: a `Const` declaration whose value need not be constant.
    Const(DeclId),
    /// `asm ... end`, unread.
    Asm(Box<Assembler>),
}

#[derive(Clone, Debug, Wire)]
pub struct CaseArm {
    /// Values and `Range`s.
    pub labels: Box<[ExprId]>,
    pub body: StmtId,
}

#[derive(Clone, Copy, Debug, Wire)]
pub enum LoopVariable {
    Existing(ExprId),
    /// `for var name: ty`.
    Inline {
        name: Ident,
        ty: Option<TypeExprId>,
    },
}

/// `on name: class do body`.
#[derive(Clone, Debug, Wire)]
pub struct Handler {
    pub name: Option<Ident>,
    pub class: TypeExprId,
    pub body: StmtId,
    pub span: Span,
}

#[derive(Clone, Debug, Wire)]
pub struct Assembler {
    /// The text between comments and directives.
    pub pieces: Vec<(Box<[u8]>, Span)>,
    pub is_intel: bool,
}
