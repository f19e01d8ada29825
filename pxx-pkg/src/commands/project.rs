//! The commands that work on a folder with a manifest.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use pxx_compiler::{Report, Settings};
use walkdir::WalkDir;

use crate::build::{self, Goal};
use crate::cli::{Location, PascalOptions, ProjectOptions};
use crate::error::{IoContext, Result};
use crate::manifest::{self, Manifest};
use crate::package::{Package, Tree};
use crate::shell::Shell;

pub const MAIN_FILE: &str = "src/main.pas";
const SOURCE_FOLDER: &str = "src";
const TARGET_FOLDER: &str = "target";

pub struct Project<'a> {
    /// From the working directory.
    root: PathBuf,
    manifest: Manifest,
    shell: &'a Shell,
}

impl<'a> Project<'a> {
    pub fn find(location: &Location, shell: &'a Shell) -> Result<Self> {
        let path = location.manifest_path.clone().map_or_else(nearest_manifest, Ok)?;
        let manifest = Manifest::read(&path)?;
        manifest.warnings.iter().for_each(|warning| shell.report(warning));
        Ok(Project { root: path.parent().map(Path::to_owned).unwrap_or_default(), manifest, shell })
    }

    /// Returns the executable.
    pub fn build(&self, options: &ProjectOptions, pascal: &PascalOptions) -> Result<PathBuf> {
        let mut folder = self.root.join(TARGET_FOLDER);
        folder.extend(options.build.target.as_deref().into_iter().chain([profile(options)]));
        let executable = folder.join(&self.manifest.name);
        self.reach(Goal::Program(executable.clone()), "Compiling", options, pascal)?;
        Ok(executable)
    }

    pub fn check(&self, options: &ProjectOptions, pascal: &PascalOptions) -> Result<()> {
        self.reach(Goal::Check, "Checking", options, pascal)
    }

    pub fn clean(&self) -> Result<()> {
        let folder = self.root.join(TARGET_FOLDER);
        match fs::remove_dir_all(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            removed => {
                removed.doing("remove", &folder)?;
                self.shell.status("Removed", &format!("`{}`", folder.display()));
            }
        }
        Ok(())
    }

    fn reach(&self, goal: Goal, verb: &str, options: &ProjectOptions, pascal: &PascalOptions) -> Result<()> {
        let Manifest { name, version, language, .. } = &self.manifest;
        let mut package = Package::new(name, Tree::on_disk(self.root.clone()), language.clone(), self.source_folders());
        package.include_folders = package.unit_folders.clone();
        package.is_ordered = false;
        let main = package.tree.find("", MAIN_FILE).unwrap_or(MAIN_FILE.into());
        let defaults =
            Settings { level: if options.release { 2 } else { 0 }, debug_info: !options.release, listing: false };
        let plan = super::plan(package, main, goal, defaults, (&options.build, pascal))?;
        build::run(plan, self.shell, &|| self.shell.status(verb, &format!("{name} v{version}")))?;
        let seconds = self.shell.started.elapsed().as_secs_f64();
        self.shell.status("Finished", &format!("{} profile in {seconds:.2}s", profile(options)));
        Ok(())
    }

    /// `src` and every folder below it that is not hidden.
    fn source_folders(&self) -> Vec<String> {
        let walk = WalkDir::new(self.root.join(SOURCE_FOLDER)).follow_links(true).into_iter();
        let entries = walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).flatten();
        let relative = |path: &Path| Some(path.strip_prefix(&self.root).ok()?.to_str()?.to_owned());
        let mut folders: Vec<_> =
            entries.filter(|entry| entry.file_type().is_dir()).filter_map(|entry| relative(entry.path())).collect();
        folders.sort();
        folders
    }
}

fn profile(options: &ProjectOptions) -> &'static str {
    if options.release { "release" } else { "debug" }
}

fn nearest_manifest() -> Result<PathBuf> {
    let here = env::current_dir().doing("find", Path::new("."))?;
    let levels = here.ancestors().position(|folder| folder.join(manifest::FILE_NAME).is_file()).ok_or_else(|| {
        Report::error(format!("there is no `{}` in `{}` or any folder above it", manifest::FILE_NAME, here.display()))
            .help("`pxx new NAME` creates a project, and `pxx FILE.pas` compiles one file")
    })?;
    Ok(std::iter::repeat_n("..", levels).chain([manifest::FILE_NAME]).collect())
}
