//! A column of two.

use super::widget::Widget;
use crate::scene::{Extent, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::measures::Measures;

/// One widget above another, each as high as it asks to be. Unlike a column it does not allocate,
/// which matters for the counters in every frame of a game.
pub(crate) struct Over<A, B>(pub(crate) A, pub(crate) B);

impl<A: Widget, B: Widget> Widget for Over<A, B> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let upper = self.0.measure(room, measures);
        let lower = self.1.measure(room, measures);
        Extent { columns: upper.columns.max(lower.columns), rows: upper.rows + lower.rows }
    }

    fn draw(&self, mut rect: Rect, canvas: &mut Canvas) {
        let room = rect.extent();
        for widget in [&self.0 as &dyn Widget, &self.1] {
            let strip = rect.cut_top(widget.measure(room, &canvas.measures).rows);
            if strip.width > 0.0 && strip.height > 0.0 {
                widget.draw(strip, canvas);
            }
        }
    }
}
