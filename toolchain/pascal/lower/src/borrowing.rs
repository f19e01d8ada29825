//! Finds counting of strings and dynamic arrays that can be left out.
//!
//! - A routine is *quiet* if it can release or write to no string or array but its own variables', and runs no code
//!   that might. The caller's count then lasts for the whole call, so a value parameter needs none of its own.
//! - A variable whose last act is to be assigned to something hands its count over.
//!
//! Interfaces and management operators are never touched, as a program can see each of their calls.

use pxx_base::{Map, Set};
use pxx_sema::model::{ParamMode, SymbolId, TypeId, TypeKind};
use pxx_sema::tree::{Body, Call, Callee, ExprId, ExprKind, Lifecycle, StmtId, StmtKind, Tree};

use crate::data::PartKind;
use crate::unit::Unit;

/// The routines of System that change nothing counted but their `var` arguments.
const QUIET_IN_SYSTEM: &[&str] = &[
    "CompareByte",
    "FillChar",
    "IndexByte",
    "LowerCase",
    "Move",
    "Pos",
    "PxxCompare",
    "PxxCopy",
    "PxxDelete",
    "PxxEqual",
    "PxxInsert",
    "PxxSetLength",
    "StringOfChar",
    "UpCase",
];
/// How deep calls, and arrays within arrays, are followed.
const DEEPEST: u32 = 6;

#[derive(Default)]
pub struct Borrowing {
    bodies: Map<SymbolId, usize>,
    /// For each routine that has been asked about, the counted variables that it changes if it is quiet.
    changed: Map<SymbolId, Option<Vec<SymbolId>>>,
}

/// One look through a routine.
struct Inspection<'a, 'u> {
    unit: &'u mut Unit<'a>,
    body: &'a Body,
    changed: Vec<SymbolId>,
    depth: u32,
}

impl<'a> Unit<'a> {
    /// Whether releasing a value of this type runs nothing but the run time.
    pub fn is_released_silently(&mut self, ty: TypeId) -> bool {
        self.is_silent_within(ty, DEEPEST)
    }

    fn is_silent_within(&mut self, ty: TypeId, depth: u32) -> bool {
        !self.model.is_managed(ty)
            || !self.has_visible_release(ty)
                && self.parts(ty).iter().all(|part| match part.kind {
                    PartKind::String => true,
                    PartKind::Array(inner) | PartKind::Nested(inner, _) => {
                        depth > 0 && self.is_silent_within(inner, depth - 1)
                    }
                    PartKind::Interface | PartKind::Variant => false,
                })
    }

    /// Whether a counted value parameter can do without a count.
    pub fn can_borrow(&mut self, body: &'a Body, param: SymbolId) -> bool {
        self.options.optimise
            && PartKind::counted(self.model, self.model.variable(param).ty).is_some()
            && self.effects.is_private(param)
            && self.changed_if_quiet(body, DEEPEST).is_some_and(|changed| !changed.contains(&param))
    }

    fn changed_if_quiet(&mut self, body: &'a Body, depth: u32) -> Option<&[SymbolId]> {
        // A routine that is being looked at is not quiet for those that it calls.
        if let std::collections::hash_map::Entry::Vacant(unknown) = self.borrowing.changed.entry(body.routine) {
            unknown.insert(None);
            let mut inspection = Inspection { unit: self, body, changed: Vec::new(), depth };
            let changed = inspection.is_quiet().then_some(inspection.changed);
            self.borrowing.changed.insert(body.routine, changed);
        }
        self.borrowing.changed[&body.routine].as_deref()
    }

    fn body_of(&mut self, routine: SymbolId) -> Option<&'a Body> {
        if self.borrowing.bodies.is_empty() {
            self.borrowing.bodies = self.tree.bodies.iter().map(|body| body.routine).zip(0..).collect();
        }
        Some(&self.tree.bodies[*self.borrowing.bodies.get(&routine)?])
    }
}

impl Inspection<'_, '_> {
    fn is_quiet(&mut self) -> bool {
        let (model, tree, body) = (self.unit.model, self.unit.tree, self.body);
        let mut variables = body.locals.iter().chain(&body.params).chain(&body.result);
        let statement_is_quiet = |this: &mut Self, kind: &StmtKind| match *kind {
            StmtKind::Assign { place, .. }
            | StmtKind::For { counter: place, .. }
            | StmtKind::SetMember { set: place, .. }
            | StmtKind::SetLength { array: place, .. }
            | StmtKind::Initialize { place, .. }
            | StmtKind::Finalize { place, .. } => this.may_write(place),
            StmtKind::TryFinally { .. } | StmtKind::TryExcept { .. } => false,
            _ => true,
        };
        variables.all(|&variable| self.unit.is_released_silently(model.variable(variable).ty))
            && tree.stmts.items()[body.stmts.clone()].iter().all(|statement| statement_is_quiet(self, &statement.kind))
            && tree.exprs.items()[body.exprs.clone()].iter().all(|expr| {
                self.unit.is_released_silently(expr.ty)
                    && if let ExprKind::Call(call) = &expr.kind { self.may_call(call) } else { true }
            })
    }

    fn may_call(&mut self, call: &Call) -> bool {
        let (Callee::Direct(id), Lifecycle::None) = (call.callee, call.lifecycle) else { return false };
        let (model, routine) = (self.unit.model, self.unit.model.routine(id));
        let is_system = routine.home.is_some_and(|home| model.text(home) == self.unit.options.system_key);
        let is_quiet = match self.unit.body_of(id) {
            Some(callee) => self.depth > 0 && self.unit.changed_if_quiet(callee, self.depth - 1).is_some(),
            None => is_system && model[id].owner.is_none() && QUIET_IN_SYSTEM.contains(&model.text(model[id].name)),
        };
        let mut args = routine.signature.params.iter().zip(&call.args);
        is_quiet
            && args.all(|(param, &arg)| !matches!(param.mode, ParamMode::Var | ParamMode::Out) || self.may_write(arg))
    }

    /// Whether writing to a place releases, and makes unique, nothing but what a variable of the routine holds.
    fn may_write(&mut self, place: ExprId) -> bool {
        let (model, expr) = (self.unit.model, &self.unit.tree.exprs[place]);
        if !model.is_managed(expr.ty) {
            return self.may_write_inside(place);
        }
        let ExprKind::Variable(variable) = expr.kind else { return false };
        let params = self.body.params.iter().zip(&model.routine(self.body.routine).signature.params);
        let by_value = params.filter(|(_, param)| param.mode == ParamMode::Value).map(|(variable, _)| variable);
        self.changed.push(variable);
        self.body.locals.iter().chain(&self.body.result).chain(by_value).any(|&own| own == variable)
    }

    /// The same, for a place that is not itself counted.
    fn may_write_inside(&mut self, place: ExprId) -> bool {
        let (model, tree) = (self.unit.model, self.unit.tree);
        match tree.exprs[place].kind {
            ExprKind::Index { base, .. } | ExprKind::Slice { base, .. } => match model[tree.exprs[base].ty].kind {
                TypeKind::AnsiString { .. } | TypeKind::UnicodeString => self.may_write(base),
                TypeKind::DynArray(_) | TypeKind::Pointer { .. } => true,
                _ => self.may_write_inside(base),
            },
            ExprKind::Field { base, .. } | ExprKind::After(_, base) => self.may_write_inside(base),
            ExprKind::Convert(_, operand) => self.may_write(operand),
            _ => true,
        }
    }
}

/// The assignments after which a routine does nothing but end.
pub fn last_assignments(tree: &Tree, code: StmtId) -> Set<StmtId> {
    let (mut found, mut pending) = (Set::default(), vec![(code, true)]);
    while let Some((id, is_last)) = pending.pop() {
        match &tree.stmts[id].kind {
            StmtKind::Assign { .. } if is_last => _ = found.insert(id),
            StmtKind::Block(statements) => pending.extend(statements.iter().enumerate().map(|(index, &statement)| {
                let exits = |&next: &StmtId| matches!(tree.stmts[next].kind, StmtKind::Exit);
                (statement, statements.get(index + 1).map_or(is_last, exits))
            })),
            StmtKind::If { then, otherwise, .. } => {
                pending.extend([then].into_iter().chain(otherwise).map(|&arm| (arm, is_last)))
            }
            StmtKind::Case { arms, otherwise, .. } => {
                pending.extend(arms.iter().map(|arm| arm.body).chain(*otherwise).map(|arm| (arm, is_last)));
            }
            StmtKind::While { body, .. } | StmtKind::Repeat { body, .. } | StmtKind::For { body, .. } => {
                pending.push((*body, false));
            }
            _ => {}
        }
    }
    found
}
