//! Loads, stores and block copies. No access promises any alignment.

use pxx_base::Id;
use pxx_ir::{Inst, Scalar, Type, Value};
use pxx_link::wasm::{Link, at_offset};
use wasm_encoder::MemArg;

use super::Writer;
use crate::values::LONGEST_UNROLLED;

/// An instruction adds its offset without wrapping, and the IR wraps. They agree up to here, as nothing lies lower.
const LARGEST_OFFSET: i32 = 4096;

/// Cuts a run of bytes into the fewest pieces that do not overlap, each with its offset.
fn pieces(bytes: u32) -> impl Iterator<Item = (i32, Scalar)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let piece = 1 << (bytes - offset).min(16).checked_ilog2()?;
        offset += piece;
        Some(((offset - piece) as i32, if piece == 16 { Scalar::V128 } else { Scalar::int(piece, false) }))
    })
}

impl Writer<'_> {
    pub(super) fn add_constant(&mut self, bytes: i32) {
        if bytes != 0 {
            self.code().i32_const(bytes).i32_add();
        }
    }

    /// Pushes a base, and returns what an instruction must add to it.
    pub(super) fn address(&mut self, address: Value, offset: i32) -> MemArg {
        let (offset, largest) = match self.function[address] {
            Inst::SlotAddress(slot, start) => {
                let base = self.frame.base;
                self.code().local_get(base);
                (start.wrapping_add(offset).wrapping_add_unsigned(self.frame.slots[slot]), i32::MAX)
            }
            Inst::Address(symbol, start) => {
                self.link(Link::Address(symbol.index() as u32, start.wrapping_add(offset)));
                (0, 0)
            }
            _ => {
                self.push(address);
                (offset, LARGEST_OFFSET)
            }
        };
        let folded = if (0..=largest).contains(&offset) { offset } else { 0 };
        self.add_constant(offset - folded);
        at_offset(folded as u64)
    }

    pub(super) fn load(&mut self, scalar: Scalar, ty: Type, address: Value, offset: i32) {
        let (place, mut code) = (self.address(address, offset), self.code());
        match scalar {
            Scalar::U8 => code.i32_load8_u(place),
            Scalar::S8 => code.i32_load8_s(place),
            Scalar::U16 => code.i32_load16_u(place),
            Scalar::S16 => code.i32_load16_s(place),
            Scalar::U32 | Scalar::S32 => code.i32_load(place),
            Scalar::I64 => code.i64_load(place),
            Scalar::F32 => code.f32_load(place),
            Scalar::F64 => code.f64_load(place),
            Scalar::F80 | Scalar::V128 => code.v128_load(place),
            Scalar::V256 => panic!("WebAssembly has no vectors this wide"),
        };
        match ty {
            Type::I64 if scalar.is_signed() => _ = code.i64_extend_i32_s(),
            Type::I64 if scalar != Scalar::I64 => _ = code.i64_extend_i32_u(),
            _ => {}
        }
    }

    /// The base and a value of this type are on the operand stack.
    pub(super) fn store(&mut self, scalar: Scalar, ty: Type, place: MemArg) {
        let mut code = self.code();
        if ty == Type::I64 && scalar != Scalar::I64 {
            code.i32_wrap_i64();
        }
        match scalar {
            Scalar::U8 | Scalar::S8 => code.i32_store8(place),
            Scalar::U16 | Scalar::S16 => code.i32_store16(place),
            Scalar::U32 | Scalar::S32 => code.i32_store(place),
            Scalar::I64 => code.i64_store(place),
            Scalar::F32 => code.f32_store(place),
            Scalar::F64 => code.f64_store(place),
            Scalar::F80 | Scalar::V128 => code.v128_store(place),
            Scalar::V256 => panic!("WebAssembly has no vectors this wide"),
        };
    }

    pub(super) fn copy(&mut self, target: Value, source: Value, size: u32) {
        if size > LONGEST_UNROLLED {
            self.push_all(&[target, source]);
            self.code().i32_const(size as i32).memory_copy(0, 0);
            return;
        }
        for (offset, scalar) in pieces(size) {
            let place = self.address(target, offset);
            self.load(scalar, scalar.ty(), source, offset);
            self.store(scalar, scalar.ty(), place);
        }
    }

    pub(super) fn clear(&mut self, target: Value, size: u32) {
        if size > LONGEST_UNROLLED {
            self.push(target);
            self.code().i32_const(0).i32_const(size as i32).memory_fill(0);
            return;
        }
        for (offset, scalar) in pieces(size) {
            let place = self.address(target, offset);
            match scalar {
                Scalar::V128 => _ = self.code().i32_const(0).i32x4_splat(),
                _ => self.constant(scalar.ty(), 0),
            }
            self.store(scalar, scalar.ty(), place);
        }
    }
}
