//! Writes the instructions of each [`Op`], now that its operands have places.

mod frame;
mod memory;

use pxx_codegen::{Assembler, Frame, Label, Move, Operand, Place, Reference, Reg};
use pxx_ir::{Function, Inst, Intrinsic, Scalar, Unary, Value};
use smallvec::SmallVec;

use crate::encode::{Address, Encoder, Transfer};
use crate::instructions::{self, Alu, CALL_REGISTER, Cc, Extension, FLOAT_CONTROL, JUMP_TO_REGISTER};
use crate::op::{Op, Test};
use crate::registers::{CALLEE, SCRATCH, SP, VECTOR_SCRATCH, View, ZERO, is_vector};
pub use frame::unwind_frame;

pub struct Emitter<'a, 's> {
    out: Encoder<'a, 's>,
    frame: &'a Frame,
    operands: std::slice::Iter<'a, Operand>,
}

impl<'a, 's> Emitter<'a, 's> {
    #[inline]
    pub fn new(assembler: &'a mut Assembler<'s>, frame: &'a Frame, operands: &'a [Operand]) -> Self {
        Emitter { out: Encoder(assembler), frame, operands: operands.iter() }
    }

    #[inline]
    fn next(&mut self) -> Reg {
        match self.operands.next().map(|operand| operand.place) {
            Some(Place::Reg(reg)) => reg,
            _ => panic!("selection asked for a register"),
        }
    }

    #[inline]
    fn rest(&mut self) -> SmallVec<[Reg; 4]> {
        (0..self.operands.len()).map(|_| self.next()).collect()
    }

    pub fn op(&mut self, op: &Op) {
        match *op {
            Op::Nothing => {}
            Op::Plain(plain) => self.out.plain(plain),
            Op::Compute(instruction) => {
                let regs = self.rest();
                self.out.compute(instruction, &regs);
            }
            Op::ComputeFromZero(instruction) => {
                let regs = [self.next(), ZERO, self.next()];
                self.out.compute(instruction, &regs);
            }
            Op::Transfer(transfer, memory) => {
                let reg = self.next();
                self.access(transfer, reg, memory);
            }
            Op::StoreZero(transfer, memory) => self.access(transfer, ZERO, memory),
            Op::AddressOf(memory) => {
                let (result, (base, offset)) = (self.next(), self.locate(memory));
                self.out.add(result, base, offset, SCRATCH[0]);
            }
            Op::Set(test) => {
                let (result, cc) = (self.next(), self.set_flags(test));
                self.out.compute(instructions::set(cc), &[result]);
            }
            Op::Select(view, test) => {
                let (regs, cc) = ([self.next(), self.next(), self.next()], self.set_flags(test));
                self.out.compute(instructions::select(view, cc), &regs);
            }
            Op::Copy(target, source, bytes) => self.move_block(target, Some(source), bytes),
            Op::Clear(target, bytes) => self.move_block(target, None, bytes),
            Op::CopyBytes => self.move_run(true),
            Op::FillBytes => self.move_run(false),
            Op::ByteMask => self.byte_mask(),
            Op::Atomic(intrinsic, view) => self.atomic(intrinsic, view),
            Op::ThreadAddress(symbol) => {
                let result = self.next();
                self.out.thread_address(result, symbol);
            }
            Op::GetFloatControl => {
                let result = self.next();
                self.out.read_special(result, FLOAT_CONTROL);
            }
            Op::SetFloatControl => {
                let word = self.next();
                self.out.write_special(FLOAT_CONTROL, word);
            }
            Op::GrowStack => {
                let bytes = self.next();
                self.out.compute(Alu::SUB.extended(Extension::None, 0), &[SP, SP, bytes]);
            }
            Op::Call(Some(callee)) => self.out.call(callee),
            Op::Call(None) => self.out.through(CALL_REGISTER, CALLEE),
            Op::Return => self.epilogue(),
            Op::Branch(_) | Op::BranchOnZero(..) | Op::Switch => panic!("an exit needs its labels"),
        }
    }

    fn set_flags(&mut self, Test(instruction, cc): Test) -> Cc {
        let sources = self.rest();
        self.out.test(instruction, &sources);
        cc
    }

    pub fn branch(&mut self, op: &Op, when: bool, to: Label) {
        match *op {
            Op::Branch(test) => {
                let cc = self.set_flags(test);
                self.out.jump_if(if when { cc } else { cc.negated() }, to);
            }
            Op::BranchOnZero(view, holds) => {
                let tested = self.next();
                self.out.jump_on_zero(view, tested, holds == when, to);
            }
            _ => panic!("a branch was selected as {op:?}"),
        }
    }

    pub fn switch(&mut self, table: Reference) {
        let (base, index) = (SCRATCH[0], self.next());
        self.out.address(base, table, 0);
        let entry = Address::Indexed { base, index, extension: Extension::None, is_scaled: true };
        self.out.transfer(Transfer::whole(true, base, 8), base, entry);
        self.out.through(JUMP_TO_REGISTER, base);
    }

    /// Gives each byte the weight of its bit, and adds neighbours until two bytes are left.
    fn byte_mask(&mut self) {
        let (result, bytes, sums) = (self.next(), self.next(), VECTOR_SCRATCH[0]);
        self.out.constant(SCRATCH[0], 0x8040_2010_0804_0201);
        self.out.compute(instructions::splat(Scalar::I64, View::X), &[sums, SCRATCH[0]]);
        self.out.compute(instructions::lanes(pxx_ir::Binary::And, Scalar::U8), &[sums, sums, bytes]);
        (0..3).for_each(|_| self.out.compute(instructions::add_byte_pairs(), &[sums; 3]));
        self.out.compute(instructions::first_two_bytes(), &[result, sums]);
    }

    fn atomic(&mut self, intrinsic: Intrinsic, view: View) {
        let (old, address, mut new) = (self.next(), self.next(), self.next());
        let (again, done) = (self.out.0.label(), self.out.0.label());
        self.out.0.bind(again);
        self.out.load_exclusive(view, old, address);
        if intrinsic == Intrinsic::AtomicAdd {
            self.out.compute(Alu::ADD.plain(view), &[SCRATCH[0], old, new]);
            new = SCRATCH[0];
        } else if intrinsic == Intrinsic::AtomicCompareExchange {
            let expected = self.next();
            self.out.test(Alu::SUBS.plain(view), &[old, expected]);
            self.out.jump_if(Cc::NOT_EQUAL, done);
        }
        self.out.store_exclusive(view, SCRATCH[1], new, address);
        self.out.jump_on_zero(View::W, SCRATCH[1], false, again);
        self.out.0.bind(done);
    }

    pub fn step(&mut self, function: &Function, Move { to, from, .. }: Move) {
        let bytes = if matches!(to, Place::Spill(_)) || matches!(from, Place::Spill(_)) { 8 } else { 16 };
        let carrier = match (to, from) {
            (_, Place::Reg(reg)) | (Place::Reg(reg), _) => reg,
            (_, Place::Constant(_)) => SCRATCH[1],
            _ => VECTOR_SCRATCH[0],
        };
        match from {
            Place::Reg(_) => {}
            Place::Constant(constant) => self.make_constant(function, carrier, constant),
            Place::Spill(spill) | Place::VectorSpill(spill) => self.transfer_spill(true, carrier, spill, bytes),
        }
        match to {
            Place::Reg(to) => self.out.copy(to, carrier),
            Place::Spill(spill) | Place::VectorSpill(spill) => self.transfer_spill(false, carrier, spill, bytes),
            Place::Constant(_) => panic!("a constant is never written"),
        }
    }

    fn transfer_spill(&mut self, is_load: bool, reg: Reg, spill: u32, bytes: u8) {
        let transfer = Transfer::whole(is_load, reg, if is_vector(reg) { bytes } else { 8 });
        self.transfer_at(transfer, reg, self.in_frame(self.frame.spill_offset(spill)));
    }

    fn make_constant(&mut self, function: &Function, to: Reg, constant: Value) {
        let ty = function.ty(constant);
        match function[constant] {
            Inst::Const(0) if is_vector(to) => self.out.compute(instructions::clear_vector(), &[to]),
            Inst::Const(bits) if is_vector(to) => {
                self.out.constant(SCRATCH[0], ty.unsigned(bits));
                self.out.compute(instructions::unary(Unary::Bitcast, View::Low(8), View::X), &[to, SCRATCH[0]]);
            }
            Inst::Const(bits) => self.out.constant(to, ty.unsigned(bits)),
            Inst::Address(symbol, offset) => self.out.address(to, Reference::Symbol(symbol), offset),
            Inst::SlotAddress(slot, offset) => {
                let (base, start) = self.in_frame(self.frame.slot_offset(slot));
                self.out.add(to, base, start + i64::from(offset), to);
            }
            inst => panic!("{inst:?} has no register"),
        }
    }
}
