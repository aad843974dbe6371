//! Bars.

use std::cell::Cell;

use crate::scene::{Extent, Meter, Node, Notch, Rect, Role};
use crate::ui::canvas::{Canvas, Zone};
use crate::ui::layout::Widget;
use crate::ui::measures::{Measures, Space};

/// A bar that is partly filled. It is as long as its room.
pub(crate) struct Bar<'a> {
    fraction: f32,
    role: Role,
    notches: Vec<Notch>,
    /// Where a bar that can be dragged notes its place.
    track: Option<&'a Cell<Rect>>,
}

impl<'a> Bar<'a> {
    pub(crate) fn new(fraction: f32, role: Role) -> Self {
        Self { fraction: fraction.clamp(0.0, 1.0), role, notches: Vec::new(), track: None }
    }

    pub(crate) fn draggable(self, track: &'a Cell<Rect>, notches: Vec<Notch>) -> Self {
        Self { notches, track: Some(track), ..self }
    }

    /// Draws it upright, just outside the left edge of `frame`.
    pub(crate) fn draw_left_of(&self, frame: Rect, canvas: &mut Canvas) {
        let (width, rim) = (canvas.measures.upright_bar(), canvas.measures.rim());
        let gap = (canvas.measures.space(Space::Normal).columns - width) / 2.0;
        let x = frame.x - gap - width;
        let height = (frame.height - 2.0 * rim.rows).floor();
        self.draw(Rect::new(x, frame.y + rim.rows, width, height), canvas);
    }
}

impl Widget for Bar<'_> {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        Extent { columns: 0.0, rows: measures.bar(self.track.is_some()) }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        if let Some(track) = self.track {
            // A finger needs more height than the bar is drawn with.
            let reach = (canvas.measures.finger().rows - rect.height).max(0.0) / 2.0;
            track.set(rect.inset(0.0, -reach));
            canvas.zone(track.get(), Zone::Slider);
        }
        let Self { fraction, role, .. } = *self;
        let (handle, notches) = (self.track.is_some(), self.notches.clone());
        canvas.add(Node::Meter(Meter { rect, fraction, role, handle, notches }));
    }
}
