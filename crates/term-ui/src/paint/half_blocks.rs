//! Tiles one column wide and half a row high, for wells that would not fit otherwise.

use game_shell::scene::{Role, Tile, Tiles};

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
            _ => (Shape::Block, Role::Garbage, behind),
        };
        Self { shape, ink: palette.of(role), paper }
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

pub(super) fn paint(brush: &mut Brush, grid: &Tiles) {
    let left = grid.rect.x.round() as i32;
    let first_half = (grid.rect.y * 2.0).round() as i32;
    let columns = usize::from(grid.columns);
    let tile = |column: usize, half: i32| {
        let row = usize::try_from(half - first_half).ok();
        row.and_then(|row| grid.tiles.get(row * columns + column)).map_or(Tile::Clear, |&tile| tile)
    };
    for y in first_half.div_euclid(2)..(first_half + i32::from(grid.rows()) + 1).div_euclid(2) {
        for (x, column) in (left..).zip(0..columns) {
            let pair = [tile(column, 2 * y), tile(column, 2 * y + 1)];
            if pair != [Tile::Clear; 2] {
                let behind = brush.pen_at(x, y, Colour::DEFAULT).paper;
                let (glyph, pen) =
                    character(brush, pair.map(|t| Half::of(t, behind, brush.palette)));
                brush.canvas.put(x, y, glyph, pen);
            }
        }
    }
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
