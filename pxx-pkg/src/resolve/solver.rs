//! Chooses a version of each registry package, or explains why none will do.
//!
//! A program has one unit of each name, so it has one version of each package. Packages that come from a path,
//! a repository or an archive take part with the one version that they have.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use pubgrub::{
    DefaultStringReporter, Dependencies, DependencyProvider, PackageResolutionStatistics, PubGrubError, Ranges,
    Reporter,
};
use semver::{Comparator, Op, Version, VersionReq};

use super::Node;
use super::fetch::Fetcher;
use crate::error::{Error, Result};
use crate::manifest::Origin;
use crate::source::registry::Release;

/// No package can have this name.
const ROOT: &str = "the workspace";

/// Returns a version for each name. `preferred` ones are kept where they can be.
pub fn solve(
    fixed: &[Node],
    preferred: &BTreeMap<String, Version>,
    fetcher: &Fetcher,
) -> Result<BTreeMap<String, Version>> {
    let provider = Provider { fixed, preferred, fetcher, registries: RefCell::default(), failure: Cell::default() };
    let (root, version) = match fixed.iter().filter(|node| node.is_member).collect::<Vec<_>>()[..] {
        [only] => (only.name.as_str(), only.version.clone()),
        _ => (ROOT, Version::new(0, 0, 0)),
    };
    match pubgrub::resolve(&provider, root.to_owned(), version) {
        Ok(chosen) => Ok(chosen.iter().map(|(name, version)| (name.clone(), version.clone())).collect()),
        Err(PubGrubError::NoSolution(mut proof)) => {
            proof.collapse_no_versions();
            let explanation = DefaultStringReporter::report(&proof).replace(&format!("{ROOT} 0.0.0"), ROOT);
            let error = Error::from("no choice of versions satisfies all the dependencies".to_owned());
            Err(explanation.lines().filter(|line| !line.is_empty()).fold(error, Error::help))
        }
        Err(_) => Err(provider.failure.take().expect("the provider keeps the cause of its failure")),
    }
}

struct Provider<'a> {
    fixed: &'a [Node],
    preferred: &'a BTreeMap<String, Version>,
    fetcher: &'a Fetcher<'a>,
    /// Where each package was first asked for.
    registries: RefCell<BTreeMap<String, String>>,
    failure: Cell<Option<Error>>,
}

impl Provider<'_> {
    fn fixed(&self, name: &str) -> Option<&Node> {
        self.fixed.iter().find(|node| node.name == name)
    }

    fn releases(&self, name: &str) -> Result<Rc<[Release]>> {
        self.fetcher.releases(&self.registries.borrow()[name], name)
    }

    /// The newest first.
    fn versions(&self, name: &str) -> Result<Vec<Version>> {
        if name == ROOT || self.fixed(name).is_some() {
            return Ok(vec![self.fixed(name).map_or(Version::new(0, 0, 0), |node| node.version.clone())]);
        }
        let is_offered = |release: &&Release| !release.is_yanked || self.preferred.get(name) == Some(&release.version);
        let mut versions: Vec<_> =
            self.releases(name)?.iter().filter(is_offered).map(|one| one.version.clone()).collect();
        versions.sort_by(|left, right| right.cmp(left));
        Ok(versions)
    }

    /// A range is what a message can show. Which versions it holds is for the requirement to say.
    fn allowed(&self, name: &str, requirement: &VersionReq, registry: &str) -> Result<(String, Ranges<Version>)> {
        self.registries.borrow_mut().entry(name.into()).or_insert_with(|| registry.into());
        let mut allowed = requirement.comparators.iter().fold(Ranges::full(), |all, one| all.intersection(&range(one)));
        for version in self.versions(name)? {
            allowed = match requirement.matches(&version) {
                true => allowed.union(&Ranges::singleton(version)),
                false => allowed.intersection(&Ranges::singleton(version).complement()),
            };
        }
        Ok((name.into(), allowed))
    }

    fn needs(&self, name: &str, version: &Version) -> Result<Vec<(String, Ranges<Version>)>> {
        let exactly = |node: &Node| (node.name.clone(), Ranges::singleton(node.version.clone()));
        if name == ROOT {
            return Ok(self.fixed.iter().filter(|node| node.is_member).map(exactly).collect());
        }
        if let Some(node) = self.fixed(name) {
            let needs = node.dependencies().map(|needed| match (&needed.origin, &needed.requirement) {
                (Origin::Registry(registry), Some(requirement)) => self.allowed(&needed.name, requirement, registry),
                _ => Ok(exactly(self.fixed(&needed.name).expect("it was loaded"))),
            });
            return needs.collect();
        }
        let (releases, registry) = (self.releases(name)?, self.registries.borrow()[name].clone());
        let needs =
            releases.iter().filter(|release| release.version == *version).flat_map(|release| &release.dependencies);
        needs.map(|(name, requirement)| self.allowed(name, requirement, &registry)).collect()
    }

    fn keep_failure<T>(&self, result: Result<T>) -> std::result::Result<T, fmt::Error> {
        result.map_err(|error| self.failure.set(Some(error))).map_err(|()| fmt::Error)
    }
}

impl DependencyProvider for Provider<'_> {
    type P = String;
    type V = Version;
    type VS = Ranges<Version>;
    type Priority = (u32, bool, Reverse<String>);
    type M = String;
    type Err = fmt::Error;

    /// Locked packages go before new ones, so that a new one bends to them.
    fn prioritize(&self, name: &String, _: &Self::VS, conflicts: &PackageResolutionStatistics) -> Self::Priority {
        (conflicts.conflict_count(), self.preferred.contains_key(name), Reverse(name.clone()))
    }

    fn choose_version(&self, name: &String, range: &Self::VS) -> std::result::Result<Option<Version>, fmt::Error> {
        let versions = self.keep_failure(self.versions(name))?;
        let preferred = self.preferred.get(name).filter(|version| versions.contains(version));
        Ok(preferred.into_iter().chain(&versions).find(|version| range.contains(version)).cloned())
    }

    fn get_dependencies(
        &self,
        name: &String,
        version: &Version,
    ) -> std::result::Result<Dependencies<String, Self::VS, String>, fmt::Error> {
        Ok(Dependencies::Available(self.keep_failure(self.needs(name, version))?.into_iter().collect()))
    }
}

fn range(comparator: &Comparator) -> Ranges<Version> {
    let Comparator { op, major, minor, patch, ref pre } = *comparator;
    let low = Version { pre: pre.clone(), ..Version::new(major, minor.unwrap_or(0), patch.unwrap_or(0)) };
    // The first version that differs in the part with this number.
    let after = |part: usize| match part {
        0 => Version::new(major.saturating_add(1), 0, 0),
        1 => Version::new(major, low.minor.saturating_add(1), 0),
        _ => Version::new(major, low.minor, low.patch.saturating_add(1)),
    };
    let last = usize::from(minor.is_some()) + usize::from(patch.is_some());
    let first_nonzero = [major, low.minor].iter().position(|&part| part > 0).unwrap_or(2);
    match (op, patch) {
        (Op::Exact, Some(_)) => Ranges::singleton(low),
        (Op::Greater, Some(_)) => Ranges::strictly_higher_than(low),
        (Op::Greater, None) => Ranges::higher_than(after(last)),
        (Op::GreaterEq, _) => Ranges::higher_than(low),
        (Op::Less, _) => Ranges::strictly_lower_than(low),
        (Op::LessEq, Some(_)) => Ranges::lower_than(low),
        (Op::LessEq, None) => Ranges::strictly_lower_than(after(last)),
        (Op::Tilde, _) => Ranges::between(low.clone(), after(last.min(1))),
        (Op::Caret, _) => Ranges::between(low.clone(), after(last.min(first_nonzero))),
        _ => Ranges::between(low.clone(), after(last)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_holds_the_releases_that_its_comparator_matches() {
        let versions: Vec<_> = (0..27).map(|digits| Version::new(digits / 9, digits / 3 % 3, digits % 3)).collect();
        for operator in ["=", ">", ">=", "<", "<=", "~", "^"] {
            for operand in ["0", "1", "0.0", "0.1", "1.1", "0.0.1", "0.1.1", "1.1.1", "1.*"] {
                let comparator = Comparator::parse(&format!("{operator}{operand}")).unwrap();
                for version in &versions {
                    assert_eq!(
                        range(&comparator).contains(version),
                        comparator.matches(version),
                        "{comparator} {version}"
                    );
                }
            }
        }
    }
}
