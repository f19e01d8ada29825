//! Floats as integers: calls to the library where a target has no instruction.

use pxx_base::Arena;
use pxx_ir::Type::{F32, F64, I32, I64};
use pxx_ir::{Binary, Cond, Function, Inst, Intrinsic, Type, Unary, Value, Values};

use super::helpers::Helper;
use super::rewriter::Rewriter;

/// The integer type of a float's size.
pub(super) fn bits_type(ty: Type) -> Type {
    match ty {
        F32 => I32,
        F64 => I64,
        _ => ty,
    }
}

fn sign_bit(ty: Type) -> i64 {
    1 << (ty.bits() - 1)
}

/// Returns the types that the values had.
pub(super) fn make_integers(function: &mut Function) -> Arena<Value, Type> {
    function.result = bits_type(function.result);
    let types = function.values.items_mut().iter_mut().map(|node| {
        if let Inst::Load(access, ..) | Inst::Store(access, ..) = &mut node.inst
            && access.scalar.ty().is_float()
        {
            access.scalar = bits_type(access.scalar.ty()).into();
        }
        let ty = node.ty;
        node.ty = bits_type(ty);
        ty
    });
    types.collect::<Vec<_>>().into()
}

impl Rewriter<'_> {
    /// The operands are bits, of which the first had the type `from`. `None` if this computes nothing on floats.
    pub(super) fn soften(&mut self, inst: Inst, from: Type, to: Type) -> Option<Value> {
        if let Inst::Intrinsic(intrinsic @ (Intrinsic::GetFloatControl | Intrinsic::SetFloatControl), list) = inst {
            let args: Values = self.b.function.list(list).into();
            let is_read = intrinsic == Intrinsic::GetFloatControl;
            return Some(self.call(if is_read { Helper::GetFloatControl } else { Helper::SetFloatControl }, &args, to));
        }
        if !from.is_float() && !to.is_float() {
            return None;
        }
        let by_size = |single, double| if from == F32 { single } else { double };
        Some(match inst {
            Inst::Unary(Unary::Bitcast, arg) => arg,
            Inst::Unary(Unary::Neg, arg) => self.binary_const(Binary::Xor, arg, sign_bit(from)),
            Inst::Unary(Unary::Abs, arg) => self.binary_const(Binary::And, arg, !sign_bit(from)),
            Inst::Unary(Unary::Sqrt, arg) => {
                self.call(by_size(Helper::SingleRoot, Helper::DoubleRoot), &[arg], bits_type(to))
            }
            Inst::Unary(op, arg) => self.convert_bits(op, arg, from, to),
            Inst::Binary(op, [left, mut right]) => {
                let helper = match op {
                    Binary::Mul => by_size(Helper::MultiplySingles, Helper::MultiplyDoubles),
                    Binary::Div => by_size(Helper::DivideSingles, Helper::DivideDoubles),
                    _ => by_size(Helper::AddSingles, Helper::AddDoubles),
                };
                if op == Binary::Sub {
                    right = self.binary_const(Binary::Xor, right, sign_bit(from));
                }
                self.call(helper, &[left, right], bits_type(to))
            }
            Inst::Compare(cond, [left, right]) => {
                // A NaN counts as greater, so only the tests for less come out right.
                let (cond, args) = if matches!(cond, Cond::Gt | Cond::Ge) {
                    (cond.swapped(), [right, left])
                } else {
                    (cond, [left, right])
                };
                let order = self.call(by_size(Helper::CompareSingles, Helper::CompareDoubles), &args, I32);
                self.compare_const(cond, order, 0)
            }
            _ => return None,
        })
    }

    /// For a target that has floats.
    pub(super) fn convert_by_call(&mut self, op: Unary, mut arg: Value, to: Type) -> Value {
        let from = self.ty(arg);
        if from.is_float() {
            arg = self.unary(Unary::Bitcast, arg, bits_type(from));
        }
        let bits = self.convert_bits(op, arg, from, to);
        if to.is_float() { self.unary(Unary::Bitcast, bits, to) } else { bits }
    }

    fn convert_bits(&mut self, op: Unary, arg: Value, from: Type, to: Type) -> Value {
        if from.is_int() {
            let is_signed = op == Unary::SignedToFloat;
            let args = [self.resize(arg, I64, is_signed), self.b.int(I32, is_signed.into())];
            return self.call(
                if to == F32 { Helper::IntegerToSingle } else { Helper::IntegerToDouble },
                &args,
                bits_type(to),
            );
        }
        let double = if from == F32 { self.call(Helper::SingleToDouble, &[arg], I64) } else { arg };
        match to {
            F64 => double,
            F32 => self.call(Helper::DoubleToSingle, &[double], I32),
            _ => {
                let helper = if op == Unary::FloatToInt { Helper::TruncateDouble } else { Helper::RoundDouble };
                let whole = self.call(helper, &[double], I64);
                self.resize(whole, to, true)
            }
        }
    }
}
