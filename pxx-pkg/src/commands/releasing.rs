//! `pxx release` and `pxx verify`.

use std::collections::BTreeMap;
use std::path::Path;

use crate::build::Session;
use crate::cli::{Release, Scope};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::project::Project;
use crate::release::{self, Recipe, Record};
use crate::shell::Shell;
use crate::store::Store;
use crate::workspace::{self, Workspace};
use crate::{disk, manifest, toolchain};

const DIST_FOLDER: &str = "dist";
const RECORD_FILE: &str = "record.toml";
const CHECKSUMS_FILE: &str = "SHA256SUMS";

pub fn release(options: &Release, shell: &Shell) -> Result<()> {
    let network = options.scope.network;
    let workspace = Workspace::find(options.scope.location.manifest_path.as_deref(), shell)?;
    let member = &workspace.members[workspace.select_one(options.package.as_ref())?];
    let lists = [&options.target, &member.manifest.release_targets, &workspace.manifest.release_targets];
    let host = || vec![pxx_compiler::Target::host().name.into()];
    let targets = lists.into_iter().find(|list| !list.is_empty()).cloned().unwrap_or_else(host);
    let (record, mut files) = Session::new(shell, Store::open()?, network.choices())?.conduct(|session| {
        let (package, profile, features) = (member.name().into(), options.profile.clone(), options.features.chosen());
        let recipe = Recipe { package, profile, targets, features, source_date: session.source_date };
        release::make(Project::resolve(session, &workspace, network, &options.profile)?, recipe)
    })?;
    files.insert(RECORD_FILE.into(), record.text().into_bytes());
    let checksums: String = files.iter().map(|(name, bytes)| format!("{}  {name}\n", Digest::of(bytes))).collect();
    files.insert(CHECKSUMS_FILE.into(), checksums.into_bytes());
    let folder = workspace.target_folder().join(DIST_FOLDER).join(format!("{}-{}", member.name(), record.version));
    disk::remove_folder(&folder)?;
    files.iter().try_for_each(|(name, bytes)| disk::write(&folder.join(name), bytes))?;
    shell.status("Released", &format!("{} v{} in `{}`", member.name(), record.version, folder.display()));
    Ok(())
}

pub fn verify(path: &Path, scope: &Scope, shell: &Shell) -> Result<()> {
    let record = Record::read(path)?;
    toolchain::hand_over(record.compiler.sha256, &Vec::from_iter(std::env::args_os()), shell)?.ok_or_else(|| {
        let release::Compiler { version, host, sha256 } = &record.compiler;
        Error::from(format!(
            "the compiler differs: the release was made by pxx {version} for {host}, which is not installed"
        ))
        .help(format!("`pxx toolchain install FILE|URL --sha256 {sha256}` installs it"))
    })?;
    let beside_record = || disk::find_upwards(disk::parent(path), manifest::FILE_NAME);
    let manifest = scope.location.manifest_path.clone().or_else(beside_record);
    let workspace = Workspace::find(Some(&manifest.map_or_else(workspace::nearest_manifest, Ok)?), shell)?;
    let present = |path: &Path| std::fs::read(path).ok().map(|bytes| Digest::of(&bytes));
    let mut of_workspace = record.inputs.clone();
    of_workspace.retain(|name, _| release::WORKSPACE_FILES.contains(&name.as_str()));
    compare("the input", &of_workspace, &release::workspace_inputs(&workspace))?;

    let scratch = disk::scratch_folder()?;
    let mut session = Session::new(shell, Store::open_in(scratch.path())?, scope.network.choices())?;
    (session.remote, session.source_date) = (None, record.recipe.source_date);
    let (rebuilt, _) = session.conduct(|session| {
        let mut project = Project::resolve(session, &workspace, scope.network.with_lock(), &record.recipe.profile)?;
        project.target_folder = scratch.path().join("target");
        // A changed source may not compile, and then it should still be named.
        let now = |name: &String| Some((name.clone(), present(&release::input_path(&project, name)?)?));
        compare("the input", &record.inputs, &record.inputs.keys().filter_map(now).collect())?;
        release::make(project, record.recipe.clone())
    })?;
    compare("the input", &record.inputs, &rebuilt.inputs)?;
    compare("the rebuilt archive", &record.outputs, &rebuilt.outputs)?;
    let beside =
        |(name, digest): (&String, &Digest)| (name.clone(), present(&path.with_file_name(name)).unwrap_or(*digest));
    compare("beside the record, the archive", &rebuilt.outputs, &rebuilt.outputs.iter().map(beside).collect())?;
    rebuilt.outputs.keys().for_each(|name| shell.print_line(&format!("{name}: identical")));
    Ok(())
}

fn compare(what: &str, recorded: &BTreeMap<String, Digest>, found: &BTreeMap<String, Digest>) -> Result<()> {
    let changed = recorded.iter().filter_map(|(name, digest)| match found.get(name) {
        None => Some((name, "is missing")),
        Some(other) => (other != digest).then_some((name, "differs from the record")),
    });
    let new = found.keys().filter(|name| !recorded.contains_key(*name)).map(|name| (name, "is not in the record"));
    let reports =
        changed.chain(new).map(|(name, fault)| pxx_compiler::Report::error(format!("{what} `{name}` {fault}")));
    Some(reports.collect::<Vec<_>>())
        .filter(|reports| !reports.is_empty())
        .map_or(Ok(()), |reports| Err(Error::Input(reports)))
}
