//! The checking of one function, with the functions, lambdas and generator expressions in it.

mod attributes;
mod calls;
mod closures;
mod collections;
mod comparisons;
mod conditions;
mod exceptions;
mod expressions;
mod flow;
mod intrinsics;
mod loops;
mod operators;
mod overloads;
mod recursion;
mod routines;
mod statements;
mod targets;
mod values;
mod variables;

use pxx_base::{Diagnostic, Map, Set, Span};
use pxx_typed::{Expr, Result};

use crate::annotations::Env;
use crate::classes::ClassId;
use crate::instances::InstanceId;
use crate::modules::ModuleId;
use crate::signatures::Role;
use crate::types::{Site, Type};
use crate::{Checker, is_unknown};

pub use calls::Argument;
use routines::Routine;
pub use routines::Shape;
pub use values::Value;
pub use variables::{Slot, Variable, VariableId, Variables};

pub struct Body<'a> {
    pub instance: InstanceId,
    pub module: ModuleId,
    pub env: Env<'a>,
    /// The place in the program that led here.
    pub origin: Span,
    pub is_module: bool,
    /// The class of a method, and its first parameter.
    pub method: Option<(ClassId, &'a str, Role)>,
    /// The first that is no consequence of another, as far as can be told.
    pub error: Option<Diagnostic>,
    /// How many errors there have been.
    failures: usize,
    /// The outermost comes first.
    routines: Vec<Routine<'a>>,
    /// The places whose values no call can release.
    stable: Set<Expr>,
    /// The number of expressions there were at the last call that may release something.
    pub last_effect: usize,
    /// For a narrowed value that a call may have changed, what it was before it was narrowed.
    wider: Map<Expr, Value>,
}

impl<'a> Body<'a> {
    pub fn new(instance: InstanceId, module: ModuleId, env: Env<'a>, origin: Span) -> Self {
        let (is_module, method, error, failures, routines, stable, last_effect, wider) = Default::default();
        Body { instance, module, env, origin, is_module, method, error, failures, routines, stable, last_effect, wider }
    }

    /// Stands in while no function is being checked.
    pub fn outside() -> Self {
        Body::new(InstanceId::at(0), ModuleId::BUILTINS, Env::new(), Span::NONE)
    }
}

impl<'a> Checker<'a> {
    /// Records an error, so that checking can go on and learn the types further down.
    pub fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result
            .map_err(|error| {
                self.body.failures += 1;
                if self.body.error.as_ref().is_none_or(|first| is_unknown(first) && !is_unknown(&error)) {
                    self.body.error = Some(*error);
                }
            })
            .ok()
    }

    pub fn in_library(&self) -> bool {
        self.modules[self.body.module].is_library
    }

    /// Gives the place to the code and the errors of some work.
    fn at<T>(&mut self, place: Span, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.tree.span, place);
        let result = work(self);
        self.tree.span = outer;
        result
    }

    /// Of the node that is being checked.
    fn site(&self, number: usize) -> Site {
        Site::Node(self.body.instance, self.tree.span, number)
    }

    fn current(&mut self) -> &mut Routine<'a> {
        self.body.routines.last_mut().expect("code is in a routine")
    }

    fn written_type(&mut self, written: &'a ruff_python_ast::Expr) -> Result<Type> {
        let mut env = self.body.env.clone();
        env.extend(self.body.method.map(|(class, ..)| ("Self", Type::Object(class, Vec::new()))));
        self.annotation(self.body.module, &env, written)
    }
}
