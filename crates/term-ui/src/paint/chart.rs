//! Charts in braille, which has two dots across a character and four down.

use game_shell::scene::{Chart, ChartPoint, Point, Rect, Role, SeriesKind};

use super::brush::Brush;
use super::canvas::{Area, Pen};

const DOTS_ACROSS: i32 = 2;
const DOTS_DOWN: i32 = 4;
/// The bit of each dot in a braille character, by its row and then its column.
const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;

/// A column and a row of dots, from the chart's top left.
type Dot = (i32, i32);

// Inlined, it would spread the code that every key runs.
#[inline(never)]
pub(super) fn chart(brush: &mut Brush, chart: &Chart) {
    let area = Area::from(chart.rect);
    if area.width == 0 || area.height == 0 {
        return;
    }
    for &height in &chart.grid {
        grid_line(brush, area, height);
    }
    for each in &chart.series {
        series(brush, area, &each.points, each.kind, each.role);
    }
    if let Some(point) = chart.highlight {
        let (across, down) = dot_at(point, area);
        let (x, y) = (area.left + across / DOTS_ACROSS, area.top + down / DOTS_DOWN);
        let pen = brush.pen_at(x, y, brush.palette.of(Role::Text));
        brush.canvas.put(x, y, brush.pick('◉', '@'), pen.bold());
    }
}

/// It runs in the row in which the shell puts the label of its height.
pub(super) fn grid_line(brush: &mut Brush, area: Area, height: f32) {
    let y = area.top + ((1.0 - height) * (area.height - 1) as f32 + 0.01) as i32;
    let ink = brush.palette.rule().towards(brush.palette.of(Role::Background), 0.4);
    for x in (area.left..area.left + area.width).step_by(brush.pick(1, 2)) {
        brush.write(x, y, brush.pick('┈', '.'), ink);
    }
}

fn fill_under(brush: &mut Brush, dots: &Dots, role: Role) {
    let mut is_reached = vec![false; dots.area.width as usize];
    for ((x, y), &bits) in dots.area.places().zip(&dots.characters) {
        let is_reached = &mut is_reached[(x - dots.area.left) as usize];
        if *is_reached && let Some(cell) = brush.canvas.get(x, y) {
            let paper = cell.pen.paper.towards(brush.palette.of(role), 0.12);
            brush.canvas.put(x, y, cell.glyph, Pen { paper, ..cell.pen });
        }
        *is_reached |= bits != 0;
    }
}

/// A character has one ink, so a series hides those behind it in the characters that it touches.
pub(super) fn series(
    brush: &mut Brush,
    area: Area,
    points: &[ChartPoint],
    kind: SeriesKind,
    role: Role,
) {
    let dots = Dots::of(points, kind, area);
    if kind == SeriesKind::Area {
        fill_under(brush, &dots, role);
    }
    let faintness = if kind == SeriesKind::Dots { 0.35 } else { 0.0 };
    let ink = brush.palette.mix(role, Role::Background, faintness);
    for ((x, y), &bits) in dots.area.places().zip(&dots.characters) {
        if bits != 0 {
            brush.write(x, y, brush.pick(braille(bits), in_ascii(bits, kind)), ink);
        }
    }
}

/// A line through `points` over the tiles in `rect`, in those characters that show nothing.
// Inlined, it would spread the code that every key runs.
#[inline(never)]
pub(super) fn trail(brush: &mut Brush, rect: Rect, points: &[Point]) {
    let within = |point: &Point| ChartPoint {
        x: (point.x - rect.x) / rect.width,
        y: (rect.bottom() - point.y) / rect.height,
    };
    let points: Vec<ChartPoint> = points.iter().map(within).collect();
    let dots = Dots::of(&points, SeriesKind::Line, rect.into());
    for ((x, y), &bits) in dots.area.places().zip(&dots.characters) {
        let is_free = brush.canvas.get(x, y).is_some_and(|cell| matches!(cell.glyph, ' ' | '·'));
        if bits != 0 && is_free {
            brush.write(x, y, brush.pick(braille(bits), '~'), brush.palette.of(Role::Accent));
        }
    }
}

fn braille(bits: u8) -> char {
    char::from_u32(BLANK_BRAILLE + u32::from(bits)).unwrap_or(' ')
}

fn in_ascii(bits: u8, kind: SeriesKind) -> char {
    let [top, upper, lower, bottom] = BITS.map(|[left, right]| bits & (left | right) != 0);
    match kind {
        SeriesKind::Dots => 'o',
        SeriesKind::Dashed => '~',
        _ if top && bottom => '|',
        SeriesKind::Steps => '=',
        _ if upper || lower => '-',
        _ if top => '\'',
        _ => '_',
    }
}

fn dot_at(point: ChartPoint, area: Area) -> Dot {
    let along = |share: f32, dots: i32| (share.clamp(0.0, 1.0) * (dots - 1) as f32).round() as i32;
    (along(point.x, area.width * DOTS_ACROSS), along(1.0 - point.y, area.height * DOTS_DOWN))
}

/// The dots of one series.
struct Dots {
    area: Area,
    /// The braille bits of each character, row by row.
    characters: Vec<u8>,
}

impl Dots {
    fn of(points: &[ChartPoint], kind: SeriesKind, area: Area) -> Self {
        let mut dots = Self { area, characters: vec![0; (area.width * area.height) as usize] };
        let points: Vec<Dot> = points.iter().map(|&point| dot_at(point, area)).collect();
        let pairs = points.iter().copied().zip(points.iter().copied().skip(1));
        let path: Vec<Dot> = match kind {
            _ if points.len() < 2 => points,
            SeriesKind::Dots => points,
            SeriesKind::Steps => pairs.flat_map(|(from, to)| step(from, to)).collect(),
            _ => pairs.flat_map(|(from, to)| line(from, to)).collect(),
        };
        for (across, down) in path {
            let is_gap = kind == SeriesKind::Dashed && across / DOTS_ACROSS % 2 == 1;
            if !is_gap {
                let character = down / DOTS_DOWN * area.width + across / DOTS_ACROSS;
                dots.characters[character as usize] |=
                    BITS[(down % DOTS_DOWN) as usize][(across % DOTS_ACROSS) as usize];
            }
        }
        dots
    }
}

fn line(from: Dot, to: Dot) -> impl Iterator<Item = Dot> {
    let length = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
    let between = move |start: i32, end: i32, done: i32| {
        start + (((end - start) * done) as f32 / length as f32).round() as i32
    };
    (0..=length).map(move |done| (between(from.0, to.0, done), between(from.1, to.1, done)))
}

fn step(from: Dot, to: Dot) -> impl Iterator<Item = Dot> {
    let corner = (to.0, from.1);
    line(from, corner).chain(line(corner, to))
}
