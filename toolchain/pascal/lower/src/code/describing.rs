//! Describes a routine and its variables for a debugger.

use pxx_ir::debug::{self, Place, Shape};
use pxx_ir::{Inst, MAIN, Value};
use pxx_sema::model::{Storage, SymbolId, TypeKind};
use pxx_sema::tree::Body;

use super::Lowerer;
use crate::frames::Held;

impl Lowerer<'_, '_> {
    /// Where nothing is optimised, puts the addresses that the routine was given into slots. It does so with or without
    /// a debugger, as the code must be the same.
    pub(super) fn describe_routine(&mut self, body: &Body) {
        let own = body.receiver.iter().chain(&body.params).map(|&variable| (variable, true));
        let own = own.chain(body.result.iter().chain(&body.locals).map(|&variable| (variable, false)));
        let (keeps, describes) = (self.unit.options.keeps_variables, self.unit.options.describes_source);
        let mut variables = Vec::new();
        for (variable, is_parameter) in own.filter(|_| keeps || describes) {
            let home = self.home(variable);
            let (place, high) = match self.unit.frames.captured.get(&variable) {
                _ if !keeps => (None, None),
                Some(&held) => self.in_frame(self.model.routine(body.routine), None, body.routine, held),
                None if let Inst::SlotAddress(slot, offset) = self.b.function[home.address] => {
                    (Some(Place::Frame(slot, offset as u64, Vec::new())), None)
                }
                None => (Some(self.kept(home.address, &[0])), home.high.map(|high| self.kept(high, &[]))),
            };
            variables.extend(describes.then(|| self.described(variable, place, high, is_parameter)).flatten());
        }
        if keeps {
            self.describe_outer_variables(body, &mut variables);
        }
        if describes {
            // gdb takes `Self` for this name, and finds the fields through it.
            variables.iter_mut().take(usize::from(body.receiver.is_some())).for_each(|it| it.name = "this".into());
            let result = self.model.routine(body.routine).signature.result.map(|ty| self.unit.describe(ty, false));
            let name = self.routine_name(body.routine).into();
            self.b.function.source = Some(Box::new(debug::Routine { name, result, variables, inlined: Vec::new() }));
        }
    }

    fn routine_name(&self, routine: SymbolId) -> String {
        let symbol = &self.model[routine];
        match symbol.owner {
            _ if self.model.text(self.model.routine(routine).link) == MAIN => "main".into(),
            Some(owner) => format!("{}.{}", self.model.describe(owner), self.model.text(symbol.name)),
            None => self.model.text(symbol.name).into(),
        }
    }

    /// Stores a word in a new slot, and returns the place that `steps` lead to from there.
    fn kept(&mut self, word: Value, steps: &[u64]) -> Place {
        let variable = self.b.variable(self.pointer);
        self.b.set(variable, word);
        let Inst::SlotAddress(slot, _) = self.b.function[variable.address] else {
            unreachable!("a variable is a slot")
        };
        Place::Frame(slot, 0, steps.into())
    }

    /// The places of a captured variable and of its highest index. `parent_frame` is a slot that points at that frame.
    fn in_frame(
        &mut self,
        routine: &pxx_sema::model::Routine,
        parent_frame: Option<&Place>,
        owner: SymbolId,
        (held, offset): (Held, u64),
    ) -> (Option<Place>, Option<Place>) {
        let outwards = std::iter::successors(routine.parent, |&outer| self.model.routine(outer).parent);
        let distance = outwards.take_while(|&outer| outer != owner).count();
        let own_frame = parent_frame.is_none().then(|| self.frame_of(owner)).map(|frame| self.b.function[frame]);
        let at = |offset: u64, is_followed: bool| {
            let followed = is_followed.then_some(0);
            match (parent_frame, own_frame) {
                (Some(&Place::Frame(slot, ..)), _) => Some(Place::Frame(
                    slot,
                    0,
                    std::iter::repeat_n(0, distance).chain([offset]).chain(followed).collect(),
                )),
                (_, Some(Inst::SlotAddress(slot, _))) => {
                    Some(Place::Frame(slot, offset, followed.into_iter().collect()))
                }
                _ => None,
            }
        };
        (at(offset, held != Held::Itself), at(offset + self.word as u64, false).filter(|_| held == Held::Open))
    }

    /// Those of the routines around this one that it could use, unless a nearer variable has the name.
    fn describe_outer_variables(&mut self, body: &Body, variables: &mut Vec<debug::Variable>) {
        let (model, routine) = (self.model, self.model.routine(body.routine));
        let Some(parent) = routine.parent else { return };
        let frame = self.frame_of(parent);
        let parent_frame = self.kept(frame, &[]);
        let outwards = std::iter::successors(Some(parent), |&outer| model.routine(outer).parent);
        for owner in outwards.take(if self.unit.options.describes_source { usize::MAX } else { 0 }) {
            for (variable, held, offset) in self.unit.frames.held_by.get(&owner).cloned().unwrap_or_default() {
                debug_assert!(model.variable(variable).storage == Storage::Frame { owner });
                let (place, high) = self.in_frame(routine, Some(&parent_frame), owner, (held, offset));
                let described = self.described(variable, place, high, false);
                let is_hidden =
                    |outer: &debug::Variable| variables.iter().any(|it| it.name.eq_ignore_ascii_case(&outer.name));
                variables.extend(described.filter(|outer| !is_hidden(outer)));
            }
        }
    }

    fn described(
        &mut self,
        variable: SymbolId,
        place: Option<Place>,
        high: Option<Place>,
        is_parameter: bool,
    ) -> Option<debug::Variable> {
        let (name, ty) = (self.unit.visible_name(variable)?, self.model.variable(variable).ty);
        let ty = match (self.kind(ty), high) {
            (&TypeKind::OpenArray(element), Some(high)) => {
                let shape = Shape::BoundedArray(self.unit.describe(element, true), high);
                self.unit.add_description(None, 0, shape)
            }
            _ => self.unit.describe(ty, false),
        };
        Some(debug::Variable { name, ty, place, is_parameter })
    }
}
