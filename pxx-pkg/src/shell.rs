//! All that pxx prints: status lines, progress, diagnostics and JSON messages.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use indicatif::{ProgressBar, ProgressStyle};
use pxx_base::Severity;
use pxx_compiler::{Excerpt, Report};
use serde_json::{Value, json};

use crate::error::Error;

const VERB_STYLE: Style = AnsiColor::Green.on_default().bold();
/// A build that is over sooner shows no bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);

pub struct Shell {
    pub is_verbose: bool,
    pub is_json: bool,
    pub is_quiet: bool,
    is_silent: bool,
    pub started: Instant,
    progress: OnceLock<Option<ProgressBar>>,
}

impl Shell {
    pub fn new(is_verbose: bool, is_quiet: bool, is_json: bool) -> Shell {
        Shell { is_verbose, is_json, is_quiet, is_silent: false, started: Instant::now(), progress: OnceLock::new() }
    }

    /// Says nothing of errors either.
    pub fn silent() -> Shell {
        Shell { is_silent: true, ..Shell::new(false, true, false) }
    }

    /// Shows the error, and returns the status to end with.
    pub fn fail(&self, error: Error) -> ExitCode {
        let (reports, status) = match error {
            Error::Input(reports) => (reports, 1),
            Error::Usage(reports) => (reports, 2),
        };
        reports.iter().for_each(|report| self.report(report));
        ExitCode::from(status)
    }

    pub fn status(&self, verb: &str, subject: &str) {
        if !self.is_quiet {
            self.print_error_line(&format!("{VERB_STYLE}{verb:>12}{VERB_STYLE:#} {subject}"));
        }
    }

    /// A line of standard error that was asked for, and so is shown even when quiet.
    pub fn note(&self, line: &str) {
        self.print_error_line(line);
    }

    pub fn progress(&self, done: usize, total: usize, unit: &str) {
        if self.is_quiet || self.started.elapsed() < PROGRESS_DELAY {
            return;
        }
        if let Some(bar) = self.progress.get_or_init(|| std::io::stderr().is_terminal().then(progress_bar)) {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message(unit.to_owned());
        }
    }

    pub fn end_progress(&self) {
        self.progress.get().into_iter().flatten().for_each(ProgressBar::finish_and_clear);
    }

    pub fn message(&self, message: impl FnOnce() -> Value) {
        if self.is_json {
            self.print_line(&message().to_string());
        }
    }

    pub fn report(&self, report: &Report) {
        self.print_error_line(&render(report));
        self.message(|| {
            let place = report.place.as_ref();
            json!({
                "reason": "diagnostic",
                "severity": format!("{:?}", report.severity).to_lowercase(),
                "message": report.message,
                "file": place.map(|place| &place.path),
                "line": place.map(|place| place.line),
                "column": place.map(Excerpt::column),
                "help": report.help,
            })
        });
    }

    /// A reader that has gone away is no reason to stop a build, so a failed write is ignored.
    pub fn print_line(&self, line: &str) {
        writeln!(std::io::stdout(), "{line}").ok();
    }

    fn print_error_line(&self, line: &str) {
        let print = || drop(anstream::stderr().write_all(format!("{line}\n").as_bytes()));
        match self.progress.get() {
            _ if self.is_silent => {}
            Some(Some(bar)) => bar.suspend(print),
            _ => print(),
        }
    }
}

fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:>12.cyan.bold} [{bar:25}] {pos}/{len}: {wide_msg}");
    ProgressBar::new(0).with_style(style.expect("the template is valid").progress_chars("=> ")).with_prefix("Building")
}

fn render(report: &Report) -> String {
    let level = match report.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let primary = report.place.iter().map(|excerpt| (excerpt, AnnotationKind::Primary));
    let related = report.related.iter().map(|excerpt| (excerpt, AnnotationKind::Context));
    let snippets = primary.chain(related).map(|(excerpt, kind)| {
        let annotation =
            kind.span(excerpt.start..excerpt.end).label(Some(&excerpt.label).filter(|label| !label.is_empty()));
        Snippet::source(&excerpt.text).path(&excerpt.path).line_start(excerpt.line as usize).annotation(annotation)
    });
    let help = report.help.iter().map(|text| Level::HELP.message(text));
    let group = Group::with_title(level.primary_title(&report.message)).elements(snippets).elements(help);
    let gap = if report.place.is_some() { "\n" } else { "" };
    Renderer::styled().render(&[group]) + gap
}
