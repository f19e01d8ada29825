//! New, Dispose, Initialize, Finalize and addresses.

use pxx_base::Span;
use pxx_syntax::ast;

use super::Builtin;
use crate::checker::Checker;
use crate::expr::{Given, Operand, Subject};
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn address_function(&mut self, builtin: Builtin, source: ast::ExprId, span: Span) -> ExprId {
        let address = match self.address_given(source, span) {
            given @ Given::Routine { .. } => self.coerce_given(given, TypeId::POINTER),
            given => self.settle_quietly(given),
        };
        match builtin {
            _ if self.is_error(address) => address,
            Builtin::Seg => self.int(0, span),
            Builtin::Ofs => self.resize(address, self.model.native_unsigned()),
            _ => self.reinterpret(address, TypeId::POINTER),
        }
    }

    pub(super) fn allocate(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let (ty, place) = self.type_argument(args[0], true);
        let target = match self.shape(ty) {
            Shape::Error => return self.failed(span),
            Shape::Pointer(target) if target != TypeId::VOID || self.calls_bare_values() => target,
            _ => {
                return self.fail(
                    self.site.ast[args[0]].span,
                    format!("expected a typed pointer, found `{}`", self.describe(ty)),
                );
            }
        };
        let address = match args.get(1) {
            Some(&constructor) if self.shape(target) == Shape::Object => {
                let Some((routine, args)) = self.special_method(target, constructor, RoutineKind::Constructor) else {
                    return self.failed(span);
                };
                let call =
                    Call { callee: Callee::Direct(routine), receiver: None, args, lifecycle: Lifecycle::New(target) };
                self.node(ExprKind::Call(Box::new(call)), ty, span)
            }
            Some(&extra) if !self.has(pxx_syntax::Switch::IsoIo) => {
                return self.fail(self.site.ast[extra].span, "only an object has a constructor to name here");
            }
            Some(_) => {
                let address = self.allocate_plain(ty, target, span);
                self.with_tags(address, target, &args[1..])
            }
            None => self.allocate_plain(ty, target, span),
        };
        match place {
            Some(place) if self.require_writable(place) => {
                let steps = vec![self.store(place, address)];
                self.effect(steps, span)
            }
            _ => address,
        }
    }

    fn allocate_plain(&mut self, pointer: TypeId, target: TypeId, span: Span) -> ExprId {
        let size = self.native(self.size(target), span);
        let address = self.call_system("PxxNew", &[size], span);
        let (address, mut steps) = (self.reinterpret(address, pointer), Vec::new());
        if !self.model.is_managed(target) {
            return address;
        }
        let address = self.save(address, &mut steps);
        let place = self.deref(address, target);
        steps.push(self.stmt(StmtKind::Initialize { place, count: None }, span));
        self.after(steps, address)
    }

    /// ISO's `New(P, Tag, ...)` selects an arm of each variant part in turn.
    fn with_tags(&mut self, address: ExprId, record: TypeId, tags: &[ast::ExprId]) -> ExprId {
        let (mut steps, mut chosen) = (Vec::new(), None);
        let address = self.save(address, &mut steps);
        for &source in tags {
            let Some((value, _)) = self.constant_ordinal(source) else { break };
            let is_next = |part: &VariantPart| match chosen {
                Some((outer, value)) => {
                    part.outer == Some(outer) && part.labels.iter().any(|&(low, high)| (low..=high).contains(&value))
                }
                None => true,
            };
            let parts = self.model.structure(record).map_or(&[][..], |record| &record.variant_parts);
            let Some(number) = parts.iter().position(is_next) else {
                return self.fail(self.site.ast[source].span, "there is no variant part for this value to select in");
            };
            if let Some(tag) = parts[number].tag {
                let Field { offset, bits, ty, .. } = self.structure(record).fields[tag as usize];
                let (base, given) = (self.deref(address, record), self.given(source));
                let place = self.node(ExprKind::Field { base, offset, bits }, ty, self.site.ast[source].span);
                steps.push(self.assign(place, given));
            }
            chosen = Some((number as u32, value));
        }
        self.after(steps, address)
    }

    /// The `Init(1, 2)` or `Done` after the pointer.
    fn special_method(
        &mut self,
        object: TypeId,
        source: ast::ExprId,
        kind: RoutineKind,
    ) -> Option<(SymbolId, Vec<ExprId>)> {
        let node = &self.site.ast[source];
        let (callee, arguments) = match &node.kind {
            ast::ExprKind::Call { callee, arguments } => (*callee, &arguments[..]),
            _ => (source, &[][..]),
        };
        if let ast::ExprKind::Name(name) | ast::ExprKind::Member { name, .. } = self.site.ast[callee].kind {
            match self.member_named(Subject::Type(object), object, name, &[]) {
                Operand::Routines(group) => {
                    let args = self.arguments(arguments);
                    let (routine, args) = self.resolve_call(&group, args, node.span)?;
                    if self.model.routine(routine).kind == kind {
                        return Some((routine, args));
                    }
                }
                Operand::Value(value) if self.is_error(value) => return None,
                _ => {}
            }
        }
        self.error(
            node.span,
            if kind == RoutineKind::Constructor {
                "expected a constructor of the object"
            } else {
                "expected a destructor of the object"
            },
        );
        None
    }

    pub(super) fn dispose(&mut self, args: &[ast::ExprId], span: Span) -> ExprId {
        let (pointer, mut steps) = (self.value(args[0]), Vec::new());
        let Shape::Pointer(target) = self.shape_of(pointer) else { return self.expected("a pointer", pointer) };
        match args.get(1) {
            Some(&destructor) if self.shape(target) == Shape::Object => {
                let Some((routine, args)) = self.special_method(target, destructor, RoutineKind::Destructor) else {
                    return self.failed(span);
                };
                let object = self.deref(pointer, target);
                let callee = self.callee_for(routine, Subject::Value(object));
                return self
                    .make_call(Call { callee, receiver: Some(object), args, lifecycle: Lifecycle::Dispose }, span);
            }
            Some(&extra) if !self.has(pxx_syntax::Switch::IsoIo) => {
                return self.fail(self.site.ast[extra].span, "only an object has a destructor to name here");
            }
            _ => {}
        }
        let mut pointer = pointer;
        if self.model.is_managed(target) {
            pointer = self.save(pointer, &mut steps);
            let place = self.deref(pointer, target);
            let (exists, release) = (
                self.compare_with(Compare::Ne, pointer, 0),
                self.stmt(StmtKind::Finalize { place, count: None }, span),
            );
            steps.push(self.when(exists, release));
        }
        let address = self.resize(pointer, TypeId::POINTER);
        steps.push(self.run_system("FreeMem", &[address], span));
        self.effect(steps, span)
    }

    /// Initialize and Finalize.
    pub(super) fn manage(&mut self, args: &[ast::ExprId], initializes: bool, span: Span) -> ExprId {
        let mut place = self.uncalled(args[0], crate::expr::Role::Value);
        let mut count = args.get(1).map(|&count| self.native_argument(count));
        if !self.require_address(place) {
            return self.failed(span);
        }
        if let Shape::OpenArray(element) = self.shape_of(place) {
            let first = self.native(0, span);
            (count, place) = (Some(self.length_of(place, span)), self.element(place, first, element));
        }
        let kind =
            if initializes { StmtKind::Initialize { place, count } } else { StmtKind::Finalize { place, count } };
        let steps = self.model.is_managed(self.ty(place)).then(|| self.stmt(kind, span)).into_iter().collect();
        self.effect(steps, span)
    }
}
