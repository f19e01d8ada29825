//! `--timings`: where the time of a command went, by phase and by unit.
//!
//! A phase may run another unit's phases inside itself, so each counts only the time that is its own.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde_json::json;

use super::units::ROOT_KEY;
use crate::shell::Shell;

/// The phase of a thread that needs what another is making. No unit is charged for it.
pub const WAITING: &str = "wait for a thread";
const SLOWEST_UNITS: usize = 10;

/// Each unit, phase and time. A stopwatch is a plain function, so they are kept here.
static SPENT: Mutex<Vec<(String, String, Duration)>> = Mutex::new(Vec::new());

thread_local! {
    static INSIDE: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

pub fn measure(unit: &str, phase: &str, work: &mut dyn FnMut()) {
    let (outer, start) = (INSIDE.take(), Instant::now());
    work();
    let whole = start.elapsed();
    let own = whole.saturating_sub(INSIDE.replace(outer + whole));
    SPENT.lock().unwrap().push((unit.into(), phase.into(), own));
}

pub fn show(shell: &Shell) {
    let spent = std::mem::take(&mut *SPENT.lock().unwrap());
    let (mut by_phase, mut by_unit) = (BTreeMap::<&str, Duration>::new(), BTreeMap::<&str, Duration>::new());
    for (unit, phase, time) in &spent {
        *by_phase.entry(phase).or_default() += *time;
        if !unit.is_empty() && phase != WAITING && phase != "link" {
            *by_unit.entry(if unit == ROOT_KEY { "the program" } else { unit }).or_default() += *time;
        }
    }
    let total: Duration = by_phase.values().sum();
    let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
    let elapsed = milliseconds(shell.started.elapsed());
    shell.note(&format!("{elapsed:.1} ms from start to end, {:.1} ms on all threads together", milliseconds(total)));
    for (kind, times, most) in [("phase", by_phase, usize::MAX), ("unit", by_unit, SLOWEST_UNITS)] {
        let mut times = Vec::from_iter(times);
        times.sort_by_key(|&(_, time)| std::cmp::Reverse(time));
        shell.note(&format!("\n{:>10} {:>5}  {kind}", "ms", "%"));
        for (rank, (name, time)) in times.into_iter().enumerate() {
            if rank < most {
                shell.note(&format!(
                    "{:10.1} {:5.1}  {name}",
                    milliseconds(time),
                    100.0 * time.div_duration_f64(total)
                ));
            }
            shell.message(|| json!({"reason": "timing", kind: name, "ms": milliseconds(time)}));
        }
    }
}
