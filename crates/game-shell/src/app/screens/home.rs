//! The first screen.

use super::options::Options;
use super::records::Records;
use crate::app::context::Context;
use crate::app::game_kind::{GameKind, Games};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::format;
use crate::host::{Queue, Task};
use crate::input::Key;
use crate::library::Summary;
use crate::scene::{Align, Role, Span, Style};
use crate::settings::general::{self, Command};
use crate::ui::{
    Card, Entry, Event, Flanked, Header, Hint, Menu, Page, Place, Space, TilePicture, Widget,
    WidgetExt, column, dim, strong, text,
};

pub(in crate::app) struct Home {
    games: Games,
    menu: Menu,
    unfinished: Option<Summary>,
    finding: Task<Option<Summary>>,
}

#[derive(Clone, Copy)]
enum Item {
    Continue,
    Play(&'static GameKind),
    Options(&'static GameKind),
    Demo(&'static GameKind),
    Records,
    Settings,
    Quit,
}

impl Home {
    pub(in crate::app) fn new(games: Games) -> Self {
        Self { games, menu: Menu::default(), unfinished: None, finding: Task::default() }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::from_iter(self.unfinished.is_some().then_some(Item::Continue));
        for item in [Item::Play, Item::Options, Item::Demo] {
            items.extend(self.games.0.iter().copied().map(item));
        }
        items.extend([Item::Records, Item::Settings, Item::Quit]);
        items
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        self.items().into_iter().map(|item| self.entry(item, cx)).collect()
    }

    fn entry(&self, item: Item, cx: &Context) -> Entry {
        let lettered = |label, letter| Entry::new(label).shortcut(Some(Key::Char(letter)));
        match item {
            Item::Continue => {
                let note = self.unfinished.as_ref().map(|game| {
                    format!(
                        "{} · {}",
                        self.games.describe(&game.setup, cx),
                        format::clock(game.time)
                    )
                });
                lettered("Continue", 'c').note(dim(note.unwrap_or_default()))
            }
            Item::Play(game) => {
                let setup = (game.chosen)(cx.settings());
                let note = setup.map(|setup| cx.library.catalog().describe(&setup));
                Entry::new(game.title)
                    .note(dim(note.unwrap_or_default()))
                    .shortcut(Some(game.shortcut))
            }
            Item::Options(game) => Entry::new(format!("{} options…", game.title)),
            Item::Demo(game) => Entry::new(game.demo.0),
            Item::Records => lettered("Records", 'r'),
            Item::Settings => lettered("Settings", 's'),
            Item::Quit => {
                Entry::new("Quit").shortcut(general::KEYS.key(cx.settings(), Command::Quit))
            }
        }
    }

    fn banner(&self) -> impl Widget + use<> {
        /// What the lettering takes in a terminal.
        const NAME_WIDTH: f32 = 52.0;
        let emblem = |place: usize, side| {
            let game = self.games.0.get(place)?;
            Some(TilePicture(&game.emblem).placed(side, Place::Middle))
        };
        let name =
            text([Span::new("Sweepstack", Role::Accent, Style::Banner)]).align(Align::Centre);
        let middle = name.width(NAME_WIDTH).height(3.0);
        Flanked {
            left: emblem(0, Place::End),
            middle,
            right: emblem(1, Place::Start),
            least_side: 0.0,
        }
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Context) {
        self.finding = cx.library.read(Queue::Loads, |store, _| store.tidy_and_find_latest());
    }

    fn update(&mut self, _: &mut Context) -> Go {
        if let Some(unfinished) = self.finding.take() {
            // A game to go on with takes the selection; when there is none any more, the rows move up under it.
            self.menu.selected = match (&self.unfinished, &unfinished) {
                (old, Some(new)) if old.as_ref() != Some(new) => 0,
                (Some(_), None) => self.menu.selected.saturating_sub(1),
                _ => self.menu.selected,
            };
            self.unfinished = unfinished;
        }
        Go::Nowhere
    }

    fn is_reading(&self) -> bool {
        self.finding.is_pending()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let Some(row) = self.menu.choose(event, &self.entries(cx)) else { return Go::Nowhere };
        self.menu.selected = row;
        let games = self.games;
        match self.items()[row] {
            Item::Continue => Go::open(cx, move |store| games.resume(store.claim_latest()?)),
            Item::Play(game) => (game.play)(cx),
            Item::Options(game) => Go::to(Options::new_game(game)),
            Item::Demo(game) => (game.demo.1)(cx),
            Item::Records => Go::to(Records::new(games)),
            Item::Settings => Go::Settings,
            Item::Quit => Go::Quit,
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let motto = text([dim("Minesweeper and falling blocks")]).align(Align::Centre);
        let heading = column(Space::None).fixed(self.banner()).fixed(motto);
        let menu = Card::new(self.menu.view(self.entries(cx))).width(Page::READING_WIDTH);
        let body =
            column(Space::Wide).fixed(heading).shrinking(menu.placed(Place::Middle, Place::Fill));
        let warning = cx.library.fault().map(|_| strong("Not saving", Role::Bad));
        Page::new(Header::new("", "").status(warning), body.placed(Place::Fill, Place::Middle))
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::LIST).controls(&[("Select", "Enter  Space  Click")])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "open")];
        hints.extend(Hint::general(cx.settings(), Command::Help, "keys"));
        hints
    }
}
