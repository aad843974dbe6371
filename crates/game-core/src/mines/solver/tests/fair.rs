//! Fair games.

use super::*;
use crate::Outcome;
use crate::mines::formats::{self, Content, WriteError};
use crate::mines::{Look, Source};
use crate::replay::Replay;

fn fair(board: &str, seed: u64) -> Recorder<Mines> {
    let mut config = Config::new(spec(board));
    config.source = Source::Fair;
    let mut recorder = Recorder::new(config, seed);
    recorder.play(100, Action::Open(at("33")));
    recorder
}

/// A fair game on these mines, with nothing open.
fn fair_on(board: &str) -> Recorder<Mines> {
    let layout: Layout = board.replace(' ', "\n").parse().unwrap();
    let mut config = Config::new(layout.spec());
    config.source = Source::Fair;
    let mut recorder = Recorder::new(config, 0);
    recorder.play(0, Action::Lay(layout));
    recorder
}

fn play(recorder: &mut Recorder<Mines>, action: Action) {
    recorder.play(recorder.game().now() + 100, action);
    while let Some(click) = PendingClick::of(recorder.game()) {
        let shown = recorder.game().position();
        let turns = recorder.game().turns();
        recorder.play(recorder.game().now() + 3, click.decide(&mut Budget::default()));
        assert!(
            recorder.game().turns() > turns && shown.agrees_with(recorder.game().layout().unwrap())
        );
    }
}

/// The game reads back whole, and its exports end as it did.
fn check_kept(recorder: &Recorder<Mines>) {
    let game = recorder.game();
    let replay = Replay::<Mines>::from_bytes(&recorder.replay().to_bytes()).unwrap();
    assert!(replay == *recorder.replay() && replay.play_out() == *game);
    let rawvf = formats::to_rawvf(&replay).unwrap();
    let (_, Content::Replay(exported)) = formats::read(rawvf.as_bytes(), None).unwrap() else {
        panic!("{rawvf}")
    };
    let ending =
        |game: &Mines| (game.outcome(), game.timer(), game.position(), game.layout().cloned());
    assert_eq!(ending(&exported.play_out()), ending(game));
    assert_eq!(Content::Replay(replay).last_layout().ok().as_ref(), game.layout());
}

#[test]
fn whoever_guesses_only_when_they_must_wins() {
    let mut moved = 0;
    for seed in 0..25 {
        let mut recorder = fair("9x9/25", seed);
        let rng = &mut Rng::new(seed);
        while recorder.game().outcome().is_none() {
            let position = recorder.game().position();
            let analysis = analysed(&position);
            let mut cells = covered(&position);
            cells.retain(|&cell| analysis.odds(cell) != Some(Odds::Mine));
            let guess = cells[rng.below(cells.len() as u32) as usize];
            play(&mut recorder, Action::Open(analysis.safe().next().unwrap_or(guess)));
        }
        assert_eq!(recorder.game().outcome(), Some(Outcome::Won), "seed {seed}");
        moved += usize::from(Content::Replay(recorder.replay().clone()).layout().is_none());
        check_kept(&recorder);
    }
    assert!(moved > 10, "mines moved in only {moved} games");
}

#[test]
fn a_guess_that_could_be_avoided_dies() {
    let mut guessed = 0;
    for seed in 0..25 {
        let mut recorder = fair("16x16/40", seed);
        let analysis = analysed(&recorder.game().position());
        let far = Cell::new(15, 15);
        if analysis.safe().next().is_some()
            && matches!(analysis.odds(far), Some(Odds::Exact(..0.3)))
        {
            play(&mut recorder, Action::Open(far));
            let verdict = verdict(recorder.replay(), &mut Budget::default()).unwrap();
            assert_eq!(verdict.cause(), Cause::NeedlessGuess, "seed {seed}");
            let retry = recorder.replay().until(verdict.guess().before).play_out();
            assert!(!retry.is_awaiting_mines() && retry.outcome().is_none());
            check_kept(&recorder);
            guessed += 1;
        }
    }
    assert!(guessed > 10, "only {guessed} games had a safe cell");
}

#[test]
fn a_chord_is_a_guess_like_any_other() {
    for (board, outcome) in [("*..", Outcome::Won), ("..*..", Outcome::Lost)] {
        let mut recorder = fair_on(board);
        for action in [Action::Open(at("21")), Action::Flag(at("31")), Action::Chord(at("21"))] {
            play(&mut recorder, action);
        }
        assert_eq!(recorder.game().outcome(), Some(outcome), "{board}");
        check_kept(&recorder);
    }
}

#[test]
fn clicks_wait_their_turn() {
    let mut recorder = fair_on(".*...*.");
    for action in [Action::Open(at("11")), Action::Flag(at("21")), Action::Open(at("31"))] {
        recorder.play(100, action);
    }
    assert_eq!(recorder.game().awaited_cells(), [at("11")]);
    assert_eq!(formats::to_rawvf(recorder.replay()), Err(WriteError::ClickUndecided));
    recorder.play(110, Action::MoveMines(Vec::new()));
    let looks = ["11", "21", "31"].map(|cell| recorder.game().look(at(cell)));
    assert_eq!(looks, [Look::Open(1), Look::Flagged, Look::Covered]);
    assert_eq!(recorder.game().awaited_cells(), [at("31")]);
}

#[test]
fn mines_never_move_against_what_is_shown() {
    let mut recorder = fair_on(".*...*.");
    play(&mut recorder, Action::Open(at("11")));
    recorder.play(500, Action::Open(at("61")));
    let waiting = recorder.game().clone();
    for cells in
        [&["61"][..], &["21", "41"], &["61", "11"], &["61", "91"], &["61", "61", "41", "41"]]
    {
        recorder.play(500, Action::MoveMines(cells.iter().map(|cell| at(cell)).collect()));
        assert_eq!(*recorder.game(), waiting, "{cells:?}");
    }
    recorder.play(500, Action::MoveMines([at("61"), at("51")].into()));
    assert_eq!(recorder.game().layout(), Some(&".*..*..".parse().unwrap()));
    assert_eq!(recorder.game().look(at("61")), Look::Open(1));
}

#[test]
fn on_a_large_board_few_mines_move() {
    let mut recorder = fair("200x200/8000", 1);
    let layout = recorder.game().layout().unwrap();
    let has_safe = analysed(&recorder.game().position()).safe().next().is_some();
    let cell = (100..200)
        .map(|x| Cell::new(x, 100))
        .find(|&cell| layout.is_mine(cell) != has_safe)
        .unwrap();
    play(&mut recorder, Action::Open(cell));
    let last = &recorder.replay().moves().last().unwrap().action;
    assert!(matches!(last, Action::MoveMines(cells) if cells.len() == 2), "{last:?}");
}
