//! Decides which values are computed in the middle of their one user, and how long the others need a local.

use pxx_base::Arena;
use pxx_ir::{Binary, Block, Function, Inst, Value};

/// Bounds the recursion that writes an expression.
const DEEPEST_EXPRESSION: u32 = 48;
/// A longer copy or clearing is one instruction, which engines run as a call.
pub const LONGEST_UNROLLED: u32 = 64;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub users: u32,
    block: Option<Block>,
    /// Another block uses it, so it keeps its local for good.
    pub escapes: bool,
    /// The last position in its block at which it is read. The exit comes after the instructions.
    pub last_read: usize,
    depth: u32,
    pub is_deferred: bool,
}

pub fn has_effect(inst: Inst) -> bool {
    match inst {
        Inst::Load(access, ..) => access.is_volatile(),
        Inst::Store(..) | Inst::Copy { .. } | Inst::Clear { .. } | Inst::Call(..) | Inst::Intrinsic(..) => true,
        _ => false,
    }
}

/// Whether a signed division must be guarded, as dividing the lowest number by -1 traps.
pub fn may_overflow(function: &Function, inst: Inst) -> bool {
    matches!(inst, Inst::Binary(Binary::Div, [_, divisor])
        if function.ty(divisor).is_int() && function.as_const(divisor).is_none_or(|divisor| divisor == -1))
}

fn rereads_operands(function: &Function, inst: Inst) -> bool {
    matches!(inst, Inst::Copy { .. } | Inst::Clear { .. } | Inst::Intrinsic(..)) || may_overflow(function, inst)
}

pub fn analyse(function: &Function, blocks: &[Block]) -> Arena<Value, Usage> {
    let mut usage = Arena::from(vec![Usage::default(); function.values.len()]);
    for &block in blocks {
        function[block].insts.iter().for_each(|&value| usage[value].block = Some(block));
    }
    for &block in blocks {
        let mut count = |value: Value| {
            usage[value].users += 1;
            usage[value].escapes |= usage[value].block != Some(block);
        };
        function[block].insts.iter().flat_map(|&value| function.operands(value)).copied().for_each(&mut count);
        function[block].exit.for_each_value(count);
    }
    blocks.iter().for_each(|&block| defer(function, block, &mut usage));
    usage
}

fn defer(function: &Function, block: Block, usage: &mut Arena<Value, Usage>) {
    let insts = &function[block].insts;
    let read = |usage: &mut Usage, position: usize, depth: u32| {
        if !usage.escapes {
            (usage.last_read, usage.depth) = (usage.last_read.max(position), depth);
        }
    };
    function[block].exit.for_each_value(|value| read(&mut usage[value], insts.len(), 0));
    let mut next_effect = insts.len();
    for (position, &value) in insts.iter().enumerate().rev() {
        let (inst, Usage { users, escapes, last_read, depth, .. }) = (function[value], usage[value]);
        let can_wait = !has_effect(inst) && (last_read <= next_effect || !matches!(inst, Inst::Load(..)));
        let is_deferred = users == 1 && !escapes && depth < DEEPEST_EXPRESSION && can_wait;
        usage[value].is_deferred = is_deferred;
        let (computed_at, depth) = if is_deferred { (last_read, depth + 1) } else { (position, 0) };
        let depth = if rereads_operands(function, inst) { DEEPEST_EXPRESSION } else { depth };
        function.operands(value).iter().for_each(|&operand| read(&mut usage[operand], computed_at, depth));
        if has_effect(inst) {
            next_effect = position;
        }
    }
}
