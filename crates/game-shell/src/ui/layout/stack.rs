//! Rows and columns.

use std::cell::Cell;

use smallvec::SmallVec;

use super::widget::{Element, Widget, fits};
use crate::scene::{Extent, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::measures::{Measures, Space};

/// A stack of so many needs no allocation for its list.
const USUAL_CHILDREN: usize = 3;

/// Widgets side by side or one under another. Each is stretched across the stack.
pub(crate) struct Stack<'a> {
    axis: Axis,
    gap: Space,
    children: SmallVec<[Child<'a>; USUAL_CHILDREN]>,
    /// The length that optional and shrinking children must leave for the growing ones.
    reserve: f32,
    /// The last room that it was measured in, and its size there. Every stack around it asks again.
    measured: Cell<Option<(Extent, Extent)>>,
}

struct Child<'a> {
    widget: Element<'a>,
    sizing: Sizing,
    /// What it got when the room was last divided, unless it was left out.
    size: Cell<Option<Extent>>,
}

/// How a child takes its length.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sizing {
    /// What it asks for.
    Fixed,
    /// The same, or nothing if there is no room. Later ones go first.
    Optional,
    /// What it asks for of the room that is left.
    Shrinking,
    /// An equal share of what is left after all the others.
    Growing,
}

#[derive(Clone, Copy)]
enum Axis {
    Across,
    Down,
}

impl Axis {
    /// The length along this axis, and the breadth across it.
    fn split(self, extent: Extent) -> (f32, f32) {
        match self {
            Self::Across => (extent.columns, extent.rows),
            Self::Down => (extent.rows, extent.columns),
        }
    }

    fn join(self, length: f32, breadth: f32) -> Extent {
        let (columns, rows) = self.split(Extent { columns: length, rows: breadth });
        Extent { columns, rows }
    }
}

pub(crate) fn row<'a>(gap: Space) -> Stack<'a> {
    Stack::along(Axis::Across, gap)
}

pub(crate) fn column<'a>(gap: Space) -> Stack<'a> {
    Stack::along(Axis::Down, gap)
}

impl<'a> Stack<'a> {
    fn along(axis: Axis, gap: Space) -> Self {
        Self { axis, gap, children: SmallVec::new(), reserve: 0.0, measured: Cell::new(None) }
    }

    /// Adds a child that keeps its size.
    pub(crate) fn fixed(self, child: impl Widget + 'a) -> Self {
        self.with([child], Sizing::Fixed)
    }

    /// Adds children that keep their sizes, if there are any.
    pub(crate) fn all(self, children: impl IntoIterator<Item = impl Widget + 'a>) -> Self {
        self.with(children, Sizing::Fixed)
    }

    /// Adds children that are left out, from the last, where they do not fit.
    pub(crate) fn optional(self, children: impl IntoIterator<Item = impl Widget + 'a>) -> Self {
        self.with(children, Sizing::Optional)
    }

    /// Adds a child that makes do with the room that the others leave.
    pub(crate) fn shrinking(self, child: impl Widget + 'a) -> Self {
        self.with([child], Sizing::Shrinking)
    }

    /// Adds a child that fills the room that the others leave.
    pub(crate) fn growing(self, child: impl Widget + 'a) -> Self {
        self.with([child], Sizing::Growing)
    }

    /// Adds children that share that room equally.
    pub(crate) fn sharing(self, children: impl IntoIterator<Item = impl Widget + 'a>) -> Self {
        self.with(children, Sizing::Growing)
    }

    /// Keeps `length` for the growing children, as far as the fixed ones allow.
    pub(crate) fn reserving(self, length: f32) -> Self {
        Self { reserve: length, ..self }
    }

    fn with(
        mut self,
        children: impl IntoIterator<Item = impl Widget + 'a>,
        sizing: Sizing,
    ) -> Self {
        for child in children {
            self.push(Box::new(child), sizing);
        }
        self
    }

    /// Inlined, it would be repeated for every type of widget.
    #[inline(never)]
    fn push(&mut self, widget: Element<'a>, sizing: Sizing) {
        self.children.push(Child { widget, sizing, size: Cell::new(None) });
        self.measured.set(None);
    }

    fn having(&self, sizing: Sizing) -> impl Iterator<Item = &Child<'a>> {
        self.children.iter().filter(move |child| child.sizing == sizing)
    }

    /// Sets the size of each child. `grown` gives a growing child's, from its share.
    fn divide(
        &self,
        room: Extent,
        measures: &Measures,
        grown: impl Fn(&Element, Extent) -> Extent,
    ) {
        let (length, breadth) = self.axis.split(room);
        let length_of = |size| self.axis.split(size).0;
        let gap = length_of(measures.space(self.gap));
        for child in self.having(Sizing::Optional) {
            child.size.set(None);
        }
        let always_shown = self.children.len() - self.having(Sizing::Optional).count();
        let mut left = length - gap * (always_shown as f32 - 1.0);

        for child in self.having(Sizing::Fixed) {
            let size = child.widget.measure(room, measures);
            left -= length_of(size);
            child.size.set(Some(size));
        }
        for child in self.having(Sizing::Optional) {
            let size = child.widget.measure(room, measures);
            if !fits(length_of(size) + gap, left - self.reserve) {
                break;
            }
            left -= length_of(size) + gap;
            child.size.set(Some(size));
        }
        for child in self.having(Sizing::Shrinking) {
            let offer = (left - self.reserve).max(0.0);
            let (wanted, breadth) =
                self.axis.split(child.widget.measure(self.axis.join(offer, breadth), measures));
            left -= wanted.min(offer);
            child.size.set(Some(self.axis.join(wanted.min(offer), breadth)));
        }
        let mut sharers = self.having(Sizing::Growing).count() as f32;
        for child in self.having(Sizing::Growing) {
            let share = left.max(0.0) / sharers;
            let share = if measures.is_coarse() { share.floor() } else { share };
            left -= share;
            sharers -= 1.0;
            child.size.set(Some(grown(&child.widget, self.axis.join(share, breadth))));
        }
    }
}

impl Widget for Stack<'_> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        if let Some((last_room, size)) = self.measured.get()
            && last_room == room
        {
            return size;
        }
        self.divide(room, measures, |child, share| {
            let (wanted, breadth) = self.axis.split(child.measure(share, measures));
            self.axis.join(wanted.min(self.axis.split(share).0), breadth)
        });
        let (gap, _) = self.axis.split(measures.space(self.gap));
        let mut total = -gap;
        let mut broadest = 0.0_f32;
        for size in self.children.iter().filter_map(|child| child.size.get()) {
            let (length, breadth) = self.axis.split(size);
            total += length + gap;
            broadest = broadest.max(breadth);
        }
        let size = self.axis.join(total.max(0.0), broadest);
        self.measured.set(Some((room, size)));
        size
    }

    fn draw(&self, mut rect: Rect, canvas: &mut Canvas) {
        self.divide(rect.extent(), &canvas.measures, |_, share| share);
        let gap = canvas.measures.space(self.gap);
        let mut cut = |size: Extent| match self.axis {
            Axis::Across => rect.cut_left(size.columns),
            Axis::Down => rect.cut_top(size.rows),
        };
        for child in &self.children {
            let Some(size) = child.size.get() else { continue };
            let strip = cut(size);
            if strip.width > 0.0 && strip.height > 0.0 {
                child.widget.draw(strip, canvas);
            }
            cut(gap);
        }
    }
}
