//! The hint, the odds and the lesson that are on show.

use game_core::mines::Cell;
use game_core::mines::solver::{Explanation, Hint};

use super::annotation::Annotation;
use super::jobs::{Explain, FindHint, FindOdds, Survey};
use super::lesson::Lesson;
use super::message::Message;
use super::sight::Sight;
use super::staged_hint::StagedHint;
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
            self.explaining = cx.spawn(Explain { sight, cell });
        }
    }

    /// The caller then tells it the board, with [`look_at`](Self::look_at).
    pub(crate) fn want_odds(&mut self, wants_odds: bool) {
        *self = Self { wants_odds, ..Self::default() };
    }

    /// The board has changed. It has no `sight` before the first click or after the last.
    pub(crate) fn look_at(&mut self, sight: impl FnOnce() -> Option<Sight>, cx: &Context) {
        let survey = self.survey.take();
        self.want_odds(self.wants_odds);
        if let Some(sight) = self.wants_odds.then(sight).flatten() {
            self.surveying = cx.spawn(FindOdds(sight));
            self.survey = survey;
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

    pub(crate) fn close_lesson(&mut self) {
        self.lesson = None;
        self.explaining = Task::default();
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
            let step =
                |command, action| ui::Hint::bound(&LESSON_KEYS, settings, &[command], action);
            let next = if lesson.has_more() { step(LessonCommand::On, "Next") } else { None };
            let actions =
                [next, Some(ui::Hint::back(settings, "Close")), step(LessonCommand::Back, "Back")];
            return Some(lesson.message().offering(actions.into_iter().flatten()));
        }
        Some(match (&self.hint, &self.survey) {
            _ if self.hinting.is_pending() || self.explaining.is_pending() => {
                waiting("You can play on meanwhile.")
            }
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
