//! The way into every setting.

use super::options::Options;
use super::rebind::Rebind;
use crate::app::context::Context;
use crate::app::game_kind::{GameKind, Games};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::format;
use crate::input::Key;
use crate::scene::{Icon, Role};
use crate::settings::{KeyGroup, general};
use crate::ui::{Entry, Event, Header, Hint, Menu, Page, dim};

const LOOK: &str = "Look and sound";

pub(in crate::app) struct SettingsMenu {
    games: Games,
    menu: Menu,
}

enum Item {
    Look,
    Game(&'static GameKind),
    Keys(KeyGroup),
}

impl Item {
    fn entry(&self) -> Entry {
        match self {
            Self::Look => Entry::new(LOOK)
                .icon(Icon::Palette, Role::Warning)
                .note([dim("Theme, size and volume")]),
            Self::Game(game) => Entry::new(game.preferences.title)
                .icon(game.icon, Role::Accent)
                .note([dim(game.preferences.blurb)]),
            Self::Keys(group) => Entry::new(format!("Keys: {}", group.title))
                .icon(Icon::Keyboard, Role::Dim)
                .note([dim(format::counted(group.bindings.len(), "action"))]),
        }
    }
}

impl SettingsMenu {
    pub(in crate::app) fn new(games: Games) -> Self {
        Self { games, menu: Menu::default() }
    }

    fn items(&self, cx: &Context) -> Vec<Item> {
        let games = self.games.0.iter().copied().map(Item::Game);
        let keys = cx.schema().keys.iter().cloned().map(Item::Keys);
        [Item::Look].into_iter().chain(games).chain(keys).collect()
    }
}

impl Screen for SettingsMenu {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        let mut items = self.items(cx);
        let entries: Vec<_> = items.iter().map(Item::entry).collect();
        match self.menu.choose(event, &entries).map(|row| items.swap_remove(row)) {
            Some(Item::Look) => Go::to(Options::page(LOOK, general::ALL)),
            Some(Item::Game(game)) => (game.preferences.open)(cx),
            Some(Item::Keys(group)) => Go::to(Rebind::new(group)),
            None => Go::Nowhere,
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let menu = self.menu.view(self.items(cx).iter().map(Item::entry).collect());
        let remark = dim("Changes apply at once, and are kept in settings.toml.");
        Page::of_menu(Header::new("Settings", "").icon(Icon::Settings, Role::Accent), menu, remark)
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Select", "Enter  Space  Click")])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "open")];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}
