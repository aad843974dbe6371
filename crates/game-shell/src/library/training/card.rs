//! One of the player's own mistakes, and when it comes back.

use chrono::{DateTime, TimeDelta, Utc};
use game_core::Millis;
use rs_fsrs::{FSRS, Parameters, Rating};

use super::day::Day;

/// What a card is taken to cost before it has been answered, and the least and the most after that.
const USUAL_TIME: Millis = 20_000;
const LEAST_TIME: Millis = 10_000;
const MOST_TIME: Millis = 60_000;
/// A card that is left alone for this many days counts as learned.
const LEARNED_FROM: i64 = 7;

#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) course: String,
    /// When the game that it is from began.
    pub(crate) played: u64,
    /// As JSON, in the game's own form.
    pub(crate) mistake: String,
    /// How many reviews in a row it has been right in.
    pub(crate) streak: u32,
    /// The day of the last review, and the time that it took.
    pub(super) last: Option<(Day, Millis)>,
    pub(super) memory: rs_fsrs::Card,
}

impl Card {
    pub(crate) fn is_new(&self) -> bool {
        self.last.is_none()
    }

    pub(super) fn is_learned(&self) -> bool {
        self.memory.scheduled_days >= LEARNED_FROM
    }

    /// A review that lies in the future was made by a wrong clock, and must not hide the card until then.
    /// One day ahead is only another time zone.
    pub(crate) fn due(&self, today: Day) -> Day {
        match self.last {
            Some((last, _)) if last <= today.plus(1) => {
                last.plus(self.memory.scheduled_days as i32)
            }
            _ => today,
        }
    }

    /// What it adds to a day's work.
    pub(super) fn time(&self) -> Millis {
        self.last.map_or(USUAL_TIME, |(_, time)| time.clamp(LEAST_TIME, MOST_TIME))
    }

    pub(super) fn review(&mut self, day: Day, is_right: bool, time: Millis) {
        let now = DateTime::<Utc>::UNIX_EPOCH + TimeDelta::days(day.0.into());
        // The clock may have been set back since the last review.
        self.memory.last_review = self.memory.last_review.min(now);
        // A wrong card comes back within its set, so the scheduler need plan nothing shorter than a day.
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let rating = if is_right { Rating::Good } else { Rating::Again };
        self.memory = scheduler.next(self.memory.clone(), now, rating).card;
        self.streak = if is_right { self.streak + 1 } else { 0 };
        self.last = Some((day, time));
    }
}
