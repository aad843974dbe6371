//! The limit on a search.

use core::fmt;

/// How much work a search may do, and a way to stop it early.
///
/// Work is counted in steps, not seconds, so the same budget gives the same answer everywhere. A
/// step takes a few nanoseconds.
///
/// ```
/// use core::sync::atomic::{AtomicBool, Ordering};
/// use game_core::mines::solver::Budget;
///
/// let stop = AtomicBool::new(false);
/// let cancelled = || stop.load(Ordering::Relaxed);
/// let budget = Budget::new(1_000_000).cancel_when(&cancelled);
/// assert!(!budget.is_spent());
/// ```
#[derive(Clone)]
pub struct Budget<'a> {
    left: u64,
    /// The value of `left` under which `cancelled` is next asked.
    next_poll: u64,
    cancelled: &'a dyn Fn() -> bool,
}

/// The budget ran out, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spent;

const STEPS_BETWEEN_POLLS: u64 = 1 << 16;

impl<'a> Budget<'a> {
    /// The steps of [`Budget::default`]: well under a second, and far more than a position from
    /// a game at a standard level needs.
    pub(super) const DEFAULT_STEPS: u64 = 100_000_000;

    /// A budget of `steps`.
    pub fn new(steps: u64) -> Self {
        Self { left: steps, next_poll: steps, cancelled: &|| false }
    }

    /// Also ends once `cancelled` returns true. It is asked several times a millisecond.
    #[must_use]
    pub fn cancel_when(self, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { cancelled, ..self }
    }

    /// Whether the steps ran out or the search was cancelled.
    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub(super) fn has(&self, steps: u64) -> bool {
        self.left >= steps
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.left = self.left.saturating_sub(steps as u64);
        if self.left < self.next_poll {
            self.next_poll = self.left.saturating_sub(STEPS_BETWEEN_POLLS);
            if (self.cancelled)() {
                self.left = 0;
            }
        }
        if self.is_spent() { Err(Spent) } else { Ok(()) }
    }

    /// Runs `work` on at most `steps` of this budget.
    pub(super) fn lend<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let lent = steps.min(self.left);
        let mut part = Self::new(lent).cancel_when(self.cancelled);
        let result = work(&mut part);
        self.left -= lent - part.left;
        result
    }

    /// Runs `work` on half of what is left, to keep some for a second way if it fails.
    pub(super) fn lend_half<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.lend(self.left / 2, work)
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new(Self::DEFAULT_STEPS)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("left", &self.left).finish_non_exhaustive()
    }
}
