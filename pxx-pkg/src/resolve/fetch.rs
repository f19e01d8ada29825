//! Brings a dependency's files to this machine, unless they are here, and holds them against the lock file.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use semver::Version;

use super::lock::Fetched;
use crate::digest::Digest;
use crate::error::{Error, Result, warning};
use crate::manifest::{Dependency, Origin, Reference};
use crate::shell::Shell;
use crate::site::Site;
use crate::source::files::Files;
use crate::source::registry::{Registry, Release};
use crate::source::{self, git};
use crate::store::Store;
use crate::workspace::Workspace;

pub struct Fetcher<'a> {
    pub workspace: &'a Workspace,
    pub store: &'a Store,
    pub shell: &'a Shell,
    pub is_offline: bool,
    /// By registry and package.
    indexes: RefCell<BTreeMap<[String; 2], Rc<[Release]>>>,
}

impl<'a> Fetcher<'a> {
    pub fn new(workspace: &'a Workspace, store: &'a Store, shell: &'a Shell, is_offline: bool) -> Self {
        Fetcher { workspace, store, shell, is_offline, indexes: RefCell::default() }
    }

    pub fn require_network(&self, what: &str) -> Result<()> {
        if !self.is_offline {
            return Ok(());
        }
        let error = Error::from(format!("{what} is not on this machine, and `--offline` forbids fetching it"));
        Err(error.help("run `pxx fetch` or `pxx vendor` first"))
    }

    fn registry(&self, name: &str, package: &str) -> Result<Registry> {
        let registry = Registry::named(name, &self.workspace.manifest, &self.workspace.root)?;
        if registry.site.is_server() {
            self.require_network(&format!("`{package}`"))?;
        }
        Ok(registry)
    }

    pub fn releases(&self, registry: &str, package: &str) -> Result<Rc<[Release]>> {
        let key = [registry, package].map(String::from);
        if let Some(known) = self.indexes.borrow().get(&key) {
            return Ok(known.clone());
        }
        let registry = self.registry(registry, package)?;
        let releases: Rc<[Release]> = registry.releases(package)?.into();
        if releases.is_empty() {
            return Err(format!("there is no package `{package}` in the registry `{}`", registry.site).into());
        }
        self.indexes.borrow_mut().insert(key, releases.clone());
        Ok(releases)
    }

    /// The folder of a dependency that is not a path, and its entry in the lock. A registry needs a `version`.
    pub fn obtain(
        &self,
        wanted: &Dependency,
        version: Option<&Version>,
        locked: Option<&Fetched>,
    ) -> Result<(PathBuf, Fetched)> {
        if let Some(locked) = locked
            && let Some(folder) = source::find(&self.workspace.root, &wanted.name, locked.content, self.store)?
        {
            return Ok((folder, locked.clone()));
        }
        let (files, commit, sha256) = self.download(wanted, version, locked)?;
        let source = wanted.origin.locked_name().expect("a path is not fetched");
        let fetched = Fetched { source, commit, sha256, content: files.content() };
        if let Some(locked) = locked.filter(|locked| locked.content != fetched.content) {
            return Err(Error::from(format!("the files of `{}` are not those that the lock file names", wanted.name))
                .help(format!("expected {}", locked.content))
                .help(format!("found    {}", fetched.content)));
        }
        Ok((source::keep(&files, fetched.content)?, fetched))
    }

    /// Also returns the commit, or the archive's hash.
    pub fn download(
        &self,
        wanted: &Dependency,
        version: Option<&Version>,
        locked: Option<&Fetched>,
    ) -> Result<(Files, Option<String>, Option<Digest>)> {
        let name = &wanted.name;
        let start = |url: &str| {
            self.require_network(&format!("`{name}`"))?;
            self.shell.status("Fetching", &format!("{name} from {url}"));
            Ok::<_, Error>(())
        };
        match &wanted.origin {
            Origin::Path(_) => unreachable!("a path is not fetched"),
            Origin::Git { url, reference } => {
                start(url)?;
                let locked = locked.and_then(|locked| locked.commit.clone()).map(Reference::Revision);
                let commit = git::fetch(url, locked.as_ref().unwrap_or(reference), wanted.max_size)?;
                for path in commit.submodules {
                    self.shell.report(&warning(format!("not implemented: git submodules; `{name}` lacks `{path}`")));
                }
                Ok((commit.files, Some(commit.hash), None))
            }
            Origin::Archive { url, sha256 } => {
                start(url)?;
                let site = Site::new(url, Path::new(""), None)?;
                Ok((source::download_archive(&site, "", *sha256, wanted.max_size)?, None, Some(*sha256)))
            }
            Origin::Registry(registry) => {
                let (releases, version) = (self.releases(registry, name)?, version.expect("one was chosen"));
                let release = releases.iter().find(|release| release.version == *version);
                let release = release.ok_or_else(|| format!("the registry no longer has `{name}` v{version}"))?;
                let sha256 = locked.and_then(|locked| locked.sha256).unwrap_or(release.sha256);
                self.shell.status("Fetching", &format!("{name} v{version}"));
                let (site, path) = (self.registry(registry, name)?.site, Registry::archive_path(name, version));
                Ok((
                    source::download_archive(&site, &path, sha256, release.size.min(wanted.max_size))?,
                    None,
                    Some(sha256),
                ))
            }
        }
    }
}
