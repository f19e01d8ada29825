//! What each command does.

mod building;
mod cache;
mod dependencies;
mod fixedpoint;
mod init;
mod install;
mod new;
mod one_file;
mod pinning;
mod publish;
mod releasing;
mod targets;
mod watch;

use clap::CommandFactory;

use crate::cli::{Cli, Command};
use crate::error::Result;
use crate::shell::Shell;

pub fn run(cli: &Cli, shell: &Shell) -> Result<()> {
    let pascal = &cli.pascal;
    let Some(command) = &cli.command else { return one_file::compile(cli, shell) };
    match command {
        Command::New { path, lib } => new::create(path, *lib, shell),
        Command::Init { path, name } => init::adopt(path.as_deref(), name.as_deref(), shell),
        Command::Build { products, options } => building::build(products, options, pascal, false, shell),
        Command::Check { source: None, products, options } => building::build(products, options, pascal, true, shell),
        Command::Check { source: Some(source), options, .. } => one_file::check(source, options, pascal, shell),
        Command::Run(run) => building::run(run, pascal, shell),
        Command::Test(test) => building::test(test, pascal, shell),
        Command::Doc(doc) => building::document(doc, pascal, shell),
        Command::Watch { command } => watch::watch(command, shell),
        Command::Clean(location) => building::clean(location, shell),
        Command::Add(add) => dependencies::add(add, shell),
        Command::Remove { names, section } => dependencies::remove(names, section, shell),
        Command::Update { names, precise, dry_run, scope } => {
            dependencies::update(names, precise.as_ref(), *dry_run, scope, shell)
        }
        Command::Tree(scope) => dependencies::tree(scope, shell),
        Command::Fetch(scope) => dependencies::resolve(scope, shell).map(drop),
        Command::Vendor(scope) => dependencies::vendor(scope, shell),
        Command::Publish(options) => publish::publish(options, shell),
        Command::Install(options) => install::install(options, shell),
        Command::Release(options) => releasing::release(options, shell),
        Command::Verify { record, scope } => releasing::verify(record, scope, shell),
        Command::Fixedpoint(options) => fixedpoint::reach(options, pascal, shell),
        Command::Pin { url, remove, location } => pinning::pin(url.as_deref(), *remove, location, shell),
        Command::Toolchain(command) => pinning::manage(command, shell),
        Command::Cache(command) => cache::manage(command, shell),
        Command::Targets => {
            targets::list(shell);
            Ok(())
        }
        Command::Completions { shell: language } => {
            let mut script = Vec::new();
            clap_complete::generate(*language, &mut Cli::command(), "pxx", &mut script);
            shell.print_line(&String::from_utf8_lossy(&script));
            Ok(())
        }
    }
}
