//! Writes the instructions of each [`Op`], now that its operands have places.

mod conditions;
mod frame;
mod memory;
mod moves;

use pxx_codegen::{Frame, Literal, Operand, Reference, Reg};
use pxx_ir::Symbol;

use crate::encode::{Address, Encoder, Immediate, Origin, Rm, Size};
use crate::op::{Memory, Op, Source};
use crate::opcodes::{self, Alu, Cc, Opcode, Shift};
use crate::registers::{RBP, RDX, RSP, is_xmm};
use crate::vex::Form;
pub use frame::unwind_frame;

pub struct Emitter<'a, 's> {
    out: Encoder<'a, 's>,
    frame: &'a Frame,
    operands: std::slice::Iter<'a, Operand>,
}

/// A [`Source`] with its operands.
#[derive(Clone, Copy)]
enum Input {
    Rm(Rm),
    Immediate(i32),
}

impl<'a, 's> Emitter<'a, 's> {
    #[inline]
    pub fn new(out: Encoder<'a, 's>, frame: &'a Frame, operands: &'a [Operand]) -> Self {
        Emitter { out, frame, operands: operands.iter() }
    }

    fn scratch(&self) -> Reg {
        crate::registers::scratch(self.out.word())
    }

    #[inline]
    fn next_rm(&mut self) -> Rm {
        let operand = self.operands.next().expect("selection gave the operand");
        self.rm_of(operand.place)
    }

    #[inline]
    fn next_reg(&mut self) -> Reg {
        match self.next_rm() {
            Rm::Reg(reg) => reg,
            Rm::Memory(_) => panic!("selection asked for a register"),
        }
    }

    fn literal(&mut self, bits: u128, bytes: u8) -> Address {
        Address::of(self.out.0.literal(Literal { bits, bytes }), 0)
    }

    #[inline]
    fn input(&mut self, source: Source) -> Input {
        Input::Rm(match source {
            Source::Operand => self.next_rm(),
            Source::Memory(memory) => self.address(memory).into(),
            Source::Immediate(value) => return Input::Immediate(value),
            Source::Literal(bits) => self.literal(bits.into(), 8).into(),
            Source::Literal80(high, low) => self.literal(u128::from(high) << 64 | u128::from(low), 16).into(),
        })
    }

    #[inline]
    fn rm(&mut self, source: Source) -> Rm {
        match self.input(source) {
            Input::Rm(rm) => rm,
            Input::Immediate(_) => panic!("selection gave an immediate where none fits"),
        }
    }

    /// Takes the result and the left operand of a two-address instruction, and copies one to the other.
    fn overwritten(&mut self, size: Size) -> Reg {
        let (result, value) = (self.next_reg(), self.next_rm());
        self.copy_to(result, value, size);
        result
    }

    pub fn op(&mut self, op: &Op) {
        match *op {
            Op::Nothing => {}
            Op::Plain(plain) => self.out.plain(plain),
            Op::Load(scalar, size, source) => self.load(scalar, size, source),
            Op::Store(size, memory, source) => self.store(size, memory, source),
            Op::Lea(size, memory) => self.lea(size, memory),
            Op::Alu(alu, size, right) => self.alu(alu, size, right),
            Op::AluToMemory(alu, size, memory, source) => {
                let (address, input) = (self.address(memory), self.input(source));
                self.apply(alu, size, address.into(), input);
            }
            Op::Combine { opcode, size, right } => {
                let (result, left, right) = (self.next_reg(), self.next_rm(), self.rm(right));
                let right = self.arrange(result, left, right, size);
                self.out.load(opcode, size, result, right);
            }
            Op::MultiplyByConstant(size, source, factor) => {
                let (result, source, is_small) = (self.next_reg(), self.rm(source), i8::try_from(factor).is_ok());
                let (opcode, bytes) = if is_small { (opcodes::IMUL_SMALL, 1) } else { (opcodes::IMUL_IMMEDIATE, 4) };
                self.out.load_with(&opcode, size, result, source, Immediate(factor, bytes));
            }
            Op::Shift(shift, size, count) => self.shift(shift, size, count),
            Op::InPlace(opcode, size) => {
                let result = self.overwritten(size);
                self.out.unary(opcode, size, result);
            }
            Op::SwapBytes(size) => {
                let result = self.overwritten(size);
                self.out.swap_bytes(size, result);
            }
            Op::Widening(opcode, size, source) => self.widening(opcode, size, source),
            Op::CountZeros { size, leading } => self.count_zeros(size, leading),
            Op::Convert { opcode, size, source, source_size } => self.convert(opcode, size, source, source_size),
            Op::BitsOfFloat(size) => {
                let (result, float) = (self.next_reg(), self.next_reg());
                self.out.store(size.pick(&opcodes::BITS_FROM_XMM), size, result, float);
            }
            Op::ChangeSign(opcode, mask) => {
                let (result, mask) = (self.overwritten(Size::Qword), self.literal(mask.into(), 16));
                self.out.load(opcode, Size::Vector, result, mask);
            }
            Op::Set(test) => self.set(test),
            Op::Select(size, test) => self.select(size, test),
            Op::OnMemory(opcode, size, source) => {
                let rm = self.rm(source);
                self.out.unary(opcode, size, rm);
            }
            Op::Copy(target, source, size) => self.copy(target, source, size),
            Op::Clear(target, size) => self.clear(target, size),
            Op::Exchange(opcode, size, memory) => {
                let (result, address) = (self.overwritten(size), self.address(memory));
                self.out.store(opcode, size, address, result);
            }
            Op::CompareExchange(size, memory) => {
                let (new, address) = (self.next_reg(), self.address(memory));
                self.out.store(&opcodes::LOCK_CMPXCHG, size, address, new);
            }
            Op::ThreadAddress(symbol) => self.thread_address(symbol),
            Op::GrowStack => {
                let bytes = self.next_reg();
                self.out.store(&Alu::SUB.to_rm(), self.out.word(), RSP, bytes);
            }
            Op::Splat(lane) => {
                let (result, value) = (self.next_reg(), self.next_reg());
                self.splat(lane, result, value);
            }
            Op::ShiftLanes(opcode, count) => {
                let result = self.overwritten(Size::Vector);
                self.out.immediate(opcode, Size::Vector, result, Immediate(count.into(), 1));
            }
            Op::WideSplat(lane) => self.wide_splat(lane),
            Op::WideCombine(opcode, right) => {
                let form = Form::Combine(self.next_reg(), self.next_reg(), self.rm(right));
                self.out.vex(opcode, form);
            }
            Op::WideShift(opcode, count) => {
                let form = Form::Shift(self.next_reg(), self.next_reg(), count);
                self.out.vex(opcode, form);
            }
            Op::Fill16(target) => self.fill16(target),
            Op::Match16(memory) => self.match16(memory),
            Op::Equal16(left, right) => self.equal16(left, right),
            Op::Call(callee, pops) => self.call(callee, pops),
            Op::LongSyscall(sixth) => self.long_syscall(sixth),
            Op::Return(instruction) => self.epilogue(instruction),
            Op::Branch(_) | Op::Switch => panic!("an exit needs its labels"),
        }
    }

    /// No register is free for the table's address, so one waits below the stack pointer, where no signal writes.
    fn movable_switch(&mut self, table: Reference) {
        use crate::registers::{RAX, RCX, RSP};
        let index = self.next_reg();
        let (base, [saved, target]) =
            (if index == RAX { RCX } else { RAX }, [-8, -16].map(|below| Address::at(RSP, below)));
        self.out.store(&opcodes::MOV_STORE, Size::Qword, saved, base);
        self.out.load(&opcodes::LEA, Size::Qword, base, Address::of(table, 0));
        self.out.load(
            &opcodes::MOV_LOAD,
            Size::Qword,
            base,
            Address { index: Some((index, 3)), ..Address::at(base, 0) },
        );
        self.out.store(&opcodes::MOV_STORE, Size::Qword, target, base);
        self.out.load(&opcodes::MOV_LOAD, Size::Qword, base, saved);
        self.out.unary(&opcodes::JMP, Size::Qword, target);
    }

    pub fn switch(&mut self, table: Reference) {
        if self.out.0.is_movable {
            return self.movable_switch(table);
        }
        let (index, origin) = (Some((self.next_reg(), self.out.word().bytes().ilog2() as u8)), Origin::Address(table));
        self.out.unary(&opcodes::JMP, self.out.word(), Address { index, origin, ..Address::default() });
    }

    fn call(&mut self, callee: Option<Symbol>, pops: bool) {
        if let Some(callee) = callee {
            self.out.call(callee);
        } else {
            let callee = self.operands.rfind(|operand| operand.role.is_use()).expect("selection gave the callee");
            self.out.unary(&opcodes::CALL, self.out.word(), self.rm_of(callee.place));
        }
        if pops {
            self.out.push(RDX);
        }
    }

    /// The sixth argument goes in `ebp`, which may be the frame pointer.
    fn long_syscall(&mut self, sixth: Memory) {
        let sixth = self.address(sixth);
        self.out.unary(&opcodes::PUSH, Size::Dword, sixth);
        self.out.store(&opcodes::XCHG, Size::Dword, Address::at(RSP, 0), RBP);
        self.out.plain(&opcodes::INT_80);
        self.out.pop(RBP);
    }

    /// Gets one operand into `result` and returns the other. The result is the right one only if they commute.
    fn arrange(&mut self, result: Reg, left: Rm, right: Rm, size: Size) -> Rm {
        if matches!(right, Rm::Reg(reg) if reg == result) {
            return left;
        }
        self.copy_to(result, left, size);
        right
    }

    fn apply(&mut self, alu: Alu, size: Size, target: Rm, input: Input) {
        match (target, input) {
            (_, Input::Immediate(value)) => self.out.alu_immediate(alu, size, target, value),
            (_, Input::Rm(Rm::Reg(reg))) => self.out.store(&alu.to_rm(), size, target, reg),
            (Rm::Reg(reg), Input::Rm(rm)) => self.out.load(&alu.to_reg(), size, reg, rm),
            (Rm::Memory(_), Input::Rm(_)) => panic!("selection gave two operands in memory"),
        }
    }

    fn alu(&mut self, alu: Alu, size: Size, right: Source) {
        let (result, left, right) = (self.next_reg(), self.next_rm(), self.input(right));
        let sum = match (left, right) {
            _ if alu != Alu::ADD => None,
            (Rm::Reg(base), Input::Immediate(value)) if base != result => Some(Address::at(base, value)),
            (Rm::Reg(base), Input::Rm(Rm::Reg(index))) if base != result && index != result => {
                Some(Address { index: Some((index, 0)), ..Address::at(base, 0) })
            }
            _ => None,
        };
        if let Some(sum) = sum {
            return self.out.load(&opcodes::LEA, size, result, sum);
        }
        let right = match right {
            Input::Rm(right) => Input::Rm(self.arrange(result, left, right, size)),
            Input::Immediate(_) => {
                self.copy_to(result, left, size);
                right
            }
        };
        self.apply(alu, size, result.into(), right);
    }

    fn lea(&mut self, size: Size, memory: Memory) {
        let (result, address) = (self.next_reg(), self.address(memory));
        self.out.load(&opcodes::LEA, size, result, address);
    }

    fn shift(&mut self, shift: Shift, size: Size, count: Option<u8>) {
        let result = self.overwritten(size);
        match count {
            Some(count) => self.out.immediate(&shift.by_immediate(), size, result, Immediate(count.into(), 1)),
            None => self.out.unary(&shift.by_cl(), size, result),
        }
    }

    fn widening(&mut self, opcode: &Opcode, size: Size, source: Source) {
        self.operands.nth(1);
        let source = self.rm(source);
        match *opcode {
            opcodes::IDIV => self.out.plain(&opcodes::SIGN_TO_RDX[usize::from(size == Size::Qword)]),
            opcodes::DIV => self.out.zero(RDX),
            _ => {}
        }
        self.out.unary(opcode, size, source);
    }

    fn count_zeros(&mut self, size: Size, leading: bool) {
        let (result, for_zero, value) = (self.next_reg(), self.next_reg(), self.next_rm());
        let bits = if size == Size::Qword { 64 } else { 32 };
        self.out.constant(for_zero, if leading { 2 * bits - 1 } else { bits });
        self.out.load(if leading { &opcodes::BSR } else { &opcodes::BSF }, size, result, value);
        self.out.load(&Cc::EQUAL.conditional_move(), Size::Dword, result, for_zero);
        if leading {
            self.out.alu_immediate(Alu::XOR, Size::Dword, result, bits as i32 - 1);
        }
    }

    fn convert(&mut self, opcode: &Opcode, size: Size, source: Source, source_size: Size) {
        let (result, source) = (self.next_reg(), self.rm(source));
        // These write only part of the register, and would wait for its old contents.
        if is_xmm(result) && opcode.prefix != Some(0x66) && !matches!(source, Rm::Reg(reg) if reg == result) {
            self.out.zero(result);
        }
        self.out.load_sized(opcode, size, result, source, source_size);
    }
}
