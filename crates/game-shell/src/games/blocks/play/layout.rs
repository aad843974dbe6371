//! Where the wells and the panels go.

use game_core::blocks::{Blocks, Config, Mode, Player, Pose};

use super::panels::{self, Counter};
use super::well::WellView;
use crate::app::{Caption, ResultView};
use crate::games::blocks::settings::rival_level;
use crate::library::Summary;
use crate::scene::{Align, Extent, Rect, Role, Style};
use crate::ui::{
    Adaptive, BoardFrame, Canvas, Card, Element, Flanked, Grid, Measures, Place, Space, Widget,
    WidgetExt, column, empty, figure, paragraph, row, text,
};

/// The cards beside a well.
pub(in crate::games::blocks) const SIDE_WIDTH: f32 = 14.0;
/// The coach's words may reach further from the well than the cards do.
const WORDS_WIDTH: f32 = 28.0;
const WORDS_LINES: f32 = 4.0;
const STRIP_WIDTH: f32 = 78.0;
/// Panels go below a small well only if that makes it clearly larger.
const WORTH_MOVING: f32 = 1.2;

pub(in crate::games::blocks) fn preferred_extent(config: &Config) -> Extent {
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

/// All that is shown of a game.
pub(in crate::games::blocks) struct Arena<'a> {
    pub(crate) game: &'a Blocks,
    pub(crate) well: &'a WellView,
    pub(crate) rival_well: &'a WellView,
    /// The stacks and the pieces are left out, so that a pause gives no time to think.
    pub(crate) is_hidden: bool,
    pub(crate) advice: Option<Pose>,
    pub(crate) caption: Option<Caption>,
    pub(crate) faults: Option<u32>,
    pub(crate) best: Option<&'a Summary>,
    pub(crate) now: u64,
    pub(crate) result: Option<ResultView>,
}

impl<'a> Arena<'a> {
    pub(crate) fn view(self) -> impl Widget + 'a {
        Adaptive::new(move |room, measures: &Measures| match self.game.rival() {
            Some(rival) => self.versus(rival, room, measures),
            None if self.wants_whole_width(room, measures) => self.with_strip_below(measures),
            None => self.with_sides(room, measures),
        })
    }

    fn own_well(&self) -> BoardFrame<impl Fn(Grid, Rect, &mut Canvas) + use<'a>> {
        self.well.view(self.game, self.game.player(), self.advice, self.is_hidden, self.now)
    }

    fn wants_whole_width(&self, room: Extent, measures: &Measures) -> bool {
        let beside = self.own_well().fitting_size(between_sides(room, measures), measures);
        let above = Extent { rows: room.rows - strip_height(measures), ..room };
        beside < 1.0 && self.own_well().fitting_size(above, measures) > beside * WORTH_MOVING
    }

    /// The panels are as high as the well, but have the room that they need however low that is.
    fn height(&self, well: Extent, room: Extent, measures: &Measures) -> f32 {
        let rules = self.game.player().rules();
        let figures = if rules.hold || rules.previews > 1 { 11.0 } else { 7.0 };
        well.rows.max(figures * figure_height(measures)).min(room.rows)
    }

    fn with_sides(&self, room: Extent, measures: &Measures) -> Element<'a> {
        let middle = self.own_well();
        let height =
            self.height(middle.measure(between_sides(room, measures), measures), room, measures);
        let left =
            self.left_side(SIDE_WIDTH, measures).width(WORDS_WIDTH).placed(Place::End, Place::Fill);
        let right = match &self.result {
            Some(result) => result.card().boxed(),
            None => self.right_side().width(SIDE_WIDTH).placed(Place::Start, Place::Fill).boxed(),
        };
        Flanked { left, middle, right, least_side: SIDE_WIDTH }
            .height(height)
            .placed(Place::Fill, Place::Middle)
            .boxed()
    }

    fn versus(&self, rival: &'a Player, room: Extent, measures: &Measures) -> Element<'a> {
        let (left, between) = if room.columns < 96.0 { (11.0, 22.0) } else { (SIDE_WIDTH, 26.0) };
        let name = rival_level(self.game.config().rival).map_or("Rival", |level| level.name);
        let middle = if let Some(result) = &self.result {
            result.card().boxed()
        } else {
            let theirs = self.previews(name, rival).placed(Place::Fill, Place::Start);
            row(Space::Tight).growing(self.right_side()).growing(theirs).boxed()
        };
        let gaps = 3.0 * measures.space(Space::Normal).columns;
        let for_a_well = Extent { columns: (room.columns - left - between - gaps) / 2.0, ..room };
        let well = self.own_well().measure(for_a_well, measures);
        row(Space::Normal)
            .fixed(self.left_side(left, measures).width(left))
            .fixed(self.own_well().width(well.columns))
            .fixed(middle.width(between))
            .fixed(
                self.rival_well
                    .view(self.game, rival, None, self.is_hidden, self.now)
                    .width(well.columns),
            )
            .height(self.height(well, room, measures))
            .centred()
            .boxed()
    }

    fn with_strip_below(&self, measures: &Measures) -> Element<'a> {
        let player = self.game.player();
        let strip = if let Some(result) = &self.result {
            result.band().boxed()
        } else {
            let counters = panels::counters(self.game, self.faults);
            let next = player.previews().next().map(|next| (!self.is_hidden).then_some(next));
            row(Space::Normal)
                .all(self.hold().map(|hold| hold.width(12.0)))
                .growing(Card::new(row(Space::None).sharing(counters.iter().map(Counter::plain))))
                .all(next.map(|next| panels::pieces("Next", vec![next], false).width(12.0)))
                .boxed()
        };
        let height = strip_height(measures) - measures.space(Space::Tight).rows;
        column(Space::Tight)
            .shrinking(self.own_well())
            .fixed(strip.width(STRIP_WIDTH).height(height).placed(Place::Middle, Place::Fill))
            .placed(Place::Fill, Place::Middle)
            .boxed()
    }

    /// Hold at the top and the counters at the bottom, on cards `width` wide, and words between them.
    fn left_side(&self, width: f32, measures: &Measures) -> impl Widget + use<'a> {
        let counters = panels::counters(self.game, self.faults);
        let (first, others) = counters.split_at(1);
        let counters = column(Space::Tight)
            .all(first.iter().map(Counter::with_progress))
            .optional(others.iter().map(Counter::with_progress));
        column(Space::Normal)
            .all(self.hold().map(|hold| hold.width(width).placed(Place::End, Place::Fill)))
            .growing(self.words())
            .shrinking(Card::new(counters).width(width).placed(Place::End, Place::Fill))
            .reserving(WORDS_LINES * measures.line_height(Style::Body))
    }

    /// The name of the last clear, and under it what the coach has to say.
    fn words(&self) -> impl Widget + use<'a> {
        let (game, well, caption) = (self.game, self.well, self.caption.clone());
        // Whether the well scrolls is only known once it has been drawn.
        Adaptive::new(move |_, _: &Measures| {
            let caption = caption.clone().or_else(|| well.whereabouts(game.player()));
            let callout = panels::recent_callout(game).into_iter();
            column(Space::None)
                .optional(callout.map(|line| text([line]).align(Align::Right)))
                .all(caption.map(|caption| paragraph([caption.0]).align(Align::Right)))
        })
    }

    fn right_side(&self) -> impl Widget + use<'a> {
        let gap = self.best.and_then(|best| panels::gap_to_best(self.game, best));
        column(Space::Normal)
            .shrinking(self.previews("Next", self.game.player()))
            .all(gap.map(|gap| Card::new(gap.plain())))
    }

    fn hold(&self) -> Option<impl Widget + use<>> {
        let player = self.game.player();
        let held = if self.is_hidden { None } else { player.held() };
        player.rules().hold.then(|| panels::pieces("Hold", vec![held], !player.can_hold()))
    }

    fn previews(&self, title: &'static str, player: &Player) -> Option<impl Widget + use<>> {
        let previews: Vec<_> =
            player.previews().map(|piece| (!self.is_hidden).then_some(piece)).collect();
        (!previews.is_empty()).then(|| panels::pieces(title, previews, false))
    }
}

fn between_sides(room: Extent, measures: &Measures) -> Extent {
    room.without_border(Extent {
        columns: SIDE_WIDTH + measures.space(Space::Normal).columns,
        rows: 0.0,
    })
}

fn figure_height(measures: &Measures) -> f32 {
    figure("", "", Role::Text).measure(measures.viewport.extent, measures).rows
}

/// With the gap above it.
fn strip_height(measures: &Measures) -> f32 {
    let frame = Card::new(empty()).measure(measures.viewport.extent, measures).rows;
    frame + figure_height(measures) + measures.space(Space::Tight).rows
}
