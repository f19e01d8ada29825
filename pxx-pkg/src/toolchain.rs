//! Pins, and the copies of pxx that they name.
//!
//! A pin is read before the command line and the manifest are, as those may be of a newer pxx than this. A project
//! can only name a hash: what is run is a copy that the user has installed, or one from the source that they set.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::digest::Digest;
use crate::disk;
use crate::document::{Format, Table, Value, any, line};
use crate::error::{Error, IoContext, Result};
use crate::shell::Shell;
use crate::site::Site;
use crate::source::{self, archive};
use crate::store::Store;

pub const PIN_FILE: &str = "pxx-toolchain.toml";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
const FORMAT: Format = Format { plural: "pins", version: 1 };
const COPIES_FOLDER: &str = "toolchains/v1";
const SOURCE_VARIABLE: &str = "PXX_TOOLCHAIN_SOURCE";
const LARGEST_COPY: u64 = 1 << 30;
/// These are about no project, or must work when its pin does not. `verify` goes by its record.
const NEVER_HANDED_OVER: [&str; 6] = ["pin", "toolchain", "new", "cache", "completions", "verify"];

pub fn host() -> String {
    format!("{}-{}", std::env::consts::ARCH, std::env::consts::OS)
}

pub struct Pin {
    pub version: String,
    /// The executable's hash for each platform, and where it can be had.
    pub hosts: BTreeMap<String, (Digest, Option<String>)>,
}

impl Pin {
    pub fn read(path: &Path) -> Result<Pin> {
        let host = |entry: &Value| {
            let table = entry.table()?;
            let url = table.text("url", any);
            Some((entry.name().to_owned(), (table.required_text("sha256", Digest::parse)?, url)))
        };
        let read = |top: &Table| {
            let hosts = top.values_of("hosts").iter().filter_map(host).collect();
            Some(Pin { version: top.required_text("version", any)?, hosts })
        };
        Ok(FORMAT.read(&path.to_string_lossy(), &std::fs::read_to_string(path).doing("read", path)?, read)?.0)
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let mut text = format!("# Written by `pxx pin`.\n{}{}", FORMAT.heading(), line("version", &self.version));
        for (host, (sha256, url)) in &self.hosts {
            text += &format!("\n[hosts.{}]\n{}", toml_edit::Key::new(host), line("sha256", sha256));
            text.extend(url.as_ref().map(|url| line("url", url)));
        }
        disk::write(path, text)
    }

    pub fn for_this_host(&self) -> Result<&(Digest, Option<String>)> {
        self.hosts.get(&host()).ok_or_else(|| {
            Error::from(format!("the project is pinned to pxx {}, but has no hash for {}", self.version, host()))
                .help("run `pxx pin` with that version to add this platform's")
        })
    }
}

/// Returns only if this pxx is the one to carry out `arguments`.
pub fn obey_pin(arguments: &[OsString], shell: &Shell) -> Result<()> {
    let words: Vec<_> =
        arguments.iter().skip(1).map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let value_of = |option: &str| {
        let after = words.iter().position(|word| word == option).and_then(|index| Some(&**words.get(index + 1)?));
        after.or_else(|| words.iter().find_map(|word| word.strip_prefix(option)?.strip_prefix('='))).map(Path::new)
    };
    let folder = match words.first().map(|first| &**first) {
        Some(command) if NEVER_HANDED_OVER.contains(&command) => None,
        Some("install") => value_of("--path"),
        _ => Some(value_of("--manifest-path").map_or(Path::new(""), disk::parent)),
    };
    let Some(path) = folder.and_then(|folder| disk::find_upwards(folder, PIN_FILE)) else { return Ok(()) };
    let pin = Pin::read(&path)?;
    let (sha256, url) = pin.for_this_host()?;
    hand_over(*sha256, arguments, shell)?.ok_or_else(|| {
        let message =
            format!("`{}` pins pxx {} ({}), which is not installed", path.display(), pin.version, sha256.short());
        Error::from(message).help(match url {
            Some(url) => format!("if you trust this project, `pxx toolchain install` gets it from {url}"),
            None => "`pxx toolchain install FILE|URL` installs it".into(),
        })
    })
}

/// Lets the pxx with this hash take this one's place, unless it is this one. Absent if there is no such copy.
pub fn hand_over(sha256: Digest, arguments: &[OsString], shell: &Shell) -> Result<Option<()>> {
    let store = Store::open()?;
    let (own, copy) = (store.hash_compiler()?, copy_path(sha256)?);
    if own != sha256 && !copy.exists() {
        let Some(place) = disk::variable(SOURCE_VARIABLE) else { return Ok(None) };
        let site = Site::new(&place, Path::new(""), Some(SOURCE_VARIABLE))?;
        shell.status("Fetching", &format!("pxx {} from {site}", sha256.short()));
        keep(&source::download(&site, &sha256.to_string(), Some(sha256), LARGEST_COPY)?)?;
    }
    let found = if own == sha256 { own } else { store.hash_file(&copy).doing("read", &copy)?.0 };
    // The hashes only save time.
    store.index.flush().ok();
    if found != sha256 {
        return Err(Error::from(format!("the copy of pxx in `{}` has been changed, so it is not run", copy.display()))
            .help(format!("expected {sha256}"))
            .help(format!("found    {found}"))
            .help("`pxx toolchain install` replaces it"));
    }
    if own == sha256 { Ok(Some(())) } else { Err(Command::new(&copy).args(&arguments[1..]).exec()).doing("run", &copy) }
}

pub fn copies_folder() -> Result<PathBuf> {
    Ok(disk::home()?.join(COPIES_FOLDER))
}

fn copy_path(sha256: Digest) -> Result<PathBuf> {
    Ok(copies_folder()?.join(sha256.to_string()).join("pxx"))
}

/// The version and hash of each.
pub fn copies() -> Result<Vec<(String, Digest)>> {
    let copy = |folder: &PathBuf| {
        Some((std::fs::read_to_string(folder.join("version")).ok()?, Digest::parse(&disk::file_name(folder)).ok()?))
    };
    let mut copies: Vec<_> = disk::paths_in(&copies_folder()?).iter().filter_map(copy).collect();
    copies.sort();
    Ok(copies)
}

/// The executable at `place`, or in the archive there. Either must have the hash `sha256`, if that is given.
pub fn download(place: &str, sha256: Option<Digest>) -> Result<Vec<u8>> {
    let site = Site::new(place, Path::new(""), None)?;
    let bytes = site.require("", LARGEST_COPY)?;
    let of_download = Digest::of(&bytes);
    let executable = if bytes.starts_with(b"\x7fELF") {
        bytes
    } else {
        let mut files =
            archive::unpack(&bytes, LARGEST_COPY).map_err(|cause| format!("`{site}` is no executable, and {cause}"))?;
        let entry = ["pxx", "bin/pxx"].iter().find_map(|name| files.0.remove(*name));
        entry.ok_or_else(|| format!("`{site}` has no `pxx` or `bin/pxx` in it"))?.bytes
    };
    let found = Digest::of(&executable);
    match sha256.filter(|expected| ![of_download, found].contains(expected)) {
        Some(expected) => Err(source::wrong_hash(&site.to_string(), expected, found)),
        None => Ok(executable),
    }
}

/// Installs a copy, which must run here and be a pxx. Returns its version and hash.
pub fn keep(executable: &[u8]) -> Result<(String, Digest)> {
    let (sha256, folder) = (Digest::of(executable), copies_folder()?);
    let scratch =
        std::fs::create_dir_all(&folder).and_then(|()| tempfile::tempdir_in(&folder)).doing("write to", &folder)?;
    let trial = std::path::absolute(scratch.path().join("pxx")).doing("find", &folder)?;
    disk::replace_file(&trial, executable, disk::EXECUTABLE).doing("write", &trial)?;
    // In a pinned project, another pxx would answer.
    let answer = Command::new(&trial).arg("--version").current_dir("/").output().ok();
    let answer = answer.and_then(|answer| String::from_utf8(answer.stdout).ok()).unwrap_or_default();
    let version =
        answer.trim().strip_prefix("pxx ").ok_or_else(|| "this is not a pxx that runs on this machine".to_owned())?;
    let copy = copy_path(sha256)?;
    disk::write(&copy.with_file_name("version"), version)?;
    std::fs::rename(&trial, &copy).doing("write", &copy)?;
    Ok((version.into(), sha256))
}
