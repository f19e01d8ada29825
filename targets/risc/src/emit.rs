//! Writes the shared instructions and the allocator's moves, now that operands have places.

use pxx_codegen::{Assembler, Frame, Move, Operand, Place, Reference, Reg};
use pxx_ir::{Function, Inst, Scalar, Type, Value};

use crate::op::{Anchor, Memory};
use crate::{Address, Cpu, Input, Op, Source, frame};

/// An instruction's operands, in the order in which selection added them.
pub struct Operands<'a>(std::slice::Iter<'a, Operand>);

impl<'a> Operands<'a> {
    #[inline]
    pub(crate) fn new(operands: &'a [Operand]) -> Self {
        Operands(operands.iter())
    }

    #[inline]
    pub fn reg(&mut self) -> Reg {
        match self.0.next().expect("selection gave the operand").place {
            Place::Reg(reg) => reg,
            _ => panic!("selection asked for a register"),
        }
    }

    #[inline]
    pub fn regs<const N: usize>(&mut self) -> [Reg; N] {
        [(); N].map(|()| self.reg())
    }

    #[inline]
    pub fn input(&mut self, source: Source) -> Input {
        match source {
            Source::Operand => Input::Reg(self.reg()),
            Source::Immediate(bits) => Input::Immediate(bits),
        }
    }

    fn address<C: Cpu>(&mut self, frame: &Frame, Memory { anchor, offset }: Memory) -> Address {
        match anchor {
            Anchor::Operand => Address::at(self.reg(), offset),
            Anchor::Slot(slot) => frame::address_in::<C>(frame, offset.wrapping_add_unsigned(frame.slot_offset(slot))),
            Anchor::Incoming => frame::address_in::<C>(frame, offset.wrapping_add_unsigned(frame::depth::<C>(frame))),
            Anchor::Outgoing => Address::at(C::DESCRIPTION.stack, offset),
            Anchor::Allocated => Address::at(C::DESCRIPTION.stack, frame.outgoing_bytes as i32),
        }
    }
}

pub fn op<C: Cpu>(out: &mut Assembler, frame: &Frame, op: Op<C::Op, C::Test>, operands: &mut Operands) {
    match op {
        Op::Own(op) => C::emit(out, op, operands),
        Op::Nothing => {}
        Op::Trap => C::trap(out),
        Op::Load(scalar, memory) => C::load(out, scalar, operands.reg(), operands.address::<C>(frame, memory)),
        Op::Store(scalar, memory) => C::store(out, scalar, operands.reg(), operands.address::<C>(frame, memory)),
        Op::AddressOf(memory) => address_of::<C>(out, operands.reg(), operands.address::<C>(frame, memory)),
        Op::CopyBytes(target, source, size) => {
            let temporaries = operands.regs();
            copy_bytes::<C>(out, temporaries, [target, source].map(|side| operands.address::<C>(frame, side)), size);
        }
        Op::Set(test) => {
            let result = operands.reg();
            C::constant(out, result, Type::I32, 0);
            C::move_if(out, test, operands, true, result, Input::Immediate(1));
        }
        Op::Select(test) => {
            let [result, then, otherwise] = operands.regs();
            if result != then && result != otherwise {
                C::copy(out, result, otherwise);
            }
            let (when, source) = if result == then { (false, otherwise) } else { (true, then) };
            C::move_if(out, test, operands, when, result, Input::Reg(source));
        }
        Op::GrowStack => C::grow_stack(out, operands.reg()),
        Op::Syscall => C::syscall(out),
        Op::Call(callee) => C::call(out, callee),
        Op::Return => frame::epilogue::<C>(out, frame),
        Op::Branch(_) => panic!("a branch needs its label"),
    }
}

fn address_of<C: Cpu>(out: &mut Assembler, to: Reg, address: Address) {
    C::add_constant(out, to, address.base, address.offset);
}

fn copy_bytes<C: Cpu>(out: &mut Assembler, [to, from, end]: [Reg; 3], [target, source]: [Address; 2], size: u32) {
    address_of::<C>(out, to, target);
    address_of::<C>(out, from, source);
    C::add_constant(out, end, from, size as i32);
    let again = out.label();
    out.bind(again);
    C::load(out, Scalar::U8, C::DESCRIPTION.scratch, Address::at(from, 0));
    C::store(out, Scalar::U8, C::DESCRIPTION.scratch, Address::at(to, 0));
    C::add_constant(out, to, to, 1);
    C::add_constant(out, from, from, 1);
    C::jump_if_different(out, from, end, again);
}

fn materialise<C: Cpu>(out: &mut Assembler, frame: &Frame, function: &Function, to: Reg, constant: Value) {
    match function[constant] {
        Inst::Const(bits) => C::constant(out, to, function.ty(constant), bits),
        Inst::Address(symbol, offset) => C::address(out, to, Reference::Symbol(symbol), offset),
        Inst::SlotAddress(slot, offset) => {
            let offset = offset.wrapping_add_unsigned(frame.slot_offset(slot));
            address_of::<C>(out, to, frame::address_in::<C>(frame, offset));
        }
        inst => panic!("{inst:?} is no constant of this CPU"),
    }
}

pub fn step<C: Cpu>(out: &mut Assembler, frame: &Frame, function: &Function, step: Move) {
    let (floats, carrier) = (C::DESCRIPTION.registers.floats, C::DESCRIPTION.link);
    let whole = |reg| if floats.contains(reg) { Scalar::F64 } else { Scalar::S32 };
    let spill = |index, word: u32| frame::address_in::<C>(frame, (frame.spill_offset(index) + word * 4) as i32);
    match (step.to, step.from) {
        (Place::Reg(to), Place::Reg(from)) => C::copy(out, to, from),
        (Place::Reg(to), Place::Spill(from)) => C::load(out, whole(to), to, spill(from, 0)),
        (Place::Reg(to), Place::Constant(constant)) => materialise::<C>(out, frame, function, to, constant),
        (Place::Spill(to), Place::Reg(from)) => C::store(out, whole(from), from, spill(to, 0)),
        (Place::Spill(to), Place::Spill(from)) => {
            for word in 0..if floats.is_empty() { 1 } else { 2 } {
                C::load(out, Scalar::S32, carrier, spill(from, word));
                C::store(out, Scalar::S32, carrier, spill(to, word));
            }
        }
        (Place::Spill(to), Place::Constant(constant)) => {
            for word in 0..function.ty(constant).bytes() / 4 {
                match function.as_const(constant) {
                    Some(bits) => C::constant(out, carrier, Type::I32, bits >> (32 * word)),
                    None => materialise::<C>(out, frame, function, carrier, constant),
                }
                C::store(out, Scalar::S32, carrier, spill(to, word));
            }
        }
        _ => panic!("{step:?} is no move of this CPU"),
    }
}
