//! Moves what does not change in a loop to before it, and keeps memory that the loop updates in a register.
//!
//! Something that could fault moves only if the first round is sure to reach it. A store never moves, so a fault,
//! a callee or another thread finds memory as the program left it; only the loads that follow it go.

use pxx_base::{Arena, Id, Set};
use pxx_ir::{Access, Binary, Block, Exit, Function, Inst, Loop, Type, Value};

use super::{find_homes, only_entrance};
use crate::alias::{Aliases, Clobber, Extent};
use crate::context::{Context, Tables};
use crate::facts::Facts;
use crate::sweep::is_risky_divisor;

/// A shift or a multiplication, and its constant.
type Scaling = (Binary, Value);

/// With more writes than this, a loop is taken to change all memory.
const MOST_WRITES: usize = 100;
const MOST_CACHED: usize = 8;
/// What is moved needs a register or a spill slot all through the loop. So little is taken from the blocks that a
/// round may skip, and nothing where there are many of them, as in an interpreter.
const MOST_MOVED: usize = 128;
const MOST_MOVED_FROM_BRANCHES: usize = 32;
const MOST_BLOCKS_WITH_BRANCHES: usize = 40;
/// How many blocks before a loop are searched for loads that have succeeded.
const EARLIER_BLOCKS: usize = 6;
const DEEPEST_TEST: u32 = 4;

pub fn hoist(cx: &mut Context, function: &mut Function) -> bool {
    if function.calls_returning_twice() || !cx.tables.find_loops(function) {
        return false;
    }
    let entrances: Vec<_> = cx.tables.loops.all.ids().filter_map(|id| only_entrance(cx.tables, function, id)).collect();
    for (from, index) in entrances {
        let handler = function[function[from].exit.edges()[index].to].handler;
        if function[from].exit.edges().len() > 1 || function[from].handler != handler {
            let ahead = function.split_edge(from, index);
            function[ahead].handler = handler;
            cx.tables.forget_flow();
        }
    }
    cx.tables.find_loops(function);
    cx.tables.simplify.aliases.compute(function, &cx.tables.cfg.order);
    let mut members: Arena<Loop, Vec<Block>> = vec![Vec::new(); cx.tables.loops.all.len()].into();
    for &block in &cx.tables.cfg.order {
        let loops = &cx.tables.loops;
        loops.of(block).into_iter().flat_map(|id| loops.enclosing(id)).for_each(|id| members[id].push(block));
    }
    let mut homes = find_homes(function, &cx.tables.cfg.order);
    let mut is_changed = false;
    for (id, blocks) in members.iter() {
        cx.tables.simplify.aliases.catch_up(function);
        if let Some((ahead, _)) = only_entrance(cx.tables, function, id) {
            let (tables, aliases) = (&*cx.tables, &cx.tables.simplify.aliases);
            let hoister = Hoister {
                function,
                tables,
                aliases,
                facts: cx.facts,
                homes: &mut homes,
                id,
                blocks,
                ahead,
                writes: Vec::new(),
            };
            is_changed |= hoister.run();
        }
    }
    is_changed
}

struct Hoister<'a> {
    function: &'a mut Function,
    tables: &'a Tables,
    aliases: &'a Aliases,
    facts: &'a Facts,
    homes: &'a mut Arena<Value, Option<Block>>,
    id: Loop,
    blocks: &'a [Block],
    /// Leads only to the header.
    ahead: Block,
    writes: Vec<(Block, Value, Clobber)>,
}

/// Memory to keep in a variable: a load of it, and its extent.
type Cached = (Value, Extent);

impl Hoister<'_> {
    fn run(mut self) -> bool {
        for &block in self.blocks {
            let clobber =
                |&value: &Value| Some((block, value, self.aliases.clobber(self.function, self.facts, value)?));
            self.writes.extend(self.function[block].insts.iter().filter_map(clobber));
        }
        let (mut invariant, mut cached) = self.choose(self.writes.len() <= MOST_WRITES);
        if self.would_never_end(&invariant, &cached) {
            (invariant, cached) = self.choose(false);
        }
        self.leave_conditions(&mut invariant);
        let moved: Set<Value> = invariant.iter().copied().collect();
        for &block in self.blocks.iter().filter(|_| !moved.is_empty()) {
            self.function[block].insts.retain(|value| !moved.contains(value));
        }
        invariant.iter().for_each(|&value| self.set_home(value, self.ahead));
        self.function[self.ahead].insts.extend(&invariant);
        self.hoist_row_addresses();
        let plans: Vec<Plan> = cached.iter().map(|&cached| self.plan(cached)).collect();
        plans.into_iter().for_each(|plan| self.keep_in_variable(plan));
        !invariant.is_empty() || !cached.is_empty()
    }

    /// A branch compares integers as cheaply as it tests a truth, which would take one more register.
    fn leave_conditions(&self, invariant: &mut Vec<Value>) {
        let function = &*self.function;
        let mut conditions: Set<Value> =
            self.blocks.iter().filter_map(|&block| function[block].exit.operand()).collect();
        for operand in invariant.iter().flat_map(|&value| function.operands(value)) {
            conditions.remove(operand);
        }
        invariant.retain(|value| match function[*value] {
            Inst::Compare(_, [left, right]) if function.ty(left).is_int() && function[right].is_constant() => {
                !conditions.contains(value)
            }
            _ => true,
        });
    }

    /// Turns `base + (row + i) * size` into `(base + row * size) + i * size`, where only `i` changes.
    fn hoist_row_addresses(&mut self) {
        let is_own = |block: &&Block| self.tables.loops.of(**block) == Some(self.id) && !self.tables.cold[**block];
        for &block in self.blocks.iter().filter(is_own).filter(|_| self.tables.loops.all[self.id].is_innermost) {
            for value in std::mem::take(&mut self.function[block].insts) {
                if let Some((base, row, index, scale)) = self.as_row_address(value) {
                    let ty = self.function.pointer;
                    let mut add = |to: Block, inst: Inst| {
                        let added = self.function.append(to, inst, ty);
                        self.homes.extend_to(added, None);
                        self.homes[added] = Some(to);
                        added
                    };
                    let [row, index] = [(self.ahead, row), (block, index)]
                        .map(|(to, part)| scale.map_or(part, |(op, size)| add(to, Inst::Binary(op, [part, size]))));
                    let start = add(self.ahead, Inst::Binary(Binary::Add, [base, row]));
                    self.function[value] = Inst::Binary(Binary::Add, [start, index]);
                }
                self.function[block].insts.push(value);
            }
        }
    }

    /// The base, the row, the index, and how the last two are scaled.
    fn as_row_address(&self, value: Value) -> Option<(Value, Value, Value, Option<Scaling>)> {
        let function = &*self.function;
        let Inst::Binary(Binary::Add, [base, bytes]) = function[value] else { return None };
        let (sum, scale) = match function[bytes] {
            Inst::Binary(op @ (Binary::Shl | Binary::Mul), [sum, size]) if function[size].is_constant() => {
                (sum, Some((op, size)))
            }
            _ => (bytes, None),
        };
        let Inst::Binary(Binary::Add, [left, right]) = function[sum] else { return None };
        let (row, index) = if self.is_outside(left) { (left, right) } else { (right, left) };
        let is_split =
            self.is_outside(base) && self.is_outside(row) && !self.is_outside(index) && !function[row].is_constant();
        (is_split && function.ty(value) == function.pointer).then_some((base, row, index, scale))
    }

    fn set_home(&mut self, value: Value, block: Block) {
        self.homes.extend_to(value, None);
        self.homes[value] = Some(block);
    }

    fn is_outside(&self, value: Value) -> bool {
        self.homes
            .items()
            .get(value.index())
            .copied()
            .flatten()
            .is_none_or(|home| !self.tables.loops.contains(self.id, home))
    }

    /// The invariant instructions in order, and the memory to keep in variables.
    fn choose(&self, reads_memory: bool) -> (Vec<Value>, Vec<Cached>) {
        let (function, cfg) = (&*self.function, &self.tables.cfg);
        let header = self.blocks[0];
        let may_end_round = |&&block: &&Block| {
            function[block]
                .exit
                .edges()
                .iter()
                .any(|edge| edge.to == header || !self.tables.loops.contains(self.id, edge.to))
        };
        let last_sure = self
            .blocks
            .iter()
            .filter(may_end_round)
            .copied()
            .reduce(|a, b| cfg.common_dominator(a, b))
            .unwrap_or(header);
        let makes_calls = self.writes.iter().any(|write| matches!(write.2, Clobber::Call(_)))
            || self
                .blocks
                .iter()
                .flat_map(|&block| &function[block].insts)
                .any(|&value| matches!(function[value], Inst::Intrinsic(..)));
        let (mut invariant, mut chosen, mut cached) = (Vec::new(), Set::default(), Vec::<Cached>::new());
        let mut has_acted = false;
        let latches = cfg.preds(header).iter().copied().filter(|&pred| cfg.dominates(header, pred));
        let last_regular = latches.reduce(|a, b| cfg.common_dominator(a, b)).unwrap_or(header);
        let readable = self.loaded_just_before();
        for &block in self.blocks {
            let is_guarded = function[block].handler.is_some();
            let is_sure = cfg.dominates(block, last_sure) && function[block].handler == function[self.ahead].handler;
            let room = match cfg.dominates(block, last_regular) {
                true => MOST_MOVED,
                false if self.blocks.len() <= MOST_BLOCKS_WITH_BRANCHES => MOST_MOVED_FROM_BRANCHES,
                false => 0,
            };
            for &value in &function[block].insts {
                let inst = function[value];
                let may_fault_early = is_sure && !has_acted;
                has_acted |= matches!(inst, Inst::Call(..) | Inst::Intrinsic(..)) && !self.tables.cold[block]
                    || is_guarded && matches!(inst, Inst::Store(..) | Inst::Copy { .. } | Inst::Clear { .. });
                let operands = function.operands(value);
                if self.tables.cold[block] && !self.tables.cold[header]
                    || !operands.iter().all(|operand| chosen.contains(operand) || self.is_outside(*operand))
                {
                    continue;
                }
                let is_invariant = match inst {
                    Inst::Load(access, address, offset) if reads_memory && !access.is_volatile() => {
                        let extent = self.aliases.accessed(function, access, address, offset);
                        let is_safe = extent.is_fixed() || may_fault_early || readable.contains(&inst);
                        let is_unchanged =
                            !self.writes.iter().any(|write| self.aliases.may_change(self.facts, &write.2, &extent));
                        let is_new = cached.len() < MOST_CACHED && !cached.iter().any(|known| known.1.is_same(&extent));
                        if is_safe && !is_unchanged && is_new && self.can_cache(access, &extent) {
                            cached.push((value, extent));
                        }
                        is_safe && is_unchanged && access.scalar.ty() != Type::F80
                    }
                    Inst::Binary(op, [_, divisor]) if op.divides() && is_risky_divisor(function, divisor) => {
                        may_fault_early
                    }
                    Inst::Unary(..) | Inst::Binary(..) | Inst::Compare(..)
                        if function.ty(value).is_float() || function.ty(operands[0]).is_float() =>
                    {
                        may_fault_early && !makes_calls
                    }
                    Inst::Unary(..) | Inst::Binary(..) | Inst::Compare(..) | Inst::Select(_) => true,
                    _ => false,
                };
                if is_invariant && invariant.len() < room {
                    invariant.push(value);
                    chosen.insert(value);
                }
            }
        }
        (invariant, cached)
    }

    /// The loads since the last call on the way to the loop. They cannot fault if they are made again.
    fn loaded_just_before(&self) -> Vec<Inst> {
        let (function, cfg) = (&*self.function, &self.tables.cfg);
        let earlier = |&block: &Block| match *cfg.preds(block) {
            [pred] if !function[block].is_pad => Some(pred),
            _ => None,
        };
        (std::iter::successors(Some(self.ahead), earlier).take(EARLIER_BLOCKS))
            .flat_map(|block| function[block].insts.iter().rev().map(|&value| function[value]))
            .take(MOST_MOVED)
            .take_while(|inst| !matches!(inst, Inst::Call(..) | Inst::Intrinsic(..)))
            .filter(|inst| matches!(inst, Inst::Load(..)))
            .collect()
    }

    /// Whether every write that may change the memory is a store of just that, or is rare enough to reload after.
    fn can_cache(&self, access: Access, extent: &Extent) -> bool {
        let is_followed = |&(block, value, ref clobber): &(Block, Value, Clobber)| match (clobber, self.function[value])
        {
            _ if !self.aliases.may_change(self.facts, clobber, extent) => true,
            (Clobber::Extent(written), Inst::Store(store, ..)) if written.is_same(extent) => {
                store.scalar.ty() == access.scalar.ty()
            }
            _ => extent.is_fixed() && self.tables.cold[block] && self.function[block].handler.is_none(),
        };
        access.scalar.ty() != Type::F80 && self.writes.iter().all(is_followed)
    }

    /// A loop whose every exit depends only on memory that it does not write is waiting for another thread.
    fn would_never_end(&self, invariant: &[Value], cached: &[Cached]) -> bool {
        let function = &*self.function;
        let is_never_stored = |extent: &Extent| {
            !self.writes.iter().any(|write| matches!(write.2, Clobber::Extent(written) if written.is_same(extent)))
        };
        let is_steady = |value: Value| {
            invariant.contains(&value)
                || self.is_outside(value)
                || cached.iter().any(|cached| cached.0 == value && is_never_stored(&cached.1))
        };
        let leaves = |exit: &&Exit| {
            exit.edges().iter().any(|edge| !self.tables.loops.contains(self.id, edge.to) && !self.tables.cold[edge.to])
        };
        let mut tests = self.blocks.iter().map(|&block| &function[block].exit).filter(leaves).filter_map(Exit::operand);
        tests.all(|test| follows_from(function, test, &is_steady, DEEPEST_TEST))
    }

    fn plan(&self, (load, extent): Cached) -> Plan {
        let function = &*self.function;
        let is_same_load = |&value: &Value| match (function[value], function[load]) {
            (Inst::Load(access, address, offset), Inst::Load(first, ..))
                if !access.is_volatile() && access.scalar.ty() == first.scalar.ty() =>
            {
                self.aliases.accessed(function, access, address, offset).is_same(&extent)
            }
            _ => false,
        };
        let loads =
            self.blocks.iter().flat_map(|&block| function[block].insts.iter().copied()).filter(is_same_load).collect();
        let writes = (self.writes.iter().filter(|write| self.aliases.may_change(self.facts, &write.2, &extent)))
            .map(|&(block, value, clobber)| {
                (block, value, matches!(clobber, Clobber::Extent(written) if written.is_same(&extent)))
            })
            .collect();
        Plan { load: function.values[load], loads, writes }
    }

    /// Gives the memory a slot that shadows it, for promotion to turn into a value.
    fn keep_in_variable(&mut self, plan: Plan) {
        let Inst::Load(access, ..) = plan.load.inst else { return };
        let (shadow, shadow_access) = (self.function.add_variable(plan.load.ty), Access::from(access.scalar));
        let end_of_ahead = self.function[self.ahead].insts.len();
        let places = plan.writes.iter().map(|&(block, write, is_same)| (block, Some(write), is_same));
        for (block, write, is_same) in places.chain([(self.ahead, None, false)]) {
            let after = write.and_then(|write| self.function[block].insts.iter().position(|&value| value == write));
            let mut added = Vec::new();
            let value = match write.map(|write| self.function[write]) {
                Some(Inst::Store(_, [_, stored], _)) if is_same => stored,
                _ => *added.push_mut(self.function.values.push(plan.load)),
            };
            added.push(self.function.add_value(
                Inst::Store(shadow_access, [shadow, value], 0),
                Type::Void,
                plan.load.location,
            ));
            added.iter().for_each(|&value| self.set_home(value, block));
            let at = after.map_or(end_of_ahead, |index| index + 1);
            self.function[block].insts.splice(at..at, added);
        }
        for load in plan.loads {
            if let Inst::Load(access, ..) = self.function[load] {
                self.function[load] = Inst::Load(access.scalar.into(), shadow, 0);
            }
        }
    }
}

/// Whether a value is steady, or is computed from nothing but steady ones.
fn follows_from(function: &Function, value: Value, is_steady: &dyn Fn(Value) -> bool, depth: u32) -> bool {
    let is_computed =
        matches!(function[value], Inst::Unary(..) | Inst::Binary(..) | Inst::Compare(..) | Inst::Select(_));
    let follows = |&operand: &Value| follows_from(function, operand, is_steady, depth - 1);
    is_steady(value) || is_computed && depth > 0 && function.operands(value).iter().all(follows)
}

/// How to keep one piece of memory in a variable.
struct Plan {
    load: pxx_ir::Node,
    loads: Vec<Value>,
    /// Each with whether it stores exactly that memory.
    writes: Vec<(Block, Value, bool)>,
}
