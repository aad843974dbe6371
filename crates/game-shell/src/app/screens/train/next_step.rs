//! The one thing to practise next, from the evidence.

use game_core::Millis;

use super::practice::Practice;
use super::set::Plan;
use super::subject::Subject;
use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::screen::Go;
use crate::format;

/// One mistake is chance, and this many of a kind are a habit.
const HABIT: usize = 2;

pub(in crate::app) struct NextStep {
    pub(in crate::app) words: String,
    pub(in crate::app) action: &'static str,
    plan: Plan,
}

impl NextStep {
    /// `None` until the history and the games have been read.
    pub(in crate::app) fn of(games: Games, cx: &Context) -> Option<Self> {
        if !cx.training.knows_player() {
            return None;
        }
        let subjects = Subject::all(games, cx.training.history());
        Self::habit(&subjects, cx)
            .or_else(|| Self::slow_pattern(&subjects, cx))
            .or_else(|| Self::cards(cx))
            .or_else(|| Self::course(subjects, cx))
    }

    pub(in crate::app) fn take(self, games: Games, cx: &mut Context) -> Go {
        Practice::open(self.plan, games, cx)
    }

    /// The commonest kind among the last mistakes, unless it has been practised since the latest of them.
    fn habit(subjects: &[Subject], cx: &Context) -> Option<Self> {
        let latest = &cx.training.outlook().latest;
        let count = |subject: &Subject| {
            let name = subject.name();
            let mut own = latest.iter().filter(|card| card.course == name).peekable();
            let practised = subject.progress(cx.training.history()).map_or(0, |it| it.practised);
            if own.peek().is_some_and(|card| card.played > practised) { own.count() } else { 0 }
        };
        let subject = subjects.iter().rev().max_by_key(|subject| count(subject))?;
        let (count, all, kind) = (count(subject), latest.len(), subject.course.mistake);
        (count >= HABIT).then(|| Self {
            words: format!("{count} of your last {all} mistakes were {kind}."),
            action: "Practise it",
            plan: Plan::Course(subject.clone()),
        })
    }

    /// The pattern at which pauses have cost most in the last games, since it was last practised.
    fn slow_pattern(subjects: &[Subject], cx: &Context) -> Option<Self> {
        let pauses = |subject: &Subject| -> (Millis, usize) {
            let name = subject.name();
            let practised = subject.progress(cx.training.history()).map_or(0, |it| it.practised);
            let all = cx.training.slow_patterns().iter();
            let own = all.filter(|pause| pause.course == name && pause.played >= practised);
            (own.clone().map(|pause| pause.cost).fold(0, Millis::saturating_add), own.count())
        };
        let habits = subjects.iter().rev().filter(|subject| pauses(subject).1 >= HABIT);
        let subject = habits.max_by_key(|subject| pauses(subject))?;
        let ((cost, count), title) = (pauses(subject), subject.title());
        Some(Self {
            words: format!("{title}: {count} pauses cost you {} of late.", format::seconds(cost)),
            action: "Practise it",
            plan: Plan::Course(subject.clone()),
        })
    }

    fn cards(cx: &Context) -> Option<Self> {
        let words = match cx.training.outlook().due.len() {
            0 => return None,
            1 => "One of your own mistakes is due.".to_owned(),
            due => format!("{due} of your own mistakes are due."),
        };
        Some(Self { words, action: "Try again", plan: Plan::Cards })
    }

    /// The course that was practised last or, once that is mastered, the easiest that is not. A player
    /// who has played games is past the first steps.
    fn course(mut subjects: Vec<Subject>, cx: &Context) -> Option<Self> {
        let history = cx.training.history();
        let practised_at = |subject: &Subject| subject.progress(history).map(|it| it.latest);
        let last = subjects
            .iter()
            .filter(|it| practised_at(it).is_some())
            .max_by_key(|it| practised_at(it));
        if let Some(subject) = last.filter(|subject| !subject.is_mastered(history)) {
            let words =
                format!("Go on with the {} course for {}.", subject.title(), subject.game.title);
            return Some(Self { words, action: "Practise", plan: Plan::Course(subject.clone()) });
        }
        let played = cx.training.last_played();
        let game = last.map(|subject| subject.game.name).or(played);
        subjects.sort_by_key(|subject| Some(subject.game.name) != game);
        let is_new = game.is_none();
        let mut open = subjects.into_iter().skip(usize::from(!is_new));
        let subject = open.find(|subject| !subject.is_mastered(history))?;
        let words = if is_new {
            format!("New here? Learn the first steps of {}.", subject.game.title)
        } else {
            format!("Take the {} course for {}.", subject.title(), subject.game.title)
        };
        Some(Self { words, action: "Start", plan: Plan::Course(subject) })
    }
}
