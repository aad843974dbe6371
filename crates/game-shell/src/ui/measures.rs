//! How large things are in this frontend.

use std::rc::Rc;

use crate::scene::{Extent, Resolution, Span, Style, TextMetrics, Viewport};
use crate::settings::{Settings, general};

/// In fewer columns, a phone has no room for buttons at its sides.
const LEAST_SIDEWAYS: f32 = 60.0;

/// In fingertips: the smallest cell of a board that is shown whole, and the cell of one that is not.
const LEAST_TOUCHED: f32 = 0.6;
const USUAL_TOUCHED: f32 = 0.8;

/// A gap, by how strongly it parts things. In a terminal the smaller ones come to nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Space {
    #[default]
    None,
    /// Between the lines of a table.
    Hair,
    /// Between parts of one thing.
    Tight,
    /// Between cards.
    Normal,
    /// Between things that have no frames to part them.
    Wide,
}

/// Every size that differs between whole characters and pixels stands here, and nowhere else.
#[derive(Clone)]
pub(crate) struct Measures {
    pub(crate) viewport: Viewport,
    text: Rc<dyn TextMetrics>,
    /// The side of a board's cell in pixels, if the player has fixed it.
    cell_pixels: u16,
}

const fn extent((columns, rows): (f32, f32)) -> Extent {
    Extent { columns, rows }
}

impl Measures {
    pub(crate) fn new(viewport: Viewport, text: Rc<dyn TextMetrics>, settings: &Settings) -> Self {
        Self { viewport, text, cell_pixels: general::CELL_SIZE.get(settings) }
    }

    /// Whether things can only start and end on whole characters.
    pub(crate) fn is_coarse(&self) -> bool {
        self.viewport.is_coarse()
    }

    /// Whether it is laid out for fingers.
    pub(crate) fn is_handheld(&self) -> bool {
        self.viewport.is_handheld()
    }

    /// Whether it is a phone or a tablet that is wider than high.
    pub(crate) fn is_sideways(&self) -> bool {
        let Extent { columns, rows } = self.viewport.extent;
        self.is_handheld() && columns > (2.0 * rows).max(LEAST_SIDEWAYS)
    }

    /// The least size of anything to touch. It is nothing where there is a mouse.
    pub(crate) fn finger(&self) -> Extent {
        let rows = self.viewport.finger.unwrap_or(0.0);
        Extent { columns: 2.0 * rows, rows }
    }

    /// `size`, or more where a finger needs more.
    pub(super) fn touchable(&self, size: Extent) -> Extent {
        let finger = self.finger();
        Extent { columns: size.columns.max(finger.columns), rows: size.rows.max(finger.rows) }
    }

    fn pick<T>(&self, coarse: T, fine: T) -> T {
        if self.is_coarse() { coarse } else { fine }
    }

    pub(crate) fn space(&self, space: Space) -> Extent {
        extent(match space {
            Space::None => (0.0, 0.0),
            Space::Hair => self.pick((0.0, 0.0), (0.3, 0.15)),
            Space::Tight => self.pick((1.0, 0.0), (0.8, 0.4)),
            Space::Normal => self.pick((1.0, 0.0), (1.6, 0.8)),
            Space::Wide => self.pick((2.0, 1.0), (2.0, 1.0)),
        })
    }

    pub(crate) fn width(&self, span: &Span) -> f32 {
        self.text.width(span)
    }

    /// The width of a line of text, with room for the rounding of its edges to pixels.
    pub(super) fn line_width(&self, spans: &[Span]) -> f32 {
        spans.iter().map(|span| self.width(span)).sum::<f32>() + self.slack()
    }

    pub(super) fn slack(&self) -> f32 {
        match self.viewport.resolution {
            Resolution::Characters => 0.0,
            Resolution::Pixels { per_column } => 1.5 / f32::from(per_column),
        }
    }

    pub(crate) fn line_height(&self, style: Style) -> f32 {
        let fine = match style {
            Style::Label | Style::Small => 1.0,
            Style::Tag => 1.2,
            Style::Key => 1.4,
            Style::Title | Style::Figure | Style::Counter => 1.6,
            Style::Callout => 2.0,
            Style::Hero => 2.8,
            Style::Banner => 4.0,
            _ => 1.1,
        };
        self.pick(1.0, fine)
    }

    pub(crate) fn menu_row(&self) -> f32 {
        self.pick(1.0, 1.6_f32.max(self.finger().rows))
    }

    pub(super) fn button_padding(&self) -> Extent {
        extent(self.pick((1.0, 0.0), (0.6, 0.3)))
    }

    /// The padding at each end of a chip, and its height.
    pub(super) fn chip(&self) -> Extent {
        extent(self.pick((0.0, 1.0), (1.3, 1.7_f32.max(self.finger().rows))))
    }

    /// Between chips. A terminal's have spaces of their own.
    pub(crate) fn chip_gap(&self) -> Space {
        self.pick(Space::None, Space::Tight)
    }

    /// Between chips that are the values of one thing.
    pub(crate) fn close_chip_gap(&self) -> Space {
        self.pick(Space::None, Space::Hair)
    }

    /// The columns that a form needs for its longest row of chips.
    pub(crate) fn form_width(&self) -> f32 {
        self.pick(80.0, 68.0)
    }

    /// Between the parts of a card that has rows to spare.
    pub(crate) fn roomy_gap(&self) -> Space {
        self.pick(Space::Wide, Space::Normal)
    }

    /// The most columns that cards are spread over. A terminal's pictures cannot grow with them.
    pub(crate) fn widest_page(&self) -> f32 {
        self.pick(104.0, 170.0)
    }

    /// The side of a badge, in rows.
    pub(super) fn badge(&self) -> f32 {
        self.pick(0.0, 2.1)
    }

    pub(super) fn inset_padding(&self) -> Extent {
        extent(self.pick((0.0, 0.0), (0.8, 0.4)))
    }

    /// Between a plate's edge and the one line on it.
    pub(super) fn plate_padding(&self) -> Extent {
        extent(self.pick((1.0, 0.0), (1.4, 0.3)))
    }

    /// The width of a bar that stands upright.
    pub(super) fn upright_bar(&self) -> f32 {
        self.pick(1.0, 0.6)
    }

    /// The height of a bar that shows progress, and of one that can be dragged.
    pub(super) fn bar(&self, has_handle: bool) -> f32 {
        self.pick(1.0, if has_handle { 1.4 } else { 0.5 })
    }

    /// Between a card's edge and the text on it.
    pub(crate) fn card_padding(&self) -> Extent {
        extent(self.pick((2.0, 1.0), (1.6, 0.6)))
    }

    /// What a title adds to the top of a card. A terminal writes it in the border.
    pub(super) fn card_title(&self) -> f32 {
        self.pick(0.0, 1.1)
    }

    /// Between a card's edge and the tiles on it.
    pub(crate) fn rim(&self) -> Extent {
        extent(self.pick((1.0, 1.0), (0.8, 0.4)))
    }

    /// Between the screen's edges and the body. The first line and the last stand in it.
    pub(super) fn page_margin(&self) -> Extent {
        extent(self.pick((0.0, 1.0), (2.0, 2.6)))
    }

    /// Between the screen's sides and the first line.
    pub(super) fn header_indent(&self) -> f32 {
        self.pick(2.0, 3.0)
    }

    /// The size of a board's tiles, in rows: `fitting`, unless the player has fixed one.
    pub(crate) fn board_tile(&self, fitting: f32, holds_text: bool) -> f32 {
        let wanted = match self.viewport.resolution {
            Resolution::Pixels { per_column } if self.cell_pixels > 0 => {
                f32::from(self.cell_pixels) / f32::from(2 * per_column)
            }
            // Cells that a finger could not tell apart are larger, and the board is dragged.
            _ if holds_text && fitting < LEAST_TOUCHED * self.finger().rows => {
                USUAL_TOUCHED * self.finger().rows
            }
            _ => fitting,
        };
        self.viewport.tile_size(wanted, holds_text)
    }
}
