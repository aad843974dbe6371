//! The menu over a game.

use crate::app::ui::{Canvas, Entry, Hint, Menu};
use crate::app::{Context, Event};
use crate::input::Key;
use crate::settings::general::{self, Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    Restart,
    Settings,
    Home,
    Quit,
}

const CHOICES: [(Choice, &str, Option<Command>); 5] = [
    (Choice::Resume, "Resume", Some(Command::Pause)),
    (Choice::Restart, "Restart", Some(Command::RestartNow)),
    (Choice::Settings, "Settings", None),
    (Choice::Home, "Home", None),
    (Choice::Quit, "Quit", Some(Command::Quit)),
];

#[derive(Default)]
pub(super) struct PauseMenu(Menu);

fn entries(cx: &Context) -> [Entry; CHOICES.len()] {
    let key = |command: Option<Command>| general::KEYS.key(cx.settings(), command?);
    CHOICES.map(|(_, label, command)| Entry::new(label).shortcut(key(command)))
}

impl PauseMenu {
    pub(super) fn handle(&mut self, event: Event, cx: &Context) -> Option<Choice> {
        // A drop that was meant for the game must not resume it.
        if event.pressed() == Some(Key::Space) {
            return None;
        }
        let by_command = event
            .command(cx.settings())
            .and_then(|it| CHOICES.iter().position(|choice| choice.2 == Some(it)));
        by_command.or_else(|| self.0.choose(event, &entries(cx))).map(|row| CHOICES[row].0)
    }

    pub(super) fn draw(&mut self, title: &str, canvas: &mut Canvas, cx: &Context) {
        let height = Menu::height(canvas, CHOICES.len()) + canvas.panel_margin(title);
        let room = canvas.dialog(canvas.viewport.centred(canvas.body(), 30.0, height), title);
        self.0.draw(canvas, room, &entries(cx));
        let keys = Hint::general(cx.settings(), Command::Help, "keys");
        canvas.footer(
            [Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "select")].into_iter().chain(keys),
        );
    }
}
