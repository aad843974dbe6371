//! Where the mines are.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::{Cell, Size, Spec, SpecError};
use crate::Rng;

/// What the first opened cell is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum FirstClick {
    /// It is not a mine.
    Safe,
    /// Its neighbours are not mines either, unless the board is too dense for that.
    Opening,
}

/// The mines of a board and the number that each safe cell shows. Cheap to clone.
///
/// It reads and prints as text: an optional `WxH/MINES`, then rows of `*` and `.`.
///
/// ```
/// use game_core::mines::{Cell, Layout};
///
/// let layout: Layout = "*..\n..*".parse()?;
/// assert_eq!(layout.number(Cell::new(1, 0)), Some(2));
/// # Ok::<(), game_core::mines::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    spec: Spec,
    /// Row by row: the mines around each cell, or `MINE`.
    cells: Arc<[u8]>,
}

const MINE: u8 = 9;

impl Layout {
    /// The layout with a mine wherever `is_mine` says so, asked row by row.
    pub fn from_fn(size: Size, is_mine: impl FnMut(Cell) -> bool) -> Result<Self, SpecError> {
        let mined: Vec<bool> = size.cells().map(is_mine).collect();
        let mines = size.cells().zip(&mined).filter(|&(_, &mine)| mine).map(|(cell, _)| cell);
        let spec = Spec::new(size, mines.clone().count() as u32)?;
        Ok(Self::with_mines(spec, mines))
    }

    /// Lays the mines uniformly, keeping the promise made to the `first` cell.
    pub fn random(spec: Spec, first: Cell, promise: FirstClick, rng: &mut Rng) -> Self {
        let size = spec.size();
        let roomy = spec.safe_cells() as usize > size.neighbours(first).count();
        let reach = u16::from(promise == FirstClick::Opening && roomy);
        let mut free: Vec<Cell> =
            size.cells().filter(|cell| cell.steps_to(first) > reach).collect();
        let mines = spec.mines() as usize;
        for drawn in 0..mines {
            let pick = drawn + rng.below((free.len() - drawn) as u32) as usize;
            free.swap(drawn, pick);
        }
        Self::with_mines(spec, free[..mines].iter().copied())
    }

    /// `mines` must be as many different cells of the board as `spec` says.
    pub(super) fn with_mines(spec: Spec, mines: impl Iterator<Item = Cell>) -> Self {
        let size = spec.size();
        let mut cells = vec![0; size.area()];
        for mine in mines {
            cells[size.index(mine)] = MINE;
            for near in size.neighbours(mine) {
                let count = &mut cells[size.index(near)];
                *count += u8::from(*count != MINE);
            }
        }
        Self { spec, cells: cells.into() }
    }

    /// The size and mine count.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.spec.size()
    }

    /// The mines around `cell`, or `None` if it is a mine itself or off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.get(cell).filter(|&count| count != MINE)
    }

    /// Whether `cell` holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.get(cell) == Some(MINE)
    }

    /// Every mine, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }

    /// Lays a mine in `cell`, or lifts the one that is there. The caller must keep the count as it was.
    pub(super) fn flip(&mut self, cell: Cell) {
        let size = self.size();
        let was_mine = self.is_mine(cell);
        let mines_around = size.neighbours(cell).filter(|&near| self.is_mine(near)).count() as u8;
        let cells = Arc::make_mut(&mut self.cells);
        cells[size.index(cell)] = if was_mine { mines_around } else { MINE };
        for near in size.neighbours(cell) {
            let count = &mut cells[size.index(near)];
            if *count != MINE {
                *count = if was_mine { *count - 1 } else { *count + 1 };
            }
        }
    }

    fn get(&self, cell: Cell) -> Option<u8> {
        self.size().contains(cell).then(|| self.cells[self.size().index(cell)])
    }
}
