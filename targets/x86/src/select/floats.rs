//! Arithmetic on `f32` and `f64`.

use pxx_codegen::Role;
use pxx_ir::{Binary, Unary, Value};

use super::Chooser;
use crate::op::Op;
use crate::opcodes;

impl Chooser<'_, '_> {
    pub(super) fn float_binary(&mut self, result: Value, op: Binary, args: [Value; 2]) {
        let pair = match op {
            Binary::Add => &opcodes::FLOAT_ADD,
            Binary::Sub => &opcodes::FLOAT_SUB,
            Binary::Mul => &opcodes::FLOAT_MUL,
            _ => &opcodes::FLOAT_DIV,
        };
        let (size, right) = (self.size(result), self.two_address(result, args, op.commutes()));
        self.0.emit(Op::Combine { opcode: size.pick(pair), size, right });
    }

    /// The operand or the result is a float.
    pub(super) fn float_unary(&mut self, result: Value, op: Unary, arg: Value) {
        let (to, from, sign) = (self.size(result), self.size(arg), 1 << (self.ty(result).bits() - 1));
        let (opcode, size) = match op {
            Unary::Neg => return self.in_place(result, arg, Op::ChangeSign(&opcodes::XORPS, sign)),
            Unary::Abs => return self.in_place(result, arg, Op::ChangeSign(&opcodes::ANDPS, sign - 1)),
            Unary::Bitcast if self.ty(result).is_int() => {
                self.0.operand(result, Role::Def);
                self.reg(arg);
                return self.0.emit(Op::BitsOfFloat(to));
            }
            Unary::Bitcast => (to.pick(&opcodes::BITS_TO_XMM), to),
            Unary::Sqrt => (to.pick(&opcodes::FLOAT_SQRT), to),
            Unary::FloatToFloat => (from.pick(&opcodes::FLOAT_CONVERT), to),
            Unary::SignedToFloat => (to.pick(&opcodes::FLOAT_FROM_INT), from),
            Unary::FloatToInt => (from.pick(&opcodes::FLOAT_TRUNCATE), to),
            Unary::RoundToInt => (from.pick(&opcodes::FLOAT_ROUND), to),
            _ => panic!("{op:?} was not legalised"),
        };
        self.0.operand(result, Role::Def);
        let source = self.rm(arg);
        self.0.emit(Op::Convert { opcode, size, source, source_size: from });
    }
}
