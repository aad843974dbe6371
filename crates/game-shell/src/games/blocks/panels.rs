//! What stands around the well: hold, the coming pieces, the last clear and the figures.

use game_core::blocks::{Blocks, Clear, Gravity, Mode, Piece, Player, Point, Spin};
use game_core::{Game, Millis};

use super::finesse::Finesse;
use super::layout::{Layout, Panels};
use super::{BlocksPresenter, settings};
use crate::app::presenter::Stage;
use crate::app::ui::{Canvas, Grid, strong};
use crate::format;
use crate::scene::{Align, Rect, Role, Span, Style, Tile};
use crate::summary::Summary;

/// How long the name of a clear stays.
const CALLOUT_FOR: Millis = 2000;

struct Figure {
    name: &'static str,
    value: String,
    role: Role,
    /// How near the goal it is.
    progress: Option<f32>,
}

impl Figure {
    fn new(name: &'static str, value: String) -> Self {
        Self { name, value, role: Role::Text, progress: None }
    }

    fn height(&self, canvas: &Canvas) -> f32 {
        canvas.figure_height() + self.progress.map_or(0.0, |_| canvas.pick(1.0, 0.6))
    }

    fn draw(self, mut room: Rect, canvas: &mut Canvas) {
        canvas.figure(room.cut_top(canvas.figure_height()), self.name, self.value, self.role);
        if let Some(progress) = self.progress.filter(|_| room.height > 0.0) {
            canvas.meter(
                canvas.pick(room, Rect { y: room.y - 0.35, height: 0.5, ..room }),
                progress,
                Role::Accent,
            );
        }
    }
}

pub(super) fn draw(
    game: &Blocks,
    stage: &Stage<BlocksPresenter>,
    layout: &Layout,
    finesse: Option<&Finesse>,
    caption: Option<(String, Role)>,
    canvas: &mut Canvas,
) {
    let (player, figures) = (game.player(), figures(game, finesse));
    match layout.panels {
        Panels::Beside { mut left, margin, right, rival } => {
            if player.rules().hold {
                draw_pieces(&mut left, "Hold", &[player.held()], !player.can_hold(), canvas);
            }
            draw_figures(&mut left, figures, canvas.pick(4.0, 4.5), canvas);
            let words = Rect { y: left.y, height: left.height, ..margin }
                .trimmed(canvas.pick(0.0, 0.4), 0.0);
            draw_words(game, caption, words, canvas);
            if !stage.shows_result {
                let mut right = right;
                let gap = stage.best.and_then(|best| gap_to_best(game, best));
                let kept =
                    gap.as_ref().map_or(0.0, |gap| gap.height(canvas) + canvas.panel_margin(""));
                let below = right.cut_bottom(kept);
                draw_previews(&mut right, "Next", player, canvas);
                let mut room = Rect { y: right.y, ..below };
                draw_figures(&mut room, gap.into_iter().collect(), 0.0, canvas);
                if let Some((mut room, rival)) = rival.zip(game.rival()) {
                    let name = settings::rival_level(game.config().rival)
                        .map_or("Rival", |level| level.name);
                    draw_previews(&mut room, name, rival, canvas);
                }
            }
        }
        Panels::Below(_) if stage.shows_result => {}
        Panels::Below(mut strip) => {
            if player.rules().hold {
                draw_pieces(
                    &mut strip.cut_left(12.0),
                    "Hold",
                    &[player.held()],
                    !player.can_hold(),
                    canvas,
                );
            }
            if let Some(next) = player.previews().next() {
                draw_pieces(&mut strip.cut_right(12.0), "Next", &[Some(next)], false, canvas);
            }
            let mut inside = canvas.card(strip, "");
            let width = (inside.width / figures.len() as f32).floor();
            for figure in figures {
                Figure { progress: None, ..figure }.draw(inside.cut_left(width), canvas);
            }
        }
    }
}

/// The figures that matter in this mode, the most telling first.
fn figures(game: &Blocks, finesse: Option<&Finesse>) -> Vec<Figure> {
    let (player, mode, timer) = (game.player(), game.config().mode, game.timer());
    let stats = player.stats();
    let clock = if matches!(mode, Mode::Sprint | Mode::Dig | Mode::Ultra) {
        format::clock
    } else {
        format::calm_clock
    };
    let time = Figure::new(
        "Time",
        clock(mode.time_limit().map_or(timer, |limit| limit.saturating_sub(timer))),
    );
    let lines = match mode.goal() {
        Some(goal) => Figure {
            progress: Some(player.progress() as f32 / goal as f32),
            ..Figure::new(
                if mode == Mode::Dig { "Dug" } else { "Lines" },
                format!("{} / {goal}", player.progress()),
            )
        },
        None => Figure::new("Lines", stats.lines.to_string()),
    };
    let score = Figure::new("Score", format::grouped(stats.score));
    let level = (player.rules().gravity != Gravity::Steady)
        .then(|| Figure::new("Level", player.level().to_string()));
    // As of the last lock, so that it does not run down while the player thinks.
    let paced = player.last_lock().map_or(0, |lock| timer.saturating_sub(game.now() - lock.at));
    let pace = Figure::new(
        if mode == Mode::Versus { "PPS" } else { "Pieces / s" },
        format::per_second(stats.pieces, paced),
    );
    let faults = finesse.map(|finesse| Figure::new("Faults", finesse.faults().to_string()));
    let figures = match mode {
        Mode::Sprint | Mode::Dig => vec![Some(time), Some(lines), Some(pace), faults],
        Mode::Versus => vec![
            Some(time),
            Some(Figure::new("Sent", stats.attack.to_string())),
            Some(pace),
            faults,
        ],
        Mode::Ultra | Mode::Zen => vec![Some(time), Some(score), Some(lines), faults, Some(pace)],
        _ => vec![Some(score), Some(lines), level, Some(time), faults],
    };
    figures.into_iter().flatten().collect()
}

/// How far ahead of the best run, or behind it, the player was at the last clear.
fn gap_to_best(game: &Blocks, best: &Summary) -> Option<Figure> {
    let (player, splits) = (game.player(), &best.report.splits);
    let next = *splits.get(player.progress() as usize)?;
    let cleared = player.last_clear().map(|at| game.timer().saturating_sub(game.now() - at));
    let last = cleared.zip(splits[..player.progress() as usize].last());
    let at_last_clear = last.map_or(0, |(own, &best)| i64::from(own) - i64::from(best));
    // Once the best run has gone on to its next clear, the gap grows with every moment.
    let gap = at_last_clear.max(i64::from(game.timer()) - i64::from(next));
    let (sign, role) = if gap > 0 { ('+', Role::Bad) } else { ('−', Role::Good) };
    Some(Figure {
        role,
        ..Figure::new("Vs best", format!("{sign}{:.1} s", gap.abs() as f64 / 1000.0))
    })
}

/// Draws as many figures as fit on a card at the bottom of `room`, leaving `spare` rows above it.
fn draw_figures(room: &mut Rect, mut figures: Vec<Figure>, spare: f32, canvas: &mut Canvas) {
    let height = |figures: &[Figure], canvas: &Canvas| {
        canvas.panel_margin("") + figures.iter().map(|it| it.height(canvas)).sum::<f32>()
    };
    while figures.len() > 1 && height(&figures, canvas) > room.height - spare {
        figures.pop();
    }
    if !figures.is_empty() {
        let card = room.cut_bottom(height(&figures, canvas));
        let mut inside = canvas.card(card, "");
        for figure in figures {
            let room = inside.cut_top(figure.height(canvas));
            figure.draw(room, canvas);
        }
    }
}

fn draw_previews(room: &mut Rect, title: &str, player: &Player, canvas: &mut Canvas) {
    let previews: Vec<_> = player.previews().map(Some).collect();
    if !previews.is_empty() {
        draw_pieces(room, title, &previews, false, canvas);
    }
}

/// Draws pieces one under another, on a card that it cuts off the top of `room`.
pub(super) fn draw_pieces(
    room: &mut Rect,
    title: &str,
    pieces: &[Option<Piece>],
    greyed: bool,
    canvas: &mut Canvas,
) {
    let margin = canvas.panel_margin(title) + canvas.pick(0.0, 0.6);
    // Two tiles for each piece, and one between.
    let fitting = ((room.height - margin) / (3 * pieces.len() - 1) as f32)
        .min((room.width - 2.0) / 8.0)
        .min(1.1);
    let size = canvas.viewport.tile_size(fitting, false);
    let pitch = canvas.pick((3.0 * size).ceil(), 3.0 * size);
    let shown =
        pieces.len().min(((room.height - margin - 2.0 * size) / pitch + 1.01) as usize).max(1);
    let card = room.cut_top(margin + (shown - 1) as f32 * pitch + 2.0 * size);
    room.cut_top(canvas.pick(0.0, 0.8));
    let top = canvas.card(card, title).y + canvas.pick(0.0, 0.2);
    for (place, piece) in pieces[..shown].iter().enumerate() {
        let Some(piece) = *piece else { continue };
        let cells = piece.cells(game_core::blocks::Orientation::North);
        let span = |of: fn(&Point) -> i16| {
            cells.iter().map(of).fold((0, 0), |(least, most), at| (at.min(least), at.max(most)))
        };
        let ((left, right), (bottom, top_row)) = (span(|cell| cell.x), span(|cell| cell.y));
        let slot = Rect { y: top + place as f32 * pitch, height: 2.0 * size, ..card };
        let grid = Grid::fit(
            canvas.viewport,
            slot,
            size,
            ((right - left + 1).into(), (top_row - bottom + 1).into()),
        );
        let tile = if greyed { Tile::Garbage } else { Tile::Block(piece) };
        let covers = |column: i32, row: i32| {
            cells.contains(&Point::new(left + column as i16, top_row - row as i16))
        };
        canvas
            .tiles(grid.tiles(|column, row| if covers(column, row) { tile } else { Tile::Clear }));
    }
}

/// The name of the last clear, and under it what the coach has to say.
fn draw_words(game: &Blocks, caption: Option<(String, Role)>, mut room: Rect, canvas: &mut Canvas) {
    let caption_rows =
        caption.as_ref().map_or(0, |(text, _)| canvas.wrap(text, room.width).len()) as f32;
    let lock = game.player().last_lock().filter(|lock| game.now() - lock.at < CALLOUT_FOR);
    for span in lock.map(|lock| callout(lock.clear)).unwrap_or_default() {
        let height = canvas.pick(1.0, 1.3);
        if room.height >= height + caption_rows {
            canvas.text(room.cut_top(height), Align::Right, [span]);
        }
    }
    if let Some((text, role)) = caption {
        canvas.paragraph(room, &text, role, Align::Right);
    }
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
