//! The limit on the work of one proof or search.

use std::cell::Cell;

/// A step is a look at one area, gate or key. docs/limits.md states this.
pub(super) const MOST_STEPS: usize = 100_000_000;

/// The steps that are left, or none once more were asked for.
pub(super) struct Work(Cell<Option<usize>>);

impl Default for Work {
    fn default() -> Self {
        Self::up_to(MOST_STEPS)
    }
}

impl Work {
    pub fn up_to(steps: usize) -> Self {
        Self(Cell::new(Some(steps)))
    }

    /// Counts some steps, and says whether they were within the limit.
    pub fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().and_then(|left| left.checked_sub(steps)));
        self.0.get().is_some()
    }
}
