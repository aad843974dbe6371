//! Refusing a hard drop that would be a finesse fault.

use game_core::Game;
use game_core::blocks::coach::{self, Fault};
use game_core::blocks::{Action, Blocks, Control, Event, Mode};

use super::sandbox::has_later_actions;
use super::settings::{ON_FAULT, OnFault};
use crate::settings::Settings;

/// What is done in place of a drop.
pub(super) enum Refusal {
    Redo(Fault),
    Restart(Fault),
}

/// What the player has asked for in place of `action`, if that would be a fault.
pub(super) fn refusal(action: Action, game: &Blocks, settings: &Settings) -> Option<Refusal> {
    let config = game.config();
    let is_drop =
        matches!(action, Action::Press(Control::HardDrop) | Action::Tap(Control::HardDrop));
    let refuse = match (ON_FAULT.get(settings), config.mode) {
        _ if !is_drop => return None,
        (OnFault::Count, _) | (_, Mode::Versus) => return None,
        // A restart of zen would throw its set-up away.
        (OnFault::Redo, _) | (OnFault::Restart, Mode::Zen) => Refusal::Redo,
        (OnFault::Restart, _) => Refusal::Restart,
    };
    if !coach::serves(&config.rules) || !has_later_actions(config) {
        return None;
    }
    let mut fault = None;
    game.clone().apply(&action, &mut |event| {
        if let Event::Locked(_, lock) = event {
            fault = Fault::of(&lock);
        }
    });
    fault.map(refuse)
}
