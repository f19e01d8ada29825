//! A registry: static files in a folder or on a server.
//!
//! `index/NAME.toml` lists a package's versions, and `packages/NAME/VERSION.tar.gz` holds each.

use std::fs;
use std::path::Path;

use semver::{Version, VersionReq};

use crate::digest::Digest;
use crate::disk;
use crate::document::{Format, Table, line};
use crate::error::{Error, IoContext, Result};
use crate::manifest::{self, DEFAULT_REGISTRY, Manifest};
use crate::site::Site;

const FORMAT: Format = Format { plural: "registry indexes", version: 1 };
const LARGEST_INDEX: u64 = 16 << 20;

pub struct Registry {
    pub site: Site,
}

#[derive(Clone)]
pub struct Release {
    pub version: Version,
    /// Of the archive.
    pub sha256: Digest,
    /// The most bytes that the archive may unpack to.
    pub size: u64,
    pub dependencies: Vec<(String, VersionReq)>,
    /// Whether only a lock file may still choose it.
    pub is_yanked: bool,
}

impl Registry {
    /// The environment wins over the manifest in the folder `root`. Credentials go only to a registry that the
    /// environment names, as a manifest may be anyone's.
    pub fn named(name: &str, manifest: &Manifest, root: &Path) -> Result<Registry> {
        let variable = match name {
            DEFAULT_REGISTRY => "PXX_REGISTRY".to_owned(),
            _ => format!("PXX_REGISTRIES_{}", name.to_ascii_uppercase().replace('-', "_")),
        };
        let site = match (disk::variable(&variable), manifest.registries.get(name)) {
            (Some(place), _) => Site::new(&place, Path::new(""), Some(&variable))?,
            (None, Some(place)) => Site::new(place, root, None)?,
            (None, None) => {
                let help = format!("set {variable} to its URL or folder, or `{name}` under `[registries]`");
                return Err(Error::from(format!("the registry `{name}` is not configured")).help(help));
            }
        };
        Ok(Registry { site })
    }

    fn index_text(&self, package: &str) -> Result<Option<String>> {
        let bytes = self.site.get(&index_path(package)?, LARGEST_INDEX)?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into()))
    }

    fn parse(&self, package: &str, text: &str) -> Result<Vec<Release>> {
        let read = |top: &Table| top.tables("release").iter().map(Release::read).collect();
        Ok(FORMAT.read(&self.site.address(&index_path(package)?), text, read)?.0)
    }

    /// Empty for a package that it does not have.
    pub fn releases(&self, package: &str) -> Result<Vec<Release>> {
        self.index_text(package)?.map_or(Ok(Vec::new()), |text| self.parse(package, &text))
    }

    pub fn archive_path(package: &str, version: &Version) -> String {
        format!("packages/{}/{version}.tar.gz", package.to_ascii_lowercase())
    }

    /// The archive goes first, so that no index names one that is not there.
    pub fn publish(&self, package: &str, release: &Release, archive: &[u8]) -> Result<()> {
        let _turn = self.wait_for_turn()?;
        let index = self.index_text(package)?.unwrap_or_else(|| FORMAT.heading());
        if self.parse(package, &index)?.iter().any(|known| known.version.cmp_precedence(&release.version).is_eq()) {
            let error = Error::from(format!("`{package}` v{} is already in `{}`", release.version, self.site));
            return Err(error.help("a published version never changes, so give this one a new number"));
        }
        self.site.put(&Registry::archive_path(package, &release.version), archive)?;
        Ok(self.site.put(&index_path(package)?, format!("{}\n\n{}", index.trim_end(), release.text()).as_bytes())?)
    }

    /// Keeps other publishers out of a folder until it is dropped.
    fn wait_for_turn(&self) -> Result<Option<fs::File>> {
        let Site::Folder(folder) = &self.site else { return Ok(None) };
        let file = fs::create_dir_all(folder).and_then(|()| fs::File::create(folder.join(".lock")));
        file.and_then(|file| file.lock().map(|()| Some(file))).doing("write to", folder)
    }
}

fn index_path(package: &str) -> Result<String> {
    if !package.is_ascii() {
        return Err(format!("`{package}` cannot be in a registry, where names are ASCII").into());
    }
    Ok(format!("index/{}.toml", package.to_ascii_lowercase()))
}

impl Release {
    fn read(table: &Table) -> Option<Release> {
        let dependency = |entry: &crate::document::Value| {
            Some((entry.accept(manifest::check_name(entry.name()))?, entry.text(manifest::check_requirement)?))
        };
        Some(Release {
            dependencies: table.values_of("dependencies").iter().filter_map(dependency).collect(),
            is_yanked: table.flag("yanked").unwrap_or(false),
            version: table.required_text("version", manifest::check_version)?,
            sha256: table.required_text("sha256", Digest::parse)?,
            size: table.require("size")?.number(u64::MAX)?,
        })
    }

    fn text(&self) -> String {
        let dependencies = self.dependencies.iter().map(|(name, requirement)| (name, requirement.to_string()));
        let (version, sha256) = (line("version", &self.version), line("sha256", self.sha256));
        let dependencies = toml_edit::InlineTable::from_iter(dependencies);
        format!("[[release]]\n{version}{sha256}size = {}\ndependencies = {dependencies}\n", self.size)
    }
}
