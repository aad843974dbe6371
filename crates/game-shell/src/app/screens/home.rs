//! The first screen.

use super::records::Records;
use super::settings::SettingsMenu;
use super::{Help, Options};
use crate::app::effect::{self, Claimed, Request, Task};
use crate::app::ui::{Canvas, Entry, Grid, Hint, Menu, dim};
use crate::app::{Context, Event, GameKind, Go, Screen};
use crate::input::Key;
use crate::scene::{Align, Rect, Role, Span, Style};
use crate::settings::general::{self, Command};
use crate::summary::Summary;
use crate::{Error, format};

#[derive(Default)]
pub(crate) struct Home {
    menu: Menu,
    unfinished: Option<Summary>,
    finding: Option<Task<Option<Summary>>>,
    claiming: Option<Task<Result<Claimed, Error>>>,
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
    fn items(&self, cx: &Context) -> (Vec<Item>, Vec<Entry>) {
        let mut items = Vec::new();
        if let Some(Summary { game, setup, time, .. }) = &self.unfinished {
            let note = dim(format!("{} · {setup} · {}", cx.title_of(game), format::clock(*time)));
            items.push((
                Item::Continue,
                Entry::new("Continue").note(note).shortcut(Some(Key::Char('c'))),
            ));
        }
        for &game in cx.games {
            let note = dim((game.describe)(cx.settings()).unwrap_or_default());
            items.push((
                Item::Play(game),
                Entry::new(game.title).note(note).shortcut(Some(game.shortcut)),
            ));
        }
        items.extend(
            cx.games
                .iter()
                .map(|&game| (Item::Options(game), Entry::new(format!("{} options…", game.title)))),
        );
        items.extend(cx.games.iter().map(|&game| (Item::Demo(game), Entry::new(game.demo.0))));
        items.extend([
            (Item::Records, Entry::new("Records").shortcut(Some(Key::Char('r')))),
            (Item::Settings, Entry::new("Settings").shortcut(Some(Key::Char('s')))),
            (
                Item::Quit,
                Entry::new("Quit").shortcut(general::KEYS.key(cx.settings(), Command::Quit)),
            ),
        ]);
        items.into_iter().unzip()
    }

    fn look_for_unfinished(&mut self, cx: &mut Context) {
        self.finding = Some(cx.ask(Request::FindUnfinished));
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Context) {
        self.look_for_unfinished(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(unfinished) = effect::finished(&mut self.finding) {
            // A game to go on with takes the selection; when there is none any more, the rows move up under it.
            self.menu.selected = match (&self.unfinished, &unfinished) {
                (old, Some(new)) if old.as_ref() != Some(new) => 0,
                (Some(_), None) => self.menu.selected.saturating_sub(1),
                _ => self.menu.selected,
            };
            self.unfinished = unfinished;
        }
        match effect::finished(&mut self.claiming) {
            Some(Ok(Claimed { name, replay })) => cx.go(Go::Play(replay.resume(name, false))),
            Some(Err(error)) => {
                cx.tell(error);
                self.look_for_unfinished(cx);
            }
            None => {}
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let (items, entries) = self.items(cx);
        if event.command(cx.settings()) == Some(Command::Help) {
            return cx.go(Go::To(Box::new(Help::everything(cx))));
        }
        let Some(row) = self.menu.choose(event, &entries).filter(|_| self.claiming.is_none())
        else {
            return;
        };
        self.menu.selected = row;
        match items[row] {
            Item::Continue => self.claiming = Some(cx.ask(|reply| Request::Continue(None, reply))),
            Item::Play(game) => cx.start(game.play, Go::Play),
            Item::Options(game) => cx.go(Go::To(Box::new(Options::new_game(game)))),
            Item::Demo(game) => cx.start(game.demo.1, Go::Play),
            Item::Records => cx.go(Go::To(Box::new(Records::default()))),
            Item::Settings => cx.go(Go::To(Box::new(SettingsMenu::default()))),
            Item::Quit => cx.go(Go::Quit),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (_, entries) = self.items(cx);
        let page = canvas.page(64.0);
        let list = Menu::card_height(canvas, entries.len());
        let banner = (page.height - list - 2.0).floor().clamp(1.0, 3.0);
        let mut room =
            canvas.viewport.centred(page, page.width, page.height.min(banner + 2.0 + list));
        // A terminal's lettering is wide, and the emblems must not crowd it.
        let wanted: f32 = canvas.pick(86.0, 64.0);
        let line = Rect { y: room.y, height: banner + 1.0, ..canvas.body() };
        let mut heading = canvas.viewport.centred(line, wanted.min(line.width), line.height);
        for (place, game) in
            cx.games.iter().take(if line.width >= wanted { 2 } else { 0 }).enumerate()
        {
            let side = if place == 0 { heading.cut_left(13.0) } else { heading.cut_right(13.0) };
            let grid = Grid::fit(canvas.viewport, side, 1.0, (6, 2));
            canvas.tiles(grid.tiles(|column, row| game.emblem[row as usize][column as usize]));
        }
        canvas.text(
            Rect { x: heading.x, width: heading.width, ..room.cut_top(banner) },
            Align::Centre,
            [Span::new("Sweepstack", Role::Accent, Style::Banner)],
        );
        canvas.text(
            room.cut_top(2.0).line(0.0),
            Align::Centre,
            [dim("Minesweeper and falling blocks")],
        );
        self.menu.draw_on_card(canvas, room, &entries);
        let keys = Hint::general(cx.settings(), Command::Help, "keys");
        canvas.footer(
            [Hint::named("↑ ↓", "choose"), Hint::key(Key::Enter, "open")].into_iter().chain(keys),
        );
    }
}
