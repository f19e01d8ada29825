//! `pxx new`.

use std::path::Path;

use crate::disk;
use crate::document::line;
use crate::error::{Error, Result};
use crate::manifest;
use crate::shell::Shell;

const MAIN_PROGRAM: &str = "program Main;\n\nbegin\n  WriteLn('Hello, world!');\nend.\n";
const UNIT_AFTER_NAME: &str = "interface\n\nfunction Add(A, B: Integer): Integer;\n\nimplementation\n\n\
    function Add(A, B: Integer): Integer;\nbegin\n  Result := A + B;\nend;\n\nend.\n";

pub fn create(folder: &Path, is_library: bool, shell: &Shell) -> Result<()> {
    let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
    let name = manifest::check_name(&name).map_err(Error::usage)?;
    if folder.symlink_metadata().is_ok() {
        return Err(format!("`{}` already exists", folder.display()).into());
    }
    if is_library {
        let unit = unit_name(&name);
        disk::write(
            &folder.join(format!("src/{}.pas", unit.to_ascii_lowercase())),
            format!("unit {unit};\n\n{UNIT_AFTER_NAME}"),
        )?;
    } else {
        write_main_program(folder)?;
    }
    write_manifest(folder, &name, "0.1.0", "", shell)
}

fn unit_name(package: &str) -> String {
    let words = package.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect();
    let is_usable = name.starts_with(char::is_alphabetic) && !pxx_compiler::is_reserved_word(&name);
    if is_usable { name } else { format!("Lib{name}") }
}

pub fn write_main_program(folder: &Path) -> Result<()> {
    disk::write(&folder.join("src/main.pas"), MAIN_PROGRAM)
}

/// `rest` follows the version. Also has git ignore `target`.
pub fn write_manifest(folder: &Path, name: &str, version: &str, rest: &str, shell: &Shell) -> Result<()> {
    let text = format!("[package]\n{}{}{rest}", line("name", name), line("version", version));
    disk::write(&folder.join(manifest::FILE_NAME), text)?;
    let path = folder.join(".gitignore");
    let mut ignored = std::fs::read(&path).unwrap_or_default();
    if !String::from_utf8_lossy(&ignored).lines().any(|pattern| pattern.trim_matches('/') == "target") {
        ignored.extend(ignored.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
        disk::write(&path, [&ignored, b"/target\n".as_slice()].concat())?;
    }
    shell.status("Created", &format!("package `{name}`"));
    Ok(())
}
