//! Where the wells and the panels go.

use game_core::blocks::{Config, Entry, Mode, Rules};

use crate::app::ui::{Canvas, Grid};
use crate::scene::{Extent, Rect};

pub(super) struct Layout {
    pub(super) well: Grid,
    pub(super) rival_well: Option<Grid>,
    pub(super) panels: Panels,
    pub(super) result: Rect,
}

pub(super) enum Panels {
    Beside {
        /// Hold and the figures.
        left: Rect,
        /// All the room left of the well, for words.
        margin: Rect,
        /// The coming pieces.
        right: Rect,
        rival: Option<Rect>,
    },
    /// One strip, for a well that needs the whole width.
    Below(Rect),
}

/// The rows above the well in which pieces are seen.
pub(super) fn headroom(rules: &Rules) -> i32 {
    if rules.entry == Entry::Above { 2 } else { 0 }
}

pub(super) fn sides(rules: &Rules) -> (i32, i32) {
    (rules.size.width().into(), rules.size.height().into())
}

pub(super) fn preferred_extent(config: &Config) -> Extent {
    let (columns, rows) =
        (f32::from(config.rules.size.width()), f32::from(config.rules.size.height()));
    let wells = if config.mode == Mode::Versus { 2.0 } else { 1.0 };
    if columns > 2.5 * rows {
        return Extent { columns: (columns * 1.6 + 6.0).clamp(80.0, 150.0), rows: 28.0 };
    }
    Extent {
        columns: (columns * wells * (30.0 / rows).min(1.5) * 2.0 + 56.0).clamp(86.0, 150.0),
        rows: 37.0,
    }
}

/// What stands in a row with the wells; widths are in columns.
#[derive(Clone, Copy)]
struct Row {
    wells: f32,
    gap: f32,
    left: f32,
    /// Right of the player's well: in versus, between the two.
    right: f32,
    /// The rows that the panels need, however low the well.
    least_height: f32,
}

impl Row {
    fn new(config: &Config, canvas: &Canvas) -> Self {
        let gap = canvas.pick(1.0, 1.6);
        let has_queue = config.rules.hold || config.rules.previews > 1;
        let least_height =
            if has_queue { canvas.pick(22.0, 28.0) } else { canvas.pick(14.0, 20.0) };
        let (wells, left, right) = match config.mode {
            Mode::Versus if canvas.viewport.extent.columns < 100.0 => {
                (2.0, canvas.pick(11.0, 10.5), canvas.pick(22.0, 17.0))
            }
            Mode::Versus => (2.0, 14.0, 26.0),
            _ => (1.0, canvas.pick(14.0, 14.4), canvas.pick(14.0, 14.4)),
        };
        Self { wells, gap, left, right, least_height }
    }

    /// The width that is not for wells.
    fn reserved(self) -> f32 {
        self.left + self.right + (self.wells + 1.0) * self.gap
    }
}

impl Layout {
    pub(super) fn new(config: &Config, area: Rect, canvas: &Canvas) -> Self {
        /// Panels go below a small well only if that makes it clearly larger.
        const WORTH_MOVING: f32 = 1.2;
        let (rules, row, (rim_x, rim_y)) = (&config.rules, Row::new(config, canvas), canvas.rim());
        // In a terminal the seek bar may stand for the well's floor, which saves the row that it takes.
        let height = canvas.pick(canvas.body().height, area.height);
        let between = Rect { width: (area.width - row.reserved()) / row.wells, height, ..area }
            .inset(rim_x, rim_y);
        // The widest preset fills a terminal, so there its walls may be the screen's edges.
        let above = area.trimmed(0.0, strip_height(canvas)).inset(canvas.pick(0.0, rim_x), rim_y);
        let size = fitting(rules, between, canvas);
        if config.mode != Mode::Versus
            && size < 1.0
            && fitting(rules, above, canvas) > size * WORTH_MOVING
        {
            Self::with_panels_below(place(rules, above, canvas), area, canvas)
        } else {
            Self::with_panels_beside(place(rules, between, canvas), row, area, canvas)
        }
    }

    fn with_panels_below(well: Grid, area: Rect, canvas: &Canvas) -> Self {
        let gap = canvas.pick(0.0, 0.4);
        let top = well.rect.bottom().ceil() + canvas.rim().1 + gap;
        let line = Rect { y: top, height: strip_height(canvas) - gap, ..area };
        let strip = canvas.viewport.centred(line, area.width.min(78.0), line.height);
        Self { well, rival_well: None, panels: Panels::Below(strip), result: strip }
    }

    fn with_panels_beside(well: Grid, row: Row, area: Rect, canvas: &Canvas) -> Self {
        let (rim_x, rim_y) = canvas.rim();
        let frame = well.rect.inset(-rim_x, -rim_y);
        let least = row.least_height.min(area.height);
        let mut room =
            canvas.viewport.centred(area, row.reserved() + row.wells * frame.width, least);
        if frame.height >= least {
            (room.y, room.height) = (
                frame.y,
                canvas.pick(frame.height.ceil(), frame.height).min(area.bottom() - frame.y),
            );
        }
        let seat = |room: &mut Rect| {
            let slot = room.cut_left(frame.width + 2.0 * row.gap);
            let x = canvas.viewport.centred(slot, well.rect.width, slot.height).x;
            Grid { rect: Rect { x, ..well.rect }, ..well }
        };
        let left = room.cut_left(row.left);
        let margin = Rect { x: area.x, width: left.right() - area.x, ..left }.cut_right(28.0);
        let own = seat(&mut room);
        let mut right = room.cut_left(row.right);
        if row.wells < 2.0 {
            let result =
                Rect { width: (area.right() - right.x - canvas.pick(1.0, 0.0)).min(30.0), ..right };
            return Self {
                well: own,
                rival_well: None,
                panels: Panels::Beside { left, margin, right, rival: None },
                result,
            };
        }
        // The last well has no gap after it, but is placed as if it had.
        room.width += row.gap;
        let (result, half) = (right, ((row.right - row.gap) / 2.0).floor());
        let rival = Some(right.cut_right(half));
        let panels = Panels::Beside { left, margin, right: right.cut_left(half), rival };
        Self { well: own, rival_well: Some(seat(&mut room)), panels, result }
    }
}

fn strip_height(canvas: &Canvas) -> f32 {
    canvas.pick(4.0, 4.8)
}

/// The largest tile with which the well fits `room`, and the rows above it stay on the screen.
fn fitting(rules: &Rules, room: Rect, canvas: &Canvas) -> f32 {
    let (columns, rows) = sides(rules);
    let with_headroom = (room.bottom() - canvas.pick(0.0, 0.3)) / (rows + headroom(rules)) as f32;
    Grid::fitting_size(room, (columns, rows)).min(with_headroom).min(2.5)
}

fn place(rules: &Rules, room: Rect, canvas: &Canvas) -> Grid {
    let size = canvas.tile_size(fitting(rules, room, canvas), false);
    let lowest_top = (headroom(rules) as f32 * size).min(room.y + 2.0);
    Grid::fit(
        canvas.viewport,
        room.trimmed((lowest_top - room.y).max(0.0), 0.0),
        size,
        sides(rules),
    )
}
