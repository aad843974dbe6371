//! What the entries come to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use game_core::{Millis, text};

use super::card::Card;
use super::day::Day;
use super::entry::{Entry, Fact};
use super::progress::Progress;

const DAY_OF_CARDS: Millis = 5 * 60_000;
const LONGEST_NAME: usize = 24;

/// How the first try at a daily puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyResult {
    /// It was left, or is still being played.
    Unfinished,
    Solved(Millis),
    Failed,
}

/// An opener that the player added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnOpener {
    pub(crate) name: String,
    pub(crate) fumen: String,
}

impl OwnOpener {
    /// Its course on the command line.
    pub(crate) fn course_name(&self) -> String {
        format!("opener:{}", self.name)
    }

    /// Its course in the history, which outlasts any change of its name.
    pub(crate) fn key(&self) -> String {
        format!("opener-{:08x}", crc32fast::hash(self.fumen.as_bytes()))
    }
}

#[derive(Debug, Default)]
pub(crate) struct History {
    /// The time of the last entry.
    latest: u64,
    courses: HashMap<String, Progress>,
    cards: HashMap<String, Card>,
    time_on_cards: HashMap<Day, Millis>,
    answers_by_day: HashMap<Day, u32>,
    dailies: BTreeMap<(Day, String), DailyResult>,
    openers: Vec<OwnOpener>,
}

/// Building it.
impl History {
    pub(in crate::library) fn of(mut entries: Vec<Entry>) -> Self {
        entries.sort_by_key(|entry| entry.at);
        // A card can be found again after it was reviewed, if its first file was lost.
        let (cards, others): (Vec<_>, _) =
            entries.into_iter().partition(|entry| matches!(entry.fact, Fact::Card { .. }));
        let mut history = Self::default();
        cards.into_iter().chain(others).for_each(|entry| history.add(entry));
        history
    }

    /// An entry of `fact` that comes after all others.
    pub(crate) fn next_entry(&self, fact: Fact, date: u64, day: Day) -> Entry {
        Entry { at: date.max(self.latest.saturating_add(1)), day, fact }
    }

    pub(crate) fn add(&mut self, Entry { at, day, fact }: Entry) {
        self.latest = self.latest.max(at);
        if matches!(fact, Fact::Answer { .. } | Fact::Review { .. } | Fact::DailyEnded { .. }) {
            *self.answers_by_day.entry(day).or_default() += 1;
        }
        match fact {
            Fact::Lesson { course } => {
                self.courses.entry(course).or_default().has_had_lesson = true;
            }
            Fact::Answer { course, tier, right, helped, ms } => {
                let progress = self.courses.entry(course).or_default();
                progress.add(tier, right, helped, ms);
                progress.latest = at;
                progress.practised = at.min(day.end());
            }
            Fact::Card { card: id, game, played, course, mistake } => {
                self.cards.entry(id.clone()).or_insert_with(|| Card {
                    id,
                    game,
                    course,
                    played,
                    mistake: mistake.to_string(),
                    streak: 0,
                    last: None,
                    memory: rs_fsrs::Card::default(),
                });
            }
            Fact::Review { card, right, ms } => {
                // Two programs, or two homes, may each have shown the card on that day.
                if let Some(card) = self.cards.get_mut(&card)
                    && card.last.is_none_or(|(last, _)| last != day)
                {
                    card.review(day, right, ms);
                    let spent = self.time_on_cards.entry(day).or_default();
                    *spent = spent.saturating_add(card.time());
                }
            }
            Fact::DailyBegun { game, puzzle } => {
                self.dailies.entry((puzzle, game)).or_insert(DailyResult::Unfinished);
            }
            Fact::DailyEnded { game, puzzle, right, ms } => {
                let result = self.dailies.entry((puzzle, game)).or_insert(DailyResult::Unfinished);
                if *result == DailyResult::Unfinished {
                    *result = if right { DailyResult::Solved(ms) } else { DailyResult::Failed };
                }
            }
            Fact::OpenerAdded { name, fumen } => {
                // Merged homes may have given one name to different openers.
                let name = self.name_for_opener(Some(&name), &fumen);
                self.openers.retain(|opener| opener.fumen != fumen);
                self.openers.push(OwnOpener { name, fumen });
            }
            Fact::OpenerRemoved { fumen } => self.openers.retain(|opener| opener.fumen != fumen),
        }
    }
}

/// Asking it.
impl History {
    pub(crate) fn progress(&self, course: &str) -> Option<&Progress> {
        self.courses.get(course)
    }

    pub(crate) fn card(&self, id: &str) -> Option<&Card> {
        self.cards.get(id)
    }

    /// Every card, the latest game's first.
    pub(crate) fn cards(&self) -> Vec<&Card> {
        let mut cards: Vec<&Card> = self.cards.values().collect();
        cards.sort_unstable_by_key(|&card| (Reverse(card.played), &card.id));
        cards
    }

    pub(crate) fn learned(&self) -> usize {
        self.cards.values().filter(|card| card.is_learned()).count()
    }

    /// The cards that fit into what is left of the day's five minutes. Those that are about to be
    /// forgotten come first, and then the latest mistakes.
    pub(crate) fn queue(&self, today: Day) -> Vec<&Card> {
        let mut due = self.cards();
        due.retain(|card| card.due(today) <= today);
        due.sort_by_key(|card| (card.is_new(), card.due(today)));
        let mut spent = self.time_on_cards.get(&today).copied().unwrap_or_default();
        let fits = |card: &&Card| {
            spent = spent.saturating_add(card.time());
            spent <= DAY_OF_CARDS
        };
        due.into_iter().take_while(fits).collect()
    }

    pub(crate) fn answers_on(&self, day: Day) -> u32 {
        self.answers_by_day.get(&day).copied().unwrap_or_default()
    }

    pub(crate) fn daily(&self, game: &str, day: Day) -> Option<DailyResult> {
        self.dailies.get(&(day, game.to_owned())).copied()
    }

    /// The days in a row on which a daily puzzle was tried. One that is still to come today breaks nothing.
    pub(crate) fn daily_streak(&self, today: Day) -> usize {
        let was_tried = |day: Day| {
            let mut from_then = self.dailies.range((day, String::new())..);
            from_then.next().is_some_and(|((tried, _), _)| *tried == day)
        };
        let last = if was_tried(today) { today } else { today.plus(-1) };
        (0..self.dailies.len() as i32).take_while(|&back| was_tried(last.plus(-back))).count()
    }

    pub(crate) fn openers(&self) -> &[OwnOpener] {
        &self.openers
    }

    /// `wanted` or a plain name, numbered if another opener than that of `fumen` has it.
    pub(crate) fn name_for_opener(&self, wanted: Option<&str>, fumen: &str) -> String {
        let wanted = text::printable(wanted.unwrap_or_default());
        let stem: String = wanted.trim().chars().take(LONGEST_NAME).collect();
        let stem = if stem.is_empty() { "My opener" } else { stem.trim_end() };
        let is_taken = |name: &str| {
            self.openers.iter().any(|it| it.name.eq_ignore_ascii_case(name) && it.fumen != fumen)
        };
        let mut name = stem.to_owned();
        let mut number = 1;
        while is_taken(&name) {
            number += 1;
            name = format!("{stem} {number}");
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_cards(count: u64) -> History {
        let mut history = History::default();
        for played in 0..count {
            let [game, course] = ["mines", "1-1"].map(str::to_owned);
            let card = played.to_string();
            note(&mut history, 0, Fact::Card { card, game, played, course, mistake: ().into() });
        }
        history
    }

    fn note(history: &mut History, day: i32, fact: Fact) {
        history.add(history.next_entry(fact, 0, Day(day)));
    }

    /// Reviews card 0 on `day`, and returns the day on which it is next due.
    fn review(history: &mut History, day: i32, right: bool) -> i32 {
        note(history, day, Fact::Review { card: "0".to_owned(), right, ms: 15_000 });
        history.card("0").unwrap().due(Day(day)).0
    }

    #[test]
    fn a_card_comes_back_ever_later_and_soon_after_a_lapse() {
        let history = &mut with_cards(1);
        let first = review(history, 100, true);
        let second = review(history, first, true);
        assert!(first > 101 && second - first > 2 * (first - 100), "{first} {second}");
        assert_eq!((history.learned(), history.queue(Day(second - 1)).len()), (1, 0));
        assert!(review(history, second, false) - second <= first - 100);
    }

    #[test]
    fn a_day_has_five_minutes_of_the_latest_cards() {
        let history = &mut with_cards(100);
        let queue: Vec<String> = history.queue(Day(5)).iter().map(|it| it.id.clone()).collect();
        assert_eq!((queue.len(), queue[0].as_str()), (15, "99"));
        for card in queue {
            note(history, 5, Fact::Review { card, right: true, ms: 20_000 });
        }
        assert_eq!([5, 6].map(|day| history.queue(Day(day)).len()), [0, 15]);
    }

    #[test]
    fn a_card_is_reviewed_once_a_day() {
        let history = &mut with_cards(1);
        assert_eq!(review(history, 100, true), review(history, 100, true));
        assert_eq!(history.card("0").unwrap().streak, 1);
    }

    #[test]
    fn openers_with_one_name_are_all_kept_each_with_its_own_progress() {
        let history = &mut History::default();
        for fumen in ["one", "other", "one"] {
            note(history, 0, Fact::OpenerAdded { name: "Mine".into(), fumen: fumen.into() });
        }
        let [other, one] = history.openers() else { panic!("two were added") };
        assert_eq!([&one.name, &other.name], ["Mine", "Mine 2"]);
        assert_ne!(one.key(), other.key());
    }

    #[test]
    fn a_clock_that_once_ran_ahead_does_not_date_later_practice() {
        let history = &mut History::default();
        history.add(Entry {
            at: u64::MAX / 2,
            day: Day(0),
            fact: Fact::Lesson { course: String::new() },
        });
        let course = "1-1".to_owned();
        note(history, 1, Fact::Answer { course, tier: 0, right: true, helped: false, ms: 1 });
        assert!(history.progress("1-1").unwrap().practised < 3 * 86_400_000);
    }

    #[test]
    fn a_clock_that_is_set_back_hides_no_card() {
        let history = &mut with_cards(1);
        review(history, 30_000, true);
        assert_eq!(history.queue(Day(100)).len(), 1);
        assert!((101..130).contains(&review(history, 100, true)));
    }

    #[test]
    fn the_first_try_of_a_day_counts_and_days_in_a_row_make_a_streak() {
        let history = &mut History::default();
        for (day, right) in [(1, true), (3, true), (4, false), (4, true)] {
            let game = "mines".to_owned();
            note(history, day, Fact::DailyEnded { game, puzzle: Day(day), right, ms: 1 });
        }
        assert_eq!(history.daily("mines", Day(4)), Some(DailyResult::Failed));
        assert_eq!([4, 5, 6].map(|day| history.daily_streak(Day(day))), [2, 2, 0]);
    }
}
