//! What is noted on whole tiles: dimming, regions, signs and marks.
//!
//! A tile's second column holds what it shows, so regions and marks keep to the first.

use std::collections::{HashMap, HashSet};

use game_shell::scene::{MarkKind, RegionKind, Role, SignKind, TileAt, Tiles};

use super::brush::{Brush, solid};
use super::canvas::{Area, Cell, Pen};
use super::palette::Colour;

/// The signs of a region with a line around it, of one with dashes, and of tiles that are shared.
const REGION_SIGNS: ([char; 3], [char; 3]) = (['▌', '┇', '╬'], ['|', ':', '#']);

pub(super) fn paint(brush: &mut Brush, grid: &Tiles) {
    let mut regions: HashMap<TileAt, Vec<(RegionKind, Role)>> = HashMap::new();
    for region in &grid.regions {
        for &at in &region.tiles {
            regions.entry(at).or_default().push((region.kind, region.role));
        }
    }
    if grid.is_dimmed {
        let signed = grid.signs.iter().map(|sign| sign.at);
        let marked = grid.marks.iter().map(|mark| mark.at);
        let lit: HashSet<_> = regions.keys().copied().chain(signed).chain(marked).collect();
        for (at, _) in grid.iter().filter(|(at, _)| !lit.contains(at)) {
            change(brush, grid, at, dimmed);
        }
    }
    for (&at, regions) in &regions {
        change(brush, grid, at, |brush, cells| in_regions(brush, cells, regions));
    }
    for sign in &grid.signs {
        change(brush, grid, sign.at, |brush, cells| {
            signed(brush, cells, sign.kind, sign.is_earlier)
        });
    }
    for mark in &grid.marks {
        change(brush, grid, mark.at, |brush, cells| marked(brush, cells, mark.kind));
    }
}

/// Replaces the two characters of a tile, if it is in the grid and on the screen.
fn change(
    brush: &mut Brush,
    grid: &Tiles,
    at: TileAt,
    changed: impl Fn(&Brush, [Cell; 2]) -> [Cell; 2],
) {
    let is_in_grid =
        (0..grid.columns.into()).contains(&at.column) && (0..grid.rows().into()).contains(&at.row);
    let Area { left, top, .. } = grid.rect.into();
    let (x, y) = (left + 2 * at.column, top + at.row);
    if is_in_grid
        && let (Some(first), Some(second)) = (brush.canvas.get(x, y), brush.canvas.get(x + 1, y))
    {
        for (x, cell) in (x..).zip(changed(brush, [first, second])) {
            brush.canvas.put(x, y, cell.glyph, cell.pen);
        }
    }
}

fn dimmed(brush: &Brush, cells: [Cell; 2]) -> [Cell; 2] {
    let palette = brush.palette;
    let background = palette.of(Role::Background);
    cells.map(|Cell { glyph, pen }| {
        let ink = if palette.can_mix() { pen.ink.towards(background, 0.5) } else { palette.rule() };
        let paper = pen.paper.towards(background, 0.45);
        Cell { glyph, pen: Pen { ink, paper, bold: false, ..pen } }
    })
}

/// `regions` are all those that the tile is in, back to front.
pub(super) fn in_regions(
    brush: &Brush,
    [first, second]: [Cell; 2],
    regions: &[(RegionKind, Role)],
) -> [Cell; 2] {
    let palette = brush.palette;
    let [outlined, dashed, shared] = brush.pick(REGION_SIGNS.0, REGION_SIGNS.1);
    let (sign, role) = match *regions {
        [(RegionKind::Outline, role)] => (outlined, role),
        [(RegionKind::Dashed, role)] => (dashed, role),
        _ => (shared, Role::Text),
    };
    let tinted = |paper: Colour, &(_, role): &(_, Role)| paper.towards(palette.of(role), 0.2);
    let paper = regions.iter().fold(second.pen.paper, tinted);
    let second = Cell { pen: Pen { paper, ..second.pen }, ..second };
    if is_spare(first.glyph) {
        [Cell { glyph: sign, pen: Pen::new(palette.of(role), paper) }, second]
    } else {
        [Cell { pen: second.pen, ..first }, second]
    }
}

pub(super) fn signed(
    brush: &Brush,
    [first, second]: [Cell; 2],
    kind: SignKind,
    is_earlier: bool,
) -> [Cell; 2] {
    let (glyph, role) = match kind {
        SignKind::Safe => (brush.pick('✓', '+'), Role::Good),
        _ => ('*', Role::Bad),
    };
    let paper = second.pen.paper;
    let pen = if is_earlier {
        Pen::new(brush.palette.of(role).towards(paper, 0.3), paper)
    } else {
        solid(brush, role)
    };
    let first =
        if is_spare(first.glyph) { first } else { Cell::new(' ', Pen::new(pen.ink, paper)) };
    [first, Cell { glyph, pen }]
}

fn marked(brush: &Brush, [first, second]: [Cell; 2], kind: MarkKind) -> [Cell; 2] {
    let (sign, pen) = match kind {
        MarkKind::Cursor => (brush.pick('▸', '>'), solid(brush, Role::Accent)),
        MarkKind::Advised => ('+', Pen { underline: true, ..solid(brush, Role::Good) }),
        _ => {
            let paper = second.pen.paper.towards(brush.palette.of(Role::Accent), 0.25);
            ('=', Pen { paper, underline: true, ..second.pen })
        }
    };
    let first = if is_spare(first.glyph) { sign } else { first.glyph };
    [first, second.glyph].map(|glyph| Cell { glyph, pen })
}

/// Whether a tile can be read without this, its first character.
fn is_spare(glyph: char) -> bool {
    matches!(glyph, ' ' | '░' | '▒' | '[' | '_')
        || REGION_SIGNS.0.contains(&glyph)
        || REGION_SIGNS.1.contains(&glyph)
}
