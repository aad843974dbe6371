//! The costliest losses of time, beside a result.

use super::time_loss::TimeLoss;
use crate::games::mines::coach::Message;
use crate::games::mines::play::ResultNote;
use crate::scene::{Align, Icon, Role};
use crate::ui::{
    Card, Event, Space, Target, Widget, WidgetExt, body, column, dim, row, strong, text,
};

const SHOWN: usize = 3;
/// The group of the targets of its lines.
const LINES: u8 = 0;
pub(super) const TITLE: &str = "Where the time went";

/// `None` if no time was lost.
pub(in crate::games::mines) fn result_note(losses: &[TimeLoss]) -> Option<ResultNote<'_>> {
    let shown = &losses[..losses.len().min(SHOWN)];
    let sentence = |loss: &TimeLoss| {
        [body(format!("{}: ", loss.title())), strong(loss.seconds(), loss.role()), body(". ")]
    };
    let words = shown.iter().take(2).flat_map(sentence).collect();
    let card = move || {
        let lines = shown.iter().enumerate().map(|(index, loss)| line(loss, index));
        Card::new(column(Space::Hair).all(lines)).title(TITLE).boxed()
    };
    let message = Message::new(Icon::Timer, Role::Accent, TITLE, words);
    (!shown.is_empty()).then(|| ResultNote { message, card: Box::new(card) })
}

/// The place among the losses of the one that `event` clicks on.
pub(in crate::games::mines) fn clicked_line(event: Event) -> Option<usize> {
    if let Event::Click(Target::Item { group: LINES, index }) = event { Some(index) } else { None }
}

fn line(loss: &TimeLoss, index: usize) -> impl Widget + use<> {
    let target = Some(Target::Item { group: LINES, index });
    let cost = text([strong(loss.seconds(), loss.role())]).align(Align::Right);
    row(Space::Tight)
        .growing(text([body(loss.title())]).clickable(target))
        .fixed(cost)
        .fixed(text([dim("›")]).clickable(target))
}
