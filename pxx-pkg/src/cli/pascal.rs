//! Free Pascal's options. They have several letters after one dash and their order matters, so clap never sees them.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use crate::error::Checked;
use crate::package::{Language, LanguageFlag, Package};

pub const HELP: &str = "\
Options as in Free Pascal:
  -dNAME[:=VALUE]  Define a symbol
  -uNAME           Undefine a symbol
  -FuDIR           Look for units in DIR too
  -FiDIR           Look for include files in DIR too
  -FlDIR, -FoDIR   Look for libraries and objects in DIR too
  -MMODE           Use the mode fpc, objfpc, delphi, delphiunicode, tp or iso
  -Sh, -Sa         Turn on long strings, assertions
  -Cr, -Co, -Ci    Turn on range, overflow, I/O checks (a final `-` turns a switch off)

Options for C:
  -DNAME[=VALUE]   Define a macro
  -UNAME           Undefine a macro
  -IDIR            Look for headers in DIR too
  --with=FILE      Compile and link this C file too";

#[derive(Clone, Default)]
pub struct PascalOptions {
    pub language: Language,
    unit_folders: Vec<PathBuf>,
    include_folders: Vec<PathBuf>,
    link_folders: Vec<PathBuf>,
    c_includes: Vec<PathBuf>,
    c_files: Vec<PathBuf>,
}

impl PascalOptions {
    /// Also returns the other arguments.
    pub fn take_from(arguments: Vec<OsString>) -> Checked<(PascalOptions, Vec<OsString>)> {
        let (mut options, mut rest) = (PascalOptions::default(), Vec::new());
        let mut arguments = arguments.into_iter();
        while let Some(mut argument) = arguments.next() {
            let is_past_options = rest.iter().any(|earlier| earlier == "--");
            // C's options may have their value as the next argument.
            if !is_past_options && ["-D", "-U", "-I", "--with"].iter().any(|option| argument == *option) {
                argument.extend((argument == "--with").then(|| "=".into()).into_iter().chain(arguments.next()));
            }
            let text = argument.to_string_lossy();
            if is_past_options || !options.take(&text).map_err(|cause| format!("cannot use `{text}`: {cause}"))? {
                rest.push(argument);
            }
        }
        Ok((options, rest))
    }

    /// Returns whether `argument` is such an option.
    fn take(&mut self, argument: &str) -> Checked<bool> {
        let Some(flag) = argument.strip_prefix('-').filter(|&flag| flag != "S") else { return Ok(false) };
        if let Some(folders) = flag.strip_prefix("Fu") {
            self.unit_folders.extend(folders.split(';').map(PathBuf::from));
        } else if let Some(folders) = flag.strip_prefix("Fi") {
            self.include_folders.extend(folders.split(';').map(PathBuf::from));
        } else if let Some(folders) = flag.strip_prefix("Fl").or(flag.strip_prefix("Fo")) {
            self.link_folders.extend(folders.split(';').map(PathBuf::from));
        } else if let Some(folder) = flag.strip_prefix('I') {
            self.c_includes.push(folder.into());
        } else if let Some(file) = flag.strip_prefix("-with=") {
            if !file.ends_with(".c") || !fs::exists(file).unwrap_or(false) {
                return Err("there is no such C file".into());
            }
            self.c_files.push(file.into());
        } else if flag.starts_with(['d', 'u', 'D', 'U', 'M', 'S', 'C', 'F']) {
            self.language.0.push(LanguageFlag::parse(flag)?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// As in Free Pascal, a folder that does not exist is passed over.
    pub fn add_folders(&self, package: &mut Package) {
        let relative = |folder| {
            let (folder, root) = (fs::canonicalize(folder).ok()?, fs::canonicalize(package.tree.shown("")).ok()?);
            pathdiff::diff_paths(folder, root)?.into_os_string().into_string().ok()
        };
        package.unit_folders.extend(self.unit_folders.iter().filter_map(relative).map(|folder| vec![folder]));
        package.link_folders.extend_from_slice(&self.link_folders);
        package.include_folders.extend(self.include_folders.iter().filter_map(relative));
        package.c_includes.extend(self.c_includes.iter().filter_map(relative));
        package.c_files.extend(self.c_files.iter().filter_map(relative));
    }
}
