//! The packages that are developed together, with one lock file and one `target` folder. A package that is in no
//! workspace is the only member of its own.

pub mod assemble;
mod features;
pub mod programs;

use std::path::{Path, PathBuf};

pub use features::Features;

use crate::disk;
use crate::error::{Error, IoContext, Result, unknown};
use crate::manifest::{self, Manifest};
use crate::shell::Shell;

pub const TARGET_FOLDER: &str = "target";

pub struct Member {
    /// From the working directory.
    pub root: PathBuf,
    pub manifest: Manifest,
}

impl Member {
    pub fn name(&self) -> &str {
        self.manifest.identity.as_ref().map_or("", |(name, _)| name)
    }
}

#[derive(Default)]
pub struct Workspace {
    /// From the working directory.
    pub root: PathBuf,
    pub manifest: Manifest,
    pub members: Vec<Member>,
    /// The member whose manifest the command was given or found.
    current: Option<usize>,
}

/// The nearest manifest, from the working directory upwards.
pub fn nearest_manifest() -> Result<PathBuf> {
    disk::find_upwards(Path::new(""), manifest::FILE_NAME).ok_or_else(|| {
        let here = std::env::current_dir().unwrap_or_default();
        Error::from(format!("there is no `{}` in `{}` or any folder above it", manifest::FILE_NAME, here.display()))
            .help(
                "`pxx new NAME` creates a project, `pxx init` adopts this folder, and `pxx FILE.pas` compiles one file",
            )
    })
}

impl Workspace {
    /// The workspace of the manifest at `path`, or of the nearest one.
    pub fn find(path: Option<&Path>, shell: &Shell) -> Result<Workspace> {
        let workspace = Workspace::load(&path.map_or_else(nearest_manifest, |path| Ok(path.into()))?)?;
        let of_root = workspace.manifest.identity.is_none().then_some(&workspace.manifest);
        let manifests = of_root.into_iter().chain(workspace.members.iter().map(|member| &member.manifest));
        manifests.flat_map(|manifest| &manifest.warnings).for_each(|warning| shell.report(warning));
        Ok(workspace)
    }

    fn load(path: &Path) -> Result<Workspace> {
        let (root, manifest) = (disk::parent(path), Manifest::read(path)?);
        let real = disk::real(root)?;
        for above in real.ancestors().skip(1).filter(|_| manifest.members.is_none()) {
            let path = above.join(manifest::FILE_NAME);
            // A manifest that cannot be a workspace's is no concern of this package, even if it is broken.
            let Some(text) = std::fs::read_to_string(&path).ok().filter(|text| text.contains("workspace")) else {
                continue;
            };
            let path = disk::from_here(&path);
            let mut workspace = Workspace::gather(disk::parent(&path), Manifest::parse(&path, &text)?)?;
            workspace.current =
                workspace.members.iter().position(|member| disk::real(&member.root).is_ok_and(|it| it == real));
            if workspace.current.is_some() {
                return Ok(workspace);
            }
        }
        Workspace::gather(root, manifest)
    }

    /// The workspace whose root has this manifest.
    pub fn gather(root: &Path, manifest: Manifest) -> Result<Workspace> {
        let own = manifest.identity.is_some().then(|| Member { root: root.into(), manifest: manifest.clone() });
        let (current, mut members) = (own.as_ref().map(|_| 0), Vec::from_iter(own));
        for pattern in manifest.members.iter().flatten() {
            let is_package = |folder: &PathBuf| folder.join(manifest::FILE_NAME).is_file();
            let folders = match pattern.strip_suffix('*').filter(|start| start.is_empty() || start.ends_with('/')) {
                Some(parent) => disk::paths_in(&root.join(parent)).into_iter().filter(is_package).collect(),
                None => vec![root.join(pattern)],
            };
            for folder in folders {
                let path = folder.join(manifest::FILE_NAME);
                let root =
                    disk::from_here(disk::parent(&std::fs::canonicalize(&path).doing("read the member", &path)?));
                let member = Member { manifest: Manifest::read(&root.join(manifest::FILE_NAME))?, root };
                match members.iter().find(|known| known.name() == member.name()) {
                    Some(known) if disk::real(&known.root)? == disk::real(&member.root)? => {}
                    Some(known) => Err(format!("two members of the workspace are named `{}`", known.name()))?,
                    None if member.name().is_empty() => Err(format!("the member `{}` is no package", path.display()))?,
                    None => members.push(member),
                }
            }
        }
        Ok(Workspace { root: root.into(), manifest, members, current })
    }

    /// Those that are named, or all, or by default the current one.
    pub fn select(&self, names: &[String], is_all: bool) -> Result<Vec<usize>> {
        let index = |name: &String| {
            let found = self.members.iter().position(|member| member.name() == name);
            found.ok_or_else(|| unknown("member", name, self.members.iter().map(Member::name)))
        };
        match self.current {
            _ if !names.is_empty() && !is_all => names.iter().map(index).collect(),
            Some(current) if !is_all => Ok(vec![current]),
            _ if self.members.is_empty() => Err("the workspace has no members".to_owned().into()),
            _ => Ok((0..self.members.len()).collect()),
        }
    }

    pub fn select_one(&self, name: Option<&String>) -> Result<usize> {
        match self.select(name.map_or(&[], std::slice::from_ref), false)?[..] {
            [only] => Ok(only),
            _ => Err(Error::usage("this command works on one package").help("choose a member with `--package NAME`")),
        }
    }

    pub fn target_folder(&self) -> PathBuf {
        self.root.join(TARGET_FOLDER)
    }
}
