//! Compiling a program that has no manifest. Its folder stands for a package.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::CommandFactory;
use pxx_compiler::{OutputKind, Settings, Sizes};

use crate::build::{Goal, Plan, Session, Start, conventional_path};
use crate::cli::{BuildOptions, Cli, PascalOptions, ProjectOptions};
use crate::digest::Digest;
use crate::error::{Error, IoContext, Result};
use crate::package::{Package, Tree};
use crate::shell::Shell;
use crate::store::Store;

/// `pxx SOURCE [OUTPUT]`
pub fn compile(cli: &Cli, shell: &Shell) -> Result<()> {
    let source = cli.source.as_deref().expect("clap requires a source where there is no command");
    refuse_mistyped_command(source)?;
    let mut plan = plan(source, Goal::Objects, &cli.options, &cli.pascal)?;
    let asked = [(cli.emit_obj, OutputKind::Relocatable), (cli.shared, OutputKind::SharedLibrary)];
    plan.linking.kind = asked.iter().find(|(is_given, _)| *is_given).map_or(plan.linking.kind, |&(_, kind)| kind);
    let mut plan = plan.for_its_output()?;
    let usual = || conventional_path(&source.with_extension(""), plan.linking.kind, plan.target);
    let output = cli.executable.clone().unwrap_or_else(usual);
    if fs::canonicalize(source).is_ok_and(|source| fs::canonicalize(&output).is_ok_and(|output| output == source)) {
        let error = Error::usage(format!("the output would replace the source `{}`", source.display()));
        return Err(error.help("name another file after the source"));
    }
    plan.goal = Goal::Anything(output);
    plan.settings.listing = cli.listing;
    let built = Session::new(shell, Store::open()?, cli.options.choices())?.conduct(|session| session.build(&plan))?;
    if let Some(Sizes { code, data, bss }) = built.sizes.filter(|_| !shell.is_json) {
        shell.print_line(&format!("code={code} data={data} bss={bss}"));
    }
    Ok(())
}

pub fn check(source: &Path, options: &ProjectOptions, pascal: &PascalOptions, shell: &Shell) -> Result<()> {
    let plan = plan(source, Goal::Check, &options.build, pascal)?;
    Session::new(shell, Store::open()?, options.choices())?.conduct(|session| session.build(&plan).map(drop))
}

/// Builds under the home folder, so that nothing is left beside the source.
pub fn build_to_run(source: &Path, options: &ProjectOptions, pascal: &PascalOptions, shell: &Shell) -> Result<PathBuf> {
    let absolute = fs::canonicalize(source).doing("read", source)?;
    let (mut plan, store) = (plan(source, Goal::Objects, &options.build, pascal)?.for_its_output()?, Store::open()?);
    if !plan.linking.kind.is_executable() {
        return Err(format!("`{}` is a library, and cannot be run", source.display()).into());
    }
    let choices = format!("{:?}", (plan.target.name, plan.settings, &pascal.language));
    let identity = Digest::of_parts(&[absolute.as_os_str().as_encoded_bytes(), choices.as_bytes()]);
    let executable = store.run_folder().join(identity.short()).join(source.file_stem().unwrap_or_default());
    plan.goal = Goal::Program(executable.clone());
    Session::new(shell, store, options.choices())?.conduct(|session| session.build(&plan).map(|_| executable))
}

fn plan(source: &Path, goal: Goal, options: &BuildOptions, pascal: &PascalOptions) -> Result<Plan> {
    let Some((folder, file_name)) = source.parent().zip(source.file_name().and_then(|name| name.to_str())) else {
        return Err(format!("`{}` does not end in a file name in UTF-8", source.display()).into());
    };
    let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let tree = Arc::new(Tree::on_disk(folder.into()));
    let mut package = Package::new(name, tree, pascal.language.clone(), vec![vec![String::new()]]);
    (package.include_folders, package.visible, package.shows_warnings) = (vec![String::new()], vec![0], true);
    pascal.add_folders(&mut package);
    Ok(Plan {
        packages: vec![package],
        library_language: pascal.language.for_library(),
        start: Start::File(file_name.into()),
        goal,
        target: options.one_target()?,
        linking: options.link.linking(options.one_target()?, &[])?,
        settings: options.settings(Settings { level: 2, ..Settings::default() })?,
    })
}

fn refuse_mistyped_command(source: &Path) -> Result<()> {
    let is_word = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !source.exists();
    let Some(word) = source.to_str().filter(is_word) else { return Ok(()) };
    let help = match pxx_base::nearest(word, Cli::command().get_subcommands().map(|command| command.get_name())) {
        Some(near) if near == word => format!("put the command before its options: `pxx {word} OPTIONS`"),
        Some(near) => format!("did you mean `pxx {near}`?"),
        None => "`pxx --help` lists the commands".into(),
    };
    Err(Error::usage(format!("there is no command or file `{word}`")).help(help))
}
