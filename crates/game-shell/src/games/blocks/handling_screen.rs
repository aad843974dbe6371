//! The handling settings, with a well to try them in.

use game_core::blocks::{self, Action, Blocks, Config, Mode};
use game_core::{Game, Millis};

use super::keys;
use super::play::{Keyboard, WellView};
use super::settings::{self, HANDLING};
use crate::app::{Context, Go, Guide, Screen};
use crate::input::Key;
use crate::scene::{Icon, Role, Span, Style};
use crate::ui::{
    Card, Event, Form, Header, Hint, Page, Place, Space, WidgetExt, column, dim, paragraph, row,
};

const FORM_WIDTH: f32 = 44.0;

pub(super) struct HandlingScreen {
    form: Form,
    /// Nothing of it is kept, so it needs no recorder.
    game: Blocks,
    /// The program's time at the game's time 0, while the keys go to the well.
    trying_since: Option<u64>,
    keyboard: Keyboard,
    well: WellView,
}

fn trial(cx: &Context) -> Blocks {
    let config = settings::with_preferences(Config::modern(Mode::Zen), cx.settings());
    Blocks::new(&config, cx.host().entropy.seed())
}

impl HandlingScreen {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            form: Form::default(),
            game: trial(cx),
            trying_since: None,
            keyboard: Keyboard::default(),
            well: WellView::default(),
        }
    }

    fn try_out(&mut self, cx: &Context) {
        self.form.stop_typing();
        self.game = trial(cx);
        self.keyboard = Keyboard::default();
        self.trying_since = Some(cx.now());
    }

    fn play(&mut self, action: Option<Action>, cx: &Context) {
        let Some(since) = self.trying_since else { return };
        let mut tell = |event| {
            if let blocks::Event::Locked(_, lock) = event {
                self.well.observe(&lock, cx.now());
            }
        };
        self.game.advance((cx.now() - since).try_into().unwrap_or(Millis::MAX), &mut tell);
        if let Some(action) = action {
            self.game.apply(&action, &mut tell);
        }
    }
}

impl Screen for HandlingScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let switches = event.pressed() == Some(Key::Tab);
        let goes_back = event.goes_back(cx.settings());
        match self.trying_since {
            Some(_) if switches || goes_back => self.trying_since = None,
            Some(_) if !matches!(event, Event::Click(_)) => {
                let action = self.keyboard.action(event, &self.game.config().rules, cx);
                self.play(action, cx);
            }
            None if switches => self.try_out(cx),
            None if goes_back => return Go::Back,
            _ => {
                self.trying_since = None;
                let pick = self.form.menu.handle(event, HANDLING.len());
                if let Some(change) = self.form.change(HANDLING, event, pick, cx.settings()) {
                    cx.change(change);
                }
            }
        }
        Go::Nowhere
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        self.play(None, cx);
        Go::Nowhere
    }

    fn next_wake(&self, _: &Context) -> Option<u64> {
        Some(self.trying_since? + u64::from(self.game.next_deadline()?))
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.trying_since = None;
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        self.trying_since.is_some()
            && keys::keys(&self.game.config().rules).command(cx.settings(), key).is_some()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let help = match self.trying_since {
            Some(_) => Span::new("The keys now move the piece.", Role::Accent, Style::Body),
            None => dim(HANDLING[self.form.menu.selected].about().help),
        };
        let form = column(Space::Normal)
            .shrinking(Card::new(self.form.menu.view(self.form.entries(HANDLING, cx.settings()))))
            .growing(paragraph([help]).padded(Space::Wide, Space::None));
        let well = self.well.view(&self.game, self.game.player(), None, false, cx.now());
        let body = row(Space::Wide)
            .fixed(form.padded(Space::None, Space::Wide).width(FORM_WIDTH))
            .shrinking(well);
        Page::new(
            Header::new("Settings", "Blocks handling").icon(Icon::Settings, Role::Accent),
            body.placed(Place::Middle, Place::Fill),
        )
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new()
            .controls(Guide::LIST)
            .controls(Guide::FORM)
            .controls(&[("Try it, or stop trying", "Tab")])
            .keys(
                keys::keys(&self.game.config().rules)
                    .group_of(|it| matches!(it, keys::Command::Control(_))),
            )
            .terms(&[
                ("DAS", "the wait before a held direction repeats."),
                ("ARR", "the time between its repeats."),
                ("Kick", "a nudge that lets a piece turn where it would not fit."),
            ])
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = match self.trying_since {
            Some(_) => keys::hints(&Config::modern(Mode::Marathon), cx.settings()),
            None => vec![
                Hint::named("↑ ↓", "choose"),
                Hint::named("← →", "change"),
                Hint::key(Key::Tab, "try it"),
                Hint::named("0-9", "type"),
            ],
        };
        hints.extend(Hint::help_beside(
            &keys::keys(&self.game.config().rules).group(),
            cx.settings(),
        ));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}
