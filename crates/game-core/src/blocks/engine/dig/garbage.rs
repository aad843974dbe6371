//! Which rows are to be dug.

use super::super::plane::{FULL_ROW, Plane, WIDTH, bottom_rows};
use super::super::shape::Spot;
use super::super::{Field, Placement};
use crate::blocks::{Block, Well};

/// How many rows at the bottom of a field are garbage, which a [`Field`] alone does not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GarbageRows(u8);

impl GarbageRows {
    /// The bottom `count` rows.
    pub const fn new(count: u8) -> Self {
        Self(count)
    }

    /// The rows of `well` up to the highest that has a block of garbage.
    pub fn of(well: &Well) -> Self {
        let rows = (1..).zip(well.rows());
        let garbage = rows.filter(|(_, row)| row.contains(&Some(Block::Garbage)));
        Self(garbage.last().map_or(0, |(count, _)| count))
    }

    /// The number of rows.
    pub const fn count(self) -> u8 {
        self.0
    }

    /// The rows that are left once `placement` has locked in `field`.
    #[must_use]
    pub fn after(self, field: &Field, placement: Placement) -> Self {
        placement.spot().map_or(self, |spot| self.after_spot(field, spot))
    }

    #[inline]
    pub(super) fn after_spot(self, field: &Field, spot: Spot) -> Self {
        let touched = u32::from(self.0).saturating_sub(spot.bottom()).min(4);
        if touched == 0 {
            return self;
        }
        let cells = spot.shape().cells << (u32::from(spot.corner) % WIDTH);
        let rows = Plane([(field.0.rows_from(spot.bottom()) | cells) & bottom_rows(touched)]);
        Self(self.0 - (0..touched).filter(|&y| rows.row(y) == FULL_ROW).count() as u8)
    }

    /// No more rows than `field` has.
    pub(super) fn within(self, field: &Field) -> Self {
        Self(self.0.min(field.stack_height() as u8))
    }
}
