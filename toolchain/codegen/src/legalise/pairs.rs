//! Splits 64-bit integers into 32-bit halves, for targets with 32-bit registers.
//!
//! Ensures: every `i64` that is still an operand or a result has an entry in [`Halves`](super::Halves). Those of a
//! result are values in no block, which the target defines when it selects the instruction.

use pxx_ir::Binary::{Add, And, Mul, MulHigh, Or, Sar, Shl, Shr, Sub, UMulHigh, Xor};
use pxx_ir::Type::{I32, I64};
use pxx_ir::{Access, Binary, Block, Cond, Function, Inst, Intrinsic, Scalar, Type, Unary, Value, Values};

use super::Lack;
use super::abilities::is_atomic;
use super::helpers::Helper;
use super::rewriter::Rewriter;

type Pair = [Value; 2];

impl Rewriter<'_> {
    pub(super) fn is_pair(&self, value: Value) -> bool {
        self.ty(value) == I64 && self.abilities.lacks(Lack::Int64)
    }

    fn set_halves(&mut self, value: Value, halves: Pair) -> Pair {
        self.halves.extend_to(value, None);
        *self.halves[value].insert(halves)
    }

    pub(super) fn halves_of(&mut self, value: Value) -> Pair {
        let Some(bits) = self.b.function.as_const(value) else {
            return self.halves[value].expect("a value is defined before it is used");
        };
        let halves = [bits, bits >> 32].map(|half| self.b.int(I32, half));
        self.set_halves(value, halves)
    }

    fn new_halves(&mut self, value: Value) -> Pair {
        let halves = [(); 2].map(|()| self.b.function.add_value(Inst::Param, I32, self.b.location));
        self.set_halves(value, halves)
    }

    fn join(&mut self, halves: Pair) -> Value {
        if let [Some(low), Some(high)] = halves.map(|half| self.b.function.as_const(half)) {
            return self.b.int(I64, high << 32 | low & 0xffff_ffff);
        }
        let whole = self.b.function.add_value(Inst::Param, I64, self.b.location);
        self.set_halves(whole, halves);
        whole
    }

    /// Records the halves for an instruction that the target selects.
    pub(super) fn keep_whole(&mut self, value: Value) {
        for index in 0..self.b.function.operands(value).len() {
            let operand = self.b.function.operands(value)[index];
            if self.is_pair(operand) {
                self.halves_of(operand);
            }
        }
        if self.is_pair(value) {
            self.new_halves(value);
        }
    }

    pub(super) fn split_params(&mut self, block: Block) {
        for param in std::mem::take(&mut self.b.function[block].params) {
            match self.is_pair(param).then(|| self.new_halves(param)) {
                Some(halves) if block != Function::ENTRY => self.b.function[block].params.extend(halves),
                _ => self.b.function[block].params.push(param),
            }
        }
    }

    /// `None` if the instruction has no `i64`, or keeps it whole.
    pub(super) fn split(&mut self, inst: Inst, ty: Type) -> Option<Value> {
        let is_wide = match inst {
            Inst::Unary(_, arg) if ty.is_float() || self.ty(arg).is_float() => false,
            Inst::Unary(_, arg) | Inst::Compare(_, [arg, _]) | Inst::Overflows(_, [arg, _]) => {
                ty == I64 || self.is_pair(arg)
            }
            Inst::Store(_, [_, stored], _) => self.is_pair(stored),
            Inst::Intrinsic(intrinsic, _) => ty == I64 && is_atomic(intrinsic),
            Inst::Call(..) => false,
            _ => ty == I64,
        };
        if !is_wide || (self.abilities.selects_pair)(&self.b.function, inst, ty) {
            return None;
        }
        let halves = match inst {
            Inst::Unary(Unary::Truncate, arg) => return Some(self.halves_of(arg)[0]),
            Inst::Unary(op @ (Unary::SignExtend | Unary::ZeroExtend), arg) => self.extend(arg, op == Unary::SignExtend),
            Inst::Unary(op, arg) => return Some(self.split_unary(op, arg)),
            Inst::Binary(op, args) if op.divides() => return Some(self.call(division_helper(op), &args, I64)),
            Inst::Binary(MulHigh | UMulHigh | Binary::Rol | Binary::Ror, _) | Inst::Overflows(..) => {
                return Some(self.expand_arithmetic(inst, ty));
            }
            Inst::Binary(op, [value, count]) if op.shifts() => {
                let halves = self.halves_of(value);
                self.shift(op, halves, count)
            }
            Inst::Binary(op, args) => {
                let [left, right] = args.map(|arg| self.halves_of(arg));
                self.split_binary(op, left, right)
            }
            Inst::Compare(cond, args) => {
                let [left, right] = args.map(|arg| self.halves_of(arg));
                return Some(self.compare_pairs(cond, left, right));
            }
            Inst::Select([test, then, otherwise]) => {
                let [then, otherwise] = [then, otherwise].map(|arg| self.halves_of(arg));
                [0, 1].map(|half| self.select(test, then[half], otherwise[half]))
            }
            Inst::Load(access, address, offset) if access.scalar == Scalar::I64 => {
                [0, 4].map(|at| self.put(Inst::Load(half_of(access), address, offset.wrapping_add(at)), I32))
            }
            Inst::Load(access, ..) => {
                let low = self.put(inst, I32);
                self.extend(low, access.scalar.is_signed())
            }
            Inst::Store(access, [address, stored], offset) => {
                let [low, high] = self.halves_of(stored);
                if access.scalar != Scalar::I64 {
                    return Some(self.put(Inst::Store(access, [address, low], offset), ty));
                }
                self.put(Inst::Store(half_of(access), [address, low], offset), ty);
                return Some(self.put(Inst::Store(half_of(access), [address, high], offset.wrapping_add(4)), ty));
            }
            Inst::Intrinsic(intrinsic, list) => {
                let helper = match intrinsic {
                    Intrinsic::AtomicAdd => Helper::AtomicAdd64,
                    Intrinsic::AtomicExchange => Helper::AtomicExchange64,
                    _ => Helper::AtomicCompareExchange64,
                };
                let args: Values = self.b.function.list(list).into();
                return Some(self.call(helper, &args, I64));
            }
            _ => panic!("{inst:?} yields no `i64`"),
        };
        Some(self.join(halves))
    }

    fn extend(&mut self, low: Value, is_signed: bool) -> Pair {
        [low, if is_signed { self.sign_of(low) } else { self.b.zero(I32) }]
    }

    fn is_sign_extension(&self, [low, high]: Pair) -> bool {
        let function = &self.b.function;
        match (function[low], function[high]) {
            (Inst::Const(low), Inst::Const(high)) => low >> 31 == high,
            (_, Inst::Binary(Sar, [source, count])) => source == low && function.as_const(count) == Some(31),
            _ => false,
        }
    }

    fn split_unary(&mut self, op: Unary, arg: Value) -> Value {
        let [low, high] = self.halves_of(arg);
        let halves = match op {
            Unary::Neg => {
                let zero = self.b.zero(I64);
                return self.binary(Sub, zero, arg);
            }
            Unary::Not => [low, high].map(|half| self.unary(op, half, I32)),
            Unary::SwapBytes => [high, low].map(|half| self.unary(op, half, I32)),
            Unary::CountOnes => {
                let [low, high] = [low, high].map(|half| self.unary(op, half, I32));
                [self.binary(Add, low, high), self.b.zero(I32)]
            }
            Unary::LeadingZeros | Unary::TrailingZeros => {
                let (first, second) = if op == Unary::LeadingZeros { (high, low) } else { (low, high) };
                let is_empty = self.compare_const(Cond::Eq, first, 0);
                let (counted, skipped) = (self.select(is_empty, second, first), self.binary_const(Shl, is_empty, 5));
                let count = self.unary(op, counted, I32);
                [self.binary(Add, count, skipped), self.b.zero(I32)]
            }
            _ => {
                let extended = self.unary(op, low, I32);
                self.extend(extended, true)
            }
        };
        self.join(halves)
    }

    fn split_binary(&mut self, op: Binary, left: Pair, right: Pair) -> Pair {
        let low = self.binary(op, left[0], right[0]);
        let high = match op {
            Add | Sub => {
                let [lesser, greater] = if op == Add { [low, left[0]] } else { [left[0], right[0]] };
                let (carry, high) = (self.compare(Cond::ULt, lesser, greater), self.binary(op, left[1], right[1]));
                self.binary(op, high, carry)
            }
            Mul if self.is_sign_extension(left) && self.is_sign_extension(right) => {
                self.binary(MulHigh, left[0], right[0])
            }
            Mul => {
                let carried = self.binary(UMulHigh, left[0], right[0]);
                [0, 1].into_iter().fold(carried, |high, half| {
                    let product = self.binary(Mul, left[half], right[1 - half]);
                    self.binary(Add, high, product)
                })
            }
            _ => self.binary(op, left[1], right[1]),
        };
        [low, high]
    }

    fn shift(&mut self, op: Binary, [low, high]: Pair, count: Value) -> Pair {
        // Bits leave the `source` half for the `sink`.
        let (source, sink, onwards, back) = if op == Shl { (low, high, Shl, Shr) } else { (high, low, Shr, Shl) };
        let known = self.b.function.as_const(count).map(|count| count & 63);
        let within = known.map_or(count, |count| self.b.int(I32, count & 31));
        let shifted = self.binary(op, source, within);
        let fill = if op == Sar { self.sign_of(high) } else { self.b.zero(I32) };
        let [source, sink] = match known {
            Some(0) => [source, sink],
            Some(32..) => [fill, shifted],
            Some(count) => {
                let (kept, crossing) =
                    (self.binary(onwards, sink, within), self.binary_const(back, source, 32 - count));
                [shifted, self.binary(Or, kept, crossing)]
            }
            None => {
                // Two steps, as one by 32 would move nothing.
                let (stepped, rest) = (self.binary_const(back, source, 1), self.unary(Unary::Not, count, I32));
                let (kept, crossing) = (self.binary(onwards, sink, count), self.binary(back, stepped, rest));
                let (merged, long) = (self.binary(Or, kept, crossing), self.binary_const(And, count, 32));
                let is_long = self.compare_const(Cond::Ne, long, 0);
                [self.select(is_long, fill, shifted), self.select(is_long, shifted, merged)]
            }
        };
        if op == Shl { [source, sink] } else { [sink, source] }
    }

    fn compare_pairs(&mut self, cond: Cond, left: Pair, right: Pair) -> Value {
        if self.is_sign_extension(left) && self.is_sign_extension(right) {
            return self.compare(cond, left[0], right[0]);
        }
        if matches!(cond, Cond::Eq | Cond::Ne) {
            let [low, high] = [0, 1].map(|half| self.binary(Xor, left[half], right[half]));
            let differences = self.binary(Or, low, high);
            return self.compare_const(cond, differences, 0);
        }
        let low_decides_nothing = match cond.signed() {
            Cond::Lt | Cond::Ge => self.b.function.as_const(right[0]) == Some(0),
            _ => self.b.function.as_const(right[0]) == Some(-1),
        };
        let by_high = self.compare(cond, left[1], right[1]);
        if low_decides_nothing {
            return by_high;
        }
        let by_low = self.compare(cond.unsigned(), left[0], right[0]);
        let is_tied = self.compare(Cond::Eq, left[1], right[1]);
        self.select(is_tied, by_low, by_high)
    }
}

fn half_of(access: Access) -> Access {
    Access { scalar: Scalar::S32, ..access }
}

fn division_helper(op: Binary) -> Helper {
    match op {
        Binary::Div => Helper::Divide64,
        Binary::Rem => Helper::Remainder64,
        Binary::UDiv => Helper::DivideUnsigned64,
        _ => Helper::RemainderUnsigned64,
    }
}
