//! A package: a tree of Pascal sources, the options that they are compiled with, and where units and include
//! files are looked for. Paths are relative to the package's root, so that no output depends on where it is.

mod language;
mod tree;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use pxx_compiler::Target;

pub use language::{Language, LanguageFlag};
pub use tree::{File, Tree, folder_of, join, stem_with};

pub const STANDARD_NAME: &str = "stdlib";
pub const C_INCLUDE_FOLDER: &str = "stdlib/c/include";
pub const UNIT_EXTENSIONS: [&str; 2] = ["pp", "pas"];
pub const PROGRAM_EXTENSIONS: [&str; 5] = ["pas", "pp", "lpr", "dpr", "c"];
const INCLUDE_EXTENSIONS: [&str; 4] = ["", ".inc", ".pp", ".pas"];

#[derive(Default)]
pub struct Package {
    pub name: String,
    /// What is shown when its first unit is compiled.
    pub title: Option<String>,
    pub tree: Arc<Tree>,
    pub language: Language,
    /// A unit of an earlier group hides one of a later. Within a group no order was chosen, so none can.
    pub unit_folders: Vec<Vec<String>>,
    pub include_folders: Vec<String>,
    /// Where objects and libraries are looked for, from the working directory.
    pub link_folders: Vec<std::path::PathBuf>,
    /// Where `#include` looks, also in the packages that depend on this.
    pub c_includes: Vec<String>,
    /// Those that are compiled and linked without being named by any source.
    pub c_files: Vec<String>,
    /// Files that are not units, whatever their names.
    pub programs: Vec<String>,
    /// The packages of the build whose units it may use, itself first.
    pub visible: Vec<usize>,
    pub shows_warnings: bool,
    /// By lower-case name.
    units: OnceLock<BTreeMap<String, Vec<UnitFile>>>,
}

pub struct UnitFile {
    pub path: String,
    pub group: usize,
}

impl Package {
    pub fn new(name: &str, tree: Arc<Tree>, language: Language, unit_folders: Vec<Vec<String>>) -> Package {
        Package { name: name.into(), tree, language, unit_folders, ..Package::default() }
    }

    /// The standard library and the target's sysroots.
    pub fn standard(tree: Arc<Tree>, target: &Target, language: Language) -> Package {
        let sysroots: Vec<String> = target.sysroots.iter().map(|&folder| folder.into()).collect();
        let mut folders = sysroots.clone();
        folders.push("stdlib".into());
        folders.extend(tree.list("stdlib").iter().filter(|name| !name.contains('.')).map(|name| join("stdlib", name)));
        Package {
            include_folders: sysroots,
            c_includes: vec![C_INCLUDE_FOLDER.into()],
            ..Package::new(STANDARD_NAME, tree, language, vec![folders])
        }
    }

    fn units(&self) -> &BTreeMap<String, Vec<UnitFile>> {
        self.units.get_or_init(|| {
            let mut units = BTreeMap::<_, Vec<_>>::new();
            for (group, folders) in self.unit_folders.iter().enumerate() {
                for (folder, extension) in folders.iter().flat_map(|folder| UNIT_EXTENSIONS.map(|it| (folder, it))) {
                    for name in self.tree.list(folder).iter() {
                        let Some(stem) = stem_with(name, &[extension]) else { continue };
                        let path = join(folder, name);
                        if !self.programs.contains(&path) {
                            units.entry(stem.to_ascii_lowercase()).or_default().push(UnitFile { path, group });
                        }
                    }
                }
            }
            units
        })
    }

    /// The files that could be the unit with this lower-case name, in the order of the search.
    pub fn unit_files(&self, name: &str) -> &[UnitFile] {
        self.units().get(name).map_or(&[], Vec::as_slice)
    }

    pub fn unit_names(&self) -> impl Iterator<Item = &str> {
        self.units().keys().map(String::as_str)
    }

    /// The names and paths of the files that are units indeed, and not programs or include files.
    pub fn true_units(&self) -> impl Iterator<Item = (&str, &str)> {
        let first = self.units().iter().map(|(name, files)| (name.as_str(), files[0].path.as_str()));
        first.filter(|(name, path)| !name.starts_with('.') && self.tree.is_unit(path))
    }

    /// Finds `{$include name}` in the file `from` of the unit at `unit`. The error lists the folders searched.
    pub fn find_include(&self, name: &str, from: &str, unit: &str, directories: &[String]) -> Result<String, String> {
        let mut folders = vec![folder_of(from).to_owned()];
        folders.extend(directories.iter().filter_map(|directory| self.tree.find(folder_of(unit), directory)));
        for folder in [folder_of(unit)].into_iter().chain(self.include_folders.iter().map(String::as_str)) {
            if !folders.iter().any(|known| known == folder) {
                folders.push(folder.into());
            }
        }
        let in_any_folder = |extension| {
            let name = format!("{name}{extension}");
            folders.iter().find_map(|folder| self.tree.find(folder, &name).filter(|path| self.tree.is_file(path)))
        };
        INCLUDE_EXTENSIONS.into_iter().find_map(in_any_folder).ok_or_else(|| self.looked_in(&folders))
    }

    pub fn looked_in(&self, folders: &[String]) -> String {
        let quoted: Vec<_> = folders.iter().map(|folder| format!("`{}`", self.tree.shown(folder).display())).collect();
        format!("looked in {}", quoted.join(", "))
    }
}
