//! Effects, as a passing difference from the tiles that a scene shows.

use game_shell::scene::{Motion, Piece, Rgb, Role, Tile, TileAt, Tiles};

use super::grid::Grid;
use crate::area::Area;
use crate::colour::WHITE;
use crate::command::Shape;
use crate::draw_list::DrawList;
use crate::sprites::{corner, gap};

const FIRE: Rgb = Rgb(255, 140, 70);
/// The longest trail, in rows.
const TRAIL: u16 = 7;

/// How one tile differs from its resting state.
#[derive(Clone, Copy, Default)]
pub(crate) struct TileMotion {
    /// How much of its cover is still there, from 0 to 1. Numbers are drawn over that.
    pub(crate) cover: f32,
    /// A colour over it, and how strong.
    pub(crate) glow: Option<(Rgb, f32)>,
}

/// The effects on one grid at one moment.
pub(crate) struct Motions<'a> {
    tiles: &'a Tiles,
    now: u64,
    /// Row by row; empty while nothing moves.
    per_tile: Vec<TileMotion>,
}

impl<'a> Motions<'a> {
    pub(crate) fn new(tiles: &'a Tiles, now: u64) -> Self {
        let count = if tiles.effects.is_empty() { 0 } else { tiles.tiles.len() };
        let mut motions = Self { tiles, now, per_tile: vec![TileMotion::default(); count] };
        for effect in &tiles.effects {
            let progress = effect.progress(now);
            match &effect.motion {
                Motion::Ripple { origin, cells, .. } => motions.ripple(*origin, cells, progress),
                Motion::Blast { origin, .. } => motions.blast(*origin, progress),
                Motion::Collapse { rows, .. } => motions.collapse(rows, progress),
                Motion::Landing { cells, .. } => motions.land(cells, progress),
                _ => {}
            }
        }
        motions
    }

    pub(crate) fn of(&self, at: TileAt) -> TileMotion {
        self.index(at).map(|index| self.per_tile[index]).unwrap_or_default()
    }

    /// Draws trails and cleared rows, which the tiles then cover.
    pub(crate) fn draw_behind(&self, list: &mut DrawList<'_>, grid: Grid) {
        for effect in &self.tiles.effects {
            let progress = effect.progress(self.now);
            match &effect.motion {
                Motion::Landing { piece, cells, fall, .. } => {
                    trail(list, grid, *piece, cells, *fall, progress);
                }
                Motion::Collapse { rows, .. } => flash(list, grid, rows, progress),
                _ => {}
            }
        }
    }

    fn index(&self, at: TileAt) -> Option<usize> {
        let (column, row) = (usize::try_from(at.column).ok()?, usize::try_from(at.row).ok()?);
        let columns = usize::from(self.tiles.columns);
        let index = row * columns + column;
        (column < columns && index < self.per_tile.len()).then_some(index)
    }

    fn ripple(&mut self, origin: TileAt, cells: &[TileAt], progress: f32) {
        let reach = reach(origin, cells.iter().copied().filter(|&at| self.index(at).is_some()));
        for &at in cells {
            if let Some(index) = self.index(at) {
                // The nearest cells clear within a few frames, so that a click feels instant.
                let delay = 0.6 * distance(origin, at) / reach.max(4.0);
                self.per_tile[index].cover = 0.75 * (1.0 - stage(progress, delay, delay + 0.4));
            }
        }
    }

    fn blast(&mut self, origin: TileAt, progress: f32) {
        let reach = reach(origin, self.tiles.iter().map(|(at, _)| at));
        for ((at, tile), motion) in self.tiles.iter().zip(&mut self.per_tile) {
            let far = distance(origin, at) / reach;
            let passed = stage(progress, 0.7 * far, 0.7 * far + 0.3);
            let swell = 1.0 - (2.0 * passed - 1.0).abs();
            let strength = match tile {
                Tile::Detonated => 1.0 - passed,
                Tile::Mine => 0.7 * swell,
                _ => 0.3 * swell * (1.0 - far),
            };
            motion.glow = Some((FIRE, strength));
            if tile == Tile::Mine {
                motion.cover = 1.0 - stage(passed, 0.0, 0.4);
            }
        }
    }

    /// Lights up the blocks that have fallen into the cleared rows. Nothing is drawn where it is not.
    fn collapse(&mut self, cleared: &[i32], progress: f32) {
        for ((at, tile), motion) in self.tiles.iter().zip(&mut self.per_tile) {
            if cleared.contains(&at.row) && matches!(tile, Tile::Block(_) | Tile::Garbage) {
                motion.glow = Some((WHITE, 0.55 * (1.0 - progress)));
            }
        }
    }

    fn land(&mut self, cells: &[TileAt], progress: f32) {
        let mut motions = self.tiles.effects.iter().map(|effect| &effect.motion);
        // After a clear, other blocks lie where the piece landed.
        if motions.any(|motion| matches!(motion, Motion::Collapse { .. })) {
            return;
        }
        for &at in cells {
            if let Some(index) = self.index(at) {
                self.per_tile[index].glow = Some((WHITE, 0.55 * (1.0 - progress)));
            }
        }
    }
}

fn trail(
    list: &mut DrawList<'_>,
    grid: Grid,
    piece: Piece,
    cells: &[TileAt],
    fall: u16,
    progress: f32,
) {
    let length = f32::from(fall.min(TRAIL)) * grid.side as f32 * (1.0 - 0.6 * progress);
    let shape = Shape::Fade(list.colour(Role::Piece(piece)));
    for &at in cells.iter().filter(|at| !cells.contains(&TileAt { row: at.row - 1, ..**at })) {
        let square = grid.square(at);
        let above = Area { top: square.top - length as i32, bottom: square.top, ..square };
        list.push(above, shape, 0.4 * (1.0 - progress));
    }
}

fn flash(list: &mut DrawList<'_>, grid: Grid, rows: &[i32], progress: f32) {
    // The light theme's well is nearly white, and a white flash would not show in it.
    let Rgb(_, brightness, _) = list.colour(Role::Well);
    let colour = if brightness > 127 { list.colour(Role::Accent) } else { WHITE };
    let gone = stage(progress, 0.1, 0.8);
    for &row in rows {
        let strip = grid.row(row).inset(gap(grid.side));
        let strip =
            strip.middle(strip.width(), (strip.height() as f32 * (1.0 - gone / 2.0)) as i32);
        list.rounded_box(strip, corner(grid.side), colour, 0.9 * (1.0 - gone));
    }
}

/// How far `progress` is through the part of an effect between `start` and `end`.
fn stage(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

fn distance(from: TileAt, to: TileAt) -> f32 {
    ((to.column - from.column) as f32).hypot((to.row - from.row) as f32)
}

fn reach(origin: TileAt, cells: impl Iterator<Item = TileAt>) -> f32 {
    cells.map(|at| distance(origin, at)).fold(1.0, f32::max)
}
