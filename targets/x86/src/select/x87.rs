//! Arithmetic on `f80`. A tree of values that are each used once is evaluated on the x87 stack.

use pxx_ir::{Binary, Inst, Scalar, Type, Unary, Value, doubles_around};

use super::Chooser;
use super::addresses::Place;
use crate::encode::Size;
use crate::op::{Anchor, Memory, Op, Source};
use crate::opcodes::{self, Alu, Opcode, Plain};

/// How deep a tree may be. It needs at most one more register than that, and a comparison another.
const DEEPEST_TREE: u32 = 5;
const ROUND_TOWARDS_ZERO: i32 = 0x0c00;

impl Chooser<'_, '_> {
    pub(super) fn plain(&mut self, plain: &'static Plain) {
        self.0.emit(Op::Plain(plain));
    }

    pub(super) fn on_memory(&mut self, opcode: &'static Opcode, size: Size, place: Place) {
        let memory = self.use_place(place);
        self.0.emit(Op::OnMemory(opcode, size, Source::Memory(memory)));
    }

    pub(super) fn scratch(&mut self, offset: u32) -> Place {
        Place::at(Anchor::Slot(self.0.scratch_slot()), offset)
    }

    pub(super) fn pop_float80(&mut self, target: Memory) {
        self.0.emit(Op::OnMemory(&opcodes::FSTP80, Size::Tbyte, Source::Memory(target)));
    }

    /// Makes the top of the stack the value.
    pub(super) fn pop_result(&mut self, result: Value) {
        let slot = self.0.slot_of(result);
        self.pop_float80(Memory::at(Anchor::Slot(slot), 0));
    }

    pub(super) fn compute_float80(&mut self, result: Value) {
        self.evaluate(result, DEEPEST_TREE);
        self.pop_result(result);
    }

    pub(super) fn push_float80(&mut self, value: Value) {
        self.push_tree(value, DEEPEST_TREE);
    }

    /// Of any type.
    pub(super) fn push_number(&mut self, value: Value) {
        let size = self.size(value);
        let opcode = size.pick(if self.ty(value).is_float() { &opcodes::FLD } else { &opcodes::FILD });
        if size == Size::Tbyte {
            self.push_float80(value);
        } else if self.is_in_memory(value) {
            let source = self.rm(value);
            self.0.emit(Op::OnMemory(opcode, size, source));
        } else {
            let scratch = self.scratch(0);
            self.store_to(size, scratch, value);
            self.on_memory(opcode, size, scratch);
        }
    }

    /// Makes the top of the stack the value, which is a float of any type.
    pub(super) fn pop_float(&mut self, result: Value) {
        if self.ty(result) == Type::F80 {
            return self.pop_result(result);
        }
        let (size, scratch) = (self.size(result), self.scratch(0));
        self.on_memory(size.pick(&opcodes::FSTP), size, scratch);
        self.load_from(result, self.ty(result).into(), scratch);
    }

    /// Between a float and a pair, which only the x87 can take whole.
    pub(super) fn convert_pair(&mut self, result: Value, op: Unary, arg: Value) {
        if op != Unary::Bitcast {
            return self.convert_on_x87(result, op, arg);
        }
        let scratch = self.scratch(0);
        self.store_to(Size::Qword, scratch, arg);
        self.load_from(result, self.ty(result).into(), scratch);
    }

    fn push_tree(&mut self, value: Value, depth: u32) {
        match self.def(value) {
            // Ten bytes are slow to load and slower to store, so no copy is made of what can be had again.
            Inst::Const80(high, low)
                if let Some((bits, _)) = doubles_around(high, low).filter(|near| near.0 == near.1) =>
            {
                self.0.emit(Op::OnMemory(&opcodes::FLD[1], Size::Qword, Source::Literal(bits)))
            }
            Inst::Unary(Unary::FloatToFloat | Unary::SignedToFloat, arg) => self.push_number(arg),
            Inst::Load(..) if self.0.can_repeat(value) => self.evaluate(value, depth),
            Inst::Const80(high, low) => {
                self.0.emit(Op::OnMemory(&opcodes::FLD80, Size::Tbyte, Source::Literal80(high, low)))
            }
            _ if depth > 0 && self.0.can_absorb(value) => self.evaluate(value, depth - 1),
            _ => {
                let slot = self.0.slot_of(value);
                self.on_memory(&opcodes::FLD80, Size::Tbyte, Place::at(Anchor::Slot(slot), 0));
            }
        }
    }

    fn evaluate(&mut self, value: Value, depth: u32) {
        match self.def(value) {
            Inst::Load(_, address, offset) => self.on_memory(&opcodes::FLD80, Size::Tbyte, self.place(address, offset)),
            Inst::Unary(Unary::FloatToFloat | Unary::SignedToFloat, arg) => self.push_number(arg),
            Inst::Unary(op, arg) => {
                self.push_tree(arg, depth);
                self.plain(match op {
                    Unary::Neg => &opcodes::FCHS,
                    Unary::Abs => &opcodes::FABS,
                    _ => &opcodes::FSQRT,
                });
            }
            Inst::Binary(op, args) => {
                args.into_iter().for_each(|arg| self.push_tree(arg, depth));
                self.plain(match op {
                    Binary::Add => &opcodes::FADDP,
                    Binary::Sub => &opcodes::FSUBP,
                    Binary::Mul => &opcodes::FMULP,
                    _ => &opcodes::FDIVP,
                });
            }
            inst => panic!("{inst:?} cannot yield an f80"),
        }
    }

    /// To anything but an `f80`.
    pub(super) fn convert_on_x87(&mut self, result: Value, op: Unary, arg: Value) {
        self.push_number(arg);
        let (size, scratch) = (self.size(result), self.scratch(0));
        let (old_mode, new_mode) = (self.scratch(8), self.scratch(12));
        if op == Unary::FloatToInt {
            self.on_memory(&opcodes::FNSTCW, Size::Word, old_mode);
            self.on_memory(&opcodes::FNSTCW, Size::Word, new_mode);
            let mode = self.use_place(new_mode);
            self.0.emit(Op::AluToMemory(Alu::OR, Size::Word, mode, Source::Immediate(ROUND_TOWARDS_ZERO)));
            self.on_memory(&opcodes::FLDCW, Size::Word, new_mode);
        }
        let ty: Type = self.ty(result);
        self.on_memory(size.pick(if ty.is_float() { &opcodes::FSTP } else { &opcodes::FISTP }), size, scratch);
        // A failed conversion is reported by the next x87 instruction that waits, and this must be it.
        if op == Unary::FloatToInt {
            self.on_memory(&opcodes::FLDCW, Size::Word, old_mode);
        } else {
            self.plain(&opcodes::FWAIT);
        }
        self.load_from(result, Scalar::from(ty), scratch);
    }
}
