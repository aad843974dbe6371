//! Where the seconds and the clicks of a game went.

mod explanation;
mod fewest;
mod pace;
mod path;
mod study;
mod summary;
mod time_loss;
mod time_screen;

pub(super) use fewest::FewestScreen;
pub(super) use path::Path;
pub(super) use study::Study;
pub(super) use summary::{clicked_line, result_note};
pub(crate) use time_loss::TimeLoss;
pub(super) use time_screen::TimeScreen;
