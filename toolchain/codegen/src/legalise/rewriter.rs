//! The walk that replaces what a target lacks.
//!
//! An expansion writes its instructions through [`Rewriter::put`], which folds constants and expands again, so each
//! rule can use any simpler operation. Cost: one walk in reverse postorder. Block parameters are split first, so a
//! back edge always finds both halves waiting.

use pxx_base::{Arena, Id};
use pxx_ir::{Binary, Block, Builder, Cfg, Cond, Exit, Function, Inst, Symbol, Type, Unary, Value};

use super::helpers::Helper;
use super::{Abilities, Halves, Lack};

pub(super) struct Rewriter<'a> {
    pub b: Builder,
    pub abilities: &'a Abilities,
    pub halves: Halves,
    helpers: &'a [Symbol],
    replacements: Arena<Value, Value>,
    /// The type that each value had, if floats have become integers.
    former_types: Arena<Value, Type>,
}

impl<'a> Rewriter<'a> {
    pub fn run(b: Builder, abilities: &'a Abilities, helpers: &'a [Symbol]) -> (Function, Halves) {
        let mut cfg = Cfg::default();
        cfg.compute(&b.function);
        let replacements = b.function.values.ids().collect::<Vec<_>>().into();
        let mut rewriter =
            Rewriter { b, abilities, halves: Halves::default(), helpers, replacements, former_types: Arena::default() };
        if abilities.lacks(Lack::Floats) {
            rewriter.former_types = super::floats::make_integers(&mut rewriter.b.function);
        }
        if abilities.lacks(Lack::Int64) {
            cfg.order.iter().for_each(|&block| rewriter.split_params(block));
        }
        cfg.order.iter().for_each(|&block| rewriter.rewrite_block(block));
        (rewriter.b.finish(), rewriter.halves)
    }

    fn rewrite_block(&mut self, block: Block) {
        self.b.reopen(block);
        let (mut exit, exit_location) = (std::mem::take(&mut self.b.function[block].exit), self.b.location);
        for value in std::mem::take(&mut self.b.function[block].insts) {
            self.b.location = self.b.function.values[value].location;
            self.rewrite(value);
        }
        self.b.location = exit_location;
        exit.map_values(|value| self.replacements[value]);
        if self.abilities.lacks(Lack::Int64) {
            self.split_exit(&mut exit);
        }
        let last = self.block();
        (self.b.function[last].exit, self.b.function[last].exit_location) = (exit, exit_location);
    }

    fn rewrite(&mut self, value: Value) {
        let first = self.b.function.operands(value).first().copied().unwrap_or(value);
        self.b.function.operands_mut(value).iter_mut().for_each(|operand| *operand = self.replacements[*operand]);
        let (inst, ty) = (self.b.function[value], self.ty(value));
        let former = |value: Value| self.former_types.items().get(value.index()).copied();
        let softened = former(first).zip(former(value)).and_then(|(from, to)| self.soften(inst, from, to));
        match softened.or_else(|| self.expand(inst, ty)) {
            Some(replacement) => self.replacements[value] = replacement,
            None => {
                let block = self.block();
                self.b.function[block].insts.push(value);
                self.keep_whole(value);
            }
        }
    }

    fn block(&self) -> Block {
        self.b.current().expect("an expansion leaves a block open")
    }

    /// `None` if the instruction is still to be written.
    fn expand(&mut self, inst: Inst, ty: Type) -> Option<Value> {
        if self.abilities.lacks(Lack::Int64)
            && let Some(result) = self.split(inst, ty)
        {
            return Some(result);
        }
        Some(match (self.abilities.lack_for(&self.b.function, inst, ty)?, inst) {
            (Lack::DivisionFault, Inst::Binary(_, [_, divisor])) => {
                self.check_divisor(divisor);
                return None;
            }
            (Lack::WideConversions, Inst::Unary(op, arg)) => self.convert_by_call(op, arg, ty),
            (Lack::UnalignedIntegers | Lack::UnalignedFloats | Lack::BlockMoves | Lack::Atomics, _) => {
                self.expand_access(inst, ty)
            }
            _ => self.expand_arithmetic(inst, ty),
        })
    }

    fn check_divisor(&mut self, divisor: Value) {
        let (next, fails) = (self.b.block(), self.b.cold_block());
        self.b.branch(divisor, next, fails);
        self.b.switch_to(fails);
        self.call(Helper::DivideError, &[], Type::Void);
        self.b.switch_to(next);
    }

    fn split_exit(&mut self, exit: &mut Exit) {
        match exit {
            Exit::Branch(condition, _) if self.is_pair(*condition) => {
                let [low, high] = self.halves_of(*condition);
                *condition = self.binary(Binary::Or, low, high);
            }
            Exit::Return(Some(result)) if self.is_pair(*result) => drop(self.halves_of(*result)),
            _ => {}
        }
        for edge in exit.edges_mut() {
            for arg in std::mem::take(&mut edge.args) {
                if self.is_pair(arg) { edge.args.extend(self.halves_of(arg)) } else { edge.args.push(arg) }
            }
        }
    }

    pub fn put(&mut self, inst: Inst, ty: Type) -> Value {
        self.fold(inst, ty).or_else(|| self.expand(inst, ty)).unwrap_or_else(|| {
            let value = self.b.push(inst, ty);
            self.keep_whole(value);
            value
        })
    }

    fn fold(&mut self, inst: Inst, ty: Type) -> Option<Value> {
        use Binary::*;
        let constant = |value| self.b.function.as_const(value).filter(|_| self.ty(value).is_int());
        let bits = match inst {
            Inst::Unary(op, arg) => op.evaluate(self.ty(arg), ty, constant(arg)?)?,
            Inst::Binary(op, [left, right]) => match (op, constant(left), constant(right)) {
                (_, Some(left), Some(right)) => op.evaluate(ty, left, right)?,
                (_, Some(_), None) if op.commutes() => return Some(self.binary(op, right, left)),
                (Shl | Shr | Sar, Some(0), _) | (And | Mul | MulHigh | UMulHigh, _, Some(0)) => 0,
                (Add | Sub | Or | Xor | Shl | Shr | Sar | Rol | Ror, _, Some(0)) => return Some(left),
                (And, _, Some(-1)) | (Mul, _, Some(1)) => return Some(left),
                (UMulHigh, _, Some(1)) => 0,
                _ => return None,
            },
            Inst::Compare(cond, [left, right]) if self.ty(left).is_int() => match (constant(left), constant(right)) {
                (Some(left), Some(right)) => cond.holds(left, right).into(),
                (Some(_), None) => return Some(self.compare(cond.swapped(), right, left)),
                (None, Some(0)) if matches!(cond, Cond::ULt | Cond::UGe) => (cond == Cond::UGe).into(),
                _ if left == right => cond.holds(0, 0).into(),
                _ => return None,
            },
            Inst::Select([_, then, otherwise]) if then == otherwise => return Some(then),
            Inst::Select([test, then, otherwise]) => return Some(if constant(test)? != 0 { then } else { otherwise }),
            _ => return None,
        };
        Some(self.b.int(ty, bits))
    }

    pub fn ty(&self, value: Value) -> Type {
        self.b.ty(value)
    }

    pub fn unary(&mut self, op: Unary, value: Value, to: Type) -> Value {
        self.put(Inst::Unary(op, value), to)
    }

    pub fn resize(&mut self, value: Value, to: Type, is_signed: bool) -> Value {
        match to {
            _ if self.ty(value) == to => value,
            Type::I32 => self.unary(Unary::Truncate, value, to),
            _ => self.unary(if is_signed { Unary::SignExtend } else { Unary::ZeroExtend }, value, to),
        }
    }

    pub fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.put(Inst::Binary(op, [left, right]), self.ty(left))
    }

    pub fn binary_const(&mut self, op: Binary, left: Value, right: i64) -> Value {
        let right = self.b.int(if op.shifts() { Type::I32 } else { self.ty(left) }, right);
        self.binary(op, left, right)
    }

    /// All ones for a negative number, and otherwise zero.
    pub fn sign_of(&mut self, value: Value) -> Value {
        self.binary_const(Binary::Sar, value, i64::from(self.ty(value).bits()) - 1)
    }

    pub fn compare(&mut self, cond: Cond, left: Value, right: Value) -> Value {
        self.put(Inst::Compare(cond, [left, right]), Type::I32)
    }

    pub fn compare_const(&mut self, cond: Cond, left: Value, right: i64) -> Value {
        let right = self.b.int(self.ty(left), right);
        self.compare(cond, left, right)
    }

    pub fn select(&mut self, test: Value, then: Value, otherwise: Value) -> Value {
        self.put(Inst::Select([test, then, otherwise]), self.ty(then))
    }

    pub fn call(&mut self, helper: Helper, args: &[Value], result: Type) -> Value {
        let call = self.b.call(self.helpers[helper as usize], args, result);
        self.keep_whole(call);
        call
    }
}
