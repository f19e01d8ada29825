//! Decides which file the name of a unit means, and gives each unit its key.
//!
//! A key is the lower-case name. A package's own unit hides a standard one of that name from the package but
//! not from the standard library, so both may be in one program, and the package's gets a suffix.

use std::sync::{Arc, Mutex};

use pxx_base::{Map, nearest};
use pxx_compiler::Unavailable;

use crate::package::{Package, folder_of};

/// A reserved word, so no unit has it.
pub const ROOT_KEY: &str = "program";
const HIDING_SUFFIX: &str = "$own";
const NEVER_HIDDEN: [&str; 2] = ["system", "objpas"];

#[derive(Clone)]
pub struct Unit<'a> {
    pub key: Arc<str>,
    pub package: &'a Package,
    pub path: Arc<str>,
    /// Whether it is the user's, and not of the standard library.
    pub is_own: bool,
}

pub struct Units<'a> {
    root: Unit<'a>,
    library: &'a Package,
    /// The paths of the user's units, by key.
    own: Mutex<Map<Arc<str>, Arc<str>>>,
}

pub fn unavailable(message: String) -> Unavailable {
    Unavailable { message, help: Vec::new() }
}

impl<'a> Units<'a> {
    pub fn new(package: &'a Package, root: &str, library: &'a Package) -> Self {
        let root = Unit { key: ROOT_KEY.into(), package, path: root.into(), is_own: true };
        Units { own: Mutex::new(Map::from_iter([(root.key.clone(), root.path.clone())])), root, library }
    }

    /// `key` is one that `find` gave, or the name of a standard unit.
    pub fn get(&self, key: &Arc<str>) -> Unit<'a> {
        if let Some(path) = self.own.lock().unwrap().get(key) {
            return Unit { key: key.clone(), path: path.clone(), ..self.root };
        }
        let path = self.library.unit_paths(key).first().map_or_else(|| format!("stdlib/{key}.pas"), String::clone);
        Unit { key: key.clone(), package: self.library, path: path.into(), is_own: false }
    }

    /// The key of what `uses name`, or `uses name in 'path'`, means in `user`.
    pub fn find(&self, user: &Unit, name: &str, path: Option<&str>) -> Result<Arc<str>, Unavailable> {
        let folded = name.to_ascii_lowercase();
        let is_standard = !self.library.unit_paths(&folded).is_empty();
        if user.is_own && !NEVER_HIDDEN.contains(&folded.as_str()) {
            let key: Arc<str> =
                if is_standard { format!("{folded}{HIDING_SUFFIX}").into() } else { folded.as_str().into() };
            let found = match path {
                Some(path) => Some(self.follow(user, path)?),
                None if self.own.lock().unwrap().contains_key(&key) => return Ok(key),
                None => self.search(user, name, &folded)?,
            };
            if let Some(path) = found {
                return self.register(key, name, &path);
            }
        }
        if is_standard { Ok(folded.into()) } else { Err(self.missing(user, name)) }
    }

    fn follow(&self, user: &Unit, path: &str) -> Result<String, Unavailable> {
        user.package.tree.find(folder_of(&user.path), path).ok_or_else(|| Unavailable {
            message: format!("cannot find the file `{path}`"),
            help: vec![user.package.looked_in(&[folder_of(&user.path).into()])],
        })
    }

    /// A program may have the name of a unit that it uses, so the user's own file is passed over.
    fn search(&self, user: &Unit, name: &str, folded: &str) -> Result<Option<String>, Unavailable> {
        let package = user.package;
        let mut paths = package.unit_paths(folded).iter().filter(|path| **path != *user.path);
        match (paths.next(), paths.next().filter(|_| !package.is_ordered)) {
            (Some(first), Some(second)) => Err(self.ambiguous(name, first, second)),
            (first, _) => Ok(first.cloned()),
        }
    }

    fn register(&self, key: Arc<str>, name: &str, path: &str) -> Result<Arc<str>, Unavailable> {
        if path == &*self.root.path {
            return Ok(self.root.key.clone());
        }
        let known = self.own.lock().unwrap().entry(key.clone()).or_insert_with(|| path.into()).clone();
        let real = |path| std::fs::canonicalize(self.root.package.tree.shown(path)).ok();
        if path == &*known || real(path) == real(&known) { Ok(key) } else { Err(self.ambiguous(name, &known, path)) }
    }

    fn ambiguous(&self, name: &str, first: &str, second: &str) -> Unavailable {
        let [first, second] = [first, second].map(|path| self.root.package.tree.shown(path));
        unavailable(format!("unit `{name}` is both `{}` and `{}`", first.display(), second.display()))
    }

    fn missing(&self, user: &Unit, name: &str) -> Unavailable {
        let package = user.package;
        let places = package.looked_in(&package.unit_folders);
        let mut help =
            vec![format!("{places} and the standard library, for `{name}.pas` or `{name}.pp` in any letter case")];
        let near = nearest(name, package.unit_names().chain(self.library.unit_names()));
        help.extend(near.filter(|near| !near.eq_ignore_ascii_case(name)).map(|near| format!("did you mean `{near}`?")));
        Unavailable { message: format!("cannot find unit `{name}`"), help }
    }
}
