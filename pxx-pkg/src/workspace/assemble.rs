//! Turns one member and what it depends on into the packages of a build, each with its folders and options.

use std::collections::BTreeMap;
use std::path::Path;

use pxx_compiler::{Switch, Target};
use walkdir::WalkDir;

use super::TARGET_FOLDER;
use super::features::{Enabled, Features};
use super::programs::{self, SOURCE_FOLDER};
use crate::error::Result;
use crate::manifest::{Profile, Role};
use crate::package::{Language, LanguageFlag, Package, folder_of, join};
use crate::resolve::{Graph, Node};
use crate::source::VENDOR_FOLDER;

/// Where code without a manifest usually keeps its units, if not at its top.
const FOREIGN_FOLDERS: [&str; 2] = [SOURCE_FOLDER, "source"];
/// Where Lazarus and Delphi keep old copies of units.
const BACKUP_FOLDERS: [&str; 3] = ["backup", "__history", "__recovery"];

pub struct Request<'a> {
    pub member: usize,
    pub target: &'static Target,
    pub profile: &'a Profile,
    pub features: &'a Features,
    /// From the command line.
    pub language: &'a Language,
    pub role: Role,
    /// The main file, whose folder is searched too.
    pub program: Option<&'a str>,
}

/// The member comes first.
pub fn packages(graph: &Graph, request: &Request) -> Result<Vec<Package>> {
    let enabled = request.features.enable(graph, request.member, request.target, request.role != Role::Bin)?;
    let order = reach(request.member, &enabled);
    let mut packages = Vec::new();
    for &index in &order {
        let mut package = package(&graph.nodes[index], &enabled[&index], request)?;
        let position = |node| order.iter().position(|&known| known == node);
        package.visible = reach(index, &enabled).into_iter().filter_map(position).collect();
        packages.push(package);
    }
    add_program_folders(&mut packages[0], &graph.nodes[request.member], request);
    Ok(packages)
}

/// `start`, and all that it depends on.
fn reach(start: usize, enabled: &BTreeMap<usize, Enabled>) -> Vec<usize> {
    let (mut order, mut next) = (vec![start], 0);
    while let Some(user) = order.get(next) {
        let new: Vec<_> = enabled[user].dependencies.iter().filter(|needed| !order.contains(needed)).collect();
        order.extend(new);
        next += 1;
    }
    order
}

fn package(node: &Node, enabled: &Enabled, request: &Request) -> Result<Package> {
    let (manifest, target) = (&node.manifest, request.target);
    let mut language = manifest.layout.language.clone();
    language.0.extend(manifest.keys_for(target).flat_map(|keys| keys.layout.language.0.clone()));
    language.0.extend(enabled.features().filter_map(|feature| LanguageFlag::of_feature(feature).ok()));
    if node.is_member && request.role == Role::Test {
        // A test whose `Assert` does nothing would always pass.
        language.0.push(LanguageFlag::Switch(Switch::Assertions, true));
    }
    for chosen in [&request.profile.language, request.language] {
        language.0.extend(if node.is_member { chosen.clone() } else { chosen.for_library() }.0);
    }
    let mut unit_folders = expand_all(node, manifest.keys_for(target).flat_map(|keys| &keys.layout.sources))?;
    unit_folders.extend(expand_all(node, &manifest.layout.sources)?);
    if manifest.layout.sources.is_empty() {
        let usual = &FOREIGN_FOLDERS[..if node.is_foreign { 2 } else { 1 }];
        unit_folders.push(match usual.iter().find_map(|folder| node.tree.find("", folder)) {
            Some(folder) => folders_below(node, &folder),
            None => vec![if node.is_foreign { "" } else { SOURCE_FOLDER }.into()],
        });
    }
    let includes = manifest.keys_for(target).flat_map(|keys| &keys.layout.includes).chain(&manifest.layout.includes);
    let mut package = Package::new(&node.name, node.tree.clone(), language, unit_folders);
    package.c_includes = expand_all(node, includes)?.concat();
    package.include_folders = [package.c_includes.clone(), package.unit_folders.concat()].concat();
    for pattern in manifest.keys_for(target).flat_map(|keys| &keys.layout.c_files).chain(&manifest.layout.c_files) {
        package.c_files.extend(files_like(node, pattern)?);
    }
    package.title = Some(node.title());
    package.shows_warnings = !node.is_foreign && node.checkout.is_none();
    package.programs = programs::find(node, Role::Bin).into_iter().map(|program| program.path).collect();
    Ok(package)
}

/// Tests see the units under `tests`, examples those under `examples`, and any program those beside it.
fn add_program_folders(package: &mut Package, node: &Node, request: &Request) {
    let mut folders = Vec::from_iter(request.program.map(|path| vec![folder_of(path).to_owned()]));
    if request.role != Role::Bin {
        folders.extend(node.tree.find("", programs::folder(request.role)).map(|folder| folders_below(node, &folder)));
        package.programs.extend(programs::find(node, request.role).into_iter().map(|program| program.path));
    }
    for mut group in folders {
        group.retain(|folder| !package.unit_folders.iter().flatten().any(|known| known == folder));
        package.include_folders.extend_from_slice(&group);
        package.unit_folders.push(group);
    }
}

fn expand_all<'a>(node: &Node, patterns: impl IntoIterator<Item = &'a String>) -> Result<Vec<Vec<String>>> {
    let expand = |pattern: &String| {
        let start = pattern.trim_end_matches("**");
        let folder = node.tree.find("", start).filter(|folder| node.tree.shown(folder).is_dir());
        let folder =
            folder.ok_or_else(|| format!("`{}` has no folder `{}`", node.name, node.tree.shown(start).display()))?;
        if start != pattern && crate::disk::real(&node.tree.shown(&folder))?.parent().is_none() {
            return Err(format!("`{pattern}` of `{}` would search every folder of this machine", node.name).into());
        }
        Ok(if start == pattern { vec![folder] } else { folders_below(node, &folder) })
    };
    patterns.into_iter().map(expand).collect()
}

fn files_like(node: &Node, pattern: &str) -> Result<Vec<String>> {
    let (folder, wanted) = pattern.rsplit_once('/').unwrap_or(("", pattern));
    let matches = |name: &&String| match wanted.split_once('*') {
        Some((start, end)) => {
            !name.starts_with('.') && name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
        }
        None => *name == wanted,
    };
    let folder = node.tree.find("", folder).unwrap_or(folder.into());
    let names = node.tree.list(&folder);
    let files: Vec<_> =
        names.iter().filter(matches).filter(|name| name.ends_with(".c")).map(|name| join(&folder, name)).collect();
    if files.is_empty() {
        Err(format!("`{}` has no C file `{}`", node.name, node.tree.shown(pattern).display()).into())
    } else {
        Ok(files)
    }
}

/// `top` and the folders below it, less those that belong to some target.
pub fn folders_below(node: &Node, top: &str) -> Vec<String> {
    let of_targets =
        node.manifest.targets.iter().flat_map(|keys| keys.layout.sources.iter().chain(&keys.layout.includes));
    let of_targets: Vec<_> =
        of_targets.filter_map(|pattern| node.tree.find("", pattern.trim_end_matches("**"))).collect();
    source_folders(&node.tree.shown(""), top, &of_targets)
}

/// `top` and the folders below it that may hold sources, sorted, as paths in `root`.
pub fn source_folders(root: &Path, top: &str, left_out: &[String]) -> Vec<String> {
    let start = root.join(top);
    let name = |path: &Path| {
        Some(Path::new(top).join(path.strip_prefix(&start).ok()?).to_str()?.trim_end_matches('/').to_owned())
    };
    let is_wanted = |path: &str| {
        let last = path.rsplit('/').next().unwrap_or(path);
        let is_special = BACKUP_FOLDERS.contains(&last) || [TARGET_FOLDER, VENDOR_FOLDER].contains(&path);
        !last.starts_with('.') && !is_special && !left_out.iter().any(|known| known == path)
    };
    let walk = WalkDir::new(&start).follow_links(true).into_iter().filter_entry(|entry| {
        entry.depth() == 0 || entry.file_type().is_dir() && name(entry.path()).is_some_and(|path| is_wanted(&path))
    });
    let mut folders: Vec<_> = walk.flatten().filter_map(|entry| name(entry.path())).collect();
    folders.sort();
    folders
}
