//! `pxx new`.

use std::fs;
use std::path::Path;

use pxx_compiler::Report;

use super::project::MAIN_FILE;
use crate::error::{Error, IoContext, Result};
use crate::manifest;
use crate::shell::Shell;

const MAIN_PROGRAM: &str = "program Main;\n\nbegin\n  WriteLn('Hello, world!');\nend.\n";

pub fn create(folder: &Path, shell: &Shell) -> Result<()> {
    let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
    let name = manifest::check_name(&name).map_err(|message| Error::usage(Report::error(message)))?;
    if folder.symlink_metadata().is_ok() {
        return Err(Report::error(format!("`{}` already exists", folder.display())).into());
    }
    let manifest = format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\n");
    for (path, text) in [(MAIN_FILE, MAIN_PROGRAM), (manifest::FILE_NAME, &manifest), (".gitignore", "/target\n")] {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .doing("write", &path)?;
    }
    shell.status("Created", &format!("package `{name}`"));
    Ok(())
}
