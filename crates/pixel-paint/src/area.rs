//! Rectangles of whole pixels.

/// A rectangle of pixels. The right and bottom edges are not part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// The first column of pixels.
    pub left: i32,
    /// The first row of pixels.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Area {
    /// The area of this size with its top left corner at `left`, `top`.
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// In pixels.
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    /// In pixels.
    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(crate) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// What both cover, which may be empty.
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest area that covers both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Smaller by `margin` on every side.
    pub(crate) fn inset(self, margin: i32) -> Self {
        let (width, height) = (self.width() - 2 * margin, self.height() - 2 * margin);
        Self::new(self.left + margin, self.top + margin, width, height)
    }

    pub(crate) fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.left + right, self.top + down, self.width(), self.height())
    }

    /// An area of this size with the same centre.
    pub(crate) fn middle(self, width: i32, height: i32) -> Self {
        let (left, top) = ((self.width() - width) / 2, (self.height() - height) / 2);
        Self::new(self.left + left, self.top + top, width, height)
    }
}
