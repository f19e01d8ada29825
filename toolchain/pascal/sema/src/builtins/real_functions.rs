//! Calls of the library's elementary functions: which overload they mean, and when they are folded.

use pxx_base::Span;

use crate::checker::Checker;
use crate::expr::{Given, Group};
use crate::model::*;
use crate::shape::Shape;
use crate::tree::ExprId;

/// The link names of their kernels start so.
pub const ELEMENTARY_PREFIX: &str = "pxx_elementary_";

impl Checker<'_> {
    /// The name of the function, such as `sin`, if `routine` is one of them.
    pub(super) fn elementary_name(&self, routine: SymbolId) -> Option<&str> {
        let routine = self.model.routine(routine);
        routine.signature.result?;
        self.text(routine.link).strip_prefix(ELEMENTARY_PREFIX)?.split('_').next()
    }

    /// Absent if the call means some other routine.
    pub(super) fn call_elementary(&mut self, group: &Group, args: &[Given], span: Span) -> Option<ExprId> {
        let name = group.candidates.iter().find_map(|&routine| self.elementary_name(routine))?.to_owned();
        let values = args.iter().map(|given| if let &Given::Value(value) = given { Some(value) } else { None });
        let values = values.collect::<Option<Vec<_>>>()?;
        let finalists = self.best_overload(&group.candidates, args).map_or_else(|tie| tie, |best| Some([best; 2]))?;
        finalists.iter().try_for_each(|&routine| self.elementary_name(routine).map(drop))?;

        let ty = self.operand_type(&values);
        let values: Vec<_> = values.into_iter().map(|value| self.coerce(value, ty)).collect();
        if let Some(folded) = self.fold_elementary(&name, &values, span) {
            return Some(folded);
        }
        if name == "exp"
            && let Some(power) = self.exp_of_logarithm(values[0], span)
        {
            return Some(power);
        }
        let mut kernels = group.clone();
        kernels.candidates.retain(|routine| self.elementary_name(*routine).is_some());
        Some(match self.resolve_call(&kernels, values.into_iter().map(Given::Value).collect(), span) {
            Some((routine, args)) => self.direct_call(routine, args, span),
            None => self.failed(span),
        })
    }

    /// Free Pascal computes them all in Extended. Only an operand that the program made a Double or a Single asks
    /// for less: not an integer, and not a literal such as `2.0`, which is a Single only because it fits one.
    fn operand_type(&self, values: &[ExprId]) -> TypeId {
        let has = |format| values.iter().any(|&value| self.shape_of(value) == Shape::Float(format));
        let is_single = |&value: &ExprId| self.shape_of(value) == Shape::Float(Float::Single);
        let fits_single = |value: &ExprId| is_single(value) || self.int_of(*value).is_some_and(|it| it.abs() < 1 << 24);
        let has_single = values.iter().any(|value| is_single(value) && self.constant_of(*value).is_none());
        match has_single {
            true if values.iter().all(fits_single) => TypeId::SINGLE,
            _ if !has(Float::Extended) && (has_single || has(Float::Double)) => TypeId::DOUBLE,
            _ => TypeId::EXTENDED,
        }
    }

    /// The last bit of a Double result is the kernel's to decide, so such a call is folded only where it must be.
    /// That of an Extended depends on the processor in any case.
    fn fold_elementary(&mut self, name: &str, values: &[ExprId], span: Span) -> Option<ExprId> {
        let &[value] = values else { return None };
        let Shape::Float(format) = self.shape_of(value) else { return None };
        let argument = self.real_of(value).filter(|_| format == Float::Extended || self.wants_constant)?;
        let result = super::elementary::evaluate(name, argument)?.rounded(format);
        Some(self.constant(Value::Real(result), self.ty(value), span))
    }
}
