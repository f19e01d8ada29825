//! The record of a release: all that is needed to make it again, and the hashes of what came out.

use std::collections::BTreeMap;
use std::path::Path;

use semver::Version;

use crate::digest::Digest;
use crate::document::{Format, Table, Value, any, line, list_line};
use crate::error::{IoContext, Result};
use crate::manifest;
use crate::workspace::Features;

const FORMAT: Format = Format { plural: "release records", version: 1 };

pub struct Record {
    pub recipe: Recipe,
    pub version: Version,
    pub compiler: Compiler,
    pub inputs: BTreeMap<String, Digest>,
    pub outputs: BTreeMap<String, Digest>,
}

/// What was asked for.
#[derive(Clone)]
pub struct Recipe {
    pub package: String,
    pub profile: String,
    pub targets: Vec<String>,
    pub features: Features,
    pub source_date: Option<u32>,
}

pub struct Compiler {
    pub version: String,
    pub host: String,
    pub sha256: Digest,
}

impl Record {
    pub fn read(path: &Path) -> Result<Record> {
        Ok(FORMAT
            .read(&path.to_string_lossy(), &std::fs::read_to_string(path).doing("read", path)?, Record::from_table)?
            .0)
    }

    fn from_table(top: &Table) -> Option<Record> {
        let hash = |entry: &Value| Some((entry.name().to_owned(), entry.text(Digest::parse)?));
        let [inputs, outputs] = ["inputs", "outputs"].map(|key| top.values_of(key).iter().filter_map(hash).collect());
        let (package, version) =
            (top.required_text("package", any), top.required_text("version", manifest::check_version));
        let (compiler, options) = (top.require("compiler"), top.require("options"));
        let (compiler, options) = (compiler?.table()?, options?.table()?);
        let [compiler_version, host] = ["version", "host"].map(|key| compiler.required_text(key, any));
        let sha256 = compiler.required_text("sha256", Digest::parse);
        let features = Features {
            names: options.texts("features", any),
            wants_all: options.flag("all-features").unwrap_or(false),
            omits_default: options.flag("no-default-features").unwrap_or(false),
        };
        let source_date =
            options.get("source-date-epoch").and_then(|seconds| seconds.number(u32::MAX.into())?.try_into().ok());
        let (targets, profile) = (options.texts("targets", any), options.required_text("profile", any));
        Some(Record {
            recipe: Recipe { package: package?, profile: profile?, targets, features, source_date },
            version: version?,
            compiler: Compiler { version: compiler_version?, host: host?, sha256: sha256? },
            inputs,
            outputs,
        })
    }

    pub fn text(&self) -> String {
        let (Recipe { package, profile, targets, features, source_date }, compiler) = (&self.recipe, &self.compiler);
        let hashes = |all: &BTreeMap<String, Digest>| all.iter().map(|(name, digest)| line(name, digest)).collect();
        let parts = [
            "# Written by `pxx release`, for `pxx verify`.\n".into(),
            FORMAT.heading(),
            line("package", package),
            line("version", &self.version),
            "\n[compiler]\n".into(),
            line("version", &compiler.version),
            line("host", &compiler.host),
            line("sha256", compiler.sha256),
            "\n[options]\n".into(),
            line("profile", profile),
            list_line("targets", targets),
            list_line("features", &features.names),
            format!("all-features = {}\nno-default-features = {}\n", features.wants_all, features.omits_default),
            source_date.map(|seconds| format!("source-date-epoch = {seconds}\n")).unwrap_or_default(),
            "\n[inputs]\n".into(),
            hashes(&self.inputs),
            "\n[outputs]\n".into(),
            hashes(&self.outputs),
        ];
        parts.concat()
    }
}
