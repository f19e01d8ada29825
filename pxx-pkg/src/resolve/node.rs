//! One package of the graph, read from its folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use semver::Version;

use super::lock::Fetched;
use crate::digest::Digest;
use crate::disk;
use crate::error::{Error, Result, unknown};
use crate::manifest::lazarus::Description;
use crate::manifest::{self, Dependency, Manifest, Origin};
use crate::package::Tree;

pub struct Node {
    pub name: String,
    pub version: Version,
    /// From the working directory.
    pub root: PathBuf,
    pub tree: Arc<Tree>,
    /// With what the entry that asked for it says of its layout.
    pub manifest: Manifest,
    /// Whether it has no manifest of its own.
    pub is_foreign: bool,
    pub is_member: bool,
    pub fetched: Option<Fetched>,
    /// The fetched files that it is a part of.
    pub checkout: Option<Checkout>,
}

#[derive(Clone)]
pub struct Checkout {
    pub folder: PathBuf,
    pub content: Digest,
}

/// The same for two ways to one package.
pub fn identity(root: &Path, checkout: Option<&Checkout>) -> Result<(Option<Digest>, PathBuf)> {
    let real = disk::real(root)?;
    let Some(checkout) = checkout else { return Ok((None, real)) };
    match real.strip_prefix(disk::real(&checkout.folder)?) {
        Ok(inside) => Ok((Some(checkout.content), inside.into())),
        Err(_) => Err(format!("a fetched package cannot depend on `{}`, which is outside it", real.display()).into()),
    }
}

impl Node {
    fn new((name, version): (String, Version), root: PathBuf, manifest: Manifest) -> Node {
        let tree = Arc::new(Tree::on_disk(root.clone()));
        Node { name, version, root, tree, manifest, is_foreign: false, is_member: false, fetched: None, checkout: None }
    }

    pub fn member(root: PathBuf, manifest: Manifest) -> Node {
        let identity = manifest.identity.clone().expect("a member is a package");
        Node { is_member: true, ..Node::new(identity, root, manifest) }
    }

    pub fn load(wanted: &Dependency, root: PathBuf) -> Result<Node> {
        let path = root.join(manifest::FILE_NAME);
        let own = disk::read_text_if_present(&path)?.map(|text| Manifest::parse(&path, &text)).transpose()?;
        let identity = match own.as_ref().map(|manifest| &manifest.identity) {
            None => (wanted.name.clone(), Version::new(0, 0, 0)),
            Some(Some(identity)) if identity.0 == wanted.name => identity.clone(),
            Some(Some((name, _))) => Err(format!("the package at this place is `{name}`, not `{}`", wanted.name))?,
            Some(None) => {
                let error = Error::from(format!("`{}` is given a workspace, not a package", wanted.name));
                return Err(error.help("name the member's folder, with `folder = \"...\"` for a repository"));
            }
        };
        let mut node = Node { is_foreign: own.is_none(), ..Node::new(identity, root, own.unwrap_or_default()) };
        if let Some(file) = &wanted.lpk {
            node.adopt_lazarus_package(file)?;
        }
        node.manifest.layout.overlay(&wanted.layout);
        if let Origin::Registry(registry) = &wanted.origin {
            node.manifest = node.manifest.into_published(registry);
        }
        Ok(node)
    }

    fn adopt_lazarus_package(&mut self, file: &str) -> Result<()> {
        let file = self.tree.find("", file).unwrap_or(file.into());
        let mut description = Description::read(&self.root, &file)?;
        description.keep_folders(|folder| self.tree.find("", folder).is_some());
        self.version = description.version.take().filter(|_| self.is_foreign).unwrap_or(self.version.clone());
        self.manifest.layout.overlay(&description.layout()?);
        self.manifest.described_by = Some(file);
        Ok(())
    }

    /// All that any target or feature can ask for.
    pub fn dependencies(&self) -> impl Iterator<Item = &Dependency> {
        self.manifest.dependencies.iter().filter(|needed| self.is_member || !needed.is_development)
    }

    /// Its own, and one for each optional dependency.
    pub fn feature_names(&self) -> impl Iterator<Item = &str> {
        let optional = self.dependencies().filter(|needed| needed.is_optional).map(|needed| needed.name.as_str());
        self.manifest.features.keys().map(String::as_str).chain(optional)
    }

    /// `entry` may also be `DEPENDENCY/FEATURE`.
    pub fn has_feature(&self, entry: &str) -> bool {
        match entry.split_once('/') {
            Some((name, _)) => self.dependencies().any(|needed| needed.name == name.trim_end_matches('?')),
            None => entry == manifest::DEFAULT_FEATURE || self.feature_names().any(|name| name == entry),
        }
    }

    pub fn require_feature(&self, entry: &str) -> Result<()> {
        let what = || format!("feature of `{}` named", self.name);
        if self.has_feature(entry) { Ok(()) } else { Err(unknown(&what(), entry, self.feature_names())) }
    }

    pub fn title(&self) -> String {
        if self.version == Version::new(0, 0, 0) {
            self.name.clone()
        } else {
            format!("{} v{}", self.name, self.version)
        }
    }

    /// Where it comes from.
    pub fn origin(&self) -> String {
        match &self.fetched {
            Some(Fetched { source, commit: Some(commit), .. }) => format!("{source}#{commit:.8}"),
            Some(fetched) => fetched.source.clone(),
            None => self.tree.shown("").display().to_string(),
        }
    }
}
