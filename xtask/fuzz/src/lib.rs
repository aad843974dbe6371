//! What must hold for anything that a reader accepts, beyond not panicking.

use game_core::Game;
use game_core::blocks::SetUp;
use game_core::blocks::fumen::Fumen;
use game_core::mines::formats::{self, Content, Format};
use game_core::mines::{Layout, Mines, Position};
use game_core::replay::Replay;

/// Checks that a Minesweeper file survives being written again.
pub fn check_content(content: &Content) {
    match content {
        Content::Replay(replay) => check_as_rawvf(replay),
        Content::Board(layout) => check_board(layout),
    }
}

/// Checks that a game written as RAWVF plays to the same board at the same time.
///
/// # Panics
/// If it does not.
pub fn check_as_rawvf(replay: &Replay<Mines>) {
    let Ok(text) = formats::to_rawvf(replay) else { return };
    let Ok(Content::Replay(copy)) = Format::Rawvf.read(text.as_bytes()) else {
        panic!("unreadable:\n{text}");
    };
    let summary = |game: Mines| {
        let looks: Vec<_> = game.size().cells().map(|cell| game.look(cell)).collect();
        (game.outcome(), game.timer(), looks)
    };
    assert_eq!(summary(copy.play_out()), summary(replay.play_out()), "{text}");
}

/// Checks that a position survives being written again.
///
/// # Panics
/// If it does not.
pub fn check_position(position: &Position) {
    assert_eq!(position.to_string().parse().as_ref(), Ok(position));
}

/// Checks that a well survives being written as rows, and as a fumen if it is low enough for one.
///
/// # Panics
/// If it does not.
pub fn check_set_up(SetUp { well, .. }: &SetUp) {
    let copy = SetUp::parse(&well.to_string(), well.size()).expect("what was written can be read");
    assert_eq!(&copy.well, well);
    if let Ok(fumen) = Fumen::from_set_up(&copy) {
        let fumen: Fumen = fumen.to_string().parse().expect("what was written can be read");
        assert_eq!(fumen.pages()[0].well(), well);
    }
}

fn check_board(layout: &Layout) {
    assert_eq!(layout.to_string().parse().as_ref(), Ok(layout));
    if let Ok(bytes) = formats::to_mbf(layout) {
        assert_eq!(formats::read(&bytes, None), Ok((Format::Mbf, Content::Board(layout.clone()))));
    }
}
