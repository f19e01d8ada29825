//! The targets that programs are run on, and the commands that start a program of each.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use libtest_mimic::{Failed, Trial};
use pxx_base::Platform;
use pxx_compiler::Target;

use crate::repository;

pub fn is_full_run() -> bool {
    std::env::var_os("PXX_TEST_FULL").is_some()
}

/// A test that needs an emulator is ignored unless it is asked for, as `tests/run` does.
pub fn trial(target: &Target, name: &str, check: impl FnOnce() -> Result<(), Failed> + Send + 'static) -> Trial {
    Trial::test(format!("{name} {}", target.name), check).with_ignored_flag(!target.is_native())
}

/// The sandbox has its own search path.
fn find(program: &str, installation: &str) -> Result<OsString, Failed> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file());
    Ok(found.map(PathBuf::into_os_string).ok_or(format!("`{program}` is missing; try `{installation}`"))?)
}

/// Every one of them must run the program. WebAssembly has two engines.
pub fn commands(target: &Target, executable: &Path) -> Result<Vec<Vec<OsString>>, Failed> {
    // QEMU does not trap float exceptions, and the real CPU does.
    let is_native = target.is_native() || target.name == "i386" && Target::host().name == "x86_64";
    let Some(emulator) = target.emulators.first().filter(|_| !is_native) else {
        return Ok(vec![vec![executable.into()]]);
    };
    let mut commands =
        vec![[vec![find(emulator.program, emulator.installation)?], emulator.arguments(executable)].concat()];
    if target.machine.platform == Platform::Wasi {
        let python = repository().join("target/tools/bin/python");
        if !python.exists() {
            return Err("wasmtime is missing; tests/run installs it".into());
        }
        commands.push(vec![python.into(), repository().join("tests/harness/run-wasmtime").into(), executable.into()]);
    }
    Ok(commands)
}
