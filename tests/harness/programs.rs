//! Programs with the output that they must print on every target and at every level, or the diagnostics that refuse them.

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::{Failed, Trial};
use pxx_base::Platform;
use pxx_compiler::Target;

use crate::sandbox::{PXX, Sandbox, compare_with_wildcards};
use crate::targets::{commands, is_full_run, trial};
use crate::{files, name_of};

const LEVELS: [&str; 4] = ["-O0", "-O1", "-O2", "-O3"];

const ACCEPTANCE: &str = "tests/acceptance";
const BENCHMARKS: &str = "tests/bench/programs";

fn levels(folder: &str, target: &Target) -> &'static [&'static str] {
    match (folder, target.is_native(), is_full_run()) {
        (_, _, false) if target.machine.platform == Platform::Bare => &[],
        (BENCHMARKS, false, false) => &[],
        (BENCHMARKS, false, true) => &["-O0", "-O2"],
        (BENCHMARKS, true, false) | (_, false, false) => &["-O2"],
        _ => &LEVELS,
    }
}

pub fn trials(home: &Path) -> Vec<Trial> {
    let mut trials = Vec::new();
    for folder in ["tests/programs", ACCEPTANCE, BENCHMARKS] {
        for path in files(folder, "pas") {
            let program =
                Program { text: String::from_utf8_lossy(&fs::read(&path).unwrap()).into(), path, home: home.into() };
            let name = name_of(&program.path);
            if program.path.with_extension("stderr").exists() {
                trials.push(Trial::test(name, move || program.diagnose()));
            } else if !program.is_unit() {
                for target in Target::all().filter(|target| program.runs_on(target, folder)) {
                    if target.is_native() && folder != BENCHMARKS && program.should_free_all() {
                        let program = program.clone();
                        trials.push(trial(target, &format!("{name} leaks"), move || program.check_heap()));
                    }
                    for &level in levels(folder, target) {
                        let program = program.clone();
                        trials.push(trial(target, &format!("{name} {level}"), move || program.run(target, level)));
                    }
                }
            }
        }
    }
    trials
}

#[derive(Clone)]
struct Program {
    path: PathBuf,
    text: String,
    home: PathBuf,
}

impl Program {
    fn is_unit(&self) -> bool {
        self.text.lines().any(|line| line.to_ascii_lowercase().starts_with("unit "))
    }

    /// The words of a line `{ NAME: words }`.
    fn directive(&self, name: &str) -> Vec<&str> {
        let start = format!("{{ {name}:");
        let words = self.text.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix('}'));
        words.unwrap_or_default().split_whitespace().collect()
    }

    /// Whether the line `{ NAME: targets because reason }` has the target, if there is such a line.
    fn lists(&self, name: &str, target: &Target) -> Option<bool> {
        let words = Some(self.directive(name)).filter(|words| !words.is_empty())?;
        let reason = words.iter().position(|&word| word == "because").filter(|&at| at + 1 < words.len());
        let listed = &words[..reason.unwrap_or_else(|| panic!("{}: `{name}` gives no reason", self.path.display()))];
        Some(listed.iter().map(|name| Target::named(name).unwrap()).any(|listed| listed.name == target.name))
    }

    /// A bare target has no files and little memory, so it runs only what is meant for it.
    fn runs_on(&self, target: &Target, folder: &str) -> bool {
        let by_default = target.machine.platform != Platform::Bare || folder == ACCEPTANCE;
        self.lists("only", target).unwrap_or(by_default) && self.lists("except", target) != Some(true)
    }

    fn run(&self, target: &Target, level: &str) -> Result<(), Failed> {
        let expected = fs::read(self.path.with_extension("expected")).map_err(|_| "it has no .expected file")?;
        let sandbox = Sandbox::sharing(&self.home);
        sandbox.compile(&self.path, &[self.directive("flags"), vec![level, "--target", target.name]].concat())?;
        let status = self.directive("exit").first().map_or(Ok(0), |status| status.parse())?;
        check_run(target, &sandbox, Some(&self.path.with_extension("input")), &expected, status)
    }

    fn should_free_all(&self) -> bool {
        self.directive("leaks").is_empty() && self.directive("exit").is_empty()
    }

    fn check_heap(&self) -> Result<(), Failed> {
        let sandbox = Sandbox::sharing(&self.home);
        sandbox.compile(&self.path, &[self.directive("flags"), vec!["-dPXX_HEAP_DEBUG"]].concat())?;
        let mut command = sandbox.command(sandbox.path("program"));
        if let Ok(input) = fs::File::open(self.path.with_extension("input")) {
            command.stdin(input);
        }
        let report = String::from_utf8_lossy(&command.output()?.stderr).into_owned();
        if report.ends_with(" 0 leaks (0 bytes)\n") { Ok(()) } else { Err(report.into()) }
    }

    fn diagnose(&self) -> Result<(), Failed> {
        let expected = fs::read_to_string(self.path.with_extension("stderr"))?;
        let sandbox = Sandbox::sharing(&self.home);
        let mut command = sandbox.command(PXX);
        command.current_dir(self.path.parent().unwrap()).args(self.directive("flags"));
        let output = command.arg(self.path.file_name().unwrap()).arg(sandbox.path("program")).output()?;
        compare_with_wildcards(&String::from_utf8(output.stderr)?, &expected)?;
        let status = i32::from(expected.lines().any(|line| line.starts_with("error")));
        if output.status.code() == Some(status) { Ok(()) } else { Err(output.status.into()) }
    }
}

/// Runs the program that the sandbox has compiled.
pub fn check_run(
    target: &Target,
    sandbox: &Sandbox,
    input: Option<&Path>,
    expected: &[u8],
    status: i32,
) -> Result<(), Failed> {
    for words in commands(target, Path::new("./program"))? {
        let mut command = sandbox.command(&words[0]);
        if let Some(Ok(input)) = input.map(fs::File::open) {
            command.stdin(input);
        }
        let output = command.args(&words[1..]).output()?;
        let ending = format!("{}{}: {}", String::from_utf8_lossy(&output.stderr), words[0].display(), output.status);
        if output.stdout != expected {
            let [expected, actual] =
                [expected, &output.stdout].map(|bytes| String::from_utf8_lossy(bytes).into_owned().into());
            let mut difference = String::new();
            snapbox::report::write_diff(&mut difference, &expected, &actual, None, None, Default::default())?;
            return Err(format!("{difference}{ending}").into());
        }
        if output.status.code() != Some(status) {
            return Err(format!("{ending}, where {status} is expected").into());
        }
    }
    Ok(())
}
