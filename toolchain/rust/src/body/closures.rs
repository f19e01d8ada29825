//! Variables and closures. A closure is a record of what it captures, and a function that takes that record's address.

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
    /// The place of its record, and whether it captures by value.
    record: Option<(Expr, bool)>,
    captured: Vec<usize>,
}

impl Frame {
    pub fn new(result: Ty, outside: usize) -> Frame {
        Frame { result, exits: Vec::new(), outside, record: None, captured: Vec::new() }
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
        let Some((record, is_by_value)) = frame.record.filter(|_| index < frame.outside) else { return Ok(value) };
        let position = frame.captured.iter().position(|&known| known == index).unwrap_or(frame.captured.len());
        frame.captured.extend((position == frame.captured.len()).then_some(index));
        let (layout, tree) = (self.layout(&value.ty)?, &mut self.unit.tree);
        let field = tree.part(record, position, if is_by_value { layout } else { Layout::WORD });
        Ok(Value::new(value.ty, if is_by_value { field } else { tree.deref(field, layout) }))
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
        let (record, mut params) = (tree.local(address), Vec::from_iter((!is_pointer).then_some(address)));
        self.body.frames.push(Frame {
            record: Some((tree.deref(record, layout), source.capture.is_some())),
            ..Frame::new(result.clone(), outside)
        });
        for (input, ty) in source.inputs.iter().zip(&*signature.args) {
            let pattern =
                if let syn::Pat::Type(it) = input { self.agree(&it.ty, ty).map(|()| &*it.pat)? } else { input };
            params.push(self.parameter(Some(pattern), ty.clone(), &mut steps)?);
        }
        if let syn::ReturnType::Type(_, written) = &source.output {
            self.agree(written, result)?;
        }
        let (value, result) = (self.check(&source.body, result)?, self.layout(result)?);
        let (body, frame) = (self.unit.tree.sequence(steps, value), self.body.frames.pop().expect("it was pushed"));
        self.body.variables.truncate(outside);
        let own = &mut self.unit.tree.functions[function];
        (own.params, own.result, own.body) = (params, result, Some(body));
        if is_pointer {
            let value = self.typed(signature, ExprKind::Function(function));
            return if frame.captured.is_empty() {
                value
            } else {
                error(span, "a closure that captures variables is not a function pointer")
            };
        }
        let (mut fields, mut values) = (Vec::new(), Vec::new());
        for index in frame.captured {
            let place = self.reach(index)?;
            values.push(if source.capture.is_some() {
                self.consume(&place, span)?
            } else {
                self.unit.tree.address(place.code)
            });
            fields.push((self.body.variables[index].name.clone(), self.unit.tree.ty(values[values.len() - 1])));
        }
        self.unit.tree.types[layout].kind = Kind::Record(fields);
        Ok(Value::new(Head::Closure(index).ty(), self.unit.tree.record(layout, values)))
    }

    fn agree(&mut self, written: &'a syn::Type, ty: &Ty) -> Result<()> {
        let own = self.written(written)?;
        if self.inference.unify(&own, ty) { Ok(()) } else { self.mismatch(self.around(written), ty, &own) }
    }
}
