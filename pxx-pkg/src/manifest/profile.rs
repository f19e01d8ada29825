//! `[profile.NAME]`: how much to optimise and what to check.

use pxx_compiler::{Settings, Switch};

use super::check_name;
use crate::document::{Value, any};
use crate::error::{Result, unknown};
use crate::package::{Language, LanguageFlag};

const CHECKS: [(&str, Switch); 4] = [
    ("range-checks", Switch::RangeChecks),
    ("overflow-checks", Switch::OverflowChecks),
    ("io-checks", Switch::IoChecks),
    ("assertions", Switch::Assertions),
];
const FLOAT_EXACT: &str = "PXX_FLOAT_EXACT";

#[derive(Clone)]
pub struct ProfileKeys {
    name: String,
    inherits: Option<String>,
    level: Option<u8>,
    debug_info: Option<bool>,
    language: Language,
}

/// Cargo's name for the debug profile is understood too.
fn canonical(name: &str) -> &str {
    if name == "dev" { "debug" } else { name }
}

impl ProfileKeys {
    pub(super) fn read(entry: &Value) -> Option<ProfileKeys> {
        let table = entry.table()?;
        let mut flags = table.texts("defines", LanguageFlag::define);
        flags.extend(CHECKS.iter().filter_map(|&(key, switch)| Some(LanguageFlag::Switch(switch, table.flag(key)?))));
        flags.extend(table.flag("float-exact").map(|is_on| LanguageFlag::symbol(FLOAT_EXACT, is_on)));
        Some(ProfileKeys {
            inherits: table.text("inherits", any),
            level: table.get("opt-level").and_then(|level| level.number(3)).map(|level| level as u8),
            debug_info: table.flag("debug"),
            language: Language(flags),
            name: entry.accept(check_name(canonical(entry.name())))?,
        })
    }
}

pub struct Profile {
    pub name: String,
    pub settings: Settings,
    pub language: Language,
}

impl Profile {
    pub fn named(name: &str, all: &[ProfileKeys]) -> Result<Profile> {
        Profile::derive(canonical(name), all, 0)
    }

    fn derive(name: &str, all: &[ProfileKeys], depth: usize) -> Result<Profile> {
        let keys = all.iter().find(|keys| keys.name == name);
        let built_in = |level, debug_info| {
            let settings = Settings { level, debug_info, ..Settings::default() };
            Profile { name: String::new(), settings, language: Language::default() }
        };
        let mut profile = match (name, keys.map(|keys| &keys.inherits)) {
            ("debug", _) => built_in(0, true),
            ("release", _) => built_in(2, false),
            (_, Some(Some(_))) if depth > all.len() => Err(format!("the profile `{name}` inherits from itself"))?,
            (_, Some(Some(parent))) => Profile::derive(canonical(parent), all, depth + 1)?,
            (_, Some(None)) => Err(format!("the profile `{name}` needs `inherits`, such as `inherits = \"release\"`"))?,
            (_, None) => {
                let custom = all.iter().filter(|keys| keys.inherits.is_some()).map(|keys| keys.name.as_str());
                return Err(unknown("profile", name, ["debug", "release"].into_iter().chain(custom)));
            }
        };
        profile.name = name.into();
        if let Some(keys) = keys {
            profile.settings.level = keys.level.unwrap_or(profile.settings.level);
            profile.settings.debug_info = keys.debug_info.unwrap_or(profile.settings.debug_info);
            profile.language.0.extend_from_slice(&keys.language.0);
        }
        Ok(profile)
    }
}
