//! Shrinks a program that diverges, and finds the passes without which it does not.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::compare::{Batch, Behaviour, REFERENCE, Verdict, Way, behaviour, judge};
use crate::program::{Group, Program};
use crate::tool::Workshop;

pub struct Finding {
    pub program: Program,
    is_unit: bool,
    way: Way,
    symptom: String,
    /// Absent until it is reduced.
    passes: Option<Vec<&'static str>>,
}

impl Finding {
    pub fn new(program: Program, is_unit: bool, way: Way, symptom: String) -> Finding {
        Finding { program, is_unit, way, symptom, passes: None }
    }

    fn shows(&self, shop: &Workshop, program: &Program, way: Way) -> bool {
        Batch(std::slice::from_ref(program), self.is_unit).write(shop);
        let reference = behaviour(shop, REFERENCE);
        (way == REFERENCE || matches!(reference, Behaviour::Prints(_)))
            && matches!(judge(shop, &reference, way), Verdict::Differs(symptom) if symptom == self.symptom)
    }

    fn try_change(&mut self, shop: &Workshop, change: impl FnOnce(&mut Program)) -> bool {
        let mut smaller = self.program.clone();
        change(&mut smaller);
        let size = |program: &Program| program.lines.iter().map(|line| line.text.len()).sum::<usize>();
        let is_better = size(&smaller) < size(&self.program) && self.shows(shop, &smaller, self.way);
        if is_better {
            self.program = smaller;
        }
        is_better
    }

    pub fn reduced(mut self, shop: &Workshop) -> Finding {
        let was_unit = std::mem::replace(&mut self.is_unit, false);
        self.is_unit = was_unit && !self.shows(shop, &self.program, self.way);
        while self.drop_groups(shop) | self.simplify_expressions(shop) {}
        self.passes = Some(match self.way {
            Way::Pxx { target, level: level @ 1.., .. } => {
                let cures =
                    |&pass: &_| !self.shows(shop, &self.program, Way::Pxx { target, level, without: Some(pass) });
                pxx_compiler::Pass::names().into_iter().filter(cures).collect()
            }
            _ => Vec::new(),
        });
        self
    }

    /// The last first, as nothing earlier needs what they declare, and a whole before its parts.
    fn drop_groups(&mut self, shop: &Workshop) -> bool {
        let mut ends = BTreeMap::<Group, _>::new();
        for (index, line) in self.program.lines.iter().enumerate() {
            ends.extend(line.groups.iter().enumerate().map(|(depth, &group)| (group, (Reverse(index), depth))));
        }
        let mut groups = Vec::from_iter(ends.keys().copied());
        groups.sort_by_key(|group| ends[group]);
        let mut has_shrunk = false;
        for group in groups {
            has_shrunk |= self.try_change(shop, |program| program.lines.retain(|line| !line.groups.contains(&group)));
            let has_inner =
                |line: &crate::program::Line| line.groups.contains(&group) && line.groups.last() != Some(&group);
            // The body of a loop needs its counter set.
            let may_open = |kind: &&str| !["for", "while", "repeat"].contains(kind);
            if self.program.statements.get(&group).is_some_and(may_open) && self.program.lines.iter().any(has_inner) {
                has_shrunk |=
                    self.try_change(shop, |program| program.lines.retain(|line| line.groups.last() != Some(&group)));
            }
        }
        has_shrunk
    }

    fn simplify_expressions(&mut self, shop: &Workshop) -> bool {
        let mut has_shrunk = false;
        for index in 0..self.program.lines.len() {
            let mut kept = 0;
            while let Some(&start) = self.program.lines[index].marks().get(kept) {
                let is_plain = self.try_change(shop, |program| program.lines[index].make_plain(start));
                (kept, has_shrunk) = (kept + usize::from(!is_plain), has_shrunk | is_plain);
            }
        }
        has_shrunk
    }

    /// The same for findings that are likely to be one fault.
    pub fn cause(&self) -> String {
        let place = match self.way {
            Way::Pxx { target, .. } => target,
            Way::Fpc { .. } => "pxx against fpc",
        };
        let clue = match &self.passes {
            None => format!("{}, not reduced", self.way),
            Some(passes) if !passes.is_empty() => format!("cured without: {}", passes.join(", ")),
            Some(_) => {
                let own = self.program.lines.iter().filter_map(|line| self.program.statements.get(line.groups.last()?));
                let rare = own.copied().filter(|kind| !["note", "assignment", "procedure call"].contains(kind));
                format!("in no one pass, with: {:?}", rare.collect::<BTreeSet<_>>())
            }
        };
        format!("{place}: {}; {clue}", self.symptom)
    }

    pub fn listing(&self) -> String {
        let files = self.passes.iter().flat_map(|_| Batch(std::slice::from_ref(&self.program), self.is_unit).files());
        files.map(|(name, text)| format!("-- {name}, under {} --\n{text}", self.way)).collect()
    }
}
