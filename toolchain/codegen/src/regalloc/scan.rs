//! Gives the operands of a block their places, one instruction after another.

use std::ops::Range;

use pxx_ir::Value;
use smallvec::SmallVec;

use super::moves::Moves;
use super::{DEAD, Edit, FAR, Pass, Phase};
use crate::{Move, Place, Reg, RegSet, Role};

/// Saving and restoring one more preserved register pays for a value that crosses calls this often.
const WORTH_SAVING: f32 = 0.7;
/// A value that crosses calls less often than this, for each run of its block, does not mind them.
const RARE_CALLS: f32 = 0.2;

impl Pass<'_> {
    pub(super) fn scan_block(&mut self) {
        for position in self.code.blocks[self.block].clone() {
            self.position = position;
            self.scan_instruction();
        }
        self.blocks[self.block].exit = self.save_registers();
        self.blocks[self.block].is_done = true;
        self.occupied.iter().for_each(|reg| self.release(reg));
    }

    fn scan_instruction(&mut self) {
        let operands = self.code.operand_range(self.position);
        let reserved = self.code.instructions[self.position as usize].reserved;
        for operand in &self.code.operands[operands.clone()] {
            self.values[operand.value].next_use = operand.next_use;
        }
        if !reserved.is_empty() {
            self.fill_fixed_registers(operands.clone());
        }
        let read = self.place_uses(operands.clone(), reserved);
        self.release_dead(operands.clone(), true);
        self.place_definitions(operands.clone(), reserved, read);
        self.release_dead(operands, false);
    }

    #[inline]
    fn release_dead(&mut self, operands: Range<usize>, uses: bool) {
        for index in operands {
            let operand = self.code.operands[index];
            if let (DEAD, Some(reg)) = (operand.next_use, self.values[operand.value].reg)
                && operand.role.is_use() == uses
            {
                self.release(reg);
            }
        }
    }

    fn add_move(&mut self, step: Move) {
        self.result.edits.push(Edit::new(self.position, Phase::Loading, step, None));
    }

    /// Moves the fixed uses in, and whatever must survive out of the way.
    fn fill_fixed_registers(&mut self, operands: Range<usize>) {
        let instruction = &self.code.instructions[self.position as usize];
        let (reserved, mut overwritten) = (instruction.reserved, instruction.clobbers);
        let (mut moves, mut read_elsewhere, mut busy) = (Moves::new(), RegSet::EMPTY, self.occupied);
        for index in operands {
            let operand = self.code.operands[index];
            match operand.role {
                Role::UseIn(reg) => {
                    let from = self.place_of(operand.value);
                    self.code.operands[index].place = Place::Reg(reg);
                    if from != Place::Reg(reg) {
                        moves.push(self.moving(operand.value, Place::Reg(reg), from));
                        (overwritten, busy) = (overwritten.with(reg), busy.with(reg));
                    }
                }
                Role::DefIn(reg) => overwritten = overwritten.with(reg),
                Role::Use | Role::UseAny if let Some(reg) = self.values[operand.value].reg => {
                    read_elsewhere = read_elsewhere.with(reg);
                }
                _ => {}
            }
        }
        self.result.used |= reserved & self.registers.allocatable;
        let mut displaced: SmallVec<[Reg; 16]> =
            (self.occupied & (overwritten | read_elsewhere & reserved)).iter().collect();
        displaced.sort_by(|&a, &b| {
            self.wishes_of(self.holder(b)).use_frequency.total_cmp(&self.wishes_of(self.holder(a)).use_frequency)
        });
        for reg in displaced {
            let value = self.holder(reg);
            if self.values[value].next_use == DEAD && !read_elsewhere.contains(reg) {
                self.release(reg);
            } else if let Some(refuge) = self.find_refuge(reg, reserved, read_elsewhere) {
                moves.push(self.moving(value, Place::Reg(refuge), Place::Reg(reg)));
                let dirty = self.dirty.contains(reg);
                self.release(reg);
                self.assign(value, refuge, dirty);
                // The value is not there yet, so it must not be evicted from there.
                read_elsewhere = read_elsewhere.with(refuge);
            } else {
                self.evict(reg);
            }
        }
        for step in self.sequence(moves, busy | self.occupied) {
            self.add_move(step);
        }
    }

    /// Another register for the value in `reg`, if that is better than its spill slot.
    fn find_refuge(&mut self, reg: Reg, reserved: RegSet, read: RegSet) -> Option<Reg> {
        let value = self.holder(reg);
        let is_far = |next_use: u32| next_use - self.position >= FAR;
        let is_needed_soon = read.contains(reg) || !is_far(self.values[value].next_use);
        if self.values[value].is_constant || !is_needed_soon && !self.dirty.contains(reg) {
            return None;
        }
        let allowed = self.affordable(value, self.class_regs(value) - reserved);
        if let Some(free) = self.choose(value, allowed - self.occupied) {
            return Some(free);
        }
        let victim = self.farthest((allowed & self.occupied) - read).filter(|_| is_needed_soon)?;
        let next_use = self.values[self.holder(victim)].next_use;
        (next_use != DEAD && is_far(next_use)).then(|| {
            self.evict(victim);
            victim
        })
    }

    /// Leaves out the preserved registers that would be saved for too little gain.
    #[inline]
    pub(super) fn affordable(&self, value: Value, regs: RegSet) -> RegSet {
        if self.wishes_of(value).call_frequency >= WORTH_SAVING {
            regs
        } else {
            regs - (self.registers.preserved - self.result.used)
        }
    }

    /// The best for `value` among free registers, before any wish for a particular one.
    #[inline]
    pub(super) fn suitable(&self, value: Value, free: RegSet) -> RegSet {
        let wishes = self.wishes_of(value);
        let free = free.preferring(self.affordable(value, free));
        if wishes.call_frequency > RARE_CALLS * self.layout.frequency[self.block] {
            free.preferring(self.registers.preserved)
        } else {
            free.preferring(free - wishes.avoid)
        }
    }

    #[inline]
    pub(super) fn choose(&self, value: Value, free: RegSet) -> Option<Reg> {
        self.choose_near(value, free, RegSet::EMPTY)
    }

    /// Choosing one of `near` would save a move.
    #[inline]
    pub(super) fn choose_near(&self, value: Value, free: RegSet, near: RegSet) -> Option<Reg> {
        let free = self.suitable(value, free);
        let of_param = self.values[value].param.and_then(|param| self.values[param].defined).map(|defined| defined.0);
        if let Some(wished) = of_param.or(self.wishes_of(value).reg).filter(|&reg| free.contains(reg)) {
            return Some(wished);
        }
        let free = free.preferring(near);
        let free = free
            .preferring(free - self.registers.preserved)
            .preferring(self.result.used | (free - self.registers.preserved));
        free.preferring(free - self.loop_regs).first()
    }

    fn farthest(&self, regs: RegSet) -> Option<Reg> {
        regs.iter().max_by_key(|&reg| {
            let state = &self.values[self.holder(reg)];
            state.next_use.saturating_add(if state.is_constant { FAR } else { 0 })
        })
    }

    /// A register for `value` outside `forbidden`, emptied if need be.
    #[inline]
    fn take_register(&mut self, value: Value, forbidden: RegSet, near: RegSet) -> Reg {
        let allowed = self.class_regs(value) - forbidden;
        self.choose_near(value, allowed - self.occupied, near).unwrap_or_else(|| {
            let victim = self.farthest(allowed).expect("an instruction needs fewer registers than there are");
            self.evict(victim);
            victim
        })
    }

    fn evict(&mut self, reg: Reg) {
        let value = self.holder(reg);
        if self.dirty.contains(reg) && self.request_store(value, self.block, self.layout.frequency[self.block]) {
            let step = self.storing(value, reg);
            self.result.edits.push(Edit::new(self.position, Phase::Loading, step, Some(value)));
        }
        self.release(reg);
    }

    /// Returns the registers of the uses.
    fn place_uses(&mut self, operands: Range<usize>, reserved: RegSet) -> RegSet {
        let (mut read, mut any_missing) = (RegSet::EMPTY, false);
        for operand in &mut self.code.operands[operands.clone()] {
            match (operand.role, self.values[operand.value].reg) {
                (Role::Use | Role::UseAny, Some(reg)) => (operand.place, read) = (Place::Reg(reg), read.with(reg)),
                (Role::Use | Role::UseAny, None) => any_missing = true,
                _ => {}
            }
        }
        if !any_missing {
            return read;
        }
        for index in operands {
            let operand = self.code.operands[index];
            if !matches!(operand.role, Role::Use | Role::UseAny) {
                continue;
            }
            let value = operand.value;
            let is_worth_loading = || {
                let free = self.class_regs(value) - self.occupied - reserved - self.registers.preserved;
                operand.next_use < self.code.blocks[self.block].end && free.len() > 1
            };
            if self.values[value].reg.is_none()
                && (operand.role == Role::Use || self.values[value].is_constant || is_worth_loading())
            {
                let reg = self.take_register(value, read | reserved, RegSet::EMPTY);
                let from = self.memory_place(value);
                self.add_move(self.moving(value, Place::Reg(reg), from));
                self.assign(value, reg, false);
                read = read.with(reg);
            }
            self.code.operands[index].place = self.place_of(value);
        }
        read
    }

    fn place_definitions(&mut self, operands: Range<usize>, reserved: RegSet, read: RegSet) {
        let mut written = RegSet::EMPTY;
        for index in operands.clone() {
            let operand = self.code.operands[index];
            let register_of = |offset: usize| match self.code.operands[operands.start + offset].place {
                Place::Reg(reg) => RegSet::EMPTY.with(reg),
                _ => RegSet::EMPTY,
            };
            let (forbidden, near) = match operand.role {
                Role::Use | Role::UseAny | Role::UseIn(_) => continue,
                Role::Def | Role::DefIn(_) => (RegSet::EMPTY, RegSet::EMPTY),
                Role::DefEarly => (read, RegSet::EMPTY),
                Role::DefOver => (read - register_of(1), register_of(1)),
                Role::DefOverEither => (read - register_of(1) - register_of(2), register_of(1) | register_of(2)),
            };
            let reg = match operand.role {
                Role::DefIn(reg) => reg,
                _ => self.take_register(operand.value, forbidden | reserved | written, near),
            };
            written = written.with(reg);
            self.assign(operand.value, reg, true);
            self.values[operand.value].defined = Some((reg, self.position + 1));
            self.code.operands[index].place = Place::Reg(reg);
            if self.values[operand.value].web != operand.value {
                self.wishes[self.values[operand.value].partner].reg.get_or_insert(reg);
            }
        }
    }
}
