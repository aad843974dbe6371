//! Tiles two columns wide. Each kind has glyphs of its own, so colour is never the only sign.
//!
//! Effects are left out: the tiles already show where they end, and characters cannot glide.

use game_shell::scene::{Mood, Piece, Role, Strength, Tile, TileAt, Tiles};

use super::brush::{Brush, solid};
use super::canvas::{Area, Cell, Pen};
use super::palette::Colour;
use super::{chart, cut_edges, half_blocks, notes};

/// The two characters of a tile.
#[derive(Clone, Copy)]
struct Glyphs([char; 2], Pen);

impl Glyphs {
    fn cells(self) -> [Cell; 2] {
        self.0.map(|glyph| Cell::new(glyph, self.1))
    }
}

pub(super) fn tiles(brush: &mut Brush, grid: &Tiles) {
    if grid.size < 1.0 {
        half_blocks::paint(brush, grid);
    } else {
        whole_tiles(brush, grid);
        if notes::has_any(grid) {
            notes::paint(brush, grid);
        }
        for part in &grid.trail {
            chart::trail(brush, grid.rect, part);
        }
    }
    cut_edges::paint(brush, grid);
    if let Some(pointer) = grid.pointer {
        let (x, y) = (pointer.x.floor() as i32, pointer.y.floor() as i32);
        if let Some(under) = brush.canvas.get(x, y) {
            let glyph = if under.glyph.is_ascii_graphic() { under.glyph } else { '+' };
            brush.canvas.put(x, y, glyph, Pen { underline: true, ..solid(brush, Role::Text) });
        }
    }
}

/// One empty tile makes a grid a well, which gives all its tiles another paper.
pub(super) fn is_well(grid: &Tiles) -> bool {
    grid.tiles.contains(&Tile::Empty)
}

fn whole_tiles(brush: &mut Brush, grid: &Tiles) {
    let Area { left, top, .. } = grid.rect.into();
    let well = is_well(grid).then(|| brush.palette.well());
    // Most of a well is empty, and all of that looks alike.
    let empty = well.map(|behind| empty_cell(brush, grid.grid, behind).cells());
    for (y, row) in (top..).zip(grid.tiles.chunks(grid.columns.max(1).into())) {
        if !brush.canvas.stale.has_any(y, left..left + 2 * row.len() as i32) {
            continue;
        }
        for (column, &tile) in (0..).zip(row) {
            let at = TileAt { column, row: y - top };
            let x = left + 2 * column;
            if !brush.canvas.stale.has_any(y, x..x + 2) {
                continue;
            }
            brush.canvas.stale.note_group(y, x..x + 2);
            let behind = well.unwrap_or_else(|| brush.pen_at(x, y, Colour::DEFAULT).paper);
            let shown = match tile {
                Tile::Empty => empty,
                Tile::Ghost(piece) => Some(ghost(brush, piece, grid.ghost, behind).cells()),
                _ => glyphs_of(brush, tile, at, behind).map(Glyphs::cells),
            };
            if let Some(cells) = shown {
                brush.canvas.put_cells(x, y, &cells);
            }
        }
    }
}

fn glyphs_of(brush: &Brush, tile: Tile, at: TileAt, behind: Colour) -> Option<Glyphs> {
    let palette = brush.palette;
    let on = |role, paper| Pen::new(palette.of(role), paper);
    let flag = brush.pick('⚑', 'F');
    // Characters leave no gap between cells, so covered ones are chequered to be counted.
    let is_odd = (at.column + at.row) % 2 != 0;
    let covered = || {
        if is_odd {
            palette.mix(Role::Covered, Role::Open, 0.25)
        } else {
            palette.of(Role::Covered)
        }
    };
    let open = |role| on(role, palette.of(Role::Open));
    let in_well = |ink| Pen::new(ink, behind);
    let dot = brush.pick('·', '.');
    Some(match tile {
        Tile::Covered if !palette.can_mix() => {
            Glyphs(brush.pick([if is_odd { '▒' } else { '░' }; 2], ['[', ']']), open(Role::Dim))
        }
        Tile::Covered => Glyphs([' ', dot], on(Role::Dim, covered())),
        Tile::Pressed => Glyphs(['_'; 2], open(Role::Dim)),
        Tile::Flag => Glyphs([' ', flag], on(Role::Bad, covered()).bold()),
        Tile::Question => Glyphs([' ', '?'], on(Role::Text, covered()).bold()),
        Tile::Odds(percent) => odds(brush, percent, is_odd),
        Tile::Number(0) => Glyphs([' '; 2], open(Role::Text)),
        Tile::Number(mines) => Glyphs([' ', digit(mines)], open(Role::Number(mines)).bold()),
        Tile::Mine => Glyphs([' ', '*'], open(Role::Text).bold()),
        Tile::WrongFlag => Glyphs([brush.pick('×', 'x'), flag], open(Role::Warning).bold()),
        Tile::Detonated => Glyphs(['*'; 2], solid(brush, Role::Bad)),
        Tile::Face(mood) => {
            let yellow = solid(brush, Role::Piece(Piece::O));
            Glyphs(expression(mood), Pen { ink: palette.black(), ..yellow })
        }
        Tile::Pennant => Glyphs([flag, ' '], on(Role::Bad, behind).bold()),
        Tile::Block(piece) => block(brush, piece, in_well(palette.of(Role::Piece(piece)))),
        Tile::Garbage => Glyphs(brush.pick(['▓'; 2], ['#'; 2]), in_well(palette.of(Role::Garbage))),
        Tile::Advice(piece) => Glyphs(['<', '>'], in_well(palette.of(Role::Piece(piece))).bold()),
        Tile::Swatch(role) => {
            let (glyph, pen) = half_blocks::whole_swatch(brush, role);
            Glyphs([glyph; 2], pen)
        }
        _ => return None,
    })
}

fn empty_cell(brush: &Brush, grid: Strength, behind: Colour) -> Glyphs {
    let palette = brush.palette;
    let dot = brush.pick('·', '.');
    let (glyph, ink) = match grid {
        Strength::Off => (' ', palette.of(Role::Garbage)),
        Strength::Faint if palette.can_mix() => (dot, palette.mix(Role::Garbage, Role::Well, 0.55)),
        Strength::Strong => ('+', palette.of(Role::Garbage)),
        _ => (dot, palette.of(Role::Garbage)),
    };
    Glyphs([' ', glyph], Pen::new(ink, behind))
}

fn ghost(brush: &Brush, piece: Piece, strength: Strength, behind: Colour) -> Glyphs {
    let glyph = match strength {
        Strength::Faint => brush.pick('·', '.'),
        Strength::Strong => brush.pick('▒', '%'),
        _ => brush.pick('░', ':'),
    };
    Glyphs([glyph; 2], Pen::new(brush.palette.of(Role::Piece(piece)), behind))
}

/// It is written in the pen of its ghost, so that moving both changes the colour only once.
fn block(brush: &Brush, piece: Piece, pen: Pen) -> Glyphs {
    let cut_out = Pen { reverse: true, paper: brush.palette.well(), ..pen };
    if brush.palette.is_patterned() {
        Glyphs(pattern(piece), cut_out)
    } else {
        brush.pick(Glyphs(['█'; 2], pen), Glyphs(['[', ']'], cut_out))
    }
}

fn pattern(piece: Piece) -> [char; 2] {
    match piece {
        Piece::I => ['='; 2],
        Piece::O => ['[', ']'],
        Piece::T => ['^'; 2],
        Piece::S => ['/'; 2],
        Piece::Z => ['\\'; 2],
        Piece::J => ['o'; 2],
        Piece::L => ['+'; 2],
    }
}

/// Always two characters, so that it is not taken for a number on an open cell; chequered, so that
/// neighbours do not read as one number.
fn odds(brush: &Brush, percent: u8, is_odd: bool) -> Glyphs {
    let (glyphs, risk) = match percent {
        0 => (['o', 'k'], Role::Good),
        100.. => (['!'; 2], Role::Bad),
        _ => {
            let risk = [Role::Good, Role::Warning, Role::Bad][usize::from(percent / 25).min(2)];
            ([digit(percent / 10), digit(percent % 10)], risk)
        }
    };
    let palette = brush.palette;
    let pen = match (palette.can_mix(), is_odd) {
        (true, true) => Pen::new(palette.of(risk), palette.mix(Role::Open, risk, 0.08)),
        (true, false) => Pen::new(palette.of(Role::Text), palette.mix(Role::Covered, risk, 0.4)),
        (false, _) => {
            let pen = Pen::new(palette.of(risk), palette.of(Role::Covered));
            Pen { underline: true, reverse: is_odd, ..pen }
        }
    };
    Glyphs(glyphs, pen)
}

fn expression(mood: Mood) -> [char; 2] {
    match mood {
        Mood::Pressing => [':', 'o'],
        Mood::Won => ['B', ')'],
        Mood::Lost => ['X', '('],
        _ => [':', ')'],
    }
}

fn digit(value: u8) -> char {
    char::from_digit(value.into(), 10).unwrap_or('?')
}
