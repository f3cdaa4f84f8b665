//! The limit on the work of one proof or search.

use std::cell::Cell;

/// A step is a look at one area, gate or key. docs/limits.md states this.
pub(super) const MOST_STEPS: usize = 100_000_000;

#[derive(Default)]
pub(super) struct Work(Cell<usize>);

impl Work {
    /// Counts some steps, and says whether they were within the limit.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_add(steps));
        self.0.get() <= MOST_STEPS
    }
}
