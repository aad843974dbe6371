//! What the loop is told.

use game_shell::input::Input;

/// Something for the loop to act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// For the session.
    Input(Input),
    /// The size may have changed, or the player pressed Ctrl-L.
    Repaint,
    /// Ctrl-V, which the terminal has passed on instead of pasting.
    EmptyPaste,
    /// Ctrl-Z, or the signal that it stands for.
    #[cfg(unix)]
    Suspend,
    /// The program was stopped without warning, and has been continued.
    #[cfg(unix)]
    Continued,
}
