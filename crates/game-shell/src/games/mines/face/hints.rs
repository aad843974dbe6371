//! The keys on the last line.

use game_core::mines::{Level, Mines};
use game_core::{Game, Outcome};

use crate::app::{Audience, Phase};
use crate::games::mines::keys::{Command, KEYS};
use crate::games::mines::settings::NO_FLAGS;
use crate::games::mines::shortcuts::{self, Shortcut};
use crate::settings::Settings;
use crate::ui::Hint;

/// The most needed first.
pub(super) fn of(game: &Mines, audience: Audience, phase: Phase, settings: &Settings) -> Vec<Hint> {
    let command = |command, action| Hint::bound(&KEYS, settings, &[command], action);
    let shortcut = |shortcut: Shortcut, action| shortcut.hint(action, phase, settings);
    let is_race = game.config().friend.is_some();
    let may_ask = game.board_outcome() != Some(Outcome::Won)
        && (audience == Audience::Watcher || !(game.config().ranked || is_race));
    let mut hints = Vec::new();
    if is_race && phase != Phase::InPlay {
        hints.extend(shortcut(Shortcut::FriendsBoard, "their board"));
    }
    if audience == Audience::Player {
        hints.extend(command(Command::Open, "open"));
        hints.extend(command(Command::Flag, "flag").filter(|_| !NO_FLAGS.get(settings)));
        // The coach has nothing to say yet, which leaves room for what sets a game up.
        if game.turns() == 0 {
            let levels = [Level::Beginner, Level::Intermediate, Level::Expert].map(Shortcut::Level);
            hints.extend(Hint::bound(&shortcuts::KEYS, settings, &levels, "level"));
            hints.extend(shortcut(Shortcut::Counters, "counters"));
            return hints;
        }
        hints.extend(command(Command::Hint, "hint").filter(|_| may_ask));
    }
    hints.extend(command(Command::Why, "why").filter(|_| may_ask));
    if phase != Phase::InPlay {
        hints.extend(shortcut(Shortcut::Time, "time lost"));
    }
    hints.extend(command(Command::Odds, "odds").filter(|_| may_ask));
    if phase != Phase::InPlay {
        hints.extend(shortcut(Shortcut::Fewest, "fewest"));
        if phase == Phase::Ended && !is_race {
            hints.extend(shortcut(Shortcut::SameBoard, "same board"));
        }
        hints.extend(shortcut(Shortcut::Path, "path"));
        hints.extend(shortcut(Shortcut::Counters, "counters"));
    }
    hints
}
