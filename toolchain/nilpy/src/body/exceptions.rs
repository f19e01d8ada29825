//! `raise`, `assert`, `try` and `with`.
//!
//! A handler takes the object out of the run time's record at once, so raising it again is a new exception there.

use pxx_typed::{Expr, ExprKind, Relation, Result, Ty};
use ruff_python_ast::{self as ast, Stmt};

use super::flow::Flow;
use super::{Argument, Value};
use crate::Checker;
use crate::modules::Def;
use crate::source::span;
use crate::types::Type;

impl<'a> Checker<'a> {
    /// Calls a builtin that raises, with a text for its message.
    pub fn raise_builtin(&mut self, raiser: &str, text: &str) -> Result<Expr> {
        let text = self.literal(text);
        Ok(self.call_builtin(raiser, vec![text])?.code)
    }

    fn raise(&mut self, exception: &Value) -> Expr {
        let object = self.own(exception);
        let call = self.tree.call_library("pxx_py_raise", vec![object], Ty::VOID);
        self.tree.never(call, Ty::VOID)
    }

    fn exception(&mut self, expr: &'a ast::Expr) -> Result<Value> {
        let value = match self.named_class(expr) {
            Some(class) => self.construct(class, None, Vec::new())?,
            None => self.expression(expr)?,
        };
        match value.ty {
            Type::Object(class, _) if self.is_exception(class) => Ok(value),
            _ => pxx_typed::error(span(expr), format!("`{}` is not an exception", self.show(&value.ty))),
        }
    }

    pub fn raise_statement(&mut self, statement: &'a ast::StmtRaise) -> Result<Expr> {
        let exception = match (&statement.exc, self.current().handled.last().cloned()) {
            (Some(expr), _) => self.exception(expr)?,
            (_, Some(handled)) => handled,
            _ => return self.refuse("a bare `raise` outside an `except` part"),
        };
        let mut steps = Vec::new();
        let exception = self.keep(exception, &mut steps);
        if let Some(cause) = statement.cause.as_deref().filter(|cause| !cause.is_none_literal_expr()) {
            let cause = self.exception(cause)?;
            steps.push(self.discard(&cause));
        }
        steps.push(self.raise(&exception));
        self.flow().is_dead = true;
        Ok(self.tree.steps(steps))
    }

    pub fn assertion(&mut self, statement: &'a ast::StmtAssert) -> Result<Expr> {
        let (holds, no) = self.branch(&statement.test);
        if no.is_dead {
            return Ok(self.tree.steps(vec![holds]));
        }
        let yes = std::mem::replace(self.flow(), no);
        let message = statement.msg.iter().map(|it| self.expression(it).map(Argument::from)).collect::<Result<_>>()?;
        let exception = self.construct(self.builtin_class("AssertionError"), None, message)?;
        *self.flow() = yes;
        let (nothing, failure) = (self.tree.nothing(), self.raise(&exception));
        Ok(self.tree.choose(holds, nothing, failure))
    }

    /// Runs the handler for an exception of this language that leaves the body.
    pub fn catch(&mut self, body: Expr, handler: impl FnOnce(&mut Self, Value) -> Result<Expr>) -> Result<Expr> {
        let (record, mut before) = (self.tree.variable(None, Ty::WORD, false), Vec::new());
        let mut steps = vec![self.save_depth(&mut before)];
        let address = self.tree.local(record);
        let code = self.tree.call_library("pxx_py_catch", vec![address], self.layouts.object);
        let raised =
            self.peek(Value { code, ty: Type::Object(self.builtin_class("BaseException"), Vec::new()) }, &mut steps);
        steps.push(handler(self, raised)?);
        let (body, handler) = (self.tree.scope(body), self.tree.steps(steps));
        before.push(self.tree.step(ExprKind::Try(body, record, handler)));
        Ok(self.tree.steps(before))
    }

    /// Also returns what holds wherever an exception leaves the work.
    fn watched<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Flow) {
        let entry = self.flow().clone();
        self.current().attempts.push(entry);
        let result = work(self);
        (result, self.current().attempts.pop().expect("it has been pushed"))
    }

    fn guarded_statement(&mut self, work: impl FnOnce(&mut Self) -> Result<Expr>) -> Result<Expr> {
        self.current().guards += 1;
        let result = work(self);
        self.current().guards -= 1;
        result
    }

    pub fn try_statement(&mut self, statement: &'a ast::StmtTry) -> Result<Expr> {
        if statement.finalbody.is_empty() {
            return self.guarded_statement(|this| this.try_except(statement));
        }
        self.guarded_statement(|this| {
            let (body, anywhere) = this.watched(|this| this.try_except(statement));
            let (after, loops) = (std::mem::replace(this.flow(), anywhere), this.current().loops.len());
            let outer = this.current().finally.replace(loops);
            // The code is for every way in. The second check only finds what is known after the usual one.
            let last = this.block(&statement.finalbody);
            let end = std::mem::replace(this.flow(), after);
            this.add_to_jumps(&end);
            this.block(&statement.finalbody);
            this.current().finally = outer;
            this.finally(body?, last)
        })
    }

    /// `last` runs however the body is left.
    fn finally(&mut self, body: Expr, last: Expr) -> Result<Expr> {
        let (mut steps, ty) = (Vec::new(), Type::Object(self.builtin_class("BaseException"), Vec::new()));
        let null = self.tree.add(ExprKind::Zero, self.layouts.object);
        let pending = Value { code: self.tree.hold(null, &mut steps), ty };
        let attempt = self.catch(body, |this, raised| {
            let raised = this.own(&raised);
            Ok(this.tree.assign(pending.code, raised))
        })?;
        let last = self.tree.step(ExprKind::Defer(last));
        let both = self.tree.steps(vec![last, attempt]);
        let (is_pending, again) = (self.tree.compare_with(Relation::Ne, pending.code, 0), self.raise(&pending));
        steps.extend([self.tree.scope(both), self.tree.when(is_pending, again)]);
        Ok(self.tree.steps(steps))
    }

    fn try_except(&mut self, statement: &'a ast::StmtTry) -> Result<Expr> {
        if statement.handlers.is_empty() {
            return Ok(self.block(&statement.body));
        }
        let ((body, anywhere), done) = (self.watched(|this| this.block(&statement.body)), self.tree.label());
        let otherwise = self.block(&statement.orelse);
        let mut after = self.take_flow();
        let attempt = self.catch(body, |this, raised| {
            let mut steps = Vec::new();
            for ast::ExceptHandler::ExceptHandler(handler) in &statement.handlers {
                *this.flow() = anywhere.clone();
                let (matches, code) = this.at(span(handler), |this| this.handler(handler, &raised))?;
                let (end, leave) = (this.take_flow(), this.tree.leave(done));
                after = this.merged(std::mem::take(&mut after), end);
                let code = this.tree.steps(vec![code, leave]);
                steps.push(this.tree.when(matches, code));
            }
            steps.push(this.raise(&raised));
            Ok(this.tree.steps(steps))
        })?;
        *self.flow() = after;
        Ok(self.tree.labelled(done, vec![attempt, otherwise]))
    }

    /// Returns whether it is for this exception, and its code.
    fn handler(&mut self, handler: &'a ast::ExceptHandlerExceptHandler, raised: &Value) -> Result<(Expr, Expr)> {
        let classes = match &handler.type_ {
            Some(written) => self.named_classes(written)?,
            None => vec![self.builtin_class("BaseException")],
        };
        let Some(base) = classes
            .iter()
            .try_fold(classes[0], |base, &class| self.common_base(base, class))
            .filter(|&it| self.is_exception(it))
        else {
            return self.fail("`except` needs classes of exceptions");
        };
        let tests = Vec::from_iter(classes.iter().map(|&class| self.has_class(raised.code, class)));
        let matches = tests.into_iter().reduce(|a, b| self.tree.or(a, b)).expect("there is a class");
        let mut steps = Vec::new();
        if let Some(super::variables::Name::Defined(Def::Variable(id))) =
            handler.name.as_ref().and_then(|name| self.find_name(name))
        {
            steps.push(self.write_variable(
                id,
                None,
                Value { code: raised.code, ty: Type::Object(base, Vec::new()) },
            )?);
        }
        self.current().handled.push(raised.clone());
        steps.push(self.block(&handler.body));
        self.current().handled.pop();
        Ok((matches, self.tree.steps(steps)))
    }

    pub fn with_statement(&mut self, items: &'a [ast::WithItem], body: &'a [Stmt]) -> Result<Expr> {
        let Some((item, rest)) = items.split_first() else { return Ok(self.block(body)) };
        let (file, mut steps) = (self.expression(&item.context_expr)?, Vec::new());
        if !self.is_instance_of(&file.ty, "_File") {
            return self.refuse("`with` on anything but a file");
        }
        let file = self.owned(file);
        let file = self.peek(file, &mut steps);
        if let Some(target) = &item.optional_vars {
            steps.push(self.assign(target, file.clone())?);
        }
        let inner = self.guarded_statement(|this| this.with_statement(rest, body))?;
        let close = self.call_special(file, "close", Vec::new())?;
        steps.push(self.finally(inner, close.code)?);
        Ok(self.tree.steps(steps))
    }
}
