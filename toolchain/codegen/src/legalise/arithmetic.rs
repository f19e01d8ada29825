//! Operations made of simpler ones, at either width.

use pxx_ir::Binary::{Add, And, Mul, MulHigh, Or, Rol, Ror, Sar, Shl, Shr, Sub, UMulHigh, Xor};
use pxx_ir::{Binary, Cond, Inst, Overflow, Type, Unary, Value};

use super::Lack;
use super::rewriter::Rewriter;

impl Rewriter<'_> {
    pub(super) fn expand_arithmetic(&mut self, inst: Inst, ty: Type) -> Value {
        match inst {
            Inst::Unary(Unary::CountOnes, value) => self.count_ones(value),
            Inst::Unary(Unary::LeadingZeros, value) => self.leading_zeros(value),
            Inst::Unary(Unary::TrailingZeros, value) => self.trailing_zeros(value),
            Inst::Unary(Unary::SwapBytes, value) => self.swap_bytes(value),
            Inst::Unary(op @ (Unary::Extend8 | Unary::Extend16), value) => {
                let unused = i64::from(ty.bits()) - if op == Unary::Extend8 { 8 } else { 16 };
                let at_top = self.binary_const(Shl, value, unused);
                self.binary_const(Sar, at_top, unused)
            }
            Inst::Unary(Unary::UnsignedToFloat, value) => self.unsigned_to_float(value, ty),
            Inst::Binary(op @ (Rol | Ror), [value, count]) => {
                let (there, back) = if op == Rol { (Shl, Shr) } else { (Shr, Shl) };
                let rest = match self.b.function.as_const(count) {
                    Some(count) => self.b.int(Type::I32, -count & i64::from(ty.bits() - 1)),
                    None => self.unary(Unary::Neg, count, Type::I32),
                };
                let parts = [self.binary(there, value, count), self.binary(back, value, rest)];
                self.binary(Or, parts[0], parts[1])
            }
            Inst::Binary(op @ (MulHigh | UMulHigh), args) if ty == Type::I32 && !self.abilities.lacks(Lack::Int64) => {
                let [left, right] = args.map(|arg| self.resize(arg, Type::I64, op == MulHigh));
                let product = self.binary(Mul, left, right);
                let high = self.binary_const(Shr, product, 32);
                self.resize(high, ty, false)
            }
            Inst::Binary(UMulHigh, [left, right]) => self.unsigned_high_product(left, right),
            Inst::Binary(MulHigh, [left, right]) => {
                let unsigned = self.binary(UMulHigh, left, right);
                [(left, right), (right, left)].into_iter().fold(unsigned, |high, (signed, other)| {
                    let sign = self.sign_of(signed);
                    let excess = self.binary(And, sign, other);
                    self.binary(Sub, high, excess)
                })
            }
            Inst::Overflows(op, [left, right]) => self.overflows(op, left, right),
            _ => panic!("no target may lack {inst:?}"),
        }
    }

    /// Adds neighbouring fields of 1, 2 and 4 bits, then sums the bytes by a multiplication.
    fn count_ones(&mut self, mut counts: Value) -> Value {
        let in_each_byte = |byte: u8| i64::from_le_bytes([byte; 8]);
        for (width, mask) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
            let shifted = self.binary_const(Shr, counts, width);
            let [low, high] = [counts, shifted].map(|half| self.binary_const(And, half, in_each_byte(mask)));
            counts = self.binary(Add, low, high);
        }
        let sums = self.binary_const(Mul, counts, in_each_byte(1));
        self.binary_const(Shr, sums, i64::from(self.ty(sums).bits()) - 8)
    }

    /// Spreads the highest one downwards, and counts what is left above.
    fn leading_zeros(&mut self, mut value: Value) -> Value {
        let ty = self.ty(value);
        for step in 0..ty.bits().ilog2() {
            let shifted = self.binary_const(Shr, value, 1 << step);
            value = self.binary(Or, value, shifted);
        }
        let above = self.unary(Unary::Not, value, ty);
        self.unary(Unary::CountOnes, above, ty)
    }

    fn trailing_zeros(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        let (less, inverted) = (self.binary_const(Add, value, -1), self.unary(Unary::Not, value, ty));
        let below = self.binary(And, less, inverted);
        if self.abilities.lacks(Lack::LeadingZeros) {
            return self.unary(Unary::CountOnes, below, ty);
        }
        let (width, rest) = (self.b.int(ty, ty.bits().into()), self.unary(Unary::LeadingZeros, below, ty));
        self.binary(Sub, width, rest)
    }

    /// Exchanges neighbouring bytes, then pairs of them, and at last the halves.
    fn swap_bytes(&mut self, mut value: Value) -> Value {
        let half = i64::from(self.ty(value).bits() / 2);
        for (width, mask) in [(8, 0x00ff_00ff_00ff_00ff), (16, 0x0000_ffff_0000_ffff)] {
            if width < half {
                let shifted = self.binary_const(Shr, value, width);
                let [low, high] = [value, shifted].map(|part| self.binary_const(And, part, mask));
                let raised = self.binary_const(Shl, low, width);
                value = self.binary(Or, raised, high);
            }
        }
        self.binary_const(Ror, value, half)
    }

    /// Long multiplication with two digits, none of whose sums can overflow.
    fn unsigned_high_product(&mut self, left: Value, right: Value) -> Value {
        let half = i64::from(self.ty(left).bits() / 2);
        let digits = |this: &mut Self, value| {
            [this.binary_const(And, value, (1 << half) - 1), this.binary_const(Shr, value, half)]
        };
        let product_plus = |this: &mut Self, [x, y]: [Value; 2], carried| {
            let product = this.binary(Mul, x, y);
            this.binary(Add, product, carried)
        };
        let (a, b) = (digits(self, left), digits(self, right));
        let lowest = self.binary(Mul, a[0], b[0]);
        let carried = self.binary_const(Shr, lowest, half);
        let first = product_plus(self, [a[1], b[0]], carried);
        let first = digits(self, first);
        let second = product_plus(self, [a[0], b[1]], first[0]);
        let (carried, high) = (self.binary_const(Shr, second, half), product_plus(self, [a[1], b[1]], first[1]));
        self.binary(Add, high, carried)
    }

    fn overflows(&mut self, op: Overflow, left: Value, right: Value) -> Value {
        match op {
            Overflow::UAdd => {
                let sum = self.binary(Add, left, right);
                self.compare(Cond::ULt, sum, left)
            }
            Overflow::USub => self.compare(Cond::ULt, left, right),
            Overflow::Add | Overflow::Sub => {
                self.signed_sum_overflows(if op == Overflow::Add { Add } else { Sub }, left, right)
            }
            Overflow::UMul => {
                let high = self.binary(UMulHigh, left, right);
                self.compare_const(Cond::Ne, high, 0)
            }
            Overflow::Mul => {
                let (low, high) = (self.binary(Mul, left, right), self.binary(MulHigh, left, right));
                let sign = self.sign_of(low);
                self.compare(Cond::Ne, high, sign)
            }
        }
    }

    /// The result must lie on the side of `left` that the sign of `right` says.
    fn signed_sum_overflows(&mut self, op: Binary, left: Value, right: Value) -> Value {
        let (result, backwards) = (self.binary(op, left, right), if op == Add { Cond::Lt } else { Cond::Gt });
        if let Some(step) = self.b.function.as_const(right) {
            return self.compare(if step < 0 { backwards.swapped() } else { backwards }, result, left);
        }
        let (went_back, should_go_back) =
            (self.compare(backwards, result, left), self.compare_const(Cond::Lt, right, 0));
        self.binary(Xor, went_back, should_go_back)
    }

    fn unsigned_to_float(&mut self, operand: Value, to: Type) -> Value {
        if self.ty(operand) == Type::I32 {
            let wide = self.resize(operand, Type::I64, false);
            return self.unary(Unary::SignedToFloat, wide, to);
        }
        let half = self.binary_const(Shr, operand, 1);
        let odd = self.binary_const(And, operand, 1);
        if to == Type::F80 {
            let rest = self.binary(Add, half, odd);
            // The larger half of the highest number does not fit, but its negation does.
            let negated = self.unary(Unary::Neg, rest, Type::I64);
            let [half, negated] = [half, negated].map(|part| self.unary(Unary::SignedToFloat, part, to));
            return self.binary(Sub, half, negated);
        }
        // Halving keeps the lowest bit, so that the one rounding sees it.
        let halved = self.binary(Or, half, odd);
        let is_large = self.compare_const(Cond::Lt, operand, 0);
        let fitting = self.select(is_large, halved, operand);
        let factor = self.binary_const(Add, is_large, 1);
        let [fitting, factor] = [fitting, factor].map(|part| self.unary(Unary::SignedToFloat, part, to));
        self.binary(Mul, fitting, factor)
    }
}
