//! Labels and `goto`, and what a routine's statements need to know of those around them.

use pxx_base::{Map, Span};
use pxx_syntax::Switch;
use pxx_syntax::ast::Ident;

use crate::checker::Checker;
use crate::model::*;
use crate::tree::*;

#[derive(Default)]
pub struct Flow {
    pub loops: u32,
    /// The variables of the enclosing `for` loops.
    pub counters: Vec<SymbolId>,
    pub in_handler: bool,
    pub raises: bool,
    /// Numbers the parts of `try` statements, with 0 for the code outside them.
    region: u32,
    region_count: u32,
    labels: Map<SymbolId, u32>,
    gotos: Vec<(SymbolId, u32, Span)>,
    /// For the jumps to here from nested routines: the variable that says which label is meant, and those labels.
    arrivals: Option<(SymbolId, Vec<(SymbolId, Span)>)>,
}

impl Checker<'_> {
    /// Checks one part of a `try` statement, which no `goto` may enter or leave.
    pub(super) fn in_region<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let flow = &mut self.frame_mut().flow;
        flow.region_count += 1;
        let outer = std::mem::replace(&mut flow.region, flow.region_count);
        let result = work(self);
        self.frame_mut().flow.region = outer;
        result
    }

    /// The label, and whether the innermost routine declares it.
    fn find_label(&mut self, ident: Ident) -> Option<(SymbolId, bool)> {
        match self.lookup(ident.name).map(|found| (found.symbol, &self.model[found.symbol].kind)) {
            Some((label, &SymbolKind::Label(owner))) => Some((
                label,
                owner == self.frame().routine || self.frame().is_outer_block && owner == self.frames[0].routine,
            )),
            _ => {
                let message = format!("`{}` is not declared as a label", self.spelled(ident));
                self.error(ident.span, message);
                None
            }
        }
    }

    pub(super) fn label(&mut self, ident: Ident) -> StmtId {
        let Some((label, is_own)) = self.find_label(ident) else { return self.block(Vec::new(), ident.span) };
        let flow = &mut self.frame_mut().flow;
        if flow.labels.insert(label, flow.region).is_some() {
            self.error(ident.span, "this label already marks a statement");
        } else if !is_own {
            self.error(ident.span, "this label belongs to another routine");
        }
        self.stmt(StmtKind::Label(label), ident.span)
    }

    pub(super) fn goto(&mut self, ident: Ident) -> StmtKind {
        match self.find_label(ident) {
            Some((label, true)) => {
                let flow = &mut self.frame_mut().flow;
                flow.gotos.push((label, flow.region, ident.span));
                return StmtKind::Goto(label);
            }
            Some(_) if self.has(Switch::NonLocalGoto) && self.has(Switch::Exceptions) => {
                self.refuse(ident.span, "`goto` out of a routine, in a mode that has exceptions")
            }
            Some((label, _)) if self.has(Switch::NonLocalGoto) => return self.leave_for(label, ident.span),
            Some(_) => self.error(ident.span, "this label belongs to another routine"),
            None => {}
        }
        StmtKind::Block(Vec::new())
    }

    /// A `goto` out of a routine numbers its label in a variable of the label's routine, and raises an exception.
    fn leave_for(&mut self, label: SymbolId, span: Span) -> StmtKind {
        let SymbolKind::Label(owner) = self.model[label].kind else { unreachable!("the caller found a label") };
        let depth = self.frames.iter().position(|frame| frame.routine == owner).unwrap_or(0);
        let (variable, mut labels) = self.frames[depth].flow.arrivals.take().unwrap_or_else(|| {
            let (inner, name) = (self.frames.split_off(depth + 1), self.unique_name("$arrival"));
            let variable = match depth {
                0 => self.hidden_global(name, TypeId::LONGINT, None, Reach::Unit),
                _ => self.local(name, TypeId::LONGINT, span),
            };
            self.frames.extend(inner);
            (variable, Vec::new())
        });
        labels.push((label, span));
        let (place, number) =
            (self.variable(variable, span), self.typed_int(labels.len() as i128, TypeId::LONGINT, span));
        self.frames[depth].flow.arrivals = Some((variable, labels));
        self.frame_mut().flow.raises = true;
        StmtKind::Block(vec![self.store(place, number), self.run_system("PxxLeaveRoutine", &[], span)])
    }

    /// Wraps a routine's code so that it catches the jumps from nested routines, and starts again at their labels.
    pub fn receive_jumps(&mut self, code: StmtId, span: Span) -> StmtId {
        let depth = if self.frame().is_outer_block { 0 } else { self.frames.len() - 1 };
        let Some((variable, labels)) = self.frames[depth].flow.arrivals.take() else { return code };
        let (place, zero) = (self.variable(variable, span), self.typed_int(0, TypeId::LONGINT, span));
        let mut arms = Vec::new();
        for (number, (label, span)) in (1..).zip(labels) {
            self.frame_mut().flow.gotos.push((label, 0, span));
            let steps = vec![self.store(place, zero), self.stmt(StmtKind::Goto(label), span)];
            arms.push(CaseArm { ranges: vec![(number, number)], body: self.block(steps, span) });
        }
        let steps = vec![self.stmt(StmtKind::Case { selector: place, arms, otherwise: None }, span), code];
        let (body, reraise) = (self.block(steps, span), self.stmt(StmtKind::Reraise, span));
        let until = self.compare_with(Compare::Eq, place, 0);
        let otherwise = Some(self.when(until, reraise));
        let body = self.stmt(StmtKind::TryExcept { body, handlers: Vec::new(), otherwise }, span);
        let steps = vec![self.store(place, zero), self.stmt(StmtKind::Repeat { body, until }, span)];
        self.block(steps, span)
    }

    /// At the end of a routine.
    pub fn check_jumps(&mut self) {
        for (label, region, span) in std::mem::take(&mut self.frame_mut().flow.gotos) {
            match self.frame().flow.labels.get(&label) {
                None => self.error(span, "this label marks no statement"),
                Some(&own) if own != region => {
                    self.error(span, "a `goto` cannot enter or leave a part of a `try` statement")
                }
                Some(_) => {}
            }
        }
    }
}
