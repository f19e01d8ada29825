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
  -Cr, -Co, -Ci    Turn on range, overflow, I/O checks (a final `-` turns a switch off)";

#[derive(Clone, Default)]
pub struct PascalOptions {
    pub language: Language,
    unit_folders: Vec<PathBuf>,
    include_folders: Vec<PathBuf>,
    link_folders: Vec<PathBuf>,
}

impl PascalOptions {
    /// Also returns the other arguments.
    pub fn take_from(arguments: Vec<OsString>) -> Checked<(PascalOptions, Vec<OsString>)> {
        let (mut options, mut rest) = (PascalOptions::default(), Vec::new());
        for argument in arguments {
            let text = argument.to_string_lossy();
            let is_past_options = rest.iter().any(|earlier| earlier == "--");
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
        } else if flag.starts_with(['d', 'u', 'M', 'S', 'C', 'F']) {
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
    }
}
