//! The bodies that one module offers to others.
//!
//! A body is a table of the symbols that it names, then the function. But for a debugger it has no line numbers, and
//! nothing else that an edit elsewhere in its module would change.

use std::sync::Arc;

use pxx_base::wire::{self, Reader, Renumber, Space, Wire, Writer};
use pxx_base::{Arena, Id};
use pxx_ir::{Cfg, Exit, Function, Linkage, MAIN, Module, Symbol, Type};

use super::lines::Lines;
use super::{DEEPEST, Profile};
use crate::Library;
use crate::copying::copy_function;

#[derive(pxx_base::Wire)]
struct Encoded {
    /// The name and home of each symbol.
    names: Vec<(Arc<str>, Option<Arc<str>>)>,
    bytes: Arc<[u8]>,
    lines: Option<Lines>,
}

/// Numbers symbols in the order in which they are met.
struct Numbering(Vec<Symbol>);

impl Renumber for Numbering {
    fn renumber(&mut self, _: Space, id: u32) -> u32 {
        let symbol = Symbol::at(id as usize);
        let known = self.0.iter().position(|&known| known == symbol);
        known.unwrap_or_else(|| {
            self.0.push(symbol);
            self.0.len() - 1
        }) as u32
    }
}

struct Lookup(Vec<Symbol>);

impl Renumber for Lookup {
    fn renumber(&mut self, _: Space, id: u32) -> u32 {
        self.0[id as usize].index() as u32
    }
}

/// A copy with no dead values, blocks or slots.
fn compacted(function: &Function) -> Function {
    let types: Vec<Type> = function.params().iter().map(|&param| function.ty(param)).collect();
    let mut copy = Function::new(function.symbol, function.linkage, function.pointer, &types, function.result);
    copy.inlining = function.inlining;
    let (mut cfg, params) = (Cfg::default(), copy.params().to_vec());
    cfg.compute(function);
    copy[Function::ENTRY].exit = Exit::Jump(copy_function(&mut copy, function, &cfg.order, &params, None).into());
    copy
}

/// Also makes global whatever the bodies name.
pub fn export(module: &mut Module) -> Vec<(Arc<str>, Vec<u8>)> {
    // Nothing uses a main program, and its variables had better stay private.
    if module.functions.iter().any(|function| module.symbols.name(function.symbol) == MAIN) {
        return Vec::new();
    }
    let mut is_defined: Arena<Symbol, bool> = vec![false; module.symbols.len()].into();
    let mut is_named = is_defined.clone();
    module.functions.iter().for_each(|function| is_defined[function.symbol] = true);
    let home: Arc<str> = module.name.as_str().into();
    let mut bodies = Vec::new();
    for function in module.functions.iter().filter(|function| function.is_simplified) {
        let aliases = module.aliases.iter().filter(|alias| alias.1 == function.symbol).map(|alias| alias.0);
        let names: Vec<Symbol> =
            aliases.chain((function.linkage != Linkage::Local).then_some(function.symbol)).collect();
        if names.is_empty() || !Profile::of(function).is_exportable(function) {
            continue;
        }
        let (mut bytes, mut numbering) = (Vec::new(), Numbering(Vec::new()));
        let copy = compacted(function);
        copy.put(&mut Writer::new(&mut bytes, Some(&mut numbering)));
        let describe = |&symbol: &Symbol| {
            is_named[symbol] = true;
            let data = &module.symbols[symbol];
            (data.name.clone(), if is_defined[symbol] { Some(home.clone()) } else { data.home.clone() })
        };
        let names_used = numbering.0.iter().map(describe).collect();
        let encoded =
            Encoded { names: names_used, bytes: bytes.into(), lines: Lines::of(function, &copy, &module.files) };
        bodies.extend(names.into_iter().map(|name| (module.symbols[name].name.clone(), wire::encode(&encoded))));
    }
    let functions = module.functions.iter_mut().map(|function| (function.symbol, &mut function.linkage));
    for (symbol, linkage) in functions.chain(module.data.iter_mut().map(|data| (data.symbol, &mut data.linkage))) {
        if is_named[symbol] && *linkage == Linkage::Local {
            *linkage = Linkage::Global;
        }
    }
    bodies.sort();
    bodies
}

/// The bodies of the other modules' functions that this one calls, and of those that they call.
pub fn import(module: &mut Module, library: &mut dyn Library) -> Vec<Function> {
    let mut asked: pxx_base::Set<Symbol> = module.functions.iter().map(|function| function.symbol).collect();
    let mut wanted: Vec<Symbol> = module.functions.iter().flat_map(Function::callees).collect();
    let mut imported: Vec<Function> = Vec::new();
    for _ in 0..=DEEPEST {
        let first = imported.len();
        for symbol in wanted {
            let data = &module.symbols[symbol];
            let Some(home) = data.home.as_deref().filter(|&home| home != module.name && asked.insert(symbol)) else {
                continue;
            };
            let Some(bytes) = library.body(home, &data.name) else { continue };
            let Encoded { names, bytes, lines } = wire::decode(&bytes);
            let intern = |(name, home): &(Arc<str>, Option<Arc<str>>)| match home {
                Some(home) => module.symbols.import(name, home),
                None => module.symbols.intern(name),
            };
            let mut lookup = Lookup(names.iter().map(intern).collect());
            let mut function = Function::get(&mut Reader::new(&bytes, Some(&mut lookup)));
            function.symbol = symbol;
            lines.into_iter().for_each(|lines| lines.apply(&mut function, &mut module.files));
            imported.push(function);
        }
        wanted = imported[first..].iter().flat_map(Function::callees).collect();
    }
    imported
}
