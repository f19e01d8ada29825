//! Finds C's headers and source files, and the files in other languages that a `uses` clause names.

use std::sync::Arc;

use pxx_compiler::{Language, Unavailable};

use super::units::{Unit, Units};
use crate::package::{C_INCLUDE_FOLDER, Package, folder_of, join};

pub struct Header<'a> {
    pub package: &'a Package,
    pub path: String,
    /// Its path, after `[PACKAGE]/` unless it is in the package of the unit that includes it.
    pub name: String,
    pub is_standard: bool,
}

fn prefix(package: &Package) -> String {
    format!("[{}]/", package.name)
}

/// Without the steps that `..` undoes, so that a file has one name however it is reached.
fn shortest(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split('/') {
        match (step, steps.last()) {
            ("..", Some(&last)) if last != ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// As a C compiler on Linux finds it: in exactly this letter case.
fn find_exactly(package: &Package, folder: &str, name: &str) -> Option<String> {
    let path = package.tree.find(folder, name).filter(|path| path.rsplit('/').next() == name.rsplit('/').next())?;
    Some(shortest(&path)).filter(|path| package.tree.is_file(path))
}

impl<'a> Units<'a> {
    /// As the `from` of a search, this leads to the folder `stdlib`.
    pub fn library_folder(&self) -> String {
        prefix(self.library) + "stdlib/"
    }

    /// Beside `from`, then in the include folders of the user's package and its dependencies, then in the C library.
    pub fn find_c_header(&self, user: &Unit<'a>, name: &str, from: Option<&str>) -> Result<Header<'a>, String> {
        let packages = || self.visible(user).chain([self.library]);
        let beside = from.map(|from| {
            let elsewhere = packages().find_map(|package| Some((package, from.strip_prefix(&prefix(package))?)));
            elsewhere.unwrap_or((user.package, from))
        });
        let listed =
            packages().flat_map(|package| package.c_includes.iter().map(move |folder| (package, folder.as_str())));
        let places: Vec<_> =
            beside.map(|(package, path)| (package, folder_of(path))).into_iter().chain(listed).collect();
        let found = places.iter().find_map(|&(package, folder)| Some((package, find_exactly(package, folder, name)?)));
        let Some((package, path)) = found else {
            let own = places.iter().filter(|(package, _)| !std::ptr::eq(*package, self.library));
            let own: String =
                own.map(|(package, folder)| format!("`{}` and ", package.tree.shown(folder).display())).collect();
            return Err(format!("looked in {own}pxx's C library; `-I` and the manifest's `includes` add folders"));
        };
        let name = if std::ptr::eq(package, user.package) { path.clone() } else { prefix(package) + &path };
        Ok(Header { package, path, name, is_standard: std::ptr::eq(package, self.library) })
    }

    /// The key of a C source file, which is not a name that `uses` could have.
    pub fn add_c_file(&self, package: &'a Package, path: &str) -> Result<Arc<str>, Unavailable> {
        let path = shortest(path);
        self.register(
            &path,
            Unit { key: join(&package.name, &path).into(), package, path: path.as_str().into(), is_own: true },
        )
    }

    /// Those that the packages list, which every program is linked with.
    pub fn listed_c_files(&self) -> Vec<Arc<str>> {
        let listed =
            self.packages.iter().rev().flat_map(|package| package.c_files.iter().map(move |path| (package, path)));
        listed
            .filter_map(|(package, path)| self.add_c_file(package, path).ok())
            .filter(|key| *key != self.root.key)
            .collect()
    }

    /// The last resort of `uses`, so that no stray file hides a Pascal unit.
    pub fn find_foreign(&self, user: &Unit<'a>, name: &str) -> Option<Result<Arc<str>, Unavailable>> {
        let files = Language::FOREIGN_UNITS.map(|extension| format!("{name}.{extension}"));
        let in_package = |package: &'a Package| {
            let mut folders = package.unit_folders.iter().flatten().chain(&package.c_includes);
            let path = folders.find_map(|folder| files.iter().find_map(|file| package.tree.find(folder, file)))?;
            Some(self.register(name, Unit { key: name.into(), package, path: path.into(), is_own: true }))
        };
        let standard = || find_exactly(self.library, C_INCLUDE_FOLDER, &files[0]).map(|_| Ok(files[0].as_str().into()));
        self.visible(user).find_map(in_package).or_else(standard)
    }
}
