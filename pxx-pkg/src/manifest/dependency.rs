//! An entry of `[dependencies]`, and the checks that keep its texts from being taken for options or paths.

use pxx_compiler::{Excerpt, Target};
use semver::VersionReq;

use super::layout::{Layout, check_inside};
use super::{check_name, target};
use crate::digest::Digest;
use crate::disk::parse_size;
use crate::document::{Table, Value, any};
use crate::error::Checked;

pub const DEFAULT_REGISTRY: &str = "default";
pub const DEFAULT_MAX_SIZE: u64 = 512 << 20;
const GIT_SCHEMES: [&str; 5] = ["https", "http", "ssh", "git", "file"];

#[derive(Clone)]
pub struct Dependency {
    pub name: String,
    pub origin: Origin,
    pub requirement: Option<VersionReq>,
    /// Where the package is in a repository or an archive.
    pub folder: String,
    /// The most bytes that a repository or an archive may unpack to.
    pub max_size: u64,
    /// For code that has no manifest.
    pub layout: Layout,
    pub lpk: Option<String>,
    pub features: Vec<String>,
    pub default_features: bool,
    pub is_optional: bool,
    /// Whether only tests and examples have it.
    pub is_development: bool,
    /// The `NAME` of `[target.NAME.dependencies]`.
    pub selector: Option<String>,
    pub place: Option<Excerpt>,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    Path(String),
    Git {
        url: String,
        reference: Reference,
    },
    Archive {
        url: String,
        sha256: Digest,
    },
    /// By its name in `[registries]`.
    Registry(String),
}

#[derive(Clone, PartialEq)]
pub enum Reference {
    Head,
    Branch(String),
    Tag(String),
    Revision(String),
}

impl Origin {
    /// How the lock file names it. A path has no name there, so that the lock holds wherever the folders are.
    pub fn locked_name(&self) -> Option<String> {
        Some(match self {
            Origin::Path(_) => return None,
            Origin::Git { url, reference: Reference::Head } => format!("git+{url}"),
            Origin::Git { url, reference: Reference::Branch(name) } => format!("git+{url}?branch={name}"),
            Origin::Git { url, reference: Reference::Tag(name) } => format!("git+{url}?tag={name}"),
            Origin::Git { url, reference: Reference::Revision(name) } => format!("git+{url}?rev={name}"),
            Origin::Archive { url, .. } => format!("archive+{url}"),
            Origin::Registry(name) => format!("registry+{name}"),
        })
    }
}

impl Dependency {
    pub fn new(name: &str, origin: Origin) -> Dependency {
        Dependency {
            name: name.into(),
            origin,
            requirement: None,
            folder: String::new(),
            max_size: DEFAULT_MAX_SIZE,
            layout: Layout::default(),
            lpk: None,
            features: Vec::new(),
            default_features: true,
            is_optional: false,
            is_development: false,
            selector: None,
            place: None,
        }
    }

    pub(super) fn read_all(table: &Table, selector: Option<&str>) -> Vec<Dependency> {
        let mut all = Vec::new();
        for (key, is_development) in [("dependencies", false), ("dev-dependencies", true)] {
            for entry in table.values_of(key) {
                let (selector, place) = (selector.map(String::from), entry.place());
                all.extend(Dependency::read(&entry).map(|read| Dependency { is_development, selector, place, ..read }));
            }
        }
        all
    }

    fn read(entry: &Value) -> Option<Dependency> {
        let name = entry.accept(check_name(entry.name()))?;
        if entry.item.is_str() {
            let requirement = entry.text(check_requirement);
            return Some(Dependency {
                requirement,
                ..Dependency::new(&name, Origin::Registry(DEFAULT_REGISTRY.into()))
            });
        }
        let table = entry.table()?;
        Some(Dependency {
            requirement: table.text("version", check_requirement),
            folder: table.text("folder", check_inside).unwrap_or_default(),
            max_size: table.text("max-size", parse_size).unwrap_or(DEFAULT_MAX_SIZE),
            layout: Layout::read(&table),
            lpk: table.text("lpk", check_inside),
            features: table.texts("features", any),
            default_features: table.flag("default-features").unwrap_or(true),
            is_optional: table.flag("optional").unwrap_or(false),
            ..Dependency::new(&name, read_origin(&table)?)
        })
    }

    pub fn applies_to(&self, target: &Target) -> bool {
        self.selector.as_deref().is_none_or(|selector| target::selects(selector, target))
    }
}

fn read_origin(table: &Table) -> Option<Origin> {
    let [path, git, url, registry, sha256] = ["path", "git", "url", "registry", "sha256"].map(|key| table.get(key));
    let references = ["branch", "tag", "rev"].map(|key| table.get(key));
    let strays = references.iter().flatten().filter(|_| git.is_none()).map(|stray| (stray, "git"));
    if let Some((stray, key)) = strays.chain(sha256.iter().filter(|_| url.is_none()).map(|stray| (stray, "url"))).next()
    {
        return stray.accept(Err(format!("`{}` needs `{key}`", stray.name())));
    }
    match (path, git, url, registry) {
        (Some(path), None, None, _) => path.text(any).map(Origin::Path),
        (None, Some(git), None, None) => {
            let reference = match references {
                [None, None, None] => Reference::Head,
                [Some(branch), None, None] => Reference::Branch(branch.text(Reference::check_name)?),
                [None, Some(tag), None] => Reference::Tag(tag.text(Reference::check_name)?),
                [None, None, Some(revision)] => Reference::Revision(revision.text(Reference::check_revision)?),
                _ => return table.refuse("give only one of `branch`, `tag` and `rev`"),
            };
            Some(Origin::Git { url: git.text(check_git_url)?, reference })
        }
        (None, None, Some(url), None) => {
            Some(Origin::Archive { url: url.text(check_url)?, sha256: table.required_text("sha256", Digest::parse)? })
        }
        (None, None, None, registry) if table.get("version").is_some() => {
            Some(Origin::Registry(registry.map_or(Some(DEFAULT_REGISTRY.into()), |name| name.text(any))?))
        }
        (None, None, None, _) => table.refuse("a dependency needs a `version`, a `path`, a `git` or a `url`"),
        _ => table.refuse("give only one of `path`, `git`, `url` and `registry`"),
    }
}

impl Reference {
    pub fn check_name(name: &str) -> Checked<String> {
        let is_special = |letter: char| letter.is_whitespace() || letter.is_control() || ":^~?*[\\".contains(letter);
        if name.is_empty() || name.starts_with('-') || name.contains("..") || name.contains(is_special) {
            return Err(format!("`{name}` is not the name of a branch or a tag"));
        }
        Ok(name.into())
    }

    pub fn check_revision(revision: &str) -> Checked<String> {
        if !(4..=64).contains(&revision.len()) || !revision.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(format!("`{revision}` is not the hash of a commit"));
        }
        Ok(revision.to_ascii_lowercase())
    }
}

pub fn check_requirement(text: &str) -> Checked<VersionReq> {
    VersionReq::parse(text).map_err(|_| format!("`{text}` is not a version requirement such as `1.2` or `>=1, <3`"))
}

pub fn check_url(url: &str) -> Checked<String> {
    check_scheme(url, &["https", "http", "file"], "a URL that starts with `https://`, `http://` or `file://`")
}

pub fn check_git_url(url: &str) -> Checked<String> {
    let is_plain = |part: &str| {
        part.starts_with(char::is_alphanumeric) && part.chars().all(|one| one.is_alphanumeric() || "-_.".contains(one))
    };
    let remote_shell = url.split_once('@').and_then(|(user, rest)| Some((user, rest.split_once(':')?)));
    if remote_shell
        .is_some_and(|(user, (host, path))| is_plain(user) && is_plain(host) && !path.starts_with(['-', ':']))
    {
        return Ok(url.into());
    }
    check_scheme(url, &GIT_SCHEMES, "a git URL such as `https://HOST/PATH`, `USER@HOST:PATH` or `file:///PATH`")
}

fn check_scheme(url: &str, schemes: &[&str], wanted: &str) -> Checked<String> {
    let rest = url.split_once("://").filter(|(scheme, _)| schemes.contains(scheme)).map(|(_, rest)| rest);
    let authority = rest.map(|rest| rest.split('/').next().unwrap_or_default());
    let (user, host) = authority.unwrap_or_default().rsplit_once('@').unwrap_or(("", authority.unwrap_or_default()));
    if user.contains(':') {
        return Err("this URL cannot hold a password, as it is written to files that are shared".into());
    }
    if rest.is_none_or(str::is_empty)
        || user.starts_with('-')
        || host.starts_with('-')
        || url.contains(char::is_control)
    {
        return Err(format!("`{}` is not {wanted}", url.escape_debug()));
    }
    Ok(url.into())
}
