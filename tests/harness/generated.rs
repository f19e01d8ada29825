//! A quick slice of each of pasmith's seeded tests.

use std::path::Path;

use libtest_mimic::Trial;
use pasmith::compare::{Options, compare};
use pasmith::{edits, faults, mutate};
use pxx_base::Platform;
use pxx_compiler::Target;

use crate::repository;
use crate::sandbox::PXX;
use crate::targets::{self, is_full_run};
use crate::transcript::find_installed;

fn seeds(quick: u64) -> std::ops::Range<u64> {
    0..if is_full_run() { 20 * quick } else { quick }
}

fn slice(name: &str, test: fn(&Path) -> Result<String, String>) -> Trial {
    Trial::test(format!("pasmith/{name}"), move || Ok(test(PXX.as_ref()).map(drop)?))
}

fn options() -> Options {
    Options { levels: Vec::new(), targets: Vec::new(), fpc: false, batch: 10, reduce: 1, features: false }
}

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        slice("levels", |pxx| compare(pxx, seeds(60), &Options { levels: vec![1, 2, 3], ..options() })),
        slice("fpc", |pxx| compare(pxx, seeds(60), &Options { fpc: true, ..options() }))
            .with_ignored_flag(find_installed("fpc").is_none()),
        slice("edits", |pxx| edits::edit(pxx, seeds(40))),
        slice("faults", |pxx| faults::harm(pxx, seeds(14), "")),
        slice("mutate", |pxx| mutate::mutate(pxx, seeds(200), &repository().join("tests"))),
    ];
    for target in Target::all().filter(|target| !target.is_native() && target.machine.platform != Platform::Bare) {
        let options = Options { targets: vec![target.name.into()], ..options() };
        trials.push(targets::trial(target, "pasmith/targets", move || {
            Ok(compare(PXX.as_ref(), seeds(20), &options).map(drop)?)
        }));
    }
    trials
}
