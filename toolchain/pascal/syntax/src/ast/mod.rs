//! The syntax tree of one file, in flat arenas.
//!
//! The tree says what was written and nothing about meaning: a cast is a call, and a type's name is an
//! expression. An `Error` node has been reported already, so whoever meets one stays silent.

mod decl;
mod expr;
mod extract;
mod routine;
mod stmt;
mod types;

use std::ops::Index;

use pxx_base::wire::{FIRST_FREE_SPACE, Space};
use pxx_base::{Arena, Name, Span, Wire, define_id};

pub use self::{decl::*, expr::*, routine::*, stmt::*, types::*};
use crate::Switches;

const EXPR_SPACE: Space = FIRST_FREE_SPACE;
const STMT_SPACE: Space = FIRST_FREE_SPACE + 1;
const TYPE_SPACE: Space = FIRST_FREE_SPACE + 2;
const DECL_SPACE: Space = FIRST_FREE_SPACE + 3;
const SWITCHES_SPACE: Space = FIRST_FREE_SPACE + 4;
/// The first wire space that the tree leaves to its users.
pub const FIRST_SPACE_AFTER_AST: Space = FIRST_FREE_SPACE + 5;

define_id!(ExprId, space = EXPR_SPACE);
define_id!(StmtId, space = STMT_SPACE);
define_id!(TypeExprId, space = TYPE_SPACE);
define_id!(DeclId, space = DECL_SPACE);
define_id!(SwitchesId, space = SWITCHES_SPACE);

#[derive(Clone, Debug, Default, Wire)]
pub struct Ast {
    pub exprs: Arena<ExprId, Expr>,
    pub stmts: Arena<StmtId, Stmt>,
    pub types: Arena<TypeExprId, TypeExpr>,
    pub decls: Arena<DeclId, Decl>,
    pub switches: Arena<SwitchesId, Switches>,
}

macro_rules! index_by {
    ($($id:ty => $table:ident: $node:ty),*) => {$(
        impl Index<$id> for Ast {
            type Output = $node;

            #[inline(always)]
            fn index(&self, id: $id) -> &$node {
                &self.$table[id]
            }
        }
    )*};
}

index_by!(
    ExprId => exprs: Expr,
    StmtId => stmts: Stmt,
    TypeExprId => types: TypeExpr,
    DeclId => decls: Decl,
    SwitchesId => switches: Switches
);

/// A node, with its place and the switches in force there.
#[derive(Clone, Debug, Wire)]
pub struct Node<Kind> {
    pub kind: Kind,
    pub span: Span,
    pub switches: SwitchesId,
}

pub type Expr = Node<ExprKind>;
pub type Stmt = Node<StmtKind>;
pub type TypeExpr = Node<TypeKind>;
pub type Decl = Node<DeclKind>;

/// `name` is in lower case; the bytes of `span` are the spelling. Neither has the `&` of an escaped keyword.
/// A numeric label is an identifier too, named by its decimal value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Wire)]
pub enum ModuleKind {
    #[default]
    Program,
    Unit,
    Library,
}

/// A whole file.
#[derive(Clone, Debug, Default, Wire)]
pub struct Module {
    pub kind: ModuleKind,
    /// The parts of a dotted name. Empty for a program with no heading.
    pub name: Box<[Ident]>,
    /// `program P(input, output)`.
    pub parameters: Box<[Ident]>,
    pub hints: Hints,
    /// Those in force after the heading and the directives that follow it: they hold the file's mode.
    pub switches: Switches,
    /// Empty unless this is a unit.
    pub interface: Section,
    /// Also the declarations of a program or library.
    pub implementation: Section,
    /// Also the main block of a program or library. A `Block` statement.
    pub initialization: Option<StmtId>,
    pub finalization: Option<StmtId>,
    pub links: Vec<Link>,
    /// How many of the reported errors are a `;` missing at the end of a line, which leaves the tree as it was meant.
    pub mended_errors: usize,
    /// The final `end`.
    pub end: Span,
}

#[derive(Clone, Debug, Default, Wire)]
pub struct Section {
    pub uses: Vec<UsedUnit>,
    pub decls: Vec<DeclId>,
}

#[derive(Clone, Debug, Wire)]
pub struct UsedUnit {
    /// The parts of a dotted name.
    pub name: Box<[Ident]>,
    /// `in 'path'`.
    pub path: Option<Box<str>>,
    pub span: Span,
}

/// `{$link name}`, `{$linklib name}`, or a folder of `{$librarypath}` or `{$objectpath}`.
#[derive(Clone, Debug, Wire)]
pub struct Link {
    pub name: Box<str>,
    pub kind: LinkKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Wire)]
pub enum LinkKind {
    File,
    Library,
    StaticLibrary,
    Folder,
}
