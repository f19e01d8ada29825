//! The programs of a package: those that its manifest lists, and those that are found by their place.

use crate::manifest::{Program, Role};
use crate::package::{PROGRAM_EXTENSIONS, Tree, join, stem_with};
use crate::resolve::Node;

pub const SOURCE_FOLDER: &str = "src";
const MAIN: &str = "main";

/// The folder whose files, and whose folders' `main` files, are programs.
pub fn folder(role: Role) -> &'static str {
    ["src/bin", "examples", "tests"][role as usize]
}

pub fn find(node: &Node, role: Role) -> Vec<Program> {
    let tree = &node.tree;
    let listed = node.manifest.programs.iter().filter(|program| program.role == role);
    let spelled = |program: &Program| tree.find("", &program.path).unwrap_or(program.path.clone());
    let mut programs: Vec<_> = listed.map(|program| Program { path: spelled(program), ..program.clone() }).collect();
    if node.is_foreign {
        return programs;
    }
    let main = main_file(tree, SOURCE_FOLDER).filter(|_| role == Role::Bin);
    let mut found = Vec::from_iter(main.map(|path| (node.name.clone(), path)));
    if let Some(folder) = tree.find("", folder(role)) {
        for name in tree.list(&folder).iter().filter(|name| !name.starts_with('.')) {
            let path = join(&folder, name);
            found.extend(match stem_with(name, &PROGRAM_EXTENSIONS) {
                Some(stem) => Some((stem.to_owned(), path)),
                None => main_file(tree, &path).map(|path| (name.clone(), path)),
            });
        }
    }
    for (name, path) in found {
        if !programs.iter().any(|known| known.name == name || known.path == path) && !tree.is_unit(&path) {
            programs.push(Program { role, name, path, timeout: None });
        }
    }
    programs
}

fn main_file(tree: &Tree, folder: &str) -> Option<String> {
    let folder = tree.find("", folder)?;
    // Elsewhere a Rust, NilPy or Zig file is more likely a module than a program of the package.
    PROGRAM_EXTENSIONS
        .iter()
        .chain(&["rs", "npy", "py", "zig"])
        .find_map(|extension| tree.find(&folder, &format!("{MAIN}.{extension}")))
}
