//! Decides whether a loop can be vectorised, and what each of its values becomes.

use pxx_base::{Map, Set};
use pxx_ir::{Binary, Cond, Function, Inst, Scalar, Type, Unary, Value};

use crate::Vectors;
use crate::alias::{Aliases, Extent};
use crate::facts::Facts;
use crate::loops::front::Counted;

const MOST_OVERLAP_TESTS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It is defined outside the loop.
    Invariant,
    /// A number that grows by this much in each round.
    Stepping(i64),
    /// Has a value for each lane. One that is wider than a lane has only its low bits there.
    Lanes,
    /// A comparison, of integers that lie in their lanes as this scalar.
    Mask(Scalar),
    /// Only the loop's own test may use it.
    Other,
}

/// How a value that is carried from round to round takes in each new term.
#[derive(Clone, Copy, PartialEq)]
pub enum Merge {
    By(Binary),
    /// The term replaces it if it compares so.
    Extreme(Cond),
}

pub struct Reduction {
    pub position: usize,
    pub merge: Merge,
}

pub struct Plan {
    pub counted: Counted,
    pub vector: Type,
    pub lane_bytes: u32,
    pub reductions: Vec<Reduction>,
    /// An earlier and a later access.
    pub overlap_tests: Vec<[Value; 2]>,
    multiplies_words: bool,
    kinds: Map<Value, Kind>,
}

/// How many low bytes of an integer an operation leaves as they are.
fn bytes_kept_by(op: Unary) -> u32 {
    match op {
        Unary::Extend8 => 1,
        Unary::Extend16 => 2,
        Unary::SignExtend | Unary::ZeroExtend | Unary::Truncate => 4,
        _ => 0,
    }
}

impl Plan {
    pub fn new(function: &Function, counted: Counted, vectors: Vectors) -> Option<Plan> {
        let data = &function[counted.block];
        let lane_bytes = data.insts.iter().find_map(|&value| match function[value] {
            Inst::Load(access, ..) | Inst::Store(access, ..) => Some(access.scalar.bytes()),
            _ => None,
        })?;
        let counter = counted.counter(function);
        let kind = |&param: &Value| (param, if param == counter { Kind::Stepping(1) } else { Kind::Lanes });
        let mut plan = Plan {
            counted,
            vector: vectors.ty.filter(|_| lane_bytes <= 8)?,
            lane_bytes,
            reductions: Vec::new(),
            overlap_tests: Vec::new(),
            multiplies_words: vectors.multiplies_words,
            kinds: data.params.iter().map(kind).collect(),
        };
        for &value in &data.insts {
            let kind = plan.classify(function, value)?;
            plan.kinds.insert(value, kind);
        }
        for (position, (&param, &next)) in data.params.iter().zip(&counted.back_edge(function).args).enumerate() {
            if param != counter {
                let is_whole = function.ty(param).is_int() && function.ty(param).bytes() == lane_bytes;
                let merge =
                    plan.find_merge(function, param, next).filter(|_| is_whole && plan.fits(function, param))?;
                plan.reductions.push(Reduction { position, merge });
            }
        }
        Some(plan)
    }

    pub fn kind(&self, value: Value) -> Kind {
        self.kinds.get(&value).copied().unwrap_or(Kind::Invariant)
    }

    /// Whether there can be a vector of the value. An integer is put in one from a single register.
    fn fits(&self, function: &Function, value: Value) -> bool {
        let ty = function.ty(value);
        let is_held = ty.is_float() && ty.bytes() == self.lane_bytes
            || ty.is_int() && (self.lane_bytes..=function.pointer.bytes()).contains(&ty.bytes());
        is_held && self.kind(value) != Kind::Other
    }

    /// `None` if the instruction rules the loop out.
    fn classify(&self, function: &Function, value: Value) -> Option<Kind> {
        use Binary::*;
        let (ty, operands) = (function.ty(value), function.operands(value));
        let all_fit = |values: &[Value]| values.iter().all(|&operand| self.fits(function, operand));
        // In a lane narrower than its type, only operations whose low bits ignore the high ones are right.
        let is_whole = ty.bytes() == self.lane_bytes;
        let is_lanewise = match function[value] {
            _ if let Some(stride) = self.stride(function, value) => return Some(Kind::Stepping(stride)),
            Inst::Load(access, address, _) | Inst::Store(access, [address, _], _) => {
                access.scalar.bytes() == self.lane_bytes
                    && self.kind(address) == Kind::Stepping(self.lane_bytes.into())
                    && !access.is_volatile()
                    && all_fit(&operands[1..])
            }
            Inst::Compare(_, args) if function.ty(args[0]).is_int() => {
                return Some(self.compared_as(function, args).map_or(Kind::Other, Kind::Mask));
            }
            Inst::Select([test, ..]) => matches!(self.kind(test), Kind::Mask(_)) && all_fit(&operands[1..]),
            Inst::Unary(Unary::Neg | Unary::Not | Unary::Abs, _) => all_fit(operands),
            Inst::Unary(op, _) => all_fit(operands) && self.lane_bytes <= bytes_kept_by(op),
            Inst::Binary(..) if ty.is_float() => all_fit(operands),
            Inst::Binary(Add | Sub | And | Or | Xor, _) => all_fit(operands),
            Inst::Binary(Mul, _) => {
                all_fit(operands) && (self.lane_bytes == 2 || self.lane_bytes == 4 && self.multiplies_words)
            }
            Inst::Binary(op @ (Shl | Shr | Sar), [left, count]) => {
                is_whole && all_fit(&[left]) && function.as_const(count).is_some() && (op != Sar || ty == Type::I32)
            }
            _ => false,
        };
        is_lanewise.then_some(Kind::Lanes)
    }

    fn stride(&self, function: &Function, value: Value) -> Option<i64> {
        let of = |operand| match self.kind(operand) {
            Kind::Invariant => Some(0),
            Kind::Stepping(stride) => Some(stride),
            _ => None,
        };
        let ty = Some(function.ty(value)).filter(|ty| ty.is_int())?;
        let stride = match function[value] {
            Inst::Binary(op @ (Binary::Add | Binary::Sub), [left, right]) => op.evaluate(ty, of(left)?, of(right)?)?,
            Inst::Binary(op @ (Binary::Mul | Binary::Shl), [left, right]) => {
                op.evaluate(ty, of(left)?, function.as_const(right)?)?
            }
            Inst::Unary(Unary::Truncate, wide) => ty.wrap(of(wide)?),
            _ => return None,
        };
        Some(stride)
    }

    /// The scalar as which two integers can be compared in lanes: those are whole, or were loaded as one scalar.
    fn compared_as(&self, function: &Function, args: [Value; 2]) -> Option<Scalar> {
        if self.lane_bytes > 4 || !args.iter().all(|&arg| self.fits(function, arg)) {
            return None;
        } else if function.ty(args[0]).bytes() == self.lane_bytes {
            return Some(Scalar::S32);
        }
        let loaded_as = |arg: Value| match function[arg] {
            Inst::Load(access, ..) if self.kind(arg) == Kind::Lanes => Some(access.scalar),
            _ => None,
        };
        let scalar = args.into_iter().find_map(loaded_as)?;
        let is_exact = |arg| {
            loaded_as(arg) == Some(scalar) || function.as_const(arg).is_some_and(|bits| scalar.extend(bits) == bits)
        };
        args.into_iter().all(is_exact).then_some(scalar)
    }

    /// How a parameter gets its next value, if nothing else in the loop sees what it has gathered.
    fn find_merge(&self, function: &Function, param: Value, next: Value) -> Option<Merge> {
        let insts = &function[self.counted.block].insts;
        let users = |value| insts.iter().filter(|&&user| function.operands(user).contains(&value)).count();
        if let Inst::Select([test, then, otherwise]) = function[next]
            && let Inst::Compare(cond, args) = function[test]
            && args.contains(&param)
        {
            let (cond, term) = if then == param { (cond.negated(), otherwise) } else { (cond, then) };
            let cond = if args[0] == term { cond } else { cond.swapped() };
            let is_extreme = [then, otherwise].contains(&param) && args.contains(&term) && term != param;
            let is_alone = users(param) == 2 && users(test) == 1 && users(next) == 0;
            return (is_extreme && is_alone && !matches!(cond, Cond::Eq | Cond::Ne)).then_some(Merge::Extreme(cond));
        }
        let (mut gathering, mut merge) = (Set::from_iter([param]), None);
        for &value in insts {
            let has = |operand: &Value| gathering.contains(operand);
            let op = match function[value] {
                _ if !function.operands(value).iter().any(has) => continue,
                Inst::Select([test, then, otherwise]) if !has(&test) && has(&then) && has(&otherwise) => None,
                Inst::Binary(Binary::Sub, [_, term]) if !has(&term) => Some(Binary::Add),
                Inst::Binary(op @ (Binary::Add | Binary::And | Binary::Or | Binary::Xor), args)
                    if !args.iter().all(has) =>
                {
                    Some(op)
                }
                _ => return None,
            };
            if op.is_some_and(|op| *merge.get_or_insert(op) != op) {
                return None;
            }
            gathering.insert(value);
        }
        merge.filter(|_| gathering.contains(&next)).map(Merge::By)
    }

    /// Returns whether there are few enough.
    pub fn find_overlaps(&mut self, function: &Function, aliases: &Aliases, facts: &Facts) -> bool {
        let accesses: Vec<(Value, Extent, bool)> = (function[self.counted.block].insts.iter())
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
                if a.base == b.base && (1..self.vector.bytes().into()).contains(&(b.offset - a.offset)) {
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
