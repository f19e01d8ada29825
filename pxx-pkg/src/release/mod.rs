//! Builds the archives of a release, and notes every file that went into them.
//!
//! An input is named `PACKAGE:PATH`, so that no name depends on where a folder is.

mod record;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

pub use record::{Compiler, Recipe, Record};

use crate::digest::Digest;
use crate::error::{Error, IoContext, Result};
use crate::manifest::{self, Role};
use crate::package::{STANDARD_NAME, join};
use crate::project::{Destination, Project};
use crate::resolve::{Node, lock};
use crate::source::files::{self, Entry, Files};
use crate::source::{self, archive};
use crate::workspace::Workspace;
use crate::{disk, toolchain};

pub const WORKSPACE_FILES: [&str; 2] = [manifest::FILE_NAME, lock::FILE_NAME];
/// Files of the package's folder whose names start so are in every archive.
const DOCUMENTS: [&str; 4] = ["README", "LICENSE", "LICENCE", "COPYING"];

/// Returns the record, and the archives by name.
pub fn make(mut project: Project, recipe: Recipe) -> Result<(Record, BTreeMap<String, Vec<u8>>)> {
    project.features = recipe.features.clone();
    let (session, member) = (project.session, project.workspace.select_one(Some(&recipe.package))?);
    for checkout in project.graph.nodes.iter().filter_map(|node| node.checkout.as_ref()) {
        source::check_folder(&checkout.folder, checkout.content, &session.store)?;
    }
    let (node, mut archives) = (&project.graph.nodes[member], BTreeMap::new());
    let documents = documents(node)?;
    for job in project.jobs(&[member], &Destination::all(&recipe.targets)?)? {
        let (mut files, programs) = (Files(documents.0.clone()), job.programs(Role::Bin));
        if programs.is_empty() {
            let error = Error::from(format!("`{}` has no program to release", node.name));
            return Err(error.help("a library is shared with `pxx publish`"));
        }
        for program in programs {
            let path = job.link(&program)?;
            files.0.insert(
                disk::file_name(&path),
                Entry { bytes: fs::read(&path).doing("read", &path)?, is_executable: true },
            );
        }
        let name = format!("{}-{}-{}", node.name, node.version, job.destination.target.name);
        archives.insert(format!("{name}.tar.gz"), archive::pack(&files, &name, recipe.source_date.unwrap_or(0)));
    }
    let mut inputs = inputs(&project);
    inputs.extend(documents.0.iter().map(|(path, entry)| (format!("{}:{path}", node.name), Digest::of(&entry.bytes))));
    let compiler = Compiler { version: toolchain::VERSION.into(), host: toolchain::host(), sha256: session.compiler };
    let outputs = archives.iter().map(|(name, bytes)| (name.clone(), Digest::of(bytes))).collect();
    Ok((Record { recipe, version: node.version.clone(), compiler, inputs, outputs }, archives))
}

/// What goes beside the programs. Whether a file may be run is read from its bytes, as a checkout may lose its mode.
fn documents(node: &Node) -> Result<Files> {
    let is_document = |name: &&String| DOCUMENTS.iter().any(|start| name.to_ascii_uppercase().starts_with(start));
    let mut paths: Vec<_> =
        node.tree.list("").iter().filter(is_document).filter(|name| node.tree.is_file(name)).cloned().collect();
    for path in &node.manifest.release_files {
        match node.tree.shown(path) {
            folder if folder.is_dir() => {
                paths.extend(files::list(&folder, |_| true)?.iter().map(|name| join(path, name)))
            }
            _ => paths.push(path.clone()),
        }
    }
    let entry = |path: String| {
        let bytes = fs::read(node.tree.shown(&path)).doing("read", &node.tree.shown(&path))?;
        Ok((path, Entry { is_executable: bytes.starts_with(b"#!"), bytes }))
    };
    paths.into_iter().map(entry).collect::<Result<_>>().map(Files)
}

pub fn workspace_inputs(workspace: &Workspace) -> BTreeMap<String, Digest> {
    let input = |name: &str| Some((name.to_owned(), Digest::of(&fs::read(workspace.root.join(name)).ok()?)));
    WORKSPACE_FILES.into_iter().filter_map(input).collect()
}

fn inputs(project: &Project) -> BTreeMap<String, Digest> {
    let mut inputs = workspace_inputs(project.workspace);
    let own = project.graph.nodes.iter().map(|node| (node.name.as_str(), &node.tree));
    for (package, tree) in own.chain([(STANDARD_NAME, &project.session.library)]) {
        inputs.extend(tree.opened().into_iter().map(|(path, digest)| (format!("{package}:{path}"), digest)));
    }
    for node in &project.graph.nodes {
        let own = (!node.is_foreign && node.root != project.workspace.root).then_some(manifest::FILE_NAME);
        for path in own.into_iter().chain(node.manifest.described_by.as_deref()) {
            inputs.insert(format!("{}:{path}", node.name), Digest::of(&node.tree.peek(path)));
        }
    }
    inputs
}

/// Absent if the project has no such package.
pub fn input_path(project: &Project, input: &str) -> Option<PathBuf> {
    let Some((package, path)) = input.split_once(':') else { return Some(project.workspace.root.join(input)) };
    let node = project.graph.nodes.iter().find(|node| node.name == package);
    Some(node.map(|node| &node.tree).or((package == STANDARD_NAME).then_some(&project.session.library))?.shown(path))
}
