//! Functions, variables and expressions.
//!
//! A *place* is an expression that has an address. Its value is a copy of its bytes, which owns nothing. Every other
//! expression owns its value, and whatever takes that value must drop it in the end.

use std::rc::Rc;

use pxx_base::{Arena, Machine, Map, Span, define_id};
use pxx_ir::Inlining;

use crate::types::{Ty, Types};

define_id!(Expr);
define_id!(FunctionId);
define_id!(Local);
define_id!(Global);
define_id!(Label);

pub struct Tree {
    pub types: Types,
    pub functions: Arena<FunctionId, Function>,
    pub globals: Arena<Global, GlobalData>,
    pub locals: Arena<Local, LocalData>,
    pub exprs: Arena<Expr, Node>,
    /// Given to each expression from now on.
    pub span: Span,
    /// Whether values are dropped as an exception passes.
    pub unwinds: bool,
    pub(crate) labels: Arena<Label, ()>,
    pub(crate) externals: Map<String, FunctionId>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Link {
    /// Only this unit names it.
    #[default]
    Private,
    Public(String),
    /// Several units may define it alike.
    Shared(String),
    /// A function that is defined elsewhere.
    External(String),
    /// Likewise, in the standard library's unit with this key.
    Library(String, &'static str),
}

pub struct Function {
    pub name: String,
    pub link: Link,
    pub span: Span,
    pub params: Vec<Local>,
    pub result: Ty,
    /// Its value is the result.
    pub body: Option<Expr>,
    pub inlining: Inlining,
}

pub struct GlobalData {
    pub name: String,
    pub link: Link,
    pub ty: Ty,
    /// A constant. Without one it starts as zeros.
    pub value: Option<Expr>,
    pub is_writable: bool,
}

pub struct LocalData {
    pub name: Option<Rc<str>>,
    pub ty: Ty,
    /// Whether its value is dropped at the end of its scope.
    pub owns: bool,
    /// Its parts that may have no value at times.
    pub(crate) vacant: Vec<Vec<Step>>,
}

/// From a value to a part of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Part(usize),
    Owned,
}

pub struct Node {
    pub kind: ExprKind,
    pub ty: Ty,
    pub span: Span,
}

/// Integers wrap, a shift's count is less than the width, and a divisor is neither zero nor makes an overflow.
#[derive(Clone, Copy, PartialEq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    And,
    Or,
    Xor,
    Shl,
    Shr,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

#[derive(Clone)]
pub enum ExprKind {
    /// Its bits, extended as its type says.
    Int(i128),
    Float(f64),
    /// The address of these bytes, with a zero after them.
    Bytes(Rc<[u8]>),
    Function(FunctionId),
    SizeOf(Ty),
    Zero,
    Undefined,
    /// Its fields are evaluated in this order.
    Record(Vec<(usize, Expr)>),
    Array(Vec<Expr>),
    Repeat(Expr),
    Variant(usize, Expr),

    Local(Local),
    Global(Global),
    Deref(Expr),
    /// As `Deref`, in a block of the heap: of a field, or of an element of a list. Stores to one kind leave the other alone.
    Heap {
        address: Expr,
        is_element: bool,
    },
    /// A field, or the payload of a case.
    Part(Expr, usize),
    Tag(Expr),
    /// Gives a local its value, which lasts to the end of the nearest scope. This is the place of that local.
    Let(Local, Expr),
    /// The place of a constant, in data that never changes.
    Static(Expr),
    /// Steps whose values own nothing, then a value or a place.
    Sequence(Vec<Expr>, Expr),

    Address(Expr),
    /// The value of a local or of a part of one, which is then no longer dropped there.
    Move(Expr),
    /// One more reference to the counted values in a place.
    Retain(Expr),
    /// Drops the value in a place.
    Drop(Expr),
    /// As `Let`, without a value.
    Declare(Local),
    /// Drops the old value of the place. The new one is evaluated first.
    Assign(Expr, Expr),
    /// The place has no value yet, and is evaluated first.
    Initialise(Expr, Expr),

    /// The operation of the IR that has this name.
    Primitive(&'static str, Expr),
    Binary(Op, Expr, Expr),
    /// With what happens, and never returns, if the exact result does not fit.
    Checked(Op, Expr, Expr, Expr),
    Overflows(Op, Expr, Expr),
    Compare(Relation, Expr, Expr),
    /// Of two places, part by part.
    Equal(Expr, Expr),
    /// Between numbers. An integer wraps. A float goes towards zero and stops at the limits, and a NaN gives zero.
    Convert(Expr),
    Call(Expr, Vec<Expr>),

    Scope(Expr),
    /// Runs as the nearest scope is left, unless by an exception.
    Defer(Expr),
    If(Expr, Expr, Expr),
    Labelled(Label, Expr),
    Loop(Expr),
    Break(Label, Expr),
    Return(Expr),
    Unreachable,
    /// The local gets the run time's record of an exception that leaves the first part, and the second part runs.
    Try(Expr, Local, Expr),
}

impl Tree {
    pub fn new(machine: Machine) -> Tree {
        let (functions, globals, locals, exprs, labels, externals) = Default::default();
        let types = Types::new(machine);
        Tree { types, functions, globals, locals, exprs, span: Span::NONE, unwinds: false, labels, externals }
    }

    pub fn ty(&self, expr: Expr) -> Ty {
        self.exprs[expr].ty
    }

    pub fn kind(&self, expr: Expr) -> &ExprKind {
        &self.exprs[expr].kind
    }

    pub fn is_place(&self, expr: Expr) -> bool {
        use ExprKind::*;
        match *self.kind(expr) {
            Sequence(_, last) => self.is_place(last),
            Local(_) | Global(_) | Deref(_) | Heap { .. } | Part(..) | Tag(_) | Let(..) | Static(_) => true,
            _ => false,
        }
    }

    /// Whether the linker can work out its value.
    pub fn is_constant(&self, expr: Expr) -> bool {
        use ExprKind::*;
        match self.kind(expr) {
            Int(_) | Float(_) | Bytes(_) | Function(_) | SizeOf(_) | Zero | Undefined => true,
            Record(fields) => fields.iter().all(|field| self.is_constant(field.1)),
            Array(elements) => elements.iter().all(|&element| self.is_constant(element)),
            &Repeat(part) | &Variant(_, part) => self.is_constant(part),
            &Address(place) => matches!(self.kind(place), Global(_) | Static(_)),
            &Binary(Op::Add, base, offset) => {
                matches!((self.kind(base), self.kind(offset)), (Bytes(_) | Address(_), Int(_)))
                    && self.is_constant(base)
            }
            _ => false,
        }
    }

    /// The local that a place is a part of, and the way there.
    pub(crate) fn path(&self, place: Expr) -> Option<(Local, Vec<Step>)> {
        let (whole, step) = match *self.kind(place) {
            ExprKind::Local(local) | ExprKind::Let(local, _) => return Some((local, Vec::new())),
            ExprKind::Sequence(_, last) => return self.path(last),
            ExprKind::Part(whole, index) => (whole, Step::Part(index)),
            ExprKind::Deref(owner) if matches!(self.types[self.ty(owner)].kind, crate::Kind::Owner(_)) => {
                (owner, Step::Owned)
            }
            _ => return None,
        };
        let (local, mut steps) = self.path(whole)?;
        steps.push(step);
        Some((local, steps))
    }
}
