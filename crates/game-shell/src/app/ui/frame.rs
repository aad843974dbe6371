//! What surrounds every screen: its name on the first line and its keys on the last.

use super::{Canvas, Target, dim, strong};
use crate::input::Key;
use crate::scene::{Align, Extent, Rect, Role, Span, Style, Touch};
use crate::settings::general::{self, Command};
use crate::settings::{Keys, Settings, key_cap};

/// The room of a window that was not opened for any one game. Every preset looks well in it.
pub(crate) const USUAL_ROOM: Extent = Extent { columns: 100.0, rows: 37.0 };

/// A key and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) caps: String,
    pub(crate) action: &'static str,
    /// The key that a click on the hint stands for.
    pub(crate) key: Option<Key>,
}

impl Hint {
    pub(crate) fn key(key: Key, action: &'static str) -> Self {
        Self { caps: key_cap(key), action, key: Some(key) }
    }

    /// A hint that is no one key, and cannot be clicked.
    pub(crate) fn named(caps: &str, action: &'static str) -> Self {
        Self { caps: caps.to_owned(), action, key: None }
    }

    /// The keys that `commands` have now; `None` if they have none.
    pub(crate) fn bound<C: Copy + PartialEq>(
        keys: &Keys<C>,
        settings: &Settings,
        commands: &[C],
        action: &'static str,
    ) -> Option<Self> {
        let bound: Vec<Key> =
            commands.iter().filter_map(|&command| keys.key(settings, command)).collect();
        match bound[..] {
            [] => None,
            [key] => Some(Self::key(key, action)),
            _ => Some(Self::named(
                &bound.into_iter().map(key_cap).collect::<Vec<_>>().join(" "),
                action,
            )),
        }
    }

    pub(crate) fn general(
        settings: &Settings,
        command: Command,
        action: &'static str,
    ) -> Option<Self> {
        Self::bound(&general::KEYS, settings, &[command], action)
    }

    /// The key that pauses or goes back.
    pub(crate) fn back(settings: &Settings, action: &'static str) -> Self {
        Self::general(settings, Command::Pause, action)
            .unwrap_or_else(|| Self::key(Key::Esc, action))
    }
}

impl Canvas {
    /// The room between the first line and the last.
    pub(crate) fn body(&self) -> Rect {
        let (side, top, bottom) = self.pick((0.0, 1.0, 1.0), (2.0, 2.7, 2.5));
        self.viewport.bounds().inset(side, 0.0).trimmed(top, bottom)
    }

    /// The body, narrowed to a column that is pleasant to read.
    pub(crate) fn page(&self, width: f32) -> Rect {
        let body = self.body().inset(self.pick(1.0, 0.0), 0.0);
        self.viewport.centred(body, width.min(body.width), body.height)
    }

    /// The first line: a screen's name, what it shows, and at the right how things stand.
    pub(crate) fn header(&mut self, title: &str, subtitle: &str, status: Option<Span>) {
        let (side, y, height) = self.pick((2.0, 0.0, 1.0), (3.0, 0.7, 1.6));
        let mut line = Rect::new(0.0, y, self.viewport.extent.columns, height).inset(side, 0.0);
        if let Some(status) = status {
            let width = (self.metrics.width(&status) + 1.0).min(line.width / 2.0).floor();
            line.width -= width;
            self.text(Rect { x: line.right(), width, ..line }, Align::Right, [status]);
        }
        self.text(
            line,
            Align::Left,
            [Span::new(title, Role::Text, Style::Title), dim(format!("  {subtitle}"))],
        );
    }

    /// The last line. If not all fit, those before the last are dropped from the end.
    pub(crate) fn footer(&mut self, hints: impl IntoIterator<Item = Hint>) {
        let mut hints: Vec<Hint> = hints.into_iter().collect();
        let line = self.last_line();
        let gap = self.pick(2.0, 1.0);
        let total = |hints: &[Hint]| {
            hints.iter().map(|hint| self.hint_width(hint) + gap).sum::<f32>() - gap
        };
        while hints.len() > 1 && total(&hints) > line.width {
            hints.remove(hints.len() - 2);
        }
        let mut x = self.viewport.centred(line, total(&hints), line.height).x;
        for hint in &hints {
            let width = self.hint_width(hint);
            self.hint(Rect { x, width, ..line }, hint);
            x += width + gap;
        }
    }

    pub(crate) fn hint_width(&self, hint: &Hint) -> f32 {
        let letters = (hint.caps.chars().count() + 1 + hint.action.len()) as f32;
        self.pick(letters, letters * 0.85 + 3.0)
    }

    pub(crate) fn hint_button(&mut self, rect: Rect, hint: &Hint) {
        if let Some(key) = hint.key {
            self.button(rect, Target::Key(key));
        }
        self.hint(rect, hint);
    }

    fn hint(&mut self, rect: Rect, hint: &Hint) {
        let touch = hint.key.map_or(Touch::None, |key| self.hotspot(rect, Target::Key(key)));
        let role = if touch == Touch::None { Role::Dim } else { Role::Accent };
        let action = Span::new(format!(" {}", hint.action), role, Style::Body);
        self.text(rect, Align::Centre, [Span::new(&hint.caps, Role::Text, Style::Key), action]);
    }

    /// A message in place of the last line, or on a card over it if it is long.
    pub(crate) fn notice(&mut self, message: &str) {
        let line = self.last_line();
        self.erase_text(line);
        if self.wrap(message, line.width).len() == 1 {
            return self.text(line, Align::Centre, [strong(message, Role::Warning)]);
        }
        let height = self.wrap(message, line.width - 4.0).len() as f32 + self.panel_margin("");
        let room = self.card(Rect { y: line.bottom() - height, height, ..line }, "");
        self.paragraph(
            Rect { height: room.height.round(), ..room },
            message,
            Role::Warning,
            Align::Left,
        );
    }

    fn last_line(&self) -> Rect {
        let (above_bottom, height) = self.pick((1.0, 1.0), (2.0, 1.4));
        Rect::new(
            0.0,
            self.viewport.extent.rows - above_bottom,
            self.viewport.extent.columns,
            height,
        )
        .inset(1.0, 0.0)
    }
}
