//! A menu whose rows have columns.

use super::{Canvas, Menu, label};
use crate::scene::{Align, Node, Rect, Span, Text};

/// Draws `count` rows under headings, on a card at the top of `room`. A column is a heading and a
/// width; the first takes what the others leave, and they stand to the right.
pub(crate) fn draw_columns<const COLUMNS: usize>(
    canvas: &mut Canvas,
    menu: &mut Menu,
    mut room: Rect,
    columns: &[(&str, f32); COLUMNS],
    count: usize,
    row: impl Fn(usize) -> [Span; COLUMNS],
) {
    let place = |mut room: Rect, spans: [Span; COLUMNS]| {
        let cells = spans.into_iter().zip(columns).enumerate().rev().map(
            |(column, (span, &(_, width)))| {
                let (rect, align) = if column == 0 {
                    (room, Align::Left)
                } else {
                    (room.cut_right(width), Align::Right)
                };
                Text { rect, spans: vec![span], align }
            },
        );
        cells.collect::<Vec<Text>>()
    };
    let card = room.cut_top(Menu::card_height(canvas, count + 1));
    let mut inside = canvas.card(card, "");
    let headings = Menu::text_room(inside.cut_top(Menu::height(canvas, 1)));
    for heading in place(headings, columns.map(|(heading, _)| label(heading))) {
        canvas.add(Node::Text(heading));
    }
    menu.draw_rows(canvas, inside, count, |_, index, room| place(room, row(index)));
}
