//! Wrappers that change the room of one widget.

use super::widget::{Element, Widget, fits};
use crate::scene::{Extent, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::measures::{Measures, Space};

/// Where a widget stands, along one axis, in more room than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Start,
    Middle,
    End,
    Fill,
}

impl Place {
    /// The start and the length of a thing that wants `wanted`, in the stretch that is given.
    fn within(self, start: f32, length: f32, wanted: f32) -> (f32, f32) {
        let spare = (length - wanted).max(0.0);
        match self {
            Self::Start => (start, length - spare),
            Self::Middle => (start + spare / 2.0, length - spare),
            Self::End => (start + spare, length - spare),
            Self::Fill => (start, length),
        }
    }
}

pub(crate) trait WidgetExt: Widget + Sized {
    fn boxed<'a>(self) -> Element<'a>
    where
        Self: 'a,
    {
        Box::new(self)
    }

    fn fits_in(&self, room: Extent, measures: &Measures) -> bool {
        let wanted = self.measure(room, measures);
        fits(wanted.columns, room.columns) && fits(wanted.rows, room.rows)
    }

    /// It keeps its own size, instead of being stretched.
    fn placed(self, across: Place, down: Place) -> impl Widget {
        Placed { child: self, across, down }
    }

    fn centred(self) -> impl Widget {
        self.placed(Place::Middle, Place::Middle)
    }

    /// With a gap at both sides, and one above and below.
    fn padded(self, across: Space, down: Space) -> impl Widget {
        Padded { child: self, across, down }
    }

    /// It asks for this many columns, or for all that there are if that is less.
    fn width(self, columns: f32) -> impl Widget {
        GivenSize { child: self, columns: Some(columns), rows: None }
    }

    fn no_wider_than(self, columns: f32) -> impl Widget {
        Limited { child: self, most: Extent { columns, rows: f32::MAX } }
    }

    fn no_higher_than(self, rows: f32) -> impl Widget {
        Limited { child: self, most: Extent { columns: f32::MAX, rows } }
    }

    /// It asks for this many rows, or for all that there are if that is less.
    fn height(self, rows: f32) -> impl Widget {
        GivenSize { child: self, columns: None, rows: Some(rows) }
    }

    /// It asks for this many columns and rows. That is quicker than giving each, as it is not measured.
    fn sized(self, columns: f32, rows: f32) -> impl Widget {
        GivenSize { child: self, columns: Some(columns), rows: Some(rows) }
    }
}

impl<W: Widget> WidgetExt for W {}

struct Placed<W> {
    child: W,
    across: Place,
    down: Place,
}

impl<W: Widget> Widget for Placed<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        self.child.measure(room, measures)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let wanted = self.child.measure(rect.extent(), &canvas.measures);
        self.child.draw(place(wanted, rect, [self.across, self.down], &canvas.measures), canvas);
    }
}

/// Inlined, it would be repeated for every type of widget.
#[inline(never)]
fn place(wanted: Extent, room: Rect, [across, down]: [Place; 2], measures: &Measures) -> Rect {
    let (x, width) = across.within(room.x, room.width, wanted.columns);
    let (y, height) = down.within(room.y, room.height, wanted.rows);
    measures.viewport.snapped(Rect::new(x, y, width, height))
}

struct Padded<W> {
    child: W,
    across: Space,
    down: Space,
}

impl<W> Padded<W> {
    fn padding(&self, measures: &Measures) -> Extent {
        Extent {
            columns: measures.space(self.across).columns,
            rows: measures.space(self.down).rows,
        }
    }
}

impl<W: Widget> Widget for Padded<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let padding = self.padding(measures);
        self.child.measure(room.without_border(padding), measures).with_border(padding)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let padding = self.padding(&canvas.measures);
        self.child.draw(rect.inset(padding.columns, padding.rows), canvas);
    }
}

struct GivenSize<W> {
    child: W,
    columns: Option<f32>,
    rows: Option<f32>,
}

impl<W: Widget> Widget for GivenSize<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let columns = self.columns.map(|columns| columns.min(room.columns));
        let rows = self.rows.map(|rows| rows.min(room.rows));
        let offer =
            Extent { columns: columns.unwrap_or(room.columns), rows: rows.unwrap_or(room.rows) };
        if columns.is_some() && rows.is_some() {
            return offer;
        }
        let wanted = self.child.measure(offer, measures);
        Extent { columns: columns.unwrap_or(wanted.columns), rows: rows.unwrap_or(wanted.rows) }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.child.draw(rect, canvas);
    }
}

struct Limited<W> {
    child: W,
    most: Extent,
}

impl<W: Widget> Widget for Limited<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let columns = room.columns.min(self.most.columns);
        let rows = room.rows.min(self.most.rows);
        let wanted = self.child.measure(Extent { columns, rows }, measures);
        Extent { columns: wanted.columns.min(columns), rows: wanted.rows.min(self.most.rows) }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.child.draw(rect, canvas);
    }
}
