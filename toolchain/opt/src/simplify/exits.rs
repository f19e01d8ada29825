//! Simplifies how a block ends, and learns from the edges that lead into one.

use pxx_ir::{Binary, Block, Cond, Edge, Exit, Inst, Unary};

use super::Simplifier;
use super::ranges::Range;

impl Simplifier<'_> {
    /// The edges to the current block that can still be taken, each with its block and index.
    pub(super) fn live_edges(&self) -> impl Iterator<Item = (Block, usize, &Edge)> {
        let preds = self.cfg.preds(self.block).chunk_by(|a, b| a == b).map(|preds| preds[0]);
        preds.filter(|&pred| self.tables.is_reached[pred]).flat_map(move |pred| {
            let edges = self.function[pred].exit.edges().iter().enumerate();
            edges.filter(|(_, edge)| edge.to == self.block).map(move |(index, edge)| (pred, index, edge))
        })
    }

    /// `is_plain` says that every edge into the block has been simplified.
    pub(super) fn learn_from_edges(&mut self, is_plain: bool) {
        if !is_plain {
            return self.bound_counters();
        }
        for position in 0..self.function[self.block].params.len() {
            let param = self.function[self.block].params[position];
            let args = || self.live_edges().map(|(.., edge)| edge.args[position]);
            let Some(first) = args().next() else { return };
            if args().all(|arg| arg == first) {
                self.replacements.set(param, first);
            } else if self.ty(param).is_int() {
                self.knowledge_mut(param).range = args().map(|arg| self.general_range(arg)).reduce(Range::union);
            }
        }
        if let [pred] = *self.cfg.preds(self.block)
            && let Exit::Branch(condition, [Edge { to, .. }, _]) = self.function[pred].exit
        {
            self.assume(condition, to == self.block);
        }
    }

    /// Gives a range to each parameter of a loop that counts towards a limit, or whose arguments are all masked.
    fn bound_counters(&mut self) {
        for position in 0..self.function[self.block].params.len() {
            let param = self.function[self.block].params[position];
            if self.function[self.block].is_pad || !self.ty(param).is_int() {
                continue;
            }
            let range = match crate::loops::Counter::find(self.function, self.cfg, self.block, position) {
                Some(counter) => {
                    let (start, limit) = (self.range(counter.start), self.range(self.replacements.get(counter.limit)));
                    let short = i64::from(counter.stops_short);
                    if counter.step == -1 {
                        self.relate(param, Cond::Le, counter.start);
                    } else if counter.starts_within {
                        let cond = if counter.stops_short { Cond::Lt } else { Cond::Le };
                        self.relate(param, cond, self.replacements.get(counter.limit));
                    }
                    Some(match counter.step {
                        1 => Range { low: start.low, high: start.high.max(limit.high.saturating_sub(short)) },
                        _ => Range { low: start.low.min(limit.low.saturating_add(short)), high: start.high },
                    })
                }
                None => self.range_of_arguments(position),
            };
            self.knowledge_mut(param).range = range;
        }
    }

    /// Without looking at anything that the loop has yet to show.
    fn range_of_arguments(&self, position: usize) -> Option<Range> {
        let edges = self.cfg.preds(self.block).iter().flat_map(|&pred| self.function[pred].exit.edges());
        let mut args =
            edges.filter(|edge| edge.to == self.block).map(|edge| self.replacements.get(edge.args[position]));
        let range_of = |arg| match self.with_constant(Binary::And, arg) {
            Some((_, high @ 0..)) => Range { low: 0, high },
            _ => self.general_range(arg),
        };
        let first = range_of(args.next()?);
        Some(args.map(range_of).fold(first, Range::union))
    }

    pub(super) fn simplify_exit(&mut self) {
        self.location = self.function[self.block].exit_location;
        let mut exit = std::mem::take(&mut self.function[self.block].exit);
        let shape = |exit: &Exit| (exit.edges().len(), exit.edges().first().map(|edge| edge.to));
        let before = shape(&exit);
        // An argument keeps its own name where a constant could stand for it, as it is in a register already.
        exit.map_values(|value| self.replacements.get(value));
        match &mut exit {
            Exit::Branch(condition, edges) => {
                *condition = self.current(*condition);
                loop {
                    let (inner, is_opposite) = match self.def(*condition) {
                        Inst::Unary(Unary::ZeroExtend | Unary::SignExtend, inner) => (inner, false),
                        _ if let Some((inner, 1)) = self.with_constant(Binary::Xor, *condition)
                            && self.range(inner).is_within(Range::TRUTH) =>
                        {
                            (inner, true)
                        }
                        _ => break,
                    };
                    *condition = inner;
                    edges.rotate_left(usize::from(is_opposite));
                }
                let is_true = matches!(self.def(*condition), Inst::Address(..) | Inst::SlotAddress(..))
                    || self.is_known_nonzero(*condition);
                if let Some(is_zero) =
                    if is_true { Some(false) } else { self.range(*condition).decide(Cond::Eq, Range::only(0)) }
                {
                    exit = Exit::Jump(edges[usize::from(is_zero)].clone());
                }
            }
            Exit::Switch(selector, cases, edges) => {
                let range = self.range(*selector);
                cases.retain(|case| case.low <= range.high && range.low <= case.high);
                match cases[..] {
                    [] => exit = Exit::Jump(edges[0].clone()),
                    [case] if range.is_within(Range { low: case.low, high: case.high }) => {
                        exit = Exit::Jump(edges[case.edge as usize].clone())
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        self.is_flow_changed |= shape(&exit) != before;
        self.function[self.block].exit = exit;
    }
}
