//! Integer arithmetic, with Free Pascal's promotions.
//!
//! Sums and products are native integers or wider, so narrow operands do not overflow. Bitwise operators and
//! shifts keep narrow types. Constants are folded exactly, and the result takes the smallest type that holds it.

use pxx_base::Span;
use pxx_syntax::Switch;
use pxx_syntax::ast::{BinaryOp, UnaryOp};

use super::operators::comparison;
use crate::checker::Checker;
use crate::model::*;
use crate::shape::{integer_type, smallest_integer, wrap};
use crate::tree::*;

#[derive(Clone, Copy)]
struct Width {
    size: u64,
    signed: bool,
    /// Unsigned, or a constant that is not negative.
    natural: bool,
}

impl Width {
    fn is(self, size: u64, signed: bool) -> bool {
        (self.size, self.signed) == (size, signed)
    }
}

impl Checker<'_> {
    fn width(&self, value: ExprId) -> Width {
        let signed = self.model.is_signed(self.ty(value));
        Width {
            size: self.size(self.ty(value)),
            signed,
            natural: !signed || self.int_of(value).is_some_and(|value| value >= 0),
        }
    }

    fn promoted(&self, op: BinaryOp, a: Width, b: Width) -> TypeId {
        let either = |size, signed| a.is(size, signed) || b.is(size, signed);
        let word = self.model.pointer_bytes();
        let is_natural = a.natural && b.natural;
        match op {
            BinaryOp::Shl | BinaryOp::Shr => integer_type(a.size.max(4), a.signed),
            BinaryOp::And if either(8, false) => TypeId::QWORD,
            BinaryOp::Div | BinaryOp::Mod if either(8, false) => integer_type(8, !is_natural),
            _ if either(8, true) => TypeId::INT64,
            _ if either(8, false) => TypeId::QWORD,
            BinaryOp::And if either(4, false) => TypeId::LONGWORD,
            BinaryOp::And | BinaryOp::Or | BinaryOp::Xor if a.signed == b.signed => {
                integer_type(a.size.max(b.size), a.signed)
            }
            BinaryOp::And => {
                let (signed, unsigned) = if a.signed { (a, b) } else { (b, a) };
                integer_type(signed.size.max(2 * unsigned.size), true)
            }
            _ if either(word, false) && (!is_natural || op == BinaryOp::Subtract) => TypeId::INT64,
            _ if either(word, false) => integer_type(word, false),
            BinaryOp::Add | BinaryOp::Multiply => integer_type(word, a.signed || b.signed),
            _ => integer_type(word, true),
        }
    }

    pub(super) fn integer_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
        if let Some(compare) = comparison(op) {
            return Some(self.compare_integers(compare, left, right, span));
        }
        let binary = match op {
            BinaryOp::Add => Binary::Add,
            BinaryOp::Subtract => Binary::Sub,
            BinaryOp::Multiply => Binary::Mul,
            BinaryOp::Div => Binary::Div,
            BinaryOp::Mod => Binary::Mod,
            BinaryOp::And => Binary::And,
            BinaryOp::Or => Binary::Or,
            BinaryOp::Xor => Binary::Xor,
            BinaryOp::Shl => Binary::Shl,
            BinaryOp::Shr => Binary::Shr,
            _ => return None,
        };
        if matches!(binary, Binary::Div | Binary::Mod) && self.int_of(right) == Some(0) {
            return Some(self.fail(span, "division by zero"));
        }
        let (a, b) = (self.width(left), self.width(right));
        let ty = self.promoted(op, a, b);
        let is_iso_mod = binary == Binary::Mod && self.has(Switch::IsoMod);
        if let (Some(left), Some(right)) = (self.int_of(left), self.int_of(right)) {
            return Some(if is_iso_mod {
                self.int(left.rem_euclid(right), span)
            } else {
                self.fold_integers(binary, left, right, ty, span)
            });
        }
        let overflow_check =
            self.has(Switch::OverflowChecks) && matches!(binary, Binary::Add | Binary::Sub | Binary::Mul | Binary::Div);
        // `Q + -1` subtracts 1: as an addition of the wrapped constant it would always overflow.
        if let Some(negative) = self
            .int_of(right)
            .filter(|&value| value < 0 && ty == TypeId::QWORD && matches!(binary, Binary::Add | Binary::Sub))
        {
            let (op, right) =
                (if binary == Binary::Add { Binary::Sub } else { Binary::Add }, self.typed_int(-negative, ty, span));
            let left = self.resize(left, ty);
            return Some(self.node(ExprKind::Binary { op, left, right, overflow_check }, ty, span));
        }
        let is_bitwise = matches!(binary, Binary::And | Binary::Or | Binary::Xor | Binary::Shl | Binary::Shr);
        let mut promote = |value| {
            if is_bitwise || self.int_of(value).is_some() {
                self.resize(value, ty)
            } else {
                self.convert_ordinal(value, ty)
            }
        };
        let left = promote(left);
        let right = if matches!(binary, Binary::Shl | Binary::Shr) { right } else { promote(right) };
        if is_iso_mod {
            return Some(self.iso_mod(left, right));
        }
        Some(self.node(ExprKind::Binary { op: binary, left, right, overflow_check }, ty, span))
    }

    /// Never negative.
    fn iso_mod(&mut self, left: ExprId, right: ExprId) -> ExprId {
        let mut steps = Vec::new();
        let (left, divisor) = (self.save(left, &mut steps), self.save(right, &mut steps));
        let remainder = self.binary(Binary::Mod, left, divisor);
        let raised = self.binary(Binary::Add, remainder, divisor);
        let result = self.binary(Binary::Mod, raised, divisor);
        self.after(steps, result)
    }

    fn fold_integers(&mut self, op: Binary, left: i128, right: i128, ty: TypeId, span: Span) -> ExprId {
        let signed = ty != TypeId::QWORD;
        // A constant shifts left in 64 bits, and right in those of the target's registers unless it is wider.
        let size = if op == Binary::Shl { 8 } else { self.size(ty).max(self.model.pointer_bytes()) };
        let count = right as u32 % (8 * size as u32);
        let value = match op {
            Binary::Add => left + right,
            Binary::Sub => left - right,
            Binary::Mul => left.saturating_mul(right),
            Binary::Div => left / right,
            Binary::Mod => left % right,
            Binary::And => left & right,
            Binary::Or => wrap(left | right, 8, signed),
            Binary::Xor => wrap(left ^ right, 8, signed),
            Binary::Shl => wrap(left << count, size, signed),
            Binary::Shr => wrap(wrap(left, size, false) >> count, size.max(self.size(ty)), signed && left < 0),
        };
        match smallest_integer(value, value) {
            Some(ty) => self.typed_int(value, ty, span),
            None => self.fail(span, "this constant overflows 64 bits"),
        }
    }

    fn compare_integers(&mut self, op: Compare, left: ExprId, right: ExprId, span: Span) -> ExprId {
        let range = |value| match self.int_of(value) {
            Some(constant) => (constant, constant),
            None => storage_range(self.size(self.ty(value)), self.model.is_signed(self.ty(value))),
        };
        let (a, b) = (range(left), range(right));
        let ty = match smallest_integer(a.0.min(b.0), a.1.max(b.1)) {
            Some(ty) => ty,
            None if a.0 == a.1 && b.0 == b.1 => return self.boolean(op.holds(Some(a.0.cmp(&b.0))), span),
            None => self.promoted(BinaryOp::Add, self.width(left), self.width(right)),
        };
        let (left, right) = (self.resize(left, ty), self.resize(right, ty));
        self.compare(op, left, right)
    }

    pub(super) fn integer_unary(&mut self, op: UnaryOp, operand: ExprId, span: Span) -> ExprId {
        let width = self.width(operand);
        let own = integer_type(width.size, width.signed);
        let wide = if width.size >= self.model.pointer_bytes() && own != TypeId::LONGINT {
            TypeId::INT64
        } else {
            self.model.native_int()
        };
        match (op, self.int_of(operand)) {
            (UnaryOp::Plus, Some(_)) => operand,
            (UnaryOp::Plus, None) => self.resize(operand, wide),
            (UnaryOp::Minus, Some(value)) => self.int(-value, span),
            (UnaryOp::Minus, None) => {
                let (left, right) = (self.typed_int(0, wide, span), self.convert_ordinal(operand, wide));
                match self.has(Switch::OverflowChecks) {
                    true => {
                        self.node(ExprKind::Binary { op: Binary::Sub, left, right, overflow_check: true }, wide, span)
                    }
                    false => self.node(ExprKind::Unary(Unary::Negate, right), wide, span),
                }
            }
            (UnaryOp::Not, Some(value)) => {
                let keeps_type = own == TypeId::QWORD || self.switches.is_delphi() && !width.signed;
                self.wrapped(!value, if keeps_type { own } else { wide }, span)
            }
            (UnaryOp::Not, None) => {
                let operand = self.resize(operand, own);
                self.node(ExprKind::Unary(Unary::Not, operand), own, span)
            }
        }
    }
}
