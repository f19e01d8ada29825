//! `[target.NAME]`: what holds for one target, or for all those of a platform.

use pxx_base::Platform;
use pxx_compiler::Target;

use super::{BoardKeys, Dependency, Layout};
use crate::document::{Value, any};

const PLATFORMS: [(&str, Platform); 3] =
    [("linux", Platform::Linux), ("wasi", Platform::Wasi), ("bare", Platform::Bare)];

#[derive(Clone)]
pub struct TargetKeys {
    pub selector: String,
    pub layout: Layout,
    /// A command, which is given the executable and its arguments.
    pub runner: Option<Vec<String>>,
    pub board: BoardKeys,
}

pub fn selects(selector: &str, target: &Target) -> bool {
    selector == target.name || PLATFORMS.contains(&(selector, target.machine.platform))
}

impl TargetKeys {
    pub(super) fn read(entry: &Value, dependencies: &mut Vec<Dependency>) -> Option<TargetKeys> {
        let (selector, table) = (entry.name(), entry.table()?);
        if let Err(message) = Target::named(selector)
            && !PLATFORMS.iter().any(|(name, _)| *name == selector)
        {
            entry.warn(message + "; the platforms are: linux, wasi, bare");
        }
        dependencies.extend(Dependency::read_all(&table, Some(selector)));
        let runner = table.get("runner").and_then(|runner| {
            let words = match runner.item.as_str() {
                Some(line) => line.split_whitespace().map(String::from).collect(),
                None => runner.texts(any)?,
            };
            runner.accept(if words.is_empty() { Err("`runner` names no command".into()) } else { Ok(words) })
        });
        let is_bare = Target::all().any(|target| selects(selector, target) && !target.boards.is_empty());
        let board = if is_bare { BoardKeys::read(&table) } else { BoardKeys::default() };
        Some(TargetKeys { selector: selector.into(), layout: Layout::read(&table), runner, board })
    }
}
