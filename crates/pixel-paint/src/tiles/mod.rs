//! Boards, wells and previews.

mod cut;
mod digits;
mod grid;
mod motion;
mod regions;
mod trail;

use game_shell::scene::{Icon, Mark, MarkKind, Piece, Rect, Rgb, Role, Strength, Tile, Tiles};
pub(crate) use grid::Grid;
use motion::{Motions, TileMotion};

use crate::area::Area;
use crate::colour::ink_on;
use crate::command::Shape;
use crate::draw_list::DrawList;
use crate::font::{Face, Font};
use crate::sprites::{SpriteKind, corner, gap};

impl DrawList<'_> {
    pub(crate) fn grid(&self, tiles: &Tiles) -> Grid {
        let side = self.px(2.0 * tiles.size);
        let Area { left, top, .. } = self.area(tiles.rect);
        let (columns, rows) = (i32::from(tiles.columns), i32::from(tiles.rows()));
        Grid { area: Area::new(left, top, columns * side, rows * side), side }
    }

    pub(crate) fn tiles(&mut self, tiles: &Tiles, now: u64) {
        let grid = self.grid(tiles);
        self.clipped(grid.area, |list| list.squares(tiles, grid, &Motions::new(tiles, now)));
        self.cut_edges(grid, tiles.cut);
        for region in &tiles.regions {
            self.region_line(grid, region);
        }
        // The accent is a colour of the coach's too, so among its regions the cursor has none.
        let cursor = if tiles.regions.is_empty() { Role::Accent } else { Role::Text };
        for &mark in &tiles.marks {
            self.mark(grid, mark, cursor);
        }
        if let Some(tip) = tiles.pointer {
            let Area { left, top, .. } = self.area(Rect::new(tip.x, tip.y, 0.0, 0.0));
            let side = self.px(2.4);
            self.push(Area::new(left, top, side, side), Shape::Sprite(SpriteKind::Pointer), 1.0);
        }
    }

    /// Everything that stays within the tiles' squares.
    fn squares(&mut self, tiles: &Tiles, grid: Grid, motions: &Motions<'_>) {
        if let Some((at, _)) = tiles.iter().find(|&(_, tile)| tile == Tile::Empty) {
            let well = Area { top: grid.row(at.row).top, ..grid.area };
            self.well(well, grid.side, tiles.grid);
            self.clipped(well, |list| motions.draw_behind(list, grid));
        }
        let shown = || tiles.iter().filter(|(_, tile)| !matches!(tile, Tile::Clear | Tile::Empty));
        for (at, tile) in shown() {
            match tile {
                Tile::Ghost(piece) => self.ghost(grid.square(at), piece, tiles.ghost),
                _ => self.tile(grid.square(at), tile, motions.of(at)),
            }
        }
        for region in &tiles.regions {
            self.wash(grid, region);
        }
        self.trail(grid, &tiles.trail);
        for (at, tile) in shown() {
            self.face(grid.square(at), tile, motions.of(at));
        }
        for &sign in &tiles.signs {
            self.sign(grid, sign);
        }
        if tiles.is_dimmed {
            let bright = regions::spoken_of(tiles);
            let veil = Shape::Fill(self.colour(Role::Panel));
            for (at, _) in shown().filter(|(at, _)| !bright.contains(at)) {
                self.push(grid.square(at), veil, 0.55);
            }
        }
    }

    /// The back of a well, which also shows between the blocks.
    fn well(&mut self, area: Area, side: i32, grid: Strength) {
        let back = self.colour(Role::Well);
        self.rounded_box(area, corner(side), back, 1.0);
        let contrast = match grid {
            Strength::Off => return,
            Strength::Faint => 0.05,
            Strength::Strong => 0.35,
            _ => 0.1,
        };
        let line = back.mix(self.colour(Role::Garbage), contrast);
        let width = (side / 40).max(1);
        for x in (area.left..area.right).step_by(side as usize).skip(1) {
            self.fill(Area { left: x - width, right: x, ..area }, line);
        }
        for y in (area.top..area.bottom).step_by(side as usize).skip(1) {
            self.fill(Area { top: y - width, bottom: y, ..area }, line);
        }
    }

    fn ghost(&mut self, square: Area, piece: Piece, strength: Strength) {
        if strength == Strength::Strong {
            self.push(square, Shape::Sprite(SpriteKind::of(Tile::Block(piece))), 0.4);
        }
        let opacity = if strength == Strength::Faint { 0.4 } else { 1.0 };
        self.push(square, Shape::Sprite(SpriteKind::of(Tile::Ghost(piece))), opacity);
    }

    fn tile(&mut self, square: Area, tile: Tile, motion: TileMotion) {
        if let Tile::Swatch(role) = tile {
            return self.fill(square, self.colour(role));
        }
        let side = square.width();
        self.push(square, Shape::Sprite(SpriteKind::of(tile)), 1.0);
        self.push(square, Shape::Sprite(SpriteKind::of(Tile::Covered)), motion.cover);
        if let Some((colour, opacity)) = motion.glow {
            self.rounded_box(square.inset(gap(side)), corner(side), colour, opacity);
        }
    }

    /// The letters or the icon on a tile.
    fn face(&mut self, square: Area, tile: Tile, motion: TileMotion) {
        let side = square.width();
        match tile {
            Tile::Number(mines @ 1..) if self.theme.is_bevelled() && digits::fits(side) => {
                let colour = self.colour(Role::Number(mines));
                self.stencil(
                    ("number", mines, side),
                    (square.left, square.top),
                    colour,
                    1.0,
                    || digits::mask(mines, side),
                );
            }
            Tile::Number(mines @ 1..) => {
                self.lettering(square, &mines.to_string(), Face::Heavy, 0.6, Role::Number(mines));
            }
            Tile::Question => self.lettering(square, "?", Face::Heavy, 0.58, Role::Text),
            Tile::Odds(0) => self.lettering(square, "0", Face::Heavy, 0.42, Role::Text),
            Tile::Odds(percent) => {
                self.lettering(square, &percent.to_string(), Face::Semibold, 0.4, Role::Text);
            }
            Tile::Mine if !self.theme.is_bevelled() => {
                self.tile_icon(
                    square,
                    Icon::Bomb,
                    self.colour(Role::Text),
                    0.75 * (1.0 - motion.cover),
                );
            }
            Tile::Detonated if !self.theme.is_bevelled() => {
                self.tile_icon(square, Icon::Bomb, ink_on(self.colour(Role::Bad)), 1.0);
            }
            _ => {}
        }
    }

    /// Writes on a tile, with an em that is `share` of its side.
    fn lettering(&mut self, square: Area, text: &str, face: Face, share: f32, role: Role) {
        let font = Font::new(face, legible(square, share));
        self.centred_text(square, text, font, self.colour(role));
    }

    fn tile_icon(&mut self, square: Area, icon: Icon, colour: Rgb, opacity: f32) {
        let margin = (square.width() - legible(square, 0.62) as i32) / 2;
        self.icon(square, icon, square.width() - 2 * margin, colour, opacity);
    }

    /// Each kind has a shape of its own, so that colour is not the only sign.
    fn mark(&mut self, grid: Grid, mark: Mark, cursor: Role) {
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
            _ => self.outline(square, radius, border, self.colour(cursor)),
        }
    }
}

/// `share` of a tile's side. Small tiles give more of their room to what they show.
fn legible(square: Area, share: f32) -> f32 {
    share * square.width() as f32 * if square.width() < 24 { 1.15 } else { 1.0 }
}
