//! How far a player has come in one course.

use game_core::{Millis, Tier};

pub(crate) const SET_LENGTH: usize = 10;
/// This many of the last [`SET_LENGTH`] answers, with no extra help, pass a tier.
pub(crate) const MARK: usize = 9;
/// Accuracy and time are told of this many answers, so that they follow the player's progress.
const RECENT: usize = 30;

#[derive(Clone, Copy, Debug)]
struct Answer {
    is_right: bool,
    time: Millis,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    pub(super) has_had_lesson: bool,
    /// Orders the courses by their last answers.
    pub(crate) latest: u64,
    /// When that answer was given. A clock that once ran ahead does not move it.
    pub(crate) practised: u64,
    tier: usize,
    answers: Vec<Answer>,
    /// The last answers at this tier. One that took extra help is not right here.
    window: Vec<Answer>,
    /// The least median time with which the last tier was passed.
    best_pace: Option<Millis>,
}

impl Progress {
    pub(super) fn add(&mut self, tier: usize, is_right: bool, was_helped: bool, time: Millis) {
        self.answers.push(Answer { is_right, time });
        if tier < self.tier || tier >= Tier::ALL.len() {
            return;
        }
        // The tier was reached, even if merged or lost answers no longer show how.
        if tier > self.tier {
            self.tier = tier;
            self.window.clear();
        }
        self.window.push(Answer { is_right: is_right && !was_helped, time });
        self.window.drain(..self.window.len().saturating_sub(SET_LENGTH));
        if self.window.len() < SET_LENGTH || self.right_at_tier() < MARK {
            return;
        }
        if self.tier + 1 < Tier::ALL.len() {
            self.tier += 1;
            self.window.clear();
        } else {
            self.best_pace = [self.best_pace, pace(&self.window)].into_iter().flatten().min();
        }
    }

    /// Whether the player is past its lesson.
    pub(crate) fn has_begun(&self) -> bool {
        self.has_had_lesson || !self.answers.is_empty()
    }

    /// Its place among the tiers, from 0.
    pub(crate) fn tier(&self) -> usize {
        self.tier
    }

    /// How many of the last answers count towards the [`MARK`].
    pub(crate) fn right_at_tier(&self) -> usize {
        self.window.iter().filter(|answer| answer.is_right).count()
    }

    /// Whether the last tier has been passed with a median time of `limit` or less.
    pub(crate) fn is_mastered(&self, limit: Millis) -> bool {
        self.best_pace.is_some_and(|pace| pace <= limit)
    }

    /// From 0 to nearly 1, for a course that is not yet mastered.
    pub(crate) fn share(&self) -> f32 {
        let done = self.tier * SET_LENGTH + self.right_at_tier().min(MARK);
        done as f32 / (Tier::ALL.len() * SET_LENGTH) as f32
    }

    /// How many recent answers were right, and of how many.
    pub(crate) fn accuracy(&self) -> (u32, u32) {
        let right = self.recent().iter().filter(|answer| answer.is_right).count();
        (right as u32, self.recent().len() as u32)
    }

    /// The median time of the recent answers that were right.
    pub(crate) fn pace(&self) -> Option<Millis> {
        pace(self.recent())
    }

    /// The same for each of the last `count` sets, oldest first.
    pub(crate) fn paces(&self, count: usize) -> Vec<Millis> {
        let all: Vec<Millis> = self.answers.chunks_exact(SET_LENGTH).filter_map(pace).collect();
        all[all.len().saturating_sub(count)..].to_vec()
    }

    fn recent(&self) -> &[Answer] {
        &self.answers[self.answers.len().saturating_sub(RECENT)..]
    }
}

fn pace(answers: &[Answer]) -> Option<Millis> {
    median(answers.iter().filter(|answer| answer.is_right).map(|answer| answer.time))
}

pub(crate) fn median(times: impl Iterator<Item = Millis>) -> Option<Millis> {
    let mut times: Vec<Millis> = times.collect();
    times.sort_unstable();
    times.get(times.len() / 2).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is an answer of two seconds at the present tier: right, wrong or helped.
    fn after(answers: &str) -> Progress {
        let mut progress = Progress::default();
        for letter in answers.chars().filter(|&letter| letter != ' ') {
            progress.add(progress.tier, letter != 'w', letter == 'h', 2000);
        }
        progress
    }

    #[test]
    fn nine_of_the_last_ten_without_extra_help_pass_a_tier() {
        let tiers = ["rrrrrrrrr", "rrrrwrrrrr", "wrrrwrrrrr", "wrrrwrrrrr r", "hrrrhrrrrr"];
        assert_eq!(tiers.map(|answers| after(answers).tier()), [0, 1, 0, 1, 0]);
    }

    #[test]
    fn answers_of_a_higher_tier_count_although_those_before_them_are_lost() {
        let mut progress = after("rww");
        (0..SET_LENGTH).for_each(|_| progress.add(2, true, false, 2000));
        assert!(progress.is_mastered(2000));
    }

    #[test]
    fn mastery_takes_the_last_tier_within_the_time_and_is_kept() {
        let two_tiers = "rrrrrrrrrr rrrrrrrrrr";
        assert!(!after(two_tiers).is_mastered(2000));
        let passed = after(&format!("{two_tiers} rrrrrrrrrr wwww"));
        assert_eq!([1999, 2000].map(|limit| passed.is_mastered(limit)), [false, true]);
        assert_eq!((passed.accuracy(), passed.pace()), ((26, 30), Some(2000)));
    }
}
