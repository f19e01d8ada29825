//! The groups of options that several commands have.

use std::num::NonZero;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use pxx_compiler::{Cpu, Linking, OutputKind, Settings, Target};

use crate::build::Choices;
use crate::error::{Error, Result};
use crate::manifest::BoardKeys;
use crate::workspace::Features;

#[derive(Args)]
#[command(next_display_order = 900)]
pub struct Output {
    /// Say why each unit is compiled
    #[arg(short, long, global = true)]
    pub verbose: bool,
    /// Print only diagnostics
    #[arg(short, long, global = true, conflicts_with = "verbose")]
    pub quiet: bool,
    /// With json, print one object a line on standard output
    #[arg(long, global = true, value_name = "FORMAT", default_value = "human")]
    pub message_format: MessageFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MessageFormat {
    Human,
    Json,
}

#[derive(Args)]
pub struct Location {
    /// The project's pxx.toml [default: the nearest, from the working directory upwards]
    #[arg(long, value_name = "PATH")]
    pub manifest_path: Option<PathBuf>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Network {
    /// Fail rather than change pxx.lock
    #[arg(long)]
    locked: bool,
    /// Fail rather than use the network
    #[arg(long)]
    offline: bool,
    /// Both --locked and --offline
    #[arg(long)]
    frozen: bool,
}

impl Network {
    pub fn is_locked(self) -> bool {
        self.locked || self.frozen
    }

    pub fn is_offline(self) -> bool {
        self.offline || self.frozen
    }

    pub fn with_lock(self) -> Network {
        Network { locked: true, ..self }
    }

    pub fn choices(self) -> Choices {
        Choices { is_offline: self.is_offline(), ..Choices::default() }
    }
}

#[derive(Args)]
pub struct FeatureOptions {
    /// The features to turn on
    #[arg(long, value_name = "NAMES")]
    features: Vec<String>,
    /// Turn on all features
    #[arg(long)]
    all_features: bool,
    /// Leave the default features off
    #[arg(long)]
    no_default_features: bool,
}

impl FeatureOptions {
    pub fn chosen(&self) -> Features {
        let names = self.features.iter().flat_map(|list| list.split([',', ' '])).filter(|name| !name.is_empty());
        let names = names.map(String::from).collect();
        Features { names, wants_all: self.all_features, omits_default: self.no_default_features }
    }
}

#[derive(Args)]
pub struct ProjectOptions {
    /// Optimise, and write to target/release
    #[arg(short, long)]
    release: bool,
    /// Build with this profile, and write to target/NAME
    #[arg(long, value_name = "NAME", conflicts_with = "release")]
    profile: Option<String>,
    /// A member of the workspace to build
    #[arg(short, long, value_name = "NAME")]
    pub package: Vec<String>,
    /// Build all members of the workspace
    #[arg(long)]
    pub workspace: bool,
    #[command(flatten)]
    pub features: FeatureOptions,
    #[command(flatten)]
    pub build: BuildOptions,
    #[command(flatten)]
    pub location: Location,
    #[command(flatten)]
    pub network: Network,
}

impl ProjectOptions {
    pub fn profile(&self) -> &str {
        self.profile.as_deref().unwrap_or(if self.release { "release" } else { "debug" })
    }

    pub fn choices(&self) -> Choices {
        Choices { is_offline: self.network.is_offline(), ..self.build.choices() }
    }
}

#[derive(Args)]
pub struct BuildOptions {
    /// A platform to compile for, as `pxx targets` lists them [default: this one]
    #[arg(long)]
    pub target: Vec<String>,
    /// Optimise at this level, from 0 to 3 [default: 2, or 0 in a project's debug profile]
    #[arg(short = 'O', value_parser = clap::value_parser!(u8).range(0..=3), overrides_with = "level")]
    level: Option<u8>,
    /// Use what this processor has beyond the target's baseline: x86-64-v2, or x86-64-v3 for AVX2
    #[arg(long, value_name = "NAME")]
    cpu: Option<String>,
    /// Leave one pass of the optimiser out of your own units
    #[arg(long, value_name = "NAME", value_parser = pxx_compiler::Pass::named, hide = true)]
    without_pass: Option<pxx_compiler::Pass>,
    /// Add debug information
    #[arg(short = 'g', overrides_with = "debug_info")]
    debug_info: bool,
    #[command(flatten)]
    pub link: LinkOptions,
    /// Use this many threads [default: the number of processors]
    #[arg(short, long)]
    jobs: Option<NonZero<usize>>,
    /// Also compile the units that a cache has, and fail if the results differ
    #[arg(long)]
    verify_cache: bool,
    /// Show where the time went
    #[arg(long)]
    timings: bool,
}

#[derive(Args, Clone, Debug, Default)]
pub struct LinkOptions {
    /// The machine that a bare target's program is for [default: QEMU's]
    #[arg(long, value_name = "NAME")]
    pub board: Option<String>,
    /// Make an executable that runs at any address
    #[arg(long)]
    pub pie: bool,
    /// Also write the sizes of its units and routines to OUTPUT.map
    #[arg(long)]
    pub map: bool,
}

impl LinkOptions {
    pub fn linking(&self, target: &Target, boards: &[&BoardKeys]) -> Result<Linking> {
        let kind = if self.pie { OutputKind::Movable } else { OutputKind::Executable };
        Ok(Linking { board: BoardKeys::board(boards, self.board.as_deref(), target)?, kind, writes_map: self.map })
    }
}

impl BuildOptions {
    pub fn choices(&self) -> Choices {
        Choices { jobs: self.jobs, verifies_cache: self.verify_cache, shows_timings: self.timings, is_offline: false }
    }

    /// `defaults` holds where the options say nothing.
    pub fn settings(&self, defaults: Settings) -> Result<Settings> {
        let named = |name| Cpu::named(name, self.one_target()?).map_err(Error::usage);
        let cpu = self.cpu.as_deref().map(named).transpose()?;
        let level = self.level.unwrap_or(defaults.level);
        Ok(Settings {
            level,
            cpu,
            without: self.without_pass,
            debug_info: self.debug_info || defaults.debug_info,
            ..defaults
        })
    }

    pub fn one_target(&self) -> Result<&'static Target> {
        match &self.target[..] {
            [] => Ok(Target::host()),
            [name] => Target::named(name).map_err(Error::usage),
            _ => Err(Error::usage("this command takes only one `--target`")),
        }
    }
}
