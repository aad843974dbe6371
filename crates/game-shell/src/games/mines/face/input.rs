//! From the player's keys and clicks to moves.

use game_core::Game;
use game_core::mines::{Action, Level, Mines};

use super::MinesFace;
use super::controls::Flagging;
use crate::app::screens::{CONFIRM_FOR, KEYS_IGNORED_FOR};
use crate::app::{Context, Phase};
use crate::games::mines::keys::{self, Command};
use crate::games::mines::play::chord_by_tap;
use crate::games::mines::shortcuts::Shortcut;
use crate::games::mines::{launch, settings};
use crate::input::Button;
use crate::library::{Launch, LiveGame};
use crate::ui::Event;

impl MinesFace {
    /// Takes input in play. It may ask for another game in place of this one.
    pub(super) fn play(
        &mut self,
        event: Event,
        game: &mut LiveGame<Mines>,
        cx: &mut Context,
    ) -> Option<Launch<Mines>> {
        let is_number =
            |at| self.board.spot(at).is_some_and(|it| game.state().number(it.cell()).is_some());
        let event = chord_by_tap(event, is_number, cx);
        let was_dragged = self.board.is_dragged();
        self.board.navigate(event, |cell| game.state().number(cell).is_some(), cx);
        if self.board.is_dragged() && !was_dragged {
            self.controls.let_go();
            game.play(Action::LetGo);
        }
        let command = keys::command(event, cx.settings());
        let toggles_mode = self.shortcut(event, cx) == Some(Shortcut::FlagMode);
        let wants_flag = toggles_mode
            || command == Some(Command::Flag)
            || matches!(event, Event::Press(Button::Right, _));
        let flagging = self.controls.flagging(cx.settings());
        match command {
            _ if wants_flag && flagging == Flagging::Neither => {
                cx.notify("No flags: they are locked in the options.");
            }
            _ if toggles_mode => self.controls.is_in_flag_mode ^= true,
            Some(Command::Open) if self.generation.has_failed() => {
                return self.generation.with_fewer_mines(game.state());
            }
            Some(command) => self.obey(command, game, cx),
            None => self.follow_mouse(event, flagging, game),
        }
        None
    }

    fn obey(&mut self, command: Command, game: &mut LiveGame<Mines>, cx: &mut Context) {
        self.controls.keyed_at = Some(cx.now());
        let cursor = self.board.cursor();
        match command {
            Command::Open if game.state().number(cursor).is_some() => {
                game.play(Action::Chord(cursor));
            }
            Command::Open => game.play(Action::Open(cursor)),
            Command::Flag => game.play(Action::Flag(cursor)),
            Command::Odds => self.toggle_odds(game.state(), cx),
            _ => {}
        }
    }

    fn follow_mouse(&mut self, event: Event, flagging: Flagging, game: &mut LiveGame<Mines>) {
        let Some(action) = self.controls.mouse.action(
            event,
            &self.board,
            game.state(),
            flagging == Flagging::Left,
        ) else {
            return;
        };
        if matches!(action, Action::Press(..)) {
            self.controls.keyed_at = None;
        }
        game.play(action);
    }

    pub(super) fn shortcut(&self, event: Event, cx: &Context) -> Option<Shortcut> {
        let is_too_soon = self.phase == Phase::Ended
            && self.controls.keyed_at.is_some_and(|at| cx.now() < at + KEYS_IGNORED_FOR);
        Shortcut::of(event, self.phase, cx.settings()).filter(|_| !is_too_soon)
    }

    /// A game in progress is given up only at the second press.
    pub(super) fn change_level(
        &mut self,
        level: Level,
        game: &LiveGame<Mines>,
        cx: &mut Context,
    ) -> Option<Launch<Mines>> {
        let is_in_progress = game.state().outcome().is_none() && !game.is_untouched();
        let asked = self.controls.asked_level.replace((level, cx.now() + CONFIRM_FOR));
        let is_confirmed = asked.is_some_and(|(asked, until)| asked == level && cx.now() < until);
        if is_in_progress && !is_confirmed {
            cx.notify("Press again to give this game up.");
            return None;
        }
        cx.dismiss_notice();
        cx.change(settings::LEVEL.set_to(Some(level)));
        Some(launch::at_level(level, game, cx.settings()))
    }
}
