//! A game of Minesweeper that is won, with two pauses for its result to speak of.

use game_core::Rng;
use game_core::mines::{Action, Cell, FirstClick, Layout, Level};

use super::lesson::moves;

/// Where the cursor starts on an intermediate board.
const MIDDLE: Cell = Cell::new(8, 8);
/// The clicks before which it waits, each with the seconds.
const PAUSES: [(usize, f32); 2] = [(14, 2.4), (31, 1.5)];

/// A board, and the commands of xdotool that clear it.
pub(super) fn game() -> (Layout, String) {
    let spec = Level::Intermediate.spec();
    let layout = Layout::random(spec, MIDDLE, FirstClick::Opening, &mut Rng::new(3));
    let mut commands = Vec::new();
    let mut cursor = MIDDLE;
    for (place, click) in layout.fewest_clicks(&|| false).into_iter().enumerate() {
        let (cell, key) = match click {
            Action::Flag(cell) => (cell, "f"),
            Action::Open(cell) | Action::Chord(cell) => (cell, "space"),
            _ => continue,
        };
        let pause = PAUSES.iter().find(|&&(before, _)| before == place);
        let seconds = pause.map_or(0.15, |&(_, seconds)| seconds);
        commands.push(format!("sleep {seconds} key --delay 12 {}{key}", moves(cursor, cell)));
        cursor = cell;
    }
    (layout, commands.join(" "))
}
