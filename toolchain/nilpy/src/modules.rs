//! Modules, their imports, and what the names at their top level stand for.
//!
//! Functions, classes and imports are bound once, before anything runs. The built-in names are one module of many
//! files.

use std::collections::BTreeMap;

use pxx_base::{Span, define_id};
use pxx_typed::{File, Result, error, refuse};
use ruff_python_ast::{self as ast, Expr, Stmt};

use crate::Checker;
use crate::bindings::{Bindings, name_of};
use crate::body::{Variable, VariableId};
use crate::classes::ClassId;
use crate::signatures::DeclId;
use crate::source::span;

define_id!(ModuleId);

impl ModuleId {
    pub const BUILTINS: ModuleId = ModuleId::at(0);
}

const BUILTIN_FILES: [&str; 14] = [
    "runtime",
    "objects",
    "exceptions",
    "int",
    "float",
    "str",
    "characters",
    "formats",
    "list",
    "tuple",
    "dict",
    "set",
    "iteration",
    "files",
];

/// The modules whose names only mark things for the compiler.
const MARKER_MODULES: [&str; 5] = ["typing", "collections.abc", "abc", "dataclasses", "__future__"];

#[derive(Clone)]
pub enum Def<'a> {
    Variable(VariableId),
    /// Only the library overloads a name.
    Functions(Vec<DeclId>),
    Class(ClassId),
    Module(ModuleId),
    /// A unit in another language, and a name in one.
    Unit(&'a str),
    Member(&'a str, &'a str),
    Markers,
    Marker(&'a str),
    TypeVariable,
    Alias(ModuleId, &'a Expr),
}

pub struct Module<'a> {
    pub name: String,
    pub path: String,
    pub is_library: bool,
    /// The statements of each file.
    pub bodies: Vec<&'a [Stmt]>,
    pub names: BTreeMap<&'a str, Def<'a>>,
    /// The modules that each `import` statement runs.
    pub imports: Vec<(Span, ModuleId)>,
}

impl<'a> Checker<'a> {
    pub fn load_builtins(&mut self) -> Result<()> {
        let file = |name| self.host.library_file(&format!("nilpy/builtins/{name}.npy")).expect("the library has it");
        let files = BUILTIN_FILES.map(file);
        self.load("builtins", &files, true).map(|_| ())
    }

    pub fn load(&mut self, name: &str, files: &[File], is_library: bool) -> Result<ModuleId> {
        let bodies = files.iter().map(|file| self.parse_file(file)).collect::<Result<Vec<_>>>()?;
        let (path, (names, imports)) = (files[0].path.to_string(), Default::default());
        let id =
            self.modules.push(Module { name: name.into(), path, is_library, bodies: bodies.clone(), names, imports });
        for body in bodies {
            self.declare_all(id, body, true)?;
            self.declare_variables(id, body)?;
        }
        Ok(id)
    }

    fn declare_variables(&mut self, module: ModuleId, body: &'a [Stmt]) -> Result<()> {
        let Bindings { assigned, inner_globals, named, .. } = Bindings::of(body);
        for &name in assigned.keys().chain(&inner_globals) {
            let (is_shared, bindings) = (inner_globals.contains(name), assigned.get(name).copied().unwrap_or(0));
            match self.modules[module].names.get(name) {
                Some(&Def::Variable(id)) if self.variables[id].module == Some(module) => {}
                Some(Def::Alias(..) | Def::TypeVariable) if bindings <= 1 && !is_shared => {}
                Some(_) => {
                    let binds = |statement: &&'a Stmt| {
                        let own = Bindings::of(std::slice::from_ref(*statement));
                        own.assigned.contains_key(name) || own.inner_globals.contains(name)
                    };
                    let place = body.iter().find(binds).map_or(Span::NONE, span);
                    return refuse(place, format!("assigning to `{name}`, which is a function, a class or an import"));
                }
                None => {
                    let is_named = named.contains(name);
                    let variable =
                        Variable { module: Some(module), is_shared, is_named, bindings, ..Variable::new(name) };
                    self.modules[module].names.insert(name, Def::Variable(self.variables.push(variable)));
                }
            }
        }
        Ok(())
    }

    fn declare_all(&mut self, module: ModuleId, body: &'a [Stmt], is_top: bool) -> Result<()> {
        for statement in body {
            match statement {
                Stmt::FunctionDef(_) | Stmt::ClassDef(_) if !is_top => {
                    return refuse(span(statement), "a definition in a block at the top level of a module");
                }
                Stmt::FunctionDef(function) => {
                    let (id, is_library) =
                        (self.declare_function(module, None, function)?, self.modules[module].is_library);
                    match self.modules[module].names.get_mut(function.name.as_str()) {
                        Some(Def::Functions(overloads)) if is_library => overloads.push(id),
                        _ => self.define(module, &function.name, Def::Functions(vec![id]))?,
                    }
                }
                Stmt::ClassDef(class) => self.declare_class(module, class)?,
                Stmt::Import(import) => {
                    for alias in &import.names {
                        if alias.asname.is_none() && alias.name.contains('.') {
                            return refuse(span(alias), format!("the module `{}`", alias.name));
                        }
                        let def = self.import(module, &alias.name, span(statement))?;
                        self.define(module, alias.asname.as_ref().unwrap_or(&alias.name), def)?;
                    }
                }
                Stmt::ImportFrom(import) => self.import_names(module, import)?,
                Stmt::If(it) => {
                    self.declare_all(module, &it.body, false)?;
                    it.elif_else_clauses.iter().try_for_each(|it| self.declare_all(module, &it.body, false))?;
                }
                _ => {
                    if let Some((name, def)) = self.type_definition(module, statement).filter(|_| is_top) {
                        self.modules[module].names.insert(name, def);
                    }
                }
            }
        }
        Ok(())
    }

    /// What a statement such as `Grid = list[str]` or `T = TypeVar("T")` defines.
    pub fn type_definition(&self, module: ModuleId, statement: &'a Stmt) -> Option<(&'a str, Def<'a>)> {
        let (target, value) = match statement {
            Stmt::TypeAlias(it) if it.type_params.is_none() => {
                return Some((name_of(&it.name)?, Def::Alias(module, &it.value)));
            }
            Stmt::AnnAssign(it) if self.is_marker(module, &it.annotation, "TypeAlias") => {
                return Some((name_of(&it.target)?, Def::Alias(module, it.value.as_ref()?)));
            }
            Stmt::Assign(it) if it.targets.len() == 1 => (name_of(&it.targets[0])?, &*it.value),
            _ => return None,
        };
        let mut head = value;
        loop {
            head = match head {
                Expr::Call(call) if self.is_marker(module, &call.func, "TypeVar") => {
                    return Some((target, Def::TypeVariable));
                }
                Expr::Subscript(it) => &it.value,
                Expr::BinOp(it) if it.op == ast::Operator::BitOr => &it.left,
                _ => {
                    let is_type =
                        matches!(self.resolve(module, head)?, Def::Class(_) | Def::Marker(_) | Def::Alias(..));
                    return is_type.then_some((target, Def::Alias(module, value)));
                }
            };
        }
    }

    pub fn define(&mut self, module: ModuleId, name: &'a ast::Identifier, def: Def<'a>) -> Result<()> {
        match (self.modules[module].names.insert(name.as_str(), def.clone()), def) {
            (Some(Def::Module(old)), Def::Module(new)) if old == new => Ok(()),
            (None, _) | (Some(Def::Markers), Def::Markers) | (Some(Def::Marker(_)), Def::Marker(_)) => Ok(()),
            _ => refuse(span(name), format!("a second definition of `{name}`")),
        }
    }

    fn import_names(&mut self, module: ModuleId, import: &'a ast::StmtImportFrom) -> Result<()> {
        let name = import.module.as_ref().expect("it is not relative");
        let source = self.import(module, name, span(import))?;
        for alias in &import.names {
            let def = match self.inside(&source, alias.name.as_str()) {
                Some(Def::Variable(id)) if self.variables[id].is_shared || self.variables[id].bindings > 1 => {
                    return refuse(
                        span(alias),
                        format!("importing `{}`, a variable that changes, by name", alias.name),
                    );
                }
                Some(def) => def,
                None => return self.missing_in(&source, &alias.name),
            };
            self.define(module, alias.asname.as_ref().unwrap_or(&alias.name), def)?;
        }
        Ok(())
    }

    pub fn missing_in<T>(&self, module: &Def, name: &ast::Identifier) -> Result<T> {
        match module {
            &Def::Module(id) if self.modules[id].is_library => {
                refuse(span(name), format!("`{}.{name}`", self.modules[id].name))
            }
            _ => error(span(name), format!("this module has no `{name}`")),
        }
    }

    /// A file beside the importing one comes first, then the library, then a unit in any language.
    fn import(&mut self, module: ModuleId, name: &'a ast::Identifier, statement: Span) -> Result<Def<'a>> {
        if MARKER_MODULES.contains(&name.as_str()) {
            return Ok(Def::Markers);
        }
        let from = self.modules[module].path.clone();
        let beside = ["npy", "py"].iter().find_map(|extension| self.host.file(&format!("{name}.{extension}"), &from));
        let is_library = beside.is_none() || self.modules[module].is_library;
        let Some(file) = beside.or_else(|| self.host.library_file(&format!("nilpy/{name}.npy"))) else {
            // Pascal's library has units with the names of Python's modules.
            if ["types", "strings"].contains(&name.as_str()) || self.host.use_unit(name, span(name)).is_err() {
                return refuse(span(name), format!("the module `{name}`, which is no file here and no unit"));
            }
            return Ok(Def::Unit(name.as_str()));
        };
        let known = self.modules.ids().find(|&id| *self.modules[id].path == *file.path);
        let id = known.map_or_else(|| self.load(name, &[file], is_library), Ok)?;
        self.modules[module].imports.push((statement, id));
        Ok(Def::Module(id))
    }

    pub fn lookup(&self, module: ModuleId, name: &str) -> Option<Def<'a>> {
        let is_visible = self.modules[module].is_library || !name.starts_with('_');
        let builtin = || self.modules[ModuleId::BUILTINS].names.get(name).filter(|_| is_visible);
        self.modules[module].names.get(name).or_else(builtin).cloned()
    }

    fn inside(&self, outer: &Def<'a>, name: &'a str) -> Option<Def<'a>> {
        match *outer {
            Def::Module(id) => self.modules[id].names.get(name).cloned(),
            Def::Unit(unit) => Some(Def::Member(unit, name)),
            Def::Markers if name == "TextIO" => Some(Def::Class(self.builtin_class("_File"))),
            Def::Markers => Some(Def::Marker(name)),
            _ => None,
        }
    }

    /// What a name stands for, which may come after those of modules.
    pub fn resolve(&self, module: ModuleId, expr: &'a Expr) -> Option<Def<'a>> {
        match expr {
            Expr::Name(name) => self.lookup(module, name.id.as_str()),
            Expr::Attribute(it) => self.inside(&self.resolve(module, &it.value)?, it.attr.as_str()),
            _ => None,
        }
    }

    pub fn is_marker(&self, module: ModuleId, expr: &'a Expr, name: &str) -> bool {
        matches!(self.resolve(module, expr), Some(Def::Marker(own)) if own == name)
    }

    pub fn builtin_class(&self, name: &str) -> ClassId {
        let Some(&Def::Class(id)) = self.modules[ModuleId::BUILTINS].names.get(name) else {
            unreachable!("the library has the class {name}")
        };
        id
    }
}
