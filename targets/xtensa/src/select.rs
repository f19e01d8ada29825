//! Chooses instructions for arithmetic, tests and atomics.

use pxx_codegen::Role;
use pxx_ir::{Binary, Cond, Inst, Intrinsic, Type, Unary, Value, Values};

use crate::encode::{self, ADD_SCALED};
use crate::jumps::{Test, code_of_constant};
use crate::{Op, Xtensa};

type Chooser<'a, 's> = pxx_risc::Chooser<'a, 's, Xtensa>;

const WIDEST_FIELD: u32 = 16;

pub fn instruction(chooser: &mut Chooser, value: Value) -> bool {
    match chooser.inst(value) {
        Inst::Unary(Unary::Neg, arg) => chooser.compute(value, Op::Form(&encode::NEGATE), &[arg]),
        Inst::Unary(Unary::Not, arg) => {
            let negated = chooser.step(Type::I32, Op::Form(&encode::NEGATE), &[arg]);
            chooser.compute(value, Op::AddConstant(-1), &[negated]);
        }
        Inst::Unary(Unary::Extend8, arg) => chooser.compute(value, Op::SignExtend(7), &[arg]),
        Inst::Unary(Unary::Extend16, arg) => chooser.compute(value, Op::SignExtend(15), &[arg]),
        Inst::Unary(Unary::LeadingZeros, arg) => chooser.compute(value, Op::Form(&encode::LEADING_ZEROS), &[arg]),
        Inst::Binary(op, args) => {
            let (op, left, right) = chooser.plainest(op, args);
            binary(chooser, value, op, left, right);
        }
        // The processor may reorder accesses to devices too.
        Inst::Load(access, ..) | Inst::Store(access, ..) if access.is_volatile() => {
            chooser.apply(Op::Form(&encode::FENCE), &[]);
            return false;
        }
        Inst::ThreadAddress(symbol) => chooser.compute(value, Op::ThreadAddress(symbol), &[]),
        Inst::Intrinsic(Intrinsic::Fence, _) => chooser.apply(Op::Form(&encode::FENCE), &[]),
        Inst::Intrinsic(
            intrinsic @ (Intrinsic::AtomicAdd | Intrinsic::AtomicExchange | Intrinsic::AtomicCompareExchange),
            list,
        ) => {
            let args: Values = chooser.0.function.list(list).into();
            chooser.0.operand(value, Role::DefEarly);
            chooser.apply(Op::Atomic(intrinsic), &args);
        }
        _ => return false,
    }
    true
}

/// The operand and the constant, if `value` is a `wanted` that its user may as well do.
fn by_constant(chooser: &mut Chooser, value: Value, wanted: Binary) -> Option<(Value, i32)> {
    let Inst::Binary(op, args) = chooser.foldable(value)? else { return None };
    let (op, left, right) = chooser.plainest(op, args);
    chooser.constant(right).filter(|_| op == wanted).map(|constant| (left, constant))
}

fn binary(chooser: &mut Chooser, result: Value, op: Binary, left: Value, right: Value) {
    let form = match (op, chooser.constant(right)) {
        (Binary::Add, Some(amount @ -0x8000..0x7f80)) => {
            return chooser.compute(result, Op::AddConstant(amount), &[left]);
        }
        (Binary::Add, _) => {
            for (scaled, other) in [(right, left), (left, right)] {
                if let Some((index, shift @ 1..=3)) = by_constant(chooser, scaled, Binary::Shl) {
                    return chooser.compute(result, Op::Form(&ADD_SCALED[shift as usize - 1]), &[index, other]);
                }
            }
            &encode::ADD
        }
        (Binary::And, Some(mask @ 1..)) if mask.leading_zeros() + mask.trailing_ones().min(WIDEST_FIELD) == 32 => {
            let width = mask.trailing_ones() as i32;
            let shifted = by_constant(chooser, left, Binary::Shr).filter(|&(_, lowest)| lowest + width <= 32);
            let (source, lowest) = shifted.unwrap_or((left, 0));
            return chooser.compute(result, Op::Extract(lowest as u8, width as u8), &[source]);
        }
        (_, Some(count)) if op.shifts() => return chooser.compute(result, Op::Shift(op, Some(count as u8)), &[left]),
        _ if op.shifts() => return chooser.compute(result, Op::Shift(op, None), &[left, right]),
        (Binary::Sub, _) => &encode::SUB,
        (Binary::And, _) => &encode::AND,
        (Binary::Or, _) => &encode::OR,
        (Binary::Xor, _) => &encode::XOR,
        (Binary::Mul, _) => &encode::MULTIPLY,
        (Binary::Div, _) => &encode::DIVIDE,
        (Binary::Rem, _) => &encode::REMAINDER,
        (Binary::UDiv, _) => &encode::DIVIDE_UNSIGNED,
        (Binary::URem, _) => &encode::REMAINDER_UNSIGNED,
        _ => panic!("{op:?} was expanded"),
    };
    chooser.compute(result, Op::Form(form), &[left, right]);
}

pub fn test(chooser: &mut Chooser, condition: Value) -> Test {
    let comparison = chooser.comparison(condition);
    let (cond, mut left, right) = chooser.by_less(comparison);
    let test = match (cond, chooser.constant(right)) {
        (Cond::Eq | Cond::Ne, Some(0))
            if let Some((masked, mask)) = by_constant(chooser, left, Binary::And)
                && mask.count_ones() == 1 =>
        {
            left = masked;
            Test::Bit(mask.trailing_zeros(), cond == Cond::Ne)
        }
        (_, Some(0)) if !cond.is_unsigned() => Test::Zero(cond),
        (_, Some(value)) if code_of_constant(cond, value).is_some() => Test::Constant(cond, value),
        _ => Test::Registers(cond),
    };
    chooser.read(left);
    if test.has_right() {
        chooser.read(right);
    }
    test
}
