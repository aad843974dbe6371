//! Asking the coach: in play, after a game and in the viewer.

use game_core::mines::{Cell, Mines, Spot};
use game_core::replay::Replay;
use game_core::{Game, Outcome};

use super::MinesFace;
use crate::app::{Coaching, Context, Go, Occasion, Phase, SeekMark};
use crate::games::mines::coach::{self, Remark, Sight};
use crate::games::mines::counters::Chooser;
use crate::games::mines::keys::{self, Command};
use crate::games::mines::launch::first_layout;
use crate::games::mines::shortcuts::Shortcut;
use crate::games::mines::speed::{self, FewestScreen, Path, Study, TimeScreen};
use crate::input::Button;
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Event, Hint};

impl MinesFace {
    /// Tells the coach of a new move, and takes what it has worked out.
    pub(super) fn keep_up(&mut self, game: &Mines, cx: &Context) {
        if self.turn != Some(game.turns()) {
            self.turn = Some(game.turns());
            self.coach.board_changed(|| sight_in_play(game), cx);
        }
        self.board.turn_to(self.coach.update());
    }

    pub(super) fn toggle_odds(&mut self, game: &Mines, cx: &mut Context) {
        if self.coach.wants_odds() {
            self.coach.hide_odds();
        } else {
            self.coach.show_odds(sight_in_play(game), cx);
            if !game.has_started() {
                cx.notify("The odds show once a cell is open.");
            }
        }
    }

    /// A loss shows its mines first, whether or not the odds were on.
    fn toggle_odds_of_loss(&mut self, occasion: &Occasion<Self>, cx: &Context) {
        if self.coach.has_odds() && self.coach.lesson().is_none() {
            self.coach.hide_odds();
        } else {
            self.coach.show_odds(Some(sight_to_teach(occasion)), cx);
        }
    }

    /// Explains the cell that the player has chosen, or else the one that the review speaks of.
    fn ask_why(&mut self, occasion: &Occasion<Self>, cx: &mut Context) {
        let (cursor, sight) = (self.board.cursor(), sight_to_teach(occasion));
        let has_moved_on = self.coach.lesson().is_some_and(|lesson| lesson.cell != cursor);
        let is_cursor_meant =
            sight.position.number(cursor).is_none() && (self.has_chosen_cell || has_moved_on);
        match occasion.remark.filter(|_| !is_cursor_meant) {
            Some(remark) => match remark.comparison() {
                Some(comparison) => self.coach.ask_why_better(sight, comparison, cx),
                None => self.coach.ask_why(sight, remark.subject(), cx),
            },
            // A finger cannot move the cursor without opening a cell.
            None if occasion.is_live
                && cx.viewport.is_handheld()
                && (sight.position.number(cursor).is_some() || self.coach.lesson().is_some()) =>
            {
                self.awaits_question = true;
                cx.notify("Tap a covered cell to ask why. It will not open.");
            }
            None => self.coach.ask_why(sight, cursor, cx),
        }
    }

    /// Takes the tap that says which cell is asked about. Returns whether `event` was part of that.
    fn take_question(&mut self, event: Event, game: &Mines, cx: &mut Context) -> bool {
        let is_tap =
            matches!(event, Event::Press(Button::Left, _) | Event::Release(Button::Left, _));
        let is_other_move =
            event.pressed().is_some() || matches!(event, Event::Press(Button::Right, _));
        self.awaits_question &= !is_other_move;
        if !self.awaits_question || !is_tap {
            return false;
        }
        if let Some(cell) = self.clicked(event) {
            self.awaits_question = game.number(cell).is_some();
            self.coach.ask_why(Sight::of(game), cell, cx);
        }
        true
    }

    /// Returns whether `event` was for the coach.
    fn consult(&mut self, event: Event, occasion: &Occasion<Self>, cx: &mut Context) -> bool {
        let game = occasion.game;
        self.keep_up(game, cx);
        if self.coach.steer_lesson(event, cx.settings()) || self.take_question(event, game, cx) {
            self.keep_up(game, cx);
            return true;
        }
        if !occasion.is_live
            && let Some(cell) = self.clicked(event)
            && game.has_started()
            && game.number(cell).is_none()
        {
            self.move_view(event, game, cx);
            self.coach.ask_why(sight_to_teach(occasion), cell, cx);
            return true;
        }
        match keys::command(event, cx.settings()) {
            Some(Command::Hint | Command::Why | Command::Odds) if !occasion.allows_help => {
                let kind = if game.config().friend.is_some() { "race" } else { "ranked game" };
                cx.notify(format_args!("A {kind} has no coach; review it afterwards."));
            }
            Some(Command::Hint | Command::Why) if !game.has_started() => {
                cx.notify("Open any cell to begin; the coach needs a number to work from.");
            }
            Some(Command::Hint) if game.outcome().is_none() => {
                self.coach.ask_hint(|| Sight::of(game), self.board.cursor(), cx);
            }
            Some(Command::Why) => self.ask_why(occasion, cx),
            Some(Command::Odds) if game.outcome() == Some(Outcome::Lost) => {
                self.toggle_odds_of_loss(occasion, cx);
            }
            _ => return false,
        }
        self.keep_up(game, cx);
        true
    }

    /// Where no click can open a cell, one asks why. Returns the cell when the button comes up.
    fn clicked(&mut self, event: Event) -> Option<Cell> {
        let cell_at = |point| self.board.spot(point).map(Spot::cell);
        match event {
            Event::Press(Button::Left, point) => self.pressed = cell_at(point),
            Event::Release(Button::Left, point) => {
                let pressed = self.pressed.take();
                if pressed == cell_at(point) && !self.board.is_dragged() {
                    return pressed;
                }
            }
            _ => {}
        }
        None
    }
}

fn sight_in_play(game: &Mines) -> Option<Sight> {
    (game.has_started() && game.outcome().is_none()).then(|| Sight::of(game))
}

/// What is said of a loss is about the board as it was before the fatal click.
fn sight_to_teach(occasion: &Occasion<MinesFace>) -> Sight {
    let before = occasion.remark.and_then(Remark::before).cloned();
    before.unwrap_or_else(|| Sight::of(occasion.game))
}

impl Coaching for MinesFace {
    const JUDGES_LOSSES: bool = true;

    fn review(replay: &Replay<Mines>, should_stop: &dyn Fn() -> bool) -> Vec<Remark> {
        coach::review(replay, should_stop)
    }

    fn verdict(replay: &Replay<Mines>, should_stop: &dyn Fn() -> bool) -> Option<Remark> {
        coach::verdict(replay, should_stop)
    }

    fn mark(remark: &Remark) -> SeekMark {
        remark.mark()
    }

    fn study(&mut self, replay: &Replay<Mines>, game: &Mines, phase: Phase, cx: &Context) {
        self.phase = phase;
        self.path = Path::of(replay);
        self.study = (phase == Phase::Ended).then(|| Study::new(replay, game, cx));
        // A replay's mines are laid at its first click, and a film of it cannot wait for a search then.
        if phase == Phase::InViewer
            && let Some(layout) = first_layout(replay)
        {
            self.meter.search(layout, cx);
        }
        self.meter.update(game, true, cx);
    }

    fn intercept(
        &mut self,
        event: Event,
        occasion: Occasion<Self>,
        cx: &mut Context,
    ) -> Option<Go> {
        if self.consult(event, &occasion, cx) {
            return Some(Go::Nowhere);
        }
        if let Some(row) = speed::clicked_line(event) {
            return Some(TimeScreen::open(occasion.replay, row, cx));
        }
        match self.shortcut(event, cx)? {
            Shortcut::Counters => Some(Go::to(Chooser::default())),
            Shortcut::Time => Some(TimeScreen::open(occasion.replay, 0, cx)),
            Shortcut::FriendsBoard => {
                Some(Go::Watch(Box::new(occasion.replay.friends_side()?), None))
            }
            Shortcut::Fewest => Some(FewestScreen::open(occasion.replay, cx)),
            _ => None,
        }
    }

    fn lesson_keys(&self) -> Option<KeyGroup> {
        self.coach.lesson().map(|_| keys::LESSON_KEYS.group())
    }

    fn lesson_hints(&self, settings: &Settings) -> Option<Vec<Hint>> {
        self.coach.lesson_hints(settings)
    }
}
