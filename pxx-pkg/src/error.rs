//! How a command fails.

use std::io;
use std::path::Path;

use pxx_compiler::Report;

pub enum Error {
    /// What is wrong with the input has yet to be shown.
    Input(Vec<Report>),
    Usage(Vec<Report>),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn usage(report: Report) -> Error {
        Error::Usage(vec![report])
    }
}

impl From<Report> for Error {
    fn from(report: Report) -> Error {
        Error::Input(vec![report])
    }
}

pub trait IoContext<T> {
    /// Words a failure as "cannot VERB `PATH`: CAUSE".
    fn doing(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn doing(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| Report::error(cannot(verb, path, &cause)).into())
    }
}

pub fn cannot(verb: &str, path: &Path, cause: &dyn std::error::Error) -> String {
    format!("cannot {verb} `{}`: {cause}", path.display())
}
