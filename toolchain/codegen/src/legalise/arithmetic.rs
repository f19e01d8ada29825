//! Operations made of simpler ones.

use pxx_ir::{Binary, Builder, Cond, Inst, Type, Unary, Value};

/// Writes instructions, the last of which computes `value`.
pub(super) fn expand(builder: &mut Builder, value: Value) {
    match builder.function[value] {
        Inst::Unary(Unary::CountOnes, operand) => count_ones(builder, operand),
        Inst::Unary(Unary::UnsignedToFloat, operand) => unsigned_to_float(builder, operand, builder.ty(value)),
        inst => panic!("no target may lack {inst:?}"),
    };
}

/// Adds neighbouring fields of 1, 2 and 4 bits, then sums the bytes by a multiplication.
fn count_ones(builder: &mut Builder, mut counts: Value) -> Value {
    let in_each_byte = |byte: u8| i64::from_le_bytes([byte; 8]);
    for (width, mask) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
        let shifted = builder.binary_const(Binary::Shr, counts, width);
        let [low, high] = [counts, shifted].map(|half| builder.binary_const(Binary::And, half, in_each_byte(mask)));
        counts = builder.binary(Binary::Add, low, high);
    }
    let sums = builder.binary_const(Binary::Mul, counts, in_each_byte(1));
    builder.binary_const(Binary::Shr, sums, i64::from(builder.ty(sums).bits()) - 8)
}

fn unsigned_to_float(builder: &mut Builder, operand: Value, to: Type) -> Value {
    if builder.ty(operand) == Type::I32 {
        let wide = builder.resize(operand, Type::I64, false);
        return builder.convert(Unary::SignedToFloat, wide, to);
    }
    let half = builder.binary_const(Binary::Shr, operand, 1);
    let odd = builder.binary_const(Binary::And, operand, 1);
    if to == Type::F80 {
        let rest = builder.binary(Binary::Add, half, odd);
        // The larger half of the highest number does not fit, but its negation does.
        let negated = builder.unary(Unary::Neg, rest);
        let [half, negated] = [half, negated].map(|part| builder.convert(Unary::SignedToFloat, part, to));
        return builder.binary(Binary::Sub, half, negated);
    }
    // Halving keeps the lowest bit, so that the one rounding sees it.
    let halved = builder.binary(Binary::Or, half, odd);
    let is_large = builder.compare_const(Cond::Lt, operand, 0);
    let fitting = builder.select(is_large, halved, operand);
    let factor = builder.binary_const(Binary::Add, is_large, 1);
    let [fitting, factor] = [fitting, factor].map(|part| builder.convert(Unary::SignedToFloat, part, to));
    builder.binary(Binary::Mul, fitting, factor)
}
