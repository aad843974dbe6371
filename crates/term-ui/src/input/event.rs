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

/// Events in a few words each, for tests to compare.
#[cfg(test)]
pub(super) fn told(events: impl IntoIterator<Item = Event>) -> String {
    let tell = |event| match event {
        Event::Input(Input::Key(key, stroke)) => format!("{stroke:?} {key}"),
        Event::Input(Input::Press(button, at)) => format!("Press {button:?} {} {}", at.x, at.y),
        Event::Input(Input::Release(button, at)) => format!("Release {button:?} {} {}", at.x, at.y),
        Event::Input(Input::ShiftPress(at)) => format!("ShiftPress {} {}", at.x, at.y),
        Event::Input(Input::Pointer(at)) => format!("Pointer {} {}", at.x, at.y),
        Event::Input(input) => format!("{input:?}"),
        other => format!("{other:?}"),
    };
    events.into_iter().map(tell).collect::<Vec<_>>().join(", ")
}
