//! `case`, on ordinals and on strings.

use pxx_base::Span;
use pxx_syntax::ast;

use crate::checker::Checker;
use crate::expr::Bounds;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

impl Checker<'_> {
    pub(super) fn case(
        &mut self,
        selector: ast::ExprId,
        arms: &[ast::CaseArm],
        otherwise: Option<ast::StmtId>,
        span: Span,
    ) -> StmtKind {
        let selector = self.value(selector);
        let selector = match self.shape_of(selector) {
            Shape::CBoolean => self.convert(selector, TypeId::BOOLEAN),
            Shape::Variant => self.convert(selector, TypeId::INT64),
            shape if shape.is_ordinal() => selector,
            shape if shape.is_string() => return self.string_case(selector, arms, otherwise, span),
            _ => self.expected("an ordinal or a string", selector),
        };
        let mut seen = Vec::new();
        let mut arm = |source: &ast::CaseArm| {
            let first = seen.len();
            seen.extend(
                source
                    .labels
                    .iter()
                    .filter_map(|&label| Some((self.case_range(label, self.ty(selector))?, self.site.ast[label].span))),
            );
            let (least, greatest) =
                storage_range(self.size(self.ty(selector)), self.model.is_signed(self.ty(selector)));
            let ranges = seen[first..].iter().map(|&((low, high), _)| (low.max(least), high.min(greatest)));
            CaseArm { ranges: ranges.filter(|(low, high)| low <= high).collect(), body: self.statement(source.body) }
        };
        let arms = arms.iter().map(&mut arm).collect();
        self.reject_overlaps(seen);
        StmtKind::Case { selector, arms, otherwise: otherwise.map(|otherwise| self.statement(otherwise)) }
    }

    fn case_range(&mut self, label: ast::ExprId, selector: TypeId) -> Option<(i128, i128)> {
        let (low, high) = self.site.ast.bounds(label);
        let mut bound = |source| {
            let value = self.value(source);
            // An integer is not wrapped into the selector's type, where it might meet another label.
            let value = match self.int_of(value) {
                Some(constant) if self.shape(selector) == Shape::Integer && self.shape_of(value) == Shape::Integer => {
                    self.check_constant_range(constant, self.base(selector), self.span(value));
                    if self.size(selector) >= 4 { self.resize(value, selector) } else { value }
                }
                _ => self.coerce(value, self.base(selector)),
            };
            self.require_constant(value)?;
            self.int_of(value)
        };
        let first = bound(low)?;
        let last = if high == low { first } else { bound(high)? };
        if first > last {
            self.error(self.site.ast[label].span, "the upper bound is less than the lower");
        }
        Some((first, last))
    }

    fn reject_overlaps<T: Ord>(&mut self, mut labels: Vec<((T, T), Span)>) {
        labels.sort_by(|a, b| a.0.cmp(&b.0));
        for pair in labels.windows(2).filter(|pair| pair[1].0.0 <= pair[0].0.1) {
            let (earlier, later) =
                if pair[0].1.start < pair[1].1.start { (pair[0].1, pair[1].1) } else { (pair[1].1, pair[0].1) };
            self.report(
                pxx_base::Diagnostic::error(later, "this label repeats a value").secondary(earlier, "first used here"),
            );
        }
    }

    /// The selector is saved, and compared with each label in turn.
    fn string_case(
        &mut self,
        selector: ExprId,
        arms: &[ast::CaseArm],
        otherwise: Option<ast::StmtId>,
        span: Span,
    ) -> StmtKind {
        let mut steps = Vec::new();
        let selector = self.with_long_type(selector);
        let selector = if self.ty(selector) == TypeId::OPENSTRING {
            self.reinterpret(selector, TypeId::SHORTSTRING)
        } else {
            selector
        };
        let selector = self.save(selector, &mut steps);
        let (mut seen, mut tests) = (Vec::new(), Vec::new());
        for arm in arms {
            let mut test = self.boolean(false, span);
            for &label in &arm.labels {
                let ((low, high), at) = (self.site.ast.bounds(label), self.site.ast[label].span);
                let Some(((first, least), (last, greatest))) = self.string_label(low).zip(self.string_label(high))
                else {
                    continue;
                };
                if least > greatest {
                    self.error(at, "the upper bound is less than the lower");
                }
                seen.push(((least, greatest), at));
                let matches = self.is_between(selector, first, (low != high).then_some(last));
                test = self.or_else(test, matches);
            }
            tests.push((test, self.statement(arm.body)));
        }
        self.reject_overlaps(seen);
        let mut rest = otherwise.map(|otherwise| self.statement(otherwise));
        for (condition, then) in tests.into_iter().rev() {
            rest = Some(self.stmt(StmtKind::If { condition, then, otherwise: rest }, self.span(condition)));
        }
        steps.extend(rest);
        StmtKind::Block(steps)
    }

    fn string_label(&mut self, source: ast::ExprId) -> Option<(ExprId, Box<[u16]>)> {
        let value = self.value(source);
        let wide = self.coerce(value, TypeId::UNICODESTRING);
        let Value::Wide(text) = self.require_constant(wide)?.value else { return None };
        Some((value, text))
    }
}
