//! The handling settings, with a well to try them in.

use game_core::blocks::{Action, Blocks, Config, Event as GameEvent, Mode};
use game_core::{Game, Millis};

use super::keys::{self, Keyboard};
use super::layout;
use super::settings::{self, HANDLING};
use super::well::WellView;
use crate::app::ui::{Canvas, Entry, Form, Grid, Hint, Menu};
use crate::app::{Context, Event, Go, Screen};
use crate::input::Key;
use crate::scene::{Align, Role};

pub(super) struct HandlingScreen {
    menu: Menu,
    form: Form,
    /// Nothing of it is kept, so it needs no recorder.
    game: Blocks,
    /// The program's time at the game's time 0, while the keys go to the well.
    trying_since: Option<u64>,
    keyboard: Keyboard,
    well: WellView,
}

fn trial(cx: &mut Context) -> Blocks {
    Blocks::new(
        &settings::with_preferences(Config::modern(Mode::Zen), cx.settings()),
        cx.fresh_seed(),
    )
}

impl HandlingScreen {
    pub(super) fn new(cx: &mut Context) -> Self {
        let (menu, form, keyboard, well) = Default::default();
        Self { menu, form, game: trial(cx), trying_since: None, keyboard, well }
    }

    fn play(&mut self, action: Option<Action>, cx: &Context) {
        let Some(since) = self.trying_since else { return };
        let mut tell = |event| {
            if let GameEvent::Locked(_, lock) = event {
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
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let (switches, goes_back) =
            (event.pressed() == Some(Key::Tab), event.goes_back(cx.settings()));
        match self.trying_since {
            Some(_) if switches || goes_back => self.trying_since = None,
            Some(_) if !matches!(event, Event::Click(_)) => {
                let action = self.keyboard.action(event, &self.game.config().rules, cx);
                self.play(action, cx);
            }
            None if switches => {
                self.form = Form::default();
                (self.game, self.keyboard, self.trying_since) =
                    (trial(cx), Keyboard::default(), Some(cx.now()));
            }
            None if goes_back => cx.go(Go::Back),
            _ => {
                self.trying_since = None;
                let pick = self.menu.handle(event, HANDLING.len());
                self.form.handle(Some(HANDLING[self.menu.selected]), event, pick, cx);
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.play(None, cx);
    }

    fn next_wake(&self, _: &Context) -> Option<u64> {
        Some(self.trying_since? + u64::from(self.game.next_deadline()?))
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.trying_since = None;
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        canvas.header("Settings", "Blocks handling", None);
        let mut page = canvas.page(76.0);
        let ((rim_x, rim_y), config) = (canvas.rim(), self.game.config());
        let room = page
            .cut_right(page.width - 44.0)
            .inset(rim_x + canvas.pick(0.0, 1.0), rim_y)
            .trimmed(canvas.pick(0.0, 1.0), 0.0);
        let size = canvas
            .viewport
            .tile_size(Grid::fitting_size(room, layout::sides(&config.rules)), false);
        let grid = Grid::fit(canvas.viewport, room, size, layout::sides(&config.rules));
        self.well.draw(&self.game, self.game.player(), grid, None, canvas, cx.now());

        let entries: Vec<Entry> =
            HANDLING.iter().map(|setting| self.form.entry(setting, cx.settings())).collect();
        let under = self
            .menu
            .draw_on_card(canvas, page.trimmed(1.0, 0.0), &entries)
            .inset(2.0, canvas.pick(0.0, 0.6));
        let mut hints = match self.trying_since {
            Some(_) => keys::hints(&Config::modern(Mode::Marathon), cx.settings()),
            None => vec![
                Hint::named("↑ ↓", "choose"),
                Hint::named("← →", "change"),
                Hint::named("0-9", "type"),
            ],
        };
        let (help, role) = match self.trying_since {
            Some(_) => ("The keys now move the piece.", Role::Accent),
            None => (HANDLING[self.menu.selected].help, Role::Dim),
        };
        canvas.paragraph(under, help, role, Align::Left);
        hints.extend(self.trying_since.is_none().then(|| Hint::key(Key::Tab, "try it")));
        hints.push(Hint::back(cx.settings(), "back"));
        canvas.footer(hints);
    }
}
