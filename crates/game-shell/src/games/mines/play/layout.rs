//! Where the board, the coach's words and the figures go. It depends on the room and the size of the
//! board alone, so that the board never moves between play, result and restart.

use game_core::mines::Size;

use super::board::{Board, Picture};
use super::message_view;
use crate::app::ResultView;
use crate::games::mines::coach::Message;
use crate::scene::{Extent, Icon, Role, Style};
use crate::ui::{Adaptive, Card, Element, Measures, Place, Space, Widget, WidgetExt, column, row};

/// A side that is this wide takes the coach's words too.
const WIDE_SIDE: f32 = 36.0;
const WIDEST_SIDE: f32 = 46.0;
const NARROW_SIDE: f32 = 17.0;
const WIDEST_NARROW_SIDE: f32 = 26.0;
/// A wide side is worth tiles that are this much smaller.
const WORTH_SHRINKING_TO: f32 = 0.88;
const LEAST_SIDE_ROWS: f32 = 24.0;
/// In a window, a side that takes the coach's words too needs this many.
const WIDE_SIDE_ROWS: f32 = 34.0;
const EXERCISE_PROOF_ROWS: f32 = 19.0;
const LEAST_BAND_WIDTH: f32 = 60.0;

pub(in crate::games::mines) fn preferred_extent(size: Size) -> Extent {
    let (columns, rows) = (f32::from(size.width()), f32::from(size.height()));
    let tile = (30.0 / rows).min(56.0 / columns).clamp(1.0, if rows < 12.0 { 2.4 } else { 1.5 });
    let (beside, under) = if columns > 1.3 * rows { (26.0, 11.8) } else { (45.0, 6.2) };
    Extent {
        columns: (columns * 2.0 * tile + beside).clamp(80.0, 150.0),
        rows: (rows * tile + under).clamp(26.0, 46.0),
    }
}

/// What is shown of a board, and around it.
pub(in crate::games::mines) struct Surroundings<'a> {
    pub(crate) board: &'a Board,
    pub(crate) picture: Picture<'a>,
    pub(crate) message: Option<Message>,
    pub(crate) result: Option<ResultView>,
    pub(crate) result_note: Option<ResultNote<'a>>,
    /// What stands beside the board until there is a result.
    pub(crate) panel: Box<dyn Fn() -> Element<'a> + 'a>,
    /// An exercise leads with its words, and its small board stands in a large frame.
    pub(crate) is_exercise: bool,
    /// Whether the panel is of no use unless it is wide.
    pub(crate) needs_side: bool,
    /// Whether a tap would make a move, so that a phone's page must not scroll under it.
    pub(crate) is_in_play: bool,
}

/// What follows a result where the coach has nothing to say: in the band as words, or else as a card.
pub(in crate::games::mines) struct ResultNote<'a> {
    pub(crate) message: Message,
    pub(crate) card: Box<dyn Fn() -> Element<'a> + 'a>,
}

/// The room that is kept beside the board and under it. Either may be none.
#[derive(Clone, Copy)]
struct Reserved {
    side: f32,
    band: f32,
}

impl Reserved {
    fn choose(board: &Board, room: Extent, needs_side: bool, measures: &Measures) -> Self {
        let least_tile = measures.board_tile(0.0, true);
        // In a terminal, the band gives up a row where that keeps the board whole.
        let spare = room.rows - f32::from(board.size().height()) - 2.0;
        let band = match measures.is_coarse() {
            true if (3.0..4.0).contains(&spare) => 3.0,
            true => 4.0,
            false => 4.8,
        };
        let [wide, narrow, none] = [(WIDE_SIDE, 0.0), (NARROW_SIDE, band), (0.0, band)]
            .map(|(side, band)| Self { side, band });
        let tile = |it: Self| board.fitting_tile(it.rest(room, measures), measures);
        let fits = |it| tile(it) >= least_tile;
        let shown = |it| measures.board_tile(tile(it).min(Board::LARGEST_TILE), true);
        if fits(wide) && shown(wide) >= WORTH_SHRINKING_TO * shown(narrow) {
            wide
        } else if fits(narrow) || needs_side || (!fits(none) && room.columns >= LEAST_BAND_WIDTH) {
            narrow
        } else {
            none
        }
    }

    /// What is left for the board.
    fn rest(self, room: Extent, measures: &Measures) -> Extent {
        let gap = measures.space(Space::Normal);
        let taken = |length: f32, gap: f32| if length > 0.0 { length + gap } else { 0.0 };
        Extent {
            columns: (room.columns - taken(self.side, gap.columns)).max(0.0),
            rows: (room.rows - taken(self.band, gap.rows)).max(0.0),
        }
    }
}

impl<'a> Surroundings<'a> {
    /// A board with only a panel beside it.
    pub(crate) fn new(
        board: &'a Board,
        picture: Picture<'a>,
        panel: impl Fn() -> Element<'a> + 'a,
    ) -> Self {
        Self {
            board,
            picture,
            message: None,
            result: None,
            result_note: None,
            panel: Box::new(panel),
            is_exercise: false,
            needs_side: false,
            is_in_play: false,
        }
    }

    pub(super) fn arrange(&self, room: Extent, measures: &Measures) -> impl Widget {
        let reserved = Reserved::choose(self.board, room, self.needs_side, measures);
        let rest = reserved.rest(room, measures);
        let board = self.board.view(&self.picture);
        let mut frame = board.measure(rest, measures);
        let gap = measures.space(Space::Normal).columns;
        let has_band = reserved.band > 0.0;
        let widest = if has_band { WIDEST_NARROW_SIDE } else { WIDEST_SIDE };
        let has_side = reserved.side > 0.0;
        let side_rows = if !has_side || (has_band && frame.rows >= LEAST_SIDE_ROWS / 2.0) {
            0.0
        } else if has_band || measures.is_coarse() {
            LEAST_SIDE_ROWS
        } else {
            WIDE_SIDE_ROWS
        };
        let height = frame.rows.max(side_rows.min(rest.rows));
        let is_framed = self.is_exercise && !has_band && !measures.is_coarse();
        if is_framed {
            frame =
                Extent { columns: frame.columns.max(rest.columns.min(2.0 * height)), rows: height };
        }
        let side = has_side.then(|| (room.columns - frame.columns - gap).min(widest));
        let width = frame.columns + side.map_or(0.0, |side| side + gap);
        let width = if has_band { width.max(LEAST_BAND_WIDTH).min(room.columns) } else { width };

        // Which part of the board is shown is only known once that has been drawn.
        let beside = Adaptive::new(move |_, measures: &Measures| self.side(has_band, measures));
        let down = if self.is_exercise { Place::Start } else { Place::Middle };
        let board = if is_framed { Card::new(board).snug().boxed() } else { board.boxed() };
        let top = row(Space::Normal)
            .fixed(board.sized(frame.columns, frame.rows).placed(Place::Start, down))
            .all(side.map(|side| beside.width(side)));
        let band =
            has_band.then(|| self.band(side.is_some(), width, measures).height(reserved.band));
        column(Space::Normal)
            .fixed(top.height(height).placed(Place::Middle, Place::Fill))
            .all(band)
            .width(width)
            .centred()
    }

    fn side(&self, has_band: bool, measures: &Measures) -> Element<'_> {
        let message = if has_band { None } else { self.message.clone() };
        let is_lesson = message.as_ref().is_some_and(|message| message.pages.is_some());
        let has_buttons =
            has_band || self.message.as_ref().is_some_and(|it| !it.actions.is_empty());
        let message = message.map(|it| message_view::card(it, self.is_exercise, measures));
        if is_lesson && self.is_exercise && !measures.is_coarse() {
            let proof = message.height(EXERCISE_PROOF_ROWS);
            return column(Space::Normal).shrinking(proof).growing((self.panel)()).boxed();
        }
        if is_lesson {
            return message.boxed();
        }
        // A terminal needs its rows for a result, or for a panel that is the point of the screen.
        let has_map = !measures.is_coarse() || (self.result.is_none() && !self.needs_side);
        let map = if has_map { self.board.minimap(&self.picture) } else { None };
        let side = column(Space::Normal).all(map);
        match &self.result {
            Some(result) if has_buttons => {
                side.all(message).growing(result.without_buttons().card()).boxed()
            }
            Some(result) => {
                let result_note = self.result_note.as_ref().filter(|_| message.is_none());
                side.all(message)
                    .growing(result.card())
                    .all(result_note.map(|it| (it.card)()))
                    .boxed()
            }
            None if self.is_exercise => side.all(message).growing((self.panel)()).boxed(),
            None => side.growing((self.panel)()).all(message).boxed(),
        }
    }

    fn band(&self, has_side: bool, width: f32, measures: &Measures) -> Element<'static> {
        let message = self.message.as_ref();
        let is_lesson = message.is_some_and(|message| message.pages.is_some());
        let result_note = self.result_note.as_ref().map(|result_note| &result_note.message);
        match &self.result {
            Some(result) if !has_side && !is_lesson => {
                let figures = result.band().height(2.0 * measures.line_height(Style::Body));
                let words = message.or(result_note).map(message_view::line);
                column(Space::None).fixed(figures).growing(words).boxed()
            }
            Some(result) if message.is_none() && !measures.is_coarse() => {
                let text = "The review shows each guess that you made, and what it risked.";
                let next = result_note.cloned().unwrap_or_else(|| {
                    Message::plain(Icon::Restart, Role::Accent, "What next?", text)
                });
                message_view::band(&next.offering(result.actions()), width, measures)
            }
            _ => message.or(result_note).map(|it| message_view::band(it, width, measures)).boxed(),
        }
    }
}
