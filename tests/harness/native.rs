//! Sessions with gcc and gdb, each played for the targets in its line `# targets:`.
//!
//! `$PXX` is pxx for the target, `$CC` its C compiler, and `$RUN` what comes before the name of its programs.

use std::path::Path;

use libtest_mimic::Trial;
use pxx_compiler::Target;

use crate::sandbox::Sandbox;
use crate::transcript::Session;
use crate::{files, name_of, signatures};

fn session(target: &Target, home: &Path) -> Session {
    let emulator = &target.emulators[0];
    let options = emulator.arguments(Path::new("")).join(" ".as_ref());
    let libraries = target.triple().map(|triple| format!("-L /usr/{triple}")).unwrap_or_default();
    let run = if target.is_native() {
        String::new()
    } else {
        format!("{} {libraries} {}", emulator.program, options.display())
    };
    let variables = [
        ("PXX", format!("pxx -q --target={}", target.name)),
        ("CC", format!("{}-gcc", target.triple().unwrap_or_default())),
        ("RUN", run),
    ];
    Session::in_sandbox(Sandbox::sharing(home), variables.map(|(name, value)| (name.into(), value)).into())
}

pub fn trials(home: &Path) -> Vec<Trial> {
    let mut scripts: Vec<_> = files("tests/native", "txt")
        .iter()
        .map(|path| (name_of(path), std::fs::read_to_string(path).unwrap()))
        .collect();
    scripts.push(("native/random_signatures".into(), signatures::script()));
    let mut trials = Vec::new();
    for (name, script) in scripts {
        let targets = script.lines().find_map(|line| line.strip_prefix("# targets:")).expect("it names its targets");
        for target in targets.split_whitespace().map(|name| Target::named(name).unwrap()) {
            let (home, script) = (home.to_owned(), script.clone());
            let trial = Trial::test(format!("{name} {}", target.name), move || session(target, &home).play(&script));
            trials.push(trial.with_ignored_flag(true));
        }
    }
    trials
}
