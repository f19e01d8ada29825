//! `pxx`: the project manager. It alone does I/O; the toolchain is functions from bytes to bytes.

mod build;
mod cli;
mod commands;
mod digest;
mod disk;
mod doc;
mod document;
mod error;
mod manifest;
mod markup;
mod package;
mod project;
mod release;
mod remote;
mod resolve;
mod runner;
mod shell;
mod site;
mod source;
mod store;
mod testing;
mod toolchain;
mod workspace;

use std::process::ExitCode;

use cli::MessageFormat;
use shell::Shell;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BUG_STATUS: i32 = 101;

fn main() -> ExitCode {
    // Other threads may be waiting for the one that panics, so the whole process ends there.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        eprintln!("error: internal error{}; this is a bug in pxx", build::current_activity());
        print_panic(panic);
        let command: Vec<_> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
        eprintln!("help: report all of this, with the sources: pxx {} on {}", toolchain::VERSION, toolchain::host());
        eprintln!("help: the command was `{}`", command.join(" "));
        std::process::exit(BUG_STATUS);
    }));
    let thread = std::thread::Builder::new().stack_size(build::stack_size()).spawn(run);
    thread.expect("there is room for a thread").join().expect("a panic ends the process")
}

fn run() -> ExitCode {
    let (arguments, shell) = (Vec::from_iter(std::env::args_os()), Shell::new(false, false, false));
    if let Err(error) = toolchain::obey_pin(&arguments, &shell) {
        return shell.fail(error);
    }
    let cli = cli::parse(arguments);
    let shell = Shell::new(cli.output.verbose, cli.output.quiet, cli.output.message_format == MessageFormat::Json);
    commands::run(&cli, &shell).map_or_else(|error| shell.fail(error), |()| ExitCode::SUCCESS)
}
