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

const EXTENSIONS: [&str; 6] = ["pas", "c", "rs", "npy", "py", "zig"];

const ACCEPTANCE: &str = "tests/acceptance";
const BENCHMARKS: &str = "tests/bench/programs";

/// After the mark of a comment, on the line that must be refused, and before a part of the message.
const REFUSED: &str = " refused: ";

fn levels(folder: &str, program: &Program, target: &Target) -> &'static [&'static str] {
    match (folder, target.is_native(), is_full_run()) {
        (_, _, false) if target.machine.platform == Platform::Bare => &[],
        (BENCHMARKS, false, false) => &[],
        (BENCHMARKS, false, true) => &["-O0", "-O2"],
        // Each of these compiles its language's library too, and CI has 15 minutes.
        (_, true, false) if program.has_own_library() => &["-O2"],
        (_, false, false) if program.has_own_library() => &["-O0"],
        (BENCHMARKS, true, false) | (_, false, false) => &["-O2"],
        _ => &LEVELS,
    }
}

pub fn trials(home: &Path) -> Vec<Trial> {
    let mut trials = Vec::new();
    for folder in ["tests/programs", ACCEPTANCE, BENCHMARKS] {
        for path in EXTENSIONS.iter().flat_map(|extension| files(folder, extension)) {
            let program =
                Program { text: String::from_utf8_lossy(&fs::read(&path).unwrap()).into(), path, home: home.into() };
            let name = name_of(&program.path);
            if program.path.with_extension("stderr").exists() {
                trials.push(Trial::test(name, move || program.diagnose()));
            } else if !program.is_in("pas") && program.text.contains(REFUSED) {
                trials.push(Trial::test(name, move || program.refuse()));
            } else if !program.is_part(folder) {
                for target in Target::all().filter(|target| program.runs_on(target, folder)) {
                    if target.is_native() && folder != BENCHMARKS && program.should_free_all() {
                        let program = program.clone();
                        trials.push(trial(target, &format!("{name} leaks"), move || program.check_heap()));
                    }
                    for &level in levels(folder, &program, target) {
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
    fn is_in(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|own| own == extension)
    }

    fn has_own_library(&self) -> bool {
        !self.is_in("pas") && !self.is_in("c")
    }

    /// The benchmarks in C are only timed.
    fn is_part(&self, folder: &str) -> bool {
        let is_unit = self.text.lines().any(|line| line.to_ascii_lowercase().starts_with("unit "));
        if self.is_in("pas") { is_unit } else { folder == BENCHMARKS || !self.directive("part").is_empty() }
    }

    /// The words of a line `{ NAME: words }`, or of such a comment in the program's own language.
    fn directive(&self, name: &str) -> Vec<&str> {
        let comments = self.text.lines().filter_map(|line| match self.is_in("pas") {
            true => line.strip_prefix("{ ")?.strip_suffix('}'),
            false => line.strip_prefix(if self.is_in("npy") || self.is_in("py") { "# " } else { "// " }),
        });
        let words = comments.into_iter().find_map(|comment| comment.strip_prefix(name)?.strip_prefix(':'));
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
        let streams = if self.is_in("zig") { Streams::Both } else { Streams::Output };
        check_streams(target, &sandbox, Some(&self.path.with_extension("input")), (streams, &expected), status)
    }

    fn refuse(&self) -> Result<(), Failed> {
        let marked = self.text.lines().zip(1..).find_map(|(line, number)| Some((line.split_once(REFUSED)?.1, number)));
        let ((message, line), sandbox) = (marked.unwrap(), Sandbox::sharing(&self.home));
        let output = sandbox.command(PXX).arg(&self.path).arg("program").output()?;
        let report = String::from_utf8(output.stderr)?;
        let place = format!("{}:{line}:", self.path.file_name().unwrap().display());
        let mut lines = report.lines().skip_while(|line| !line.starts_with("error"));
        let is_right = [message, &place].iter().all(|part| lines.next().is_some_and(|line| line.contains(part)));
        if is_right && output.status.code() == Some(1) {
            Ok(())
        } else {
            Err(format!("{report}{}", output.status).into())
        }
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

/// What the expected text is compared with.
#[derive(Clone, Copy, PartialEq)]
enum Streams {
    Output,
    /// Standard error too, in the order of writing, as that is where Zig programs print.
    Both,
}

/// Runs the program that the sandbox has compiled.
pub fn check_run(
    target: &Target,
    sandbox: &Sandbox,
    input: Option<&Path>,
    expected: &[u8],
    status: i32,
) -> Result<(), Failed> {
    check_streams(target, sandbox, input, (Streams::Output, expected), status)
}

fn check_streams(
    target: &Target,
    sandbox: &Sandbox,
    input: Option<&Path>,
    (streams, expected): (Streams, &[u8]),
    status: i32,
) -> Result<(), Failed> {
    for words in commands(target, Path::new("./program"))? {
        let mut command = sandbox.command(&words[0]);
        if let Some(Ok(input)) = input.map(fs::File::open) {
            command.stdin(input);
        }
        if streams == Streams::Both {
            let file = fs::File::create(sandbox.path("printed"))?;
            command.stdout(file.try_clone()?).stderr(file);
        }
        let mut output = command.args(&words[1..]).output()?;
        if streams == Streams::Both {
            output.stdout = fs::read(sandbox.path("printed"))?;
        }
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
