//! Places and sizes, in columns and rows.

/// A place on the screen, from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Columns to the right.
    pub x: f32,
    /// Rows down.
    pub y: f32,
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    /// The width.
    pub columns: f32,
    /// The height.
    pub rows: f32,
}

impl Extent {
    /// Larger by `border` on every side.
    pub(crate) fn with_border(self, border: Self) -> Self {
        Self { columns: self.columns + 2.0 * border.columns, rows: self.rows + 2.0 * border.rows }
    }

    /// Smaller by `border` on every side.
    pub(crate) fn without_border(self, border: Self) -> Self {
        let columns = (self.columns - 2.0 * border.columns).max(0.0);
        Self { columns, rows: (self.rows - 2.0 * border.rows).max(0.0) }
    }
}

/// A rectangle on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge, in columns.
    pub x: f32,
    /// The top edge, in rows.
    pub y: f32,
    /// In columns.
    pub width: f32,
    /// In rows.
    pub height: f32,
}

impl Rect {
    pub(crate) fn centre(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    /// The rectangle with its top left corner at `x`, `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Whether `point` is inside; the right and bottom edges are not.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `columns` at each side and by `rows` at the top and the bottom.
    #[must_use]
    pub fn inset(self, columns: f32, rows: f32) -> Self {
        let (width, height) = (self.width - 2.0 * columns, self.height - 2.0 * rows);
        Self::new(self.x + columns, self.y + rows, width.max(0.0), height.max(0.0))
    }

    pub(crate) fn extent(self) -> Extent {
        Extent { columns: self.width, rows: self.height }
    }

    /// Takes a strip off the left side.
    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width: width.min(self.width), ..*self };
        self.x = strip.right();
        self.width -= strip.width;
        strip
    }

    /// Takes a strip off the right side.
    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Takes a strip off the top.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height: height.min(self.height), ..*self };
        *self = self.trimmed(strip.height, 0.0);
        strip
    }

    /// Takes a strip off the bottom.
    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// What is left after cutting `top` and `bottom` rows off.
    pub(crate) fn trimmed(self, top: f32, bottom: f32) -> Self {
        Self::new(self.x, self.y + top, self.width, (self.height - top - bottom).max(0.0))
    }
}

/// How finely a frontend can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resolution {
    /// Whole characters. Every rectangle is in whole units, and a tile is two columns by one row or,
    /// in half blocks, one column by half a row.
    Characters,
    /// Pixels. Tiles of any size start and end on whole pixels.
    Pixels {
        /// The width of a column; a row is twice this.
        per_column: u16,
    },
}

/// The room that a frontend has to draw in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewport {
    /// Its size.
    pub extent: Extent,
    /// How finely it can be drawn in.
    pub(crate) resolution: Resolution,
    /// The least side of anything to touch, in rows, if it is laid out for fingers.
    pub(crate) finger: Option<f32>,
}

impl Viewport {
    /// Every screen fits in this much room. Some make do with less; the rest say what they need.
    pub const ENOUGH: Extent = Extent { columns: 80.0, rows: 24.0 };

    /// The least room of a layout [for fingers](Self::for_fingers), in which screens scroll.
    pub const ENOUGH_FOR_FINGERS: Extent = Extent { columns: 34.0, rows: 13.0 };

    /// A terminal.
    pub fn characters(columns: u16, rows: u16) -> Self {
        Self {
            extent: Extent { columns: columns.into(), rows: rows.into() },
            resolution: Resolution::Characters,
            finger: None,
        }
    }

    /// A picture of `width` by `height` pixels, in which a column is `per_column` pixels wide.
    pub fn pixels(width: u32, height: u32, per_column: u16) -> Self {
        let per_column = per_column.max(1);
        let column = f32::from(per_column);
        let extent = Extent { columns: width as f32 / column, rows: height as f32 / column / 2.0 };
        Self { extent, resolution: Resolution::Pixels { per_column }, finger: None }
    }

    /// The same room laid out as on a phone, with nothing to touch that is smaller than `pixels`.
    /// Every screen then makes do with [`ENOUGH_FOR_FINGERS`](Self::ENOUGH_FOR_FINGERS).
    #[must_use]
    pub fn for_fingers(self, pixels: u16) -> Self {
        let (_, per_row) = self.steps();
        Self { finger: Some(f32::from(pixels) / per_row), ..self }
    }

    /// Whether it is laid out for fingers.
    pub(crate) fn is_handheld(self) -> bool {
        self.finger.is_some()
    }

    /// Whether it is drawn in whole characters.
    pub(crate) fn is_coarse(self) -> bool {
        self.resolution == Resolution::Characters
    }

    pub(crate) fn bounds(self) -> Rect {
        Rect::new(0.0, 0.0, self.extent.columns, self.extent.rows)
    }

    /// A rectangle of this size in the middle of `within`, starting where the frontend can draw.
    pub(crate) fn centred(self, within: Rect, width: f32, height: f32) -> Rect {
        let x = within.x + (within.width - width) / 2.0;
        let y = within.y + (within.height - height) / 2.0;
        self.snapped(Rect::new(x, y, width, height))
    }

    /// `rect`, moved up and left to where the frontend can draw.
    pub(crate) fn snapped(self, rect: Rect) -> Rect {
        // The nudge keeps an edge that was on a whole pixel from rounding down.
        let snap = |at: f32, steps: f32| (at * steps + 0.01).floor() / steps;
        let (across, down) = self.steps();
        Rect { x: snap(rect.x, across), y: snap(rect.y, down), ..rect }
    }

    /// The largest tile, in rows, that the frontend can draw and that is no larger than `wanted`;
    /// failing that, the smallest that is still legible.
    pub(crate) fn tile_size(self, wanted: f32, holds_text: bool) -> f32 {
        match self.resolution {
            Resolution::Characters if holds_text || wanted >= 1.0 => 1.0,
            Resolution::Characters => 0.5,
            Resolution::Pixels { .. } => {
                let (_, down) = self.steps();
                // A phone is held close, and its pixels are fine.
                let legible = if self.is_handheld() { 0.6 } else { 0.8 };
                let smallest = if holds_text { legible } else { 0.25 };
                // The nudge keeps a size that was a whole number of pixels from rounding down.
                (wanted.max(smallest) * down + 0.01).floor().max(1.0) / down
            }
        }
    }

    /// The places where something can start, in a column and in a row.
    fn steps(self) -> (f32, f32) {
        match self.resolution {
            Resolution::Characters => (1.0, 1.0),
            Resolution::Pixels { per_column } => {
                (f32::from(per_column), 2.0 * f32::from(per_column))
            }
        }
    }
}
