//! Operations on 16 bytes. An operand is never in memory, where it would have to be aligned.

use pxx_codegen::Role;
use pxx_ir::{Binary, Scalar, Value};

use super::Chooser;
use crate::encode::Size;
use crate::op::Op;
use crate::opcodes;

impl Chooser<'_, '_> {
    pub(super) fn splat(&mut self, result: Value, lane: Scalar, value: Value) {
        self.0.operand(result, Role::Def);
        self.reg(value);
        self.0.emit(Op::Splat(Size::of_bytes(lane.bytes())));
    }

    pub(super) fn lanes(&mut self, result: Value, op: Binary, lane: Scalar, [left, right]: [Value; 2]) {
        let (width, is_double) = (lane.bytes().ilog2() as usize, usize::from(lane.bytes() == 8));
        let opcode = match op {
            Binary::Add if lane.ty().is_float() => &opcodes::PACKED_ADD[is_double],
            Binary::Sub if lane.ty().is_float() => &opcodes::PACKED_SUB[is_double],
            Binary::Mul => &opcodes::PACKED_MUL[is_double],
            Binary::Div => &opcodes::PACKED_DIV[is_double],
            Binary::Add => &opcodes::PADD[width],
            Binary::Sub => &opcodes::PSUB[width],
            Binary::And => &opcodes::PAND,
            Binary::Or => &opcodes::POR,
            Binary::Xor => &opcodes::PXOR,
            Binary::Shl => &opcodes::PSLL[is_double],
            _ => &opcodes::PSRL[is_double],
        };
        self.0.operand(result, if op.commutes() { Role::DefOverEither } else { Role::DefOver });
        self.reg(left);
        let op = match self.small(right) {
            Some(count) => Op::ShiftLanes(opcode, (count as u32 % (lane.bytes() * 8)) as u8),
            None => Op::Combine { opcode, size: Size::Vector, right: self.reg(right) },
        };
        self.0.emit(op);
    }
}
