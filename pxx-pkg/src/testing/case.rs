//! One test: a process of its own, with a time limit, and the verdict on how it ended.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::discover::Style;
use crate::runner::Runner;

/// Starts each line of `runner.pas` that is meant for pxx.
const MARK: &str = "\npxx-test: ";
const MOST_OUTPUT: u64 = 16 << 20;
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Case {
    /// The package, and the target if it was named.
    pub suite: String,
    pub name: String,
    pub style: Style,
    pub runner: Arc<Runner>,
    pub executable: PathBuf,
    pub arguments: Vec<String>,
    pub folder: PathBuf,
    /// The main file, beside which the files of its input and expected output may be.
    pub source: PathBuf,
    pub limit: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Passed,
    Ignored,
    /// An assertion or the expected output.
    Failed,
    /// An exception, a crash or the time limit.
    Broke,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub cause: String,
    pub output: String,
    pub time: Duration,
}

impl Outcome {
    pub fn is_failure(&self) -> bool {
        matches!(self.verdict, Verdict::Failed | Verdict::Broke)
    }
}

/// The status is absent if the process had to be stopped.
struct Ending {
    status: Option<ExitStatus>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Case {
    /// The cases of this program of `runner.pas`, or how it failed to list them.
    pub fn split(&self) -> Result<Vec<Case>, Outcome> {
        let (outcome, told) = self.run_and_judge(|_| (Verdict::Passed, String::new()));
        let names = told.iter().filter_map(|text| text.strip_prefix("case "));
        let case = |(index, name): (usize, &str)| Case {
            name: name.into(),
            arguments: vec![index.to_string()],
            ..self.clone()
        };
        if outcome.is_failure() { Err(outcome) } else { Ok(names.enumerate().map(case).collect()) }
    }

    pub fn run(&self) -> Outcome {
        self.run_and_judge(|told| match (self.style, told.first().map(|first| first.split_once(' '))) {
            (Style::Cases, Some(Some(("error", cause)))) => (Verdict::Broke, cause.into()),
            (Style::Cases, Some(Some(("failed", cause)))) => (Verdict::Failed, cause.into()),
            (Style::Cases, Some(Some(("ignored", cause)))) => (Verdict::Ignored, cause.into()),
            (Style::Cases, None) => (Verdict::Broke, "it ended the program".into()),
            _ => (Verdict::Passed, String::new()),
        })
        .0
    }

    /// `judge` is asked if the process ended well. It gets what the runner told, which is also returned.
    fn run_and_judge(&self, judge: impl FnOnce(&[String]) -> (Verdict, String)) -> (Outcome, Vec<String>) {
        let start = Instant::now();
        let (mut output, mut told) = (String::new(), Vec::new());
        let (verdict, cause) = match self.execute() {
            Err(cause) => (Verdict::Broke, format!("cannot run it with {}: {cause}", self.runner)),
            Ok(Ending { status, output: printed, errors }) => {
                let text = String::from_utf8_lossy(&printed);
                let mut parts = text.split(MARK);
                output = parts.next().unwrap_or_default().to_owned() + &String::from_utf8_lossy(&errors);
                // A unit may print as it is finalised, after the last name.
                told.extend(parts.map(|part| {
                    if part.starts_with("case ") { part.lines().next().unwrap_or(part) } else { part }
                        .trim_end()
                        .to_owned()
                }));
                match (status, self.difference(&printed)) {
                    (None, _) => (Verdict::Broke, format!("it was stopped after {} s", self.limit.as_secs())),
                    (Some(status), _) if !status.success() => (
                        if status.code().is_some() { Verdict::Failed } else { Verdict::Broke },
                        format!("it ended with {status}"),
                    ),
                    (_, Some(difference)) => (Verdict::Failed, difference),
                    _ => judge(&told),
                }
            }
        };
        (Outcome { verdict, cause, output, time: start.elapsed() }, told)
    }

    /// From the `.expected` file, if there is one. Line ends may be of either kind.
    fn difference(&self, printed: &[u8]) -> Option<String> {
        let path = self.source.with_extension("expected");
        let expected = std::fs::read(&path).ok()?;
        let lines = |bytes| {
            let lines = <[u8]>::trim_ascii_end(bytes).split(|&byte| byte == b'\n');
            lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)).collect::<Vec<_>>()
        };
        let [wanted, found] = [expected.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&expected), printed].map(lines);
        let index = (0..wanted.len().max(found.len())).find(|&index| wanted.get(index) != found.get(index))?;
        let show =
            |line: Option<&&[u8]>| line.map_or("nothing".into(), |line| format!("`{}`", String::from_utf8_lossy(line)));
        Some(format!(
            "line {} is {}, but `{}` has {}",
            index + 1,
            show(found.get(index)),
            path.display(),
            show(wanted.get(index))
        ))
    }

    /// Output goes to files, because a pipe that the test's own children hold open would never end.
    fn execute(&self) -> io::Result<Ending> {
        let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let input = File::open(self.source.with_extension("input")).map_or(Stdio::null(), Stdio::from);
        let mut command = self.runner.command(&self.executable);
        command.args(&self.arguments).current_dir(&self.folder).stdin(input);
        let (mut child, start) =
            (command.stdout(output.try_clone()?).stderr(errors.try_clone()?).spawn()?, Instant::now());
        let status = loop {
            match child.try_wait()? {
                None if start.elapsed() < self.limit => std::thread::sleep((start.elapsed() / 8).min(LONGEST_PAUSE)),
                None => break child.kill().and_then(|()| child.wait()).map(|_| None)?,
                ended => break ended,
            }
        };
        let read = |mut file: File| {
            let mut bytes = Vec::new();
            file.rewind().and_then(|()| file.take(MOST_OUTPUT).read_to_end(&mut bytes)).map(|_| bytes)
        };
        Ok(Ending { status, output: read(output)?, errors: read(errors)? })
    }
}
