//! The way that a pointer went. It runs behind the numbers, so that they stay readable.

use game_shell::scene::{Point, Role};
use tiny_skia::PathBuilder;

use super::grid::Grid;
use crate::draw_list::DrawList;
use crate::path::{self, Position, lines, stroked};

const OPACITY: f32 = 0.6;

impl DrawList<'_> {
    pub(super) fn trail(&mut self, grid: Grid, trail: &[Vec<Point>]) {
        if trail.is_empty() {
            return;
        }
        let column = self.column;
        let place = |point: &Point| (point.x * column, 2.0 * point.y * column);
        let parts: Vec<Vec<Position>> =
            trail.iter().map(|part| part.iter().map(place).collect()).collect();
        let bits: Vec<_> = parts.concat().iter().map(|(x, y)| (x.to_bits(), y.to_bits())).collect();
        let width = (grid.side as f32 / 22.0).max(1.3);
        self.stencil(
            ("trail", bits, grid.side),
            (0, 0),
            self.colour(Role::Accent),
            OPACITY,
            || {
                let mut whole = PathBuilder::new();
                for part in parts.iter().filter_map(|part| lines(part)) {
                    whole.push_path(&part);
                }
                path::mask(whole.finish().and_then(|whole| stroked(&whole, width)))
            },
        );
    }
}
