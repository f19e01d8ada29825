//! Operations on vectors. An operand of 16 bytes is never in memory, where it would have to be aligned.

use pxx_codegen::Role;
use pxx_ir::{Binary, Cond, Scalar, Type, Value};

use super::Chooser;
use crate::encode::Size;
use crate::op::Op;
use crate::opcodes::{self, Opcode};

impl Chooser<'_, '_> {
    pub(super) fn splat(&mut self, result: Value, lane: Scalar, value: Value) {
        self.0.operand(result, Role::Def);
        self.reg(value);
        let lane = Size::of_bytes(lane.bytes());
        self.0.emit(if self.ty(result) == Type::V256 { Op::WideSplat(lane) } else { Op::Splat(lane) });
    }

    pub(super) fn lanes(&mut self, result: Value, op: Binary, lane: Scalar, [left, right]: [Value; 2]) {
        let (width, is_double) = (lane.bytes().ilog2() as usize, usize::from(lane.bytes() == 8));
        let opcode = match op {
            Binary::Add if lane.ty().is_float() => &opcodes::PACKED_ADD[is_double],
            Binary::Sub if lane.ty().is_float() => &opcodes::PACKED_SUB[is_double],
            Binary::Mul if lane.ty().is_float() => &opcodes::PACKED_MUL[is_double],
            Binary::Div => &opcodes::PACKED_DIV[is_double],
            Binary::Add => &opcodes::PADD[width],
            Binary::Sub => &opcodes::PSUB[width],
            Binary::Mul if lane.bytes() == 2 => &opcodes::PMULLW,
            Binary::Mul => &opcodes::PMULLD,
            Binary::And => &opcodes::PAND,
            Binary::Or => &opcodes::POR,
            Binary::Xor => &opcodes::PXOR,
            Binary::Shl => &opcodes::PSLL[is_double],
            Binary::Sar => &opcodes::PSRAD,
            _ => &opcodes::PSRL[is_double],
        };
        let Some(count) = self.small(right).map(|count| (count as u32 % (lane.bytes() * 8)) as u8) else {
            return self.combine_lanes(result, opcode, [left, right], op.commutes());
        };
        let is_wide = self.ty(result) == Type::V256;
        self.0.operand(result, if is_wide { Role::Def } else { Role::DefOver });
        self.reg(left);
        self.0.emit(if is_wide { Op::WideShift(opcode, count) } else { Op::ShiftLanes(opcode, count) });
    }

    pub(super) fn compare_lanes(&mut self, result: Value, cond: Cond, lane: Scalar, args: [Value; 2]) {
        let opcodes = if cond == Cond::Eq { &opcodes::PCMPEQ } else { &opcodes::PCMPGT };
        self.combine_lanes(result, &opcodes[lane.bytes().ilog2() as usize], args, cond == Cond::Eq);
    }

    fn combine_lanes(&mut self, result: Value, opcode: &'static Opcode, [left, right]: [Value; 2], commutes: bool) {
        let op = if self.ty(result) == Type::V256 {
            self.0.operand(result, Role::Def);
            self.reg(left);
            Op::WideCombine(opcode, self.rm(right))
        } else {
            self.0.operand(result, if commutes { Role::DefOverEither } else { Role::DefOver });
            self.reg(left);
            Op::Combine { opcode, size: Size::Vector, right: self.reg(right) }
        };
        self.0.emit(op);
    }
}
