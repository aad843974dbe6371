//! Plays both games with no frontend, then saves each replay and reads it back.
//!
//! Run it with `cargo run -p game-core --example both_games`.

use std::error::Error;
use std::{env, fs};

use game_core::blocks::{self, Blocks, Control, Mode};
use game_core::mines::{self, Cell, Level, Look, Mines};
use game_core::replay::{Replay, Storable};
use game_core::{Game, Recorder};

const SEED: u64 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let mines = save_and_reload(play_mines().replay())?;
    let board = mines.difficulty();
    println!("  solved {} of a 3BV of {}", board.bbbv_solved, board.bbbv);

    let blocks = save_and_reload(play_blocks().replay())?;
    println!("  scored {}", blocks.player().stats().score);
    Ok(())
}

/// Opens the middle, then every covered cell in turn, two a second.
fn play_mines() -> Recorder<Mines> {
    let spec = Level::Beginner.spec();
    let mut recorder = Recorder::<Mines>::new(mines::Config::new(spec), SEED);
    for cell in [Cell::new(4, 4)].into_iter().chain(spec.size().cells()) {
        if recorder.game().look(cell) == Look::Covered {
            recorder.play(recorder.game().now() + 500, mines::Action::Open(cell));
        }
    }
    recorder
}

/// Holds each direction in turn for long enough to repeat, and drops the piece.
fn play_blocks() -> Recorder<Blocks> {
    let mut recorder = Recorder::<Blocks>::new(blocks::Config::modern(Mode::Marathon), SEED);
    for direction in [Control::Left, Control::Right].into_iter().cycle() {
        let now = recorder.game().now();
        recorder.play(now, blocks::Action::Press(direction));
        recorder.play(now + 300, blocks::Action::Release(direction));
        recorder.play(now + 400, blocks::Action::Tap(Control::HardDrop));
        if recorder.game().outcome().is_some() {
            break;
        }
    }
    recorder
}

/// Works for either game. The core makes and reads the bytes, and leaves the disk to its caller.
fn save_and_reload<G: Storable>(replay: &Replay<G>) -> Result<G, Box<dyn Error>> {
    let path = env::temp_dir().join(format!("example-{}.sweep", G::NAME));
    fs::write(&path, replay.to_bytes())?;

    let game = Replay::<G>::from_bytes(&fs::read(&path)?)?.play_out();
    let turns = game.turns();
    let time = game.timer();
    println!("{}: {:?} after {turns} turns and {time} ms", path.display(), game.outcome());
    Ok(game)
}
