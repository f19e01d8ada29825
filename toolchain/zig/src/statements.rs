//! Blocks, declarations, assignments and deferred code.

use std::mem::take;

use pxx_typed::{ExprKind, Relation};

use crate::containers::Scope;
use crate::control::Target;
use crate::expressions::Hint;
use crate::frames::reached;
use crate::syntax::{Branch, Kind, Name, Node, Receiver, Variable};
use crate::types::{Shape, Type};
use crate::values::{Data, Value};
use crate::{Checker, Flow, Stop};

impl Checker<'_> {
    pub fn block(&mut self, label: &Option<Name>, statements: &[Node], hint: &Hint) -> Flow<Value> {
        if label.is_none() {
            return self.statements(statements);
        }
        self.joined(hint, |this, end| {
            let target = Target { label: label.clone(), is_loop: false, end, next: None, subject: None };
            this.targeted(target, |this| this.statements(statements))
        })
    }

    fn statements(&mut self, statements: &[Node]) -> Flow<Value> {
        let (outer, was_unchecked, mut deferred) = (self.scope.clone(), self.frame.is_unchecked, Vec::new());
        let (steps, end) = self.collect(|this| {
            statements.iter().try_for_each(|node| match &node.kind {
                &Kind::Defer { is_for_errors, ref action } => {
                    this.frame.has_errdefer |= is_for_errors;
                    deferred.push((is_for_errors, action, this.scope.clone()));
                    this.at(node.span, |this| this.defer(is_for_errors, action))
                }
                _ => this.statement(node),
            })
        })?;
        if deferred.is_empty() || self.frame.is_comptime {
            self.frame.steps.extend(steps);
            self.run_deferred(deferred)?;
        } else {
            let body = self.tree.steps(steps);
            let scope = self.tree.scope(body);
            self.emit(scope)?;
        }
        (self.scope, self.frame.is_unchecked) = (outer, was_unchecked);
        end.map(|()| Value::VOID).ok_or(Stop::Left)
    }

    /// Nothing may jump out of it.
    fn deferred_action(&mut self, action: &Branch) -> Flow<()> {
        let outer = (take(&mut self.frame.targets), self.frame.instance.take());
        let error = self.frame.failure.clone().filter(|_| !action.captures.is_empty());
        let ty = outer.1.map(|instance| self.functions.instances[instance].result);
        let errors = ty
            .map_or(Type::ANYERROR, |ty| if let Shape::Fallible { errors, .. } = self.types[ty] { errors } else { ty });
        let result = self.branch(action, Vec::from_iter(error.map(|it| it.retyped(errors))), &Hint::NONE);
        (self.frame.targets, self.frame.instance) = outer;
        self.discard(&result?)
    }

    fn defer(&mut self, is_for_errors: bool, action: &Branch) -> Flow<()> {
        let failure = self.frame.failure.clone().filter(|_| is_for_errors);
        if self.frame.is_comptime || is_for_errors && failure.is_none() {
            return Ok(());
        }
        let step = self.conditional(|this| {
            let Some(failure) = failure else { return this.deferred_action(action) };
            let code = this.load(failure)?;
            let has_failed = this.compare(Relation::Ne, code, Value::int(Type::ANYERROR, 0))?;
            this.when(&has_failed, |this| this.deferred_action(action))
        })?;
        let step = self.tree.step(ExprKind::Defer(step));
        self.emit(step)
    }

    fn run_deferred(&mut self, deferred: Vec<(bool, &Branch, Scope)>) -> Flow<()> {
        for (is_for_errors, action, scope) in deferred.into_iter().rev() {
            if !is_for_errors || self.frame.failure.as_ref().is_some_and(|it| it.known().is_some()) {
                self.scope = scope;
                reached(self.deferred_action(action))?;
            }
        }
        Ok(())
    }

    pub fn statement(&mut self, node: &Node) -> Flow<()> {
        let value = self.operand(node, &Hint::NONE)?;
        self.at(node.span, |this| this.discard(&value))
    }

    fn discard(&self, value: &Value) -> Flow<()> {
        match self.types[value.ty] {
            _ if value.ty == Type::VOID => Ok(()),
            Shape::Fallible { .. } => self.error("this error union is ignored; use `try`, `catch` or `if`"),
            _ => self.error(format!("this value of `{}` is ignored; assign it to `_`", self.show(value.ty))),
        }
    }

    /// A container is named after its declaration.
    pub fn initial_value(&mut self, name: &Name, node: &Node, ty: Option<Type>) -> Flow<Value> {
        match (&node.kind, ty) {
            (Kind::Container(syntax), _) => self.declare_container(syntax, format!("{}.{name}", self.frame.name)),
            (_, Some(ty)) => self.typed(node, ty),
            (_, None) => self.value(node, &Hint::NONE),
        }
    }

    pub fn declare(&mut self, variable: &Variable, node: &Node) -> Flow<()> {
        let ty = variable.ty.as_ref().map(|ty| self.ty(ty)).transpose()?;
        let is_comptime = variable.is_comptime || self.frame.is_comptime;
        let value = self.in_mode(is_comptime, |this| this.initial_value(&variable.name, node, ty))?;
        self.bind_variable(variable, value)
    }

    fn bind_variable(&mut self, variable: &Variable, value: Value) -> Flow<()> {
        let place = if variable.is_const {
            return self.bind_constant(&variable.name, value);
        } else if variable.is_comptime || self.frame.is_comptime {
            self.comptime_variable(value.ty, self.require_known(&value)?)
        } else if self.is_comptime_only(value.ty)? {
            return self.error(format!("a variable of `{}` must be `const` or `comptime`", self.show(value.ty)));
        } else {
            self.variable(&variable.name, &value)?
        };
        self.scope.bind(&variable.name, place);
        Ok(())
    }

    pub fn bind_constant(&mut self, name: &Name, mut value: Value) -> Flow<()> {
        if value.known().is_none() {
            let variable = self.variable(name, &value)?;
            value.data = Data::Runtime(self.expr(&variable)?);
        }
        self.scope.bind(name, value);
        Ok(())
    }

    /// The target is evaluated first, and with an operator it is also read first.
    pub fn assign(&mut self, operator: &'static str, target: &Node, node: &Node) -> Flow<()> {
        if target.is_blank() && operator.is_empty() {
            let ty = self.operand(node, &Hint::NONE)?.ty;
            let is_error = matches!(self.types[ty], Shape::Fallible { .. });
            return if is_error {
                self.error("an error union cannot be discarded; use `try`, `catch` or `if`")
            } else {
                Ok(())
            };
        }
        let place = self.operand(target, &Hint::REFERENCE)?;
        if operator.is_empty() {
            return self.evaluate_into(&place, node);
        }
        let old = self.load(place.clone())?;
        let hint = match self.types[old.ty] {
            _ if operator == "<<|" => Hint::NONE,
            Shape::Pointer(_) => Hint::of(Type::USIZE),
            _ => Hint::of(old.ty),
        };
        let value = self.with_right_operand(operator, old, node, &hint)?;
        self.store(&place, value)
    }

    /// As in Zig, a literal without a type is written to the place part by part.
    pub fn evaluate_into(&mut self, place: &Value, node: &Node) -> Flow<()> {
        if !place.is_mutable() {
            return self.error("cannot assign to a constant");
        }
        let value = self.operand(node, &Hint { place: Some(place.clone()), ..Hint::of(place.ty) })?;
        if matches!(node.kind, Kind::Literal(None, _)) && value.is_mutable() {
            return Ok(());
        }
        self.at(node.span, |this| this.store(place, value))
    }

    pub fn destructure(&mut self, receivers: &[Receiver], node: &Node) -> Flow<()> {
        let mut hints = Vec::new();
        for receiver in receivers {
            hints.push(match receiver {
                Receiver::New(variable) => {
                    Hint { ty: variable.ty.as_ref().map(|ty| self.ty(ty)).transpose()?, ..Hint::NONE }
                }
                Receiver::Place(target) if target.is_blank() => Hint::NONE,
                Receiver::Place(target) => Hint { place: Some(self.operand(target, &Hint::REFERENCE)?), ..Hint::NONE },
            });
        }
        let (items, parts) = match &node.kind {
            Kind::Literal(None, items) => (&items[..], Vec::new()),
            Kind::If(..) | Kind::Switch(..) | Kind::Block(..) if hints.iter().any(|hint| hint.place.is_some()) => {
                return self.refuse("destructuring a branching expression into existing variables");
            }
            _ => (&[][..], self.value(node, &Hint::NONE).and_then(|whole| self.elements(whole))?),
        };
        if items.len() + parts.len() != receivers.len() {
            return self.error(format!("expected {} elements, found {}", receivers.len(), items.len() + parts.len()));
        }
        for (index, (receiver, hint)) in receivers.iter().zip(&hints).enumerate() {
            let value = match (items.get(index), &hint.place) {
                (Some(item), Some(place)) => self.evaluate_into(place, &item.1).map(|()| Value::VOID)?,
                (None, Some(place)) => self.store(place, parts[index].clone()).map(|()| Value::VOID)?,
                (Some(item), None) => self.value(&item.1, hint)?,
                (None, None) => parts[index].clone(),
            };
            if let Receiver::New(variable) = receiver {
                let ty = hint.ty.unwrap_or(value.ty);
                self.coerce(value, ty).and_then(|value| self.bind_variable(variable, value))?;
            }
        }
        Ok(())
    }
}
