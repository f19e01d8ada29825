//! Finds the objects, archives and shared libraries that units name.
//!
//! A name is looked for beside its unit, in the folders that units and `-Fl` name, in the package's root, and last,
//! for a library, in the system's folders for the target.

use std::fs;
use std::path::{Path, PathBuf};

use pxx_compiler::{LinkKind, Report, Target, Wanted, is_shared_library};

pub struct ForeignFile {
    pub path: PathBuf,
    pub name: String,
    pub bytes: Vec<u8>,
    /// A linker script has listed it under `AS_NEEDED`.
    pub is_optional: bool,
}

pub struct Finder {
    system_folders: Vec<PathBuf>,
    pub found: Vec<ForeignFile>,
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
    names
}

/// As Debian has them for its own architecture and for cross compilers, and as other systems have them.
fn system_folders(target: &Target) -> Vec<PathBuf> {
    let Some(triple) = target.triple() else { return Vec::new() };
    let multiarch = triple.replace("i686", "i386");
    let mut folders =
        vec![format!("/usr/local/lib/{multiarch}"), format!("/usr/lib/{multiarch}"), format!("/usr/{triple}/lib")];
    if target.is_native() {
        folders.insert(0, "/usr/local/lib".into());
        folders.extend(["/usr/lib64", "/usr/lib"].map(String::from));
    }
    let compilers = ["gcc", "gcc-cross"].map(|name| PathBuf::from(format!("/usr/lib/{name}/{triple}")));
    let newest = compilers.iter().filter_map(|folder| Some(folder.join(names_in(folder).first()?)));
    folders.into_iter().map(PathBuf::from).chain(newest).collect()
}

/// A library without its development package has only `libNAME.so.N`. Among the system's that comes before an archive,
/// as glibc has empty archives for the libraries that it has absorbed.
fn library_in(folder: &Path, Wanted { name, kind, .. }: &Wanted, is_system: bool) -> Option<PathBuf> {
    let is_file_name = name.contains(".so") || name.ends_with(".a");
    let stem = if name.starts_with("lib") || name.contains('/') { name.clone() } else { format!("lib{name}") };
    let (shared, archive) = (format!("{}.so", stem.trim_end_matches(".so")), format!("{stem}.a"));
    let is_versioned = |file: &String| {
        file.strip_prefix(&shared).and_then(|rest| rest.strip_prefix('.')?.parse::<u32>().ok()).is_some()
    };
    let versioned = || names_in(folder).into_iter().find(is_versioned);
    let existing = |file: &String| folder.join(file).is_file().then(|| file.clone());
    let file = match kind {
        _ if is_file_name => existing(name).or_else(|| existing(&stem)).or_else(versioned),
        LinkKind::StaticLibrary => existing(&archive),
        _ if is_system => existing(&shared).or_else(versioned).or_else(|| existing(&archive)),
        _ => existing(&shared).or_else(|| existing(&archive)).or_else(versioned),
    };
    Some(folder.join(file?))
}

impl Finder {
    pub fn new(target: &Target) -> Finder {
        Finder { system_folders: system_folders(target), found: Vec::new() }
    }

    pub fn has_shared_library(&self) -> bool {
        self.found.iter().any(|file| is_shared_library(&file.bytes))
    }

    pub fn add(&mut self, wanted: &Wanted, folders: &[PathBuf]) -> Result<(), Box<Report>> {
        let place = wanted.place.clone();
        self.find(wanted, folders, false).map_err(|report| Box::new(Report { place, ..*report }))
    }

    fn find(&mut self, wanted: &Wanted, folders: &[PathBuf], is_optional: bool) -> Result<(), Box<Report>> {
        let (name, is_file) = (&wanted.name, wanted.kind == LinkKind::File);
        let system = self.system_folders.iter().filter(|_| !is_file).map(|folder| (folder, true));
        let mut all = folders.iter().map(|folder| (folder, false)).chain(system);
        let file_in = |folder: &Path| {
            [name.clone(), format!("{name}.o")].map(|name| folder.join(name)).into_iter().find(|path| path.is_file())
        };
        let shown = all
            .clone()
            .map(|(folder, _)| if folder.as_os_str().is_empty() { ".".into() } else { folder.to_string_lossy() });
        let mut shown: Vec<_> = shown.collect();
        shown.dedup();
        let missing = Report::error(format!("cannot find the {} `{name}`", if is_file { "object" } else { "library" }));
        let missing = missing
            .help(format!("looked in: {}", shown.join(", ")))
            .help("add a folder with `-FlDIR` or `{$librarypath DIR}`");
        match all.find_map(
            |(folder, is_system)| if is_file { file_in(folder) } else { library_in(folder, wanted, is_system) },
        ) {
            Some(path) => self.read(path, is_optional),
            None => Err(missing.into()),
        }
    }

    fn read(&mut self, path: PathBuf, is_optional: bool) -> Result<(), Box<Report>> {
        let real = fs::canonicalize(&path).unwrap_or(path.clone());
        if let Some(known) = self.found.iter_mut().find(|known| known.path == real) {
            known.is_optional &= is_optional;
            return Ok(());
        }
        let bytes = fs::read(&path).map_err(|cause| Report::error(crate::error::cannot("read", &path, &cause)))?;
        let script = str::from_utf8(&bytes)
            .ok()
            .filter(|text| !text.starts_with("!<") && ["GROUP", "INPUT"].iter().any(|word| text.contains(word)));
        if let Some(script) = script {
            return self.follow(script, path.parent().unwrap_or(&path));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        self.found.push(ForeignFile { path: real, name, bytes, is_optional });
        Ok(())
    }

    /// Some libraries are scripts for the GNU linker, which list the true files.
    fn follow(&mut self, script: &str, folder: &Path) -> Result<(), Box<Report>> {
        let code: String =
            script.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
        let mut is_optional = false;
        for word in code.split(|letter: char| letter.is_whitespace() || "(),".contains(letter)) {
            is_optional |= word == "AS_NEEDED";
            if let Some(name) = word.strip_prefix("-l").or(word.contains('.').then_some(word)) {
                let wanted = Wanted { name: name.into(), kind: LinkKind::Library, place: None };
                self.find(&wanted, &[folder.into()], is_optional)?;
            }
        }
        Ok(())
    }
}
