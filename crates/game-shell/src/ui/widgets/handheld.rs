//! What surrounds every screen on a phone. The keys of the last line become buttons, and a body
//! that is too tall scrolls between them.

use std::cell::Cell;

use super::button::{Chip, chip};
use super::card::Card;
use super::page::{Header, Page};
use super::paragraph::paragraph;
use super::text::text;
use super::thumbs::Thumbs;
use crate::scene::{Align, Extent, Icon, PanelKind, Rect, Role, Span, Style};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::hint::Hint;
use crate::ui::layout::{Element, FirstFit, Place, Widget, WidgetExt, column, empty, row, wrap};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::{small, title};

/// The most buttons that are in sight. The others are behind the one at the top right.
const MOST_BUTTONS: usize = 4;
/// The width of the buttons beside a screen that is held sideways.
const SIDE_BAR: f32 = 13.0;
const SHEET_WIDTH: f32 = 34.0;

/// What the stack of screens adds to a page.
pub(crate) struct Handheld<'a> {
    /// The keys of the screen, the most needed first.
    pub(crate) buttons: &'a [Hint],
    pub(crate) way_out: Option<&'a Hint>,
    pub(crate) thumbs: Thumbs<'a>,
    /// All that can be done, if the player has asked for that.
    pub(crate) more: Option<Element<'a>>,
    pub(crate) scroll: &'a PageScroll,
    pub(crate) notice: Option<&'a str>,
}

/// How far down a tall page is shown. Its height is only known in layout, which keeps this within it.
#[derive(Default)]
pub(crate) struct PageScroll {
    offset: Cell<f32>,
    hidden: Cell<f32>,
    /// The part of the screen that the page is seen through.
    window: Cell<Rect>,
}

impl PageScroll {
    /// Returns whether there is any more to scroll to that way.
    pub(crate) fn move_by(&self, rows: f32) -> bool {
        let offset = (self.offset.get() + rows).clamp(0.0, self.hidden.get());
        (self.offset.replace(offset) - offset).abs() > 0.0
    }

    /// Brings `rect` of the last scene into view. Returns whether that took any scrolling.
    pub(crate) fn reveal(&self, rect: Rect) -> bool {
        let window = self.window.get();
        self.move_by((rect.bottom() - window.bottom()).max(0.0).min(rect.y - window.y))
    }

    /// Where to draw a body of `height` rows that is seen through `window`.
    fn place(&self, window: Rect, height: f32) -> Rect {
        self.window.set(window);
        self.hidden.set(height - window.height);
        self.move_by(0.0);
        Rect { y: window.y - self.offset.get(), height, ..window }
    }
}

impl Handheld<'_> {
    pub(crate) fn draw(&self, page: &Page, canvas: &mut Canvas) {
        let measures = canvas.measures.clone();
        let screen = measures.viewport.bounds();
        let margin = measures.space(Space::Tight);
        let mut room = screen.inset(margin.columns, margin.rows);
        let in_sight =
            if self.thumbs.are_resting() { in_sight(self.buttons, &measures) } else { 0 };

        let header = self.header(&page.header, &measures);
        let top = room.cut_top(header.measure(room.extent(), &measures).rows);
        room.cut_top(margin.rows);
        let bars = self.bars(&self.buttons[..in_sight], &mut room, &measures);
        let footer = room.cut_bottom(page.footer.measure(room.extent(), &measures).rows);
        room.cut_bottom(if page.footer.is_some() { margin.rows } else { 0.0 });

        let offer = Extent { rows: room.height.max(page.least_rows), ..room.extent() };
        let wanted = page.body.measure(offer, &measures).rows;
        let body = self.scroll.place(room, wanted.max(room.height));
        page.body.draw(measures.viewport.snapped(body), canvas);
        if body.height > room.height {
            cover(Rect { height: room.y, ..screen }, canvas);
            cover(screen.trimmed(room.bottom(), 0.0), canvas);
        }
        header.draw(top, canvas);
        page.footer.draw(footer, canvas);
        for (bar, rect) in &bars {
            bar.draw(*rect, canvas);
        }
        self.draw_in_front(page, canvas);
    }

    fn draw_in_front(&self, page: &Page, canvas: &mut Canvas) {
        let screen = canvas.measures.viewport.bounds();
        let margin = canvas.measures.space(Space::Tight);
        let room = screen.inset(margin.columns, margin.rows);
        if let Some(more) = &self.more {
            // A tap beside the list closes it, and presses nothing that lies there.
            canvas.hotspot(screen, Target::More);
            let sheet = Card::dialog("", more).snug().width(SHEET_WIDTH);
            sheet.placed(Place::End, Place::Start).draw(room, canvas);
        } else if page.dialog.is_some() {
            let finger = canvas.measures.finger();
            let clear_of_way_out = if canvas.measures.is_sideways() {
                room.inset(finger.columns + margin.columns, 0.0)
            } else {
                room.trimmed(finger.rows + margin.rows, 0.0)
            };
            page.dialog.draw(clear_of_way_out, canvas);
            // A dialog takes the screen's buttons away, and not every one has a way out of its own.
            self.way_out().placed(Place::Start, Place::Start).draw(room, canvas);
        }
        if let Some(notice) = self.notice {
            let card = Card::new(paragraph([Span::new(notice, Role::Warning, Style::Body)]));
            card.placed(Place::Middle, Place::Start).draw(room, canvas);
        }
    }

    /// Takes the room for buttons from `room`: at its foot, or at its sides where height is scarce.
    /// `buttons` take the place of thumbs that are resting, so that the well above them stays as it is.
    fn bars(
        &self,
        buttons: &[Hint],
        room: &mut Rect,
        measures: &Measures,
    ) -> Vec<(Element<'static>, Rect)> {
        let gap = measures.space(Space::Tight);
        let has_thumbs = !self.thumbs.controls.is_empty();
        let chips = buttons.iter().map(button);
        let mut bars = Vec::new();
        if !has_thumbs && buttons.is_empty() {
            return bars;
        }
        if !measures.is_sideways() {
            let chips = wrap(Space::Tight, chips).stretched();
            let largest: &dyn Widget = if has_thumbs { &self.thumbs.across() } else { &chips };
            let rect = room.cut_bottom(largest.measure(room.extent(), measures).rows);
            let bar = if buttons.is_empty() {
                self.thumbs.across().boxed()
            } else {
                chips.placed(Place::Fill, Place::Start).boxed()
            };
            room.cut_bottom(gap.rows);
            return vec![(bar, rect)];
        }
        let width = if has_thumbs {
            let left = self.thumbs.directions(measures).placed(Place::Fill, Place::End).boxed();
            let rect = room.cut_left(left.measure(room.extent(), measures).columns);
            room.cut_left(gap.columns);
            bars.push((left, rect));
            self.thumbs.actions(measures).measure(room.extent(), measures).columns
        } else {
            SIDE_BAR
        };
        let rect = room.cut_right(width);
        let right = if buttons.is_empty() {
            self.thumbs.actions(measures).boxed()
        } else {
            column(Space::Tight).all(chips).boxed()
        };
        room.cut_right(gap.columns);
        bars.push((right.placed(Place::Fill, Place::End).boxed(), rect));
        bars
    }

    fn way_out(&self) -> Option<impl Widget + use<>> {
        let hint = self.way_out?;
        let icon = if hint.action == "pause" { Icon::Pause } else { Icon::ChevronLeft };
        Some(chip("", Target::Key(hint.key?)).icon(icon).named(hint.action))
    }

    fn header<'a>(&self, header: &'a Header, measures: &Measures) -> Element<'a> {
        let line = |middle: Element<'a>| {
            let more = chip("", Target::More).icon(Icon::More);
            let ends = row(Space::Tight).all(self.way_out()).growing(middle).fixed(more);
            ends.height(measures.finger().rows)
        };
        if measures.is_sideways() {
            return line(header.view(measures).padded(Space::Tight, Space::None).boxed()).boxed();
        }
        let name = || text([title(header.title, Role::Text)]).padded(Space::Tight, Space::None);
        let (tabs, trailing) = if header.has_tabs {
            (header.trailing.as_ref(), None)
        } else {
            (None, header.trailing.as_ref())
        };
        let both = row(Space::Tight).fixed(name()).growing(empty()).all(trailing);
        let ends = (1.0 + f32::from(self.way_out.is_some()))
            * (measures.finger().columns + measures.space(Space::Tight).columns);
        let room = measures.viewport.extent.without_border(measures.space(Space::Tight));
        let (first, about) = match trailing {
            // What trails matters more than the title, which moves down beside the subtitle.
            Some(trailing) if both.measure(room, measures).columns + ends > room.columns => {
                let parts =
                    [header.title, &header.subtitle].into_iter().filter(|it| !it.is_empty());
                (trailing.centred().boxed(), parts.collect::<Vec<_>>().join(" · "))
            }
            _ => (both.boxed(), header.subtitle.clone()),
        };
        let has_second = !about.is_empty() || header.status.is_some();
        let about =
            FirstFit([text([small(about)]).boxed(), text([small(&header.subtitle)]).boxed()]);
        let status = header.status.clone().map(|status| text([status]).align(Align::Right));
        let second = row(Space::Wide).growing(about).all(status);
        let second =
            second.height(measures.line_height(Style::Body)).padded(Space::Tight, Space::None);
        column(Space::Hair)
            .fixed(line(first))
            .all(has_second.then_some(second))
            .all(tabs.map(|tabs| tabs.placed(Place::Middle, Place::Fill)))
            .boxed()
    }
}

/// How many of `buttons` the bar has room for.
fn in_sight(buttons: &[Hint], measures: &Measures) -> usize {
    let room = measures.viewport.extent;
    let gap = measures.space(Space::Tight);
    let urgent = buttons.iter().take(MOST_BUTTONS).take_while(|hint| !hint.is_minor);
    let mut left = room.columns - gap.columns;
    let fits = |hint: &&Hint| {
        left -= button(hint).measure(room, measures).columns + gap.columns;
        left >= 0.0 || measures.is_sideways()
    };
    urgent.take_while(fits).count()
}

/// A hint as a button.
fn button(hint: &Hint) -> Chip {
    let button =
        chip(hint.label(), hint.key.map_or(Target::Nothing, Target::Key)).chosen(hint.is_on);
    match hint.icon {
        Some(icon) => button.icon(icon),
        None => button,
    }
}

/// Hides what has scrolled into `rect`, and keeps fingers from it.
fn cover(rect: Rect, canvas: &mut Canvas) {
    canvas.hotspot(rect, Target::Nothing);
    canvas.panel(rect, "", PanelKind::Backdrop, None);
}
