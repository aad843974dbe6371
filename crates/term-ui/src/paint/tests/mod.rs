mod charts;
mod last_scene;
mod notes;
mod tiles;

use std::collections::HashSet;

use end_to_end::{Home, emulator, picture};
use game_shell::Session;
use game_shell::scene::{
    Align, Icon, Mark, MarkKind, Mood, PanelKind, Piece, Point, Rect, Rgb, Role, Span, Style,
    Theme, Tile, TileAt, Touch,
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

fn true_colour(role: Role) -> vt100::Color {
    let Rgb(red, green, blue) = Theme::Dark.colour(role);
    vt100::Color::Rgb(red, green, blue)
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
    panel.tint = None;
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

#[test]
fn a_tinted_card_has_a_coloured_edge_or_else_another_line() {
    let mut nodes = [panel(rect(0, 0, 4, 3), PanelKind::Card, "")];
    if let [Node::Panel(card)] = &mut nodes {
        card.tint = Some(Role::Bad);
    }
    let edge = painted(COLOUR, Theme::Dark, (4, 3), &nodes).cell(0, 0).unwrap().fgcolor();
    assert_eq!(edge, true_colour(Role::Bad));
    check(PLAIN, &nodes, &["╔══╗", "║  ║", "╚══╝"]);
}

#[test]
fn chosen_words_are_filled_or_else_reversed() {
    let nodes = [words(rect(0, 0, 4, 1), Align::Left, Style::Chosen, " A ")];
    let padding = |abilities| painted(abilities, Theme::Dark, (4, 1), &nodes).cell(0, 0).cloned();
    assert_eq!(padding(COLOUR).unwrap().bgcolor(), true_colour(Role::Text));
    assert!(padding(PLAIN).unwrap().inverse());
}

#[test]
fn icons_have_ascii_forms() {
    let icons = [Icon::Check, Icon::Cross, Icon::Play, Icon::Trophy, Icon::SkipBack];
    let mut nodes = [words(rect(0, 0, 9, 1), Align::Left, Style::Body, "")];
    if let [Node::Text(text)] = &mut nodes {
        text.spans = icons.map(|icon| Span::icon(icon, Role::Text, Style::Body)).to_vec();
    }
    check(COLOUR, &nodes, &["✓×▸|‹"]);
    check(ASCII, &nodes, &["+x>|<"]);
}

#[test]
fn panels_hide_what_is_behind_and_may_lie_off_the_screen() {
    let nodes = [
        words(rect(0, 1, 40, 1), Align::Left, Style::Body, &"x".repeat(30)),
        panel(rect(-2, 0, 5, 3), PanelKind::Card, ""),
        panel(rect(4, 0, 10, 3), PanelKind::Card, "Hold"),
        panel(rect(15, 0, 7, 3), PanelKind::Card, "Too long"),
        panel(rect(23, 0, 5, 4), PanelKind::Button(Touch::Hovered), ""),
    ];
    check(
        COLOUR,
        &nodes,
        &[
            "──╮ ╭ HOLD ──╮ ╭ TOO…╮ ┏━━━┓",
            "  │x│        │x│     │x┃   ┃xx",
            "──╯ ╰────────╯ ╰─────╯ ┃   ┃",
        ],
    );
    check(ASCII, &nodes[2..3], &["    + HOLD --+", "    |        |", "    +--------+"]);
}

#[test]
fn a_dialog_leaves_no_ends_of_the_words_behind_it() {
    let behind = words(rect(0, 1, 20, 1), Align::Left, Style::Body, "a SCORE 1,200 b");
    let dialog = panel(rect(4, 0, 6, 3), PanelKind::Dialog, "");
    check(COLOUR, &[behind, dialog], &["    ╭────╮", "a   │    │    b", "    ╰────╯"]);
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
fn the_nearest_of_256_colours_is_found() {
    let colours = [Rgb(0, 0, 0), Rgb(255, 255, 255), Rgb(0x12, 0x15, 0x1c), Rgb(0x5c, 0xc8, 0xff)];
    assert_eq!(colours.map(palette::nearest_indexed), [16, 231, 233, 81]);
}
