//! `pxx test`: builds a package's tests, runs them side by side, and reports in the order of their names.

mod case;
mod discover;
mod junit;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use pxx_base::{Map, Platform};
use serde_json::json;

use crate::cli::Test;
use crate::error::{Error, Result};
use crate::manifest::Program;
use crate::project::Job;
use crate::shell::Shell;
use crate::{disk, runner};
use case::{Case, Outcome, Verdict};
use discover::Style;

const DEFAULT_SECONDS: u64 = 60;
/// Of what a test printed, the terminal gets the end.
const SHOWN_LINES: usize = 200;

pub fn test(jobs: &[Job], options: &Test) -> Result<()> {
    let (project, mut built) = (jobs[0].project, Vec::new());
    let (shell, mut filtered_out) = (project.session.shell, 0);
    for &job in jobs {
        for (program, style) in discover::find(job) {
            if style == Style::Cases || is_chosen(&program.name, options) {
                job.link(&program)?;
                built.push((job, program, style));
            } else {
                filtered_out += 1;
            }
        }
    }
    project.say_finished();
    if options.no_run {
        return Ok(());
    }
    let mut cases = Vec::new();
    for (job, program, style) in built {
        for case in cases_of(job, &program, style, options)? {
            if is_chosen(&case.name, options) { cases.push(case) } else { filtered_out += 1 }
        }
    }
    let label = |case: &Case| if jobs.len() > 1 { format!("{}::{}", case.suite, case.name) } else { case.name.clone() };
    if options.list {
        cases.iter().for_each(|case| shell.print_line(&label(case)));
        return Ok(());
    }
    let started = Instant::now();
    say(shell, &format!("running {} test{}", cases.len(), if cases.len() == 1 { "" } else { "s" }));
    let results = run_all(&cases, project.session.jobs, |case, outcome| announce(&label(case), case, outcome, shell));
    for (case, outcome) in
        results.iter().filter(|(_, it)| it.is_failure() || options.show_output && !it.output.is_empty())
    {
        let lines: Vec<_> = outcome.output.lines().chain(outcome.cause.lines()).collect();
        say(
            shell,
            &format!("\n---- {} ----\n{}", label(case), lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")),
        );
    }
    options.junit.as_ref().map_or(Ok(()), |path| disk::write(path, junit::report(&results)))?;
    summarise(&results, filtered_out, started.elapsed(), shell)
}

fn is_chosen(name: &str, options: &Test) -> bool {
    let matches = |filter: &String| {
        if options.exact {
            name.eq_ignore_ascii_case(filter)
        } else {
            name.to_lowercase().contains(&filter.to_lowercase())
        }
    };
    (options.filters.is_empty() || options.filters.iter().any(matches)) && !options.skip.iter().any(matches)
}

fn cases_of(job: Job, program: &Program, style: Style, options: &Test) -> Result<Vec<Case>> {
    let (node, target) = (job.node(), job.destination.target);
    if style != Style::Plain && target.machine.platform == Platform::Bare {
        return Err(
            format!("not implemented: FPCUnit cases on `{}`, whose programs get no arguments", target.name).into()
        );
    }
    let whole = Case {
        suite: if options.options.build.target.is_empty() {
            node.name.clone()
        } else {
            format!("{}@{}", node.name, target.name)
        },
        name: program.name.clone(),
        style,
        runner: Arc::new(job.runner()?),
        executable: runner::absolute(&job.output(program))?,
        arguments: if style == Style::ConsoleRunner {
            vec!["--all".into(), "--format=plain".into()]
        } else {
            Vec::new()
        },
        folder: node.tree.shown(""),
        source: node.tree.shown(&program.path),
        limit: Duration::from_secs(options.timeout.or(program.timeout).unwrap_or(DEFAULT_SECONDS)),
    };
    if style != Style::Cases {
        return Ok(vec![whole]);
    }
    whole.split().map_err(|outcome| {
        let error = Error::from(format!("cannot list the FPCUnit cases of `{}`: {}", node.name, outcome.cause));
        outcome.output.lines().take(SHOWN_LINES).fold(error, Error::help)
    })
}

/// `on_result` is called in the order of `cases`, as early as that allows.
fn run_all(cases: &[Case], threads: usize, on_result: impl Fn(&Case, &Outcome)) -> Vec<(&Case, Outcome)> {
    let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
    let (mut early, mut results) = (Map::default(), Vec::new());
    std::thread::scope(|scope| {
        for sender in vec![sender; threads] {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&index| index < cases.len());
            scope.spawn(move || taken.for_each(|index| _ = sender.send((index, cases[index].run()))));
        }
        for (index, outcome) in receiver {
            early.insert(index, outcome);
            while let Some(outcome) = early.remove(&results.len()) {
                on_result(&cases[results.len()], &outcome);
                results.push((&cases[results.len()], outcome));
            }
        }
    });
    results
}

/// Standard output is for JSON alone, if that was asked for.
fn say(shell: &Shell, text: &str) {
    if shell.is_json { shell.note(text) } else { shell.print_line(text) }
}

fn announce(label: &str, case: &Case, outcome: &Outcome, shell: &Shell) {
    let word = match outcome.verdict {
        Verdict::Passed => "ok",
        Verdict::Ignored => "ignored",
        Verdict::Failed | Verdict::Broke => "FAILED",
    };
    if !shell.is_quiet {
        say(shell, &format!("test {label} ... {word}"));
    }
    let (status, seconds) = (word.to_lowercase(), outcome.time.as_secs_f64());
    shell.message(|| {
        json!({"reason": "test", "suite": case.suite, "name": case.name, "status": status, "message": outcome.cause, "seconds": seconds})
    });
}

fn summarise(results: &[(&Case, Outcome)], filtered_out: usize, time: Duration, shell: &Shell) -> Result<()> {
    let count = |verdict| results.iter().filter(|(_, outcome)| outcome.verdict == verdict).count();
    let (passed, ignored) = (count(Verdict::Passed), count(Verdict::Ignored));
    let failed = results.len() - passed - ignored;
    let (word, seconds) = (if failed == 0 { "ok" } else { "FAILED" }, time.as_secs_f64());
    let counts = format!("{passed} passed; {failed} failed; {ignored} ignored; {filtered_out} filtered out");
    say(shell, &format!("\ntest result: {word}. {counts}; finished in {seconds:.2}s"));
    if failed == 0 { Ok(()) } else { Err(Error::Input(Vec::new())) }
}
