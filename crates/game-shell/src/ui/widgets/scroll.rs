//! Which part of a long thing is shown.

use std::cell::Cell;
use std::ops::Range;

use crate::scene::Rect;
use crate::ui::canvas::{Canvas, Zone};

/// A place in a run of lines or rows. How many of them fit is only known in layout, so layout
/// notes it here, and keeps the place within bounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scroll {
    first: Cell<usize>,
    shown: Cell<usize>,
    count: Cell<usize>,
}

impl Scroll {
    pub(crate) fn move_by(&mut self, steps: isize) {
        self.first.set(self.first.get().saturating_add_signed(steps));
    }

    /// Goes on by what is shown, and from the end back to the start.
    pub(crate) fn turn_page(&self) {
        self.first.set(if self.has_later() { self.first.get() + self.page() } else { 0 });
    }

    /// The items to show when `fitting` of `count` fit, moved as far as it takes to show `wanted`.
    pub(crate) fn place(
        &self,
        count: usize,
        fitting: usize,
        wanted: Option<usize>,
    ) -> Range<usize> {
        let shown = fitting.max(1).min(count);
        let mut first = self.first.get();
        if let Some(wanted) = wanted {
            first = first.max((wanted + 1).saturating_sub(shown)).min(wanted);
        }
        first = first.min(count - shown);
        self.first.set(first);
        self.shown.set(shown);
        self.count.set(count);
        first..first + shown
    }

    /// Lets a finger scroll it in `rect`, where its lines are `pitch` rows apart.
    pub(crate) fn offer_to_fingers(&self, rect: Rect, pitch: f32, canvas: &mut Canvas) {
        let (has_earlier, has_later) = (self.has_earlier(), self.has_later());
        if has_earlier || has_later {
            canvas.zone(rect, Zone::Lines { pitch, has_earlier, has_later });
        }
    }

    /// Moves by `steps` as far as the last layout allows, and tells what is then shown.
    pub(crate) fn swipe(&mut self, steps: i8) -> Range<usize> {
        self.move_by(steps.into());
        self.place(self.count.get(), self.shown.get(), None)
    }

    pub(crate) fn first(&self) -> usize {
        self.first.get()
    }

    /// How many were shown last.
    pub(crate) fn page(&self) -> usize {
        self.shown.get().max(1)
    }

    pub(crate) fn has_earlier(&self) -> bool {
        self.first.get() > 0
    }

    pub(crate) fn has_later(&self) -> bool {
        self.first.get() + self.shown.get() < self.count.get()
    }
}
