//! What the player sees.

use alloc::vec::Vec;

use super::{Action, Cell, Config, Layout, Mines, Size, Spec};
use crate::Recorder;

/// A board as the player sees it: its size, its mine count and the open numbers. It holds no
/// mines and no flags, so whatever reads it can neither peek nor be misled.
///
/// It reads and prints as text: `WxH/MINES`, then rows of `0` to `8` and `.` for a covered cell.
/// A flag, `F`, reads as covered. It reads a `.mine` file too: `WxHxMINES`, with `H` for a covered cell.
///
/// ```
/// use game_core::mines::{Cell, Position};
///
/// let position: Position = "3x1/1\nF1.".parse()?;
/// assert_eq!(position.number(Cell::new(1, 0)), Some(1));
/// assert_eq!(position.to_string(), "3x1/1\n.1.\n");
/// # Ok::<(), game_core::mines::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) spec: Spec,
    /// Row by row.
    pub(super) numbers: Vec<Option<u8>>,
}

impl Position {
    /// The position that shows `number(cell)` in each cell, or a cover for `None`. A number over 8
    /// is kept as 9, which no layout fits.
    pub fn from_fn(spec: Spec, number: impl FnMut(Cell) -> Option<u8>) -> Self {
        let numbers = spec.size().cells().map(number).map(|shown| shown.map(|n| n.min(9)));
        Self { spec, numbers: numbers.collect() }
    }

    /// A board with every cell covered.
    pub fn covered(spec: Spec) -> Self {
        Self::from_fn(spec, |_| None)
    }

    /// Shows `number` in `cell`, or covers it for `None`. A cell off the board is left alone.
    pub fn set(&mut self, cell: Cell, number: Option<u8>) {
        let size = self.size();
        if size.contains(cell) {
            self.numbers[size.index(cell)] = number.map(|number| number.min(9));
        }
    }

    /// The same numbers with another mine count or size, counted from the top left.
    #[must_use]
    pub fn with_spec(&self, spec: Spec) -> Self {
        Self::from_fn(spec, |cell| self.number(cell))
    }

    /// Whether `layout` has this size and mine count, and would show these numbers.
    pub fn agrees_with(&self, layout: &Layout) -> bool {
        let agrees =
            |cell| self.number(cell).is_none_or(|shown| layout.number(cell) == Some(shown));
        self.spec == layout.spec() && self.size().cells().all(agrees)
    }

    /// A practice game on `layout` in which these numbers are open, with all that their zeros open.
    /// `None` unless the layout agrees, as one from [`random_layout`](super::solver::random_layout) does.
    pub fn play_on(&self, layout: Layout) -> Option<Recorder<Mines>> {
        if !self.agrees_with(&layout) {
            return None;
        }
        let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
        recorder.notes_mut().practice = true;
        recorder.play(0, Action::Lay(layout));
        for cell in self.size().cells().filter(|&cell| self.number(cell).is_some()) {
            if recorder.game().number(cell).is_none() {
                recorder.play(0, Action::Open(cell));
            }
        }
        // This tells a review that the openings so far were not the player's.
        recorder.play(0, Action::LetGo);
        Some(recorder)
    }

    /// The size and mine count.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.spec.size()
    }

    /// The number in `cell`, or `None` if it is covered or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.size().contains(cell).then(|| self.numbers[self.size().index(cell)]).flatten()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.numbers.chunks(usize::from(self.size().width()))
    }
}

impl Mines {
    /// What the player sees of the numbers.
    pub fn position(&self) -> Position {
        Position::from_fn(self.config().spec, |cell| self.number(cell))
    }
}
