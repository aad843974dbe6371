//! The hint, the odds and the lesson that are on show.

use game_core::mines::Cell;
use game_core::mines::solver::{Explanation, Hint};

use super::annotation::Annotation;
use super::guess_pages::{Comparison, NearbyOdds};
use super::jobs::{Compare, Explain, FindHint};
use super::lesson::Lesson;
use super::message::Message;
use super::sight::Sight;
use super::staged_hint::StagedHint;
use super::survey::{FindOdds, Survey};
use crate::app::Context;
use crate::games::mines::keys::{Command, KEYS, LESSON_KEYS, LessonCommand};
use crate::host::Task;
use crate::scene::{Icon, MarkKind, Role, Tile};
use crate::settings::Settings;
use crate::ui::{self, Event};

#[derive(Default)]
pub(in crate::games::mines) struct Coach {
    hinting: Task<(Sight, Option<Hint>)>,
    hint: Option<StagedHint>,
    explaining: Task<(Sight, Option<Explanation>)>,
    comparing: Task<(Sight, Comparison, NearbyOdds)>,
    lesson: Option<Lesson>,
    wants_odds: bool,
    surveying: Task<Option<Survey>>,
    /// It stays until the next is ready, so that the overlay does not blink at every move.
    survey: Option<Survey>,
    /// Where the board should turn to next.
    focus: Option<Focus>,
}

/// A cell that the coach has just spoken of.
#[derive(Clone, Copy)]
pub(in crate::games::mines) enum Focus {
    Show(Cell),
    PutCursor(Cell),
}

/// Asking.
impl Coach {
    pub(crate) fn ask_hint(&mut self, sight: impl FnOnce() -> Sight, near: Cell, cx: &Context) {
        if let Some(lesson) = &mut self.lesson {
            lesson.turn(1);
        } else if let Some(hint) = &mut self.hint {
            self.lesson = hint.advance();
        } else if !self.hinting.is_pending() {
            self.hinting = cx.spawn(FindHint { sight: sight(), near });
        }
        self.refocus();
    }

    pub(crate) fn ask_why(&mut self, sight: Sight, cell: Cell, cx: &mut Context) {
        if sight.position.number(cell).is_some() {
            cx.notify("That cell is open. Ask why of a covered one.");
        } else {
            self.comparing = Task::default();
            self.explaining = cx.spawn(Explain { sight, cell });
        }
    }

    pub(crate) fn ask_why_better(&mut self, sight: Sight, comparison: Comparison, cx: &Context) {
        self.explaining = Task::default();
        self.comparing = cx.spawn(Compare { sight, comparison });
    }

    /// Shows the odds of `sight`, and of every board after it. A lesson would hide them, so it closes.
    pub(crate) fn show_odds(&mut self, sight: Option<Sight>, cx: &Context) {
        self.close_lesson();
        self.wants_odds = true;
        self.survey(sight, cx);
    }

    pub(crate) fn hide_odds(&mut self) {
        self.wants_odds = false;
        self.drop_odds();
    }

    /// Takes the odds off the board until those of the next are ready.
    pub(crate) fn drop_odds(&mut self) {
        self.surveying = Task::default();
        self.survey = None;
    }

    /// Takes back what was said of the old board. There is no `sight` before the first click or after
    /// the last.
    pub(crate) fn board_changed(&mut self, sight: impl FnOnce() -> Option<Sight>, cx: &Context) {
        self.hinting = Task::default();
        self.hint = None;
        self.focus = None;
        self.close_lesson();
        self.survey(self.wants_odds.then(sight).flatten(), cx);
    }

    fn survey(&mut self, sight: Option<Sight>, cx: &Context) {
        match sight {
            Some(sight) => self.surveying = cx.spawn(FindOdds(sight)),
            None => self.drop_odds(),
        }
    }

    /// Steps through the lesson or closes it. Returns whether `event` was for that.
    pub(crate) fn steer_lesson(&mut self, event: Event, settings: &Settings) -> bool {
        let Some(lesson) = &mut self.lesson else { return false };
        match event.typed().and_then(|key| LESSON_KEYS.command(settings, key)) {
            Some(LessonCommand::Back) => lesson.turn(-1),
            Some(LessonCommand::On) => lesson.turn(1),
            None if event.goes_back(settings) => self.close_lesson(),
            None => return false,
        }
        self.focus = self.lesson.as_ref().and_then(|it| it.annotation().subject()).map(Focus::Show);
        true
    }

    /// Shows all of a proof at once, to be stepped back through.
    pub(crate) fn turn_to_conclusion(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.turn(isize::MAX);
        }
    }

    pub(crate) fn close_lesson(&mut self) {
        self.lesson = None;
        self.explaining = Task::default();
        self.comparing = Task::default();
    }

    /// Picks up what has been worked out.
    pub(crate) fn update(&mut self) -> Option<Focus> {
        if let Some(survey) = self.surveying.take() {
            self.survey = survey;
        }
        if let Some((sight, hint)) = self.hinting.take() {
            self.hint = hint.map(|hint| StagedHint::new(sight, hint));
            self.refocus();
        }
        if let Some((sight, explanation)) = self.explaining.take() {
            self.lesson = explanation.and_then(|explanation| Lesson::new(sight, &explanation));
            self.refocus();
        }
        if let Some((sight, comparison, nearby)) = self.comparing.take() {
            self.lesson = Some(Lesson::of_comparison(sight, comparison, &nearby));
            self.refocus();
        }
        self.focus.take()
    }

    fn refocus(&mut self) {
        let named =
            self.lesson.as_ref().map(|lesson| lesson.cell).or_else(|| self.hint.as_ref()?.answer());
        self.focus =
            named.map(Focus::PutCursor).or_else(|| self.annotation().subject().map(Focus::Show));
    }
}

/// Showing.
impl Coach {
    /// Whether it has anything to show that a player could profit from.
    pub(crate) fn has_help(&self) -> bool {
        self.is_teaching() || self.survey.is_some()
    }

    /// Whether a hint or a lesson is on show.
    pub(crate) fn is_teaching(&self) -> bool {
        self.hint.is_some() || self.lesson.is_some()
    }

    pub(crate) fn wants_odds(&self) -> bool {
        self.wants_odds
    }

    /// Whether odds are on show, or about to be.
    pub(crate) fn has_odds(&self) -> bool {
        self.survey.is_some() || self.surveying.is_pending()
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// What to show of a cell that looks like `tile` without the coach.
    pub(crate) fn tile(&self, cell: Cell, tile: Tile) -> Tile {
        match (&self.lesson, &self.survey) {
            (Some(lesson), _) => lesson.sight.tile(cell),
            (None, Some(survey)) if tile == Tile::Covered => {
                survey.risk(cell).map_or(tile, Tile::Odds)
            }
            _ => tile,
        }
    }

    /// The same for a cell that is spoken of, which shows its odds even if it touches no number.
    pub(crate) fn named_tile(&self, cell: Cell, tile: Tile) -> Tile {
        match (self.tile(cell, tile), &self.lesson, &self.survey) {
            (Tile::Covered | Tile::Flag, None, Some(survey)) => {
                survey.risk_of_named(cell).map_or(tile, Tile::Odds)
            }
            (tile, ..) => tile,
        }
    }

    pub(crate) fn annotation(&self) -> Annotation {
        if let Some(lesson) = &self.lesson {
            return lesson.annotation().clone();
        }
        let mut annotation = self.hint.as_ref().map(StagedHint::annotation).unwrap_or_default();
        if let Some((cell, _)) = self.survey.as_ref().and_then(|survey| survey.guess) {
            annotation.mark(cell, MarkKind::Advised);
        }
        annotation
    }

    pub(crate) fn message(&self, settings: &Settings) -> Option<Message> {
        let waiting = |text| Message::plain(Icon::Timer, Role::Dim, "Thinking…", text);
        if let Some(lesson) = &self.lesson {
            return Some(with_buttons(lesson, settings));
        }
        let is_thinking = self.hinting.is_pending()
            || self.explaining.is_pending()
            || self.comparing.is_pending();
        Some(match (&self.hint, &self.survey) {
            _ if is_thinking => waiting("You can play on meanwhile."),
            (Some(hint), _) => {
                let more = hint
                    .next()
                    .and_then(|next| ui::Hint::bound(&KEYS, settings, &[Command::Hint], next));
                hint.message().offering(more)
            }
            (None, Some(survey)) => {
                Message::plain(Icon::Chart, Role::Good, "Odds", survey.to_string())
            }
            (None, None) if self.surveying.is_pending() => waiting("Working out the odds."),
            (None, None) => return None,
        })
    }

    /// The keys for the last line, while a lesson is open.
    pub(crate) fn lesson_hints(&self, settings: &Settings) -> Option<Vec<ui::Hint>> {
        self.lesson.as_ref()?;
        let hints = [
            ui::Hint::bound(
                &LESSON_KEYS,
                settings,
                &[LessonCommand::Back, LessonCommand::On],
                "step",
            ),
            ui::Hint::bound(&KEYS, settings, &[Command::Why], "why, for any cell"),
            Some(ui::Hint::back(settings, "close")),
        ];
        Some(hints.into_iter().flatten().collect())
    }
}

/// The buttons are the same on every page, so that none moves under the pointer.
fn with_buttons(lesson: &Lesson, settings: &Settings) -> Message {
    let steps = [(LessonCommand::Back, "Back"), (LessonCommand::On, "Next")];
    let step = |(command, action)| ui::Hint::bound(&LESSON_KEYS, settings, &[command], action);
    let steps = steps.into_iter().filter(|_| lesson.has_steps()).filter_map(step);
    let message = lesson.message().offering(steps).offering([ui::Hint::back(settings, "Close")]);
    let close = message.actions.len() - 1;
    let likeliest = if lesson.has_more() { close.saturating_sub(1) } else { close };
    Message { likeliest, ..message }
}
