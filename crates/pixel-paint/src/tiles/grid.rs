//! The squares of a board or a well, in pixels.

use game_shell::scene::TileAt;

use crate::area::Area;

/// Where the tiles of one node fall on the canvas.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) area: Area,
    pub(crate) side: i32,
}

impl Grid {
    /// The top left corner.
    pub(crate) fn origin(self) -> (i32, i32) {
        (self.area.left, self.area.top)
    }

    pub(crate) fn square(self, at: TileAt) -> Area {
        let Self { area, side } = self;
        Area::new(area.left + at.column * side, area.top + at.row * side, side, side)
    }

    pub(crate) fn row(self, row: i32) -> Area {
        Area { right: self.area.right, ..self.square(TileAt { column: 0, row }) }
    }
}
