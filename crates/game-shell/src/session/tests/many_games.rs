//! Listing so many new replays that two threads play them.

use std::fs;

use game_core::Recorder;
use game_core::mines::{Action, Cell, Config, Mines};

use crate::games::CATALOG;
use crate::host::native::host_at;
use crate::library::{Freshness, Store};

const GAMES: u64 = 300;

#[test]
fn each_file_is_listed_once_even_after_a_listing_that_was_cut_short() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("replays");
    fs::create_dir(&folder).unwrap();
    for started in 1..=GAMES {
        let mut game = Recorder::<Mines>::new(Config::new("9x9/10".parse().unwrap()), started);
        game.notes_mut().started = started;
        game.play(0, Action::Open(Cell::new(0, 0)));
        fs::write(folder.join(format!("{started}.sweep")), game.replay().to_bytes()).unwrap();
        fs::write(folder.join(format!("{started}-broken.sweep")), "no replay").unwrap();
    }
    let store = Store::new(&host_at(home.path()), CATALOG);

    store.list(Freshness::CheckFiles, &mut |played, _| played < GAMES / 2);
    let listing = store.list(Freshness::CheckFiles, &mut |_, _| true);
    let starts: Vec<_> = listing.records.iter().map(|record| record.summary.started).collect();
    assert_eq!(starts, (1..=GAMES).collect::<Vec<_>>());
    assert_eq!(listing.faults.len() as u64, GAMES);
}
