//! A scratch folder in which commands run with a known environment and a time limit.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use libtest_mimic::Failed;
use tempfile::TempDir;

pub const PXX: &str = env!("CARGO_BIN_EXE_pxx");

pub struct Sandbox {
    folder: TempDir,
    home: PathBuf,
}

impl Sandbox {
    /// With an empty store of its own.
    pub fn new() -> Sandbox {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("work")).unwrap();
        Sandbox { home: folder.path().join("home"), folder }
    }

    pub fn sharing(home: &Path) -> Sandbox {
        Sandbox { home: home.into(), ..Sandbox::new() }
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join("work").join(relative)
    }

    pub fn write(&self, relative: impl AsRef<Path>, text: &str) {
        let path = self.path("").join(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let path = format!("{}:/usr/bin:/bin", Path::new(PXX).parent().unwrap().display());
        let mut command = Command::new("timeout");
        // A full run has the benchmarks on emulated soft floats.
        let seconds = if crate::targets::is_full_run() { "1200" } else { "120" };
        command.arg(seconds).arg(program).current_dir(self.path("")).stdin(Stdio::null()).env_clear();
        command.env("PATH", path).env("PXX_HOME", &self.home).env("TESTS", crate::repository().join("tests"));
        command
    }

    /// Compiles `source` to `program`, and returns what pxx prints.
    pub fn compile(&self, source: &Path, flags: &[&str]) -> Result<String, Failed> {
        let output = self.command(PXX).args(flags).arg(source).arg("program").output()?;
        if !output.status.success() {
            return Err(format!("pxx: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr)).into());
        }
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// In `expected`, `[..]` stands for any part of a line, and a line `...` for any lines.
pub fn compare_with_wildcards(actual: &str, expected: &str) -> Result<(), Failed> {
    let assert = snapbox::Assert::new().normalize_paths(false);
    Ok(assert.try_eq(None, actual.into(), expected.into()).map_err(|error| error.to_string())?)
}
