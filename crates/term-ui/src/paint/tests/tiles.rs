use super::*;

fn row_of(tiles: &[Tile]) -> [Node; 1] {
    [Node::Tiles(grid(1.0, tiles.len() as u16, tiles).0)]
}

const CELLS: [Tile; 13] = [
    Tile::Covered,
    Tile::Pressed,
    Tile::Flag,
    Tile::Question,
    Tile::Odds(0),
    Tile::Odds(7),
    Tile::Odds(100),
    Tile::Number(0),
    Tile::Number(7),
    Tile::Mine,
    Tile::WrongFlag,
    Tile::Detonated,
    Tile::Pennant,
];
const BLOCKS: [Tile; 5] = [
    Tile::Empty,
    Tile::Block(Piece::O),
    Tile::Garbage,
    Tile::Ghost(Piece::O),
    Tile::Advice(Piece::O),
];

#[test]
fn each_kind_of_tile_has_its_own_glyphs() {
    check(COLOUR, &row_of(&CELLS), &[" ·__ ⚑ ?ok07!!   7 *×⚑**⚑"]);
    check(PLAIN, &row_of(&CELLS), &["░░__ ⚑ ?ok07!!   7 *×⚑**⚑"]);
    check(ASCII, &row_of(&CELLS), &[" .__ F ?ok07!!   7 *xF**F"]);
    check(COLOUR, &row_of(&BLOCKS), &[" ·██▓▓░░<>"]);
    check(ASCII, &row_of(&BLOCKS), &[" .[]##::<>"]);
    let faces = [Mood::Calm, Mood::Pressing, Mood::Won, Mood::Lost].map(Tile::Face);
    check(COLOUR, &row_of(&faces), &[":):oB)X("]);
}

#[test]
fn pieces_are_patterned_without_colour_and_in_high_contrast() {
    let pieces = row_of(&Piece::ALL.map(Tile::Block));
    for (abilities, theme) in [(PLAIN, Theme::Dark), (COLOUR, Theme::Contrast)] {
        assert_eq!(picture(&painted(abilities, theme, (20, 1), &pieces)), "==[]^^//\\\\oo++\n");
    }
}

#[test]
fn every_tile_can_be_seen_in_every_theme_and_depth() {
    let numbers = (1..=8).map(Tile::Number);
    let tiles: Vec<_> =
        CELLS.into_iter().chain(BLOCKS).chain(numbers).chain(Piece::ALL.map(Tile::Block)).collect();
    let nodes = row_of(&tiles);
    for &theme in Theme::ALL {
        for colours in &DEPTHS[1..] {
            let screen = painted(Abilities::new(*colours, true), theme, (80, 1), &nodes);
            let cell = |column| screen.cell(0, column).unwrap();
            for column in (0..80).filter(|&column| !cell(column).contents().trim().is_empty()) {
                let tile = tiles[usize::from(column / 2)];
                assert_ne!(
                    cell(column).fgcolor(),
                    cell(column).bgcolor(),
                    "{tile:?} in {theme:?}, {colours:?}"
                );
            }
            let (covered, open) = (cell(0).bgcolor(), cell(14).bgcolor());
            assert!(covered != open || cell(0).contents() == "░", "in {theme:?}, {colours:?}");
            let pieces = (0..7)
                .map(|piece| format!("{:?}", cell(2 * (tiles.len() as u16 - 7 + piece)).fgcolor()));
            assert_eq!(pieces.collect::<HashSet<_>>().len(), 7, "in {theme:?}, {colours:?}");
        }
    }
}

#[test]
fn in_sixteen_colours_no_two_pieces_share_a_hue() {
    let pieces = row_of(&Piece::ALL.map(Tile::Block));
    for &theme in Theme::ALL {
        let screen = painted(Abilities::new(Colours::Basic, true), theme, (14, 1), &pieces);
        let hue = |piece: u16| match screen.cell(0, 2 * piece).unwrap().fgcolor() {
            vt100::Color::Idx(number) => number % 8,
            other => panic!("{other:?} is none of the sixteen"),
        };
        assert_eq!((0..7).map(hue).collect::<HashSet<_>>().len(), 7, "in {theme:?}");
    }
}

#[test]
fn swatches_make_a_map_even_without_colour() {
    use Role::{Accent, Covered, Open};
    let roles = [Covered, Open, Accent, Open, Covered, Covered, Accent, Open];
    let nodes = [Node::Tiles(grid(0.5, 4, &roles.map(Tile::Swatch)).0)];
    check(COLOUR, &nodes, &["█▄█"]);
    check(PLAIN, &nodes, &["▌▖█"]);
}

#[test]
fn marks_and_the_replays_pointer_leave_the_tile_readable() {
    let tiles = [Tile::Number(3), Tile::Covered, Tile::Number(1), Tile::Odds(25), Tile::Number(0)];
    let (mut grid, cursor) = grid(1.0, 5, &tiles);
    let kinds = [MarkKind::Cursor, MarkKind::Advised, MarkKind::Evidence, MarkKind::Cursor];
    for (column, kind) in (0..).zip(kinds) {
        let mut mark = cursor;
        mark.at = TileAt { column, row: 0 };
        mark.kind = kind;
        grid.marks.push(mark);
    }
    grid.pointer = Some(Point { x: 9.7, y: 0.2 });
    let nodes = [Node::Tiles(grid)];
    check(COLOUR, &nodes, &["▸3+·=125 +"]);
    check(PLAIN, &nodes, &["▸3+▒=125 +"]);
    assert!(painted(PLAIN, Theme::Dark, (10, 1), &nodes).cell(0, 6).unwrap().inverse());
}

#[test]
fn half_blocks_tell_blocks_ghosts_and_advice_apart_by_shape() {
    let tile = |sign| match sign {
        '#' => Tile::Block(Piece::T),
        'g' => Tile::Ghost(Piece::T),
        'a' => Tile::Advice(Piece::T),
        '.' => Tile::Empty,
        _ => Tile::Clear,
    };
    let tiles: Vec<_> =
        ["#.#.g.gga.a", ".##..gg#.aa", "#.........."].concat().chars().map(tile).collect();
    let nodes = [Node::Tiles(grid(0.5, 11, &tiles).0)];
    check(PLAIN, &nodes, &["▀▄█ ▘▖▌▙▝▗▐", "▀"]);
    check(ASCII, &nodes, &["\"o8 '.:b`,|", "\""]);
}

#[test]
fn two_colours_share_a_character_in_half_blocks() {
    let nodes = [Node::Tiles(grid(0.5, 1, &[Tile::Block(Piece::I), Tile::Block(Piece::Z)]).0)];
    let screen = painted(COLOUR, Theme::Dark, (2, 1), &nodes);
    let cell = screen.cell(0, 0).unwrap();
    let (cyan, red) = (vt100::Color::Rgb(0x3f, 0xd4, 0xe8), vt100::Color::Rgb(0xf2, 0x5c, 0x69));
    assert_eq!((cell.contents(), cell.fgcolor(), cell.bgcolor()), ("▀", cyan, red));
    check(PLAIN, &nodes, &["█"]);
}
