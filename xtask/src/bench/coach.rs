//! The review of a block game.

use anyhow::{Context, Result};
use end_to_end::Program;
use game_core::blocks::engine::{Bot, Level, View};
use game_core::blocks::{Action, Blocks, Config, Mode};
use game_core::{Game, Recorder, Rng};

use super::measure::{cost, figure, home, millis};

const PIECES: u32 = 100;

pub(super) fn run() -> Result<()> {
    let home = home();
    for mode in [Mode::Sprint, Mode::Dig, Mode::Marathon, Mode::Zen] {
        let game = sloppy_game(mode)?;
        home.write("game.sweep", game.replay().to_bytes());
        let run = cost(&mut home.command(Program::Terminal, &["inspect", "game.sweep", "--json"]))?;
        let pieces = game.game().player().stats().pieces;
        let each = millis(run.cpu) / f64::from(pieces);
        figure(&format!("Review, {mode:?}, {pieces} pieces"), format!("{each:.1} ms a piece"));
    }
    Ok(())
}

/// The weakest bot's game. Mistakes take the longest to review, as their better lines are played out.
fn sloppy_game(mode: Mode) -> Result<Recorder<Blocks>> {
    let mut recorder = Recorder::<Blocks>::new(Config::modern(mode), 1);
    let (mut bot, mut rng) = (Bot::new(), Rng::new(1));
    for piece in 0..PIECES {
        recorder.advance(3300 + piece * 300);
        if recorder.game().outcome().is_some() {
            break;
        }
        let view = View::of(recorder.game().player()).context("no piece is in play")?;
        let placement = Level::ALL[0].choose(&mut bot, &view, &mut rng).context("no move")?;
        for key in view.keys(placement).context("the move is out of reach")? {
            recorder.play(0, Action::Tap(key));
        }
    }
    Ok(recorder)
}
