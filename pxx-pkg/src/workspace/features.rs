//! Which packages one member's build holds, and the features of each: the union of what its users ask for.

use std::collections::{BTreeMap, BTreeSet};

use pxx_compiler::Target;

use crate::error::{Result, unknown};
use crate::manifest::DEFAULT_FEATURE;
use crate::resolve::{Graph, Node};

/// What the command line asks of a member.
#[derive(Clone, Default)]
pub struct Features {
    pub names: Vec<String>,
    pub wants_all: bool,
    pub omits_default: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Enabled {
    /// As a feature's list writes them, so also `dep:NAME` and `NAME/FEATURE`.
    entries: BTreeSet<String>,
    pub dependencies: BTreeSet<usize>,
}

impl Enabled {
    pub fn features(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(String::as_str).filter(|entry| *entry != DEFAULT_FEATURE && !entry.contains([':', '/']))
    }
}

impl Features {
    /// Each name must mean something to one of the members.
    pub fn check(&self, members: &[&Node]) -> Result<()> {
        match self.names.iter().find(|name| !members.iter().any(|node| node.has_feature(name))) {
            Some(name) => Err(unknown("feature", name, members.iter().flat_map(|node| node.feature_names()))),
            None => Ok(()),
        }
    }

    /// By node.
    pub fn enable(
        &self,
        graph: &Graph,
        member: usize,
        target: &Target,
        is_development: bool,
    ) -> Result<BTreeMap<usize, Enabled>> {
        let node = &graph.nodes[member];
        let mut entries: BTreeSet<_> = self.names.iter().filter(|name| node.has_feature(name)).cloned().collect();
        entries.extend(node.feature_names().filter(|_| self.wants_all).map(String::from));
        entries.extend((!self.omits_default).then(|| DEFAULT_FEATURE.into()));
        let mut enabled = BTreeMap::from([(member, Enabled { entries, dependencies: BTreeSet::new() })]);
        loop {
            let before = enabled.clone();
            for (&user, state) in &before {
                spread(graph, (user, state), target, is_development && user == member, &mut enabled)?;
            }
            if enabled == before {
                return Ok(enabled);
            }
        }
    }
}

/// Adds what follows in one step from the entries of `user`.
fn spread(
    graph: &Graph,
    (user, state): (usize, &Enabled),
    target: &Target,
    is_development: bool,
    enabled: &mut BTreeMap<usize, Enabled>,
) -> Result<()> {
    let (node, entries) = (&graph.nodes[user], &state.entries);
    let implied = entries.iter().filter_map(|entry| node.manifest.features.get(entry)).flatten();
    enabled.entry(user).or_default().entries.extend(implied.cloned());
    for needed in
        node.dependencies().filter(|needed| needed.applies_to(target) && (is_development || !needed.is_development))
    {
        let name = needed.name.as_str();
        let rests = || entries.iter().filter_map(|entry| entry.trim_start_matches("dep:").strip_prefix(name));
        if needed.is_optional && !rests().any(|rest| rest.is_empty() || rest.starts_with('/')) {
            continue;
        }
        let index = graph.index_of(name);
        let passed_on = rests().filter_map(|rest| rest.trim_start_matches('?').strip_prefix('/'));
        let asked =
            needed.features.iter().map(String::as_str).chain(needed.default_features.then_some(DEFAULT_FEATURE));
        let features: Vec<&str> = asked.chain(passed_on).collect();
        features.iter().try_for_each(|feature| graph.nodes[index].require_feature(feature))?;
        enabled.entry(index).or_default().entries.extend(features.into_iter().map(String::from));
        enabled.entry(user).or_default().dependencies.insert(index);
    }
    Ok(())
}
