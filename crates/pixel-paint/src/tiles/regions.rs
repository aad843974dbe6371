//! What the coach draws on a board: regions, signs, and the dimming of all else.

use foldhash::HashSet;
use game_shell::scene::{Icon, Region, RegionKind, Role, Sign, SignKind, TileAt, Tiles};
use tiny_skia::{Path, PathBuilder};

use super::grid::Grid;
use crate::draw_list::DrawList;
use crate::path::{self, dashed, stroked};
use crate::sprites::{corner, gap};

/// The tiles that keep their brightness on a dimmed board.
pub(super) fn spoken_of(tiles: &Tiles) -> HashSet<TileAt> {
    let in_regions = tiles.regions.iter().flat_map(|region| region.tiles.iter().copied());
    let signed = tiles.signs.iter().map(|sign| sign.at);
    in_regions.chain(signed).chain(tiles.marks.iter().map(|mark| mark.at)).collect()
}

impl DrawList<'_> {
    /// The colour over a region's tiles. Their numbers are drawn after it.
    pub(super) fn wash(&mut self, grid: Grid, region: &Region) {
        let tiles = near(grid, region);
        let opacity = if has_line(region) { 0.13 } else { 0.17 };
        let shape = self.region_shape(grid, -gap(grid.side) as f32);
        let source = ("wash", &tiles, grid.side, self.theme);
        self.stencil(source, grid.origin(), self.colour(region.role), opacity, || {
            path::mask(shape.around(&tiles))
        });
    }

    pub(super) fn region_line(&mut self, grid: Grid, region: &Region) {
        if !has_line(region) {
            return;
        }
        let width = (grid.side / 20).max(2) as f32;
        let is_dashed = region.kind == RegionKind::Dashed;
        let pen = if is_dashed { dashed } else { stroked };
        // The solid line lies just inside the tiles' squares, and the dashed one just outside.
        let outward = if is_dashed { width / 2.0 } else { -width / 2.0 };
        let tiles = near(grid, region);
        let shape = self.region_shape(grid, outward);
        let source = (region.kind, &tiles, grid.side, self.theme);
        self.clipped(grid.area.inset(-(width as i32)), |list| {
            list.stencil(source, grid.origin(), list.colour(region.role), 1.0, || {
                path::mask(shape.around(&tiles).and_then(|path| pen(&path, width)))
            });
        });
    }

    pub(super) fn sign(&mut self, grid: Grid, sign: Sign) {
        let (icon, role) = match sign.kind {
            SignKind::Safe => (Icon::Check, Role::Good),
            _ => (Icon::Bomb, Role::Bad),
        };
        let opacity = if sign.is_earlier { 0.5 } else { 1.0 };
        // A second coat makes the thin lines of a small icon firm.
        for _ in 0..if sign.is_earlier { 1 } else { 2 } {
            self.tile_icon(grid.square(sign.at), icon, self.colour(role), opacity);
        }
    }

    fn region_shape(&self, grid: Grid, outward: f32) -> RegionShape {
        let rounded = (corner(grid.side) + gap(grid.side) + 2) as f32 + outward;
        let radius = if self.theme.is_bevelled() { 0.0 } else { rounded };
        RegionShape { side: grid.side as f32, outward, radius }
    }
}

fn has_line(region: &Region) -> bool {
    matches!(region.kind, RegionKind::Outline | RegionKind::Dashed)
}

/// The tiles of `region` that are in the grid or next to it, where the line runs out of sight.
fn near(grid: Grid, region: &Region) -> Vec<TileAt> {
    let columns = -1..=grid.area.width() / grid.side;
    let rows = -1..=grid.area.height() / grid.side;
    let tiles = region.tiles.iter().copied();
    tiles.filter(|at| columns.contains(&at.column) && rows.contains(&at.row)).collect()
}

/// How a line runs round tiles, in pixels.
#[derive(Clone, Copy)]
struct RegionShape {
    side: f32,
    /// How far outside the tiles' squares it runs.
    outward: f32,
    radius: f32,
}

impl RegionShape {
    /// One closed line round each group of touching tiles, and one round each hole.
    fn around(self, tiles: &[TileAt]) -> Option<Path> {
        let inside: HashSet<TileAt> = tiles.iter().copied().collect();
        let mut walked = HashSet::default();
        let mut path = PathBuilder::new();
        for &tile in tiles {
            // Every such line runs along the top of some tile.
            let mut edge = Edge { tile, heading: (1, 0) };
            if inside.contains(&step(tile, edge.outward())) {
                continue;
            }
            let mut is_first = true;
            while walked.insert(edge) {
                let next = edge.next(&inside);
                if next.heading != edge.heading {
                    self.turn(&mut path, edge, next, std::mem::take(&mut is_first));
                }
                edge = next;
            }
            path.close();
        }
        path.finish()
    }

    /// Adds the corner between two edges.
    fn turn(self, path: &mut PathBuilder, from: Edge, to: Edge, is_first: bool) {
        let corner = |tile: i32, heading: i32, outward: i32, next_outward: i32| {
            let on_grid = tile as f32 + (1 + heading + outward) as f32 / 2.0;
            on_grid * self.side + (outward + next_outward) as f32 * self.outward
        };
        let x = corner(from.tile.column, from.heading.0, from.outward().0, to.outward().0);
        let y = corner(from.tile.row, from.heading.1, from.outward().1, to.outward().1);
        let along = |(across, down): (i32, i32), length: f32| {
            (x + across as f32 * length, y + down as f32 * length)
        };
        let start = along(from.heading, -self.radius);
        let end = along(to.heading, self.radius);
        if is_first {
            path.move_to(start.0, start.1);
        } else {
            path.line_to(start.0, start.1);
        }
        path.quad_to(x, y, end.0, end.1);
    }
}

/// One side of a tile, walked with the tile on the right hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Edge {
    tile: TileAt,
    heading: (i32, i32),
}

impl Edge {
    fn outward(self) -> (i32, i32) {
        (self.heading.1, -self.heading.0)
    }

    fn next(self, inside: &HashSet<TileAt>) -> Self {
        let ahead = step(self.tile, self.heading);
        let round_the_corner = step(ahead, self.outward());
        if !inside.contains(&ahead) {
            Self { heading: (-self.heading.1, self.heading.0), ..self }
        } else if inside.contains(&round_the_corner) {
            Self { tile: round_the_corner, heading: self.outward() }
        } else {
            Self { tile: ahead, ..self }
        }
    }
}

fn step(from: TileAt, (across, down): (i32, i32)) -> TileAt {
    TileAt { column: from.column + across, row: from.row + down }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Draws the line round the `#` of `picture`, on tiles of three pixels.
    fn outline(picture: &[&str]) -> Vec<String> {
        let places = (0..).zip(picture).flat_map(|(row, line)| {
            line.match_indices('#').map(move |(column, _)| TileAt { column: column as i32, row })
        });
        let shape = RegionShape { side: 3.0, outward: -0.5, radius: 0.0 };
        let line = shape.around(&places.collect::<Vec<_>>()).and_then(|path| stroked(&path, 1.0));
        let mask = path::mask(line);
        let row = |y| (0..9).map(|x| if mask.at(x, y) > 127 { '#' } else { '.' }).collect();
        (0..3 * picture.len() as i32).map(row).collect()
    }

    #[test]
    fn one_line_runs_round_tiles_that_touch_and_another_round_one_that_does_not() {
        #[rustfmt::skip]
        let expected = [
            "######...",
            "#....#...",
            "#.####...",
            "#.#......",
            "#.#......",
            "###......",
            "...###...",
            "...#.#...",
            "...###...",
        ];
        assert_eq!(outline(&["##.", "#..", ".#."]), expected);
    }

    #[test]
    fn the_cells_round_a_number_leave_a_hole_for_it() {
        let ring = outline(&["###", "#.#", "###"]);
        assert_eq!(ring[1..5], ["#.......#", "#.#####.#", "#.#...#.#", "#.#...#.#"]);
    }
}
