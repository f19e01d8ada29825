//! Says why a unit is compiled, by comparing it with the last time that it was.

use pxx_base::wire;

use super::Build;
use super::reader::Reader;
use super::record::{Fact, Inputs, Question, Task};
use super::units::Unit;
use crate::digest::Digest;

impl Build<'_> {
    fn history_key(&self, unit: &Unit, inputs: &Inputs) -> Digest {
        let is_on_disk = !unit.package.tree.is_embedded();
        let root =
            is_on_disk.then(|| std::fs::canonicalize(unit.package.tree.shown("")).ok()).flatten().unwrap_or_default();
        Digest::of_parts(&[b"last compiled", &inputs.identity.0, root.as_os_str().as_encoded_bytes()])
    }

    pub(super) fn remember_for_explaining(&self, unit: &Unit, inputs: &Inputs, facts: &[Fact]) {
        self.session.store.index.set_note(self.history_key(unit, inputs), wire::encode(&(*inputs, facts.to_vec())));
    }

    pub(super) fn explain(&self, unit: &Unit, task: &Task, inputs: &Inputs) {
        let reason = self.reason(unit, task, inputs);
        self.session.shell.status("Dirty", &format!("{}: {reason}", unit.package.tree.shown(&unit.path).display()));
    }

    fn reason(&self, unit: &Unit, task: &Task, inputs: &Inputs) -> String {
        let Some(note) = self.session.store.index.note(self.history_key(unit, inputs)) else {
            return "this pxx has not compiled it before".into();
        };
        let (before, facts): (Inputs, Vec<Fact>) = wire::decode(&note);
        if before.source != inputs.source {
            return "its source changed".into();
        }
        if before.options != inputs.options {
            return "its options or defines changed".into();
        }
        match Reader::new(self, unit, task).first_stale(&facts).map(|(question, _)| question) {
            Some(Question::Include { name, .. }) => format!("the include file `{name}` changed"),
            Some(Question::CHeader { name, .. }) => format!("the header `{name}` changed"),
            Some(Question::Unit { name, .. }) => format!("`{name}` now means another unit"),
            Some(Question::SourceDate) => "SOURCE_DATE_EPOCH changed".into(),
            Some(Question::Header { unit }) => format!("the interface of `{unit}` changed"),
            Some(Question::Templates { unit }) => format!("the generics of `{unit}` changed"),
            Some(Question::Body { name, .. }) => format!("`{name}`, which it may inline, changed"),
            None => "its stored result cannot be used".into(),
        }
    }
}
