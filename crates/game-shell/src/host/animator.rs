//! Drawing a replay as an animation, which takes a painter that not every frontend has.

use std::path::Path;

use crate::error::Error;

pub(crate) trait Animator: Send + Sync {
    /// Draws the replay in the file `replay` into the file `gif`. It takes seconds.
    fn draw_gif(&self, replay: &Path, gif: &Path) -> Result<(), Error>;
}
