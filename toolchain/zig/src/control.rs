//! Conditions, loops, jumps, and the operators that unwrap optionals and errors.

use pxx_typed::{ExprKind, Op, Relation};

use crate::constants::{Const, ERROR, PAYLOAD};
use crate::expressions::Hint;
use crate::frames::JoinId;
use crate::syntax::{Branch, Capture, Kind, Loop, Name, Node, Reach};
use crate::types::{Shape, Type};
use crate::values::Value;
use crate::{Checker, Flow, Stop};

/// What `break` and `continue` can name.
#[derive(Clone)]
pub struct Target {
    pub label: Option<Name>,
    pub is_loop: bool,
    pub end: JoinId,
    pub next: Option<JoinId>,
    /// The variable that a labelled `switch` is on.
    pub subject: Option<Value>,
}

/// What `for` goes through.
enum Input {
    Numbers(Value),
    Elements(Value),
}

impl Checker<'_> {
    pub fn targeted<T>(&mut self, target: Target, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.frame.targets.push(target);
        let result = body(self);
        self.frame.targets.pop();
        result
    }

    /// Runs a branch whose captures stand for these places or values.
    pub fn branch(&mut self, branch: &Branch, given: Vec<Value>, hint: &Hint) -> Flow<Value> {
        self.scoped(|this| {
            this.capture(&branch.captures, given)?;
            this.outcome(&branch.body, hint)
        })
    }

    fn capture(&mut self, captures: &[Capture], given: Vec<Value>) -> Flow<()> {
        if captures.len() > given.len() {
            return self.error(format!("there is nothing for `{}` to capture", captures[given.len()].name));
        }
        for (capture, value) in captures.iter().zip(given).filter(|(capture, _)| &*capture.name != "_") {
            let value = if capture.is_pointer { self.address_of(value)? } else { self.load(value)? };
            self.bind_constant(&capture.name, value)?;
        }
        Ok(())
    }

    /// Whether a condition holds, and what the two branches may capture.
    fn test(&mut self, node: &Node, then: &Branch, otherwise: &Option<Branch>) -> Flow<(Value, [Vec<Value>; 2])> {
        let takes_error = otherwise.as_ref().is_some_and(|branch| !branch.captures.is_empty());
        if then.captures.is_empty() && !takes_error {
            return Ok((self.typed(node, Type::BOOL)?, Default::default()));
        }
        let subject = self.subject(node, &then.captures)?;
        let error = match self.types[subject.ty] {
            Shape::Fallible { .. } if takes_error => vec![self.part(&subject, ERROR)?],
            Shape::Optional(_) if !takes_error => Vec::new(),
            _ if subject.ty == Type::NULL => return Ok((Value::bool(false), Default::default())),
            _ => return self.expected(if takes_error { "an error union" } else { "an optional" }, subject.ty),
        };
        let payload = self.part(&subject, PAYLOAD)?;
        Ok((self.has_payload(&subject)?, [vec![payload], error]))
    }

    /// A place if a pointer into it is captured, and otherwise a copy.
    pub fn subject<'c>(&mut self, node: &Node, captures: impl IntoIterator<Item = &'c Capture>) -> Flow<Value> {
        self.outcome(node, &Hint { is_reference: captures.into_iter().any(|capture| capture.is_pointer), ..Hint::NONE })
    }

    fn otherwise(&mut self, branch: &Option<Branch>, given: Vec<Value>, hint: &Hint) -> Flow<Value> {
        branch.as_ref().map_or(Ok(Value::VOID), |branch| self.branch(branch, given, hint))
    }

    pub fn choice(&mut self, condition: &Node, then: &Branch, otherwise: &Option<Branch>, hint: &Hint) -> Flow<Value> {
        let (truth, [payload, error]) = self.test(condition, then, otherwise)?;
        self.either(
            &truth,
            hint,
            |this| this.branch(then, payload, hint),
            |this| this.otherwise(otherwise, error, hint),
        )
    }

    pub fn either(
        &mut self,
        truth: &Value,
        hint: &Hint,
        then: impl FnOnce(&mut Self) -> Flow<Value>,
        otherwise: impl FnOnce(&mut Self) -> Flow<Value>,
    ) -> Flow<Value> {
        self.require_defined(truth)?;
        match truth.as_truth() {
            Some(true) => then(self),
            Some(false) => otherwise(self),
            None => {
                let condition = self.consume(truth)?;
                self.joined(hint, |this, join| {
                    let then = this.conditional(|this| then(this).and_then(|value| this.leave::<()>(join, value)))?;
                    let otherwise =
                        this.conditional(|this| otherwise(this).and_then(|value| this.leave::<()>(join, value)))?;
                    this.emit_last(ExprKind::If(condition, then, otherwise))
                })
            }
        }
    }

    /// `orelse` and `catch`.
    pub fn fallback(&mut self, word: &str, left: &Node, branch: &Branch, hint: &Hint) -> Flow<Value> {
        let subject = self.unwrapped_operand(left, hint)?;
        let error = match (word, &self.types[subject.ty]) {
            ("orelse", Shape::Optional(_)) => Vec::new(),
            ("orelse", _) if subject.ty == Type::NULL => return self.branch(branch, Vec::new(), hint),
            ("orelse", _) => return self.expected("an optional", subject.ty),
            (_, Shape::Fallible { .. }) => vec![self.part(&subject, ERROR)?],
            _ => return self.expected("an error union", subject.ty),
        };
        let truth = self.has_payload(&subject)?;
        if word == "catch" && matches!(branch.body.kind, Kind::Unreachable) && !self.frame.is_comptime {
            self.unless(&truth, |this| this.call_runtime("unwrapError", error).map(drop))?;
            return self.part(&subject, PAYLOAD);
        }
        self.either(&truth, hint, |this| this.part(&subject, PAYLOAD), |this| this.branch(branch, error, hint))
    }

    /// In `try .init()`, the result type tells whose `init` it is.
    fn unwrapped_operand(&mut self, node: &Node, hint: &Hint) -> Flow<Value> {
        let is_told = matches!(&node.kind, Kind::Call(callee, _) if matches!(callee.kind, Kind::Tag(_)));
        self.outcome(node, &if is_told { hint.clone() } else { hint.outer() })
    }

    pub fn attempt(&mut self, node: &Node, hint: &Hint) -> Flow<Value> {
        let subject = self.unwrapped_operand(node, hint)?;
        if !matches!(self.types[subject.ty], Shape::Fallible { .. }) {
            return self.expected("an error union", subject.ty);
        }
        let truth = self.has_payload(&subject)?;
        self.unless(&truth, |this| this.part(&subject, ERROR).and_then(|error| this.return_value(error)))?;
        self.part(&subject, PAYLOAD)
    }

    fn result_type(&self) -> Flow<Type> {
        match self.frame.instance {
            Some(instance) => Ok(self.functions.instances[instance].result),
            None => self.error("there is no function to return from"),
        }
    }

    pub fn return_node(&mut self, node: &Option<Node>) -> Flow<Value> {
        let ty = self.result_type()?;
        let value = match node.as_deref().map(|node| &node.kind) {
            Some(Kind::Container(syntax)) => self.declare_container(syntax, self.frame.name.clone())?,
            _ => node.as_ref().map_or(Ok(Value::VOID), |node| self.typed(node, ty))?,
        };
        self.return_value(value)
    }

    pub fn return_value<T>(&mut self, value: Value) -> Flow<T> {
        let ty = self.result_type()?;
        let value = self.coerce(value, ty)?;
        let error = match (&self.types[ty], value.known()) {
            (Shape::Fallible { .. }, Some(Const::Case(ERROR, _)) | None) if self.frame.has_errdefer => {
                Some(self.part(&value, ERROR)?.retyped(Type::ANYERROR))
            }
            (Shape::Errors(_), _) if self.frame.has_errdefer => Some(value.retyped(Type::ANYERROR)),
            _ => None,
        };
        if let Some(exit) = self.frame.exit {
            self.frame.failure = error;
            return self.leave(exit, value);
        }
        if let Some((error, variable)) = error.zip(self.frame.failure.clone()) {
            let (place, code) = (self.expr(&variable)?, self.expr(&error)?);
            let step = self.tree.assign(place, code);
            self.emit(step)?;
        }
        let expr = self.consume(&value)?;
        self.emit_last(ExprKind::Return(expr))
    }

    fn target(&self, label: &Option<Name>) -> Flow<Target> {
        let is_named = |target: &&Target| if label.is_some() { target.label == *label } else { target.is_loop };
        match (self.frame.targets.iter().rev().find(is_named), label) {
            (Some(target), _) => Ok(target.clone()),
            (None, Some(label)) => self.error(format!("there is no label `{label}` around this")),
            (None, None) => self.error("there is no loop around this"),
        }
    }

    pub fn break_out(&mut self, label: &Option<Name>, node: &Option<Node>) -> Flow<Value> {
        let end = self.target(label)?.end;
        let value = node.as_ref().map_or(Ok(Value::VOID), |node| self.outcome(node, &self.hint_at(end)))?;
        self.leave(end, value)
    }

    pub fn continue_with(&mut self, label: &Option<Name>, node: &Option<Node>) -> Flow<Value> {
        let Target { next: Some(next), subject, .. } = self.target(label)? else {
            return self.error("a block cannot be continued");
        };
        match (subject, node) {
            (Some(subject), Some(node)) => {
                self.typed(node, subject.ty).and_then(|value| self.store(&subject, value))?
            }
            (None, None) => {}
            _ => return self.error("`continue` takes a value for a `switch`, and none for a loop"),
        }
        self.leave(next, Value::VOID)
    }

    /// Goes on until a round leaves.
    pub fn repeat(&mut self, is_inline: bool, mut round: impl FnMut(&mut Self) -> Flow<()>) -> Flow<Value> {
        while is_inline || self.frame.is_comptime {
            self.count_branch()?;
            round(self)?;
        }
        let body = self.conditional(round)?;
        self.emit_last(ExprKind::Loop(body))
    }

    fn loop_body(&mut self, syntax: &Loop, end: JoinId, given: Vec<Value>, step: Option<&Node>) -> Flow<()> {
        self.scoped(|this| {
            this.capture(&syntax.body.captures, given)?;
            this.joined(&Hint::NONE, |this, next| {
                let target =
                    Target { label: syntax.label.clone(), is_loop: true, end, next: Some(next), subject: None };
                this.targeted(target, |this| this.statement(&syntax.body.body)).map(|()| Value::VOID)
            })?;
            step.map_or(Ok(()), |step| this.statement(step))
        })
    }

    fn end_loop_unless(&mut self, truth: &Value, syntax: &Loop, end: JoinId, given: Vec<Value>) -> Flow<()> {
        if syntax.is_inline {
            self.require_known(truth)?;
        }
        self.unless(truth, |this| {
            let value = this.otherwise(&syntax.otherwise, given, &this.hint_at(end))?;
            this.leave(end, value)
        })
    }

    pub fn while_loop(&mut self, syntax: &Loop, condition: &Node, step: Option<&Node>, hint: &Hint) -> Flow<Value> {
        self.joined(hint, |this, end| {
            this.repeat(syntax.is_inline, |this| {
                let is_comptime = syntax.is_inline || this.frame.is_comptime;
                let (truth, [payload, error]) =
                    this.in_mode(is_comptime, |this| this.test(condition, &syntax.body, &syntax.otherwise))?;
                this.end_loop_unless(&truth, syntax, end, error)?;
                this.loop_body(syntax, end, payload, step)
            })
        })
    }

    /// With its length, if it has one.
    fn input(&mut self, node: &Node, capture: &Capture) -> Flow<(Input, Option<Value>)> {
        if let Kind::Range(start, end) = &node.kind {
            let start = self.typed(start, Type::USIZE)?;
            let start = self.kept(start)?;
            let end = end.as_ref().map(|end| self.typed(end, Type::USIZE)).transpose()?;
            let count = end.map(|end| self.arithmetic("-", end, start.clone())).transpose()?;
            return Ok((Input::Numbers(start), count));
        }
        let whole = self.value(node, &Hint::NONE)?;
        let pointer = self.types.as_pointer(whole.ty);
        if capture.is_pointer && pointer.is_none() {
            return self.expected("a pointer or a slice, as a pointer is captured", whole.ty);
        }
        let whole = self.follow(whole)?;
        let count = if pointer.is_some_and(|it| it.reach == Reach::Many) { None } else { Some(self.length(&whole)?) };
        Ok((Input::Elements(whole), count))
    }

    /// A value that no later use consumes.
    fn kept(&mut self, value: Value) -> Flow<Value> {
        if value.known().is_some() {
            return Ok(value);
        }
        let variable = self.variable("start", &value)?;
        Ok(Value::runtime(value.ty, self.expr(&variable)?))
    }

    pub fn for_loop(&mut self, syntax: &Loop, nodes: &[Node], hint: &Hint) -> Flow<Value> {
        if syntax.body.captures.len() != nodes.len() {
            return self.error("`for` needs one capture for each input");
        }
        let (mut inputs, mut count) = (Vec::new(), None::<Value>);
        for (node, capture) in nodes.iter().zip(&syntax.body.captures) {
            let (input, own) = self.at(node.span, |this| this.input(node, capture))?;
            inputs.push(input);
            if let Some((first, own)) = count.clone().zip(own.clone()) {
                let is_same = self.compare(Relation::Eq, first, own)?;
                self.ensure(&is_same, "for loop over objects with non-equal lengths")?;
            }
            count = count.filter(|first| first.known().is_some() || own.is_none()).or(own);
        }
        let Some(count) = count else { return self.error("this `for` has no end") };
        let is_unrolled = syntax.is_inline || self.frame.is_comptime;
        let counter = if is_unrolled { None } else { Some(self.variable("index", &Value::count(0))?) };
        let mut rounds = 0..;
        self.joined(hint, |this, end| {
            this.repeat(is_unrolled, |this| {
                let index = this.load(counter.clone().or(rounds.next().map(Value::count)).ok_or(Stop::Left)?)?;
                let goes_on = this.compare(Relation::Lt, index.clone(), count.clone())?;
                this.end_loop_unless(&goes_on, syntax, end, Vec::new())?;
                let item = |input: &Input| match input {
                    Input::Numbers(start) => this.operate(Op::Add, start, &index),
                    Input::Elements(whole) => this.element(whole, &index),
                };
                let given = inputs.iter().map(item).collect::<Flow<_>>()?;
                this.loop_body(syntax, end, given, None)?;
                let Some(counter) = &counter else { return Ok(()) };
                let next = this.operate(Op::Add, &index, &Value::count(1))?;
                this.store(counter, next)
            })
        })
    }
}
