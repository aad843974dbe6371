use game_shell::scene::{Edges, RegionKind, SignKind};

use super::*;
use crate::paint::canvas::{Cell, Pen};
use crate::paint::notes::{in_regions, signed};

const OUTLINE: (RegionKind, Role) = (RegionKind::Outline, Role::Accent);
const DASHED: (RegionKind, Role) = (RegionKind::Dashed, Role::Warning);
const SHARED: (RegionKind, Role) = (RegionKind::Shared, Role::Text);

/// A tile that shows a 2, after `note`.
fn noted(colours: Colours, note: impl Fn(&Brush, [Cell; 2]) -> [Cell; 2]) -> [Cell; 2] {
    let palette = Palette::new(Theme::Dark, colours);
    let pen = Pen::new(palette.of(Role::Number(2)), palette.of(Role::Open));
    let mut canvas = Canvas::default();
    let brush = Brush::over_background(&mut canvas, palette, false);
    note(&brush, [' ', '2'].map(|glyph| Cell::new(glyph, pen)))
}

fn glyphs(cells: [Cell; 2]) -> String {
    cells.iter().map(|cell| cell.glyph).collect()
}

#[test]
fn regions_and_their_overlap_differ_in_sign_and_tint_and_leave_the_number() {
    let cases = [&[OUTLINE][..], &[DASHED], &[SHARED, OUTLINE, DASHED]];
    let tiles =
        |colours| cases.map(|it| noted(colours, |brush, tile| in_regions(brush, tile, it, false)));
    for colours in DEPTHS {
        assert_eq!(tiles(colours).map(glyphs), ["▌2", "▚2", "╬2"]);
    }
    let [one, other, both] = tiles(Colours::True).map(|[_, number]| number.pen.paper);
    assert!(one != other && one != both && other != both);
}

#[test]
fn a_wash_and_the_inside_of_a_wide_region_are_tinted_and_get_no_sign() {
    let plain = noted(Colours::True, |_, tile| tile);
    for (region, is_continued) in [((RegionKind::Wash, Role::Bad), false), (OUTLINE, true)] {
        let tile =
            noted(Colours::True, |brush, tile| in_regions(brush, tile, &[region], is_continued));
        assert_eq!(glyphs(tile), " 2");
        assert_ne!(tile[0].pen.paper, plain[0].pen.paper);
    }
    let untinted = noted(Colours::None, |brush, tile| in_regions(brush, tile, &[OUTLINE], true));
    assert!(untinted[1].pen.underline);
}

#[test]
fn a_sign_is_fainter_once_it_is_an_earlier_one() {
    let sign = |kind, is_earlier| {
        noted(Colours::None, |brush, tile| signed(brush, tile, kind, is_earlier))[1]
    };
    let signs = [sign(SignKind::Safe, false), sign(SignKind::Mine, true)];
    assert_eq!(signs.map(|cell| (cell.glyph, cell.pen.reverse)), [('✓', true), ('*', false)]);
}

#[test]
fn dimming_spares_what_is_marked() {
    let (mut grid, mut cursor) = grid(1.0, 2, &[Tile::Number(1); 2]);
    cursor.at = TileAt { column: 1, row: 0 };
    grid.marks.push(cursor);
    grid.is_dimmed = true;
    let screen = painted(COLOUR, Theme::Dark, (4, 1), &[Node::Tiles(grid)]);
    let [dimmed, marked] = [1, 3].map(|column| screen.cell(0, column).unwrap());
    assert_ne!(dimmed.fgcolor(), true_colour(Role::Number(1)));
    assert_eq!((dimmed.contents(), dimmed.bold(), marked.bold()), ("1", false, true));
}

#[test]
fn the_frame_shows_where_a_board_goes_on() {
    let (mut grid, _) = grid(1.0, 3, &[Tile::Number(0); 9]);
    grid.rect = rect(1, 1, 6, 3);
    grid.cut = Edges { right: true, top: true, ..Edges::default() };
    let nodes = [panel(rect(0, 0, 8, 5), PanelKind::Card, ""), Node::Tiles(grid)];
    check(COLOUR, &nodes, &["╭╌╌╌↑╌╌╮", "│      ┆", "│      →", "│      ┆", "╰──────╯"]);
    check(ASCII, &nodes, &["+...^..+", "|      :", "|      >", "|      :", "+------+"]);
}
