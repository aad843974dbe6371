//! Where the wells and the panels go on a phone. The counters are on its first line.

use super::seat::Seat;
use crate::app::ResultView;
use crate::scene::Extent;
use crate::ui::{Element, Measures, Place, Space, Widget, WidgetExt, column, empty, row};

const SIDE: f32 = 9.0;
const WIDEST_SIDE: f32 = 15.0;
const LEAST_RESULT: f32 = 37.0;
const RESULT_WIDTH: f32 = 46.0;
/// New pieces show above the well, where a phone has its first lines.
const HEADROOM: f32 = 1.5;
/// The share of the side's height that the rival's well may take.
const RIVALS_SHARE: f32 = 0.36;
/// The rows that the queue leaves for the name of a clear.
const WORDS_ROWS: f32 = 2.0;

pub(super) fn view<'a>(
    own: &Seat<'a>,
    rival: Option<&Seat<'a>>,
    result: Option<&ResultView>,
    room: Extent,
    measures: &Measures,
) -> Element<'a> {
    let Some(result) = result else {
        return wells(own, rival, room, measures).height(room.rows).boxed();
    };
    let result = result.whole().width(RESULT_WIDTH);
    if measures.is_sideways() {
        let well =
            own.well().no_wider_than(room.columns - LEAST_RESULT).height(room.rows - HEADROOM);
        let well = column(Space::None).fixed(empty().height(HEADROOM)).fixed(well);
        return row(Space::Tight)
            .fixed(well)
            .shrinking(result)
            .placed(Place::Middle, Place::Start)
            .boxed();
    }
    // A stack that has topped out reaches above its well.
    column(Space::None)
        .fixed(result.placed(Place::Middle, Place::Start))
        .fixed(empty().height(2.0 * HEADROOM))
        .fixed(wells(own, rival, room, measures).height(room.rows))
        .boxed()
}

fn wells<'a>(
    own: &Seat<'a>,
    rival: Option<&Seat<'a>>,
    room: Extent,
    measures: &Measures,
) -> Element<'a> {
    let gap = measures.space(Space::Tight).columns;
    let (columns, rows) = own.well().sides;
    if columns > rows {
        let words = own.words_in_line().height(measures.finger().rows);
        return column(Space::Tight)
            .fixed(words)
            .shrinking(own.well())
            .placed(Place::Fill, Place::End)
            .boxed();
    }
    // The garbage that is coming shows at the left of the well.
    let meter = if rival.is_some() { gap } else { 0.0 };
    let room = Extent { columns: room.columns - meter - gap, ..room };
    let sides = if measures.is_sideways() { 2.0 } else { 1.0 };
    let offer = Extent { columns: room.columns - sides * (SIDE + gap), rows: room.rows - HEADROOM };
    let well = own.well().measure(offer, measures);
    let side = ((room.columns - well.columns) / sides - gap).min(WIDEST_SIDE);
    let previews = if rival.is_some() { 3 } else { usize::MAX };
    let rival = rival.map(|rival| rival.well().no_higher_than(room.rows * RIVALS_SHARE));
    let card = |card: Option<Element<'a>>| card.width(SIDE).placed(Place::Start, Place::Start);
    let hold = card(own.hold().map(WidgetExt::boxed));
    let next = card(own.previews(previews).map(WidgetExt::boxed));

    let line = row(Space::Tight);
    let own_well = own.well().sized(well.columns, well.rows).placed(Place::Start, Place::End);
    let line = if measures.is_sideways() {
        let left =
            column(Space::Tight).fixed(hold.placed(Place::End, Place::Start)).growing(own.words());
        let right = column(Space::Tight).shrinking(next).all(rival);
        line.fixed(left.width(side)).fixed(own_well).fixed(right.width(side))
    } else {
        let right =
            column(Space::Tight).fixed(hold).shrinking(next).growing(own.words()).all(rival);
        line.fixed(empty().width(meter))
            .fixed(own_well)
            .fixed(right.reserving(WORDS_ROWS).width(side))
    };
    line.placed(Place::Middle, Place::Fill).boxed()
}
