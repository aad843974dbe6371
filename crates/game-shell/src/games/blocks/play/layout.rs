//! Where the wells and the panels go.

use game_core::blocks::{Blocks, Config, Mode};

pub(in crate::games::blocks) use super::counters::Shown;
pub(in crate::games::blocks) use super::seat::{SIDE_WIDTH, Seat};
use super::seat::{counter_height, figures, panels_height};
use super::{counters, handheld, versus, well};
use crate::app::ResultView;
use crate::library::Summary;
use crate::scene::{Align, Extent, Style};
use crate::ui::{
    Element, Flanked, Measures, Place, Responsive, Space, Widget, WidgetExt, column, empty, row,
};

/// The coach's words may reach further from the well than the cards do.
const WORDS_WIDTH: f32 = 28.0;
const RESULT_WIDTH: f32 = 46.0;
/// A result's chart at the left of the well: the fewest columns, and its share of the height.
const LEAST_CHART_WIDTH: f32 = 22.0;
const CHART_SHARE: f32 = 0.6;
const STRIP_WIDTH: f32 = 78.0;
const STRIP_CARD_WIDTH: f32 = 12.0;
/// Panels go below a small well only if that makes it clearly larger.
const WORTH_MOVING: f32 = 1.2;
const BRIEF_COUNTER: f32 = 11.0;
const FEW_COUNTERS: f32 = 7.0;

pub(in crate::games::blocks) fn preferred_extent(config: &Config) -> Extent {
    let (columns, rows) =
        (f32::from(config.rules.size.width()), f32::from(config.rules.size.height()));
    if columns > 2.5 * rows {
        return Extent { columns: (columns * 1.6 + 6.0).clamp(80.0, 150.0), rows: 28.0 };
    }
    let well = columns * (30.0 / rows).min(1.5) * 2.0;
    if config.mode == Mode::Versus {
        return Extent { columns: (2.0 * well + 79.0).min(150.0), rows: 39.0 };
    }
    // The well stands in the middle, so the room for a result is needed at both sides.
    Extent { columns: (well + 88.0).min(150.0), rows: 37.0 }
}

/// The two counters that matter most, for the first line of a phone.
pub(in crate::games::blocks) fn brief_counters(game: &Blocks, shown: Shown) -> impl Widget + use<> {
    let counters = match game.rival() {
        Some(_) => vec![counters::time(game), counters::rounds(game)],
        None => counters::main(game, shown),
    };
    let counter = |it: counters::Counter| it.plain(Align::Centre).width(BRIEF_COUNTER);
    row(Space::Tight).all(counters.into_iter().take(2).map(counter))
}

/// All that is shown of a game.
pub(in crate::games::blocks) struct Arena<'a> {
    pub(crate) own: Seat<'a>,
    pub(crate) rival: Option<Seat<'a>>,
    pub(crate) best: Option<&'a Summary>,
    pub(crate) result: Option<ResultView>,
}

impl<'a> Arena<'a> {
    pub(crate) fn view(self) -> impl Widget + 'a {
        Responsive::scrolling(move |room, measures: &Measures| match &self.rival {
            rival if measures.is_handheld() => {
                handheld::view(&self.own, rival.as_ref(), self.result.as_ref(), room, measures)
            }
            Some(rival) => versus::view(&self.own, rival, self.result.as_ref(), room, measures),
            None if self.wants_whole_width(room, measures) => self.with_strip_below(measures),
            None => self.with_sides(room, measures),
        })
    }

    fn wants_whole_width(&self, room: Extent, measures: &Measures) -> bool {
        let well = well::frame(self.own.player.rules(), ());
        let beside = well.fitting_size(between_sides(room, measures), measures);
        let strip = strip_height(measures) + measures.space(Space::Tight).rows;
        let above = Extent { rows: room.rows - strip, ..room };
        beside < 1.0 && well.fitting_size(above, measures) > beside * WORTH_MOVING
    }

    fn with_sides(&self, room: Extent, measures: &Measures) -> Element<'a> {
        let middle = self.own.well();
        let well = middle.measure(between_sides(room, measures), measures);
        let height = panels_height(well, room.rows, measures);
        // Where there is little to show in play, it keeps close to a low well.
        let rules = self.own.player.rules();
        let is_sparse = !rules.hold && rules.previews <= 1;
        let sides_height =
            if is_sparse { well.rows.max(FEW_COUNTERS * counter_height(measures)) } else { height };

        // The result repeats the counters, so they can give way to its chart.
        let side = (room.columns - well.columns) / 2.0 - measures.space(Space::Normal).columns;
        let card_room = Extent { columns: side.min(RESULT_WIDTH), rows: height };
        let mut result = self.result.clone();
        let chart = match &mut result {
            Some(result) if side >= LEAST_CHART_WIDTH => {
                result.take_crowded_chart(card_room, measures)
            }
            _ => None,
        };
        let left = if let Some(chart) = chart {
            let chart = chart.height((height * CHART_SHARE).floor());
            let side = column(Space::Normal).fixed(chart).growing(self.own.words());
            side.sized(RESULT_WIDTH, height).boxed()
        } else {
            let counters = figures(counters::main(self.own.game, self.own.figures), Align::Right);
            let side = self.own.side(counters, SIDE_WIDTH, measures);
            side.sized(WORDS_WIDTH, sides_height).boxed()
        };
        let left = left.placed(Place::End, Place::Middle);
        let right = match result {
            Some(result) => result.card().sized(RESULT_WIDTH, height).boxed(),
            None => self.right_side().sized(SIDE_WIDTH, sides_height).boxed(),
        };
        let right = right.placed(Place::Start, Place::Middle);
        Flanked { left, middle, right, least_side: SIDE_WIDTH }
            .height(height)
            .placed(Place::Fill, Place::Middle)
            .boxed()
    }

    /// The queue at the top, and at the bottom as many counters as it leaves room for.
    fn right_side(&self) -> impl Widget + use<'a> {
        let counters = counters::lesser(self.own.game, self.best, self.own.figures);
        column(Space::Tight)
            .shrinking(self.own.previews(usize::MAX))
            .growing(empty())
            .shrinking(figures(counters, Align::Left))
    }

    fn with_strip_below(&self, measures: &Measures) -> Element<'a> {
        let strip = if let Some(result) = &self.result {
            result.band().boxed()
        } else {
            let counters = counters::main(self.own.game, self.own.figures);
            let counters = counters.into_iter().map(|counter| counter.plain(Align::Centre));
            let middle = column(Space::None)
                .growing(self.own.words_in_line())
                .fixed(row(Space::None).sharing(counters));
            row(Space::Normal)
                .all(self.own.hold().map(|hold| hold.width(STRIP_CARD_WIDTH)))
                .growing(middle)
                .all(self.own.previews(1).map(|next| next.width(STRIP_CARD_WIDTH)))
                .boxed()
        };
        let strip = strip.sized(STRIP_WIDTH, strip_height(measures));
        column(Space::Tight)
            .shrinking(self.own.well())
            .fixed(strip.placed(Place::Middle, Place::Fill))
            .placed(Place::Fill, Place::Middle)
            .boxed()
    }
}

fn between_sides(room: Extent, measures: &Measures) -> Extent {
    room.without_border(Extent {
        columns: SIDE_WIDTH + measures.space(Space::Normal).columns,
        rows: 0.0,
    })
}

fn strip_height(measures: &Measures) -> f32 {
    counter_height(measures) + measures.line_height(Style::Title) + measures.space(Space::Wide).rows
}
