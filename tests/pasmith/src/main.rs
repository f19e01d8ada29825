//! The command line of pasmith.

use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use pasmith::{compare, edits, faults, generate, mutate};

/// Seeded tests of pxx
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The pxx to test [default: the one beside this program]
    #[arg(long, global = true)]
    pxx: Option<PathBuf>,
    /// FIRST..END
    #[arg(long, global = true, default_value = "0..100", value_parser = parse_range)]
    seeds: Range<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Write the program of the first seed to a folder
    Write { folder: PathBuf },
    /// Compare generated programs across levels, targets and compilers
    Compare(compare::Options),
    /// Compare an incremental build with a clean one after each random edit
    Edits,
    /// Kill builds and damage the store
    Faults {
        /// Only the faults whose names contain this, such as `kill`
        #[arg(long, default_value = "")]
        only: String,
    },
    /// Give pxx mutated input
    Mutate {
        /// The folder of the programs to mutate
        #[arg(long, default_value = "tests")]
        corpus: PathBuf,
    },
}

fn parse_range(text: &str) -> Result<Range<u64>, &'static str> {
    let range = text.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    range.ok_or("it must be two numbers, as in 0..100")
}

fn main() -> ExitCode {
    let Cli { command, pxx, seeds } = Cli::parse();
    let pxx = pxx.unwrap_or_else(|| std::env::current_exe().unwrap().with_file_name("pxx"));
    let outcome = match command {
        Command::Write { folder } => {
            let files = generate::generate(seeds.start).files(Some(&[]));
            let write = |(name, text): &(String, String)| std::fs::write(folder.join(name), text);
            let written = std::fs::create_dir_all(&folder).and_then(|()| files.iter().try_for_each(write));
            written.map(|()| format!("{} files", files.len())).map_err(|cause| format!("{}: {cause}", folder.display()))
        }
        Command::Compare(options) => compare::compare(&pxx, seeds, &options),
        Command::Edits => edits::edit(&pxx, seeds),
        Command::Faults { only } => faults::harm(&pxx, seeds, &only),
        Command::Mutate { corpus } => mutate::mutate(&pxx, seeds, &corpus),
    };
    let (Ok(text) | Err(text)) = &outcome;
    println!("{text}");
    ExitCode::from(u8::from(outcome.is_err()))
}
