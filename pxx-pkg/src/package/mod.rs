//! A package: a tree of Pascal sources, the options that they are compiled with, and where units and include
//! files are looked for. Paths are relative to the package's root, so that no output depends on where it is.

mod language;
mod tree;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::OnceLock;

use pxx_compiler::Target;

pub use language::{Language, LanguageFlag};
pub use tree::{File, Tree, folder_of, join};

const UNIT_EXTENSIONS: [&str; 2] = ["pp", "pas"];
const INCLUDE_EXTENSIONS: [&str; 4] = ["", ".inc", ".pp", ".pas"];

pub struct Package {
    pub name: String,
    pub tree: Tree,
    pub language: Language,
    pub unit_folders: Vec<String>,
    pub include_folders: Vec<String>,
    /// Whether the order of `unit_folders` was chosen, so that an earlier unit may hide a later one.
    pub is_ordered: bool,
    /// By lower-case name.
    units: OnceLock<BTreeMap<String, Vec<String>>>,
}

impl Package {
    pub fn new(name: &str, tree: Tree, language: Language, unit_folders: Vec<String>) -> Package {
        let units = OnceLock::new();
        Package { name: name.into(), tree, language, unit_folders, include_folders: vec![], is_ordered: true, units }
    }

    /// The standard library and the target's sysroots. `PXX_LIBRARY` names a checkout to read them from instead.
    pub fn standard(target: &Target, language: Language) -> Package {
        let checkout = std::env::var_os("PXX_LIBRARY").filter(|path| !path.is_empty());
        let tree = checkout.map_or_else(Tree::embedded, |path| Tree::on_disk(PathBuf::from(path)));
        let sysroots: Vec<String> = target.sysroots.iter().map(|&folder| folder.into()).collect();
        let mut unit_folders = sysroots.clone();
        unit_folders.push("stdlib".into());
        let names = tree.list("stdlib");
        unit_folders.extend(names.iter().filter(|name| !name.contains('.')).map(|name| join("stdlib", name)));
        Package { include_folders: sysroots, ..Package::new("stdlib", tree, language, unit_folders) }
    }

    fn units(&self) -> &BTreeMap<String, Vec<String>> {
        self.units.get_or_init(|| {
            let mut units = BTreeMap::<_, Vec<_>>::new();
            for folder in &self.unit_folders {
                let names = self.tree.list(folder);
                for wanted in UNIT_EXTENSIONS {
                    let parts = names.iter().filter_map(|name| Some((name, name.rsplit_once('.')?)));
                    for (name, (stem, _)) in parts.filter(|(_, (_, extension))| extension.eq_ignore_ascii_case(wanted))
                    {
                        units.entry(stem.to_ascii_lowercase()).or_default().push(join(folder, name));
                    }
                }
            }
            units
        })
    }

    /// The files that could be the unit with this lower-case name, in the order of the search.
    pub fn unit_paths(&self, name: &str) -> &[String] {
        self.units().get(name).map_or(&[], Vec::as_slice)
    }

    pub fn unit_names(&self) -> impl Iterator<Item = &str> {
        self.units().keys().map(String::as_str)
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
