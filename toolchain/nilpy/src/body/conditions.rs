//! Truth, and what a test tells of the values in it.

use pxx_typed::{Expr, ExprKind, Relation, Result, Ty};
use ruff_python_ast::{self as ast, CmpOp};

use super::Value;
use super::flow::{Flow, Known, path_of};
use crate::Checker;
use crate::classes::ClassId;
use crate::source::span;
use crate::types::Type;

/// What a test has found: its code, and for each answer whether that is possible and what it shows.
struct Finding {
    code: Expr,
    yes: Outcome,
    no: Outcome,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Impossible,
    Possible(Option<Known>),
}

const OPEN: Outcome = Outcome::Possible(None);

impl<'a> Checker<'a> {
    /// Goes on in the flow where the condition holds, and returns the other.
    pub fn branch(&mut self, test: &'a ast::Expr) -> (Expr, Flow) {
        if self.flow().is_dead {
            return (self.tree.add(ExprKind::Unreachable, Ty::BOOL), Flow::dead());
        }
        match test {
            ast::Expr::UnaryOp(it) if it.op == ast::UnaryOp::Not => {
                let (code, no) = self.branch(&it.operand);
                (self.tree.not(code), std::mem::replace(self.flow(), no))
            }
            ast::Expr::BoolOp(it) => self.branch_on_all(&it.values, it.op.is_and()),
            _ => {
                let found = self.at(span(test), |this| this.find(test));
                match self.note(found) {
                    Some((finding, subject)) => (self.tree.scope(finding.code), self.divide(&finding, subject)),
                    None => (self.tree.add(ExprKind::Undefined, Ty::BOOL), self.flow().clone()),
                }
            }
        }
    }

    fn branch_on_all(&mut self, tests: &'a [ast::Expr], is_and: bool) -> (Expr, Flow) {
        let (mut code, mut no) = self.branch(&tests[0]);
        for test in &tests[1..] {
            let early = if is_and { no } else { std::mem::replace(self.flow(), no) };
            let (next, later) = self.branch(test);
            if is_and {
                (code, no) = (self.tree.and(code, next), self.merged(early, later));
            } else {
                self.merge_into_flow(early);
                (code, no) = (self.tree.or(code, next), later);
            }
        }
        (code, no)
    }

    fn divide(&mut self, finding: &Finding, subject: &ast::Expr) -> Flow {
        let (before, path) = (self.take_flow(), path_of(subject));
        let [yes, no] = [finding.yes, finding.no].map(|outcome| {
            let Outcome::Possible(known) = outcome else { return Flow::dead() };
            let mut flow = before.clone();
            if let Some((path, known)) = path.clone().zip(known) {
                let own = flow.known.entry(path).or_insert(known);
                *own =
                    if known == Known::Present && !matches!(own, Known::None | Known::Promised) { *own } else { known };
            }
            flow
        });
        *self.flow() = yes;
        no
    }

    fn tested(&mut self, subject: &'a ast::Expr) -> Result<Value> {
        // What is known of an attribute is a promise of the program's, which a new test must not rely on.
        let path = path_of(subject).filter(|path| path.len() > 1);
        let known = path.and_then(|path| self.flow().known.remove_entry(&path));
        let value = self.expression(subject);
        self.flow().known.extend(known);
        value.map(|value| self.unnarrowed(value))
    }

    fn find(&mut self, test: &'a ast::Expr) -> Result<(Finding, &'a ast::Expr)> {
        let mut steps = Vec::new();
        let (finding, subject) = match test {
            ast::Expr::Compare(it)
                if let ([op @ (CmpOp::Is | CmpOp::IsNot | CmpOp::Eq | CmpOp::NotEq)], [ast::Expr::NoneLiteral(_)]) =
                    (&*it.ops, &*it.comparators) =>
            {
                let value = self.tested(&it.left)?;
                let value = self.peek(value, &mut steps);
                let code = self.is_none(&value);
                let (yes, no) = match self.tree.as_int(code) {
                    Some(0) => (Outcome::Impossible, OPEN),
                    Some(_) => (OPEN, Outcome::Impossible),
                    None => (Outcome::Possible(Some(Known::None)), Outcome::Possible(Some(Known::Present))),
                };
                let is_negated = matches!(op, CmpOp::IsNot | CmpOp::NotEq);
                (
                    if is_negated {
                        Finding { code: self.tree.not(code), yes: no, no: yes }
                    } else {
                        Finding { code, yes, no }
                    },
                    &*it.left,
                )
            }
            ast::Expr::Call(call) if self.names_builtin(&call.func, "isinstance") => {
                let [subject, classes] = &*call.arguments.args else {
                    return self.fail("`isinstance` takes two arguments");
                };
                let (value, classes) = (self.tested(subject)?, self.named_classes(classes)?);
                let value = self.peek(value, &mut steps);
                (self.find_class(&value, &classes)?, subject)
            }
            _ => {
                let value = self.tested(test)?;
                (self.find_truth(value)?, test)
            }
        };
        Ok((Finding { code: self.tree.sequence(steps, finding.code), ..finding }, subject))
    }

    fn find_truth(&mut self, value: Value) -> Result<Finding> {
        let (is_optional, is_none) = (matches!(value.ty, Type::Optional(_)), value.ty == Type::None);
        let code = self.truth(value)?;
        let (yes, no) = match self.tree.as_int(code) {
            Some(1) => (OPEN, Outcome::Impossible),
            fixed if fixed.is_some() || is_none => (Outcome::Impossible, OPEN),
            _ => (Outcome::Possible(is_optional.then_some(Known::Present)), OPEN),
        };
        Ok(Finding { code, yes, no })
    }

    pub fn named_classes(&mut self, written: &'a ast::Expr) -> Result<Vec<ClassId>> {
        match (written, self.named_class(written)) {
            (_, Some(class)) => Ok(vec![class]),
            (ast::Expr::Tuple(it), _) if !it.is_empty() => {
                Ok(it.iter().map(|it| self.named_classes(it)).collect::<Result<Vec<_>>>()?.concat())
            }
            (ast::Expr::BinOp(it), _) if it.op == ast::Operator::BitOr => {
                Ok([self.named_classes(&it.left)?, self.named_classes(&it.right)?].concat())
            }
            _ => pxx_typed::refuse(span(written), "a class that is not given by its name"),
        }
    }

    fn find_class(&mut self, value: &Value, classes: &[ClassId]) -> Result<Finding> {
        let names = |this: &Self, name: &str| classes.iter().any(|&class| this.is_builtin(class, name));
        let some = |known| Outcome::Possible(Some(known));
        let is_always = match value.ty {
            _ if names(self, "object") => true,
            Type::Optional(_) => {
                let (is_none, inner) = (self.is_none(value), self.payload(value)?);
                let (is_present, inner) = (self.tree.not(is_none), self.find_class(&inner, classes)?);
                let yes = if inner.yes == OPEN { some(Known::Present) } else { inner.yes };
                let no = if inner.no == Outcome::Impossible { some(Known::None) } else { OPEN };
                return Ok(Finding { code: self.tree.and(is_present, inner.code), yes, no });
            }
            Type::Number if names(self, "int") != names(self, "float") => {
                let (case, kinds) = (usize::from(names(self, "float")), [Known::Int, Known::Float]);
                return Ok(Finding {
                    code: self.tree.is_case(value.code, case),
                    yes: some(kinds[case]),
                    no: some(kinds[1 - case]),
                });
            }
            Type::Number => names(self, "int"),
            Type::Bool => names(self, "bool") || names(self, "int"),
            Type::Tuple(_) => names(self, "tuple"),
            Type::Object(own, _) if !classes.iter().any(|&class| self.derives(own, class)) => {
                let below = Vec::from_iter(classes.iter().copied().filter(|&class| self.derives(class, own)));
                let tests = Vec::from_iter(below.iter().map(|&class| self.has_class(value.code, class)));
                if let Some(code) = tests.into_iter().reduce(|a, b| self.tree.or(a, b)) {
                    let base = below.into_iter().reduce(|a, b| self.common_base(a, b).unwrap_or(own));
                    return Ok(Finding { code, yes: Outcome::Possible(base.map(Known::Class)), no: OPEN });
                }
                false
            }
            Type::Object(..) => true,
            _ => self.class_of(&value.ty).is_some_and(|own| classes.contains(&own)),
        };
        let (yes, no) = if is_always { (OPEN, Outcome::Impossible) } else { (Outcome::Impossible, OPEN) };
        Ok(Finding { code: self.tree.bool(is_always), yes, no })
    }

    fn is_always_true(&self, ty: &Type) -> bool {
        match self.inference.shallow(ty) {
            Type::Object(class, _) => {
                let names = ["__bool__", "__len__"];
                names.iter().all(|name| self.find_method(class, name).is_none())
                    && self.overriders(class, &names).is_empty()
            }
            Type::Tuple(parts) => !parts.is_empty(),
            other => matches!(other, Type::Function(_) | Type::Iterator(_)),
        }
    }

    pub fn truth(&mut self, value: Value) -> Result<Expr> {
        let mut steps = Vec::new();
        let code = match value.ty {
            Type::Bool => value.code,
            Type::Int | Type::Str | Type::Address => {
                let code = self.lend(&value);
                self.tree.compare_with(Relation::Ne, code, 0)
            }
            Type::Float | Type::Number => {
                let (value, zero) = (self.floated(value)?, self.float(0.0));
                self.tree.compare(Relation::Ne, value.code, zero.code)
            }
            Type::Optional(_) => {
                let held = self.peek(value, &mut steps);
                let (is_none, inner) = (self.is_none(&held), self.payload(&held)?);
                let (is_present, is_true) = (self.tree.not(is_none), self.truth(inner)?);
                self.tree.and(is_present, is_true)
            }
            Type::Object(..) if self.is_instance_of(&value.ty, "list") => {
                return self.attribute(value, "_count").and_then(|count| self.truth(count));
            }
            Type::Object(..) if !self.is_always_true(&value.ty) => {
                return self.call_special(value, "__bool__", Vec::new()).and_then(|answer| self.truth(answer));
            }
            _ => {
                steps.push(self.discard(&value));
                self.tree.bool(self.is_always_true(&value.ty))
            }
        };
        Ok(self.tree.sequence(steps, code))
    }

    /// Whether its value is a `bool` whatever is in it.
    pub fn is_test(&self, expr: &ast::Expr) -> bool {
        match expr {
            ast::Expr::BoolOp(it) => it.values.iter().all(|it| self.is_test(it)),
            ast::Expr::UnaryOp(it) => it.op == ast::UnaryOp::Not,
            ast::Expr::Call(call) => self.names_builtin(&call.func, "isinstance"),
            _ => expr.is_compare_expr(),
        }
    }

    pub fn test_value(&mut self, test: &'a ast::Expr) -> Value {
        let (code, no) = self.branch(test);
        self.merge_into_flow(no);
        Value { code, ty: Type::Bool }
    }

    /// A value in the current flow. Nothing gets there if that is dead.
    fn if_reached(&mut self, work: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        if self.flow().is_dead {
            Ok(Value { code: self.tree.step(ExprKind::Unreachable), ty: Type::Never })
        } else {
            work(self)
        }
    }

    pub fn conditional(&mut self, expr: &'a ast::ExprIf) -> Result<Value> {
        let (test, no) = self.branch(&expr.test);
        let then = self.if_reached(|this| this.expression(&expr.body));
        let yes = std::mem::replace(self.flow(), no);
        let otherwise = self.if_reached(|this| this.expression(&expr.orelse));
        self.merge_into_flow(yes);
        // The arm that ends a recursion may be all that is known yet.
        let [then, otherwise] = [then, otherwise].map(|arm| self.note(arm));
        match (then, otherwise) {
            (Some(then), Some(otherwise)) => self.either(test, then, otherwise),
            (then, otherwise) => then.or(otherwise).map_or_else(|| self.unknown("this expression"), Ok),
        }
    }

    /// `a and b`, or `a or b`, whose value is one of the two.
    pub fn short_circuit(&mut self, operands: &'a [ast::Expr], is_and: bool) -> Result<Value> {
        let [first, rest @ ..] = operands else { unreachable!("there is an operand") };
        if rest.is_empty() {
            return self.expression(first);
        }
        let mut steps = Vec::new();
        let (test, no, early) = if self.is_test(first) {
            let (test, no) = self.branch(first);
            (test, no, self.bool(!is_and))
        } else {
            let value = self.tested(first)?;
            let held = self.keep(value, &mut steps);
            let finding = self.find_truth(held.clone())?;
            let early = match &held.ty {
                Type::Optional(inner) if is_and && self.is_always_true(inner) => self.none(),
                _ if is_and => held,
                _ => self.payload(&held)?,
            };
            (finding.code, self.divide(&finding, first), early)
        };
        let ended = if is_and { no } else { std::mem::replace(self.flow(), no) };
        let late = self.if_reached(|this| this.short_circuit(rest, is_and))?;
        let late_flow = std::mem::replace(self.flow(), ended);
        let early = self.if_reached(|_| Ok(early))?;
        self.merge_into_flow(late_flow);
        let value = if is_and { self.either(test, late, early)? } else { self.either(test, early, late)? };
        Ok(self.after(steps, value))
    }
}
