//! Waiting for a board that needs no guess.

use game_core::mines::solver::NoBoardFound;
use game_core::mines::{Action, Layout, Source, Spec};

use super::settings::{Command, KEYS};
use super::{MinesPresenter, no_guess};
use crate::app::effect::{self, Task};
use crate::app::presenter::Launch;
use crate::app::table::Table;
use crate::app::{Context, Go};
use crate::scene::Role;
use crate::settings::key_cap;

#[derive(Default)]
pub(super) struct Generation {
    searching: Option<Task<Result<Layout, NoBoardFound>>>,
    /// The board for which none was found.
    failed: Option<Spec>,
}

/// The same board with a fifth fewer mines.
fn thinned(spec: Spec) -> Option<Spec> {
    Spec::new(spec.size(), spec.mines() * 4 / 5).ok()
}

impl Generation {
    pub(super) fn update(&mut self, table: &mut Table<MinesPresenter>) {
        let config = *table.game().config();
        let Some(first) =
            table.game().awaiting_layout().filter(|_| config.source == Source::NoGuess)
        else {
            return;
        };
        match effect::finished(&mut self.searching) {
            Some(Ok(layout)) => table.play(Action::Lay(layout)),
            Some(Err(_)) => self.failed = Some(config.spec),
            None if self.searching.is_none() && self.failed.is_none() => {
                self.searching = Some(table.cx.think(no_guess::for_game(table.replay(), first)));
            }
            None => {}
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failed.is_some()
    }

    /// Starts again with fewer mines.
    pub(super) fn accept_fewer(&self, table: &mut Table<MinesPresenter>) {
        let Some(spec) = self.failed.and_then(thinned) else { return };
        let mut config = *table.game().config();
        config.spec = spec;
        table.abandon();
        let game = super::play(Launch::new(config), table.cx);
        table.cx.go(Go::Instead(game));
    }

    pub(super) fn caption(&self, cx: &Context) -> Option<(String, Role)> {
        let Some(spec) = self.failed else {
            return self
                .searching
                .as_ref()
                .map(|_| ("Laying a board that needs no guess…".to_owned(), Role::Dim));
        };
        let offer = match thinned(spec).zip(KEYS.key(cx.settings(), Command::Open)) {
            Some((fewer, key)) => format!("Press {} to play with {}.", key_cap(key), fewer.mines()),
            None => "Try a larger board.".to_owned(),
        };
        Some((
            format!("Found no board with {} mines that needs no guess. {offer}", spec.mines()),
            Role::Warning,
        ))
    }
}
