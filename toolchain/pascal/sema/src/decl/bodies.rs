//! The bodies of routines: their frames, and the names that they open.

use pxx_base::{Name, Span};
use pxx_syntax::ast::{self, DeclId, DeclKind};
use pxx_syntax::{Switch, Warning};

use super::Linkage;
use super::closures::Environment;
use crate::checker::Checker;
use crate::model::*;
use crate::names::Layer;
use crate::stmt::Flow;
use crate::tree::*;

/// A routine whose body is being checked.
pub struct Frame {
    pub routine: SymbolId,
    /// A function's name in lower case, which inside it can stand for the result.
    pub result_alias: Option<Name>,
    pub receiver: Option<SymbolId>,
    pub params: Vec<SymbolId>,
    pub result: Option<SymbolId>,
    pub mentions_result: bool,
    pub locals: Vec<SymbolId>,
    /// The locals of its `var` sections that start without a value.
    pub declared: Vec<SymbolId>,
    /// The counts of expressions and statements when it was opened.
    pub first_nodes: (usize, usize),
    /// Locals with the constant to copy, or the value to assign, on entry.
    pub initial_values: Vec<(SymbolId, Result<SymbolId, Constant>)>,
    /// A main block, `initialization` or `finalization`: the labels of the unit are its own.
    pub is_outer_block: bool,
    pub is_anonymous: bool,
    pub environment: Option<Environment>,
    pub flow: Flow,
}

impl Frame {
    pub fn new(routine: SymbolId) -> Frame {
        let (params, locals, initial_values, flow) = Default::default();
        let (result_alias, receiver, result) = (None, None, None);
        Frame {
            routine,
            result_alias,
            receiver,
            params,
            result,
            mentions_result: false,
            locals,
            declared: Vec::new(),
            first_nodes: (0, 0),
            initial_values,
            is_outer_block: false,
            is_anonymous: false,
            environment: None,
            flow,
        }
    }
}

impl Checker<'_> {
    #[inline]
    pub fn frame(&self) -> &Frame {
        self.frames.last().expect("the first frame stays")
    }

    pub fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the first frame stays")
    }

    /// Checks the body, if `source` has one or stands in for one.
    pub(super) fn define_routine(&mut self, symbol: SymbolId, source: &ast::Routine, decl: DeclId) {
        let span = self.site.ast[decl].span;
        let mut foreign = Routine { parent: None, slot: None, ..self.model.routine(symbol).clone() };
        let is_foreign = source.body.is_none() && self.apply_foreign(&mut foreign, source);
        if source.body.is_none() && !is_foreign {
            return;
        }
        let Some(Linkage { reach, mut aliases }) = self.unfinished.routines.remove(&symbol) else { return };
        if self.unfinished.skips_bodies {
            return;
        }
        for alias in self.aliases(source) {
            if !aliases.contains(&alias) {
                aliases.push(alias);
            }
        }
        let (depth, prefix, switches) = (self.site.layers.len(), self.site.prefix, self.switches);
        let heading = source.path.last().map_or(span, |part| part.name.span);
        if let Some(body) = &source.body {
            self.check_body_is_allowed(source, body);
        }
        self.open_frame(symbol, source, decl);
        match &source.body {
            Some(body) => {
                self.declarations(&body.decls);
                if !body.decls.is_empty()
                    && body.decls.iter().any(
                        |&decl| matches!(&self.site.ast[decl].kind, DeclKind::Routine(nested) if nested.body.is_none()),
                    )
                {
                    self.report_missing_bodies(|routine| routine.parent == Some(symbol));
                }
                let block = self.site.ast[body.block].span;
                self.finish_body(reach, aliases, heading, block, |checker| {
                    let checks_stack = checker.site.ast[checker.site.ast[body.block].switches].has(Switch::StackChecks);
                    let mut steps =
                        Vec::from_iter(checks_stack.then(|| checker.run_system("PxxCheckStack", &[], heading)));
                    steps.push(checker.body_statement(source, body.block));
                    checker.warn_of_unset_result(heading);
                    checker.warn_of_local_faults(block);
                    checker.block(steps, block)
                });
            }
            // Other units know the routine by the link name that the interface gave it.
            None => self.finish_body(reach, aliases, heading, span, |checker| {
                let target =
                    checker.new_symbol(checker.model[symbol].name, SymbolKind::Routine(Box::new(foreign)), span);
                let receiver = checker.frame().receiver.map(|receiver| checker.variable(receiver, span));
                checker.forward_to(Callee::Direct(target), receiver, span)
            }),
        }
        self.site.layers.truncate(depth);
        (self.site.prefix, self.switches) = (prefix, switches);
    }

    /// For `{$if}` among a routine's declarations.
    pub(super) fn enter_open_routine(&mut self, decl: DeclId) {
        if let DeclKind::Routine(source) = &self.site.ast[decl].kind
            && self.generic_path(&source.path).is_none()
            && let Some(symbol) = self.routine_for(source, None)
        {
            self.open_frame(symbol, source, decl);
        }
    }

    fn open_frame(&mut self, symbol: SymbolId, source: &ast::Routine, decl: DeclId) {
        let Routine { signature, link, receiver, .. } = self.model.routine(symbol).clone();
        let (span, scope) = (self.model[symbol].span, self.new_scope());
        self.site.prefix = link;
        let first_nodes = (self.tree.exprs.len(), self.tree.stmts.len());
        self.frames.push(Frame { is_anonymous: source.path.is_empty(), first_nodes, ..Frame::new(symbol) });
        self.open_environment(Some(decl), span);
        if let (true, Receiver::Value(environment)) = (source.path.is_empty(), receiver) {
            self.frame_mut().receiver = Some(self.frame_variable(link, environment, span));
        }
        if let (Some(owner), Receiver::Value(ty) | Receiver::Address(ty)) = (self.model[symbol].owner, receiver) {
            let name = self.intern("Self");
            let (is_value, receiver) = (receiver == Receiver::Value(ty), self.frame_variable(name, ty, span));
            self.frame_mut().receiver = Some(receiver);
            let name = self.intern("self");
            self.enter(scope, name, receiver);
            if is_value {
                self.offer_for_capture(receiver, name);
            }
            if self.site.layers.last() == Some(&Layer::Type(owner)) {
                self.site.layers.pop();
            }
            self.site.layers.push(Layer::Method { owner, receiver });
        }
        self.site.layers.push(Layer::Scope(scope));
        for (index, param) in signature.params.iter().enumerate() {
            let written = source.heading.params.get(index).map(|written| written.name);
            let variable = self.frame_variable(param.name, param.ty, written.map_or(span, |ident| ident.span));
            if let SymbolKind::Variable(variable) = &mut self.model.symbols[variable].kind {
                variable.read_only = matches!(param.mode, ParamMode::Const | ParamMode::ConstRef);
            }
            let name = written.map_or_else(|| self.folded(param.name), |ident| ident.name);
            self.scopes[scope].symbols.insert(name, variable);
            self.frame_mut().params.push(variable);
            if !matches!(param.mode, ParamMode::Var | ParamMode::Out) {
                self.offer_for_capture(variable, name);
            }
        }
        if let Some(ty) = signature.result {
            self.declare_result(ty, source, span);
        }
    }

    /// `Result` is in the routine's own scope. The function's name is just outside it, so a local may hide that.
    fn declare_result(&mut self, ty: TypeId, source: &ast::Routine, span: Span) {
        let name = self.intern("Result");
        let result = self.frame_variable(name, ty, span);
        self.frame_mut().result = Some(result);
        let own = self.declaring().0;
        let is_operator = matches!(source.heading.kind, ast::RoutineKind::Operator(_));
        let around = self.new_scope();
        self.site.layers.insert(self.site.layers.len() - 1, Layer::Scope(around));
        if let Some(part) = source.path.last().filter(|_| !is_operator) {
            self.frame_mut().result_alias = Some(part.name.name);
            self.scopes[around].symbols.insert(part.name.name, result);
        }
        if let Some(ident) = source.heading.result_name {
            self.enter(own, ident.name, result);
        }
        if self.has(Switch::Result) || is_operator && source.heading.result_name.is_none() {
            let name = self.intern("result");
            let is_named_so = source.heading.result_name.is_some_and(|ident| ident.name == name);
            if !is_named_so && self.frame().result_alias != Some(name) {
                self.enter(if self.switches.is_delphi() { around } else { own }, name, result);
            }
        }
    }

    fn warn_of_unset_result(&mut self, span: Span) {
        let frame = self.frame();
        if frame.result.is_some() && !frame.mentions_result && !frame.flow.raises {
            self.warn_about(Warning::NoResult, span, "this function never sets its result");
        }
    }

    /// A body that only passes its parameters on.
    pub(super) fn forward_to(&mut self, callee: Callee, receiver: Option<ExprId>, span: Span) -> StmtId {
        let args = self.frame().params.clone().into_iter().map(|param| self.variable(param, span)).collect();
        let ty = self.model.routine(self.frame().routine).signature.result.unwrap_or(TypeId::VOID);
        let call =
            self.node(ExprKind::Call(Box::new(Call { callee, receiver, args, lifecycle: Lifecycle::None })), ty, span);
        match self.frame().result {
            Some(result) => {
                let result = self.variable(result, span);
                self.store(result, call)
            }
            None => self.evaluate(call),
        }
    }

    /// Makes the body of the innermost frame from `code`, and closes the frame.
    pub(super) fn finish_body(
        &mut self,
        reach: Reach,
        aliases: Vec<Name>,
        start: Span,
        whole: Span,
        code: impl FnOnce(&mut Self) -> StmtId,
    ) {
        let (first_expr, first_stmt) = (self.tree.exprs.len(), self.tree.stmts.len());
        let mut steps = self.enter_environment(start);
        for (local, initial) in std::mem::take(&mut self.frame_mut().initial_values) {
            let span = self.model[local].span;
            let value = match initial {
                Ok(constant) => self.variable(constant, span),
                Err(Constant { value, ty }) => self.constant(value, ty, span),
            };
            let place = self.variable(local, span);
            steps.push(self.store(place, value));
        }
        let code = code(self);
        steps.push(self.receive_jumps(code, whole));
        let code = self.block(steps, whole);
        self.check_jumps();
        self.close_environment();
        let Frame { routine, receiver, params, result, locals, .. } = self.frames.pop().expect("a frame was opened");
        let (exprs, stmts) = (first_expr..self.tree.exprs.len(), first_stmt..self.tree.stmts.len());
        let end = Span { start: whole.end.saturating_sub(3).max(whole.start), end: whole.end };
        self.tree.bodies.push(Body {
            routine,
            reach,
            aliases,
            receiver,
            params,
            result,
            locals,
            code,
            exprs,
            stmts,
            start,
            end,
        });
    }
}
