//! Finds what is under `tests`: plain programs, and units of FPCUnit cases, for which it makes a program.

use crate::manifest::{Program, Role};
use crate::package::{UNIT_EXTENSIONS, join, stem_with};
use crate::project::Job;
use crate::workspace::assemble::folders_below;
use crate::workspace::programs;

const RUNNER: &str = include_str!("runner.pas");
const RUNNER_NAME: &str = "fpcunit-cases";
const REGISTRATIONS: [&str; 2] = ["RegisterTest", "RegisterTests"];

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// A program that runs its own FPCUnit cases, if it is told to.
    ConsoleRunner,
    /// The program of `runner.pas`.
    Cases,
}

struct Words<'a>(Vec<&'a str>);

impl<'a> Words<'a> {
    fn of(text: &'a [u8]) -> Self {
        Words(pxx_compiler::words(text).collect())
    }

    fn has_any(&self, wanted: &[&str]) -> bool {
        self.0.iter().any(|word| wanted.iter().any(|wanted| word.eq_ignore_ascii_case(wanted)))
    }

    /// Each class of the interface, and its parent.
    fn classes(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let end = self.0.iter().position(|word| word.eq_ignore_ascii_case("implementation")).unwrap_or(0);
        self.0[..end]
            .windows(3)
            .filter(|three| three[1].eq_ignore_ascii_case("class"))
            .map(|three| (three[0], three[2]))
    }
}

pub fn find(job: Job) -> Vec<(Program, Style)> {
    let (tree, runner) = (&job.node().tree, runner_for_cases(job));
    let styled = job.programs(Role::Test).into_iter().filter_map(|program| {
        let text = tree.peek(&program.path);
        let words = Words::of(&text);
        let style = if words.has_any(&["ConsoleTestRunner"]) { Style::ConsoleRunner } else { Style::Plain };
        // It would only run the same cases again.
        let is_replaced = style == Style::ConsoleRunner && runner.is_some() && !words.has_any(&REGISTRATIONS);
        (!is_replaced).then_some((program, style))
    });
    runner.clone().map(|runner| (runner, Style::Cases)).into_iter().chain(styled).collect()
}

fn runner_for_cases(job: Job) -> Option<Program> {
    let (node, tree) = (job.node(), &job.node().tree);
    let (top, mut sources) = (tree.find("", programs::folder(Role::Test))?, Vec::new());
    for folder in folders_below(node, &top) {
        for name in tree.list(&folder).iter().filter(|name| !name.starts_with('.')) {
            let stem = stem_with(name, &UNIT_EXTENSIONS).filter(|_| tree.is_unit(&join(&folder, name)));
            sources.extend(stem.map(|stem| (stem.to_owned(), tree.peek(&join(&folder, name)))));
        }
    }
    let units = sources.iter().map(|(name, text)| (name.as_str(), Words::of(text)));
    let units: Vec<_> = units.filter(|(_, words)| words.has_any(&["FPCUnit", "TestRegistry"])).collect();
    let uses: String = units.iter().map(|(name, _)| format!(", {name}")).collect();
    let path = join(&top, &format!("{RUNNER_NAME}.pas"));
    tree.generate(&path, &RUNNER.replace(" {UNITS}", &uses).replace("{REGISTRATIONS}", &registrations(&units)));
    (!units.is_empty()).then(|| Program { role: Role::Test, name: RUNNER_NAME.into(), path, timeout: None })
}

/// For the test cases of units that register nothing. One that another extends is a base, and not run itself.
fn registrations(units: &[(&str, Words)]) -> String {
    let all: Vec<_> = units.iter().flat_map(|(_, words)| words.classes()).collect();
    let parent =
        |class: &&str| all.iter().find(|(name, _)| name.eq_ignore_ascii_case(class)).map(|(_, parent)| *parent);
    let is_wanted = |class: &str| {
        let mut line = std::iter::successors(parent(&class), parent).take(all.len());
        line.any(|class| class.eq_ignore_ascii_case("TTestCase"))
            && all.iter().all(|(_, it)| !it.eq_ignore_ascii_case(class))
    };
    let is_registered =
        |class: &str| units.iter().any(|(_, words)| words.has_any(&REGISTRATIONS) && words.has_any(&[class]));
    let classes = units.iter().flat_map(|(unit, words)| words.classes().map(move |(class, _)| (unit, class)));
    let classes = classes.filter(|(_, class)| is_wanted(class) && !is_registered(class));
    classes.map(|(unit, class)| format!("TestRegistry.RegisterTest({unit}.{class});\n")).collect()
}
