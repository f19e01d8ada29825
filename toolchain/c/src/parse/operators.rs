//! The types of operators and calls. They are folded on constants.

use pxx_base::Span;
use pxx_ir::{Binary, Cond, Unary};

use super::{Parsed, Parser};
use crate::constant;
use crate::tree::*;
use crate::types::{Kind, Ty};

fn condition_of(op: &str) -> Option<Cond> {
    let position = ["==", "!=", "<", "<=", ">", ">="].iter().position(|&known| known == op)?;
    Some([Cond::Eq, Cond::Ne, Cond::Lt, Cond::Le, Cond::Gt, Cond::Ge][position])
}

impl Parser<'_> {
    pub(super) fn is_place(&self, value: ExprId) -> bool {
        match *self.kind(value) {
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Deref(_) => true,
            ExprKind::Member(whole, _) | ExprKind::After(_, whole) => self.is_place(whole),
            _ => false,
        }
    }

    pub(super) fn require_writable(&mut self, place: ExprId) -> Parsed<()> {
        let (ty, span) = (self.ty(place), self.span_of(place));
        if !self.is_place(place) || matches!(self.types.kind(ty), Kind::Array(..) | Kind::Function(_) | Kind::Void) {
            return self.fail(span, "this is not something that can be assigned to");
        }
        if ty.qualifiers.is_const {
            self.fail(span, "this is `const`, so it cannot be changed")
        } else {
            self.fixed_size(ty, span).map(drop)
        }
    }

    /// The value is already of the place's type.
    pub(super) fn store(&mut self, place: ExprId, value: ExprId) -> StmtId {
        let assignment = self.node(ExprKind::Assign(place, value), self.ty(place), self.span_of(place));
        self.evaluate(assignment)
    }

    /// Returns an expression that can be evaluated again without repeating the value's effects.
    pub(super) fn save(&mut self, value: ExprId, steps: &mut Vec<StmtId>) -> ExprId {
        let (value, span) = (self.rvalue(value), self.span_of(value));
        if self.int_of(value).is_some() || self.types.size(self.ty(value)).is_none() {
            return value;
        }
        let local = self.new_local(None, self.ty(value).plain(), span);
        let place = self.local(local, span);
        steps.push(self.store(place, value));
        place
    }

    pub(super) fn update(
        &mut self,
        place: ExprId,
        op: &str,
        operand: ExprId,
        yields_old: bool,
        span: Span,
    ) -> Parsed<ExprId> {
        self.require_writable(place)?;
        let (ty, operand) = (self.ty(place).plain(), self.promoted(operand));
        let old = self.node(ExprKind::Old, ty, span);
        let old = self.convert(old, self.promoted_type(place));
        let is_constant = matches!(self.kind(operand), ExprKind::Int(_) | ExprKind::Float(_));
        let right = if is_constant { operand } else { self.node(ExprKind::Operand, self.ty(operand), span) };
        let value = self.operate(op, old, right, span).and_then(|value| self.assignable(value, ty))?;
        Ok(self.node(ExprKind::Update { place, operand, value, yields_old }, ty, span))
    }

    pub(super) fn prefix(&mut self, op: &str, operand: ExprId, span: Span) -> Parsed<ExprId> {
        match op {
            "__extension__" => Ok(operand),
            "++" | "--" => {
                let one = self.int(1, Ty::INT, span);
                self.update(operand, &op[1..], one, false, span)
            }
            "&" if !self.is_place(operand) || self.bit_width(operand).is_some() => {
                self.fail(span, "this has no address")
            }
            "&" => Ok(self.address_as(operand, self.ty(operand))),
            "*" => {
                let pointer = self.rvalue(operand);
                let Some(target) = self.types.target(self.ty(pointer)) else {
                    return self.wrong_type("a pointer", pointer);
                };
                Ok(self.node(ExprKind::Deref(pointer), target, span))
            }
            "!" => {
                let (truth, zero) = (self.truth(operand)?, self.int(0, Ty::INT, span));
                Ok(self.compare(Cond::Eq, truth, zero))
            }
            "~" => {
                let operand = self.integer(operand)?;
                let ones = self.int(-1, self.ty(operand), span);
                Ok(self.binary(Binary::Xor, operand, ones))
            }
            _ if !self.types.is_arithmetic(self.ty(operand)) => self.wrong_type("a number", operand),
            "+" => Ok(self.promoted(operand)),
            _ => {
                let operand = self.promoted(operand);
                let ty = self.ty(operand).plain();
                let kind = match *self.kind(operand) {
                    ExprKind::Int(value) => ExprKind::Int(self.types.wrap(ty, value.wrapping_neg())),
                    ExprKind::Float(bits) => ExprKind::Float(bits ^ 1 << (8 * self.format(ty).bytes() - 1)),
                    _ => ExprKind::Unary(Unary::Neg, operand),
                };
                Ok(self.node(kind, ty, span))
            }
        }
    }

    /// The result has the type of `left`.
    pub(super) fn binary(&mut self, op: Binary, left: ExprId, right: ExprId) -> ExprId {
        let (ty, span) = (self.ty(left).plain(), self.span_of(left));
        let kind = match (self.kind(left), self.kind(right)) {
            (&ExprKind::Int(a), &ExprKind::Int(b))
                if let Some(value) = constant::integers(op, a, b, self.format(ty).ty().bits()) =>
            {
                ExprKind::Int(self.types.wrap(ty, value))
            }
            (&ExprKind::Float(a), &ExprKind::Float(b)) => ExprKind::Float(constant::floats(op, a, b, self.format(ty))),
            (_, ExprKind::Int(1)) if op == Binary::Mul && self.bit_width(left).is_none() && !self.is_place(left) => {
                return left;
            }
            _ => ExprKind::Binary(op, left, right),
        };
        self.node(kind, ty, span)
    }

    /// The operands have one type.
    pub(super) fn compare(&mut self, cond: Cond, left: ExprId, right: ExprId) -> ExprId {
        let ty = self.ty(left);
        let cond = if self.types.is_signed(ty) || self.types.is_float(ty) { cond } else { cond.unsigned() };
        let kind = match (self.kind(left), self.kind(right)) {
            (&ExprKind::Int(a), &ExprKind::Int(b)) => ExprKind::Int(cond.holds(a, b).into()),
            (&ExprKind::Float(a), &ExprKind::Float(b)) => {
                ExprKind::Int(constant::compare_floats(cond, a, b, self.format(ty)).into())
            }
            _ => ExprKind::Compare(cond, left, right),
        };
        self.node(kind, Ty::INT, self.span_of(left))
    }

    pub(super) fn operate(&mut self, op: &str, left: ExprId, right: ExprId, span: Span) -> Parsed<ExprId> {
        if matches!(op, "&&" | "||") {
            let (left, right) = (self.truth(left)?, self.truth(right)?);
            return Ok(match self.int_of(left) {
                Some(known) if (known != 0) == (op == "||") => left,
                Some(_) => right,
                None => self.node(
                    if op == "&&" { ExprKind::And(left, right) } else { ExprKind::Or(left, right) },
                    Ty::INT,
                    span,
                ),
            });
        }
        let (left, right) = (self.promoted(left), self.promoted(right));
        let (a, b, types) = (self.ty(left), self.ty(right), &self.types);
        let (are_integers, is_pointer) =
            (types.is_integer(a) && types.is_integer(b), [a, b].map(|ty| types.target(ty).is_some()));
        if types.is_arithmetic(a)
            && types.is_arithmetic(b)
            && (are_integers || matches!(op, "+" | "-" | "*" | "/") || condition_of(op).is_some())
        {
            return Ok(self.arithmetic(op, left, right));
        }
        match (op, is_pointer) {
            ("+" | "-", [true, false]) if types.is_integer(b) => self.move_pointer(op, left, right, span),
            ("+", [false, true]) if types.is_integer(a) => self.move_pointer(op, right, left, span),
            ("-", [true, true]) => {
                let (target, ptrdiff) = (types.target(a).expect("it is a pointer"), types.ptrdiff());
                let [left, right, stride] =
                    [left, right, self.size_of(target, span)?].map(|value| self.convert(value, ptrdiff));
                let bytes = self.binary(Binary::Sub, left, right);
                // The difference is a whole count of elements, so a shift is exact.
                Ok(match self.int_of(stride).filter(|stride| stride.count_ones() == 1) {
                    Some(stride) => {
                        let count = self.int(stride.trailing_zeros().into(), Ty::INT, span);
                        self.binary(Binary::Sar, bytes, count)
                    }
                    None => self.binary(Binary::Div, bytes, stride),
                })
            }
            _ if let Some(cond) = condition_of(op)
                && [a, b].iter().all(|&ty| types.scalar(ty).is_some() && !types.is_float(ty)) =>
            {
                let pointer = if is_pointer[0] { a } else { b };
                let (left, right) = (self.convert(left, pointer), self.convert(right, pointer));
                Ok(self.compare(cond, left, right))
            }
            _ => {
                self.fail(span, format!("`{op}` does not work on `{}` and `{}`", types.describe(a), types.describe(b)))
            }
        }
    }

    fn arithmetic(&mut self, op: &str, left: ExprId, right: ExprId) -> ExprId {
        let is_shift = matches!(op, "<<" | ">>");
        let ty = if is_shift { self.ty(left) } else { self.common_type(self.ty(left), self.ty(right)) };
        let (left, right) = (self.convert(left, ty), if is_shift { right } else { self.convert(right, ty) });
        let by_sign =
            |signed, unsigned| if self.types.is_integer(ty) && !self.types.is_signed(ty) { unsigned } else { signed };
        let op = match op {
            "+" => Binary::Add,
            "-" => Binary::Sub,
            "*" => Binary::Mul,
            "/" => by_sign(Binary::Div, Binary::UDiv),
            "%" => by_sign(Binary::Rem, Binary::URem),
            "&" => Binary::And,
            "|" => Binary::Or,
            "^" => Binary::Xor,
            "<<" => Binary::Shl,
            ">>" => by_sign(Binary::Sar, Binary::Shr),
            _ => return self.compare(condition_of(op).expect("the rest compare"), left, right),
        };
        self.binary(op, left, right)
    }

    fn move_pointer(&mut self, op: &str, pointer: ExprId, count: ExprId, span: Span) -> Parsed<ExprId> {
        let target = self.types.target(self.ty(pointer)).expect("it is a pointer");
        let [count, stride] =
            [count, self.size_of(target, span)?].map(|value| self.convert(value, self.types.ptrdiff()));
        let bytes = self.binary(Binary::Mul, count, stride);
        Ok(self.binary(if op == "+" { Binary::Add } else { Binary::Sub }, pointer, bytes))
    }

    pub(super) fn choose(&mut self, condition: ExprId, then: ExprId, otherwise: ExprId, span: Span) -> Parsed<ExprId> {
        let (condition, then, otherwise) = (self.truth(condition)?, self.promoted(then), self.promoted(otherwise));
        let (a, b) = (self.ty(then).plain(), self.ty(otherwise).plain());
        let ty = match (self.types.target(a), self.types.target(b)) {
            _ if self.types.is_arithmetic(a) && self.types.is_arithmetic(b) => self.common_type(a, b),
            _ if a == b => a,
            _ if a == Ty::VOID || b == Ty::VOID => Ty::VOID,
            (Some(_), _) if self.types.is_integer(b) || self.is_null(otherwise) => a,
            (_, Some(_)) if self.types.is_integer(a) || self.is_null(then) => b,
            (Some(first), Some(second)) => {
                let target = if self.types.are_compatible(first.plain(), second.plain()) {
                    first
                } else {
                    self.types.qualified(Ty::VOID, first.qualifiers)
                };
                let target = self.types.qualified(target, second.qualifiers);
                self.types.pointer_to(target)
            }
            _ => {
                return self.fail(
                    span,
                    format!("`{}` and `{}` have no common type", self.types.describe(a), self.types.describe(b)),
                );
            }
        };
        let (then, otherwise) = (self.convert(then, ty), self.convert(otherwise, ty));
        // The other side may hold a label, inside a statement expression.
        match self.int_of(condition).filter(|_| ty != Ty::VOID) {
            Some(known) => self.cast(if known != 0 { then } else { otherwise }, ty),
            None => Ok(self.node(ExprKind::Choose(condition, then, otherwise), ty, span)),
        }
    }

    pub(super) fn call(&mut self, callee: ExprId, mut args: Vec<ExprId>) -> Parsed<ExprId> {
        let (span, pointer) = (self.span_of(callee), self.rvalue(callee));
        let Some(signature) = self.types.target(self.ty(pointer)).and_then(|target| self.types.signature(target))
        else {
            return self.wrong_type("a function", callee);
        };
        let params = signature.params.as_deref().unwrap_or_default();
        if args.len() < params.len()
            || args.len() > params.len() && signature.params.is_some() && !signature.is_variadic
        {
            return self
                .fail(span, format!("this function takes {} argument(s), and is given {}", params.len(), args.len()));
        }
        for (index, arg) in args.iter_mut().enumerate() {
            let value = self.promoted(*arg);
            *arg = match params.get(index) {
                Some(&param) => self.assignable(*arg, param)?,
                None => self.convert(value, self.promoted_argument(self.ty(value))),
            };
            self.fixed_size(self.ty(*arg), self.span_of(*arg))?;
        }
        if signature.result != Ty::VOID {
            self.fixed_size(signature.result, span)?;
        }
        let kind = self.known_function(callee, &args).unwrap_or_else(|| ExprKind::Call(pointer, args.into()));
        Ok(self.node(kind, signature.result, span))
    }
}
