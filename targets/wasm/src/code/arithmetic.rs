//! Arithmetic, conversions and comparisons.

use pxx_ir::{Binary, Cond, Inst, Type, Unary, Value};
use wasm_encoder::Encode;
use wasm_encoder::Instruction::{self, *};

use super::Writer;
use crate::values::may_overflow;

/// Of an instruction's forms for 32 and 64 bits, the one for this type.
fn sized(ty: Type, [narrow, wide]: [Instruction<'static>; 2]) -> Instruction<'static> {
    if ty.bytes() == 8 { wide } else { narrow }
}

fn unary_forms(op: Unary, from: Type, to: Type) -> [Instruction<'static>; 2] {
    let by_source = |narrow, wide| if from.bytes() == 8 { wide } else { narrow };
    match op {
        Unary::Neg => [F32Neg, F64Neg],
        Unary::Abs => [F32Abs, F64Abs],
        Unary::Sqrt => [F32Sqrt, F64Sqrt],
        Unary::Extend8 => [I32Extend8S, I64Extend8S],
        Unary::Extend16 => [I32Extend16S, I64Extend16S],
        Unary::SignExtend | Unary::Truncate => [I32WrapI64, I64ExtendI32S],
        Unary::ZeroExtend => [I32WrapI64, I64ExtendI32U],
        Unary::SignedToFloat => by_source([F32ConvertI32S, F64ConvertI32S], [F32ConvertI64S, F64ConvertI64S]),
        Unary::UnsignedToFloat => by_source([F32ConvertI32U, F64ConvertI32U], [F32ConvertI64U, F64ConvertI64U]),
        Unary::FloatToInt | Unary::RoundToInt => {
            by_source([I32TruncSatF32S, I64TruncSatF32S], [I32TruncSatF64S, I64TruncSatF64S])
        }
        Unary::FloatToFloat => [F32DemoteF64, F64PromoteF32],
        Unary::Bitcast if to.is_float() => [F32ReinterpretI32, F64ReinterpretI64],
        Unary::Bitcast => [I32ReinterpretF32, I64ReinterpretF64],
        Unary::LeadingZeros => [I32Clz, I64Clz],
        Unary::TrailingZeros => [I32Ctz, I64Ctz],
        Unary::CountOnes => [I32Popcnt, I64Popcnt],
        Unary::Not | Unary::SwapBytes => panic!("{op:?} is no single instruction"),
    }
}

fn binary_forms(op: Binary, is_float: bool) -> [Instruction<'static>; 2] {
    match op {
        Binary::Add if is_float => [F32Add, F64Add],
        Binary::Sub if is_float => [F32Sub, F64Sub],
        Binary::Mul if is_float => [F32Mul, F64Mul],
        _ if is_float => [F32Div, F64Div],
        Binary::Add => [I32Add, I64Add],
        Binary::Sub => [I32Sub, I64Sub],
        Binary::Mul => [I32Mul, I64Mul],
        Binary::Div => [I32DivS, I64DivS],
        Binary::Rem => [I32RemS, I64RemS],
        Binary::UDiv => [I32DivU, I64DivU],
        Binary::URem => [I32RemU, I64RemU],
        Binary::And => [I32And, I64And],
        Binary::Or => [I32Or, I64Or],
        Binary::Xor => [I32Xor, I64Xor],
        Binary::Shl => [I32Shl, I64Shl],
        Binary::Shr => [I32ShrU, I64ShrU],
        Binary::Sar => [I32ShrS, I64ShrS],
        Binary::Rol => [I32Rotl, I64Rotl],
        Binary::Ror => [I32Rotr, I64Rotr],
        Binary::MulHigh | Binary::UMulHigh => panic!("{op:?} was not legalised"),
    }
}

fn comparison_forms(cond: Cond, is_float: bool) -> [Instruction<'static>; 2] {
    let either = |integers, floats| if is_float { floats } else { integers };
    match cond {
        Cond::Eq => either([I32Eq, I64Eq], [F32Eq, F64Eq]),
        Cond::Ne => either([I32Ne, I64Ne], [F32Ne, F64Ne]),
        Cond::Lt => either([I32LtS, I64LtS], [F32Lt, F64Lt]),
        Cond::Le => either([I32LeS, I64LeS], [F32Le, F64Le]),
        Cond::Gt => either([I32GtS, I64GtS], [F32Gt, F64Gt]),
        Cond::Ge => either([I32GeS, I64GeS], [F32Ge, F64Ge]),
        Cond::ULt => [I32LtU, I64LtU],
        Cond::ULe => [I32LeU, I64LeU],
        Cond::UGt => [I32GtU, I64GtU],
        Cond::UGe => [I32GeU, I64GeU],
    }
}

impl Writer<'_> {
    fn apply(&mut self, ty: Type, forms: [Instruction<'static>; 2]) {
        sized(ty, forms).encode(&mut self.bytes);
    }

    fn with_minus_one(&mut self, value: Value, forms: [Instruction<'static>; 2]) {
        self.push(value);
        self.constant(self.function.ty(value), -1);
        self.apply(self.function.ty(value), forms);
    }

    pub(super) fn unary(&mut self, op: Unary, arg: Value, to: Type) {
        let from = self.function.ty(arg);
        match op {
            Unary::Not => return self.with_minus_one(arg, [I32Xor, I64Xor]),
            Unary::Neg if to.is_int() => return self.with_minus_one(arg, [I32Mul, I64Mul]),
            _ => self.push(arg),
        }
        if op == Unary::RoundToInt {
            self.apply(from, [F32Nearest, F64Nearest]);
        }
        self.apply(to, unary_forms(op, from, to));
    }

    pub(super) fn binary(&mut self, op: Binary, [left, right]: [Value; 2]) {
        let (ty, is_guarded) = (self.function.ty(left), may_overflow(self.function, Inst::Binary(op, [left, right])));
        if is_guarded {
            self.with_minus_one(right, [I32Eq, I64Eq]);
            self.code().if_(wasm_encoder::BlockType::Result(pxx_link::wasm::value_type(ty)));
            self.unary(Unary::Neg, left, ty);
            self.code().else_();
        }
        self.push(left);
        match self.function.as_const(right) {
            Some(bits) => self.constant(ty, bits),
            None if self.function.ty(right) != ty => self.unary(Unary::ZeroExtend, right, ty),
            None => self.push(right),
        }
        self.apply(ty, binary_forms(op, ty.is_float()));
        if is_guarded {
            self.code().end();
        }
    }

    pub(super) fn compare(&mut self, cond: Cond, args: [Value; 2]) {
        let ty = self.function.ty(args[0]);
        self.push_all(&args);
        self.apply(ty, comparison_forms(cond, ty.is_float()));
    }
}
