//! Programs with the output that they must print at every level, or the diagnostics that refuse them.

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::{Failed, Trial};

use crate::sandbox::{PXX, Sandbox, compare_with_wildcards};
use crate::{files, name_of};

const LEVELS: [&str; 4] = ["-O0", "-O1", "-O2", "-O3"];

pub fn trials(home: &Path) -> Vec<Trial> {
    let benchmark_levels = if std::env::var_os("PXX_TEST_FULL").is_some() { &LEVELS[..] } else { &["-O2"] };
    let folders =
        [("tests/programs", &LEVELS[..]), ("tests/acceptance", &LEVELS), ("tests/bench/programs", benchmark_levels)];
    let mut trials = Vec::new();
    for (folder, levels) in folders {
        for path in files(folder, "pas") {
            let program =
                Program { text: String::from_utf8_lossy(&fs::read(&path).unwrap()).into(), path, home: home.into() };
            let name = name_of(&program.path);
            if program.path.with_extension("stderr").exists() {
                trials.push(Trial::test(name, move || program.diagnose()));
            } else if !program.is_unit() {
                for &level in levels {
                    let program = program.clone();
                    trials.push(Trial::test(format!("{name} {level}"), move || program.run(level)));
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

    fn run(&self, level: &str) -> Result<(), Failed> {
        let expected = fs::read(self.path.with_extension("expected")).map_err(|_| "it has no .expected file")?;
        let sandbox = Sandbox::sharing(&self.home);
        sandbox.compile(&self.path, &[self.directive("flags"), vec![level]].concat())?;
        let mut command = sandbox.command("./program");
        if let Ok(input) = fs::File::open(self.path.with_extension("input")) {
            command.stdin(input);
        }
        let output = command.output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        if output.stdout != expected {
            let [expected, actual] =
                [&expected, &output.stdout].map(|bytes| String::from_utf8_lossy(bytes).into_owned().into());
            let mut difference = String::new();
            snapbox::report::write_diff(&mut difference, &expected, &actual, None, None, Default::default())?;
            return Err(format!("{difference}{errors}{}", output.status).into());
        }
        let status = self.directive("exit").first().map_or(Ok(0), |status| status.parse())?;
        if output.status.code() != Some(status) {
            return Err(format!("{errors}{}, where {status} is expected", output.status).into());
        }
        Ok(())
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
