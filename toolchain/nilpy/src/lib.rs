//! NilPy, a statically typed subset of Python, checked and turned into the typed tree.
//!
//! A file and the modules that it imports are one unit. The unit is checked in rounds. Each builds the whole tree from
//! what has been inferred so far, and goes on after an error; the first round that learns nothing is the result. The
//! built-in types and functions are NilPy too, under `stdlib/nilpy`.

mod annotations;
mod bindings;
mod body;
mod classes;
mod dataclasses;
mod instances;
mod layout;
mod modules;
mod pascal;
mod signatures;
mod source;
mod types;

use pxx_base::{Arena, Diagnostic, Map, Span};
use pxx_typed::{Host, Input, Member, Result, Tree, Unit, error, refuse};

use body::{Body, Variables};
use classes::{Class, ClassId};
use instances::{Instances, Subject};
use layout::Layouts;
use modules::{Module, ModuleId};
use signatures::{Decl, DeclId};
use source::Syntax;
use types::Inference;

/// Each round carries a type at least one step further, and few programs need more than four.
const MOST_ROUNDS: usize = 200;

/// How the errors start that are often just the consequence of another.
const UNKNOWN: &str = "cannot infer";

struct Checker<'a> {
    unit: Unit,
    tree: Tree,
    host: &'a mut dyn Host,
    syntax: &'a Syntax,
    modules: Arena<ModuleId, Module<'a>>,
    classes: Arena<ClassId, Class<'a>>,
    dataclasses: Map<ClassId, Vec<dataclasses::Entry>>,
    decls: Arena<DeclId, Decl<'a>>,
    /// The functions that are defined in others.
    nested: Map<Span, DeclId>,
    quoted: Map<Span, &'a ruff_python_ast::Expr>,
    /// The type aliases that are being expanded.
    open_aliases: Vec<Span>,
    members: Map<(&'a str, &'a str), Vec<Member>>,
    inference: Inference,
    variables: Variables,
    instances: Instances<'a>,
    layouts: Layouts,
    body: Body<'a>,
    /// Of this round, one for each function at most.
    errors: Vec<Diagnostic>,
}

pub fn check(input: &Input, host: &mut dyn Host) -> Unit {
    let (syntax, mut tree) = (Syntax::default(), Tree::new(input.machine));
    let (modules, classes, dataclasses, decls, nested, quoted, open_aliases, members) = Default::default();
    let (inference, variables, instances, errors) = Default::default();
    let mut checker = Checker {
        unit: Unit::new(input.machine),
        layouts: Layouts::new(&mut tree),
        body: Body::outside(),
        syntax: &syntax,
        tree,
        host,
        modules,
        classes,
        dataclasses,
        decls,
        nested,
        quoted,
        open_aliases,
        members,
        inference,
        variables,
        instances,
        errors,
    };
    let result = checker.check_unit(input);
    checker.unit.report(result);
    Unit { tree: checker.tree, ..checker.unit }
}

fn is_unknown(error: &Diagnostic) -> bool {
    error.message.starts_with(UNKNOWN)
}

impl Checker<'_> {
    fn check_unit(&mut self, input: &Input) -> Result<()> {
        self.load_builtins()?;
        let stem = input.file.path.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default();
        let root =
            self.load(if input.is_program { "__main__" } else { stem }, std::slice::from_ref(&input.file), false)?;
        self.complete_classes();
        let mut errors = self.settle_types(root, input)?;
        if !errors.is_empty() {
            self.inference.fill_unused();
            let later = self.settle_types(root, input)?;
            // A guess that lets the rest be checked should not hide the error that made it necessary.
            if later.is_empty() || errors.iter().all(is_unknown) {
                errors = later;
            }
        }
        if !errors.iter().all(is_unknown) {
            errors.retain(|error| !is_unknown(error));
        }
        errors.sort_by_key(|error| error.span.start);
        errors.into_iter().for_each(|error| _ = self.unit.report::<()>(Err(error.into())));
        Ok(())
    }

    /// Returns the errors of the last round.
    fn settle_types(&mut self, root: ModuleId, input: &Input) -> Result<Vec<Diagnostic>> {
        for _ in 0..MOST_ROUNDS {
            let progress = self.inference.progress();
            self.round(root, input);
            if self.inference.progress() == progress {
                return Ok(std::mem::take(&mut self.errors));
            }
        }
        error(self.tree.span, "the types in this program do not settle; annotate its variables")
    }

    fn round(&mut self, root: ModuleId, input: &Input) {
        self.tree = Tree::new(input.machine);
        self.tree.unwinds = true;
        self.layouts = Layouts::new(&mut self.tree);
        self.errors.clear();
        self.instances.start_round();
        for module in self.modules.ids() {
            self.instance(Subject::Module(module));
        }
        self.outside(root, |this| this.require_plain_functions());
        self.outside(root, |this| this.define_entries(root, input));
        self.check_waiting();
        let release = self.release_globals();
        self.unit.finalization = Some(release);
    }

    fn fail<T>(&self, message: impl Into<String>) -> Result<T> {
        error(self.tree.span, message)
    }

    fn refuse<T>(&self, construct: impl AsRef<str>) -> Result<T> {
        refuse(self.tree.span, construct)
    }

    fn unknown<T>(&self, what: &str) -> Result<T> {
        self.fail(format!("{UNKNOWN} the type of {what}; add an annotation"))
    }
}
