//! A board and its surroundings as one widget, in the layout that suits the screen.

use std::cell::Cell;

use super::handheld;
use super::layout::Surroundings;
use crate::scene::{Extent, Rect};
use crate::ui::{Canvas, Measures, Responsive, Widget, WidgetExt};

impl<'a> Surroundings<'a> {
    pub(crate) fn view(self) -> impl Widget + 'a {
        Arranged { surroundings: self, in_sight: Cell::default() }
    }
}

/// The layout borrows from what it lays out, so it is made anew for each drawing.
struct Arranged<'a> {
    surroundings: Surroundings<'a>,
    /// The part of its room that a phone shows without scrolling.
    in_sight: Cell<Extent>,
}

impl Widget for Arranged<'_> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        self.in_sight.set(room);
        let layout =
            |room, measures: &Measures| handheld::arrange(&self.surroundings, room, measures);
        Responsive::scrolling(layout).measure(room, measures)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let measures = canvas.measures.clone();
        let layout = if measures.is_handheld() {
            handheld::arrange(&self.surroundings, self.in_sight.get(), &measures)
        } else {
            self.surroundings.arrange(rect.extent(), &measures).boxed()
        };
        layout.draw(rect, canvas);
    }
}
