//! Seeded tests that drive the real pxx: generated programs, random edits, faults of the store, and mutated input.

pub mod compare;
pub mod edits;
pub mod faults;
pub mod generate;
pub mod mutate;
pub mod program;
mod project;
mod random;
mod reduce;
mod tool;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::generate::{all_features, generate};

    #[test]
    fn every_feature_is_generated_and_listed() {
        let seen: BTreeSet<_> = (0..500).flat_map(|seed| generate(seed).features.into_keys()).collect();
        assert_eq!(seen, BTreeSet::from_iter(all_features()));
    }
}
