//! What zen does besides play: editing, redo, gravity, starting again and copying.

use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Action, Blocks, Config, Mode, Point, coach};

use super::editor::{Brush, Editor};
use super::keys::SandboxCommand;
use super::play::WellView;
use crate::app::Context;
use crate::library::LiveGame;
use crate::ui::Event;

#[derive(Default)]
pub(super) struct Sandbox {
    /// While the keys edit.
    pub(super) editor: Option<Editor>,
    /// Gravity is off only for as long as they do.
    restores_gravity: bool,
    brush: Brush,
}

/// Whether the replay of a game can hold the actions that came after rules version 1.
pub(super) fn has_later_actions(config: &Config) -> bool {
    config.rules_version() > 1
}

/// A game of zen without gravity from the present position of `game`, if it has one to go on from.
pub(super) fn position_of(game: &Blocks) -> Option<Config> {
    let player = game.player();
    let in_play = player.falling().filter(|_| coach::serves(player.rules()))?.pose.piece;
    let mut config = Config::new(*player.rules(), Mode::Zen);
    config.well = Some(player.well().clone());
    config.queue = [in_play].into_iter().chain(player.previews()).collect();
    config.hold = player.held();
    config.has_gravity = false;
    Some(config)
}

impl Sandbox {
    pub(super) fn obey(
        &mut self,
        command: SandboxCommand,
        game: &mut LiveGame<Blocks>,
        cx: &mut Context,
    ) {
        match command {
            SandboxCommand::Copy => match Fumen::from_position(game.state().player()) {
                Ok(fumen) => cx.copy("position's fumen", fumen.to_string()),
                Err(error) => cx.notify(error),
            },
            _ if !has_later_actions(game.state().config()) => {
                cx.notify("An earlier release began this game. Restart it to use the sandbox.");
            }
            SandboxCommand::Redo => change(game, Action::Redo),
            SandboxCommand::SameBag => change(game, Action::StartAgain { new_bag: false }),
            SandboxCommand::NewBag => change(game, Action::StartAgain { new_bag: true }),
            SandboxCommand::Gravity => game.play(Action::Gravity(!game.state().has_gravity())),
            SandboxCommand::Edit => {
                self.editor = Some(Editor::default());
                self.restores_gravity = game.state().has_gravity();
                game.play(Action::LetGo);
                game.play(Action::Gravity(false));
            }
        }
    }

    /// Takes the mouse, and the keys while the editor is open. Returns false for other input.
    pub(super) fn handle(
        &mut self,
        event: Event,
        well: &WellView,
        game: &mut LiveGame<Blocks>,
        cx: &Context,
    ) -> bool {
        let config = game.state().config();
        if config.mode != Mode::Zen || !has_later_actions(config) {
            return false;
        }
        match (event, &mut self.editor) {
            (Event::Press(_, point) | Event::Pointer(point) | Event::Release(_, point), _) => {
                for edit in self.brush.handle(event, well.cell_at(point), game.state().player()) {
                    change(game, Action::Edit(edit));
                }
            }
            (Event::Key(..), Some(editor)) => {
                let player = game.state().player();
                if let Some(action) =
                    event.typed().and_then(|key| editor.handle(key, player, cx.settings()))
                {
                    change(game, action);
                }
            }
            _ => return false,
        }
        true
    }

    /// Closes the editor once it is done.
    pub(super) fn update(&mut self, game: &mut LiveGame<Blocks>) {
        if self.editor.take_if(|editor| editor.is_done).is_some() && self.restores_gravity {
            game.play(Action::Gravity(true));
        }
    }

    pub(super) fn let_go(&mut self) {
        self.brush.lift();
    }

    pub(super) fn cursor(&self) -> Option<Point> {
        self.editor.as_ref().map(|editor| editor.cursor)
    }
}

/// Makes an action that puts another position in place of the one that was played for.
pub(super) fn change(game: &mut LiveGame<Blocks>, action: Action) {
    game.mark_practice();
    game.play(action);
}
