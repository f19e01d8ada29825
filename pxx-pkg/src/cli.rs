//! The command line.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::package::{Language, LanguageFlag};

const FREE_PASCAL_HELP: &str = "\
Options as in Free Pascal:
  -dNAME[:=VALUE]  Define a symbol
  -uNAME           Undefine a symbol
  -FuDIR           Look for units in DIR too
  -FiDIR           Look for include files in DIR too
  -MMODE           Use the mode fpc, objfpc, delphi, delphiunicode, tp or iso
  -Sh, -Sa         Turn on long strings, assertions
  -Cr, -Co, -Ci    Turn on range, overflow, I/O checks (a final `-` turns a switch off)";

/// An Object Pascal toolchain: builds a project, or compiles one file
#[derive(Parser)]
#[command(name = "pxx", version, after_help = FREE_PASCAL_HELP)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true, subcommand_negates_reqs = true)]
#[command(override_usage = "pxx <COMMAND>\n       pxx [OPTIONS] <SOURCE> [OUTPUT]")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The program to compile
    #[arg(required = true)]
    pub source: Option<PathBuf>,
    /// The executable to write [default: SOURCE without its extension]
    pub output: Option<PathBuf>,
    /// Also write a listing of the code to OUTPUT.s
    #[arg(short = 'S')]
    pub listing: bool,
    #[arg(long, hide = true)]
    pub emit_obj: bool,
    #[arg(long, hide = true)]
    pub shared: bool,
    #[command(flatten)]
    pub options: BuildOptions,
    /// Taken out before clap reads the rest.
    #[arg(skip)]
    pub pascal: PascalOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Create a project in a new folder
    New {
        /// The folder, whose last part names the package
        path: PathBuf,
    },
    /// Build the project
    #[command(after_help = FREE_PASCAL_HELP)]
    Build(ProjectOptions),
    /// Build and run the project, or one file
    #[command(after_help = FREE_PASCAL_HELP)]
    Run {
        /// A program to run instead of the project
        source: Option<PathBuf>,
        #[command(flatten)]
        options: ProjectOptions,
        /// The program's arguments
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Find the errors of the project, or of one file, without making code
    #[command(after_help = FREE_PASCAL_HELP)]
    Check {
        /// A program or unit to check instead of the project
        source: Option<PathBuf>,
        #[command(flatten)]
        options: ProjectOptions,
    },
    /// Remove the project's target folder
    Clean(Location),
}

#[derive(Args)]
pub struct Location {
    /// The project's pxx.toml [default: the nearest, from the working directory upwards]
    #[arg(long, value_name = "PATH")]
    pub manifest_path: Option<PathBuf>,
}

#[derive(Args)]
pub struct ProjectOptions {
    /// Optimise, and write to target/release
    #[arg(short, long)]
    pub release: bool,
    #[command(flatten)]
    pub location: Location,
    #[command(flatten)]
    pub build: BuildOptions,
}

#[derive(Args)]
pub struct BuildOptions {
    /// The platform to compile for [default: x86_64]
    #[arg(long)]
    pub target: Option<String>,
    /// Optimise at this level, from 0 to 3 [default: 2, or 0 in a project's debug profile]
    #[arg(short = 'O', value_parser = clap::value_parser!(u8).range(0..=3), overrides_with = "level")]
    pub level: Option<u8>,
    /// Add debug information
    #[arg(short = 'g', overrides_with = "debug_info")]
    pub debug_info: bool,
    /// Use this many threads [default: the number of processors]
    #[arg(short, long)]
    pub jobs: Option<NonZero<usize>>,
    /// Say why each unit is compiled
    #[arg(short, long)]
    pub verbose: bool,
    /// Print only diagnostics
    #[arg(short, long, conflicts_with = "verbose")]
    pub quiet: bool,
    /// With json, print one object a line on standard output
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    pub message_format: MessageFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MessageFormat {
    Human,
    Json,
}

/// Free Pascal's options have several letters after one dash, and their order matters.
#[derive(Default)]
pub struct PascalOptions {
    pub language: Language,
    pub unit_folders: Vec<PathBuf>,
    pub include_folders: Vec<PathBuf>,
}

impl PascalOptions {
    /// Returns whether `argument` is such an option.
    fn take(&mut self, argument: &str) -> Result<bool, String> {
        let Some(flag) = argument.strip_prefix('-').filter(|&flag| flag != "S") else { return Ok(false) };
        if let Some(folders) = flag.strip_prefix("Fu") {
            self.unit_folders.extend(folders.split(';').map(PathBuf::from));
        } else if let Some(folders) = flag.strip_prefix("Fi") {
            self.include_folders.extend(folders.split(';').map(PathBuf::from));
        } else if flag.starts_with(['d', 'u', 'M', 'S', 'C', 'F']) {
            self.language.0.push(LanguageFlag::parse(flag)?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

/// Ends the process with status 2 after wrong usage.
pub fn parse() -> Cli {
    let (mut pascal, mut rest) = (PascalOptions::default(), Vec::new());
    let mut arguments = std::env::args_os();
    for argument in arguments.by_ref() {
        let text = argument.to_string_lossy();
        let is_last_option = text == "--";
        match pascal.take(&text) {
            Ok(true) => {}
            Ok(false) => rest.push(argument),
            Err(cause) => Cli::command().error(ErrorKind::InvalidValue, format!("cannot use `{text}`: {cause}")).exit(),
        }
        if is_last_option {
            break;
        }
    }
    Cli { pascal, ..Cli::parse_from(rest.into_iter().chain(arguments)) }
}
