//! A page of settings, and the choices for a new game.

use crate::app::context::Context;
use crate::app::game_kind::GameKind;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::scene::{Icon, Role, Span, Style};
use crate::settings::{AnySetting, Settings};
use crate::ui::{Entry, Event, Form, Header, Hint, Page, Pick, dim, strong};

/// In fewer rows the picture would come and go with the options, and move them under the pointer.
const ROOM_FOR_PICTURE: f32 = 36.0;

pub(crate) struct Options {
    subject: Subject,
    form: Form,
}

#[derive(Clone, Copy)]
enum Subject {
    /// Its last row starts the game.
    NewGame(&'static GameKind),
    Page(&'static str, &'static [&'static dyn AnySetting]),
}

impl Options {
    pub(super) fn new_game(game: &'static GameKind) -> Self {
        Self { subject: Subject::NewGame(game), form: Form::default() }
    }

    pub(crate) fn page(title: &'static str, settings: &'static [&'static dyn AnySetting]) -> Self {
        Self { subject: Subject::Page(title, settings), form: Form::default() }
    }

    fn settings(&self, settings: &Settings) -> Vec<&'static dyn AnySetting> {
        match self.subject {
            Subject::NewGame(game) => (game.options)(settings),
            Subject::Page(_, page) => page.to_vec(),
        }
    }

    fn game(&self) -> Option<&'static GameKind> {
        if let Subject::NewGame(game) = self.subject { Some(game) } else { None }
    }

    fn selected(&self, settings: &Settings) -> Option<&'static dyn AnySetting> {
        self.settings(settings).get(self.form.menu.selected).copied()
    }
}

impl Screen for Options {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        let rows = self.settings(cx.settings());
        let pick = self.form.menu.handle(event, rows.len() + usize::from(self.game().is_some()));
        if let Some(game) = self.game()
            && (event.pressed() == Some(Key::Enter) || pick == Some(Pick::Choose(rows.len())))
        {
            return (game.play)(cx);
        }
        if let Some(change) = self.form.change(&rows, event, pick, cx.settings()) {
            cx.change(change);
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let settings = cx.settings();
        let mut entries = self.form.entries(&self.settings(settings), settings);
        let mut remark = dim(self.selected(settings).map_or("", |setting| setting.about().help));
        let header = match self.subject {
            Subject::Page(title, _) => {
                Header::new("Settings", title).icon(Icon::Settings, Role::Accent)
            }
            Subject::NewGame(game) => {
                let mut play = Entry::new("Play");
                match (game.chosen)(settings) {
                    Ok(setup) => {
                        play =
                            play.note([strong(cx.library.catalog().describe(&setup), Role::Good)]);
                    }
                    Err(error) => remark = Span::new(error.to_string(), Role::Bad, Style::Body),
                }
                entries.push(play);
                Header::new(game.title, "Options").icon(game.icon, Role::Accent)
            }
        };
        let game = if cx.viewport.extent.rows >= ROOM_FOR_PICTURE { self.game() } else { None };
        let picture = game.map(|game| game.showcase.picture);
        Page::of_menu_under(header, picture, self.form.menu.view(entries), remark)
    }

    fn guide(&self, _: &Context) -> Guide {
        let guide = Guide::new().controls(Guide::LIST).controls(Guide::FORM);
        match self.game() {
            Some(game) => guide.controls(&[("Play", "Enter")]).terms_of(game.name),
            None => guide,
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let is_number = self.selected(cx.settings()).is_some_and(|it| it.numbers().is_some());
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::named("← →", "change")];
        hints.extend(is_number.then(|| Hint::named("0-9", "type")));
        hints.extend(self.game().map(|_| Hint::key(Key::Enter, "play")));
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}
