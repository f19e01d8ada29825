//! What the routines and tables of one unit share while they are lowered.

use std::rc::Rc;

use pxx_base::{Diagnostic, Id, Map, Name, Set, Sources, Span};
use pxx_ir::{Linkage, Location, Module, Symbol};
use pxx_sema::model::{Model, Storage, SymbolId, SymbolKind, TypeId};
use pxx_sema::tree::{self, Checked, Reach, Tree};

use crate::Options;
use crate::borrowing::Borrowing;
use crate::data::{Literal, Part};
use crate::dispatch::Dispatch;
use crate::effects::Effects;
use crate::frames::Frames;
use crate::runtime::Runtime;

pub struct Unit<'a> {
    pub model: &'a Model,
    pub tree: &'a Tree,
    pub outline: &'a tree::Unit,
    pub options: &'a Options<'a>,
    pub module: Module,
    pub errors: Vec<Diagnostic>,
    pub effects: Effects<'a>,
    pub frames: Frames,
    pub borrowing: Borrowing,
    pub dispatch: Dispatch,
    pub literals: Map<Literal, Symbol>,
    /// The tables that are made on demand, and have been.
    pub made: Set<Symbol>,
    pub parts: Map<TypeId, Rc<[Part]>>,
    /// For a debugger, by type and by whether it lies in an array.
    pub descriptions: Map<(TypeId, bool), pxx_ir::debug::TypeId>,
    sources: &'a Sources,
    /// By the index of a variable or routine.
    links: Vec<Option<Symbol>>,
    runtime: Vec<Option<Symbol>>,
    unnamed: u32,
}

pub fn linkage(reach: Reach) -> Linkage {
    match reach {
        Reach::Unit => Linkage::Local,
        Reach::Program => Linkage::Global,
        Reach::Shared => Linkage::Shared,
    }
}

impl<'a> Unit<'a> {
    pub fn new(checked: &'a Checked, sources: &'a Sources, options: &'a Options<'a>) -> Self {
        let Checked { model, tree, unit: outline } = checked;
        let mut module = Module::new(options.key, &model.machine);
        module.files = sources.files.items().iter().map(|file| file.path.to_string()).collect();
        Self {
            model,
            tree,
            outline,
            options,
            module,
            errors: Vec::new(),
            effects: Effects::new(model, tree),
            frames: Frames::new(model, tree),
            borrowing: Borrowing::default(),
            dispatch: if options.optimise { Dispatch::new(tree) } else { Dispatch::default() },
            literals: Map::default(),
            made: Set::default(),
            parts: Map::default(),
            descriptions: Map::default(),
            sources,
            links: vec![None; model.symbols.len()],
            runtime: vec![None; Runtime::LINK_NAMES.len()],
            unnamed: 0,
        }
    }

    /// The bytes of a pointer.
    pub fn word(&self) -> i32 {
        self.model.machine.pointer_bytes.into()
    }

    /// The symbol of a routine, or of a global or thread variable.
    pub fn link(&mut self, id: SymbolId) -> Symbol {
        let (model, symbols) = (self.model, &mut self.module.symbols);
        *self.links[id.index()].get_or_insert_with(|| match &model[id].kind {
            SymbolKind::Routine(routine) => match routine.home.map(|home| model.text(home)) {
                Some(home) if home != self.options.key => symbols.import(model.text(routine.link), home),
                _ => symbols.intern(model.text(routine.link)),
            },
            _ => match model.variable(id).storage {
                Storage::Global { link } | Storage::Thread { link } => symbols.intern(model.text(link)),
                Storage::Frame { .. } => unreachable!("a local variable has no link name"),
            },
        })
    }

    pub fn named(&mut self, link: Name) -> Symbol {
        self.module.symbols.intern(self.model.text(link))
    }

    pub fn runtime(&mut self, routine: Runtime) -> Symbol {
        let (name, symbols) = (Runtime::LINK_NAMES[routine as usize], &mut self.module.symbols);
        *self.runtime[routine as usize].get_or_insert_with(|| match self.options.system_key {
            system if system == self.options.key => symbols.intern(name),
            system => symbols.import(name, system),
        })
    }

    /// The symbol of something that belongs to a type, such as its VMT.
    pub fn of_type(&mut self, ty: TypeId, what: &str) -> Symbol {
        self.module.symbols.intern(&format!("{}${what}", self.model.text(self.model[ty].key)))
    }

    /// A new symbol, for something that only this unit refers to.
    pub fn unnamed(&mut self, what: &str) -> Symbol {
        self.unnamed += 1;
        self.module.symbols.intern(&format!("{}${what}{}", self.options.key, self.unnamed))
    }

    pub fn add_aliases(&mut self, aliases: &[Name], target: Symbol) {
        for &alias in aliases {
            let alias = self.named(alias);
            if alias != target {
                self.module.aliases.push((alias, target));
            }
        }
    }

    pub fn location(&self, span: Span) -> Option<Location> {
        self.sources.place(span.start).map(|place| Location {
            file: place.file.index() as u32,
            line: place.line,
            inlined: 0,
        })
    }
}
