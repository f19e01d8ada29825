//! Chooses instructions for each IR instruction and exit.

mod arithmetic;
mod calls;
mod conditions;
mod intrinsics;
mod memory;

use pxx_codegen::{Role, Selector};
use pxx_ir::{Block, Exit, Inst, Type, Value};

use crate::instructions::{self, Instruction};
use crate::op::Op;
use crate::registers::View;

pub struct Chooser<'a, 's>(pub &'a mut Selector<'s, Op>);

impl Chooser<'_, '_> {
    #[inline]
    fn ty(&self, value: Value) -> Type {
        self.0.function.ty(value)
    }

    #[inline]
    fn view(&self, value: Value) -> View {
        View::of(self.ty(value))
    }

    #[inline]
    fn def(&self, value: Value) -> Inst {
        self.0.function[value]
    }

    #[inline]
    fn constant(&self, value: Value) -> Option<i64> {
        self.0.function.as_const(value)
    }

    /// The instruction of a value whose only user can do its work at no cost.
    #[inline]
    fn foldable(&self, value: Value) -> Option<Inst> {
        (self.0.has_one_user(value) && self.0.is_near(value)).then(|| self.def(value))
    }

    #[inline]
    fn emit(&mut self, op: Op, result: Option<Value>, sources: &[Value]) {
        result.into_iter().for_each(|result| self.0.operand(result, Role::Def));
        sources.iter().for_each(|&source| self.0.operand(source, Role::Use));
        self.0.emit(op);
    }

    #[inline]
    fn compute(&mut self, instruction: Instruction, result: Value, sources: &[Value]) {
        self.emit(Op::Compute(instruction), Some(result), sources);
    }

    /// Computes a step on the way to a result.
    fn step(&mut self, instruction: Instruction, sources: &[Value]) -> Value {
        let ty = match instruction.views[0] {
            View::W | View::X => Type::I64,
            View::Low(_) => Type::F64,
            _ => Type::V128,
        };
        let result = self.0.temporary(ty);
        self.compute(instruction, result, sources);
        result
    }

    pub fn inst(&mut self, value: Value) {
        match self.def(value) {
            Inst::Call(..) => self.call(value),
            Inst::Intrinsic(intrinsic, _) => self.intrinsic(value, intrinsic),
            Inst::ThreadAddress(symbol) => self.emit(Op::ThreadAddress(symbol), Some(value), &[]),
            Inst::Unary(op, arg) => self.unary(value, op, arg),
            Inst::Binary(op, args) => self.binary(value, op, args),
            Inst::Compare(..) | Inst::Overflows(..) => self.set(value),
            Inst::Select(args) => self.select(value, args),
            Inst::Splat(lane, arg) => self.compute(instructions::splat(lane, self.view(arg)), value, &[arg]),
            Inst::Lanes(op, lane, [left, right]) => match self.constant(right) {
                Some(count) => {
                    self.compute(instructions::shift_lanes(op, lane, count as u32 % (lane.bytes() * 8)), value, &[left])
                }
                None => self.compute(instructions::lanes(op, lane), value, &[left, right]),
            },
            Inst::CompareLanes(cond, lane, args) => self.compute(instructions::compare_lanes(cond, lane), value, &args),
            Inst::Load(access, address, offset) => {
                let place = self.indexed_place(address, offset, access.scalar);
                self.load(value, access.scalar, place);
            }
            Inst::Store(access, [address, stored], offset) => {
                let place = self.indexed_place(address, offset, access.scalar);
                self.store(access.scalar, place, stored);
            }
            Inst::Copy { args, size, .. } => {
                let [target, source] = args.map(|address| self.place(address, 0));
                self.copy(target, source, size);
            }
            Inst::Clear { address, size, .. } => {
                let target = self.place(address, 0);
                let target = self.use_place(target);
                self.0.emit(Op::Clear(target, size));
            }
            inst => panic!("{inst:?} is in a block"),
        }
    }

    pub fn exit(&mut self, block: Block) {
        match self.0.function[block].exit {
            Exit::Return(result) => self.leave(result),
            Exit::Branch(condition, _) => self.branch(condition),
            Exit::Switch(index, ..) => self.emit(Op::Switch, None, &[index]),
            Exit::Unreachable | Exit::Jump(_) => self.0.emit(Op::Plain(instructions::UNDEFINED)),
        }
    }
}
