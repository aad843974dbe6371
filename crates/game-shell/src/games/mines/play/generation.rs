//! Waiting for a board that needs no guess.

use std::time::Duration;

use game_core::Rng;
use game_core::mines::solver::{Budget, NoBoardFound, no_guess_layout};
use game_core::mines::{Action, Cell, Layout, Mines, Source, Spec};
use serde::{Deserialize, Serialize};

use crate::app::{Caption, Context};
use crate::games::mines::keys::{Command, KEYS};
use crate::host::{Job, Task, Worker};
use crate::library::{Launch, LiveGame};
use crate::scene::Role;
use crate::settings::Settings;
use crate::ui::key_cap;

/// The search for a board. The clock can only make it give up: a seed that gives a board always
/// gives the same one.
#[derive(Serialize, Deserialize)]
pub(crate) struct LayBoard {
    pub(crate) spec: Spec,
    pub(crate) first: Cell,
    pub(crate) rng: Rng,
}

impl LayBoard {
    /// The search that `game` is waiting for, if it is.
    pub(crate) fn awaited_by(game: &LiveGame<Mines>) -> Option<Self> {
        let (first, config) = (game.state().awaiting_layout()?, game.state().config());
        let rng = Rng::stream(game.replay().seed(), 0);
        (config.source == Source::NoGuess).then_some(Self { spec: config.spec, first, rng })
    }
}

impl Job for LayBoard {
    type Answer = Result<Layout, NoBoardFound>;

    const PATIENCE: Duration = Duration::from_secs(2);

    fn run(mut self, worker: &Worker) -> Self::Answer {
        let budget = &mut Budget::new(u64::MAX).cancel_when(worker.should_stop);
        no_guess_layout(self.spec, self.first, &mut self.rng, budget)
    }
}

#[derive(Default)]
pub(in crate::games::mines) struct Generation {
    searching: Task<Result<Layout, NoBoardFound>>,
    /// The board for which none was found.
    failed: Option<Spec>,
}

/// The same board with a fifth fewer mines.
fn thinned(spec: Spec) -> Option<Spec> {
    Spec::new(spec.size(), spec.mines() * 4 / 5).ok()
}

impl Generation {
    pub(crate) fn update(&mut self, game: &mut LiveGame<Mines>, cx: &Context) {
        let Some(search) = LayBoard::awaited_by(game) else { return };
        match self.searching.take() {
            Some(Ok(layout)) => game.play(Action::Lay(layout)),
            Some(Err(_)) => self.failed = Some(search.spec),
            None if self.searching.is_pending() || self.has_failed() => {}
            None => self.searching = cx.spawn(search),
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failed.is_some()
    }

    /// The game that is offered in place of one for which no board was found.
    pub(crate) fn with_fewer_mines(&self, game: &Mines) -> Option<Launch<Mines>> {
        let mut config = *game.config();
        config.spec = thinned(self.failed?)?;
        Some(Launch::new(config))
    }

    pub(crate) fn caption(&self, settings: &Settings) -> Option<Caption> {
        if self.searching.is_pending() {
            return Some(Caption::new("Laying a board that needs no guess…", Role::Dim));
        }
        let spec = self.failed?;
        let offer = match thinned(spec).zip(KEYS.key(settings, Command::Open)) {
            Some((fewer, key)) => format!("Press {} to play with {}.", key_cap(key), fewer.mines()),
            None => "Try a larger board.".to_owned(),
        };
        let words =
            format!("Found no board with {} mines that needs no guess. {offer}", spec.mines());
        Some(Caption::new(words, Role::Warning))
    }
}
