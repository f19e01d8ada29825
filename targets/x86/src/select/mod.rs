//! Chooses instructions for each IR instruction and exit.

mod addresses;
mod calls;
mod conditions;
mod floats;
mod integers;
mod intrinsics;
mod memory;
mod vectors;
mod x87;

use pxx_codegen::{Role, Selector};
use pxx_ir::{Block, Exit, Inst, Scalar, Type, Value};

use crate::encode::Size;
use crate::op::{Op, Source};
use crate::opcodes;

pub struct Chooser<'a, 's>(pub &'a mut Selector<'s, Op>);

impl Chooser<'_, '_> {
    #[inline]
    fn ty(&self, value: Value) -> Type {
        self.0.function.ty(value)
    }

    #[inline]
    fn size(&self, value: Value) -> Size {
        Size::of(self.ty(value))
    }

    #[inline]
    fn word(&self) -> Size {
        Size::of(self.0.function.pointer)
    }

    #[inline]
    fn is_i386(&self) -> bool {
        self.0.function.pointer == Type::I32
    }

    /// Whether the value is two halves.
    #[inline]
    fn is_pair(&self, value: Value) -> bool {
        self.is_i386() && self.ty(value) == Type::I64
    }

    #[inline]
    fn def(&self, value: Value) -> Inst {
        self.0.function[value]
    }

    /// An integer constant that fits an instruction.
    #[inline]
    fn small(&self, value: Value) -> Option<i32> {
        self.0.function.as_const(value).and_then(|bits| i32::try_from(bits).ok())
    }

    #[inline]
    fn reg(&mut self, value: Value) -> Source {
        self.0.operand(value, Role::Use);
        Source::Operand
    }

    /// An operand that may stay in its spill slot.
    #[inline]
    fn any(&mut self, value: Value) -> Source {
        self.0.operand(value, Role::UseAny);
        Source::Operand
    }

    /// A load of at least the value's size that the current instruction can do itself.
    #[inline]
    fn is_foldable_load(&self, value: Value) -> bool {
        matches!(self.def(value), Inst::Load(access, ..) if access.scalar.bytes() == self.ty(value).bytes())
            && self.0.can_absorb(value)
    }

    fn is_in_memory(&self, value: Value) -> bool {
        self.is_foldable_load(value) || self.ty(value).is_float() && self.def(value).is_constant()
    }

    /// A register or memory.
    fn rm(&mut self, value: Value) -> Source {
        match self.def(value) {
            Inst::Load(_, address, offset) if self.is_foldable_load(value) => {
                Source::Memory(self.memory(address, offset))
            }
            Inst::Const(bits) if self.ty(value).is_float() => Source::Literal(self.ty(value).unsigned(bits)),
            _ => self.any(value),
        }
    }

    fn rm_or_immediate(&mut self, value: Value) -> Source {
        self.small(value).map_or_else(|| self.rm(value), Source::Immediate)
    }

    fn reg_or_immediate(&mut self, value: Value) -> Source {
        self.small(value).map_or_else(|| self.reg(value), Source::Immediate)
    }

    /// The operands of a two-address instruction. Returns the right one.
    fn two_address(&mut self, result: Value, [left, right]: [Value; 2], commutes: bool) -> Source {
        let is_special = |this: &Self, value| this.is_in_memory(value) || this.small(value).is_some();
        let (left, right) =
            if commutes && is_special(self, left) && !is_special(self, right) { (right, left) } else { (left, right) };
        self.0.operand(result, if commutes && !is_special(self, right) { Role::DefOverEither } else { Role::DefOver });
        self.any(left);
        if self.ty(right).is_int() { self.rm_or_immediate(right) } else { self.rm(right) }
    }

    fn in_place(&mut self, result: Value, value: Value, op: Op) {
        self.0.operand(result, Role::DefOver);
        self.any(value);
        self.0.emit(op);
    }

    fn temporary(&mut self, ty: Type, role: Role) -> Value {
        let temporary = self.0.temporary(ty);
        self.0.operand(temporary, role);
        temporary
    }

    pub fn inst(&mut self, value: Value) {
        let ty = self.ty(value);
        match self.def(value) {
            Inst::Call(..) => self.call(value),
            Inst::Intrinsic(intrinsic, _) => self.intrinsic(value, intrinsic),
            _ if ty == Type::F80 => self.compute_float80(value),
            Inst::ThreadAddress(symbol) => {
                self.0.operand(value, Role::Def);
                self.0.emit(Op::ThreadAddress(symbol));
            }
            Inst::Unary(op, arg) if self.ty(arg) == Type::F80 => self.convert_on_x87(value, op, arg),
            Inst::Unary(op, arg) if self.is_pair(value) || self.is_pair(arg) => self.convert_pair(value, op, arg),
            Inst::Unary(op, arg) if ty.is_float() || self.ty(arg).is_float() => self.float_unary(value, op, arg),
            Inst::Unary(op, arg) => self.int_unary(value, op, arg),
            Inst::Binary(op, args) if ty.is_float() => self.float_binary(value, op, args),
            Inst::Binary(op, args) => self.int_binary(value, op, args),
            Inst::Compare(..) | Inst::Overflows(..) => self.set(value),
            Inst::Splat(lane, arg) => self.splat(value, lane, arg),
            Inst::Lanes(op, lane, args) => self.lanes(value, op, lane, args),
            Inst::CompareLanes(cond, lane, args) => self.compare_lanes(value, cond, lane, args),
            Inst::Select(args) => self.select(value, args),
            Inst::Load(access, address, offset) => self.load(value, access.scalar, address, offset),
            Inst::Store(access, [address, stored], offset) if access.scalar == Scalar::F80 => {
                self.push_float80(stored);
                let target = self.memory(address, offset);
                self.pop_float80(target);
            }
            Inst::Store(access, args, offset) => self.store(access, args, offset),
            Inst::Copy { args: [target, source], size, .. } => {
                self.copy(self.place(target, 0), self.place(source, 0), size)
            }
            Inst::Clear { address, size, .. } => self.clear(address, size),
            inst => panic!("{inst:?} is in a block"),
        }
    }

    pub fn exit(&mut self, block: Block) {
        match self.0.function[block].exit {
            Exit::Return(result) => self.leave(result),
            Exit::Branch(condition, _) => {
                let test = self.truth(condition);
                self.0.emit(Op::Branch(test));
            }
            Exit::Switch(index, ..) => {
                self.reg(index);
                self.0.emit(Op::Switch);
            }
            Exit::Unreachable | Exit::Jump(_) => self.0.emit(Op::Plain(&opcodes::UD2)),
        }
    }
}
