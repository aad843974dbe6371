//! Matches of several rounds. Each round is a game of its own, which knows the score before it.

use game_core::blocks::{Blocks, Config, Mode};
use game_core::{Game, Millis, Outcome};

use super::ladder::{Ladder, Rung};
use super::launch::launch;
use super::settings;
use crate::library::{Launch, LiveGame, Quantity};
use crate::settings::Settings;

pub(super) fn is_match(config: &Config) -> bool {
    config.mode == Mode::Versus && config.round.first_to > 1
}

/// The rounds that each side has won, with this one if it has ended.
pub(super) fn score(game: &Blocks) -> (u8, u8) {
    game.config().round.score(game.outcome())
}

pub(super) fn is_decided(game: &Blocks) -> bool {
    game.config().round.is_decided(game.outcome())
}

/// Whether `game` is a round that has ended, and has left its match open.
pub(super) fn has_sequel(game: &Blocks) -> bool {
    is_match(game.config()) && game.outcome().is_some() && !is_decided(game)
}

/// What tells the match of a round from every other, given when that round started.
pub(super) fn identity(match_started: u64, started: u64) -> u64 {
    if match_started == 0 { started } else { match_started }
}

/// The game after the round `played`: the same round if it was left, and else the next one, or the
/// first of a new match.
pub(super) fn next_round(played: &LiveGame<Blocks>, settings: &Settings) -> Launch<Blocks> {
    let (game, replay) = (played.state(), played.replay());
    let mut config = replay.config().clone().with_newest_rules();
    let round = &mut config.round;
    if is_decided(game) {
        (round.won, round.lost, round.match_started) = (0, 0, 0);
        if round.is_rated {
            settings::seat_rated_rival(&mut config, settings);
        }
    } else if has_sequel(game) {
        (round.won, round.lost) = score(game);
        round.match_started = identity(round.match_started, replay.notes().started);
    }
    // A score that practice has gone into is practice to the end of its match.
    let goes_on_as_practice = replay.notes().practice && config.round.match_started != 0;
    let mut next = launch(config, settings);
    next.practice |= goes_on_as_practice;
    next
}

/// The ladder after `game`, if that is a rated round which has ended.
pub(super) fn ladder_after(game: &Blocks, settings: &Settings) -> Option<Ladder> {
    let config = game.config();
    let outcome = game.outcome().filter(|_| config.round.is_rated)?;
    let opponent = Rung { level: config.rival, pace: config.rival_pace };
    settings::ladder(settings).after(opponent, outcome == Outcome::Won)
}

/// What a side of a round is judged by: pieces a second, attack a minute and the VS score.
pub(super) fn rates(pieces: u32, attack: u32, dug: u32, time: Millis) -> [Quantity; 3] {
    [
        Quantity::PerSecond(pieces, time),
        Quantity::PerMinute(attack, time),
        vs_score(attack, dug, time),
    ]
}

/// The VS score: the rows sent and the rows of garbage cleared in a hundred seconds.
pub(super) fn vs_score(attack: u32, dug: u32, time: Millis) -> Quantity {
    let rows = f64::from(attack) + f64::from(dug);
    Quantity::Decimal(if time == 0 { 0.0 } else { rows * 100_000.0 / f64::from(time) }, 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vs_score_counts_attack_and_digging_in_a_hundred_seconds() {
        assert_eq!(vs_score(50, 10, 60_000).to_string(), "100.0");
    }
}
