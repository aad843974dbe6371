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
    Review,
    Settings,
    Home,
    Quit,
}

type Row = (Choice, &'static str, Option<Command>, Icon);

const ROWS: [Row; 6] = [
    (Choice::Resume, "Resume", Some(Command::Pause), Icon::Play),
    (Choice::Restart, "Restart", Some(Command::RestartNow), Icon::Restart),
    (Choice::Review, "Review", None, Icon::Lightbulb),
    (Choice::Settings, "Settings", None, Icon::Settings),
    (Choice::Home, "Home", None, Icon::Home),
    (Choice::Quit, "Quit", Some(Command::Quit), Icon::Exit),
];

pub(super) struct PauseMenu {
    menu: Menu,
    rows: Vec<Row>,
}

impl PauseMenu {
    pub(super) const CONTROLS: &[Control] =
        &[("Choose in the menu", "↑  ↓  Wheel"), ("Select", "Enter  Click")];

    pub(super) fn new(has_review: bool, can_restart: bool, can_quit: bool) -> Self {
        let rows = ROWS.into_iter().filter(|row| match row.0 {
            Choice::Restart => can_restart,
            Choice::Review => has_review,
            Choice::Quit => can_quit,
            _ => true,
        });
        Self { menu: Menu::default(), rows: rows.collect() }
    }

    /// For a round against a friend, which leaving loses.
    pub(super) fn giving_up(mut self) -> Self {
        for (choice, label, ..) in &mut self.rows {
            match choice {
                Choice::Home => *label = "Give up, go home",
                Choice::Quit => *label = "Give up and quit",
                _ => {}
            }
        }
        self
    }

    fn entries(&self, settings: &Settings) -> Vec<Entry> {
        let key = |command: Option<Command>| general::KEYS.key(settings, command?);
        let entry = |&(_, label, command, icon): &Row| {
            Entry::new(label).icon(icon, Role::Accent).shortcut(key(command))
        };
        self.rows.iter().map(entry).collect()
    }

    pub(super) fn handle(&mut self, event: Event, settings: &Settings) -> Option<Choice> {
        // A drop that was meant for the game must not resume it.
        if event.pressed() == Some(Key::Space) {
            return None;
        }
        let by_command = event
            .command(settings)
            .and_then(|it| self.rows.iter().position(|choice| choice.2 == Some(it)));
        let entries = self.entries(settings);
        by_command.or_else(|| self.menu.choose(event, &entries)).map(|row| self.rows[row].0)
    }

    // Inlined, it would spread the code that every key runs.
    #[inline(never)]
    pub(super) fn view<'a>(
        &'a self,
        title: &'static str,
        settings: &Settings,
    ) -> impl Widget + use<'a> {
        Card::dialog(title, self.menu.view(self.entries(settings))).width(32.0)
    }

    pub(super) fn hints(keys: &KeyGroup, settings: &Settings) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "select")];
        hints.extend(Hint::help_beside(keys, settings));
        hints
    }
}
