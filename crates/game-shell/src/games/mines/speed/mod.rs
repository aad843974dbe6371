//! Where the seconds and the clicks of a game went.

mod fewest;
mod loss;
mod pace;
mod path;
mod study;
mod summary;
mod time_screen;

pub(super) use fewest::FewestScreen;
pub(crate) use loss::TimeLoss;
pub(super) use path::Path;
pub(super) use study::Study;
pub(super) use summary::{afterword, clicked_loss};
pub(super) use time_screen::TimeScreen;
