//! Where the counters, the board, the coach's words and the result go.

use game_core::mines::{Mines, Size};
use game_core::{Game, Outcome};

use super::board::{Board, Overlay};
use crate::app::{Audience, Caption, ResultView};
use crate::scene::{Align, Extent, Mood, Role, Span, Style, Tile, Touch};
use crate::ui::{
    Adaptive, Button, Canvas, Card, Flanked, Measures, Place, Space, Target, TileIcon, Widget,
    WidgetExt, column, dim, empty, paragraph, row, text,
};

/// A verdict fits on one line of this width.
const BAND_WIDTH: f32 = 78.0;
const COUNTER_WIDTH: f32 = 12.0;
/// A result's card shows its first figures in this many lines.
const LEAST_CARD_LINES: f32 = 12.0;

pub(in crate::games::mines) fn preferred_extent(size: Size) -> Extent {
    let (columns, rows) = (f32::from(size.width()), f32::from(size.height()));
    let tile = (30.0 / rows).min(66.0 / columns).clamp(1.0, if rows < 12.0 { 2.1 } else { 1.6 });
    Extent {
        columns: (columns * 2.0 * tile + 6.0).clamp(80.0, 150.0),
        rows: (rows * tile + 13.4).clamp(26.0, 46.0),
    }
}

/// The band under the board is always as high as a result needs, so that the board stays still at the end.
pub(in crate::games::mines) fn view<'a>(
    board: &'a Board,
    game: &'a Mines,
    overlay: Overlay<'a>,
    audience: Audience,
    result: Option<ResultView>,
    caption: Option<Caption>,
) -> impl Widget {
    Adaptive::new(move |room, measures: &Measures| {
        let line = measures.line_height(Style::Body);
        let caption_lines = if room.columns < BAND_WIDTH - 2.0 { 2.0 } else { 1.0 };
        let band_height = match audience {
            Audience::Player => (2.0 + caption_lines) * line,
            Audience::Watcher => (caption_lines + 1.0) * line,
        };
        let middle = column(Space::Tight)
            .fixed(counters(game, audience))
            .shrinking(board.view(game, overlay).placed(Place::Middle, Place::Fill));
        let above_band = room.rows - band_height - measures.space(Space::Tight).rows;
        let size = middle.measure(Extent { rows: above_band, ..room }, measures);
        let side = (room.columns - size.columns) / 2.0 - measures.space(Space::Normal).columns;
        let fits_beside = side >= 24.0 && size.rows >= LEAST_CARD_LINES * line;
        let (beside, under) =
            if fits_beside { (result.as_ref(), None) } else { (None, result.as_ref()) };

        let align = if under.is_some() { Align::Left } else { Align::Centre };
        let caption = caption.clone();
        // Which part of the board is shown is only known once that has been drawn.
        let words = Adaptive::new(move |_, _: &Measures| {
            let words =
                caption.clone().map(|caption| caption.0).or_else(|| board.shown_part().map(dim));
            paragraph(words).align(align)
        });
        let band =
            column(Space::None).all(under.map(|it| it.band().height(2.0 * line))).growing(words);
        let band = band.width(size.columns.max(BAND_WIDTH)).height(band_height);
        let top =
            Flanked { left: empty(), middle, right: beside.map(ResultView::card), least_side: 0.0 };
        column(Space::Tight)
            .fixed(top.height(size.rows))
            .fixed(band.placed(Place::Middle, Place::Fill))
            .placed(Place::Fill, Place::Middle)
    })
}

fn counters(game: &Mines, audience: Audience) -> impl Widget {
    let figure = |text: String| Span::new(text, Role::Text, Style::Figure);
    let mines = row(Space::Tight)
        .fixed(TileIcon(|_: &Canvas| Tile::Pennant))
        .growing(text([figure(game.mines_left().to_string())]));
    let seconds = figure(format!("{}.{}", game.timer() / 1000, game.timer() / 100 % 10));
    let timer = text([seconds, dim(" s")]).align(Align::Right);
    let face = TileIcon(|canvas: &Canvas| Tile::Face(mood(game, canvas.touch(Target::Restart))));
    let face = match audience {
        Audience::Player => Button { target: Target::Restart, child: face }.boxed(),
        Audience::Watcher => face.boxed(),
    };
    row(Space::None)
        .fixed(Card::plate(mines).width(COUNTER_WIDTH))
        .growing(face.centred())
        .fixed(Card::plate(timer).width(COUNTER_WIDTH))
}

fn mood(game: &Mines, touch: Touch) -> Mood {
    match game.outcome() {
        _ if touch == Touch::Pressed || game.is_pressing() => Mood::Pressing,
        Some(Outcome::Won) => Mood::Won,
        Some(Outcome::Lost) => Mood::Lost,
        None => Mood::Calm,
    }
}
