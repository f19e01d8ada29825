//! From a workspace's manifests to the graph of all the packages that it can need, and its lock file.
//!
//! Paths, repositories and archives are followed first, nearest the workspace first. Registry packages then take
//! their locked versions, and only if those no longer fit is an index read and the solver run. So a project whose
//! lock holds, and whose sources are here, touches no network. The lock is written last, when all has gone well.

pub mod fetch;
pub mod lock;
mod node;
mod solver;

use std::collections::BTreeMap;

use semver::Version;

pub use node::Node;

use crate::disk;
use crate::error::{Error, Result};
use crate::manifest::{Dependency, Origin};
use fetch::Fetcher;
use lock::{Fetched, Lock, Locked};
use node::Checkout;

/// The workspace's members come first, in its order.
pub struct Graph {
    pub nodes: Vec<Node>,
}

impl Graph {
    fn find(&self, name: &str) -> Option<&Node> {
        self.nodes.iter().find(|node| node.name == name)
    }

    /// `name` is that of a dependency.
    pub fn index_of(&self, name: &str) -> usize {
        self.nodes.iter().position(|node| node.name == name).expect("every dependency is in the graph")
    }

    /// Each feature that an entry asks for must exist.
    fn check_features(&self) -> Result<()> {
        for wanted in self.nodes.iter().flat_map(Node::dependencies) {
            let node = &self.nodes[self.index_of(&wanted.name)];
            wanted
                .features
                .iter()
                .try_for_each(|feature| node.require_feature(feature))
                .map_err(|error| at_entry(error, wanted))?;
        }
        Ok(())
    }

    pub fn lock(&self) -> Lock {
        let entry = |node: &Node| {
            let mut dependencies: Vec<_> = node.dependencies().map(|needed| needed.name.clone()).collect();
            dependencies.sort();
            dependencies.dedup();
            Locked {
                name: node.name.clone(),
                version: node.version.clone(),
                fetched: node.fetched.clone(),
                dependencies,
            }
        };
        let mut packages: Vec<_> = self.nodes.iter().map(entry).collect();
        packages.sort_by(|left, right| left.name.cmp(&right.name));
        Lock(packages)
    }
}

/// Resolves by the workspace's lock file, and brings that up to date unless `is_locked`.
pub fn resolve(fetcher: &Fetcher, is_locked: bool) -> Result<Graph> {
    let before = Lock::read(&fetcher.workspace.root)?;
    let graph = Resolver::new(fetcher, &before.clone().unwrap_or_default(), is_locked).run()?;
    save_lock(&graph, before, fetcher, is_locked)?;
    Ok(graph)
}

/// A lone package needs no lock file.
pub fn save_lock(graph: &Graph, before: Option<Lock>, fetcher: &Fetcher, is_locked: bool) -> Result<()> {
    let lock = graph.lock();
    if before.as_ref().map_or(lock.0.iter().all(|package| package.dependencies.is_empty()), |before| *before == lock) {
        return Ok(());
    }
    if is_locked {
        return Err(stale_lock());
    }
    lock.write(&fetcher.workspace.root)?;
    lock.changes(&before.unwrap_or_default()).iter().for_each(|(verb, subject)| fetcher.shell.status(verb, subject));
    Ok(())
}

fn stale_lock() -> Error {
    Error::from(format!("`{}` does not match the manifests, and may not be changed", lock::FILE_NAME))
        .help("run `pxx fetch` without `--locked`, and commit the lock file")
}

pub struct Resolver<'a> {
    fetcher: &'a Fetcher<'a>,
    lock: &'a Lock,
    is_locked: bool,
    /// The versions of registry packages to keep if they fit.
    pub preferred: BTreeMap<String, Version>,
    graph: Graph,
}

impl<'a> Resolver<'a> {
    pub fn new(fetcher: &'a Fetcher<'a>, lock: &'a Lock, is_locked: bool) -> Self {
        let members =
            fetcher.workspace.members.iter().map(|member| Node::member(member.root.clone(), member.manifest.clone()));
        let preferred = lock
            .0
            .iter()
            .filter(|locked| locked.is_published())
            .map(|locked| (locked.name.clone(), locked.version.clone()));
        Resolver { fetcher, lock, is_locked, preferred: preferred.collect(), graph: Graph { nodes: members.collect() } }
    }

    pub fn run(mut self) -> Result<Graph> {
        self.add_all()?;
        self.graph.check_features().map(|()| self.graph)
    }

    fn add_all(&mut self) -> Result<()> {
        self.walk(|resolver, user, wanted| resolver.add_fixed(user, wanted).map(|()| true))?;
        let fixed = self.graph.nodes.len();
        if self.walk(|resolver, _, wanted| resolver.add_published(wanted, false))? {
            return Ok(());
        }
        if self.is_locked {
            return Err(stale_lock());
        }
        self.graph.nodes.truncate(fixed);
        self.preferred = solver::solve(&self.graph.nodes, &self.preferred, self.fetcher)?;
        self.walk(|resolver, _, wanted| resolver.add_published(wanted, true)).map(drop)
    }

    /// Those that are in the user's own folders, as far as they can be found.
    pub fn local_packages(mut self) -> Vec<Node> {
        self.walk(|resolver, user, wanted| resolver.add_fixed(user, wanted).map(|()| true).or(Ok(true))).ok();
        self.graph.nodes.into_iter().filter(|node| node.checkout.is_none()).collect()
    }

    /// Visits each dependency of each node, new ones too, until `visit` says false.
    fn walk(&mut self, visit: impl Fn(&mut Self, usize, &Dependency) -> Result<bool>) -> Result<bool> {
        let mut user = 0;
        while let Some(node) = self.graph.nodes.get(user) {
            for wanted in node.dependencies().cloned().collect::<Vec<_>>() {
                if !visit(self, user, &wanted).map_err(|error| at_entry(error, &wanted))? {
                    return Ok(false);
                }
            }
            user += 1;
        }
        Ok(true)
    }

    fn add_fixed(&mut self, user: usize, wanted: &Dependency) -> Result<()> {
        let user = &self.graph.nodes[user];
        let (root, fetched, checkout) = match &wanted.origin {
            Origin::Registry(_) => return Ok(()),
            Origin::Path(path) => (user.root.join(path.replace('\\', "/")), None, user.checkout.clone()),
            _ => {
                let (folder, fetched) = self.obtain_fixed(wanted)?;
                (folder.clone(), Some(fetched.clone()), Some(Checkout { folder, content: fetched.content }))
            }
        };
        let root = disk::from_here(&disk::real(&root.join(&wanted.folder))?);
        let identity = node::identity(&root, checkout.as_ref())?;
        if let Some(known) = self.graph.find(&wanted.name) {
            if node::identity(&known.root, known.checkout.as_ref())? != identity {
                return Err(two_places(known, &fetched.map_or(root.display().to_string(), |fetched| fetched.source)));
            }
        } else {
            let node = Node { fetched, checkout, ..Node::load(wanted, root)? };
            node.manifest
                .warnings
                .iter()
                .filter(|_| node.checkout.is_none())
                .for_each(|one| self.fetcher.shell.report(one));
            self.graph.nodes.push(node);
        }
        let node = &self.graph.nodes[self.graph.index_of(&wanted.name)];
        match wanted.requirement.as_ref().filter(|requirement| !requirement.matches(&node.version)) {
            Some(requirement) => {
                Err(format!("`{}` is v{}, but `{requirement}` is required", node.name, node.version).into())
            }
            None => Ok(()),
        }
    }

    /// Packages from one repository and reference share one commit.
    fn obtain_fixed(&self, wanted: &Dependency) -> Result<(std::path::PathBuf, Fetched)> {
        let sha256 = if let Origin::Archive { sha256, .. } = wanted.origin { Some(sha256) } else { None };
        let source = wanted.origin.locked_name();
        let in_graph = self.graph.nodes.iter().filter_map(|node| node.fetched.as_ref());
        let mut known = in_graph.chain(self.lock.0.iter().filter_map(|locked| locked.fetched.as_ref()));
        match known.find(|fetched| Some(&fetched.source) == source.as_ref() && fetched.sha256 == sha256) {
            None if self.is_locked => Err(stale_lock()),
            locked => self.fetcher.obtain(wanted, None, locked),
        }
    }

    /// Returns whether the preferred version fits. One that the solver chose must.
    fn add_published(&mut self, wanted: &Dependency, is_solved: bool) -> Result<bool> {
        let Origin::Registry(_) = wanted.origin else { return Ok(true) };
        let (known, source) = (self.graph.find(&wanted.name), wanted.origin.locked_name());
        let fits = |version: &&Version| wanted.requirement.as_ref().is_some_and(|required| required.matches(version));
        let Some(version) = known.map(|node| &node.version).or(self.preferred.get(&wanted.name)).filter(fits) else {
            let message = format!("the registry's index disagrees with this manifest about `{}`", wanted.name);
            return if is_solved { Err(message.into()) } else { Ok(false) };
        };
        if let Some(known) = known {
            let other = known.fetched.as_ref().filter(|it| it.is_published()).map(|it| &it.source);
            return match source.filter(|source| other.is_some_and(|other| other != source)) {
                Some(source) => Err(two_places(known, &source)),
                None => Ok(true),
            };
        }
        let locked = self.lock.get(&wanted.name).filter(|locked| locked.version == *version);
        let locked = locked.and_then(|it| it.fetched.as_ref()).filter(|it| Some(&it.source) == source.as_ref());
        if locked.is_none() && !is_solved {
            return Ok(false);
        }
        let (folder, fetched) = self.fetcher.obtain(wanted, Some(version), locked)?;
        let node = Node::load(wanted, folder.clone())?;
        if node.version != *version {
            return Err(format!("the registry's `{}` v{version} calls itself v{}", node.name, node.version).into());
        }
        let checkout = Some(Checkout { folder, content: fetched.content });
        self.graph.nodes.push(Node { fetched: Some(fetched), checkout, ..node });
        Ok(true)
    }
}

pub fn at_entry(error: Error, entry: &Dependency) -> Error {
    error.amend(|report| report.place = report.place.take().or(entry.place.clone()))
}

fn two_places(known: &Node, other: &str) -> Error {
    Error::from(format!("`{}` is wanted from both `{}` and `{other}`", known.name, known.origin()))
        .help("a program can hold only one package of a name")
}
