//! `pxx init`: writes a manifest for code that has none, and changes nothing else.

use std::collections::BTreeMap;
use std::path::Path;

use super::new;
use crate::disk;
use crate::document::{line, list_line};
use crate::error::{Error, Result, warning};
use crate::manifest::lazarus::Description;
use crate::manifest::{self, Role};
use crate::package::{PROGRAM_EXTENSIONS, Tree, UNIT_EXTENSIONS, join, stem_with};
use crate::shell::Shell;
use crate::workspace::assemble::source_folders;
use crate::workspace::programs;

/// In the order in which a folder's are preferred.
const PROJECT_EXTENSIONS: [&str; 3] = ["lpi", "dpr", "lpk"];

pub fn adopt(path: Option<&Path>, name: Option<&str>, shell: &Shell) -> Result<()> {
    let path = path.unwrap_or(Path::new(""));
    let (folder, file) = if path.is_file() { (disk::parent(path), Some(disk::file_name(path))) } else { (path, None) };
    let (real, tree) = (disk::real(folder)?, Tree::on_disk(folder.into()));
    if tree.is_file(manifest::FILE_NAME) {
        return Err(format!("`{}` already exists", tree.shown(manifest::FILE_NAME).display()).into());
    }
    let file = file.map_or_else(|| project_file(&tree), |file| Ok(Some(file)))?;
    let is_not_project =
        || Error::usage(format!("`{}` is not a folder, or an .lpi, .lpk or .dpr file", path.display()));
    let stem =
        file.as_deref().map(|file| stem_with(file, &PROJECT_EXTENSIONS).ok_or_else(is_not_project)).transpose()?;
    let name = name.map_or_else(|| as_name(stem.unwrap_or(&disk::file_name(&real))), String::from);
    let name = manifest::check_name(&name).map_err(|message| Error::usage(message).help("give one with `--name`"))?;
    let (found, programs) = match &file {
        None => scan(&tree, shell),
        Some(file) if stem_with(file, &["dpr"]).is_some() => {
            (Description { mode: Some("delphi".into()), ..scan(&tree, shell).0 }, vec![file.clone()])
        }
        Some(file) => read_lazarus(&tree, file, shell)?,
    };
    if found.sources.is_empty() && programs.is_empty() {
        new::write_main_program(folder)?;
    }
    let version = found.version.as_ref().map_or("0.1.0".into(), ToString::to_string);
    new::write_manifest(folder, &name, &version, &manifest_keys(&found, &programs), shell)
}

fn as_name(text: &str) -> String {
    text.replace(|letter| !manifest::is_name_letter(letter), "-").trim_matches('-').into()
}

fn project_file(tree: &Tree) -> Result<Option<String>> {
    let names = tree.list("");
    for extension in PROJECT_EXTENSIONS {
        match names.iter().filter(|name| stem_with(name, &[extension]).is_some()).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return Ok(Some(only.clone())),
            [first, second, ..] => {
                let error = Error::usage(format!("there are several projects here, such as `{first}` and `{second}`"));
                return Err(error.help("name one, as in `pxx init FILE`"));
            }
        }
    }
    Ok(None)
}

fn read_lazarus(tree: &Tree, file: &str, shell: &Shell) -> Result<(Description, Vec<String>)> {
    let mut found = Description::read(&tree.shown(""), file)?;
    found.keep_folders(|folder| tree.find("", folder).is_some());
    for option in &found.left_out {
        shell.report(&warning(format!("`{option}` of `{file}` means nothing to pxx, and is left out")));
    }
    for package in &found.required_packages {
        let report = warning(format!("`{file}` requires the package `{package}`"));
        shell.report(
            &report.help("if the standard library lacks its units, `pxx add NAME --path FOLDER --lpk FILE` adds it"),
        );
    }
    let main = found.files.first().filter(|_| stem_with(file, &["lpi"]).is_some()).cloned();
    Ok((found, Vec::from_iter(main)))
}

/// The folders that have units or include files, and the programs. Tests and examples are found by their place.
fn scan(tree: &Tree, shell: &Shell) -> (Description, Vec<String>) {
    let (mut found, mut mains, mut units) = (Description::default(), Vec::new(), BTreeMap::new());
    let left_out = [Role::Test, Role::Example].map(|role| programs::folder(role).to_owned());
    for folder in source_folders(&tree.shown(""), "", &left_out) {
        let names = tree.list(&folder);
        for (name, path) in names.iter().map(|name| (name, join(&folder, name))) {
            if let Some(stem) = stem_with(name, &UNIT_EXTENSIONS).filter(|_| tree.is_unit(&path)) {
                found.sources.push(folder.clone());
                let first = units.entry(stem.to_ascii_lowercase()).or_insert(path.clone());
                if *first != path {
                    shell.report(&warning(format!("`{first}` hides `{path}`; to change that, edit `sources`")));
                }
            } else if stem_with(name, &PROGRAM_EXTENSIONS).is_some() && is_program(&tree.peek(&path)) {
                mains.push(path);
            }
        }
        if found.sources.last() != Some(&folder) && names.iter().any(|name| stem_with(name, &["inc"]).is_some()) {
            found.includes.push(folder);
        }
    }
    found.sources.dedup();
    (found, mains)
}

/// A program needs no heading, but only a whole module ends in `end.`.
fn is_program(text: &[u8]) -> bool {
    let first = pxx_compiler::words(text).next().unwrap_or_default();
    let is_whole = text.trim_ascii_end().to_ascii_lowercase().ends_with(b"end.");
    first.eq_ignore_ascii_case("program")
        || is_whole && !["unit", "library"].iter().any(|it| first.eq_ignore_ascii_case(it))
}

fn manifest_keys(found: &Description, mains: &[String]) -> String {
    let mut text = found.mode.as_ref().map(|mode| line("mode", mode)).unwrap_or_default();
    let lists = [
        ("defines", &found.defines),
        ("flags", &found.flags),
        ("sources", &found.sources),
        ("includes", &found.includes),
    ];
    for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        text += &list_line(
            key,
            &list.iter().map(|item| if item.is_empty() { ".".into() } else { item.clone() }).collect::<Vec<_>>(),
        );
    }
    let stem = |path: &String| Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    for path in mains.iter().filter(|path| *path != "src/main.pas") {
        let is_unique = mains.iter().filter(|other| stem(other) == stem(path)).count() == 1;
        let name = found.executable.clone().unwrap_or(if is_unique { stem(path) } else { path.clone() });
        text += &format!("\n[[bin]]\n{}{}", line("name", as_name(&name)), line("path", path));
    }
    text
}
