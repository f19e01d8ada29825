//! Removes stores that nothing can read: to a slot that is never read, and those that their block overwrites.

use pxx_base::Arena;
use pxx_ir::{Block, Exit, Function, Inst, Slot};
use smallvec::SmallVec;

use crate::alias::{Aliases, Clobber, Extent, Root};
use crate::context::Context;
use crate::facts::Facts;
use crate::sweep::is_risky_divisor;

const MOST_TRACKED: usize = 8;

pub fn run(cx: &mut Context, function: &mut Function) -> bool {
    if function.calls_returning_twice() {
        return false;
    }
    cx.tables.find_order(function);
    let (cfg, aliases) = (&cx.tables.cfg, &mut cx.tables.simplify.aliases);
    aliases.compute(function, &cfg.order);
    let mut is_read: Arena<Slot, bool> =
        function.slots.ids().map(|slot| aliases.escapes(slot)).collect::<Vec<_>>().into();
    for &value in cfg.order.iter().flat_map(|&block| &function[block].insts) {
        if let Some(Extent { root: Some(Root::Slot(slot)), .. }) = aliases.read_by(function, value) {
            is_read[slot] = true;
        }
    }
    cfg.order.iter().for_each(|&block| clean_block(function, cx.facts, aliases, &is_read, block));
    is_read.ids().filter(|&slot| !is_read[slot]).for_each(|slot| function.slots[slot].size = 0);
    false
}

fn clean_block(function: &mut Function, facts: &Facts, aliases: &Aliases, is_read: &Arena<Slot, bool>, block: Block) {
    let mut insts = std::mem::take(&mut function[block].insts);
    // What is written later, with no chance of being seen before that.
    let mut overwritten: SmallVec<[Extent; MOST_TRACKED]> = SmallVec::new();
    let mut frame_is_over = matches!(function[block].exit, Exit::Return(_));
    insts.reverse();
    insts.retain(|&value| {
        let (read, clobber) = (aliases.read_by(function, value), aliases.clobber(function, facts, value));
        let written = if let Some(Clobber::Extent(extent)) = clobber { Some(extent) } else { None };
        if let Some(extent) = written {
            let is_unseen = matches!(extent.root, Some(Root::Slot(slot)) if frame_is_over || !is_read[slot]);
            if is_unseen || overwritten.iter().any(|later| later.covers(&extent)) {
                return false;
            }
        }
        let may_leave = match function[value] {
            Inst::Call(..) | Inst::Intrinsic(..) => true,
            Inst::Binary(op, [_, divisor]) if op.divides() && is_risky_divisor(function, divisor) => true,
            Inst::Load(access, ..) | Inst::Store(access, ..) if access.is_volatile() => true,
            Inst::Load(..) | Inst::Store(..) | Inst::Copy { .. } | Inst::Clear { .. } => {
                read.iter().chain(&written).any(|extent| !extent.is_fixed())
            }
            _ => function.operands(value).iter().any(|&operand| function.ty(operand).is_float()),
        };
        frame_is_over &= !may_leave && read.is_none();
        if may_leave {
            overwritten.clear();
        }
        overwritten.extend(written.filter(|_| overwritten.len() < MOST_TRACKED));
        overwritten.retain(|later| read.is_none_or(|read| !aliases.may_overlap(facts, later, &read)));
        true
    });
    insts.reverse();
    function[block].insts = insts;
}
