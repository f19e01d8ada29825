//! The command line.

mod options;
mod pascal;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

pub use options::{
    BuildOptions, FeatureOptions, LinkOptions, Location, MessageFormat, Network, Output, ProjectOptions,
};
pub use pascal::PascalOptions;

use crate::digest::Digest;
use crate::disk::parse_size;

/// An Object Pascal toolchain: builds a project, or compiles one file
#[derive(Parser)]
#[command(name = "pxx", version, after_help = pascal::HELP)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true, subcommand_negates_reqs = true)]
#[command(override_usage = "pxx <COMMAND>\n       pxx [OPTIONS] <SOURCE> [OUTPUT]")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The program to compile
    #[arg(required = true)]
    pub source: Option<PathBuf>,
    /// The executable to write [default: SOURCE without its extension]
    #[arg(value_name = "OUTPUT")]
    pub executable: Option<PathBuf>,
    /// Also write a listing of the code to OUTPUT.s
    #[arg(short = 'S')]
    pub listing: bool,
    /// Write one relocatable object, for the linker of a C program
    #[arg(long, conflicts_with_all = ["shared", "pie"])]
    pub emit_obj: bool,
    /// Write a shared library, as for a source that starts with `library`
    #[arg(long, conflicts_with = "pie")]
    pub shared: bool,
    #[command(flatten)]
    pub options: BuildOptions,
    #[command(flatten)]
    pub output: Output,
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
        /// Start with a unit instead of a program
        #[arg(long)]
        lib: bool,
    },
    /// Write a manifest for existing sources, a Lazarus project or package, or a Delphi project
    Init {
        /// A folder, or an .lpi, .lpk or .dpr file [default: the working directory]
        path: Option<PathBuf>,
        /// The package's name [default: that of the project or the folder]
        #[arg(long)]
        name: Option<String>,
    },
    /// Build the project
    #[command(visible_alias = "b", after_help = pascal::HELP)]
    Build {
        #[command(flatten)]
        products: Products,
        #[command(flatten)]
        options: ProjectOptions,
    },
    /// Build and run the project, or one file
    #[command(visible_alias = "r", after_help = pascal::HELP)]
    Run(Run),
    /// Find the errors of the project, or of one file, without making code
    #[command(visible_alias = "c", after_help = pascal::HELP)]
    Check {
        /// A program or unit to check instead of the project
        source: Option<PathBuf>,
        #[command(flatten)]
        products: Products,
        #[command(flatten)]
        options: ProjectOptions,
    },
    /// Build and run the tests
    #[command(visible_alias = "t", after_help = pascal::HELP)]
    Test(Test),
    /// Write an HTML reference of the package's units
    #[command(after_help = pascal::HELP)]
    Doc(Doc),
    /// Run a command again whenever a source changes
    Watch {
        /// `build`, `check`, `run`, `test` or `doc`, and its options [default: build]
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        command: Vec<OsString>,
    },
    /// Remove the project's target folder
    Clean(Location),
    /// Add a dependency to the manifest, or change one
    Add(Box<Add>),
    /// Remove dependencies from the manifest
    Remove {
        #[arg(required = true)]
        names: Vec<String>,
        #[command(flatten)]
        section: Section,
    },
    /// Move locked dependencies to the newest versions that the manifests allow
    Update {
        /// The packages to update [default: all]
        names: Vec<String>,
        /// Move one registry package to exactly this version
        #[arg(long, value_name = "VERSION", requires = "names")]
        precise: Option<semver::Version>,
        /// Say what would change, and write nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        scope: Scope,
    },
    /// Show the dependencies as a tree
    Tree(Scope),
    /// Download all dependencies, so that later commands can run offline
    Fetch(Scope),
    /// Copy all fetched dependencies into the project's vendor folder
    Vendor(Scope),
    /// Put the package in a registry
    Publish(Publish),
    /// Build a package's programs and copy them to a folder of commands
    Install(Install),
    /// Make reproducible archives of the programs, with checksums and a record of the inputs
    Release(Release),
    /// Rebuild a release with no cache, and compare it with its record
    Verify {
        /// The record.toml of the release
        record: PathBuf,
        #[command(flatten)]
        scope: Scope,
    },
    /// Have a package that is a compiler compile itself, until two stages in a row are identical
    #[command(after_help = pascal::HELP)]
    Fixedpoint(Fixedpoint),
    /// Have this very pxx build the project from now on
    Pin {
        /// Where `pxx toolchain install` can get it
        #[arg(long)]
        url: Option<String>,
        /// Remove the pin
        #[arg(long, conflicts_with = "url")]
        remove: bool,
        #[command(flatten)]
        location: Location,
    },
    /// Manage the copies of pxx that projects are pinned to
    #[command(subcommand)]
    Toolchain(Toolchain),
    /// Measure, check or trim the store
    #[command(subcommand)]
    Cache(Cache),
    /// List the targets, and what runs their programs here
    Targets,
    /// Print a script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Scope {
    #[command(flatten)]
    pub location: Location,
    #[command(flatten)]
    pub network: Network,
}

/// By default the programs, or if there are none the units.
#[derive(Args, Default)]
pub struct Products {
    /// All the package's units, whether a program uses them or not
    #[arg(long)]
    pub lib: bool,
    /// This program
    #[arg(long, value_name = "NAME")]
    pub bin: Vec<String>,
    /// This example
    #[arg(long, value_name = "NAME")]
    pub example: Vec<String>,
    /// All examples
    #[arg(long)]
    pub examples: bool,
}

#[derive(Args)]
pub struct Run {
    /// A program to run instead of the project
    #[arg(conflicts_with_all = ["bin", "example"])]
    pub source: Option<PathBuf>,
    /// The program to run, where there are several
    #[arg(long, value_name = "NAME")]
    pub bin: Option<String>,
    /// The example to run
    #[arg(long, value_name = "NAME", conflicts_with = "bin")]
    pub example: Option<String>,
    #[command(flatten)]
    pub options: ProjectOptions,
    /// The program's arguments
    #[arg(last = true)]
    pub arguments: Vec<OsString>,
}

#[derive(Args)]
pub struct Test {
    /// Run only the tests whose names contain one of these, in any letter case
    pub filters: Vec<String>,
    /// A filter must be the whole name
    #[arg(long)]
    pub exact: bool,
    /// Leave out the tests whose names contain this
    #[arg(long, value_name = "FILTER")]
    pub skip: Vec<String>,
    /// Print the tests' names, and run none
    #[arg(long)]
    pub list: bool,
    /// Only build the tests
    #[arg(long, conflicts_with = "list")]
    pub no_run: bool,
    /// Fail a test that takes longer [default: 60, or what the manifest says]
    #[arg(long, value_name = "SECONDS")]
    pub timeout: Option<u64>,
    /// Also show what the tests that pass print
    #[arg(long, visible_alias = "nocapture")]
    pub show_output: bool,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "PATH")]
    pub junit: Option<PathBuf>,
    #[command(flatten)]
    pub options: ProjectOptions,
}

#[derive(Args)]
pub struct Fixedpoint {
    /// Store the fixedpoint's hash in the manifest
    #[arg(long)]
    pub record: bool,
    /// Fail unless the fixedpoint is the one that the manifest records
    #[arg(long, conflicts_with = "record")]
    pub check: bool,
    #[command(flatten)]
    pub options: ProjectOptions,
}

#[derive(Args)]
pub struct Doc {
    /// Document the standard library instead of a project
    #[arg(long)]
    pub std: bool,
    /// The folder to write to [default: target/doc]
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub options: ProjectOptions,
}

/// One table of dependencies, in one member's manifest.
#[derive(Args)]
pub struct Section {
    /// As a dependency of tests and examples only
    #[arg(long)]
    pub dev: bool,
    /// As a dependency for this target or platform only
    #[arg(long)]
    pub target: Option<String>,
    /// The member to change
    #[arg(short, long, value_name = "NAME")]
    pub package: Option<String>,
    #[command(flatten)]
    pub scope: Scope,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct Place {
    /// From this folder
    #[arg(long, value_name = "FOLDER")]
    pub path: Option<PathBuf>,
    /// From this git repository
    #[arg(long, value_name = "URL", allow_hyphen_values = true)]
    pub git: Option<String>,
    /// From this registry, by its name in the manifest
    #[arg(long, value_name = "NAME")]
    pub registry: Option<String>,
}

#[derive(Args)]
#[group(multiple = false, requires = "git")]
pub struct Commit {
    /// The branch of the repository
    #[arg(long)]
    pub branch: Option<String>,
    /// The tag of the repository
    #[arg(long)]
    pub tag: Option<String>,
    /// The commit of the repository
    #[arg(long, value_name = "HASH")]
    pub rev: Option<String>,
}

#[derive(Args)]
pub struct Add {
    /// The package, and perhaps the versions to accept
    #[arg(value_name = "NAME[@VERSION]")]
    pub name: String,
    #[command(flatten)]
    pub place: Place,
    #[command(flatten)]
    pub commit: Commit,
    /// From this .tar.gz, .tar or .zip archive
    #[arg(long, conflicts_with = "Place")]
    pub url: Option<String>,
    /// The archive's hash [default: that of what is downloaded now]
    #[arg(long, value_name = "HASH", requires = "url")]
    pub sha256: Option<String>,
    /// Where the package is in the repository or the archive
    #[arg(long)]
    pub folder: Option<String>,
    /// Take its folders, mode and defines from this Lazarus package in it
    #[arg(long, value_name = "FILE")]
    pub lpk: Option<String>,
    /// The folders of its units
    #[arg(long, value_name = "FOLDERS", value_delimiter = ',')]
    pub sources: Vec<String>,
    /// The folders of its include files
    #[arg(long, value_name = "FOLDERS", value_delimiter = ',')]
    pub includes: Vec<String>,
    /// The mode of its files that name none
    #[arg(long)]
    pub mode: Option<String>,
    /// The symbols to define for it
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub defines: Vec<String>,
    /// Its features to turn on
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub features: Vec<String>,
    /// Leave its default features off
    #[arg(long)]
    pub no_default_features: bool,
    /// Use it only where a feature asks for it
    #[arg(long)]
    pub optional: bool,
    #[command(flatten)]
    pub section: Section,
}

#[derive(Args)]
pub struct Publish {
    /// The registry, by its name in the manifest
    #[arg(long, value_name = "NAME", default_value = crate::manifest::DEFAULT_REGISTRY)]
    pub registry: String,
    /// List and check the files, and upload nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Do not check that the archive compiles
    #[arg(long)]
    pub no_verify: bool,
    /// The member to publish
    #[arg(short, long, value_name = "NAME")]
    pub package: Option<String>,
    #[command(flatten)]
    pub location: Location,
}

#[derive(Args)]
pub struct Install {
    /// The package, and perhaps the versions to accept
    #[arg(value_name = "NAME[@VERSION]", required_unless_present_any = ["path", "git"])]
    pub name: Option<String>,
    #[command(flatten)]
    pub place: Place,
    #[command(flatten)]
    pub commit: Commit,
    /// Copy to FOLDER/bin [default: PXX_INSTALL_ROOT, or PXX_HOME]
    #[arg(long, value_name = "FOLDER")]
    pub root: Option<PathBuf>,
    /// Replace a different file of the same name
    #[arg(short, long)]
    pub force: bool,
    #[command(flatten)]
    pub features: FeatureOptions,
    #[command(flatten)]
    pub network: Network,
}

#[derive(Args)]
pub struct Release {
    /// A platform to build for [default: those that the manifest lists, or this one]
    #[arg(long)]
    pub target: Vec<String>,
    /// The profile to build with
    #[arg(long, value_name = "NAME", default_value = "release")]
    pub profile: String,
    /// The member to release
    #[arg(short, long, value_name = "NAME")]
    pub package: Option<String>,
    #[command(flatten)]
    pub features: FeatureOptions,
    #[command(flatten)]
    pub scope: Scope,
}

#[derive(Subcommand)]
pub enum Toolchain {
    /// Keep a copy of a pxx
    Install {
        /// An executable or an archive that holds one [default: the URL in the project's pin]
        #[arg(value_name = "FILE|URL")]
        source: Option<String>,
        /// Refuse it unless the download or the executable has this hash
        #[arg(long, value_name = "HASH", value_parser = Digest::parse)]
        sha256: Option<Digest>,
    },
    /// List the copies
    List,
    /// Delete a copy
    Remove {
        /// Its version, or the start of its hash
        name: String,
    },
}

#[derive(Subcommand)]
pub enum Cache {
    /// Say how large the store is
    Stats,
    /// Hash everything again, and remove what is damaged
    Verify,
    /// Remove the results that were used longest ago, until the store is within its limit
    Gc {
        /// The limit, such as 500M [default: PXX_CACHE_LIMIT, or 5G]
        #[arg(long, value_name = "SIZE", value_parser = parse_size)]
        max_size: Option<u64>,
        /// Also remove all fetched dependencies
        #[arg(long)]
        sources: bool,
    },
}

/// The commands that take Free Pascal's options, as the one-file form does.
const COMPILING_COMMANDS: [&str; 10] = ["build", "b", "run", "r", "check", "c", "test", "t", "doc", "fixedpoint"];

/// Ends the process with status 2 after wrong usage.
pub fn parse(arguments: Vec<OsString>) -> Cli {
    let first = arguments.get(1).and_then(|first| first.to_str()).unwrap_or_default();
    if !COMPILING_COMMANDS.contains(&first) && Command::has_subcommand(first) {
        return Cli::parse_from(arguments);
    }
    match PascalOptions::take_from(arguments) {
        Ok((pascal, rest)) => Cli { pascal, ..Cli::parse_from(rest) },
        Err(message) => Cli::command().error(ErrorKind::InvalidValue, message).exit(),
    }
}
