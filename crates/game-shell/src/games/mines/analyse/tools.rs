//! The buttons with which a mouse edits a position.

use game_core::mines::Spec;

use super::keys::{Command, KEYS};
use crate::scene::{Align, Extent, Role};
use crate::settings::Settings;
use crate::ui::{
    Card, Element, Measures, Responsive, Space, Target, WidgetExt, chip, column, dim, row, strong,
    text,
};

/// What a click can paint: a cover, or a number.
pub(super) const BRUSHES: [Option<u8>; 10] =
    [None, Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(7), Some(8)];
/// In less than this, names give way to their first letters.
const WIDE: f32 = 22.0;

pub(super) fn view(spec: Spec, brush: Option<u8>, settings: &Settings) -> Element<'_> {
    let button = move |words: &'static str, command| {
        KEYS.key(settings, command).map(|key| chip(words, Target::Key(key)))
    };
    let tools = move |room: Extent, measures: &Measures| {
        let brush = |(index, &it): (usize, &Option<u8>)| {
            let name = it.map_or("?".to_owned(), |number| number.to_string());
            chip(name, Target::Item { group: 0, index }).chosen(it == brush)
        };
        let across = if room.columns >= WIDE.max(5.3 * measures.finger().columns) { 5 } else { 4 };
        let brushes = (0..BRUSHES.len()).step_by(across).map(|first| {
            let line = BRUSHES.iter().enumerate().skip(first).take(across).map(brush);
            row(Space::Hair).sharing(line)
        });
        let stepper = |name: &str, value: u32, command: fn(i8) -> Command| {
            let name = if room.columns >= WIDE { name } else { &name[..1] };
            row(Space::Hair)
                .growing(text([dim(name)]))
                .all(button("-", command(-1)))
                .fixed(
                    text([strong(value.to_string(), Role::Text)]).align(Align::Centre).width(4.0),
                )
                .all(button("+", command(1)))
        };
        let pair = |buttons: [_; 2]| {
            row(Space::Hair)
                .sharing(buttons.into_iter().filter_map(|(words, command)| button(words, command)))
        };
        column(Space::Tight)
            .all(brushes)
            .fixed(stepper("Mines", spec.mines(), Command::Mines))
            .fixed(stepper("Width", spec.size().width().into(), Command::Columns))
            .fixed(stepper("Height", spec.size().height().into(), Command::Rows))
            .fixed(pair([("New", Command::New), ("Undo", Command::Undo)]))
            .fixed(pair([("Copy", Command::Copy), ("Paste", Command::Paste)]))
            .fixed(row(Space::Hair).sharing(button("Play", Command::Play)))
    };
    Responsive::new(move |_, measures: &Measures| {
        let card = Card::new(Responsive::new(tools)).title("Draw");
        if measures.is_coarse() { card.snug() } else { card }
    })
    .boxed()
}
