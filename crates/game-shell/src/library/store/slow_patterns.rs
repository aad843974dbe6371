//! The patterns at which the player has paused of late.

use game_core::Millis;

use super::findings::Judge;
use super::folders::Store;
use super::index::Record;
use crate::host::Runner;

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
    pub(super) async fn slow_patterns(
        &self,
        judges: &[Judge],
        games: &[Record],
        runner: &Runner,
    ) -> Vec<SlowPattern> {
        let mut patterns = Vec::new();
        for &judge in judges {
            let found = self.findings(judge, games.iter().collect(), usize::MAX, runner).await;
            for (record, finding) in found {
                let pauses: Vec<(String, Millis)> = finding.decode().unwrap_or_default();
                let played = record.summary.started;
                let pattern = |(course, cost)| SlowPattern { course, cost, played };
                patterns.extend(pauses.into_iter().map(pattern));
            }
        }
        patterns
    }
}
