//! Routines as values.

use pxx_syntax::Switch;

use super::{Group, Subject};
use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    fn binding_of(&self, routine: SymbolId) -> Binding {
        match self.model.routine(routine) {
            Routine { parent: Some(_), .. } => Binding::Nested,
            Routine { receiver: Receiver::None, .. } => Binding::Plain,
            _ => Binding::Method,
        }
    }

    /// The overload that can be a value of the procedural type.
    pub(super) fn routine_fitting(&self, group: &Group, to: TypeId) -> Option<SymbolId> {
        let wanted = self.signature(to)?;
        let fits = |symbol: &SymbolId| {
            let (own, routine) = (self.binding_of(*symbol), self.model.routine(*symbol));
            let yields_instance =
                routine.kind == RoutineKind::Constructor && self.same_params(&routine.signature.params, &wanted.params);
            let is_bound_alike = match self.shape(to) {
                Shape::Procedure(binding) => own == binding || own == Binding::Plain && binding == Binding::Nested,
                _ => own != Binding::Nested,
            };
            is_bound_alike && (self.same_signature(&routine.signature, wanted) || yields_instance)
        };
        let is_exact = |symbol: &SymbolId| {
            self.model.routine(*symbol).signature.params.iter().zip(&wanted.params).all(|(a, b)| a.ty == b.ty)
        };
        let mut fitting = group.candidates.iter().copied().filter(fits);
        fitting.clone().find(is_exact).or_else(|| fitting.next())
    }

    pub(super) fn routine_as(&mut self, group: &Group, is_addressed: bool, to: TypeId) -> ExprId {
        if let Some(routine) = self.routine_fitting(group, to) {
            return self.bind(routine, group, to);
        }
        if is_addressed && self.has(Switch::PointerToProcVar) && self.shape(to) == Shape::Procedure(Binding::Plain) {
            let code = self.routine_code(group);
            return self.reinterpret(code, to);
        }
        if !is_addressed
            && self
                .best_overload(&group.candidates, &[])
                .is_ok_and(|routine| self.model.routine(routine).signature.result.is_some())
        {
            let result = self.call_group(group, Vec::new(), group.span);
            return self.coerce(result, to);
        }
        let routine = group.candidates[0];
        let found = self.procedure_type(self.model.routine(routine).signature.clone(), self.binding_of(routine), None);
        self.fail(group.span, format!("expected `{}`, found `{}`", self.describe(to), self.describe(found)))
    }

    /// `@Routine` where no type is wanted.
    pub(super) fn routine_address(&mut self, group: &Group) -> ExprId {
        let routine = group.candidates[0];
        let binding = self.binding_of(routine);
        let is_code_only = match binding {
            Binding::Method => matches!(group.subject, Subject::Type(_)) && !self.is_class_method(routine),
            Binding::Nested => !self.has(Switch::NestedProcVars),
            Binding::Plain => false,
        };
        if self.calls_bare_values() || is_code_only {
            return self.routine_code(group);
        }
        self.bound_routine(group)
    }

    /// The first overload, as a value of a procedural type made for it.
    pub(super) fn bound_routine(&mut self, group: &Group) -> ExprId {
        let routine = group.candidates[0];
        let ty = self.procedure_type(self.model.routine(routine).signature.clone(), self.binding_of(routine), None);
        self.bind(routine, group, ty)
    }

    pub(super) fn routine_code(&mut self, group: &Group) -> ExprId {
        let routine = group.candidates[0];
        let is_dynamic = self.model.routine(routine).slot.is_some()
            && matches!(group.subject, Subject::Value(_) | Subject::Implicit(_));
        match is_dynamic {
            true => self.bind(routine, group, TypeId::POINTER),
            false => self.code_address(routine, TypeId::POINTER, group),
        }
    }

    fn code_address(&mut self, routine: SymbolId, ty: TypeId, group: &Group) -> ExprId {
        self.generics.note_use(routine);
        self.note_use(routine, group.span);
        match self.model.routine(routine) {
            Routine { intrinsic: Some(_), .. } => {
                self.fail(group.span, "this routine is a machine primitive, and has no address")
            }
            Routine { flags: RoutineFlags { is_abstract: true, .. }, .. } => self.typed_int(0, ty, group.span),
            _ => self.address(Address::Routine(routine), ty, group.span),
        }
    }

    pub(super) fn is_class_method(&self, routine: SymbolId) -> bool {
        matches!(self.model.routine(routine).receiver, Receiver::Value(ty) if matches!(self.shape(ty), Shape::ClassRef(_)))
    }

    fn bind(&mut self, routine: SymbolId, group: &Group, ty: TypeId) -> ExprId {
        if self.shape(ty) == Shape::Interface {
            let own =
                self.procedure_type(self.model.routine(routine).signature.clone(), self.binding_of(routine), None);
            let value = self.bind(routine, group, own);
            return if self.is_error(value) { value } else { self.reference_to(value, ty) };
        }
        if self.shape(ty) == Shape::Procedure(Binding::Plain) {
            return self.code_address(routine, ty, group);
        }
        self.generics.note_use(routine);
        let (callee, receiver) = match group.subject {
            _ if self.binding_of(routine) != Binding::Method => (Callee::Direct(routine), None),
            // As in a typed constant: the code, with no instance yet.
            Subject::Type(_) if !self.is_class_method(routine) => {
                (Callee::Direct(routine), Some(self.typed_int(0, TypeId::POINTER, group.span)))
            }
            // The class stands where the instance would, and its table gives the code.
            Subject::Value(class)
                if !self.is_class_method(routine) && matches!(self.shape_of(class), Shape::ClassRef(_)) =>
            {
                (self.callee_for(routine, group.subject), Some(class))
            }
            subject => match self.receiver_for(routine, subject, group.span) {
                Some(receiver) => (self.callee_for(routine, subject), Some(receiver)),
                None => return self.failed(group.span),
            },
        };
        self.node(ExprKind::Bind { callee, receiver }, ty, group.span)
    }

    /// The first word of a procedural value.
    pub fn code_pointer(&mut self, value: ExprId) -> ExprId {
        match self.kind(value).clone() {
            ExprKind::Bind { callee: Callee::Direct(routine), .. } => {
                self.address(Address::Routine(routine), TypeId::POINTER, self.span(value))
            }
            _ if self.shape_of(value) == Shape::Procedure(Binding::Plain) => self.reinterpret(value, TypeId::POINTER),
            _ => self.field(value, 0, TypeId::POINTER),
        }
    }
}
