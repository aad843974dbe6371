//! What the mouse and the keys are in the middle of.

use game_core::mines::Level;

use crate::app::Phase;
use crate::games::mines::play::Mouse;
use crate::games::mines::settings;
use crate::games::mines::shortcuts::Shortcut;
use crate::scene::Icon;
use crate::settings::Settings;
use crate::ui::{Chip, Hint, Target, chip};

/// Which button plants flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flagging {
    Right,
    Left,
    Neither,
}

#[derive(Default)]
pub(super) struct Controls {
    pub(super) mouse: Mouse,
    pub(super) is_in_flag_mode: bool,
    /// When the latest move was made, if that was by key.
    pub(super) keyed_at: Option<u64>,
    /// A level that was asked for in the middle of a game, and until when that stands.
    pub(super) asked_level: Option<(Level, u64)>,
}

impl Controls {
    pub(super) fn let_go(&mut self) {
        self.mouse = Mouse::default();
    }

    pub(super) fn flagging(&self, settings: &Settings) -> Flagging {
        match (settings::NO_FLAGS.get(settings), self.is_in_flag_mode) {
            (true, _) => Flagging::Neither,
            (false, true) => Flagging::Left,
            (false, false) => Flagging::Right,
        }
    }

    /// The same on a phone, where it always shows.
    pub(super) fn flag_mode_hint(&self, settings: &Settings) -> Option<Hint> {
        let hint = Shortcut::FlagMode.hint("flag", Phase::InPlay, settings)?;
        let may_flag = self.flagging(settings) != Flagging::Neither;
        may_flag.then(|| hint.icon(Icon::Flag).on(self.is_in_flag_mode))
    }

    /// It shows if the player has asked for it, and always while a left click flags.
    pub(super) fn flag_button(&self, settings: &Settings) -> Option<Chip> {
        let is_shown = match self.flagging(settings) {
            Flagging::Left => true,
            Flagging::Right => settings::FLAG_BUTTON.get(settings),
            Flagging::Neither => false,
        };
        let key = is_shown.then(|| Shortcut::FlagMode.key(Phase::InPlay, settings))??;
        Some(chip("Flag", Target::Key(key)).icon(Icon::Flag).chosen(self.is_in_flag_mode))
    }
}
