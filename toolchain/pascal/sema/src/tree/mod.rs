//! A checked unit: what lowering turns into IR.
//!
//! The tree is a small language. Every conversion is a node; `with`, `for in`, properties, overloaded
//! operators, Write and its kin, Variants, Currency and the comparison and conversion of strings have
//! become calls, hidden variables and plain statements.

mod expr;
mod stmt;

use std::ops::Range;

use pxx_base::{Arena, Name, Span, define_id};

use crate::model::{Field, Model, SymbolId, TypeId, Value};
pub use expr::*;
pub use pxx_asm as asm;
pub use pxx_syntax::ast::{Link, LinkKind};
pub use stmt::*;

define_id!(ExprId);
define_id!(StmtId);

pub struct Checked {
    pub model: Model,
    pub tree: Tree,
    pub unit: Unit,
}

#[derive(Default)]
pub struct Tree {
    pub exprs: Arena<ExprId, Expr>,
    pub stmts: Arena<StmtId, Stmt>,
    /// A nested routine comes before its parent.
    pub bodies: Vec<Body>,
    pub globals: Vec<Global>,
    pub classes: Vec<Class>,
    pub assembly: Vec<Assembly>,
    pub links: Vec<Link>,
    /// Each link name that the source spells out, by `external` for a variable or by `public`, and where.
    pub spelled_names: Vec<(Name, Span)>,
}

/// A routine of machine code. The handles in it are symbols.
pub struct Assembly {
    pub routine: SymbolId,
    pub reach: Reach,
    pub code: asm::Code,
    /// For a block among statements, the routine whose captured variables it addresses.
    pub around: Option<SymbolId>,
}

#[derive(Clone, Debug, Default)]
pub struct Unit {
    /// As spelled.
    pub name: String,
    /// A library is a program too.
    pub is_program: bool,
    pub is_library: bool,
    /// The host's keys for the units that this one uses, in the order of initialisation.
    pub interface_uses: Vec<String>,
    pub implementation_uses: Vec<String>,
    /// Link names of parameterless routines among the bodies. Finalization also releases the managed globals.
    pub initialization: Option<String>,
    pub finalization: Option<String>,
}

/// How far a definition's link name reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// No other unit's source can name it.
    Unit,
    Program,
    /// From a specialisation: other units may define it too, and the linker keeps one.
    Shared,
}

/// The code of a routine. A program's main block is a routine with the link name `pxx_main`.
#[derive(Debug)]
pub struct Body {
    pub routine: SymbolId,
    pub reach: Reach,
    /// Further link names for the same code, from `alias` and `public name`.
    pub aliases: Vec<Name>,
    /// Variables: Self, one for each parameter of the signature, and Result.
    pub receiver: Option<SymbolId>,
    pub params: Vec<SymbolId>,
    pub result: Option<SymbolId>,
    /// With the hidden ones that sema added. Initial values are assignments at the start of `code`.
    pub locals: Vec<SymbolId>,
    pub code: StmtId,
    /// Every expression and statement of the body has its index in these ranges, beside some unused ones.
    pub exprs: Range<usize>,
    pub stmts: Range<usize>,
    /// The heading, and the last `end`.
    pub start: Span,
    pub end: Span,
}

/// A variable or typed constant that this unit defines, with `Global` or `Thread` storage.
#[derive(Debug)]
pub struct Global {
    pub variable: SymbolId,
    pub reach: Reach,
    pub aliases: Vec<Name>,
    /// Without one, it starts as zeros.
    pub initial: Option<Data>,
    /// A typed constant, or a table of sema's, that no statement of any unit can assign to by name.
    /// A program may still write through a pointer to it, as it can under Free Pascal.
    pub constant: bool,
}

/// Bytes, in which the pointer at each listed offset is zero and stands for an address.
#[derive(Clone, Debug, Default)]
pub struct Data {
    pub bytes: Vec<u8>,
    pub addresses: Vec<(u64, Address)>,
}

/// An address that the linker knows.
#[derive(Clone, Debug)]
pub enum Address {
    /// A global variable and an offset.
    Variable(SymbolId, i64),
    Routine(SymbolId),
    /// The VMT of a class or an object.
    Vmt(TypeId),
    TypeInfo(TypeId),
    /// The characters of a `Text` or `Wide` value as a string or pointer of the type; never an empty string.
    String(Value, TypeId),
    /// The `len` elements of a constant dynamic array of the type.
    DynArray {
        ty: TypeId,
        len: u64,
        elements: Box<Data>,
    },
}

/// A class, or an object with a VMT, whose tables this unit defines.
#[derive(Debug)]
pub struct Class {
    pub ty: TypeId,
    /// With the types around it: `TOuter.TInner`.
    pub name: String,
    pub reach: Reach,
    /// One for each of the type's own `interfaces`.
    pub interfaces: Vec<Implementation>,
    pub messages: Vec<(Message, SymbolId)>,
    /// What the type itself publishes.
    pub fields: Vec<Field>,
    pub methods: Vec<SymbolId>,
    pub properties: Vec<SymbolId>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Number(u32),
    Text(Name),
}

#[derive(Debug)]
pub enum Implementation {
    /// The method for each slot of the interface. One that is virtual is called through the VMT.
    Methods(Vec<SymbolId>),
    /// By `implements`: the property that yields the interface, or an object that has it.
    Delegated(SymbolId),
}
