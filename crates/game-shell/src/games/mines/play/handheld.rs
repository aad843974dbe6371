//! Where the board and the words go on a phone. The board has the screen; a result goes on below it.

use super::layout::Surroundings;
use super::message_view;
use crate::scene::Extent;
use crate::ui::{Element, Measures, Place, Space, Widget, WidgetExt, column, empty, row};

/// The rows that stay in sight under the board of an upright phone.
const BAND: f32 = 7.0;
/// Where the words are the point of the screen.
const WIDE_BAND: f32 = 10.5;
const LEAST_SIDE: f32 = 24.0;
const WIDEST_SIDE: f32 = 44.0;
const PANEL_ROWS: f32 = 31.0;

pub(super) fn arrange<'a>(
    around: &'a Surroundings,
    room: Extent,
    measures: &Measures,
) -> Element<'a> {
    let board = around.board.view(&around.picture);
    let gap = measures.space(Space::Tight);
    if measures.is_sideways() {
        let offer = Extent { columns: room.columns - LEAST_SIDE - gap.columns, ..room };
        let frame = board.measure(offer, measures);
        // In play, more of a board that is cut is worth more than the counters.
        let is_cut = board.measure(room, measures).columns > room.columns - LEAST_SIDE / 2.0;
        if is_cut && around.is_in_play && around.message.is_none() {
            return board.height(room.rows).placed(Place::Start, Place::Start).boxed();
        }
        let side = (room.columns - frame.columns - gap.columns).min(WIDEST_SIDE);
        return row(Space::Tight)
            .fixed(board.sized(frame.columns, room.rows).placed(Place::Start, Place::Start))
            .fixed(words(around, room.rows).width(side))
            .placed(Place::Middle, Place::Fill)
            .boxed();
    }
    let band = if around.is_exercise || around.needs_side { WIDE_BAND } else { BAND };
    let frame = board.measure(Extent { rows: room.rows - band - gap.rows, ..room }, measures);
    // A small board stands where the eyes are, with room left for the words.
    let above = ((room.rows - frame.rows - 2.0 * band) / 2.0).max(0.0);
    column(Space::None)
        .fixed(empty().height(above))
        .fixed(board.height(frame.rows))
        .fixed(empty().height(gap.rows))
        .fixed(words(around, room.rows - above - frame.rows - gap.rows))
        .boxed()
}

/// `in_sight` is the rows that they have without scrolling, which a game in play keeps to.
fn words<'a>(around: &'a Surroundings, in_sight: f32) -> impl Widget + use<'a> {
    let mut message = around.message.clone();
    // The page's own buttons do the same, except in a lesson or a hint.
    if let Some(message) = &mut message
        && message.pages.is_none()
        && !around.is_in_play
    {
        message.actions.clear();
    }
    let message = message.map(message_view::latest);
    let lines = column(Space::Tight);
    match &around.result {
        Some(result) => {
            let note = around.result_note.as_ref().map(|note| (note.card)());
            lines.all(message).fixed(result.whole()).all(note).boxed()
        }
        None if around.is_in_play && message.is_some() => lines.all(message).boxed(),
        None if around.is_in_play => lines.fixed((around.panel)().no_higher_than(in_sight)).boxed(),
        None => lines.all(message).fixed((around.panel)().no_higher_than(PANEL_ROWS)).boxed(),
    }
}
