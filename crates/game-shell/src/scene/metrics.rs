//! How wide text is.

use super::Span;

/// Measures text as a frontend will draw it. Without one, text is taken to be a terminal's.
///
/// Layout asks about every text of every scene, so the answer must be quick.
pub trait TextMetrics {
    /// The columns that `span` takes at its full size, with its key cap if it has one.
    fn width(&self, span: &Span) -> f32;
}

/// The metrics of a terminal.
pub(crate) struct Monospace;

impl TextMetrics for Monospace {
    fn width(&self, span: &Span) -> f32 {
        span.width() as f32
    }
}
