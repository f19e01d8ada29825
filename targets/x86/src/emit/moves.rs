//! The register allocator's moves.

use pxx_codegen::{Move, Place, Reference, Reg};
use pxx_ir::{Function, Inst, Value};

use super::Emitter;
use crate::encode::{Address, Immediate, Rm, Size};
use crate::opcodes;
use crate::registers::{RAX, is_xmm};
use crate::vex::Form;

impl Emitter<'_, '_> {
    #[inline]
    pub(super) fn rm_of(&self, place: Place) -> Rm {
        match place {
            Place::Reg(reg) => Rm::Reg(reg),
            Place::Spill(spill) | Place::VectorSpill(spill) => {
                Rm::Memory(self.in_frame(self.frame.spill_offset(spill)))
            }
            Place::Constant(_) => panic!("selection left a constant as an operand"),
        }
    }

    /// Leaves the flags alone.
    #[inline]
    pub(super) fn copy_to(&mut self, to: Reg, from: Rm, size: Size) {
        match from {
            Rm::Reg(from) if from == to => {}
            _ if size == Size::Wide => self.out.vex(&opcodes::MOVUPS_LOAD, Form::Load(to, size, from, size)),
            Rm::Reg(from) if is_xmm(to) => self.out.load(&opcodes::MOVAPS, Size::Vector, to, from),
            Rm::Reg(from) => self.out.store(&opcodes::MOV_STORE, size, to, from),
            _ if size == Size::Vector => self.out.load(&opcodes::MOVUPS_LOAD, size, to, from),
            _ if is_xmm(to) => self.out.load(size.pick(&opcodes::FLOAT_LOAD), size, to, from),
            _ => self.out.load(&opcodes::MOV_LOAD, size, to, from),
        }
    }

    pub(super) fn store_register(&mut self, size: Size, address: Address, reg: Reg) {
        let opcode = match size {
            Size::Wide => return self.out.vex(&opcodes::MOVUPS_STORE, Form::Store(address.into(), reg)),
            Size::Vector => &opcodes::MOVUPS_STORE,
            _ if is_xmm(reg) => size.pick(&opcodes::FLOAT_STORE),
            _ => &opcodes::MOV_STORE,
        };
        self.out.store(opcode, size, address, reg);
    }

    pub fn step(&mut self, function: &Function, Move { to, from, is_wide }: Move) {
        let is_narrow = |place| matches!(place, Place::Spill(_));
        let size = match (to, from) {
            _ if is_wide => Size::Wide,
            (Place::Reg(reg), _) | (_, Place::Reg(reg)) if !is_xmm(reg) => self.out.word(),
            _ if is_narrow(to) || is_narrow(from) => Size::Qword,
            _ => Size::Vector,
        };
        match (self.rm_of(to), from) {
            (Rm::Reg(to), Place::Constant(constant)) => self.make_constant(function, to, constant),
            (Rm::Memory(to), Place::Constant(constant)) => self.store_constant(function, to, constant),
            (Rm::Reg(to), _) => self.copy_to(to, self.rm_of(from), size),
            (Rm::Memory(to), Place::Reg(from)) => self.store_register(size, to, from),
            (Rm::Memory(to), _) => {
                self.copy_to(self.scratch(), self.rm_of(from), size);
                self.store_register(size, to, self.scratch());
            }
        }
    }

    fn make_constant(&mut self, function: &Function, to: Reg, constant: Value) {
        let ty = function.ty(constant);
        let address = match function[constant] {
            Inst::Const(0) => return self.out.zero(to),
            Inst::Const(bits) if is_xmm(to) => {
                let literal = self.literal(ty.unsigned(bits).into(), 8);
                return self.copy_to(to, literal.into(), Size::Qword);
            }
            Inst::Const(bits) => return self.out.constant(to, ty.unsigned(bits) as i64),
            Inst::Address(symbol, offset) => Address::of(Reference::Symbol(symbol), offset),
            Inst::SlotAddress(slot, offset) => self.in_frame(self.frame.slot_offset(slot)).plus(offset as u32),
            inst => panic!("{inst:?} has no register"),
        };
        self.out.load(&opcodes::LEA, self.out.word(), to, address);
    }

    fn store_constant(&mut self, function: &Function, to: Address, constant: Value) {
        let word = self.out.word();
        match function.as_const(constant).map(|bits| (bits, i32::try_from(bits))) {
            Some((_, Ok(small))) if function.ty(constant).bytes() <= word.bytes() => {
                self.out.immediate(&opcodes::MOV_IMMEDIATE, word, to, Immediate(small, 4))
            }
            Some((bits, _)) => {
                let literal = self.literal((bits as u64).into(), 8);
                self.copy_to(self.scratch(), literal.into(), Size::Qword);
                self.store_register(Size::Qword, to, self.scratch());
            }
            None => {
                self.out.load(word.pick(&opcodes::BITS_TO_XMM), word, self.scratch(), RAX);
                self.make_constant(function, RAX, constant);
                self.store_register(word, to, RAX);
                self.out.store(word.pick(&opcodes::BITS_FROM_XMM), word, RAX, self.scratch());
            }
        }
    }
}
