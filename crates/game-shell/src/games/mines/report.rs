//! A game of Minesweeper in words and figures.

use game_core::mines::solver::{self, Budget, Guess, GuessKind, Review};
use game_core::mines::{Config, FirstClick, Level, Mines, Source};
use game_core::replay::Replay;
use game_core::{Game, Outcome};
use serde_json::{Value, json};

use super::MinesPresenter;
use super::presenter::Advice;
use crate::app::presenter::Remark;
use crate::format;
use crate::scene::Role;
use crate::summary::{Merit, Report};

pub(super) const FIGURES: &[&str] = &[
    "width",
    "height",
    "mines",
    "bbbv",
    "bbbv_solved",
    "openings",
    "islands",
    "left",
    "right",
    "double",
];

pub(super) fn setup(config: &Config) -> String {
    let board = match config.spec.level() {
        Some(Level::Beginner) => "Beginner".to_owned(),
        Some(Level::OldBeginner) => "Beginner 8x8".to_owned(),
        Some(Level::Intermediate) => "Intermediate".to_owned(),
        Some(Level::Expert) => "Expert".to_owned(),
        _ => config.spec.to_string(),
    };
    let source = match config.source {
        Source::NoGuess => Some("no guess"),
        Source::Fixed => Some("fixed board"),
        Source::Random(FirstClick::Safe) if !config.ranked => Some("no first opening"),
        _ => None,
    };
    let assists = match (config.assists.click_chords, config.assists.chord_flags) {
        _ if config.ranked => Some("ranked"),
        (true, true) => None,
        (true, false) => Some("click chords only"),
        (false, true) => Some("chord flags only"),
        (false, false) => Some("no assists"),
    };
    crate::games::join([Some(board), source.map(str::to_owned), assists.map(str::to_owned)])
}

pub(super) fn report(replay: &Replay<Mines>) -> (Mines, Report) {
    let game = replay.play_out();
    let (spec, difficulty, clicks) = (game.config().spec, game.difficulty(), game.clicks());
    let figures: [u32; FIGURES.len()] = [
        spec.size().width().into(),
        spec.size().height().into(),
        spec.mines(),
        difficulty.bbbv,
        difficulty.bbbv_solved,
        difficulty.openings,
        difficulty.islands,
        clicks.left,
        clicks.right,
        clicks.double,
    ];
    let manner = match (game.config().ranked, game.has_flagged()) {
        (false, _) => "",
        (true, true) => "with flags",
        (true, false) => "no flags",
    };
    let merit = (game.outcome() == Some(Outcome::Won)).then(|| Merit::Time(game.timer()));
    let figures = figures.map(u64::from).to_vec();
    (
        game,
        Report { manner: manner.to_owned(), merit, has_stakes: true, figures, splits: Vec::new() },
    )
}

pub(crate) fn figures(game: &Mines) -> Vec<(String, String)> {
    let (difficulty, clicks) = (game.difficulty(), game.clicks());
    let figures = [
        ("Time", format::exact_time(game.timer())),
        ("3BV", format!("{}/{}", difficulty.bbbv_solved, difficulty.bbbv)),
        ("3BV/s", format::per_second(difficulty.bbbv_solved, game.timer())),
        ("Clicks", clicks.total().to_string()),
        ("Efficiency", format::percent(difficulty.bbbv_solved, clicks.total())),
        ("Left", clicks.left.to_string()),
        ("Right", clicks.right.to_string()),
        ("Double", clicks.double.to_string()),
        ("Openings", difficulty.openings.to_string()),
        ("Islands", difficulty.islands.to_string()),
    ];
    figures.map(|(name, value)| (name.to_owned(), value)).to_vec()
}

fn review(replay: &Replay<Mines>, cancelled: &dyn Fn() -> bool) -> Review {
    solver::review(replay, &mut Budget::default().cancel_when(cancelled))
}

fn remark(guess: &Guess) -> Remark<MinesPresenter> {
    let Guess { cell, odds, .. } = *guess;
    let (role, sign, better, text) = match guess.kind {
        GuessKind::Needless { safe, .. } => (
            Role::Bad,
            '!',
            Some(safe),
            format!("Needless guess: {cell} risked {odds}, while {safe} was provably safe."),
        ),
        GuessKind::Poor { safest, odds: least, .. } => (
            Role::Warning,
            '?',
            Some(safest),
            format!("Poor guess: {cell} risked {odds}, while {safest} risked only {least}."),
        ),
        GuessKind::Forced => (
            Role::Good,
            '~',
            None,
            format!("Forced guess: nothing was safe, and {cell} risked {odds}."),
        ),
        _ => (
            Role::Dim,
            '.',
            None,
            format!("The board was too tangled to tell whether {cell} was a guess."),
        ),
    };
    Remark { moment: guess.before, text, role, sign, advice: Some(Advice { played: cell, better }) }
}

pub(super) fn remarks(
    replay: &Replay<Mines>,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Remark<MinesPresenter>> {
    review(replay, cancelled).guesses().iter().map(remark).collect()
}

pub(crate) fn verdict(
    replay: &Replay<Mines>,
    cancelled: &dyn Fn() -> bool,
) -> Option<Remark<MinesPresenter>> {
    let verdict = review(replay, cancelled).verdict()?;
    let role = if verdict.is_mistake() { Role::Bad } else { Role::Warning };
    Some(Remark { text: verdict.to_string(), role, ..remark(verdict.guess()) })
}

pub(super) fn findings(replay: &Replay<Mines>) -> Vec<(&'static str, Value)> {
    let review = review(replay, &|| false);
    let guesses = review.guesses().iter().map(|guess| {
        let (cell, kind) = ([guess.cell.x, guess.cell.y], guess.kind.to_string());
        json!({ "at_ms": guess.before.time, "cell": cell, "kind": kind, "risk": guess.odds.risk(), "fatal": guess.fatal })
    });
    vec![
        ("guesses", guesses.collect()),
        ("mistake", review.verdict().map(|verdict| verdict.is_mistake()).into()),
        ("verdict", review.verdict().map(|verdict| verdict.to_string()).into()),
    ]
}
