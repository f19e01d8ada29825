//! Typed statements. Conditions are of type Boolean.

use pxx_base::Span;

use super::{ExprId, StmtId};
use crate::model::{SymbolId, TypeId};

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Block(Vec<StmtId>),
    /// Evaluates for the side effects.
    Expr(ExprId),
    /// The value has the place's layout, except that a ShortString is cut to the place's size.
    Assign {
        place: ExprId,
        value: ExprId,
    },
    If {
        condition: ExprId,
        then: StmtId,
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
    /// `counter` is an ordinal place without side effects. The bounds have its type, and are evaluated once,
    /// before it is assigned. A loop that runs out leaves `last` in it, and one that never starts leaves it alone.
    For {
        counter: ExprId,
        first: ExprId,
        last: ExprId,
        downward: bool,
        body: StmtId,
    },
    /// The selector is an ordinal, and no two ranges overlap.
    Case {
        selector: ExprId,
        arms: Vec<CaseArm>,
        otherwise: Option<StmtId>,
    },
    Break,
    Continue,
    Exit,
    /// Leaves a constructor, undoing the construction.
    Fail,
    /// The label is in the same routine. The jump may leave a `try`, and never enters one.
    Goto(SymbolId),
    Label(SymbolId),
    TryFinally {
        body: StmtId,
        cleanup: StmtId,
    },
    /// Without `otherwise`, an exception that no handler takes goes on.
    TryExcept {
        body: StmtId,
        handlers: Vec<Handler>,
        otherwise: Option<StmtId>,
    },
    /// An instance, and the pointers after `at`.
    Raise {
        exception: ExprId,
        address: Option<ExprId>,
        frame: Option<ExprId>,
    },
    /// `raise` alone, inside a handler.
    Reraise,
    /// Runs the block of [`Assembly`](super::Assembly) that is this routine.
    Assembly(SymbolId),
    /// Include or Exclude. `element` has the set's element type.
    SetMember {
        set: ExprId,
        element: ExprId,
        present: bool,
    },
    /// On a dynamic array, with a native integer for each of its outer dimensions.
    SetLength {
        array: ExprId,
        lengths: Vec<ExprId>,
    },
    /// Prepares, or releases and clears, `count` values of a managed type, or one, starting at the place.
    Initialize {
        place: ExprId,
        count: Option<ExprId>,
    },
    Finalize {
        place: ExprId,
        count: Option<ExprId>,
    },
}

#[derive(Clone, Debug)]
pub struct CaseArm {
    /// Each from its first value to its last.
    pub ranges: Vec<(i128, i128)>,
    pub body: StmtId,
}

#[derive(Clone, Debug)]
pub struct Handler {
    pub class: TypeId,
    /// One of the body's locals.
    pub variable: Option<SymbolId>,
    pub body: StmtId,
}
