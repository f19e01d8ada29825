//! Orders moves that are meant to happen at once.

use pxx_ir::Type;
use smallvec::SmallVec;

use super::Pass;
use crate::{Class, Move, Place, RegSet};

pub(super) type Moves = SmallVec<[Move; 8]>;

impl Pass<'_> {
    /// No two moves have one target. A cycle is broken through a register outside `busy`, or else through memory.
    pub(super) fn sequence(&mut self, mut pending: Moves, busy: RegSet) -> Moves {
        let mut ordered = Moves::new();
        while !pending.is_empty() {
            let before = pending.len();
            let mut index = 0;
            while let Some(step) = pending.get(index) {
                if pending.iter().any(|other| other.from == step.to) {
                    index += 1;
                } else {
                    ordered.push(pending.remove(index));
                }
            }
            if pending.len() < before {
                continue;
            }
            let parked = pending[0].from;
            let is_float = matches!(parked, Place::Reg(reg) if self.registers.floats.contains(reg));
            let class = self.registers.of_class(if is_float { Class::Float } else { Class::Int });
            let spare = match (parked, (class - (self.registers.preserved - self.result.used) - busy).first()) {
                (Place::Reg(_), Some(free)) => Place::Reg(free),
                _ if pending[0].is_wide => self.result.new_spill(Type::V256),
                _ if is_float || matches!(parked, Place::VectorSpill(_)) => self.result.new_spill(Type::V128),
                _ => self.result.new_spill(self.function.pointer),
            };
            ordered.push(Move { to: spare, ..pending[0] });
            pending[0].from = spare;
        }
        ordered
    }
}
