//! `pxx install`: builds a package's programs with the release profile, and copies them to a folder of commands.

use std::fs;
use std::path::{Path, PathBuf};

use super::dependencies::split_name;
use crate::build::Session;
use crate::cli::{Commit, Install};
use crate::error::{Checked, Error, IoContext, Result, warning};
use crate::manifest::{self, DEFAULT_REGISTRY, Dependency, Manifest, Origin, Reference, Role};
use crate::project::{Destination, Project};
use crate::resolve::fetch::Fetcher;
use crate::shell::Shell;
use crate::store::Store;
use crate::workspace::Workspace;
use crate::{disk, runner};

pub fn install(options: &Install, shell: &Shell) -> Result<()> {
    let (name, requirement) = options.name.as_deref().map(split_name).transpose()?.unzip();
    let (scratch, store) = (disk::scratch_folder()?, Store::open()?);
    let workspace = match &options.place.path {
        Some(folder) => Workspace::find(Some(&folder.join(manifest::FILE_NAME)), shell)?,
        None => {
            download(options, name.as_deref(), requirement.flatten(), &scratch.path().join("source"), &store, shell)?
        }
    };
    let members = workspace.select(name.as_slice(), false)?;
    let executables = Session::new(shell, store, options.network.choices())?.conduct(|session| {
        let mut project = Project::resolve(session, &workspace, options.network, "release")?;
        (project.features, project.target_folder) = (options.features.chosen(), scratch.path().join("target"));
        let jobs = project.jobs(&members, &[Destination::host()])?;
        let programs =
            jobs.iter().flat_map(|job| job.programs(Role::Bin).into_iter().map(|program| job.link(&program)));
        programs.collect::<Result<Vec<_>>>()
    })?;
    if executables.is_empty() {
        return Err(Error::from("there is no program to install".to_owned()).help("a library is used with `pxx add`"));
    }
    let root = options.root.clone().or_else(|| disk::variable("PXX_INSTALL_ROOT").map(PathBuf::from));
    copy_all(&executables, &root.map_or_else(disk::home, Ok)?.join("bin"), options.force, shell)
}

fn download(
    options: &Install,
    name: Option<&str>,
    requirement: Option<&str>,
    root: &Path,
    store: &Store,
    shell: &Shell,
) -> Result<Workspace> {
    let (name, nowhere) = (name.unwrap_or("the package"), Workspace::default());
    let fetcher = Fetcher::new(&nowhere, store, shell, options.network.is_offline());
    let registry = options.place.registry.as_deref().unwrap_or(DEFAULT_REGISTRY);
    let (origin, version) = match &options.place.git {
        Some(url) => (Origin::Git { url: manifest::check_git_url(url)?, reference: reference(&options.commit)? }, None),
        None => {
            let required = manifest::check_requirement(requirement.unwrap_or("*"))?;
            let releases = fetcher.releases(registry, name)?;
            let fitting = releases.iter().filter(|release| !release.is_yanked && required.matches(&release.version));
            let newest = fitting.map(|release| release.version.clone()).max();
            (
                Origin::Registry(registry.into()),
                Some(newest.ok_or_else(|| format!("`{name}` has no version `{required}`"))?),
            )
        }
    };
    fetcher.download(&Dependency::new(name, origin), version.as_ref(), None)?.0.write(root, disk::PLAIN)?;
    let manifest = Manifest::read(&root.join(manifest::FILE_NAME))?;
    Workspace::gather(root, if version.is_some() { manifest.into_published(registry) } else { manifest })
}

fn reference(commit: &Commit) -> Checked<Reference> {
    match commit {
        Commit { branch: Some(name), .. } => Reference::check_name(name).map(Reference::Branch),
        Commit { tag: Some(name), .. } => Reference::check_name(name).map(Reference::Tag),
        Commit { rev: Some(hash), .. } => Reference::check_revision(hash).map(Reference::Revision),
        _ => Ok(Reference::Head),
    }
}

/// Copies none unless all can be.
fn copy_all(executables: &[PathBuf], folder: &Path, may_replace: bool, shell: &Shell) -> Result<()> {
    let mut copies = Vec::new();
    for executable in executables {
        let (path, bytes) = (folder.join(disk::file_name(executable)), fs::read(executable).doing("read", executable)?);
        if !may_replace && fs::read(&path).is_ok_and(|present| present != bytes) {
            return Err(
                Error::from(format!("`{}` already exists, and differs", path.display())).help("`--force` replaces it")
            );
        }
        copies.push((path, bytes));
    }
    for (path, bytes) in copies {
        disk::place_file(&path, &bytes, disk::EXECUTABLE).doing("write", &path)?;
        shell.status("Installed", &format!("`{}`", path.display()));
    }
    let real = disk::real(folder)?;
    if !runner::path_folders().iter().any(|known| disk::real(known).is_ok_and(|known| known == real)) {
        shell.report(&warning(format!("`{}` is not on the PATH", folder.display())));
    }
    Ok(())
}
