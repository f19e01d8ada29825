//! Edits a project at random, and compares each incremental build with a clean one, byte for byte.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use crate::project::{Project, build, build_clean, compile_library};
use crate::random::Random;
use crate::tool::{Outcome, Workshop};

/// Compiling the standard library is most of a clean build, so only some of them do.
const STEPS_PER_EMPTY_STORE: u64 = 50;

pub fn edit(pxx: &Path, steps: Range<u64>) -> Outcome<String> {
    let (shop, mut random, mut project) = (Workshop::new(pxx), Random::new(steps.start), Project::new(5));
    let mut kinds = BTreeMap::<_, u32>::new();
    compile_library(&shop);
    shop.copy("library", "home");
    for step in steps.clone() {
        let (kind, profile) = (project.edit(&mut random), random.pick(&["debug", "release"]));
        project.save(&shop, "app");
        let incremental = build(&shop, "app", "home", profile);
        let clean = build_clean(&shop, &project, profile, !(step + 1).is_multiple_of(STEPS_PER_EMPTY_STORE));
        if incremental != clean || clean.ending.status != Some(i32::from(kind == "error")) {
            return Err(format!(
                "step {step}, {kind}, {profile}: {:?}, and when clean {:?}",
                incremental.ending, clean.ending
            ));
        }
        *kinds.entry(kind).or_default() += 1;
    }
    Ok(format!("{} edits, each as a clean build: {kinds:?}", steps.count()))
}
