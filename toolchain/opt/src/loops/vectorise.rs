//! Runs a counted loop of one block over 16 bytes of its arrays at a time.
//!
//! A new loop goes in front, and leaves at least one round to the old one, so nothing after that changes. Every access
//! must step by one element, and all elements have one size. Each lane does just what its round did, so floats come
//! out the same; the only values carried from round to round are integer sums, whose order does not matter.
//! Where two accesses might overlap, their distance is tested on the way in.

use pxx_base::{Map, Set};
use pxx_ir::{
    Access, Binary, Block, Builder, Cond, Edge, Exit, Form, Function, Inst, Scalar, Type, Unary, Value, Values,
};

use super::{find_loops, only_entrance};
use crate::alias::{Aliases, Extent};
use crate::context::{Context, with_builder};
use crate::facts::Facts;

const VECTOR_BYTES: u32 = 16;
const MOST_OVERLAP_TESTS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A number that grows by this much in each round.
    Stepping(i64),
    /// Has a value for each lane.
    Lanes,
    /// Only the loop's own test may use it.
    Other,
}

struct Plan {
    block: Block,
    counter: Value,
    /// The loop goes on while the next count compares so with this.
    limit: (Cond, Value),
    lane_bytes: u32,
    /// Of the block's values. Any other does not change.
    kinds: Map<Value, Kind>,
    /// The parameters that are sums, each with its next value.
    sums: Vec<(Value, Value)>,
    overlap_tests: Vec<[Value; 2]>,
}

pub fn vectorise(cx: &mut Context, function: &mut Function) -> bool {
    if function.pointer != Type::I64 || !find_loops(cx.tables, function) {
        return false;
    }
    cx.tables.simplify.aliases.compute(function, &cx.tables.cfg.order);
    let tables = &*cx.tables;
    let plans: Vec<(Plan, (Block, usize))> = (tables.loops.all.iter())
        .filter(|(_, data)| !tables.cold[data.header] && function[data.header].handler.is_none())
        .filter_map(|(id, data)| {
            let plan = Plan::new(function, data.header, &tables.simplify.aliases, cx.facts)?;
            Some((plan, only_entrance(tables, function, id).filter(|_| tables.cfg.preds(data.header).len() == 2)?))
        })
        .collect();
    for (plan, (from, index)) in &plans {
        let ahead = function.split_edge(*from, *index);
        with_builder(function, |builder| Writer { builder, plan, copies: Map::default() }.write(ahead));
    }
    !plans.is_empty()
}

impl Plan {
    fn new(function: &Function, block: Block, aliases: &Aliases, facts: &Facts) -> Option<Plan> {
        let data = &function[block];
        let Exit::Branch(condition, edges) = &data.exit else { return None };
        let back = edges.iter().position(|edge| edge.to == block)?;
        let Inst::Compare(cond, [tested, limit]) = function[*condition] else { return None };
        let cond = Some(if back == 0 { cond } else { cond.negated() })
            .filter(|cond| matches!(cond, Cond::Ne | Cond::Lt | Cond::Le))?;
        let next = if let Inst::Unary(Unary::Truncate, wide) = function[tested] { wide } else { tested };
        let Inst::Binary(Binary::Add, [counter, step]) = function[next] else { return None };
        let carried = || data.params.iter().copied().zip(edges[back].args.iter().copied());
        if function.as_const(step) != Some(1)
            || function.ty(next) != Type::I64
            || !carried().any(|pair| pair == (counter, next))
        {
            return None;
        }
        let sums = carried().filter(|&(param, _)| param != counter).collect();
        let mut plan = Plan {
            block,
            counter,
            limit: (cond, limit),
            lane_bytes: 0,
            kinds: Map::default(),
            sums,
            overlap_tests: Vec::new(),
        };
        plan.kinds.extend(
            data.params.iter().map(|&param| (param, if param == counter { Kind::Stepping(1) } else { Kind::Lanes })),
        );
        for &value in &data.insts {
            let kind = plan.classify(function, value)?;
            plan.kinds.insert(value, kind);
        }
        let is_sound = plan.lane_bytes > 0
            && !plan.kinds.contains_key(&limit)
            && plan.sums.iter().all(|&sum| plan.is_sum(function, sum));
        (is_sound && plan.find_overlaps(function, aliases, facts)).then_some(plan)
    }

    fn kind(&self, value: Value) -> Kind {
        self.kinds.get(&value).copied().unwrap_or(Kind::Stepping(0))
    }

    fn fills_lanes(&self, value: Value) -> bool {
        matches!(self.kind(value), Kind::Lanes | Kind::Stepping(0))
    }

    /// `None` if the instruction rules the loop out.
    fn classify(&mut self, function: &Function, value: Value) -> Option<Kind> {
        use Binary::*;
        let (ty, operands) = (function.ty(value), function.operands(value));
        let has_lanes = operands.iter().any(|&operand| self.kind(operand) == Kind::Lanes);
        match function[value] {
            Inst::Load(access, address, _) | Inst::Store(access, [address, _], _) => {
                let bytes = access.scalar.bytes();
                let is_regular = self.kind(address) == Kind::Stepping(bytes.into())
                    && [0, bytes].contains(&self.lane_bytes)
                    && bytes <= 8;
                self.lane_bytes = bytes;
                (is_regular && !access.is_volatile() && operands[1..].iter().all(|&stored| self.fills_lanes(stored)))
                    .then_some(Kind::Lanes)
            }
            Inst::Binary(op, [left, right]) if has_lanes => {
                // In a lane narrower than its type, only operations whose low bits ignore the high ones are right.
                let is_whole = ty.bytes() == self.lane_bytes;
                let is_lanewise = match op {
                    _ if ty.is_float() => is_whole,
                    Add | Sub | And | Or | Xor => ty.bytes() >= self.lane_bytes,
                    Shl | Shr => is_whole && function.as_const(right).is_some(),
                    _ => false,
                };
                (is_lanewise && self.fills_lanes(left) && self.fills_lanes(right)).then_some(Kind::Lanes)
            }
            Inst::Binary(op @ (Add | Sub | Mul | Shl), [left, right]) if ty == Type::I64 => {
                let stride = match (op, self.kind(left), self.kind(right)) {
                    (Add | Sub, Kind::Stepping(left), Kind::Stepping(right)) => op.evaluate(ty, left, right),
                    (_, Kind::Stepping(left), _) if matches!(op, Mul | Shl) => {
                        function.as_const(right).and_then(|right| op.evaluate(ty, left, right))
                    }
                    _ => None,
                };
                Some(stride.filter(|&stride| stride != 0).map_or(Kind::Other, Kind::Stepping))
            }
            Inst::Unary(Unary::Truncate, _) | Inst::Compare(..) if !has_lanes && function.ty(operands[0]).is_int() => {
                Some(Kind::Other)
            }
            _ => None,
        }
    }

    /// Whether the parameter is only added to, and nothing else in the loop sees the total.
    fn is_sum(&self, function: &Function, (param, next): (Value, Value)) -> bool {
        let uses = |value| {
            function[self.block]
                .insts
                .iter()
                .flat_map(|&user| function.operands(user))
                .filter(|&&operand| operand == value)
                .count()
        };
        let is_whole = function.ty(param).is_int() && function.ty(param).bytes() == self.lane_bytes;
        let adds = matches!(function[next], Inst::Binary(Binary::Add, args) if args.contains(&param));
        is_whole && adds && uses(param) == 1 && uses(next) == 0
    }

    /// Returns whether there are few enough.
    fn find_overlaps(&mut self, function: &Function, aliases: &Aliases, facts: &Facts) -> bool {
        let accesses: Vec<(Value, Extent, bool)> = (function[self.block].insts.iter())
            .filter_map(|&value| match function[value] {
                Inst::Load(access, address, offset) | Inst::Store(access, [address, _], offset) => {
                    Some((value, aliases.accessed(function, access, address, offset), function.ty(value) == Type::Void))
                }
                _ => None,
            })
            .collect();
        let mut tested = Set::default();
        for (index, (later, b, later_writes)) in accesses.iter().enumerate() {
            for (earlier, a, _) in accesses[..index].iter().filter(|earlier| earlier.2 || *later_writes) {
                if a.base == b.base && (1..VECTOR_BYTES.into()).contains(&(b.offset - a.offset)) {
                    return false;
                } else if a.base != b.base
                    && aliases.may_overlap(facts, a, b)
                    && tested.insert((a.base, a.offset, b.base, b.offset))
                {
                    self.overlap_tests.push([*earlier, *later]);
                }
            }
        }
        self.overlap_tests.len() <= MOST_OVERLAP_TESTS
    }
}

struct Writer<'a> {
    builder: &'a mut Builder,
    plan: &'a Plan,
    /// What stands for each value of the old loop in the block being written.
    copies: Map<Value, Value>,
}

impl Writer<'_> {
    fn copy_of(&self, value: Value) -> Value {
        self.copies.get(&value).copied().unwrap_or(value)
    }

    fn lane(&self, ty: Type) -> Scalar {
        if ty.is_float() { ty.into() } else { Scalar::int(self.plan.lane_bytes, false) }
    }

    fn copy_stepping(&mut self) {
        for value in self.builder.function[self.plan.block].insts.clone() {
            if let (Kind::Stepping(_), Inst::Binary(op, [left, right])) =
                (self.plan.kind(value), self.builder.function[value])
            {
                let copy = self.builder.binary(op, self.copy_of(left), self.copy_of(right));
                self.copies.insert(value, copy);
            }
        }
    }

    /// `ahead` only jumps to the old loop.
    fn write(mut self, ahead: Block) {
        let (plan, lanes) = (self.plan, i64::from(VECTOR_BYTES / self.plan.lane_bytes));
        let entrance = self.builder.function[ahead].exit.edges()[0].clone();
        let params = self.builder.function[plan.block].params.clone();
        let first_of =
            |param| entrance.args[params.iter().position(|&other| other == param).expect("it is a parameter")];
        let (start, [body, after]) = (first_of(plan.counter), [(); 2].map(|()| self.builder.block()));
        self.builder.reopen(ahead);
        self.builder.set_handler(None);
        let end = self.test_on_entry(start, lanes, &entrance);
        let zero = self.builder.zero(Type::I64);
        let zeros = self.builder.lanes(Inst::Splat(Scalar::I64, zero));
        let ahead = self.builder.current().expect("the tests fall through");
        self.builder.jump(body, &[start].into_iter().chain(plan.sums.iter().map(|_| zeros)).collect::<Values>());

        self.builder.switch_to(body);
        let counter = self.builder.block_param(body, Type::I64);
        self.copies.insert(plan.counter, counter);
        for &(sum, _) in &plan.sums {
            let partial = self.builder.block_param(body, Type::V128);
            self.copies.insert(sum, partial);
        }
        self.copy_stepping();
        self.copy_lanes(ahead);
        let next = self.builder.binary_const(Binary::Add, counter, lanes);
        let goes_on = self.builder.compare(Cond::Ne, next, end);
        let args = [next].into_iter().chain(plan.sums.iter().map(|sum| self.copy_of(sum.1))).collect();
        self.builder.branch(goes_on, Edge { to: body, args }, after);

        self.builder.switch_to(after);
        let mut resume = |param: Value| match plan.sums.iter().find(|sum| sum.0 == param) {
            Some(sum) => self.add_up(first_of(param), self.copy_of(sum.1)),
            None => end,
        };
        let args: Values = params.iter().map(|&param| resume(param)).collect();
        self.builder.jump(plan.block, &args);
    }

    fn require(&mut self, condition: Value, otherwise: &Edge) {
        let next = self.builder.block();
        self.builder.branch(condition, next, otherwise.clone());
        self.builder.switch_to(next);
    }

    /// Returns the count at which the new loop ends.
    fn test_on_entry(&mut self, start: Value, lanes: i64, old_loop: &Edge) -> Value {
        let (cond, limit) = self.plan.limit;
        let tested = self.builder.resize(start, self.builder.ty(limit), true);
        let [from, to] = [tested, limit].map(|count| self.builder.resize(count, Type::I64, true));
        let is_before = self.builder.compare(Cond::Lt, from, to);
        self.require(is_before, old_loop);
        let distance = self.builder.binary(Binary::Sub, to, from);
        let spare_rounds = self.builder.binary_const(Binary::Sub, distance, i64::from(cond != Cond::Le));
        let rounds = self.builder.binary_const(Binary::And, spare_rounds, -lanes);
        self.require(rounds, old_loop);
        self.copies.insert(self.plan.counter, start);
        self.copy_stepping();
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
            let is_apart = self.builder.compare_const(Cond::UGe, gap, i64::from(VECTOR_BYTES) - 1);
            self.require(is_apart, old_loop);
        }
        self.builder.binary(Binary::Add, start, rounds)
    }

    /// A value that does not change is spread over the lanes in `ahead`.
    fn vector_of(&mut self, value: Value, ahead: Block) -> Value {
        if self.plan.kind(value) == Kind::Lanes {
            return self.copy_of(value);
        }
        let splat = Inst::Splat(self.lane(self.builder.ty(value)), value);
        self.builder.function.append(ahead, splat, Type::V128)
    }

    fn copy_lanes(&mut self, ahead: Block) {
        for value in self.builder.function[self.plan.block].insts.clone() {
            let node = self.builder.function.values[value];
            let whole = |access: Access| Access { scalar: Scalar::V128, form: Form::Unaligned, ..access };
            self.builder.location = node.location;
            let copy = match node.inst {
                _ if self.plan.kind(value) != Kind::Lanes => continue,
                Inst::Load(access, address, offset) => self.builder.load(whole(access), self.copy_of(address), offset),
                Inst::Store(access, [address, stored], offset) => {
                    let stored = self.vector_of(stored, ahead);
                    self.builder.store(whole(access), self.copy_of(address), offset, stored);
                    continue;
                }
                Inst::Binary(op, [left, right]) => {
                    let args =
                        [self.vector_of(left, ahead), if op.shifts() { right } else { self.vector_of(right, ahead) }];
                    self.builder.lanes(Inst::Lanes(op, self.lane(node.ty), args))
                }
                inst => panic!("{inst:?} has no lanes"),
            };
            self.copies.insert(value, copy);
        }
    }

    fn add_up(&mut self, mut total: Value, partial: Value) -> Value {
        let (lanes, ty) = (self.builder.variable(Type::V128), self.builder.ty(total));
        self.builder.set(lanes, partial);
        for offset in (0..VECTOR_BYTES as i32).step_by(ty.bytes() as usize) {
            let lane = self.builder.load(ty, lanes.address, offset);
            total = self.builder.binary(Binary::Add, total, lane);
        }
        total
    }
}
