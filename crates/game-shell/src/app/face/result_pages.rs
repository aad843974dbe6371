//! Which part of a result is shown, where not all of it fits.

use std::cell::Cell;

use crate::ui::Scroll;

/// The figures a page at a time, and after them the chart if that has found no room beside them.
#[derive(Default)]
pub(in crate::app) struct ResultPages {
    pub(super) figures: Scroll,
    /// Layout notes here whether the chart needs a page of its own.
    has_chart_page: Cell<bool>,
    is_on_chart: Cell<bool>,
}

impl ResultPages {
    pub(in crate::app) fn turn(&self) {
        let is_chart_next =
            self.has_chart_page.get() && !self.is_on_chart.get() && !self.figures.has_later();
        if !is_chart_next {
            self.figures.turn_page();
        }
        self.is_on_chart.set(is_chart_next);
    }

    /// Returns whether that page is the one to show.
    pub(super) fn set_chart_page(&self, is_needed: bool) -> bool {
        self.has_chart_page.set(is_needed);
        self.is_on_chart.set(self.is_on_chart.get() && is_needed);
        self.is_on_chart.get()
    }
}
