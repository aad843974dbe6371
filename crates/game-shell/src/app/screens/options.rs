//! The choices for a new game.

use super::settings::beside_pictures;
use crate::app::context::Context;
use crate::app::game_kind::GameKind;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::scene::{Icon, Role, Span, Style};
use crate::settings::{SettingGroup, Settings};
use crate::ui::{
    Card, Event, Form, Header, Hint, Measures, Page, Place, Responsive, Space, Target, Widget,
    WidgetExt, chip, column, paragraph, row, strong,
};

const PLAY: Key = Key::Enter;

pub(super) struct Options {
    game: &'static GameKind,
    form: Form,
}

fn on_offer(game: &GameKind, settings: &Settings) -> Vec<SettingGroup> {
    vec![SettingGroup { title: "New game", settings: (game.options)(settings) }]
}

impl Options {
    pub(super) fn new(game: &'static GameKind, settings: &Settings) -> Self {
        Self { game, form: Form::new(on_offer(game, settings)) }
    }

    /// The game that the choices make, or why they make none, and the button that starts it.
    fn outcome(&self, cx: &Context) -> impl Widget + use<> {
        let chosen = (self.game.chosen)(cx.settings());
        let play = chip("Play", Target::Key(PLAY)).icon(Icon::Play).chosen(chosen.is_ok());
        let words = match chosen {
            Ok(setup) => strong(cx.library.catalog().describe(&setup), Role::Text),
            Err(error) => Span::new(error.to_string(), Role::Bad, Style::Body),
        };
        let line = row(Space::Wide)
            .growing(paragraph([words]).placed(Place::Fill, Place::Middle))
            .fixed(play.placed(Place::Fill, Place::Middle));
        Card::new(line)
    }
}

impl Screen for Options {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) {
            return Go::Back;
        }
        if event.pressed() == Some(PLAY) {
            return (self.game.play)(cx);
        }
        if let Some(change) = self.form.handle(event, cx.settings()) {
            cx.change(change);
            self.form.offer(on_offer(self.game, cx.settings()));
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let body = Responsive::scrolling(move |room, measures: &Measures| {
            let form = column(Space::Normal)
                .shrinking(self.form.view(cx.settings(), measures))
                .fixed(self.outcome(cx));
            beside_pictures(form, &[self.game.showcase.picture], room, measures)
        });
        Page::new(Header::new(self.game.title, "Options").icon(self.game.icon, Role::Accent), body)
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(Guide::FORM).controls(&[("Play", "Enter")]).terms_of(self.game.name)
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.form.stop_editing();
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::key(PLAY, "play").on(true).kept()];
        hints.extend(self.form.hints());
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}
