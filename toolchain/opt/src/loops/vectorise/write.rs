//! Writes the vector loop that a [`Plan`] describes.

use pxx_base::Map;
use pxx_ir::{Access, Binary, Block, Builder, Cond, Edge, Form, Inst, Intrinsic, Scalar, Type, Unary, Value, Values};

use super::plan::{Kind, Merge, Plan};
use crate::loops::front::require;

struct Writer<'a> {
    builder: &'a mut Builder,
    plan: &'a Plan,
    /// Leads only to the new loop.
    ahead: Block,
    /// What stands for each value of the old loop in the block being written.
    copies: Map<Value, Value>,
}

pub fn write(builder: &mut Builder, plan: &Plan) {
    let (old_loop, end) = plan.counted.enter(builder, (plan.vector.bytes() / plan.lane_bytes).into());
    let mut writer = Writer { builder, plan, ahead: plan.counted.block, copies: Map::default() };
    writer.test_overlaps(&old_loop);
    let partials = writer.write_loop(&old_loop, end);
    writer.resume(old_loop, end, &partials);
}

impl Writer<'_> {
    fn copy_of(&self, value: Value) -> Value {
        self.copies.get(&value).copied().unwrap_or(value)
    }

    fn lane(&self, ty: Type) -> Scalar {
        if ty.is_float() { ty.into() } else { Scalar::int(self.plan.lane_bytes, false) }
    }

    fn old_insts(&self) -> Vec<Value> {
        self.builder.function[self.plan.counted.block].insts.clone()
    }

    /// Computes the stepping values for the round with this count.
    fn copy_stepping(&mut self, count: Value) {
        self.copies.insert(self.plan.counted.counter(&self.builder.function), count);
        for value in self.old_insts().into_iter().filter(|&value| matches!(self.plan.kind(value), Kind::Stepping(_))) {
            let inst = match self.builder.function[value] {
                Inst::Binary(op, args) => Inst::Binary(op, args.map(|arg| self.copy_of(arg))),
                Inst::Unary(op, arg) => Inst::Unary(op, self.copy_of(arg)),
                inst => panic!("{inst:?} does not step"),
            };
            let copy = self.builder.push(inst, self.builder.ty(value));
            self.copies.insert(value, copy);
        }
    }

    fn test_overlaps(&mut self, old_loop: &Edge) {
        self.copy_stepping(old_loop.args[self.plan.counted.position]);
        for accesses in &self.plan.overlap_tests {
            let [earlier, later] = accesses.map(|access| match self.builder.function[access] {
                Inst::Load(_, address, offset) | Inst::Store(_, [address, _], offset) => {
                    self.builder.offset(self.copy_of(address), offset.into())
                }
                inst => panic!("{inst:?} is no access"),
            });
            // The order of two accesses changes only where the later one is a little further on.
            let gap = self.builder.binary(Binary::Sub, later, earlier);
            let gap = self.builder.binary_const(Binary::Sub, gap, 1);
            let is_apart = self.builder.compare_const(Cond::UGe, gap, i64::from(self.plan.vector.bytes()) - 1);
            require(self.builder, is_apart, old_loop);
        }
    }

    /// Goes on after the loop. Returns what the lanes have gathered for each reduction.
    fn write_loop(&mut self, old_loop: &Edge, end: Value) -> Values {
        let (plan, start) = (self.plan, old_loop.args[self.plan.counted.position]);
        let [body, after] = [(); 2].map(|()| self.builder.block());
        self.ahead = self.builder.current().expect("the tests fall through");
        let (counter, mut firsts) =
            (self.builder.block_param(body, self.builder.ty(start)), Values::from_elem(start, 1));
        for reduction in &plan.reductions {
            // A value that may be merged any number of times starts in every lane, and any other in none.
            firsts.push(match reduction.merge {
                Merge::By(Binary::Add | Binary::Xor) => self.repeated(0),
                _ => self.splat(old_loop.args[reduction.position]),
            });
            let param = self.builder.function[plan.counted.block].params[reduction.position];
            self.copies.insert(param, self.builder.block_param(body, plan.vector));
        }
        self.builder.jump(body, &firsts);

        self.builder.switch_to(body);
        self.copy_stepping(counter);
        self.old_insts().into_iter().for_each(|value| self.copy_lanes(value));
        let next = self.builder.binary_const(Binary::Add, counter, (plan.vector.bytes() / plan.lane_bytes).into());
        let goes_on = self.builder.compare(Cond::Ne, next, end);
        let carried = &plan.counted.back_edge(&self.builder.function).args;
        let partials: Values = plan.reductions.iter().map(|it| self.copy_of(carried[it.position])).collect();
        let args = [next].into_iter().chain(partials.iter().copied()).collect();
        self.builder.branch(goes_on, Edge { to: body, args }, after);
        self.builder.switch_to(after);
        partials
    }

    /// Merges the lanes of each reduction, and hands the remaining rounds to the old loop.
    fn resume(&mut self, mut old_loop: Edge, end: Value, partials: &[Value]) {
        old_loop.args[self.plan.counted.position] = end;
        for (reduction, &partial) in self.plan.reductions.iter().zip(partials) {
            let (lanes, total) = (self.builder.variable(self.plan.vector), &mut old_loop.args[reduction.position]);
            self.builder.store(self.whole(Type::I32.into()), lanes.address, 0, partial);
            for offset in (0..self.plan.vector.bytes() as i32).step_by(self.plan.lane_bytes as usize) {
                let lane = self.builder.load(self.builder.ty(*total), lanes.address, offset);
                *total = match reduction.merge {
                    Merge::By(op) => self.builder.binary(op, *total, lane),
                    Merge::Extreme(cond) => {
                        let wins = self.builder.compare(cond, lane, *total);
                        self.builder.select(wins, lane, *total)
                    }
                };
            }
        }
        if self.plan.vector == Type::V256 {
            self.builder.intrinsic(Intrinsic::EndWideVectors, &[], Type::Void);
        }
        self.builder.jump(old_loop.to, &old_loop.args);
    }

    fn whole(&self, access: Access) -> Access {
        Access { scalar: self.plan.vector.into(), form: Form::Unaligned, ..access }
    }

    /// Spreads a value that does not change over the lanes.
    fn splat(&mut self, value: Value) -> Value {
        let splat = Inst::Splat(self.lane(self.builder.ty(value)), value);
        self.builder.function.append(self.ahead, splat, self.plan.vector)
    }

    /// These bits in every lane. They are given as a float where an integer might not fit a register.
    fn repeated(&mut self, bits: i64) -> Value {
        let constant = self.builder.int(if self.plan.lane_bytes == 8 { Type::F64 } else { Type::I32 }, bits);
        self.splat(constant)
    }

    fn sign_bits(&mut self) -> Value {
        self.repeated(1 << (self.plan.lane_bytes * 8 - 1))
    }

    /// 0, `stride`, twice that, and so on.
    fn ramp(&mut self, stride: i64, ty: Type) -> Value {
        let (lanes, access) = (self.builder.variable(self.plan.vector), Access::from(self.lane(ty)));
        for index in 0..self.plan.vector.bytes() / self.plan.lane_bytes {
            let (term, offset) =
                (self.builder.int(ty, stride.wrapping_mul(index.into())), index * self.plan.lane_bytes);
            self.builder.function.append(
                self.ahead,
                Inst::Store(access, [lanes.address, term], offset as i32),
                Type::Void,
            );
        }
        let load = Inst::Load(self.whole(access), lanes.address, 0);
        self.builder.function.append(self.ahead, load, self.plan.vector)
    }

    /// An operation on integer lanes.
    fn combine(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.builder.push(Inst::Lanes(op, self.lane(Type::I32), [left, right]), self.plan.vector)
    }

    fn vector_of(&mut self, value: Value) -> Value {
        match self.plan.kind(value) {
            Kind::Invariant => self.splat(value),
            Kind::Stepping(stride) => {
                let (ty, first) = (self.builder.ty(value), self.copy_of(value));
                let (first, ramp) =
                    (self.builder.push(Inst::Splat(self.lane(ty), first), self.plan.vector), self.ramp(stride, ty));
                self.combine(Binary::Add, first, ramp)
            }
            Kind::Mask(_) => {
                let (mask, is_opposite) = self.mask_of(value);
                let base = self.repeated(is_opposite.into());
                self.combine(if is_opposite { Binary::Add } else { Binary::Sub }, base, mask)
            }
            Kind::Lanes | Kind::Other => self.copy_of(value),
        }
    }

    /// The lanes in which a comparison holds, or if the flag is set, those in which it does not.
    fn mask_of(&mut self, test: Value) -> (Value, bool) {
        let (Inst::Compare(cond, args), Kind::Mask(scalar)) = (self.builder.function[test], self.plan.kind(test))
        else {
            panic!("the plan has a mask for each test");
        };
        let mut args = args.map(|arg| self.vector_of(arg));
        if !matches!(cond, Cond::Eq | Cond::Ne) && (cond.is_unsigned() || !scalar.is_signed()) {
            let signs = self.sign_bits();
            args = args.map(|arg| self.combine(Binary::Xor, arg, signs));
        }
        let is_opposite = matches!(cond.signed(), Cond::Ne | Cond::Le | Cond::Ge);
        let cond = if is_opposite { cond.signed().negated() } else { cond.signed() };
        let (cond, args) = if cond == Cond::Lt { (Cond::Gt, [args[1], args[0]]) } else { (cond, args) };
        (self.builder.push(Inst::CompareLanes(cond, self.lane(Type::I32), args), self.plan.vector), is_opposite)
    }

    fn copy_lanes(&mut self, value: Value) {
        let node = self.builder.function.values[value];
        self.builder.location = node.location;
        let copy = match node.inst {
            _ if self.plan.kind(value) != Kind::Lanes => return,
            Inst::Load(access, address, offset) => self.builder.load(self.whole(access), self.copy_of(address), offset),
            Inst::Store(access, [address, stored], offset) => {
                let stored = self.vector_of(stored);
                return self.builder.store(self.whole(access), self.copy_of(address), offset, stored);
            }
            Inst::Binary(op, [left, right]) => {
                let args = [self.vector_of(left), if op.shifts() { right } else { self.vector_of(right) }];
                self.builder.push(Inst::Lanes(op, self.lane(node.ty), args), self.plan.vector)
            }
            Inst::Unary(op @ (Unary::Neg | Unary::Not | Unary::Abs), arg) => {
                let (op, constant) = match op {
                    Unary::Not => (Binary::Xor, self.repeated(-1)),
                    Unary::Neg if node.ty.is_int() => (Binary::Sub, self.repeated(0)),
                    Unary::Neg => (Binary::Xor, self.sign_bits()),
                    _ => (Binary::And, self.repeated(!(-1 << (node.ty.bits() - 1)))),
                };
                let arg = self.vector_of(arg);
                self.combine(op, constant, arg)
            }
            Inst::Unary(_, resized) => self.vector_of(resized),
            Inst::Select([test, then, otherwise]) => {
                let (mask, is_opposite) = self.mask_of(test);
                let sides = if is_opposite { [otherwise, then] } else { [then, otherwise] };
                let [then, otherwise] = sides.map(|side| self.vector_of(side));
                let difference = self.combine(Binary::Xor, then, otherwise);
                let changes = self.combine(Binary::And, difference, mask);
                self.combine(Binary::Xor, changes, otherwise)
            }
            inst => panic!("{inst:?} has no lanes"),
        };
        self.copies.insert(value, copy);
    }
}
