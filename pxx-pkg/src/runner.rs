//! What runs a target's programs on this machine: the machine itself, an emulator, or the manifest's command.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use pxx_compiler::{Board, Emulator, Target};

use crate::error::{Error, IoContext, Result};

pub enum Runner {
    Native,
    Emulator(&'static Emulator),
    Configured { program: PathBuf, options: Vec<String> },
}

pub fn path_folders() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

impl Runner {
    pub fn find(target: &'static Target) -> Result<Runner> {
        if target.is_native() {
            return Ok(Runner::Native);
        }
        let is_installed =
            |emulator: &&Emulator| path_folders().iter().any(|folder| folder.join(emulator.program).is_file());
        target.emulators.iter().find(is_installed).map(Runner::Emulator).ok_or_else(|| {
            let error = Error::from(format!("there is no emulator on the PATH for programs of `{}`", target.name));
            let installations =
                target.emulators.iter().map(|it| format!("`{}` gives `{}`", it.installation, it.program));
            installations.fold(error, Error::help).help(format!("or set `runner` under `[target.{}]`", target.name))
        })
    }

    pub fn for_board(target: &'static Target, board: Option<Board>) -> Result<Runner> {
        match board.filter(|board| !board.is_emulated) {
            Some(board) => Err(Error::from(format!("there is no emulator for the board `{}`", board.name))
                .help(format!("set `runner` under `[target.{}]` to a command that loads a program", target.name))),
            None => Runner::find(target),
        }
    }

    /// A command with a `/` in it is found from `root`.
    pub fn configured(words: &[String], root: &Path) -> Result<Runner> {
        let program = Path::new(&words[0]);
        let program = if words[0].contains('/') { absolute(&root.join(program))? } else { program.into() };
        Ok(Runner::Configured { program, options: words[1..].into() })
    }

    pub fn command(&self, executable: &Path) -> Command {
        let (program, arguments) = match self {
            Runner::Native => (executable, Vec::new()),
            Runner::Emulator(emulator) => (emulator.program.as_ref(), emulator.arguments(executable)),
            Runner::Configured { program, options } => {
                (program.as_path(), options.iter().map(Into::into).chain([executable.into()]).collect())
            }
        };
        let mut command = Command::new(program);
        command.args(arguments);
        command
    }
}

pub fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).doing("find", path)
}

impl fmt::Display for Runner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Runner::Native => f.write_str("this machine"),
            Runner::Emulator(emulator) => f.write_str(emulator.program),
            Runner::Configured { program, .. } => program.display().fmt(f),
        }
    }
}
