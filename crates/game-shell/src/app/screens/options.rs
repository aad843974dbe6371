//! A page of settings, and the choices for a new game.

use crate::app::ui::{Canvas, Entry, Form, Hint, Menu, Pick, dim};
use crate::app::{Context, Event, GameKind, Go, Screen};
use crate::input::Key;
use crate::scene::Role;
use crate::settings::{Kind, Setting, Settings};

pub(crate) struct Options {
    subject: Subject,
    menu: Menu,
    form: Form,
}

#[derive(Clone, Copy)]
enum Subject {
    NewGame(&'static GameKind),
    Page(&'static str, &'static [&'static Setting]),
}

impl Options {
    pub(crate) fn new_game(game: &'static GameKind) -> Self {
        Self { subject: Subject::NewGame(game), menu: Menu::default(), form: Form::default() }
    }

    pub(crate) fn page(title: &'static str, settings: &'static [&'static Setting]) -> Self {
        Self {
            subject: Subject::Page(title, settings),
            menu: Menu::default(),
            form: Form::default(),
        }
    }

    /// `None` is the row that starts the game.
    fn rows(&self, settings: &Settings) -> Vec<Option<&'static Setting>> {
        match self.subject {
            Subject::NewGame(game) => {
                (game.options)(settings).into_iter().map(Some).chain([None]).collect()
            }
            Subject::Page(_, page) => page.iter().copied().map(Some).collect(),
        }
    }
}

impl Screen for Options {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.goes_back(cx.settings()) {
            return cx.go(Go::Back);
        }
        let rows = self.rows(cx.settings());
        let pick = self.menu.handle(event, rows.len());
        let setting = rows.get(self.menu.selected).copied().flatten();
        let starts = event.pressed() == Some(Key::Enter)
            || (setting.is_none() && matches!(pick, Some(Pick::Choose(_))));
        match self.subject {
            Subject::NewGame(game) if starts => cx.start(game.play, Go::Play),
            _ => self.form.handle(setting, event, pick, cx),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let settings = cx.settings();
        let rows = self.rows(settings);
        let (title, subtitle, game) = match self.subject {
            Subject::NewGame(game) => (game.title, "New game", Some((game.describe)(settings))),
            Subject::Page(title, _) => ("Settings", title, None),
        };
        let described = game.as_ref().and_then(|game| game.as_deref().ok()).unwrap_or_default();
        let entry = |row: &Option<_>| {
            row.map_or_else(
                || Entry::new("Play").note(dim(described)),
                |row| self.form.entry(row, settings),
            )
        };
        let entries: Vec<Entry> = rows.iter().map(entry).collect();
        let selected = rows.get(self.menu.selected).copied().flatten();
        canvas.header(title, subtitle, None);
        match &game {
            Some(Err(error)) => {
                self.menu.draw_page(canvas, &entries, &error.to_string(), Role::Bad);
            }
            _ => self.menu.draw_page(
                canvas,
                &entries,
                selected.map_or("", |setting| setting.help),
                Role::Dim,
            ),
        }
        let is_number = selected.is_some_and(|setting| matches!(setting.kind, Kind::Number { .. }));
        let hints = [
            Some(Hint::named("↑ ↓", "choose")),
            Some(Hint::named("← →", "change")),
            is_number.then(|| Hint::named("0-9", "type")),
            game.map(|_| Hint::key(Key::Enter, "play")),
            Some(Hint::back(settings, "back")),
        ];
        canvas.footer(hints.into_iter().flatten());
    }
}
