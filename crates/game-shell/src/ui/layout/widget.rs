//! What can be laid out.

use crate::scene::{Extent, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::measures::Measures;

/// Sums of sizes come out a little off, which must not make a thing that fits exactly too large.
const ROUNDING: f32 = 0.001;

/// A part of a screen. It is made anew for each scene, from what the screen holds.
pub(crate) trait Widget {
    /// The size that it takes when it is offered `room`. What cannot shrink asks for more than that.
    fn measure(&self, room: Extent, measures: &Measures) -> Extent;

    /// Draws it in `rect`, which may be larger or smaller than it asked for. That is the last that is
    /// asked of it, so it may give what it holds to the scene.
    fn draw(&self, rect: Rect, canvas: &mut Canvas);
}

/// A widget of any type.
pub(crate) type Element<'a> = Box<dyn Widget + 'a>;

impl Widget for Element<'_> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        self.as_ref().measure(room, measures)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.as_ref().draw(rect, canvas);
    }
}

impl<W: Widget> Widget for &W {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        W::measure(self, room, measures)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        W::draw(self, rect, canvas);
    }
}

/// `None` takes no room and draws nothing.
impl<W: Widget> Widget for Option<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        self.as_ref().map(|widget| widget.measure(room, measures)).unwrap_or_default()
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        if let Some(widget) = self {
            widget.draw(rect, canvas);
        }
    }
}

/// Nothing, to fill room with.
pub(crate) fn empty() -> impl Widget {
    None::<Element<'static>>
}

pub(crate) fn fits(wanted: f32, room: f32) -> bool {
    wanted <= room + ROUNDING
}
