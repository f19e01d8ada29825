//! Compiling a program that has no manifest. Its folder stands for a package.

use std::fs;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use pxx_compiler::{Report, Settings, Sizes};

use crate::build::{self, Goal, Plan};
use crate::cli::{BuildOptions, Cli, PascalOptions};
use crate::digest::Digest;
use crate::error::{Error, IoContext, Result};
use crate::package::{Language, Package, Tree};
use crate::shell::Shell;
use crate::store;

/// `pxx SOURCE [OUTPUT]`
pub fn compile(cli: &Cli, shell: &Shell) -> Result<()> {
    let source = cli.source.as_deref().expect("clap requires a source where there is no command");
    refuse_mistyped_command(source)?;
    if let Some((_, flag)) = [(cli.emit_obj, "--emit-obj"), (cli.shared, "--shared")].iter().find(|(given, _)| *given) {
        return Err(Error::usage(Report::error(format!("not implemented: `{flag}`"))));
    }
    let output = cli.output.clone().unwrap_or_else(|| source.with_extension(""));
    if fs::canonicalize(source).is_ok_and(|source| fs::canonicalize(&output).is_ok_and(|output| output == source)) {
        let report = Report::error(format!("the output would replace the source `{}`", source.display()));
        return Err(Error::usage(report.help("name another file after the source")));
    }
    let mut plan = plan(source, Goal::Anything(output), &cli.options, &cli.pascal)?;
    plan.settings.listing = cli.listing;
    if let Some(Sizes { code, data, bss }) = build::run(plan, shell, &|| {})?.filter(|_| !shell.is_json) {
        shell.print_line(&format!("code={code} data={data} bss={bss}"));
    }
    Ok(())
}

pub fn check(source: &Path, options: &BuildOptions, pascal: &PascalOptions, shell: &Shell) -> Result<()> {
    build::run(plan(source, Goal::Check, options, pascal)?, shell, &|| {}).map(drop)
}

/// Builds under the home folder, so that nothing is left beside the source.
pub fn build_to_run(source: &Path, options: &BuildOptions, pascal: &PascalOptions, shell: &Shell) -> Result<PathBuf> {
    let absolute = fs::canonicalize(source).doing("read", source)?;
    let choices = format!("{:?}", (&options.target, options.level, options.debug_info, &pascal.language));
    let identity = Digest::of_parts(&[absolute.as_os_str().as_encoded_bytes(), choices.as_bytes()]);
    let folder = store::home()?.join("run").join(&identity.to_string()[..16]);
    fs::create_dir_all(&folder).doing("create", &folder)?;
    let executable = folder.join(source.file_stem().unwrap_or_default());
    build::run(plan(source, Goal::Program(executable.clone()), options, pascal)?, shell, &|| {})?;
    Ok(executable)
}

fn plan(source: &Path, goal: Goal, options: &BuildOptions, pascal: &PascalOptions) -> Result<Plan> {
    let Some((folder, file_name)) = source.parent().zip(source.file_name().and_then(|name| name.to_str())) else {
        return Err(Report::error(format!("`{}` does not end in a file name in UTF-8", source.display())).into());
    };
    let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let mut package = Package::new(name, Tree::on_disk(folder.into()), Language::default(), vec![String::new()]);
    package.include_folders.push(String::new());
    super::plan(package, file_name.into(), goal, Settings { level: 2, ..Settings::default() }, (options, pascal))
}

fn refuse_mistyped_command(source: &Path) -> Result<()> {
    let is_word = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !source.exists();
    let Some(word) = source.to_str().filter(is_word) else { return Ok(()) };
    let help = match pxx_base::nearest(word, Cli::command().get_subcommands().map(|command| command.get_name())) {
        Some(near) if near == word => format!("put the command before its options: `pxx {word} OPTIONS`"),
        Some(near) => format!("did you mean `pxx {near}`?"),
        None => "`pxx --help` lists the commands".into(),
    };
    Err(Error::usage(Report::error(format!("there is no command or file `{word}`")).help(help)))
}
