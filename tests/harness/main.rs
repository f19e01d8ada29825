//! Drives the real `pxx` binary over everything under `tests/` and every example in the documentation.
//!
//! Tests are found by folder, so none can be left out of a run. The book's page on testing gives their formats.

mod documents;
mod executables;
mod generated;
mod large;
mod native;
mod programs;
mod sandbox;
mod servers;
mod signatures;
mod targets;
mod transcript;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::Arguments;
use walkdir::WalkDir;

fn main() -> ExitCode {
    // One store for all the programs, so that the standard library is compiled once a level.
    let home = tempfile::tempdir().unwrap();
    let mut trials = programs::trials(home.path());
    trials.extend(executables::trials(home.path()));
    trials.extend(large::trials(home.path()));
    trials.extend(generated::trials());
    trials.extend(native::trials(home.path()));
    for path in files("tests/cli", "txt") {
        trials.push(transcript::trial(&path));
    }
    for path in files("book/src", "md").into_iter().chain(files("README.md", "md")) {
        trials.extend(documents::trial(path));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(repository().join(folder)).sort_by_file_name().into_iter().flatten();
    paths
        .map(|entry| entry.into_path())
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

fn name_of(path: &Path) -> String {
    let relative = path.strip_prefix(repository()).unwrap();
    relative.strip_prefix("tests").unwrap_or(relative).with_extension("").display().to_string()
}
