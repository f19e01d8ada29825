//! A generated program as lines that know how they may be taken out.
//!
//! Each line belongs to a chain of groups: a routine, a statement in it, a statement in that. Dropping a group, or only
//! its own lines, leaves a program that either fails to compile or still has one defined result. So does putting a
//! marked expression's plain value in its place.

use std::collections::BTreeMap;

pub type Group = u32;

/// A marked expression is `OPEN plain SPLIT expression CLOSE`.
const OPEN: char = '\u{1}';
const SPLIT: char = '\u{2}';
const CLOSE: char = '\u{3}';

pub fn marked(plain: &str, expression: &str) -> String {
    format!("{OPEN}{plain}{SPLIT}{expression}{CLOSE}")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Uses,
    Interface,
    Implementation,
    Main,
}

#[derive(Clone)]
pub struct Line {
    /// The last is the program, and each uses all those before it.
    pub unit: usize,
    pub section: Section,
    pub groups: Vec<Group>,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Program {
    pub seed: u64,
    pub units: usize,
    pub lines: Vec<Line>,
    /// The groups that are statements, and of which kind.
    pub statements: BTreeMap<Group, &'static str>,
    pub features: BTreeMap<String, u64>,
}

/// Free Pascal inlines some routines wrongly, and an oracle need not be fast.
const DIRECTIVES: &str = "{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch advancedrecords}{$ifndef PXX}{$inline off}{$endif}";

impl Line {
    /// Where its marked expressions start.
    pub fn marks(&self) -> Vec<usize> {
        self.text.match_indices(OPEN).map(|(start, _)| start).collect()
    }

    pub fn make_plain(&mut self, start: usize) {
        let (mut depth, split) = (0, start + self.text[start..].find(SPLIT).expect("a mark is whole"));
        let length = self.text[start..].find(|letter| {
            depth += i32::from(letter == OPEN) - i32::from(letter == CLOSE);
            depth == 0
        });
        let plain = self.text[start + 1..split].to_owned();
        self.text.replace_range(start..=start + length.expect("a mark is whole"), &plain);
    }

    fn source(&self) -> String {
        let parts = self.text.split(OPEN).map(|part| part.split_once(SPLIT).map_or(part, |(_, rest)| rest));
        parts.flat_map(|part| part.split(CLOSE)).chain(["\n"]).collect()
    }
}

impl Program {
    pub fn unit_name(&self, unit: usize) -> String {
        format!("p{}u{unit}", self.seed)
    }

    fn section(&self, unit: usize, section: Section) -> String {
        self.lines.iter().filter(|line| (line.unit, line.section) == (unit, section)).map(Line::source).collect()
    }

    fn uses(&self, unit: usize, mut others: Vec<String>) -> String {
        let is_there = |earlier: &usize| self.lines.iter().any(|line| line.unit == *earlier);
        others.extend(self.lines.iter().filter(|line| line.section == Section::Uses).map(|line| line.text.clone()));
        others.extend((0..unit).filter(is_there).map(|earlier| self.unit_name(earlier)));
        if others.is_empty() { String::new() } else { format!("uses {};\n", others.join(", ")) }
    }

    /// The names and texts of its files. With `after`, the last is a program that first runs those other programs.
    /// Without, it is a unit that runs when it is initialised.
    pub fn files(&self, after: Option<&[Program]>) -> Vec<(String, String)> {
        let file = |unit| {
            let [interface, implementation, main] =
                [Section::Interface, Section::Implementation, Section::Main].map(|part| self.section(unit, part));
            let name = self.unit_name(unit);
            match after.filter(|_| unit + 1 == self.units) {
                Some(others) => {
                    let uses = self.uses(unit, others.iter().map(|other| other.unit_name(other.units - 1)).collect());
                    Some((
                        "main.pas".into(),
                        format!("{DIRECTIVES}\n{uses}{interface}{implementation}begin\n{main}end.\n"),
                    ))
                }
                None if unit + 1 < self.units && self.lines.iter().all(|line| line.unit != unit) => None,
                None => {
                    let head = format!("unit {name};\n{DIRECTIVES}\ninterface\n{}", self.uses(unit, Vec::new()));
                    let text = format!("{head}{interface}implementation\n{implementation}begin\n{main}end.\n");
                    Some((format!("{name}.pas"), text))
                }
            }
        };
        (0..self.units).filter_map(file).collect()
    }
}
