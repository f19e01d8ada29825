//! How a command fails.

use std::io;
use std::path::Path;

use pxx_base::Severity;
use pxx_compiler::Report;

pub enum Error {
    /// What is wrong with the input has yet to be shown.
    Input(Vec<Report>),
    Usage(Vec<Report>),
}

pub type Result<T> = std::result::Result<T, Error>;

/// The result of checking one text. The error is a whole message.
pub type Checked<T> = std::result::Result<T, String>;

impl Error {
    pub fn usage(message: impl Into<String>) -> Error {
        Error::Usage(vec![Report::error(message)])
    }

    pub fn help(self, text: impl Into<String>) -> Error {
        self.amend(|report| report.help.push(text.into()))
    }

    /// Changes the last report.
    pub fn amend(mut self, change: impl FnOnce(&mut Report)) -> Error {
        let (Error::Input(reports) | Error::Usage(reports)) = &mut self;
        reports.last_mut().map(change);
        self
    }
}

impl From<Report> for Error {
    fn from(report: Report) -> Error {
        Error::Input(vec![report])
    }
}

impl From<String> for Error {
    fn from(message: String) -> Error {
        Report::error(message).into()
    }
}

pub fn warning(message: impl Into<String>) -> Report {
    Report { severity: Severity::Warning, ..Report::error(message) }
}

/// Refuses a `name` that is none of `known`.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let known: Vec<&str> = known.into_iter().collect();
    let error = Error::from(format!("there is no {what} `{name}`"));
    match pxx_base::nearest(name, known.iter().copied()) {
        Some(near) => error.help(format!("did you mean `{near}`?")),
        None if known.is_empty() => error,
        None => error.help(format!("choose from: {}", known.join(", "))),
    }
}

pub trait IoContext<T> {
    /// Words a failure as "cannot VERB `PATH`: CAUSE".
    fn doing(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn doing(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| cannot(verb, path, &cause).into())
    }
}

pub fn cannot(verb: &str, path: &Path, cause: &dyn std::error::Error) -> String {
    format!("cannot {verb} `{}`: {cause}", path.display())
}
