//! Chooses what the registers hold where a block starts.

use pxx_ir::{Block, Function, Loop, Value};
use smallvec::SmallVec;

use super::{DEAD, FAR, Held, Pass, slice};
use crate::{Class, RegSet};

/// A loop keeps values only in preserved registers if it makes this many calls in each round.
const FREQUENT_CALLS: f32 = 0.3;
/// At a join, a predecessor that runs less often than this share of the busiest one adapts to it.
const MINOR_PREDECESSOR: f32 = 0.3;

/// A value that is live where a loop starts.
#[derive(Clone, Copy)]
struct Candidate {
    value: Value,
    /// It or its argument, before the loop.
    before: Option<Held>,
    is_param: bool,
    is_used: bool,
    allowed: RegSet,
}

impl Pass<'_> {
    pub(super) fn enter_block(&mut self, block: Block) {
        let (layout, start) = (self.layout, self.code.blocks[block].start);
        (self.block, self.position) = (block, start);
        for &(value, distance) in self.liveness.live_in(block).iter().chain(self.liveness.params(block)) {
            self.values[value].next_use = distance.saturating_add(start);
        }
        let header = layout.loops.of(block).map(|id| layout.loops.all[id].header);
        self.loop_regs = header.map_or(RegSet::EMPTY, |header| self.blocks[header].entry_regs);
        if self.function[block].is_pad {
            self.enter_pad();
        } else if !self.liveness.live_in(block).is_empty() || !self.function[block].params.is_empty() {
            let done = layout.cfg.preds(block).iter().copied().filter(|&pred| self.blocks[pred].is_done);
            let busiest = done.max_by(|&a, &b| self.arrivals(a).total_cmp(&self.arrivals(b)));
            let busiest = busiest.expect("a block comes after one of its predecessors");
            match layout.loops.headed_by(block) {
                Some(id) => self.enter_loop(id, busiest),
                None => self.enter_after(busiest),
            }
        }
        for &param in &self.function[block].params {
            self.values[param].defined = self.values[param].reg.map(|reg| (reg, start));
        }
        self.blocks[block].entry = self.save_registers();
        self.blocks[block].entry_regs = self.occupied;
        if header == Some(block) {
            self.loop_regs = self.occupied;
        }
    }

    /// How often control comes here from `pred`.
    fn arrivals(&self, pred: Block) -> f32 {
        match self.function[pred].exit.edges() {
            [first, _] => self.layout.edge_frequency(self.function, pred, usize::from(first.to != self.block)),
            edges => self.layout.frequency[pred] / edges.len() as f32,
        }
    }

    fn args_from<'f>(&self, function: &'f Function, pred: Block) -> &'f [Value] {
        if function[self.block].params.is_empty() {
            return &[];
        }
        &function[pred].exit.edges().iter().find(|edge| edge.to == self.block).expect("a predecessor has an edge").args
    }

    fn enter_pad(&mut self) {
        for &(value, _) in self.liveness.live_in(self.block) {
            self.store_at_definition(value);
        }
        if let [(param, distance)] = *self.liveness.params(self.block)
            && distance != DEAD
        {
            self.assign(param, self.registers.landing, true);
        }
    }

    /// Starts as the busiest predecessor ends, less what other busy ones would have to load.
    fn enter_after(&mut self, busiest: Block) {
        let preds = self.layout.cfg.preds(self.block);
        for &(value, _) in self.liveness.live_in(self.block) {
            if let Some(held) = self.held_at_exit(busiest, value) {
                self.assign(value, held.reg, held.dirty);
            }
        }
        let threshold = if preds.len() > 1 { self.arrivals(busiest) * MINOR_PREDECESSOR } else { 0.0 };
        for &pred in preds.iter().filter(|&&pred| pred != busiest) {
            if !self.blocks[pred].is_done || self.occupied.is_empty() {
                continue;
            }
            let is_busy = self.arrivals(pred) >= threshold;
            let mut shared = RegSet::EMPTY;
            for held in slice(self.held, &self.blocks[pred].exit) {
                if let Some(reg) = self.values[held.value].reg {
                    shared = shared.with(reg);
                    if held.dirty && is_busy {
                        self.dirty = self.dirty.with(reg);
                    }
                }
            }
            if is_busy {
                (self.occupied - shared).iter().for_each(|reg| self.release(reg));
            }
        }
        self.place_params(busiest);
    }

    fn place_params(&mut self, busiest: Block) {
        let args = self.args_from(self.function, busiest);
        // Those that can stay where they are choose first.
        for staying in [true, false] {
            for (&(param, distance), &arg) in self.liveness.params(self.block).iter().zip(args) {
                if distance == DEAD || self.values[param].reg.is_some() {
                    continue;
                }
                let free = self.class_regs(param) - self.occupied;
                let before = self.held_at_exit(busiest, arg).map(|held| held.reg);
                let reg = match before {
                    Some(reg) if staying => {
                        self.choose_near(param, free, RegSet::EMPTY.with(reg)).filter(|&best| best == reg)
                    }
                    None if staying || !self.values[arg].is_constant => None,
                    _ => self.choose_near(param, free, before.map_or(RegSet::EMPTY, |reg| RegSet::EMPTY.with(reg))),
                };
                if let Some(reg) = reg {
                    self.assign(param, reg, true);
                }
            }
        }
    }

    /// Gives registers to the values that the loop uses most, and lets others keep theirs if there is room.
    fn enter_loop(&mut self, id: Loop, busiest: Block) {
        let frequent = FREQUENT_CALLS * self.layout.frequency[self.block];
        let makes_calls = self.liveness.loops[id].call_frequency >= frequent;
        let params = self.liveness.params(self.block).iter().zip(self.args_from(self.function, busiest));
        let params = params.filter(|(param, _)| param.1 != DEAD).map(|(&param, &arg)| (param, arg, true));
        let others = self.liveness.live_in(self.block).iter().map(|&live| (live, live.0, false));
        let mut candidates: SmallVec<[Candidate; 32]> = (others.chain(params))
            .map(|((value, distance), source, is_param)| {
                let crosses_calls = makes_calls && self.wishes_of(value).call_frequency >= frequent;
                let allowed = self.class_regs(value);
                let allowed = if crosses_calls { allowed & self.registers.preserved } else { allowed };
                let before = self.held_at_exit(busiest, source);
                Candidate { value, before, is_param, is_used: is_param || distance < FAR, allowed }
            })
            .collect();
        let frequency = |candidate: &Candidate| self.wishes_of(candidate.value).use_frequency;
        candidates.sort_by(|a, b| b.is_used.cmp(&a.is_used).then(frequency(b).total_cmp(&frequency(a))));
        for class in [Class::Int, Class::Float] {
            let of_class = candidates.iter().filter(|candidate| self.values[candidate.value].class == class);
            let winners = self.pick_winners(id, class, of_class.copied().collect());
            self.seat_winners(&winners);
        }
    }

    /// `candidates` has the most deserving first.
    fn pick_winners(
        &self,
        id: Loop,
        class: Class,
        mut candidates: SmallVec<[Candidate; 32]>,
    ) -> SmallVec<[Candidate; 32]> {
        let (load, regs) = (self.liveness.loops[id], self.registers.of_class(class));
        let live = candidates.len() as u32;
        // What is live at the header stays live, so the rest of the pressure is the loop's own temporaries.
        let room_under = |pressure: [u32; 2]| regs.len().saturating_sub(pressure[class as usize].saturating_sub(live));
        let room_for_used = room_under(load.own_pressure).max(regs.len() / 3);
        let (mut taken, mut preserved_left) = (0, (regs & self.registers.preserved).len());
        candidates.retain(|candidate| {
            let needs_preserved = candidate.allowed != regs;
            let has_room = match candidate.before {
                _ if candidate.is_used => taken < room_for_used,
                Some(held) => taken < room_under(load.pressure) && (held.dirty || candidate.allowed.contains(held.reg)),
                None => false,
            };
            let wins = has_room && (!needs_preserved || preserved_left > 0);
            taken += u32::from(wins);
            preserved_left -= u32::from(wins && needs_preserved);
            wins
        });
        candidates
    }

    fn seat_winners(&mut self, winners: &[Candidate]) {
        for (restricted, staying) in [(true, true), (true, false), (false, true), (false, false)] {
            for winner in winners {
                let value = winner.value;
                if self.values[value].reg.is_some() || (winner.allowed != self.class_regs(value)) != restricted {
                    continue;
                }
                let free = winner.allowed - self.occupied;
                let free = if winner.is_used { free.preferring(free - self.wishes_of(value).avoid) } else { free };
                let reg = if staying {
                    winner.before.map(|held| held.reg).filter(|&reg| free.contains(reg))
                } else {
                    self.choose(value, free)
                };
                if let Some(reg) = reg {
                    self.assign(value, reg, winner.is_param || winner.before.is_some_and(|held| held.dirty));
                    if winner.is_param || self.values[value].web == value {
                        self.wishes[self.values[value].partner].reg = Some(reg);
                    }
                }
            }
        }
    }
}
