//! Where the mines go, and when.

use game_core::mines::{
    Action, Assists, Cell, Config, FirstClick, Layout, Level, Mines, Source, Spec,
};
use game_core::{Game, Outcome, Recorder, Rng};

use super::{draw, play};
use crate::chance;

#[test]
fn the_count_is_exact_and_the_first_click_is_safe_at_any_density() {
    for seed in 0..2000 {
        let rng = &mut Rng::new(seed);
        let spec = chance::spec(rng);
        let first = spec.size().cell(rng.below(spec.size().area() as u32) as usize);
        for promise in [FirstClick::Safe, FirstClick::Opening] {
            let layout = Layout::random(spec, first, promise, rng);
            assert_eq!(layout.mines().count() as u32, spec.mines(), "seed {seed}");
            assert!(!layout.is_mine(first), "seed {seed}");
            let has_room = spec.safe_cells() as usize > spec.size().neighbours(first).count();
            if promise == FirstClick::Opening && has_room {
                assert_eq!(layout.number(first), Some(0), "seed {seed}");
            }
        }
    }
}

#[test]
fn every_layout_that_keeps_the_promise_is_as_likely() {
    // Each has 8 cells for 3 mines, so 56 layouts.
    for (spec, promise) in [("3x3/3", FirstClick::Safe), ("4x3/3", FirstClick::Opening)] {
        let mut counts = std::collections::HashMap::new();
        for seed in 0..56 * 200 {
            let rng = &mut Rng::new(seed);
            let layout = Layout::random(spec.parse().unwrap(), Cell::new(0, 0), promise, rng);
            *counts.entry(layout).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|n| (n - 200.0) * (n - 200.0) / 200.0).sum();
        // With 55 degrees of freedom, a fair draw passes 93.2 once in a thousand times.
        assert!(counts.len() == 56 && chi_squared < 93.2, "{spec}: {chi_squared}");
    }
}

#[test]
fn the_mines_are_laid_at_the_first_opening_and_recorded() {
    let mut recorder = Recorder::<Mines>::new(Config::new(Level::Expert.spec()), 1);
    play(&mut recorder, "flag 1,1; open 1,1");
    assert_eq!(recorder.game().layout(), None);
    play(&mut recorder, "open 9,9");
    assert_eq!(recorder.game().number(Cell::new(8, 8)), Some(0));
    let layout = recorder.game().layout().unwrap().clone();
    assert_eq!(recorder.replay().moves().last().unwrap().action, Action::Lay(layout));
}

#[test]
fn a_no_guess_game_waits_for_one_layout_that_fits() {
    let mut config = Config::new("5x1/1".parse().unwrap());
    config.source = Source::NoGuess;
    let mut recorder = Recorder::<Mines>::new(config, 0);
    play(&mut recorder, "open 1,1; open 5,1; flag 1,1");
    assert_eq!(recorder.game().awaiting_layout(), Some(Cell::new(0, 0)));
    for board in ["..*.*", "..*", "...*.", "*...."] {
        recorder.play(1000, Action::Lay(board.parse().unwrap()));
    }
    assert_eq!((draw(recorder.game()).as_str(), recorder.game().timer()), ("..1##", 0));
}

#[test]
fn a_ranked_game_follows_the_tournaments() {
    let config = Config::ranked(Level::Beginner);
    assert_eq!(config.spec.to_string(), "8x8/10");
    assert_eq!((config.assists, config.source), (Assists::NONE, Source::Random(FirstClick::Safe)));
}

#[test]
fn a_million_cells_open_at_once_or_hold_all_mines_but_one() {
    for spec in ["1000x1000/1", "1000x1000/999999"] {
        let mut recorder = Recorder::<Mines>::new(Config::new(spec.parse::<Spec>().unwrap()), 1);
        play(&mut recorder, "open 500,500");
        assert_eq!(recorder.game().outcome(), Some(Outcome::Won));
        assert_eq!(recorder.game().difficulty().bbbv_solved, 1);
    }
}
