//! A subset of Rust, checked and turned into the typed tree.
//!
//! A crate is one unit. A generic function is checked for each set of types that it is used with. The standard library
//! is Rust too, under `stdlib/rust`.

mod body;
mod derive;
mod items;
mod layout;
mod names;
mod signatures;
mod traits;
mod types;

use pxx_base::{Map, Span};
use pxx_typed::{Host, Input, Result, Unit, error};
use typed_arena::Arena;

use body::{Body, Instances};
use items::{Items, ScopeId};
use types::{Inference, Ty};

#[derive(Default)]
struct Syntax {
    files: Arena<syn::File>,
    expansions: Arena<syn::Expr>,
}

struct Checker<'a> {
    unit: Unit,
    host: &'a mut dyn Host,
    syntax: &'a Syntax,
    items: Items<'a>,
    inference: Inference,
    layouts: Map<Ty, pxx_typed::Ty>,
    instances: Instances<'a>,
    body: Body,
    /// By the address of the macro's node.
    expansions: Map<*const syn::Macro, &'a syn::Expr>,
}

pub fn check(input: &Input, host: &mut dyn Host) -> Unit {
    let (syntax, (items, inference, layouts, instances, body, expansions)) = (Syntax::default(), Default::default());
    let unit = Unit::new(input.machine);
    let mut checker = Checker { unit, host, syntax: &syntax, items, inference, layouts, instances, body, expansions };
    let result = checker.load(input).and_then(|root| checker.check_crate(root, input.is_program));
    checker.unit.report(result);
    // The parser keeps the text of every file for the thread's whole life otherwise.
    proc_macro2::extra::invalidate_current_thread_spans();
    checker.unit
}

impl Checker<'_> {
    fn span(&self, scope: ScopeId, span: proc_macro2::Span) -> Span {
        let (base, range) = (self.items.scopes[scope].base, span.byte_range());
        Span { start: base + range.start as u32, end: base + range.end as u32 }
    }

    fn whole(&self, scope: ScopeId, node: &impl syn::spanned::Spanned) -> Span {
        self.span(scope, node.span())
    }

    fn mismatch<T>(&self, span: Span, expected: &Ty, found: &Ty) -> Result<T> {
        error(span, format!("expected `{}`, found `{}`", self.show(expected), self.show(found)))
    }
}
