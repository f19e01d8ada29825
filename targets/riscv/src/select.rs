//! Chooses instructions for arithmetic, comparisons, named data and atomics.

use pxx_codegen::Role;
use pxx_ir::{Binary, Cond, Inst, Intrinsic, Type, Unary, Value, Values};
use pxx_risc::Source;

use crate::encode::{ATOMIC_ADD, ATOMIC_EXCHANGE, fits};
use crate::{Op, Rv32, Test};

type Chooser<'a, 's> = pxx_risc::Chooser<'a, 's, Rv32>;

pub fn instruction(chooser: &mut Chooser, value: Value) -> bool {
    match chooser.inst(value) {
        Inst::Unary(Unary::Neg, arg) => {
            chooser.compute(value, Op::Binary(Binary::Sub, Source::Immediate(0), Source::Operand), &[arg]);
        }
        Inst::Unary(Unary::Not, arg) => chooser.compute(value, with_immediate(Binary::Xor, -1), &[arg]),
        Inst::Binary(op, args) => {
            let (op, left, right) = chooser.plainest(op, args);
            binary(chooser, value, op, left, right);
        }
        Inst::Compare(..) => set(chooser, value),
        Inst::Load(access, address, offset) if let Inst::Address(symbol, start) = chooser.inst(address) => {
            chooser.compute(value, Op::LoadNamed(access.scalar, symbol, start.wrapping_add(offset)), &[]);
        }
        Inst::Store(access, [address, stored], offset) => match chooser.inst(address) {
            Inst::Address(symbol, start) => {
                let stored = reg_or_zero(chooser, stored);
                chooser.apply(Op::StoreNamed(access.scalar, stored, symbol, start.wrapping_add(offset)), &[]);
            }
            place if chooser.constant(stored) == Some(0) && !place.is_constant() => {
                chooser.apply(Op::StoreZero(access.scalar, offset), &[address]);
            }
            _ => return false,
        },
        Inst::ThreadAddress(symbol) => chooser.compute(value, Op::ThreadAddress(symbol), &[]),
        Inst::Intrinsic(intrinsic, _) => {
            let args: Values = chooser.0.function.operands(value).into();
            match intrinsic {
                Intrinsic::AtomicAdd => chooser.compute(value, Op::Atomic(&ATOMIC_ADD), &args),
                Intrinsic::AtomicExchange => chooser.compute(value, Op::Atomic(&ATOMIC_EXCHANGE), &args),
                Intrinsic::AtomicCompareExchange => {
                    chooser.0.operand(value, Role::DefEarly);
                    chooser.apply(Op::CompareExchange, &args);
                }
                Intrinsic::Fence => chooser.apply(Op::Fence, &[]),
                _ => return false,
            }
        }
        _ => return false,
    }
    true
}

fn with_immediate(op: Binary, value: i32) -> Op {
    Op::Binary(op, Source::Operand, Source::Immediate(value))
}

fn reg_or_zero(chooser: &mut Chooser, value: Value) -> Source {
    if chooser.constant(value) == Some(0) { Source::Immediate(0) } else { chooser.read(value) }
}

fn reg_or_immediate(chooser: &mut Chooser, value: Value) -> Source {
    chooser.constant(value).filter(|&bits| fits(bits, 12)).map_or_else(|| chooser.read(value), Source::Immediate)
}

fn binary(chooser: &mut Chooser, result: Value, op: Binary, left: Value, right: Value) {
    if let (Binary::And, Some(mask)) = (op, chooser.constant(right))
        && !fits(mask, 12)
        && mask.leading_zeros() + mask.trailing_ones() == 32
    {
        let unwanted = mask.leading_zeros() as i32;
        let at_top = chooser.step(Type::I32, with_immediate(Binary::Shl, unwanted), &[left]);
        return chooser.compute(result, with_immediate(Binary::Shr, unwanted), &[at_top]);
    }
    let has_immediate = op.shifts() || matches!(op, Binary::Add | Binary::And | Binary::Or | Binary::Xor);
    chooser.0.operand(result, Role::Def);
    let left = reg_or_zero(chooser, left);
    let right = if has_immediate { reg_or_immediate(chooser, right) } else { chooser.read(right) };
    chooser.apply(Op::Binary(op, left, right), &[]);
}

fn less(chooser: &mut Chooser, result: Value, cond: Cond, left: Value, right: Value) {
    chooser.0.operand(result, Role::Def);
    let (left, right) = (reg_or_zero(chooser, left), reg_or_immediate(chooser, right));
    chooser.apply(Op::Less(cond, left, right), &[]);
}

fn set(chooser: &mut Chooser, result: Value) {
    let comparison = chooser.comparison(result);
    match chooser.by_less(comparison) {
        (cond @ (Cond::Lt | Cond::ULt), left, right) => less(chooser, result, cond, left, right),
        (cond @ (Cond::Eq | Cond::Ne), mut difference, right) => {
            if chooser.constant(right) != Some(0) {
                let left = std::mem::replace(&mut difference, chooser.0.temporary(Type::I32));
                binary(chooser, difference, Binary::Xor, left, right);
            }
            let (left, right) =
                if cond == Cond::Eq { (difference, chooser.int(1)) } else { (chooser.int(0), difference) };
            less(chooser, result, Cond::ULt, left, right);
        }
        (cond, left, right) => {
            let opposite = chooser.0.temporary(Type::I32);
            less(chooser, opposite, cond.negated(), left, right);
            chooser.compute(result, with_immediate(Binary::Xor, 1), &[opposite]);
        }
    }
}

pub fn test(chooser: &mut Chooser, condition: Value) -> Test {
    let (cond, left, right) = match chooser.comparison(condition) {
        (cond, left, right) if matches!(cond.signed(), Cond::Le | Cond::Gt) => (cond.swapped(), right, left),
        comparison => comparison,
    };
    Test(cond, reg_or_zero(chooser, left), reg_or_zero(chooser, right))
}
