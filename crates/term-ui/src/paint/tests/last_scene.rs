use std::ops::Range;

use proptest::prelude::*;

use super::*;

const COLUMNS: u16 = 20;
const ROWS: u16 = 4;

type Stretches = Vec<(usize, Range<usize>)>;

/// What is painted again when `before` gives way to `after`. The result must be what `after` gives alone.
#[track_caller]
fn repainted(before: &[Node], after: &[Node]) -> Stretches {
    let [changed, fresh] = [&[before, after][..], &[after]].map(|frames| {
        let mut painter = Painter::new(COLOUR);
        painter.resize(COLUMNS, ROWS);
        let mut scene = Scene::default();
        scene.look.theme = Theme::Classic;
        for nodes in frames {
            scene.nodes = nodes.to_vec();
            painter.paint(&scene);
        }
        painter.canvas
    });
    assert_eq!(changed.cells, fresh.cells);
    changed.stale.stretches().collect()
}

fn whole_rows(rows: Range<usize>) -> Stretches {
    rows.map(|row| (row, 0..COLUMNS.into())).collect()
}

fn column_of(size: f32, tiles: [Tile; ROWS as usize]) -> [Node; 1] {
    [Node::Tiles(grid(size, 1, &tiles).0)]
}

fn row_of(left: i16, tiles: &[Tile]) -> Node {
    let (mut grid, _) = grid(1.0, tiles.len() as u16, tiles);
    grid.rect.x = left.into();
    Node::Tiles(grid)
}

#[test]
fn words_change_the_room_that_they_leave_and_reach() {
    let at = |y, height, text| [words(rect(2, y, 7, height), Align::Left, Style::Body, text)];
    assert!(repainted(&at(1, 1, "0:09"), &at(1, 1, "0:09")).is_empty());
    assert_eq!(repainted(&at(1, 1, "0:09"), &at(1, 1, "0:10")), [(1, 2..9)]);
    assert_eq!(repainted(&at(0, 0, "0:09"), &at(2, 9, "0:09")), [(0, 2..9), (2, 2..9), (3, 2..9)]);
}

#[test]
fn a_tile_or_a_mark_changes_its_own_place() {
    use Tile::{Covered, Flag};

    let covered = [row_of(3, &[Covered; 5])];
    assert_eq!(
        repainted(&covered, &[row_of(3, &[Covered, Flag, Covered, Flag, Covered])]),
        [(0, 5..11)]
    );
    let with_cursor = |row| {
        let (mut grid, mut cursor) = grid(1.0, 1, &[Covered; 4]);
        cursor.at = TileAt { column: 0, row };
        grid.marks.push(cursor);
        [Node::Tiles(grid)]
    };
    assert_eq!(repainted(&with_cursor(0), &with_cursor(3)), [(0, 0..2), (3, 0..2)]);
}

#[test]
fn a_change_that_cuts_through_something_repaints_its_whole_row() {
    let wide = words(rect(3, 0, 2, 1), Align::Left, Style::Body, "雷");
    let other_tile = row_of(3, &[Tile::Pennant]);
    let dialog = panel(rect(9, 0, 4, 3), PanelKind::Dialog, "");
    for in_front in [wide, other_tile, dialog] {
        let over = |tile| [row_of(4, &[tile]), in_front.clone()];
        assert_eq!(repainted(&over(Tile::Covered), &over(Tile::Flag)), whole_rows(0..1));
    }
}

#[test]
fn any_other_change_repaints_everything() {
    use Tile::{Empty, Garbage};

    let everything = whole_rows(0..ROWS.into());
    let full = |size| column_of(size, [Garbage; 4]);
    let dug = |size| column_of(size, [Garbage, Garbage, Garbage, Empty]);
    assert_eq!(repainted(&full(1.0), &dug(1.0)), everything);
    assert_eq!(repainted(&column_of(0.5, [Empty; 4]), &dug(0.5)), everything);
    assert_eq!(repainted(&full(1.0), &[]), everything);
    let small = |kind| [panel(rect(0, 0, 4, 1), kind, "")];
    assert_eq!(repainted(&small(PanelKind::Card), &small(PanelKind::Dialog)), everything);
}

/// One of a few nodes, in a pile of others. Its two forms differ only in what is painted in place.
fn two_forms(kind: u8, left: i16, changes: bool) -> [Node; 2] {
    use Tile::{Clear, Flag, Number, Pennant};

    let line = |text| words(rect(left, 0, 6, 1), Align::Centre, Style::Chosen, text);
    let boxed = |kind| panel(rect(left, 0, 6, 3), kind, "地");
    let [first, second] = match kind {
        0 => [line("a雷bc"), line("雷雷雷雷")],
        1 => [line("123456"), line("12 456")],
        2 => [Clear, Number(1)].map(|tile| row_of(left, &[Pennant, tile, Flag])),
        3 => [Clear, Pennant].map(|tile| row_of(left, &[tile, Number(2), Clear])),
        4 => [PanelKind::Card; 2].map(boxed),
        _ => [PanelKind::Dialog; 2].map(boxed),
    };
    if changes { [first, second] } else { [first.clone(), first] }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn however_nodes_overlap_a_repaint_gives_what_a_first_paint_does(
        pile in prop::collection::vec((0..6_u8, -3..COLUMNS as i16, any::<bool>()), 2..6),
    ) {
        let forms = pile.into_iter().map(|(kind, left, changes)| two_forms(kind, left, changes).into());
        let (before, after): (Vec<_>, Vec<_>) = forms.unzip();
        repainted(&before, &after);
        repainted(&after, &before);
    }
}
