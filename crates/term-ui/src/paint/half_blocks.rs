//! Tiles one column wide and half a row high, for maps and for wells that would not fit otherwise.

use std::collections::HashMap;

use game_shell::scene::{Role, Tile, TileAt, Tiles};

use super::brush::Brush;
use super::canvas::Pen;
use super::palette::{Colour, Palette};

/// How a tile fills its half of a character. Shapes tell the kinds apart without colour.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Empty,
    Ghost,
    Advice,
    Block,
}

/// By the shape above, then the shape below.
const UNICODE: [[char; 4]; 4] =
    [[' ', '▖', '▗', '▄'], ['▘', '▌', '▚', '▙'], ['▝', '▞', '▐', '▟'], ['▀', '▛', '▜', '█']];
const ASCII: [[char; 4]; 4] =
    [[' ', '.', ',', 'o'], ['\'', ':', ';', 'b'], ['`', '!', '|', 'd'], ['"', 'P', '9', '8']];

#[derive(Clone, Copy)]
struct Half {
    shape: Shape,
    ink: Colour,
    paper: Colour,
}

impl Half {
    fn of(tile: Tile, behind: Colour, palette: Palette) -> Self {
        let well = palette.of(Role::Well);
        let (shape, role, paper) = match tile {
            Tile::Clear => (Shape::Empty, Role::Well, behind),
            Tile::Empty => (Shape::Empty, Role::Well, well),
            Tile::Block(piece) => (Shape::Block, Role::Piece(piece), behind),
            Tile::Ghost(piece) => (Shape::Ghost, Role::Piece(piece), well),
            Tile::Advice(piece) => (Shape::Advice, Role::Piece(piece), well),
            Tile::Swatch(role) => return Self::swatch(role, palette),
            _ => (Shape::Block, Role::Garbage, behind),
        };
        Self { shape, ink: palette.of(role), paper }
    }

    /// Among few colours the greys are all alike, so there shapes tell them apart.
    fn swatch(role: Role, palette: Palette) -> Self {
        let (shape, role) = match role {
            Role::Open | Role::Well | Role::Panel | Role::Background => (Shape::Empty, role),
            Role::Covered | Role::Line if !palette.can_mix() => (Shape::Ghost, Role::Garbage),
            _ => (Shape::Block, role),
        };
        let paper = palette.of(if shape == Shape::Empty { role } else { Role::Open });
        Self { shape, ink: palette.of(role), paper }
    }

    /// As it looks in a region of `role`'s colour.
    fn tinted(self, role: Role, palette: Palette) -> Self {
        let tint = palette.of(role);
        let ink = if palette.can_mix() { self.blend().towards(tint, 0.4) } else { tint };
        Self { shape: Shape::Block, ink, ..self }
    }

    /// The one colour that stands for it.
    fn blend(self) -> Colour {
        match self.shape {
            Shape::Empty => self.paper,
            Shape::Block => self.ink,
            Shape::Ghost | Shape::Advice => self.ink.towards(self.paper, 0.6),
        }
    }
}

// Inlined, it would spread the code that every key runs.
#[inline(never)]
pub(super) fn paint(brush: &mut Brush, grid: &Tiles) {
    let left = grid.rect.x.round() as i32;
    let first_half = (grid.rect.y * 2.0).round() as i32;
    let columns = usize::from(grid.columns);
    let tile = |column: usize, half: i32| {
        let row = usize::try_from(half - first_half).ok();
        row.and_then(|row| grid.tiles.get(row * columns + column)).map_or(Tile::Clear, |&tile| tile)
    };
    let regions = grid.regions.iter();
    let tints: HashMap<TileAt, Role> =
        regions.flat_map(|region| region.tiles.iter().map(|&at| (at, region.role))).collect();
    let palette = brush.palette;
    for y in first_half.div_euclid(2)..(first_half + i32::from(grid.rows()) + 1).div_euclid(2) {
        for (x, column) in (left..).zip(0..columns) {
            let pair = [tile(column, 2 * y), tile(column, 2 * y + 1)];
            if pair != [Tile::Clear; 2] {
                let behind = brush.pen_at(x, y, Colour::DEFAULT).paper;
                let halves = [0, 1].map(|index| {
                    let half = Half::of(pair[index], behind, palette);
                    let at = TileAt { column: x - left, row: 2 * y + index as i32 - first_half };
                    tints.get(&at).map_or(half, |&role| half.tinted(role, palette))
                });
                let (glyph, pen) = character(brush, halves);
                brush.canvas.put(x, y, glyph, pen);
            }
        }
    }
}

/// A character that is all one swatch.
pub(super) fn whole_swatch(brush: &Brush, role: Role) -> (char, Pen) {
    character(brush, [Half::swatch(role, brush.palette); 2])
}

/// A character has two colours. Where the shapes would need three, each half becomes one.
fn character(brush: &Brush, [upper, lower]: [Half; 2]) -> (char, Pen) {
    let glyph = brush.pick(UNICODE, ASCII)[upper.shape as usize][lower.shape as usize];
    let (front, back) =
        if upper.shape as u8 > lower.shape as u8 { (upper, lower) } else { (lower, upper) };
    let needs_three = match (front.shape, back.shape) {
        (Shape::Empty, _) => front.paper != back.paper,
        (_, Shape::Empty) => false,
        (Shape::Block, Shape::Block) => front.ink != back.ink,
        _ => front.ink != back.ink && brush.palette.can_mix(),
    };
    if needs_three && !brush.ascii {
        ('▀', Pen::new(upper.blend(), lower.blend()))
    } else {
        (glyph, Pen::new(front.ink, back.paper))
    }
}
