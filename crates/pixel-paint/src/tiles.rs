//! Boards, wells and previews.

use game_shell::scene::{Mark, MarkKind, Rect, Role, Tile, Tiles};

use crate::area::Area;
use crate::command::Shape;
use crate::draw_list::DrawList;
use crate::font::Font;
use crate::grid::Grid;
use crate::motion::{Motions, TileMotion};
use crate::sprites::{SpriteKind, corner, gap};

impl DrawList<'_> {
    pub(crate) fn tiles(&mut self, tiles: &Tiles, now: u64) {
        let side = self.px(2.0 * tiles.size);
        let Area { left, top, .. } = self.area(tiles.rect);
        let (columns, rows) = (i32::from(tiles.columns), i32::from(tiles.rows()));
        let grid = Grid { area: Area::new(left, top, columns * side, rows * side), side };
        let motions = Motions::new(tiles, now);

        self.clipped(grid.area, |list| {
            if let Some((at, _)) = tiles.iter().find(|&(_, tile)| tile == Tile::Empty) {
                let well = Area { top: grid.row(at.row).top, ..grid.area };
                list.well(well, side);
                list.clipped(well, |list| motions.draw_behind(list, grid));
            }
            for (at, tile) in tiles.iter() {
                if !matches!(tile, Tile::Clear | Tile::Empty) {
                    list.tile(grid.square(at), tile, motions.of(at));
                }
            }
        });
        for &mark in &tiles.marks {
            self.mark(grid, mark);
        }
        if let Some(tip) = tiles.pointer {
            let Area { left, top, .. } = self.area(Rect::new(tip.x, tip.y, 0.0, 0.0));
            let side = self.px(2.4);
            self.push(Area::new(left, top, side, side), Shape::Sprite(SpriteKind::Pointer), 1.0);
        }
    }

    /// The back of a well, which also shows between the blocks.
    fn well(&mut self, area: Area, side: i32) {
        let back = self.colour(Role::Well);
        self.rounded_box(area, corner(side), back, 1.0);
        let line = back.mix(self.colour(Role::Garbage), 0.17);
        let width = (side / 40).max(1);
        for x in (area.left..area.right).step_by(side as usize).skip(1) {
            self.fill(Area { left: x - width, right: x, ..area }, line);
        }
        for y in (area.top..area.bottom).step_by(side as usize).skip(1) {
            self.fill(Area { top: y - width, bottom: y, ..area }, line);
        }
    }

    fn tile(&mut self, square: Area, tile: Tile, motion: TileMotion) {
        let side = square.width();
        let square = square.moved(0, -(motion.lift * side as f32).round() as i32);
        self.push(square, Shape::Sprite(SpriteKind::of(tile)), 1.0);
        self.push(square, Shape::Sprite(SpriteKind::of(Tile::Covered)), motion.cover);
        if let Some((colour, opacity)) = motion.glow {
            self.rounded_box(square.inset(gap(side)), corner(side), colour, opacity);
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
        self.centred_text(square, &text, Font::new(em, bold), self.colour(role));
    }

    /// Each kind has a shape of its own, so that colour is not the only sign.
    fn mark(&mut self, grid: Grid, mark: Mark) {
        let square = grid.square(mark.at);
        let radius = corner(grid.side) + gap(grid.side);
        let border = (grid.side / 16).max(2);
        match mark.kind {
            MarkKind::Advised => {
                let colour = self.colour(Role::Good);
                self.rounded_box(square, radius, colour, 0.2);
                self.outline(square.inset(-border), radius + border, border * 3 / 2, colour);
            }
            MarkKind::Evidence => self.circle(square, Some(border), self.colour(Role::Warning)),
            _ => self.outline(square, radius, border, self.colour(Role::Accent)),
        }
    }
}
