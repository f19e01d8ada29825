//! Adds the moves that turn the registers at the end of a block into those at the start of the next.

use pxx_ir::{Block, Edge};

use super::moves::Moves;
use super::{DEAD, Held, Pass, slice};
use crate::{Place, RegSet};

/// A dirty value that an edge, by its number in the order of the blocks, may have to store.
pub(super) type EdgeStore = (u32, Held);

impl Pass<'_> {
    /// Makes each value's `reg` say where it is at the end of `block`, until `forget_exit`.
    fn recall_exit(&mut self, block: Block) {
        for index in self.blocks[block].exit.clone() {
            let held = self.held[index as usize];
            self.assign(held.value, held.reg, held.dirty);
        }
    }

    fn forget_exit(&mut self) {
        self.occupied.iter().for_each(|reg| self.release(reg));
    }

    pub(super) fn request_edge_stores(&mut self) -> Vec<EdgeStore> {
        let (function, layout) = (self.function, self.layout);
        let (mut stores, mut number) = (Vec::new(), 0);
        for &block in &layout.order {
            self.recall_exit(block);
            for (index, edge) in function[block].exit.edges().iter().enumerate() {
                let dirty = self.dirty & self.occupied;
                for &(value, _) in if dirty.is_empty() { &[] } else { self.liveness.live_in(edge.to) } {
                    if let Some(reg) = self.values[value].reg.filter(|&reg| dirty.contains(reg))
                        && self.held_at_entry(edge.to, value).is_none_or(|held| !held.dirty)
                        && self.request_store(value, block, layout.edge_frequency(function, block, index))
                    {
                        stores.push((number, Held { value, reg, dirty: true }));
                    }
                }
                number += 1;
            }
            self.forget_exit();
        }
        stores
    }

    pub(super) fn connect_edges(&mut self, mut stores: &[EdgeStore]) {
        for &block in &self.layout.order {
            self.result.first_edge[block] = self.result.edges.len() as u32;
            self.recall_exit(block);
            for edge in self.function[block].exit.edges() {
                let start = self.result.edge_moves.len() as u32;
                while let Some(&(_, held)) = stores.first().filter(|store| store.0 as usize == self.result.edges.len())
                {
                    if !self.is_stored_at_definition(held.value) {
                        let step = self.storing(held.value, held.reg);
                        self.result.edge_moves.push(step);
                    }
                    stores = &stores[1..];
                }
                let moves = self.moves_along(edge);
                if !moves.is_empty() {
                    let busy: RegSet = self.occupied | self.blocks[edge.to].entry_regs;
                    let steps = self.sequence(moves, busy);
                    self.result.edge_moves.extend(steps);
                }
                self.result.edges.push(start..self.result.edge_moves.len() as u32);
            }
            self.forget_exit();
        }
    }

    fn moves_along(&mut self, edge: &Edge) -> Moves {
        let mut moves = Moves::new();
        for index in 0..self.blocks[edge.to].entry.len() {
            let held = slice(self.held, &self.blocks[edge.to].entry)[index];
            if self.values[held.value].block != edge.to && self.values[held.value].reg != Some(held.reg) {
                let from = self.place_of(held.value);
                moves.push(self.moving(held.value, Place::Reg(held.reg), from));
            }
        }
        for (&(param, distance), &arg) in self.liveness.params(edge.to).iter().zip(&edge.args) {
            if distance == DEAD {
                continue;
            }
            let from = self.place_of(arg);
            let to = self.values[param].defined.map_or_else(|| self.memory_place(param), |(reg, _)| Place::Reg(reg));
            let is_stored =
                !matches!(from, Place::Reg(reg) if self.dirty.contains(reg)) || self.is_stored_at_definition(arg);
            if to != from && !(is_stored && !matches!(to, Place::Reg(_)) && to == self.memory_place(arg)) {
                moves.push(self.moving(param, to, from));
            }
        }
        moves
    }
}
