//! What the coach draws on a board.

use game_core::mines::Cell;

use crate::scene::{Mark, MarkKind, Region, RegionKind, Role, Sign, SignKind, Tile, TileAt, Tiles};
use crate::ui::Grid;

#[derive(Clone, Default)]
pub(in crate::games::mines) struct Annotation {
    regions: Vec<(Vec<Cell>, RegionKind, Role)>,
    /// Each with whether it was found earlier.
    signs: Vec<(Cell, SignKind, bool)>,
    marks: Vec<(Cell, MarkKind)>,
    /// Cells that show their risk, in percent.
    risks: Vec<(Cell, u8)>,
    is_dimmed: bool,
}

pub(in crate::games::mines) fn tile_at(cell: Cell) -> TileAt {
    TileAt { column: cell.x.into(), row: cell.y.into() }
}

impl Annotation {
    /// One that dims every cell that it says nothing of.
    pub(crate) fn dimming() -> Self {
        Self { is_dimmed: true, ..Self::default() }
    }

    pub(crate) fn region(&mut self, cells: &[Cell], kind: RegionKind, role: Role) {
        if !cells.is_empty() {
            self.regions.push((cells.to_vec(), kind, role));
        }
    }

    pub(crate) fn outline(&mut self, cell: Cell, role: Role) {
        self.region(&[cell], RegionKind::Outline, role);
    }

    pub(super) fn share(&mut self, cells: &[Cell]) {
        self.region(cells, RegionKind::Shared, Role::Text);
    }

    pub(super) fn has_shared_cells(&self) -> bool {
        self.regions.iter().any(|&(_, kind, _)| kind == RegionKind::Shared)
    }

    pub(super) fn risk(&mut self, cell: Cell, percent: u8) {
        self.risks.push((cell, percent));
    }

    pub(crate) fn sign(&mut self, cells: &[Cell], kind: SignKind) {
        self.signs.extend(cells.iter().map(|&cell| (cell, kind, false)));
    }

    pub(crate) fn faint_sign(&mut self, cells: &[Cell], kind: SignKind) {
        self.signs.extend(cells.iter().map(|&cell| (cell, kind, true)));
    }

    pub(crate) fn mark(&mut self, cell: Cell, kind: MarkKind) {
        self.marks.push((cell, kind));
    }

    /// A cell that it is about, to be brought into view.
    pub(super) fn subject(&self) -> Option<Cell> {
        self.regions.last().map(|(cells, ..)| cells[0])
    }

    pub(crate) fn draw(&self, grid: &Grid, tiles: &mut Tiles) {
        let place = |cell: Cell| Some(grid.place(tile_at(cell))).filter(|&at| grid.shows(at));
        tiles.is_dimmed = self.is_dimmed;
        let index = |at: TileAt| (at.row * grid.columns + at.column) as usize;
        for &(cell, percent) in &self.risks {
            if let Some(at) = place(cell) {
                tiles.tiles[index(at)] = Tile::Odds(percent);
            }
        }
        for &(cell, kind, is_earlier) in &self.signs {
            let Some(at) = place(cell) else { continue };
            let tile = &mut tiles.tiles[index(at)];
            // A flag says "mine" already, so it is only lit, or struck out.
            match (*tile, kind) {
                (Tile::Flag | Tile::WrongFlag, _) => {
                    let is_wrong = kind == SignKind::Safe;
                    *tile = if is_wrong { Tile::WrongFlag } else { Tile::Flag };
                    let role = if is_wrong { Role::Good } else { Role::Bad };
                    tiles.regions.push(Region { tiles: vec![at], kind: RegionKind::Wash, role });
                }
                (Tile::Number(_) | Tile::Detonated, _) => {}
                _ => {
                    *tile = Tile::Covered;
                    tiles.signs.push(Sign { at, kind, is_earlier });
                }
            }
        }
        for &(ref cells, kind, role) in &self.regions {
            let shown = cells.iter().copied().filter_map(place).collect();
            tiles.regions.push(Region { tiles: shown, kind, role });
        }
        let marks =
            self.marks.iter().filter_map(|&(cell, kind)| Some(Mark { at: place(cell)?, kind }));
        tiles.marks.extend(marks);
    }
}
