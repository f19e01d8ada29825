//! The options that decide what a source means: its mode, its switches and its defines.

use pxx_base::Machine;
use pxx_compiler::{Define, Options, Switch, Switches};

use crate::digest::Digest;

const SWITCHES: [(&str, Switch); 8] = [
    ("Sh", Switch::LongStrings),
    ("Sa", Switch::Assertions),
    ("Sg", Switch::Goto),
    ("Si", Switch::Inline),
    ("Sc", Switch::COperators),
    ("Cr", Switch::RangeChecks),
    ("Co", Switch::OverflowChecks),
    ("Ci", Switch::IoChecks),
];

/// Defines with this prefix configure the standard library and dependencies, which see no others of a build.
const LIBRARY_PREFIX: &str = "PXX_";

#[derive(Clone, Debug)]
pub enum LanguageFlag {
    Mode(String),
    Switch(Switch, bool),
    Define(Define),
}

impl LanguageFlag {
    /// Reads a flag of Free Pascal's, without its dash.
    pub fn parse(flag: &str) -> Result<LanguageFlag, String> {
        match flag.split_at_checked(1) {
            Some(("M", name)) => LanguageFlag::mode(name),
            Some(("d", define)) => LanguageFlag::define(define),
            Some(("D", define)) => LanguageFlag::define(&define.replacen('=', ":=", 1)),
            Some(("u" | "U", name)) => Ok(LanguageFlag::Define(Define::Unset(identifier(name)?))),
            _ => {
                let name = flag.strip_suffix(['-', '+']).unwrap_or(flag);
                let (_, switch) = SWITCHES.iter().find(|(known, _)| *known == name).ok_or("there is no such option")?;
                Ok(LanguageFlag::Switch(*switch, !flag.ends_with('-')))
            }
        }
    }

    pub fn mode(name: &str) -> Result<LanguageFlag, String> {
        if !Switches::default().set_mode(name) {
            return Err(format!(
                "unknown mode `{name}`; the usual modes are fpc, objfpc, delphi, delphiunicode, tp and iso"
            ));
        }
        Ok(LanguageFlag::Mode(name.into()))
    }

    pub fn symbol(name: &str, is_defined: bool) -> LanguageFlag {
        let name = name.into();
        LanguageFlag::Define(if is_defined { Define::Set { name, value: None } } else { Define::Unset(name) })
    }

    /// A feature defines its name, with `_` for `-`.
    pub fn of_feature(feature: &str) -> Result<LanguageFlag, String> {
        let name = identifier(&feature.replace('-', "_"));
        let name =
            name.map_err(|_| format!("`{feature}` is not a feature name: use ASCII letters, digits, `-` and `_`"))?;
        Ok(LanguageFlag::symbol(&name, true))
    }

    /// Reads `NAME` or `NAME:=value`.
    pub fn define(text: &str) -> Result<LanguageFlag, String> {
        let (name, value) = text.split_once(":=").map_or((text, None), |(name, value)| (name, Some(value.into())));
        Ok(LanguageFlag::Define(Define::Set { name: identifier(name)?, value }))
    }
}

fn identifier(name: &str) -> Result<String, String> {
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return Err(format!("a define is NAME or NAME:=value, and `{name}` is not a name"));
    }
    Ok(name.into())
}

/// Later flags win, but a switch holds whether it stands before or after the mode.
#[derive(Clone, Debug, Default)]
pub struct Language(pub Vec<LanguageFlag>);

impl Language {
    pub fn options(&self, machine: Machine) -> Options {
        let mut options = Options { machine, switches: Switches::default(), defines: Vec::new() };
        if let Some(LanguageFlag::Mode(name)) = self.0.iter().rfind(|flag| matches!(flag, LanguageFlag::Mode(_))) {
            options.switches.set_mode(name);
        }
        for flag in &self.0 {
            match flag {
                LanguageFlag::Mode(_) => {}
                LanguageFlag::Switch(switch, on) => options.switches.set(*switch, *on),
                LanguageFlag::Define(define) => options.defines.push(define.clone()),
            }
        }
        options
    }

    pub fn for_library(&self) -> Language {
        let applies = |flag: &&LanguageFlag| match flag {
            LanguageFlag::Define(Define::Set { name, .. } | Define::Unset(name)) => {
                name.to_ascii_uppercase().starts_with(LIBRARY_PREFIX)
            }
            _ => false,
        };
        Language(self.0.iter().filter(applies).cloned().collect())
    }

    /// Comparable within one compiler only, which every key also names.
    pub fn digest(&self) -> Digest {
        Digest::of(format!("{self:?}").as_bytes())
    }
}
