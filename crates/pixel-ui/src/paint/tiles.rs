//! Boards, wells and previews.

use game_shell::scene::{Mark, MarkKind, Rect, Role, Tile, TileAt, Tiles};

use super::Area;
use super::font::Font;
use super::motion::{Motions, Pose};
use super::sketch::{Shape, Sketch};
use super::sprites::{Art, corner, gap};

/// Where the tiles of one node fall on the canvas.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) area: Area,
    pub(super) side: i32,
}

impl Grid {
    pub(super) fn square(self, at: TileAt) -> Area {
        let Self { area, side } = self;
        Area::new(area.left + at.column * side, area.top + at.row * side, side, side)
    }

    pub(super) fn row(self, row: i32) -> Area {
        Area { right: self.area.right, ..self.square(TileAt { column: 0, row }) }
    }
}

impl Sketch<'_> {
    pub(super) fn tiles(&mut self, tiles: &Tiles, now: u64) {
        let side = self.px(2.0 * tiles.size);
        let Area { left, top, .. } = self.area(tiles.rect);
        let (columns, rows) = (i32::from(tiles.columns), i32::from(tiles.rows()));
        let grid = Grid { area: Area::new(left, top, columns * side, rows * side), side };
        let motions = Motions::new(tiles, now);

        self.clipped(grid.area, |sketch| {
            if let Some((at, _)) = tiles.iter().find(|&(_, tile)| tile == Tile::Empty) {
                let well = Area { top: grid.row(at.row).top, ..grid.area };
                sketch.well(well, side);
                sketch.clipped(well, |sketch| motions.behind(sketch, grid));
            }
            for (at, tile) in tiles.iter() {
                if !matches!(tile, Tile::Clear | Tile::Empty) {
                    sketch.tile(grid.square(at), tile, motions.pose(at));
                }
            }
        });
        for &mark in &tiles.marks {
            self.mark(grid, mark);
        }
        if let Some(tip) = tiles.pointer {
            let Area { left, top, .. } = self.area(Rect::new(tip.x, tip.y, 0.0, 0.0));
            let side = self.px(2.4);
            self.stamp(Area::new(left, top, side, side), Shape::Sprite(Art::Pointer), 1.0);
        }
    }

    /// The back of a well, which also shows between the blocks.
    fn well(&mut self, area: Area, side: i32) {
        let back = self.colour(Role::Well);
        self.plate(area, corner(side), back, 1.0);
        let line = back.mix(self.colour(Role::Garbage), 0.17);
        let width = (side / 40).max(1);
        for x in (area.left..area.right).step_by(side as usize).skip(1) {
            self.fill(Area { left: x - width, right: x, ..area }, line);
        }
        for y in (area.top..area.bottom).step_by(side as usize).skip(1) {
            self.fill(Area { top: y - width, bottom: y, ..area }, line);
        }
    }

    fn tile(&mut self, square: Area, tile: Tile, pose: Pose) {
        let side = square.width();
        let square = square.moved(0, -(pose.lift * side as f32).round() as i32);
        self.stamp(square, Shape::Sprite(Art::of(tile)), 1.0);
        self.stamp(square, Shape::Sprite(Art::of(Tile::Covered)), pose.cover);
        if let Some((colour, opacity)) = pose.glow {
            self.plate(square.inset(gap(side)), corner(side), colour, opacity);
        }
        let (text, share, role) = match tile {
            Tile::Number(mines @ 1..) => (mines.to_string(), 0.62, Role::Number(mines)),
            Tile::Question => ("?".to_owned(), 0.6, Role::Text),
            Tile::Odds(percent) => (percent.to_string(), 0.4, Role::Text),
            _ => return,
        };
        // Small tiles give more of their room to the number, to keep it legible.
        let em = share * side as f32 * if side < 24 { 1.15 } else { 1.0 };
        let bold = !matches!(tile, Tile::Odds(1..));
        self.sign(square, &text, Font::new(em, bold), self.colour(role));
    }

    /// Each kind has a shape of its own, so that colour is not the only sign.
    fn mark(&mut self, grid: Grid, mark: Mark) {
        let (square, radius) = (grid.square(mark.at), corner(grid.side) + gap(grid.side));
        let border = (grid.side / 16).max(2);
        match mark.kind {
            MarkKind::Advised => {
                let colour = self.colour(Role::Good);
                self.plate(square, radius, colour, 0.2);
                self.outline(square.inset(-border), radius + border, border * 3 / 2, colour);
            }
            MarkKind::Evidence => self.circle(square, Some(border), self.colour(Role::Warning)),
            _ => self.outline(square, radius, border, self.colour(Role::Accent)),
        }
    }
}
