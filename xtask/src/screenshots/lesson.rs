//! A Minesweeper game that is played as far as a hint worth showing.

use std::ops::Range;

use game_core::mines::solver::{Budget, Pattern, hint_with_flags};
use game_core::mines::{Action, Cell, Config, FirstClick, Layout, Level, Look, Mines};
use game_core::{Recorder, Rng};

/// Where the cursor starts on an expert board.
const MIDDLE: Cell = Cell::new(15, 8);
/// With this many flags, the board looks half played.
const FLAGS: Range<usize> = 35..60;
const SEEDS: Range<u64> = 0..10_000;

pub(super) struct Lesson {
    pub(super) layout: Layout,
    /// The keys that play it, as xdotool names them.
    pub(super) keys: String,
}

impl Lesson {
    /// The first board on which single numbers run out half way, and a 1-2-1 is the way on.
    pub(super) fn find() -> Option<Self> {
        SEEDS.into_iter().find_map(Self::of_seed)
    }

    fn of_seed(seed: u64) -> Option<Self> {
        let spec = Level::Expert.spec();
        let layout = Layout::random(spec, MIDDLE, FirstClick::Opening, &mut Rng::new(seed));
        let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), seed);
        recorder.play(0, Action::Lay(layout.clone()));
        recorder.play(0, Action::Open(MIDDLE));
        let mut keys = String::from("space ");
        let mut cursor = MIDDLE;
        while let Some((cell, is_mine)) = nearest_obvious(recorder.game(), cursor) {
            recorder.play(0, if is_mine { Action::Flag(cell) } else { Action::Open(cell) });
            keys += &moves(cursor, cell);
            keys += if is_mine { "f " } else { "space " };
            cursor = cell;
        }

        let flags: Vec<_> = recorder.game().flagged().collect();
        if !FLAGS.contains(&flags.len()) {
            return None;
        }
        let position = recorder.game().position();
        let hint = hint_with_flags(&position, &flags, cursor, &mut Budget::default()).ok()?;
        let proof = hint.proof()?;
        let patterns = proof.unfolded_steps().map(|step| step.pattern);
        patterns.eq([Pattern::OneTwoOne]).then_some(Self { layout, keys })
    }
}

/// The closest covered cell that one number settles, and whether it is a mine.
fn nearest_obvious(game: &Mines, cursor: Cell) -> Option<(Cell, bool)> {
    let size = game.size();
    let mut obvious = Vec::new();
    for cell in size.cells() {
        let Look::Open(number) = game.look(cell) else { continue };
        let around = |look| size.neighbours(cell).filter(move |&other| game.look(other) == look);
        let needed = usize::from(number) - around(Look::Flagged).count();
        if needed == 0 || needed == around(Look::Covered).count() {
            obvious.extend(around(Look::Covered).map(|covered| (covered, needed > 0)));
        }
    }
    obvious.into_iter().min_by_key(|&(cell, _)| moves(cursor, cell).len())
}

/// The keys that take the cursor from one cell to another.
pub(super) fn moves(from: Cell, to: Cell) -> String {
    let across = if to.x < from.x { "h " } else { "l " };
    let down = if to.y < from.y { "k " } else { "j " };
    across.repeat(to.x.abs_diff(from.x).into()) + &down.repeat(to.y.abs_diff(from.y).into())
}
