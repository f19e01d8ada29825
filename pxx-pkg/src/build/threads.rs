//! How many threads there may be, and how large their stacks, under a limit on the address space.

use std::sync::LazyLock;

/// Address space only. A chain of interfaces that use each other is compiled by recursion.
const LARGEST_STACK: usize = 256 << 20;

/// Stacks may take half of what `ulimit -v` allows.
static ROOM: LazyLock<usize> = LazyLock::new(|| {
    let limits = std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let limit = limits.lines().find_map(|line| line.strip_prefix("Max address space")?.split_whitespace().next());
    limit.and_then(|bytes| bytes.parse().ok()).unwrap_or(usize::MAX) / 2
});

pub fn stack_size() -> usize {
    LARGEST_STACK.min(*ROOM / 8)
}

/// A job has two threads: one for units and one for routines.
pub fn most_jobs() -> usize {
    *ROOM / stack_size() / 2
}
