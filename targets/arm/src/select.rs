//! Chooses instructions for arithmetic, tests, indexed accesses and atomics.

use pxx_codegen::Role;
use pxx_ir::{Binary, Cond, Function, Inst, Intrinsic, Type, Unary, Value, Values};

use crate::Armv7;
use crate::encode::{Condition, immediate};
use crate::forms::{self, Access, Addressing, Alu, Form, Shift, Sized};
use crate::op::{Flexible, Op, Setter, Test};

type Chooser<'a, 's> = pxx_risc::Chooser<'a, 's, Armv7>;

/// The 64-bit operations for which the carry flag helps. A test of the sign needs only the upper half.
pub fn takes_pair(function: &Function, inst: Inst, _: Type) -> bool {
    match inst {
        Inst::Binary(op, _) => matches!(op, Binary::Add | Binary::Sub),
        Inst::Compare(Cond::Eq | Cond::Ne, _) => false,
        Inst::Compare(cond, [_, right]) => !matches!((cond, function.as_const(right)), (Cond::Lt | Cond::Ge, Some(0))),
        _ => false,
    }
}

pub fn instruction(chooser: &mut Chooser, value: Value) -> bool {
    match (chooser.inst(value), chooser.ty(value)) {
        (Inst::Unary(op, arg), ty) if ty.is_float() || chooser.ty(arg).is_float() => {
            float_unary(chooser, value, op, arg)
        }
        (Inst::Unary(op, arg), _) => int_unary(chooser, value, op, arg),
        (Inst::Binary(op, args), Type::I64) => {
            let [low, high] = chooser.0.halves(value);
            chooser.0.operand(low, Role::DefEarly);
            chooser.0.operand(high, Role::Def);
            let halves = pair_operands(chooser, args);
            chooser.apply(Op::Carrying(if op == Binary::Add { Alu::ADD } else { Alu::SUB }, halves), &[]);
        }
        (Inst::Binary(op, args), Type::I32) => {
            let (op, left, right) = chooser.plainest(op, args);
            int_binary(chooser, value, op, left, right);
        }
        (Inst::Binary(op, args), ty) => {
            let forms = match op {
                Binary::Add => &forms::FLOAT_ADD,
                Binary::Sub => &forms::FLOAT_SUBTRACT,
                Binary::Mul => &forms::FLOAT_MULTIPLY,
                _ => &forms::FLOAT_DIVIDE,
            };
            chooser.compute(value, Op::Form(sized(forms, ty)), &args);
        }
        (Inst::Load(access, address, 0), _) => {
            return indexed(chooser, forms::load(access.scalar), (value, Role::Def), address);
        }
        (Inst::Store(access, [address, stored], 0), _) => {
            return indexed(chooser, forms::store(access.scalar), (stored, Role::Use), address);
        }
        (Inst::ThreadAddress(symbol), _) => chooser.compute(value, Op::ThreadAddress(symbol), &[]),
        (Inst::Intrinsic(kind, _), _) => return intrinsic(chooser, value, kind),
        _ => return false,
    }
    true
}

fn sized(forms: &'static Sized, ty: Type) -> &'static Form {
    &forms[usize::from(ty == Type::F64)]
}

fn intrinsic(chooser: &mut Chooser, result: Value, intrinsic: Intrinsic) -> bool {
    let args: Values = chooser.0.function.operands(result).into();
    match intrinsic {
        Intrinsic::AtomicAdd | Intrinsic::AtomicExchange | Intrinsic::AtomicCompareExchange => {
            chooser.0.operand(result, Role::DefEarly);
            chooser.temporary(Type::I32, Role::DefEarly);
            chooser.apply(Op::Atomic(intrinsic), &args);
        }
        Intrinsic::Fence => chooser.apply(Op::Form(&forms::FENCE), &[]),
        Intrinsic::GetFloatControl => chooser.compute(result, Op::FloatControl, &[]),
        Intrinsic::SetFloatControl => chooser.apply(Op::Form(&forms::WRITE_FLOAT_CONTROL), &args),
        _ => return false,
    }
    true
}

/// The operand and the count, if `value` is a shift by a constant that its user may as well do.
fn shifted(chooser: &mut Chooser, value: Value) -> Option<(Value, Shift, u32)> {
    let Inst::Binary(op, args) = chooser.foldable(value)? else { return None };
    let (op, left, right) = chooser.plainest(op, args);
    Some((left, Shift::of(op)?, chooser.constant(right).filter(|&count| count > 0)? as u32))
}

fn encodable(chooser: &Chooser, value: Value, change: fn(u32) -> u32) -> Option<Flexible> {
    let bits = change(chooser.constant(value)? as u32);
    immediate(bits).map(|_| Flexible::Immediate(bits))
}

fn flexible(chooser: &mut Chooser, value: Value) -> Flexible {
    encodable(chooser, value, |bits| bits).unwrap_or_else(|| {
        let shifted = shifted(chooser, value);
        chooser.read(shifted.map_or(value, |(operand, ..)| operand));
        shifted.map_or(Flexible::Operand, |(_, shift, count)| Flexible::Shifted(shift, count))
    })
}

fn pair_operands(chooser: &mut Chooser, args: [Value; 2]) -> [Flexible; 2] {
    let [left, right] = args.map(|arg| chooser.0.halves(arg));
    [0, 1].map(|half| {
        chooser.read(left[half]);
        flexible(chooser, right[half])
    })
}

fn indexed(chooser: &mut Chooser, access: Access, (value, role): (Value, Role), address: Value) -> bool {
    let Some(Inst::Binary(Binary::Add, [left, right])) = chooser.foldable(address) else { return false };
    if access.1 == Addressing::Float || [left, right].iter().any(|&part| chooser.constant(part).is_some()) {
        return false;
    }
    let scaled = [(left, right), (right, left)].into_iter().find_map(|(base, index)| match shifted(chooser, index)? {
        (index, Shift::Left, count) if access.1 == Addressing::Wide => Some((base, index, count)),
        _ => None,
    });
    let (base, index, shift) = scaled.unwrap_or((left, right, 0));
    chooser.0.operand(value, role);
    chooser.apply(Op::Indexed(access, shift), &[base, index]);
    true
}

fn int_unary(chooser: &mut Chooser, result: Value, op: Unary, mut arg: Value) {
    let op = match op {
        Unary::Neg => Op::Alu(Alu::RSB, Flexible::Immediate(0)),
        Unary::Not => Op::Alu(Alu::MVN, Flexible::Operand),
        Unary::Extend8 => Op::Form(&forms::EXTEND8),
        Unary::Extend16 => Op::Form(&forms::EXTEND16),
        Unary::SwapBytes => Op::Form(&forms::SWAP_BYTES),
        Unary::LeadingZeros => Op::Form(&forms::LEADING_ZEROS),
        Unary::TrailingZeros => {
            arg = chooser.step(Type::I32, Op::Form(&forms::REVERSE_BITS), &[arg]);
            Op::Form(&forms::LEADING_ZEROS)
        }
        _ => panic!("{op:?} was expanded"),
    };
    chooser.compute(result, op, &[arg]);
}

fn int_binary(chooser: &mut Chooser, result: Value, op: Binary, left: Value, right: Value) {
    let alu = match op {
        Binary::Add => Alu::ADD,
        Binary::Sub => Alu::SUB,
        Binary::And => Alu::AND,
        Binary::Or => Alu::ORR,
        Binary::Xor => Alu::EOR,
        Binary::Mul => return chooser.compute(result, Op::Form(&forms::MULTIPLY), &[left, right]),
        Binary::MulHigh => return chooser.compute(result, Op::MultiplyHigh(&forms::MULTIPLY_LONG), &[left, right]),
        Binary::UMulHigh => {
            return chooser.compute(result, Op::MultiplyHigh(&forms::MULTIPLY_LONG_UNSIGNED), &[left, right]);
        }
        _ if op.divides() => return divide(chooser, result, op, left, right),
        _ => return shift(chooser, result, op, left, right),
    };
    if let Some((op, args)) = fused(chooser, alu, left, right) {
        return chooser.compute(result, op, &args);
    }
    let is_left_flexible = encodable(chooser, left, |bits| bits).is_some()
        || chooser.constant(right).is_none() && shifted(chooser, left).is_some();
    let (alu, left, right) = match is_left_flexible {
        true => (if alu == Alu::SUB { Alu::RSB } else { alu }, right, left),
        false => (alu, left, right),
    };
    chooser.0.operand(result, Role::Def);
    chooser.read(left);
    let right = flexible(chooser, right);
    chooser.apply(Op::Alu(alu, right), &[]);
}

/// Another instruction that saves making a constant or a product.
fn fused(chooser: &mut Chooser, alu: Alu, left: Value, right: Value) -> Option<(Op, Values)> {
    let alone = |op, value| Some((op, Values::from_slice(&[value])));
    match (alu, chooser.constant(right), chooser.foldable(right)) {
        (Alu::ADD, Some(..0), _) => alone(Op::Alu(Alu::SUB, encodable(chooser, right, u32::wrapping_neg)?), left),
        (Alu::AND, Some(mask @ 1..), _) if mask.leading_zeros() + mask.trailing_ones() == 32 => {
            let width = mask.trailing_ones();
            match shifted(chooser, left) {
                Some((source, Shift::Right, lowest)) if lowest + width <= 32 => {
                    alone(Op::Extract(lowest, width), source)
                }
                _ => alone(Op::Extract(0, width), left),
            }
        }
        (Alu::AND, Some(_), _) => alone(Op::Alu(Alu::BIC, encodable(chooser, right, |bits| !bits)?), left),
        (Alu::ADD | Alu::SUB, _, Some(Inst::Binary(Binary::Mul, [a, b]))) if shifted(chooser, right).is_none() => {
            let form = if alu == Alu::ADD { &forms::MULTIPLY_ADD } else { &forms::MULTIPLY_SUBTRACT };
            Some((Op::Form(form), Values::from_slice(&[a, b, left])))
        }
        _ => None,
    }
}

fn shift(chooser: &mut Chooser, result: Value, op: Binary, value: Value, mut count: Value) {
    let kind = Shift::of(op).unwrap_or(Shift::Rotate);
    if let Some(count) = chooser.constant(count) {
        let operand = if count == 0 { Flexible::Operand } else { Flexible::Shifted(kind, count as u32) };
        return chooser.compute(result, Op::Alu(Alu::MOV, operand), &[value]);
    }
    // The instruction looks at eight bits of the count.
    let is_masked = matches!(chooser.inst(count), Inst::Binary(Binary::And, [_, mask]) if matches!(chooser.constant(mask), Some(0..32)));
    if op == Binary::Rol {
        count = chooser.step(Type::I32, Op::Alu(Alu::RSB, Flexible::Immediate(0)), &[count]);
    } else if op != Binary::Ror && !is_masked {
        count = chooser.step(Type::I32, Op::Alu(Alu::AND, Flexible::Immediate(31)), &[count]);
    }
    chooser.compute(result, Op::Alu(Alu::MOV, Flexible::ShiftedByOperand(kind)), &[value, count]);
}

/// A quotient that is not whole is at least one part in 2^32 from being so, which no rounding of a double bridges.
fn divide(chooser: &mut Chooser, result: Value, op: Binary, left: Value, right: Value) {
    let (is_signed, is_remainder) = (matches!(op, Binary::Div | Binary::Rem), matches!(op, Binary::Rem | Binary::URem));
    let (widen, narrow) = match is_signed {
        true => (&forms::FROM_SIGNED[1], &forms::TRUNCATE[1]),
        false => (&forms::FROM_UNSIGNED[1], &forms::TRUNCATE_UNSIGNED[1]),
    };
    let doubles = [left, right].map(|arg| {
        let bits = chooser.step(Type::F32, Op::Form(&forms::TO_SINGLE_BITS), &[arg]);
        chooser.step(Type::F64, Op::Form(widen), &[bits])
    });
    let exact = chooser.step(Type::F64, Op::Form(&forms::FLOAT_DIVIDE[1]), &doubles);
    let whole = chooser.step(Type::F32, Op::Form(narrow), &[exact]);
    let quotient = if is_remainder { chooser.0.temporary(Type::I32) } else { result };
    if is_signed && chooser.constant(right).is_none_or(|divisor| divisor == -1) {
        let saturated = chooser.step(Type::I32, Op::Form(&forms::FROM_SINGLE_BITS), &[whole]);
        chooser.compute(quotient, Op::WrapQuotient, &[saturated, left, right]);
    } else {
        chooser.compute(quotient, Op::Form(&forms::FROM_SINGLE_BITS), &[whole]);
    }
    if is_remainder {
        chooser.compute(result, Op::Form(&forms::MULTIPLY_SUBTRACT), &[quotient, right, left]);
    }
}

fn float_unary(chooser: &mut Chooser, result: Value, op: Unary, mut arg: Value) {
    let (from, to) = (chooser.ty(arg), chooser.ty(result));
    let form = match (op, from) {
        (Unary::Neg, _) => sized(&forms::FLOAT_NEGATE, to),
        (Unary::Abs, _) => sized(&forms::FLOAT_ABS, to),
        (Unary::Sqrt, _) => sized(&forms::FLOAT_ROOT, to),
        (Unary::FloatToFloat, _) if from == to => &forms::COPY_DOUBLE,
        (Unary::FloatToFloat, _) => sized(&forms::RESIZE_FLOAT, from),
        (Unary::Bitcast, Type::I32) => &forms::TO_SINGLE_BITS,
        (Unary::Bitcast, Type::F32) => &forms::FROM_SINGLE_BITS,
        (Unary::Bitcast, Type::I64) => {
            return chooser.compute(result, Op::Form(&forms::TO_DOUBLE_BITS), &chooser.0.halves(arg));
        }
        (Unary::Bitcast, _) => {
            chooser.0.halves(result).into_iter().for_each(|half| chooser.0.operand(half, Role::Def));
            return chooser.apply(Op::Form(&forms::FROM_DOUBLE_BITS), &[arg]);
        }
        (_, Type::I32) => {
            arg = chooser.step(Type::F32, Op::Form(&forms::TO_SINGLE_BITS), &[arg]);
            sized(if op == Unary::SignedToFloat { &forms::FROM_SIGNED } else { &forms::FROM_UNSIGNED }, to)
        }
        _ => {
            let forms = if op == Unary::FloatToInt { &forms::TRUNCATE } else { &forms::ROUND };
            arg = chooser.step(Type::F32, Op::Form(sized(forms, from)), &[arg]);
            &forms::FROM_SINGLE_BITS
        }
    };
    chooser.compute(result, Op::Form(form), &[arg]);
}

/// For floats, one that fails if they are unordered.
fn condition(cond: Cond, is_float: bool) -> Condition {
    Condition(match cond {
        Cond::Eq => 0,
        Cond::Ne => 1,
        Cond::UGe => 2,
        Cond::ULt => 3,
        Cond::Lt if is_float => 4,
        Cond::UGt => 8,
        Cond::ULe => 9,
        Cond::Le if is_float => 9,
        Cond::Ge => 10,
        Cond::Lt => 11,
        Cond::Gt => 12,
        Cond::Le => 13,
    })
}

pub fn test(chooser: &mut Chooser, tested: Value) -> Test {
    let (mut cond, mut left, mut right) = chooser.comparison(tested);
    let ty = chooser.ty(left);
    let setter = match (ty, chooser.constant(right)) {
        (Type::I64, _) => {
            // The zero flag tells nothing of a pair.
            if matches!(cond.signed(), Cond::Le | Cond::Gt) {
                (cond, left, right) = (cond.swapped(), right, left);
            }
            Setter::Pair(pair_operands(chooser, [left, right]))
        }
        (Type::I32, Some(0))
            if let (Cond::Eq | Cond::Ne, Some(Inst::Binary(Binary::And, [masked, mask]))) =
                (cond, chooser.foldable(left)) =>
        {
            chooser.read(masked);
            Setter::Alu(Alu::TST, flexible(chooser, mask))
        }
        (Type::I32, Some(-256..0)) => {
            chooser.read(left);
            Setter::Alu(Alu::CMN, encodable(chooser, right, u32::wrapping_neg).expect("it is small"))
        }
        (Type::I32, _) => {
            chooser.read(left);
            Setter::Alu(Alu::CMP, flexible(chooser, right))
        }
        _ => {
            chooser.read(left);
            chooser.read(right);
            Setter::Floats(sized(&forms::FLOAT_COMPARE, ty))
        }
    };
    Test { condition: condition(cond, ty.is_float()), setter }
}
