//! Reads the folders, mode and defines of a Lazarus package (`.lpk`) or project (`.lpi`).

use std::path::Path;

use roxmltree::Node;
use semver::Version;

use super::Layout;
use super::layout::check_flag;
use crate::error::{IoContext, Result, cannot};
use crate::package::{Language, folder_of, join};

const SWITCHES: [(&str, &str); 4] = [
    ("Parsing/SyntaxOptions/IncludeAssertionCode", "-Sa"),
    ("CodeGeneration/Checks/IOChecks", "-Ci"),
    ("CodeGeneration/Checks/RangeChecks", "-Cr"),
    ("CodeGeneration/Checks/OverflowChecks", "-Co"),
];
const OWN_FOLDER: [&str; 2] = ["$(PkgDir)", "$(ProjPath)"];

/// Paths start from the folder that was given with the file.
#[derive(Default)]
pub struct Description {
    pub version: Option<Version>,
    /// A project's main program is the first.
    pub files: Vec<String>,
    pub executable: Option<String>,
    pub sources: Vec<String>,
    pub includes: Vec<String>,
    pub mode: Option<String>,
    pub defines: Vec<String>,
    pub flags: Vec<String>,
    pub required_packages: Vec<String>,
    /// Paths and options that mean nothing to pxx.
    pub left_out: Vec<String>,
}

fn descend<'a>(node: Node<'a, 'a>, path: &str) -> Option<Node<'a, 'a>> {
    path.split('/').try_fold(node, |node, name| node.children().find(|child| child.has_tag_name(name)))
}

fn value<'a>(node: Node<'a, 'a>, path: &str) -> Option<&'a str> {
    descend(node, path)?.attribute("Value")
}

fn items<'a>(node: Node<'a, 'a>, list: &str) -> impl Iterator<Item = Node<'a, 'a>> + use<'a> {
    descend(node, list).into_iter().flat_map(|list| list.children())
}

impl Description {
    /// `file` is a path in `root`.
    pub fn read(root: &Path, file: &str) -> Result<Description> {
        let path = root.join(file);
        let bytes = std::fs::read(&path).doing("read", &path)?;
        let text = String::from_utf8_lossy(&bytes);
        let document = roxmltree::Document::parse(&text).map_err(|cause| cannot("read", &path, &cause))?;
        let top = document.root_element();
        let Some(subject) = descend(top, "Package").or(descend(top, "ProjectOptions")) else {
            return Err(format!("`{}` is neither a Lazarus package nor a project", path.display()).into());
        };
        let mut read = Description { sources: vec![folder_of(file).into()], ..Description::default() };
        read.version = descend(subject, "Version").filter(|_| subject.has_tag_name("Package")).map(|version| {
            let part = |name| version.attribute(name).and_then(|part| part.parse().ok()).unwrap_or(0);
            Version::new(part("Major"), part("Minor"), part("Release"))
        });
        let units = items(subject, "Units").filter(|unit| value(*unit, "IsPartOfProject") == Some("True"));
        for name in units.chain(items(subject, "Files")).filter_map(|item| value(item, "Filename")) {
            let found = read.paths(file, name);
            read.files.extend(found);
        }
        let required = items(subject, "RequiredPkgs").chain(items(subject, "RequiredPackages"));
        read.required_packages = required.filter_map(|item| value(item, "PackageName")).map(String::from).collect();
        if let Some(options) = descend(subject, "CompilerOptions").or(descend(top, "CompilerOptions")) {
            read.read_options(file, options);
        }
        for folder in read.files.iter().map(|file| folder_of(file).to_owned()) {
            if !read.sources.contains(&folder) {
                read.sources.push(folder);
            }
        }
        Ok(read)
    }

    fn read_options(&mut self, file: &str, options: Node) {
        let units = self.paths(file, value(options, "SearchPaths/OtherUnitFiles").unwrap_or_default());
        self.sources.extend(units.into_iter().filter(|folder| folder != folder_of(file)));
        self.includes = self.paths(file, value(options, "SearchPaths/IncludeFiles").unwrap_or_default());
        let executable = value(options, "Target/Filename").and_then(|path| path.rsplit(['/', '\\']).next());
        self.executable = executable.map(String::from);
        self.mode = value(options, "Parsing/SyntaxOptions/SyntaxMode").map(str::to_ascii_lowercase);
        let has_short_strings = value(options, "Parsing/SyntaxOptions/UseAnsiStrings") == Some("False");
        self.flags.push(if has_short_strings { "-Sh-" } else { "-Sh" }.into());
        let switches = SWITCHES.iter().filter(|(path, _)| value(options, path) == Some("True"));
        self.flags.extend(switches.map(|(_, flag)| flag.to_string()));
        for option in value(options, "Other/CustomOptions").unwrap_or_default().split_whitespace() {
            match (check_flag(option), option.strip_prefix("-d")) {
                (Ok(_), Some(define)) => self.defines.push(define.into()),
                (Ok(_), None) => self.flags.push(option.into()),
                (Err(_), _) => self.left_out.push(option.into()),
            }
        }
    }

    fn paths(&mut self, file: &str, list: &str) -> Vec<String> {
        let mut paths = Vec::new();
        for written in list.split(';').map(str::trim).filter(|path| !path.is_empty() && *path != "$(ProjOutDir)") {
            let path = OWN_FOLDER.iter().find_map(|own| written.strip_prefix(own)).unwrap_or(written);
            if path.contains('$') {
                self.left_out.push(written.into());
            } else {
                let start = if written.starts_with('/') { "/" } else { folder_of(file) };
                let steps = path.split(['/', '\\']).filter(|step| !matches!(*step, "" | "."));
                paths.push(steps.fold(start.into(), |path: String, step| match step {
                    ".." if !path.is_empty() && !path.ends_with("..") => folder_of(&path).into(),
                    _ => join(&path, step),
                }));
            }
        }
        paths
    }

    /// Lazarus passes over a folder that does not exist.
    pub fn keep_folders(&mut self, exists: impl Fn(&str) -> bool) {
        self.sources.retain(|folder| exists(folder));
        self.includes.retain(|folder| exists(folder));
    }

    pub fn layout(self) -> Result<Layout> {
        let mode = self.mode.iter().map(|mode| format!("-M{mode}"));
        let flags = mode.chain(self.defines.iter().map(|define| format!("-d{define}"))).chain(self.flags);
        let language = Language(flags.map(|flag| check_flag(&flag)).collect::<std::result::Result<_, _>>()?);
        Ok(Layout { language, sources: self.sources, includes: self.includes, c_files: Vec::new() })
    }
}
