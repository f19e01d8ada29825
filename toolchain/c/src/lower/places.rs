//! Where values lie, and loading and storing them. The value of a struct is its address.

use pxx_ir::{Access, Binary, Form, Region, Scalar, Type, Value};

use super::function::Lowerer;
use crate::records::{Bits, Position};
use crate::tree::*;
use crate::types::Ty;

#[derive(Clone, Copy)]
pub struct Place {
    base: Value,
    position: Position,
    ty: Ty,
}

impl Place {
    pub fn plain(base: Value, ty: Ty) -> Place {
        Place { base, position: Position::default(), ty }
    }

    pub fn at(self, offset: u64) -> Place {
        Place { position: Position { offset, ..self.position }, ..self }
    }
}

impl Lowerer<'_, '_, '_> {
    /// Also for a struct that is no variable.
    pub fn place(&mut self, id: ExprId) -> Place {
        let Expr { ref kind, ty, .. } = self.tree.exprs[id];
        let base = match *kind {
            ExprKind::Local(local) => self.local_address(local),
            ExprKind::Global(global) => {
                let symbol = self.unit.symbol(global);
                if self.tree.globals[global].is_thread_local {
                    self.b.thread_address(symbol)
                } else {
                    self.b.address(symbol, 0)
                }
            }
            ExprKind::Deref(pointer) => {
                let position = Position { is_unaligned: self.is_packed(pointer), ..Position::default() };
                return Place { base: self.value(pointer), position, ty };
            }
            ExprKind::Member(whole, position) => {
                let whole = self.place(whole);
                return Place { base: whole.base, position: whole.position.then(position), ty };
            }
            ExprKind::After(steps, place) => {
                self.statement(steps);
                return self.place(place);
            }
            _ => self.value(id),
        };
        Place::plain(base, ty)
    }

    /// Whether a pointer or a place is visibly part of a packed member, as an element of an array there is.
    fn is_packed(&self, id: ExprId) -> bool {
        match self.tree.exprs[id].kind {
            ExprKind::Member(whole, position) => position.is_unaligned || self.is_packed(whole),
            ExprKind::Binary(_, inner, _) | ExprKind::AddressOf(inner) | ExprKind::Deref(inner) => {
                self.is_packed(inner)
            }
            _ => false,
        }
    }

    pub fn address(&mut self, place: Place) -> Value {
        self.b.offset(place.base, place.position.offset as i64)
    }

    fn access(&self, place: Place, scalar: Scalar) -> Access {
        let region = if place.ty.qualifiers.is_volatile { Region::Volatile } else { Region::Any };
        Access {
            scalar,
            region,
            form: if place.position.is_unaligned && scalar.bytes() > 1 { Form::Unaligned } else { Form::Plain },
        }
    }

    pub fn load(&mut self, place: Place) -> Value {
        let Some(scalar) = self.types.scalar(place.ty) else { return self.aligned_address(place) };
        match place.position.bits {
            None => self.b.load(self.access(place, scalar), place.base, place.position.offset as i32),
            Some(bits) => {
                let unit = self.load_unit(place, bits, scalar);
                self.extract(unit, bits, place.ty)
            }
        }
    }

    /// A struct in a packed one is copied out, as what reads it next expects it to be aligned.
    fn aligned_address(&mut self, place: Place) -> Value {
        let address = self.address(place);
        let Some(size @ 1..) = self.types.size(place.ty).filter(|_| place.position.is_unaligned) else {
            return address;
        };
        let copy = self.temporary(place.ty, 1);
        self.b.copy(copy, address, size as u32, 1);
        copy
    }

    /// Returns what the place then holds.
    pub fn store(&mut self, place: Place, value: Value) -> Value {
        let offset = place.position.offset as i32;
        match (self.types.scalar(place.ty), place.position.bits) {
            (Some(scalar), None) => self.b.store(self.access(place, scalar), place.base, offset, value),
            (Some(scalar), Some(bits)) => {
                self.store_bits(place, bits, scalar, value);
                return self.extract(value, Bits { shift: 0, ..bits }, place.ty);
            }
            (None, _) if let Some(size @ 1..) = self.types.size(place.ty) => {
                let (target, align) =
                    (self.address(place), if place.position.is_unaligned { 1 } else { self.types.align(place.ty) });
                self.b.copy(target, value, size as u32, align);
            }
            (None, _) => {}
        }
        value
    }

    /// The offsets and sizes of the accesses that reach a bit-field.
    fn pieces(place: Place, bits: Bits, scalar: Scalar) -> impl Iterator<Item = (i32, Scalar)> {
        let count = if place.position.is_unaligned { (bits.shift + bits.width).div_ceil(8) } else { 1 };
        (0..count as i32).map(move |byte| (byte, if place.position.is_unaligned { Scalar::U8 } else { scalar }))
    }

    fn load_unit(&mut self, place: Place, bits: Bits, scalar: Scalar) -> Value {
        let ty = if bits.shift + bits.width > 32 { Type::I64 } else { scalar.ty() };
        let mut unit = None;
        for (byte, piece) in Self::pieces(place, bits, scalar) {
            let loaded = self.b.load(self.access(place, piece), place.base, place.position.offset as i32 + byte);
            let loaded = self.b.resize(loaded, ty, false);
            unit = Some(unit.map_or(loaded, |lower| {
                let moved = self.b.binary_const(Binary::Shl, loaded, 8 * i64::from(byte));
                self.b.binary(Binary::Or, lower, moved)
            }));
        }
        unit.expect("a bit-field has a bit")
    }

    fn extract(&mut self, unit: Value, Bits { shift, width }: Bits, ty: Ty) -> Value {
        let (size, is_signed) = (self.b.ty(unit).bits(), self.types.is_signed(ty));
        let top = self.b.binary_const(Binary::Shl, unit, (size - shift - width).into());
        let value = self.b.binary_const(if is_signed { Binary::Sar } else { Binary::Shr }, top, (size - width).into());
        self.b.resize(value, self.types.scalar(ty).expect("it is an integer").ty(), is_signed)
    }

    fn store_bits(&mut self, place: Place, bits: Bits, scalar: Scalar, value: Value) {
        let (old, mask) = (self.load_unit(place, bits, scalar), (u64::MAX >> (64 - bits.width) << bits.shift) as i64);
        let value = self.b.resize(value, self.b.ty(old), false);
        let moved = self.b.binary_const(Binary::Shl, value, bits.shift.into());
        let (own, others) =
            (self.b.binary_const(Binary::And, moved, mask), self.b.binary_const(Binary::And, old, !mask));
        let unit = self.b.binary(Binary::Or, own, others);
        for (byte, piece) in Self::pieces(place, bits, scalar) {
            let part = if byte == 0 { unit } else { self.b.binary_const(Binary::Shr, unit, 8 * i64::from(byte)) };
            self.b.store(self.access(place, piece), place.base, place.position.offset as i32 + byte, part);
        }
    }
}
