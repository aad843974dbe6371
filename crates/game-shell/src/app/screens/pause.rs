//! The menu over a game.

use crate::app::guide::Control;
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::settings::general::{self, Command};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Card, Entry, Event, Hint, Menu, Widget, WidgetExt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    Restart,
    Settings,
    Home,
    Quit,
}

const CHOICES: [(Choice, &str, Option<Command>, Icon); 5] = [
    (Choice::Resume, "Resume", Some(Command::Pause), Icon::Play),
    (Choice::Restart, "Restart", Some(Command::RestartNow), Icon::Restart),
    (Choice::Settings, "Settings", None, Icon::Settings),
    (Choice::Home, "Home", None, Icon::Home),
    (Choice::Quit, "Quit", Some(Command::Quit), Icon::Exit),
];

#[derive(Default)]
pub(super) struct PauseMenu(Menu);

fn entries(settings: &Settings) -> [Entry; CHOICES.len()] {
    let key = |command: Option<Command>| general::KEYS.key(settings, command?);
    CHOICES.map(|(_, label, command, icon)| {
        Entry::new(label).icon(icon, Role::Accent).shortcut(key(command))
    })
}

impl PauseMenu {
    pub(super) const CONTROLS: &[Control] =
        &[("Choose in the menu", "↑  ↓  Wheel"), ("Select", "Enter  Click")];

    pub(super) fn handle(&mut self, event: Event, settings: &Settings) -> Option<Choice> {
        // A drop that was meant for the game must not resume it.
        if event.pressed() == Some(Key::Space) {
            return None;
        }
        let by_command = event
            .command(settings)
            .and_then(|it| CHOICES.iter().position(|choice| choice.2 == Some(it)));
        by_command.or_else(|| self.0.choose(event, &entries(settings))).map(|row| CHOICES[row].0)
    }

    pub(super) fn view<'a>(
        &'a self,
        title: &'static str,
        settings: &Settings,
    ) -> impl Widget + use<'a> {
        Card::dialog(title, self.0.view(entries(settings).into())).width(32.0)
    }

    pub(super) fn hints(keys: &KeyGroup, settings: &Settings) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "select")];
        hints.extend(Hint::help_beside(keys, settings));
        hints
    }
}
