//! The exercises of one sitting, their order, and what each counts for.

use std::collections::VecDeque;

use game_core::{Millis, Tier};

use super::subject::Subject;
use crate::app::context::Context;
use crate::app::game_kind::{GameKind, Games};
use crate::app::trainer::{Answer, Request};
use crate::library::{Card, Day, Fact, Progress, SET_LENGTH};

/// A wrong exercise comes back after this many others, and no more often than that.
const RETURNS_AFTER: usize = 3;
const MOST_RETURNS: u8 = 2;

/// What is being practised.
#[derive(Clone)]
pub(super) enum Plan {
    Course(Subject),
    /// The same, beginning with the lesson even if that has been played.
    Lesson(Subject),
    Cards,
    Daily(&'static GameKind, Day),
}

impl Plan {
    pub(super) fn subject(&self) -> Option<&Subject> {
        if let Self::Course(subject) | Self::Lesson(subject) = self { Some(subject) } else { None }
    }
}

#[derive(Clone)]
pub(super) struct Item {
    pub(super) game: &'static GameKind,
    pub(super) request: Request,
    /// What to ask for if that cannot be made any more.
    substitute: Option<Box<Item>>,
    pub(super) credit: Credit,
    /// How often it has come back.
    pub(super) returns: u8,
}

/// What an answer goes into the history as.
#[derive(Clone)]
pub(super) enum Credit {
    Lesson { course: String, step: usize, steps: usize },
    Answer { course: String, tier: usize },
    Card { id: String, form: CardForm, played: u64 },
    Daily { day: Day, is_first_try: bool },
}

/// So that the pattern is learnt and not the picture, a card changes as it is answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CardForm {
    AsItWas,
    Mirrored,
    Fresh,
}

pub(super) struct Set {
    /// The first is on show.
    items: VecDeque<Item>,
    /// The time of each first try that was right, and `None` for each that was wrong.
    pub(super) results: Vec<Option<Millis>>,
    /// How many first tries there will be.
    pub(super) length: usize,
}

impl Set {
    pub(super) fn new(plan: &Plan, games: Games, cx: &Context) -> Self {
        let history = cx.training.history();
        let items: VecDeque<Item> = match plan {
            Plan::Course(subject) if subject.progress(history).is_some_and(Progress::has_begun) => {
                exercises(subject, cx).collect()
            }
            Plan::Course(subject) | Plan::Lesson(subject) => {
                lesson(subject).chain(exercises(subject, cx)).collect()
            }
            Plan::Cards => {
                let due = cx.training.outlook().due.iter().filter_map(|id| history.card(id));
                due.filter_map(|it| card(it, games, cx)).collect()
            }
            &Plan::Daily(game, day) => {
                let is_first_try = history.daily(game.name, day).is_none();
                [Item::new(game, Request::Daily(day), Credit::Daily { day, is_first_try })].into()
            }
        };
        let length = items.iter().filter(|item| !item.is_lesson()).count();
        Self { items, results: Vec::new(), length }
    }

    pub(super) fn item(&self, place: usize) -> Option<&Item> {
        self.items.get(place)
    }

    /// Takes the answer to the exercise on show, and returns what the history is to keep of it.
    pub(super) fn answer(&mut self, answer: Answer, time: Millis) -> Option<Fact> {
        let item = self.items.front()?.clone();
        let (right, ms) = (answer.is_right, time);
        let is_daily = matches!(item.credit, Credit::Daily { .. });
        if !right && !is_daily && item.returns < MOST_RETURNS {
            let place = if item.is_lesson() { 1 } else { self.items.len().min(RETURNS_AFTER + 1) };
            self.items.insert(place, Item { returns: item.returns + 1, ..item.clone() });
        }
        if item.returns > 0 && !item.is_lesson() {
            return None;
        }
        if !item.is_lesson() {
            self.results.push(right.then_some(time));
        }
        match item.credit {
            Credit::Lesson { course, step, steps } => {
                (right && step + 1 == steps).then_some(Fact::Lesson { course })
            }
            Credit::Answer { course, tier } => {
                Some(Fact::Answer { course, tier, right, helped: answer.was_helped, ms })
            }
            Credit::Card { id, .. } => {
                Some(Fact::Review { card: id, right: right && !answer.was_helped, ms })
            }
            Credit::Daily { day, is_first_try } => {
                let game = item.game.name.to_owned();
                is_first_try.then_some(Fact::DailyEnded { game, puzzle: day, right, ms })
            }
        }
    }

    pub(super) fn go_on(&mut self) {
        self.items.pop_front();
    }

    /// Replaces the first item, which could not be made, or else leaves it out.
    pub(super) fn give_up_on_first(&mut self) {
        let Some(item) = self.items.pop_front() else { return };
        match item.substitute {
            Some(substitute) => {
                self.items.push_front(Item { returns: item.returns, ..*substitute });
            }
            None => self.length -= usize::from(!item.is_lesson() && item.returns == 0),
        }
    }
}

impl Item {
    fn new(game: &'static GameKind, request: Request, credit: Credit) -> Self {
        Self { game, request, substitute: None, credit, returns: 0 }
    }

    pub(super) fn is_lesson(&self) -> bool {
        matches!(self.credit, Credit::Lesson { .. })
    }
}

fn lesson(subject: &Subject) -> impl Iterator<Item = Item> {
    let steps = (subject.game.trainer.lesson_steps)(&subject.name());
    (0..steps).map(move |step| {
        let request = Request::Lesson { course: subject.name(), step };
        Item::new(subject.game, request, Credit::Lesson { course: subject.name(), step, steps })
    })
}

fn exercises(subject: &Subject, cx: &Context) -> impl Iterator<Item = Item> {
    let tier = subject.tier(cx.training.history());
    let first_seed = cx.requested.seed.unwrap_or_else(|| cx.host().entropy.seed());
    (0..SET_LENGTH as u64).map(move |number| {
        let request = subject.request(Tier::ALL[tier], first_seed.wrapping_add(number));
        Item::new(subject.game, request, Credit::Answer { course: subject.key(), tier })
    })
}

fn card(card: &Card, games: Games, cx: &Context) -> Option<Item> {
    use CardForm::{AsItWas, Fresh, Mirrored};

    let game = games.named(&card.game)?;
    let (course, seed) = (&card.course, cx.host().entropy.seed());
    let item = |form, substitute: Option<Item>| {
        let request = match form {
            Fresh => Request::Exercise { course: course.clone(), tier: Tier::Hard, seed },
            _ => Request::Card { mistake: card.mistake.clone(), is_mirrored: form == Mirrored },
        };
        let credit = Credit::Card { id: card.id.clone(), form, played: card.played };
        Some(Item { substitute: substitute.map(Box::new), ..Item::new(game, request, credit) })
    };
    match card.streak {
        0 => item(AsItWas, item(Fresh, None)),
        streak if streak % 2 == 1 => item(Mirrored, item(AsItWas, item(Fresh, None))),
        _ => item(Fresh, item(AsItWas, None)),
    }
}
