//! `for` loops. `for in` becomes a counted loop, or a `while` over an enumerator.

use pxx_base::Span;
use pxx_syntax::Mode;
use pxx_syntax::ast::{self, BinaryOp, Ident, LoopVariable, Operator};

use crate::checker::Checker;
use crate::expr::{Given, Operand, Role, Subject};
use crate::model::*;
use crate::names::{CURRENT, MOVE_NEXT};
use crate::shape::Shape;
use crate::tree::*;

/// The parts of a `for in` statement other than its collection.
#[derive(Clone, Copy)]
struct Visit {
    variable: LoopVariable,
    body: ast::StmtId,
    span: Span,
}

impl Checker<'_> {
    pub(super) fn loop_body(&mut self, body: ast::StmtId) -> StmtId {
        self.frame_mut().flow.loops += 1;
        let (switches, body) = (self.switches, self.statement(body));
        self.switches = switches;
        self.frame_mut().flow.loops -= 1;
        body
    }

    /// `sample` gives its type to an inline variable that names none.
    fn loop_variable(&mut self, variable: LoopVariable, sample: ExprId) -> ExprId {
        match variable {
            LoopVariable::Existing(source) => {
                let place = self.uncalled(source, Role::Target);
                if self.require_writable(place) { place } else { self.failed(self.span(place)) }
            }
            LoopVariable::Inline { name, ty } => {
                let ty = match ty {
                    Some(ty) => self.sized_type(ty),
                    None => self.inferred_type(sample),
                };
                let variable = self.inline_variable(name, ty, false);
                self.offer_for_capture(variable, name.name);
                self.variable(variable, name.span)
            }
        }
    }

    /// Checks a body that may not change the loop's variable, except in Turbo Pascal.
    fn body_over(&mut self, place: ExprId, body: ast::StmtId) -> StmtId {
        let count = self.frame().flow.counters.len();
        if let ExprKind::Variable(symbol) = *self.kind(place)
            && self.switches.mode != Mode::Tp
        {
            self.frame_mut().flow.counters.push(symbol);
        }
        let body = self.loop_body(body);
        self.frame_mut().flow.counters.truncate(count);
        body
    }

    pub(super) fn counted_loop(
        &mut self,
        variable: LoopVariable,
        from: ast::ExprId,
        to: ast::ExprId,
        downward: bool,
        body: ast::StmtId,
    ) -> StmtKind {
        let (first, last, depth) = (self.value(from), self.value(to), self.site.layers.len());
        let mut counter = self.loop_variable(variable, first);
        let is_name = !matches!(variable, LoopVariable::Existing(source) if !matches!(self.site.ast[source].kind, ast::ExprKind::Name(_)));
        let is_simple = match *self.kind(counter) {
            ExprKind::Variable(symbol) => match self.model.variable(symbol).storage {
                Storage::Frame { owner } => owner == self.frame().routine,
                storage => matches!(storage, Storage::Global { .. }),
            },
            _ if is_name && self.frame().environment.is_some() => true,
            _ => self.fixed_place(counter).is_some() && (is_name || self.switches.mode == Mode::Tp),
        };
        if !self.shape_of(counter).is_ordinal() {
            counter = self.expected("an ordinal variable to count with", counter);
        } else if !is_simple {
            counter = self.fail(
                self.span(counter),
                "the counter of a loop must be a plain variable of this routine, or a global one",
            );
        }
        let (first, last) = (self.coerce(first, self.ty(counter)), self.coerce(last, self.ty(counter)));
        let body = self.body_over(counter, body);
        self.site.layers.truncate(depth);
        StmtKind::For { counter, first, last, downward, body }
    }

    /// Assigns the element to the loop's variable, and runs the body.
    fn visit(&mut self, visit: Visit, element: ExprId) -> StmtId {
        let depth = self.site.layers.len();
        let place = self.loop_variable(visit.variable, element);
        let steps = vec![self.assign(place, Given::Value(element)), self.body_over(place, visit.body)];
        self.site.layers.truncate(depth);
        self.block(steps, visit.span)
    }

    /// Counts a hidden native integer from `first` to `last`.
    pub fn count(&mut self, first: ExprId, last: ExprId, body: impl FnOnce(&mut Self, ExprId) -> StmtId) -> StmtId {
        let span = self.span(first);
        let (counter, first, last) =
            (self.temporary(self.model.native_int(), span), self.as_native(first), self.as_native(last));
        let body = body(self, counter);
        self.stmt(StmtKind::For { counter, first, last, downward: false, body }, span)
    }

    pub(super) fn for_in(
        &mut self,
        variable: LoopVariable,
        collection: ast::ExprId,
        body: ast::StmtId,
        span: Span,
    ) -> StmtKind {
        let (visit, mut steps) = (Visit { variable, body, span }, Vec::new());
        let collection = match &self.site.ast[collection].kind {
            ast::ExprKind::Brackets(_) => match self.given(collection) {
                Given::List(items, _) if items.is_empty() => {
                    self.loop_body(body);
                    return StmtKind::Block(steps);
                }
                Given::List(items, span) if items.iter().all(|item| item.last.is_none()) => {
                    self.listed_collection(items, variable, span)
                }
                given => self.settle(given),
            },
            _ => match self.operand(collection) {
                Operand::Type(ty) if self.shape(ty).is_ordinal() => {
                    return StmtKind::Block(vec![self.visit_type(visit, ty)]);
                }
                Operand::Type(ty) if let Shape::Set(element) = self.shape(ty) => {
                    return StmtKind::Block(vec![self.visit_type(visit, element)]);
                }
                other => self.operand_value(other, span),
            },
        };
        let collection = self.called_if_bare(collection);
        let last = match (self.enumerator_of(collection, visit), self.shape_of(collection)) {
            (Some(enumerator), _) => self.visit_enumerator(visit, enumerator, &mut steps),
            (_, Shape::Set(element)) => {
                let set = self.save(collection, &mut steps);
                self.visit_set(visit, set, element)
            }
            (_, Shape::Array(_) | Shape::OpenArray(_)) => {
                let array = self.pin(collection, &mut steps);
                self.visit_elements(visit, array)
            }
            (_, shape) if shape.is_string() || shape.is_char() || shape.element().is_some() => {
                let collection = if shape.element().is_some() { collection } else { self.as_string(collection) };
                let kept = if shape == Shape::Short {
                    self.pin(collection, &mut steps)
                } else {
                    self.save(collection, &mut steps)
                };
                let visit = self.visit_elements(visit, kept);
                steps.push(visit);
                self.release(kept)
            }
            _ => {
                let error = self.expected("something to enumerate", collection);
                self.evaluate(error)
            }
        };
        steps.push(last);
        StmtKind::Block(steps)
    }

    /// A list with no ranges is visited in its own order, as an array of the variable's type.
    fn listed_collection(&mut self, items: Vec<crate::expr::Item>, variable: LoopVariable, span: Span) -> ExprId {
        let element = match variable {
            LoopVariable::Existing(source) => {
                let place = self.uncalled(source, Role::Target);
                self.ty(place)
            }
            LoopVariable::Inline { ty: Some(ty), .. } => self.type_of(ty),
            LoopVariable::Inline { ty: None, .. } => {
                let sample = self.open_array_from(items.clone(), span);
                self.shape_of(sample).element().unwrap_or(TypeId::ERROR)
            }
        };
        let (len, Type { size, align, .. }) = (items.len() as u64, self.model[element].clone());
        let index = self.subrange_of(TypeId::LONGINT, 0, i128::from(len) - 1, None);
        let ty =
            self.new_type(None, TypeKind::Array(Array { index, element, low: 0, len, bits: None }), len * size, align);
        self.array_from(items, ty, span)
    }

    /// Lets go of what a hidden variable holds.
    fn release(&mut self, kept: ExprId) -> StmtId {
        match matches!(self.kind(kept), ExprKind::Variable(_)) && self.model.is_managed(self.ty(kept)) {
            true => self.stmt(StmtKind::Finalize { place: kept, count: None }, self.span(kept)),
            false => self.block(Vec::new(), self.span(kept)),
        }
    }

    fn visit_type(&mut self, visit: Visit, ty: TypeId) -> StmtId {
        if self.has_gaps(ty) {
            self.error(visit.span, "an enumeration with gaps cannot be enumerated");
        }
        let (low, high) = self.range(ty);
        let (first, last) = (self.native(low, visit.span), self.native(high, visit.span));
        self.count(first, last, |checker, counter| {
            let element = checker.resize(counter, ty);
            checker.visit(visit, element)
        })
    }

    fn visit_set(&mut self, visit: Visit, set: ExprId, element: TypeId) -> StmtId {
        if element == TypeId::VOID {
            return self.block(Vec::new(), visit.span);
        }
        let (low, high) = self.range(element);
        let (first, last) = (self.native(low.max(0), visit.span), self.native(high.min(255), visit.span));
        self.count(first, last, |checker, counter| {
            let member = checker.resize(counter, element);
            let (is_in, body) = (checker.operate_on(BinaryOp::In, member, set), checker.visit(visit, member));
            checker.when(is_in, body)
        })
    }

    fn visit_elements(&mut self, visit: Visit, mut sequence: ExprId) -> StmtId {
        let span = visit.span;
        if let LoopVariable::Existing(source) = visit.variable {
            let wanted = self.uncalled(source, Role::Target);
            sequence = self.flattened(sequence, self.ty(wanted));
        }
        let (first, last) = match self.array(self.ty(sequence)) {
            Some(array) => {
                (self.native(array.low, span), self.native(i128::from(array.low) + i128::from(array.len) - 1, span))
            }
            None => {
                let (low, length) = (u8::from(self.shape_of(sequence).is_string()), self.length_of(sequence, span));
                let length = self.as_native(length);
                (self.native(low, span), self.binary_with(Binary::Sub, length, 1 - low))
            }
        };
        let element = self.shape_of(sequence).element().unwrap_or_else(|| self.char_of(self.ty(sequence)));
        self.count(first, last, |checker, counter| {
            let element = checker.element(sequence, counter, element);
            checker.visit(visit, element)
        })
    }

    /// An array of arrays is visited down to the elements that the variable can hold.
    fn flattened(&mut self, sequence: ExprId, wanted: TypeId) -> ExprId {
        let Some(mut array) = self.array(self.ty(sequence)) else { return sequence };
        let outer = array.element;
        while let Some(inner) = self.array(array.element).filter(|inner| {
            inner.bits.is_none() && !self.same_type(array.element, wanted) && !self.shape(wanted).is_string()
        }) {
            array = Array { low: 0, len: array.len * inner.len, ..inner };
        }
        if array.element == outer {
            return sequence;
        }
        let Type { size, align, .. } = self.model[self.ty(sequence)];
        let ty = self.new_type(None, TypeKind::Array(array), size, align);
        self.reinterpret(sequence, ty)
    }

    /// Whether what the enumerator yields can be assigned to the loop's variable.
    fn suits(&mut self, enumerator: ExprId, visit: Visit) -> bool {
        let LoopVariable::Existing(source) = visit.variable else { return true };
        let (place, current) =
            (self.uncalled(source, Role::Target), self.enumerator_member(enumerator, CURRENT, "Current"));
        self.given_cost(&Given::Value(current), self.ty(place)).is_some()
    }

    fn enumerator_of(&mut self, collection: ExprId, visit: Visit) -> Option<ExprId> {
        if self.is_error(collection) {
            return None;
        }
        let span = visit.span;
        let overloaded = self.overloaded(Operator::Enumerator, &[Given::Value(collection)], span);
        overloaded.filter(|&enumerator| self.suits(enumerator, visit)).or_else(|| {
            let name = self.intern("getenumerator");
            self.find_member(self.ty(collection), name)?;
            let getter = self.member_named(Subject::Value(collection), self.ty(collection), Ident { name, span }, &[]);
            Some(self.operand_value(getter, span))
        })
    }

    fn enumerator_member(&mut self, enumerator: ExprId, mark: &str, name: &str) -> ExprId {
        let (ty, span) = (self.ty(enumerator), self.span(enumerator));
        let name = self.model.names.fold(name);
        let member = match self.find_marked(ty, mark) {
            Some(marked) => self.use_member(marked, enumerator),
            None => self.member_named(Subject::Value(enumerator), ty, Ident { name, span }, &[]),
        };
        self.operand_value(member, span)
    }

    fn visit_enumerator(&mut self, visit: Visit, enumerator: ExprId, steps: &mut Vec<StmtId>) -> StmtId {
        let span = visit.span;
        let enumerator = self.save(enumerator, steps);
        let (moved, current) = (
            self.enumerator_member(enumerator, MOVE_NEXT, "MoveNext"),
            self.enumerator_member(enumerator, CURRENT, "Current"),
        );
        let (condition, body) = (self.coerce(moved, TypeId::BOOLEAN), self.visit(visit, current));
        let body = self.stmt(StmtKind::While { condition, body }, span);
        if self.shape_of(enumerator) != Shape::Class {
            steps.push(body);
            if let Some(destructor) = self.object_destructor(enumerator) {
                steps.push(destructor);
            }
            return self.release(enumerator);
        }
        let free = self.enumerator_member(enumerator, "<free>", "Free");
        let cleanup = self.evaluate(free);
        let (exists, guarded) =
            (self.compare_with(Compare::Ne, enumerator, 0), self.stmt(StmtKind::TryFinally { body, cleanup }, span));
        self.when(exists, guarded)
    }

    fn object_destructor(&mut self, enumerator: ExprId) -> Option<StmtId> {
        let scopes = self.member_scopes(Some(self.ty(enumerator)).filter(|&ty| self.shape(ty) == Shape::Object)?);
        let members: Vec<_> = scopes.into_iter().flat_map(|scope| self.symbols_of(scope)).collect();
        let is_destructor = |symbol: &SymbolId| matches!(&self.model[*symbol].kind, SymbolKind::Routine(routine) if routine.kind == RoutineKind::Destructor);
        let destructor = members.into_iter().find(is_destructor)?;
        let destructor = self.use_member(destructor, enumerator);
        let call = self.operand_value(destructor, self.span(enumerator));
        Some(self.evaluate(call))
    }
}
