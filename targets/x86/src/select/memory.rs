//! Loads, stores and block copies.

use pxx_codegen::{Reg, RegSet, Role};
use pxx_ir::{Access, Inst, Scalar, Type, Unary, Value};

use super::Chooser;
use super::addresses::Place;
use super::integers::alu_of;
use crate::encode::Size;
use crate::op::{Op, Source};
use crate::opcodes::{self, Plain};
use crate::registers::{RAX, RCX, RDI, RSI};

/// Above this, a string instruction is worth its slow start.
const LONGEST_UNROLLED: u32 = 256;

impl Chooser<'_, '_> {
    pub(super) fn load(&mut self, result: Value, scalar: Scalar, address: Value, offset: i32) {
        self.load_from(result, scalar, self.place(address, offset));
    }

    pub(super) fn load_from(&mut self, result: Value, scalar: Scalar, place: Place) {
        if self.is_pair(result) {
            return (0..)
                .zip(self.0.halves(result))
                .for_each(|(at, half)| self.load_from(half, Scalar::U32, place.plus(4 * at)));
        }
        self.0.operand(result, Role::Def);
        let memory = self.use_place(place);
        self.0.emit(Op::Load(scalar, self.size(result), Source::Memory(memory)));
    }

    pub(super) fn store(&mut self, access: Access, [address, mut stored]: [Value; 2], offset: i32) {
        let (size, place) = (Size::of_bytes(access.scalar.bytes()), self.place(address, offset));
        if let (Inst::Unary(Unary::Truncate, wide), true) = (self.def(stored), self.0.can_absorb(stored)) {
            stored = wide;
        }
        if let Inst::Binary(op, [left, right]) = self.def(stored)
            && let Some(alu) = alu_of(op).filter(|_| self.ty(stored).is_int() && self.0.can_absorb(stored))
        {
            let reloads = |value| {
                matches!(self.def(value), Inst::Load(other, from, at)
                    if other.scalar.bytes() == access.scalar.bytes() && self.0.can_absorb(value) && self.place(from, at) == place)
            };
            let change = if reloads(left) { Some(right) } else { (op.commutes() && reloads(right)).then_some(left) };
            if let Some(change) = change {
                let (memory, source) = (self.use_place(place), self.reg_or_immediate(change));
                return self.0.emit(Op::AluToMemory(alu, size, memory, source));
            }
        }
        self.store_to(size, place, stored);
    }

    pub(super) fn store_to(&mut self, size: Size, place: Place, stored: Value) {
        if self.is_pair(stored) {
            return (0..)
                .zip(self.0.halves(stored))
                .for_each(|(at, half)| self.store_to(Size::Dword, place.plus(4 * at), half));
        }
        let source = if size.bytes() > self.word().bytes() { Self::reg } else { Self::reg_or_immediate };
        let (memory, source) = (self.use_place(place), source(self, stored));
        self.0.emit(Op::Store(size, memory, source));
    }

    /// A value that holds the address.
    pub(super) fn address_of(&mut self, place: Place) -> Value {
        let address = self.temporary(self.0.function.pointer, Role::Def);
        let memory = self.use_place(place);
        self.0.emit(Op::Lea(self.word(), memory));
        address
    }

    fn word_constant(&mut self, value: u32) -> Value {
        self.0.function.constant(self.0.function.pointer, value.into())
    }

    pub(super) fn copy(&mut self, target: Place, source: Place, bytes: u32) {
        if bytes > LONGEST_UNROLLED {
            let args = [self.address_of(target), self.address_of(source), self.word_constant(bytes)];
            return self.copy_bytes(args);
        }
        let (target, source) = (self.use_place(target), self.use_place(source));
        if !bytes.is_multiple_of(4) {
            // On i386 it must have a low byte.
            self.temporary(self.0.function.pointer, if self.is_i386() { Role::DefIn(RAX) } else { Role::DefEarly });
        }
        self.0.emit(Op::Copy(target, source, bytes));
    }

    pub(super) fn clear(&mut self, address: Value, bytes: u32) {
        if bytes > LONGEST_UNROLLED {
            let args = [address, self.0.function.zero(Type::I32), self.word_constant(bytes)];
            return self.fill_bytes(args);
        }
        let target = self.memory(address, 0);
        self.0.emit(Op::Clear(target, bytes));
    }

    pub(super) fn copy_bytes(&mut self, args: [Value; 3]) {
        self.string_instruction(&opcodes::REP_MOVSB, args, [RDI, RSI, RCX]);
    }

    pub(super) fn fill_bytes(&mut self, args: [Value; 3]) {
        self.string_instruction(&opcodes::REP_STOSB, args, [RDI, RAX, RCX]);
    }

    fn string_instruction(&mut self, plain: &'static Plain, args: [Value; 3], regs: [Reg; 3]) {
        args.into_iter().zip(regs).for_each(|(arg, reg)| self.0.operand(arg, Role::UseIn(reg)));
        self.0.clobber(RegSet::of(&regs));
        self.0.emit(Op::Plain(plain));
    }
}
