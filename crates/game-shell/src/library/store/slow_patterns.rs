//! The patterns at which the player has paused of late.

use game_core::Millis;

use super::findings::{Judge, ShouldStop};
use super::folders::Store;
use super::index::Record;

/// One pause at something that a course teaches.
pub(crate) struct SlowPattern {
    /// The name of that course.
    pub(crate) course: String,
    pub(crate) cost: Millis,
    /// When its game began.
    pub(crate) played: u64,
}

impl Store {
    /// Each of `judges` finds a list of a course's name and a cost.
    pub(super) fn slow_patterns(
        &self,
        judges: &[Judge],
        games: &[Record],
        should_stop: ShouldStop,
    ) -> Vec<SlowPattern> {
        let mut patterns = Vec::new();
        for &judge in judges {
            for (record, finding) in self.findings(judge, games, usize::MAX, should_stop) {
                let pauses: Vec<(String, Millis)> = finding.decode().unwrap_or_default();
                let played = record.summary.started;
                let pattern = |(course, cost)| SlowPattern { course, cost, played };
                patterns.extend(pauses.into_iter().map(pattern));
            }
        }
        patterns
    }
}
