//! The clicks against the real game.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use crate::mines::{Action, Assists, Cell, Config, FirstClick, Layout, Level, Look, Mines, Spec};
use crate::{Game, Outcome, Recorder, Rng};

fn layout(spec: Spec, seed: u64) -> Layout {
    Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, &mut Rng::new(seed))
}

fn after(layout: &Layout, clicks: &[Action]) -> Mines {
    let config = Config { assists: Assists::NONE, ..Config::fixed(layout) };
    let mut recorder = Recorder::<Mines>::new(config, 0);
    recorder.play(0, Action::Lay(layout.clone()));
    for click in clicks {
        recorder.play(0, click.clone());
    }
    recorder.game().clone()
}

/// Tries every click, in the real game.
fn fewest_by_brute_force(layout: &Layout) -> usize {
    let cells = layout.size().cells();
    let choices = |cell| match layout.number(cell) {
        Some(_) => vec![Action::Open(cell), Action::Chord(cell)],
        None => vec![Action::Flag(cell)],
    };
    let clicks: Vec<Action> = cells.clone().flat_map(choices).collect();
    let mut seen = BTreeSet::new();
    let mut games = vec![after(layout, &[])];
    let mut count = 0;
    while games.iter().all(|game| game.outcome().is_none()) {
        let mut next = Vec::new();
        for (game, click) in games.iter().flat_map(|it| clicks.iter().map(move |click| (it, click)))
        {
            let mut game = game.clone();
            game.apply(click, &mut |_| ());
            let is_changed = |cell| game.look(cell) != Look::Covered;
            if seen.insert(cells.clone().map(is_changed).collect::<Vec<_>>()) {
                next.push(game);
            }
        }
        games = next;
        count += 1;
    }
    count
}

#[test]
fn on_small_boards_no_way_is_shorter() {
    for seed in 0..30 {
        let layout = layout(["4x3/2", "4x3/3", "5x2/1"][seed as usize % 3].parse().unwrap(), seed);
        assert_eq!(
            layout.fewest_clicks(&|| false).len(),
            fewest_by_brute_force(&layout),
            "{layout}"
        );
    }
}

#[test]
fn the_clicks_win_with_the_last_and_are_no_more_than_the_3bv() {
    let specs = [Level::Expert.spec(), "9x9/10".parse().unwrap(), "20x1/6".parse().unwrap()];
    for (seed, spec) in (0..9).zip(specs.into_iter().cycle()) {
        let layout = layout(spec, seed);
        let clicks = layout.fewest_clicks(&|| false);
        assert_eq!(after(&layout, &clicks).outcome(), Some(Outcome::Won), "{layout}");
        assert_eq!(after(&layout, &clicks[..clicks.len() - 1]).outcome(), None, "{layout}");
        assert!(clicks.len() <= layout.difficulty().bbbv as usize);
    }
}

#[test]
fn a_cancelled_search_still_clears_the_board() {
    let layout = layout(Level::Expert.spec(), 1);
    let clicks = layout.fewest_clicks(&|| true);
    assert_eq!(clicks.len(), layout.difficulty().bbbv as usize);
    assert_eq!(after(&layout, &clicks).outcome(), Some(Outcome::Won));
}
