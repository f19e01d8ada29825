//! A whole unit or program, and the routines that start and end it.

use pxx_base::Span;
use pxx_syntax::SoFar;
use pxx_syntax::ast::{self, Module, ModuleKind};

use super::Frame;
use crate::checker::Checker;
use crate::model::*;
use crate::names::OWN_UNIT;
use crate::tree::*;

impl Checker<'_> {
    pub fn interface(&mut self, module: &Module) {
        let name = if module.name.is_empty() { "Program".to_owned() } else { self.dotted_name(&module.name) };
        self.units[OWN_UNIT].name = self.intern(&name);
        self.add_qualifier(self.site.imports, OWN_UNIT, self.units[OWN_UNIT].name);
        self.summary.name = name;
        self.summary.is_program = module.kind != ModuleKind::Unit;
        let mut uses = self.use_standard_units(module.name.first().map_or(Span::NONE, |name| name.span));
        uses.extend(self.use_units(&module.interface.uses));
        self.summary.interface_uses = uses;
        self.in_interface = true;
        self.declarations(&module.interface.decls);
        self.in_interface = false;
    }

    fn implementation(&mut self, module: &Module) {
        if !module.implementation.uses.is_empty() && module.kind == ModuleKind::Unit {
            // Numbers the interface, for the headers that refer back to it.
            self.export_header();
        }
        self.summary.implementation_uses = self.use_units(&module.implementation.uses);
        self.declarations(&module.implementation.decls);
    }

    pub fn declarations_so_far(&mut self, so_far: SoFar) {
        self.unfinished.skips_bodies = true;
        self.interface(so_far.module);
        self.implementation(so_far.module);
        for open in so_far.open {
            self.enter_open_routine(open.routine);
            self.declarations(&open.decls);
        }
    }

    pub fn module(&mut self, module: &Module) {
        // What follows a syntax error is often misread, and would only give errors that are none.
        let errors = self.diagnostics.list.iter().filter(|found| found.severity == pxx_base::Severity::Error);
        if errors.count() > module.mended_errors {
            return;
        }
        self.summary.is_library = module.kind == ModuleKind::Library;
        module.links.iter().for_each(|link| self.link_with(link.clone()));
        self.interface(module);
        if module.kind == ModuleKind::Library {
            self.export_library_start(module.name.first().map_or(module.end, |name| name.span));
        }
        self.implementation(module);
        let is_program = self.summary.is_program;
        let start = module.initialization.and_then(|block| self.outer_block(block, is_program.then_some("pxx_main")));
        let end = module.finalization.and_then(|block| self.outer_block(block, None));
        self.specialise_bodies();
        self.report_missing_bodies(|_| true);

        self.summary.initialization = self.hidden_procedure("$initialization", module.end, |checker| {
            let mut steps = checker.for_managed_globals(true);
            steps.extend(checker.call_class_routines(RoutineKind::Constructor));
            steps.extend(start.filter(|_| !is_program).map(|block| checker.call_hidden(block)));
            steps
        });
        self.summary.finalization = self.hidden_procedure("$finalization", module.end, |checker| {
            let mut steps: Vec<_> = end.map(|block| checker.call_hidden(block)).into_iter().collect();
            steps.extend(checker.call_class_routines(RoutineKind::Destructor).into_iter().rev());
            steps.extend(checker.for_managed_globals(false));
            steps
        });
    }

    /// The routine for a main block, an `initialization` or a `finalization`, unless it is not needed.
    fn outer_block(&mut self, block: ast::StmtId, main: Option<&str>) -> Option<SymbolId> {
        let node = &self.site.ast[block];
        if main.is_none() && matches!(&node.kind, ast::StmtKind::Block(steps) if steps.is_empty()) {
            return None;
        }
        let (link, reach) = match main {
            Some(link) => (self.intern(link), Reach::Program),
            None => (self.unique_name("$block"), Reach::Unit),
        };
        let routine = self.hidden_routine(&self.summary.name.clone(), link);
        self.frames.push(Frame { is_outer_block: true, ..Frame::new(routine) });
        self.open_environment(None, node.span);
        self.finish_body(reach, Vec::new(), node.span, node.span, |checker| checker.statement(block));
        Some(routine)
    }

    /// Returns the link name, if there is anything to do.
    fn hidden_procedure(
        &mut self,
        name: &str,
        span: Span,
        steps: impl FnOnce(&mut Self) -> Vec<StmtId>,
    ) -> Option<String> {
        let link = self.unique_name(name);
        let routine = self.hidden_routine(name, link);
        let mut is_empty = false;
        self.frames.push(Frame::new(routine));
        self.finish_body(Reach::Program, Vec::new(), span, span, |checker| {
            let steps = steps(checker);
            is_empty = steps.is_empty();
            checker.block(steps, span)
        });
        if is_empty {
            self.tree.bodies.pop();
        }
        (!is_empty).then(|| self.text(link).to_owned())
    }

    fn call_hidden(&mut self, routine: SymbolId) -> StmtId {
        let call = self.direct_call(routine, Vec::new(), Span::NONE);
        self.evaluate(call)
    }

    fn call_class_routines(&mut self, kind: RoutineKind) -> Vec<StmtId> {
        let routines: Vec<_> = self.unfinished.class_routines.iter().filter(|(own, _)| *own == kind).copied().collect();
        let call = |(_, routine): (_, SymbolId)| {
            let call = self.call_hidden(routine);
            if !self.model[routine].owner.is_some_and(|owner| self.model[owner].shared) {
                return call;
            }
            // Every unit that makes this specialisation gets here, and the first one counts.
            let link = self.intern(&format!("{}.$ran", self.text(self.model.routine(routine).link)));
            let flag = self.hidden_global(link, TypeId::BOOLEAN, None, Reach::Shared);
            let (flag, yes) = (self.variable(flag, Span::NONE), self.boolean(true, Span::NONE));
            let steps = vec![self.store(flag, yes), call];
            let (first_time, steps) = (self.not(flag), self.block(steps, Span::NONE));
            self.when(first_time, steps)
        };
        routines.into_iter().map(call).collect()
    }

    /// Runs the `Initialize` operators of the globals, or releases them all.
    fn for_managed_globals(&mut self, starting: bool) -> Vec<StmtId> {
        let wanted = |global: &&Global| {
            let variable = self.model.variable(global.variable);
            let needs_it = !starting || global.initial.is_none() && self.has_initializer(variable.ty);
            !global.constant
                && matches!(variable.storage, Storage::Global { .. })
                && self.model.is_managed(variable.ty)
                && needs_it
        };
        let globals: Vec<_> = self.tree.globals.iter().filter(wanted).map(|global| global.variable).collect();
        let step = |global| {
            let (place, count) = (self.variable(global, Span::NONE), None);
            let kind =
                if starting { StmtKind::Initialize { place, count } } else { StmtKind::Finalize { place, count } };
            self.stmt(kind, Span::NONE)
        };
        globals.into_iter().map(step).collect()
    }

    /// Whether all zeros is not yet a prepared value of the type.
    fn has_initializer(&self, ty: TypeId) -> bool {
        match &self.model[ty].kind {
            TypeKind::Array(array) => self.has_initializer(array.element),
            TypeKind::Struct(record) if matches!(record.kind, StructKind::Record | StructKind::Object) => {
                let mut parts = record.fields.iter().map(|field| field.ty).chain(record.parent);
                record.management.initialize.is_some() || parts.any(|part| self.has_initializer(part))
            }
            _ => false,
        }
    }
}
