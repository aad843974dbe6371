//! The coach's words, under a board or beside it.

use crate::games::mines::coach::Message;
use crate::scene::{Extent, Rect, Region, RegionKind, Role, Span, Style, Tile, TileAt};
use crate::ui::{
    Badge, Canvas, Card, Chip, Element, Grid, Hint, Measures, Place, Responsive, Space, Target,
    Widget, WidgetExt, body, chip, column, dim, paragraph, row, small, strong, tag, text, wrap,
};

/// In a narrower band, the buttons are left to the last line.
const BUTTONS_FROM: f32 = 86.0;

/// Only the latest words, for a few rows under the board.
pub(super) fn band(message: &Message, width: f32, measures: &Measures) -> Element<'static> {
    let latest = paragraph(message.said.last().cloned().unwrap_or_default());
    let heading =
        row(Space::Wide).fixed(heading(message, measures)).optional(legend(message, measures));
    let words = column(Space::None).fixed(heading).shrinking(latest);
    if measures.is_coarse() {
        return words.padded(Space::Wide, Space::None).boxed();
    }
    let buttons =
        (width >= BUTTONS_FROM).then(|| buttons(message).placed(Place::End, Place::Middle));
    let line = row(Space::Normal)
        .fixed(Badge(message.icon, message.role))
        .growing(words.placed(Place::Fill, Place::Middle))
        .all(buttons);
    Card::new(line).boxed()
}

/// The latest words on a card of their own height, with every button.
pub(super) fn latest(message: Message) -> impl Widget {
    Responsive::new(move |_, measures: &Measures| {
        let words = paragraph(message.said.last().cloned().unwrap_or_default());
        // The buttons come first, so that they stay under the thumb from one page to the next.
        let buttons = (!message.actions.is_empty()).then(|| wrap(Space::Tight, chips(&message)));
        let is_lesson = message.pages.is_some();
        let (before, after) = if is_lesson { (buttons, None) } else { (None, buttons) };
        let content = column(Space::Tight).all(before).fixed(heading(&message, measures));
        Card::new(content.fixed(words).all(after))
    })
}

/// The same with no card or buttons, where a result has taken the rest of the band.
pub(super) fn line(message: &Message) -> impl Widget + use<> {
    let mut words = vec![strong(format!("{}. ", message.title), message.role)];
    words.extend(message.said.last().cloned().unwrap_or_default());
    paragraph(words)
}

/// All that has been said, as far as it fits. One that `stands_out` has a badge and a coloured edge.
pub(super) fn card(message: Message, stands_out: bool, measures: &Measures) -> impl Widget + use<> {
    let buttons = (!measures.is_coarse() && !message.actions.is_empty()).then(|| buttons(&message));
    let legend = legend(&message, measures);
    let tint = (stands_out && !measures.is_coarse()).then_some(message.role);
    let badge = tint.map(|role| Badge(message.icon, role).spaced());
    let heading = heading(&message, measures).placed(Place::Fill, Place::Middle);
    let content = column(Space::Normal).fixed(row(Space::None).all(badge).growing(heading));
    let content = if message.pages.is_some() {
        content.growing(Steps(message.said))
    } else {
        content.all(message.said.into_iter().map(paragraph))
    };
    Card::new(content.all(legend).all(buttons)).tint(tint)
}

fn heading(message: &Message, measures: &Measures) -> impl Widget + use<> {
    // A terminal has no badge to carry the colour.
    let role = if measures.is_coarse() { message.role } else { Role::Text };
    let name = message.pattern.map(|name| {
        let is_plain = measures.is_coarse();
        text([if is_plain {
            body(format!("({name})"))
        } else {
            tag(name.to_string(), Role::Accent)
        }])
    });
    let pages = message.pages.filter(|&pages| pages > 1);
    let page = pages.map(|pages| text([small(format!("step {} of {pages}", message.said.len()))]));
    row(Space::Normal).fixed(text([strong(&message.title, role)])).optional(name).optional(page)
}

/// A window shows shared cells by two lines that overlap. A terminal has a sign, which needs a key.
fn legend(message: &Message, measures: &Measures) -> Option<impl Widget + use<>> {
    let key = || row(Space::Tight).fixed(SharedCell).fixed(text([dim("shared")]));
    (message.has_shared_cells && measures.is_coarse()).then(key)
}

/// One covered cell, drawn as the shared ones are.
struct SharedCell;

impl Widget for SharedCell {
    fn measure(&self, _: Extent, _: &Measures) -> Extent {
        Extent { columns: 2.0, rows: 1.0 }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let grid = Grid::fit(canvas.measures.viewport, rect, 1.0, (1, 1));
        let mut tiles = grid.tiles(|_, _| Tile::Covered);
        let only = TileAt { column: 0, row: 0 };
        tiles.regions.push(Region {
            tiles: vec![only],
            kind: RegionKind::Shared,
            role: Role::Text,
        });
        canvas.tiles(tiles);
    }
}

fn buttons(message: &Message) -> impl Widget + use<> {
    row(Space::Tight).optional(chips(message))
}

fn chips(message: &Message) -> Vec<Chip> {
    let urges = message.role != Role::Dim;
    let button = |(place, hint): (usize, &Hint)| {
        Some(chip(hint.action, Target::Key(hint.key?)).chosen(urges && place == message.likeliest))
    };
    message.actions.iter().enumerate().filter_map(button).collect()
}

/// Numbered paragraphs, of which the last is the present one. The earliest go when room is short.
struct Steps(Vec<Vec<Span>>);

impl Steps {
    fn step(&self, place: usize) -> impl Widget + use<> {
        let number = (place + 1).to_string();
        let (number, words) = if place + 1 == self.0.len() {
            (tag(number, Role::Accent), self.0[place].clone())
        } else {
            let faded = |span: &Span| Span::new(&span.text, Role::Dim, Style::Body);
            (dim(format!(" {number}")), self.0[place].iter().map(faded).collect())
        };
        let number = text([number]).width(4.0).placed(Place::Start, Place::Start);
        row(Space::None).fixed(number).growing(paragraph(words))
    }
}

impl Widget for Steps {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let gap = canvas.measures.space(Space::Wide).rows;
        let mut left = rect.height + gap;
        let mut first = self.0.len();
        while first > 0 {
            left -= self.step(first - 1).measure(rect.extent(), &canvas.measures).rows + gap;
            if left < 0.0 && first < self.0.len() {
                break;
            }
            first -= 1;
        }
        column(Space::Wide)
            .all((first..self.0.len()).map(|place| self.step(place)))
            .draw(rect, canvas);
    }
}
