//! Games to put in a home.

use game_core::blocks::engine::{Bot, Level, View};
use game_core::blocks::{Action, Blocks, Config, Control, Mode};
use game_core::{Game, Recorder, Rng};

/// The bot's game, a piece every 300 ms, as if a player had made it.
pub(super) fn bots_game(mode: Mode, pieces: u32) -> Recorder<Blocks> {
    let mut recorder = Recorder::<Blocks>::new(Config::modern(mode), 1);
    let mut bot = Bot::new();
    for piece in 0..pieces {
        recorder.advance(3300 + piece * 300);
        if recorder.game().outcome().is_some() {
            break;
        }
        let view = View::of(recorder.game().player()).unwrap();
        let placement = Level::ALL[3].choose(&mut bot, &view, &mut Rng::new(1)).unwrap();
        for key in view.keys(placement).unwrap() {
            recorder.play(0, Action::Tap(key));
        }
    }
    recorder
}

/// A marathon that began at `started`, in which a piece was dropped every 100 ms.
pub(super) fn dropped(started: u64, pieces: u32) -> Recorder<Blocks> {
    let mut recorder = Recorder::new(Config::modern(Mode::Marathon), 7);
    recorder.notes_mut().started = started;
    for piece in 1..=pieces {
        recorder.play(piece * 100, Action::Tap(Control::HardDrop));
    }
    recorder
}

pub(super) fn unfinished(started: u64, pieces: u32) -> Vec<u8> {
    dropped(started, pieces).replay().to_bytes()
}

pub(super) fn abandoned(started: u64, pieces: u32) -> Vec<u8> {
    let mut recorder = dropped(started, pieces);
    recorder.abandon();
    recorder.replay().to_bytes()
}
