//! Sets. One of 1, 2, 4 or 8 bytes is an integer; any other is memory, worked on a word at a time.

use pxx_ir::{self as ir, Cond, Scalar, Type, Value};
use pxx_sema::model::{self, Members, TypeId, TypeKind, storage_range};
use pxx_sema::tree::{Binary, Compare, ExprId, ExprKind};
use smallvec::SmallVec;

use super::Lowerer;
use super::place::{Place, Use};
use crate::runtime::Runtime;

/// Up to this many ranges of constants are tested by comparing.
const MOST_COMPARED_RANGES: usize = 2;

/// A set as integers, from its first byte on.
type Chunks = SmallVec<[Value; 4]>;

fn ranges(members: &Members) -> Vec<(i128, i128)> {
    let mut ranges: Vec<(i128, i128)> = Vec::new();
    for member in members.iter().map(i128::from) {
        match ranges.last_mut() {
            Some((_, last)) if *last + 1 == member => *last = member,
            _ => ranges.push((member, member)),
        }
    }
    ranges
}

/// The offset and size of each chunk of a set of `size` bytes.
fn chunk_shapes(size: u64) -> impl Iterator<Item = (i32, Scalar)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let bytes = 1 << (size as u32 - offset).min(8).checked_ilog2()?;
        offset += bytes;
        Some(((offset - bytes) as i32, Scalar::int(bytes, false)))
    })
}

impl Lowerer<'_, '_> {
    pub(super) fn is_set(&self, ty: TypeId) -> bool {
        matches!(self.kind(ty), TypeKind::Set { .. })
    }

    /// The member that the first bit stands for, and the number of bits.
    fn set_span(&self, ty: TypeId) -> (i64, i64) {
        let TypeKind::Set { first, .. } = *self.kind(ty) else { unreachable!("it is a set") };
        (first.into(), self.model[ty].size as i64 * 8)
    }

    fn chunk_access(&self, place: Place, ty: TypeId, scalar: Scalar) -> ir::Access {
        Place { is_unaligned: place.is_unaligned || self.model[ty].align < scalar.bytes(), ..place }.access(scalar)
    }

    fn load_chunks(&mut self, place: Place, ty: TypeId) -> Chunks {
        let shapes = chunk_shapes(self.model[ty].size);
        shapes
            .map(|(at, scalar)| self.b.load(self.chunk_access(place, ty, scalar), place.base, place.offset + at))
            .collect()
    }

    /// Evaluates a set expression. Operators need no memory for their results.
    fn chunks(&mut self, id: ExprId) -> Chunks {
        let ty = self.ty(id);
        match self.expr(id).kind {
            ExprKind::Binary { op, left, right, .. } => {
                let (left, right) = self.both(left, right, Self::chunks);
                left.into_iter().zip(right).map(|(left, right)| self.combine(op, left, right)).collect()
            }
            _ if self.is_scalar(ty) => [self.value(id)][..].into(),
            _ => {
                let place = self.place(id, Use::Read);
                self.load_chunks(place, ty)
            }
        }
    }

    fn combine(&mut self, op: Binary, left: Value, right: Value) -> Value {
        match op {
            Binary::Add | Binary::Or => self.b.binary(ir::Binary::Or, left, right),
            Binary::Mul | Binary::And => self.b.binary(ir::Binary::And, left, right),
            Binary::Sub => {
                let absent = self.b.unary(ir::Unary::Not, right);
                self.b.binary(ir::Binary::And, left, absent)
            }
            _ => self.b.binary(ir::Binary::Xor, left, right),
        }
    }

    /// The value of an operator or a constructor whose type is a scalar set.
    pub(super) fn small_set(&mut self, id: ExprId) -> Value {
        let ty = self.ty(id);
        if !matches!(self.expr(id).kind, ExprKind::SetOf(_)) {
            return self.chunks(id)[0];
        }
        let place = Place::at(self.slot(ty));
        self.build_set(id, place);
        self.load(place, ty)
    }

    /// Makes the value of an operator or a constructor.
    pub(super) fn build_set(&mut self, id: ExprId, target: Place) {
        let ty = self.ty(id);
        let ExprKind::SetOf(set) = &self.expr(id).kind else {
            for ((offset, scalar), chunk) in chunk_shapes(self.model[ty].size).zip(self.chunks(id)) {
                self.b.store(self.chunk_access(target, ty, scalar), target.base, target.offset + offset, chunk);
            }
            return;
        };
        let (first, bits) = self.set_span(ty);
        let stored: Vec<u8> = set.0.stored(first as u32, self.model[ty].size).collect();
        for (offset, scalar) in chunk_shapes(self.model[ty].size) {
            let bytes = stored[offset as usize..][..scalar.bytes() as usize].iter().rev();
            let chunk = self.b.int(scalar.ty(), bytes.fold(0, |bits, &byte| bits << 8 | i64::from(byte)));
            self.b.store(self.chunk_access(target, ty, scalar), target.base, target.offset + offset, chunk);
        }
        for &(low, high) in &set.1 {
            let low = self.bit_number(low, first);
            let Some(high) = high else {
                self.change_bit(target, ty, low, true);
                continue;
            };
            let [low, high] = [low, self.bit_number(high, first)].map(|bit| self.b.resize(bit, self.pointer, true));
            let args = [self.address(target), self.b.word(bits), low, high];
            self.run(Runtime::IncludeRange, &args);
        }
    }

    fn bit_number(&mut self, element: ExprId, first: i64) -> Value {
        let value = self.value(element);
        if first == 0 { value } else { self.b.binary_const(ir::Binary::Sub, value, first) }
    }

    pub(super) fn set_member(&mut self, set: ExprId, element: ExprId, is_present: bool) {
        let bit = self.bit_number(element, self.set_span(self.ty(set)).0);
        let place = self.place(set, Use::Write);
        self.change_bit(place, self.ty(set), bit, is_present);
    }

    /// The part of a set that holds a bit, its type, and 1 or 0 as the bit exists. For one that does not, any part.
    fn find_bit(&mut self, set: Place, ty: TypeId, bit: Value) -> (Place, TypeId, Value) {
        let exists = self.b.compare_const(Cond::ULt, bit, self.set_span(ty).1);
        if self.is_scalar(ty) {
            return (set, ty, exists);
        }
        let (byte, zero) = (self.b.binary_const(ir::Binary::Shr, bit, 3), self.b.zero(self.b.ty(bit)));
        let byte = self.b.select(exists, byte, zero);
        let byte = self.b.resize(byte, self.pointer, false);
        (self.indexed(set, byte, 0, 1), TypeId::BYTE, exists)
    }

    fn shift_within(&mut self, bit: Value, part: TypeId) -> Value {
        if part == TypeId::BYTE { self.b.binary_const(ir::Binary::And, bit, 7) } else { bit }
    }

    /// A member that the set cannot hold changes nothing.
    fn change_bit(&mut self, set: Place, ty: TypeId, bit: Value, is_present: bool) {
        let (place, part, exists) = self.find_bit(set, ty, bit);
        let (old, shift) = (self.load(place, part), self.shift_within(bit, part));
        let one = self.b.resize(exists, self.b.ty(old), false);
        let mask = self.b.binary(ir::Binary::Shl, one, shift);
        let new = self.combine(if is_present { Binary::Add } else { Binary::Sub }, old, mask);
        self.store(place, part, new);
    }

    /// Bit `shift` of `bits`, where `exists` is 1.
    fn test_bit(&mut self, bits: Value, shift: Value, exists: Value) -> Value {
        let shifted = self.b.binary(ir::Binary::Shr, bits, shift);
        let shifted = self.b.resize(shifted, Type::I32, false);
        self.b.binary(ir::Binary::And, shifted, exists)
    }

    pub(super) fn is_member(&mut self, element: ExprId, set: ExprId) -> Value {
        let ty = self.ty(set);
        match &self.expr(set).kind {
            ExprKind::Constant(model::Value::Set(members)) => {
                let value = self.value(element);
                self.is_constant_member(value, self.ty(element), members)
            }
            ExprKind::SetOf(listed) => {
                let value = self.value(element);
                let constant = self.is_constant_member(value, self.ty(element), &listed.0);
                listed.1.iter().fold(constant, |found, &(low, high)| {
                    let is_listed = self.is_listed(value, self.ty(element), low, high);
                    self.b.binary(ir::Binary::Or, found, is_listed)
                })
            }
            _ => {
                let early =
                    (!self.calls(set) || self.calls(element)).then(|| self.bit_number(element, self.set_span(ty).0));
                let place = self.place(set, Use::Read);
                let bit = early.unwrap_or_else(|| self.bit_number(element, self.set_span(ty).0));
                let (place, part, exists) = self.find_bit(place, ty, bit);
                let (bits, shift) = (self.load(place, part), self.shift_within(bit, part));
                self.test_bit(bits, shift, exists)
            }
        }
    }

    fn is_listed(&mut self, value: Value, ty: TypeId, low: ExprId, high: Option<ExprId>) -> Value {
        let value = self.b.resize(value, Type::I64, self.model.is_signed(ty));
        let mut compare = |cond, bound: ExprId| {
            let limit = self.value(bound);
            let limit = self.b.resize(limit, Type::I64, self.model.is_signed(self.ty(bound)));
            self.b.compare(cond, value, limit)
        };
        let Some(high) = high else { return compare(Cond::Eq, low) };
        let (is_above, is_below) = (compare(Cond::Ge, low), compare(Cond::Le, high));
        self.b.binary(ir::Binary::And, is_above, is_below)
    }

    fn is_constant_member(&mut self, value: Value, ty: TypeId, members: &Members) -> Value {
        let most = storage_range(self.model[ty].size, self.model.is_signed(ty)).1;
        let ranges = ranges(members);
        let (Some(&(least, _)), Some(&(_, greatest))) = (ranges.first(), ranges.last()) else {
            return self.b.int(Type::I32, 0);
        };
        if ranges.len() <= MOST_COMPARED_RANGES {
            let tests: SmallVec<[Value; 2]> =
                ranges.iter().map(|&(low, high)| self.range_test(value, low, high.min(most), true)).collect();
            return if let [first, second] = tests[..] {
                self.b.binary(ir::Binary::Or, first, second)
            } else {
                tests[0]
            };
        }
        let (word_bits, exists) = (i128::from(self.word) * 8, self.range_test(value, least, greatest, true));
        if greatest - least < word_bits {
            let mask = self.b.word(members.iter().fold(0, |mask, member| mask | 1 << (i128::from(member) - least)));
            let shift = self.b.binary_const(ir::Binary::Sub, value, least as i64);
            return self.test_bit(mask, shift, exists);
        }
        let table = self.unit.literal(members.0.into(), 1);
        let (table, byte) = (self.b.address(table, 0), self.b.binary_const(ir::Binary::Shr, value, 3));
        let byte = self.b.binary_const(ir::Binary::And, byte, 31);
        let byte = self.b.resize(byte, self.pointer, false);
        let place = self.indexed(Place::at(table).within(ir::Region::Constant), byte, 0, 1);
        let (bits, shift) = (self.load(place, TypeId::BYTE), self.shift_within(value, TypeId::BYTE));
        self.test_bit(bits, shift, exists)
    }

    pub(super) fn compare_sets(&mut self, op: Compare, left: ExprId, right: ExprId) -> Value {
        let (left, right) = self.both(left, right, Self::chunks);
        match op {
            Compare::Le | Compare::Lt => self.test_empty(Binary::Sub, left, right, Cond::Eq),
            Compare::Ge | Compare::Gt => self.test_empty(Binary::Sub, right, left, Cond::Eq),
            Compare::Eq => self.test_empty(Binary::Xor, left, right, Cond::Eq),
            Compare::Ne => self.test_empty(Binary::Xor, left, right, Cond::Ne),
        }
    }

    pub(super) fn sets_are_equal(&mut self, left: Place, right: Place, ty: TypeId) -> Value {
        let (left, right) = (self.load_chunks(left, ty), self.load_chunks(right, ty));
        self.test_empty(Binary::Xor, left, right, Cond::Eq)
    }

    /// Compares `left op right` with the empty set.
    fn test_empty(&mut self, op: Binary, left: Chunks, right: Chunks, cond: Cond) -> Value {
        let mut any: Option<Value> = None;
        for (left, right) in left.into_iter().zip(right) {
            let chunk = self.combine(op, left, right);
            any = Some(any.map_or(chunk, |any| {
                let chunk = self.b.resize(chunk, self.b.ty(any), false);
                self.b.binary(ir::Binary::Or, any, chunk)
            }));
        }
        self.b.compare_const(cond, any.expect("a set has a byte"), 0)
    }

    /// A set in the layout of `ty`.
    pub(super) fn converted_set(&mut self, operand: ExprId, ty: TypeId) -> Place {
        let ((from, from_bits), (to, to_bits)) = (self.set_span(self.ty(operand)), self.set_span(ty));
        let (source, target) = (self.place(operand, Use::Read), Place::at(self.slot(ty)));
        self.clear(target, ty);
        let (start, end) = (from.max(to), (from + from_bits).min(to + to_bits));
        if start < end {
            let (source, into) = (self.moved(source, (start - from) / 8), self.moved(target, (start - to) / 8));
            let (source, into) = (self.address(source), self.address(into));
            self.b.copy(into, source, (end - start) as u32 / 8, 1);
        }
        target
    }
}
