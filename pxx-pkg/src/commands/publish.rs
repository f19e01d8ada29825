//! `pxx publish`: packs a package, checks that the archive alone compiles, and adds it to a registry.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use semver::VersionReq;

use crate::build::{Choices, Goal, Session};
use crate::cli::{Network, Publish};
use crate::digest::Digest;
use crate::disk;
use crate::error::{Error, Result};
use crate::manifest::{self, Manifest, Origin, Role};
use crate::project::{Destination, Project};
use crate::resolve::{at_entry, lock};
use crate::shell::Shell;
use crate::source::files::Files;
use crate::source::registry::{Registry, Release};
use crate::source::{VENDOR_FOLDER, archive};
use crate::store::Store;
use crate::toolchain::PIN_FILE;
use crate::workspace::{Member, TARGET_FOLDER, Workspace};

const NEVER_PUBLISHED: [&str; 4] = [TARGET_FOLDER, VENDOR_FOLDER, lock::FILE_NAME, PIN_FILE];

pub fn publish(options: &Publish, shell: &Shell) -> Result<()> {
    let workspace = Workspace::find(options.location.manifest_path.as_deref(), shell)?;
    let member = &workspace.members[workspace.select_one(options.package.as_ref())?];
    let (name, version) = member.manifest.identity.clone().expect("a member is a package");
    let registry = Registry::named(&options.registry, &workspace.manifest, &workspace.root)?;
    let (dependencies, files) = (requirements(&member.manifest, &options.registry)?, gather(member)?);
    if !options.no_verify {
        check_compiles(&files, member, &workspace, &options.registry, shell)?;
    }
    if options.dry_run {
        files.0.keys().for_each(|path| shell.print_line(path));
        return Ok(());
    }
    let bytes = archive::pack(&files, &format!("{name}-{version}"), 0);
    let release = Release { version, sha256: Digest::of(&bytes), size: files.size(), dependencies, is_yanked: false };
    registry.publish(&name, &release, &bytes)?;
    shell.status("Published", &format!("{name} v{} to `{}`", release.version, registry.site));
    Ok(())
}

fn requirements(manifest: &Manifest, registry: &str) -> Result<Vec<(String, VersionReq)>> {
    let mut all = BTreeMap::<String, VersionReq>::new();
    for entry in manifest.dependencies.iter().filter(|entry| !entry.is_development) {
        let is_elsewhere = matches!(&entry.origin, Origin::Registry(other) if other != registry);
        let Some(requirement) = entry.requirement.as_ref().filter(|_| !is_elsewhere) else {
            let error = Error::from(format!("`{}` needs a `version` in the registry `{registry}`", entry.name));
            let error = error.help("a published package gets its dependencies from the registry that it is in");
            return Err(at_entry(error, entry));
        };
        all.entry(entry.name.clone()).or_default().comparators.extend_from_slice(&requirement.comparators);
    }
    Ok(all.into_iter().collect())
}

/// All but what is hidden, excluded, ignored by git, or another package.
fn gather(member: &Member) -> Result<Files> {
    let mut git = Command::new("git");
    git.args(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
    let ignored = git.current_dir(member.root.join(".")).output().map(|output| output.stdout).unwrap_or_default();
    let ignored = String::from_utf8_lossy(&ignored);
    let mut left_out: Vec<_> =
        ignored.split('\0').map(|path| path.trim_end_matches('/')).chain(NEVER_PUBLISHED).collect();
    left_out.extend(member.manifest.exclude.iter().map(String::as_str));
    Files::read(&member.root, |path| {
        let is_package = || member.root.join(path).join(manifest::FILE_NAME).exists();
        !disk::file_name(Path::new(path)).starts_with('.') && !left_out.contains(&path) && !is_package()
    })
}

fn check_compiles(files: &Files, member: &Member, workspace: &Workspace, registry: &str, shell: &Shell) -> Result<()> {
    let scratch = disk::scratch_folder()?;
    let root = scratch.path().join(member.name());
    files.write(&root, disk::PLAIN)?;
    let mut manifest = member.manifest.clone().into_published(registry);
    for (name, place) in &workspace.manifest.registries {
        let place = if place.contains("://") {
            place.clone()
        } else {
            disk::real(&workspace.root)?.join(place).display().to_string()
        };
        manifest.registries.insert(name.clone(), place);
    }
    let alone = Workspace::gather(&root, manifest)?;
    Session::new(shell, Store::open()?, Choices::default())?.conduct(|session| {
        let project = Project::resolve(session, &alone, Network::default(), "debug")?;
        let job = project.jobs(&[0], &[Destination::host()])?[0];
        job.build_library(Goal::Check)?;
        job.programs(Role::Bin).iter().try_for_each(|program| job.build_program(program, Goal::Check))
    })
}
