//! Decides which file the name of a unit means, and gives each unit its key.
//!
//! A key is the lower-case name, so a program has one unit of a name among all its packages. Such a unit hides a
//! standard one of that name from its package and that package's users, but not from the standard library. Both
//! may then be in one program, and the package's gets a suffix.

use std::sync::{Arc, Mutex};

use pxx_base::{Map, nearest};
use pxx_compiler::{Language, Unavailable};

use crate::package::{C_INCLUDE_FOLDER, Package, folder_of, join};

/// A reserved word, so no unit has it.
pub const ROOT_KEY: &str = "program";
const HIDING_SUFFIX: &str = "$own";
const NEVER_HIDDEN: [&str; 2] = ["system", "objpas"];

#[derive(Clone)]
pub struct Unit<'a> {
    pub key: Arc<str>,
    pub package: &'a Package,
    pub path: Arc<str>,
    /// Whether it is the user's or a dependency's, and not of the standard library.
    pub is_own: bool,
}

pub struct Units<'a> {
    pub root: Unit<'a>,
    pub(super) packages: &'a [Package],
    pub(super) library: &'a Package,
    /// Those that are not standard, by key.
    own: Mutex<Map<Arc<str>, Place>>,
}

/// A package by its number, and a path in it.
type Place = (usize, Arc<str>);

pub fn unavailable(message: String) -> Unavailable {
    Unavailable { message, help: Vec::new() }
}

impl Unit<'_> {
    fn shares_package(&self, other: &Unit) -> bool {
        std::ptr::eq(self.package, other.package)
    }

    fn is_same_file(&self, other: &Unit) -> bool {
        let real = |unit: &Unit| std::fs::canonicalize(unit.package.tree.shown(&unit.path)).ok();
        self.shares_package(other) && (self.path == other.path || real(self) == real(other))
    }
}

impl<'a> Units<'a> {
    /// `root` is a file of the first package.
    pub fn new(packages: &'a [Package], root: &str, library: &'a Package) -> Self {
        let root = Unit { key: ROOT_KEY.into(), package: &packages[0], path: root.into(), is_own: true };
        Units { own: Mutex::new(Map::from_iter([(root.key.clone(), (0, root.path.clone()))])), root, packages, library }
    }

    fn get_own(&self, key: &Arc<str>) -> Option<Unit<'a>> {
        let (package, path) = self.own.lock().unwrap().get(key)?.clone();
        Some(Unit { key: key.clone(), package: &self.packages[package], path, is_own: true })
    }

    /// `key` is one that `find` gave, or the name of a standard unit.
    pub fn get(&self, key: &Arc<str>) -> Unit<'a> {
        if let Some(unit) = self.get_own(key) {
            return unit;
        }
        let path = match Language::of(key) {
            Language::C => join(folder_of(C_INCLUDE_FOLDER), key),
            Language::CHeader => join(C_INCLUDE_FOLDER, key),
            _ => self.library.unit_files(key).first().map_or_else(|| format!("stdlib/{key}.pas"), |it| it.path.clone()),
        };
        Unit { key: key.clone(), package: self.library, path: path.into(), is_own: false }
    }

    /// The key of what `uses name`, or `uses name in 'path'`, means in `user`.
    pub fn find(&self, user: &Unit<'a>, name: &str, path: Option<&str>) -> Result<Arc<str>, Unavailable> {
        if let Some(path) = path.filter(|&path| path == name && matches!(Language::of(path), Language::C)) {
            let own = || self.add_c_file(user.package, &self.follow(user, path, path.into())?.path);
            return if user.is_own { own() } else { Ok(path.into()) };
        }
        let folded = name.to_ascii_lowercase();
        let is_standard = !self.library.unit_files(&folded).is_empty();
        if user.is_own && !NEVER_HIDDEN.contains(&folded.as_str()) {
            let key: Arc<str> =
                if is_standard { format!("{folded}{HIDING_SUFFIX}").into() } else { folded.as_str().into() };
            let found = match path {
                Some(path) => Some(self.follow(user, path, key)?),
                None if self.get_own(&key).is_some_and(|known| known.shares_package(user)) => {
                    return Ok(key);
                }
                None => self.search(user, name, &folded, key)?,
            };
            if let Some(unit) = found {
                return self.register(name, unit);
            }
        }
        if is_standard {
            return Ok(folded.into());
        }
        self.find_foreign(user, &folded).unwrap_or_else(|| Err(self.missing(user, name)))
    }

    pub(super) fn visible(&self, user: &Unit<'a>) -> impl Iterator<Item = &'a Package> {
        user.package.visible.iter().map(|&index| &self.packages[index])
    }

    fn follow(&self, user: &Unit<'a>, path: &str, key: Arc<str>) -> Result<Unit<'a>, Unavailable> {
        let found = user.package.tree.find(folder_of(&user.path), path).ok_or_else(|| Unavailable {
            message: format!("cannot find the file `{path}`"),
            help: vec![user.package.looked_in(&[folder_of(&user.path).into()])],
        })?;
        Ok(Unit { key, path: found.into(), ..*user })
    }

    /// A program may have the name of a unit that it uses, so the user's own file is passed over.
    fn search(
        &self,
        user: &Unit<'a>,
        name: &str,
        folded: &str,
        key: Arc<str>,
    ) -> Result<Option<Unit<'a>>, Unavailable> {
        let mut found = Vec::new();
        for package in self.visible(user) {
            let is_user = |path: &str| std::ptr::eq(package, user.package) && path == &*user.path;
            let mut files = package.unit_files(folded).iter().filter(|file| !is_user(&file.path));
            let Some(first) = files.next() else { continue };
            let rival = files.find(|file| file.group == first.group && folder_of(&file.path) != folder_of(&first.path));
            let unit = |path: &str| Unit { key: key.clone(), package, path: path.into(), is_own: true };
            found.extend([first].into_iter().chain(rival).map(|file| unit(&file.path)));
        }
        match &found[..] {
            [first, second, ..] => Err(ambiguous(name, [first, second])),
            _ => Ok(found.pop()),
        }
    }

    pub(super) fn register(&self, name: &str, unit: Unit<'a>) -> Result<Arc<str>, Unavailable> {
        if unit.shares_package(&self.root) && unit.path == self.root.path {
            return Ok(self.root.key.clone());
        }
        self.own
            .lock()
            .unwrap()
            .entry(unit.key.clone())
            .or_insert_with(|| (unit.package.visible[0], unit.path.clone()));
        let known = self.get(&unit.key);
        if unit.is_same_file(&known) { Ok(unit.key) } else { Err(ambiguous(name, [&known, &unit])) }
    }

    fn missing(&self, user: &Unit<'a>, name: &str) -> Unavailable {
        let mut places = user.package.looked_in(&user.package.unit_folders.concat());
        places.extend(self.visible(user).skip(1).map(|package| format!(", the package `{}`", package.name)));
        let mut help =
            vec![format!("{places} and the standard library, for `{name}.pas` or `{name}.pp` in any letter case")];
        let near = nearest(name, self.visible(user).chain([self.library]).flat_map(Package::unit_names));
        help.extend(near.filter(|near| !near.eq_ignore_ascii_case(name)).map(|near| format!("did you mean `{near}`?")));
        let mut others = self.packages.iter().filter(|package| user.is_own && !std::ptr::eq(*package, user.package));
        if let Some(other) = others.find(|package| !package.unit_files(&name.to_ascii_lowercase()).is_empty()) {
            help.push(format!("`{}` has it, but `{}` does not depend on that", other.name, user.package.name));
        }
        Unavailable { message: format!("cannot find unit `{name}`"), help }
    }
}

fn ambiguous(name: &str, mut units: [&Unit; 2]) -> Unavailable {
    units.sort_by_key(|unit| &unit.package.name);
    let [first, second] = units.map(|unit| unit.package.tree.shown(&unit.path).display().to_string());
    let both = format!("both `{first}` and `{second}`");
    if units[0].shares_package(units[1]) {
        return unavailable(format!("unit `{name}` is {both}"));
    }
    let [first, second] = units.map(|unit| &unit.package.name);
    let message = format!("the packages `{first}` and `{second}` both offer a unit `{name}`");
    Unavailable { message, help: vec![format!("it is {both}")] }
}
