//! The limit on recursion, so that it ends in a `RecursionError` and not at the end of the stack.
//!
//! Only the program's functions that call others are counted, so the limit is never met earlier than in CPython.

use pxx_typed::{Expr, ExprKind, Op, Relation, Result, Ty};

use crate::Checker;
use crate::layout::GlobalKey;

const USUAL_LIMIT: i128 = 1000;

impl Checker<'_> {
    fn depth(&mut self) -> Expr {
        self.global(GlobalKey::Depth, "depth", Ty::I32)
    }

    /// Notes the depth among the steps, and returns the step that goes back to it.
    pub fn save_depth(&mut self, steps: &mut Vec<Expr>) -> Expr {
        let depth = self.depth();
        let saved = self.tree.hold(depth, steps);
        self.tree.assign(depth, saved)
    }

    /// The first steps of a function.
    pub fn count_call(&mut self) -> Result<Vec<Expr>> {
        let (mut steps, depth, extra) =
            (Vec::new(), self.depth(), self.global(GlobalKey::ExtraDepth, "extra", Ty::I32));
        let beyond_extra = self.tree.binary(Op::Sub, depth, extra);
        let is_too_deep = self.tree.compare_with(Relation::Ge, beyond_extra, USUAL_LIMIT);
        let failure = self.raise_builtin("_raise_recursion_error", "maximum recursion depth exceeded")?;
        self.tree.check(is_too_deep, failure, &mut steps);
        let restore = self.save_depth(&mut steps);
        steps.extend([self.tree.increment(depth, 1), self.tree.step(ExprKind::Defer(restore))]);
        Ok(steps)
    }

    pub fn set_recursion_limit(&mut self, limit: Expr) -> Expr {
        let (limit, usual) = (self.tree.convert(limit, Ty::I32), self.tree.int(Ty::I32, USUAL_LIMIT));
        let (place, extra) =
            (self.global(GlobalKey::ExtraDepth, "extra", Ty::I32), self.tree.binary(Op::Sub, limit, usual));
        self.tree.assign(place, extra)
    }
}
