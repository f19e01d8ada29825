//! `pxx`: the project manager. It alone does I/O; the toolchain is functions from bytes to bytes.

mod build;
mod cli;
mod commands;
mod digest;
mod error;
mod manifest;
mod package;
mod shell;
mod store;

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BUG_STATUS: i32 = 101;

fn main() -> ExitCode {
    // Other threads may be waiting for the one that panics, so the whole process ends there.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        eprintln!("error: internal error{}; this is a bug in pxx", build::current_activity());
        print_panic(panic);
        std::process::exit(BUG_STATUS);
    }));
    let thread = std::thread::Builder::new().stack_size(build::STACK_SIZE).spawn(|| commands::run(cli::parse()));
    thread.expect("there is room for a thread").join().expect("a panic ends the process")
}
