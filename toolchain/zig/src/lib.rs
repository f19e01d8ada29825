//! A subset of Zig, checked and turned into the typed tree.
//!
//! One walk over the syntax both runs code at compile time and translates it: an operation on known values gives a
//! known value, and any other adds a step to the function being built. As in Zig, only what the program reaches is
//! checked. `std`, and the builtins that can be, are Zig, under `stdlib/zig`.

mod access;
mod arithmetic;
mod builtins;
mod calls;
mod casts;
mod coercion;
mod comparison;
mod constants;
mod containers;
mod control;
mod expressions;
mod frames;
mod layout;
mod literals;
mod memory;
mod parser;
mod reflection;
mod statements;
mod switches;
mod syntax;
mod tokens;
mod types;
mod values;

use pxx_base::Diagnostic;
use pxx_typed::{Expr, ExprKind, Host, Input, Tree, Ty, Unit};

use crate::calls::Functions;
use crate::containers::{Containers, Scope};
use crate::frames::{Frame, Limits};
use crate::memory::Memory;
use crate::reflection::Reflection;
use crate::types::{Type, Types};

/// Why an expression has no value.
enum Stop {
    Error(Box<Diagnostic>),
    /// Control has gone elsewhere, as by `return`.
    Left,
}

impl From<Box<Diagnostic>> for Stop {
    fn from(error: Box<Diagnostic>) -> Stop {
        Stop::Error(error)
    }
}

type Flow<T> = Result<T, Stop>;

struct Checker<'a> {
    tree: Tree,
    unit: &'a mut Unit,
    host: &'a mut dyn Host,
    types: Types,
    containers: Containers,
    functions: Functions,
    memory: Memory,
    scope: Scope,
    frame: Frame,
    limits: Limits,
    reflection: Reflection,
}

pub fn check(input: &Input, host: &mut dyn Host) -> Unit {
    let (mut unit, tree) = (Unit::new(input.machine), Tree::new(input.machine));
    let (types, (containers, functions, memory, scope, frame, limits, reflection)) =
        (Types::new(tree.types.word_bits()), Default::default());
    let mut checker =
        Checker { tree, unit: &mut unit, host, types, containers, functions, memory, scope, frame, limits, reflection };
    let result = checker.check(input);
    unit.tree = checker.tree;
    if let Err(Stop::Error(error)) = result {
        unit.diagnostics.push(*error);
    }
    unit
}

impl Checker<'_> {
    fn error<T>(&self, message: impl Into<String>) -> Flow<T> {
        Ok(pxx_typed::error(self.tree.span, message)?)
    }

    fn refuse<T>(&self, construct: impl AsRef<str>) -> Flow<T> {
        Ok(pxx_typed::refuse(self.tree.span, construct)?)
    }

    fn expected<T>(&self, wanted: &str, found: Type) -> Flow<T> {
        self.error(format!("expected {wanted}, found `{}`", self.show(found)))
    }

    fn check(&mut self, input: &Input) -> Flow<()> {
        let root = self.load_file(&input.file, false)?;
        if input.is_program
            && let Some(main) = self.member(root, "main")?
        {
            self.tree.span = self.declaration(root, "main").map_or(self.tree.span, |it| it.value.span);
            let start = self.entry_point(main)?;
            let run = |tree: &mut Tree, _: &[Expr]| {
                let start = tree.add(ExprKind::Function(start), Ty::WORD);
                tree.call_library("pxx_values_run", vec![start], Ty::VOID)
            };
            self.unit.main = Some(self.tree.helper("run", &[], Ty::VOID, run));
        }
        while self.sweep_container()? || self.define_next()? {}
        self.define_error_names();
        Ok(())
    }
}
