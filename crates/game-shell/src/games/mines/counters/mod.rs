//! What speed players count: in the records, beside the board and in a result.

mod chooser;
mod fewest;
mod meter;
mod rows;
pub(super) mod stored;
mod tally;

pub(super) use chooser::Chooser;
pub(crate) use fewest::count_fewest_clicks;
pub(super) use fewest::{FEWEST_CLICKS, FindFewest, is_quick_to_measure};
pub(super) use meter::Meter;
pub(super) use rows::{settings, shows_time};
