//! Orders moves that are meant to happen at once.

use smallvec::SmallVec;

use super::Pass;
use crate::{Class, Move, Place, RegSet};

pub(super) type Moves = SmallVec<[Move; 8]>;

impl Pass<'_> {
    /// No two moves have one target. A cycle is broken through a register outside `busy`, or else through memory.
    pub(super) fn sequence(&mut self, mut pending: Moves, busy: RegSet) -> Moves {
        let (mut ordered, mut spare_slot) = (Moves::new(), None);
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
            let spare_reg = match parked {
                Place::Reg(reg) => {
                    let class = if self.registers.floats.contains(reg) { Class::Float } else { Class::Int };
                    (self.registers.of_class(class) - self.registers.preserved - busy).first()
                }
                _ => None,
            };
            let spare = spare_reg.map(Place::Reg).unwrap_or_else(|| {
                *spare_slot.get_or_insert_with(|| {
                    self.result.spill_slots += 1;
                    Place::Spill(self.result.spill_slots - 1)
                })
            });
            ordered.push(Move { to: spare, from: parked });
            pending[0].from = spare;
        }
        ordered
    }
}
