//! The commands that change or show dependencies. The manifest and the lock are written only once the changed
//! graph has been resolved and fetched.

use std::path::Path;

use pxx_base::Set;
use semver::Version;
use toml_edit::{Array, InlineTable};

use crate::cli::{Add, Scope, Section};
use crate::digest::Digest;
use crate::error::{Error, IoContext, Result, unknown};
use crate::manifest::edit::Editor;
use crate::manifest::{self, DEFAULT_REGISTRY, Dependency, Manifest};
use crate::resolve::fetch::Fetcher;
use crate::resolve::lock::Lock;
use crate::resolve::{self, Graph, Node, Resolver};
use crate::shell::Shell;
use crate::site::Site;
use crate::source::files::Files;
use crate::store::Store;
use crate::workspace::Workspace;
use crate::{disk, source};

pub fn resolve(scope: &Scope, shell: &Shell) -> Result<(Workspace, Graph)> {
    let (workspace, store) = (Workspace::find(scope.location.manifest_path.as_deref(), shell)?, Store::open()?);
    let fetcher = Fetcher::new(&workspace, &store, shell, scope.network.is_offline());
    let graph = resolve::resolve(&fetcher, scope.network.is_locked())?;
    Ok((workspace, graph))
}

/// `NAME` or `NAME@REQUIREMENT`.
pub fn split_name(text: &str) -> Result<(String, Option<&str>)> {
    let (name, requirement) =
        text.split_once('@').map_or((text, None), |(name, requirement)| (name, Some(requirement)));
    requirement.map(manifest::check_requirement).transpose()?;
    Ok((manifest::check_name(name)?, requirement))
}

/// One table of one member's manifest, being changed.
struct Change<'a> {
    section: &'a Section,
    workspace: Workspace,
    member: usize,
    editor: Editor,
    store: Store,
    shell: &'a Shell,
}

impl<'a> Change<'a> {
    fn begin(section: &'a Section, shell: &'a Shell) -> Result<Self> {
        let workspace = Workspace::find(section.scope.location.manifest_path.as_deref(), shell)?;
        let member = workspace.select_one(section.package.as_ref())?;
        let path = workspace.members[member].root.join(manifest::FILE_NAME);
        let editor = Editor::new(&std::fs::read_to_string(&path).doing("read", &path)?);
        Ok(Change { section, workspace, member, editor, store: Store::open()?, shell })
    }

    fn table(&self) -> Vec<&'a str> {
        let of_target = self.section.target.iter().flat_map(|target| ["target", target]);
        of_target.chain([if self.section.dev { "dev-dependencies" } else { "dependencies" }]).collect()
    }

    fn dependencies(&self) -> &[Dependency] {
        &self.workspace.members[self.member].manifest.dependencies
    }

    fn is_in_table(&self, entry: &Dependency) -> bool {
        entry.is_development == self.section.dev && entry.selector == self.section.target
    }

    fn fetcher(&self) -> Fetcher<'_> {
        Fetcher::new(&self.workspace, &self.store, self.shell, self.section.scope.network.is_offline())
    }

    fn commit(mut self) -> Result<()> {
        let (member, text) = (&mut self.workspace.members[self.member], self.editor.text());
        let path = member.root.join(manifest::FILE_NAME);
        member.manifest = Manifest::parse(&path, &text)?;
        let (before, is_locked) = (Lock::read(&self.workspace.root)?, self.section.scope.network.is_locked());
        let fetcher = self.fetcher();
        let graph = Resolver::new(&fetcher, &before.clone().unwrap_or_default(), is_locked).run()?;
        resolve::save_lock(&graph, before, &fetcher, is_locked)?;
        disk::write(&std::fs::canonicalize(&path).doing("write", &path)?, text)
    }
}

pub fn add(options: &Add, shell: &Shell) -> Result<()> {
    let (name, requirement) = split_name(&options.name)?;
    let mut change = Change::begin(&options.section, shell)?;
    let mut keys = origin_keys(options, &name, requirement, &change)?;
    for (key, text) in [("folder", &options.folder), ("lpk", &options.lpk), ("mode", &options.mode)] {
        keys.extend(text.as_ref().map(|text| (key, text)));
    }
    let Add { sources, includes, defines, features, .. } = options;
    for (key, list) in [("sources", sources), ("includes", includes), ("defines", defines), ("features", features)] {
        keys.extend((!list.is_empty()).then(|| (key, Array::from_iter(list))));
    }
    keys.extend(options.no_default_features.then_some(("default-features", false)));
    keys.extend(options.optional.then_some(("optional", true)));
    let table = change.table();
    change.editor.set(&table, &name, keys);
    change.commit()?;
    shell.status("Added", &format!("`{name}` to [{}]", table.join(".")));
    Ok(())
}

fn origin_keys(options: &Add, name: &str, requirement: Option<&str>, change: &Change) -> Result<InlineTable> {
    let Add { place, commit, url, sha256, .. } = options;
    let is_listed = change.dependencies().iter().any(|entry| entry.name == name && change.is_in_table(entry));
    let is_elsewhere = place.path.is_some() || place.git.is_some() || url.is_some();
    let version = match requirement {
        None if !is_elsewhere && (!is_listed || place.registry.is_some()) => {
            let releases = change.fetcher().releases(place.registry.as_deref().unwrap_or(DEFAULT_REGISTRY), name)?;
            let versions = releases.iter().filter(|release| !release.is_yanked).map(|release| &release.version);
            let newest = versions.max_by_key(|version| (version.pre.is_empty(), *version));
            Some(newest.ok_or_else(|| format!("every version of `{name}` is yanked"))?.to_string())
        }
        given => given.map(String::from),
    };
    let path = place.path.as_deref().map(|path| path_from(&change.workspace.members[change.member].root, path));
    let git = place.git.as_deref().map(manifest::check_git_url).transpose()?;
    let sha256 = match (url.as_deref().map(manifest::check_url).transpose()?, sha256) {
        (Some(url), None) => {
            change.fetcher().require_network(&format!("`{name}`"))?;
            Some(
                Digest::of(&Site::new(&url, Path::new(""), None)?.require("", manifest::DEFAULT_MAX_SIZE)?).to_string(),
            )
        }
        _ => sha256.clone(),
    };
    let keys = [
        ("version", &version),
        ("registry", &place.registry),
        ("path", &path.transpose()?),
        ("git", &git),
        ("branch", &commit.branch),
        ("tag", &commit.tag),
        ("rev", &commit.rev),
        ("url", url),
        ("sha256", &sha256),
    ];
    Ok(keys.into_iter().filter_map(|(key, text)| Some((key, text.as_ref()?))).collect())
}

/// `path` starts from the working directory, and the result from `root`.
fn path_from(root: &Path, path: &Path) -> Result<String> {
    let relative = pathdiff::diff_paths(disk::real(path)?, disk::real(root)?).filter(|_| path.is_relative());
    Ok(relative.as_deref().unwrap_or(path).to_string_lossy().into())
}

pub fn remove(names: &[String], section: &Section, shell: &Shell) -> Result<()> {
    let mut change = Change::begin(section, shell)?;
    let table = change.table();
    for name in names {
        let (here, elsewhere): (Vec<_>, Vec<_>) =
            change.dependencies().iter().partition(|entry| change.is_in_table(entry));
        if here.iter().all(|entry| entry.name != *name) {
            return Err(unknown(
                &format!("entry of [{}] named", table.join(".")),
                name,
                here.iter().map(|it| it.name.as_str()),
            ));
        }
        if elsewhere.iter().all(|entry| entry.name != *name) {
            change.editor.remove_from_features(name);
        }
        change.editor.remove(&table, name);
    }
    change.commit()?;
    names.iter().for_each(|name| shell.status("Removed", &format!("`{name}` from [{}]", table.join("."))));
    Ok(())
}

pub fn update(
    names: &[String],
    precise: Option<&Version>,
    is_dry_run: bool,
    scope: &Scope,
    shell: &Shell,
) -> Result<()> {
    let (workspace, store) = (Workspace::find(scope.location.manifest_path.as_deref(), shell)?, Store::open()?);
    let before = Lock::read(&workspace.root)?;
    let old = before.clone().unwrap_or_default();
    if let Some(name) = names.iter().find(|name| old.get(name).is_none()) {
        return Err(unknown("locked package", name, old.0.iter().map(|locked| locked.name.as_str())));
    }
    let (fetcher, kept) = (Fetcher::new(&workspace, &store, shell, scope.network.is_offline()), old.without(names));
    let mut resolver = Resolver::new(&fetcher, &kept, false);
    resolver
        .preferred
        .extend(precise.iter().flat_map(|&version| names.iter().map(|name| (name.clone(), version.clone()))));
    let graph = resolver.run()?;
    let lock = graph.lock();
    for (name, version) in names.iter().filter_map(|name| Some((name, precise?))) {
        if lock.get(name).is_none_or(|locked| locked.version != *version) {
            return Err(format!("`{name}` has no version {version} that satisfies the manifests").into());
        }
    }
    lock.refuse_changed_releases(&old)?;
    if is_dry_run {
        lock.changes(&old).iter().for_each(|(verb, subject)| shell.status(verb, &format!("{subject} (dry run)")));
        return Ok(());
    }
    resolve::save_lock(&graph, before, &fetcher, scope.network.is_locked())
}

pub fn tree(scope: &Scope, shell: &Shell) -> Result<()> {
    let (workspace, graph) = resolve(scope, shell)?;
    for member in workspace.select(&[], false)? {
        let node = &graph.nodes[member];
        shell.print_line(&node.title());
        print_branches(&graph, node, "", &mut Set::from_iter([member]), shell);
    }
    Ok(())
}

fn print_branches(graph: &Graph, user: &Node, margin: &str, shown: &mut Set<usize>, shell: &Shell) {
    let mut entries: Vec<_> = user.dependencies().filter(|entry| margin.is_empty() || !entry.is_development).collect();
    entries.sort_by_key(|entry| (entry.is_development, &entry.name));
    for (position, entry) in entries.iter().enumerate() {
        let (branch, below) =
            if position + 1 == entries.len() { ("└── ", "    ") } else { ("├── ", "│   ") };
        let index = graph.index_of(&entry.name);
        let (node, is_new) = (&graph.nodes[index], shown.insert(index));
        let marks =
            [entry.is_development.then_some("dev"), entry.is_optional.then_some("optional"), entry.selector.as_deref()];
        let marks: String = marks.into_iter().flatten().map(|mark| format!(" [{mark}]")).collect();
        let repeat = if is_new || node.dependencies().next().is_none() { "" } else { " (*)" };
        shell.print_line(&format!("{margin}{branch}{} ({}){marks}{repeat}", node.title(), node.origin()));
        if is_new {
            print_branches(graph, node, &format!("{margin}{below}"), shown, shell);
        }
    }
}

pub fn vendor(scope: &Scope, shell: &Shell) -> Result<()> {
    let (workspace, graph) = resolve(scope, shell)?;
    let mut wanted = Vec::new();
    for (node, checkout) in
        graph.nodes.iter().filter(|node| node.fetched.is_some()).filter_map(|it| Some((it, it.checkout.as_ref()?)))
    {
        let folder = source::vendored_folder(&workspace.root, &node.name, checkout.content);
        if !folder.is_dir() {
            let files = Files::read(&checkout.folder, |_| true)?;
            if files.content() != checkout.content {
                return Err(Error::from(format!("`{}` has been changed", checkout.folder.display()))
                    .help("run `pxx cache verify`"));
            }
            files.write(&folder, disk::PLAIN)?;
            shell.status("Vendored", &format!("{} in `{}`", node.title(), folder.display()));
        }
        wanted.push(folder);
    }
    for folder in disk::paths_in(&workspace.root.join(source::VENDOR_FOLDER)) {
        if !wanted.contains(&folder) && source::is_untouched_copy(&folder) {
            disk::remove_folder(&folder)?;
            shell.status("Removed", &format!("`{}`", folder.display()));
        }
    }
    Ok(())
}
