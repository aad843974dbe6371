//! Rectangles of whole pixels.

/// A rectangle of pixels. The right and bottom edges are not part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Area {
    pub(crate) fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub(crate) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(crate) fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// What both cover, which may be empty.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest area that covers both.
    pub(crate) fn around(self, other: Self) -> Self {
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
