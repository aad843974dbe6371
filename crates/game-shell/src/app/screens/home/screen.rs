//! What keys and clicks do on the home screen.

use super::state::{Home, ITEMS, Item};
use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::app::screens::files::{self, Purpose};
use crate::app::screens::options::Options;
use crate::app::screens::train::NextStep;
use crate::host::{Queue, Task};
use crate::input::Key;
use crate::library::{Depth, Store};
use crate::settings::general::Command;
use crate::ui::{Event, Hint, Page, Target, key_cap};

impl Home {
    fn open(&mut self, item: Item, cx: &mut Context) -> Go {
        if let Item::Game(game) | Item::Options(game) = item
            && self.focus == Item::Game(game)
        {
            for change in self.browsed_changes(cx.settings()) {
                cx.change(change);
            }
        }
        self.browsed = None;
        // Back from the options, Enter should play.
        self.focus = if let Item::Options(game) = item { Item::Game(game) } else { item };
        let games = self.games;
        match item {
            Item::Continue => Go::open(cx, move |store| games.resume(store.claim_latest()?)),
            Item::Open => files::find(Purpose::Open, cx),
            Item::Settings => Go::Settings,
            Item::Game(game) => (self.game(game).play)(cx),
            Item::Options(game) => Go::to(Options::new(self.game(game), cx.settings())),
            Item::Card(card) => (self.cards()[card].open)(cx),
            Item::NextStep => NextStep::of(games, cx).map_or(Go::Train, |it| it.take(games, cx)),
        }
    }

    fn asked_for(&self, event: Event) -> Option<Item> {
        if let Event::Click(Target::Item { group: ITEMS, index }) = event {
            return self.items().get(index).copied();
        }
        match event.pressed()? {
            Key::Enter | Key::Space => Some(self.focus),
            key => self.items().into_iter().find(|&item| self.shortcut(item) == Some(key)),
        }
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Context) {
        let find =
            if self.has_leftovers { Store::tidy_and_find_latest } else { Store::find_latest };
        self.finding = cx.library.read(Queue::Loads, move |store, _| find(store));
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        if let Some(unfinished) = self.finding.take() {
            if unfinished.is_some() && unfinished != self.unfinished {
                self.focus_on(Item::Continue);
            } else if unfinished.is_none() && self.focus == Item::Continue {
                let ended = self.unfinished.as_ref().and_then(|it| self.games.place_of(&it.setup));
                self.focus_on(Item::Game(ended.unwrap_or_default()));
            }
            self.unfinished = unfinished;
            self.drawing = cx.library.read(Queue::Loads, |_, _| ());
        } else if self.drawing.take().is_some() {
            cx.load_bests();
            let check = || cx.library.with_listing(|_, listing| listing.has_leftovers());
            self.checking.get_or_insert_with(check);
            cx.load_training();
            let (finders, judges) = (self.games.mistake_finders(), self.games.pause_judges());
            cx.training.look_for_mistakes(&cx.library, finders, judges, Depth::LatestGames);
        }
        if self.checking.as_mut().and_then(Task::take) == Some(true) {
            self.has_leftovers = true;
            self.enter(cx);
        }
        Go::Nowhere
    }

    fn is_reading(&self, _: &Context) -> bool {
        self.finding.is_pending()
    }

    fn takes_pastes(&self) -> bool {
        true
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.command(cx.settings()) == Some(Command::Quit) {
            return Go::Quit;
        }
        if let Some(item) = self.asked_for(event) {
            return self.open(item, cx);
        }
        match (event, event.typed()) {
            (Event::Click(Target::Item { group, index }), _) if group > ITEMS => {
                self.focus = Item::Game(usize::from(group - ITEMS - 1));
                self.browsed = Some(index);
                return self.open(self.focus, cx);
            }
            (_, Some(Key::Left | Key::Char('h'))) => self.move_across(-1, cx.settings()),
            (_, Some(Key::Right | Key::Char('l'))) => self.move_across(1, cx.settings()),
            (_, Some(Key::Up | Key::Char('k'))) => self.move_down(-1),
            (_, Some(Key::Down | Key::Char('j'))) => self.move_down(1),
            (_, Some(Key::Tab)) => self.move_to_next_game(),
            _ => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        if cx.viewport.is_handheld() { self.handheld_page(cx) } else { self.page(cx) }
    }

    fn guide(&self, cx: &Context) -> Guide {
        let commands: &[_] = if cx.capabilities.is_page { &[] } else { &[(Command::Quit, "Quit")] };
        let mut guide = Guide::new().commands(commands).controls(&[
            ("Choose", "←  ↑  ↓  →  H  K  J  L"),
            ("The next game", "Tab"),
            ("Play or open", "Enter  Space  Click"),
            ("Open what you copied", "Ctrl-V"),
        ]);
        for item in self.items() {
            let name = match item {
                Item::Continue => "Continue",
                Item::Open => "Open a file",
                Item::Settings => "Settings",
                Item::Game(game) => self.game(game).title,
                Item::Options(_) => "Options",
                Item::Card(card) => self.cards()[card].title,
                Item::NextStep => "Your next step",
            };
            if let Some(key) = self.shortcut(item) {
                guide = guide.control(name, key_cap(key));
            }
        }
        guide
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let action = match self.focus {
            Item::Continue => "continue",
            Item::Game(_) => "play",
            _ => "open",
        };
        let mut hints = vec![Hint::named("← ↑ ↓ →", "choose"), Hint::key(Key::Enter, action)];
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::key(Key::Char('o'), "options"));
        hints.extend(cx.capabilities.clipboard.then(|| Hint::named("Ctrl-V", "paste")));
        if !cx.capabilities.is_page {
            hints.extend(Hint::general(cx.settings(), Command::Quit, "quit"));
        }
        hints
    }
}
