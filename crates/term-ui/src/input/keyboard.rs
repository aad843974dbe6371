//! Pairs releases with presses, and makes taps of presses until releases are known to come.

use game_shell::input::{Input, Key, Stroke};

use super::event::Event;

/// What a terminal said about a key.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyReport {
    /// The key without Shift, which is the same when it goes up as when it went down.
    pub(super) place: Key,
    /// What it types just now.
    pub(super) key: Key,
    /// [`Stroke::Tap`] for plain text, which never has a release.
    pub(super) stroke: Stroke,
    pub(super) ctrl: bool,
}

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    reports_releases: bool,
    /// The presses whose release is still to come.
    held: Vec<KeyReport>,
}

impl Keyboard {
    pub(super) fn expect_releases(&mut self) {
        self.reports_releases = true;
    }

    #[cfg(unix)]
    pub(super) fn reports_releases(&self) -> bool {
        self.reports_releases
    }

    /// The held keys will be released where we cannot see it.
    pub(super) fn lose_focus(&mut self) -> Event {
        self.held.clear();
        Event::Input(Input::FocusLost)
    }

    /// Releases the held keys whose places are `chosen`.
    #[cfg(any(windows, test))]
    pub(super) fn let_go(&mut self, chosen: impl Fn(Key) -> bool) -> Vec<Event> {
        let released = self.held.extract_if(.., |press| chosen(press.place));
        released.map(|press| Event::Input(Input::Key(press.key, Stroke::Up))).collect()
    }

    /// Where the key at `place` stands among the held ones.
    pub(super) fn holds(&self, place: Key) -> Option<usize> {
        self.held.iter().position(|press| press.place == place)
    }

    pub(super) fn translate(&mut self, report: KeyReport) -> Option<Event> {
        let knew_of_releases = self.reports_releases;
        self.reports_releases |= matches!(report.stroke, Stroke::Repeat | Stroke::Up);
        let (key, stroke) = match (report.stroke, self.holds(report.place)) {
            (Stroke::Up, held) => (self.held.swap_remove(held?).key, Stroke::Up),
            (Stroke::Repeat, Some(held)) => (self.held[held].key, Stroke::Repeat),
            // It went down before the program started, or in another window.
            (Stroke::Repeat, None) if knew_of_releases => return None,
            (_, _) if let Some(command) = command(report) => return Some(command),
            (Stroke::Tap, _) => (report.key, Stroke::Tap),
            (_, _) if !self.reports_releases => (report.key, Stroke::Tap),
            (_, Some(held)) => (self.held[held].key, Stroke::Down),
            (_, None) => {
                self.held.push(report);
                (report.key, Stroke::Down)
            }
        };
        Some(Event::Input(Input::Key(key, stroke)))
    }
}

/// The keys that mean the same in every terminal program.
fn command(report: KeyReport) -> Option<Event> {
    match report.key {
        Key::Char('c') if report.ctrl => Some(Event::Input(Input::Quit)),
        Key::Char('l') if report.ctrl => Some(Event::Repaint),
        // Where releases are reported, the session sees Ctrl for itself, and it may be a play key.
        Key::Char('v') if report.ctrl && report.stroke == Stroke::Tap => Some(Event::EmptyPaste),
        #[cfg(unix)]
        Key::Char('z') if report.ctrl => Some(Event::Suspend),
        _ => None,
    }
}
