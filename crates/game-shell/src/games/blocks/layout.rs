//! Where the wells and the panels go.

use game_core::blocks::{Config, Entry, Mode, Rules};

use crate::app::presenter::Audience;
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

impl Layout {
    pub(super) fn new(config: &Config, area: Rect, audience: Audience, canvas: &Canvas) -> Self {
        let (rules, (rim_x, rim_y)) = (&config.rules, canvas.rim());
        let is_versus = config.mode == Mode::Versus;
        let (gap, side) = canvas.pick((1.0, if is_versus { 11.0 } else { 14.0 }), (1.6, 14.4));
        // The room that the wells leave for panels: at both sides, or at the left and between them.
        let (wells, middle) = if is_versus { (2.0, canvas.pick(22.0, 26.0)) } else { (1.0, side) };
        let reserved = side + middle + (wells + 1.0) * gap;
        // In a terminal the seek bar may stand for the well's floor, which saves the row that it takes.
        let sunk = canvas.pick(
            if audience == Audience::Watcher && area.height < canvas.body().height {
                1.0
            } else {
                0.0
            },
            0.0,
        );
        let slot =
            Rect { width: (area.width - reserved) / wells, height: area.height + sunk, ..area };
        let beside = slot.inset(rim_x, rim_y);
        let strip = canvas.pick(4.0, 4.8);
        let above = area.trimmed(0.0, strip).inset(canvas.pick(0.0, rim_x), rim_y);
        let (size_beside, size_above) =
            (fitting(rules, beside, canvas), fitting(rules, above, canvas));
        if !is_versus
            && size_above > size_beside * 1.2
            && canvas.tile_size(size_above, false) >= canvas.tile_size(size_beside, false)
            && size_beside < 1.0
        {
            let well = place(rules, above, size_above, canvas);
            let below = Rect::new(
                area.x,
                well.rect.bottom().ceil() + rim_y + canvas.pick(0.0, 0.3),
                area.width,
                strip - canvas.pick(0.0, 0.7),
            );
            let below = Rect {
                y: below.y,
                ..canvas.viewport.centred(below, 78.0_f32.min(area.width), below.height)
            };
            return Self { well, rival_well: None, panels: Panels::Below(below), result: below };
        }

        let mut well = place(rules, beside, size_beside, canvas);
        let frame = well.rect.inset(-rim_x, -rim_y);
        let whole = canvas.viewport.centred(area, reserved + wells * frame.width, area.height);
        // Beside a low well the panels keep the height that they need.
        let mut row = match canvas.pick(22.0_f32, 28.0).min(area.height) {
            least if frame.height < least => canvas.viewport.centred(whole, whole.width, least),
            _ => Rect {
                y: frame.y,
                height: frame
                    .height
                    .min(area.bottom() - frame.y)
                    .floor()
                    .max(frame.height.min(canvas.pick(0.0, f32::MAX))),
                ..whole
            },
        };
        let left = row.cut_left(side);
        let margin = Rect {
            x: (left.right() - 28.0).max(area.x),
            width: (left.right() - area.x).min(28.0),
            ..left
        };
        let mut seat = |row: &mut Rect| {
            row.cut_left(gap);
            let frame = row.cut_left(frame.width);
            well.rect.x = canvas.viewport.centred(frame, well.rect.width, frame.height).x;
            row.cut_left(gap);
            well
        };
        let own = seat(&mut row);
        let mut result = row.cut_left(middle);
        let rival_well = is_versus.then(|| seat(&mut row));
        let mut right = result;
        let rival = is_versus.then(|| {
            let width = ((middle - gap) / 2.0).floor();
            let rival = right.cut_right(width);
            right.width = width;
            rival
        });
        if !is_versus {
            result.width = (area.right() - result.x - canvas.pick(1.0, 0.0)).min(30.0);
        }
        Self {
            well: own,
            rival_well,
            panels: Panels::Beside { left, margin, right, rival },
            result,
        }
    }
}

/// The largest tile with which the well fits `room`, and the rows above it stay on the screen.
fn fitting(rules: &Rules, room: Rect, canvas: &Canvas) -> f32 {
    let (columns, rows) = sides(rules);
    let with_headroom = (room.bottom() - canvas.pick(0.0, 0.3)) / (rows + headroom(rules)) as f32;
    Grid::fitting_size(room, (columns, rows)).min(with_headroom).min(2.5)
}

fn place(rules: &Rules, room: Rect, fitting: f32, canvas: &Canvas) -> Grid {
    let size = canvas.tile_size(fitting, false);
    let lowest_top = (headroom(rules) as f32 * size).min(room.y + 2.0);
    Grid::fit(
        canvas.viewport,
        room.trimmed((lowest_top - room.y).max(0.0), 0.0),
        size,
        sides(rules),
    )
}
