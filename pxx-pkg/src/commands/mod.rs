//! What each command does.

mod new;
mod one_file;
mod project;

use std::ffi::OsString;
use std::num::NonZero;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use pxx_compiler::{Report, Settings, Target, Trace};

use crate::build::{Goal, Plan};
use crate::cli::{BuildOptions, Cli, Command, MessageFormat, PascalOptions};
use crate::error::{Error, IoContext, Result};
use crate::package::Package;
use crate::shell::Shell;
use project::Project;

pub fn run(cli: Cli) -> ExitCode {
    let options = match &cli.command {
        Some(Command::Build(options) | Command::Run { options, .. } | Command::Check { options, .. }) => &options.build,
        _ => &cli.options,
    };
    let shell = Shell::new(options.verbose, options.quiet, options.message_format == MessageFormat::Json);
    let (reports, status) = match dispatch(&cli, &shell) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Error::Input(reports)) => (reports, 1),
        Err(Error::Usage(reports)) => (reports, 2),
    };
    reports.iter().for_each(|report| shell.report(report));
    ExitCode::from(status)
}

fn dispatch(cli: &Cli, shell: &Shell) -> Result<()> {
    let pascal = &cli.pascal;
    match &cli.command {
        None => one_file::compile(cli, shell),
        Some(Command::New { path }) => new::create(path, shell),
        Some(Command::Clean(location)) => Project::find(location, shell)?.clean(),
        Some(Command::Build(options)) => Project::find(&options.location, shell)?.build(options, pascal).map(drop),
        Some(Command::Check { source: Some(source), options }) => {
            one_file::check(source, &options.build, pascal, shell)
        }
        Some(Command::Check { source: None, options }) => {
            Project::find(&options.location, shell)?.check(options, pascal)
        }
        Some(Command::Run { source: Some(source), options, arguments }) => {
            execute(&one_file::build_to_run(source, &options.build, pascal, shell)?, arguments)
        }
        Some(Command::Run { source: None, options, arguments }) => {
            let executable = Project::find(&options.location, shell)?.build(options, pascal)?;
            shell.status("Running", &format!("`{}`", executable.display()));
            execute(&executable, arguments)
        }
    }
}

/// The program takes this process's place, so its status and its signals are the caller's to see.
fn execute(executable: &Path, arguments: &[OsString]) -> Result<()> {
    Err(std::process::Command::new(executable).args(arguments).exec()).doing("run", executable)
}

/// Applies the command line to a package whose main file is `root`. `defaults` holds where it says nothing.
fn plan(
    mut package: Package,
    root: String,
    goal: Goal,
    defaults: Settings,
    (options, pascal): (&BuildOptions, &PascalOptions),
) -> Result<Plan> {
    let target = options.target.as_deref().map_or(Ok(Target::host()), Target::named);
    let topics = env::var("PXXDBG").unwrap_or_default();
    package.language.0.extend_from_slice(&pascal.language.0);
    package.unit_folders.extend(relative_folders(&package, &pascal.unit_folders));
    package.include_folders.extend(relative_folders(&package, &pascal.include_folders));
    Ok(Plan {
        package,
        root,
        goal,
        target: target.map_err(|message| Error::usage(Report::error(message)))?,
        settings: Settings {
            level: options.level.unwrap_or(defaults.level),
            debug_info: options.debug_info || defaults.debug_info,
            ..defaults
        },
        trace: Trace::parse(&topics).map_err(|cause| Error::usage(Report::error(format!("PXXDBG: {cause}"))))?,
        jobs: options.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get),
    })
}

/// From the package's root. As in Free Pascal, a folder that does not exist is passed over.
fn relative_folders(package: &Package, folders: &[PathBuf]) -> Vec<String> {
    let relative = |folder| {
        let (folder, root) = (fs::canonicalize(folder).ok()?, fs::canonicalize(package.tree.shown("")).ok()?);
        pathdiff::diff_paths(folder, root)?.into_os_string().into_string().ok()
    };
    folders.iter().filter_map(relative).collect()
}
