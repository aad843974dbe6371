//! The choices for a new game.

use super::settings::beside_pictures;
use crate::app::context::Context;
use crate::app::game_kind::GameKind;
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::error::Error;
use crate::input::Key;
use crate::library::Setup;
use crate::scene::{Icon, Role, Span, Style};
use crate::settings::{AnySetting, SettingGroup, Settings};
use crate::ui::{
    Card, Event, Form, Header, Hint, Measures, Page, Place, Responsive, Space, Target, Widget,
    WidgetExt, chip, column, paragraph, row, strong,
};

const PLAY: Key = Key::Enter;

type Chosen = dyn Fn(&Settings) -> Result<Setup, Error>;

/// One way to start a game.
pub(super) struct NewGame {
    pub(super) subtitle: &'static str,
    /// What starts it: on its button, and in the last line.
    pub(super) verb: (&'static str, &'static str),
    /// The choices that are on offer, given those already made, and the game that they make.
    pub(super) options: fn(&Settings) -> Vec<&'static dyn AnySetting>,
    pub(super) chosen: Box<Chosen>,
    pub(super) start: Box<dyn Fn(&mut Context) -> Go>,
}

impl NewGame {
    fn on_offer(&self, settings: &Settings) -> Vec<SettingGroup> {
        vec![SettingGroup { title: "New game", settings: (self.options)(settings) }]
    }
}

pub(super) struct Options {
    game: &'static GameKind,
    new_game: NewGame,
    form: Form,
}

impl Options {
    /// For a game of one player.
    pub(super) fn new(game: &'static GameKind, settings: &Settings) -> Self {
        let new_game = NewGame {
            subtitle: "Options",
            verb: ("Play", "play"),
            options: game.options,
            chosen: Box::new(game.chosen),
            start: Box::new(game.play),
        };
        Self::of(game, new_game, settings)
    }

    pub(super) fn of(game: &'static GameKind, new_game: NewGame, settings: &Settings) -> Self {
        Self { game, form: Form::new(new_game.on_offer(settings)), new_game }
    }

    /// The game that the choices make, or why they make none, and the button that starts it.
    fn outcome(&self, cx: &Context) -> impl Widget + use<> {
        let chosen = (self.new_game.chosen)(cx.settings());
        let (verb, _) = self.new_game.verb;
        let play = chip(verb, Target::Key(PLAY)).icon(Icon::Play).chosen(chosen.is_ok());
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
            return (self.new_game.start)(cx);
        }
        if let Some(change) = self.form.handle(event, cx.settings()) {
            cx.change(change);
            self.form.offer(self.new_game.on_offer(cx.settings()));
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
        let header = Header::new(self.game.title, self.new_game.subtitle);
        Page::new(header.icon(self.game.icon, Role::Accent), body)
    }

    fn guide(&self, _: &Context) -> Guide {
        let (verb, _) = self.new_game.verb;
        Guide::new().controls(Guide::FORM).controls(&[(verb, "Enter")]).terms_of(self.game.name)
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.form.stop_editing();
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::key(PLAY, self.new_game.verb.1).on(true).kept()];
        hints.extend(self.form.hints());
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}
