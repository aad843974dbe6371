//! What a frontend is.

use std::path::Path;

use crate::capabilities::Capabilities;
use crate::film::{Film, Picture};
use crate::session::Session;

/// Why a frontend gave up. It is printed as one sentence, so it should give the cause and the way out.
pub type FrontendError = Box<dyn std::error::Error + Send + Sync>;

/// A way to show scenes and take input.
pub trait Frontend {
    /// What `--ui` calls it.
    fn name(&self) -> &'static str;

    /// What it needs and can do.
    fn capabilities(&self) -> Capabilities;

    /// Runs its loop until [`Session::is_over`]. The game is saved afterwards, whatever this returns.
    fn run(&mut self, session: &mut Session) -> Result<(), FrontendError>;

    /// Writes `film` to a file, for `--screenshot` and `watch --export`. Most frontends cannot.
    fn capture(
        &mut self,
        _film: &mut Film,
        _format: Picture,
        _path: &Path,
    ) -> Result<(), FrontendError> {
        Err(format!("the {} frontend cannot draw pictures; add `--ui pixel`", self.name()).into())
    }

    /// Is told why the program fails, once that has been printed to standard error. A frontend that
    /// can be started where nobody sees that should show `message` too.
    fn show_failure(&mut self, _message: &str) {}
}
