//! Terminal sessions: files to write, commands to run, and what each prints.
//!
//! `$ COMMAND` runs in `sh`, and the lines after it are its output and errors together, then `[exit N]` unless
//! N is 0. `-- PATH --` writes the lines after it to a file. A line that starts with `# ` is a comment.
//! `# needs: NAME...` names the programs and folders without which the session is ignored.

use std::path::{Path, PathBuf};

use libtest_mimic::{Failed, Trial};

use crate::sandbox::{Sandbox, compare_with_wildcards};
use crate::servers::Servers;
use crate::{name_of, repository};

const PROGRAM_FOLDERS: [&str; 4] = ["/usr/bin", "/bin", "/usr/sbin", "target/tools/bin"];
/// A commit needs an author, and no setting of this machine may matter.
const GIT_ENVIRONMENT: [(&str, &str); 5] = [
    ("GIT_AUTHOR_NAME", "test"),
    ("GIT_AUTHOR_EMAIL", "test@example.com"),
    ("GIT_COMMITTER_NAME", "test"),
    ("GIT_COMMITTER_EMAIL", "test@example.com"),
    ("GIT_CONFIG_NOSYSTEM", "1"),
];

pub struct Session {
    pub sandbox: Sandbox,
    /// Where `cd` has led, from the sandbox.
    directory: PathBuf,
    environment: Vec<(String, String)>,
}

pub fn trial(path: &Path) -> Trial {
    let script = std::fs::read_to_string(path).unwrap();
    let needs = script.lines().find_map(|line| line.strip_prefix("# needs:")).unwrap_or_default().to_owned();
    Session::trial(path, &needs, move |session| session.play(&script))
}

/// `name` is a program, or an absolute path.
pub fn find_installed(name: &str) -> Option<PathBuf> {
    PROGRAM_FOLDERS.iter().map(|folder| repository().join(folder).join(name)).find(|path| path.exists())
}

fn file_heading(line: &str) -> Option<&str> {
    line.strip_prefix("-- ")?.strip_suffix(" --")
}

impl Session {
    /// If `needs` has nginx, the session has servers.
    pub fn trial(
        path: &Path,
        needs: &str,
        play: impl FnOnce(&mut Session) -> Result<(), Failed> + Send + 'static,
    ) -> Trial {
        let missing = needs.split_whitespace().find(|name| find_installed(name).is_none()).map(String::from);
        let (is_ignored, has_servers) = (missing.is_some(), needs.contains("nginx"));
        let test = move || {
            missing.map_or(Ok(()), |name| Err(format!("{name} is not installed")))?;
            let environment = GIT_ENVIRONMENT.map(|(name, value)| (name.into(), value.into())).into();
            let mut session = Session { sandbox: Sandbox::new(), directory: PathBuf::new(), environment };
            let servers = has_servers.then(|| Servers::start(&session.sandbox.path(""))).transpose()?;
            session.environment.extend(servers.iter().flat_map(Servers::variables));
            play(&mut session)
        };
        Trial::test(name_of(path), test).with_ignored_flag(is_ignored)
    }

    pub fn in_sandbox(sandbox: Sandbox, environment: Vec<(String, String)>) -> Session {
        Session { sandbox, directory: PathBuf::new(), environment }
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
        shell.current_dir(self.sandbox.path("").join(&self.directory)).envs(self.environment.clone());
        if let Some((name, value)) = command.strip_prefix("export ").and_then(|rest| rest.split_once('=')) {
            let output = shell.args(["-c", &format!("value={value}; printf %s \"$value\"")]).output()?;
            self.environment.push((name.into(), String::from_utf8(output.stdout)?));
            return Ok(());
        }
        let output = shell.args(["-c", &format!("exec 2>&1; {command}")]).output()?;
        let mut actual = String::from_utf8_lossy(&output.stdout).into_owned();
        if !output.status.success() {
            actual += &format!("[exit {}]", output.status.code().unwrap_or(-1));
        }
        compare_with_wildcards(&format!("{}\n", actual.trim_end()), &format!("{}\n", expected.trim_end()))
    }
}
