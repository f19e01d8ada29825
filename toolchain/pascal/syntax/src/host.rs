//! What a parse needs from its caller: options, include files, and answers about declarations.

use std::sync::Arc;

use pxx_base::{Diagnostics, Machine, Names, Sources};

use crate::Switches;
use crate::ast::{Ast, DeclId, ExprId, Ident, Module};

#[derive(Clone, Debug)]
pub struct Options {
    pub machine: Machine,
    /// Those at the top of the file.
    pub switches: Switches,
    /// Applied in order, after the predefined symbols.
    pub defines: Vec<Define>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Define {
    /// `-dNAME`, or `-dNAME:=value`.
    Set { name: String, value: Option<String> },
    /// `-uNAME`
    Unset(String),
}

/// How much of a unit to parse. A program is always parsed whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Interface,
    Whole,
}

/// The tables of one compilation that a parse adds to.
#[derive(Default)]
pub struct Context {
    pub names: Names,
    pub sources: Sources,
    pub diagnostics: Diagnostics,
}

#[derive(Debug, Default)]
pub struct Parsed {
    pub ast: Ast,
    pub module: Module,
}

pub struct Include {
    /// As `SourceFile::path`.
    pub path: Arc<str>,
    pub bytes: Arc<[u8]>,
}

/// The file as far as it has been parsed, when a directive asks about declarations.
#[derive(Clone, Copy)]
pub struct SoFar<'a> {
    pub ast: &'a Ast,
    /// Has the heading, the switches, and the uses clauses and finished declarations of both sections.
    pub module: &'a Module,
    /// The routines whose bodies are open, outermost first.
    pub open: &'a [OpenRoutine],
}

#[derive(Clone, Debug)]
pub struct OpenRoutine {
    /// A `Routine` declaration that has no body yet, and is in no list yet.
    pub routine: DeclId,
    /// Its finished local declarations.
    pub decls: Vec<DeclId>,
}

/// A constant in a conditional directive.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Boolean(bool),
    /// Also an enumeration's member.
    Integer(i128),
    Real(f64),
    /// Also a character.
    String(Vec<u8>),
    Set(Vec<Value>),
}

pub trait Host {
    /// Finds the file that `{$include name}` means in the file at the path `from`, trying `name` in any letter
    /// case, then with `.inc`, `.pp` and `.pas`. `directories` are those of `{$includepath}`, relative to the main
    /// file. The error says where it looked.
    fn include(&mut self, name: &str, from: &str, directories: &[String]) -> Result<Include, String>;

    /// The time that `{$include %DATE%}` and its like stand for, in seconds since 1970.
    fn source_date(&mut self) -> Option<u32> {
        None
    }

    /// `{$if declared(A.B)}`. `arity` is the number of type parameters, as in `declared(TList<,>)`.
    fn declared(&mut self, context: &mut Context, so_far: SoFar, path: &[Ident], arity: usize) -> bool;

    /// The value of an operand of `{$if}` that is no macro: a constant's name, or a call such as `SizeOf(T)` or
    /// `High(T)`. The error says why it has none.
    fn evaluate(&mut self, context: &mut Context, so_far: SoFar, operand: ExprId) -> Result<Value, String>;
}
