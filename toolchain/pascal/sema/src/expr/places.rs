//! Which expressions can be assigned to or have an address, and using one place twice with one evaluation.

use crate::checker::Checker;
use crate::model::*;
use crate::shape::Shape;
use crate::tree::*;

/// Why an expression is not a place that can be written.
enum Flaw {
    NoPlace,
    ReadOnly(SymbolId),
    Counter(SymbolId),
    Property,
}

impl Checker<'_> {
    fn flaw(&self, expr: ExprId, writes: bool) -> Option<Flaw> {
        if writes && self.property_reads.contains(&expr) {
            return Some(Flaw::Property);
        }
        match *self.kind(expr) {
            ExprKind::Variable(symbol) if writes && self.model.variable(symbol).read_only => {
                Some(Flaw::ReadOnly(symbol))
            }
            ExprKind::Variable(symbol) if writes && self.frame().flow.counters.contains(&symbol) => {
                Some(Flaw::Counter(symbol))
            }
            // What it yields is a hidden variable.
            ExprKind::After(..) if writes => Some(Flaw::NoPlace),
            ExprKind::Variable(_) | ExprKind::Deref(_) => None,
            ExprKind::Index { base, .. } if matches!(self.shape_of(base), Shape::DynArray(_)) => None,
            ExprKind::Index { base, .. }
                if !writes && matches!(self.shape_of(base), Shape::Ansi(_) | Shape::Unicode) =>
            {
                None
            }
            ExprKind::Slice { base, .. } if self.shape_of(base).is_reference() => None,
            ExprKind::Field { base, .. }
            | ExprKind::Index { base, .. }
            | ExprKind::Slice { base, .. }
            | ExprKind::Convert(Conversion::Reinterpret, base)
            | ExprKind::After(_, base) => self.flaw(base, writes),
            _ => Some(Flaw::NoPlace),
        }
    }

    pub fn is_place(&self, expr: ExprId) -> bool {
        self.flaw(expr, false).is_none()
    }

    /// Reports why not, if it is not.
    pub fn require_writable(&mut self, expr: ExprId) -> bool {
        let message = match self.flaw(expr, true) {
            _ if self.is_error(expr) => return false,
            None => return true,
            Some(Flaw::NoPlace) => "this is not a variable, so it cannot be changed".to_owned(),
            Some(Flaw::ReadOnly(symbol)) => format!("`{}` is constant, so it cannot be changed", self.name_of(symbol)),
            Some(Flaw::Counter(symbol)) => {
                format!("`{}` counts the loop, so it cannot be changed inside it", self.name_of(symbol))
            }
            Some(Flaw::Property) => "a property can only be changed by assigning to the whole of it".to_owned(),
        };
        self.error(self.span(expr), message);
        false
    }

    pub fn is_bitpacked_part(&self, expr: ExprId) -> bool {
        match *self.kind(expr) {
            ExprKind::Field { bits, .. } => bits.is_some(),
            ExprKind::Index { base, .. } => self
                .array(self.ty(base))
                .is_some_and(|array| array.bits.is_some_and(|bits| u64::from(bits) != 8 * self.size(array.element))),
            ExprKind::Convert(Conversion::Reinterpret, base) => self.is_bitpacked_part(base),
            _ => false,
        }
    }

    pub fn require_address(&mut self, expr: ExprId) -> bool {
        let problem = match self.is_place(expr) {
            _ if self.is_error(expr) => return false,
            false => "this is not a variable, so it has no address",
            true if self.is_bitpacked_part(expr) => "a bitpacked part has no address",
            true => return true,
        };
        self.error(self.span(expr), problem);
        false
    }

    /// Whether evaluating it twice in a row does the same as once.
    pub fn is_pure(&self, expr: ExprId) -> bool {
        match *self.kind(expr) {
            ExprKind::Constant(_) | ExprKind::Zero | ExprKind::Address(_) | ExprKind::Variable(_) => true,
            ExprKind::Field { base, .. }
            | ExprKind::Deref(base)
            | ExprKind::AddressOf(base)
            | ExprKind::Length(base)
            | ExprKind::Convert(Conversion::Reinterpret | Conversion::Resize | Conversion::ResizeChecked, base) => {
                self.is_pure(base)
            }
            ExprKind::Index { base: left, index: right, .. }
            | ExprKind::Offset { pointer: left, bytes: right }
            | ExprKind::Binary { left, right, .. } => self.is_pure(left) && self.is_pure(right),
            _ => false,
        }
    }

    /// Does the side effects of `expr` in `steps`. What is left can be used several times, and is the same place.
    pub fn stabilise(&mut self, expr: ExprId, steps: &mut Vec<StmtId>) -> ExprId {
        if self.is_pure(expr) { expr } else { self.pin(expr, steps) }
    }

    /// The same, and it stays that place when variables change.
    pub fn pin(&mut self, expr: ExprId, steps: &mut Vec<StmtId>) -> ExprId {
        let Expr { kind, ty, span } = self.tree.exprs[expr].clone();
        let is_part = self.is_bitpacked_part(expr);
        let kind = match kind {
            ExprKind::Variable(_) => return expr,
            ExprKind::Deref(pointer) if !self.model.is_managed(self.ty(pointer)) => {
                ExprKind::Deref(self.save(pointer, steps))
            }
            ExprKind::Field { base, offset, bits } => ExprKind::Field { base: self.pin(base, steps), offset, bits },
            ExprKind::Convert(Conversion::Reinterpret, base) => {
                ExprKind::Convert(Conversion::Reinterpret, self.pin(base, steps))
            }
            ExprKind::Index { base, index, range_check }
                if is_part || self.shape_of(base).is_string() || !self.is_place(expr) =>
            {
                ExprKind::Index { base: self.pin(base, steps), index: self.save(index, steps), range_check }
            }
            ExprKind::After(first, value) => {
                steps.extend(first);
                return self.pin(value, steps);
            }
            ExprKind::Slice { base, first, last } => ExprKind::Slice {
                base: self.pin(base, steps),
                first: self.save(first, steps),
                last: self.save(last, steps),
            },
            // The array may be a temporary, which must outlive the address.
            ExprKind::Index { base, index, range_check } if !self.is_place(base) => {
                ExprKind::Index { base: self.save(base, steps), index: self.save(index, steps), range_check }
            }
            _ if self.is_place(expr) => {
                let address = self.address_of(expr);
                ExprKind::Deref(self.save(address, steps))
            }
            _ => return self.save(expr, steps),
        };
        self.node(kind, ty, span)
    }
}
