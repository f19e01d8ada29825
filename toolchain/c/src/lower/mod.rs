//! The typed tree to IR. This file has the unit: its names, its data, and its start and end.
//!
//! Only what the unit exports, and what that reaches, is lowered, as headers define much that is never used.

mod calls;
mod debug;
mod function;
mod places;
mod values;

use pxx_base::{Diagnostic, Diagnostics, Id, Map, Sources, Span};
use pxx_ir::{Builder, Data, Function, Linkage, Location, MAIN, Module, Relocation, Section, Symbol, Type};

use crate::data::Image;
use crate::lexer::readable;
use crate::tree::*;
use crate::types::{Ty, Types};
use crate::{Compiled, Input};

/// Ends the link name of a variadic function, whose convention is not the platform's.
pub const VARIADIC_SUFFIX: &str = "$variadic";

/// The routines of this Pascal unit have names with this prefix. Knowing their home lets the library inline them.
const RUNTIME_UNIT: &str = "cruntime";
const RUNTIME_PREFIX: &str = "pxx_c_";

struct Unit<'t, 'a> {
    input: &'t Input<'t>,
    tree: &'t Tree<'a>,
    types: &'t Types<'a>,
    sources: &'t Sources,
    diagnostics: &'t mut Diagnostics,
    module: Module,
    symbols: Vec<Option<Symbol>>,
    /// Named, and not yet lowered.
    wanted: Vec<GlobalId>,
    descriptions: Map<Ty, pxx_ir::debug::TypeId>,
}

pub fn link_name(global: &Global, types: &Types) -> String {
    let suffix =
        if types.signature(global.ty).is_some_and(|signature| signature.is_variadic) { VARIADIC_SUFFIX } else { "" };
    global.attributes.link_name.clone().unwrap_or_else(|| readable(global.name.unwrap_or("literal"))) + suffix
}

pub fn lower(input: &Input, tree: &Tree, types: &Types, sources: &Sources, diagnostics: &mut Diagnostics) -> Compiled {
    let mut module = Module::new(input.key, &input.machine);
    module.files = sources.files.items().iter().map(|file| file.path.to_string()).collect();
    let mut unit = Unit {
        input,
        tree,
        types,
        sources,
        diagnostics,
        module,
        symbols: vec![None; tree.globals.len()],
        wanted: Vec::new(),
        descriptions: Map::default(),
    };
    let defined = (0..tree.globals.len())
        .map(GlobalId::new)
        .filter(|&id| !matches!(tree.globals[id].definition, Definition::Absent));
    let with = |holds: fn(&Global) -> bool| defined.clone().filter(|&id| holds(&tree.globals[id])).collect::<Vec<_>>();
    for id in with(|global| global.reach == Reach::Program) {
        unit.symbol(id);
    }
    let initialization = unit.call_all("init", &with(|global| global.attributes.is_constructor));
    let finalization =
        unit.call_all("final", &Vec::from_iter(with(|global| global.attributes.is_destructor).into_iter().rev()));
    let is_program = with(|global| global.name == Some("main") && global.reach == Reach::Program)
        .first()
        .is_some_and(|&main| unit.define_entry(main));
    let mut next = 0;
    while let Some(&id) = unit.wanted.get(next) {
        unit.define(id);
        next += 1;
    }
    Compiled { module: unit.module, is_program, initialization, finalization }
}

impl Unit<'_, '_> {
    fn location(&self, span: Span) -> Location {
        self.sources.place(span.start).map_or(Location::default(), |place| Location {
            file: place.file.index() as u32,
            line: place.line,
            inlined: 0,
        })
    }

    fn symbol(&mut self, id: GlobalId) -> Symbol {
        if let Some(symbol) = self.symbols[id.index()] {
            return symbol;
        }
        let (global, key) = (&self.tree.globals[id], self.input.key);
        let name = link_name(global, self.types);
        let name = match global.reach {
            Reach::Block => format!("{key}:{name}.{}", id.index()),
            Reach::Unit => format!("{key}:{name}"),
            Reach::Inline | Reach::Program => name,
        };
        let symbols = &mut self.module.symbols;
        let symbol = if self.input.is_library && name.starts_with(RUNTIME_PREFIX) {
            symbols.import(&name, RUNTIME_UNIT)
        } else {
            symbols.intern(&name)
        };
        self.symbols[id.index()] = Some(symbol);
        self.wanted.push(id);
        symbol
    }

    fn linkage(&self, global: &Global) -> Linkage {
        match global.reach {
            Reach::Block | Reach::Unit => Linkage::Local,
            Reach::Program if !global.attributes.is_weak && !self.input.is_library => Linkage::Global,
            _ => Linkage::Shared,
        }
    }

    fn define(&mut self, id: GlobalId) {
        let global = &self.tree.globals[id];
        match &global.definition {
            Definition::Absent if global.reach == Reach::Unit => self
                .diagnostics
                .report(Diagnostic::error(global.span, "this is `static` and is used, but is never defined")),
            Definition::Absent => {}
            Definition::Tentative => self.define_data(id, &Image::default()),
            Definition::Data(image) => self.define_data(id, image),
            Definition::Code(body) => function::define(self, id, body),
        }
    }

    fn define_data(&mut self, id: GlobalId, image: &Image) {
        let global = &self.tree.globals[id];
        if self.input.describes_source {
            self.describe_global(id);
        }
        let qualifiers = self.types.innermost(global.ty).qualifiers;
        let section = match qualifiers.is_const && !qualifiers.is_volatile {
            _ if global.is_thread_local => Section::Thread,
            true if !global.attributes.is_weak => Section::ReadOnly,
            _ => Section::Writable,
        };
        let len = image.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let mut relocations: Vec<_> = image
            .addresses
            .iter()
            .map(|&(offset, target, addend)| Relocation { offset, target: self.symbol(target), addend })
            .collect();
        relocations.sort_by_key(|relocation| relocation.offset);
        let (symbol, size) =
            (self.symbol(id), self.types.size(global.ty).unwrap_or(0).max(image.bytes.len() as u64).max(1));
        let align = self.types.align(global.ty).max(global.attributes.least_align);
        self.module.data.push(Data {
            symbol,
            linkage: self.linkage(global),
            section,
            size,
            align,
            bytes: image.bytes[..len].into(),
            relocations,
        });
    }

    fn procedure(&mut self, name: &str) -> Builder {
        Builder::new(Function::new(
            self.module.symbols.intern(name),
            Linkage::Global,
            self.module.pointer,
            &[],
            Type::Void,
        ))
    }

    /// Defines a routine that calls these functions, if there are any, and returns its name.
    fn call_all(&mut self, what: &str, functions: &[GlobalId]) -> Option<String> {
        let name = functions.first().map(|_| format!("{}${what}", self.input.key))?;
        let mut b = self.procedure(&name);
        for &id in functions {
            if let Some(signature) = self.types.signature(self.tree.globals[id].ty) {
                b.call(self.symbol(id), &[], calls::result_type(self.types, signature.result));
            }
        }
        b.ret(None);
        self.module.functions.push(b.finish());
        Some(name)
    }

    /// The main program calls `main` with as many of its three arguments as it takes, and then exits.
    fn define_entry(&mut self, main: GlobalId) -> bool {
        let global = &self.tree.globals[main];
        let (Definition::Code(body), Some(signature)) = (&global.definition, self.types.signature(global.ty)) else {
            return false;
        };
        let (mut b, word) = (self.procedure(MAIN), self.module.pointer);
        let start = self.module.symbols.intern("pxx_c_start");
        let arguments = b.call(start, &[], word);
        let kinds = [Type::I32, word, word].into_iter().zip(0..).take(body.params.len());
        let args: Vec<_> = kinds.map(|(ty, index)| b.load(ty, arguments, index * word.bytes() as i32)).collect();
        let result = calls::result_type(self.types, signature.result);
        let status = b.call(self.symbol(main), &args, result);
        let status = if result == Type::I32 { status } else { b.zero(Type::I32) };
        b.call(self.module.symbols.intern("pxx_c_exit"), &[status], Type::Void);
        b.unreachable();
        self.module.functions.push(b.finish());
        true
    }
}
