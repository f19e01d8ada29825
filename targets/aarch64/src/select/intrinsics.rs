//! Intrinsics.

use pxx_codegen::{Reg, Role};
use pxx_ir::{Intrinsic, Scalar, Type, Unary, Value, Values};

use super::Chooser;
use super::memory::Place;
use crate::instructions::{self, Alu};
use crate::op::{Anchor, Op};
use crate::registers::{View, X0, X8};

impl Chooser<'_, '_> {
    pub(super) fn intrinsic(&mut self, result: Value, intrinsic: Intrinsic) {
        use Intrinsic::*;
        let args: Values = self.0.function.operands(result).into();
        if matches!(intrinsic, StackAllocate | FrameAddress | ReturnAddress) {
            self.0.need_frame_pointer();
        }
        match (intrinsic, &args[..]) {
            (Syscall, _) => {
                let regs = [X8].into_iter().chain((0..).map(Reg));
                args.iter().zip(regs).for_each(|(&arg, reg)| self.0.operand(arg, Role::UseIn(reg)));
                self.0.operand(result, Role::DefIn(X0));
                self.0.emit(Op::Plain(instructions::SYSCALL));
            }
            (AtomicAdd | AtomicExchange | AtomicCompareExchange, &[_, value, ..]) => {
                self.0.operand(result, Role::DefEarly);
                self.emit(Op::Atomic(intrinsic, self.view(value)), None, &args);
            }
            (Fence, []) => self.0.emit(Op::Plain(instructions::BARRIER)),
            (Pause, []) => self.0.emit(Op::Plain(instructions::YIELD)),
            (StackAllocate, &[bytes]) => {
                let rounded = [(Alu::ADD, 15), (Alu::AND, -16)].into_iter().fold(bytes, |bytes, (alu, constant)| {
                    self.step(alu.immediate(View::X, constant).expect("both fit"), &[bytes])
                });
                self.emit(Op::GrowStack, None, &[rounded]);
                self.address_of(result, Place::at(Anchor::Allocated, 0));
            }
            (FrameAddress, []) => self.address_of(result, Place::at(Anchor::Incoming, -16i32 as u32)),
            (ReturnAddress, []) => self.load(result, Scalar::I64, Place::at(Anchor::Incoming, -8i32 as u32)),
            (StackPointer, []) => self.address_of(result, Place::at(Anchor::Outgoing, 0)),
            (GetFloatControl, []) => self.emit(Op::GetFloatControl, Some(result), &[]),
            (SetFloatControl, &[word]) => {
                let whole = self.0.temporary(Type::I64);
                self.unary(whole, Unary::ZeroExtend, word);
                self.emit(Op::SetFloatControl, None, &[whole]);
            }
            (CopyBytes, [_, _, _]) => self.emit(Op::CopyBytes, None, &args),
            (FillBytes, &[target, byte, count]) => {
                let bytes = self.splat(Scalar::U8, byte);
                self.emit(Op::FillBytes, None, &[target, bytes, count]);
            }
            (Fill16, &[target, pattern]) => {
                let (twice, target) = (self.splat(Scalar::I64, pattern), self.place(target, 0));
                self.store(Scalar::V128, target, twice);
            }
            (Match16 | Equal16, &[left, right]) => {
                let right = if intrinsic == Match16 { self.splat(Scalar::U8, right) } else { self.load_vector(right) };
                let left = self.load_vector(left);
                let equal = self.step(instructions::equal_bytes(), &[left, right]);
                self.emit(Op::ByteMask, Some(result), &[equal]);
            }
            _ => panic!("AArch64 has no intrinsic `{}` with {} arguments", intrinsic.name(), args.len()),
        }
    }

    fn splat(&mut self, lane: Scalar, value: Value) -> Value {
        self.step(instructions::splat(lane, self.view(value)), &[value])
    }

    fn load_vector(&mut self, address: Value) -> Value {
        let (vector, place) = (self.0.temporary(Type::V128), self.indexed_place(address, 0, Scalar::V128));
        self.load(vector, Scalar::V128, place);
        vector
    }
}
