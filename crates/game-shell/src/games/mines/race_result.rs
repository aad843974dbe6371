//! What is said of a race that has ended.

use game_core::duel::Duel;
use game_core::mines::Mines;
use game_core::{Game, Outcome};

/// How its match stands, unless that has only one round.
pub(super) fn score(game: &Mines) -> Option<String> {
    let round = game.config().round;
    let (won, lost) = round.score(game.outcome());
    (round.first_to > 1).then(|| format!("{won} : {lost}, first to {}", round.first_to))
}

/// What decided a race.
pub(super) fn how_it_ended(game: &Mines) -> Option<String> {
    let (friend, theirs) = (game.config().friend?.name, game.friends_game()?);
    let cause = match (game.outcome()?, game.board_outcome(), theirs.board_outcome()) {
        (Outcome::Won, Some(Outcome::Won), _) => "You cleared the board first".to_owned(),
        (Outcome::Won, _, Some(Outcome::Lost)) => format!("{friend} hit a mine"),
        (Outcome::Won, ..) => format!("{friend} left"),
        (Outcome::Lost, Some(Outcome::Lost), _) => "You hit a mine".to_owned(),
        (Outcome::Lost, _, Some(Outcome::Won)) => format!("{friend} cleared the board first"),
        (Outcome::Lost, ..) => "You left".to_owned(),
    };
    let score = score(game).map(|score| format!(" It stands {score}."));
    Some(format!("{cause}.{}", score.unwrap_or_default()))
}
