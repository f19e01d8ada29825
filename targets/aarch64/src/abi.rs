//! Where AAPCS64 puts arguments and results. On Linux, variadic arguments travel like any others.

use pxx_codegen::Reg;
use pxx_ir::{Abi, Aggregate, Scalar, Type};
use smallvec::SmallVec;

use crate::registers::{X8, vector};

const ARGUMENT_REGISTERS: u8 = 8;

/// A struct in consecutive registers, each of which holds one `scalar`.
#[derive(Clone, Copy)]
pub struct Parts {
    first: Reg,
    pub scalar: Scalar,
    pub size: u32,
}

impl Parts {
    pub fn registers(self) -> impl Iterator<Item = Reg> {
        (0..self.size.div_ceil(self.scalar.bytes())).map(move |index| Reg(self.first.0 + index as u8))
    }
}

#[derive(Clone, Copy)]
pub enum Passing {
    Reg(Reg),
    /// At an offset among the stack arguments.
    Stack(u32),
    StructInRegs(Parts),
    StructOnStack {
        offset: u32,
        size: u32,
    },
    /// The address for a struct result that comes back in registers. It is not passed.
    ResultInRegs(Parts),
}

#[derive(Default)]
pub struct Plan {
    pub args: SmallVec<[Passing; 8]>,
    pub stack_bytes: u32,
    /// How many integer and float registers are taken.
    taken: [u8; 2],
}

/// What each register holds of a struct. One with no answer is passed as the address of a copy.
pub fn part_of(aggregate: &Aggregate) -> Option<Scalar> {
    let Aggregate { size, fields, .. } = aggregate;
    let only_float = fields.first().map(|field| field.1).filter(|&first| {
        let is_filled = (0..*size).step_by(first.bytes() as usize).all(|at| fields.contains(&(at, first)));
        first.ty().is_float() && *size <= 4 * first.bytes() && is_filled && fields.iter().all(|field| field.1 == first)
    });
    only_float.or((*size <= 16).then_some(Scalar::I64))
}

pub fn register(number: u8, is_float: bool) -> Reg {
    if is_float { vector(number) } else { Reg(number) }
}

impl Plan {
    pub fn new(types: impl Iterator<Item = Type>, abi: &Abi) -> Plan {
        let mut plan = Plan::default();
        for (position, ty) in types.enumerate() {
            let passing = match (abi.result.as_ref().filter(|_| position == 0), abi.aggregate(position)) {
                (Some(result), _) => part_of(result).map_or(Passing::Reg(X8), |scalar| {
                    Passing::ResultInRegs(Parts {
                        first: register(0, scalar.ty().is_float()),
                        scalar,
                        size: result.size,
                    })
                }),
                (_, Some(aggregate)) if let Some(scalar) = part_of(aggregate) => plan.pass_struct(aggregate, scalar),
                _ => plan.take(1, ty.is_float()).map_or_else(|| Passing::Stack(plan.take_stack(8, 8)), Passing::Reg),
            };
            plan.args.push(passing);
        }
        plan
    }

    /// The first of `count` registers. Once something has not fitted, nothing later does.
    fn take(&mut self, count: u8, is_float: bool) -> Option<Reg> {
        let taken = &mut self.taken[usize::from(is_float)];
        let first = std::mem::replace(taken, ARGUMENT_REGISTERS.min(*taken + count));
        (first + count <= ARGUMENT_REGISTERS).then(|| register(first, is_float))
    }

    fn take_stack(&mut self, size: u32, align: u32) -> u32 {
        let offset = self.stack_bytes.next_multiple_of(align.clamp(8, 16));
        self.stack_bytes = offset + size.next_multiple_of(8);
        offset
    }

    fn pass_struct(&mut self, &Aggregate { size, align, .. }: &Aggregate, scalar: Scalar) -> Passing {
        if align == 16 && scalar == Scalar::I64 {
            self.taken[0] = self.taken[0].next_multiple_of(2);
        }
        match self.take(size.div_ceil(scalar.bytes()) as u8, scalar.ty().is_float()) {
            Some(first) => Passing::StructInRegs(Parts { first, scalar, size }),
            None => Passing::StructOnStack { offset: self.take_stack(size, align), size },
        }
    }
}
