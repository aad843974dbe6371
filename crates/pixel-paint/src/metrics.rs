//! How large each style of text is. The painter and the shell's layout both measure with this.

use std::borrow::Cow;

use game_shell::scene::{Icon, Span, Style, TextMetrics, Theme};

use crate::font::{Face, Font};
use crate::led;

/// The room on each side of the words on a key cap or a pill, inside it and outside it, in ems.
const PADDING: f32 = 0.65;
pub(crate) const MARGIN: f32 = 0.15;

/// The widths of text as one [`Painter`](crate::Painter) draws it.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    /// The width of a column, in pixels.
    column: f32,
    has_leds: bool,
}

impl Metrics {
    pub(crate) fn new(column: f32, theme: Theme) -> Self {
        Self { column, has_leds: theme.is_bevelled() }
    }

    /// The natural size of `style`, in pixels. A banner has none, as it fills its room, and counts as a
    /// title.
    pub(crate) fn em(self, style: Style) -> f32 {
        let share = match style {
            Style::Label => 0.75,
            Style::Key | Style::Tag => 0.8,
            Style::Small => 0.87,
            Style::Title | Style::Banner => 1.45,
            Style::Figure | Style::Counter => 1.55,
            Style::Callout => 1.9,
            Style::Hero => 3.3,
            _ => 1.0,
        };
        // In a small window the smallest styles give up their proportion to stay legible.
        (share * 1.4 * self.column).max((1.15 * self.column).min(9.5))
    }

    /// Measures `span` with an em of `em` pixels.
    pub(crate) fn run(self, span: &Span, em: f32, allow_cap: bool) -> Run<'_> {
        let font = font(span.style, em);
        let text: Cow<'_, str> = match span.style {
            Style::Label => span.text.to_uppercase().into(),
            _ => (&span.text).into(),
        };
        let backing = match span.style {
            Style::Key if allow_cap => Backing::KeyCap,
            Style::Tag => Backing::Pill,
            Style::Counter if self.has_leds && span.icon.is_none() && led::can_show(&text) => {
                Backing::Leds
            }
            _ => Backing::None,
        };
        let mut run = Run { text, icon: span.icon, font, backing, width: 0.0 };
        run.measure();
        run
    }
}

impl TextMetrics for Metrics {
    fn width(&self, span: &Span) -> f32 {
        self.run(span, self.em(span.style), true).width / self.column
    }
}

fn font(style: Style, em: f32) -> Font {
    match style {
        Style::Strong | Style::Chosen | Style::Key => Font::new(Face::Semibold, em).tabular(),
        Style::Label => Font::new(Face::Bold, em).tracked(0.07),
        Style::Tag => Font::new(Face::Bold, em),
        Style::Title => Font::new(Face::Heavy, em).tracked(-0.02),
        Style::Figure | Style::Counter => Font::new(Face::Bold, em).tracked(-0.015).tabular(),
        Style::Hero | Style::Banner => Font::new(Face::Heavy, em).tracked(-0.03).tabular(),
        Style::Callout => Font::new(Face::Heavy, em),
        _ => Font::new(Face::Regular, em),
    }
}

/// What a run is drawn on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backing {
    None,
    KeyCap,
    Pill,
    Leds,
}

/// A span, measured at one size.
pub(crate) struct Run<'a> {
    pub(crate) text: Cow<'a, str>,
    /// It is drawn instead of the text.
    pub(crate) icon: Option<Icon>,
    pub(crate) font: Font,
    pub(crate) backing: Backing,
    /// In pixels, with its backing.
    pub(crate) width: f32,
}

impl Run<'_> {
    /// The same style with other words.
    pub(crate) fn reworded(&self, text: String) -> Run<'static> {
        let backing = if self.backing == Backing::Leds { Backing::None } else { self.backing };
        let mut run = Run { text: text.into(), icon: None, font: self.font, backing, width: 0.0 };
        run.measure();
        run
    }

    /// The side of its icon. Beside small letters an icon must be a little larger to be made out.
    pub(crate) fn icon_side(&self) -> i32 {
        let em = self.font.em();
        (if em < 20.0 { 1.12 * em } else { em }).round() as i32
    }

    fn measure(&mut self) {
        let em = self.font.em();
        let content = match self.icon {
            Some(_) => self.icon_side() as f32,
            None => self.font.width(&self.text),
        };
        self.width = match self.backing {
            Backing::None => content,
            Backing::KeyCap | Backing::Pill => content + 2.0 * (PADDING + MARGIN) * em,
            Backing::Leds => led::width(&self.text, em) as f32,
        };
    }
}
