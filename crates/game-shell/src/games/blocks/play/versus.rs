//! Two wells, side by side.

use game_core::blocks::Blocks;

use super::counters;
use super::seat::{SIDE_WIDTH, Seat, figures, panels_height};
use super::well::{OWN_COLOUR, RIVAL_COLOUR};
use crate::app::ResultView;
use crate::games::blocks::settings::rival_level;
use crate::games::blocks::{matches, people};
use crate::scene::{Align, Extent, Role, Span, Style};
use crate::ui::{
    Bar, Element, FirstFit, Measures, Place, Space, Widget, WidgetExt, column, empty, row, small,
    text, title,
};

/// From this many columns on, the cards have their full width.
const ROOMY: f32 = 110.0;
const NARROW_SIDE: f32 = 11.0;
/// In a window this narrow, the cards shrink further so that the wells stay the largest things.
const CRAMPED: f32 = 90.0;
const CRAMPED_SIDE: f32 = 8.5;
/// The widest gap between the two players, across which attacks fly.
const WIDEST_GAP: f32 = 12.0;
/// Between the wells, a result needs this many columns. With fewer it takes the rival's side too.
const RESULT_WIDTH: f32 = 36.0;

/// The lines for callouts, under a queue that shares their column.
const WORDS_UNDER_QUEUE: f32 = 2.0;

/// The room for the marks of one side's rounds, and for each of them.
const PIPS_WIDTH: f32 = 9.0;
const WIDEST_PIP: f32 = 2.4;

/// The room of each part, from left to right.
struct Plan {
    side: f32,
    well: Extent,
    queue: f32,
    /// The player's queue, the gap and the rival's side.
    middle: f32,
    has_rivals_queue: bool,
    /// The whole width.
    total: f32,
    /// The rows above the wells for the names and the clock. A terminal has none to spare.
    heading: f32,
}

impl Plan {
    fn new(own: &Seat, room: Extent, measures: &Measures) -> Self {
        let gap = measures.space(Space::Normal).columns;
        let side = match room.columns {
            ..CRAMPED if !measures.is_coarse() => CRAMPED_SIDE,
            ..ROOMY => NARROW_SIDE,
            _ => SIDE_WIDTH,
        };
        let queue = side - 1.0;
        let heading = match (measures.is_coarse(), matches::is_match(own.game.config())) {
            (true, _) => 0.0,
            (false, false) => measures.line_height(Style::Callout),
            (false, true) => {
                measures.line_height(Style::Callout) + measures.line_height(Style::Body)
            }
        };
        let around = 2.0 * side + queue + 4.0 * gap;
        // A second player needs their queue, so wells that can shrink make room for it.
        let needs_both = people::is_at_one_keyboard(own.game.config()) && !measures.is_coarse();
        let kept = if needs_both { gap + queue + measures.space(Space::Hair).columns } else { 0.0 };
        let columns = (room.columns - around - kept) / 2.0;
        let offer = Extent { columns, rows: room.rows - heading };
        let well = own.well().measure(offer, measures);
        let mut total = around + 2.0 * well.columns;
        let has_rivals_queue = total + gap + queue <= room.columns;
        if has_rivals_queue {
            total += gap + queue;
        }
        let spare = (room.columns - total).clamp(0.0, WIDEST_GAP).floor();
        let middle = queue + gap + side + spare;
        Self { side, well, queue, middle, has_rivals_queue, total: total + spare, heading }
    }
}

pub(super) fn view<'a>(
    own: &Seat<'a>,
    rival: &Seat<'a>,
    result: Option<&ResultView>,
    room: Extent,
    measures: &Measures,
) -> Element<'a> {
    let plan = Plan::new(own, room, measures);
    if people::is_at_one_keyboard(own.game.config()) && !plan.has_rivals_queue && result.is_none() {
        return narrow_for_two(own, rival, &plan, measures)
            .height(panels_height(plan.well, room.rows, measures))
            .centred()
            .boxed();
    }
    let players = row(Space::Normal)
        .fixed(side(own, &plan, measures))
        .fixed(own.well().width(plan.well.columns));
    let players = match result {
        Some(result) if plan.middle < RESULT_WIDTH => players.growing(result.card()),
        _ => {
            let middle = match result {
                Some(result) => result.card().boxed(),
                None => between(own, rival, &plan, measures).boxed(),
            };
            let queue = if plan.has_rivals_queue { rival.previews(usize::MAX) } else { None };
            players
                .fixed(middle.width(plan.middle))
                .fixed(rival.well().width(plan.well.columns))
                .all(queue.map(|it| it.width(plan.queue).placed(Place::Fill, Place::Start)))
        }
    };
    let before_middle = plan.side + plan.well.columns + 2.0 * measures.space(Space::Normal).columns;
    let names = (result.is_none() && plan.heading > 0.0).then(|| heading(own.game));
    // New pieces show over the middle of each well, so the names may reach over its edge alone.
    let overhang = plan.well.columns / 5.0;
    let top = row(Space::None)
        .fixed(empty().width(before_middle - overhang))
        .fixed(names.width(plan.middle + 2.0 * overhang));
    column(Space::None)
        .fixed(top.height(plan.heading))
        .fixed(players.height(panels_height(plan.well, room.rows - plan.heading, measures)))
        .width(plan.total)
        .centred()
        .boxed()
}

/// Two at one keyboard, with no room for two queues beside the wells. Each stands under its hold.
fn narrow_for_two<'a>(
    own: &Seat<'a>,
    rival: &Seat<'a>,
    plan: &Plan,
    measures: &Measures,
) -> impl Widget + use<'a> {
    let player = |seat: &Seat<'a>| {
        let side = column(Space::Normal)
            .all(seat.hold())
            .shrinking(seat.previews(usize::MAX))
            .growing(seat.words())
            .fixed(name_and_rounds(seat))
            .reserving(WORDS_UNDER_QUEUE * measures.line_height(Style::Body));
        row(Space::Normal).fixed(side.width(plan.side)).fixed(seat.well().width(plan.well.columns))
    };
    let clock = counters::time(own.game).plain(Align::Centre).placed(Place::Fill, Place::End);
    row(Space::Normal).fixed(player(own)).fixed(clock.width(plan.queue)).fixed(player(rival))
}

fn between<'a>(
    own: &Seat<'a>,
    rival: &Seat<'a>,
    plan: &Plan,
    measures: &Measures,
) -> impl Widget + use<'a> {
    let clock = (plan.heading == 0.0).then(|| counters::time(own.game).plain(Align::Left));
    let queue = column(Space::None).shrinking(own.previews(usize::MAX)).growing(empty()).all(clock);
    row(Space::None)
        .fixed(queue.width(plan.queue))
        .growing(empty())
        .fixed(side(rival, plan, measures))
}

/// A long name is cut, and never the rounds that it has won.
fn name_and_rounds(seat: &Seat) -> impl Widget + use<> {
    let (won, lost) = matches::score(seat.game);
    let (name, rounds, role) = if seat.is_rival() {
        (rivals_name(seat.game), lost, RIVAL_COLOUR)
    } else {
        (own_name(seat.game), won, OWN_COLOUR)
    };
    let is_match = matches::is_match(seat.game.config());
    let colon = if name.ends_with(|sign: char| sign.is_ascii_digit()) { ":" } else { "" };
    let name = if is_match { format!("{name}{colon}") } else { name.to_owned() };
    row(Space::Tight)
        .growing(text([title(name, role)]).align(Align::Right))
        .all(is_match.then(|| text([title(rounds.to_string(), role)])))
}

fn side<'a>(seat: &Seat<'a>, plan: &Plan, measures: &Measures) -> impl Widget + use<'a> {
    let name = (plan.heading == 0.0).then(|| name_and_rounds(seat));
    let counters = counters::of_player(seat.game, seat.player, seat.figures);
    let figures = column(Space::None).all(name).shrinking(figures(counters, Align::Right));
    seat.side(figures, plan.side, measures).width(plan.side)
}

/// The names, with the clock between them. In a match the score is there, over the clock.
fn heading(game: &Blocks) -> impl Widget + use<> {
    let named = |name: &str| text([title(name, RIVAL_COLOUR)]).boxed();
    let name = rivals_name(game);
    let is_bot = rival_level(game.config().rival).is_some();
    let in_full = if is_bot { format!("{name} bot") } else { name.to_owned() };
    let is_match = matches::is_match(game.config());
    let (won, lost) = matches::score(game);
    let clock = counters::clock(game);
    let middle = if is_match { format!("{won} : {lost}") } else { clock.clone() };
    let names = row(Space::Wide)
        .growing(text([title(own_name(game), OWN_COLOUR)]).align(Align::Right))
        .fixed(text([Span::new(middle, Role::Text, Style::Counter)]))
        .growing(FirstFit([named(&in_full), named(name)]));
    let first_to = game.config().round.first_to;
    let rounds = is_match.then(|| {
        row(Space::Wide)
            .growing(pips(won, first_to, OWN_COLOUR).placed(Place::End, Place::Middle))
            .fixed(text([small(clock)]))
            .growing(pips(lost, first_to, RIVAL_COLOUR).placed(Place::Start, Place::Middle))
    });
    column(Space::None).fixed(names).all(rounds).placed(Place::Fill, Place::Start)
}

/// A short bar for each round that wins the match, full for those that have been won.
fn pips(won: u8, first_to: u8, role: Role) -> impl Widget {
    let width = (PIPS_WIDTH / f32::from(first_to)).min(WIDEST_PIP);
    let pip = |round| Bar::new(f32::from(u8::from(round < won)), role).width(width);
    row(Space::Hair).optional((0..first_to).map(pip))
}

fn own_name(game: &Blocks) -> &'static str {
    if people::is_at_one_keyboard(game.config()) { people::LEFT_PLAYER } else { "You" }
}

fn rivals_name(game: &Blocks) -> &str {
    match &game.config().friend {
        Some(friend) => friend.name.as_str(),
        None => rival_level(game.config().rival).map_or("Guest", |level| level.name),
    }
}
