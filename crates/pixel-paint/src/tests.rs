//! The painter as a whole, on the scenes of real games.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use game_shell::Session;
use game_shell::input::{Input, Key, Stroke};
use game_shell::scene::{
    Align, Mood, Motion, Node, Piece, Point, Rect, Role, Scene, Span, Style, TextMetrics, Theme,
    Tile, Tiles,
};

use crate::area::Area;
use crate::colour::{pack, unpack};
use crate::painter::Painter;

const MINES: &str = "mines --level expert --seed 1";
/// So narrow that rows soon clear.
const BLOCKS: &str = "blocks --seed 1 --size 4x12";

/// The scenes of a game in which `keys` are typed 40 ms apart; `_` lets the time pass.
fn scenes(args: &str, keys: &str, painter: &Painter) -> Vec<Scene> {
    let home = tempfile::tempdir().unwrap();
    let mut session = Session::open(&args.split(' ').collect::<Vec<_>>(), home.path()).unwrap();
    let mut now = Instant::now();
    session.set_text_metrics(painter.metrics());
    session.input(now, Input::Resize(painter.viewport()));
    let scene = |key| {
        now += Duration::from_millis(40);
        for stroke in [Stroke::Down, Stroke::Up] {
            session.input(now, Input::Key(Key::typed(key), stroke));
        }
        session.update(now);
        session.scene()
    };
    keys.chars().map(scene).collect()
}

fn painter() -> Painter {
    Painter::new(800, 720, Scene::default().look)
}

fn picture(scene: &Scene) -> Vec<u32> {
    let mut painter = painter();
    painter.paint(scene);
    painter.pixels().to_vec()
}

fn grids(scene: &Scene) -> impl Iterator<Item = &Tiles> {
    scene
        .nodes
        .iter()
        .filter_map(|node| if let Node::Tiles(tiles) = node { Some(tiles) } else { None })
}

/// `scene` with only the motions that `keep` accepts.
fn with_motions(scene: &Scene, keep: impl Fn(&Motion) -> bool) -> Scene {
    let mut scene = scene.clone();
    for node in &mut scene.nodes {
        if let Node::Tiles(grid) = node {
            grid.effects.retain(|effect| keep(&effect.motion));
        }
    }
    scene
}

/// The smallest area around what is not background.
fn ink(pixels: &[u32]) -> Area {
    let background = picture(&Scene::default());
    let inked = (0..).zip(pixels).filter(|&(at, &pixel)| pixel != background[at as usize]);
    inked.map(|(at, _)| Area::new(at % 800, at / 800, 1, 1)).reduce(Area::union).unwrap()
}

/// One line of text by itself, aligned left in `rect`.
fn line(rect: Rect, spans: &[(&str, Style)]) -> Vec<u32> {
    let mut scene = scenes(MINES, "_", &painter()).remove(0);
    scene.nodes.retain(|node| matches!(node, Node::Text(_)));
    scene.nodes.truncate(1);
    let Node::Text(text) = &mut scene.nodes[0] else { unreachable!() };
    text.rect = rect;
    text.align = Align::Left;
    text.spans = spans.iter().map(|&(text, style)| Span::new(text, Role::Text, style)).collect();
    picture(&scene)
}

/// The pixels of each tile by itself, 16 wide.
fn portraits(tiles: &[Tile], theme: Theme) -> Vec<Vec<u32>> {
    let mut scene = scenes(MINES, "_", &painter()).remove(0);
    let mut grid = grids(&scene).next().unwrap().clone();
    grid.rect = Rect::new(0.0, 0.0, 1.6, 0.8);
    grid.size = 0.8;
    grid.columns = 1;
    grid.marks.clear();
    scene.look.theme = theme;
    let mut painter = painter();
    let portrait = |&tile: &Tile| {
        grid.tiles = vec![tile];
        scene.nodes = vec![Node::Tiles(grid.clone())];
        painter.paint(&scene);
        painter.pixels().chunks(800).take(16).flat_map(|row| &row[..16]).copied().collect()
    };
    tiles.iter().map(portrait).collect()
}

#[test]
fn repainting_what_changed_gives_the_same_picture_as_painting_it_all() {
    let mut painter = painter();
    let mines = scenes(MINES, " __lllfll jj ll jj ll jj ll jj ll j __?_", &painter);
    let blocks = scenes(BLOCKS, " _x, _x. __ x, . _ __q_", &painter);
    let mut motions = HashSet::new();
    for (index, mut scene) in mines.into_iter().chain(blocks).enumerate() {
        let effects = grids(&scene).flat_map(|grid| &grid.effects);
        motions.extend(effects.map(|effect| discriminant::<Motion>(&effect.motion)));
        scene.look.theme = Theme::ALL[index / 7 % Theme::ALL.len()];
        painter.paint(&scene);
        assert!(painter.pixels() == picture(&scene), "frame {index}");
    }
    assert!(motions.len() >= 4, "the games should show every kind of motion on tiles");
}

#[test]
fn a_small_change_repaints_little_and_none_repaints_nothing() {
    let mut painter = painter();
    let [before, after] = &scenes(MINES, "ll", &painter)[..] else { unreachable!() };
    let mut repainted = |scene| {
        painter.paint(scene);
        painter.changed().iter().map(|area| area.width() * area.height()).sum::<i32>()
    };
    assert_eq!(repainted(before), 800 * 720);
    assert_eq!(repainted(before), 0);
    assert!((1..=96 * 64).contains(&repainted(after)));
}

#[test]
fn every_motion_shows_and_then_ends_on_the_tiles_of_the_scene() {
    let mines = scenes(MINES, " ll jj ll jj ll jj ll jj ll j __", &painter());
    let blocks = scenes(BLOCKS, " _x, _x. __ x, . _ __", &painter());
    let mut seen_to_move = HashSet::new();
    for scene in mines.iter().chain(&blocks).filter(|scene| scene.is_moving()) {
        let at_rest = picture(&with_motions(scene, |_| false));
        for effect in grids(scene).flat_map(|grid| &grid.effects) {
            let kind = discriminant(&effect.motion);
            if !seen_to_move.contains(&kind)
                && picture(&with_motions(scene, |motion| discriminant(motion) == kind)) != at_rest
            {
                seen_to_move.insert(kind);
            }
        }
        let mut later = scene.clone();
        later.now += 1000;
        assert!(picture(&later) == at_rest, "a motion of {} ms has not ended", scene.now);
    }
    assert!(seen_to_move.len() >= 4, "every kind of motion on tiles should change the picture");
}

#[test]
fn numbers_show_on_the_first_frame_of_an_opening() {
    let [first, .., last] = &scenes(MINES, " _________", &painter())[..] else { unreachable!() };
    assert!(first.is_moving() && !last.is_moving());
    let one = pack(Theme::Dark.colour(Role::Number(1)));
    let ones = |scene| picture(scene).into_iter().filter(|&pixel| pixel == one).count();
    assert!(ones(last) > 0);
    assert_eq!(ones(first), ones(last));
}

#[test]
fn any_size_can_be_painted() {
    for (width, height) in [(1, 1), (3, 900), (900, 3), (161, 97), (640, 480), (3840, 2160)] {
        let mut painter = Painter::new(width, height, Scene::default().look);
        for args in [MINES, BLOCKS] {
            for scene in scenes(args, " ?", &painter) {
                painter.paint(&scene);
                assert!(!painter.pixels().contains(&0), "{width}x{height} has unpainted pixels");
            }
        }
    }
}

#[test]
fn long_text_shrinks_and_then_is_cut_short_of_its_edge() {
    let sentence = "Quickly judge my sphinx of black quartz";
    let size = |columns, style| {
        let area = ink(&line(Rect::new(0.0, 0.0, columns, 2.0), &[(sentence, style)]));
        (area.right, area.height())
    };
    for style in [Style::Body, Style::Strong, Style::Label, Style::Title, Style::Figure] {
        let (whole, tall) = size(80.0, style);
        let columns = (whole as f32 * 0.08).floor();
        let (shrunk, less_tall) = size(columns, style);
        assert!(shrunk <= columns as i32 * 10 && less_tall < tall, "{style:?}");

        let cut = line(Rect::new(0.0, 0.0, 10.0, 2.0), &[(sentence, style)]);
        let longer = line(Rect::new(0.0, 0.0, 10.0, 2.0), &[(sentence, style), ("!", style)]);
        assert!(cut == longer && (70..=100).contains(&ink(&cut).right), "{style:?}");
    }
}

#[test]
fn text_keeps_its_size_in_its_measured_width_and_in_no_less() {
    use Style::*;
    let metrics = painter().metrics();
    let styles = [Body, Strong, Label, Title, Figure, Key, Small, Counter, Tag, Chosen, Callout];
    for (index, style) in styles.into_iter().enumerate() {
        let spans = [("AVATAR Tö 1:07 ב", style), (" straße ", Body)];
        let width = |(text, style)| metrics.width(&Span::new(text, Role::Text, style));
        let natural: f32 = spans.map(width).iter().sum();
        let left = 1.0 + 0.017 * index as f32;
        let drawn_in = |columns| line(Rect::new(left, 0.0, columns, 2.0), &spans);
        assert!(drawn_in(natural) == drawn_in(70.0), "{style:?} needs more");
        assert!(drawn_in(natural - 0.11) != drawn_in(70.0), "{style:?} needs less");
    }
}

#[test]
fn letters_that_inter_lacks_are_still_told_apart() {
    let letters = ["ש", "ל", "ა", "Ա", "▸", "\u{10ffff}"];
    let drawn =
        letters.map(|letter| line(Rect::new(0.0, 0.0, 9.0, 2.0), &[(letter, Style::Strong)]));
    assert_eq!(HashSet::from(drawn).len(), letters.len());
}

#[test]
fn letters_are_kerned() {
    let width = |text| painter().metrics().width(&Span::new(text, Role::Text, Style::Body));
    assert!(width("AV") < 0.98 * (width("A") + width("V")));
}

#[test]
fn the_pointer_is_in_the_middle_of_its_pixel() {
    assert_eq!(painter().point_at(12, 2), Point { x: 1.25, y: 0.125 });
}

#[test]
fn digits_do_not_move_what_follows_them() {
    let after = |digits| {
        let spans = [(digits, Style::Figure), ("|", Style::Figure)];
        ink(&line(Rect::new(0.0, 0.0, 40.0, 2.0), &spans)).right
    };
    assert_eq!(["1:11.1", "7:47.4", "0:00.0"].map(after), [after("8:88.8"); 3]);
}

#[test]
fn every_tile_looks_different_in_every_theme_at_the_smallest_size() {
    use Tile::*;
    let mut tiles = vec![Covered, Flag, Question, Mine, WrongFlag, Detonated, Pennant, Garbage];
    tiles.extend((0..=8).map(Number).chain([0, 14, 36, 86, 100].map(Odds)));
    tiles.extend([Mood::Calm, Mood::Pressing, Mood::Won, Mood::Lost].map(Face));
    tiles.extend(Piece::ALL.into_iter().flat_map(|p| [Block(p), Ghost(p), Advice(p)]));
    for &theme in Theme::ALL {
        let distinct: HashSet<_> = portraits(&tiles, theme).into_iter().collect();
        assert_eq!(distinct.len(), tiles.len(), "{theme:?}");
        let [covered, pressed] = &portraits(&[Covered, Pressed], theme)[..] else { unreachable!() };
        assert_ne!(covered, pressed, "{theme:?}");
    }
}

#[test]
fn high_contrast_pieces_differ_without_their_colours() {
    let outline = |pixels: Vec<u32>| -> Vec<bool> {
        let brightness = |pixel| unpack(pixel).into_iter().max().unwrap();
        let face = pixels.iter().copied().map(brightness).max().unwrap();
        pixels.into_iter().map(|pixel| brightness(pixel) < face / 2).collect()
    };
    let blocks = portraits(&Piece::ALL.map(Tile::Block), Theme::Contrast);
    let patterns: Vec<_> = blocks.into_iter().map(outline).collect();
    for (index, one) in patterns.iter().enumerate() {
        for other in &patterns[..index] {
            assert!(one.iter().zip(other).filter(|(one, other)| one != other).count() >= 8);
        }
    }
}
