//! What the tools and the training history write alike.

use game_core::mines::Cell;

/// A cell as JSON holds it.
pub(crate) fn pair(cell: Cell) -> [u16; 2] {
    [cell.x, cell.y]
}
