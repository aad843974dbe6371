//! Layouts other than rows and columns.

use std::cell::Cell;

use super::modifiers::WidgetExt;
use super::widget::{Element, Widget};
use crate::scene::{Extent, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::measures::{Measures, Space};

/// More rows than any page has.
const ENDLESS: f32 = 2000.0;

/// The first of several forms that fits, or else the last.
pub(crate) struct FirstFit<'a, const FORMS: usize>(pub(crate) [Element<'a>; FORMS]);

impl<'a, const FORMS: usize> FirstFit<'a, FORMS> {
    fn choose(&self, room: Extent, measures: &Measures) -> &Element<'a> {
        let fitting = self.0[..FORMS - 1].iter().find(|form| form.fits_in(room, measures));
        fitting.unwrap_or(&self.0[FORMS - 1])
    }
}

impl<const FORMS: usize> Widget for FirstFit<'_, FORMS> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        self.choose(room, measures).measure(room, measures)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.choose(rect.extent(), &canvas.measures).draw(rect, canvas);
    }
}

/// A widget that is only made once its room is known. It takes all that it is offered.
pub(crate) struct Adaptive<F>(F);

impl<W: Widget, F: Fn(Extent, &Measures) -> W> Adaptive<F> {
    pub(crate) fn new(make: F) -> Self {
        Self(make)
    }
}

impl<W: Widget, F: Fn(Extent, &Measures) -> W> Widget for Adaptive<F> {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.0(rect.extent(), &canvas.measures).draw(rect, canvas);
    }
}

/// A widget that is only made once its room is known, and takes as much of that as it needs.
pub(crate) struct Responsive<F> {
    make: F,
    scrolls: bool,
    /// The room that it was last offered, which on a phone is the part of it that is in sight.
    offered: Cell<Option<Extent>>,
}

impl<W: Widget, F: Fn(Extent, &Measures) -> W> Responsive<F> {
    pub(crate) fn new(make: F) -> Self {
        Self { make, scrolls: false, offered: Cell::default() }
    }

    /// The body of a page. It takes all its room, and on a phone as many more rows as it needs,
    /// for the page to scroll to. So nothing in it may fill its height there.
    pub(crate) fn scrolling(make: F) -> Self {
        Self { scrolls: true, ..Self::new(make) }
    }
}

impl<W: Widget, F: Fn(Extent, &Measures) -> W> Widget for Responsive<F> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        if !self.scrolls {
            return (self.make)(room, measures).measure(room, measures);
        }
        if !measures.is_handheld() {
            return room;
        }
        self.offered.set(Some(room));
        let endless = Extent { rows: ENDLESS, ..room };
        let rows = (self.make)(room, measures).measure(endless, measures).rows;
        Extent { rows: rows.max(room.rows), ..room }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let room = self.offered.get().unwrap_or(rect.extent());
        (self.make)(room, &canvas.measures).draw(rect, canvas);
    }
}

/// A widget exactly in the middle, with the room at its sides for two others.
/// What stands at the sides never moves it or changes its width.
pub(crate) struct Flanked<L, M, R> {
    pub(crate) left: L,
    pub(crate) middle: M,
    pub(crate) right: R,
    /// The columns that the middle must leave for each side.
    pub(crate) least_side: f32,
}

impl<L: Widget, M: Widget, R: Widget> Flanked<L, M, R> {
    /// The size of the middle, and the room for each side.
    fn divide(&self, room: Extent, measures: &Measures) -> (Extent, Extent) {
        let gap = measures.space(Space::Normal).columns;
        let reserved = if self.least_side > 0.0 { self.least_side + gap } else { 0.0 };
        let offer = room.without_border(Extent { columns: reserved, rows: 0.0 });
        let middle = self.middle.measure(offer, measures);
        let side = ((room.columns - middle.columns) / 2.0 - gap).max(0.0);
        (middle, Extent { columns: side, ..room })
    }
}

impl<L: Widget, M: Widget, R: Widget> Widget for Flanked<L, M, R> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let (middle, side) = self.divide(room, measures);
        let sides = [self.left.measure(side, measures), self.right.measure(side, measures)];
        let rows = sides.iter().map(|side| side.rows).fold(middle.rows, f32::max);
        Extent { columns: room.columns, rows }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let (size, _) = self.divide(rect.extent(), &canvas.measures);
        let gap = canvas.measures.space(Space::Normal).columns;
        let middle = canvas.measures.viewport.centred(rect, size.columns, rect.height);
        let left = Rect { width: (middle.x - gap - rect.x).max(0.0), ..rect };
        let right_edge = middle.right() + gap;
        let right = Rect { x: right_edge, width: (rect.right() - right_edge).max(0.0), ..rect };
        self.middle.draw(middle, canvas);
        self.left.draw(left, canvas);
        self.right.draw(right, canvas);
    }
}
