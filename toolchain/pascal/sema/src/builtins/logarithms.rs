//! Expressions that need more bits of a logarithm than a Double has.
//!
//! Pascal has no power operator, so programs write `Exp(Y * Ln(X))`, `Exp(Ln(X) / Y)` and `Ln(X) / Ln(Y)`, and count on
//! whole results being whole. Free Pascal on x86 gives them that by computing in Extended. Here each is one call of a
//! kernel that keeps the extra bits, and so has the same result on every target.

use pxx_base::Span;

use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::{Binary, Callee, ExprId, ExprKind};

impl Checker<'_> {
    /// `X` as a Double, if `value` is `Ln(X)` of a Double or a Single.
    fn under_logarithm(&mut self, value: ExprId) -> Option<ExprId> {
        let ExprKind::Call(call) = self.kind(value) else { return None };
        let (Callee::Direct(routine), &[argument]) = (call.callee, &call.args[..]) else { return None };
        let is_meant =
            self.elementary_name(routine) == Some("ln") && self.shape_of(value) == Shape::Float(Float::Double);
        is_meant.then(|| self.convert_real(argument, TypeId::DOUBLE))
    }

    /// `Exp(exponent)`, if that is a power or a root.
    pub(super) fn exp_of_logarithm(&mut self, exponent: ExprId, span: Span) -> Option<ExprId> {
        let &ExprKind::Binary { op, left, right, .. } = self.kind(exponent) else { return None };
        let (kernel, args) = match (op, self.under_logarithm(left)) {
            (Binary::Mul, Some(base)) => ("PxxExpOfLnTimes", [base, right]),
            (Binary::Mul, None) => ("PxxExpOfLnTimes", [self.under_logarithm(right)?, left]),
            (Binary::Div, Some(base)) => ("PxxExpOfLnOver", [base, right]),
            _ => return None,
        };
        Some(self.call_system(kernel, &args, span))
    }

    /// `left / right`, if both are logarithms.
    pub fn quotient_of_logarithms(&mut self, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        let args = [self.under_logarithm(left)?, self.under_logarithm(right)?];
        Some(self.call_system("PxxLnOverLn", &args, span))
    }

    /// An operand of arithmetic in `ty`. A logarithm that meets an Extended, as in `Ln(X) / Ln(10)`, is taken in Extended.
    pub fn real_operand(&mut self, value: ExprId, ty: TypeId) -> ExprId {
        if self.shape(ty) == Shape::Float(Float::Extended)
            && let Some(argument) = self.under_logarithm(value)
        {
            let argument = self.convert_real(argument, ty);
            return self.call_system("Ln", &[argument], self.span(value));
        }
        self.convert_real(value, ty)
    }
}
