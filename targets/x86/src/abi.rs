//! Where the System V ABIs put arguments and results.

use pxx_codegen::Reg;
use pxx_ir::{Abi, Aggregate, Scalar, Type};
use smallvec::SmallVec;

use crate::registers::{R8, R9, RAX, RCX, RDI, RDX, RSI, xmm};

const INT_ARGS: [Reg; 6] = [RDI, RSI, RDX, RCX, R8, R9];
const FLOAT_ARGS: u8 = 8;

/// The registers of a struct's eight-byte parts.
pub type Parts = SmallVec<[Reg; 2]>;

pub enum Passing {
    Reg(Reg),
    /// At an offset among the stack arguments.
    Stack(u32),
    StructInRegs(Parts, u32),
    StructOnStack {
        offset: u32,
        size: u32,
    },
    /// The address for a struct result that comes back in registers. It is not passed.
    ResultInRegs(Parts, u32),
    /// The same, for a struct of one `f80`.
    ResultOnX87,
}

#[derive(Default)]
pub struct Plan {
    pub args: SmallVec<[Passing; 8]>,
    pub stack_bytes: u32,
    pub floats: u8,
    ints: usize,
}

/// For each eight bytes of a struct that can travel in registers, whether they hold only floats.
fn classify(aggregate: &Aggregate) -> Option<SmallVec<[bool; 2]>> {
    let misfit = |&(offset, scalar): &(u32, Scalar)| scalar == Scalar::F80 || offset % scalar.bytes() != 0;
    if aggregate.size > 16 || aggregate.fields.iter().any(misfit) {
        return None;
    }
    let only_floats =
        |part| aggregate.fields.iter().all(|&(offset, scalar)| offset / 8 != part || scalar.ty().is_float());
    Some((0..aggregate.size.div_ceil(8)).map(only_floats).collect())
}

fn result_passing(aggregate: &Aggregate) -> Option<Passing> {
    if aggregate.fields == [(0, Scalar::F80)] {
        return Some(Passing::ResultOnX87);
    }
    let mut unused = [[RAX, RDX].into_iter(), [xmm(0), xmm(1)].into_iter()];
    let parts = classify(aggregate)?.into_iter().filter_map(|is_float| unused[usize::from(is_float)].next());
    Some(Passing::ResultInRegs(parts.collect(), aggregate.size))
}

impl Plan {
    /// On i386, which has nothing in registers.
    pub fn on_stack(types: impl Iterator<Item = Type>, abi: &Abi) -> Plan {
        let mut plan = Plan::default();
        for (position, ty) in types.enumerate() {
            let (offset, size) = (plan.stack_bytes, abi.aggregate(position).map(|aggregate| aggregate.size));
            plan.args.push(size.map_or(Passing::Stack(offset), |size| Passing::StructOnStack { offset, size }));
            plan.stack_bytes += size.unwrap_or(ty.bytes()).next_multiple_of(4);
        }
        plan
    }

    pub fn new(types: impl Iterator<Item = Type>, abi: &Abi) -> Plan {
        let mut plan = Plan::default();
        for (position, ty) in types.enumerate() {
            let result = abi.result.as_ref().filter(|_| position == 0).and_then(result_passing);
            let passing = result.unwrap_or_else(|| match (abi.aggregate(position), ty) {
                (Some(aggregate), _) => plan.pass_struct(aggregate),
                (None, Type::F80) => Passing::Stack(plan.take_stack(16, 16)),
                (None, _) => {
                    plan.take_reg(ty.is_float()).map_or_else(|| Passing::Stack(plan.take_stack(8, 8)), Passing::Reg)
                }
            });
            plan.args.push(passing);
        }
        plan
    }

    fn take_reg(&mut self, is_float: bool) -> Option<Reg> {
        if is_float {
            (self.floats < FLOAT_ARGS).then_some(xmm(self.floats)).inspect(|_| self.floats += 1)
        } else {
            INT_ARGS.get(self.ints).copied().inspect(|_| self.ints += 1)
        }
    }

    fn take_stack(&mut self, size: u32, align: u32) -> u32 {
        let offset = self.stack_bytes.next_multiple_of(align.clamp(8, 16));
        self.stack_bytes = offset + size.next_multiple_of(8);
        offset
    }

    fn pass_struct(&mut self, aggregate: &Aggregate) -> Passing {
        let before = (self.ints, self.floats);
        match classify(aggregate).and_then(|parts| parts.into_iter().map(|is_float| self.take_reg(is_float)).collect())
        {
            Some(parts) => Passing::StructInRegs(parts, aggregate.size),
            None => {
                (self.ints, self.floats) = before;
                Passing::StructOnStack {
                    offset: self.take_stack(aggregate.size, aggregate.align),
                    size: aggregate.size,
                }
            }
        }
    }
}
