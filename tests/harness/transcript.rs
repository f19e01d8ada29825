//! Terminal sessions: files to write, commands to run, and what each prints.
//!
//! `$ COMMAND` runs in `sh`, and the lines after it are its output and errors together, then `[exit N]` unless
//! N is 0. `-- PATH --` writes the lines after it to a file. A line that starts with `# ` is a comment.

use std::path::{Path, PathBuf};

use libtest_mimic::Failed;

use crate::sandbox::{Sandbox, compare_with_wildcards};

pub struct Session {
    pub sandbox: Sandbox,
    /// Where `cd` has led, from the sandbox.
    directory: PathBuf,
}

pub fn run_file(path: &Path) -> Result<(), Failed> {
    Session::new().play(&std::fs::read_to_string(path)?)
}

fn file_heading(line: &str) -> Option<&str> {
    line.strip_prefix("-- ")?.strip_suffix(" --")
}

impl Session {
    pub fn new() -> Session {
        Session { sandbox: Sandbox::new(), directory: PathBuf::new() }
    }

    pub fn play(&mut self, script: &str) -> Result<(), Failed> {
        let lines: Vec<&str> = script.lines().filter(|line| !line.starts_with("# ")).collect();
        for entry in lines.chunk_by(|_, next| !next.starts_with("$ ") && file_heading(next).is_none()) {
            let body = entry[1..].join("\n");
            if let Some(command) = entry[0].strip_prefix("$ ") {
                self.run(command, &body)
                    .map_err(|failure| format!("$ {command}\n{}", failure.message().unwrap_or_default()))?;
            } else if let Some(path) = file_heading(entry[0]) {
                self.write(path, &(body + "\n"));
            } else if !entry.concat().is_empty() {
                return Err(format!("`{}` belongs to no command or file", entry.concat()).into());
            }
        }
        Ok(())
    }

    pub fn write(&self, path: &str, text: &str) {
        self.sandbox.write(self.directory.join(path), text);
    }

    pub fn run(&mut self, command: &str, expected: &str) -> Result<(), Failed> {
        if let Some(folder) = command.strip_prefix("cd ") {
            self.directory.push(folder);
            return Ok(());
        }
        let mut shell = self.sandbox.command("sh");
        shell.current_dir(self.sandbox.path("").join(&self.directory));
        let output = shell.args(["-c", &format!("exec 2>&1; {command}")]).output()?;
        let mut actual = String::from_utf8_lossy(&output.stdout).into_owned();
        if !output.status.success() {
            actual += &format!("[exit {}]", output.status.code().unwrap_or(-1));
        }
        compare_with_wildcards(&format!("{}\n", actual.trim_end()), &format!("{}\n", expected.trim_end()))
    }
}
