//! The tree to IR. This file has the unit: its names, and its start and end.
//!
//! Only what the unit exports, and what that reaches, is lowered.

mod cleanup;
mod data;
mod debug;
mod function;
mod numbers;

use std::rc::Rc;

use pxx_base::{Diagnostic, Id, Map, Span};
use pxx_ir::{Builder, Linkage, Location, MAIN, Module, Scalar, Symbol, Type};

use crate::Unit;
use crate::tree::*;
use crate::types::{Ty, Types};

pub struct Options<'a> {
    pub key: &'a str,
    /// Whether variables stay in the frame, where a debugger finds them.
    pub keeps_variables: bool,
    pub describes_source: bool,
}

pub struct Lowered {
    pub module: Module,
    /// The keys of the standard library's units that it needs.
    pub uses: Vec<&'static str>,
    pub initialization: Option<String>,
    pub finalization: Option<String>,
}

/// Something that has a symbol.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Named {
    Function(FunctionId),
    Global(Global),
    Static(Expr),
    Bytes(Rc<[u8]>),
    /// The function that drops a value of this type.
    Drop(Ty),
}

struct Output<'a> {
    unit: &'a Unit,
    tree: &'a Tree,
    types: &'a Types,
    options: &'a Options<'a>,
    module: Module,
    uses: Vec<&'static str>,
    symbols: Map<Named, Symbol>,
    /// In the order of their first use.
    named: Vec<(Named, Symbol)>,
    descriptions: Map<Ty, pxx_ir::debug::TypeId>,
    errors: Vec<Diagnostic>,
}

pub fn lower(unit: &Unit, options: &Options) -> Result<Lowered, Vec<Diagnostic>> {
    let (tree, (uses, symbols, named, descriptions, errors)) = (&unit.tree, Default::default());
    let mut module = Module::new(options.key, &tree.types.machine);
    module.files = unit.sources.files.items().iter().map(|file| file.path.to_string()).collect();
    let mut output =
        Output { unit, tree, types: &tree.types, options, module, uses, symbols, named, descriptions, errors };
    for &(function, _) in &unit.exports {
        output.symbol(Named::Function(function));
    }
    let initialization =
        unit.initialization.map(|function| output.define_caller(&format!("{}$init", options.key), function));
    let finalization =
        unit.finalization.map(|function| output.define_caller(&format!("{}$final", options.key), function));
    if let Some(main) = unit.main {
        output.define_caller(MAIN, main);
    }
    let mut next = 0;
    while let Some((named, symbol)) = output.named.get(next).cloned() {
        output.define(named, symbol);
        next += 1;
    }
    let Output { module, uses, errors, .. } = output;
    if errors.is_empty() { Ok(Lowered { module, uses, initialization, finalization }) } else { Err(errors) }
}

fn linkage(link: &Link) -> Linkage {
    match link {
        Link::Private => Linkage::Local,
        Link::Shared(_) => Linkage::Shared,
        _ => Linkage::Global,
    }
}

impl Output<'_> {
    fn location(&self, span: Span) -> Location {
        let place = self.unit.sources.place(span.start);
        place.map_or(Location::default(), |place| Location {
            file: place.file.index() as u32,
            line: place.line,
            inlined: 0,
        })
    }

    fn passed(&self, ty: Ty) -> Type {
        self.types.scalar(ty).map_or(self.module.pointer, Scalar::ty)
    }

    /// A size that the IR can copy or put in a frame.
    fn size(&mut self, ty: Ty, span: Span) -> u32 {
        let size = self.types.size(ty);
        if size > 1 << 30 && self.errors.is_empty() {
            self.errors
                .push(Diagnostic::error(span, format!("a value of `{}` takes more than 1 GB", self.types[ty].name)));
        }
        if size > 1 << 30 { 0 } else { size as u32 }
    }

    fn library(&mut self, name: &str, unit: &'static str) -> Symbol {
        self.uses.extend((!self.uses.contains(&unit)).then_some(unit));
        if name.starts_with("pxx_") { self.module.symbols.import(name, unit) } else { self.module.symbols.intern(name) }
    }

    fn symbol(&mut self, named: Named) -> Symbol {
        if let Some(&symbol) = self.symbols.get(&named) {
            return symbol;
        }
        let (tree, key, number) = (self.tree, self.options.key, self.named.len());
        let (name, link) = match named {
            Named::Function(id) => (tree.functions[id].name.as_str(), &tree.functions[id].link),
            Named::Global(id) => (tree.globals[id].name.as_str(), &tree.globals[id].link),
            Named::Drop(_) => ("drop", &Link::Private),
            Named::Static(_) | Named::Bytes(_) => ("literal", &Link::Private),
        };
        let symbol = match link {
            Link::Private => {
                let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
                self.module.symbols.intern(&format!("{key}:{name}.{number}"))
            }
            Link::Public(name) | Link::Shared(name) | Link::External(name) => self.module.symbols.intern(name),
            Link::Library(name, unit) => self.library(name, unit),
        };
        self.symbols.insert(named.clone(), symbol);
        self.named.push((named, symbol));
        symbol
    }

    fn define(&mut self, named: Named, symbol: Symbol) {
        match named {
            Named::Function(id) => function::define(self, &self.tree.functions[id], symbol),
            Named::Drop(ty) => function::define_drop(self, ty, symbol),
            Named::Global(id) => self.define_global(&self.tree.globals[id], symbol),
            Named::Static(value) => self.define_static(value, symbol),
            Named::Bytes(bytes) => self.define_bytes(&bytes, symbol),
        }
    }

    fn define_caller(&mut self, name: &str, function: FunctionId) -> String {
        let symbol = self.module.symbols.intern(name);
        let mut b = Builder::new(pxx_ir::Function::new(symbol, Linkage::Global, self.module.pointer, &[], Type::Void));
        b.call(self.symbol(Named::Function(function)), &[], Type::Void);
        b.ret(None);
        self.module.functions.push(b.finish());
        name.into()
    }
}
