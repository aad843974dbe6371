//! Asking the coach: in play, after a game and in the viewer.

use game_core::Game;
use game_core::mines::{Cell, Mines, Spot};
use game_core::replay::Replay;

use super::MinesFace;
use crate::app::{Coaching, Context, Occasion, SeekMark};
use crate::games::mines::coach::{self, Remark, Sight};
use crate::games::mines::keys::{self, Command};
use crate::input::Button;
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Event, Hint};

impl MinesFace {
    /// Tells the coach of a new move, and takes what it has worked out.
    pub(super) fn keep_up(&mut self, game: &Mines, cx: &Context) {
        if self.turn != Some(game.turns()) {
            self.turn = Some(game.turns());
            let is_under_way = game.has_started() && game.outcome().is_none();
            self.coach.look_at(|| is_under_way.then(|| Sight::of(game)), cx);
        }
        self.board.turn_to(self.coach.update());
    }

    pub(super) fn toggle_odds(&mut self, game: &Mines, cx: &mut Context) {
        self.coach.want_odds(!self.coach.wants_odds());
        self.turn = None;
        self.keep_up(game, cx);
        if self.coach.wants_odds() && !game.has_started() {
            cx.notify("The odds show once a cell is open.");
        }
    }

    /// A lesson on a loss is about the board as it was before the fatal click.
    fn ask_why(&mut self, cell: Cell, occasion: &Occasion<Self>, cx: &mut Context) {
        let before = occasion.remark.and_then(Remark::before).cloned();
        self.coach.ask_why(before.unwrap_or_else(|| Sight::of(occasion.game)), cell, cx);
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

    fn intercept(&mut self, event: Event, occasion: Occasion<Self>, cx: &mut Context) -> bool {
        let game = occasion.game;
        self.keep_up(game, cx);
        if self.coach.steer_lesson(event, cx.settings()) {
            self.keep_up(game, cx);
            return true;
        }
        if !occasion.is_live
            && let Some(cell) = self.clicked(event)
            && game.has_started()
            && game.number(cell).is_none()
        {
            self.look_at(event, game, cx);
            self.ask_why(cell, &occasion, cx);
            return true;
        }
        match keys::command(event, cx.settings()) {
            Some(Command::Hint | Command::Why | Command::Odds) if !occasion.allows_help => {
                cx.notify("A ranked game has no coach; review it afterwards.");
            }
            Some(Command::Hint | Command::Why) if !game.has_started() => {
                cx.notify("Open any cell to begin; the coach needs a number to work from.");
            }
            Some(Command::Hint) if game.outcome().is_none() => {
                self.coach.ask_hint(|| Sight::of(game), self.board.cursor(), cx);
            }
            Some(Command::Why) => {
                let is_on_cover = game.number(self.board.cursor()).is_none();
                let is_cursor_meant =
                    is_on_cover && (self.has_chosen_cell || self.coach.lesson().is_some());
                let cell = match occasion.remark {
                    Some(remark) if !is_cursor_meant => remark.subject(),
                    _ => self.board.cursor(),
                };
                self.ask_why(cell, &occasion, cx);
            }
            _ => return false,
        }
        self.keep_up(game, cx);
        true
    }

    fn watching_keys(&self) -> Option<KeyGroup> {
        let fixed = &[("Why, for that cell", "Left click"), ("Pan", "Drag  Wheel")];
        Some(KeyGroup { fixed, ..keys::looking() })
    }

    fn lesson_keys(&self) -> Option<KeyGroup> {
        self.coach.lesson().map(|_| keys::LESSON_KEYS.group())
    }

    fn lesson_hints(&self, settings: &Settings) -> Option<Vec<Hint>> {
        self.coach.lesson_hints(settings)
    }
}
