use std::collections::HashSet;

use end_to_end::{Home, emulator, picture};
use game_shell::Session;
use game_shell::scene::{
    Align, Mark, MarkKind, Mood, PanelKind, Piece, Point, Rect, Role, Span, Style, Theme, Tile,
    TileAt, Touch,
};

use super::*;
use crate::Colours;

const COLOUR: Abilities = Abilities::new(Colours::True, true);
const PLAIN: Abilities = Abilities::new(Colours::None, true);
const ASCII: Abilities = Abilities::new(Colours::True, false);
const DEPTHS: [Colours; 4] = [Colours::None, Colours::Basic, Colours::Indexed, Colours::True];

/// Only the shell makes nodes, so this takes the first `$kind` from a real screen, to be altered.
macro_rules! real_node {
    ($kind:ident, $($arg:literal),*) => {{
        let home = Home::new();
        let nodes = Session::open(&[$($arg),*], &home.data()).unwrap().scene().nodes;
        let is_wanted = |node| if let Node::$kind(found) = node { Some(found) } else { None };
        nodes.into_iter().rev().find_map(is_wanted).unwrap()
    }};
}

fn painted(
    abilities: Abilities,
    theme: Theme,
    (columns, rows): (u16, u16),
    nodes: &[Node],
) -> vt100::Screen {
    let mut scene = Scene::default();
    scene.look.theme = theme;
    scene.nodes = nodes.to_vec();
    let (mut painter, mut terminal) = (Painter::new(abilities), emulator(columns, rows));
    painter.resize(columns, rows);
    let written = painter.paint(&scene);
    assert!(abilities.unicode || written.is_ascii(), "{written}");
    terminal.process(written.as_bytes());
    terminal.screen().clone()
}

#[track_caller]
fn check(abilities: Abilities, nodes: &[Node], expected: &[&str]) {
    let screen = painted(abilities, Theme::Dark, (60, expected.len() as u16), nodes);
    let picture = picture(&screen);
    assert_eq!(picture.lines().collect::<Vec<_>>(), expected, "\n{picture}");
}

fn rect(x: i16, y: i16, width: u16, height: u16) -> Rect {
    Rect::new(x.into(), y.into(), width.into(), height.into())
}

fn words(rect: Rect, align: Align, style: Style, words: &str) -> Node {
    let mut text = real_node!(Text,);
    text.rect = rect;
    text.align = align;
    text.spans = vec![Span::new(words, Role::Text, style)];
    Node::Text(text)
}

fn panel(rect: Rect, kind: PanelKind, title: &str) -> Node {
    let mut panel = real_node!(Panel,);
    panel.rect = rect;
    panel.kind = kind;
    panel.title = title.to_owned();
    Node::Panel(panel)
}

/// A grid at the top left, and a cursor that is not yet on it.
fn grid(size: f32, columns: u16, tiles: &[Tile]) -> (game_shell::scene::Tiles, Mark) {
    let home = Home::new();
    let mut session = Session::open(&["mines"], &home.data()).unwrap();
    let with_cursor = |node| match node {
        Node::Tiles(mut grid) => grid.marks.pop().map(|cursor| (grid, cursor)),
        _ => None,
    };
    let (mut grid, cursor) = session.scene().nodes.into_iter().find_map(with_cursor).unwrap();
    grid.size = size;
    grid.columns = columns;
    grid.tiles = tiles.to_vec();
    grid.rect = Rect::new(0.0, 0.0, 2.0 * size * f32::from(columns), size * f32::from(grid.rows()));
    (grid, cursor)
}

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

#[test]
fn panels_hide_what_is_behind_and_may_lie_off_the_screen() {
    let nodes = [
        words(rect(0, 1, 40, 1), Align::Left, Style::Body, &"x".repeat(30)),
        panel(rect(-2, 0, 5, 3), PanelKind::Card, ""),
        panel(rect(4, 0, 10, 3), PanelKind::Card, "Hold"),
        panel(rect(15, 0, 7, 3), PanelKind::Dialog, "Too long"),
        panel(rect(23, 0, 5, 4), PanelKind::Button(Touch::Hovered), ""),
    ];
    check(
        COLOUR,
        &nodes,
        &[
            "──╮ ╭ HOLD ──╮ ╭ Too…╮ ┏━━━┓",
            "  │x│        │x│     │x┃   ┃xx",
            "──╯ ╰────────╯ ╰─────╯ ┃   ┃",
        ],
    );
    check(ASCII, &nodes[2..3], &["    + HOLD --+", "    |        |", "    +--------+"]);
}

#[test]
fn text_is_aligned_and_cut_within_its_room() {
    let line = |y, align, text| words(rect(1, y, 7, 1), align, Style::Body, text);
    let nodes = [
        line(0, Align::Centre, "abc"),
        line(1, Align::Right, "abc"),
        line(2, Align::Right, "abcdefgh"),
    ];
    check(COLOUR, &nodes, &["   abc", "     abc", " abcdef…"]);
    check(COLOUR, &[words(rect(0, 0, 0, 1), Align::Left, Style::Body, "a")], &[""]);
}

#[test]
fn wide_characters_take_two_columns_and_are_never_halved() {
    let line = |x, y, width, text| words(rect(x, y, width, 1), Align::Right, Style::Body, text);
    let nodes = [
        line(0, 0, 6, "扫雷e\u{301}"),
        line(0, 1, 6, "扫雷高手"),
        line(-1, 2, 6, "扫雷手"),
        line(2, 2, 1, "x"),
    ];
    check(COLOUR, &nodes, &[" 扫雷e", "扫雷…", "  x手"]);
    check(ASCII, &nodes[..1], &["   ??e"]);
}

#[test]
fn the_shells_signs_have_ascii_forms() {
    let signs = words(rect(0, 0, 30, 1), Align::Left, Style::Key, "· × − — … ← → ↑ ↓ ‹ › é");
    check(ASCII, &[signs], &["- x - - ~ < > ^ v < > ?"]);
}

#[test]
fn a_banner_is_as_large_as_its_room_allows() {
    let banner = |width, height| {
        [words(rect(0, 0, width, height), Align::Left, Style::Banner, "Sweepstack")]
    };
    check(
        COLOUR,
        &banner(60, 3),
        &[
            "▄▀▀▀ █   █ █▀▀▀ █▀▀▀ █▀▀▄ ▄▀▀▀ ▀▀█▀▀ ▄▀▀▄ ▄▀▀▀ █ ▄▀",
            " ▀▀▄ █ █ █ █▀▀  █▀▀  █▀▀   ▀▀▄   █   █▀▀█ █    █▀▄",
            "▀▀▀   ▀ ▀  ▀▀▀▀ ▀▀▀▀ ▀    ▀▀▀    ▀   ▀  ▀  ▀▀▀ ▀  ▀",
        ],
    );
    check(COLOUR, &banner(50, 3), &["", "Sweepstack", ""]);
    check(ASCII, &banner(60, 3), &["", "Sweepstack", ""]);
}

#[test]
fn a_meter_is_empty_only_at_nothing_and_full_only_at_everything() {
    let meter = |rect, fraction, handle| {
        let mut meter = real_node!(Meter, "blocks");
        meter.rect = rect;
        meter.fraction = fraction;
        meter.handle = handle;
        Node::Meter(meter)
    };
    let nodes = [
        meter(rect(0, 0, 5, 1), 0.0, false),
        meter(rect(0, 1, 5, 1), 0.01, false),
        meter(rect(0, 2, 5, 1), 0.99, false),
        meter(rect(6, 0, 5, 1), 1.0, false),
        meter(rect(6, 1, 5, 1), 0.5, true),
        meter(rect(6, 2, 5, 1), 1.0, true),
        meter(rect(12, 0, 1, 3), 0.7, false),
    ];
    check(COLOUR, &nodes, &["───── ━━━━━", "━──── ━━█── █", "━━━━─ ━━━━█ █"]);
    check(ASCII, &nodes, &["----- =====", "=---- ==O-- #", "====- ====O #"]);
}

#[test]
fn a_chart_has_a_bar_for_each_value() {
    let mut canvas = Canvas::new(12, 2);
    let brush =
        &mut Brush::over_background(&mut canvas, Palette::new(Theme::Dark, Colours::True), false);
    gauges::chart(brush, rect(0, 0, 12, 2).into(), &[0.0, 0.5, 0.75, 1.0], Role::Accent);
    let glyphs: String = canvas.cells.iter().map(|cell| cell.glyph).collect();
    assert_eq!(glyphs, ["      ▄▄ ██ ", "▁▁ ██ ██ ██ "].concat());
}

#[test]
fn the_nearest_of_256_colours_is_found() {
    use game_shell::scene::Rgb;
    let colours = [Rgb(0, 0, 0), Rgb(255, 255, 255), Rgb(0x12, 0x15, 0x1c), Rgb(0x5c, 0xc8, 0xff)];
    assert_eq!(colours.map(palette::nearest_indexed), [16, 231, 233, 81]);
}
