use super::*;

const ROWS: u16 = 4;

/// The rows that are painted again when `before` gives way to `after`. The result must be what `after` gives alone.
#[track_caller]
fn repainted(before: &[Node], after: &[Node]) -> Vec<u16> {
    let [changed, fresh] = [&[before, after][..], &[after]].map(|frames| {
        let mut painter = Painter::new(COLOUR);
        painter.resize(20, ROWS);
        let mut scene = Scene::default();
        scene.look.theme = Theme::Classic;
        for nodes in frames {
            scene.nodes = nodes.to_vec();
            painter.paint(&scene);
        }
        painter.canvas
    });
    assert_eq!(changed.cells, fresh.cells);
    changed.marked_rows().map(|(row, _)| row).collect()
}

fn column_of(size: f32, tiles: [Tile; ROWS as usize]) -> [Node; 1] {
    [Node::Tiles(grid(size, 1, &tiles).0)]
}

#[test]
fn words_change_the_rows_that_they_leave_and_reach() {
    let at = |y, height, text| [words(rect(0, y, 9, height), Align::Left, Style::Body, text)];
    assert!(repainted(&at(1, 1, "0:09"), &at(1, 1, "0:09")).is_empty());
    assert_eq!(repainted(&at(1, 1, "0:09"), &at(1, 1, "0:10")), [1]);
    assert_eq!(repainted(&at(0, 0, "0:09"), &at(2, 9, "0:09")), [0, 2, 3]);
}

#[test]
fn a_tile_or_a_mark_changes_its_own_row() {
    use Tile::{Covered, Flag};

    let flagged = column_of(1.0, [Covered, Covered, Flag, Covered]);
    assert_eq!(repainted(&column_of(1.0, [Covered; 4]), &flagged), [2]);
    let with_cursor = |row| {
        let (mut grid, mut cursor) = grid(1.0, 1, &[Covered; 4]);
        cursor.at = TileAt { column: 0, row };
        grid.marks.push(cursor);
        [Node::Tiles(grid)]
    };
    assert_eq!(repainted(&with_cursor(0), &with_cursor(3)), [0, 3]);
}

#[test]
fn any_other_change_repaints_every_row() {
    use Tile::{Empty, Garbage};

    let every_row = [0, 1, 2, 3];
    let full = |size| column_of(size, [Garbage; 4]);
    let dug = |size| column_of(size, [Garbage, Garbage, Garbage, Empty]);
    assert_eq!(repainted(&full(1.0), &dug(1.0)), every_row);
    assert_eq!(repainted(&column_of(0.5, [Empty; 4]), &dug(0.5)), every_row);
    assert_eq!(repainted(&full(1.0), &[]), every_row);
    let small = |kind| [panel(rect(0, 0, 4, 1), kind, "")];
    assert_eq!(repainted(&small(PanelKind::Card), &small(PanelKind::Dialog)), every_row);
}
