//! Small things that every part does with files and the environment.

use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::error::{Error, IoContext, Result};

pub const PLAIN: u32 = 0o666;
pub const EXECUTABLE: u32 = 0o777;

/// An empty variable is one that is not set.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// The folder of all state: `PXX_HOME`, or `pxx` in the user's cache folder.
pub fn home() -> Result<PathBuf> {
    let folder = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = || folder("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let home = folder("PXX_HOME").or_else(|| Some(cache()?.join("pxx")));
    home.ok_or_else(|| Error::from("cannot find your home folder".to_owned()).help("set PXX_HOME to a folder for pxx"))
}

/// A reader of `path` sees the old bytes or the new, and never a part. `mode` is narrowed by the umask.
pub fn replace_file(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    // A rename would put a file in the place of a device such as /dev/null.
    if fs::metadata(path).is_ok_and(|present| !present.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().permissions(fs::Permissions::from_mode(mode)).tempfile_in(folder)?;
    file.write_all(bytes)?;
    Ok(file.persist(path).map(drop)?)
}

/// As `replace_file`, and makes the folder if need be.
pub fn place_file(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    match replace_file(path, bytes, mode) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(parent(path)).and_then(|()| replace_file(path, bytes, mode))
        }
        written => written,
    }
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    place_file(path, bytes.as_ref(), PLAIN).doing("write", path)
}

/// Turns the failure to find a file into an answer.
pub fn if_present<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

pub fn read_text_if_present(path: &Path) -> Result<Option<String>> {
    if_present(fs::read_to_string(path)).doing("read", path)
}

/// Returns whether there was such a folder.
pub fn remove_folder(folder: &Path) -> Result<bool> {
    Ok(if_present(fs::remove_dir_all(folder)).doing("remove", folder)?.is_some())
}

/// Sorted. A folder that cannot be read is empty.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| folder.join(entry.file_name())).collect();
    paths.sort();
    paths
}

/// Empty for the working directory.
pub fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The one absolute name of a folder that exists.
pub fn real(folder: &Path) -> Result<PathBuf> {
    fs::canonicalize(folder.join(".")).doing("find", folder)
}

/// How to reach a real path from the working directory, without climbing to the root and back.
pub fn from_here(real_path: &Path) -> PathBuf {
    let here = env::current_dir().unwrap_or_default();
    let shared = here.components().zip(real_path.components()).take_while(|(left, right)| left == right).count();
    pathdiff::diff_paths(real_path, here).filter(|_| shared > 1).unwrap_or_else(|| real_path.into())
}

/// The nearest file of this name, in `folder` or above it, as a path from the working directory.
pub fn find_upwards(folder: &Path, name: &str) -> Option<PathBuf> {
    let start = real(folder).ok()?;
    start.ancestors().map(|folder| folder.join(name)).find(|path| path.is_file()).map(|path| from_here(&path))
}

pub fn scratch_folder() -> Result<tempfile::TempDir> {
    tempfile::tempdir().doing("create a folder in", &env::temp_dir())
}

/// A count of bytes, as in `500M` or `2 GiB`.
pub fn parse_size(text: &str) -> std::result::Result<u64, String> {
    let digits = text.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let unit = text[digits.len()..].trim().to_ascii_uppercase();
    let power = ["", "K", "M", "G", "T"].iter().position(|known| *known == unit.trim_end_matches(['I', 'B']));
    let size = digits.parse::<u64>().ok().zip(power).and_then(|(count, power)| count.checked_mul(1 << (10 * power)));
    size.ok_or_else(|| format!("`{text}` is not a size such as `4096`, `500M` or `2G`"))
}
