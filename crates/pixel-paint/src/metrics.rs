//! How large each style of text is. The painter and the shell's layout both measure with this.

use std::borrow::Cow;

use game_shell::scene::{Span, Style, TextMetrics};

use crate::font::Font;

/// The room on each side of a key's name, inside its cap and outside it, in ems.
const CAP_PADDING: f32 = 0.6;
pub(crate) const CAP_MARGIN: f32 = 0.2;

/// The widths of text as one [`Painter`](crate::Painter) draws it.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    /// The width of a column, in pixels.
    column: f32,
}

impl Metrics {
    pub(crate) fn new(column: f32) -> Self {
        Self { column }
    }

    /// The natural size of `style`, in pixels. A banner has none, as it fills its room, and counts as a
    /// title.
    pub(crate) fn em(self, style: Style) -> f32 {
        let body = 1.5 * self.column;
        match style {
            Style::Label => 0.77 * body,
            Style::Title | Style::Banner => 1.35 * body,
            Style::Figure => 1.55 * body,
            Style::Key => 0.84 * body,
            _ => body,
        }
    }
}

impl TextMetrics for Metrics {
    fn width(&self, span: &Span) -> f32 {
        Run::new(span, self.em(span.style), true).width / self.column
    }
}

/// A span, measured at one size.
pub(crate) struct Run<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) font: Font,
    /// In pixels, with its key cap if it has one.
    pub(crate) width: f32,
    pub(crate) has_cap: bool,
}

impl<'a> Run<'a> {
    pub(crate) fn new(span: &'a Span, em: f32, allow_cap: bool) -> Self {
        use Style::{Banner, Figure, Key, Label, Strong, Title};
        let is_bold = matches!(span.style, Strong | Label | Title | Figure | Banner | Key);
        let font = Font::new(em, is_bold);
        let text: Cow<'_, str> =
            if span.style == Label { span.text.to_uppercase().into() } else { (&span.text).into() };
        let has_cap = allow_cap && span.style == Key;
        let padding = if has_cap { 2.0 * (CAP_PADDING + CAP_MARGIN) * font.em() } else { 0.0 };
        Self { width: font.width(&text) + padding, text, font, has_cap }
    }
}
