//! Where each variable is.

use pxx_base::Map;
use pxx_ir::Value;
use pxx_sema::model::{Storage, SymbolId};

use super::Lowerer;
use crate::frames::Held;

/// The address of a variable. An open array or string also has its highest index.
#[derive(Clone, Copy)]
pub struct Home {
    pub address: Value,
    pub high: Option<Value>,
}

#[derive(Default)]
pub struct Variables {
    homes: Map<SymbolId, Home>,
    routine: Option<SymbolId>,
    frame: Option<Value>,
    parent_frame: Option<Value>,
}

impl Lowerer<'_, '_> {
    pub(super) fn open_frame(&mut self, routine: SymbolId, parent_frame: Option<Value>) {
        (self.variables.routine, self.variables.parent_frame) = (Some(routine), parent_frame);
        if let Some(&layout) = self.unit.frames.frames.get(&routine) {
            let size = self.small(layout.size);
            let frame = self.b.slot(size, layout.align);
            parent_frame.into_iter().for_each(|parent| self.b.store(self.pointer, frame, 0, parent));
            self.variables.frame = Some(frame);
        }
    }

    /// The place in this routine's frame of a variable that nested routines use.
    fn captured_at(&mut self, variable: SymbolId) -> Option<Value> {
        let frame = self.variables.frame?;
        let &(_, offset) = self.unit.frames.captured.get(&variable)?;
        Some(self.b.offset(frame, offset as i64))
    }

    /// Gives a variable memory of its own, and returns the address.
    pub(super) fn allocate(&mut self, variable: SymbolId) -> Value {
        let address = self.captured_at(variable).unwrap_or_else(|| {
            let size = self.small(self.model[self.model.variable(variable).ty].size);
            self.b.slot(size, self.model.variable_align(variable))
        });
        self.variables.homes.insert(variable, Home { address, high: None });
        address
    }

    /// Makes a variable stand for memory elsewhere.
    pub(super) fn bind(&mut self, variable: SymbolId, home: Home) {
        if let Some(words) = self.captured_at(variable) {
            self.b.store(self.pointer, words, 0, home.address);
            home.high.into_iter().for_each(|high| self.b.store(self.pointer, words, self.word, high));
        }
        self.variables.homes.insert(variable, home);
    }

    #[inline]
    pub(super) fn home(&mut self, variable: SymbolId) -> Home {
        let address = match self.model.variable(variable).storage {
            Storage::Frame { owner } => {
                return self
                    .variables
                    .homes
                    .get(&variable)
                    .copied()
                    .unwrap_or_else(|| self.outer_home(variable, owner));
            }
            Storage::Global { .. } => self.b.address(self.unit.link(variable), 0),
            Storage::Thread { .. } => self.b.thread_address(self.unit.link(variable)),
        };
        Home { address, high: None }
    }

    fn outer_home(&mut self, variable: SymbolId, owner: SymbolId) -> Home {
        let Some(&(held, offset)) = self.unit.frames.captured.get(&variable) else {
            panic!("`{}` is in no frame", self.model.text(self.model[variable].name));
        };
        let frame = self.frame_of(owner);
        let start = self.b.offset(frame, offset as i64);
        Home {
            address: if held == Held::Itself { start } else { self.b.load(self.pointer, start, 0) },
            high: (held == Held::Open).then(|| self.b.load(self.pointer, start, self.word)),
        }
    }

    /// The frame of this routine, or of one around it.
    pub(super) fn frame_of(&mut self, routine: SymbolId) -> Value {
        let Variables { routine: current, frame, parent_frame, .. } = self.variables;
        if current == Some(routine) {
            return frame.expect("a routine with nested ones has a frame");
        }
        let parent =
            |routine: Option<SymbolId>| self.model.routine(routine.expect("the routine is around this one")).parent;
        let (mut reached, mut frame) = (parent(current), parent_frame.expect("the routine is nested"));
        while reached != Some(routine) {
            (reached, frame) = (parent(reached), self.b.load(self.pointer, frame, 0));
        }
        frame
    }

    /// Whether the variable is one of this routine's own, or its result, and no other code can see it change.
    pub(super) fn is_unshared(&self, variable: SymbolId) -> bool {
        let is_result = self.exit.as_ref().is_some_and(|exit| exit.body.result == Some(variable));
        let is_slot = |home: &Home| matches!(self.b.function[home.address], pxx_ir::Inst::SlotAddress(..));
        (is_result || self.variables.homes.get(&variable).is_some_and(is_slot))
            && self.unit.effects.is_private(variable)
    }
}
