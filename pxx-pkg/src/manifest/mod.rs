//! `pxx.toml`: what a package is, where its sources are, and what it depends on.

mod board;
mod dependency;
pub mod edit;
pub mod fixedpoint;
mod layout;
pub mod lazarus;
mod profile;
mod target;

use std::collections::BTreeMap;
use std::path::Path;

use pxx_compiler::{Report, Target};
use semver::Version;

pub use board::BoardKeys;
pub use dependency::{
    DEFAULT_MAX_SIZE, DEFAULT_REGISTRY, Dependency, Origin, Reference, check_git_url, check_requirement, check_url,
};
pub use layout::Layout;
pub use profile::{Profile, ProfileKeys};
pub use target::TargetKeys;

use crate::document::{Format, Table, any};
use crate::error::{Checked, IoContext, Result};
use crate::package::LanguageFlag;

pub const FILE_NAME: &str = "pxx.toml";
pub const DEFAULT_FEATURE: &str = "default";
const FORMAT: Format = Format { plural: "manifests", version: 1 };

#[derive(Clone, Default)]
pub struct Manifest {
    /// Absent in a manifest that only lists a workspace's members.
    pub identity: Option<(String, Version)>,
    pub description: String,
    pub layout: Layout,
    /// The Lazarus package that the layout was read from.
    pub described_by: Option<String>,
    /// Paths that are left out of the published archive.
    pub exclude: Vec<String>,
    pub default_run: Option<String>,
    /// The units that are built and documented when no program chooses them. By default, all.
    pub library_units: Option<Vec<String>>,
    pub programs: Vec<Program>,
    pub features: BTreeMap<String, Vec<String>>,
    pub dependencies: Vec<Dependency>,
    pub targets: Vec<TargetKeys>,
    pub fixedpoint: Option<fixedpoint::FixedpointKeys>,
    /// The rest counts in a workspace's root only.
    pub members: Option<Vec<String>>,
    pub profiles: Vec<ProfileKeys>,
    pub registries: BTreeMap<String, String>,
    pub release_targets: Vec<String>,
    pub release_files: Vec<String>,
    pub warnings: Vec<Report>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Bin,
    Example,
    Test,
}

impl Role {
    pub fn key(self) -> &'static str {
        ["bin", "example", "test"][self as usize]
    }
}

#[derive(Clone)]
pub struct Program {
    pub role: Role,
    pub name: String,
    /// Of the main file, in the package.
    pub path: String,
    /// A test's time limit, in seconds.
    pub timeout: Option<u64>,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Manifest> {
        Manifest::parse(path, &std::fs::read_to_string(path).doing("read", path)?)
    }

    pub fn parse(path: &Path, text: &str) -> Result<Manifest> {
        let (manifest, warnings) = FORMAT.read(&path.to_string_lossy(), text, |top| Some(Manifest::from_table(top)))?;
        Ok(Manifest { warnings, ..manifest })
    }

    fn from_table(top: &Table) -> Manifest {
        let mut manifest = Manifest {
            members: top.table("workspace").map(|workspace| workspace.texts("members", any)),
            library_units: top.table("lib").and_then(|library| library.get("units")?.texts(any)),
            dependencies: Dependency::read_all(top, None),
            fixedpoint: top.table("fixedpoint").and_then(|table| fixedpoint::FixedpointKeys::read(&table)),
            profiles: top.values_of("profile").iter().filter_map(ProfileKeys::read).collect(),
            ..Manifest::default()
        };
        match top.get("package") {
            Some(package) => package.table().map(|package| manifest.read_package(&package)),
            None if manifest.members.is_some() => None,
            None => top.refuse("the manifest has no `[package]` table"),
        };
        for role in [Role::Bin, Role::Example, Role::Test] {
            manifest.programs.extend(top.tables(role.key()).iter().filter_map(|table| read_program(table, role)));
        }
        for target in top.values_of("target") {
            manifest.targets.extend(TargetKeys::read(&target, &mut manifest.dependencies));
        }
        for registry in top.values_of("registries") {
            manifest.registries.extend(registry.text(any).map(|place| (registry.name().into(), place)));
        }
        if let Some(release) = top.table("release") {
            manifest.release_targets = release.texts("targets", |name| Target::named(name).map(|_| name.into()));
            manifest.release_files = release.texts("include", layout::check_inside);
        }
        manifest.read_features(top);
        manifest
    }

    fn read_package(&mut self, package: &Table) {
        let name = package.required_text("name", check_name);
        self.identity = name.zip(package.required_text("version", check_version));
        self.description = package.text("description", any).unwrap_or_default();
        self.layout = Layout::read(package);
        self.exclude = package.texts("exclude", layout::check_inside);
        self.default_run = package.text("default-run", any);
        // These are for people to read.
        package.texts("authors", any);
        for key in ["license", "repository", "homepage"] {
            package.text(key, any);
        }
    }

    fn read_features(&mut self, top: &Table) {
        let features = top.values_of("features");
        let check = |entry: &str| {
            let (name, rest) = entry.split_once('/').map_or((entry, None), |(name, rest)| (name, Some(rest)));
            let dependency = name.trim_start_matches("dep:").trim_end_matches('?');
            let is_feature = rest.is_none() && features.iter().any(|feature| feature.name() == name);
            match is_feature || self.dependencies.iter().any(|known| known.name == dependency) {
                true => Ok(entry.to_owned()),
                false => Err(format!("`{name}` is neither a feature nor a dependency")),
            }
        };
        let read = |feature: &crate::document::Value| {
            feature.accept(LanguageFlag::of_feature(feature.name()))?;
            Some((feature.name().to_owned(), feature.texts(check)?))
        };
        self.features = features.iter().filter_map(read).collect();
    }

    /// What is published stands alone, and depends only on what is published beside it.
    pub fn into_published(mut self, registry: &str) -> Manifest {
        self.dependencies.retain(|entry| !entry.is_development);
        self.dependencies.iter_mut().for_each(|entry| entry.origin = Origin::Registry(registry.into()));
        Manifest { members: None, registries: BTreeMap::new(), ..self }
    }

    /// The tables `[target.NAME]` that apply, in the order of the file.
    pub fn keys_for(&self, target: &Target) -> impl DoubleEndedIterator<Item = &TargetKeys> {
        self.targets.iter().filter(|keys| target::selects(&keys.selector, target))
    }
}

fn read_program(table: &Table, role: Role) -> Option<Program> {
    let (name, path) = (table.required_text("name", check_name), table.required_text("path", any));
    let timeout = if role == Role::Test { table.number("timeout") } else { None };
    Some(Program { role, name: name?, path: path?, timeout })
}

/// A name becomes a file name and a part of a URL, so it must be nothing more than that.
pub fn check_name(name: &str) -> Checked<String> {
    if name.is_empty() || name.starts_with('-') || !name.chars().all(is_name_letter) {
        return Err(format!("`{name}` is not a package name: use letters, digits, `-` and `_`, and no `-` first"));
    }
    Ok(name.into())
}

/// An accent may be a character of its own, as macOS writes it.
pub fn is_name_letter(letter: char) -> bool {
    letter == '-' || unicode_ident::is_xid_continue(letter)
}

pub fn check_version(version: &str) -> Checked<Version> {
    Version::parse(version).map_err(|_| format!("`{version}` is not a version such as `1.0.0`"))
}
