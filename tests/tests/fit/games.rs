//! A home with games in it.

use std::fs;
use std::path::Path;

use game_core::blocks::{self, Blocks, Control, Mode};
use game_core::mines::{self, Cell, Level, Mines};
use game_core::{Game, Recorder, Rng};

const FIRST_DATE: u64 = 1_780_000_000_000;
const HOUR: u64 = 3_600_000;

/// It opens the safe cells in order, one every `pace` milliseconds, and loses half way if it is to.
fn mines_game(config: mines::Config, seed: u64, pace: u32, loses: bool) -> Recorder<Mines> {
    let mut recorder = Recorder::<Mines>::new(config, seed);
    recorder.play(0, mines::Action::Open(Cell::new(4, 4)));
    let size = recorder.game().size();
    for cell in size.cells() {
        let game = recorder.game();
        let is_mine = game.layout().is_some_and(|layout| layout.is_mine(cell));
        let is_wanted = !is_mine || (loses && cell.y > size.height() / 2);
        if game.outcome().is_none() && game.number(cell).is_none() && is_wanted {
            recorder.play(game.now() + pace, mines::Action::Open(cell));
        }
    }
    recorder
}

fn blocks_game(mode: Mode, seed: u64, pieces: u32) -> Recorder<Blocks> {
    let mut recorder = Recorder::<Blocks>::new(blocks::Config::modern(mode), seed);
    for piece in 1..=pieces {
        recorder.play(4000 + piece * 900, blocks::Action::Tap(Control::HardDrop));
    }
    recorder
}

/// The latest games are Expert's, those before them are ranked, and one of Blocks is unfinished.
pub(crate) fn fill(home: &Path) {
    let write = |folder: &str, started: u64, bytes: Vec<u8>| {
        fs::create_dir_all(home.join(folder)).unwrap();
        fs::write(home.join(folder).join(format!("{started}.sweep")), bytes).unwrap();
    };
    let mut started = FIRST_DATE;
    for seed in 0..8 {
        let mut game = blocks_game(Mode::Marathon, seed, if seed == 0 { 3 } else { 30 });
        started += HOUR;
        game.notes_mut().started = started;
        write(if seed == 0 { "unfinished" } else { "replays" }, started, game.replay().to_bytes());
    }
    let mut longest_name = mines::Config::new(Level::Intermediate.spec());
    longest_name.assists.chord_flags = false;
    let setups = [
        (longest_name, 2),
        (mines::Config::new(Level::Beginner.spec()), 1),
        (mines::Config::ranked(Level::Intermediate), 6),
        (mines::Config::new(Level::Expert.spec()), 80),
    ];
    let mut rng = Rng::new(1);
    for (config, count) in setups {
        for number in 0..count {
            let pace = 700 - 3 * number + rng.below(120);
            started += 29 * HOUR;
            let mut game = mines_game(config, started, pace, number % 5 == 3);
            game.notes_mut().started = started;
            write("replays", started, game.replay().to_bytes());
        }
    }
}
