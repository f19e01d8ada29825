//! Decides where evicted values are stored: at each eviction, ahead of the loop around it, or once where defined.

use pxx_ir::{Block, Value};

use super::{Edit, Pass, Phase};

impl Pass<'_> {
    fn add_eviction(&mut self, value: Value, frequency: f32) {
        if self.values[value].eviction_frequency == 0.0 {
            self.evicted.push(value);
        }
        self.values[value].eviction_frequency += frequency.max(f32::MIN_POSITIVE);
    }

    pub(super) fn store_at_definition(&mut self, value: Value) {
        self.add_eviction(value, f32::INFINITY);
    }

    /// Notes that a dirty value must be in memory at a point of `block` that runs at this frequency.
    /// Returns whether to store it there, rather than ahead of a loop.
    pub(super) fn request_store(&mut self, value: Value, block: Block, frequency: f32) -> bool {
        let (layout, loops) = (self.layout, &self.layout.loops);
        let aheads = (loops.of(block).into_iter().flat_map(|inner| loops.enclosing(inner)))
            .map(|id| layout.cfg.idom(loops.all[id].header))
            .filter(|&ahead| layout.frequency[ahead] < frequency)
            .filter_map(|ahead| Some((ahead, self.held_at_exit(ahead, value)?)));
        let Some((ahead, held)) = aheads.last() else {
            self.add_eviction(value, frequency);
            return true;
        };
        if held.dirty && self.values[value].stored_ahead.replace(ahead) != Some(ahead) {
            self.add_eviction(value, layout.frequency[ahead]);
            let step = self.storing(value, held.reg);
            self.result.edits.push(Edit::new(self.code.blocks[ahead].end - 1, Phase::AfterLoading, step, Some(value)));
        }
        false
    }

    pub(super) fn is_stored_at_definition(&self, value: Value) -> bool {
        let state = &self.values[value];
        state.eviction_frequency >= self.layout.frequency[state.block]
    }

    /// Runs once every store has been requested.
    pub(super) fn place_stores(&mut self) {
        if self.evicted.is_empty() {
            return;
        }
        let mut edits = std::mem::take(&mut self.result.edits);
        edits.retain(|edit| edit.spilled.is_none_or(|value| !self.is_stored_at_definition(value)));
        for index in 0..self.evicted.len() {
            let value = self.evicted[index];
            if let (true, Some((reg, position))) = (self.is_stored_at_definition(value), self.values[value].defined) {
                let step = self.storing(value, reg);
                edits.push(Edit::new(position, Phase::AfterDefinitions, step, None));
            }
        }
        edits.sort_by_key(|edit| edit.time);
        self.result.edits = edits;
    }
}
