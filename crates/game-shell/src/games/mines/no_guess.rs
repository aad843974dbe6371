//! The search for a board that needs no guess, which a player will wait only so long for.

use std::time::{Duration, Instant};

use game_core::Rng;
use game_core::mines::solver::{Budget, NoBoardFound, no_guess_layout};
use game_core::mines::{Cell, Layout, Mines, Spec};
use game_core::replay::Replay;

const PATIENCE: Duration = Duration::from_secs(2);

/// The clock can only make it give up: a seed that gives a board always gives the same one.
pub(crate) fn search(
    spec: Spec,
    first: Cell,
    rng: &mut Rng,
    cancelled: &dyn Fn() -> bool,
) -> Result<Layout, NoBoardFound> {
    let start = Instant::now();
    let gives_up = || cancelled() || start.elapsed() > PATIENCE;
    no_guess_layout(spec, first, rng, &mut Budget::new(u64::MAX).cancel_when(&gives_up))
}

/// The search for the board of `replay`, started from `first`.
pub(crate) fn for_game(
    replay: &Replay<Mines>,
    first: Cell,
) -> impl FnOnce(&dyn Fn() -> bool) -> Result<Layout, NoBoardFound> + use<> {
    let (spec, seed) = (replay.config().spec, replay.seed());
    move |cancelled| search(spec, first, &mut Rng::stream(seed, 0), cancelled)
}
