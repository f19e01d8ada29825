//! Names in a function, and the variables that they stand for.
//!
//! A variable that is given values with no type in common has a *version* for each type, with memory of its own, and
//! the flow says which one a read means. One that may be read too early has a flag: the number of its version plus one.

use std::ops::{Index, IndexMut};

use pxx_base::{Arena, Map, Span, define_id};
use pxx_typed::{Expr, ExprKind, FunctionId, Relation, Result, Ty};
use ruff_python_ast as ast;

use super::Value;
use super::flow::{Binding, Known, Unsettled};
use crate::Checker;
use crate::instances::InstanceId;
use crate::layout::GlobalKey;
use crate::modules::{Def, ModuleId};
use crate::signatures::{DeclId, Role};
use crate::types::Type;

define_id!(VariableId);

/// A version of a variable, or else its flag.
pub type Slot = (VariableId, Option<usize>);

#[derive(Default)]
pub struct Variable {
    pub name: String,
    /// Absent for a local.
    pub module: Option<ModuleId>,
    /// How many routines are around that of a local.
    pub level: usize,
    /// How many places in its own scope assign to it.
    pub bindings: u32,
    /// Whether other scopes assign to it, and whether `:=` does.
    pub is_shared: bool,
    pub is_named: bool,
    pub versions: Vec<Type>,
    pub is_annotated: bool,
    pub is_captured: bool,
    pub is_checked: bool,
    /// The only value that a global ever has.
    pub constant: Option<ExprKind>,
}

impl Variable {
    pub fn new(name: &str) -> Variable {
        Variable { name: name.into(), ..Variable::default() }
    }
}

#[derive(Default)]
pub struct Variables {
    all: Arena<VariableId, Variable>,
    /// By the place of their scope.
    locals: Map<(InstanceId, Span, String), VariableId>,
    /// What holds the default of a parameter, by its place.
    defaults: Map<Span, VariableId>,
    /// With what is left of it.
    pub(super) unsettled: Map<Unsettled, Option<Known>>,
}

impl Variables {
    pub fn push(&mut self, variable: Variable) -> VariableId {
        self.all.push(variable)
    }
}

impl Index<VariableId> for Variables {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.all[id]
    }
}

impl IndexMut<VariableId> for Variables {
    fn index_mut(&mut self, id: VariableId) -> &mut Variable {
        &mut self.all[id]
    }
}

#[derive(Clone)]
pub enum Name<'a> {
    Defined(Def<'a>),
    /// A function in the routine at this level.
    Nested(DeclId, FunctionId, usize),
    /// A part of the tuple that a loop of the library is unrolled for.
    Value(Value),
}

impl<'a> Checker<'a> {
    /// Adds a local to the names of the current routine.
    pub fn declare_local(&mut self, scope: Span, name: &'a str, variable: Variable) -> VariableId {
        let (level, Variables { all, locals, .. }) = (self.body.routines.len() - 1, &mut self.variables);
        let id = *locals
            .entry((self.body.instance, scope, name.into()))
            .or_insert_with(|| all.push(Variable { level, ..variable }));
        self.current().names.push((name, Name::Defined(Def::Variable(id))));
        id
    }

    pub fn default_variable(&mut self, module: ModuleId, place: Span) -> VariableId {
        let Variables { all, defaults, .. } = &mut self.variables;
        *defaults
            .entry(place)
            .or_insert_with(|| all.push(Variable { module: Some(module), bindings: 1, ..Variable::new("default") }))
    }

    pub fn find_name(&self, name: &str) -> Option<Name<'a>> {
        let local = self.body.routines.iter().rev().find_map(|routine| routine.names.iter().rfind(|it| it.0 == name));
        match (local, self.body.method) {
            (Some((_, meaning)), _) => Some(meaning.clone()),
            (_, Some((class, first, Role::OfClass))) if first == name => Some(Name::Defined(Def::Class(class))),
            _ => self.lookup(self.body.module, name).map(Name::Defined),
        }
    }

    /// What a name stands for, which may come after those of modules.
    pub fn meaning(&self, expr: &'a ast::Expr) -> Option<Name<'a>> {
        match expr {
            ast::Expr::Name(name) => self.find_name(name.id.as_str()),
            ast::Expr::Attribute(it) => match self.meaning(&it.value)? {
                Name::Defined(Def::Module(_) | Def::Unit(_) | Def::Markers) => {
                    self.resolve(self.body.module, expr).map(Name::Defined)
                }
                _ => None,
            },
            _ => None,
        }
    }

    pub fn named_class(&self, expr: &'a ast::Expr) -> Option<crate::classes::ClassId> {
        match self.meaning(expr)? {
            Name::Defined(Def::Class(class)) => Some(class),
            Name::Defined(Def::Alias(module, meant)) if let Some(Def::Class(class)) = self.resolve(module, meant) => {
                Some(class)
            }
            _ => None,
        }
    }

    /// Whether the expression is this built-in name.
    pub fn names_builtin(&self, expr: &ast::Expr, name: &str) -> bool {
        let is_own = |module: ModuleId| module != ModuleId::BUILTINS && self.modules[module].names.contains_key(name);
        crate::bindings::name_of(expr) == Some(name)
            && !is_own(self.body.module)
            && !self.body.routines.iter().any(|routine| routine.names.iter().any(|it| it.0 == name))
    }

    /// Whether the current routine is the variable's own.
    fn is_at_home(&self, id: VariableId) -> bool {
        let (level, variable) = (self.body.routines.len() - 1, &self.variables[id]);
        level == variable.level
            && variable.module.is_none_or(|module| self.body.is_module && module == self.body.module)
    }

    /// Whether the flow tells all that happens to it.
    pub fn is_exact(&self, id: VariableId) -> bool {
        let variable = &self.variables[id];
        self.is_at_home(id) && !variable.is_shared && !(variable.is_named && variable.is_captured)
    }

    fn slot(&mut self, slot @ (id, version): Slot) -> Expr {
        let ty = version.map(|version| self.variables[id].versions[version].clone());
        let (layout, name) = (ty.map_or(Ty::I32, |ty| self.layout(&ty)), self.variables[id].name.clone());
        let place = if self.variables[id].module.is_some() {
            self.global(GlobalKey::Variable(slot), &name, layout)
        } else {
            if !self.is_at_home(id) && !std::mem::replace(&mut self.variables[id].is_captured, true) {
                self.inference.facts += 1;
            }
            self.local_place(slot, layout)
        };
        let variable = &self.variables[id];
        self.body.stable.extend((!variable.is_shared && !variable.is_named).then_some(place));
        place
    }

    /// The place of a variable's value, as its whole type.
    pub fn read_variable(&mut self, id: VariableId) -> Result<Value> {
        let (variable, is_at_home) = (&self.variables[id], self.is_at_home(id));
        let is_in_view = variable.module.is_none_or(|module| self.body.is_module && module == self.body.module);
        let binding = self.body.routines[variable.level].flow.bound.get(&id).copied().filter(|_| is_in_view);
        let name = variable.name.clone();
        let version = match (variable.versions.len(), binding.and_then(|it| it.version)) {
            (0, _) => return self.unknown(&format!("`{name}`")),
            (1, _) => 0,
            (_, Some(version)) if !variable.is_shared => version,
            _ => {
                let types = variable.versions.iter().map(|ty| format!("`{}`", self.show(ty))).collect::<Vec<_>>();
                return self.fail(format!("`{name}` may be {} here", types.join(" or ")));
            }
        };
        let is_sure = binding.is_some_and(|it| it.is_sure) && (is_at_home || variable.versions.len() == 1);
        let (ty, is_global, mut steps) = (variable.versions[version].clone(), variable.module.is_some(), Vec::new());
        if !is_sure {
            if self.body.failures == 0 && !std::mem::replace(&mut self.variables[id].is_checked, true) {
                self.inference.facts += 1;
            }
            let flag = self.slot((id, None));
            let is_unset = self.tree.compare_with(Relation::Ne, flag, version as i128 + 1);
            let failure = self.raise_builtin(if is_global { "_raise_undefined" } else { "_raise_unbound" }, &name)?;
            self.tree.check(is_unset, failure, &mut steps);
        }
        let code = match self.variables[id].constant.clone().filter(|_| !self.variables[id].is_shared) {
            Some(constant) => {
                let layout = self.layout(&ty);
                self.tree.add(constant, layout)
            }
            None => self.slot((id, Some(version))),
        };
        let value = self.typed(code, &ty, &format!("`{name}`"))?;
        Ok(self.after(steps, value))
    }

    /// Returns its version that has this type.
    pub fn annotate(&mut self, id: VariableId, ty: Type) -> usize {
        let known = self.variables[id]
            .versions
            .iter()
            .position(|own| self.inference.resolved(own) == self.inference.resolved(&ty));
        self.variables[id].is_annotated = true;
        match known {
            Some(version) if self.unify(&self.variables[id].versions[version].clone(), &ty) => version,
            _ => self.add_version(id, ty),
        }
    }

    fn add_version(&mut self, id: VariableId, ty: Type) -> usize {
        self.inference.facts += 1;
        self.variables[id].versions.push(ty);
        self.variables[id].versions.len() - 1
    }

    fn version_for(&mut self, id: VariableId, ty: &Type) -> Result<usize> {
        let (mut versions, now) = (
            Vec::from_iter(0..self.variables[id].versions.len()),
            self.flow().bound.get(&id).and_then(|it| it.version),
        );
        versions.sort_by_key(|&version| Some(version) != now);
        if let Some(version) =
            versions.into_iter().find(|&version| self.accepts(&self.variables[id].versions[version].clone(), ty))
        {
            return Ok(version);
        }
        let variable = &self.variables[id];
        if let Some(first) = variable.versions.first().filter(|_| variable.is_annotated || !self.is_exact(id)) {
            return self.mismatch(first, ty);
        }
        let hole = self.inference.fresh();
        if !self.accepts(&hole, ty) {
            return self.fail("the type of this value is nested too deeply");
        }
        Ok(self.add_version(id, hole))
    }

    /// `version` is the one that an annotation asks for.
    pub fn write_variable(&mut self, id: VariableId, version: Option<usize>, value: Value) -> Result<Expr> {
        let wider = self.body.wider.get(&value.code).cloned();
        let is_promised = wider
            .as_ref()
            .is_some_and(|it| self.inference.resolved(&it.ty) == self.inference.resolved(&value.ty).optional());
        let known = if wider.is_some() { is_promised.then_some(Known::Promised) } else { Known::of(&value.ty) };
        let value =
            wider.filter(|_| is_promised && self.is_exact(id) && !self.variables[id].is_annotated).unwrap_or(value);
        let version = version.map_or_else(|| self.version_for(id, &value.ty), Ok)?;
        let value = self.coerce(value, &self.variables[id].versions[version].clone())?;
        let variable = &mut self.variables[id];
        if variable.module.is_some() && variable.bindings == 1 && !variable.is_shared {
            let constant = Some(self.tree.kind(value.code).clone())
                .filter(|it| matches!(it, ExprKind::Int(_) | ExprKind::Float(_)));
            self.inference.facts += usize::from(constant.is_some() != variable.constant.is_some());
            variable.constant = constant;
        }
        let (new, place) = (self.own(&value), self.slot((id, Some(version))));
        let mut steps = vec![self.tree.assign(place, new)];
        if self.variables[id].is_checked {
            let (flag, number) = (self.slot((id, None)), self.tree.int(Ty::I32, version as i128 + 1));
            steps.push(self.tree.assign(flag, number));
        }
        self.note_bound(id, version, known);
        Ok(self.tree.steps(steps))
    }

    pub fn note_bound(&mut self, id: VariableId, version: usize, known: Option<Known>) {
        let (name, is_exact, is_at_home) = (self.variables[id].name.clone(), self.is_exact(id), self.is_at_home(id));
        let is_named = matches!(self.find_name(&name), Some(Name::Defined(Def::Variable(own))) if own == id);
        let known = known.filter(|&known| is_named && (is_exact || known != Known::None));
        let flow = self.flow();
        flow.forget(&name);
        flow.known.extend(known.map(|known| (vec![name], if is_exact { known } else { Known::Present })));
        flow.bound.extend(is_at_home.then_some((id, Binding { version: Some(version), is_sure: true })));
        self.note_state();
    }
}
