//! What stands around the well: pieces, figures and the name of the last clear.

use game_core::blocks::{Blocks, Clear, Gravity, Mode, Orientation, Piece, Point, Spin};
use game_core::{Game, Millis};

use crate::format;
use crate::games::blocks::records::is_raced;
use crate::library::Summary;
use crate::scene::{Extent, Rect, Role, Span, Style, Tile};
use crate::ui::{Bar, Canvas, Card, Grid, Measures, Space, Widget, column, figure, strong};

/// How long the name of a clear stays.
const CALLOUT_FOR: Millis = 2000;

/// A figure that changes during play.
pub(super) struct Counter {
    name: &'static str,
    value: String,
    role: Role,
    /// How near the goal it is.
    progress: Option<f32>,
}

impl Counter {
    fn new(name: &'static str, value: String) -> Self {
        Self { name, value, role: Role::Text, progress: None }
    }

    pub(super) fn plain(&self) -> impl Widget + use<> {
        figure(self.name, &self.value, self.role)
    }

    pub(super) fn with_progress(&self) -> impl Widget + use<> {
        column(Space::None)
            .fixed(self.plain())
            .all(self.progress.map(|share| Bar::new(share, Role::Accent)))
    }
}

/// The counters that matter in this mode, the most telling first.
pub(super) fn counters(game: &Blocks, faults: Option<u32>) -> Vec<Counter> {
    let (player, mode, timer) = (game.player(), game.config().mode, game.timer());
    let stats = player.stats();
    let clock = if is_raced(mode) { format::clock } else { format::calm_clock };
    let time = Counter::new(
        "Time",
        clock(mode.time_limit().map_or(timer, |limit| limit.saturating_sub(timer))),
    );
    let lines = match mode.goal() {
        Some(goal) => {
            let name = if mode == Mode::Dig { "Dug" } else { "Lines" };
            let progress = Some(player.progress() as f32 / goal as f32);
            Counter { progress, ..Counter::new(name, format!("{} / {goal}", player.progress())) }
        }
        None => Counter::new("Lines", stats.lines.to_string()),
    };
    let score = Counter::new("Score", format::grouped(stats.score));
    let has_levels = player.rules().gravity != Gravity::Steady;
    let level = has_levels.then(|| Counter::new("Level", player.level().to_string()));
    // As of the last lock, so that it does not run down while the player thinks.
    let paced = player.last_lock().map_or(0, |lock| timer.saturating_sub(game.now() - lock.at));
    let pace_name = if mode == Mode::Versus { "PPS" } else { "Pieces / s" };
    let pace = Counter::new(pace_name, format::per_second(stats.pieces, paced));
    let sent = Counter::new("Sent", stats.attack.to_string());
    let faults = faults.map(|faults| Counter::new("Faults", faults.to_string()));
    let counters = match mode {
        Mode::Sprint | Mode::Dig => vec![Some(time), Some(lines), Some(pace), faults],
        Mode::Versus => vec![Some(time), Some(sent), Some(pace), faults],
        Mode::Ultra | Mode::Zen => vec![Some(time), Some(score), Some(lines), faults, Some(pace)],
        _ => vec![Some(score), Some(lines), level, Some(time), faults],
    };
    counters.into_iter().flatten().collect()
}

/// How far ahead of the best run, or behind it, the player was at the last clear.
pub(super) fn gap_to_best(game: &Blocks, best: &Summary) -> Option<Counter> {
    let (player, splits) = (game.player(), &best.standing.splits);
    let next = *splits.get(player.progress() as usize)?;
    let cleared = player.last_clear().map(|at| game.timer().saturating_sub(game.now() - at));
    let last = cleared.zip(splits[..player.progress() as usize].last());
    let at_last_clear = last.map_or(0, |(own, &best)| i64::from(own) - i64::from(best));
    // Once the best run has gone on to its next clear, the gap grows with every moment.
    let gap = at_last_clear.max(i64::from(game.timer()) - i64::from(next));
    let (sign, role) = if gap > 0 { ('+', Role::Bad) } else { ('−', Role::Good) };
    Some(Counter {
        role,
        ..Counter::new("Vs best", format!("{sign}{:.1} s", gap.abs() as f64 / 1000.0))
    })
}

/// Pieces one under another, on a card. `None` is an empty place.
pub(in crate::games::blocks) fn pieces(
    title: &'static str,
    pieces: Vec<Option<Piece>>,
    greyed: bool,
) -> impl Widget {
    Card::new(Pieces { pieces, greyed }).title(title).snug()
}

struct Pieces {
    pieces: Vec<Option<Piece>>,
    greyed: bool,
}

impl Pieces {
    /// The size of a tile, the rows from one piece to the next, and how many pieces are shown.
    fn fit(&self, room: Extent, measures: &Measures) -> (f32, f32, usize) {
        // Two tiles for each piece, and one between.
        let tiles_down = (3 * self.pieces.len().max(1) - 1) as f32;
        let size = measures
            .viewport
            .tile_size((room.rows / tiles_down).min(room.columns / 8.0).min(1.1), false);
        let pitch = if measures.is_coarse() { (3.0 * size).ceil() } else { 3.0 * size };
        let fitting = ((room.rows - 2.0 * size) / pitch + 1.01) as usize;
        (size, pitch, fitting.clamp(1, self.pieces.len().max(1)))
    }
}

impl Widget for Pieces {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let (size, pitch, shown) = self.fit(room, measures);
        Extent { columns: 8.0 * size, rows: (shown - 1) as f32 * pitch + 2.0 * size }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let (size, pitch, shown) = self.fit(rect.extent(), &canvas.measures);
        for (place, piece) in self.pieces.iter().take(shown).enumerate() {
            let Some(piece) = *piece else { continue };
            let cells = piece.cells(Orientation::North);
            let span = |of: fn(&Point) -> i16| {
                cells.iter().map(of).fold((0, 0), |(least, most), at| (at.min(least), at.max(most)))
            };
            let (left, right) = span(|cell| cell.x);
            let (bottom, top) = span(|cell| cell.y);
            let slot = Rect { y: rect.y + place as f32 * pitch, height: 2.0 * size, ..rect };
            let sides = ((right - left + 1).into(), (top - bottom + 1).into());
            let tile = if self.greyed { Tile::Garbage } else { Tile::Block(piece) };
            canvas.tiles(Grid::fit(canvas.measures.viewport, slot, size, sides).tiles(
                |column, row| {
                    let is_covered =
                        cells.contains(&Point::new(left + column as i16, top - row as i16));
                    if is_covered { tile } else { Tile::Clear }
                },
            ));
        }
    }
}

/// The name of a clear that has just been made, a line for each thing about it.
pub(super) fn recent_callout(game: &Blocks) -> Vec<Span> {
    let lock = game.player().last_lock().filter(|lock| game.now() - lock.at < CALLOUT_FOR);
    lock.map(|lock| callout(lock.clear)).unwrap_or_default()
}

fn callout(clear: Clear) -> Vec<Span> {
    let large = |text: &str, role| Span::new(text, role, Style::Title);
    let spin = match clear.spin {
        Spin::Full => Some("T-SPIN"),
        Spin::Mini => Some("MINI T-SPIN"),
        Spin::None => None,
    };
    let lines =
        ["SINGLE", "DOUBLE", "TRIPLE", "QUAD"].get(usize::from(clear.lines).wrapping_sub(1));
    let spans = [
        clear.perfect.then(|| large("ALL CLEAR", Role::Good)),
        spin.map(|spin| large(spin, Role::Piece(Piece::T))),
        lines.map(|lines| large(lines, Role::Text)),
        (clear.back_to_back > 0)
            .then(|| strong(format!("B2B ×{}", clear.back_to_back), Role::Warning)),
        (clear.combo > 0).then(|| strong(format!("combo {}", clear.combo), Role::Accent)),
    ];
    spans.into_iter().flatten().collect()
}
