//! Memory that an expression stands for, and reading and writing it.

use pxx_ir::{Access, Binary, Cond, Form, Region, Scalar, Type, Value};
use pxx_sema::model::{Array, Bits, StructKind, TypeId, TypeKind};
use pxx_sema::tree::{Conversion, ExprId, ExprKind};

use super::Lowerer;
use crate::passing::struct_kind;
use crate::runtime::Runtime;

#[derive(Clone, Copy)]
pub struct Place {
    pub base: Value,
    pub offset: i32,
    pub region: Region,
    pub is_unaligned: bool,
    pub bits: Option<BitField>,
}

#[derive(Clone, Copy)]
pub struct BitField {
    /// A native count of bits from the place's first byte.
    shift: Value,
    width: u8,
    /// What can be loaded to cover all the bits and nothing past their last byte, if anything can.
    cover: Option<Scalar>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Read,
    /// A counted string becomes unique first.
    Write,
}

impl Place {
    pub fn at(base: Value) -> Self {
        Self { base, offset: 0, region: Region::Any, is_unaligned: false, bits: None }
    }

    pub fn unaligned(base: Value) -> Self {
        Self { is_unaligned: true, ..Self::at(base) }
    }

    pub fn within(self, region: Region) -> Self {
        Self { region, ..self }
    }

    pub fn access(self, scalar: Scalar) -> Access {
        let form = if self.is_unaligned && scalar.bytes() > 1 { Form::Unaligned } else { Form::Plain };
        Access { scalar, region: self.region, form }
    }
}

impl Lowerer<'_, '_> {
    /// Whether an expression stands for memory that exists already.
    pub(super) fn is_place(&self, id: ExprId) -> bool {
        match self.expr(id).kind {
            ExprKind::Variable(_) | ExprKind::Deref(_) | ExprKind::Field { .. } | ExprKind::Index { .. } => true,
            ExprKind::Convert(Conversion::Reinterpret, operand) | ExprKind::After(_, operand) => self.is_place(operand),
            _ => false,
        }
    }

    /// Any other value is put in a temporary.
    pub(super) fn place(&mut self, id: ExprId, purpose: Use) -> Place {
        let expr = self.expr(id);
        match expr.kind {
            ExprKind::Variable(variable) => Place::at(self.home(variable).address),
            ExprKind::Deref(pointer) => {
                let is_instance = struct_kind(self.model, self.ty(pointer)) == Some(StructKind::Class);
                Place::at(self.value(pointer)).within(if is_instance { Region::Instance } else { Region::Any })
            }
            ExprKind::Field { base, offset, bits } => {
                let (whole, base_type) = (self.place(base, purpose), self.ty(base));
                let align = self.model[expr.ty].align;
                let mut field = self.field(whole, offset, bits);
                field.is_unaligned |=
                    offset % u64::from(align) != 0 || base_type != TypeId::VOID && self.model[base_type].align < align;
                field
            }
            ExprKind::Index { base, index, range_check } => self.element(base, index, range_check, purpose),
            ExprKind::Convert(Conversion::Reinterpret, operand)
                if !self.is_scalar(expr.ty) || self.is_place(operand) =>
            {
                self.reinterpreted(operand, expr.ty, purpose)
            }
            ExprKind::After(ref statements, value) => {
                self.statements_inside(statements);
                self.place(value, purpose)
            }
            _ if self.is_scalar(expr.ty) => {
                let value = self.value(id);
                self.spill(value, expr.ty)
            }
            _ => self.aggregate(id),
        }
    }

    pub(super) fn reinterpreted(&mut self, operand: ExprId, ty: TypeId, purpose: Use) -> Place {
        let (from, to) = (&self.model[self.ty(operand)], &self.model[ty]);
        let mut place = self.escaping(!self.model.is_managed(ty), |this| this.place(operand, purpose));
        if !self.is_place(operand) && from.size < to.size {
            let wider = Place::at(self.scratch(ty));
            self.clear(wider, ty);
            self.copy(wider, place, self.ty(operand));
            return wider;
        }
        place.is_unaligned |= from.size > 0 && from.align < to.align;
        place
    }

    pub(super) fn spill(&mut self, value: Value, ty: TypeId) -> Place {
        let place = Place::at(self.slot(ty));
        self.store(place, ty, value);
        place
    }

    pub(super) fn field(&mut self, whole: Place, offset: u64, bits: Option<Bits>) -> Place {
        let bits = bits.map(|Bits { shift, width }| {
            let bytes = (u32::from(shift) + u32::from(width)).div_ceil(8);
            let cover = bytes.is_power_of_two().then(|| Scalar::int(bytes, false));
            BitField { shift: self.b.word(shift.into()), width, cover }
        });
        Place { bits, ..self.moved(whole, offset as i64) }
    }

    pub(super) fn moved(&mut self, place: Place, bytes: i64) -> Place {
        match i32::try_from(bytes.wrapping_add(place.offset.into())) {
            Ok(offset) => Place { offset, ..place },
            Err(_) => Place { base: self.b.offset(place.base, bytes), ..place },
        }
    }

    /// The element of `size` bytes at `index`, where the one at `start` has the index `low`.
    pub(super) fn indexed(&mut self, start: Place, index: Value, low: i64, size: u64) -> Place {
        let size = size as i64;
        if let Some(index) = self.b.function.as_const(index) {
            return self.moved(start, index.wrapping_sub(low).wrapping_mul(size));
        }
        let bytes = if size == 1 { index } else { self.b.binary_const(Binary::Mul, index, size) };
        let base = self.b.binary(Binary::Add, start.base, bytes);
        self.moved(Place { base, ..start }, low.wrapping_mul(size).wrapping_neg())
    }

    pub(super) fn array_element(&mut self, start: Place, array: &Array, index: Value) -> Place {
        let Some(width) = array.bits else {
            return self.indexed(start, index, array.low, self.model[array.element].size);
        };
        let position = self.b.binary_const(Binary::Sub, index, array.low);
        let bit = self.b.binary_const(Binary::Mul, position, width.into());
        let (byte, shift) = (self.b.binary_const(Binary::Sar, bit, 3), self.b.binary_const(Binary::And, bit, 7));
        let cover = width.is_power_of_two().then(|| Scalar::int(u32::from(width).div_ceil(8), false));
        Place { bits: Some(BitField { shift, width, cover }), ..self.indexed(start, byte, 0, 1) }
    }

    fn element(&mut self, base: ExprId, index: ExprId, range_check: bool, purpose: Use) -> Place {
        // A call in the index may move the elements.
        let early = (self.calls(index) && !self.calls(base)).then(|| self.value(index));
        let position = |this: &mut Self| early.unwrap_or_else(|| this.value(index));
        if let TypeKind::Array(array) = self.kind(self.ty(base)) {
            let (start, index) = (self.place(base, purpose), position(self));
            if range_check {
                let count = self.b.word(array.len as i64);
                self.check_index(index, array.low, count);
            }
            return self.array_element(start, array, index);
        }
        let (elements, index) = (self.elements(base, purpose), position(self));
        if range_check {
            let count = self.element_count(&elements);
            self.check_index(index, elements.low, count);
        }
        self.indexed(elements.start, index, elements.low, elements.size)
    }

    pub(super) fn check_index(&mut self, index: Value, low: i64, count: Value) {
        let position = if low == 0 { index } else { self.b.binary_const(Binary::Sub, index, low) };
        let is_outside = self.b.compare(Cond::UGe, position, count);
        self.fail_if(is_outside, Runtime::RangeError);
    }

    pub(super) fn address(&mut self, place: Place) -> Value {
        self.b.offset(place.base, place.offset.into())
    }

    /// The address of a value. One that is only read may be a copy.
    pub(super) fn address_for(&mut self, id: ExprId, purpose: Use) -> Value {
        let mut place = self.place(id, purpose);
        if place.bits.is_some() && purpose == Use::Read {
            let value = self.load(place, self.ty(id));
            place = self.spill(value, self.ty(id));
        }
        self.address(place)
    }

    #[inline]
    pub(super) fn load(&mut self, place: Place, ty: TypeId) -> Value {
        let scalar = self.scalar(ty);
        match place.bits {
            None if self.counted(ty).is_some() && !place.is_unaligned => {
                self.b.load(Access { form: Form::Reference, ..place.access(scalar) }, place.base, place.offset)
            }
            None => self.b.load(place.access(scalar), place.base, place.offset),
            Some(bits) => self.load_bits(place, bits, scalar, self.model.is_signed(ty)),
        }
    }

    #[inline]
    pub(super) fn store(&mut self, place: Place, ty: TypeId, value: Value) {
        match place.bits {
            None => self.b.store(place.access(self.scalar(ty)), place.base, place.offset, value),
            Some(bits) => self.store_bits(place, bits, value),
        }
    }

    fn load_bits(&mut self, place: Place, bits: BitField, scalar: Scalar, is_signed: bool) -> Value {
        let low_bits = if let Some(cover) = bits.cover {
            let all = self.b.load(Place { is_unaligned: true, ..place }.access(cover), place.base, place.offset);
            self.b.binary(Binary::Shr, all, bits.shift)
        } else {
            let (address, width) = (self.address(place), self.b.word(bits.width.into()));
            self.call_runtime(Runtime::GetBits, &[address, bits.shift, width], Type::I64)
        };
        let unused = i64::from(self.b.ty(low_bits).bits()) - i64::from(bits.width);
        let high_bits = self.b.binary_const(Binary::Shl, low_bits, unused);
        let value = self.b.binary_const(if is_signed { Binary::Sar } else { Binary::Shr }, high_bits, unused);
        self.b.resize(value, scalar.ty(), is_signed)
    }

    fn store_bits(&mut self, place: Place, bits: BitField, value: Value) {
        let Some(cover) = bits.cover else {
            let (address, width) = (self.address(place), self.b.word(bits.width.into()));
            let value = self.b.resize(value, Type::I64, true);
            return self.run(Runtime::SetBits, &[address, bits.shift, width, value]);
        };
        let access = Place { is_unaligned: true, ..place }.access(cover);
        let (old, value) = (self.b.load(access, place.base, place.offset), self.b.resize(value, cover.ty(), true));
        let ones = self.b.int(cover.ty(), (u64::MAX >> (64 - bits.width)) as i64);
        let (mask, new) = (self.b.binary(Binary::Shl, ones, bits.shift), self.b.binary(Binary::Shl, value, bits.shift));
        let difference = self.b.binary(Binary::Xor, old, new);
        let changes = self.b.binary(Binary::And, difference, mask);
        let merged = self.b.binary(Binary::Xor, old, changes);
        self.b.store(access, place.base, place.offset, merged);
    }

    /// Copies bytes, and changes no count.
    pub(super) fn copy(&mut self, target: Place, source: Place, ty: TypeId) {
        let align = if target.is_unaligned || source.is_unaligned { 1 } else { self.model[ty].align };
        let (size, target, source) = (self.small(self.model[ty].size), self.address(target), self.address(source));
        if size > 0 {
            self.b.copy(target, source, size, align);
        }
    }

    pub(super) fn clear(&mut self, target: Place, ty: TypeId) {
        let align = if target.is_unaligned { 1 } else { self.model[ty].align };
        let (size, target) = (self.small(self.model[ty].size), self.address(target));
        if size > 0 {
            self.b.clear(target, size, align);
        }
    }
}
