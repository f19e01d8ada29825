//! Integer arithmetic.

use pxx_codegen::{RegSet, Role};
use pxx_ir::{Binary, Inst, Scalar, Type, Unary, Value};

use super::Chooser;
use super::addresses::Place;
use crate::op::{Anchor, Op};
use crate::opcodes::{self, Alu, Opcode, Shift};
use crate::registers::{RAX, RCX, RDX};

pub(super) fn alu_of(op: Binary) -> Option<Alu> {
    match op {
        Binary::Add => Some(Alu::ADD),
        Binary::Sub => Some(Alu::SUB),
        Binary::And => Some(Alu::AND),
        Binary::Or => Some(Alu::OR),
        Binary::Xor => Some(Alu::XOR),
        _ => None,
    }
}

impl Chooser<'_, '_> {
    pub(super) fn int_unary(&mut self, result: Value, op: Unary, arg: Value) {
        let size = self.size(result);
        match op {
            Unary::Neg => self.in_place(result, arg, Op::InPlace(&opcodes::NEG, size)),
            Unary::Not => self.in_place(result, arg, Op::InPlace(&opcodes::NOT, size)),
            Unary::SwapBytes => self.in_place(result, arg, Op::SwapBytes(size)),
            Unary::Extend8 => self.extend(result, Scalar::S8, arg),
            Unary::Extend16 => self.extend(result, Scalar::S16, arg),
            Unary::ZeroExtend => self.extend(result, Scalar::U32, arg),
            Unary::SignExtend => match self.def(arg) {
                Inst::Load(access, address, offset) if access.scalar.bytes() < 4 && self.0.can_absorb(arg) => {
                    self.load(result, access.scalar, address, offset);
                }
                _ => self.extend(result, Scalar::S32, arg),
            },
            Unary::CountOnes => {
                self.0.operand(result, Role::Def);
                let source = self.rm(arg);
                self.0.emit(Op::Convert { opcode: &opcodes::POPCNT, size, source, source_size: size });
            }
            Unary::LeadingZeros | Unary::TrailingZeros => {
                self.0.operand(result, Role::Def);
                self.temporary(Type::I32, Role::DefEarly);
                self.any(arg);
                self.0.emit(Op::CountZeros { size, leading: op == Unary::LeadingZeros });
            }
            _ => panic!("{op:?} was not legalised"),
        }
    }

    fn extend(&mut self, result: Value, from: Scalar, arg: Value) {
        self.0.operand(result, Role::Def);
        let source = self.rm(arg);
        self.0.emit(Op::Load(from, self.size(result), source));
    }

    pub(super) fn int_binary(&mut self, result: Value, op: Binary, args: [Value; 2]) {
        let [left, right] = args;
        match (op, self.0.function.as_const(right)) {
            (Binary::And, Some(0xff)) => self.extend(result, Scalar::U8, left),
            (Binary::And, Some(0xffff)) => self.extend(result, Scalar::U16, left),
            (Binary::And, Some(0xffff_ffff)) => self.extend(result, Scalar::U32, left),
            (Binary::Add, _) if let Some(place) = self.sum_as_place(args) => self.lea(result, place),
            _ if let Some(alu) = alu_of(op) => {
                let right = self.two_address(result, args, op.commutes());
                self.0.emit(Op::Alu(alu, self.size(result), right));
            }
            (Binary::Mul, _) => self.multiply(result, args),
            (Binary::Div, _) => self.widening(result, &opcodes::IDIV, false, args),
            (Binary::Rem, _) => self.widening(result, &opcodes::IDIV, true, args),
            (Binary::UDiv, _) => self.widening(result, &opcodes::DIV, false, args),
            (Binary::URem, _) => self.widening(result, &opcodes::DIV, true, args),
            (Binary::MulHigh, _) => self.widening(result, &opcodes::IMUL_WIDENING, true, [right, left]),
            (Binary::UMulHigh, _) => self.widening(result, &opcodes::MUL, true, [right, left]),
            (Binary::Shl, Some(1)) => self.scale(result, left, Some(left), 0),
            (Binary::Shl, _) => self.shift(result, Shift::SHL, args),
            (Binary::Shr, _) => self.shift(result, Shift::SHR, args),
            (Binary::Sar, _) => self.shift(result, Shift::SAR, args),
            (Binary::Rol, _) => self.shift(result, Shift::ROL, args),
            _ => self.shift(result, Shift::ROR, args),
        }
    }

    pub(super) fn lea(&mut self, result: Value, place: Place) {
        self.0.operand(result, Role::Def);
        let memory = self.use_place(place);
        self.0.emit(Op::Lea(self.size(result), memory));
    }

    fn scale(&mut self, result: Value, index: Value, base: Option<Value>, scale: u8) {
        self.lea(result, Place { base, index: Some((index, scale)), ..Place::at(Anchor::Nothing, 0) });
    }

    fn multiply(&mut self, result: Value, [left, right]: [Value; 2]) {
        let size = self.size(result);
        let (left, right) = if self.small(left).is_some() { (right, left) } else { (left, right) };
        match self.small(right) {
            Some(factor @ (3 | 5 | 9)) => self.scale(result, left, Some(left), factor.ilog2() as u8),
            Some(factor) => {
                self.0.operand(result, Role::Def);
                let source = self.rm(left);
                self.0.emit(Op::MultiplyByConstant(size, source, factor));
            }
            None => {
                let right = self.two_address(result, [left, right], true);
                self.0.emit(Op::Combine { opcode: &opcodes::IMUL, size, right });
            }
        }
    }

    fn widening(&mut self, result: Value, opcode: &'static Opcode, is_in_rdx: bool, [left, right]: [Value; 2]) {
        self.0.operand(result, Role::DefIn(if is_in_rdx { RDX } else { RAX }));
        self.0.operand(left, Role::UseIn(RAX));
        self.0.clobber(RegSet::of(&[RAX, RDX]));
        let source = self.rm(right);
        self.0.emit(Op::Widening(opcode, self.size(result), source));
    }

    fn shift(&mut self, result: Value, shift: Shift, [value, count]: [Value; 2]) {
        self.0.operand(result, Role::DefOver);
        self.any(value);
        let constant = self.small(count).map(|count| (count as u32 % self.ty(result).bits()) as u8);
        if constant.is_none() {
            self.0.operand(count, Role::UseIn(RCX));
        }
        self.0.emit(Op::Shift(shift, self.size(result), constant));
    }
}
