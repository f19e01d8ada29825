//! The frame of a function, and how a generator goes on from where it stopped.
//!
//! Locals that inner routines use live in a *frame* on the heap, which points to that of the routine around it. A
//! generator has all its locals there. Its step runs the body again from the top, and skips each statement until it
//! meets the `yield` that it stopped at.

use std::ops::Range;

use pxx_base::{Map, Span};
use pxx_typed::{Expr, ExprKind, FunctionId, Kind, Label, Local, Relation, Result, Ty};

use super::flow::Flow;
use super::loops::Loop;
use super::variables::Name;
use super::{Slot, Value, Variable};
use crate::Checker;
use crate::bindings::Bindings;
use crate::layout::HEADER;
use crate::modules::Def;
use crate::source::span;
use crate::types::{Site, Type};

/// The parts of a frame before its variables.
const OUTER: usize = HEADER;
const STATE: usize = HEADER + 1;

/// The state of a generator that runs or has ended. Otherwise it is the number of a `yield`, or zero at first.
const FINISHED: i128 = -1;

pub struct Shape<'a> {
    pub span: Span,
    pub params: Vec<(&'a str, Type)>,
    pub result: Type,
    pub bindings: Bindings<'a>,
    pub is_generator: bool,
    /// What is known around it that it may rely on.
    pub flow: Flow,
}

impl<'a> Shape<'a> {
    pub fn plain(span: Span, params: Vec<(&'a str, Type)>, result: Type) -> Self {
        Shape { span, params, result, bindings: Bindings::default(), is_generator: false, flow: Flow::default() }
    }
}

pub struct Generator {
    item: Type,
    /// Has the state as the step starts, and zero once the `yield` is reached.
    resume: Local,
    yields: usize,
}

/// Code, with the numbers of the `yield`s in it, less one.
pub type Piece = (Expr, Range<usize>);

pub struct Routine<'a> {
    pub names: Vec<(&'a str, Name<'a>)>,
    pub flow: Flow,
    result: Type,
    pub loops: Vec<Loop>,
    /// For each `try` around this point, all states that it has been in.
    pub attempts: Vec<Flow>,
    /// The exceptions that are being handled.
    pub handled: Vec<Value>,
    /// How many loops are around the `finally` part that this point is in.
    pub finally: Option<usize>,
    /// How many `try` and `with` statements are around this point.
    pub guards: usize,
    pub generator: Option<Generator>,
    /// Where a result waits while `finally` parts run, which may raise, and what returns it after them.
    waiting: Option<(Label, Value)>,
    /// The parameter that has the frame of the routine around it.
    pub outer: Local,
    uses_outer: bool,
    locals: Map<Slot, Local>,
    /// The steps that start their lives.
    declarations: Vec<Expr>,
    frame: Local,
    block: Ty,
    parts: Vec<Ty>,
    indices: Map<Slot, usize>,
    uses_frame: bool,
}

impl<'a> Checker<'a> {
    /// Defines a function. An inner one first takes the frame of the current routine; returns whether it uses that.
    pub fn routine(
        &mut self,
        function: FunctionId,
        shape: Shape<'a>,
        body: impl FnOnce(&mut Self, &[Value]) -> Result<Expr>,
    ) -> bool {
        let (outer_span, level, object) =
            (std::mem::replace(&mut self.tree.span, shape.span), self.body.routines.len(), self.layouts.object);
        let generator = shape.is_generator.then(|| {
            let item = self.inference.at(Site::Node(self.body.instance, shape.span, usize::MAX));
            self.unify(&shape.result, &Type::Iterator(item.clone().into()));
            Generator { item, resume: self.tree.variable(None, Ty::I32, false), yields: 0 }
        });
        let (outer, frame) = (self.tree.variable(None, object, false), self.tree.variable(None, object, false));
        let (names, loops, attempts, handled, finally, guards, locals, declarations, indices) = Default::default();
        self.body.routines.push(Routine {
            flow: shape.flow.clone(),
            result: shape.result.clone(),
            waiting: None,
            uses_outer: false,
            uses_frame: shape.is_generator,
            block: self.tree.types.declare("frame"),
            parts: vec![Ty::WORD, Ty::WORD, object, Ty::I32],
            names,
            loops,
            attempts,
            handled,
            finally,
            guards,
            generator,
            outer,
            locals,
            declarations,
            frame,
            indices,
        });
        let (mut params, mut entry) = (Vec::from_iter((level > 0).then_some(outer)), Vec::new());
        let code = self.declare_names(&shape, &mut params, &mut entry).and_then(|given| body(self, &given));
        let code = self.note(code).unwrap_or_else(|| {
            self.flow().is_dead = true;
            self.tree.nothing()
        });
        let end = self.reach_end();
        let end = self.note(end).unwrap_or(code);
        let result = self.layout(&shape.result);
        let mut steps = vec![code, end];
        if let Some((label, place)) = self.current().waiting.take() {
            let waiting = self.own(&place);
            steps = vec![self.tree.labelled(label, steps), self.tree.step(ExprKind::Return(waiting))];
        }
        let body = self.assemble(entry, steps, result);
        let data = &mut self.tree.functions[function];
        (data.params, data.result, data.body, data.span) = (params, result, Some(body), shape.span);
        self.tree.span = outer_span;
        self.body.routines.pop().is_some_and(|routine| routine.uses_outer)
    }

    /// Returns the arguments. One without a name is only there.
    fn declare_names(
        &mut self,
        shape: &Shape<'a>,
        params: &mut Vec<Local>,
        entry: &mut Vec<Expr>,
    ) -> Result<Vec<Value>> {
        let (bindings, mut given) = (&shape.bindings, Vec::new());
        let variable = |name, extra: u32| Variable {
            bindings: bindings.assigned.get(name).copied().unwrap_or(0) + extra,
            is_shared: bindings.inner_nonlocals.contains(name),
            is_named: bindings.named.contains(name),
            ..Variable::new(name)
        };
        for &name in &bindings.globals {
            let def = self.lookup(self.body.module, name);
            self.current().names.extend(def.map(|def| (name, Name::Defined(def))));
        }
        for &name in &bindings.nonlocals {
            let is_local = |id| self.variables[id].module.is_none();
            if !matches!(self.find_name(name), Some(Name::Defined(Def::Variable(id))) if is_local(id)) {
                return self.fail(format!("no function around this one has a variable `{name}`"));
            }
        }
        let is_own = |name: &&&str| !bindings.globals.contains(**name) && !bindings.nonlocals.contains(**name);
        for &name in bindings.assigned.keys().filter(is_own).filter(|&&name| shape.params.iter().all(|it| it.0 != name))
        {
            self.declare_local(shape.span, name, variable(name, 0));
        }
        for &function in &bindings.functions {
            let name = function.name.as_str();
            if self.current().names.iter().any(|it| it.0 == name) || shape.params.iter().any(|it| it.0 == name) {
                return pxx_typed::refuse(span(&function.name), format!("a second definition of `{name}`"));
            }
            self.declare_nested(function)?;
        }
        for (name, ty) in &shape.params {
            let layout = self.layout(ty);
            let local = self.tree.variable(Some(*name).filter(|name| !name.is_empty()), layout, false);
            let code = self.tree.local(local);
            params.push(local);
            self.body.stable.insert(code);
            if name.is_empty() {
                given.push(self.typed(code, ty, "an argument")?);
                continue;
            }
            let id = self.declare_local(shape.span, name, variable(name, 1));
            let own = &mut self.variables[id];
            if own.bindings == 1 && !own.is_shared && !own.is_captured && !shape.is_generator {
                own.versions = vec![ty.clone()];
                self.current().locals.insert((id, Some(0)), local);
                self.note_bound(id, 0, None);
            } else {
                let value = self.typed(code, ty, &format!("`{name}`"))?;
                entry.push(self.write_variable(id, None, value)?);
            }
        }
        Ok(given)
    }

    fn reach_end(&mut self) -> Result<Expr> {
        let result = self.result_type();
        if self.flow().is_dead {
            if self.body.failures == 0 && matches!(result, Type::Hole(_)) {
                self.accepts(&result, &Type::Never);
            }
            return Ok(self.tree.nothing());
        }
        if self.current().generator.is_none()
            && !self.accepts(&self.body.routines[self.body.routines.len() - 1].result.clone(), &Type::None)
        {
            return self.fail(format!("this function may end without returning `{}`", self.show(&result)));
        }
        let none = self.none();
        self.return_value(none)
    }

    fn assemble(&mut self, entry: Vec<Expr>, code: Vec<Expr>, result: Ty) -> Expr {
        let Routine { frame, block, outer, uses_outer, uses_frame, ref parts, ref mut declarations, .. } =
            *self.current();
        let (parts, mut declarations, mut steps) = (parts.clone(), std::mem::take(declarations), Vec::new());
        self.tree.types[block].kind = Kind::Record(parts.into_iter().map(|ty| (String::new(), ty)).collect());
        let mut owner =
            Value { code: self.tree.local(frame), ty: Type::Object(self.builtin_class("object"), Vec::new()) };
        if uses_frame {
            let descriptor = self.descriptor(block, (0, 0), "frame", None);
            let new = self.allocate_block(block, descriptor);
            owner.code = self.tree.hold(new, &mut steps);
            steps.push(self.tree.bind(frame, owner.code));
            if uses_outer {
                let outer = Value { code: self.tree.local(outer), ..owner.clone() };
                let (link, outer) =
                    (self.part_of_block(owner.code, block, OUTER, self.layouts.object), self.own(&outer));
                steps.push(self.tree.assign(link, outer));
            }
        }
        if let Some(Generator { item, resume, .. }) = self.current().generator.take() {
            let (yielded, address) = (self.layout(&yielded(&item)), self.tree.local(frame));
            let (state, finished) =
                (self.part_of_block(address, block, STATE, Ty::I32), self.tree.int(Ty::I32, FINISHED));
            declarations.extend([self.tree.bind(resume, state), self.tree.assign(state, finished)]);
            let (resume, body, end) =
                (self.tree.local(resume), self.tree.steps(code), self.tree.add(ExprKind::Zero, yielded));
            let goes_on = self.tree.compare_with(Relation::Ne, resume, FINISHED);
            declarations.push(self.tree.when(goes_on, body));
            let (step, body) = (self.tree.function("step", yielded), self.tree.sequence(declarations, end));
            (self.tree.functions[step].params, self.tree.functions[step].body) = (vec![frame], Some(body));
            let iterator = self.closure(step, Some(owner.code));
            steps.extend(entry);
            return self.tree.sequence(steps, iterator);
        }
        steps.extend(declarations.into_iter().chain(entry).chain(code));
        let end = self.tree.add(ExprKind::Unreachable, result);
        self.tree.sequence(steps, end)
    }

    /// Code with the object that it takes first.
    pub fn closure(&mut self, function: FunctionId, object: Option<Expr>) -> Expr {
        let (address, layout) = (self.tree.add(ExprKind::Function(function), Ty::WORD), self.layouts.object);
        let object = self.tree.add(object.map_or(ExprKind::Zero, ExprKind::Retain), layout);
        self.tree.record(self.layouts.closure, vec![address, object])
    }

    /// The frame of the routine at a level, from the current one.
    pub fn frame_at(&mut self, level: usize) -> Expr {
        let mut from = self.body.routines.len() - 1;
        let current = &self.body.routines[from];
        let is_direct = from > level && current.generator.is_none();
        let mut frame = self.tree.local(if is_direct { current.outer } else { current.frame });
        self.body.routines[level + 1..].iter_mut().for_each(|routine| routine.uses_outer = true);
        from -= usize::from(is_direct);
        for routine in (level..=from).rev() {
            self.body.routines[routine].uses_frame = true;
            if routine > level {
                frame = self.part_of_block(frame, self.body.routines[routine].block, OUTER, self.layouts.object);
            }
        }
        frame
    }

    pub fn local_place(&mut self, slot: Slot, layout: Ty) -> Expr {
        let (variable, level) = (&self.variables[slot.0], self.variables[slot.0].level);
        let routine = &mut self.body.routines[level];
        if variable.is_captured || routine.generator.is_some() {
            let index = *routine.indices.entry(slot).or_insert_with(|| {
                routine.parts.push(layout);
                routine.parts.len() - 1
            });
            let (block, frame) = (routine.block, self.frame_at(level));
            return self.part_of_block(frame, block, index, layout);
        }
        let local = *routine.locals.entry(slot).or_insert_with(|| {
            let local = self.tree.variable(slot.1.map(|_| variable.name.as_str()), layout, true);
            let zero = self.tree.add(ExprKind::Zero, layout);
            routine.declarations.push(self.tree.bind(local, zero));
            local
        });
        self.tree.add(ExprKind::Local(local), layout)
    }

    /// A place of its own for a value that a loop needs, which outlasts a `yield`.
    pub fn loop_state(&mut self, value: Value, steps: &mut Vec<Expr>) -> Value {
        let (new, layout) = (self.own(&value), self.layout(&value.ty));
        let code = if self.current().generator.is_some() {
            let routine = self.current();
            let (block, index, frame) = (routine.block, routine.parts.len(), routine.frame);
            routine.parts.push(layout);
            let frame = self.tree.local(frame);
            let place = self.part_of_block(frame, block, index, layout);
            steps.push(self.tree.assign(place, new));
            place
        } else {
            self.tree.hold(new, steps)
        };
        self.body.stable.insert(code);
        Value { code, ..value }
    }

    pub fn result_type(&mut self) -> Type {
        let result = self.current().result.clone();
        self.inference.shallow(&result)
    }

    pub fn return_value(&mut self, value: Value) -> Result<Expr> {
        let result = match &self.current().generator {
            Some(_) if value.ty != Type::None => return self.refuse("a generator that returns a value"),
            Some(generator) => yielded(&generator.item),
            None => self.current().result.clone(),
        };
        self.flow().is_dead = true;
        let value = self.coerce(value, &result)?;
        let (code, layout) = (self.own(&value), self.layout(&result));
        if self.current().guards == 0 || self.current().generator.is_some() || !self.tree.types.needs_drop(layout) {
            return Ok(self.tree.step(ExprKind::Return(code)));
        }
        let (label, place) = self.current().waiting.clone().unwrap_or_else(|| {
            let (zero, mut steps) = (self.tree.add(ExprKind::Zero, layout), Vec::new());
            let place = Value { code: self.tree.hold(zero, &mut steps), ..value };
            self.current().declarations.extend(steps);
            (self.tree.label(), place)
        });
        let steps = vec![self.tree.assign(place.code, code), self.tree.leave(label)];
        self.current().waiting = Some((label, place));
        Ok(self.tree.steps(steps))
    }

    pub fn yield_value(&mut self, value: Value) -> Result<Expr> {
        let routine = self.current();
        let (guards, block, frame) = (routine.guards, routine.block, routine.frame);
        let Some(generator) = &mut routine.generator else { return self.fail("`yield` outside a function") };
        generator.yields += 1;
        let (item, resume, number) = (generator.item.clone(), generator.resume, generator.yields as i128);
        if guards > 0 {
            return self.refuse("`yield` inside `try` or `with`");
        }
        let (value, mut steps) = (self.coerce(value, &item)?, Vec::new());
        let value = self.tuple(vec![value]);
        let value = self.convert(value, &yielded(&item))?;
        let (value, frame) = (self.peek(value, &mut steps), self.tree.local(frame));
        let (state, number) = (self.part_of_block(frame, block, STATE, Ty::I32), self.tree.int(Ty::I32, number));
        let value = self.release(value);
        steps.extend([self.tree.assign(state, number), self.tree.step(ExprKind::Return(value.code))]);
        let (resume, zero, stop) = (self.tree.local(resume), self.tree.int(Ty::I32, 0), self.tree.steps(steps));
        let (runs, go_on) = (self.tree.compare_with(Relation::Eq, resume, 0), self.tree.assign(resume, zero));

        Ok(self.tree.choose(runs, stop, go_on))
    }

    pub fn yields(&mut self) -> usize {
        self.current().generator.as_ref().map_or(0, |generator| generator.yields)
    }

    pub fn piece(&mut self, work: impl FnOnce(&mut Self) -> Expr) -> Piece {
        let (first, code) = (self.yields(), work(self));
        (code, first..self.yields())
    }

    /// `test` while a generator runs. On its way to a `yield`, whether that is among these.
    pub fn resumed_test(&mut self, test: Expr, yields: &Range<usize>) -> Expr {
        let Some(&Generator { resume, .. }) = self.current().generator.as_ref() else { return test };
        let resume = self.tree.local(resume);
        let [runs, is_later, is_earlier] =
            [(Relation::Eq, 0), (Relation::Gt, yields.start), (Relation::Le, yields.end)]
                .map(|(relation, bound)| self.tree.compare_with(relation, resume, bound as i128));
        let is_among = if yields.is_empty() { self.tree.bool(false) } else { self.tree.and(is_later, is_earlier) };
        self.tree.choose(runs, test, is_among)
    }

    /// The pieces one after another.
    pub fn join_pieces(&mut self, pieces: Vec<Piece>) -> Expr {
        let (is_plain, yes) = (pieces.iter().all(|piece| piece.1.is_empty()), self.tree.bool(true));
        let mut steps = Vec::new();
        for (code, yields) in pieces {
            let is_due = if is_plain { yes } else { self.resumed_test(yes, &yields) };
            steps.push(if is_plain { code } else { self.tree.when(is_due, code) });
        }
        self.tree.steps(steps)
    }
}

/// What the step of an iterator returns. The tuple tells an item that is `None` from the end.
pub fn yielded(item: &Type) -> Type {
    Type::Optional(Type::Tuple(vec![item.clone()]).into())
}
