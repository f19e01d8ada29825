//! Variables and closures. A closure is a record of what it captures, and a function that takes that record's address.
//!
//! One that moves out of a capture can be called only once. Its record is in an `Option`, which that call empties.

use pxx_base::Span;
use pxx_typed::{Expr, ExprKind, FunctionId, Kind, Local, Result, Ty as Layout, error, refuse};

use super::{Exit, Value, Variable};
use crate::Checker;
use crate::types::{Class, Head, Ty};

pub struct Closure {
    pub signature: Ty,
    pub layout: Layout,
    pub function: FunctionId,
}

/// A function or closure that is being checked.
pub struct Frame {
    pub result: Ty,
    pub(super) exits: Vec<Exit>,
    /// How many variables are outside it.
    outside: usize,
    record: Option<Record>,
}

#[derive(Clone, Copy)]
struct Record {
    place: Expr,
    /// The position of the closure.
    closure: u32,
    is_move: bool,
}

impl Frame {
    pub fn new(result: Ty, outside: usize) -> Frame {
        Frame { result, exits: Vec::new(), outside, record: None }
    }
}

impl<'a> Checker<'a> {
    pub fn frame(&mut self) -> &mut Frame {
        self.body.frames.last_mut().expect("there is a function")
    }

    pub fn variable(&mut self, name: &str) -> Result<Option<Value>> {
        let found = self.body.variables.iter().rposition(|variable| variable.name == name);
        found.map(|index| self.reach(index)).transpose()
    }

    fn reach(&mut self, index: usize) -> Result<Value> {
        let (value, frame) = (self.body.variables[index].value.clone(), self.frame());
        let Some(record) = frame.record.filter(|_| index < frame.outside) else { return Ok(value) };
        let (is_by_value, is_once) = (self.is_by_value(record, index), self.is_called_once(record.closure));
        let captured = self.body.captures.entry(record.closure).or_default();
        let position = captured.iter().position(|&known| known == index).unwrap_or(captured.len());
        if position == captured.len() {
            captured.push(index);
            self.body.is_tentative |= is_once;
        }
        let (layout, tree) = (self.layout(&value.ty)?, &mut self.unit.tree);
        let field = tree.part(record.place, position, if is_by_value { layout } else { Layout::WORD });
        let place = if is_by_value { field } else { tree.deref(field, layout) };
        Ok(Value { capture: Some((record.closure, index)), ..Value::new(value.ty, place) })
    }

    fn is_by_value(&self, record: Record, variable: usize) -> bool {
        record.is_move || self.body.moved.contains(&(record.closure, variable))
    }

    fn is_called_once(&self, closure: u32) -> bool {
        self.body.moved.iter().any(|moved| moved.0 == closure)
    }

    /// Whether this is the first sight of such a move, which the next pass will know of from the start.
    pub(super) fn moves_a_capture(&mut self, value: &Value, span: Span) -> Result<bool> {
        let Some(capture) = value.capture.filter(|capture| !self.body.moved.contains(capture)) else {
            return Ok(false);
        };
        let (layout, copy) = (self.layout(&value.ty)?, self.standard_trait("marker::Copy"));
        let is_adt = matches!(self.inference.outer(&value.ty).head, Head::Adt(_));
        let moves =
            self.unit.tree.types.needs_drop(layout) || is_adt && !self.may_implement(&value.ty, copy, &[], span)?;
        self.body.is_tentative |= moves && self.body.moved.insert(capture);
        Ok(moves)
    }

    /// The type of the record, as a tuple.
    fn captured_types(&self, record: Record) -> Ty {
        let types = self.body.captures.get(&record.closure).into_iter().flatten().map(|&index| {
            let own = self.body.variables[index].value.ty.clone();
            if self.is_by_value(record, index) { own } else { Head::Ref(true).of([own]) }
        });
        Head::Tuple.of(Vec::from_iter(types))
    }

    /// Moves the record of a closure that is called once into a local of that call.
    fn take_record(&mut self, record: Record, address: Expr, steps: &mut Vec<Expr>, span: Span) -> Result<Record> {
        let held = Head::Adt(self.standard_adt("option::Option")).of([self.captured_types(record)]);
        let taken =
            self.call_standard("rt::take_captures", vec![Value::new(Head::Ref(true).of([held]), address)], span)?;
        let (layout, tree) = (self.layout(&taken.ty)?, &mut self.unit.tree);
        let local = tree.variable(None, layout, true);
        steps.push(tree.bind(local, taken.code));
        Ok(Record { place: tree.local(local), ..record })
    }

    /// The closure as a value, where it is written.
    fn capture(&mut self, record: Record, layout: Layout, span: Span) -> Result<Expr> {
        let (mut fields, mut values) = (Vec::new(), Vec::new());
        for index in self.body.captures.get(&record.closure).cloned().unwrap_or_default() {
            let (place, is_by_value) = (self.reach(index)?, self.is_by_value(record, index));
            let value = if is_by_value { self.consume(&place, span)? } else { self.unit.tree.address(place.code) };
            fields.push((self.body.variables[index].name.clone(), self.unit.tree.ty(value)));
            values.push(value);
        }
        if self.is_called_once(record.closure) {
            let types = self.captured_types(record);
            let tuple = self.layout(&types)?;
            let tuple = Value::new(types, self.unit.tree.record(tuple, values));
            let held = self.call_standard("rt::hold_captures", vec![tuple], span)?.code;
            (fields, values) = (vec![("captures".into(), self.unit.tree.ty(held))], vec![held]);
        }
        self.unit.tree.types[layout].kind = Kind::Record(fields);
        Ok(self.unit.tree.record(layout, values))
    }

    pub fn add_variable(&mut self, name: &str, ty: &Ty) -> Result<Local> {
        let layout = self.layout(ty)?;
        let local = self.unit.tree.variable(Some(name), layout, true);
        self.body
            .variables
            .push(Variable { name: name.into(), value: Value::new(ty.clone(), self.unit.tree.local(local)) });
        Ok(local)
    }

    /// Without a pattern it is `self`.
    pub fn parameter(&mut self, pattern: Option<&'a syn::Pat>, ty: Ty, steps: &mut Vec<Expr>) -> Result<Local> {
        let Some(pattern) = pattern else { return self.add_variable("self", &ty) };
        if let Some(name) = self.plain_name(pattern) {
            return self.add_variable(&name, &ty);
        }
        let layout = self.layout(&ty)?;
        let local = self.unit.tree.variable(None, layout, true);
        let place = Value::new(ty, self.unit.tree.local(local));
        self.bind_always(pattern, &place, steps)?;
        Ok(local)
    }

    pub fn closure(&mut self, source: &'a syn::ExprClosure, hint: Option<&Ty>, span: Span) -> Result<Value> {
        if source.asyncness.is_some() {
            return refuse(span, "`async`");
        }
        let signature =
            Head::Function.of(Vec::from_iter((0..=source.inputs.len()).map(|_| self.site(span, Class::Any))));
        let index = *self.body.closures.entry(span.start).or_insert_with(|| {
            let (layout, function) =
                (self.unit.tree.types.declare("closure"), self.unit.tree.function("closure", Layout::VOID));
            self.instances.closures.push(Closure { signature: signature.clone(), layout, function });
            self.instances.closures.len() - 1
        });
        let (&Closure { layout, function, .. }, is_pointer) =
            (&self.instances.closures[index], hint.is_some_and(|hint| hint.head == Head::Function));
        hint.and_then(|hint| if hint.head == Head::Callable { hint.args.first() } else { is_pointer.then_some(hint) })
            .map(|hint| self.inference.unify(&signature, hint));
        let (tree, outside, result) =
            (&mut self.unit.tree, self.body.variables.len(), &signature.args[source.inputs.len()]);
        let (address, mut steps) = (tree.variable(None, Layout::WORD, false), Vec::new());
        let (mut params, address) = (Vec::from_iter((!is_pointer).then_some(address)), tree.local(address));
        let mut record =
            Record { place: tree.deref(address, layout), closure: span.start, is_move: source.capture.is_some() };
        if self.is_called_once(record.closure) {
            record = self.take_record(record, address, &mut steps, span)?;
        }
        self.body.frames.push(Frame { record: Some(record), ..Frame::new(result.clone(), outside) });
        for (input, ty) in source.inputs.iter().zip(&*signature.args) {
            let pattern =
                if let syn::Pat::Type(it) = input { self.agree(&it.ty, ty).map(|()| &*it.pat)? } else { input };
            params.push(self.parameter(Some(pattern), ty.clone(), &mut steps)?);
        }
        if let syn::ReturnType::Type(_, written) = &source.output {
            self.agree(written, result)?;
        }
        let (value, result) = (self.check(&source.body, result)?, self.layout(result)?);
        let body = self.unit.tree.sequence(steps, value);
        self.body.frames.pop();
        self.body.variables.truncate(outside);
        let own = &mut self.unit.tree.functions[function];
        (own.params, own.result, own.body) = (params, result, Some(body));
        if is_pointer {
            let value = self.typed(signature, ExprKind::Function(function));
            return if !self.body.captures.contains_key(&record.closure) {
                value
            } else {
                error(span, "a closure that captures variables is not a function pointer")
            };
        }
        Ok(Value::new(Head::Closure(index).ty(), self.capture(record, layout, span)?))
    }

    fn agree(&mut self, written: &'a syn::Type, ty: &Ty) -> Result<()> {
        let own = self.written(written)?;
        if self.inference.unify(&own, ty) { Ok(()) } else { self.mismatch(self.around(written), ty, &own) }
    }
}
