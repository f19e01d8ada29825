//! Operations on numbers. Those on constants are done at once, as an array's length or a global's value needs.

use std::cmp::Ordering;

use crate::tree::*;
use crate::types::Ty;

impl Op {
    /// The wrapped result of two 128-bit numbers, and whether it overflowed. Absent where there is none.
    pub fn apply(self, left: i128, right: i128, is_signed: bool) -> Option<(i128, bool)> {
        let (a, b) = (left as u128, right as u128);
        let unsigned = |(value, overflows): (u128, bool)| (value as i128, overflows);
        let count = || u32::try_from(right).ok().filter(|&count| count < 128);
        Some(match (self, is_signed) {
            (Op::Add, true) => left.overflowing_add(right),
            (Op::Sub, true) => left.overflowing_sub(right),
            (Op::Mul, true) => left.overflowing_mul(right),
            (Op::Div, true) => (left.checked_div(right)?, false),
            (Op::Rem, true) => (left.checked_rem(right)?, false),
            (Op::Shr, true) => (left >> count()?, false),
            (Op::Add, false) => unsigned(a.overflowing_add(b)),
            (Op::Sub, false) => unsigned(a.overflowing_sub(b)),
            (Op::Mul, false) => unsigned(a.overflowing_mul(b)),
            (Op::Div, false) => (a.checked_div(b)? as i128, false),
            (Op::Rem, false) => (a.checked_rem(b)? as i128, false),
            (Op::Shr, false) => ((a >> count()?) as i128, false),
            (Op::Shl, _) => (left << count()?, false),
            (Op::And, _) => (left & right, false),
            (Op::Or, _) => (left | right, false),
            (Op::Xor, _) => (left ^ right, false),
        })
    }
}

impl Relation {
    fn holds(self, order: Option<Ordering>) -> bool {
        order.map_or(
            self == Relation::Ne,
            match self {
                Relation::Eq => Ordering::is_eq,
                Relation::Ne => Ordering::is_ne,
                Relation::Lt => Ordering::is_lt,
                Relation::Le => Ordering::is_le,
                Relation::Gt => Ordering::is_gt,
                Relation::Ge => Ordering::is_ge,
            },
        )
    }
}

impl Tree {
    /// The constant that an expression is, or that it reads from a constant whole.
    pub fn known(&self, expr: Expr) -> Option<Expr> {
        match *self.kind(expr) {
            ExprKind::Static(value) => Some(value),
            ExprKind::Part(whole, index) => {
                let whole = if let &ExprKind::Let(_, value) = self.kind(whole) { value } else { whole };
                let ExprKind::Record(fields) = self.kind(self.known(whole)?) else { return None };
                fields.iter().find(|field| field.0 == index).map(|field| field.1)
            }
            _ => self.is_constant(expr).then_some(expr),
        }
    }

    pub fn as_int(&self, expr: Expr) -> Option<i128> {
        if let &ExprKind::Int(value) = self.kind(self.known(expr)?) { Some(value) } else { None }
    }

    pub fn as_float(&self, expr: Expr) -> Option<f64> {
        if let &ExprKind::Float(value) = self.kind(self.known(expr)?) { Some(value) } else { None }
    }

    fn fold(&self, op: Op, left: Expr, right: Expr) -> Option<(i128, bool)> {
        let ty = self.ty(left);
        let (value, overflows) = op.apply(self.as_int(left)?, self.as_int(right)?, self.types.is_signed(ty))?;
        Some((value, overflows || self.types.wrap(ty, value) != value))
    }

    pub fn binary(&mut self, op: Op, left: Expr, right: Expr) -> Expr {
        let ty = self.ty(left);
        if let Some((value, _)) = self.fold(op, left, right) {
            return self.int(ty, value);
        }
        match (op, self.as_float(left).zip(self.as_float(right))) {
            (Op::Add, Some((a, b))) => self.float(ty, a + b),
            (Op::Sub, Some((a, b))) => self.float(ty, a - b),
            (Op::Mul, Some((a, b))) => self.float(ty, a * b),
            (Op::Div, Some((a, b))) => self.float(ty, a / b),
            (Op::Rem, Some((a, b))) => self.float(ty, a % b),
            (Op::Rem, _) if self.types.is_float(ty) => self.through_c("fmod", &[left, right]),
            _ => self.add(ExprKind::Binary(op, left, right), ty),
        }
    }

    /// A function of the C library on doubles, for floats of either size.
    pub fn through_c(&mut self, name: &str, args: &[Expr]) -> Expr {
        let doubles = args.iter().map(|&arg| self.convert(arg, Ty::F64)).collect();
        let result = self.call_library(name, doubles, Ty::F64);
        self.convert(result, self.ty(args[0]))
    }

    pub fn checked(&mut self, op: Op, left: Expr, right: Expr, failure: Expr) -> Expr {
        match self.fold(op, left, right) {
            Some((value, false)) => self.int(self.ty(left), value),
            _ => self.add(ExprKind::Checked(op, left, right, failure), self.ty(left)),
        }
    }

    pub fn compare(&mut self, relation: Relation, left: Expr, right: Expr) -> Expr {
        let order = match (self.as_int(left).zip(self.as_int(right)), self.as_float(left).zip(self.as_float(right))) {
            (Some((a, b)), _) if self.types.is_signed(self.ty(left)) => Some(a.cmp(&b)),
            (Some((a, b)), _) => Some((a as u128).cmp(&(b as u128))),
            (_, Some((a, b))) => a.partial_cmp(&b),
            _ => return self.add(ExprKind::Compare(relation, left, right), Ty::BOOL),
        };
        self.bool(relation.holds(order))
    }

    /// Of a float.
    pub fn negate(&mut self, value: Expr) -> Expr {
        match self.as_float(value) {
            Some(known) => self.float(self.ty(value), -known),
            None => self.add(ExprKind::Primitive("neg", value), self.ty(value)),
        }
    }

    pub fn invert(&mut self, value: Expr) -> Expr {
        let ones = self.int(self.ty(value), -1);
        self.binary(Op::Xor, value, ones)
    }

    pub fn convert(&mut self, value: Expr, to: Ty) -> Expr {
        let (is_signed, (least, most)) = (self.types.is_signed(self.ty(value)), self.types.limits(to));
        match (self.as_int(value), self.as_float(value), self.types.is_float(to)) {
            _ if self.ty(value) == to => value,
            (Some(known), _, false) => self.int(to, known),
            (Some(known), _, true) if to == Ty::F32 => {
                self.float(to, f64::from(if is_signed { known as f32 } else { known as u128 as f32 }))
            }
            (Some(known), _, true) => self.float(to, if is_signed { known as f64 } else { known as u128 as f64 }),
            (_, Some(known), true) => self.float(to, known),
            (_, Some(known), false) if least < 0 => self.int(to, (known as i128).clamp(least, most)),
            (_, Some(known), false) => self.int(to, (known as u128).min(most as u128) as i128),
            _ => self.add(ExprKind::Convert(value), to),
        }
    }
}
