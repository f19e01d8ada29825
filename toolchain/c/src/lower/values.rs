//! Expressions. An integer narrower than 32 bits is always held extended, as its sign says.

use pxx_ir::{Binary, Block, Cond, Scalar, Type, Unary, Value};

use super::function::Lowerer;
use crate::constant;
use crate::tree::*;
use crate::types::Ty;

impl Lowerer<'_, '_, '_> {
    /// A struct is its address, and `void` any integer.
    fn type_of(&self, ty: Ty) -> Type {
        self.types.scalar(ty).map_or(self.types.word(), Scalar::ty)
    }

    pub fn value(&mut self, id: ExprId) -> Value {
        let Expr { ref kind, ty, span } = self.tree.exprs[id];
        match *kind {
            ExprKind::Int(value) => self.b.int(self.type_of(ty), value),
            ExprKind::Float(bits) => self.b.float(self.type_of(ty), bits),
            ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Deref(_) | ExprKind::Member(..) => {
                let place = self.place(id);
                self.load(place)
            }
            ExprKind::AddressOf(place) => {
                let place = self.place(place);
                self.address(place)
            }
            ExprKind::Convert(operand) => {
                let value = self.value(operand);
                self.convert(value, self.tree.exprs[operand].ty, ty)
            }
            ExprKind::Unary(op, operand) => {
                let value = self.value(operand);
                self.b.unary(op, value)
            }
            ExprKind::Binary(op, left, right) => {
                let left = self.value(left);
                let right = self.beside(left, |this| this.value(right));
                match self.b.function.as_const(right) {
                    Some(bytes) if op == Binary::Add && self.types.target(ty).is_some() => self.b.offset(left, bytes),
                    _ => self.b.binary(op, left, right),
                }
            }
            ExprKind::Compare(cond, left, right) => {
                let left = self.value(left);
                let right = self.beside(left, |this| this.value(right));
                self.b.compare(cond, left, right)
            }
            ExprKind::And(..) | ExprKind::Or(..) => {
                self.choose(id, Ty::INT, |this, holds| this.b.int(Type::I32, holds.into()))
            }
            ExprKind::Choose(condition, then, otherwise) => {
                self.choose(condition, ty, |this, holds| this.value(if holds { then } else { otherwise }))
            }
            ExprKind::Assign(place, value) => {
                let value = self.value(value);
                let place = self.beside(value, |this| this.place(place));
                self.store(place, value)
            }
            ExprKind::Update { place, operand, value, yields_old } => {
                let operand = self.value(operand);
                let place = self.beside(operand, |this| this.place(place));
                let old = self.load(place);
                self.updating = Some((old, operand));
                let new = self.value(value);
                let new = self.store(place, new);
                if yields_old { old } else { new }
            }
            ExprKind::Old => self.updating.expect("an update is open").0,
            ExprKind::Operand => self.updating.expect("an update is open").1,
            ExprKind::Call(callee, ref args) => self.call(callee, args, ty, span),
            ExprKind::Builtin(builtin, ref args) => self.builtin(builtin, args, span),
            ExprKind::After(steps, value) => {
                self.statement(steps);
                self.value(value)
            }
        }
    }

    /// Evaluates something while `earlier` waits.
    pub fn beside<T>(&mut self, earlier: Value, evaluate: impl FnOnce(&mut Self) -> T) -> T {
        let count = usize::from(!self.b.function[earlier].is_constant());
        self.waiting += count;
        let result = evaluate(self);
        self.waiting -= count;
        result
    }

    fn choose(&mut self, condition: ExprId, ty: Ty, side: impl Fn(&mut Self, bool) -> Value) -> Value {
        let [yes, no, done] = [(); 3].map(|()| self.b.block());
        let result = (ty != Ty::VOID).then(|| self.b.block_param(done, self.type_of(ty)));
        self.branch(condition, yes, no);
        for (block, holds) in [(yes, true), (no, false)] {
            self.b.switch_to(block);
            let value = side(self, holds);
            self.b.jump(done, result.map(|_| value).as_slice());
        }
        self.b.switch_to(done);
        result.unwrap_or_else(|| self.b.word(0))
    }

    /// `condition` is 0 or 1.
    pub fn branch(&mut self, condition: ExprId, yes: Block, no: Block) {
        let is_truth = |id: ExprId| {
            matches!(self.tree.exprs[id].kind, ExprKind::Compare(..) | ExprKind::And(..) | ExprKind::Or(..))
        };
        match self.tree.exprs[condition].kind {
            ExprKind::Int(known) => self.b.jump(if known != 0 { yes } else { no }, &[]),
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                let next = self.b.block();
                let is_and = matches!(self.tree.exprs[condition].kind, ExprKind::And(..));
                self.branch(left, if is_and { next } else { yes }, if is_and { no } else { next });
                self.b.switch_to(next);
                self.branch(right, yes, no);
            }
            ExprKind::Compare(Cond::Eq, left, right)
                if is_truth(left) && matches!(self.tree.exprs[right].kind, ExprKind::Int(0)) =>
            {
                self.branch(left, no, yes)
            }
            _ => {
                let value = self.value(condition);
                self.b.branch(value, yes, no);
            }
        }
    }

    pub fn convert(&mut self, value: Value, from: Ty, to: Ty) -> Value {
        let (Some(source), Some(target)) = (self.types.scalar(from), self.types.scalar(to)) else {
            return self.b.word(0);
        };
        let is_signed = self.types.is_signed(from);
        match (source.ty().is_float(), target.ty().is_float()) {
            _ if to.plain() == Ty::BOOL => {
                let zero = self.b.zero(source.ty());
                self.b.compare(Cond::Ne, value, zero)
            }
            _ if source == target => value,
            (true, true) => self.b.convert(Unary::FloatToFloat, value, target.ty()),
            (false, true) if is_signed || source.bytes() < 4 => {
                self.b.convert(Unary::SignedToFloat, value, target.ty())
            }
            (false, true) => {
                let wide = self.b.resize(value, Type::I64, false);
                self.b.convert(
                    if source == Scalar::I64 { Unary::UnsignedToFloat } else { Unary::SignedToFloat },
                    wide,
                    target.ty(),
                )
            }
            (true, false) if target == Scalar::I64 && !self.types.is_signed(to) => {
                self.float_to_unsigned(value, source)
            }
            (true, false) => {
                let whole = self.b.convert(Unary::FloatToInt, value, Type::I64);
                self.b.narrow(whole, target)
            }
            (false, false)
                if target.bytes() > source.bytes() && (target.is_signed() || !is_signed || target.bytes() >= 4) =>
            {
                self.b.resize(value, target.ty(), is_signed)
            }
            (false, false) => self.b.narrow(value, target),
        }
    }

    fn float_to_unsigned(&mut self, value: Value, format: Scalar) -> Value {
        let limit = self.b.float(format.ty(), constant::float_of(1 << 63, format));
        let ([small, large, done], is_small) =
            ([(); 3].map(|()| self.b.block()), self.b.compare(Cond::Lt, value, limit));
        let result = self.b.block_param(done, Type::I64);
        self.b.branch(is_small, small, large);
        self.b.switch_to(small);
        let whole = self.b.convert(Unary::FloatToInt, value, Type::I64);
        self.b.jump(done, &[whole]);
        self.b.switch_to(large);
        let excess = self.b.binary(Binary::Sub, value, limit);
        let excess = self.b.convert(Unary::FloatToInt, excess, Type::I64);
        let whole = self.b.binary_const(Binary::Xor, excess, i64::MIN);
        self.b.jump(done, &[whole]);
        self.b.switch_to(done);
        result
    }
}
