//! The screen on which a set of exercises is played.

use game_core::Millis;

use super::practice_view;
use super::set::{Credit, Item, Plan, Set};
use super::subject::Subject;
use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::app::trainer::{Drill, Frame, Preparing};
use crate::error::Error;
use crate::input::Key;
use crate::library::Fact;
use crate::scene::Sound;
use crate::ui::{Control, Event, Hint, Page, WidgetExt, empty};

/// What the command line calls the daily puzzles, in place of a course.
pub(crate) const DAILY: &str = "daily";
/// Enter opens a cell too. So for this long it neither skips the reason for a wrong answer, nor acts in
/// an exercise that it has just brought.
const ENTER_GUARD: u64 = 400;

pub(super) struct Practice {
    games: Games,
    plan: Plan,
    set: Set,
    stage: Stage,
    /// The exercise after the present one, which is made meanwhile.
    following: Option<Preparing>,
    /// The course's tier, and whether it was mastered, when the set began.
    began_at: (usize, bool),
}

enum Stage {
    Preparing(Preparing),
    Playing(Playing),
    Done,
}

struct Playing {
    drill: Box<dyn Drill>,
    /// When it would have been shown, had the player never looked away.
    since: u64,
    away_since: Option<u64>,
    /// When it was answered, and whether rightly.
    answered: Option<(u64, bool)>,
}

impl Playing {
    fn time_at(&self, now: u64) -> Millis {
        now.saturating_sub(self.since).try_into().unwrap_or(Millis::MAX)
    }

    fn come_back(&mut self, now: u64) {
        if let Some(left) = self.away_since.take() {
            self.since += now - left;
        }
    }
}

/// Opens what `sweepstack train NAME` names. The history must have been loaded.
pub(crate) fn open_by_name(name: &str, games: Games, cx: &mut Context) -> Result<Go, Error> {
    if name == DAILY {
        return Ok(Go::Daily);
    }
    let subject = Subject::named(name, games, cx.training.history())?;
    Ok(Practice::open(Plan::Course(subject), games, cx))
}

fn prepare(item: Option<&Item>, cx: &Context) -> Option<Preparing> {
    item.map(|item| (item.game.trainer.prepare)(item.request.clone(), cx))
}

impl Practice {
    pub(super) fn open(plan: Plan, games: Games, cx: &mut Context) -> Go {
        Go::to(Self::new(plan, games, cx))
    }

    fn new(plan: Plan, games: Games, cx: &mut Context) -> Self {
        // Reviews of old games would compete with the exercises for the machine.
        cx.training.stop_looking();
        let set = Set::new(&plan, games, cx);
        let history = cx.training.history();
        let began_at = plan.subject().map(|it| (it.tier(history), it.is_mastered(history)));
        let stage = prepare(set.item(0), cx).map_or(Stage::Done, Stage::Preparing);
        Self { games, plan, set, stage, following: None, began_at: began_at.unwrap_or_default() }
    }

    fn begin(&mut self, drill: Box<dyn Drill>, cx: &mut Context) {
        self.stage =
            Stage::Playing(Playing { drill, since: cx.now(), away_since: None, answered: None });
        self.following = prepare(self.set.item(1), cx);
        if let Some(&Item { game, credit: Credit::Daily { day, is_first_try: true }, .. }) =
            self.set.item(0)
        {
            cx.note(Fact::DailyBegun { game: game.name.to_owned(), puzzle: day });
        }
    }

    fn take_answer(&mut self, cx: &mut Context) {
        let Stage::Playing(playing) = &mut self.stage else { return };
        let (Some(answer), None) = (playing.drill.answer(), playing.answered) else { return };
        playing.answered = Some((cx.now(), answer.is_right));
        cx.sound(if answer.is_right { Sound::Win } else { Sound::Danger });
        if let Some(fact) = self.set.answer(answer, playing.time_at(cx.now())) {
            cx.note(fact);
        }
        if !answer.is_right {
            // The same exercise may be the next now.
            self.following = prepare(self.set.item(1), cx);
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Go {
        self.set.go_on();
        self.stage = self.following.take().map_or(Stage::Done, Stage::Preparing);
        self.update(cx)
    }

    fn is_daily(&self) -> bool {
        matches!(self.plan, Plan::Daily(..))
    }

    fn onward(&self) -> Hint {
        Hint::key(Key::Enter, if self.is_at_last() { "Finish" } else { "Go on" })
    }

    fn is_at_last(&self) -> bool {
        self.set.item(1).is_none()
    }
}

impl Screen for Practice {
    fn enter(&mut self, cx: &mut Context) {
        if let Stage::Playing(playing) = &mut self.stage {
            playing.come_back(cx.now());
        }
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        while let Stage::Preparing(preparing) = &mut self.stage {
            match preparing.take(cx) {
                None => break,
                Some(Some(drill)) => self.begin(drill, cx),
                Some(None) => {
                    self.set.give_up_on_first();
                    self.stage =
                        prepare(self.set.item(0), cx).map_or(Stage::Done, Stage::Preparing);
                }
            }
        }
        match &mut self.stage {
            Stage::Playing(playing) => playing.drill.update(cx),
            Stage::Done if matches!(self.plan, Plan::Daily(..)) => return Go::Back,
            _ => {}
        }
        self.take_answer(cx);
        Go::Nowhere
    }

    fn is_reading(&self, _: &Context) -> bool {
        matches!(self.stage, Stage::Preparing(_))
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        let Stage::Playing(playing) = &self.stage else { return None };
        let has_clock = self.is_daily() && playing.answered.is_none();
        let tick = has_clock.then(|| cx.now() + 1000 - u64::from(playing.time_at(cx.now()) % 1000));
        playing.drill.next_wake().into_iter().chain(tick).min()
    }

    /// A daily puzzle is raced, so its clock runs on.
    fn interrupt(&mut self, cx: &mut Context) {
        let is_daily = self.is_daily();
        if let Stage::Playing(playing) = &mut self.stage {
            playing.drill.let_go();
            if !is_daily && playing.answered.is_none() {
                playing.away_since.get_or_insert(cx.now());
            }
        }
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        matches!(&self.stage, Stage::Playing(it) if it.drill.plays_with(key, cx.settings()))
    }

    fn controls(&self, cx: &Context) -> Vec<Control> {
        let Stage::Playing(playing) = &self.stage else { return Vec::new() };
        let controls = playing.drill.controls(cx.settings());
        match playing.answered {
            Some(_) => controls.into_iter().map(Control::without_pad).collect(),
            None => controls,
        }
    }

    fn keeps(&self, event: Event, cx: &Context) -> bool {
        event.pressed().is_some_and(|key| self.plays_with(key, cx))
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let is_enter = event.pressed() == Some(Key::Enter);
        match (&mut self.stage, self.plan.subject()) {
            (Stage::Playing(Playing { answered: Some((at, is_right)), .. }), _) if is_enter => {
                let is_guarded = !*is_right && cx.now() < *at + ENTER_GUARD;
                return if is_guarded { Go::Nowhere } else { self.go_on(cx) };
            }
            (Stage::Playing(playing), _) if is_enter && cx.now() < playing.since + ENTER_GUARD => {}
            (Stage::Playing(playing), _) => {
                playing.come_back(cx.now());
                if playing.drill.handle(event, cx) {
                    return self.update(cx);
                }
            }
            (Stage::Done, Some(subject)) if is_enter => {
                *self = Self::new(Plan::Course(subject.clone()), self.games, cx);
            }
            (Stage::Done, None) if is_enter => return Go::Back,
            _ => {}
        }
        if event.goes_back(cx.settings()) { Go::Back } else { self.update(cx) }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let header = practice_view::header(&self.plan, &self.set, cx);
        match &self.stage {
            Stage::Preparing(_) => Page::new(header, empty()),
            Stage::Playing(playing) => {
                let time = playing.answered.map(|(at, _)| playing.time_at(at));
                let aside = Box::new(move || practice_view::aside(&self.plan, &self.set, cx));
                let body = playing.drill.view(Frame { time, onward: self.onward(), aside }, cx);
                let clock = self.is_daily().then(|| time.unwrap_or(playing.time_at(cx.now())));
                Page::new(header.status(clock.map(practice_view::clock)), body)
            }
            Stage::Done => {
                let summary = practice_view::summary(&self.plan, &self.set, self.began_at, cx);
                Page::new(header, summary.centred())
            }
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        let mut hints = Vec::new();
        match &self.stage {
            Stage::Preparing(_) => {}
            Stage::Playing(playing) => {
                let onward = if self.is_at_last() { "finish" } else { "go on" };
                hints.extend(
                    playing.answered.map(|_| Hint::key(Key::Enter, onward).on(true).kept()),
                );
                hints.extend(playing.drill.hints(settings));
            }
            Stage::Done => {
                hints.extend(self.plan.subject().map(|_| Hint::key(Key::Enter, "another set")));
            }
        }
        hints.extend(Hint::help(settings));
        hints.push(Hint::back(settings, "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        match &self.stage {
            Stage::Playing(playing) => playing.drill.guide().controls(&[("Go on", "Enter")]),
            _ => Guide::new().controls(&[("Another set", "Enter")]),
        }
    }
}
