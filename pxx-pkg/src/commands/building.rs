//! The commands that compile a project: `build`, `check`, `run`, `test` and `doc`; and `clean`.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::one_file;
use crate::build::{Goal, Plan, Session, Start};
use crate::cli::{Doc, Location, PascalOptions, Products, ProjectOptions, Run, Test};
use crate::error::{Error, IoContext, Result, unknown};
use crate::manifest::{Program, Role};
use crate::package::{Package, STANDARD_NAME};
use crate::project::{Destination, Job, Project};
use crate::runner::Runner;
use crate::shell::Shell;
use crate::store::Store;
use crate::workspace::{TARGET_FOLDER, Workspace};
use crate::{disk, doc, testing};

const DOC_FOLDER: &str = "doc";

/// Gives `work` each chosen member for each chosen target. There is one job at least.
pub fn with_jobs<T>(
    options: &ProjectOptions,
    pascal: &PascalOptions,
    shell: &Shell,
    work: impl FnOnce(&[Job]) -> Result<T>,
) -> Result<T> {
    let destinations = Destination::all(&options.build.target)?;
    let workspace = Workspace::find(options.location.manifest_path.as_deref(), shell)?;
    let members = workspace.select(&options.package, options.workspace)?;
    Session::new(shell, Store::open()?, options.choices())?.conduct(|session| {
        let mut project = Project::resolve(session, &workspace, options.network, options.profile())?;
        project.profile.settings = options.build.settings(project.profile.settings)?;
        (project.features, project.pascal) = (options.features.chosen(), pascal.clone());
        project.link = options.build.link.clone();
        work(&project.jobs(&members, &destinations)?)
    })
}

/// Those with these names, or all if there are none.
pub fn choose<'a>(jobs: &[Job<'a>], role: Role, names: &[String]) -> Result<Vec<(Job<'a>, Program)>> {
    let mut all: Vec<_> =
        jobs.iter().flat_map(|&job| job.programs(role).into_iter().map(move |it| (job, it))).collect();
    if let Some(name) = names.iter().find(|name| all.iter().all(|(_, program)| program.name != **name)) {
        let what = if role == Role::Bin { "program" } else { role.key() };
        return Err(unknown(what, name, all.iter().map(|(_, program)| program.name.as_str())));
    }
    all.retain(|(_, program)| names.is_empty() || names.contains(&program.name));
    Ok(all)
}

pub fn build(
    products: &Products,
    options: &ProjectOptions,
    pascal: &PascalOptions,
    only_checks: bool,
    shell: &Shell,
) -> Result<()> {
    let wants_examples = products.examples || !products.example.is_empty();
    let is_default = !products.lib && products.bin.is_empty() && !wants_examples;
    let goal = |otherwise| if only_checks { Goal::Check } else { otherwise };
    with_jobs(options, pascal, shell, |jobs| {
        let mut programs = Vec::new();
        if is_default || !products.bin.is_empty() {
            programs.extend(choose(jobs, Role::Bin, &products.bin)?);
        }
        if wants_examples {
            programs.extend(choose(jobs, Role::Example, &products.example)?);
        }
        refuse_collisions(&programs)?;
        for job in jobs.iter().filter(|job| products.lib || is_default && job.programs(Role::Bin).is_empty()) {
            job.build_library(goal(Goal::Objects))?;
        }
        for (job, program) in &programs {
            job.build_program(program, goal(Goal::Program(job.output(program))))?;
        }
        jobs[0].project.say_finished();
        Ok(())
    })
}

fn refuse_collisions(programs: &[(Job, Program)]) -> Result<()> {
    let mut sources = BTreeMap::new();
    for (job, program) in programs {
        let (output, source) = (job.output(program), job.node().tree.shown(&program.path));
        if let Some(other) = sources.insert(output.clone(), source.clone()).filter(|other| *other != source) {
            let [other, source, output] = [&other, &source, &output].map(|path| path.display());
            return Err(format!("`{other}` and `{source}` would both be built as `{output}`").into());
        }
    }
    Ok(())
}

/// The program takes this process's place, so its status and its signals are the caller's to see.
pub fn run(run: &Run, pascal: &PascalOptions, shell: &Shell) -> Result<()> {
    let target = run.options.build.one_target()?;
    let (runner, executable) = match &run.source {
        Some(source) => {
            let runner = Runner::for_board(target, run.options.build.link.linking(target, &[])?.board)?;
            (runner, one_file::build_to_run(source, &run.options, pascal, shell)?)
        }
        None => {
            let (runner, executable) = with_jobs(&run.options, pascal, shell, |jobs| build_to_run(jobs, run))?;
            shell.status("Running", &format!("`{}`", executable.display()));
            (runner, executable)
        }
    };
    let mut command = runner.command(&executable);
    Err(command.args(&run.arguments).exec()).doing("run", Path::new(command.get_program()))
}

fn build_to_run(jobs: &[Job], run: &Run) -> Result<(Runner, PathBuf)> {
    let default = jobs.iter().find_map(|job| job.node().manifest.default_run.clone());
    let programs = match &run.example {
        Some(name) => choose(jobs, Role::Example, std::slice::from_ref(name))?,
        None => choose(jobs, Role::Bin, run.bin.clone().or(default).as_slice())?,
    };
    let [(job, program)] = &programs[..] else {
        let names: Vec<_> = programs.iter().map(|(_, program)| program.name.as_str()).collect();
        return Err(match names.is_empty() {
            true => {
                Error::from("there is no program to run".to_owned()).help("add `src/main.pas`, or a `[[bin]]` table")
            }
            false => Error::usage(format!("there are several programs: {}", names.join(", ")))
                .help("choose one with `--bin NAME`, or with `default-run` under `[package]`"),
        });
    };
    let ready = (job.runner()?, job.link(program)?);
    job.project.say_finished();
    Ok(ready)
}

pub fn test(options: &Test, pascal: &PascalOptions, shell: &Shell) -> Result<()> {
    with_jobs(&options.options, pascal, shell, |jobs| testing::test(jobs, options))
}

pub fn document(options: &Doc, pascal: &PascalOptions, shell: &Shell) -> Result<()> {
    let (build, target) = (&options.options, options.options.build.one_target()?);
    if !options.std {
        return with_jobs(build, pascal, shell, |jobs| {
            let folder = options.out.clone().unwrap_or(jobs[0].project.target_folder.join(DOC_FOLDER));
            jobs.iter().try_for_each(|job| {
                let (node, units) = (job.node(), job.build_library(Goal::Outlines)?.outlines);
                doc::write(&folder.join(&node.name), &node.title(), &node.manifest.description, &units, shell)
            })
        });
    }
    Session::new(shell, Store::open()?, build.choices())?.conduct(|session| {
        let library_language = pascal.language.for_library();
        let library = Package::standard(session.library.clone(), target, library_language.clone());
        let start = Start::Units(library.true_units().map(|(name, _)| name.into()).collect());
        let packages = vec![Package::new(STANDARD_NAME, Arc::default(), Default::default(), Vec::new())];
        let (settings, linking) = Default::default();
        let plan = Plan { packages, library_language, start, goal: Goal::Outlines, target, settings, linking };
        let folder = options.out.clone().unwrap_or(Path::new(TARGET_FOLDER).join(DOC_FOLDER)).join(STANDARD_NAME);
        let description = format!("As it is for the target {}.", target.name);
        doc::write(&folder, "The standard library", &description, &session.build(&plan)?.outlines, shell)
    })
}

pub fn clean(location: &Location, shell: &Shell) -> Result<()> {
    let folder = Workspace::find(location.manifest_path.as_deref(), shell)?.target_folder();
    if disk::remove_folder(&folder)? {
        shell.status("Removed", &format!("`{}`", folder.display()));
    }
    Ok(())
}
