//! Intrinsics.

use pxx_codegen::{RegSet, Role};
use pxx_ir::{Intrinsic, Scalar, Type, Value, Values};

use super::Chooser;
use super::addresses::Place;
use crate::encode::Size;
use crate::op::{Anchor, Op, Source};
use crate::opcodes::{self, Alu, Opcode, Plain};
use crate::registers::{R8, R9, R10, R11, RAX, RBX, RCX, RDI, RDX, RSI, registers};

impl Chooser<'_, '_> {
    pub(super) fn intrinsic(&mut self, result: Value, intrinsic: Intrinsic) {
        use Intrinsic::*;
        let args: Values = self.0.function.operands(result).into();
        let word = self.word().bytes();
        match (intrinsic, &args[..]) {
            (Syscall, _) if self.is_i386() => self.interrupt(result, &args),
            (Syscall, _) => self.syscall(result, &args),
            (AtomicAdd, &[address, value]) => self.exchange(result, &opcodes::LOCK_XADD, address, value),
            (AtomicExchange, &[address, value]) => self.exchange(result, &opcodes::XCHG, address, value),
            (AtomicCompareExchange, &[address, new, expected]) => {
                self.reg(new);
                let memory = self.memory(address, 0);
                self.0.operand(expected, Role::UseIn(RAX));
                self.0.operand(result, Role::DefIn(RAX));
                self.0.emit(Op::CompareExchange(self.size(new), memory));
            }
            (Fence, []) => self.plain(&opcodes::MFENCE),
            (Pause, []) => self.plain(&opcodes::PAUSE),
            (Prefetch, &[address]) => self.on_memory(&opcodes::PREFETCH, Size::Byte, self.place(address, 0)),
            (EndWideVectors, []) => {
                let registers = registers(self.word());
                self.0.clobber(registers.allocatable & registers.floats);
                self.plain(&opcodes::VZEROUPPER);
            }
            (StackAllocate, &[bytes]) => self.allocate_on_stack(result, bytes),
            (FrameAddress, []) => {
                self.0.need_frame_pointer();
                self.lea(result, Place::at(Anchor::Incoming, (2 * word).wrapping_neg()));
            }
            (ReturnAddress, []) => {
                self.load_from(result, Scalar::int(word, false), Place::at(Anchor::Incoming, word.wrapping_neg()))
            }
            (StackPointer, []) => self.lea(result, Place::at(Anchor::Outgoing, 0)),
            (GetFloatControl, []) => self.read_control(result, &opcodes::STMXCSR, Scalar::U32),
            (GetX87Control, []) => self.read_control(result, &opcodes::FNSTCW, Scalar::U16),
            (GetX87Status, []) => self.read_control(result, &opcodes::FNSTSW, Scalar::U16),
            (SetFloatControl, &[word]) => self.write_control(&opcodes::LDMXCSR, Size::Dword, word),
            (SetX87Control, &[word]) => self.write_control(&opcodes::FLDCW, Size::Word, word),
            (ClearX87Exceptions, []) => self.plain(&opcodes::FNCLEX),
            (ResetX87, []) => self.plain(&opcodes::FNINIT),
            (X87Sin, [_]) => self.on_x87(result, &args, &[opcodes::FSIN]),
            (X87Cos, [_]) => self.on_x87(result, &args, &[opcodes::FCOS]),
            (X87Tan, [_]) => self.on_x87(result, &args, &[opcodes::FPTAN, opcodes::FPOP]),
            (X87Atan2, [_, _]) => self.on_x87(result, &args, &[opcodes::FPATAN]),
            (X87Log2, [_, _]) => self.on_x87(result, &args, &[opcodes::FYL2X]),
            (X87Log2Plus1, [_, _]) => self.on_x87(result, &args, &[opcodes::FYL2XP1]),
            (X87Exp2Minus1, [_]) => self.on_x87(result, &args, &[opcodes::F2XM1]),
            (X87Scale, &[x, n]) => self.on_x87(result, &[n, x], &[opcodes::FSCALE, opcodes::FPOP_SECOND]),
            (X87Round, [_]) => self.on_x87(result, &args, &[opcodes::FRNDINT]),
            (CopyBytes, &[target, source, count]) => self.copy_bytes([target, source, count]),
            (FillBytes, &[target, byte, count]) => self.fill_bytes([target, byte, count]),
            (Fill16, &[target, pattern]) if self.is_i386() => {
                [0, 8].into_iter().for_each(|at| self.store_to(Size::Qword, self.place(target, at), pattern));
            }
            (Fill16, &[target, pattern]) => {
                self.reg(pattern);
                let target = self.memory(target, 0);
                self.0.emit(Op::Fill16(target));
            }
            (Match16 | Equal16, &[left, right]) => self.compare16(result, intrinsic, left, right),
            _ => panic!("the intrinsic `{}` does not take {} arguments", intrinsic.name(), args.len()),
        }
    }

    fn syscall(&mut self, result: Value, args: &[Value]) {
        for (&arg, reg) in args.iter().zip([RAX, RDI, RSI, RDX, R10, R8, R9]) {
            self.0.operand(arg, Role::UseIn(reg));
        }
        self.0.operand(result, Role::DefIn(RAX));
        self.0.clobber(RegSet::of(&[RCX, R11]));
        self.plain(&opcodes::SYSCALL);
    }

    /// A system call on i386.
    fn interrupt(&mut self, result: Value, args: &[Value]) {
        let op = args.get(6).map_or(Op::Plain(&opcodes::INT_80), |&sixth| {
            let scratch = self.scratch(0);
            self.store_to(Size::Dword, scratch, sixth);
            Op::LongSyscall(self.use_place(scratch))
        });
        for (&arg, reg) in args.iter().zip([RAX, RBX, RCX, RDX, RSI, RDI]) {
            self.0.operand(arg, Role::UseIn(reg));
        }
        self.0.operand(result, Role::DefIn(RAX));
        self.0.emit(op);
    }

    fn exchange(&mut self, result: Value, opcode: &'static Opcode, address: Value, value: Value) {
        // The result is written first, so it may not be the address, even if that is the value too.
        self.0.operand(result, Role::DefEarly);
        self.any(value);
        let memory = self.memory(address, 0);
        self.0.emit(Op::Exchange(opcode, self.size(value), memory));
    }

    fn allocate_on_stack(&mut self, result: Value, bytes: Value) {
        self.0.need_frame_pointer();
        let [padded, rounded] = [(); 2].map(|()| self.0.temporary(self.0.function.pointer));
        self.in_place(padded, bytes, Op::Alu(Alu::ADD, self.word(), Source::Immediate(15)));
        self.in_place(rounded, padded, Op::Alu(Alu::AND, self.word(), Source::Immediate(-16)));
        self.reg(rounded);
        self.0.emit(Op::GrowStack);
        self.lea(result, Place::at(Anchor::Allocated, 0));
    }

    fn read_control(&mut self, result: Value, opcode: &'static Opcode, scalar: Scalar) {
        let scratch = self.scratch(0);
        self.on_memory(opcode, Size::of_bytes(scalar.bytes()), scratch);
        self.load_from(result, scalar, scratch);
    }

    fn write_control(&mut self, opcode: &'static Opcode, size: Size, word: Value) {
        let scratch = self.scratch(0);
        self.store_to(size, scratch, word);
        self.on_memory(opcode, size, scratch);
    }

    fn on_x87(&mut self, result: Value, args: &[Value], steps: &'static [Plain]) {
        args.iter().for_each(|&arg| self.push_float80(arg));
        steps.iter().for_each(|step| self.plain(step));
        self.pop_result(result);
    }

    fn compare16(&mut self, result: Value, intrinsic: Intrinsic, left: Value, right: Value) {
        self.0.operand(result, Role::Def);
        self.temporary(Type::F64, Role::DefEarly);
        let left = self.memory(left, 0);
        let op = if intrinsic == Intrinsic::Match16 {
            self.reg(right);
            Op::Match16(left)
        } else {
            Op::Equal16(left, self.memory(right, 0))
        };
        self.0.emit(op);
    }
}
