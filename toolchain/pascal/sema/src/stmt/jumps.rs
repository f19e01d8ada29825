//! Labels and `goto`, and what a routine's statements need to know of those around them.

use pxx_base::{Map, Span};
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
            Some(_) if self.has(pxx_syntax::Switch::NonLocalGoto) => self.refuse(ident.span, "`goto` out of a routine"),
            Some(_) => self.error(ident.span, "this label belongs to another routine"),
            None => {}
        }
        StmtKind::Block(Vec::new())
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
