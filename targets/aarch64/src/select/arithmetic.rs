//! Arithmetic on integers and floats.

use pxx_ir::{Binary, Inst, Unary, Value, Values};
use smallvec::smallvec;

use super::Chooser;
use crate::instructions::{self, Alu, Extension, Instruction};
use crate::op::Op;
use crate::registers::View;

impl Chooser<'_, '_> {
    pub(super) fn unary(&mut self, result: Value, op: Unary, arg: Value) {
        let (to, from) = (self.view(result), self.view(arg));
        let from_zero = match op {
            Unary::Neg if self.ty(arg).is_int() => Alu::SUB.plain(to),
            Unary::Not => instructions::or_not(to),
            Unary::ZeroExtend => Alu::ORR.plain(View::W),
            Unary::SignExtend
                if let Inst::Load(access, address, offset) = self.def(arg)
                    && self.0.can_absorb(arg) =>
            {
                let scalar = if access.scalar.bytes() == 4 { pxx_ir::Scalar::S32 } else { access.scalar };
                let place = self.indexed_place(address, offset, scalar);
                return self.load(result, scalar, place);
            }
            Unary::TrailingZeros | Unary::RoundToInt => {
                let prepared = self.step(instructions::unary(op, from, from), &[arg]);
                let last = if op == Unary::RoundToInt { Unary::FloatToInt } else { Unary::LeadingZeros };
                return self.compute(instructions::unary(last, to, from), result, &[prepared]);
            }
            _ => return self.compute(instructions::unary(op, to, from), result, &[arg]),
        };
        self.emit(Op::ComputeFromZero(from_zero), Some(result), &[arg]);
    }

    pub(super) fn binary(&mut self, result: Value, op: Binary, [left, right]: [Value; 2]) {
        let view = self.view(result);
        let (instruction, sources) = match op {
            _ if self.ty(result).is_float() => (instructions::binary(op, view), smallvec![left, right]),
            Binary::Add => self.alu(Alu::ADD, [left, right], true),
            Binary::Sub => self.alu(Alu::SUB, [left, right], false),
            Binary::And => self.alu(Alu::AND, [left, right], true),
            Binary::Or => self.alu(Alu::ORR, [left, right], true),
            Binary::Xor => self.alu(Alu::EOR, [left, right], true),
            Binary::Rem | Binary::URem => {
                let quotient = self.step(instructions::binary(op, view), &[left, right]);
                (instructions::multiply_and(Alu::SUB, view), smallvec![quotient, right, left])
            }
            Binary::MulHigh | Binary::UMulHigh if view == View::W => {
                let product = self.step(instructions::binary(op, view), &[left, right]);
                (instructions::shift_by_constant(Binary::Shr, View::X, 32), smallvec![product])
            }
            _ if op.shifts() => self.shift(op, left, right),
            _ => (instructions::binary(op, view), smallvec![left, right]),
        };
        self.compute(instruction, result, &sources);
    }

    fn shift(&mut self, op: Binary, value: Value, count: Value) -> (Instruction, Values) {
        let view = self.view(value);
        let by = |count: i64| instructions::shift_by_constant(op, view, count as u32 % view.bits());
        match (op, self.constant(count)) {
            (Binary::Rol, Some(count)) => (by(count.wrapping_neg()), smallvec![value, value]),
            (Binary::Ror, Some(count)) => (by(count), smallvec![value, value]),
            (_, Some(count)) => (by(count), smallvec![value]),
            (Binary::Rol, None) => {
                let back = self.0.temporary(self.ty(count));
                self.unary(back, Unary::Neg, count);
                (instructions::shift_by_register(op, view), smallvec![value, back])
            }
            (_, None) => (instructions::shift_by_register(op, view), smallvec![value, count]),
        }
    }

    /// The instruction and its sources, with as much folded into the second as it takes.
    pub(super) fn alu(&self, alu: Alu, [left, right]: [Value; 2], commutes: bool) -> (Instruction, Values) {
        let swapped = || self.fold_second(alu, right, left).filter(|_| commutes);
        let plain = || (alu.plain(self.view(left)), smallvec![left, right]);
        self.fold_second(alu, left, right).or_else(swapped).unwrap_or_else(plain)
    }

    fn fold_second(&self, alu: Alu, left: Value, right: Value) -> Option<(Instruction, Values)> {
        let view = self.view(left);
        if let Some(constant) = self.constant(right) {
            return Some((alu.immediate(view, constant)?, smallvec![left]));
        }
        self.foldable(right)?;
        match (self.def(right), self.index(right, 4)) {
            (_, (index, extension, count)) if extension != Extension::None && alu.is_arithmetic() => {
                Some((alu.extended(extension, count), smallvec![left, index]))
            }
            (Inst::Binary(op @ (Binary::Shl | Binary::Shr | Binary::Sar), [value, count]), _) => {
                Some((alu.shifted(view, op, self.constant(count)? as u32 % view.bits()), smallvec![left, value]))
            }
            (Inst::Binary(Binary::Mul, [first, second]), _) if alu == Alu::ADD || alu == Alu::SUB => {
                Some((instructions::multiply_and(alu, view), smallvec![first, second, left]))
            }
            _ => None,
        }
    }

    /// A value as another one, extended and then shifted left by up to `most`.
    pub(super) fn index(&self, value: Value, most: u8) -> (Value, Extension, u8) {
        let (shifted, count) = match self.def(value) {
            Inst::Binary(Binary::Shl, [shifted, count])
                if let Some(count) = self.constant(count).filter(|count| (0..=most.into()).contains(count))
                    && self.0.is_near(value) =>
            {
                (shifted, count as u8)
            }
            _ => (value, 0),
        };
        match self.foldable(shifted) {
            Some(Inst::Unary(Unary::SignExtend, narrow)) => (narrow, Extension::Signed, count),
            Some(Inst::Unary(Unary::ZeroExtend, narrow)) => (narrow, Extension::Unsigned, count),
            _ => (shifted, Extension::None, count),
        }
    }
}
