//! The way into every setting.

use super::Options;
use super::rebind::Rebind;
use crate::app::ui::{Canvas, Entry, Hint, Menu};
use crate::app::{Context, Event, Go, Screen, schema};
use crate::input::Key;
use crate::scene::Role;
use crate::settings::general;

const LOOK: &str = "Look and sound";

#[derive(Default)]
pub(super) struct SettingsMenu {
    menu: Menu,
}

fn entries(cx: &Context) -> Vec<Entry> {
    let games = cx.games.iter().map(|game| Entry::new(game.preferences.0));
    let keys =
        schema(cx.games).keys.into_iter().map(|group| Entry::new(format!("Keys: {}", group.title)));
    [Entry::new(LOOK)].into_iter().chain(games).chain(keys).collect()
}

impl Screen for SettingsMenu {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.goes_back(cx.settings()) {
            return cx.go(Go::Back);
        }
        let games = cx.games.len();
        match self.menu.choose(event, &entries(cx)) {
            None => {}
            Some(0) => cx.go(Go::To(Box::new(Options::page(LOOK, general::ALL)))),
            Some(row) if row <= games => cx.start(cx.games[row - 1].preferences.1, Go::To),
            Some(row) => cx.go(Go::To(Box::new(Rebind::new(
                schema(cx.games).keys.swap_remove(row - games - 1),
            )))),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        canvas.header("Settings", "", None);
        self.menu.draw_page(
            canvas,
            &entries(cx),
            "Changes apply at once, and are kept in settings.toml.",
            Role::Dim,
        );
        canvas.footer([
            Hint::named("↑ ↓", "choose"),
            Hint::key(Key::Enter, "open"),
            Hint::back(cx.settings(), "back"),
        ]);
    }
}
