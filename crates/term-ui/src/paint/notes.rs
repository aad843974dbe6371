//! What is noted on whole tiles: dimming, regions, signs and marks.
//!
//! A tile's second column holds what it shows, so regions and marks keep to the first.

use std::collections::{HashMap, HashSet};

use game_shell::scene::{MarkKind, RegionKind, Role, SignKind, TileAt, Tiles};

use super::brush::{Brush, solid};
use super::canvas::{Area, Cell, Pen};

/// The signs of a region with a line around it, of one with dashes, and of tiles that are shared.
const REGION_SIGNS: ([char; 3], [char; 3]) = (['▌', '▚', '╬'], ['|', ':', '#']);
/// How much of its colour a region gives to the paper: with a sign, and without.
const TINT: f32 = 0.28;
const WASH: f32 = 0.16;

/// Whether [`paint`] has anything to do.
pub(super) fn has_any(grid: &Tiles) -> bool {
    grid.is_dimmed || !grid.regions.is_empty() || !grid.signs.is_empty() || !grid.marks.is_empty()
}

// Inlined, it would spread the code that every key runs.
#[inline(never)]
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
    for (&at, here) in &regions {
        let left = regions.get(&TileAt { column: at.column - 1, ..at });
        let is_continued = left.is_some_and(|left| line_of(left) == line_of(here));
        change(brush, grid, at, |brush, cells| in_regions(brush, cells, here, is_continued));
    }
    for sign in &grid.signs {
        change(brush, grid, sign.at, |brush, cells| {
            signed(brush, cells, sign.kind, sign.is_earlier)
        });
    }
    // The accent is a colour of the coach's too, so among its regions the cursor has none.
    let cursor = if grid.regions.is_empty() { Role::Accent } else { Role::Text };
    for mark in &grid.marks {
        change(brush, grid, mark.at, |brush, cells| marked(brush, cells, mark.kind, cursor));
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

/// Of all the regions that a tile is in, the one whose sign it gets.
fn line_of(regions: &[(RegionKind, Role)]) -> Option<(RegionKind, Role)> {
    let shared = regions.iter().find(|(kind, _)| *kind == RegionKind::Shared);
    shared.or(regions.iter().rfind(|(kind, _)| *kind != RegionKind::Wash)).copied()
}

/// `regions` are all those that the tile is in, back to front. A sign on every tile would make stripes
/// of a wide region, so a tile that continues the region of the one to its left gets none.
pub(super) fn in_regions(
    brush: &Brush,
    [first, second]: [Cell; 2],
    regions: &[(RegionKind, Role)],
    is_continued: bool,
) -> [Cell; 2] {
    let palette = brush.palette;
    let on = |pen: Pen| [first, second].map(|cell| Cell { pen, ..cell });
    let tinted = |role, amount| second.pen.paper.towards(palette.of(role), amount);
    let Some((kind, role)) = line_of(regions) else {
        let paper = regions.last().map_or(second.pen.paper, |&(_, role)| tinted(role, WASH));
        return on(Pen { paper, ..second.pen });
    };
    if !is_spare(first.glyph) {
        return on(Pen { underline: true, ..solid(brush, role) });
    }
    let paper = tinted(role, TINT);
    // Where there is no tint, a line under the region shows how far it goes.
    let pen = Pen { paper, underline: !palette.can_mix(), ..second.pen };
    let [outlined, dashed, shared] = brush.pick(REGION_SIGNS.0, REGION_SIGNS.1);
    let glyph = match kind {
        RegionKind::Shared => shared,
        _ if is_continued => return on(pen),
        RegionKind::Dashed => dashed,
        _ => outlined,
    };
    [Cell { glyph, pen: Pen::new(palette.of(role), paper).bold() }, Cell { pen, ..second }]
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

fn marked(brush: &Brush, [first, second]: [Cell; 2], kind: MarkKind, cursor: Role) -> [Cell; 2] {
    let (sign, pen) = match kind {
        MarkKind::Cursor => (brush.pick('▸', '>'), solid(brush, cursor)),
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
